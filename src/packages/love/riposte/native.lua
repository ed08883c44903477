--- Finds libriposte, and carries values to and from it.
local ffi = require("ffi")
local declarations = require((...):match(".*%.") .. "declarations")

local FILES = { Windows = "libriposte-0.dll", OSX = "libriposte.0.dylib" }

--- One that ships beside the game comes before the system's.
local function loadLibrary()
  local file = FILES[ffi.os] or "libriposte.so.0"
  local source, base = love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory()
  local failures = { ("Riposte: put %s beside the game"):format(file) }
  for _, path in ipairs { source .. "/" .. file, base .. "/" .. file, file } do
    local found, library = pcall(ffi.load, path)
    if found then
      return library
    end
    table.insert(failures, library)
  end
  error(table.concat(failures, "\n"), 0)
end

local C = loadLibrary()
local native = { C = C }

---@param pointer ffi.cdata*
---@return string?
function native.text(pointer)
  return pointer ~= nil and ffi.string(pointer) or nil
end

--- A 64-bit value is a number while that is exact.
---@param value ffi.cdata*
---@return integer
function native.amount(value)
  return value > -2 ^ 53 and value < 2 ^ 53 and tonumber(value) or value
end

--- C would wrap a large number around.
---@param tick number
---@return integer
function native.tick(tick)
  if type(tick) ~= "number" or tick ~= tick then
    error(("Riposte: %s is not a tick"):format(tostring(tick)), 3)
  end
  return math.floor(math.min(math.max(tick, -C.RP_FOREVER), C.RP_FOREVER))
end

--- An enum's value as its word, such as "left" for RP_SIDE_LEFT.
---@param enum string
---@param value ffi.cdata*|integer
---@return string?
function native.word(enum, value)
  return declarations.words[enum][tonumber(value)]
end

--- The other way round.
---@param enum string
---@param word string
---@return integer
function native.value(enum, word)
  for value, known in pairs(declarations.words[enum]) do
    if known == word then
      return value
    end
  end
  error(("Riposte: %s is no %s"):format(tostring(word), enum), 3)
end

local COPIERS = { ["char *"] = native.text, int64_t = native.amount }

--- A table with the members of a struct that the library has filled in.
---@param name string
---@param struct ffi.cdata*
---@return table
function native.copy(name, struct)
  local copy = {}
  for member, kind in pairs(declarations.members[name]) do
    if declarations.words[kind] then
      copy[member] = native.word(kind, struct[member])
    elseif COPIERS[kind] then
      copy[member] = COPIERS[kind](struct[member])
    else
      copy[member] = struct[member]
    end
  end
  return copy
end

--- As Lua's own functions report: true, or nil with a message and a word such as "unknown".
---@param status ffi.cdata*|integer An RpError
---@param message ffi.cdata*? An RpMessage, in place of the error's own words
---@return true?, string?, string?
function native.report(status, message)
  if status == C.RP_OK then
    return true
  end
  local text = message and ffi.string(message.text) or ""
  text = text ~= "" and text or ffi.string(C.rp_error_describe(status))
  return nil, "Riposte: " .. text, ((native.word("RpError", status) or ""):gsub("^error_", ""))
end

return native
