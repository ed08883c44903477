/**
 * Usage: node test-riposte.js RIPOSTE.WASM PROJECT
 *
 * What riposte.js takes, and what it says when it is given something wrong. PROJECT is the duel.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { argv, env } from "node:process";
import test from "node:test";

import { FOREVER, Program, TICKS_PER_SECOND } from "../../src/web/riposte.js";

const folder = mkdtempSync(`${tmpdir()}/riposte-`);
execFileSync(env.RIPOSTE_CLI, ["export", argv[3], "-o", `${folder}/game`]);
const runtime = readFileSync(argv[2]);
const bin = readFileSync(`${folder}/game/program.bin`);
const json = readFileSync(`${folder}/game/program.json`, "utf8");
writeFileSync(
  `${folder}/turns.riposte.json`,
  JSON.stringify({
    riposte: 2,
    moves: { storm: { cost: { mana: 10 }, steps: [{ do: "damage" }] } },
    characters: { mage: { stats: { mana: 15 }, rules: [{ move: "storm" }] } },
    battles: { b: { auto: { order: "sides" }, cast: { A: { character: "mage" }, B: { side: "right" } } } },
  }),
);
execFileSync(env.RIPOSTE_CLI, ["export", `${folder}/turns.riposte.json`, "-o", `${folder}/turns`]);
const turns = await Program.load(runtime, readFileSync(`${folder}/turns/program.json`));
rmSync(folder, { recursive: true });

const program = await Program.load(runtime, bin);
const blow = { attacker: "A", target: "B", hurt: 310 };

/** @param {import("../../src/web/riposte.js").Run} run */
function finish(run) {
  run.close();
  run.advance(Infinity);
  return run.events(-Infinity, Infinity).flatMap((e) => (e.kind === "damage" ? [e.amount] : []));
}

test("its constants are the header's", () => {
  const { RP_FOREVER, RP_TICKS_PER_SECOND } = program.heap.macros;
  assert.deepEqual([FOREVER, TICKS_PER_SECOND], [RP_FOREVER, RP_TICKS_PER_SECOND]);
});

test("its types have the members that the header has", () => {
  const source = readFileSync(new URL("../../src/web/riposte.js", import.meta.url), "utf8");
  const run = program.start();
  run.push(blow);
  finish(run);
  const scene = run.sample(20);
  const { batches, stretches } = program.draw(scene);
  const samples = {
    Picture: program.pictures[0],
    Label: program.pictures[0].label,
    Scene: scene,
    Item: scene.items[0],
    Batch: batches[0],
    Stretch: stretches[0],
    BattleEvent: run.events()[0],
    Actor: run.actors()[0],
    Music: program.heap.structs.RpMusicView.members,
  };
  for (const [name, sample] of Object.entries(samples)) {
    const members = source.match(`@typedef {{([^{}]*)}} ${name}\\n`)[1].match(/\w+(?=:)/g);
    assert.deepEqual(members.sort(), Object.keys(sample).sort(), `the members of ${name}`);
  }
});

test("a scene draws the same whether or not its items are read, and outlives its run", () => {
  const run = program.start();
  run.join("Žofie", { character: "nobody", at: [99, 120] });
  run.push(blow);
  finish(run);
  const [read, unread] = [run.sample(20), run.sample(20)];
  const { items } = read;
  run.sample(90);
  run.free();
  const [first, second] = [read, unread].map((scene) => {
    /** @type {string[]} */
    const words = [];
    const list = program.draw(scene, { find_label: ({ text }) => void words.push(text) });
    return { ...list, vertices: list.vertices.slice(), indices: list.indices.slice(), words };
  });
  assert.ok(first.words.includes("Žofie"));
  assert.deepEqual(second, first);
  assert.deepEqual(unread.items, items);
  unread.items.length = 0;
  assert.equal(program.draw(unread).indices.length, 0);
});

test("a game reads stats at any tick", () => {
  const run = program.start();
  run.push({ ...blow, changes: { speed: 3 }, statuses: [{ name: "burn", stacks: 2 }] });
  finish(run);
  assert.equal(run.stat("B", "speed", FOREVER), Number(run.stat("B", "speed", 0)) + 3);
  assert.equal(run.events().find((event) => event.kind === "status")?.amount, 2);
  assert.throws(() => run.stat("Z", "speed", 0), { status: "unknown" });
});

test("a program comes as bytes, as text or as a response", async () => {
  const within = new Uint8Array([0, ...bin, 0]).subarray(1, -1);
  for (const file of [within, within.slice().buffer, json, Promise.resolve(new Response(json))]) {
    const run = (await Program.load(new Response(runtime), file)).start();
    run.push(blow);
    assert.deepEqual(finish(run), [310]);
  }
});

test("a wrong path is told", async () => {
  const page = "<!DOCTYPE html><title>Not found</title>";
  await assert.rejects(Program.load(runtime, new Response(page, { status: 404 })), /status 404/);
  for (const other of [page, "battles/program.json"]) {
    await assert.rejects(Program.load(runtime, other), /not a Riposte program/);
  }
  await assert.rejects(Program.load(page, bin), /not riposte\.wasm/);
  await assert.rejects(Program.load(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]), bin), /release/);
});

test("a command is an object, text or bytes, and may have bigints", () => {
  const run = program.start();
  run.push({ ...blow, hurt: 1 });
  run.push(JSON.stringify({ ...blow, hurt: 2 }));
  run.push(new TextEncoder().encode(JSON.stringify([{ ...blow, hurt: 3 }])));
  run.push({ ...blow, heal: undefined, hurt: 2n ** 62n + 1n });
  assert.deepEqual(finish(run), [1, 2, 3, 2n ** 62n + 1n]);
});

test("an error names the key or the name, and the run goes on", () => {
  const run = program.start();
  const malformed = { status: "malformed", message: /\/hurt: .* is not a whole number/ };
  for (const hurt of [12.5, NaN, Infinity, 2n ** 63n, 1e21]) {
    assert.throws(() => run.push({ ...blow, hurt }), malformed);
  }
  assert.throws(() => run.push({ ...blow, target: "Z" }), { status: "unknown", message: /"Z"/ });
  assert.throws(() => run.push("{"), /line 1, column 2/);
  assert.throws(() => run.join("A"), { status: "taken", message: /"A"/ });
  assert.throws(() => run.join("C", '{"side": "up"}'), /\/side: "up"/);
  assert.throws(() => run.send("Z", "go"), /"Z"/);
  assert.throws(() => run.advance(NaN), /NaN is not a tick/);
  assert.throws(() => program.start({ seed: 1.5 }), /1\.5 is not a whole number/);
  assert.throws(() => program.start({ battle: "other" }), /no such battle/);
  assert.throws(() => program.start({ arena: "moon" }), /moon/);
  run.push(blow);
  assert.deepEqual(finish(run), [310]);
  assert.throws(() => run.push(blow), { status: "closed" });
});

test("a player is told whose turn it is and what is allowed", () => {
  const run = turns.start();
  run.control("left");
  run.close();
  run.advance(0);
  assert.equal(run.chooser, "A");
  assert.deepEqual(run.turn(0), { round: 1, wave: 1, n_waves: 1, order: ["A", "B"] });
  assert.deepEqual(run.options[0].targets, ["B"]);
  assert.throws(() => run.choose("storm", "A"), { status: "not_allowed" });
  // @ts-expect-error: a game without types can pass anything.
  assert.throws(() => run.control("up"), /up is not a side/);
  run.choose("storm");
  assert.deepEqual([run.chooser, run.options], [null, []]);
  run.advance(Infinity);
  const unpaid = { verdict: "unpaid", obstacle: "mana", needs: 10, has: 5, targets: [] };
  assert.deepEqual(run.options[0], { move: "storm", hits_all: false, ...unpaid });
  run.control("left", false);
  run.advance(Infinity);
  assert.equal(run.outcome, "right");
});

test("each event is read once, and one tells that a command is done", () => {
  const run = program.start();
  const heard = [];
  run.advance(99);
  assert.ok(run.idle);
  run.push([{ ...blow, cmd: 9001 }, { attacker: "B", cmd: "leave" }]);
  assert.deepEqual([run.idle, run.pending, run.pushed], [false, 2, 2]);
  while (!run.idle) {
    run.advance(run.playhead + 7);
    heard.push(...run.readEvents());
    run.forget(run.playhead);
  }
  assert.deepEqual(
    heard.map(({ kind, command }) => `${kind} ${command}`),
    ["fault 0", "command 0", "damage 0", "done 0", "command 1", "leave 1", "done 1"],
  );
  assert.deepEqual([heard[0].tick, heard[0].name, heard[2].hp], [100, "9001", 690]);
  assert.deepEqual(run.actors().map(({ name }) => name), ["A"]);
});

test("a saved run goes on in another instance", async () => {
  const run = program.start();
  run.push([blow, blow, { cmd: "end", winner: "right" }]);
  run.advance(30);
  run.readEvents();
  const twin = (await Program.load(runtime, bin)).restore(run.save());
  assert.throws(() => turns.restore(run.save()), { status: "other_program" });
  assert.throws(() => program.restore(run.save().subarray(0, 50)), { status: "damaged" });
  assert.deepEqual(twin.sample(30), run.sample(30));
  for (const either of [run, twin]) either.advance(Infinity);
  assert.deepEqual(twin.readEvents(), run.readEvents());
  assert.deepEqual([twin.outcome, twin.stat("B", "hp")], ["right", 380]);
});

test("10,000 waves leave the heap as large as 100 do", async (/** @type {any} */ context) => {
  const fresh = await Program.load(runtime, bin);
  const run = fresh.start();
  const sizes = [];
  for (let wave = 1; wave <= 10000; wave++) {
    // One takes the slot of the fallen, one the name, and one leaves by itself.
    const foes = [`goblin ${wave}`, "B", `bat ${wave}`];
    const places = [{ slot: 3 }, {}, {}];
    foes.forEach((attacker, i) =>
      run.push({ attacker, cmd: "join", as: { character: "ronin", side: "right", ...places[i] } }),
    );
    run.push({ attacker: "A", target: foes, hurt: 1000, note: `wave ${wave}` });
    run.push({ attacker: foes[2], cmd: "leave" });
    run.advance(Infinity);
    assert.equal(run.readEvents().filter(({ kind }) => kind === "death").length, 3);
    run.forget(run.playhead);
    if (wave % 100 === 0) {
      fresh.draw(run.sample(run.playhead));
      sizes.push(fresh.heap.memory.buffer.byteLength);
    }
  }
  context.diagnostic(`${sizes[0]} bytes, then ${sizes[sizes.length - 1]}`);
  assert.equal(new Set(sizes).size, 1);
});

test("a freed run says so", () => {
  const run = program.start();
  run.free();
  run.free();
  for (const use of [() => run.sample(0), () => run.advance(1), () => run.push(blow)]) {
    assert.throws(use, /has been freed/);
  }
});
