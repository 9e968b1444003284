-- TEXT, read as a ring. Each of its characters is three bytes.
local lt = require "leitai"

local ring = { text = lt.read("text.txt") }
ring.length = #ring.text // 3

---Gives a function that cuts `count` characters from any place, counted from 0.
---@param count integer
---@return fun(place: integer): string
function ring.cutter(count)
  local unrolled = ring.text:rep(count // ring.length + 2)
  return function(place)
    local first = place % ring.length
    return unrolled:sub(3 * first + 1, 3 * (first + count))
  end
end

return ring
