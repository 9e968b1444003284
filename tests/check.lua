-- Assertions and mouse gestures for the scripts of tests.
local lt = require "leitai"

local check = {}

function check.equal(actual, expected)
  if actual ~= expected then
    error(("expected %s, got %s"):format(tostring(expected), tostring(actual)), 2)
  end
end

function check.near(actual, expected, tolerance)
  local is_near = math.abs(actual - expected) <= (tolerance or 1e-4)
  if not is_near then
    error(("expected about %s, got %s"):format(expected, actual), 2)
  end
end

-- `action` must raise an error that contains each of the texts.
function check.fails(action, ...)
  local succeeded, message = pcall(action)
  if succeeded then
    error("expected an error", 2)
  end
  for _, part in ipairs { ... } do
    if not tostring(message):find(part, 1, true) then
      error(("expected an error with <%s>, got <%s>"):format(part, message), 2)
    end
  end
end

-- Returns whether the interface consumed the press.
function check.click(x, y, button)
  lt.inject.mouse_position(x, y)
  local is_consumed = lt.inject.mouse_button_down(button or "Left")
  lt.inject.mouse_button_up(button or "Left")
  return is_consumed
end

function check.drag(from_x, from_y, to_x, to_y)
  lt.inject.mouse_position(from_x, from_y)
  lt.inject.mouse_button_down("Left")
  lt.inject.mouse_position(to_x, to_y)
  lt.inject.mouse_button_up("Left")
end

local function widget_of(which)
  return type(which) == "string" and assert(lt.find(which), which) or which
end

-- These take a widget or its name.
function check.centre(widget)
  local rect = widget_of(widget).ScreenRect
  return rect.x + rect.width / 2, rect.y + rect.height / 2
end

function check.click_on(widget, button)
  local x, y = check.centre(widget)
  return check.click(x, y, button)
end

function check.hover(widget)
  return lt.inject.mouse_position(check.centre(widget))
end

function check.rect(widget, ...)
  local rect, form = widget_of(widget).ScreenRect, "%.2f %.2f %.2f %.2f"
  local actual, expected = form:format(rect.x, rect.y, rect.width, rect.height), form:format(...)
  if actual ~= expected then
    error(("expected %s at %s, got %s"):format(widget, expected, actual), 2)
  end
end

-- Presses and releases each chord of "Tab Ctrl+A PadA". Returns whether the last key was consumed.
function check.keys(chords)
  local is_consumed
  for chord in chords:gmatch "%S+" do
    local held = {}
    for key in chord:gmatch "[^+]+" do
      held[#held + 1] = key
      is_consumed = lt.inject.key_down(held[#held])
    end
    for i = #held, 1, -1 do lt.inject.key_up(held[i]) end
  end
  return is_consumed
end

local heard = {}

function check.note(word)
  heard[#heard + 1] = tostring(word)
end

-- Notes each of the events in "Click Changed" as "Target.Click".
function check.listen(widget, events)
  for name in events:gmatch "%S+" do
    widget_of(widget):on(name, function(event) check.note(event.target.Name .. "." .. name) end)
  end
end

-- All that was noted since the last call must be these words.
function check.heard(expected)
  local actual = table.concat(heard, " ")
  heard = {}
  if actual ~= expected then
    error(("expected to hear <%s>, got <%s>"):format(expected, actual), 2)
  end
end

return check
