// Plays the Cards example as two XState actors, and prints the duels played in a second.
import { assign, createActor, raise, setup } from "xstate";

const WARM_UP_MS = 1000;
const MEASURED_MS = 1000;

/** A clock for XState that skips the waiting, as Riposte's engine does. */
class SkippingClock {
  now = 0;
  /** @type {Set<{ due: number, ring: () => void }>} */
  alarms = new Set();

  /** @param {() => void} ring @param {number} delay */
  setTimeout(ring, delay) {
    const alarm = { due: this.now + delay, ring };
    this.alarms.add(alarm);
    return alarm;
  }

  /** @param {{ due: number, ring: () => void }} alarm */
  clearTimeout(alarm) {
    this.alarms.delete(alarm);
  }

  ringNext() {
    const next = [...this.alarms].reduce((first, alarm) => (alarm.due < first.due ? alarm : first));
    this.alarms.delete(next);
    this.now = next.due;
    next.ring();
  }
}

/** @type {import("xstate").Actor[]} */
let cards = [];

const card = setup({
  actions: {
    windUp: raise({ type: "swing" }, { delay: "period" }),
    strike: ({ context }) => cards[context.enemy].send({ type: "doBeHit" }),
    takeDamage: assign({ hp: ({ context }) => context.hp - 400 }),
  },
  delays: { period: ({ context }) => context.period },
  guards: { isBeaten: ({ context }) => context.hp <= 0 },
}).createMachine({
  context: ({ input }) => input,
  initial: "walk",
  states: {
    walk: { after: { 8000: "fight" } },
    fight: {
      entry: "windUp",
      on: { swing: { actions: ["windUp", "strike"] } },
      initial: "attack",
      states: {
        attack: { always: { guard: "isBeaten", target: "#dead" }, on: { doBeHit: "beHit" } },
        beHit: { after: { 200: "attack" }, exit: "takeDamage" },
      },
    },
    dead: { id: "dead", type: "final" },
  },
});

function playDuel() {
  const clock = new SkippingClock();
  const knight = createActor(card, { clock, input: { hp: 1000, period: 2000, enemy: 1 } });
  const ogre = createActor(card, { clock, input: { hp: 1000, period: 3000, enemy: 0 } });

  cards = [knight, ogre];
  knight.start();
  ogre.start();
  while (ogre.getSnapshot().status !== "done") clock.ringNext();
  knight.stop();
  if (clock.now !== 14200 || knight.getSnapshot().context.hp !== 200) {
    throw new Error("The duel did not end as it does in Riposte");
  }
}

/** @param {number} ms */
function measureRate(ms) {
  const start = performance.now();
  let played = 0;

  while (performance.now() < start + ms) {
    playDuel();
    played += 1;
  }
  return (1000 * played) / (performance.now() - start);
}

measureRate(WARM_UP_MS);
console.log(measureRate(MEASURED_MS));
