-- The calls of a top level that leave something in the game. When it runs again, a call that it has made
-- before is not repeated, and gives what it gave then.

---@class lt.Reloading
local hot = ...
local lt = hot.runtime.library ---@type table<string, any>

local SIGNATURE_DEPTH = 3
local THOROUGH_STUDIES = 16 -- later ones leave out what has been seen, so a loop of them takes linear time

---@class lt.Effect
---@field kind string
---@field arguments any[]
---@field signature string # The kind and the arguments, but for...
---@field functions function[] # ...these.
---@field result any
---@field replaced any # The value that an assignment has overwritten.
---@field repeats lt.Effect?

---@param effect lt.Effect
local function stop(effect)
  effect.result:stop()
end

---@param effect lt.Effect
local function destroy(effect)
  if effect.result:exists() then effect.result:destroy() end
end

---How each kind is ended.
---@type table<string, fun(effect: lt.Effect)>
local ENDINGS = {
  after = stop, every = stop, tween = stop, spawn = stop, fsm = stop, add = destroy, open = destroy,
  play = stop,
  on = function(effect)
    local object, name, handler = table.unpack(effect.arguments, 1, 3)
    if type(object) == "string" then object, name, handler = lt.game, object, name end
    if object:exists() then object:off(name, handler) end
  end,
}

---@param effect lt.Effect
function hot.end_effect(effect)
  if ENDINGS[effect.kind] then ENDINGS[effect.kind](effect) end
end

---@param run lt.Run
function hot.take_back(run)
  for i = #run.effects, 1, -1 do
    local effect = run.effects[i]
    local object, name = effect.arguments[1], effect.arguments[2] ---@type table<any, any>, any
    if not effect.repeats then hot.end_effect(effect) end
    if effect.replaced ~= nil and object:exists() then object[name] = effect.replaced end
  end
end

---@param value any
---@param functions function[]
---@param depth integer
---@return string
local function describe(value, functions, depth)
  local kind = type(value)
  if kind == "function" then functions[#functions + 1] = value end
  if kind == "function" or kind == "table" and depth == 0 then return kind end
  if kind == "string" then return ("%q"):format(value) end
  if kind ~= "table" then return hot.runtime.is_object(value) and ("%p"):format(value) or tostring(value) end
  local fields = {} ---@type string[]
  for key, field in next, value --[[@as lt.Slots]] do
    fields[#fields + 1] = describe(key, functions, 0) .. "=" .. describe(field, functions, depth - 1)
  end
  table.sort(fields)
  return "{" .. table.concat(fields, ",") .. "}"
end

---A task or a machine goes on, whatever happens to the data that it was given.
---@param kind string
---@param arguments any[]
---@return any
local function telling_part(kind, arguments)
  local first = arguments[1]
  if kind == "fsm" and type(first) == "table" then
    return hot.runtime.is_object(first.owner) and first.owner
  end
  return kind == "spawn" and first or arguments
end

---@param plan any
---@return lt.Slots
local function states_of(plan)
  return type(plan) == "table" and type(plan.states) == "table" and plan.states or {}
end

---@param run lt.Run
---@param old lt.Effect
---@param new lt.Effect
---@return boolean
local function is_repeated(run, old, new)
  if new.kind == "fsm" then
    for name in pairs(states_of(new.arguments[1])) do
      if old.result.states[name] then return true end
    end
    return false
  end
  for i, action in ipairs(new.functions) do
    if not run.follows(old.functions[i], action) then return false end
  end
  return true
end

---@param run lt.Run
---@param effect lt.Effect
---@return lt.Effect?
local function take_earlier(run, effect)
  local earlier = run.earlier and run.earlier[effect.signature] or {}
  for i = #earlier, 1, -1 do
    if is_repeated(run, earlier[i], effect) then return table.remove(earlier, i) end
  end
end

---@param effects lt.Effect[]
---@return table<string, lt.Effect[]> # By signature, with the first on top.
function hot.stack_effects(effects)
  local stacks = {} ---@type table<string, lt.Effect[]>
  for i = #effects, 1, -1 do
    local stack = stacks[effects[i].signature] or {}
    stacks[effects[i].signature], stack[#stack + 1] = stack, effects[i]
  end
  return stacks
end

---Starts a machine or a task, and notes what its first steps do to the file's own data.
---@param run lt.Run
---@param effect lt.Effect
---@param start function
---@param ... any
local function start_scripts(run, effect, start, ...)
  run.disturbances, run.studied = (run.disturbances or 0) + 1, run.studied or {}
  local known = run.disturbances > THOROUGH_STUDIES and run.studied or nil
  local before = hot.take_snapshot(run, hot.with_assignments(run, { effect.arguments }), known)
  effect.result = hot.call(start, ...)
  for node, slots in next, before.nodes do
    local after = before.cells[node] ~= nil and { (node()) } or type(node) == "table" and hot.copy(node)
    run.studied[node] = true
    hot.each_change(slots, after or slots, function(key)
      local disturbed = run.disturbed[node] or {}
      run.disturbed[node], disturbed[key] = disturbed, disturbed[key] or { value = slots[key] }
    end)
  end
end

---@param object any
---@param name any
---@return any
local function read_property(object, name)
  local is_read, value = pcall(function() return object[name] end) ---@type boolean, any
  if is_read then return value end
end

---@param kind string
---@param action function
---@param ... any
---@return any
function hot.record(kind, action, ...)
  local run, runs_scripts = hot.run --[[@as lt.Run]], kind == "fsm" or kind == "spawn"
  local _ <close> = hot.pause(runs_scripts)
  local effect = { kind = kind, arguments = { ... }, signature = "", functions = {} } ---@type lt.Effect
  effect.signature = kind .. describe(telling_part(kind, effect.arguments), effect.functions, SIGNATURE_DEPTH)
  effect.repeats = take_earlier(run, effect)
  if effect.repeats then
    effect.result = effect.repeats.result
    if kind == "find" and not (effect.result and effect.result:exists()) then
      effect.result = hot.call(action, ...) or effect.result
    end
  elseif runs_scripts then
    start_scripts(run, effect, action, ...)
  else
    if kind == "set" and run.earlier then effect.replaced = read_property(...) end
    effect.result = hot.call(action, ...)
  end
  run.effects[#run.effects + 1] = effect
  return effect.result
end

for _, name in ipairs { "after", "every", "tween", "spawn", "fsm" } do
  local action = lt[name] ---@type function
  ---@param ... any
  ---@return any
  lt[name] = function(...)
    if hot.run then return hot.record(name, action, ...) end
    return action(...)
  end
end
