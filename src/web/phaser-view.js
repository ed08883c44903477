/** A battle as a game object of Phaser 3, on its WebGL renderer. */
import * as Phaser from "phaser";
import { ATTRIBUTES, Pages, makeCover } from "./painter.js";

/** @typedef {import("./phaser-types.js").BattleView} Documented */
/** @typedef {import("./painter.js").Page} Page */
/** @typedef {import("./riposte.js").Scene} Scene */
/** @typedef {Phaser.Renderer.WebGL.WebGLRenderer} Renderer */
/** @typedef {Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper} Texture */

const PIPELINE = "Riposte";

const VERTEX_SHADER = `
uniform mat4 uProjectionMatrix;
uniform mat3 placement;
uniform vec4 shade; // premultiplied
attribute vec2 place, texturePlace;
attribute vec4 color, tint;
varying vec2 spot, uv;
varying vec4 factor, offset;

void main() {
  gl_Position = uProjectionMatrix * vec4(placement * vec3(place, 1), 1);
  spot = place;
  uv = texturePlace;
  factor = vec4(color.rgb * (1. - tint.a), 1) * color.a * shade;
  offset = vec4(color.rgb * tint.rgb * tint.a, 0) * color.a * shade;
}`;

// Phaser has WebGL 1, which cannot make mipmaps for pages of any size.
const FRAGMENT_SHADER = `
precision highp float;
uniform sampler2D page;
uniform vec2 stage, size;
uniform bool crisp;
varying vec2 spot, uv;
varying vec4 factor, offset;

void main() {
  vec4 texel = texture2D(page, crisp ? (floor(uv * size + 1. / 512.) + .5) / size : uv);
  vec2 inside = step(0., spot) * step(spot, stage);
  gl_FragColor = (texel * factor + texel.a * offset) * inside.x * inside.y;
}`;

/** @type {Record<string, number>} */
const BLENDS = {
  normal: Phaser.BlendModes.NORMAL,
  add: Phaser.BlendModes.ADD,
  multiply: Phaser.BlendModes.MULTIPLY,
  screen: Phaser.BlendModes.SCREEN,
};

/** Fills triangles whose vertices are laid out as the runtime has them. */
class Pipeline extends Phaser.Renderer.WebGL.WebGLPipeline {
  /**
   * @param {Phaser.Game} game
   * @param {import("./riposte.js").Layout} vertex
   */
  constructor(game, { members }) {
    const { FLOAT, UNSIGNED_BYTE } = Phaser.Renderer.WebGL;
    const attributes = Object.entries(ATTRIBUTES).map(([name, member]) =>
      members[member].type === "float"
        ? { name, size: 2, type: FLOAT }
        : { name, size: 4, type: UNSIGNED_BYTE, normalized: true },
    );
    const shaders = { vertShader: VERTEX_SHADER, fragShader: FRAGMENT_SHADER };
    super({ game, attributes, forceZero: true, ...shaders });
  }

  /**
   * @param {Texture} texture
   * @param {Uint32Array} words Those of the vertices.
   * @param {Iterable<number>} indices
   */
  fill(texture, words, indices) {
    const target = this.vertexViewU32;
    const stride = this.currentShader.vertexSize / words.BYTES_PER_ELEMENT;
    for (const index of indices) {
      // The buffer holds whole triangles.
      if (this.shouldFlush(1)) this.flush();
      if (this.vertexCount === 0) this.pushBatch(texture);
      for (let i = 0; i < stride; i++) {
        target[this.vertexCount * stride + i] = words[index * stride + i];
      }
      this.vertexCount++;
    }
    this.flush();
  }

  onBeforeFlush() {
    /** @type {{count: number}} */ (this.currentBatch).count = this.vertexCount;
  }
}

/** @implements {Documented} */
export class BattleView extends Phaser.GameObjects.Rectangle {
  #renderer;
  #pages;
  /** @type {Map<Page, Texture>} */
  #textures = new Map();
  /** @type {Scene | null} */
  #latest = null;

  /**
   * @param {Phaser.Scene} scene
   * @param {number} x
   * @param {number} y
   * @param {import("./riposte.js").Program} program
   */
  constructor(scene, x, y, program) {
    const { renderer } = scene.sys;
    if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) {
      throw new Error("Riposte: a BattleView needs a game of the type Phaser.WEBGL");
    }
    if (!renderer.pipelines.has(PIPELINE)) {
      renderer.pipelines.add(PIPELINE, new Pipeline(scene.game, program.vertex));
    }
    super(scene, x, y, program.width, program.height, 0);
    this.#renderer = renderer;
    this.#pages = new Pages(program, (page) => this.#forget(page));
    this.setOrigin(0);
  }

  /**
   * @param {string[]} pages
   * @param {(page: string) => string} locate
   */
  async load(pages, locate) {
    await this.#pages.load(pages, locate);
  }

  /** @param {Scene} scene */
  paint(scene) {
    this.#latest = scene;
    this.fillColor = parseInt(scene.color.slice(1), 16);
  }

  /** @param {boolean} [fromScene] */
  destroy(fromScene) {
    for (const page of this.#textures.keys()) this.#forget(page);
    super.destroy(fromScene);
  }

  /**
   * Phaser calls this for each camera.
   * @param {Renderer} renderer
   * @param {this} _self
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {Phaser.GameObjects.Components.TransformMatrix} [parent]
   */
  renderWebGL(renderer, _self, camera, parent) {
    if (!this.#latest) return;
    const { pipelines, currentBlendMode } = renderer;
    const pipeline = /** @type {Pipeline} */ (pipelines.get(PIPELINE));
    const { calc } = Phaser.GameObjects.GetCalcMatrix(this, camera, parent);
    const { a, b, c, d, e, f } = calc.translate(-this.displayOriginX, -this.displayOriginY);
    const alpha = this.alpha * camera.alpha;

    camera.addToRenderList(this);
    pipelines.preBatch(this);
    pipelines.set(pipeline, this);
    pipeline.setMatrix3fv("placement", false, Float32Array.of(a, b, 0, c, d, 0, e, f, 1));
    pipeline.set2f("stage", this.#latest.width, this.#latest.height);
    if (this.isFilled) this.#fillStage(pipeline, this.#latest, alpha * this.fillAlpha);
    pipeline.set4f("shade", alpha, alpha, alpha, alpha);
    this.#fillBatches(pipeline, this.#pages.draw(this.#latest, Math.hypot(a, b)));
    renderer.setBlendMode(currentBlendMode);
    pipelines.postBatch(this);
  }

  /**
   * @param {Pipeline} pipeline
   * @param {Scene} scene
   * @param {number} alpha
   */
  #fillStage(pipeline, scene, alpha) {
    const { redGL, greenGL, blueGL } = Phaser.Display.Color.IntegerToColor(this.fillColor);
    const cover = makeCover(this.#pages.program.vertex, [scene.width, scene.height]);
    pipeline.set4f("shade", redGL * alpha, greenGL * alpha, blueGL * alpha, alpha);
    pipeline.setBoolean("crisp", false);
    pipeline.fill(this.#renderer.whiteTexture, new Uint32Array(cover.vertices.buffer), cover.indices);
  }

  /**
   * @param {Pipeline} pipeline
   * @param {import("./riposte.js").DrawList} list
   */
  #fillBatches(pipeline, { vertices, indices, batches }) {
    const words = new Uint32Array(vertices.buffer, vertices.byteOffset, vertices.length / 4);
    for (const { page: number, blend, filter, first, count } of batches) {
      const page = this.#pages.images.get(number);
      if (!page) continue;
      this.#renderer.setBlendMode(BLENDS[blend]);
      pipeline.set2f("size", page.width, page.height);
      pipeline.setBoolean("crisp", filter === "crisp");
      pipeline.fill(this.#findTexture(page), words, indices.subarray(first, first + count));
    }
  }

  /** @param {Page} page */
  #findTexture(page) {
    // The shader makes pixel art crisp, whether or not the game is set to `pixelArt`.
    const { LINEAR, CLAMP_TO_EDGE: CLAMP, RGBA } = this.#renderer.gl;
    const texture =
      this.#textures.get(page) ??
      this.#renderer.createTexture2D(0, LINEAR, LINEAR, CLAMP, CLAMP, RGBA, page, 0, 0);
    this.#textures.set(page, texture);
    return texture;
  }

  /** @param {Page} page */
  #forget(page) {
    const texture = this.#textures.get(page);
    if (texture) this.#renderer.deleteTexture(texture);
    this.#textures.delete(page);
  }
}
