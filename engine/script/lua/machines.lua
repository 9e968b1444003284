-- lt.fsm: state machines whose states many owners share.

---@class lt.Runtime
local runtime = ...

local NO_STATE, PREVIOUS = {}, {}
local OPTIONS = { owner = true, states = true, start = true, global = true }
local MAX_NESTING = 32

---The machines of one scene. What `update` needs of them is in arrays, so that it need not visit them.
---@class lt.Machines
---@field all (lt.RunningMachine|false)[] # False where one has stopped.
---@field states lt.MachineState[] # NO_STATE between states.
---@field globals (lt.MachineState|false)[]
---@field owners any[]
---@field run_ends integer[] # Neighbours make a run if one script made them, and all or none have a global.
---@field run_makers integer[] # The owner of each run's scope.
---@field run_has_global boolean[]
---@field stopped_count integer
---@field renderers lt.RunningMachine[]

---@class lt.RunningMachine : lt.Machine, lt.Stoppable
---@field current any
---@field previous any
---@field owner any
---@field parent lt.RunningMachine?
---@field child lt.RunningMachine? # The machine that the present state holds.
---@field states table<any, lt.MachineState>
---@field scope lt.Scope
---@field owner_scope lt.Scope? # If its owner is an object.
---@field list lt.Machines
---@field place integer # In the list, until it stops.
---@field depth integer
---@field task lt.RunningTask?
---@field waiting any[]? # While it changes: the names of the states that are to follow.
---@field is_stopped boolean?
---@field renders boolean?
local Machine = {}
Machine.__index = Machine

---@param states table<any, any>
---@param name any
local function check_state(states, name)
  if type(states[name]) == "table" then return end
  local names = {} ---@type string[]
  for known, state in pairs(states) do
    if type(state) == "table" then names[#names + 1] = tostring(known) end
  end
  table.sort(names)
  runtime.fail(("there is no state '%s'; there are: %s"):format(name, table.concat(names, ", ")))
end

---@alias lt.AnyPlan lt.MachinePlan|lt.MachineState
---@type fun(owner: any, plan: lt.AnyPlan, scope: lt.Scope, parent: lt.RunningMachine?): any
local create

---@param machine lt.RunningMachine
---@param state lt.MachineState
local function leave(machine, state)
  local child, task = machine.child, machine.task
  machine.child, machine.task = nil, nil
  if child then child:stop() end
  if task then task:stop() end
  local exit, owner_scope = state.exit, machine.owner_scope or machine.scope
  if exit and runtime.is_awake(machine.scope.owner) ~= nil and runtime.is_awake(owner_scope.owner) ~= nil then
    exit(machine.owner, machine)
  end
end

---@param machine lt.RunningMachine
local function note_rendering(machine)
  local list, place = machine.list, machine.place
  if not machine.renders and (list.states[place].render or (list.globals[place] or NO_STATE).render) then
    machine.renders, list.renderers[#list.renderers + 1] = true, machine
  end
end

---@param machine lt.RunningMachine
---@param state lt.MachineState
local function start_run(machine, state)
  if not state.run or machine.is_stopped then return end
  machine.task = runtime.create_task(machine.scope, state.run)
  runtime.resume_task(machine.task, machine.owner, machine)
end

---@param machine lt.RunningMachine
---@param name any
local function enter(machine, name)
  local state, list = machine.states[name], machine.list
  machine.previous, machine.current, list.states[machine.place] = machine.current, name, state
  note_rendering(machine)
  if state.enter then state.enter(machine.owner, machine) end
  if state.states and not machine.is_stopped then create(machine.owner, state, machine.scope, machine) end
  start_run(machine, state)
end

---Closing it lets the machine change again, also after an error that a script has caught.
local Waiting = {
  ---@param waiting { machine: lt.RunningMachine }
  __close = function(waiting) waiting.machine.waiting = nil end,
}

---@param machine lt.RunningMachine
---@param first any
local function make_changes(machine, first)
  local waiting <close> = setmetatable({ first, machine = machine }, Waiting) ---@type any[]
  machine.waiting = waiting
  while #waiting > 0 and not machine.is_stopped do
    local name, state = table.remove(waiting, 1), machine.list.states[machine.place]
    if name == PREVIOUS then name = machine.previous end
    if name == nil then runtime.fail("there is no previous state to 'revert' to; this is the first") end
    check_state(machine.states, name) -- an edit may have renamed it
    machine.list.states[machine.place] = NO_STATE
    leave(machine, state)
    if not machine.is_stopped then enter(machine, name) end
  end
end

---@param machine lt.RunningMachine
---@param name any
local function change(machine, name)
  if machine.waiting then
    table.insert(machine.waiting, name)
  else
    runtime.call_as(machine.scope.owner, make_changes, machine, name)
  end
end

---@param machine any
---@param method string
local function check_machine(machine, method)
  if getmetatable(machine) ~= Machine then
    runtime.fail(("call '%s' with a colon, as in machine:%s(...)"):format(method, method))
  end
end

---@param name any
function Machine:change(name)
  check_machine(self, "change")
  check_state(self.states, name)
  change(self, name)
end

function Machine:revert()
  check_machine(self, "revert")
  change(self, PREVIOUS)
end

---@param machine lt.RunningMachine
---@param name any
---@param data any
---@return boolean is_handled
local function deliver(machine, name, data)
  if machine.child and deliver(machine.child, name, data) then return true end
  local own = not machine.is_stopped and machine.list.states[machine.place].message
  if own and own(machine.owner, name, data, machine) == true then return true end
  local global = not machine.is_stopped and (machine.list.globals[machine.place] or NO_STATE).message
  return global and global(machine.owner, name, data, machine) == true or false
end

---@param name any
---@param data any
---@param delay number?
---@return boolean is_handled
function Machine:send(name, data, delay)
  check_machine(self, "send")
  if delay == nil or delay == 0 then return runtime.call_as(self.scope.owner, deliver, self, name, data) end
  runtime.check_seconds(delay, 0, "send")
  runtime.after(self.scope, delay, function() deliver(self, name, data) end)
  return false
end

function Machine:stop()
  check_machine(self, "stop")
  if self.is_stopped then return end
  local list, place = self.list, self.place
  local state = list.states[place]
  self.is_stopped, self.scope.jobs[self], list.stopped_count = true, nil, list.stopped_count + 1
  if self.owner_scope then self.owner_scope.jobs[self] = nil end
  list.all[place], list.states[place], list.globals[place], list.owners[place] = false, NO_STATE, false, false
  runtime.call_as(self.scope.owner, leave, self, state)
  self.previous, self.current = self.current, nil
end

---@param list any
---@return lt.Machines
local function empty(list)
  list.all, list.states, list.globals, list.owners, list.stopped_count = {}, {}, {}, {}, 0
  list.run_ends, list.run_makers, list.run_has_global = {}, {}, {}
  return list
end

---@param scope lt.Scope
---@return lt.Machines
local function machines_of(scope)
  scope.timeline.machines = scope.timeline.machines or empty { renderers = {} }
  return scope.timeline.machines
end

---@param list lt.Machines
---@param machine lt.RunningMachine
---@param state lt.MachineState
---@param global lt.MachineState|false
local function append(list, machine, state, global)
  local place = #list.all + 1
  machine.place, list.all[place], list.states[place], list.globals[place] = place, machine, state, global
  list.owners[place] = machine.owner
  local run, maker, has_global = #list.run_ends, machine.scope.owner, global ~= false
  if list.run_makers[run] ~= maker or list.run_has_global[run] ~= has_global then run = run + 1 end
  list.run_ends[run], list.run_makers[run], list.run_has_global[run] = place, maker, has_global
end

function create(owner, plan, scope, parent)
  local states, global = plan.states, plan.global ---@type table<any, lt.MachineState>, any
  if type(states) ~= "table" then runtime.fail("a machine needs 'states', a table of states by name") end
  if plan.start == nil then runtime.fail("a machine needs 'start', the name of its first state") end
  check_state(states, plan.start)
  if global ~= nil and type(global) ~= "table" then
    check_state(states, global)
    global = states[global]
  end
  local depth = parent and parent.depth + 1 or 1
  if depth > MAX_NESTING then runtime.fail(("machines may be nested at most %d deep"):format(MAX_NESTING)) end
  local machine = setmetatable({
    owner = owner, parent = parent, states = states, depth = depth, list = machines_of(scope), scope = scope,
    owner_scope = runtime.is_object(owner) and runtime.scope(owner) or nil,
  }, Machine)
  append(machine.list, machine, NO_STATE, global or false)
  if parent then parent.child = machine end
  local may_run = runtime.adopt(scope, machine) and runtime.adopt(machine.owner_scope or scope, machine)
  if may_run then change(machine, plan.start) else machine:stop() end
  return machine
end

---@param plan lt.MachinePlan
---@return lt.RunningMachine
function runtime.library.fsm(plan)
  if type(plan) ~= "table" then
    runtime.fail("write it as lt.fsm { owner = ..., states = ..., start = ... }")
  end
  for key in pairs(plan --[[@as table<any, any>]]) do
    if not OPTIONS[key] then
      runtime.fail(("a machine has no '%s'; it has owner, states, start and global"):format(key))
    end
  end
  return create(plan.owner, plan, runtime.scope())
end

---@param machine lt.RunningMachine
---@return boolean
local function is_running(machine)
  return not machine.is_stopped
end

---Closes the gaps, and finds the runs anew.
---@param list lt.Machines
local function rebuild(list)
  local all, states, globals = list.all, list.states, list.globals
  empty(list)
  for place = 1, #all do
    local machine = all[place]
    if machine then append(list, machine, states[place], globals[place]) end
  end
  runtime.sift(list.renderers, is_running)
end

---@param list lt.Machines
---@param seconds number
local function update(list, seconds)
  if 4 * list.stopped_count > #list.all then rebuild(list) end
  local all, states, globals, owners = list.all, list.states, list.globals, list.owners
  -- Those that are made meanwhile wait for the next frame.
  local count, last = #all, 0
  for run = 1, #list.run_ends do
    local first = last + 1
    last = list.run_ends[run]
    if last > count then last = count end
    runtime.set_owner(list.run_makers[run])
    if list.run_has_global[run] then
      for i = first, last do
        local step = (globals[i] or NO_STATE).update
        if step then step(owners[i], seconds, all[i] --[[@as lt.Machine]]) end
        step = states[i].update
        if step then step(owners[i], seconds, all[i] --[[@as lt.Machine]]) end
      end
    else
      for i = first, last do
        local step = states[i].update
        if step then step(owners[i], seconds, all[i] --[[@as lt.Machine]]) end
      end
    end
  end
end

---@param machine lt.RunningMachine
---@param states (lt.MachineState|false)[]
local function render_state(machine, states)
  local step = not machine.is_stopped and (states[machine.place] or NO_STATE).render
  if step then step(machine.owner, machine) end
end

---@param list lt.Machines
local function render(list)
  for i = 1, #list.renderers do
    local machine = list.renderers[i]
    runtime.set_owner(machine.scope.owner)
    render_state(machine, list.globals)
    render_state(machine, list.states)
  end
end

---After a reload, which may have given a state a `render`, or a plan another global state.
---@param plans table<lt.RunningMachine, lt.MachinePlan>
function runtime.review_machines(plans)
  for _, timeline in ipairs(runtime.timelines) do
    for place, machine in ipairs(timeline.machines and timeline.machines.all or {}) do
      if machine and plans[machine] then
        local global = machine.states[plans[machine].global] or plans[machine].global
        machine.list.globals[place] = type(global) == "table" and global
      end
      if machine then note_rendering(machine) end
    end
    if timeline.machines then rebuild(timeline.machines) end
  end
end

---When the game goes on after an error. Without its `run`, a state might never be left.
function runtime.restart_failed_runs()
  for _, timeline in ipairs(runtime.timelines) do
    local list = runtime.is_awake(timeline.scene) and timeline.machines
    for place, machine in ipairs(list and list.all or {}) do
      if machine and (not machine.task or machine.task.has_failed) then
        start_run(machine, machine.list.states[place])
      end
    end
  end
end

---@param step fun(list: lt.Machines, seconds: number)
---@return fun(seconds: number)
local function for_each_awake_scene(step)
  return function(seconds)
    for _, timeline in ipairs(runtime.timelines) do
      if timeline.machines and runtime.is_awake(timeline.scene) then step(timeline.machines, seconds) end
    end
  end
end

runtime.update_machines, runtime.render_machines = for_each_awake_scene(update), for_each_awake_scene(render)
