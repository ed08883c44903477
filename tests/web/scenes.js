/** Checks of the WebAssembly runtime, which test_web.py runs in the browser. */

/** @typedef {import("../../src/web/riposte.js").Program} Program */
/** @typedef {import("../../src/web/riposte.js").Run} Run */

const FOREVER = 1e9;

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
 * Returns how many scenes the timeline has.
 * @param {Run} run
 * @param {any} timeline
 */
function compare(run, timeline) {
  run.close();
  run.advance(FOREVER);
  expectSame([run.outcome, run.duration], [timeline.result, timeline.duration], "end");
  /** @param {{tick: number, kind: string, actor: string | null}} event */
  const outline = ({ tick, kind, actor }) => ({ tick, kind, actor });
  expectSame(run.events().map(outline), timeline.events.map(outline), "events");
  let count = 0;
  for (const scene of readScenes(timeline)) {
    // Of a long battle, some 600 ticks are enough.
    if (count++ % Math.ceil((timeline.duration + 1) / 600) !== 0) continue;
    const sampled = run.sample(scene.tick);
    // A timeline leaves the skin out.
    const items = sampled.items.filter(({ kind }) => kind !== "hud" && kind !== "part");
    expectSame({ ...sampled, items }, scene, `tick ${scene.tick}`);
  }
  run.free();
  return count;
}

/**
 * Plays a battle as the export stores it.
 * @param {Program} program
 * @param {string} battle
 * @param {any} timeline
 */
export function playStored(program, battle, timeline) {
  const run = program.start({ battle });
  const art = program.pictures.filter(({ kind }) => kind === "art");
  expectSame(art, timeline.pictures, "pictures");
  run.pushStored();
  return compare(run, timeline);
}

/**
 * Plays a battle as a server would send it: the cast at the start, and each command only on the
 * tick before it is due.
 * @param {Program} program
 * @param {string} battle
 * @param {any} timeline
 * @param {any} definition The battle in script.json.
 */
export function playLive(program, battle, timeline, definition) {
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
  return compare(run, timeline);
}
