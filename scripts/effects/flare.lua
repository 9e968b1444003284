local lt = require "leitai"
local tuner = require "effects.tuner"

local tr = lt.translate

return tuner.scene(function(self)
  self.title = tr("镜头光晕")
  self.dials = {
    tuner.sun(20),
    tuner.property(tr("太阳方位"), { 130, 230, 1 }, "Sun", "Yaw"),
    tuner.property(tr("强度"), { 0, 3, 0.1 }, "Flare", "Intensity"),
    tuner.property(tr("大小"), { 0.2, 3, 0.1 }, "Flare", "Size"),
    tuner.property(tr("柱子位置"), { -12, 12, 0.1 }, "Mast", "X"),
  }
  self.switches = {}
end)
