local lt = require "leitai"
local ring = require "ring"

local ACROSS, WIDTH, HEIGHT = 20, 64, 14
local caption_at = ring.cutter(4)

local scene = {}

function scene:change_next_pair()
  local serial = self.serial
  self.buttons[serial % #self.buttons + 1].Text = caption_at(4 * serial)
  self.bars[serial % #self.bars + 1].Value = serial * 7 % 101 / 100
  self.serial = serial + 1
end

function scene:enter()
  local grid = lt.find("Grid")
  grid:preload(ring.text)
  self.buttons, self.bars, self.serial = {}, {}, 0
  for i = 0, math.tointeger(lt.args.n) - 1 do
    local cell = { Dimension = { i % ACROSS * WIDTH, i // ACROSS * HEIGHT, WIDTH, HEIGHT } }
    if i % 2 == 0 then
      table.insert(self.buttons, grid:add("Button", cell))
    else
      table.insert(self.bars, grid:add("ProgressBar", cell))
    end
  end
  for _ = 1, #self.buttons do
    self:change_next_pair()
  end
end

function scene:update()
  for _ = 1, ACROSS // 2 do
    self:change_next_pair()
  end
end

return scene
