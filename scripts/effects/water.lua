local lt = require "leitai"
local tuner = require "effects.tuner"

local tr = lt.translate

return tuner.scene(function(self)
  self.title = tr("水面")
  self.dials = {
    tuner.property(tr("水位"), { -3, 3, 0.1 }, "Lake", "Y"),
    tuner.property(tr("不透明深度"), { 0.5, 12, 0.5 }, "Lake", "OpaqueDepth"),
    tuner.property(tr("近处浓度"), { 0, 1, 0.05 }, "Lake", "NearAlpha"),
    tuner.property(tr("渐变距离"), { 5, 150, 5 }, "Lake", "FadeDistance"),
    tuner.property(tr("波浪"), { 0, 3, 0.1 }, "Lake", "Waves"),
    tuner.property(tr("反射"), { 0, 1, 0.02 }, "Lake", "Reflectivity"),
    tuner.sun(28),
  }
  self.switches = { tuner.switch(tr("真实倒影"), "Lake", "Mode", "Alpha", "Fresnel") }
end)
