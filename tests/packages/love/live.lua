-- Uses the live API, and prints what it sees. Live.cs prints the same.
local riposte = require("riposte")

local function say(...)
  local words = { ... }
  for i = 1, select("#", ...) do
    words[i] = tostring(words[i] == nil and "-" or words[i]):gsub("LL$", "")
  end
  print(table.concat(words, " "))
end

local function sayRefusal(done, message, word)
  assert(not done)
  say("refused", word, message)
end

local function sayEvents(run, tick)
  for event in run:readEvents(tick) do
    if event.kind == "damage" or event.kind == "done" then
      say(event.kind, event.actor, event.source, event.amount, event.crit)
    end
  end
end

local function sayActors(run)
  for _, actor in ipairs(run:getActors(run:getPlayhead())) do
    say("actor", actor.name, actor.side, actor.hp, actor.alive)
  end
end

local function playCommands(program)
  local run = program:start { battle = "show", seed = 7 }
  sayRefusal(run:push { attacker = "A", target = "B", hurt = 12.5 })
  sayRefusal(run:send("Nobody", "wake"))
  assert(run:join('Žo"fie', { side = "right", stats = { hp = 9007199254741023LL } }))
  assert(run:push { { attacker = "A", target = { 'Žo"fie' }, hurt = 30, crit = true } })
  assert(run:push('{"attacker": "B", "target": "A", "hurt": 5}'))
  run:advance(1)
  say("pending", run:getPendingCount(), run:getCommandCount(), run:isIdle())
  sayEvents(run, 1)

  local saved = run:save()
  run:release()
  assert(not pcall(run.advance, run, 2))
  say("refused", (select(3, program:restore(saved:sub(1, 40)))))
  run = assert(program:restore(saved))
  assert(run:push { cmd = "end", winner = "right" })
  run:advance(600)
  sayEvents(run, 600)
  sayEvents(run, 600)
  sayActors(run)
  say("pending", run:getPendingCount(), run:getCommandCount(), run:isIdle())
  say("outcome", run:getOutcome(), run:getStat("A", "hp", 600))
end

local function playReport(program)
  local run = program:start { battle = "show", own_cast = true }
  assert(run:pushReport(love.filesystem.read("battles/report.json")))
  assert(run:pushAction({ by = 2, on = 1, damage = 4 }, "server"))
  run:advance(600)
  sayActors(run)
end

local function playChoices(run)
  run:control("left")
  run:close()
  run:advance(600)
  say("chooser", run:getChooser(), table.concat(run:getTurn(600).order, ",", 1, 2))
  for _, option in ipairs(run:getOptions()) do
    say("option", option.move, option.verdict, option.needs, table.concat(option.targets, ","))
  end
  say("refused", (select(3, run:choose("smite", "B"))))
  assert(run:choose("jab", "C"))
  run:advance(1200)
  sayActors(run)
end

local program = riposte.newProgram("battles/program.json")
playCommands(program)
playReport(program)

-- A run keeps its program.
local run = riposte.newProgram("battles/program.bin"):start { battle = "turns" }
collectgarbage()
playChoices(run)
