--- Pictures of the words that first appear in the game, such as a player's name.
local utf8 = require("utf8")

local OUTLINE_COLOR = { 0x17 / 255, 0x19 / 255, 0x23 / 255 }
local OUTLINE_STAMPS = 16

local labels = {}

local function stamp(text, x, y, squeeze, radius)
  for i = 1, OUTLINE_STAMPS do
    local angle = 2 * math.pi * i / OUTLINE_STAMPS
    local right, down = radius * math.cos(angle), radius * math.sin(angle)
    love.graphics.draw(text, x + right, y + down, 0, squeeze, 1)
  end
end

--- Draws one in the middle of a clear border. It is nil for a text that is not UTF-8.
---@param label riposte.Label
---@param font love.Font
---@return love.ImageData? premultiplied
function labels.draw(label, font)
  if not utf8.len(label.text) then
    return nil
  end
  local text = love.graphics.newText(font, label.text)
  local width, height = math.min(text:getWidth(), label.width), font:getHeight()
  local squeeze, margin = width / math.max(text:getWidth(), 1), label.outline + 1
  local most = love.graphics.getSystemLimits().texturesize
  local canvas = love.graphics.newCanvas(
    math.min(width + 2 * margin, most),
    math.min(height + 2 * margin, most),
    { dpiscale = 1 }
  )

  love.graphics.push("all")
  love.graphics.reset()
  love.graphics.setCanvas(canvas)
  love.graphics.setColor(OUTLINE_COLOR)
  for radius = 1, label.outline do
    stamp(text, margin, margin, squeeze, radius)
  end
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(text, margin, margin, 0, squeeze, 1)
  love.graphics.pop()

  -- A canvas would lose its pixels when the window's mode changes.
  local pixels = canvas:newImageData()
  canvas:release()
  text:release()
  return pixels
end

return labels
