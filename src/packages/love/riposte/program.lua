--- An export's program, loaded.
local ffi = require("ffi")
local here = (...):match(".*%.")
local native = require(here .. "native")
local Run = require(here .. "run")

local C = native.C

---@class riposte.Program
---@field width integer That of the stage
---@field height integer
---@field folder string What the paths of its pages and sounds start with
---@field pointer ffi.cdata* Its RpProgram
---@field private keep fun(): fun()
local Program = {}
Program.__index = Program

--- A program must outlive its runs, but LuaJIT finalizes in any order. So each that needs it calls
--- the function that this returns, and gets one with which to let go.
local function share(address)
  local users = 0
  return function()
    users = users + 1
    return function()
      users = users - 1
      if users == 0 then
        C.rp_program_free(address)
      end
    end
  end
end

--- Raises an error that says why if the file cannot be played.
---@param path string That of program.bin or program.json, for love.filesystem
---@return riposte.Program
function Program.new(path)
  local bytes = assert(love.filesystem.read(path))
  local message = ffi.new("RpMessage")
  local pointer = C.rp_program_open(C.RP_API_VERSION, bytes, #bytes, nil, message)
  if pointer == nil then
    error(("Riposte: %s: %s"):format(path, ffi.string(message.text)), 2)
  end
  local keep = share(ffi.cast("RpProgram *", pointer))
  return setmetatable({
    pointer = ffi.gc(pointer, keep()),
    keep = keep,
    width = C.rp_program_get_width(pointer),
    height = C.rp_program_get_height(pointer),
    folder = path:match(".*/") or "",
  }, Program)
end

---@class riposte.RunOptions
---@field battle string|false? The first unless one is named, or a bare stage for false
---@field arena string?
---@field seed integer?
---@field own_cast boolean?
---@field no_auto boolean?

--- Starts a battle.
---@param options riposte.RunOptions?
---@return riposte.Run
function Program:start(options)
  local settings = ffi.new("RpRunOptions")
  options = options or {}
  for key, value in pairs(options) do
    if key ~= "battle" then
      settings[key] = value
    end
  end
  settings.has_seed = options.seed ~= nil
  if options.battle then
    settings.battle = C.rp_program_find(self.pointer, C.RP_THING_BATTLE, options.battle)
    if settings.battle == C.RP_NONE then
      error(('Riposte: there is no battle called "%s"'):format(options.battle), 2)
    end
  elseif options.battle == false then
    settings.battle = C.RP_NONE
  end
  local pointer = C.rp_run_new(self.pointer, settings)
  if pointer == nil then
    error(("Riposte: there is no such battle or arena: %s"):format(options.arena or ""), 2)
  end
  return Run.new(self, pointer, self.keep())
end

--- Makes a run that goes on as the saved one would.
---@param bytes string From Run:save()
---@return riposte.Run?, string? message, string? word
function Program:restore(bytes)
  local status, message = ffi.new("RpError[1]"), ffi.new("RpMessage")
  local pointer = C.rp_run_restore(self.pointer, bytes, #bytes, status, message)
  if pointer == nil then
    return native.report(status[0], message)
  end
  return Run.new(self, pointer, self.keep())
end

return Program
