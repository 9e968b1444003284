local lt = require "leitai"
local ring = require "ring"

local ACROSS, WIDTH, HEIGHT = 20, 64, 14

local scene = {}

---Gives the next `count` pairs of a button and a bar their next caption and value.
function scene:change(count)
  local buttons, bars, captions = self.buttons, self.bars, self.captions
  local button_count, bar_count, caption_count = #buttons, #bars, #captions
  for serial = self.serial, self.serial + count - 1 do
    buttons[serial % button_count + 1].Text = captions[serial % caption_count + 1]
    bars[serial % bar_count + 1].Value = serial * 7 % 101 / 100
  end
  self.serial = self.serial + count
end

function scene:enter()
  self.buttons, self.bars, self.captions, self.serial = {}, {}, {}, 0
  local cut = ring.cutter(4)
  for place = 0, ring.length - 4, 4 do
    table.insert(self.captions, cut(place))
  end

  local grid = lt.find("Grid")
  grid:preload(ring.text)
  for i = 0, math.tointeger(lt.args.n) - 1 do
    local cell = { Dimension = { i % ACROSS * WIDTH, i // ACROSS * HEIGHT, WIDTH, HEIGHT } }
    if i % 2 == 0 then
      table.insert(self.buttons, grid:add("Button", cell))
    else
      table.insert(self.bars, grid:add("ProgressBar", cell))
    end
  end
  self:change(#self.buttons)
end

function scene:update()
  self:change(ACROSS // 2)
end

return scene
