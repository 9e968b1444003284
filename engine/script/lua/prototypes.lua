-- Finds, for each function in the old text of a file, the same function in the new text. Lua shows the
-- functions within a function only in its bytecode, whose form is that of ldump.c in Lua 5.4.

---@class lt.Reloading
---@field dump fun(action: function): string
---@field undump fun(bytecode: string): function
local hot = ...

local HEADER_BYTES, INSTRUCTION_BYTES, NUMBER_BYTES = 31, 4, 8
local NUMBER, STRING = 3, 4

---@class lt.Upvalue
---@field name string
---@field declarer lt.Prototype? # Nil for the top level.

---@class lt.Prototype
---@field bytecode string # What a closure of it dumps as.
---@field line integer # 0 for the top level.
---@field head string # The text of its first line, and...
---@field rest string # ...of the others, without indentation.
---@field children lt.Prototype[]
---@field upvalues lt.Upvalue[]

---@param text string
---@return string[]
local function split_lines(text)
  local lines = {} ---@type string[]
  for line in (text:gsub("\r\n?", "\n") .. "\n"):gmatch "[ \t]*([^\n]*)\n" do lines[#lines + 1] = line end
  return lines
end

---@param chunk function
---@param text string
---@return lt.Prototype
---@return table<string, lt.Prototype> # All of them, by bytecode.
local function read_prototypes(chunk, text)
  local bytes, lines, at = hot.dump(chunk), split_lines(text), HEADER_BYTES + 2
  local all = {} ---@type table<string, lt.Prototype>
  ---@return integer
  local function byte()
    at = at + 1
    return bytes:byte(at - 1)
  end
  ---@return integer
  local function size()
    local value = 0
    repeat
      local digit = byte()
      value = value << 7 | digit & 127 ---@type integer
    until digit > 127
    return value
  end
  ---@param length integer
  ---@return string
  local function take(length)
    at = at + length
    return bytes:sub(at - length, at - 1)
  end
  ---@return string
  local function name()
    return take(math.max(size() - 1, 0))
  end
  name()
  local header, source = bytes:sub(1, HEADER_BYTES), bytes:sub(HEADER_BYTES + 2, at - 1)
  ---@param parent lt.Prototype?
  ---@return lt.Prototype
  local function read(parent)
    local start, first, last = at, size(), size()
    local children, upvalues = {}, {} ---@type lt.Prototype[], lt.Upvalue[]
    local prototype = { ---@type lt.Prototype
      line = first, head = lines[first] or "", children = children, upvalues = upvalues, bytecode = "",
      rest = table.concat(lines, "\n", first + 1, math.min(last, #lines)),
    }
    take(3)
    take(size() * INSTRUCTION_BYTES)
    for _ = 1, size() do
      local kind = byte() & 15 ---@type integer
      if kind == NUMBER then take(NUMBER_BYTES) elseif kind == STRING then name() end
    end
    for i = 1, size() do
      local is_in_stack, index = byte() == 1, byte()
      byte()
      upvalues[i] = { name = "" }
      if parent and parent.line > 0 then
        upvalues[i].declarer = is_in_stack and parent or parent.upvalues[index + 1].declarer
      end
    end
    for i = 1, size() do
      name()
      children[i] = read(prototype)
    end
    take(size())
    for _ = 1, 2 * size() do size() end
    for _ = 1, size() do
      name()
      size()
      size()
    end
    for i = 1, size() do upvalues[i].name = name() end
    prototype.bytecode = header .. string.char(#upvalues) .. source .. bytes:sub(start, at - 1)
    all[prototype.bytecode] = prototype
    return prototype
  end
  return read(nil), all
end

---@param prototype lt.Prototype
---@return string
local function whole_text(prototype)
  return prototype.head .. "\n" .. prototype.rest
end

---Ways to tell a function, from the surest. Nil tells nothing.
---@type (fun(prototype: lt.Prototype): string?)[]
local MARKS = {
  whole_text,
  function(prototype) return prototype.head end,
  function(prototype) return prototype.head:match "^.-function[^(]*" end,
  -- It has been renamed.
  function(prototype) return prototype.rest:find "\n" and prototype.rest or nil end,
  -- It is an argument of a call whose other arguments have changed.
  function(prototype) return prototype.head:match "^([^(]*%().*function%s*%(" end,
}

---@param prototypes lt.Prototype[]
---@param mark_of fun(prototype: lt.Prototype): string?
---@param matches table<lt.Prototype, lt.Prototype>
---@return table<string, lt.Prototype[]>
local function group_unmatched(prototypes, mark_of, matches)
  local groups = {} ---@type table<string, lt.Prototype[]>
  for _, prototype in ipairs(prototypes) do
    local mark = not matches[prototype] and mark_of(prototype)
    if mark then
      groups[mark] = groups[mark] or {}
      table.insert(groups[mark], prototype)
    end
  end
  return groups
end

---Lua's parser limits the depth of this.
---@param old lt.Prototype
---@param new lt.Prototype
---@param matches table<lt.Prototype, lt.Prototype> # In both directions.
local function match(old, new, matches)
  matches[old], matches[new] = new, old
  if #old.children == 0 then return end
  for pass = 1, #MARKS + 1 do
    local mark_of = MARKS[pass] or whole_text
    local groups = group_unmatched(new.children, mark_of, matches)
    for mark, olds in pairs(group_unmatched(old.children, mark_of, matches)) do
      local news = groups[mark] or {}
      if #olds == #news or pass > #MARKS then
        for i = 1, math.min(#olds, #news) do match(olds[i], news[i], matches) end
      end
    end
  end
end

---@class lt.Edit
---@field source string? # The chunk's name. Nil if no Lua has been edited.
---@field olds table<string, lt.Prototype> # By bytecode.
---@field news table<string, lt.Prototype>
---@field matches table<lt.Prototype, lt.Prototype>

---@param old_chunk function?
---@param old_text string
---@param new_chunk function?
---@param new_text string
---@return lt.Edit
function hot.compare_texts(old_chunk, old_text, new_chunk, new_text)
  if not (old_chunk and new_chunk) then return { olds = {}, news = {}, matches = {} } end
  local old, olds = read_prototypes(old_chunk, old_text)
  local new, news = read_prototypes(new_chunk, new_text)
  local edit = { source = hot.source_of(new_chunk), olds = olds, news = news, matches = {} }
  match(old, new, edit.matches)
  return edit
end

---@param edit lt.Edit
---@param old function
---@param new function
---@return boolean follows # The text shows that the new one is the old one, edited or not.
---@return boolean may_follow # It shows nothing else.
function hot.relate(edit, old, new)
  local source = hot.source_of(old)
  if source ~= hot.source_of(new) then return false, false end
  if not source then return old == new, true end
  local old_code, new_code = hot.dump(old), hot.dump(new)
  local successor = edit.matches[edit.olds[old_code]]
  local follows = (successor and successor.bytecode or old_code) == new_code
  local are_unmatched = source == edit.source and not successor and not edit.matches[edit.news[new_code]]
  return follows, follows or are_unmatched
end
