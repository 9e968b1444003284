-- Takes up a changed file: `prepare` does all that can fail, and then either `commit` or `refuse` follows.

---@class lt.Reloading
---@field compile fun(file: userdata): function # From the text that is in use.
---@field warn fun(file: userdata, line: integer, message: string)
---@field replace_references fun(replacements: table<any, any>, renew: fun(action: function): function?)
local hot = ...
local runtime, debug = hot.runtime, hot.debug

---@class lt.Rerun
---@field old lt.Run
---@field new lt.Run
---@field olds table<any, any>
---@field cells table<string, lt.Cell|false>? # Of the new run.

---@class lt.Reload
---@field file userdata
---@field edit lt.Edit
---@field reruns lt.Rerun[]
---@field journal lt.Journal
---@field methods table<lt.Prototype, true> # Of an object's script, whose `self` is known.
---@field scene any
---@field chance string

---@type lt.Reload?
local pending

---@param old lt.Run
---@param new lt.Run
---@return table<any, any>
local function known_counterparts(old, new)
  local seeds = { [new.result] = old.result } ---@type table<any, any>
  local before, after = old.result.value, new.result.value
  local are_own = old.snapshot.nodes[before] and new.snapshot.nodes[after]
  if are_own and type(before) == "table" then seeds[after] = before end
  for _, effect in ipairs(new.effects) do
    if effect.repeats then seeds[effect.arguments] = effect.repeats.arguments end
  end
  for shared, assigned in next, new.assigned do
    local earlier = old.assigned[shared]
    if earlier then seeds[assigned.after] = earlier.after end
    if earlier and assigned.items then seeds[assigned.items] = earlier.items end
  end
  return seeds
end

---A new run gets the scene and the random numbers that the first one got.
---@param reload lt.Reload
---@param setting { scene: any, chance: string }
local function set_stage(reload, setting)
  rawset(runtime.library, "scene", setting.scene:exists() and setting.scene or reload.scene)
  hot.swap_chance(setting.chance)
end

---@param reload lt.Reload
---@param old lt.Run
---@param chunk function
local function rerun(reload, old, chunk)
  local new = hot.create_run(old)
  local entry = { old = old, new = new, olds = {} }
  reload.reruns[#reload.reruns + 1], new.earlier = entry, hot.stack_effects(old.effects)
  function new.follows(before, after) return (hot.relate(reload.edit, before, after)) end
  hot.hide_assignments(new, old.assigned)
  runtime.set_owner(old.owner)
  set_stage(reload, old)
  hot.perform(new, chunk)
  set_stage(reload, reload)
  hot.restore_shared(new)
  if type(old.result.value) == "table" and type(new.result.value) ~= "table" then
    error(old.source:sub(2) .. ":1: it no longer returns a table; end it with a return of its table", 0)
  end
  entry.olds = hot.find_counterparts(old.snapshot, new.snapshot, known_counterparts(old, new), reload.edit)
  hot.merge(old, new, entry.olds, reload.journal)
  if old.name then hot.write(hot.modules, old.file, old.result.value, reload.journal) end
end

---@param reload lt.Reload
local function note_methods(reload)
  local run = reload.reruns[1] and reload.reruns[1].new
  for _, field in next, run and not run.name and run.snapshot.nodes[run.result.value] or {} do
    local prototype = hot.source_of(field) and reload.edit.news[hot.dump(field)]
    if prototype then reload.methods[prototype] = true end
  end
end

---@param file userdata
---@return lt.Run[]
local function runs_that_use(file)
  local runs = {} ---@type lt.Run[]
  for _, run in next, hot.runs do
    local uses_file = run.file == file or run.reads[file]
    if uses_file and runtime.is_awake(run.owner) ~= nil then runs[#runs + 1] = run end
  end
  table.sort(runs, function(a, b) return a.order < b.order end)
  return runs
end

---@param file userdata
---@param old_chunk function? # Nil if the file is not Lua, or has never compiled.
---@param old_text string
---@param new_text string
function hot.prepare(file, old_chunk, old_text, new_text)
  local edit = hot.compare_texts(old_chunk, old_text, new_text and hot.compile(file), new_text)
  local reload = {
    file = file, edit = edit, reruns = {}, journal = {}, methods = {},
    scene = runtime.library.scene, chance = hot.swap_chance(),
  }
  local bytecodes = {} ---@type table<userdata, string>
  pending = reload
  for _, run in ipairs(runs_that_use(file)) do
    bytecodes[run.file] = bytecodes[run.file] or hot.dump(hot.compile(run.file))
    rerun(reload, run, hot.undump(bytecodes[run.file]))
  end
  note_methods(reload)
end

function hot.refuse()
  local reload = pending
  pending = nil
  if not reload then return end
  set_stage(reload, reload)
  if #reload.reruns > 0 then hot.restore_shared(reload.reruns[#reload.reruns].new) end
  hot.roll_back(reload.journal)
  for i = #reload.reruns, 1, -1 do hot.take_back(reload.reruns[i].new) end
end

---@param action function
---@return fun(): integer?, userdata
local function each_upvalue(action)
  local index = 0
  return function()
    index = index + 1
    local id = debug.upvalueid(action, index) ---@type userdata
    return id and index, id
  end
end

---Gives a closure of the old text, such as one that `enter` has made, its new code and its old variables.
---@param reload lt.Reload
---@param homes table<any, lt.Rerun> # By the tables that old runs returned, and by the ids of their cells.
---@param closure function
---@return function?
local function renew(reload, homes, closure)
  local edit, bytecode = reload.edit, hot.dump(closure)
  local old = edit.olds[bytecode]
  local new = edit.matches[old]
  if not new or edit.news[bytecode] then return end
  local places, home = {}, reload.reruns[1] ---@type table<string, integer>, lt.Rerun?
  if #reload.reruns > 1 then home = nil end
  for index, id in each_upvalue(closure) do
    local name, value = debug.getupvalue(closure, index) ---@type string, any
    places[name], home = index, homes[id] or home or homes[value]
  end
  local renewed = hot.undump(new.bytecode)
  for index, upvalue in ipairs(new.upvalues) do
    local place = places[upvalue.name]
    local cell = not upvalue.declarer and home and home.cells[upvalue.name]
    if place and (old.upvalues[place].declarer == nil) == (upvalue.declarer == nil) then
      debug.upvaluejoin(renewed, index, closure, place)
    elseif cell then
      debug.upvaluejoin(renewed, index, home.olds[cell] or cell, 1)
    elseif upvalue.name == "_ENV" and not upvalue.declarer then
      debug.setupvalue(renewed, index, _G)
    elseif upvalue.name == "self" and home and reload.methods[upvalue.declarer] then
      debug.setupvalue(renewed, index, home.old.result.value)
    else
      hot.warn(reload.file, new.line, ("this function now uses '%s', which its closures do not hold; " ..
        "they keep their old code until the game makes them anew"):format(upvalue.name))
      return
    end
  end
  return renewed
end

---@param entry lt.Rerun
local function end_lost_effects(entry)
  for _, stack in next, entry.new.earlier do
    for _, effect in ipairs(stack) do
      local is_ended, message = pcall(hot.end_effect, effect)
      if not is_ended then
        hot.warn(entry.old.file, 1, "what the old text started has failed to end: " .. tostring(message))
      end
    end
  end
end

function hot.commit()
  local reload = pending --[[@as lt.Reload]]
  pending = nil
  ---@type table<any, any>, table<userdata, lt.Cell>, table<any, lt.Rerun>, table<string, true>
  local replacements, old_cells, homes, sources = {}, {}, {}, {}
  local plans, is_new = {}, {} ---@type table<lt.RunningMachine, lt.MachinePlan>, table<function, true>
  ---@param closure function
  local function join(closure)
    for index, id in each_upvalue(closure) do
      if old_cells[id] then debug.upvaluejoin(closure, index, old_cells[id], 1) end
    end
  end

  for _, entry in ipairs(reload.reruns) do
    local cells = entry.new.snapshot.cells
    end_lost_effects(entry)
    entry.cells, sources[entry.new.source] = hot.cells_by_name(entry.new.snapshot), true
    if type(entry.old.result.value) == "table" then homes[entry.old.result.value] = entry end
    for cell, name in next, entry.old.snapshot.cells do
      if name then homes[debug.upvalueid(cell, 1)] = entry end
    end
    for new, old in next, entry.olds do
      if cells[new] ~= nil then old_cells[debug.upvalueid(new, 1)] = old end
      if cells[new] == nil and hot.source_of(new) then
        replacements[old] = new
      else
        replacements[new] = old
        -- Its finaliser must not run, since the game has not lost it.
        if type(new) == "table" then debug.setmetatable(new, nil) end
      end
    end
    for node in next, entry.new.snapshot.nodes do
      if type(node) == "function" then is_new[node] = true end
      if is_new[node] and cells[node] == nil and hot.source_of(node) then join(node) end
    end
    hot.keep(entry.new)
    for _, effect in ipairs(entry.new.effects) do
      if effect.repeats and effect.kind == "fsm" then plans[effect.result] = effect.repeats.arguments[1] end
      effect.repeats, effect.replaced = nil, nil
    end
  end
  if not next(sources) and not reload.edit.source then return end
  hot.replace_references(replacements, function(closure)
    if is_new[closure] then return end
    local source = hot.source_of(closure)
    if sources[source] then join(closure) end
    if source == reload.edit.source then return renew(reload, homes, closure) end
  end)
  runtime.review_machines(plans)
end
