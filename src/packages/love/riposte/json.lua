--- Writes Lua's values as JSON, which is how the runtime takes commands.
local json = {}

local function escape(character)
  return ("\\u%04x"):format(character:byte())
end

local function writeText(text)
  return '"' .. text:gsub('[%c"\\]', escape) .. '"'
end

--- As texts, the runtime refuses infinities by the name of their key.
local function writeNumber(number)
  return math.abs(number) < math.huge and ("%.17g"):format(number) or writeText(tostring(number))
end

local function writeTable(value)
  local entries = {}
  if next(value) == nil then
    return "null" -- A list or a record? The runtime leaves out either.
  elseif #value > 0 then
    for i, entry in ipairs(value) do
      entries[i] = json.write(entry)
    end
    return "[" .. table.concat(entries, ",") .. "]"
  end
  for key, entry in pairs(value) do
    table.insert(entries, writeText(tostring(key)) .. ":" .. json.write(entry))
  end
  table.sort(entries) -- The order of pairs() differs from run to run.
  return "{" .. table.concat(entries, ",") .. "}"
end

local function writeInteger(value)
  return tostring(value):match("^(-?%d+)U?LL$")
end

local WRITERS = {
  boolean = tostring,
  cdata = writeInteger,
  number = writeNumber,
  string = writeText,
  table = writeTable,
}

---@param value any
---@return string
function json.write(value)
  local writer = WRITERS[type(value)]
  return writer and writer(value) or error("Riposte: JSON cannot hold " .. tostring(value), 0)
end

--- Text is taken to be JSON already.
---@param value string|table
---@return string
function json.from(value)
  if type(value) == "string" then
    return value
  end
  return next(value) == nil and "{}" or json.write(value)
end

return json
