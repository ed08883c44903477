/** The controls of the page that `riposte-cli export --format html` writes. */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${id}`);
  return element;
}

/**
 * Every file is in the page, as a data: URL.
 * @type {{battle: string, seed: string, files: Record<string, string>,
 *   words: Record<string, string>}}
 */
const data = JSON.parse(find("data", HTMLScriptElement).text);
/** @type {typeof import("./riposte.js")} */
const { Program, FOREVER, TICKS_PER_SECOND } = await import(data.files["riposte.js"]);
/** @type {typeof import("./painter.js")} */
const { Painter } = await import(data.files["painter.js"]);
/** @param {string} name */
const read = async (name) => (await fetch(data.files[name])).arrayBuffer();

const program = await Program.load(await read("riposte.wasm"), await read("program.bin"));
const run = program.start({ battle: data.battle, seed: BigInt(data.seed) });
run.pushStored();
run.close();
run.advance(FOREVER);

const stage = find("stage", HTMLCanvasElement);
const scrubber = find("scrubber", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);
const loop = find("loop", HTMLInputElement);
const toggle = find("play", HTMLButtonElement);
const painter = makePainter();

function makePainter() {
  try {
    return new Painter(stage, program.pictures);
  } catch (error) {
    find("notice", HTMLElement).textContent = data.words.no_webgl;
    throw error;
  }
}

/** The playhead, with the fraction of a tick that playing has reached. */
let position = 0;
/** @type {number | null} The request for the next frame, while playing. */
let request = null;

/** @param {number} tick */
function show(tick) {
  position = Math.min(Math.max(tick, 0), run.duration);
  const whole = Math.floor(position);
  painter.paint(run.sample(whole));
  scrubber.valueAsNumber = whole;
  find("time", HTMLOutputElement).value = `${(whole / TICKS_PER_SECOND).toFixed(2)} s · ${whole}`;
}

/** Gives the canvas the least whole multiple of the stage's pixels that is sharp on this screen. */
function fitCanvas() {
  const shown = Math.min(stage.clientWidth / program.width, 1) * devicePixelRatio;
  const density = Math.max(Math.ceil(shown), 1);
  Object.assign(stage, { width: program.width * density, height: program.height * density });
}

/**
 * @param {number} first
 * @param {number} last
 */
function playSounds(first, last) {
  for (const { kind, name, amount } of run.events(first, last)) {
    if (kind !== "sound" || name === null) continue;
    // A browser may refuse to play, which only leaves the battle silent.
    Object.assign(new Audio(data.files[name]), { volume: Number(amount) / 100 })
      .play()
      .catch(() => {});
  }
}

/** @param {number} since The time of the frame before, in milliseconds. */
function requestFrame(since) {
  request = requestAnimationFrame((now) => {
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min(Math.max(now - since, 0) / 1000, 0.25);
    const before = position;
    show(before < run.duration ? before + seconds * TICKS_PER_SECOND * Number(speed.value) : 0);
    if (position > before) playSounds(before ? Math.floor(before) + 1 : 0, Math.floor(position));
    if (position < run.duration || loop.checked) requestFrame(now);
    else setPlaying(false);
  });
}

/** @param {boolean} playing */
function setPlaying(playing) {
  if (request !== null) cancelAnimationFrame(request);
  request = null;
  toggle.textContent = playing ? data.words.pause : data.words.play;
  if (playing) requestFrame(performance.now());
}

/** @param {number} tick */
function seek(tick) {
  setPlaying(false);
  show(tick);
}

/**
 * By the id of each button: its key, and what it does.
 * @type {Record<string, [string, () => void]>}
 */
const actions = {
  start: ["Home", () => seek(0)],
  back: ["ArrowLeft", () => seek(Math.floor(position) - 1)],
  play: [" ", () => setPlaying(request === null)],
  forward: ["ArrowRight", () => seek(Math.floor(position) + 1)],
  end: ["End", () => seek(FOREVER)],
};

for (const [id, [, action]] of Object.entries(actions)) {
  find(id, HTMLButtonElement).addEventListener("click", action);
}
scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const action = Object.values(actions).find(([key]) => key === event.key);
  const taken =
    event.target === speed ||
    (event.key === " " && event.target !== document.body && event.target !== scrubber);
  if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action[1]();
});

for (const element of [
  scrubber,
  speed,
  ...["start", "back", "forward", "end"].map((id) => find(id, HTMLElement)),
]) {
  element.title = element.ariaLabel = data.words[element.id];
}
document.title = stage.ariaLabel = find("title", HTMLElement).textContent = data.battle;
find("loop-label", HTMLElement).textContent = data.words.loop;
find("player", HTMLElement).style.maxWidth = `${Math.max(program.width, 560)}px`;
stage.style.setProperty("--shape", String(program.width / program.height));
scrubber.max = String(run.duration);
await painter.load(
  run.pages.filter((page) => page in data.files),
  (page) => data.files[page],
);
find("player", HTMLElement).hidden = false;
fitCanvas();
seek(0);
addEventListener("resize", () => {
  fitCanvas();
  show(position);
});

export {};
