--- Paints a run with love.graphics. The runtime draws; this fills its triangles.
local ffi = require("ffi")
local here = (...):match(".*%.")
local labels = require(here .. "labels")
local native = require(here .. "native")

local C = native.C

local MAX_LABELS = 512

--- That of an RpVertex
local FORMAT = {
  { "VertexPosition", "float", 2 },
  { "VertexTexCoord", "float", 2 },
  { "VertexColor", "byte", 4 },
  { "VertexTint", "byte", 4 },
}

local SHADER = [[
#pragma language glsl3
varying highp vec2 spot;
varying vec4 tint;

#ifdef VERTEX
attribute vec4 VertexTint;

vec4 position(mat4 transform, vec4 place) {
  spot = place.xy;
  tint = gammaCorrectColor(VertexTint);
  return transform * place;
}
#else
uniform Image MainTex;
uniform highp vec2 stage;
uniform bool crisp, multiplies;

// It picks a mipmap, and a texel on the line between two, as the editor does.
void effect() {
  highp vec2 uv = VaryingTexCoord.xy, size = vec2(textureSize(MainTex, 0));
  float shrink = min(length(dFdx(uv) * size), length(dFdy(uv) * size));
  highp vec2 at = crisp ? (floor(uv * size + 1. / 512.) + .5) / size : uv;
  vec4 texel = textureLod(MainTex, at, floor(log2(max(shrink - .01, 1.))));
  vec2 inside = step(0., spot) * step(spot, stage);
  vec4 pixel = vec4(mix(texel.rgb, tint.rgb * texel.a, tint.a) * VaryingColor.rgb, texel.a);
  pixel *= VaryingColor.a * inside.x * inside.y;
  // LÖVE's multiply takes no heed of alpha.
  love_PixelColor = multiplies ? pixel + (1. - pixel.a) : pixel;
}
#endif
]]

local BLENDS = { normal = "alpha", add = "add", multiply = "multiply", screen = "screen" }

---@class riposte.Painter
---@field program riposte.Program
---@field fillsStage boolean Set it to false to fight over the game's own scenery.
---@field newFont fun(size: integer): love.Font For words that first appear in the game
---@field private images table<integer, love.Image> By the number that a batch gives
---@field private labels table<string, table> The members of the RpRegion of each
---@field private labelCount integer
---@field private fonts table<integer, love.Font>
---@field private scene ffi.cdata*
---@field private list ffi.cdata*
---@field private shader love.Shader
---@field private mesh love.Mesh?
local Painter = {}
Painter.__index = Painter

---@param program riposte.Program
---@return riposte.Painter
function Painter.new(program)
  local list = C.rp_draw_list_new()
  assert(list ~= nil, "Riposte: out of memory")
  return setmetatable({
    program = program,
    fillsStage = true,
    newFont = love.graphics.newFont,
    images = {},
    labels = {},
    labelCount = 0,
    fonts = {},
    scene = ffi.gc(ffi.new("RpScene"), C.rp_scene_clear),
    list = ffi.gc(list, C.rp_draw_list_free),
    shader = love.graphics.newShader(SHADER),
  }, Painter)
end

local function premultiply(_, _, red, green, blue, alpha)
  return red * alpha, green * alpha, blue * alpha, alpha
end

--- The shader makes pixel art crisp, whatever the game's default filter is.
local function newImage(pixels)
  local image = love.graphics.newImage(pixels, { mipmaps = true })
  image:setFilter("linear")
  image:setMipmapFilter("nearest")
  pixels:release()
  return image
end

local function findImage(self, page)
  if not self.images[page] then
    local file = ffi.string(C.rp_program_get_page(self.program.pointer, page))
    local pixels = love.image.newImageData(self.program.folder .. file)
    pixels:mapPixel(premultiply)
    self.images[page] = newImage(pixels)
  end
  return self.images[page]
end

--- Loads the pages that a run may show. Any other is loaded as it first shows.
---@param run riposte.Run
function Painter:load(run)
  local count = C.rp_program_count_pages(self.program.pointer)
  local needs = ffi.new("bool[?]", count)
  assert(native.report(C.rp_run_find_needs(run:getPointer(), needs, nil)))
  for page = 0, count - 1 do
    if needs[page] then
      findImage(self, page)
    end
  end
end

-- Labels take the numbers of pages from -1 down.
local function addLabel(self, label)
  local size = math.max(label.size, 1)
  self.fonts[size] = self.fonts[size] or self.newFont(size)
  local pixels = labels.draw(label, self.fonts[size])
  if not pixels then
    return nil
  end
  local width, height = pixels:getDimensions()
  self.labelCount = self.labelCount + 1
  self.images[-self.labelCount] = newImage(pixels)
  return {
    page = -self.labelCount,
    page_width = width,
    page_height = height,
    x = 1,
    y = 1,
    width = width - 2,
    height = height - 2,
    left = 1 - width / 2,
    top = 1 - height / 2,
  }
end

local function forgetLabels(self)
  for page = -self.labelCount, -1 do
    self.images[page]:release()
    self.images[page] = nil
  end
  self.labels, self.labelCount = {}, 0
end

-- LuaJIT has room for few callbacks, so all painters share one.
local filling
local options = ffi.new("RpDrawOptions")

function options.find_label(raw, region)
  local label = native.copy("RpLabel", raw)
  local key = table.concat({ label.size, label.outline, label.width, label.text }, " ")
  filling.labels[key] = filling.labels[key] or addLabel(filling, label)
  for member, value in pairs(filling.labels[key] or {}) do
    region[member] = value
  end
  return filling.labels[key] ~= nil
end

--- The screen's pixels for each of the stage's.
local function getDensity()
  local left, top = love.graphics.transformPoint(0, 0)
  local right, bottom = love.graphics.transformPoint(1024, 0)
  local target = love.graphics.getCanvas()
  local scale = target and target.getDPIScale and target:getDPIScale()
  return math.sqrt((right - left) ^ 2 + (bottom - top) ^ 2) / 1024
    * (scale or love.graphics.getDPIScale())
end

local function fillList(self)
  if self.labelCount > MAX_LABELS then
    forgetLabels(self)
  end
  filling, options.density = self, getDensity()
  local status = C.rp_draw_list_fill(self.list, self.program.pointer, self.scene, options)
  filling = nil
  assert(native.report(status))
end
jit.off(fillList) -- Compiled code must not call what calls back.

local count = ffi.new("int32_t[1]")

--- One of the list's arrays, and its length.
local function copyArray(self, get, kind)
  local items = get(self.list, count)
  local data = love.data.newByteData(count[0] * ffi.sizeof(kind))
  ffi.copy(data:getFFIPointer(), items, data:getSize())
  return data, count[0]
end

local function fillMesh(self)
  local vertices, length = copyArray(self, C.rp_draw_list_get_vertices, "RpVertex")
  local indices = copyArray(self, C.rp_draw_list_get_indices, "uint32_t")
  if not self.mesh or self.mesh:getVertexCount() < length then
    self.mesh = love.graphics.newMesh(FORMAT, 2 * length, "triangles", "stream")
  end
  self.mesh:setVertices(vertices)
  self.mesh:setVertexMap(indices, "uint32")
  vertices:release()
  indices:release()
end

local function fillStage(scene)
  local red, green, blue, alpha = love.graphics.getColor()
  local function channel(shift)
    return bit.band(bit.rshift(scene.color, shift), 255) / 255
  end
  love.graphics.setShader()
  love.graphics.setBlendMode("alpha")
  love.graphics.setColor(channel(16) * red, channel(8) * green, channel(0) * blue, alpha)
  love.graphics.rectangle("fill", 0, 0, scene.width, scene.height)
  love.graphics.setColor(red, green, blue, alpha)
end

local function fillBatches(self)
  local batches = C.rp_draw_list_get_batches(self.list, count)
  local length = count[0]
  if length == 0 then
    return
  end
  fillMesh(self)
  love.graphics.setShader(self.shader)
  love.graphics.setMeshCullMode("none")
  self.shader:send("stage", { self.scene.width, self.scene.height })
  for i = 0, length - 1 do
    local batch = batches[i]
    love.graphics.setBlendMode(BLENDS[native.word("RpBlend", batch.blend)], "premultiplied")
    self.shader:send("crisp", batch.filter == C.RP_FILTER_CRISP)
    self.shader:send("multiplies", batch.blend == C.RP_BLEND_MULTIPLY)
    self.mesh:setTexture(findImage(self, batch.page))
    self.mesh:setDrawRange(batch.first + 1, batch.count)
    love.graphics.draw(self.mesh)
  end
end

--- Draws the stage with its top left corner at the origin. It follows the current transform and
--- color, and changes no state of love.graphics.
---@param run riposte.Run
---@param tick number Any up to the one advanced to
function Painter:draw(run, tick)
  assert(run.program == self.program, "Riposte: the run is of another program than the painter")
  assert(native.report(C.rp_run_sample(run:getPointer(), native.tick(tick), self.scene)))
  fillList(self)
  love.graphics.push("all")
  if self.fillsStage then
    fillStage(self.scene)
  end
  fillBatches(self)
  love.graphics.pop()
end

return Painter
