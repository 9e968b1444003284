local lt = require "leitai"

local CALM_SPEED, STRIKE_COST = 24, 40

---@class Arena
---@field speed number degrees a second
---@field prizes lt.Node
---@field pearls lt.Node
---@field power lt.ProgressBar
---@field hint lt.Label
local scene = {}

function scene:enter()
  self.speed = CALM_SPEED
  self.prizes, self.pearls = lt.find("Prizes"), lt.find("Pearls")
  self.power, self.hint = lt.find("Power"), lt.find("Hint")
end

---@param dt number
function scene:update(dt)
  self.speed = CALM_SPEED + (self.speed - CALM_SPEED) * math.exp(-dt)
  self.prizes.Yaw = self.prizes.Yaw + self.speed * dt
  self.pearls.Yaw = -self.prizes.Yaw
  for _, prize in ipairs(self.prizes:children()) do
    prize.Yaw = prize.Yaw + 2 * self.speed * dt
  end
end

function scene:charge()
  self.power.Value = self.power.Value + 20
  self.hint.Text = "气沉丹田，内力又深了一层。"
end

function scene:strike()
  if self.power.Value < STRIKE_COST then
    self.hint.Text = "内力不足，先「运功」吧。"
    return
  end
  self.power.Value = self.power.Value - STRIKE_COST
  self.speed = 400
  local count = #self.pearls:children() + 1
  local angle = count * 2.4
  self.pearls:add("Mesh", {
    Shape = "Sphere", Position = { 2.2 * math.cos(angle), 0, 2.2 * math.sin(angle) },
    Scale = { 0.4, 0.4, 0.4 }, Color = "#bfe6ffb0", Specular = 1,
  })
  self.hint.Text = ("好身手！赢得第 %d 颗夜明珠。"):format(count)
end

function scene.show_notice()
  lt.find("Challenge").Visible = true
end

function scene.leave()
  lt.quit()
end

return scene
