local lt = require "leitai"
local grid = require "grid"

local scene = {}

function scene:enter()
  local places = grid()
  for i, place in ipairs(places) do
    lt.scene:add("Model", { Source = "tube.glb", Animation = "bend", Time = (i - 1) / #places, Position = place })
  end
end

return scene
