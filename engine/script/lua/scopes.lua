-- What each owner has running. An owner is a scene, an object with a script, or for modules the game.
-- The files of this folder share the table that script/tasks.c gives them.

---@class lt.Runtime
---@field library table # What `require "leitai"` gives.
---@field owner fun(): integer # Of the code that is running.
---@field set_owner fun(owner: integer): integer # Returns the one before.
---@field is_awake fun(owner: integer): boolean? # False while it is suspended, and nil once it has ended.
---@field is_object fun(value: any): boolean
---@field resume fun(thread: thread, ...: any): boolean, any
---@field report fun(thread: thread, message: any) # Ends the game with the error of a coroutine.
---@field start_tween fun(object: any, goals: any, seconds: any, options: any): integer[]
---@field is_tween_running fun(tween: integer): boolean
---@field stop_tween fun(tween: integer)
---@field stop_machines fun(scope: lt.Scope, may_exit: boolean)
---@field stop_tasks fun(scope: lt.Scope)
local runtime = ...

---@class lt.Clock
---@field now number
---@field timers lt.RunningTimer[] # A binary heap, with the one that is due first on top.

---@class lt.Scope
---@field owner integer
---@field game lt.Clock
---@field real lt.Clock
---@field polls lt.RunningTimer[] # Those that wait for a frame or a condition.
---@field tasks table<lt.RunningTask, true>
---@field machines lt.RunningMachine[]
---@field renderers lt.RunningMachine[]
---@field has_stopped_machines boolean?

---@type lt.Scope[], table<integer, lt.Scope>
local scopes, scopes_by_owner = {}, {}

---@return lt.Scope
function runtime.scope()
  local owner = runtime.owner()
  local scope = scopes_by_owner[owner]
  if not scope then
    scope = {
      owner = owner, game = { now = 0, timers = {} }, real = { now = 0, timers = {} },
      polls = {}, tasks = {}, machines = {}, renderers = {},
    }
    scopes[#scopes + 1], scopes_by_owner[owner] = scope, scope
  end
  return scope
end

---Calls `step` for each scope that is awake, as its owner.
---@param step fun(scope: lt.Scope, game_seconds: number, real_seconds: number)
---@return fun(game_seconds: number, real_seconds: number)
function runtime.for_each_scope(step)
  return function(game_seconds, real_seconds)
    for i = 1, #scopes do
      local scope = scopes[i]
      if runtime.is_awake(scope.owner) then
        runtime.set_owner(scope.owner)
        step(scope, game_seconds, real_seconds)
      end
    end
  end
end

---While the owner still exists, so that the `exit` of a state can use it.
---@param owner integer
function runtime.end_scope(owner)
  local scope = scopes_by_owner[owner]
  if not scope then return end
  runtime.stop_machines(scope, true)
  runtime.stop_tasks(scope)
end

---Keeps, in order, the items for which `is_kept` is true.
---@generic T
---@param list T[]
---@param is_kept fun(item: T): boolean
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

---@param scope lt.Scope
---@return boolean
local function is_alive(scope)
  return runtime.is_awake(scope.owner) ~= nil
end

function runtime.sweep()
  local has_ended = false
  for i = 1, #scopes do
    local scope = scopes[i]
    if not is_alive(scope) then
      has_ended = true
      runtime.stop_machines(scope, false)
      runtime.stop_tasks(scope)
      scopes_by_owner[scope.owner] = nil
    end
  end
  if has_ended then
    runtime.sift(scopes, function(scope) return scopes_by_owner[scope.owner] == scope end)
  end
end
