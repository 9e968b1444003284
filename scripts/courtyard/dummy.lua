local BURN_SECONDS = 1.2

---@class Dummy
---@field object lt.Prefab
---@field burn number
---@field is_struck boolean
local dummy = {}

function dummy:enter()
  self.burn = 0
end

---@return boolean # Whether it was still standing.
function dummy:strike()
  if self.is_struck then return false end
  self.is_struck, self.object.Solid = true, false
  self.object:find("Sparks"):burst(60)
  return true
end

---@param dt number
function dummy:update(dt)
  if self.is_struck then self.burn = self.burn + dt / BURN_SECONDS end
  if self.burn > 1.1 then self.object:destroy() end
end

return dummy
