-- What the debugger asks of Lua: running a line, and describing values and machines.
-- It is loaded when first needed.

---@class lt.Runtime
local runtime = ...

local MAX_DEPTH, MAX_ENTRIES, MAX_ALL_ENTRIES, MAX_TEXT_BYTES, LINE_BYTES = 3, 40, 200, 1000, 60

---@param text string
---@return string
local function shorten(text)
  if #text <= MAX_TEXT_BYTES then return text end
  return ("%s… (%d bytes)"):format(text:sub(1, MAX_TEXT_BYTES):gsub("[\xC0-\xFF][\x80-\xBF]*$", ""), #text)
end

---@param a any
---@param b any
---@return boolean
local function comes_before(a, b)
  if type(a) ~= type(b) then return type(a) < type(b) end
  return (type(a) == "number" or type(a) == "string") and a < b
end

---@param value table
---@return boolean
local function describes_itself(value)
  local metatable = getmetatable(value)
  return type(metatable) == "table" and rawget(metatable, "__tostring") ~= nil
end

---@class lt.Description
---@field open table<table, true> # The tables that are being described.
---@field entries_left integer

---@param value any
---@param depth integer
---@param state lt.Description
---@return string
local function describe(value, depth, state)
  if type(value) == "string" then return (("%q"):format(shorten(value)):gsub("\\\n", "\\n")) end
  if type(value) == "function" or type(value) == "thread" then return type(value) end
  if type(value) ~= "table" or describes_itself(value) then return shorten(tostring(value)) end
  if next(value) == nil then return "{}" end
  if depth == MAX_DEPTH or state.open[value] then return "{…}" end
  local keys, parts = {}, {} ---@type any[], string[]
  ---@param key any
  for key in next, value do
    keys[#keys + 1] = key
  end
  table.sort(keys, comes_before)
  state.open[value] = true
  for place, key in ipairs(keys) do
    if place > MAX_ENTRIES or (depth > 0 and state.entries_left <= 0) then
      parts[place] = ("… +%d"):format(#keys - place + 1)
      break
    end
    state.entries_left = state.entries_left - 1
    local label = key == place and ""
      or type(key) == "string" and key:find("^[%a_][%w_]*$") and shorten(key) .. " = "
      or ("[%s] = "):format(describe(key, MAX_DEPTH, state))
    parts[place] = label .. describe(rawget(value, key), depth + 1, state)
  end
  state.open[value] = nil
  local line = "{ " .. table.concat(parts, ", ") .. " }"
  local is_list = keys[#keys] == #keys and type(rawget(value, 1)) ~= "table"
  if (is_list or #line <= LINE_BYTES) and not line:find("\n") then return line end
  return "{\n  " .. table.concat(parts, ",\n"):gsub("\n", "\n  ") .. "\n}"
end

---@param line string
---@param self table?
---@param chosen lt.Any?
---@return string
function runtime.evaluate(line, self, chosen)
  local head = "local self, lt, chosen = ...; "
  local chunk, fault = load(head .. "return " .. line, "=console")
  if not chunk then chunk, fault = load(head .. line, "=console") end
  if not chunk then error(fault, 0) end
  local results = table.pack(chunk(self, runtime.library, chosen)) ---@type any[]|{ n: integer }
  for i = 1, results.n do
    results[i] = describe(results[i], 0, { open = {}, entries_left = MAX_ALL_ENTRIES })
  end
  return table.concat(results, ", ", 1, math.min(results.n, MAX_ENTRIES))
end

local machines = {} ---@type lt.RunningMachine[]

---@param machine lt.RunningMachine
local function add_with_children(machine)
  machines[#machines + 1] = machine
  if machine.child then add_with_children(machine.child) end
end

---@return integer
function runtime.list_machines()
  for i = #machines, 1, -1 do machines[i] = nil end
  for _, timeline in ipairs(runtime.timelines) do
    if timeline.machines and runtime.is_awake(timeline.scene) then
      for _, machine in ipairs(timeline.machines.all) do
        if machine and not machine.parent then add_with_children(machine) end
      end
    end
  end
  return #machines
end

---It runs none of the game's code, since that could fail.
---@param value any
---@return string
local function name_of(value)
  if value == nil then return "" end
  if type(value) ~= "table" then return shorten(tostring(value)) end
  for _, key in ipairs { "name", "Name", "id", "object" } do
    local name = rawget(value, key)
    if name ~= nil and type(name) ~= "table" and type(name) ~= "function" then return name_of(name) end
  end
  return ("table: %p"):format(value)
end

---@param index integer
---@param scene table?
---@return string owner, string current, string previous
function runtime.describe_machine(index, scene)
  local machine = machines[index]
  local owner = scene and rawequal(machine.owner, scene) and "Scene" or name_of(machine.owner)
  return machine.depth > 1 and ("  "):rep(machine.depth - 2) .. "└ " .. owner or owner,
    name_of(machine.current), name_of(machine.previous)
end
