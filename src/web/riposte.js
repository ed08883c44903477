/**
 * Riposte for the web: libriposte, compiled to WebAssembly, behind JavaScript objects.
 *
 * This file only carries values in and out; every rule of a battle is in the runtime. Members have
 * the names that they have in riposte.h, which documents them.
 */

/** @typedef {number | bigint} Amount A 64-bit value: a number while that is exact. */
/** @typedef {string | number} Name */
/** @typedef {"left" | "right"} Side */
/** @typedef {string | ArrayBufferView | ArrayBuffer} Json Text, or its bytes in UTF-8. */
/** @typedef {Json | Response | Blob | Promise<Json | Response | Blob>} Contents Those of a file. */
/** @typedef {Record<string, any>} Struct */
/**
 * @typedef {{size: number,
 *   members: Record<string, {type: string, offset: number, length: number}>}} Layout
 */
/**
 * @typedef {{length: number, bytes: Uint8Array,
 *   texts: Map<number, {bytes: Uint8Array, uses: number[]}>}} Packed
 */
/**
 * @typedef {{hurt?: Amount, heal?: Amount, crit?: boolean, miss?: boolean, hp?: Amount}} Hit
 * @typedef {Hit & {status?: string | string[], cure?: string | string[],
 *   statuses?: {name: Name, stacks?: number, turns?: number, absorb?: Amount}[],
 *   changes?: Record<string, Amount>}} Effects
 * @typedef {Effects & {attacker?: Name, target?: Name | Name[], cmd?: Name,
 *   results?: (Effects & {target: Name, hits?: Hit[]})[], together?: boolean, round?: number,
 *   event?: string, reacts_to?: string, path?: Name, cell?: [number, number], slide?: boolean,
 *   pays?: Record<string, Amount>, turn_order?: Name[], as?: CastEntry,
 *   winner?: Side | "draw"}
 *   & Record<string, unknown>} Command
 * @typedef {{character?: Name, side?: Side, at?: [number, number], slot?: number,
 *   reserve?: boolean, stats?: Record<string, Amount>, cell?: [number, number], facing?: number,
 *   through?: boolean, fixed_facing?: boolean, vehicle?: boolean, encounter?: number,
 *   trigger?: string, wave?: number}} CastEntry
 * @typedef {{battle?: string | null, arena?: string, seed?: Amount, own_cast?: boolean,
 *   no_auto?: boolean}} RunOptions
 * @typedef {{sprite: string | null, clip: string, frame: number, direction: number,
 *   page: string | null, x: number, y: number, width: number, height: number, left: number,
 *   top: number, page_width: number, page_height: number, kind: string, density: number,
 *   label: Label, frame_left: number, frame_top: number, frame_width: number,
 *   frame_height: number, font: string | null, language: string | null, is_pose: boolean,
 *   is_part: boolean}} Picture
 * @typedef {Picture[] & {program?: Program}} Pictures
 * @typedef {{kind: string, actor: string | null, side: Side, picture: number | null, x: number,
 *   y: number, width: number, height: number, scale: number, angle: number, turn_y: number,
 *   opacity: number, color: string, tint: number, facing: number, mirror: boolean, crit: boolean,
 *   on_screen: boolean, value: Amount, trail: Amount, max: Amount, text: string | null,
 *   clip: string | null, id: number, blend: string, step: number, emitter: number, rate: number,
 *   travel_x: number, travel_y: number, lag: number, repeats_x: boolean, repeats_y: boolean,
 *   element: number, parts: number, fade: number, animation: string | null, skin: string | null,
 *   last_animation: string | null, time: number, age: number, last_time: number}} Item
 * @typedef {{tick: number, width: number, height: number, color: string, camera_x: number,
 *   camera_y: number, zoom: number, language: number, items: Item[]}} Scene
 * @typedef {{page: number, blend: string, filter: string, first: number, count: number}} Batch
 * @typedef {{item: number, first: number, count: number}} Stretch
 * @typedef {{vertices: Uint8Array, indices: Uint32Array, batches: Batch[],
 *   stretches: Stretch[]}} DrawList
 * @typedef {{text: string, size: number, outline: number, width: number, lines: number}} Label
 * @typedef {{page: number, page_width: number, page_height: number, x: number, y: number,
 *   width: number, height: number, left: number, top: number}} Region
 * @typedef {{density?: number, find_label?: (label: Label) => Region | undefined}} DrawOptions
 * @typedef {{tick: number, kind: string, actor: string | null, source: string | null,
 *   cause: number, command: number, step: number, row: number, fault: string, crit: boolean,
 *   direction: number, amount: Amount, hp: Amount, name: string | null, from: string | null,
 *   to: string | null, rule: number, verdict: string, turns: number}} BattleEvent
 * @typedef {{name: string, character: string | null, side: Side, alive: boolean, present: boolean,
 *   hp: Amount, max_hp: Amount, x: number, y: number, lift: number, home_x: number,
 *   home_y: number, width: number, height: number, facing: number, opacity: number,
 *   scale: number, angle: number, clip: string, frame: number, n_frames: number,
 *   state: string | null, state_event: number, on_grid: boolean, column: number, row: number,
 *   encounter: number}} Actor
 * @typedef {{round: number, wave: number, n_waves: number, order: string[]}} Turn
 * @typedef {{move: string, hits_all: boolean, verdict: string, obstacle: string | null,
 *   needs: Amount, has: Amount, targets: string[]}} Option
 * @typedef {{file: string, start: number, volume: number, loop: boolean}} Music
 */

export const TICKS_PER_SECOND = 60;
/** A tick that no battle reaches. Advancing to it skips to the end. */
export const FOREVER = 1e9;

/** @type {Record<string, any>} The typed array for each of C's numbers. */
const NUMBERS = {
  bool: Uint8Array,
  char: Uint8Array,
  int8_t: Int8Array,
  uint8_t: Uint8Array,
  int16_t: Int16Array,
  uint16_t: Uint16Array,
  int32_t: Int32Array,
  uint32_t: Uint32Array,
  int64_t: BigInt64Array,
  uint64_t: BigUint64Array,
  float: Float32Array,
  double: Float64Array,
};

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** What everything here throws. */
export class RiposteError extends Error {
  /**
   * @param {string} message
   * @param {string} status An RpError in lower case, such as "unknown" for RP_ERROR_UNKNOWN.
   */
  constructor(message, status = "malformed") {
    super(`Riposte: ${message}`);
    this.status = status;
  }
}

/** The memory of one instance of the runtime, as the types of riposte.h. */
class Heap {
  /** @type {Record<string, any>} All the memory as each type of number. */
  #arrays = { char: new Uint8Array() };

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @type {Record<string, (...values: any[]) => any>} */
    this.call = /** @type {any} */ (instance.exports);
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    /** @type {Record<string, Layout>} */
    this.structs = {};
    /** @type {Record<string, Record<string, number>>} As in enums.RpSide.left. */
    this.enums = {};
    /** @type {Record<string, number>} The header's numbers, as in macros.RP_NONE. */
    this.macros = {};
    /** @type {Record<string, (address: number) => any>} By type, each made when first needed. */
    this.readers = {};
    /** @type {Record<string, (address: number, value: any) => void>} Likewise. */
    this.writers = {};
    /** @type {number[]} What was allocated for the call that is being made. */
    this.scratch = [];
    /** @type {DrawOptions["find_label"]} That of the list that is being filled. */
    this.findLabel = undefined;

    this.call._initialize();
    let words = new Int32Array(this.memory.buffer, this.call.rp_web_get_declarations());
    for (; words[0]; words = words.subarray(5)) {
      const [owner, name, type] = [0, 1, 2].map((i) => this.text(words[i]) ?? "");
      const [number, length] = words.subarray(3, 5);
      if (!name) this.structs[owner] = { size: number, members: {} };
      else if (type) this.structs[owner].members[name] = { type, offset: number, length };
      else if (owner) this.enums[owner] = { ...this.enums[owner], [name]: number };
      else this.macros[name] = number;
    }
  }

  /** Growing the memory empties every view of it. That is quicker to see than a new buffer. */
  get arrays() {
    if (this.#arrays.char.length === 0) {
      for (const type in NUMBERS) this.#arrays[type] = new NUMBERS[type](this.memory.buffer);
    }
    return this.#arrays;
  }

  /** @param {number} address */
  text(address) {
    if (!address) return null;
    const bytes = this.arrays.char;
    return decoder.decode(bytes.subarray(address >>> 0, bytes.indexOf(0, address >>> 0)));
  }

  /**
   * An array where it lies, with no copy: a typed array of numbers, or the bytes of structs. It is
   * valid until the next call into the runtime.
   * @param {string} type
   * @param {number} address
   * @param {number} length
   * @returns {any}
   */
  viewArray(type, address, length) {
    const { buffer } = this.memory;
    if (type in NUMBERS) return new NUMBERS[type](buffer, address, length);
    return new Uint8Array(buffer, address, length * this.structs[type].size);
  }

  /**
   * Copies a value out. A struct becomes an object, an enum's value its word, and a pointer to
   * anything but text its address.
   * @param {string} type As C spells it, without const.
   * @param {number} address
   * @returns {any}
   */
  get(type, address) {
    return this.findReader(type)(address);
  }

  /**
   * @param {string} type
   * @param {number} address
   * @param {number} length
   */
  getArray(type, address, length) {
    if (type in NUMBERS) return Array.from(this.viewArray(type, address, length));
    return Array.from({ length }, (_, i) => this.get(type, address + i * this.structs[type].size));
  }

  /** @param {string} type */
  findReader(type) {
    if (!this.readers[type]) this.readers[type] = this.makeReader(type);
    return this.readers[type];
  }

  /**
   * @param {string} type
   * @returns {(address: number) => any}
   */
  makeReader(type) {
    if (type === "char *") return (address) => this.text(this.arrays.uint32_t[address >>> 2]);
    if (type.endsWith("*")) return this.findReader("uint32_t");
    if (type === "bool") return (address) => this.arrays.bool[address] !== 0;
    if (type === "int32_t") return (address) => this.arrays.int32_t[address >>> 2];
    if (type in NUMBERS) {
      const size = NUMBERS[type].BYTES_PER_ELEMENT;
      return (address) => toAmount(this.arrays[type][address / size]);
    }
    if (type in this.enums) {
      const words = new Map(Object.entries(this.enums[type]).map(([word, value]) => [value, word]));
      return (address) => words.get(this.arrays.int32_t[address >>> 2]);
    }
    const members = Object.entries(this.structs[type].members).map(([name, member]) => ({
      name,
      offset: member.offset,
      read: member.length
        ? (/** @type {number} */ address) => this.getArray(member.type, address, member.length)
        : this.findReader(member.type),
    }));
    // An object that gained this many members one by one would be slow to read and to copy.
    const blank = Object.fromEntries(members.map(({ name }) => [name, null]));
    return (address) => {
      /** @type {Struct} */
      const struct = { ...blank };
      for (const { name, offset, read } of members) struct[name] = read(address + offset);
      return struct;
    };
  }

  /**
   * Copies a value, as get() gives it, into zeroed memory. What is absent stays zero.
   * @param {string} type
   * @param {number} address
   * @param {any} value
   */
  set(type, address, value) {
    if (isGiven(value)) this.findWriter(type)(address, value);
  }

  /** @param {string} type */
  findWriter(type) {
    if (!this.writers[type]) this.writers[type] = this.makeWriter(type);
    return this.writers[type];
  }

  /**
   * @param {string} type
   * @returns {(address: number, value: any) => void}
   */
  makeWriter(type) {
    if (type === "char *") {
      return (address, text) => this.set("uint32_t", address, this.lendText(text));
    }
    if (type.endsWith("*")) return this.findWriter("uint32_t");
    if (type === "bool") return (address, value) => (this.arrays.bool[address] = value ? 1 : 0);
    if (type === "int32_t") return (address, value) => (this.arrays.int32_t[address >>> 2] = value);
    if (type in NUMBERS) {
      const size = NUMBERS[type].BYTES_PER_ELEMENT;
      const convert = type.endsWith("64_t") ? toInt64 : Number;
      return (address, value) => (this.arrays[type][address / size] = convert(value));
    }
    if (type in this.enums) {
      const values = new Map(Object.entries(this.enums[type]));
      return (address, word) => (this.arrays.int32_t[address >>> 2] = values.get(word));
    }
    const fields = new Map(
      Object.entries(this.structs[type].members).map(([name, member]) => [
        name,
        { offset: member.offset, write: this.findWriter(member.type) },
      ]),
    );
    return (address, struct) => {
      for (const name in struct) {
        const value = struct[name];
        const field = isGiven(value) && value !== 0 && value !== false && fields.get(name);
        if (field) field.write(address + field.offset, value);
      }
    };
  }

  /**
   * Zeroed memory that the caller frees.
   * @param {number} size
   * @returns {number}
   */
  allocate(size) {
    const address = this.call.rp_web_allocate(size) >>> 0;
    if (!address) throw new RiposteError("out of memory", "no_memory");
    return address;
  }

  /**
   * Runs an action, then frees what it borrowed.
   * @template T
   * @param {() => T} action
   */
  borrowing(action) {
    const outer = this.scratch.length;
    try {
      return action();
    } finally {
      this.scratch.splice(outer).forEach((address) => this.call.rp_web_free(address));
    }
  }

  /** @param {number} size */
  lend(size) {
    const address = this.allocate(size);
    this.scratch.push(address);
    return address;
  }

  /**
   * Returns the address and the size of a copy, which a NUL follows.
   * @param {Uint8Array} bytes
   */
  lendBytes(bytes) {
    const address = this.lend(bytes.length + 1);
    this.arrays.char.set(bytes, address);
    return [address, bytes.length];
  }

  /** @param {Name} text */
  lendText(text) {
    const string = String(text);
    const room = 3 * string.length; // the most that UTF-8 needs
    const address = this.lend(room + 1);
    encoder.encodeInto(string, this.arrays.char.subarray(address, address + room));
    return address;
  }

  /**
   * @param {string} type
   * @param {Struct[]} structs
   */
  lendArray(type, structs) {
    const { size } = this.structs[type];
    const address = this.lend(size * structs.length);
    structs.forEach((struct, i) => this.set(type, address + i * size, struct));
    return address;
  }

  /**
   * Copies structs out as bytes, which is far quicker than as objects.
   * @param {string} type
   * @param {number} address
   * @param {number} length
   * @returns {Packed}
   */
  pack(type, address, length) {
    const { size, members } = this.structs[type];
    const { char: bytes, uint32_t: words } = this.arrays;
    /** @type {Packed["texts"]} */
    const texts = new Map();
    for (const member of Object.values(members).filter((each) => each.type === "char *")) {
      for (let at = member.offset; at < length * size; at += size) {
        const text = words[(address + at) >>> 2];
        if (!text) continue;
        const known = texts.get(text);
        if (known) known.uses.push(at);
        else texts.set(text, { bytes: bytes.slice(text, bytes.indexOf(0, text)), uses: [at] });
      }
    }
    return { length, bytes: bytes.slice(address, address + length * size), texts };
  }

  /** @param {Packed} packed */
  lendPacked({ bytes, texts }) {
    const [address] = this.lendBytes(bytes);
    for (const text of texts.values()) {
      const [copy] = this.lendBytes(text.bytes);
      for (const at of text.uses) this.arrays.uint32_t[(address + at) >>> 2] = copy;
    }
    return address;
  }

  /**
   * Throws unless all is well.
   * @param {number} status
   * @param {string | null} message In place of the status's own words.
   */
  check(status, message = null) {
    if (!status) return;
    const [name] = Object.entries(this.enums.RpError).filter(([, value]) => value === status)[0];
    const words = message || this.text(this.call.rp_error_describe(status));
    throw new RiposteError(`${words}`, name.replace("error_", ""));
  }

  /**
   * Runs an action that may borrow, and throws what it says in an RpMessage if it fails.
   * @param {(message: number) => number} action Returns an RpError.
   */
  attempt(action) {
    this.borrowing(() => {
      const message = this.lend(this.structs.RpMessage.size);
      this.check(action(message), this.text(message + this.structs.RpMessage.members.text.offset));
    });
  }
}

/** @param {Amount} value */
const toAmount = (value) =>
  typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;

/** @param {Amount | string} value */
function toInt64(value) {
  if (Number.isSafeInteger(value)) return BigInt(value);
  const whole = /^-?\d+$/.test(String(value)) ? BigInt(value) : null;
  if (whole !== null && BigInt.asIntN(64, whole) === whole) return whole;
  throw new RiposteError(`${value} is not a whole number that fits in 64 bits`);
}

/**
 * WebAssembly would take Infinity and NaN for 0, and wrap a large number around.
 * @param {number} tick
 */
function toTick(tick) {
  if (Number.isNaN(Number(tick))) throw new RiposteError(`${tick} is not a tick`);
  return Math.min(Math.max(Math.floor(tick), -FOREVER), FOREVER);
}

/** @type {(value: unknown) => boolean} */
const isGiven = (value) => value !== undefined && value !== null;
/** @param {number} rgb */
const toColor = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;
/** @param {string} color */
const fromColor = (color) => parseInt(color.slice(1), 16);

/**
 * JSON.stringify refuses a bigint, and turns NaN into null, which means that a key is left out.
 * @param {string} _key
 * @param {unknown} value
 */
const spellNumber = (_key, value) =>
  typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))
    ? String(value)
    : value;

/**
 * Bytes as they are, text as UTF-8, and anything else as JSON.
 * @param {unknown} data
 */
function toBytes(data) {
  if (ArrayBuffer.isView(data)) {
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  }
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  return encoder.encode(typeof data === "string" ? data : JSON.stringify(data, spellNumber));
}

/** @param {Contents} file */
async function readFile(file) {
  const given = /** @type {Response} */ (await file);
  if (typeof given?.arrayBuffer !== "function") return toBytes(given);
  if (given.ok === false) throw new RiposteError(`${given.url} gives HTTP status ${given.status}`);
  return toBytes(await given.arrayBuffer());
}

/** @type {WeakMap<Scene, Packed>} The items of the scenes whose `items` nobody has asked for. */
const unreadItems = new WeakMap();

/**
 * Most scenes are only painted, so their items become objects when they are first read.
 * @param {Run} run
 * @param {number} address That of an RpScene.
 * @returns {Scene}
 */
function copyScene(run, address) {
  const { heap } = run;
  const { n_items: length, items: first, ...members } = heap.get("RpScene", address);
  const packed = heap.pack("RpItem", first, length);
  const { size, members: layout } = heap.structs.RpItem;
  const names = new Map();
  for (let i = 0; i < length; i++) {
    const actor = heap.arrays.int32_t[(first + i * size + layout.actor.offset) >>> 2];
    if (!names.has(actor)) names.set(actor, run.actorName(actor));
  }
  const unpack = () =>
    heap.getArray("RpItem", heap.lendPacked(packed), length).map((item) =>
      Object.assign(item, {
        actor: names.get(item.actor),
        picture: item.picture === heap.macros.RP_NONE ? null : item.picture,
        color: toColor(item.color),
      }),
    );
  /** @type {Item[]} */
  let items;
  const scene = {
    ...members,
    color: toColor(members.color),
    get items() {
      if (unreadItems.has(scene)) scene.items = heap.borrowing(unpack);
      return items;
    },
    set items(others) {
      unreadItems.delete(scene);
      items = others;
    },
  };
  unreadItems.set(scene, packed);
  return scene;
}

/**
 * The other way round. Returns the address of an RpScene.
 * @param {Heap} heap
 * @param {Scene} scene
 */
function lendScene(heap, scene) {
  const packed = unreadItems.get(scene);
  const n_items = (packed ?? scene.items).length;
  const items = packed ? heap.lendPacked(packed) : lendItems(heap, scene.items);
  const keys = /** @type {(keyof Scene)[]} */ (Object.keys(scene)).filter((key) => key !== "items");
  const members = Object.fromEntries(keys.map((key) => [key, scene[key]]));
  return heap.lendArray("RpScene", [{ ...members, color: 0, n_items, items }]);
}

/**
 * @param {Heap} heap
 * @param {Item[]} items
 */
function lendItems(heap, items) {
  const { RP_NONE } = heap.macros;
  // Drawing only asks whether two items are the same actor's.
  const actors = new Map(items.map(({ actor }, i) => [actor, actor === null ? RP_NONE : i]));
  const structs = items.map((item) => ({
    ...item,
    actor: actors.get(item.actor),
    picture: item.picture ?? RP_NONE,
    color: fromColor(item.color),
  }));
  return heap.lendArray("RpItem", structs);
}

/** An export's program, loaded. */
export class Program {
  /**
   * @param {Contents} runtime Those of riposte.wasm.
   * @param {Contents} program Those of program.json or program.bin.
   */
  static async load(runtime, program) {
    const [code, bytes] = await Promise.all([runtime, program].map(readFile));
    /** @type {(label: number, region: number) => boolean} */
    const findLabel = (label, region) => {
      const found = heap.findLabel?.(heap.get("RpLabel", label));
      heap.set("RpRegion", region, found);
      return isGiven(found);
    };
    const imports = { riposte: { find_label: findLabel } };
    const source = /** @type {BufferSource} */ (code);
    const { instance } = await WebAssembly.instantiate(source, imports).catch((error) => {
      throw new RiposteError(`the first file is not riposte.wasm. Check its path (${error})`);
    });
    if (!instance.exports.rp_web_get_declarations) {
      throw new RiposteError("riposte.wasm is not from the same release as riposte.js");
    }
    const heap = new Heap(instance);
    return new Program(heap, bytes);
  }

  /**
   * Use Program.load().
   * @param {Heap} heap
   * @param {Uint8Array} bytes
   */
  constructor(heap, bytes) {
    const { call } = heap;
    this.heap = heap;
    this.address = 0;
    heap.attempt((message) => {
      const status = heap.lend(4);
      const version = heap.macros.RP_API_VERSION;
      this.address = call.rp_program_open(version, ...heap.lendBytes(bytes), status, message);
      return heap.get("int32_t", status);
    });
    /** @type {number} */
    this.width = call.rp_program_get_width(this.address);
    /** @type {number} */
    this.height = call.rp_program_get_height(this.address);
    /** @type {Pictures} What the items of a scene refer to by index. */
    this.pictures = heap.borrowing(() => {
      const picture = heap.lendArray("RpPicture", [{}]);
      return Array.from({ length: call.rp_program_count_pictures(this.address) }, (_, i) => {
        call.rp_program_get_picture(this.address, i, picture);
        return heap.get("RpPicture", picture);
      });
    });
    Object.defineProperty(this.pictures, "program", { value: this });
    /** The image files that a draw list refers to by index, relative to the program. */
    this.pages = Array.from(
      { length: call.rp_program_count_pages(this.address) },
      (_, i) => heap.text(call.rp_program_get_page(this.address, i)) ?? "",
    );
    /** The files of sound and music, likewise. */
    this.sounds = Array.from(
      { length: call.rp_program_count_sounds(this.address) },
      (_, i) => heap.text(call.rp_program_get_sound(this.address, i)) ?? "",
    );
    const { language } = heap.enums.RpThing;
    /** The tags of the languages that a run can show, with the project's own first. */
    this.languages = Array.from(
      { length: call.rp_program_count(this.address, language) },
      (_, i) => heap.text(call.rp_program_get_name(this.address, language, i)) ?? "",
    );
    /** Where the members of a vertex lie in a draw list's bytes. */
    this.vertex = heap.structs.RpVertex;
    this.list = call.rp_draw_list_new();
  }

  /**
   * Turns a scene, which may have been changed, into triangles. The vertices and indices lie in the
   * runtime's memory, and are valid until the next call to it.
   * @param {Scene} scene
   * @param {DrawOptions} options
   * @returns {DrawList}
   */
  draw(scene, { density, find_label } = {}) {
    const { heap } = this;
    heap.findLabel = find_label;
    return heap.borrowing(() => {
      const options = { density, find_label: heap.call.rp_web_get_label_finder() };
      const count = heap.lend(4);
      heap.check(
        heap.call.rp_draw_list_fill(
          this.list,
          this.address,
          lendScene(heap, scene),
          heap.lendArray("RpDrawOptions", [options]),
        ),
      );
      /** @type {(name: string) => [number, number]} The address and the length of an array. */
      const find = (name) => [
        heap.call[`rp_draw_list_get_${name}`](this.list, count),
        heap.get("int32_t", count),
      ];
      return {
        vertices: heap.viewArray("RpVertex", ...find("vertices")),
        indices: heap.viewArray("uint32_t", ...find("indices")),
        batches: heap.getArray("RpBatch", ...find("batches")),
        stretches: heap.getArray("RpStretch", ...find("stretches")),
      };
    });
  }

  /**
   * Starts a battle: the first unless one is named, or a bare stage for null.
   * @param {RunOptions} options
   */
  start({ battle, ...options } = {}) {
    const { heap } = this;
    const { RP_NONE } = heap.macros;
    const { RpThing } = heap.enums;
    return heap.borrowing(() => {
      const index =
        typeof battle === "string"
          ? heap.call.rp_program_find(this.address, RpThing.battle, heap.lendText(battle))
          : battle === null
            ? RP_NONE
            : 0;
      const settings = { ...options, battle: index, has_seed: isGiven(options.seed) };
      const address =
        (index !== RP_NONE || battle === null) &&
        heap.call.rp_run_new(this.address, heap.lendArray("RpRunOptions", [settings]));
      if (!address) {
        const names = [battle, options.arena].filter(isGiven).join(", ");
        throw new RiposteError(`there is no such battle or arena: ${names}`, "unknown");
      }
      return new Run(this, address);
    });
  }

  /**
   * Goes on with a run from what its save() gave, with this same program.
   * @param {ArrayBufferView | ArrayBuffer} bytes
   */
  restore(bytes) {
    const { heap } = this;
    let address = 0;
    heap.attempt((message) => {
      const status = heap.lend(4);
      const saved = heap.lendBytes(toBytes(bytes));
      address = heap.call.rp_run_restore(this.address, ...saved, status, message);
      return heap.get("int32_t", status);
    });
    return new Run(this, address);
  }
}

/**
 * @param {Run} run
 * @param {number} address That of an RpEvent.
 * @returns {BattleEvent}
 */
function copyEvent(run, address) {
  const { heap } = run;
  const event = heap.get("RpEvent", address);
  return {
    ...event,
    kind: heap.text(heap.call.rp_event_kind_get_name(heap.enums.RpEventKind[event.kind])),
    actor: run.actorName(event.actor),
    source: run.actorName(event.source),
  };
}

/**
 * The indices of the actors that a run remembers.
 * @param {Run} run
 * @returns {number[]}
 */
function listActors(run) {
  const { RP_NONE } = run.heap.macros;
  const indices = [];
  for (let i = RP_NONE; (i = run.call.rp_run_next_actor(run.address, i)) !== RP_NONE; ) {
    indices.push(i);
  }
  return indices;
}

/**
 * @param {Run} run
 * @param {string} move
 * @param {Name} [target]
 */
function explainRefusal(run, move, target) {
  if (run.chooser === null) return "nobody is to choose now";
  const { verdict = "unknown" } = run.options.find((option) => option.move === move) ?? {};
  return verdict === "allowed"
    ? `"${move}" cannot be aimed at "${target}"`
    : `"${run.chooser}" cannot choose "${move}": its verdict is ${verdict}`;
}

/** A battle that is being played. Call free() when it is no longer needed. */
export class Run {
  /**
   * Use Program.start().
   * @param {Program} program
   * @param {number} address
   */
  constructor(program, address) {
    this.program = program;
    this.heap = program.heap;
    this.call = program.heap.call;
    this.owned = address;
    this.scene = this.heap.allocate(this.heap.structs.RpScene.size);
  }

  /** That of the RpRun. */
  get address() {
    if (!this.owned) throw new RiposteError("this run has been freed");
    return this.owned;
  }

  /** Gives back the run's memory. Any later use of the run throws. */
  free() {
    if (!this.owned) return;
    this.call.rp_scene_clear(this.scene);
    this.call.rp_web_free(this.scene);
    this.call.rp_run_free(this.owned);
    this.owned = this.scene = 0;
  }

  /** The tag of the language that scenes are sampled in. */
  get language() {
    return this.heap.text(this.call.rp_run_get_language(this.address)) ?? "";
  }

  /**
   * Picks the first of the languages that the program has, or has a near one for, as in
   * `run.setLanguage(...navigator.languages)`.
   * @param {string[]} tags
   * @returns {boolean} Whether there was one. If not, nothing changes.
   */
  setLanguage(...tags) {
    const { heap } = this;
    const pick = (/** @type {string} */ tag) =>
      this.call.rp_run_set_language(this.address, heap.lendText(tag)) === heap.enums.RpError.ok;
    return heap.borrowing(() => tags.some(pick));
  }

  /**
   * Adds an actor at once, written as in a battle's cast. The command "join" waits its turn.
   * @param {Name} name
   * @param {CastEntry | Json} entry
   */
  join(name, entry = {}) {
    const { heap } = this;
    heap.attempt((message) => {
      const json = heap.lendBytes(toBytes(entry));
      const text = isGiven(name) ? heap.lendText(name) : 0;
      return this.call.rp_run_join_json(this.address, text, ...json, message);
    });
  }

  /**
   * Queues a command, written as in a project; or several. If it throws, the run can go on: a
   * malformed command is not queued, and one that names an unknown actor is queued and skipped.
   * @param {Command | Command[] | Json} command
   */
  push(command) {
    const { heap } = this;
    heap.attempt((message) =>
      this.call.rp_run_push_json(this.address, ...heap.lendBytes(toBytes(command)), message),
    );
  }

  /**
   * Takes the server's report as it came, or a part of it, through one of the project's mappings:
   * the first that fits, unless one is named. Start the run with own_cast if it has a roster.
   * @param {object | Json} report
   * @param {string} [mapping]
   */
  pushReport(report, mapping) {
    this.pushMapped(this.call.rp_run_push_report, report, mapping);
  }

  /**
   * The same for one entry of the report's list of actions.
   * @param {object | Json} action
   * @param {string} [mapping]
   */
  pushAction(action, mapping) {
    this.pushMapped(this.call.rp_run_push_action, action, mapping);
  }

  /**
   * @private
   * @param {(...values: number[]) => number} push
   * @param {object | Json} data
   * @param {string} [mapping]
   */
  pushMapped(push, data, mapping) {
    const { heap } = this;
    heap.attempt((message) => {
      const name = mapping ? heap.lendText(mapping) : 0;
      return push(this.address, name, ...heap.lendBytes(toBytes(data)), message);
    });
  }

  /** Queues the commands that the export holds for this battle. */
  pushStored() {
    this.heap.check(this.call.rp_run_push_stored(this.address));
  }

  /**
   * Queues an event for an actor's machine.
   * @param {Name} actor
   * @param {string} event
   */
  send(actor, event, tick = 0) {
    const { heap } = this;
    heap.borrowing(() => {
      const names = [actor, event].map((name) => heap.lendText(name));
      const status = this.call.rp_run_send(this.address, ...names, toTick(tick));
      const isUnknown = status === heap.enums.RpError.error_unknown;
      heap.check(status, isUnknown ? `there is no actor called "${actor}"` : null);
    });
  }

  /** Says that no more commands will come, so that the battle can end. */
  close() {
    this.call.rp_run_close(this.address);
  }

  /**
   * Does all that is due up to and including a tick.
   * @param {number} tick
   */
  advance(tick) {
    this.call.rp_run_advance(this.address, toTick(tick));
  }

  /**
   * Frees what only earlier ticks need.
   * @param {number} tick
   */
  forget(tick) {
    this.call.rp_run_forget(this.address, toTick(tick));
  }

  /**
   * All that the run has not forgotten, for Program.restore().
   * @returns {Uint8Array}
   */
  save() {
    const { heap } = this;
    return heap.borrowing(() => {
      const size = this.call.rp_run_save(this.address, 0, 0);
      const bytes = heap.lend(size);
      this.call.rp_run_save(this.address, bytes, size);
      return heap.viewArray("uint8_t", bytes, size).slice();
    });
  }

  /**
   * The tick that the run has advanced to.
   * @returns {number}
   */
  get playhead() {
    return this.call.rp_run_get_playhead(this.address);
  }

  /**
   * How many commands have been pushed, skipped ones too. An event's `command` counts them from 0.
   * @returns {number}
   */
  get pushed() {
    return this.call.rp_run_count_commands(this.address);
  }

  /**
   * How many of them are queued or playing.
   * @returns {number}
   */
  get pending() {
    return this.call.rp_run_count_pending(this.address);
  }

  /** Whether none is, and no machine is in the middle of its steps. */
  get idle() {
    return Boolean(this.call.rp_run_is_idle(this.address));
  }

  /** "pending", "left", "right", "draw" or "undecided". */
  get outcome() {
    return this.heap.text(
      this.call.rp_outcome_get_name(this.call.rp_run_get_outcome(this.address)),
    );
  }

  /**
   * The tick by which everything so far has ended and faded.
   * @returns {number}
   */
  get duration() {
    return this.call.rp_run_get_duration(this.address);
  }

  /**
   * The image files that the arena, the cast and the commands so far can show, relative to the
   * program. A join, or a command with a move of a character outside the cast, may add to them.
   */
  get pages() {
    return this.findNeeds(this.program.pages, (flags) => [flags, 0]);
  }

  /** The files of sound and music that they can play, likewise. */
  get sounds() {
    return this.findNeeds(this.program.sounds, (flags) => [0, flags]);
  }

  /**
   * @private
   * @param {string[]} files
   * @param {(flags: number) => number[]} arrange Gives the arguments of rp_run_find_needs().
   */
  findNeeds(files, arrange) {
    const { heap } = this;
    return heap.borrowing(() => {
      const flags = heap.lend(files.length + 1);
      heap.check(this.call.rp_run_find_needs(this.address, ...arrange(flags)));
      return files.filter((_, i) => heap.get("bool", flags + i));
    });
  }

  /** @param {number} index */
  actorName(index) {
    return this.heap.text(this.call.rp_run_get_actor_name(this.address, index));
  }

  /**
   * The events that have not been read yet, up to and including a tick. Each comes once, and "done"
   * tells that a command has ended.
   * @returns {BattleEvent[]}
   */
  readEvents(tick = this.playhead) {
    const events = [];
    for (let event; (event = this.call.rp_run_next_event(this.address, toTick(tick))); ) {
      events.push(copyEvent(this, event));
    }
    return events;
  }

  /**
   * The log from one tick up to and including another, as far as it has not been forgotten.
   * @returns {BattleEvent[]}
   */
  events(first = 0, last = FOREVER) {
    const start = this.call.rp_run_find_event(this.address, toTick(first));
    const length = this.call.rp_run_find_event(this.address, toTick(last) + 1) - start;
    return Array.from({ length }, (_, i) =>
      copyEvent(this, this.call.rp_run_get_event(this.address, start + i)),
    );
  }

  /**
   * Those who are on the stage at a tick, the fallen too, in the order that they joined.
   * @returns {Actor[]}
   */
  actors(tick = this.playhead) {
    const { heap } = this;
    return heap.borrowing(() => {
      const view = heap.lendArray("RpActorView", [{}]);
      const actors = listActors(this).map((index) => {
        this.call.rp_run_view_actor(this.address, index, toTick(tick), view);
        return heap.get("RpActorView", view);
      });
      return actors.filter(({ present }) => present);
    });
  }

  /**
   * An actor's stat at a tick, with its modifiers. A status gives its stacks, and its name with
   * ".turns" or ".absorb" what it has left.
   * @param {Name} actor
   * @param {string} name
   * @returns {Amount}
   */
  stat(actor, name, tick = this.playhead) {
    const { heap } = this;
    return heap.borrowing(() => {
      const index = this.call.rp_run_find_actor(this.address, heap.lendText(actor));
      if (index < 0) throw new RiposteError(`there is no actor called "${actor}"`, "unknown");
      return toAmount(this.call.rp_run_get_stat(this.address, index, heap.lendText(name), toTick(tick)));
    });
  }

  /**
   * Where the battle stands at a tick. The order begins with the actor whose turn it is.
   * @param {number} tick
   * @returns {Turn}
   */
  turn(tick) {
    const { heap } = this;
    return heap.borrowing(() => {
      const view = heap.lendArray("RpTurnView", [{}]);
      this.call.rp_run_view_turn(this.address, toTick(tick), view);
      const { n_order: length, ...turn } = heap.get("RpTurnView", view);
      const order = Array.from({ length }, (_, i) =>
        this.actorName(this.call.rp_run_get_turn_order(this.address, toTick(tick), i)),
      );
      return { ...turn, order };
    });
  }

  /**
   * Has automatic turns wait for choose() in each turn of a side, or no longer.
   * @param {Side} side
   */
  control(side, byHand = true) {
    const { RpSide } = this.heap.enums;
    if (!Object.keys(RpSide).includes(side)) throw new RiposteError(`${side} is not a side`);
    this.call.rp_run_control(this.address, RpSide[side], byHand);
  }

  /** The actor that waits for a choice, or null. */
  get chooser() {
    return this.actorName(this.call.rp_run_get_chooser(this.address));
  }

  /**
   * That actor's moves, each with whom it may be aimed at.
   * @returns {Option[]}
   */
  get options() {
    const { heap } = this;
    const names = listActors(this).map((i) => this.call.rp_run_get_actor_name(this.address, i));
    return heap.borrowing(() => {
      const view = heap.lendArray("RpOptionView", [{}]);
      const options = [];
      while (this.call.rp_run_view_option(this.address, options.length, view)) {
        const option = heap.get("RpOptionView", view);
        const move = heap.lendText(option.move);
        const allowed = names.filter((name) => this.call.rp_run_may_choose(this.address, move, name));
        options.push({ ...option, targets: allowed.map((name) => heap.text(name)) });
      }
      return options;
    });
  }

  /**
   * Takes that actor's turn. Without a target, the move's turn rule picks one.
   * @param {Name} move
   * @param {Name} [target]
   */
  choose(move, target) {
    const { heap } = this;
    heap.borrowing(() => {
      const aim = target === undefined || target === null ? 0 : heap.lendText(target);
      const status = this.call.rp_run_choose(this.address, heap.lendText(move), aim);
      const isRefused = status === heap.enums.RpError.error_not_allowed;
      heap.check(status, isRefused ? explainRefusal(this, String(move), target) : null);
    });
  }

  /**
   * The pieces of music that sound at a tick.
   * @param {number} tick
   * @returns {Music[]}
   */
  music(tick) {
    const { heap } = this;
    return heap.borrowing(() => {
      const view = heap.lendArray("RpMusicView", [{}]);
      const pieces = [];
      while (this.call.rp_run_view_music(this.address, pieces.length, toTick(tick), view)) {
        pieces.push(heap.get("RpMusicView", view));
      }
      return pieces;
    });
  }

  /**
   * What a tick looks like. Any tick up to the one advanced to will do.
   * @param {number} tick
   * @returns {Scene}
   */
  sample(tick) {
    this.heap.check(this.call.rp_run_sample(this.address, toTick(tick), this.scene));
    return copyScene(this, this.scene);
  }
}
