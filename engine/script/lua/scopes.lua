-- What each owner has running. An owner is a scene, an object, or for modules the game.
-- The files of this folder share the table that script/tasks.c gives them.

---@class lt.Runtime
---@field library table<string, any> # What `require "leitai"` gives.
---@field owner fun(object: any?): integer # The object's number, or that of the running code's owner.
---@field set_owner fun(owner: integer): integer # Returns the one before.
---@field call_as fun(owner: integer, body: function, ...: any): any # `body` cannot yield.
---@field scene_of fun(owner: integer): integer? # Or the game, if it outlives scenes. Nil once it has ended.
---@field is_awake fun(owner: integer): boolean? # False while it is suspended, and nil once it has ended.
---@field is_object fun(value: any): boolean
---@field now fun(is_real: boolean?): number
---@field fail fun(message: string) # Raises an error at the nearest line of the game's scripts.
---@field resume fun(thread: thread, ...: any): boolean, any
---@field close fun(thread: thread): boolean, any
---@field report fun(thread: thread, message: any) # Reports the error of a coroutine, past any `pcall`.
---@field halt_if_failed fun()
---@field start_tween fun(object: any, goals: any, seconds: any, options: any, is_watched: boolean): integer[]
---@field is_tween_running fun(tween: integer): boolean
---@field stop_tween fun(tween: integer)
---@field next_ended_tween fun(): integer?, boolean? # Of those that are watched, and whether it arrived.
local runtime = ...

---@class lt.Stoppable
---@field stop fun(self: any)

---@class lt.Scope
---@field owner integer
---@field timeline lt.Timeline
---@field jobs table<lt.Stoppable, integer> # With the order in which they were made.
---@field is_over boolean?

---The work of all owners in one scene, so that a frame does not visit each owner.
---@class lt.Timeline
---@field scene integer
---@field timers lt.Timers?
---@field machines lt.Machines?

---@type table<integer, lt.Scope>, lt.Timeline[]
local scopes, timelines = {}, {}
runtime.scopes, runtime.timelines = scopes, timelines
local job_count = 0

---@param scene integer
---@return lt.Timeline
local function timeline_of(scene)
  for _, timeline in ipairs(timelines) do
    if timeline.scene == scene then return timeline end
  end
  timelines[#timelines + 1] = { scene = scene }
  return timelines[#timelines]
end

---@param object any? # By default, the owner of the running code.
---@return lt.Scope
function runtime.scope(object)
  local owner = runtime.owner(object)
  if scopes[owner] then return scopes[owner] end
  local scene = runtime.scene_of(owner)
  if not scene then return { owner = owner, timeline = { scene = owner }, jobs = {}, is_over = true } end
  scopes[owner] = { owner = owner, timeline = timeline_of(scene), jobs = {} }
  return scopes[owner]
end

---Makes the job stop with the scope. A job that stops takes itself out of `scope.jobs`.
---@param scope lt.Scope
---@param job lt.Stoppable
---@return boolean may_run # False if the scope is already over.
function runtime.adopt(scope, job)
  if scope.is_over then return false end
  job_count = job_count + 1
  scope.jobs[job] = job_count
  return true
end

---If it can, the engine calls this while the owner still exists, so that a state's `exit` can use it.
---@param owner integer
function runtime.end_scope(owner)
  local scope = scopes[owner]
  if not scope or scope.is_over then return end
  scope.is_over = true
  local jobs, order = {}, scope.jobs ---@type lt.Stoppable[], table<lt.Stoppable, integer>
  for job in pairs(order) do jobs[#jobs + 1] = job end
  table.sort(jobs, function(a, b) return order[a] < order[b] end)
  for _, job in ipairs(jobs) do job:stop() end
  scopes[owner] = nil
end

---Keeps, in order, the items for which `is_kept` is true.
---@param list any[]
---@param is_kept fun(item: any): boolean
function runtime.sift(list, is_kept)
  local count, kept = #list, 0
  for i = 1, count do
    local item = list[i]
    list[i] = nil
    if is_kept(item) then
      kept = kept + 1
      list[kept] = item
    end
  end
end

---@param timeline lt.Timeline
---@return boolean
local function is_alive(timeline)
  return runtime.is_awake(timeline.scene) ~= nil
end

---Ends the scopes of the objects that the engine itself has destroyed.
function runtime.sweep()
  local is_awake, ended = runtime.is_awake, nil ---@type function, integer[]?
  for owner in pairs(scopes) do
    if is_awake(owner) == nil then
      ended = ended or {}
      ended[#ended + 1] = owner
    end
  end
  for i = 1, ended and #ended or 0 do
    local owner = assert(ended)[i]
    -- An error may have cut its ending short.
    scopes[owner].is_over = false
    runtime.end_scope(owner)
  end
  runtime.sift(timelines, is_alive)
end

---@param value any
---@param least number
---@param name string
function runtime.check_seconds(value, least, name)
  if type(value) ~= "number" or value ~= value or value < least then
    runtime.fail(("'%s' takes seconds from %s, got %s"):format(name, least, value))
  end
end

---@param value any
---@param name string
function runtime.check_function(value, name)
  if type(value) ~= "function" then
    runtime.fail(("'%s' takes a function, got %s; leave out its parentheses"):format(name, type(value)))
  end
end
