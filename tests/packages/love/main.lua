-- love FOLDER frames TICK...   saves TICK.png of the example, and then among.png
-- love FOLDER live             prints what live.lua sees
local now = 0

local function save(name, draw)
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(draw)
  local file = assert(io.open(love.filesystem.getSource() .. "/" .. name .. ".png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
end

--- As views.js does.
local function drawAmong(alpha)
  love.graphics.clear(0, 1, 0)
  love.graphics.push("all")
  love.graphics.translate(30, 20)
  love.graphics.scale(2)
  love.graphics.setColor(1, 1, 1, alpha)
  love.draw()
  love.graphics.pop()
  love.graphics.setColor(1, 0, 1)
  love.graphics.rectangle("fill", 300, 200, 40, 40)
  love.graphics.setColor(1, 1, 1)
end

local function saveFrames(ticks)
  love.timer.getTime = function() -- luacheck: ignore 122
    return now
  end
  require("example")
  love.load()
  for _, tick in ipairs(ticks) do
    now = (tick + 0.5) / 60
    save(tick, love.draw)
  end
  now = (ticks[1] + 0.5) / 60
  love.window.setMode(700, 520)
  for name, alpha in pairs { among = 1, faint = 0.5 } do
    save(name, function()
      drawAmong(alpha)
    end)
  end
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

function love.run()
  local words = love.arg.parseGameArguments(arg) -- luacheck: ignore 143
  if table.remove(words, 1) == "live" then
    require("live")
  else
    saveFrames(words)
  end
  return function()
    return 0
  end
end
