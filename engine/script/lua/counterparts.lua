-- Finds, for each table, function and variable that a new run has made, the one that the last run made for
-- the same purpose: the one in the same place.

---@class lt.Reloading
local hot = ...

local next, type = next, type

---@param snapshot lt.Snapshot
---@return table<string, lt.Cell|false> # False where several have the name.
function hot.cells_by_name(snapshot)
  local cells = {} ---@type table<string, lt.Cell|false>
  for cell, name in next, snapshot.cells do
    if name then cells[name] = cells[name] == nil and cell end
  end
  return cells
end

---@param rows any[]
---@param nodes table<any, lt.Slots>
---@return table<any, table<any, any>> # For each field that may name a row, the rows by its value, or false.
local function index_rows(rows, nodes)
  local index = {} ---@type table<any, table<any, any>>
  for _, row in ipairs(rows) do
    for key, value in next, nodes[row] or {} do
      if type(value) == "string" or key == "id" and math.type(value) == "integer" then
        local by_value = index[key] or {}
        index[key], by_value[value] = by_value, by_value[value] == nil and row
      end
    end
  end
  return index
end

---Rows may have been inserted, removed or moved. Those with no name of their own go by their order.
---@param old_rows any[]
---@param new_rows any[]
---@param old lt.Snapshot
---@param new lt.Snapshot
---@param propose fun(old: any, new: any)
local function align_rows(old_rows, new_rows, old, new, propose)
  local old_index, new_index = index_rows(old_rows, old.nodes), index_rows(new_rows, new.nodes)
  local is_taken, nameless = {}, {} ---@type table<any, true>, any[]
  for _, row in ipairs(new_rows) do
    local found = nil ---@type any
    for key, value in next, new.nodes[row] or {} do
      local namesake = old_index[key] and new_index[key] and new_index[key][value] and old_index[key][value]
      if namesake and not is_taken[namesake] and (not found or key == "id" or key == "name") then
        found = namesake
      end
    end
    if found then
      is_taken[found] = true
      propose(found, row)
    else
      nameless[#nameless + 1] = row
    end
  end
  local place = 0
  for _, row in ipairs(old_rows) do
    if not is_taken[row] then
      place = place + 1
      propose(row, nameless[place])
    end
  end
end

---One that waits until its key has a counterpart.
---@class lt.KeyedSlot
---@field old_slots lt.Slots
---@field value any
---@field next lt.KeyedSlot?

---@param old lt.Snapshot
---@param new lt.Snapshot
---@param seeds table<any, any> # Counterparts that are known.
---@param edit lt.Edit
---@return table<any, any> # The old nodes by the new.
function hot.find_counterparts(old, new, seeds, edit)
  local olds, is_taken, waiting = {}, {}, {} ---@type table<any, any>, table<any, true>, any[]
  -- A table with several uses may have lost one to another, as when `start = idle` becomes `start = run`.
  -- So each use is a vote, and those that have most of their votes go first.
  local votes = {} ---@type table<any, table<any, number>>
  local keyed = {} ---@type table<any, lt.KeyedSlot>

  ---@param before any
  ---@param after any
  local function pair(before, after)
    if is_taken[before] or olds[after] then return end
    olds[after], is_taken[before], votes[after], waiting[#waiting + 1] = before, true, nil, after
  end

  ---@param before any
  ---@param after any
  local function propose(before, after)
    if not (old.nodes[before] and new.nodes[after]) or is_taken[before] or olds[after] then return end
    if type(before) ~= type(after) then return end
    if type(after) == "function" then
      if new.cells[after] ~= nil or select(2, hot.relate(edit, before, after)) then pair(before, after) end
    elseif old.uses[before] or new.uses[after] then
      local shares = votes[after] or {}
      votes[after] = shares
      shares[before] = (shares[before] or 0) + 1 / ((old.uses[before] or 1) + (new.uses[after] or 1))
    else
      pair(before, after)
    end
  end

  local function elect()
    local best = 0
    for after, shares in next, votes do
      for before, share in next, shares do
        if is_taken[before] then shares[before] = nil elseif share > best then best = share end
      end
      if not next(shares) then votes[after] = nil end
    end
    for after, shares in next, votes do
      for before, share in next, shares do
        if share == best then pair(before, after) end
      end
    end
  end

  for after, before in next, seeds do pair(before, after) end
  local old_cells = hot.cells_by_name(old)
  for name, cell in next, hot.cells_by_name(new) do propose(old_cells[name], cell) end
  while #waiting > 0 do
    local after = table.remove(waiting)
    local old_slots, new_slots = old.nodes[olds[after]], new.nodes[after]
    local has_rows = type(after) == "table" and type(new_slots[1]) == "table"
    if has_rows then align_rows(old_slots, new_slots, old, new, propose) end
    for key, value in next, new_slots do
      local is_row = has_rows and math.type(key) == "integer" and key > 0 and key <= #new_slots
      if new.nodes[key] and not olds[key] then
        keyed[key] = { old_slots = old_slots, value = value, next = keyed[key] }
      elseif new.nodes[value] and not is_row then
        propose(old_slots[olds[key] or key], value)
      end
    end
    local slot = keyed[after] ---@type lt.KeyedSlot?
    while slot do
      propose(slot.old_slots[olds[after]], slot.value)
      slot = slot.next ---@type lt.KeyedSlot?
    end
    if #waiting == 0 then elect() end
  end
  return olds
end
