/**
 * Riposte for the web: libriposte, compiled to WebAssembly, behind JavaScript objects.
 *
 * This file only carries values in and out; every rule of a battle is in the runtime. Members have
 * the names that they have in riposte.h, which documents them.
 */

/** @typedef {number | bigint} Amount A 64-bit value: a number while that is exact. */
/** @typedef {string | number} Name */
/** @typedef {"left" | "right"} Side */
/** @typedef {Record<string, any>} Struct */
/**
 * @typedef {{size: number,
 *   members: Record<string, {type: string, offset: number, length: number}>}} Layout
 */
/**
 * @typedef {{hurt?: Amount, heal?: Amount, crit?: boolean, miss?: boolean, hp?: Amount}} Hit
 * @typedef {Hit & {hits?: Hit[], status?: string | string[], cure?: string | string[],
 *   changes?: Record<string, Amount>}} Effects
 * @typedef {Effects & {attacker?: Name, target?: Name | Name[], cmd?: Name,
 *   results?: (Effects & {target: Name})[], together?: boolean, round?: number, event?: string,
 *   path?: Name, cell?: [number, number], slide?: boolean} & Record<string, unknown>} Command
 * @typedef {{character?: Name, side?: Side, at?: [number, number], slot?: number,
 *   reserve?: boolean, stats?: Record<string, Amount>, cell?: [number, number], facing?: number,
 *   through?: boolean, fixed_facing?: boolean, vehicle?: boolean, encounter?: number,
 *   trigger?: string}} CastEntry
 * @typedef {{battle?: string | null, arena?: string, seed?: Amount, own_cast?: boolean,
 *   no_auto?: boolean}} RunOptions
 * @typedef {{sprite: string | null, clip: string, frame: number, direction: number,
 *   page: string | null, x: number, y: number, width: number, height: number, left: number,
 *   top: number}} Picture
 * @typedef {{kind: string, actor: string | null, side: Side, picture: number | null, x: number,
 *   y: number, width: number, height: number, scale: number, angle: number, turn_y: number,
 *   opacity: number, color: string, tint: number, facing: number, mirror: boolean, crit: boolean,
 *   on_screen: boolean, value: Amount, trail: Amount, max: Amount, text: string | null,
 *   clip: string | null}} Item
 * @typedef {{tick: number, width: number, height: number, color: string, camera_x: number,
 *   camera_y: number, zoom: number, items: Item[]}} Scene
 * @typedef {{tick: number, kind: string, actor: string | null, source: string | null,
 *   command: number, crit: boolean, amount: Amount, hp: Amount, name: string | null,
 *   from: string | null, to: string | null}} BattleEvent
 */

export const TICKS_PER_SECOND = 60;
/** A tick that no battle reaches. Advancing to it skips to the end. */
export const FOREVER = 1e9;

/** Expressions read a command's other keys as cmd.KEY. */
const COMMAND_KEYS = new Set(
  "attacker target hurt heal crit miss hp cmd together round event path cell slide status cure".split(
    " ",
  ),
);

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
/** @param {string} type */
const nameInDataView = (type) => NUMBERS[type].name.replace("Array", "");

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The memory of one instance of the runtime, as the types of riposte.h. */
class Heap {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @type {Record<string, (...values: any[]) => any>} */
    this.call = /** @type {any} */ (instance.exports);
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.cachedView = new DataView(this.memory.buffer);
    /** @type {Record<string, Layout>} */
    this.structs = {};
    /** @type {Record<string, Record<string, number>>} As in enums.RpSide.left. */
    this.enums = {};
    /** @type {Record<string, number>} The header's numbers, as in macros.RP_NONE. */
    this.macros = {};
    /** @type {Record<string, (address: number) => any>} By type, each made when first needed. */
    this.readers = {};
    /** @type {number[]} What was allocated for the call that is being made. */
    this.scratch = [];

    this.call._initialize();
    let words = new Int32Array(this.memory.buffer, this.call.rp_web_get_declarations());
    for (; words[0]; words = words.subarray(5)) {
      const [owner, name, type] = [0, 1, 2].map((i) => this.text(words[i]) ?? "");
      if (!name) this.structs[owner] = { size: words[3], members: {} };
      else if (type) this.structs[owner].members[name] = { type, offset: words[3], length: words[4] };
      else if (owner) this.enums[owner] = { ...this.enums[owner], [name]: words[3] };
      else this.macros[name] = words[3];
    }
  }

  /**
   * Growing the memory detaches every view of it.
   * @returns {any} A DataView.
   */
  get view() {
    if (this.cachedView.buffer !== this.memory.buffer) {
      this.cachedView = new DataView(this.memory.buffer);
    }
    return this.cachedView;
  }

  /** @param {number} address */
  text(address) {
    if (!address) return null;
    const bytes = new Uint8Array(this.memory.buffer, address >>> 0);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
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
    if (type in this.structs) return new Uint8Array(buffer, address, length * this.structs[type].size);
    return new NUMBERS[type](buffer, address, length);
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
    this.readers[type] = this.readers[type] ?? this.makeReader(type);
    return this.readers[type];
  }

  /**
   * @param {string} type
   * @returns {(address: number) => any}
   */
  makeReader(type) {
    if (type === "char *") return (address) => this.text(this.view.getUint32(address, true));
    if (type.endsWith("*")) return this.findReader("uint32_t");
    if (type === "bool") return (address) => this.view.getUint8(address) !== 0;
    if (type in NUMBERS) {
      const getter = `get${nameInDataView(type)}`;
      return (address) => toAmount(this.view[getter](address, true));
    }
    if (type in this.enums) {
      const words = new Map(Object.entries(this.enums[type]).map(([word, value]) => [value, word]));
      return (address) => words.get(this.view.getInt32(address, true));
    }
    const members = Object.entries(this.structs[type].members).map(([name, member]) => ({
      name,
      offset: member.offset,
      read: member.length
        ? (/** @type {number} */ address) => this.getArray(member.type, address, member.length)
        : this.findReader(member.type),
    }));
    return (address) => {
      /** @type {Struct} */
      const struct = {};
      for (const { name, offset, read } of members) struct[name] = read(address + offset);
      return struct;
    };
  }

  /**
   * Copies a value in, as get() gives it. What is absent stays zero.
   * @param {string} type
   * @param {number} address
   * @param {any} value
   */
  set(type, address, value) {
    if (!isGiven(value)) return;
    if (type === "char *") this.set("uint32_t", address, this.lendText(value));
    else if (type.endsWith("*")) this.set("uint32_t", address, value);
    else if (type === "bool") this.view.setUint8(address, value ? 1 : 0);
    else if (type === "int64_t") this.view.setBigInt64(address, toInt64(value), true);
    else if (type in NUMBERS) this.view[`set${nameInDataView(type)}`](address, value, true);
    else if (type in this.enums) this.set("int32_t", address, this.enums[type][value]);
    else {
      for (const [name, member] of Object.entries(this.structs[type].members)) {
        this.set(member.type, address + member.offset, value[name]);
      }
    }
  }

  /**
   * Zeroed memory that the caller frees.
   * @param {number} size
   * @returns {number}
   */
  allocate(size) {
    const address = this.call.rp_web_allocate(size) >>> 0;
    if (!address) throw new Error("Riposte is out of memory");
    return address;
  }

  /**
   * Runs an action, then frees what it borrowed.
   * @template T
   * @param {() => T} action
   */
  borrowing(action) {
    try {
      return action();
    } finally {
      this.scratch.splice(0).forEach((address) => this.call.rp_web_free(address));
    }
  }

  /** @param {number} size */
  lend(size) {
    const address = this.allocate(size);
    this.scratch.push(address);
    return address;
  }

  /**
   * Adds a final NUL.
   * @param {Uint8Array} bytes
   */
  lendBytes(bytes) {
    const address = this.lend(bytes.length + 1);
    new Uint8Array(this.memory.buffer).set(bytes, address);
    return address;
  }

  /** @param {Name} text */
  lendText(text) {
    return this.lendBytes(encoder.encode(String(text)));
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
   * The two members that a struct has for an array.
   * @param {string} name
   * @param {string} type
   * @param {Struct[]} structs
   */
  lendMembers(name, type, structs) {
    return { [name]: this.lendArray(type, structs), [`n_${name}`]: structs.length };
  }

  /** @param {number} status */
  check(status) {
    if (status) throw new Error(`Riposte: ${this.text(this.call.rp_status_describe(status))}`);
  }
}

/** @param {Amount} value */
const toAmount = (value) =>
  typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;

/** @param {Amount | string | boolean} value */
function toInt64(value) {
  const whole = BigInt(value);
  if (BigInt.asIntN(64, whole) !== whole) throw new RangeError(`${value} does not fit in 64 bits`);
  return whole;
}

/** @param {unknown} value */
const isGiven = (value) => value !== undefined && value !== null;
/**
 * @template T
 * @param {T | T[] | undefined} value
 * @returns {T[]}
 */
const toList = (value) =>
  Array.isArray(value) ? value : isGiven(value) ? [/** @type {T} */ (value)] : [];
/** @param {number} rgb */
const toColor = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;
/** @param {[number, number] | undefined} cell */
const toCell = (cell) => cell && { has_cell: true, column: cell[0], row: cell[1] };

/**
 * The RpValues for the plain members of an object.
 * @param {Record<string, unknown>} object
 */
function toValues(object = {}) {
  return Object.entries(object).flatMap(
    /** @returns {Struct[]} */ ([name, value]) => {
      if (typeof value === "string") return [{ name, text: value }];
      if (typeof value === "number") return [{ name, number: Math.trunc(value) }];
      return typeof value === "bigint" || typeof value === "boolean"
        ? [{ name, number: value }]
        : [];
    },
  );
}

/** @param {Hit} hit */
function toHit({ hurt, heal, crit, miss, hp }) {
  const [harm, healing] = [toInt64(hurt ?? 0), toInt64(heal ?? 0)];
  const common = { crit, has_hp: isGiven(hp), hp };
  if (miss) return { ...common, kind: "miss" };
  // A server may send both keys: then the one that is not 0 counts, or else the difference.
  if (isGiven(hurt) && (harm || !healing))
    return { ...common, kind: "hurt", amount: harm - healing };
  return { ...common, kind: isGiven(heal) ? "heal" : "none", amount: healing };
}

/**
 * @param {Heap} heap
 * @param {Effects} effects
 * @param {Name} target
 * @param {boolean} aimed
 */
function toResult(heap, effects, target, aimed) {
  const statuses = [
    ...toList(effects.status).map((name) => ({ name, number: 1 })),
    ...toList(effects.cure).map((name) => ({ name, number: 0 })),
  ];
  return {
    target,
    aimed,
    total: toHit(effects),
    ...heap.lendMembers("hits", "RpHit", toList(effects.hits).map(toHit)),
    ...heap.lendMembers("changes", "RpValue", toValues(effects.changes)),
    ...heap.lendMembers("statuses", "RpValue", statuses),
  };
}

/** An export's program.bin, loaded. */
export class Program {
  /**
   * @param {BufferSource} runtime The contents of riposte.wasm.
   * @param {ArrayBuffer | Uint8Array} program The contents of program.bin.
   */
  static async load(runtime, program) {
    const { instance } = await WebAssembly.instantiate(runtime);
    return new Program(new Heap(instance), new Uint8Array(program));
  }

  /**
   * Use Program.load().
   * @param {Heap} heap
   * @param {Uint8Array} bytes
   */
  constructor(heap, bytes) {
    const { call } = heap;
    this.heap = heap;
    /** @type {number} */
    this.address = heap.borrowing(() => {
      const status = heap.lend(4);
      const address = call.rp_program_open(heap.macros.RP_API_VERSION, heap.lendBytes(bytes), bytes.length, status, 0);
      if (!address) heap.check(heap.get("int32_t", status));
      return address;
    });
    /** @type {number} */
    this.width = call.rp_program_get_width(this.address);
    /** @type {number} */
    this.height = call.rp_program_get_height(this.address);
    /** @type {Picture[]} What the items of a scene refer to by index. */
    this.pictures = heap.borrowing(() => {
      const picture = heap.lendArray("RpPicture", [{}]);
      return Array.from({ length: call.rp_program_count_pictures(this.address) }, (_, i) => {
        call.rp_program_get_picture(this.address, i, picture);
        return heap.get("RpPicture", picture);
      });
    });
  }

  /**
   * Starts a battle: the first unless one is named, or a bare stage for null.
   * @param {RunOptions} options
   */
  start({ battle, ...options } = {}) {
    const { heap } = this;
    return heap.borrowing(() => {
      const index =
        typeof battle === "string"
          ? heap.call.rp_program_find(this.address, heap.enums.RpThing.battle, heap.lendText(battle))
          : battle === null
            ? heap.macros.RP_NONE
            : 0;
      const settings = { ...options, battle: index, has_seed: isGiven(options.seed) };
      const address =
        (index !== heap.macros.RP_NONE || battle === null) &&
        heap.call.rp_run_new(this.address, heap.lendArray("RpRunOptions", [settings]));
      if (!address) throw new Error("Riposte: there is no such battle or arena");
      return new Run(this, address);
    });
  }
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
    this.address = address;
    this.scene = this.heap.allocate(this.heap.structs.RpScene.size);
  }

  free() {
    this.call.rp_scene_clear(this.scene);
    this.call.rp_web_free(this.scene);
    this.call.rp_run_free(this.address);
    this.address = this.scene = 0;
  }

  /**
   * Adds an actor, written as in a battle's cast.
   * @param {Name} name
   * @param {CastEntry} entry
   */
  join(name, entry = {}) {
    const { heap } = this;
    heap.borrowing(() =>
      heap.check(
        this.call.rp_run_join(
          this.address,
          heap.lendArray("RpCastEntry", [
            {
              ...entry,
              name,
              ...(entry.at && { has_position: true, x: entry.at[0], y: entry.at[1] }),
              ...toCell(entry.cell),
              ...heap.lendMembers("stats", "RpValue", toValues(entry.stats)),
            },
          ]),
        ),
      ),
    );
  }

  /**
   * Queues a command, written as in a project. One that names an unknown actor or move throws, and
   * is skipped; the run can go on.
   * @param {Command} command
   */
  push(command) {
    const { heap } = this;
    heap.borrowing(() => {
      const targets = toList(command.target).map(String);
      const own = toList(command.results).map((result) => {
        const target = String(result.target);
        return toResult(heap, result, target, targets.includes(target));
      });
      const shared = targets.filter((target) => !own.some((result) => result.target === target));
      const results = [...shared.map((target) => toResult(heap, command, target, true)), ...own];
      const extras = toValues(command).filter(({ name }) => !COMMAND_KEYS.has(name));
      heap.check(
        this.call.rp_run_push(
          this.address,
          heap.lendArray("RpCommand", [
            {
              ...command,
              no_slide: command.slide === false,
              has_cell: false,
              ...toCell(command.cell),
              ...heap.lendMembers("results", "RpResult", results),
              ...heap.lendMembers("values", "RpValue", extras),
            },
          ]),
        ),
      );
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
    heap.borrowing(() =>
      heap.check(
        this.call.rp_run_send(this.address, heap.lendText(actor), heap.lendText(event), tick),
      ),
    );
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
    this.call.rp_run_advance(this.address, tick);
  }

  /**
   * Frees what only earlier ticks need.
   * @param {number} tick
   */
  forget(tick) {
    this.call.rp_run_forget(this.address, tick);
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

  /** The image files that this arena and cast may show, relative to program.bin. */
  get pages() {
    return [
      ...new Set(
        this.program.pictures.flatMap(({ page }, i) =>
          page && this.call.rp_run_needs_picture(this.address, i) ? [page] : [],
        ),
      ),
    ];
  }

  /** @param {number} index */
  actorName(index) {
    return this.heap.text(this.call.rp_run_get_actor_name(this.address, index));
  }

  /**
   * The events from one tick up to and including another.
   * @returns {BattleEvent[]}
   */
  events(first = 0, last = FOREVER) {
    const start = this.call.rp_run_find_event(this.address, first);
    const length = this.call.rp_run_find_event(this.address, last + 1) - start;
    return Array.from({ length }, (_, i) => {
      const event = this.heap.get("RpEvent", this.call.rp_run_get_event(this.address, start + i));
      const kind = this.heap.text(this.call.rp_event_kind_get_name(this.heap.enums.RpEventKind[event.kind]));
      return {
        ...event,
        kind,
        actor: this.actorName(event.actor),
        source: this.actorName(event.source),
      };
    });
  }

  /**
   * What a tick looks like. Any tick up to the one advanced to will do.
   * @param {number} tick
   * @returns {Scene}
   */
  sample(tick) {
    const { heap } = this;
    heap.check(this.call.rp_run_sample(this.address, tick, this.scene));
    const { n_items: length, ...scene } = heap.get("RpScene", this.scene);
    const items = heap.getArray("RpItem", scene.items, length).map((item) => {
      return Object.assign(item, {
        actor: this.actorName(item.actor),
        picture: item.picture === heap.macros.RP_NONE ? null : item.picture,
        color: toColor(item.color),
      });
    });
    return { ...scene, color: toColor(scene.color), items };
  }
}
