/** Puts each engine's view between two of the game's own objects, at twice its size. */
import * as Phaser from "phaser";
import * as PIXI from "pixi.js";
import { Program } from "riposte";
import { BattleView as PhaserView } from "riposte/phaser";
import { BattleView as PixiView } from "riposte/pixi";

const [width, height] = [700, 520];
const program = await Program.load(fetch("riposte.wasm"), fetch("battles/program.bin"));
const run = program.start();
run.push(await (await fetch("battles/commands.json")).text());
run.advance(Infinity);

/**
 * Gives a picture of a tick, and one with the view half faded. First it has the view show more late
 * words than it keeps, so that it drops those of that tick.
 * @param {PixiView | PhaserView} view
 * @param {() => string} render
 * @param {number} tick
 * @param {number} wordyTick
 */
async function takePictures(view, render, tick, wordyTick) {
  const scene = run.sample(wordyTick);
  const popups = scene.items.filter(({ kind }) => kind === "popup");
  const items = Array.from({ length: 513 }, (_, i) => ({ ...popups[0], text: `é${i}` }));
  await view.load(run.pages, (page) => `battles/${page}`);
  for (const shown of [scene, { ...scene, items: items.map((item) => ({ ...item, opacity: 1 })) }]) {
    view.paint(shown);
    render();
  }
  view.paint(run.sample(tick));
  const pictures = [1, 0.5].map((alpha) => {
    view.alpha = alpha;
    return render();
  });
  view.destroy();
  return [...pictures, render()];
}

/**
 * @param {number} tick
 * @param {number} wordyTick
 * @param {"webgl" | "webgpu"} preference
 */
export async function pixi(tick, wordyTick, preference = "webgl") {
  const app = new PIXI.Application();
  const view = new PixiView(program, { x: 10 });
  const holder = new PIXI.Container({ x: 10, y: 20, scale: 2, children: [view] });
  await app.init({ width, height, preference, autoStart: false });
  app.stage.addChild(new PIXI.Graphics().rect(0, 0, width, height).fill(0x00ff00), holder);
  app.stage.addChild(new PIXI.Graphics().rect(300, 200, 40, 40).fill(0xff00ff));
  const render = () => {
    app.render();
    return app.canvas.toDataURL();
  };
  return takePictures(view, render, tick, wordyTick);
}

/**
 * @param {number} tick
 * @param {number} wordyTick
 */
export async function phaser(tick, wordyTick) {
  /** @type {Phaser.Scene} */
  const scene = await new Promise((resolve) => {
    class Empty extends Phaser.Scene {
      create() {
        resolve(this);
      }
    }
    new Phaser.Game({ type: Phaser.WEBGL, width, height, pixelArt: true, scene: Empty });
  });
  const view = new PhaserView(scene, 10, 0, program);
  scene.add.rectangle(0, 0, width, height, 0x00ff00).setOrigin(0);
  scene.add.container(10, 20, [view]).setScale(2);
  scene.add.rectangle(300, 200, 40, 40, 0xff00ff).setOrigin(0);
  const render = () => {
    scene.game.step(0, 0);
    return scene.game.canvas.toDataURL();
  };
  return takePictures(view, render, tick, wordyTick);
}
