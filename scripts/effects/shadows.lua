local lt = require "leitai"
local tuner = require "effects.tuner"

local tr = lt.translate

return tuner.scene(function(self)
  self.title = tr("平面阴影")
  self.dials = {
    tuner.sun(30),
    tuner.property(tr("太阳方位"), { -180, 180, 5 }, "Sun", "Yaw"),
    tuner.property(tr("灯的高度"), { 0.5, 5, 0.1 }, "Lamp", "Y"),
    tuner.property(tr("灯的方位"), { -180, 180, 5 }, "Arm", "Yaw"),
    tuner.property(tr("腾空"), { 0, 2, 0.1 }, "Fighters", "Y"),
  }
  self.switches = {
    tuner.switch(tr("太阳"), "Sun", "Visible", false, true),
    tuner.switch(tr("灯"), "Lamp", "Visible", false, true),
  }
end)
