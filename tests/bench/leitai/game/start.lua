local lt = require "leitai"
local ring = require "ring"

local scene = {}

function scene.enter()
  local paragraph = lt.find("Paragraph")
  paragraph.Font = "HeiInFull"
  paragraph.Text = ring.text:sub(1, 3 * 200)
end

return scene
