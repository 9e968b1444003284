-- lt.after and lt.every, and waiting for a frame or a condition.

---@class lt.Runtime
local runtime = ...

local ROUNDING = 1e-7 -- sixty steps of 1/60 make a second
local SHORTEST_INTERVAL = 0.001

---@class lt.Clock
---@field heap lt.RunningTimer[] # A binary heap, with the one that is due first on top.
---@field is_real boolean
---@field missed number # The seconds for which its scene has been suspended.
---@field firing number? # While a timer fires, its time, so that what it starts does not drift.
local Clock = {}

function Clock:__close()
  self.firing = nil
end

---@class lt.Timers
---@field game lt.Clock
---@field real lt.Clock
---@field polls lt.RunningTimer[] # Those that wait for a frame or a condition.

---@class lt.RunningTimer : lt.Stoppable
---@field scope lt.Scope
---@field action function? # Nil once it has ended.
---@field due number # Of a poll: the real time of the frame that made it.
---@field serial integer
---@field interval number?
---@field condition (fun(): any)?
---@field heap lt.RunningTimer[]?
---@field place integer # In that.
local Timer = {}
Timer.__index = Timer

---@param a lt.RunningTimer
---@param b lt.RunningTimer
---@return boolean
local function comes_before(a, b)
  return a.due < b.due or (a.due == b.due and a.serial < b.serial)
end

---Puts the timer where it belongs, starting from a place whose content is no longer needed.
---@param heap lt.RunningTimer[]
---@param timer lt.RunningTimer
---@param place integer
local function settle(heap, timer, place)
  local count = #heap
  while true do
    local other = place // 2
    if other == 0 or not comes_before(timer, heap[other]) then
      other = 2 * place
      if other < count and comes_before(heap[other + 1], heap[other]) then other = other + 1 end
      if other > count or not comes_before(heap[other], timer) then break end
    end
    heap[place], heap[other].place = heap[other], place
    heap[other], place = timer, other
  end
  heap[place], timer.place = timer, place
end

function Timer:stop()
  local heap = self.heap
  self.action, self.condition, self.heap, self.scope.jobs[self] = nil, nil, nil, nil
  if not heap then return end
  local last = table.remove(heap)
  if last ~= self then settle(heap, last, self.place) end
end

---@return boolean
function Timer:is_done()
  return not self.action
end

---@param scope lt.Scope
---@return lt.Timers
local function timers_of(scope)
  scope.timeline.timers = scope.timeline.timers or {
    game = setmetatable({ heap = {}, is_real = false, missed = 0 }, Clock),
    real = setmetatable({ heap = {}, is_real = true, missed = 0 }, Clock),
    polls = {},
  }
  return scope.timeline.timers
end

---Calls `action` in the first later frame in which `condition`, if there is one, holds.
---@param scope lt.Scope
---@param action function
---@param condition (fun(): any)?
---@return lt.RunningTimer
function runtime.poll(scope, action, condition)
  local timer = setmetatable({ scope = scope, due = runtime.now(true) }, Timer)
  if runtime.adopt(scope, timer) then
    timer.action, timer.condition = action, condition
    table.insert(timers_of(scope).polls, timer)
  end
  return timer
end

---@param scope lt.Scope
---@param seconds number
---@param action function
---@param is_real boolean?
---@return lt.RunningTimer
function runtime.after(scope, seconds, action, is_real)
  local clock = is_real and timers_of(scope).real or timers_of(scope).game
  -- A chain of very short ones could otherwise go on for ever within one frame.
  local start = seconds >= SHORTEST_INTERVAL and clock.firing or runtime.now(is_real) - clock.missed
  local timer = setmetatable({ scope = scope, due = start + math.max(seconds, 2 * ROUNDING) }, Timer)
  if runtime.adopt(scope, timer) then
    timer.action, timer.serial, timer.heap = action, scope.jobs[timer], clock.heap
    settle(clock.heap, timer, #clock.heap + 1)
  end
  return timer
end

---@param clock lt.Clock
local function fire_timers(clock)
  local heap = clock.heap
  if not heap[1] then return end
  local now = runtime.now(clock.is_real) - clock.missed + ROUNDING
  local _ <close> = clock
  while heap[1] and heap[1].due <= now do
    local timer = heap[1]
    local action = timer.action --[[@as function]]
    clock.firing = timer.due
    if timer.interval then
      timer.due = timer.due + timer.interval
      settle(heap, timer, 1)
    else
      timer:stop()
    end
    runtime.set_owner(timer.scope.owner)
    action(timer)
  end
end

---@param timer lt.RunningTimer
---@return boolean
local function is_waiting(timer)
  return timer.action ~= nil
end

---@param polls lt.RunningTimer[]
local function fire_polls(polls)
  local now, has_ended = runtime.now(true), false
  for i = 1, #polls do
    local timer = polls[i]
    if timer.action and timer.due < now then
      runtime.set_owner(timer.scope.owner)
      local action = (not timer.condition or timer.condition()) and timer.action
      if action then
        timer:stop()
        action(timer)
      end
    end
    has_ended = has_ended or not timer.action
  end
  if has_ended then runtime.sift(polls, is_waiting) end
end

---@param game_seconds number
---@param real_seconds number
function runtime.advance_timers(game_seconds, real_seconds)
  runtime.finish_tweens()
  for _, timeline in ipairs(runtime.timelines) do
    local timers = timeline.timers
    if timers and runtime.is_awake(timeline.scene) then
      fire_timers(timers.game)
      fire_timers(timers.real)
      fire_polls(timers.polls)
    elseif timers then
      timers.game.missed = timers.game.missed + game_seconds
      timers.real.missed = timers.real.missed + real_seconds
    end
  end
end

---@param options any
---@return boolean
function runtime.is_real(options)
  if options == nil then return false end
  local key = type(options) == "table" and next(options)
  if key ~= nil and (key ~= "real" or next(options, key)) then
    runtime.fail("the only option is { real = true }, for time that pause and the time scale do not touch")
  end
  return options.real and true or false
end

---@param seconds number
---@param action function
---@param options table?
---@return lt.RunningTimer
function runtime.library.after(seconds, action, options)
  runtime.check_seconds(seconds, 0, "after")
  runtime.check_function(action, "after")
  return runtime.after(runtime.scope(), seconds, action, runtime.is_real(options))
end

---@param seconds number
---@param action function
---@param options table?
---@return lt.RunningTimer
function runtime.library.every(seconds, action, options)
  runtime.check_seconds(seconds, SHORTEST_INTERVAL, "every")
  runtime.check_function(action, "every")
  local timer = runtime.after(runtime.scope(), seconds, action, runtime.is_real(options))
  timer.interval = seconds
  return timer
end
