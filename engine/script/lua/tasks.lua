-- Timers, tweens, and coroutines that wait for them.

---@class lt.Runtime
local runtime = ...
local lt = runtime.library

local ROUNDING = 1e-9 -- sixty steps of 1/60 make a second
local SHORTEST_INTERVAL = 0.001

---@param value any
---@param least number
---@param name string
local function check_seconds(value, least, name)
  if type(value) ~= "number" or value ~= value or value < least then
    error(("'%s' takes seconds from %s, got %s"):format(name, least, value), 3)
  end
end

---@param value any
---@param name string
local function check_function(value, name)
  if type(value) ~= "function" then
    error(("'%s' takes a function, got %s; leave out its parentheses"):format(name, type(value)), 3)
  end
end

---@param options any
---@return boolean
local function is_real(options)
  if options == nil then return false end
  local key = type(options) == "table" and next(options)
  if key ~= nil and (key ~= "real" or next(options, key)) then
    error("the only option is { real = true }, for time that pause and the time scale do not touch", 3)
  end
  return options.real and true or false
end

---@class lt.RunningTimer
---@field action function? # Nil once it has ended.
---@field due number
---@field serial integer
---@field interval number?
---@field condition (fun(): boolean)?
local Timer = {}
Timer.__index = Timer

function Timer:stop()
  self.action, self.condition = nil, nil
end

---@return boolean
function Timer:is_done()
  return not self.action
end

local timer_count = 0

---@param a lt.RunningTimer
---@param b lt.RunningTimer
---@return boolean
local function comes_before(a, b)
  return a.due < b.due or (a.due == b.due and a.serial < b.serial)
end

---@param heap lt.RunningTimer[]
---@param timer lt.RunningTimer
local function insert(heap, timer)
  local place = #heap + 1
  while place > 1 and comes_before(timer, heap[place // 2]) do
    heap[place], place = heap[place // 2], place // 2
  end
  heap[place] = timer
end

---@param heap lt.RunningTimer[]
local function remove_top(heap)
  local count = #heap - 1
  local last, place = heap[count + 1], 1
  heap[count + 1] = nil
  while 2 * place <= count do
    local child = 2 * place
    if child < count and comes_before(heap[child + 1], heap[child]) then child = child + 1 end
    if not comes_before(heap[child], last) then break end
    heap[place], place = heap[child], child
  end
  if count > 0 then heap[place] = last end
end

---Calls `action` in the next frame in which `condition`, if there is one, holds.
---@param scope lt.Scope
---@param action function
---@param condition (fun(): boolean)?
---@return lt.RunningTimer
local function poll(scope, action, condition)
  local timer = setmetatable({ action = action, condition = condition }, Timer)
  scope.polls[#scope.polls + 1] = timer
  return timer
end

---@param scope lt.Scope
---@param seconds number
---@param action function
---@param uses_real_time boolean?
---@return lt.RunningTimer
function runtime.after(scope, seconds, action, uses_real_time)
  -- A chain of these could otherwise go on for ever within one frame.
  if seconds < SHORTEST_INTERVAL then return poll(scope, action) end
  local clock = uses_real_time and scope.real or scope.game
  timer_count = timer_count + 1
  local timer = setmetatable({ action = action, due = clock.now + seconds, serial = timer_count }, Timer)
  insert(clock.timers, timer)
  return timer
end

---While a timer fires, the clock stands at its time, so that what it starts does not drift.
---@param clock lt.Clock
---@param seconds number
local function advance(clock, seconds)
  local heap, goal = clock.timers, clock.now + seconds
  while heap[1] and heap[1].due <= goal + ROUNDING do
    local timer = heap[1]
    local action = timer.action
    remove_top(heap)
    clock.now = timer.due
    if action and timer.interval then
      timer.due = timer.due + timer.interval
      insert(heap, timer)
    else
      timer.action = nil
    end
    if action then action(timer) end
  end
  clock.now = goal
end

---@param timer lt.RunningTimer
---@return boolean
local function is_waiting(timer)
  return timer.action ~= nil
end

runtime.advance_timers = runtime.for_each_scope(function(scope, game_seconds, real_seconds)
  local polls = scope.polls
  local count = #polls
  for i = 1, count do
    local timer = polls[i]
    local action = timer.action
    if action and (not timer.condition or timer.condition()) then
      timer:stop()
      action(timer)
    end
  end
  if count > 0 then runtime.sift(polls, is_waiting) end
  advance(scope.game, game_seconds)
  advance(scope.real, real_seconds)
end)

---@param seconds number
---@param action function
---@param options table?
function lt.after(seconds, action, options)
  check_seconds(seconds, 0, "after")
  check_function(action, "after")
  return runtime.after(runtime.scope(), seconds, action, is_real(options))
end

---@param seconds number
---@param action function
---@param options table?
function lt.every(seconds, action, options)
  check_seconds(seconds, SHORTEST_INTERVAL, "every")
  check_function(action, "every")
  local timer = runtime.after(runtime.scope(), seconds, action, is_real(options))
  timer.interval = seconds
  return timer
end

---@class lt.RunningTween
---@field parts integer[] # One for each property.
---@field ending lt.RunningTimer?
local Tween = {}
Tween.__index = Tween

function Tween:stop()
  for _, part in ipairs(self.parts) do runtime.stop_tween(part) end
  if self.ending then self.ending:stop() end
end

---@return boolean
function Tween:is_done()
  for _, part in ipairs(self.parts) do
    if runtime.is_tween_running(part) then return false end
  end
  return true
end

---@param object any
---@param goals table
---@param seconds number
---@param options { done: function? }?
function lt.tween(object, goals, seconds, options)
  local done = type(options) == "table" and options.done or nil
  if done then check_function(done, "done") end
  local tween = setmetatable({ parts = runtime.start_tween(object, goals, seconds, options) }, Tween)
  if done then
    tween.ending = poll(runtime.scope(), function()
      if object:exists() then done(object) end
    end, function() return tween:is_done() end)
  end
  return tween
end

---@class lt.RunningTask
---@field thread thread
---@field scope lt.Scope
---@field is_stopped boolean?
---@field awaited { stop: function }?
local Task = {}
Task.__index = Task

---@type table<thread, lt.RunningTask>
local tasks_by_thread = {}

---One that is running, perhaps to stop itself, goes on until it next waits.
function Task:stop()
  self.is_stopped = true
  self.scope.tasks[self] = nil
  if self.awaited then self.awaited:stop() end
  local status = coroutine.status(self.thread)
  if status == "running" or status == "normal" then return end
  tasks_by_thread[self.thread] = nil
  local is_whole, message = coroutine.close(self.thread)
  if not is_whole then runtime.report(self.thread, message) end
end

---@return boolean
function Task:is_done()
  return self.is_stopped == true
end

---@param task lt.RunningTask
---@param ... any
local function resume(task, ...)
  if task.is_stopped then return end
  task.awaited = nil
  local owner = runtime.set_owner(task.scope.owner)
  local is_whole, message = runtime.resume(task.thread, ...)
  runtime.set_owner(owner)
  if not is_whole then runtime.report(task.thread, message) end
  if task.is_stopped or coroutine.status(task.thread) == "dead" then
    task:stop()
  elseif not task.awaited then
    task.awaited = poll(task.scope, function() resume(task) end)
  end
end

---@param scope lt.Scope
---@param body function
---@return lt.RunningTask
function runtime.create_task(scope, body)
  local task = setmetatable({ thread = coroutine.create(body), scope = scope }, Task)
  scope.tasks[task], tasks_by_thread[task.thread] = true, task
  return task
end

runtime.resume_task = resume

---@param scope lt.Scope
function runtime.stop_tasks(scope)
  -- A copy, since stopping one may start another.
  local tasks = {} ---@type lt.RunningTask[]
  for task in pairs(scope.tasks) do tasks[#tasks + 1] = task end
  for _, task in ipairs(tasks) do task:stop() end
  for _, timers in ipairs { scope.polls, scope.game.timers, scope.real.timers } do
    for _, timer in ipairs(timers) do timer:stop() end
  end
end

---@param body function
---@param ... any
function lt.spawn(body, ...)
  check_function(body, "spawn")
  local task = runtime.create_task(runtime.scope(), body)
  resume(task, ...)
  return task
end

---@param task lt.RunningTask
---@param object lt.Any
---@param name lt.EventName
---@return { stop: function }
local function await_event(task, object, name)
  local awaited = {}
  local handler = object:on(name, function(event)
    awaited.stop()
    resume(task, event)
  end)
  function awaited.stop()
    if object:exists() then object:off(name, handler) end
  end
  return awaited
end

---@param what any
---@param more any
---@return any
function lt.wait(what, more)
  local task = tasks_by_thread[coroutine.running()]
  if not task then
    error("'wait' works only in a function that lt.spawn runs, or in the run of a state", 2)
  end
  local function wake() resume(task) end
  if type(what) == "number" then
    check_seconds(what, 0, "wait")
    task.awaited = runtime.after(task.scope, what, wake, is_real(more))
  elseif type(what) == "string" then
    task.awaited = await_event(task, lt.game, what)
  elseif runtime.is_object(what) then
    task.awaited = await_event(task, what, more)
  elseif type(what) == "function" then
    if what() then return end
    task.awaited = poll(task.scope, wake, what)
  elseif type(what) == "table" and type(what.is_done) == "function" then
    if what:is_done() then return end
    task.awaited = poll(task.scope, wake, function() return what:is_done() end)
  elseif what ~= nil then
    error("'wait' takes seconds, an event, a tween, a timer, a task or a function, got a " .. type(what), 2)
  end
  return coroutine.yield()
end
