// Plays a battle in PixiJS 8.
import { Application } from "pixi.js";
import { Program, TICKS_PER_SECOND } from "riposte";
import { BattleView } from "riposte/pixi";

const program = await Program.load(fetch("riposte.wasm"), fetch("battles/program.bin"));
const run = program.start({ no_auto: true });
run.push(await (await fetch("battles/commands.json")).text()); // or what your server sends
run.close();

// In a bundle, PixiJS may never start if it is awaited at the top level.
async function start() {
  const app = new Application();
  await app.init({ width: program.width, height: program.height });
  document.body.append(app.canvas);
  const view = app.stage.addChild(new BattleView(program, { x: 0, y: 0, scale: 1, alpha: 1 }));
  await view.load(run.pages, (page) => `battles/${page}`);

  const began = performance.now();
  app.ticker.add(() => {
    const tick = ((performance.now() - began) / 1000) * TICKS_PER_SECOND;
    run.advance(tick);
    view.paint(run.sample(tick));
  });
}

start();
