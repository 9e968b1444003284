local lt = require "leitai"
local grid = require "grid"

local scene = {}

function scene:enter()
  local cubes = {}
  for i, place in ipairs(grid()) do
    cubes[i] = lt.scene:add("Mesh", { Shape = "Box", Texture = "checks.png", Position = place })
  end
  self.cubes, self.yaws = lt.group(cubes), {}
end

function scene:update()
  local yaws, step = self.yaws, math.deg(0.01)
  local yaw = math.deg(lt.time())
  for i = 1, #self.cubes do
    yaws[i] = yaw
    yaw = yaw + step
  end
  self.cubes:set("Yaw", yaws)
end

return scene
