-- What the scenes of the effects share: the sliders and check boxes of layouts/effects/tuner.xml.
local lt = require "leitai"

---@class Control
---@field caption string
---@field value number|boolean
---@field apply fun(value: any)
---@field min? number
---@field max? number
---@field step? number

---@class Tuner
---@field title string
---@field dials Control[]
---@field switches Control[]

local tuner = {}

---A slider for any number.
---@param caption string
---@param range number[] # The least, the greatest, and the step.
---@param value number
---@param apply fun(value: number)
---@return Control
function tuner.dial(caption, range, value, apply)
  apply(value)
  return { caption = caption, min = range[1], max = range[2], step = range[3], value = value, apply = apply }
end

---A slider for a property.
---@param caption string
---@param range number[]
---@param node string
---@param property string
---@return Control
function tuner.property(caption, range, node, property)
  local object = lt.find(node) --[[@as table<string, any>]]
  return tuner.dial(caption, range, object[property], function(value) object[property] = value end)
end

---A check box that gives a property one of two values.
---@param caption string
---@param node string
---@param property string
---@param off any
---@param on any
---@return Control
function tuner.switch(caption, node, property, off, on)
  local object = lt.find(node) --[[@as table<string, any>]]
  return {
    caption = caption,
    value = object[property] == on,
    apply = function(is_on) object[property] = is_on and on or off end,
  }
end

---A slider for the sun's degrees above the horizon. Its light reddens and fades as it sets.
---@param degrees number
---@return Control
function tuner.sun(degrees)
  return tuner.dial(lt.translate("太阳高度"), { -20, 90, 1 }, degrees, function(value)
    local sun, day = lt.find("Sun"), math.max(0, math.min(value / 30, 1))
    sun.Pitch, sun.Color = -value, { 1, 0.68 + 0.28 * day, 0.42 + 0.46 * day }
    sun.Intensity = math.max(0.001, math.min((value + 2) / 6, 1.15))
  end)
end

---@param fill fun(self: Tuner) # Gives it its title and controls.
---@return table
function tuner.scene(fill)
  return {
    enter = fill,
    ---@param event lt.Event
    turn = function(_, event) event.item.apply(event.item.value) end,
  }
end

return tuner
