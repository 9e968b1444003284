local lt = require "leitai"
local flock = require "flock"

local scene = {}

function scene:enter()
  self.batch = lt.scene:add("SpriteBatch", { Texture = "dot.png" })
  self.columns = { X = flock.x, Y = flock.y }
end

function scene:update(dt)
  local x, y, vx, vy, right, top = flock.x, flock.y, flock.vx, flock.vy, flock.right, flock.top
  for i = 1, #x do
    local px, py = x[i] + vx[i] * dt, y[i] + vy[i] * dt
    if px < 0 or px > right then vx[i] = -vx[i] else x[i] = px end
    if py < 0 or py > top then vy[i] = -vy[i] else y[i] = py end
  end
  self.batch:set(self.columns)
end

return scene
