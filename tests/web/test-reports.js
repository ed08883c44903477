/**
 * Usage: node test-reports.js RIPOSTE.WASM
 *
 * A game in JavaScript hands over a server's reports, and the converter in docs/reports.md works as
 * it is printed.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { argv, env } from "node:process";
import test from "node:test";

import { Program } from "../../src/web/riposte.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const reports = {
  entries: {
    actions: { attacker: "data/event=swing/sid" },
    results: { list: "data/event=hit", target: "sid", amount: "effect/hp", negative: "hurt" },
    roster: { list: "event=lineup/data", id: "sid", side: "side", hp: "attr/hp" },
    winner: "event=verdict/data/win",
  },
  converted: {
    actions: { list: "actions", attacker: "attacker" },
    results: { list: "results", target: "target", hp: "hp", kind: "kind" },
    roster: { list: "units", id: "id", side: "side", slot: "slot", hp: "hp", max_hp: "max_hp" },
    winner: "winner",
  },
  halves: {
    actions: { list: "blows", attacker: "attacker" },
    results: { list: "results", target: "target", amount: "amount" },
    roster: { list: "units", id: "id", side: "side", hp: "hp" },
    winner: "victor",
  },
};
const folder = mkdtempSync(`${tmpdir()}/riposte-`);
writeFileSync(`${folder}/a.riposte.json`, JSON.stringify({ riposte: 2, battles: { b: {} }, reports }));
execFileSync(env.RIPOSTE_CLI, ["export", `${folder}/a.riposte.json`, "-o", `${folder}/game`]);
const program = await Program.load(readFileSync(argv[2]), readFileSync(`${folder}/game/program.bin`));
rmSync(folder, { recursive: true });

/**
 * The winner, and then the health of each of some actors.
 * @param {import("../../src/web/riposte.js").Run} run
 * @param {string[]} actors
 */
function finish(run, ...actors) {
  run.advance(Infinity);
  return [run.outcome, ...actors.map((actor) => run.stat(actor, "hp", run.duration))];
}

test("a report plays the same whole and entry by entry", () => {
  const text = read("../import/reports/entries.json");
  const [whole, live] = [0, 1].map(() => program.start({ own_cast: true }));
  whole.pushReport(text);
  for (const entry of JSON.parse(text)) live.pushAction(entry, "entries");
  assert.deepEqual(finish(whole, "L1", "L2", "R1"), ["right", 120, 45, 100]);
  finish(live);
  assert.deepEqual(live.events(), whole.events());
});

test("a restored run knows the mapping, the sides' codes and the fractions of health", () => {
  let run = program.start({ own_cast: true });
  const blow = { attacker: 1, results: [{ target: 2, amount: 13.5 }] };
  run.pushReport({ units: [1, 2].map((id) => ({ id, side: `team ${id}`, hp: 100 })) }, "halves");
  for (const part of [{ blows: [blow] }, { blows: [blow] }, { victor: "team 2" }]) {
    run = program.restore(run.save());
    run.pushReport(part);
  }
  assert.deepEqual(finish(run, "2"), ["right", 73]);
});

test("a fault names its place", () => {
  const run = program.start({ own_cast: true });
  const report = { actions: [{ attacker: "Eve" }] };
  assert.throws(() => run.pushReport(report), /at \/actions\/0\/attacker: No unit has the id "Eve"/);
  assert.throws(() => run.pushReport(report, "other"), { status: "unknown" });
});

test("the manual's converter makes a report of packed lines", async () => {
  const [source] = read("../../docs/reports.md").match(/export function convert[^]*?\n}\n/) ?? [""];
  const { convert } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const log = `|player|p1|Ida|1
|player|p2|Max|2
|switch|p1a: Moss|Fernling, L50|100/100
|switch|p2a: Ember|Cinderpup, F|100/100
|turn|1
|move|p2a: Ember|Scorch|p1a: Moss
|-damage|p1a: Moss|38/100 brn
|switch|p1a: Brook|Ottern|100/100
|turn|2
|move|p1a: Brook|Splash Down|p2a: Ember
|-damage|p2a: Ember|0 fnt
|faint|p2a: Ember
|win|Ida`;
  const run = program.start({ own_cast: true });
  run.pushReport(convert(log));
  assert.deepEqual(finish(run, "p1 Moss", "p1 Brook", "p2 Ember"), ["left", 38, 100, 0]);
  const moves = run.events().flatMap((e) => (["summon", "leave"].includes(e.kind) ? [`${e.kind} ${e.actor}`] : []));
  assert.deepEqual(moves, ["summon p1 Moss", "summon p2 Ember", "leave p1 Moss", "summon p1 Brook"]);
});
