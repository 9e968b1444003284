-- Runs the top level of a script or module, and keeps what a reload must know of that.

---@class lt.Reloading
---@field run lt.Run? # The one whose own code is running.
local hot = ...

---@class lt.Run
---@field id integer
---@field order integer # In which they ended, so a module comes before its users; 0 until it ends.
---@field file userdata
---@field source string # The chunk's name.
---@field name string? # Of a module.
---@field owner integer
---@field scene any
---@field chance string
---@field result { value: any }
---@field reads table<userdata, true>
---@field effects lt.Effect[]
---@field assigned lt.Assignments
---@field snapshot lt.Snapshot
---@field registries table[]?
---These last only while it runs:
---@field cells table<userdata, lt.Cell>
---@field shared table<table, lt.Slots> # As they last were.
---@field originals table<table, lt.Slots> # As they first were.
---@field assigned_by_others lt.Assignments
---@field disturbed table<any, table<any, { value: any }>> # Slots before a machine or task changed them.
---@field disturbances integer?
---@field studied table<any, true>?
---@field earlier table<string, lt.Effect[]>? # In a reload: those of the last run that are not yet repeated.
---@field follows (fun(old: function, new: function): boolean)?

---The latest run of each module, by file, and of each object's script, by owner.
---@type table<any, lt.Run>
hot.runs = {}

local depth, count = 0, 0

---@param run lt.Run?
local function turn_to(run)
  hot.run = run
  hot.set_maker(run and run.id or 0)
end

local Pause = {
  ---@param pause { run: lt.Run?, runs_scripts: boolean? }
  __close = function(pause)
    local run = pause.run
    if run and pause.runs_scripts then hot.note_assignments(run, run.assigned_by_others) end
    turn_to(run)
  end,
}

---Until the result is closed, nothing counts as the doing of the present run.
---@param runs_scripts boolean?
---@return table
function hot.pause(runs_scripts)
  local run = hot.run
  turn_to(nil)
  if run and runs_scripts then hot.note_assignments(run, run.assigned) end
  return setmetatable({ run = run, runs_scripts = runs_scripts }, Pause)
end

---@param file userdata
function hot.note_read(file)
  hot.run.reads[file] = true
end

local Nesting = {
  __close = function()
    depth = depth - 1
    if depth == 0 then hot.forget_makers() end
  end,
}

---After the guard has stopped a run, which lets nothing be closed.
function hot.abandon_runs()
  depth = 0
  turn_to(nil)
  hot.forget_makers()
end

---@param setting { file: userdata, name: string?, owner: integer, scene: any, chance: string }
---@return lt.Run
function hot.create_run(setting)
  count = count + 1
  return {
    id = count, order = 0, source = "", result = {}, snapshot = { nodes = {}, uses = {}, cells = {} },
    file = setting.file, name = setting.name, owner = setting.owner, scene = setting.scene,
    chance = setting.chance, reads = {}, effects = {}, assigned = {},
    cells = {}, shared = {}, originals = {}, assigned_by_others = {}, disturbed = {},
  }
end

---@param run lt.Run
---@param chunk function
function hot.perform(run, chunk)
  depth = depth + 1
  local _ <close> = setmetatable({}, Nesting)
  local _ <close> = hot.pause(true)
  run.source = hot.source_of(chunk) --[[@as string]]
  hot.share(run, _G)
  turn_to(run)
  local value = chunk(table.unpack { run.name }) ---@type any
  turn_to(nil)
  run.result.value = value == nil or value
  hot.note_assignments(run, run.assigned)
  local roots = hot.with_assignments(run, { run.result })
  for _, effect in ipairs(run.effects) do roots[#roots + 1] = effect.arguments end
  run.snapshot = hot.take_snapshot(run, roots)
  count = count + 1
  run.order = count
end

---Makes it the base of the next reload. That starts no machine or task again, so it sees nothing of theirs.
---@param run lt.Run
function hot.keep(run)
  for node, slots in next, run.disturbed do
    local copied = run.snapshot.nodes[node] or {}
    for key, before in next, slots do copied[key] = before.value end
  end
  run.cells, run.shared, run.originals, run.assigned_by_others = nil, nil, nil, nil
  run.disturbed, run.studied, run.earlier, run.follows = nil, nil, nil, nil
  hot.runs[run.name and run.file or run.owner] = run
end

---What a failed run has started would be doubled once its file is mended.
local Attempt = {
  ---@param attempt { run: lt.Run }
  __close = function(attempt)
    if attempt.run.order > 0 then return end
    hot.restore_shared(attempt.run)
    hot.take_back(attempt.run)
  end,
}

---@param chunk function
---@param file userdata
---@param name string? # Of a module.
---@return any
function hot.load(chunk, file, name)
  local run = hot.create_run {
    file = file, name = name, owner = hot.runtime.owner(), scene = rawget(hot.runtime.library, "scene"),
    chance = hot.swap_chance(),
  }
  local _ <close> = setmetatable({ run = run }, Attempt)
  hot.perform(run, chunk)
  hot.keep(run)
  return run.result.value
end

---@param owner integer
function hot.forget(owner)
  hot.runs[owner] = nil
end
