-- Only data and handlers: the layouts bind to them.
-- The arguments skin=light and sheet=Screens choose how it starts.
local lt = require "leitai"

local HERO_COUNT, BAG_SLOTS = 100000, 40

---@class Ware
---@field name string
---@field story string
---@field icon string
---@field price integer

---@class BagSlot
---@field ware Ware?
---@field count integer

---@class Gallery
---@field bag BagSlot[]
---@field heroes { name: string, wins: integer }[]
---@field settings { name: string, [string]: any }
local scene = {
  skin = lt.args.skin or "dark",
  sheet = lt.args.sheet or "Widgets",
  status = "",
  is_asking = false,
  level = 35,
  gold = 260,
  draft = "",
  ---@type Ware[]
  goods = {
    { name = "青锋剑", story = "三尺青锋，吹毛断发。", icon = "sword.png", price = 180 },
    { name = "酒葫芦", story = "喝一口，回三成内力。", icon = "gourd.png", price = 20 },
    { name = "玄铁盾", story = "沉是沉了点，挡得住。", icon = "shield.png", price = 120 },
    { name = "无名剑谱", story = "缺了最后一页。", icon = "scroll.png", price = 999 },
    { name = "平安扣", story = "出门在外，图个吉利。", icon = "pendant.png", price = 60 },
    { name = "金元宝", story = "掌柜的只卖不收。", icon = "ingot.png", price = 300 },
  },
  messages = {
    { who = "店小二", says = "客官里边请！" },
    { who = "燕十三", says = "明日午时，城东擂台。有胆的尽管来，输了的请全场喝酒。" },
    { who = "さくら", says = "楽しみにしています！" },
    { who = "민수", says = "저도 갑니다." },
  },
}

---@param number integer
---@return string
local function hero_name(number)
  local families = { "令狐", "慕容", "上官", "欧阳", "司徒", "诸葛", "独孤" }
  local given = { "云", "无忌", "青", "飞雪", "不群", "燕", "长风", "小七", "松", "若水", "岳" }
  return families[number % #families + 1] .. given[number % #given + 1]
end

function scene:enter()
  for _, ware in ipairs(self.goods) do
    ware.name, ware.story = lt.translate(ware.name), lt.translate(ware.story)
  end
  self.heroes, self.bag = {}, {}
  for rank = 1, HERO_COUNT do
    self.heroes[rank] = { name = hero_name(rank), wins = 3000 // rank + (HERO_COUNT - rank) // 100 }
  end
  for slot = 1, BAG_SLOTS do
    self.bag[slot] = { count = 0 }
  end
  self.bag[1] = { ware = self.goods[1], count = 1 }
  self.bag[2] = { ware = self.goods[2], count = 12 }
  self.bag[3] = { ware = self.goods[5], count = 2 }
  self.bag[7] = { ware = self.goods[6], count = 5 }
  self:reset_settings()
  -- While nothing has the focus, keys go to the game. A gamepad has no other way in.
  lt.on("KeyDown", function(event)
    local sheet = lt.find(self.sheet)
    if sheet and event.key:find "^Pad" and not sheet.Focused then sheet.Focused = true end
  end)
end

function scene:reset_settings()
  self.settings = {
    name = lt.translate "无名氏",
    quality = 3, hand = "right", is_muted = false, has_subtitles = true, rumbles = false,
    volumes = {
      { name = lt.translate "音乐", percent = 70 },
      { name = lt.translate "音效", percent = 90 },
      { name = lt.translate "语音", percent = 45 },
    },
  }
end

function scene:switch_sheet()
  self.sheet = self.sheet == "Widgets" and "Screens" or "Widgets"
end

---@param event lt.Event
function scene:report(event)
  self.status = ("%s · %s · %s"):format(event.name, event.target.Type, event.target.Text)
end

function scene:ask()
  self.is_asking = true
end

---@param event lt.Event
function scene:answer(event)
  self.is_asking = false
  self:report(event)
end

function scene.leave()
  lt.quit()
end

---@param ware Ware
---@return BagSlot? slot the one that holds it, or else the first that is empty
function scene:slot_for(ware)
  local empty ---@type BagSlot?
  for _, slot in ipairs(self.bag) do
    if slot.ware == ware then return slot end
    if not slot.ware then empty = empty or slot end
  end
  return empty
end

---@param event lt.Event
function scene:buy(event)
  local ware = event.item --[[@as Ware]]
  local slot = self:slot_for(ware)
  if not slot then return end
  self.gold = self.gold - ware.price
  slot.ware, slot.count = ware, slot.count + 1
end

---@param event lt.Event
function scene:swap(event)
  local _, from = event.other:item()
  if from then
    self.bag[from], self.bag[event.index] = self.bag[event.index], self.bag[from]
  end
end

function scene:send()
  if self.draft == "" then return end
  table.insert(self.messages, { who = self.settings.name, says = self.draft })
  self.draft = ""
end

return scene
