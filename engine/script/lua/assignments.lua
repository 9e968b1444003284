-- What a top level does to tables that are not its own: the globals, the modules that it requires, and their
-- registries. A registry is a table that was empty when its module had loaded, or a list in one.

---@class lt.Reloading
local hot = ...

local MAX_FIELDS, MAX_REGISTRIES = 1000, 32 -- for each module

---@class lt.Assigned
---@field before table<any, { value: any }>
---@field after lt.Slots
---@field items any[]? # Those that it has added to a list, where places mean nothing.

---@alias lt.Assignments table<table, lt.Assigned>

---@param run lt.Run
---@param shared lt.Slots
function hot.share(run, shared)
  run.shared[shared] = hot.copy(shared)
  run.originals[shared] = run.originals[shared] or run.shared[shared]
end

---@param run lt.Run
---@return table[]
local function find_registries(run)
  local registries = {} ---@type table[]
  for node, slots in next, run.snapshot.nodes do
    if #registries == MAX_REGISTRIES then break end
    if type(node) == "table" and not next(slots) then registries[#registries + 1] = node end
  end
  return registries
end

---@param file userdata
function hot.note_module(file)
  local run, module, budget = hot.run --[[@as lt.Run]], hot.runs[file], MAX_FIELDS
  ---@param shared any
  ---@return boolean
  local function share_if_small(shared)
    if type(shared) ~= "table" or run.shared[shared] then return false end
    for _ in next, shared --[[@as lt.Slots]] do
      budget = budget - 1
      if budget < 0 then return false end
    end
    hot.share(run, shared)
    return true
  end
  share_if_small(module.result.value)
  module.registries = module.registries or find_registries(module)
  for _, registry in ipairs(module.registries) do
    share_if_small(registry)
    for _, list in next, run.shared[registry] or {} do
      if type(list) == "table" and (rawlen(list) > 0 or not next(list)) then share_if_small(list) end
    end
  end
end

local NOT_A_NUMBER = {}

---@param value any
---@return any
local function as_key(value)
  return value ~= value and NOT_A_NUMBER or value
end

---@param list any[]
---@return fun(item: any): boolean # Crosses an item off, if the list still has one like it.
local function checklist(list)
  local counts = {} ---@type table<any, integer>
  for _, item in ipairs(list) do counts[as_key(item)] = (counts[as_key(item)] or 0) + 1 end
  return function(item)
    local count = counts[as_key(item)] or 0
    if count > 0 then counts[as_key(item)] = count - 1 end
    return count > 0
  end
end

---The items of `list` that `others` lacks, or has fewer of.
---@param list any[]
---@param others any[]
---@return any[]
function hot.subtract(list, others)
  local cross_off = checklist(others)
  local rest = {} ---@type any[]
  for _, item in ipairs(list) do
    if not cross_off(item) then rest[#rest + 1] = item end
  end
  return rest
end

---Adds what has changed since the last look.
---@param run lt.Run
---@param assignments lt.Assignments
function hot.note_assignments(run, assignments)
  for shared, before in next, run.shared do
    local after, has_new_items = hot.copy(shared), false
    hot.each_change(before, after, function(key)
      local assigned = assignments[shared] or { before = {}, after = {} }
      assignments[shared] = assigned
      local is_item = math.type(key) == "integer" and key > 0 and key <= #after
      if is_item and (assigned.items or #after > #before) then
        has_new_items = true
      else
        assigned.before[key] = assigned.before[key] or { value = before[key] }
        assigned.after[key] = after[key]
      end
    end)
    if has_new_items then
      local items, added = assignments[shared].items or {}, hot.subtract(after, before)
      assignments[shared].items = table.move(added, 1, #added, #items + 1, items)
    end
    run.shared[shared] = after
  end
end

---Puts each of `added` in the place of one of `removed`, or else at the end.
---@param list any[]
---@param removed any[]
---@param added any[]
---@param journal lt.Journal?
function hot.exchange_items(list, removed, added, journal)
  local items, result, length = hot.copy(list), {}, rawlen(list) ---@type any[], any[], integer
  local cross_off, taken = checklist(removed), 0
  for i = 1, length do
    if cross_off(items[i]) then
      taken = taken + 1
      result[#result + 1] = added[taken]
    else
      result[#result + 1] = items[i]
    end
  end
  table.move(added, taken + 1, #added, #result + 1, result)
  for i = 1, math.max(length, #result) do hot.write(list, i, result[i], journal) end
end

---Lets a new run find those tables as the first one did.
---@param run lt.Run
---@param earlier lt.Assignments
function hot.hide_assignments(run, earlier)
  for shared, assigned in next, earlier do
    hot.share(run, shared)
    for key, before in next, assigned.before do hot.write(shared, key, before.value) end
    if assigned.items then
      hot.exchange_items(shared, assigned.items, {})
      run.assigned[shared] = { before = {}, after = {}, items = {} }
    end
    hot.share(run, shared)
  end
end

---Takes back what the run has done to them, but not what others have done meanwhile.
---@param run lt.Run
function hot.restore_shared(run)
  for shared, original in next, run.originals do
    hot.each_change(original, hot.copy(shared), function(key) hot.write(shared, key, original[key]) end)
  end
  for shared, assigned in next, run.assigned_by_others do
    for key in next, assigned.before do hot.write(shared, key, assigned.after[key]) end
    if assigned.items then hot.exchange_items(shared, {}, assigned.items) end
  end
  run.originals, run.assigned_by_others = {}, {}
end

---@param run lt.Run
---@param roots any[]
---@return any[]
function hot.with_assignments(run, roots)
  for _, assigned in next, run.assigned do
    roots[#roots + 1] = assigned.after
    roots[#roots + 1] = assigned.items
  end
  return roots
end
