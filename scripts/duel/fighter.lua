-- The script of the prefab. Each fighter has a `self` of its own, and both share the states.
local lt = require "leitai"
local states = require "duel.states"

---@class Fighter : lt.Script
---@field health integer
---@field rival Fighter
---@field forward 1|-1
---@field bar lt.ProgressBar
---@field machine lt.Machine
local fighter = { health = 100 }

local WHITE = "#ffffff"

---@param node lt.Any
---@param color string
local function dye(node, color)
  if node.Type == "Mesh" and tostring(node.Color) == WHITE then node.Color = color end
  for _, child in ipairs(node:children()) do dye(child, color) end
end

---@param rival Fighter
---@param color string
---@param bar lt.ProgressBar
function fighter:face(rival, color, bar)
  self.rival, self.bar, self.forward = rival, bar, rival.object.X > self.object.X and 1 or -1
  dye(self.object, color)
  self.machine = lt.fsm { owner = self, states = states, start = "Bow", global = "Always" }
end

---@return number
function fighter:distance()
  return math.abs(self.rival.object.X - self.object.X)
end

---@param pose Pose
---@param seconds number
---@return lt.Job
function fighter:take(pose, seconds)
  local options = { ease = "OutCubic" }
  for _, joint in ipairs { "Chest", "RightArm", "LeftArm", "RightLeg", "LeftLeg" } do
    lt.tween(self.object:find(joint), { Roll = pose[joint] or 0 }, seconds, options)
  end
  local body = self.object:find("Body")
  return lt.tween(body, { Y = pose.hips or 0.86, Roll = pose.Body or 0 }, seconds, options)
end

---@param length number # Backwards, if it is negative.
---@param seconds number
---@return lt.Job
function fighter:step(length, seconds)
  local x = math.max(-2.6, math.min(self.object.X + self.forward * length, 2.6))
  return lt.tween(self.object, { X = x }, seconds, { ease = "OutQuad" })
end

---@param damage integer
function fighter:lose(damage)
  self.health = math.max(self.health - damage, 0)
  lt.tween(self.bar, { Value = self.health }, 0.4, { ease = "OutCubic" })
  local number = self.object:add("Text3D", {
    Text = "−" .. damage, Y = 2.1, Size = 0.32, Bold = true, TextColor = "#ffd98c", OnTop = true,
  })
  lt.tween(number, { Y = 2.5 }, 0.8, { ease = "OutCubic" })
  lt.tween(number, { Opacity = 0 }, 0.8, { ease = "InCubic", done = number.destroy })
end

return fighter
