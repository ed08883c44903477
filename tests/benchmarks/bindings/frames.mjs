/** The JavaScript program of bench_bindings.py, which puts it beside the package. */
import { readFileSync } from "node:fs";
import { Program } from "./riposte.js";

const TICKS = 1800;
const wasm = readFileSync(new URL("riposte.wasm", import.meta.url));
const program = await Program.load(wasm, readFileSync("battles/program.bin"));
const run = program.start();
let start = 0;

run.pushStored();
run.close();
run.advance(TICKS);
for (let pass = 0; pass < 2; pass++) {
  start = performance.now();
  for (let tick = 0; tick < TICKS; tick++) program.draw(run.sample(tick));
}
console.log(((performance.now() - start) * 1000) / TICKS);
