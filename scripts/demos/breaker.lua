local lt = require "leitai"
local arcade = require "demos.arcade"

-- Gold bricks take two hits, and let out another ball.
local WALL = { "rrrrggrrrr", ".rrgrrgrr.", "rrrrrrrrrr", ".rgrrrrgr.", "..rr..rr.." }
local PADDLE_REACH, PADDLE_SPEED, SLOWEST, FASTEST = 410, 900, 480, 760

---@class Breaker: Arcade
---@field paddle lt.Collider2D
---@field held lt.Body2D? # The ball that waits on the paddle.
---@field broken integer
---@field has_served boolean?
local scene = { start = arcade.start }

---@param is_replay boolean?
function scene:enter(is_replay)
  arcade.open(self, { name = "breaker", title = lt.translate("碎玉"), music = "calm.ogg",
    hint = lt.translate("鼠标或 ← → 移动，点击或空格发球") }, is_replay)
  self.paddle, self.broken = lt.find("Paddle"), 0
  for row, line in ipairs(WALL) do
    for column, kind in line:gmatch("()(%a)") --[[@as fun(): integer, string]] do
      local brick = lt.find("Bricks"):add("Collider2D",
        { X = 90 * column - 495, Y = 300 - 40 * row, Size = { 86, 34 } })
      brick:add("Sprite", { Texture = "demos/bricks.png", FrameSize = { 88, 36 },
        Frame = kind == "g" and 2 or 1, HueShift = kind == "g" and 0 or 50 - 50 * row })
    end
  end
  lt.on("MouseMove", function(event) self:place_paddle((lt.find("Eye"):unproject(event.x, event.y, 0))) end)
  lt.on("MouseButtonDown", function() self:serve() end)
end

---@param x number
function scene:place_paddle(x)
  self.paddle.X = math.max(-PADDLE_REACH, math.min(x, PADDLE_REACH))
end

---@param ball lt.Body2D
---@param degrees number # From straight up.
function scene:launch(ball, degrees)
  ball.Velocity = lt.vec2(0, math.min(SLOWEST + 8 * self.broken, FASTEST)):rotated(degrees)
end

---@param place lt.Vec3
---@return lt.Body2D
function scene:add_ball(place)
  local ball = lt.find("Balls"):add("Body2D",
    { Position = place, Radius = 11, Bounce = 1, OnBumped = "bump" })
  ball:add("Trail", { Width = 18, Life = 0.22 })
  ball:add("Sprite", { Texture = "demos/pearl.png", Layer = 1 })
  return ball
end

function scene:serve()
  if self.held then self:launch(self.held, math.random(-25, 25)) end
  self.held = nil
end

---@param brick lt.Any
---@param ball lt.Body2D
function scene:strike(brick, ball)
  local look = brick:children()[1]
  lt.sound.play("break.wav", { pitch = 0.9 + self.broken / 80, at = brick.Position })
  if look.Frame == 2 then look.Frame = 3 return end
  if look.Frame == 3 then self:launch(self:add_ball(ball.Position), math.random(140, 220)) end
  self.broken = self.broken + 1
  arcade.award(self, 10 * look.Frame)
  lt.find("Shards").Position = brick.Position
  lt.find("Shards"):burst(24)
  brick:destroy()
  if #lt.find("Bricks"):children() == 0 then arcade.finish(self, true) end
end

---@param event lt.Event
function scene:bump(event)
  local ball, other = event.target, event.other
  if not other then return end
  if other:parent().Name == "Bricks" then self:strike(other, ball) return end
  lt.sound.play("bounce.wav", { at = ball.Position })
  if other == self.paddle then self:launch(ball, 0.7 * (other.X - ball.X)) end
end

---@param dt number
function scene:update(dt)
  for _, ball in ipairs(lt.find("Balls"):children()) do
    if ball.Y < -400 or self.state ~= "playing" then ball:destroy() end
  end
  if self.state ~= "playing" then return end
  self:place_paddle(self.paddle.X + lt.input.axis("left", "right") * PADDLE_SPEED * dt)
  local rest = lt.vec3(self.paddle.X, self.paddle.Y + 26, 0)
  if #lt.find("Balls"):children() == 0 then
    if self.has_served then arcade.lose_life(self) end
    self.held, self.has_served = self:add_ball(rest), true
  end
  if self.held then self.held.Position = rest end
  if lt.input.pressed("jump") then self:serve() end
end

return scene
