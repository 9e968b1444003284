-- lt.fsm: state machines whose states many owners share.

---@class lt.Runtime
local runtime = ...

local NO_STATE = {}
local OPTIONS = { owner = true, states = true, start = true, global = true }
local MAX_NESTING = 32

---@class lt.RunningMachine
---@field current string?
---@field previous string?
---@field child lt.RunningMachine? # The machine that the present state holds.
---@field owner any
---@field states table<any, lt.State>
---@field global lt.State?
---@field scope lt.Scope
---@field state lt.State # NO_STATE between states, and once it has stopped.
---@field depth integer
---@field task lt.RunningTask?
---@field waiting any[]? # While it changes: the names of the states that are to follow.
---@field is_stopped boolean?
---@field needs_care boolean # It has a global state, or an object for its owner.
---@field is_owned_by_object boolean
local Machine = {}
Machine.__index = Machine

---@param states table<any, any>
---@param name any
---@param level integer
local function check_state(states, name, level)
  if type(states[name]) == "table" then return end
  local names = {} ---@type string[]
  for known, state in pairs(states) do
    if type(state) == "table" then names[#names + 1] = tostring(known) end
  end
  table.sort(names)
  error(("there is no state '%s'; there are: %s"):format(name, table.concat(names, ", ")), level + 1)
end

---@type fun(owner: any, plan: table, scope: lt.Scope, parent: lt.RunningMachine?): lt.RunningMachine
local create

---@param machine lt.RunningMachine
---@param may_exit boolean
local function leave(machine, may_exit)
  local state, child, task = machine.state, machine.child, machine.task
  machine.state, machine.child, machine.task = NO_STATE, nil, nil
  if child then child:halt(may_exit) end
  if task then task:stop() end
  if state.exit and may_exit then state.exit(machine.owner, machine) end
end

---@param machine lt.RunningMachine
---@param name any
local function enter(machine, name)
  local state = machine.states[name]
  machine.previous, machine.current, machine.state = machine.current, name, state
  if state.enter then state.enter(machine.owner, machine) end
  if state.states and not machine.is_stopped then create(machine.owner, state, machine.scope, machine) end
  if state.run and not machine.is_stopped then
    machine.task = runtime.create_task(machine.scope, state.run)
    runtime.resume_task(machine.task, machine.owner, machine)
  end
end

---Closing it lets the machine change again, also after an error that a script has caught.
local Changing = {
  ---@param changing { machine: lt.RunningMachine, owner: integer }
  __close = function(changing)
    changing.machine.waiting = nil
    runtime.set_owner(changing.owner)
  end,
}

---@param name any
function Machine:change(name)
  check_state(self.states, name, 2)
  if self.is_stopped then return end
  if self.waiting then
    self.waiting[#self.waiting + 1] = name
    return
  end
  local waiting = { name }
  self.waiting = waiting
  local _ <close> = setmetatable({ machine = self, owner = runtime.set_owner(self.scope.owner) }, Changing)
  while #waiting > 0 and not self.is_stopped do
    leave(self, true)
    if not self.is_stopped then enter(self, table.remove(waiting, 1)) end
  end
end

function Machine:revert()
  if self.previous == nil then error("there is no previous state to 'revert' to; this is the first", 2) end
  self:change(self.previous)
end

---@param machine lt.RunningMachine
---@param name any
---@param data any
---@return boolean is_handled
local function deliver(machine, name, data)
  if machine.is_stopped or (machine.is_owned_by_object and not machine.owner:exists()) then return false end
  if machine.child and deliver(machine.child, name, data) then return true end
  local own, global = machine.state.message, machine.global and machine.global.message
  if own and own(machine.owner, name, data, machine) == true then return true end
  return global ~= nil and not machine.is_stopped and global(machine.owner, name, data, machine) == true
end

---@param name any
---@param data any
---@param delay number?
---@return boolean is_handled
function Machine:send(name, data, delay)
  if delay ~= nil and (type(delay) ~= "number" or delay ~= delay or delay < 0) then
    error(("the delay of 'send' is seconds from 0, got %s"):format(delay), 2)
  end
  if delay and delay > 0 then
    runtime.after(self.scope, delay, function() deliver(self, name, data) end)
    return false
  end
  local owner = runtime.set_owner(self.scope.owner)
  local is_handled = deliver(self, name, data)
  runtime.set_owner(owner)
  return is_handled
end

---@param may_exit boolean
function Machine:halt(may_exit)
  if self.is_stopped then return end
  self.is_stopped, self.needs_care, self.scope.has_stopped_machines = true, false, true
  local owner = runtime.set_owner(self.scope.owner)
  leave(self, may_exit and not (self.is_owned_by_object and not self.owner:exists()))
  runtime.set_owner(owner)
  self.previous, self.current, self.global = self.current, nil, nil
end

function Machine:stop()
  self:halt(true)
end

---@param states table<any, lt.State>
---@param global lt.State?
---@return boolean
local function renders(states, global)
  for _, state in pairs(states) do
    if type(state) == "table" and state.render then return true end
  end
  return global ~= nil and global.render ~= nil
end

function create(owner, plan, scope, parent)
  local states, global = plan.states, plan.global ---@type table<any, lt.State>, any
  if type(states) ~= "table" then error("a machine needs 'states', a table of states by name", 3) end
  check_state(states, plan.start, 3)
  if global ~= nil and type(global) ~= "table" then
    check_state(states, global, 3)
    global = states[global]
  end
  local depth = parent and parent.depth + 1 or 1
  if depth > MAX_NESTING then error(("machines may be nested at most %d deep"):format(MAX_NESTING), 3) end
  local is_owned_by_object = runtime.is_object(owner)
  local machine = setmetatable({
    owner = owner, states = states, global = global, scope = scope, state = NO_STATE, depth = depth,
    is_owned_by_object = is_owned_by_object, needs_care = is_owned_by_object or global ~= nil,
  }, Machine)
  scope.machines[#scope.machines + 1] = machine
  if renders(states, global) then scope.renderers[#scope.renderers + 1] = machine end
  if parent then parent.child = machine end
  machine:change(plan.start)
  return machine
end

---@param plan table<any, any>
function runtime.library.fsm(plan)
  if type(plan) ~= "table" then error("write it as lt.fsm { owner = ..., states = ..., start = ... }", 2) end
  for key in pairs(plan) do
    if not OPTIONS[key] then
      error(("a machine has no '%s'; it has owner, states, start and global"):format(key), 2)
    end
  end
  local machine = create(plan.owner, plan, runtime.scope())
  return machine
end

---Ends a machine whose owner has been destroyed, and otherwise runs that function of its global state.
---@param machine lt.RunningMachine
---@param name "update"|"render"
---@param ... any
local function take_care(machine, name, ...)
  if machine.is_owned_by_object and not machine.owner:exists() then machine:halt(false) end
  local step = machine.global and machine.global[name] ---@type function?
  if step then step(machine.owner, ...) end
  if step and machine.is_owned_by_object and not machine.owner:exists() then machine:halt(false) end
end

---@param machine lt.RunningMachine
---@return boolean
local function is_running(machine)
  return not machine.is_stopped
end

runtime.update_machines = runtime.for_each_scope(function(scope, seconds)
  local machines = scope.machines
  for i = 1, #machines do
    local machine = machines[i]
    if machine.needs_care then take_care(machine, "update", seconds, machine) end
    local update = machine.state.update
    if update then update(machine.owner, seconds, machine) end
  end
  if scope.has_stopped_machines then
    scope.has_stopped_machines = false
    runtime.sift(machines, is_running)
    runtime.sift(scope.renderers, is_running)
  end
end)

runtime.render_machines = runtime.for_each_scope(function(scope)
  local machines = scope.renderers
  for i = 1, #machines do
    local machine = machines[i]
    if machine.needs_care then take_care(machine, "render", machine) end
    local render = machine.state.render
    if render then render(machine.owner, machine) end
  end
end)

---@param scope lt.Scope
---@param may_exit boolean
function runtime.stop_machines(scope, may_exit)
  for i = 1, #scope.machines do scope.machines[i]:halt(may_exit) end
end
