// Plays a battle on a canvas of its own, with no engine.
import { Program, TICKS_PER_SECOND } from "riposte";
import { Painter } from "riposte/painter";

const program = await Program.load(fetch("riposte.wasm"), fetch("battles/program.bin"));
const run = program.start({ no_auto: true });
run.push(await (await fetch("battles/commands.json")).text()); // or what your server sends
run.close();

const canvas = document.body.appendChild(document.createElement("canvas"));
Object.assign(canvas, { width: program.width, height: program.height });
const painter = new Painter(canvas, program.pictures);
await painter.load(run.pages, (page) => `battles/${page}`);

const began = performance.now();
requestAnimationFrame(function frame() {
  const tick = ((performance.now() - began) / 1000) * TICKS_PER_SECOND;
  run.advance(tick);
  painter.paint(run.sample(tick));
  requestAnimationFrame(frame);
});
