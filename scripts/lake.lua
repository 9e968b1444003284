local lt = require "leitai"

---@class Lake
---@field mirrors boolean
local scene = {}

function scene:enter()
  self.mirrors = lt.args.water ~= "Alpha"
  self:choose()
end

function scene:choose()
  lt.find("Lake").Mode = self.mirrors and "Fresnel" or "Alpha"
end

return scene
