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
 * @type {{battle: string, seed: string, language?: string, files: Record<string, string>}}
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
const asked = new URLSearchParams(location.search).getAll("language");
run.setLanguage(...asked, ...(data.language ? [data.language] : navigator.languages));

const notice = find("notice", HTMLElement);
const room = find("room", HTMLElement);
const stage = find("stage", HTMLCanvasElement);
const scrubber = find("scrubber", HTMLInputElement);
const tickField = find("tick", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);
const language = find("language", HTMLSelectElement);
const loop = find("loop", HTMLInputElement);
const mute = find("mute", HTMLInputElement);
const toggle = find("play", HTMLButtonElement);
const painter = makePainter();

function makePainter() {
  try {
    return new Painter(stage, program.pictures);
  } catch (error) {
    notice.textContent = notice.dataset.webgl ?? "";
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
  scrubber.valueAsNumber = tickField.valueAsNumber = whole;
  find("time", HTMLElement).textContent = `${(whole / TICKS_PER_SECOND).toFixed(2)} s`;
}

/**
 * Makes the stage as large as fits, with one pixel for each of the screen's. Pixel art is even only
 * at a whole multiple, which is worth giving up a little room for.
 */
function fitCanvas() {
  const box = room.getBoundingClientRect();
  const most = Math.min(box.width / program.width, box.height / program.height) * devicePixelRatio;
  const density = Math.floor(most) >= 0.9 * most ? Math.floor(most) : most;
  for (const side of /** @type {const} */ (["width", "height"])) {
    stage[side] = Math.max(Math.round(program[side] * density), 1);
    stage.style[side] = `${stage[side] / devicePixelRatio}px`;
  }
  show(position);
}

/** A window that moves to another screen keeps its size. */
function followDensity() {
  const same = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  const onChange = () => {
    fitCanvas();
    followDensity();
  };
  same.addEventListener("change", onChange, { once: true });
}

/** @type {Set<HTMLAudioElement>} */
const ringing = new Set();

/**
 * @param {number} first
 * @param {number} last
 */
function playSounds(first, last) {
  const started = new Set();
  for (const { kind, name, amount } of run.events(first, last)) {
    // A crowd that makes one sound at once would only make it louder.
    if (kind !== "sound" || name === null || started.has(name)) continue;
    started.add(name);
    const sound = Object.assign(new Audio(data.files[name]), { volume: Number(amount) / 100 });
    const forget = () => ringing.delete(sound);
    ringing.add(sound);
    sound.addEventListener("ended", forget);
    // A browser may refuse to play, which only leaves the battle silent.
    sound.play().catch(forget);
  }
}

function stopSounds() {
  for (const sound of ringing) sound.pause();
  ringing.clear();
}

/** @type {AudioContext | undefined} Browsers allow one only after a press of Play. */
let speaker;
/** @type {Map<string, AudioBuffer>} The files of the music, once they are decoded. */
const tunes = new Map();
/** @type {Map<number, {source: AudioBufferSourceNode, gain: GainNode}>} By the tick of its start. */
const sounding = new Map();

/** Unlike an audio element, a buffer loops without a gap. */
function decodeMusic() {
  const events = run.events().filter(({ kind }) => kind === "music");
  for (const name of new Set(events.flatMap((event) => event.name ?? []))) {
    read(name)
      .then((bytes) => new OfflineAudioContext(2, 1, 48000).decodeAudioData(bytes))
      .then((buffer) => tunes.set(name, buffer))
      .catch(() => {});
  }
}

/**
 * Starts a piece as far in as the playhead is.
 * @param {import("./riposte.js").Music} piece
 * @param {AudioBuffer} buffer
 */
function startPiece(piece, buffer) {
  speaker = speaker ?? new AudioContext();
  const seconds = (position - piece.start) / TICKS_PER_SECOND;
  const source = new AudioBufferSourceNode(speaker, { buffer, loop: piece.loop });
  const gain = new GainNode(speaker, { gain: piece.volume });
  source.connect(gain).connect(speaker.destination);
  source.start(0, piece.loop ? seconds % buffer.duration : seconds);
  sounding.set(piece.start, { source, gain });
}

/** @param {import("./riposte.js").Music[]} pieces All that are to sound. */
function playMusic(pieces) {
  for (const [start, { source }] of sounding) {
    if (pieces.some((piece) => piece.start === start)) continue;
    source.stop();
    sounding.delete(start);
  }
  for (const piece of pieces) {
    const buffer = tunes.get(piece.file);
    const gain = sounding.get(piece.start)?.gain;
    // Gliding for about a frame leaves no steps in a fade.
    if (gain) gain.gain.setTargetAtTime(piece.volume, gain.context.currentTime, 0.01);
    else if (buffer) startPiece(piece, buffer);
  }
}

/** @param {number} since The time of the frame before, in milliseconds. */
function requestFrame(since) {
  request = requestAnimationFrame((now) => {
    // A tab that was hidden goes on from where it was.
    const seconds = Math.min(Math.max(now - since, 0) / 1000, 0.25);
    const before = position;
    show(before < run.duration ? before + seconds * TICKS_PER_SECOND * Number(speed.value) : 0);
    if (position > before && !mute.checked) {
      playSounds(before ? Math.floor(before) + 1 : 0, Math.floor(position));
    }
    playMusic(position < before || mute.checked ? [] : run.music(position));
    if (position < run.duration || loop.checked) requestFrame(now);
    else setPlaying(false);
  });
}

/** The timer that is to put the playhead into the address. */
let linking = 0;

/** Waits for the playhead to rest, since browsers limit how often an address may change. */
function updateLink() {
  clearTimeout(linking);
  linking = setTimeout(() => {
    const tick = Math.floor(position);
    if (request === null && tick !== readLink()) history.replaceState(null, "", `#tick=${tick}`);
  }, 200);
}

/** The tick that the address names, as in page.html#tick=120. */
function readLink() {
  return Number(new URLSearchParams(location.hash.slice(1)).get("tick")) || 0;
}

/** @param {boolean} playing */
function setPlaying(playing) {
  if (request !== null) cancelAnimationFrame(request);
  request = null;
  playMusic([]);
  toggle.textContent = toggle.dataset[playing ? "pause" : "play"] ?? "";
  if (playing) requestFrame(performance.now());
  else updateLink();
}

/**
 * What a language calls itself. The browser refuses a tag that is not well formed.
 * @param {string} tag
 */
function nameLanguage(tag) {
  try {
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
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
tickField.addEventListener("focus", () => {
  setPlaying(false);
  tickField.select();
});
tickField.addEventListener("change", () =>
  seek(Number.isNaN(tickField.valueAsNumber) ? position : tickField.valueAsNumber),
);
mute.addEventListener("change", stopSounds);
for (const tag of program.languages) language.add(new Option(nameLanguage(tag), tag));
language.value = run.language;
language.hidden = program.languages.length < 2;
language.addEventListener("change", () => {
  run.setLanguage(language.value);
  show(position);
});
// A hidden tab gets no frames, so its playhead stands still.
document.addEventListener("visibilitychange", () => playMusic([]));

/** A control that Tab has reached keeps its own keys. One that was clicked does not. */
let isTabbing = false;

/** @param {KeyboardEvent} event */
function isForControl({ target, key }) {
  if (target === tickField) return key !== " ";
  if (!isTabbing || target === scrubber || target === document.body) return false;
  return key === " " || target instanceof HTMLSelectElement;
}

document.addEventListener("pointerdown", () => (isTabbing = false));
document.addEventListener("keydown", (event) => {
  const action = Object.values(actions).find(([key]) => key === event.key);
  if (event.key === "Tab") isTabbing = true;
  if (event.key === "Enter") tickField.blur();
  if (!action || isForControl(event) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  // Firefox lets a list act on a key even so, as long as it has the focus.
  const isKept = isTabbing && event.target !== tickField;
  if (!isKept && event.target instanceof HTMLElement) event.target.blur();
  action[1]();
});

scrubber.max = tickField.max = String(run.duration);
decodeMusic();
await painter.load(
  run.pages.filter((page) => page in data.files),
  (page) => data.files[page],
);
notice.textContent = "";
find("player", HTMLElement).hidden = false;
fitCanvas();
seek(readLink());
addEventListener("hashchange", () => seek(readLink()));
new ResizeObserver(fitCanvas).observe(room);
followDensity();

export {};
