local lt = require "leitai"

---@class Typography
---@field chosen string the link that was clicked last
local scene = { chosen = "点一点上面的链接" }

---@param dt number
function scene.update(_, dt)
  local ring, damage = lt.find("Ring"), lt.find("Damage")
  local age = lt.time() % 2.5
  ring.Yaw = ring.Yaw + 4 * dt
  damage.Y = 1.9 + 0.3 * age
  damage.Opacity = math.min(1, 2 * (2.5 - age))
end

---@param event lt.Event
function scene:follow_link(event)
  self.chosen = "你点了：" .. event.text
end

---@param event lt.Event
function scene.type_again(_, event)
  event.target.ShownLength = 0
end

return scene
