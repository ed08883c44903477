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
 * @type {{battle: string, seed: string, language?: string, files: Record<string, string>,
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
const asked = new URLSearchParams(location.search).getAll("language");
run.setLanguage(...asked, ...(data.language ? [data.language] : navigator.languages));

const stage = find("stage", HTMLCanvasElement);
const scrubber = find("scrubber", HTMLInputElement);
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
  const started = new Set();
  for (const { kind, name, amount } of run.events(first, last)) {
    // A crowd that makes one sound at once would only make it louder.
    if (kind !== "sound" || name === null || started.has(name)) continue;
    started.add(name);
    // A browser may refuse to play, which only leaves the battle silent.
    Object.assign(new Audio(data.files[name]), { volume: Number(amount) / 100 })
      .play()
      .catch(() => {});
  }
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

/** @param {boolean} playing */
function setPlaying(playing) {
  if (request !== null) cancelAnimationFrame(request);
  request = null;
  playMusic([]);
  toggle.textContent = playing ? data.words.pause : data.words.play;
  if (playing) requestFrame(performance.now());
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
for (const tag of program.languages) language.add(new Option(nameLanguage(tag), tag));
language.value = run.language;
language.hidden = program.languages.length < 2;
language.addEventListener("change", () => {
  run.setLanguage(language.value);
  show(position);
});
// A hidden tab gets no frames, so its playhead stands still.
document.addEventListener("visibilitychange", () => playMusic([]));
document.addEventListener("keydown", (event) => {
  const action = Object.values(actions).find(([key]) => key === event.key);
  const taken =
    event.target instanceof HTMLSelectElement ||
    (event.key === " " && event.target !== document.body && event.target !== scrubber);
  if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action[1]();
});

for (const element of [
  scrubber,
  speed,
  language,
  ...["start", "back", "forward", "end"].map((id) => find(id, HTMLElement)),
]) {
  element.title = element.ariaLabel = data.words[element.id];
}
document.title = stage.ariaLabel = find("title", HTMLElement).textContent = data.battle;
find("mute-label", HTMLElement).textContent = data.words.mute;
find("loop-label", HTMLElement).textContent = data.words.loop;
find("player", HTMLElement).style.maxWidth = `${Math.max(program.width, 560)}px`;
stage.style.setProperty("--shape", String(program.width / program.height));
scrubber.max = String(run.duration);
decodeMusic();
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
