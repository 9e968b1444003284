-- A copy of all that a run of a file's top level has made: the base of the next merge.
-- The files that reload scripts share the table that script/top_level.c gives them.

---@class lt.Reloading
---@field debug table<string, function> # Lua's library, which games never see.
---@field runtime lt.Runtime
---@field modules table<userdata, any> # By file.
---@field set_maker fun(run: integer) # Of the tables and functions from now on; 0: nobody.
---@field maker_of fun(value: any): integer?
---@field forget_makers fun()
---@field source_of fun(value: any): string? # Of a Lua function.
---@field call fun(action: function, ...: any): any # From C, so that its errors name no line of these files.
---@field swap_chance fun(state: string?): string # The state of math.random.
local hot = ...

local next, type, maker_of, source_of = next, type, hot.maker_of, hot.source_of
local get_upvalue, upvalue_id = hot.debug.getupvalue, hot.debug.upvalueid

---A node is a table, a function or a cell. Its slots are a table's fields and METATABLE, a function's cells
---by name, and a cell's one value.
---@alias lt.Slots table<any, any>
---A function whose only upvalue is a local variable of a script.
---@alias lt.Cell fun(): any

---@class lt.Snapshot
---@field nodes table<any, lt.Slots>
---@field uses table<any, integer> # Of each node, if more than one.
---@field cells table<lt.Cell, string|false> # Their names, if the file itself declares them.

local METATABLE = {}

---@param original table<any, any>
---@return lt.Slots
local function copy(original)
  local slots = { [METATABLE] = hot.debug.getmetatable(original) } ---@type lt.Slots
  for key, value in next, original do slots[key] = value end
  return slots
end

hot.copy = copy

---@alias lt.Journal { node: any, key: any, value: any }[] # What has been overwritten.

---@param node any # A table or a cell.
---@param key any
---@return any
function hot.read(node, key)
  if type(node) == "function" then return (node()) end
  if rawequal(key, METATABLE) then return hot.debug.getmetatable(node) end
  return rawget(node, key)
end

---@param node any
---@param key any
---@param value any
---@param journal lt.Journal?
function hot.write(node, key, value, journal)
  if journal then journal[#journal + 1] = { node = node, key = key, value = hot.read(node, key) } end
  if type(node) == "function" then
    hot.debug.setupvalue(node, 1, value)
  elseif rawequal(key, METATABLE) then
    hot.debug.setmetatable(node, value)
  else
    rawset(node, key, value)
  end
end

---@param a any
---@param b any
---@return boolean
function hot.is_same(a, b)
  if rawequal(a, b) then return type(a) ~= "number" or math.type(a) == math.type(b) end
  local kind = type(a)
  if kind ~= type(b) then return false end
  if kind == "number" then return a ~= a and b ~= b end
  return kind == "userdata" and a == b
end

---Calls `action` for each key whose value differs.
---@param before lt.Slots
---@param after lt.Slots
---@param action fun(key: any)
function hot.each_change(before, after, action)
  for key, value in next, before do
    if not hot.is_same(value, after[key]) then action(key) end
  end
  for key in next, after do
    if before[key] == nil then action(key) end
  end
end

---@param holder function
---@param index integer
---@return lt.Cell
local function make_cell(holder, index)
  local value = nil ---@type any
  local function cell() return value end
  hot.debug.upvaluejoin(cell, 1, holder, index)
  return cell
end

---Copies the roots, and what they lead to that the run has made.
---@param run lt.Run
---@param roots any[]
---@param known table<any, any>? # Nodes to leave out.
---@return lt.Snapshot
function hot.take_snapshot(run, roots, known)
  ---@type table<any, lt.Slots>, table<any, integer>, table<lt.Cell, string|false>
  local nodes, uses, cells = {}, {}, {}
  local waiting, count, UNREAD = {}, 0, {} ---@type any[], integer, table
  ---@param node any
  local function add(node)
    if nodes[node] then
      uses[node] = (uses[node] or 1) + 1
    elseif not (known and known[node]) then
      count = count + 1
      waiting[count], nodes[node] = node, UNREAD
    end
  end
  ---@param holder function
  ---@return lt.Slots
  local function read_cells(holder)
    local slots, source = {}, source_of(holder) ---@type lt.Slots, string?
    for index = 1, source and 255 or 0 do
      local id = upvalue_id(holder, index) ---@type userdata?
      if not id then break end
      local name = get_upvalue(holder, index) ---@type string
      local cell = run.cells[id] or make_cell(holder, index)
      run.cells[id], slots[name], cells[cell] = cell, cell, source == run.source and name
      add(cell)
    end
    return slots
  end
  for _, root in ipairs(roots) do add(root) end
  while count > 0 do
    local node = waiting[count]
    count = count - 1
    if type(node) == "function" and cells[node] == nil then
      nodes[node] = read_cells(node)
    else
      local slots = type(node) == "table" and copy(node) or { (node()) }
      nodes[node] = slots
      for key, value in next, slots do
        if maker_of(value) == run.id then add(value) end
        if type(key) ~= "string" and maker_of(key) == run.id then add(key) end
      end
    end
  end
  return { nodes = nodes, uses = uses, cells = cells }
end
