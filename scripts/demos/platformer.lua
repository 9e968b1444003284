local lt = require "leitai"
local arcade = require "demos.arcade"

local RUN_SPEED, GRIP, JUMP_HEIGHT, SLIME_SPEED = 120, 14, 70, 22

---@class Platformer: Arcade
---@field hero lt.Body2D
---@field start_place lt.Vec3
---@field slimes lt.Body2D[]
local scene = { start = arcade.start }

---@type table<string, lt.Properties>
local LOOKS = {
  coin = { Texture = "demos/coin.png", FrameSize = 12, Clips = "Spin 1-4 8fps", Animation = "Spin" },
  slime = { Texture = "slime.png", FrameSize = 16, Y = 3, HueShift = 150,
    Clips = "Creep 1-2 4fps; Melt 6-8 once", Animation = "Creep" },
  gate = { Texture = "demos/gate.png", Y = 18 },
}

---@param is_replay boolean?
function scene:enter(is_replay)
  arcade.open(self, { name = "platformer", title = lt.translate("竹林行"), music = "cheerful.ogg",
    hint = lt.translate("← → 行走，空格跳跃，走到山门") }, is_replay)
  local map, things = lt.find("Map"), lt.find("Things")
  local start = map:objects("start")[1]
  self.hero, self.start_place, self.slimes = lt.find("Hero"), lt.vec3(start.x, start.y, 0), {}
  self.hero.Position = self.start_place
  for _, class in ipairs { "gate", "coin", "slime" } do
    for _, object in ipairs(map:objects(class)) do
      local thing = things:add(class == "slime" and "Body2D" or "Collider2D", { X = object.x, Y = object.y,
        Size = { 12, class == "gate" and 200 or 10 }, Solid = false, Group = class })
      thing:add("Sprite", LOOKS[class])
      if class == "slime" then
        thing.Gravity, thing.VelocityX = 900, -SLIME_SPEED
        table.insert(self.slimes, thing)
      end
    end
  end
end

function scene:fall()
  arcade.lose_life(self)
  self.hero.Position, self.hero.Velocity = self.start_place, lt.vec2(0, 0)
end

---@param thing lt.Any
---@param points integer
---@param sound string
function scene:reward(thing, points, sound)
  arcade.award(self, points)
  lt.sound.play(sound)
  lt.find("Glitter").Position = thing.Position
  lt.find("Glitter"):burst(14)
end

---@param event lt.Event
function scene:touch(event)
  local thing = event.other
  if not thing or self.state ~= "playing" then return end
  if thing.Group == "gate" then
    arcade.award(self, 100 * self.lives)
    arcade.finish(self, true)
  elseif thing.Group == "coin" then
    self:reward(thing, 10, "coin.wav")
    thing:destroy()
  elseif thing.Group == "slime" and self.hero.VelocityY < 0 then
    self:reward(thing, 50, "bounce.wav")
    self.hero.VelocityY, thing.Group, thing.VelocityX, thing:children()[1].Animation = 220, "", 0, "Melt"
    thing:children()[1]:on("ClipEnded", function() thing.Visible = false end)
  elseif thing.Group == "slime" then
    self:fall()
  end
end

---It turns round at a wall or a ledge.
---@param slime lt.Body2D
local function patrol(slime)
  local look = slime:children()[1]
  local way = look.FlipX and -1 or 1
  local is_blocked = lt.hit.point(slime.X + 8 * way, slime.Y, "tiles")
  if slime.Grounded and (is_blocked or not lt.hit.point(slime.X + 8 * way, slime.Y - 8, "tiles")) then
    look.FlipX = not look.FlipX
  end
  slime.VelocityX = slime.Group == "slime" and way * SLIME_SPEED or 0
end

---@param dt number
function scene:update(dt)
  for _, slime in ipairs(self.slimes) do patrol(slime) end
  local hero, panda, is_playing = self.hero, lt.find("Panda"), self.state == "playing"
  local way = is_playing and lt.input.axis("left", "right") or 0
  hero.VelocityX = hero.VelocityX + (way * RUN_SPEED - hero.VelocityX) * math.min(GRIP * dt, 1)
  if way ~= 0 then panda.FlipX = way < 0 end
  panda.Animation = not hero.Grounded and "Jump" or way ~= 0 and "Run" or "Idle"
  if not is_playing then return end
  if lt.input.pressed("jump") and hero:jump(JUMP_HEIGHT) then lt.sound.play("jump.wav") end
  if lt.input.released("jump") and hero.VelocityY > 0 then hero.VelocityY = hero.VelocityY / 2 end
  if lt.input.pressed("down") then hero:drop() end
  if hero.Y < 0 then self:fall() end
end

return scene
