local lt = require "leitai"

local tr = lt.translate

local RESTING_COLOR = "#f0f0f0"

---@class Slot
---@field name string
---@field caption string
---@field styles string[]
---@field captions string[]
---@field choice integer

---@class FittingRoom
---@field hero lt.Avatar
---@field sex string
---@field slots Slot[]
---@field dyes { caption: string, degrees: number }[]
---@field moves { clip: string, caption: string, options: lt.PlayOptions? }[]
local scene = {}

---@param name string
---@param caption string
---@param styles string[]
---@param captions string[]
---@return Slot
local function slot(name, caption, styles, captions)
  return { name = name, caption = caption, styles = styles, captions = captions, choice = 1 }
end

function scene:enter()
  self.hero, self.sex = lt.find("Hero"), "female"
  self.slots = {
    slot("Hair", tr("发式"), { "Topknot", "Ponytail", "Loose" }, { tr("发髻"), tr("马尾"), tr("披发") }),
    slot("Head", tr("神情"), { "Calm", "Fierce", "Merry" }, { tr("沉静"), tr("凌厉"), tr("开朗") }),
    slot("Torso", tr("上衣"), { "Robe", "Armor", "Vest" }, { tr("长袍"), tr("铠甲"), tr("短褂") }),
    slot("Hands", tr("护手"), { "Bare", "Wraps", "Gauntlets" }, { tr("空手"), tr("缠手"), tr("臂甲") }),
    slot("Legs", tr("下装"), { "Skirt", "Tassets", "Trousers" }, { tr("长裳"), tr("战裙"), tr("长裤") }),
    slot("Feet", tr("鞋履"), { "Boots", "Greaves", "Slippers" }, { tr("长靴"), tr("胫甲"), tr("布鞋") }),
    slot("Weapon", tr("兵器"), { "fighter/sword.glb", "fighter/staff.glb", "" },
      { tr("长剑"), tr("长棍"), tr("不带") }),
  }
  self.dyes = {
    { caption = tr("衣色"), degrees = 205 },
    { caption = tr("镶边"), degrees = 0 },
    { caption = tr("发色"), degrees = 0 },
  }
  self.moves = {
    { clip = "Idle", caption = tr("站定"), options = { loop = true } },
    { clip = "Walk", caption = tr("行走"), options = { loop = true } },
    { clip = "Punch", caption = tr("冲拳") }, { clip = "Kick", caption = tr("踢腿") },
    { clip = "Block", caption = tr("格挡") }, { clip = "Hit", caption = tr("中招") },
    { clip = "Fall", caption = tr("倒地"), options = { hold = true } }, { clip = "Bow", caption = tr("抱拳") },
  }
  self.hero.Color = RESTING_COLOR
  self:dress()
end

function scene:dress()
  for _, each in ipairs(self.slots) do
    local style = each.styles[each.choice]
    if each.name == "Weapon" then
      lt.find("Weapon").Source = style
    else
      self.hero:part(each.name).Source = ("fighter/%s.glb#%s_%s"):format(self.sex, each.name, style)
    end
  end
  self.hero.HueShifts = { self.dyes[1].degrees, self.dyes[2].degrees, self.dyes[3].degrees }
end

function scene:shuffle()
  for _, each in ipairs(self.slots) do each.choice = math.random(#each.styles) end
  self.dyes[1].degrees = 5 * math.random(0, 71)
  self:dress()
end

---@param event lt.Event
function scene:perform(event)
  self.hero:play(event.item.clip, event.item.options)
end

---Changes whatever was clicked for the next of its kind.
---@param event lt.Event
function scene:poke(event)
  local name = event.target == self.hero and select(5, lt.pick(event.x, event.y)) or "Weapon"
  for _, each in ipairs(self.slots) do
    if each.name == name then each.choice = each.choice % #each.styles + 1 end
  end
  self:dress()
end

function scene:light_up()
  lt.tween(self.hero, { Color = "#ffffff" }, 0.15)
end

function scene:dim()
  lt.tween(self.hero, { Color = RESTING_COLOR }, 0.15)
end

return scene
