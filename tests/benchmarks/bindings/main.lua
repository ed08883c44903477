-- The LÖVE program of bench_bindings.py.
local riposte = require("riposte")

local TICKS = 1800

function love.run()
  local program = riposte.newProgram("battles/program.bin")
  local run = program:start {}
  local painter = riposte.newPainter(program)
  local seconds

  run:pushStored()
  run:close()
  run:advance(TICKS)
  love.window.setMode(64, 64, { vsync = 0 })
  painter:load(run)
  for _ = 1, 2 do
    seconds = 0
    for tick = 0, TICKS - 1 do
      local start = love.timer.getTime()
      painter:draw(run, tick)
      seconds = seconds + love.timer.getTime() - start
      love.graphics.present()
    end
  end
  print(seconds * 1e6 / TICKS)
  return function()
    return 0
  end
end
