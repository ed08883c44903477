/** Paints Riposte's scenes on a canvas with WebGL 2. The runtime draws; this fills its triangles. */

/** @typedef {import("./riposte.js").DrawList} DrawList */
/** @typedef {import("./riposte.js").Item} Item */
/** @typedef {import("./riposte.js").Label} Label */
/** @typedef {import("./riposte.js").Program} Program */
/** @typedef {import("./riposte.js").Region} Region */
/** @typedef {import("./riposte.js").Scene} Scene */
/** @typedef {HTMLImageElement | HTMLCanvasElement} Page */

const VERTEX_SHADER = `#version 300 es
uniform vec2 view; // how much of the stage the canvas shows
in vec2 place, texturePlace;
in vec4 color, tint;
out vec2 uv;
flat out vec4 factor, offset;

void main() {
  gl_Position = vec4((place / view * 2. - 1.) * vec2(1, -1), 0, 1);
  uv = texturePlace;
  factor = vec4(color.rgb * (1. - tint.a), 1) * color.a;
  offset = vec4(color.rgb * tint.rgb * tint.a, 0) * color.a;
}`;

/** GLSL that picks a mipmap, and a texel on the line between two, as the editor does. */
export const FIND_TEXEL = `
vec4 findTexel(sampler2D page, vec2 uv, bool crisp) {
  vec2 size = vec2(textureSize(page, 0));
  float shrink = min(length(dFdx(uv) * size), length(dFdy(uv) * size));
  vec2 at = crisp ? (floor(uv * size + 1. / 512.) + .5) / size : uv;
  return textureLod(page, at, floor(log2(max(shrink - .01, 1.))));
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D page;
uniform bool crisp;
in vec2 uv;
flat in vec4 factor, offset;
out vec4 pixel;
${FIND_TEXEL}

void main() {
  vec4 texel = findTexel(page, uv, crisp);
  pixel = texel * factor + texel.a * offset;
}`;

/** @type {Record<string, ["ONE" | "DST_COLOR", "ONE" | `ONE_MINUS_SRC_${"ALPHA" | "COLOR"}`]>} */
const BLENDS = {
  normal: ["ONE", "ONE_MINUS_SRC_ALPHA"],
  add: ["ONE", "ONE"],
  multiply: ["DST_COLOR", "ONE_MINUS_SRC_ALPHA"],
  screen: ["ONE", "ONE_MINUS_SRC_COLOR"],
};

/** The shader's inputs, each with the member of RpVertex at which it starts. */
export const ATTRIBUTES = { place: "x", texturePlace: "u", color: "color", tint: "tint" };
const MAX_LABELS = 512;

/**
 * @param {number} width
 * @param {number} height
 */
const makeContext = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
  );

/** All that lives in a WebGL context, and so is lost with it. */
class Device {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {import("./riposte.js").Layout} vertex
   */
  constructor(gl, vertex) {
    const shaders = /** @type {WebGLProgram} */ (gl.createProgram());
    this.gl = gl;
    /** @type {Map<Page, WebGLTexture | null>} */
    this.textures = new Map();
    this.attach(shaders, gl.VERTEX_SHADER, VERTEX_SHADER);
    this.attach(shaders, gl.FRAGMENT_SHADER, FRAGMENT_SHADER);
    Object.keys(ATTRIBUTES).forEach((name, i) => gl.bindAttribLocation(shaders, i, name));
    gl.linkProgram(shaders);
    gl.useProgram(shaders);
    this.view = gl.getUniformLocation(shaders, "view");
    this.crisp = gl.getUniformLocation(shaders, "crisp");

    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    Object.values(ATTRIBUTES).forEach((name, i) => {
      const { type, offset } = vertex.members[name];
      const [count, format] = type === "float" ? [2, gl.FLOAT] : [4, gl.UNSIGNED_BYTE];
      gl.enableVertexAttribArray(i);
      gl.vertexAttribPointer(i, count, format, true, vertex.size, offset);
    });
    gl.enable(gl.BLEND);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  }

  /**
   * @param {WebGLProgram} shaders
   * @param {number} kind
   * @param {string} source
   */
  attach(shaders, kind, source) {
    const shader = this.gl.createShader(kind);
    if (!shader) return; // The context is lost, and a new Device follows.
    this.gl.shaderSource(shader, source);
    this.gl.compileShader(shader);
    this.gl.attachShader(shaders, shader);
  }

  /**
   * Makes a page the current texture, and sends its pixels if it is new.
   * @param {Page} page
   */
  bind(page) {
    const { gl, textures } = this;
    const isNew = !textures.has(page);
    if (isNew) textures.set(page, gl.createTexture());
    gl.bindTexture(gl.TEXTURE_2D, textures.get(page) ?? null);
    if (!isNew || gl.isContextLost()) return;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, this.fit(page));
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /**
   * A page that is too large for this graphics card shows at a lower resolution.
   * @param {Page} page
   */
  fit(page) {
    const most = this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE);
    if (Math.max(page.width, page.height) <= most) return page;
    const context = makeContext(Math.min(page.width, most), Math.min(page.height, most));
    context.drawImage(page, 0, 0, context.canvas.width, context.canvas.height);
    return context.canvas;
  }

  /** @param {Page} page */
  forget(page) {
    this.gl.deleteTexture(this.textures.get(page) ?? null);
    this.textures.delete(page);
  }

  /**
   * Fills the canvas with a color, and takes the triangles that are to be drawn over it.
   * @param {string} color As in #rrggbb.
   * @param {[number, number]} view
   * @param {DrawList} list
   */
  begin(color, view, { vertices, indices }) {
    const { gl } = this;
    const [red, green, blue] = [1, 3, 5].map((i) => parseInt(color.slice(i, i + 2), 16) / 255);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(red, green, blue, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.uniform2fv(this.view, view);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
  }

  /**
   * @param {Page} page
   * @param {Omit<import("./riposte.js").Batch, "page">} batch
   */
  draw(page, { blend, filter, first, count }) {
    const { gl } = this;
    this.bind(page);
    gl.blendFunc(gl[BLENDS[blend][0]], gl[BLENDS[blend][1]]);
    gl.uniform1i(this.crisp, Number(filter === "crisp"));
    gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, first * Uint32Array.BYTES_PER_ELEMENT);
  }
}

/**
 * Draws a text that first appears in the game, such as a player's name, within a clear border.
 * @param {Label} label
 */
function drawLabel({ text, size, outline, width: most }) {
  const context = makeContext(1, 1);
  const font = `bold ${size}px sans-serif`;
  context.font = font;
  const reach = Math.ceil(Math.min(context.measureText(text).width, most) / 2) + outline;
  const [x, y] = [reach + 1, Math.ceil(0.6 * size) + outline + 1];
  Object.assign(context.canvas, { width: 2 * x, height: 2 * y });
  Object.assign(context, { font, textAlign: "center", textBaseline: "middle", fillStyle: "#fff" });
  Object.assign(context, { strokeStyle: "#171923", lineJoin: "round", lineWidth: 2 * outline });
  if (outline) context.strokeText(text, x, y + 0.05 * size, most);
  context.fillText(text, x, y + 0.05 * size, most);
  return context.canvas;
}

/** The images that a program's draw lists refer to, for a painter in any engine. */
export class Pages {
  /**
   * @param {Program} program
   * @param {(page: Page) => void} forget Hears of an image that no list will refer to again.
   */
  constructor(program, forget) {
    this.program = program;
    this.forget = forget;
    /** @type {Map<number, Page>} By the number that a batch gives. */
    this.images = new Map();
    /** @type {Map<string, Region>} */
    this.labels = new Map();
  }

  /**
   * Loads those of the image files that are new, and returns them.
   * @param {string[]} pages
   * @param {(page: string) => string} locate Gives the URL of one.
   */
  async load(pages, locate) {
    const numbers = new Map(this.program.pages.map((page, i) => [page, i]));
    /** @type {Page[]} */
    const loaded = [];
    await Promise.all(
      pages.map(async (page) => {
        const number = numbers.get(page);
        if (number === undefined) throw new Error(`Riposte: the program has no page ${page}`);
        if (this.images.has(number)) return;
        const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: locate(page) });
        await image.decode().catch(() => {
          throw new Error(`Riposte: the page ${page} does not load. Check its path`);
        });
        if (this.images.has(number)) return; // Another call was quicker.
        this.images.set(number, image);
        loaded.push(image);
      }),
    );
    return loaded;
  }

  /**
   * As Program.draw(), with an image for each word that first appears in the game.
   * @param {Scene} scene
   * @param {number} density
   */
  draw(scene, density) {
    if (this.labels.size > MAX_LABELS) this.forgetLabels();
    return this.program.draw(scene, { density, find_label: (label) => this.findLabel(label) });
  }

  /**
   * @private
   * @param {Label} label
   */
  findLabel(label) {
    const key = JSON.stringify(label);
    if (!this.labels.has(key)) {
      const image = drawLabel(label);
      const page = this.program.pages.length + this.labels.size;
      const [width, height] = [image.width - 2, image.height - 2];
      this.images.set(page, image);
      this.labels.set(key, {
        ...{ page, page_width: image.width, page_height: image.height },
        ...{ x: 1, y: 1, width, height, left: -width / 2, top: -height / 2 },
      });
    }
    return this.labels.get(key);
  }

  /** @private */
  forgetLabels() {
    for (const { page } of this.labels.values()) {
      this.forget(/** @type {Page} */ (this.images.get(page)));
      this.images.delete(page);
    }
    this.labels.clear();
  }
}

/**
 * A white quad from the origin to a corner, which shows the whole of a page.
 * @param {import("./riposte.js").Layout} vertex
 * @param {[number, number]} corner
 */
export function makeCover({ size, members }, [width, height]) {
  const vertices = new Uint8Array(4 * size);
  const numbers = new DataView(vertices.buffer);
  for (let i = 0; i < 4; i++) {
    const [u, v] = [i % 2, i >> 1];
    for (const [name, value] of Object.entries({ x: u * width, y: v * height, u, v })) {
      numbers.setFloat32(i * size + members[name].offset, value, true);
    }
    numbers.setInt32(i * size + members.color.offset, -1);
  }
  return { vertices, indices: [0, 1, 2, 1, 2, 3] };
}

/**
 * Adds a quad that covers the whole view, as the last six indices.
 * @param {DrawList} list
 * @param {import("./riposte.js").Layout} vertex
 * @param {[number, number]} view
 * @returns {DrawList}
 */
function addCover(list, vertex, view) {
  const cover = makeCover(vertex, view);
  const first = list.vertices.length / vertex.size;
  const vertices = new Uint8Array(list.vertices.length + cover.vertices.length);
  vertices.set(list.vertices);
  vertices.set(cover.vertices, list.vertices.length);
  const indices = new Uint32Array([...list.indices, ...cover.indices.map((i) => first + i)]);
  return { ...list, vertices, indices };
}

export class Painter {
  /**
   * Throws if the browser has no WebGL 2.
   * @param {HTMLCanvasElement} canvas The stage is scaled to its width.
   * @param {import("./riposte.js").Pictures} pictures Those of a Program.
   */
  constructor(canvas, { program }) {
    if (!program) throw new TypeError("Riposte: a Painter needs the pictures of a Program");
    // The picture stays, so that it can be saved or copied at any time.
    const options = { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true };
    const gl = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext("webgl2", options));
    if (!gl) {
      throw new Error("Riposte: the browser has no WebGL 2, or the canvas has another context");
    }
    this.canvas = canvas;
    this.program = program;
    this.device = new Device(gl, program.vertex);
    this.pages = new Pages(program, (page) => this.device.forget(page));
    /** @type {Scene | null} */
    this.latest = null;
    /**
     * The kinds of item that the game takes over. Null leaves one out. A function draws it on
     * `context`, whose origin, scale and opacity are then the item's.
     * @type {Record<string, ((item: Item) => void) | null>}
     */
    this.kinds = {};
    this.context = makeContext(1, 1);

    // Only a canvas that asks for it gets its context back.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.device = new Device(gl, program.vertex);
      if (this.latest) this.paint(this.latest);
    });
  }

  /**
   * Loads image files, such as a Run's pages. What lies on any other page is left out.
   * @param {string[]} pages
   * @param {(page: string) => string} locate Gives the URL of one.
   */
  async load(pages, locate) {
    for (const image of await this.pages.load(pages, locate)) this.device.bind(image);
  }

  /** @param {Scene} scene */
  paint(scene) {
    const { canvas, program } = this;
    const density = canvas.width / scene.width;
    /** @type {[number, number]} */
    const view = [scene.width, canvas.height / density];
    this.latest = scene;
    if (this.device.gl.isContextLost()) return;

    const list = this.pages.draw(scene, density);
    const hasOwn = Object.values(this.kinds).some(Boolean);
    const end = list.indices.length;
    this.device.begin(scene.color, view, hasOwn ? addCover(list, program.vertex, view) : list);

    // The stretches of the items that the game takes over are skipped. Reading items has a cost.
    /** @type {Item[]} */
    const own = [];
    let [first, last, next] = [0, 0, 0];
    for (const item of Object.keys(this.kinds).length > 0 ? scene.items : []) {
      const stretch = list.stretches[next]?.item === item.id ? list.stretches[next++] : null;
      const isTaken = item.kind in this.kinds;
      if (isTaken) this.drawRange(list, first, last);
      else if (stretch) this.drawOwn(scene, own.splice(0), end);
      if (stretch) last = stretch.first + stretch.count;
      if (isTaken) first = last;
      if (this.kinds[item.kind]) own.push(item);
    }
    this.drawRange(list, first, end);
    this.drawOwn(scene, own, end);
  }

  /**
   * Draws the indices from one up to another.
   * @private
   * @param {DrawList} list
   * @param {number} start
   * @param {number} end
   */
  drawRange({ batches }, start, end) {
    for (const batch of start < end ? batches : []) {
      const first = Math.max(batch.first, start);
      const count = Math.min(batch.first + batch.count, end) - first;
      const page = this.pages.images.get(batch.page);
      if (page && count > 0) this.device.draw(page, { ...batch, first, count });
    }
  }

  /**
   * Has the game draw items that follow each other, and lays them over the picture.
   * @private
   * @param {Scene} scene
   * @param {Item[]} items
   * @param {number} cover The first index of the quad that covers the view.
   */
  drawOwn(scene, items, cover) {
    if (items.length === 0) return;
    const { canvas, context } = this;
    const fit = canvas.width / scene.width;
    Object.assign(context.canvas, { width: canvas.width, height: canvas.height });
    for (const item of items) {
      const zoom = item.on_screen ? 1 : scene.zoom / 100;
      const x = item.on_screen ? item.x : (item.x - scene.camera_x) * zoom + (scene.width >> 1);
      const y = item.on_screen ? item.y : (item.y - scene.camera_y) * zoom + (scene.height >> 1);
      context.save();
      context.setTransform(zoom * fit, 0, 0, zoom * fit, Math.round(x * fit), Math.round(y * fit));
      context.globalAlpha = item.opacity / 100;
      this.kinds[item.kind]?.(item);
      context.restore();
    }
    this.device.draw(context.canvas, { blend: "normal", filter: "crisp", first: cover, count: 6 });
    this.device.forget(context.canvas);
  }
}
