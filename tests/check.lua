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

return check
