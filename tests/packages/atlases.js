// Loads the exported atlases of some sprites with each engine's own loader, as the manual says.
// Each function gives the frames of every animation: the color in the middle, and the anchor.
import * as Phaser from "phaser";
import { Assets } from "pixi.js";

/**
 * @param {any} image
 * @param {number} x
 * @param {number} y
 */
function readColor(image, x, y) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  pen.drawImage(image, -Math.floor(x), -Math.floor(y));
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** @param {import("pixi.js").Texture} texture */
function describeTexture({ source, frame, defaultAnchor }) {
  const color = readColor(source.resource, frame.x + frame.width / 2, frame.y + frame.height / 2);
  return [color, defaultAnchor?.x, defaultAnchor?.y];
}

/** @param {string[]} sprites */
export async function pixi(sprites) {
  const animations = {};
  for (const sprite of sprites) {
    const sheet = await Assets.load(`atlases/sprites/${sprite}-0.json`);
    Object.assign(animations, ...[sheet, ...sheet.linkedSheets].map((page) => page.animations));
  }
  return Object.fromEntries(Object.entries(animations).map(([key, all]) => [key, all.map(describeTexture)]));
}

/** @param {Phaser.Animations.AnimationFrame} step */
function describeFrame({ frame }) {
  const color = readColor(frame.source.image, frame.cutX + frame.cutWidth / 2, frame.cutY + frame.cutHeight / 2);
  return [color, frame.pivotX, frame.pivotY];
}

/** @param {string[]} sprites */
export function phaser(sprites) {
  return new Promise((resolve) => {
    class Scene extends Phaser.Scene {
      preload() {
        for (const sprite of sprites) {
          this.load.multiatlas(sprite, `atlases/phaser/${sprite}.json`, "atlases");
          this.load.animation(`${sprite}-clips`, `atlases/phaser/${sprite}.json`);
        }
      }

      create() {
        const keys = this.anims.toJSON().anims.map(({ key }) => key ?? "");
        resolve(Object.fromEntries(keys.map((key) => [key, this.anims.get(key).frames.map(describeFrame)])));
      }
    }
    new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: Scene });
  });
}
