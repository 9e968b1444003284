-- lt.tween. The motion itself is in game/tweens.c.

---@class lt.Runtime
local runtime = ...

---@class lt.RunningTween
---@field parts integer[] # One for each property.
---@field done function?
---@field object lt.Any # This and the rest are there only with `done`.
---@field scope lt.Scope
---@field parts_left integer
---@field has_arrived boolean?
local Tween = {}
Tween.__index = Tween

---@type table<integer, lt.RunningTween>
local watched_by_part = {}

function Tween:stop()
  self.done = nil
  for _, part in ipairs(self.parts) do runtime.stop_tween(part) end
end

---@return boolean
function Tween:is_done()
  for _, part in ipairs(self.parts) do
    if runtime.is_tween_running(part) then return false end
  end
  return true
end

---@param object lt.Any
---@param goals table
---@param seconds number
---@param options { done: function? }?
---@return lt.RunningTween
function runtime.library.tween(object, goals, seconds, options)
  local done = type(options) == "table" and options.done or nil
  if done then runtime.check_function(done, "done") end
  local parts = runtime.start_tween(object, goals, seconds, options, done ~= nil)
  local tween = setmetatable({ parts = parts }, Tween)
  if done then
    tween.done, tween.object, tween.scope, tween.parts_left = done, object, runtime.scope(), #parts
    for _, part in ipairs(parts) do watched_by_part[part] = tween end
  end
  return tween
end

function runtime.finish_tweens()
  for part, has_arrived in runtime.next_ended_tween do
    local tween = watched_by_part[part]
    watched_by_part[part] = nil
    tween.parts_left, tween.has_arrived = tween.parts_left - 1, tween.has_arrived or has_arrived
    local done = tween.parts_left == 0 and tween.has_arrived and tween.done
    if done and not tween.scope.is_over and tween.object:exists() then
      runtime.set_owner(tween.scope.owner)
      done(tween.object)
    end
  end
end
