-- Writes into the live data what an edit has changed: the difference between the last run and the new one.

---@class lt.Reloading
local hot = ...

local next, type, rawequal, number_type = next, type, rawequal, math.type

---@param journal lt.Journal
function hot.roll_back(journal)
  for i = #journal, 1, -1 do hot.write(journal[i].node, journal[i].key, journal[i].value) end
end

---@param node any
---@param key any
---@param base any
---@param new any
---@param journal lt.Journal
local function merge_slot(node, key, base, new, journal)
  if hot.is_same(base, new) or type(base) == "thread" and type(new) == "thread" then return end
  -- A line that is gone says nothing about a value that the game has put there since.
  if new == nil and not hot.is_same(base, hot.read(node, key)) then return end
  hot.write(node, key, new, journal)
end

---@param slots lt.Slots
---@return integer? # Nil unless its whole numbers count from 1 without a gap.
local function list_length(slots)
  local count, highest = 0, 0
  for key in next, slots do
    if number_type(key) == "integer" then
      if key < 1 then return end
      count, highest = count + 1, math.max(highest, key)
    end
  end
  if count == highest then return count end
end

---The new list, without the items that the game has removed, and then those that it has added.
---@param live any[]
---@param base any[]
---@param new any[]
---@param journal lt.Journal
local function merge_list(live, base, new, journal)
  local items = hot.copy(live)
  local merged, added = hot.subtract(new, hot.subtract(base, items)), hot.subtract(items, base)
  table.move(added, 1, #added, #merged + 1, merged)
  for i = 1, math.max(#items, #merged) do hot.write(live, i, merged[i], journal) end
end

---@param live any
---@param base lt.Slots
---@param new lt.Slots # In terms of the old nodes.
---@param journal lt.Journal
local function merge_node(live, base, new, journal)
  local keys, changes_items, moves_items = {}, false, false ---@type any[], boolean, boolean
  hot.each_change(base, new, function(key)
    keys[#keys + 1] = key
    if number_type(key) == "integer" then
      changes_items, moves_items = true, moves_items or type(base[key]) == "table"
    end
  end)
  local is_list = false
  if changes_items and type(live) == "table" then
    local live_length, base_length, new_length = list_length(live), list_length(base), list_length(new)
    is_list = live_length and base_length and new_length and
      (moves_items or live_length ~= base_length or new_length ~= base_length) or false
  end
  if is_list then merge_list(live, base, new, journal) end
  for _, key in ipairs(keys) do
    if not (is_list and number_type(key) == "integer") then
      merge_slot(live, key, base[key], new[key], journal)
    end
  end
end

---@param slots lt.Slots
---@param olds table<any, any>
---@return lt.Slots
local function in_old_terms(slots, olds)
  local translated = {} ---@type lt.Slots
  for key, value in next, slots do translated[olds[key] or key] = olds[value] or value end
  return translated
end

local NO_ASSIGNMENTS = { before = {}, after = {} } ---@type lt.Assigned

---@param old lt.Run
---@param new lt.Run
---@param olds table<any, any>
---@param journal lt.Journal
local function merge_assignments(old, new, olds, journal)
  for _, run in ipairs { old, new } do
    for shared, assigned in next, run.assigned do
      local earlier, later = old.assigned[shared] or NO_ASSIGNMENTS, new.assigned[shared] or NO_ASSIGNMENTS
      if assigned.items and (run == new or not later.items) then
        local base, items = earlier.items or {}, in_old_terms(later.items or {}, olds)
        hot.exchange_items(shared, hot.subtract(base, items), hot.subtract(items, base), journal)
      end
      for key, before in next, assigned.before do
        local base, value = earlier.after[key], later.after[key]
        if not earlier.before[key] then base = before.value end
        if not later.before[key] then value = before.value end
        merge_slot(shared, key, base, olds[value] or value, journal)
      end
    end
  end
end

---A quick test, which most nodes pass.
---@param base lt.Slots
---@param slots lt.Slots
---@param olds table<any, any>
---@return boolean
local function is_unchanged(base, slots, olds)
  for key, value in next, slots do
    local before = base[key]
    if not rawequal(before, olds[value] or value) or number_type(before) ~= number_type(value) then
      return false
    end
  end
  for key in next, base do
    if slots[key] == nil then return false end
  end
  return true
end

---@param old lt.Run
---@param new lt.Run
---@param olds table<any, any> # The counterparts of the new nodes.
---@param journal lt.Journal
function hot.merge(old, new, olds, journal)
  merge_assignments(old, new, olds, journal)
  for node, live in next, olds do
    local base, slots = old.snapshot.nodes[live], new.snapshot.nodes[node]
    if (type(node) == "table" or new.snapshot.cells[node] ~= nil) and not is_unchanged(base, slots, olds) then
      merge_node(live, base, in_old_terms(slots, olds), journal)
    end
  end
end
