-- Plays a battle in LÖVE.
local riposte = require("riposte")

local run, painter, began

function love.load()
  local program = riposte.newProgram("battles/program.bin")
  run = program:start { no_auto = true }
  assert(run:push(love.filesystem.read("battles/commands.json"))) -- or what your server sends
  run:close()

  love.window.setMode(program.width, program.height)
  painter = riposte.newPainter(program)
  painter:load(run)
  began = love.timer.getTime()
end

function love.draw()
  local tick = (love.timer.getTime() - began) * riposte.TICKS_PER_SECOND
  run:advance(tick)
  painter:draw(run, tick)
end
