local lt = require "leitai"

---@class Courtyard
---@field hero lt.Character
---@field body lt.Avatar
---@field felled integer
---@field total integer
---@field is_swinging boolean
local scene = {}

function scene:enter()
  self.hero, self.body = lt.find("Hero"), lt.find("Body")
  self.felled, self.total = 0, #lt.find("Dummies"):children()
end

function scene:strike()
  for _, mesh in ipairs(lt.find("Reach"):inside()) do
    local wood = mesh:parent()
    local dummy = wood and wood.Name == "Wood" and wood:parent()
    if dummy and dummy:script():strike() then self.felled = self.felled + 1 end
  end
end

function scene:swing()
  local trail, clip = lt.find("Trail"), self.body:play("Slash", { fade = 0.08 })
  lt.wait(0.15)
  trail.Emitting = true
  lt.wait(0.13)
  self:strike()
  lt.wait(0.14)
  trail.Emitting = false
  lt.wait(clip)
  self.is_swinging = false
end

function scene:update()
  if lt.input.pressed("attack") and not self.is_swinging then
    self.is_swinging = true
    self.hero:stop()
    lt.spawn(self.swing, self)
  end
  if self.is_swinging then return end
  local way = lt.input.direction("left", "right", "down", "up")
  self.hero:steer(way)
  if lt.input.pressed("jump") then self.hero:jump(1.1) end
  self.body.Animation = way:length() > 0.5 and "Run" or way:length() > 0 and "Walk" or "Idle"
end

return scene
