local lt = require "leitai"

-- The places and speeds of the sprites. Each place lies between 0 and these.
local flock = { right = 1280.0 - 8, top = 720.0 - 8, x = {}, y = {}, vx = {}, vy = {} }

for i = 1, tonumber(lt.args.n) do
  flock.x[i], flock.y[i] = math.random() * flock.right, math.random() * flock.top
  flock.vx[i], flock.vy[i] = math.random() * 400 - 200, math.random() * 400 - 200
end

return flock
