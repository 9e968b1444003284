local lt = require "leitai"

local scene = {}

function scene:enter()
  local count = math.tointeger(lt.args.n)
  local side = math.ceil(math.sqrt(count))
  local eye = lt.find("Eye")
  eye.Position = { 0, 2 * side, 2 * side }
  eye.Far = 12 * side

  local cubes = {}
  for i = 0, count - 1 do
    local position = { 2 * (i % side) - side + 1, 0, 2 * (i // side) - side + 1 }
    cubes[i + 1] = lt.scene:add("Mesh", { Shape = "Box", Texture = "checks.png", Position = position })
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
