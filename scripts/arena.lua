local lt = require "leitai"

local CALM_SPEED, STRIKE_COST = 24, 40

---@type table<string, string>
local LANGUAGE_NAMES = { en = "English", ja = "日本語", zh = "中文" }

---@class Arena
---@field speed number degrees a second
---@field prizes lt.Node
---@field pearls lt.Node
---@field pearl_count integer
---@field power lt.ProgressBar
---@field message string in the source language
local scene = {}

function scene:enter()
  self.speed, self.pearl_count = CALM_SPEED, 0
  self.prizes, self.pearls = lt.find("Prizes"), lt.find("Pearls")
  self.power = lt.find("Power")
  self.message = "台上三件宝物，胜者任取其一。掌柜的说：「攒满内力，便可出招！」"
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
  self.message = "气沉丹田，内力又深了一层。"
end

function scene:strike()
  if self.power.Value < STRIKE_COST then
    self.message = "内力不足，先「运功」吧。"
    return
  end
  self.power.Value = self.power.Value - STRIKE_COST
  self.speed = 400
  self.pearl_count = self.pearl_count + 1
  local angle = self.pearl_count * 2.4
  self.pearls:add("Mesh", {
    Shape = "Sphere", Position = { 2.2 * math.cos(angle), 0, 2.2 * math.sin(angle) },
    Scale = { 0.4, 0.4, 0.4 }, Color = "#bfe6ffb0", Specular = 1,
  })
  self.message = "好身手！已赢得 {count} 颗夜明珠。"
end

---Bound in the layout, so that it follows the language.
---@return string
function scene:hint()
  return lt.translate(self.message, { count = self.pearl_count })
end

---@return string
function scene.language_name()
  return LANGUAGE_NAMES[lt.game.Language] or lt.game.Language
end

function scene.next_language()
  local languages, place = lt.languages(), 0
  for i, tag in ipairs(languages) do
    if tag == lt.game.Language then place = i end
  end
  lt.game.Language = languages[place % #languages + 1]
end

function scene.show_notice()
  lt.find("Challenge").Visible = true
end

function scene.leave()
  lt.quit()
end

return scene
