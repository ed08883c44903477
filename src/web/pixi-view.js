/** A battle as a display object of PixiJS 8, on WebGL 2 or WebGPU. Each batch is a mesh. */
import * as PIXI from "pixi.js";
import { ATTRIBUTES, FIND_TEXEL, Pages } from "./painter.js";

/** @typedef {import("./pixi-types.js").BattleView} Documented */
/** @typedef {import("./painter.js").Page} Page */
/** @typedef {import("./riposte.js").Scene} Scene */
/** @typedef {PIXI.Mesh<PIXI.Geometry, PIXI.Shader>} Mesh */

const VERTEX_SHADER = `#version 300 es
uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
uniform vec4 uWorldColorAlpha, uColor;
in vec2 place, texturePlace;
in vec4 color, tint;
out vec2 spot, uv;
flat out vec4 factor, offset;

void main() {
  vec3 shown = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(place, 1);
  vec4 whole = uWorldColorAlpha * uColor * color.a;
  gl_Position = vec4(shown.xy, 0, 1);
  spot = place;
  uv = texturePlace;
  factor = vec4(color.rgb * (1. - tint.a), 1) * whole;
  offset = vec4(color.rgb * tint.rgb * tint.a, 0) * whole;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D page;
uniform vec2 stage;
uniform float crisp;
in vec2 spot, uv;
flat in vec4 factor, offset;
out vec4 pixel;
${FIND_TEXEL}

void main() {
  vec4 texel = findTexel(page, uv, crisp > 0.);
  vec2 inside = step(0., spot) * step(spot, stage);
  pixel = (texel * factor + texel.a * offset) * inside.x * inside.y;
}`;

// The same two for WebGPU. PixiJS fills the first two groups, which it knows by their names.
const WGSL = `
struct GlobalUniforms {
  uProjectionMatrix: mat3x3<f32>,
  uWorldTransformMatrix: mat3x3<f32>,
  uWorldColorAlpha: vec4<f32>,
  uResolution: vec2<f32>,
}
struct LocalUniforms {
  uTransformMatrix: mat3x3<f32>,
  uColor: vec4<f32>,
  uRound: f32,
}
struct Settings {
  stage: vec2<f32>,
  crisp: f32,
}
struct Corner {
  @builtin(position) position: vec4<f32>,
  @location(0) spot: vec2<f32>,
  @location(1) uv: vec2<f32>,
  @location(2) @interpolate(flat) factor: vec4<f32>,
  @location(3) @interpolate(flat) offset: vec4<f32>,
}
@group(0) @binding(0) var<uniform> globalUniforms: GlobalUniforms;
@group(1) @binding(0) var<uniform> localUniforms: LocalUniforms;
@group(2) @binding(0) var<uniform> settings: Settings;
@group(2) @binding(1) var page: texture_2d<f32>;
@group(2) @binding(2) var pageSampler: sampler;

@vertex fn placeCorner(
  @location(0) place: vec2<f32>,
  @location(1) texturePlace: vec2<f32>,
  @location(2) color: vec4<f32>,
  @location(3) tint: vec4<f32>,
) -> Corner {
  let shown = globalUniforms.uProjectionMatrix * globalUniforms.uWorldTransformMatrix *
    localUniforms.uTransformMatrix * vec3(place, 1.);
  let whole = globalUniforms.uWorldColorAlpha * localUniforms.uColor * color.a;
  return Corner(vec4(shown.xy, 0., 1.), place, texturePlace,
    vec4(color.rgb * (1. - tint.a), 1.) * whole, vec4(color.rgb * tint.rgb * tint.a, 0.) * whole);
}

@fragment fn shadePixel(corner: Corner) -> @location(0) vec4<f32> {
  let size = vec2<f32>(textureDimensions(page));
  let shrink = min(length(dpdx(corner.uv) * size), length(dpdy(corner.uv) * size));
  let at = select(corner.uv, (floor(corner.uv * size + 1. / 512.) + .5) / size, settings.crisp > 0.);
  let texel = textureSampleLevel(page, pageSampler, at, floor(log2(max(shrink - .01, 1.))));
  let inside = step(vec2(0.), corner.spot) * step(corner.spot, settings.stage);
  return (texel * corner.factor + texel.a * corner.offset) * inside.x * inside.y;
}`;

const makeShader = (/** @type {PIXI.Rectangle} */ { width, height }) =>
  PIXI.Shader.from({
    gl: { name: "riposte", vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
    gpu: {
      vertex: { source: WGSL, entryPoint: "placeCorner" },
      fragment: { source: WGSL, entryPoint: "shadePixel" },
    },
    resources: {
      settings: {
        stage: { type: "vec2<f32>", value: [width, height] },
        crisp: { type: "f32", value: 0 },
      },
      page: PIXI.Texture.WHITE.source,
      pageSampler: PIXI.Texture.WHITE.source.style,
    },
  });

/**
 * A buffer that keeps its room on the graphics card from frame to frame.
 * @param {PIXI.TypedArray} data
 * @param {PIXI.BufferUsage} usage
 */
const makeBuffer = (data, usage) =>
  new PIXI.Buffer({ data, usage: usage | PIXI.BufferUsage.COPY_DST, shrinkToFit: false });

/** @implements {Documented} */
export class BattleView extends PIXI.Container {
  backdrop = new PIXI.Sprite(PIXI.Texture.WHITE);

  #pages;
  /** @type {Map<Page, PIXI.ImageSource>} */
  #textures = new Map();
  /** @type {PIXI.Container<Mesh>} */
  #meshes = new PIXI.Container({ onRender: (renderer) => this.#prepare(renderer) });
  #vertices = makeBuffer(new Float32Array(1), PIXI.BufferUsage.VERTEX);
  /** @type {Scene | null} */
  #scene = null;
  /** That of the meshes, or NaN while they are out of date. */
  #density = NaN;

  /**
   * @param {import("./riposte.js").Program} program
   * @param {PIXI.ContainerOptions} [options]
   */
  constructor(program, options) {
    super(options);
    this.#pages = new Pages(program, (page) => this.#forget(page));
    this.boundsArea = new PIXI.Rectangle(0, 0, program.width, program.height);
    this.backdrop.setSize(program.width, program.height);
    this.backdrop.renderable = false;
    this.#meshes.eventMode = "none";
    this.addChildAt(this.backdrop, 0);
    this.addChildAt(this.#meshes, 1);
  }

  /**
   * @param {string[]} pages
   * @param {(page: string) => string} locate
   */
  async load(pages, locate) {
    await this.#pages.load(pages, locate);
    this.#density = NaN;
  }

  /** @param {Scene} scene */
  paint(scene) {
    this.#scene = scene;
    this.#density = NaN;
    this.backdrop.tint = scene.color;
    this.backdrop.renderable = true;
  }

  /** @param {PIXI.DestroyOptions} [options] */
  destroy(options) {
    if (this.destroyed) return;
    for (const page of this.#textures.keys()) this.#forget(page);
    this.#vertices.destroy();
    this.#meshes.destroy();
    this.backdrop.destroy();
    super.destroy(options);
  }

  /**
   * The triangles are made this late, since they depend on how large the stage shows.
   * @param {PIXI.Renderer} renderer
   */
  #prepare(renderer) {
    const { a, b } = this.getGlobalTransform(new PIXI.Matrix(), false);
    const density = Math.hypot(a, b) * renderer.resolution;
    if (!this.#scene || density === this.#density) return;
    this.#density = density;

    const { vertices, indices, batches } = this.#pages.draw(this.#scene, density);
    let count = 0;
    if (batches.length > 0) this.#vertices.data = new Float32Array(vertices.slice().buffer);
    for (const batch of batches) {
      const page = this.#pages.images.get(batch.page);
      if (!page) continue;
      const mesh = this.#meshes.children[count++] ?? this.#meshes.addChild(this.#makeMesh());
      const { resources } = /** @type {PIXI.Shader} */ (mesh.shader);
      resources.page = this.#findTexture(page);
      resources.pageSampler = resources.page.style;
      resources.settings.uniforms.crisp = Number(batch.filter === "crisp");
      mesh.geometry.indexBuffer.data = indices.slice(batch.first, batch.first + batch.count);
      mesh.blendMode = /** @type {PIXI.BLEND_MODES} */ (batch.blend);
    }
    this.#meshes.children.forEach((mesh, i) => (mesh.visible = i < count));
  }

  /** @returns {Mesh} */
  #makeMesh() {
    const { size: stride, members } = this.#pages.program.vertex;
    const indexBuffer = makeBuffer(new Uint32Array(1), PIXI.BufferUsage.INDEX);
    const geometry = new PIXI.Geometry({ attributes: {}, indexBuffer });
    for (const [name, member] of Object.entries(ATTRIBUTES)) {
      const { type, offset } = members[member];
      const format = type === "float" ? "float32x2" : "unorm8x4";
      geometry.addAttribute(name, { buffer: this.#vertices, format, stride, offset });
    }
    return new PIXI.Mesh({ geometry, shader: makeShader(this.boundsArea) });
  }

  /** @param {Page} page */
  #findTexture(page) {
    // The shader makes pixel art crisp, whatever the game's defaults for textures are.
    const texture =
      this.#textures.get(page) ??
      new PIXI.ImageSource({
        resource: page,
        resolution: 1,
        alphaMode: "premultiply-alpha-on-upload",
        autoGenerateMipmaps: true,
        addressMode: "clamp-to-edge",
        scaleMode: "linear",
      });
    this.#textures.set(page, texture);
    return texture;
  }

  /**
   * The meshes go too, as any of them may hold that texture.
   * @param {Page} page
   */
  #forget(page) {
    for (const mesh of [...this.#meshes.children]) {
      const { geometry, shader } = mesh;
      const { indexBuffer } = geometry;
      for (const part of [mesh, shader, geometry, indexBuffer]) part?.destroy();
    }
    this.#textures.get(page)?.destroy();
    this.#textures.delete(page);
  }
}
