/**
 * Usage: node test-scenes.js RIPOSTE.WASM
 *
 * Each battle of each example gives the same scenes in WebAssembly as in its baked timeline.
 */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { argv, env } from "node:process";
import test from "node:test";

import { FOREVER, Program } from "../../src/web/riposte.js";

/** @typedef {import("../../src/web/riposte.js").Run} Run */

/**
 * Every tick is compared, but for the examples that are too long: about this many of those.
 * @type {Record<string, number>}
 */
const SAMPLES = { siege: 600 };

/**
 * Follows a list of keys: given ticks in rising order, it returns what is merged up to each.
 * @param {{tick: number}[]} keys
 * @param {any} state
 * @returns {(tick: number) => any}
 */
function follow(keys, state = {}) {
  let next = 0;
  return (tick) => {
    for (; next < keys.length && keys[next].tick <= tick; next++) {
      Object.assign(state, keys[next], { tick: undefined });
    }
    return state;
  };
}

/**
 * The reader that docs/export.md describes.
 * @param {any} timeline
 */
function* readScenes({ width, height, color, duration, ...timeline }) {
  const [order, camera] = [follow(timeline.order), follow(timeline.camera)];
  const tracks = Array.from(timeline.tracks, ({ kind, actor, keys }) =>
    follow(keys, { kind, actor }),
  );
  for (let tick = 0; tick <= duration; tick++) {
    const { x, y, zoom } = camera(tick);
    const items = Array.from(order(tick).tracks, (index) => tracks[index](tick));
    yield { tick, width, height, color, camera_x: x, camera_y: y, zoom, items };
  }
}

/**
 * The runtime gives every member of a struct, and a timeline only those that it documents.
 * @param {any} actual
 * @param {any} wanted
 * @param {string} place
 */
function expectSame(actual, wanted, place) {
  if (typeof actual === "object" && typeof wanted === "object" && actual && wanted) {
    if (Array.isArray(wanted)) expectSame(actual.length, wanted.length, `${place}/length`);
    for (const key in wanted) {
      if (actual[key] !== wanted[key]) expectSame(actual[key], wanted[key], `${place}/${key}`);
    }
  } else if (actual !== wanted) {
    throw new Error(`${place}: got ${JSON.stringify(actual)}, wanted ${JSON.stringify(wanted)}`);
  }
}

/**
 * @param {Run} run
 * @param {any} timeline
 * @param {number} stride Every so many ticks are compared.
 */
function compare(run, timeline, stride) {
  run.close();
  run.advance(FOREVER);
  expectSame([run.outcome, run.duration], [timeline.result, timeline.duration], "end");
  /** @param {{tick: number, kind: string, actor: string | null}} event */
  const outline = ({ tick, kind, actor }) => ({ tick, kind, actor });
  expectSame(run.events().map(outline), timeline.events.map(outline), "events");
  for (const scene of readScenes(timeline)) {
    if (scene.tick % stride !== 0) continue;
    const sampled = run.sample(scene.tick);
    // A timeline leaves the skin out.
    const items = sampled.items.filter(({ kind }) => kind !== "hud" && kind !== "part");
    expectSame({ ...sampled, items }, scene, `tick ${scene.tick}`);
  }
  run.free();
}

/**
 * Starts a battle as the export stores it.
 * @param {Program} program
 * @param {string} battle
 * @param {any} timeline
 */
function startStored(program, battle, timeline) {
  const run = program.start({ battle });
  const art = program.pictures.filter(({ kind }) => kind === "art");
  expectSame(art, timeline.pictures, "pictures");
  run.pushStored();
  return run;
}

/**
 * Starts a battle as a server would send it: the cast at the start, and each command only on the
 * tick before it is due.
 * @param {Program} program
 * @param {string} battle
 * @param {any} timeline
 * @param {any} definition The battle in script.json.
 */
function startLive(program, battle, timeline, definition) {
  const run = program.start({ battle, own_cast: true });
  /** @type {import("../../src/web/riposte.js").Command[]} */
  const commands = definition.commands ?? [];
  /** @type {{tick: number, command?: number}[]} */
  const events = timeline.events;

  for (const [name, entry] of Object.entries(definition.cast ?? {})) run.join(name, entry);
  for (const { actor, event, tick } of definition.events ?? []) run.send(actor, event, tick);
  commands.forEach((command, i) => {
    const due = events.find((event) => event.command === i)?.tick ?? 0;
    if (due > 0) run.advance(due - 1);
    run.push(command);
  });
  return run;
}

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * @param {string} project
 * @param {string} folder For its exports.
 * @param {number} samples
 */
async function checkExample(project, folder, samples = Infinity) {
  /** @param {string[]} options */
  const write = (...options) => execFileSync(env.RIPOSTE_CLI, ["export", project, ...options]);
  write("-o", folder);
  const program = await Program.load(readFileSync(argv[2]), readFileSync(`${folder}/program.bin`));

  for (const [battle, definition] of Object.entries(readJson(`${folder}/script.json`).battles)) {
    write("--format", "timeline", "--battle", battle, "-o", `${folder}/timeline.json`);
    const timeline = readJson(`${folder}/timeline.json`);
    const stride = Math.max(Math.ceil(timeline.duration / samples), 1);
    compare(startStored(program, battle, timeline), timeline, stride);
    compare(startLive(program, battle, timeline, definition), timeline, stride);
  }
}

const examples = `${env.RIPOSTE_DATA_DIR}/examples`;
for (const name of readdirSync(examples)) {
  const project = `${examples}/${name}/${name}.riposte.json`;
  if (!existsSync(project)) continue;
  test(`${name} gives the scenes of its baked timelines`, async () => {
    const folder = mkdtempSync(`${tmpdir()}/riposte-`);
    try {
      await checkExample(project, folder, SAMPLES[name]);
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}
