/**
 * Usage: node odd-commands.js RIPOSTE.WASM PROGRAM CASES
 *
 * Plays the cases of test-odd-commands.c, each a line with a cast entry and a line with commands,
 * and prints a line for each.
 */
import { readFileSync } from "node:fs";
import { argv } from "node:process";

import { FOREVER, Program, RiposteError } from "../../src/web/riposte.js";

const [runtime, bytes, cases] = [2, 3, 4].map((i) => readFileSync(argv[i]));
const program = await Program.load(runtime, bytes);
const lines = new TextDecoder().decode(cases).trimEnd().split("\n");

/**
 * @param {any} entry
 * @param {any} commands
 */
function play(entry, commands) {
  const run = program.start();
  try {
    run.join(1001, entry);
    run.push(commands);
    run.close();
    run.advance(FOREVER);
    const events = run.events();
    const rows = events.map((e) => [e.tick, e.kind, e.actor, e.amount, e.hp, +e.crit, e.name]);
    return rows.map((row) => `${row.map((cell) => cell ?? "-").join(" ")}; `).join("");
  } catch (error) {
    if (error instanceof RiposteError) return "refused";
    throw error;
  } finally {
    run.free();
  }
}

for (let i = 0; i < lines.length; i += 2) {
  const texts = [lines[i], lines[i + 1]];
  const transcript = play(texts[0], texts[1]);
  // JSON.parse takes no comments, rounds large numbers, and keeps the last of a repeated key.
  if (transcript !== "refused" && !/\/\*|\d{17}/.test(texts.join())) {
    const ofObjects = play(JSON.parse(texts[0]), JSON.parse(texts[1]));
    if (ofObjects !== transcript) throw new Error(`As objects, ${texts} give ${ofObjects}`);
  }
  console.log(transcript);
}
