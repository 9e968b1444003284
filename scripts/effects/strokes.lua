-- Moves the trails, and makes the lines and the flag.
local lt = require "leitai"

local scene = { time = 0 }
---@type number[]
local cloth = {}
local COLUMNS, ROWS = 32, 16

---@return number[]
function scene:wave()
  for i = 0, (COLUMNS + 1) * (ROWS + 1) - 1 do
    local across, up = i % (COLUMNS + 1) / COLUMNS, i // (COLUMNS + 1) / ROWS
    local ripple = across * math.sin(9 * across + 2 * up - 5 * self.time)
    local at = 3 * i
    cloth[at + 1], cloth[at + 2], cloth[at + 3] = 2.1 * across, 1.3 * up - 0.15 * across ^ 2, 0.22 * ripple
  end
  return cloth
end

function scene:enter()
  ---@type number[], lt.PointList, integer[], lt.ColorList
  local grid, circle, indices, colors = {}, {}, {}, {}
  for i = -20, 20 do
    table.move({ i, 0, 0, i, 0, 40, -20, 0, i + 20, 20, 0, i + 20 }, 1, 12, #grid + 1, grid)
  end
  lt.find("Grid"):set_points(grid)
  for i = 1, 64 do circle[i] = { 1.2 * math.cos(i * math.pi / 32), 0, 1.2 * math.sin(i * math.pi / 32) } end
  lt.find("Circle"):set_points(circle)
  for i = 1, (COLUMNS + 1) * (ROWS + 1) do
    local row, above = (i - 1) // (COLUMNS + 1), i + COLUMNS + 1
    colors[i] = (row < 2 or row > ROWS - 2) and "#e2b455" or "#c8281e"
    if row < ROWS and i % (COLUMNS + 1) > 0 then
      table.move({ i, i + 1, above + 1, i, above + 1, above }, 1, 6, #indices + 1, indices)
    end
  end
  lt.find("Flag"):set_geometry { positions = self:wave(), indices = indices, colors = colors }
end

---@param dt number
function scene:update(dt)
  self.time = self.time + dt
  lt.find("Sword").Roll = -700 * self.time
  for phase, name in ipairs { "Ember", "Frost" } do
    local angle = 5 * self.time + phase * math.pi
    lt.find(name).Position = { 1.1 * math.cos(angle), math.sin(0.3 * angle + phase), 1.1 * math.sin(angle) }
  end
  lt.find("Flag"):update_geometry { positions = self:wave() }
end

return scene
