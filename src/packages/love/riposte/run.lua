--- A battle that is being played. What the server or the player may get wrong gives nil, a message
--- and a word such as "malformed", and the run can go on.
local ffi = require("ffi")
local here = (...):match(".*%.")
local json = require(here .. "json")
local native = require(here .. "native")

local C = native.C

---@alias riposte.Json string|table JSON text, or a table of that shape
---@alias riposte.Name string|integer

---@class riposte.Run
---@field program riposte.Program
---@field private owned ffi.cdata*?
---@field private free fun(pointer: ffi.cdata*)
local Run = {}
Run.__index = Run

--- Use Program:start().
---@param program riposte.Program
---@param pointer ffi.cdata*
---@param releaseProgram fun()
---@return riposte.Run
function Run.new(program, pointer, releaseProgram)
  local function free(owned)
    C.rp_run_free(owned)
    releaseProgram()
  end
  return setmetatable({ program = program, owned = ffi.gc(pointer, free), free = free }, Run)
end

--- Its RpRun, for the functions of riposte.C.
---@return ffi.cdata*
function Run:getPointer()
  return self.owned or error("Riposte: this run has been released", 3)
end

--- Gives back its memory ahead of the garbage collector, which does not know how much that is.
function Run:release()
  if self.owned then
    self.free(ffi.gc(self.owned, nil))
    self.owned = nil
  end
end

-- Input

--- Calls a function of the runtime that ends in JSON, its size and a message.
local function give(value, take)
  local text, message = json.from(value), ffi.new("RpMessage")
  return native.report(take(text, #text, message), message)
end

--- Queues a command, written as in a project; or several.
---@param command riposte.Json
---@return true?, string? message, string? word
function Run:push(command)
  return give(command, function(...)
    return C.rp_run_push_json(self:getPointer(), ...)
  end)
end

--- love.filesystem.read() gives a size after the text, and that is no mapping's name.
local function giveMapped(run, take, value, mapping)
  return give(value, function(...)
    return take(run:getPointer(), type(mapping) == "string" and mapping or nil, ...)
  end)
end

--- Queues a server's report, as it came.
---@param report riposte.Json
---@param mapping string? The first that fits, unless one is named
---@return true?, string? message, string? word
function Run:pushReport(report, mapping)
  return giveMapped(self, C.rp_run_push_report, report, mapping)
end

--- Queues one action of such a report.
---@param action riposte.Json
---@param mapping string?
---@return true?, string? message, string? word
function Run:pushAction(action, mapping)
  return giveMapped(self, C.rp_run_push_action, action, mapping)
end

--- Queues the commands that the export holds for this battle.
---@return true?, string? message, string? word
function Run:pushStored()
  return native.report(C.rp_run_push_stored(self:getPointer()))
end

--- Adds an actor at once, written as in a battle's cast.
---@param name riposte.Name
---@param entry riposte.Json?
---@return true?, string? message, string? word
function Run:join(name, entry)
  return give(entry or {}, function(...)
    return C.rp_run_join_json(self:getPointer(), tostring(name), ...)
  end)
end

--- Queues an event for an actor's machine.
---@param actor riposte.Name
---@param event string
---@param tick number? At once, unless it is to come
---@return true?, string? message, string? word
function Run:send(actor, event, tick)
  local at = native.tick(tick or 0)
  return native.report(C.rp_run_send(self:getPointer(), tostring(actor), event, at))
end

--- Says that no more commands will come, so that the battle can end.
function Run:close()
  C.rp_run_close(self:getPointer())
end

--- Picks the language of the texts, or the nearest that the program has.
---@param tag string
---@return boolean found
function Run:setLanguage(tag)
  return C.rp_run_set_language(self:getPointer(), tag) == C.RP_OK
end

-- Time

--- Does all that is due up to and including a tick.
---@param tick number
function Run:advance(tick)
  C.rp_run_advance(self:getPointer(), native.tick(tick))
end

--- Frees what only earlier ticks need.
---@param tick number
function Run:forget(tick)
  C.rp_run_forget(self:getPointer(), native.tick(tick))
end

--- The tick that it has advanced to.
---@return integer
function Run:getPlayhead()
  return C.rp_run_get_playhead(self:getPointer())
end

--- The tick by which everything so far has ended and faded.
---@return integer
function Run:getDuration()
  return C.rp_run_get_duration(self:getPointer())
end

--- How many commands are queued or playing.
---@return integer
function Run:getPendingCount()
  return C.rp_run_count_pending(self:getPointer())
end

--- How many commands have been pushed or generated.
---@return integer
function Run:getCommandCount()
  return C.rp_run_count_commands(self:getPointer())
end

---@return boolean
function Run:isIdle()
  return C.rp_run_is_idle(self:getPointer())
end

---@return riposte.Outcome
function Run:getOutcome()
  return native.word("RpOutcome", C.rp_run_get_outcome(self:getPointer()))
end

--- Bytes for Program:restore().
---@return string
function Run:save()
  local size = C.rp_run_save(self:getPointer(), nil, 0)
  local bytes = ffi.new("uint8_t[?]", size)
  C.rp_run_save(self:getPointer(), bytes, size)
  return ffi.string(bytes, size)
end

-- What happens

local function getName(run, actor)
  return native.text(C.rp_run_get_actor_name(run:getPointer(), actor))
end

--- The next index after an actor's, for a loop.
local function findNextActor(run, actor)
  actor = C.rp_run_next_actor(run:getPointer(), actor)
  return actor ~= C.RP_NONE and actor or nil
end

--- Gives copies of what `view(index, struct)` describes, until it returns false.
local function list(name, view)
  local struct, copies = ffi.new(name), {}
  while view(#copies, struct) do
    table.insert(copies, native.copy(name, struct))
  end
  return copies
end

---@class riposte.NamedEvent: riposte.Event
---@field actor string?
---@field source string?

--- The events up to and including a tick that have not been read yet, for a loop.
---@param tick number
---@return fun(): riposte.NamedEvent?
function Run:readEvents(tick)
  tick = native.tick(tick)
  return function()
    local raw = C.rp_run_next_event(self:getPointer(), tick)
    if raw == nil then
      return nil
    end
    local event = native.copy("RpEvent", raw)
    event.kind = native.text(C.rp_event_kind_get_name(raw.kind))
    event.actor, event.source = getName(self, raw.actor), getName(self, raw.source)
    return event
  end
end

--- All actors that are not forgotten, as they are at a tick.
---@param tick number
---@return riposte.ActorView[]
function Run:getActors(tick)
  local view, actors = ffi.new("RpActorView"), {}
  for actor in findNextActor, self, C.RP_NONE do
    if C.rp_run_view_actor(self:getPointer(), actor, native.tick(tick), view) then
      table.insert(actors, native.copy("RpActorView", view))
    end
  end
  return actors
end

--- With its modifiers. A status gives its stacks. It is nil if there is no such actor.
---@param name riposte.Name
---@param stat string
---@param tick number
---@return integer?
function Run:getStat(name, stat, tick)
  local pointer = self:getPointer()
  local actor = C.rp_run_find_actor(pointer, tostring(name))
  if actor == C.RP_NONE then
    return nil
  end
  return native.amount(C.rp_run_get_stat(pointer, actor, stat, native.tick(tick)))
end

--- The pieces of music that sound at a tick.
---@param tick number
---@return riposte.MusicView[]
function Run:getMusic(tick)
  return list("RpMusicView", function(index, view)
    return C.rp_run_view_music(self:getPointer(), index, native.tick(tick), view)
  end)
end

-- Turns

---@class riposte.Turn: riposte.TurnView
---@field order string[] It begins with the actor whose turn it is.

---@param tick number
---@return riposte.Turn
function Run:getTurn(tick)
  local view = ffi.new("RpTurnView")
  tick = native.tick(tick)
  C.rp_run_view_turn(self:getPointer(), tick, view)
  local turn = native.copy("RpTurnView", view)
  turn.order = {}
  for i = 1, view.n_order do
    turn.order[i] = getName(self, C.rp_run_get_turn_order(self:getPointer(), tick, i - 1))
  end
  return turn
end

--- Has automatic turns wait for choose() in each turn of a side, or no longer.
---@param side riposte.Side
---@param byHand boolean? True unless given
function Run:control(side, byHand)
  C.rp_run_control(self:getPointer(), native.value("RpSide", side), byHand ~= false)
end

--- The actor that waits for a choice.
---@return string?
function Run:getChooser()
  return getName(self, C.rp_run_get_chooser(self:getPointer()))
end

---@class riposte.Option: riposte.OptionView
---@field targets string[] Whom it may be aimed at

--- That actor's moves.
---@return riposte.Option[]
function Run:getOptions()
  local pointer = self:getPointer()
  local options = list("RpOptionView", function(index, view)
    return C.rp_run_view_option(pointer, index, view)
  end)
  for _, option in ipairs(options) do
    option.targets = {}
    for actor in findNextActor, self, C.RP_NONE do
      local name = getName(self, actor)
      local isLatest = C.rp_run_find_actor(pointer, name) == actor
      if isLatest and C.rp_run_may_choose(pointer, option.move, name) then
        table.insert(option.targets, name)
      end
    end
  end
  return options
end

--- Takes that actor's turn. Without a target, the move's turn rule picks one.
---@param move riposte.Name
---@param target riposte.Name?
---@return true?, string? message, string? word
function Run:choose(move, target)
  local aim = target and tostring(target)
  return native.report(C.rp_run_choose(self:getPointer(), tostring(move), aim))
end

return Run
