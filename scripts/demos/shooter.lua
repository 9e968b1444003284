local lt = require "leitai"
local arcade = require "demos.arcade"

local SHIP_SPEED, HIT_RADIUS, LORD_HEALTH = 330, 7, 360

---@alias Swarm { count: integer, X: number[], Y: number[], Frame: integer[], dx: number[], dy: number[] }

---@class Shooter: Arcade
---@field ship lt.Sprite
---@field lord lt.Collider2D
---@field orbs Swarm
---@field darts Swarm
---@field health integer
---@field safe_until number
local scene = { start = arcade.start }

---@param swarm Swarm
---@param from lt.Node
---@param degrees number
---@param speed number
---@param frame integer
local function fire(swarm, from, degrees, speed, frame)
  local i, angle = swarm.count + 1, math.rad(degrees)
  swarm.count, swarm.X[i], swarm.Y[i], swarm.Frame[i] = i, from.X, from.Y, frame
  swarm.dx[i], swarm.dy[i] = speed * math.cos(angle), speed * math.sin(angle)
end

---Moves them on, and keeps those that are in view and have struck nothing.
---@param swarm Swarm
---@param batch lt.SpriteBatch
---@param dt number
---@param strikes fun(x: number, y: number): boolean
local function fly(swarm, batch, dt, strikes)
  local xs, ys, frames, dx, dy, kept = swarm.X, swarm.Y, swarm.Frame, swarm.dx, swarm.dy, 0
  for i = 1, swarm.count do
    local x, y = xs[i] + dx[i] * dt, ys[i] + dy[i] * dt
    if x > -650 and x < 650 and y > -370 and y < 370 and not strikes(x, y) then
      kept = kept + 1
      xs[kept], ys[kept], frames[kept], dx[kept], dy[kept] = x, y, frames[i], dx[i], dy[i]
    end
  end
  swarm.count = kept
  batch:set({ X = xs, Y = ys, Frame = frames }, kept)
end

---@param is_replay boolean?
function scene:enter(is_replay)
  arcade.open(self, { name = "shooter", title = lt.translate("流星雨"), music = "driving.ogg",
    hint = lt.translate("方向键飞行，按住空格射击；只有红心怕子弹") }, is_replay)
  self.ship, self.lord, self.health, self.safe_until = lt.find("Ship"), lt.find("Lord"), LORD_HEALTH, 0
  self.orbs = { count = 0, X = {}, Y = {}, Frame = {}, dx = {}, dy = {} }
  self.darts = { count = 0, X = {}, Y = {}, Frame = {}, dx = {}, dy = {} }
  lt.tween(lt.find("Nebula"), { Y = -1400 }, 50, { loops = math.huge })
  lt.tween(lt.find("Stars"), { Y = -512 }, 5, { loops = math.huge })
  lt.spawn(self.attack, self)
  lt.every(0.1, function()
    if self.state ~= "playing" or not lt.input.held("jump") then return end
    for degrees = 87, 93, 3 do fire(self.darts, self.ship, degrees, 900, 1) end
    lt.sound.play("shoot.wav", { volume = 0.25 })
  end)
end

function scene:attack()
  lt.wait(function() return self.state == "playing" end)
  for i = 1, 12 do
    local foe = lt.find("Foes"):add("Collider2D",
      { X = (-1) ^ i * 40 * i, Y = 400, Radius = 28, Group = "foe" })
    foe:add("Sprite", { Texture = "demos/lantern.png" })
    lt.tween(foe, { X = -foe.X, Y = -420 }, 6, { ease = "InSine", done = foe.destroy })
    for degrees = 0, 340, 20 do fire(self.orbs, foe, degrees, 130, 2) end
    lt.wait(0.5)
  end
  lt.wait(lt.tween(self.lord, { Y = 190 }, 1.5, { ease = "OutCubic" }))
  lt.tween(self.lord, { X = 160 }, 4, { ease = "InOutSine", loops = math.huge, yoyo = true })
  for volley = 1, math.maxinteger do
    -- Rays with lanes between them, which swing to and fro.
    local swing = 22 * math.sin(volley / 24)
    for ray = 1, 24 do fire(self.orbs, self.lord, 15 * ray + swing, 95, ray % 2 * 2 + 1) end
    if volley % 24 == 0 then
      for degrees = 0, 354, 6 do fire(self.orbs, self.lord, degrees + volley, 140, 2) end
    end
    lt.wait(0.05)
    if self.state ~= "playing" then return end
  end
end

---@param node lt.Node
---@param sparks integer
local function explode(node, sparks)
  lt.find("Blast").Position = node.Position
  lt.find("Blast"):burst(sparks)
  lt.sound.play("explode.wav", { at = node.Position })
end

---@param foe lt.Any?
---@return boolean
function scene:hurt(foe)
  if not foe or self.state ~= "playing" then return false end
  arcade.award(self, foe == self.lord and 5 or 100)
  if foe == self.lord then self.health = self.health - 1 else explode(foe, 40); foe:destroy() end
  if self.health > 0 then return true end
  explode(foe, 400)
  foe.Visible = false
  arcade.finish(self, true)
  return true
end

---@param dt number
function scene:update(dt)
  local ship, is_playing = self.ship, self.state == "playing"
  local way = lt.input.direction("left", "right", "down", "up") * (is_playing and SHIP_SPEED * dt or 0)
  local x, y = math.max(-620, math.min(ship.X + way.x, 620)), math.max(-335, math.min(ship.Y + way.y, 335))
  local is_safe, is_hit = lt.time() < self.safe_until or not is_playing, lt.hit.point(x, y, "foe") ~= nil
  ship.X, ship.Y, ship.Opacity = x, y, is_playing and is_safe and 0.4 or 1
  fly(self.darts, lt.find("Darts"), dt, function(a, b) return self:hurt(lt.hit.circle(a, b, 4, "foe")) end)
  fly(self.orbs, lt.find("Orbs"), dt, function(a, b)
    is_hit = is_hit or (a - x) ^ 2 + (b - y) ^ 2 < HIT_RADIUS ^ 2
    return self.state == "won"
  end)
  if is_safe or not is_hit then return end
  self.safe_until = lt.time() + 3
  explode(ship, 80)
  arcade.lose_life(self)
end

function scene:render()
  if self.lord.Y > 400 or self.state ~= "playing" then return end
  lt.draw.world()
  lt.draw.color("#ff5870")
  lt.draw.rect(-300, 328, 600 * self.health / LORD_HEALTH, 12, 6)
  lt.draw.color("#ffe8c0")
  lt.draw.rect_outline(-302, 326, 604, 16, 8)
end

return scene
