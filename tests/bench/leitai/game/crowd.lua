local lt = require "leitai"
local grid = require "grid"

local scene = {}

function scene:enter()
  local places = grid()
  for i, place in ipairs(places) do
    local phase = (i - 1) / #places
    lt.scene:add("Model", { Source = "tube.glb", Animation = "bend", Time = phase, Position = place })
  end
end

return scene
