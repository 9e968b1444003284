-- One set of sliders tunes whichever particle system is chosen.
local lt = require "leitai"

local tr = lt.translate

---@class ParticleScene
---@field systems { name: string, caption: string }[]
---@field dials { property: string, caption: string, min: number, max: number, value: number }[]
---@field choice integer
---@field is_shown boolean
local scene = {}

---@return any
function scene:chosen()
  return lt.find(self.systems[self.choice].name)
end

function scene:enter()
  self.systems = {
    { name = "Fire", caption = tr("火焰") },
    { name = "Smoke", caption = tr("烟") },
    { name = "Sparks", caption = tr("火花") },
    { name = "Spirits", caption = tr("灵光") },
    { name = "Petals", caption = tr("落花") },
    { name = "Rain", caption = tr("雨") },
  }
  self.dials = {
    { property = "Rate", caption = tr("数量"), min = 0, max = 5, value = 0 },
    { property = "Size", caption = tr("大小"), min = 0.2, max = 3, value = 0 },
    { property = "Speed", caption = tr("初速"), min = 0, max = 4, value = 0 },
    { property = "Life", caption = tr("寿命"), min = 0.2, max = 3, value = 0 },
    { property = "Spread", caption = tr("散布"), min = 0, max = 3, value = 0 },
    { property = "TimeScale", caption = tr("时间快慢"), min = 0, max = 3, value = 0 },
    { property = "Force", caption = tr("侧风"), min = -3, max = 3, value = 0 },
  }
  self.choice = 1
  self:choose()
end

function scene:choose()
  local particles = self:chosen() ---@type table<string, any>
  for _, dial in ipairs(self.dials) do
    dial.value = dial.property == "Force" and particles.Force.x or particles[dial.property]
  end
  self.is_shown = particles.Visible
end

function scene:tune()
  local particles = self:chosen() ---@type table<string, any>
  for _, dial in ipairs(self.dials) do
    particles[dial.property] = dial.property == "Force" and { dial.value, 0, 0 } or dial.value
  end
  particles.Visible = self.is_shown
end

function scene:burst()
  self:chosen():burst(150)
end

function scene:update()
  local time = lt.time()
  lt.find("Glow").Intensity = 2 + 0.2 * math.sin(11 * time) + 0.15 * math.sin(17.3 * time)
end

return scene
