local lt = require "leitai"
local tuner = require "effects.tuner"

local tr = lt.translate

return tuner.scene(function(self)
  self.title = tr("天空与雾")
  self.dials = {
    tuner.sun(12),
    tuner.property(tr("太阳方位"), { 0, 360, 5 }, "Sun", "Yaw"),
    tuner.property(tr("太阳大小"), { 0, 10, 0.5 }, "Sky", "SunSize"),
    tuner.property(tr("云量"), { 0, 1, 0.05 }, "Sky", "Clouds"),
    tuner.property(tr("风速"), { 0, 40, 1 }, "Sky", "Wind"),
    tuner.property(tr("能见度"), { 20, 1000, 10 }, "Fog", "Distance"),
  }
  self.switches = { tuner.switch(tr("雾"), "Fog", "Visible", false, true) }
end)
