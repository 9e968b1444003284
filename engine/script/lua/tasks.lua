-- lt.spawn and lt.wait: coroutines that the engine resumes.

---@class lt.Runtime
local runtime = ...

---@class lt.RunningTask : lt.Stoppable
---@field thread thread
---@field scope lt.Scope
---@field is_stopped boolean?
---@field has_failed boolean?
---@field awaited lt.Stoppable?
local Task = {}
Task.__index = Task

---@type table<thread, lt.RunningTask>
local tasks_by_thread = {}

---@param task lt.RunningTask
local function retire(task)
  task.is_stopped, task.scope.jobs[task] = true, nil
  if task.awaited then task.awaited:stop() end
  task.awaited = nil
end

---One that is running, perhaps to stop itself, goes on until it next waits.
function Task:stop()
  retire(self)
  local status = coroutine.status(self.thread)
  if status == "running" or status == "normal" or not tasks_by_thread[self.thread] then return end
  tasks_by_thread[self.thread] = nil
  local is_whole, message = runtime.close(self.thread)
  if not is_whole then runtime.report(self.thread, message) end
  runtime.halt_if_failed()
end

---@return boolean
function Task:is_done()
  return self.is_stopped == true
end

---@param task lt.RunningTask
---@param ... any
local function resume(task, ...)
  task.awaited = nil
  local owner = runtime.set_owner(task.scope.owner)
  local is_whole, message = runtime.resume(task.thread, ...)
  runtime.set_owner(owner)
  if not is_whole then
    retire(task)
    task.has_failed, tasks_by_thread[task.thread] = true, nil
    runtime.report(task.thread, message)
    runtime.close(task.thread) -- Lua has left its `<close>` variables open, for the traceback
  elseif task.is_stopped or coroutine.status(task.thread) == "dead" then
    task:stop()
  elseif not task.awaited then
    task.awaited = runtime.poll(task.scope, function() resume(task) end)
  end
  runtime.halt_if_failed()
end
runtime.resume_task = resume

---@param scope lt.Scope
---@param body function
---@return lt.RunningTask
function runtime.create_task(scope, body)
  local task = setmetatable({ thread = coroutine.create(body), scope = scope }, Task)
  task.is_stopped, tasks_by_thread[task.thread] = not runtime.adopt(scope, task), task
  return task
end

---@param body function
---@param ... any
---@return lt.RunningTask
function runtime.library.spawn(body, ...)
  runtime.check_function(body, "spawn")
  local task = runtime.create_task(runtime.scope(), body)
  resume(task, ...)
  return task
end

---The task stops if the object is destroyed first.
---@param task lt.RunningTask
---@param object lt.Any
---@param name lt.EventName
---@return lt.Stoppable
local function await_event(task, object, name)
  local awaited = {}
  local handler = object:on(name, function(event)
    awaited.stop()
    resume(task, event)
  end)
  local source, watcher = runtime.scope(object), { stop = function() task:stop() end }
  if not runtime.adopt(source, watcher) then task:stop() end
  function awaited.stop()
    source.jobs[watcher] = nil
    if object:exists() then object:off(name, handler) end
  end
  return awaited
end

---@param what any
---@return (fun(): any)?
local function condition_of(what)
  if what == nil or type(what) == "function" then return what end
  if type(what) ~= "table" or type(what.is_done) ~= "function" then
    runtime.fail("'wait' takes seconds, an event, a tween, timer, task, clip or function, got a "
      .. type(what))
  end
  return function() return what:is_done() end
end

---@param what any
---@param more any
---@return any
function runtime.library.wait(what, more)
  local task = tasks_by_thread[coroutine.running()]
  if not task or not coroutine.isyieldable() then
    runtime.fail("'wait' works only in a function that lt.spawn runs, or in the run of a state")
  end
  if task.is_stopped then return coroutine.yield() end
  local function wake() resume(task) end
  if type(what) == "number" then
    runtime.check_seconds(what, 0, "wait")
    task.awaited = runtime.after(task.scope, what, wake, runtime.is_real(more))
  elseif type(what) == "string" then
    task.awaited = await_event(task, runtime.library.game, what)
  elseif runtime.is_object(what) then
    if type(more) ~= "string" then runtime.fail("name the event too, as in lt.wait(button, \"Click\")") end
    task.awaited = await_event(task, what, more)
  else
    local condition = condition_of(what)
    if condition and condition() then return end
    task.awaited = runtime.poll(task.scope, wake, condition)
  end
  return coroutine.yield()
end
