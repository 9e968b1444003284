local lt = require "leitai"
local ring = require "ring"

local STEP = 37

local scene = {}

function scene:enter()
  self.paragraph = lt.find("Paragraph")
  self.paragraph:preload(ring.text)
  self.cut = ring.cutter(math.tointeger(lt.args.n))
  self.place = 0
end

function scene:update()
  self.paragraph.Text = self.cut(self.place)
  self.place = self.place + STEP
end

return scene
