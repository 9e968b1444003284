local lt = require "leitai"
local tuner = require "effects.tuner"

local tr = lt.translate

return tuner.scene(function(self)
  self.title = tr("地形")
  self.dials = {
    tuner.property(tr("种子"), { 1, 30, 1 }, "Land", "Seed"),
    tuner.dial(tr("山高"), { 10, 100, 5 }, 70, function(top) lt.find("Land").Heights = lt.vec2(-10, top) end),
    tuner.property(tr("山的间距"), { 40, 400, 10 }, "Land", "HillSize"),
    tuner.property(tr("崎岖"), { 0, 1, 0.05 }, "Land", "Ruggedness"),
    tuner.property(tr("谷地半径"), { 0, 150, 5 }, "Land", "Valley"),
    tuner.sun(32),
  }
  self.switches = {}
end)
