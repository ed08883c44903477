/** Paints Riposte's scenes on a canvas, in the look of the editor's stage. */

/** @typedef {import("./riposte.js").Item} Item */
/** @typedef {import("./riposte.js").Picture} Picture */
/** @typedef {import("./riposte.js").Scene} Scene */

const INK = "#171923";
const SIDE_COLORS = { left: "#3d84e0", right: "#e0523f" };
/** @type {Record<string, string>} */
const CELL_COLORS = { "#": "#828ba1", "*": "#3f9b57", "!": "#f6c945" };

/** @param {Item} item */
const part = (item, value = item.value) =>
  item.max > 0 ? Math.min(Math.max(Number(value) / Number(item.max), 0), 1) : 0;

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas The stage is scaled to its width.
   * @param {Picture[]} pictures Those of a Program, or of a baked timeline.
   */
  constructor(canvas, pictures) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.tinting = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    this.pictures = pictures;
    /** @type {Map<string | null, HTMLImageElement>} */
    this.pages = new Map();
    /** Replace these to translate them. The results are in the order of RpOutcome. */
    this.words = {
      miss: "Miss",
      results: ["", "Left Side Wins", "Right Side Wins", "Draw", "Undecided"],
    };
    /**
     * @type {Record<string, (item: Item) => void>} Replace one to draw that kind in your own way.
     */
    this.kinds = {
      background: (item) => this.background(item),
      cell: (item) =>
        this.box(
          1,
          1,
          item.width - 2,
          item.height - 2,
          4,
          CELL_COLORS[String.fromCharCode(Number(item.value))] ?? "#ffffff0f",
        ),
      shadow: (item) => this.shadow(item),
      actor: (item) => this.sprite(item) || this.figure(item),
      effect: (item) => this.sprite(item) || this.spark(item),
      status: (item) => this.status(item),
      bar: (item) => this.bar(item),
      damage: (item) =>
        this.amount(item, `${item.value}`, item.crit ? "#ffe14d" : "#fff", "#d8322c"),
      heal: (item) =>
        this.amount(item, `+${item.value}`, item.crit ? "#fff" : "#7df29c", "#2aa35a"),
      miss: (item) => this.scaled(item).text(this.words.miss, 22, "#bfd4f2"),
      popup: (item) => this.scaled(item).text(item.text ?? "", 20, item.color),
      banner: (item) =>
        this.scaled(item).ribbon(item.text ?? "", 24, item.color, SIDE_COLORS[item.side]),
      result: (item) => {
        const color = item.value <= 2 ? "#ffd95a" : "#d5dae6";
        this.scaled(item).ribbon(this.words.results[Number(item.value)], 38, color, color);
      },
    };
  }

  /**
   * Loads image files, such as a Run's pages.
   * @param {string[]} pages
   * @param {(page: string) => string} locate Gives the URL of one.
   */
  async load(pages, locate) {
    await Promise.all(
      pages.map(async (page) => {
        const image = Object.assign(new Image(), { src: locate(page) });
        await image.decode();
        this.pages.set(page, image);
      }),
    );
  }

  /** @param {Scene} scene */
  paint(scene) {
    const { context } = this;
    const fit = context.canvas.width / scene.width;
    context.resetTransform();
    context.fillStyle = scene.color;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const item of scene.items) {
      const zoom = item.on_screen ? 1 : scene.zoom / 100;
      const x = item.on_screen ? item.x : (item.x - scene.camera_x) * zoom + (scene.width >> 1);
      const y = item.on_screen ? item.y : (item.y - scene.camera_y) * zoom + (scene.height >> 1);
      context.save();
      context.setTransform(zoom * fit, 0, 0, zoom * fit, Math.round(x * fit), Math.round(y * fit));
      context.globalAlpha = item.opacity / 100;
      this.kinds[item.kind](item);
      context.restore();
    }
  }

  /** @param {Item} item */
  findArt(item) {
    const picture = item.picture === null ? undefined : this.pictures[item.picture];
    const page = picture && this.pages.get(picture.page);
    return picture && page && { ...picture, image: page };
  }

  /**
   * @param {Item} item
   * @param {Picture & {image: CanvasImageSource}} art
   * @param {number} left
   * @param {number} top
   */
  blit(item, { image, x, y, width, height }, left, top) {
    const { context, tinting } = this;
    if (width === 0) return;
    const { a, b } = context.getTransform();
    const scale = Math.hypot(a, b);
    // Pixel art stays crisp at whole and at large scales.
    context.imageSmoothingEnabled = item.angle !== 0 || (scale < 4 && !Number.isInteger(scale));
    if (item.tint === 0) {
      context.drawImage(image, x, y, width, height, left, top, width, height);
      return;
    }
    Object.assign(tinting.canvas, { width, height });
    tinting.drawImage(image, -x, -y);
    Object.assign(tinting, {
      globalCompositeOperation: "source-atop",
      globalAlpha: item.tint / 100,
      fillStyle: item.color,
    });
    tinting.fillRect(0, 0, width, height);
    context.drawImage(tinting.canvas, left, top);
  }

  /** @param {Item} item */
  scaled(item) {
    this.context.scale(item.scale / 100, item.scale / 100);
    return this;
  }

  /**
   * @param {Item} item
   * @param {boolean} mirror
   */
  pose(item, mirror) {
    this.context.translate(0, item.turn_y);
    this.context.rotate((item.angle * Math.PI) / 180);
    this.context.translate(0, -item.turn_y);
    this.scaled(item).context.scale(mirror ? -1 : 1, 1);
  }

  /**
   * Returns whether the item has art.
   * @param {Item} item
   */
  sprite(item) {
    const art = this.findArt(item);
    if (!art) return false;
    this.pose(item, item.mirror);
    this.blit(item, art, art.left, art.top);
    return true;
  }

  /** @param {Item} item */
  background(item) {
    const art = this.findArt(item);
    if (!art) return;
    const scale = Math.max(item.width / art.width, item.height / art.height);
    this.context.beginPath();
    this.context.rect(0, 0, item.width, item.height);
    this.context.clip();
    this.context.transform(scale, 0, 0, scale, item.width / 2, item.height / 2);
    this.blit(item, art, -art.width / 2, -art.height / 2);
  }

  /** @param {Item} item */
  status(item) {
    const art = this.findArt(item);
    if (!art) {
      this.pill(
        [...(item.text ?? "")].slice(0, 1).join("").toUpperCase(),
        item.height * 0.6,
        item.color,
      );
      return;
    }
    const scale = Math.min(item.width / art.width, item.height / art.height);
    this.context.scale(scale, scale);
    this.blit(item, art, -(art.width >> 1), -(art.height >> 1));
  }

  /**
   * Fills the current path.
   * @param {string | CanvasGradient} color
   */
  fill(color, outline = 0) {
    Object.assign(this.context, {
      fillStyle: color,
      strokeStyle: INK,
      lineJoin: "round",
      lineWidth: 2 * outline,
    });
    if (outline) this.context.stroke();
    this.context.fill();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} radius
   * @param {string} color
   */
  box(x, y, width, height, radius, color, outline = 0) {
    this.context.beginPath();
    const corners = [
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
      [x, y],
    ];
    this.context.moveTo(x + width / 2, y);
    corners.forEach(([cornerX, cornerY], i) => {
      const [nextX, nextY] = corners[(i + 1) % 4];
      this.context.arcTo(cornerX, cornerY, nextX, nextY, Math.min(radius, width / 2, height / 2));
    });
    this.context.closePath();
    this.fill(color, outline);
  }

  /**
   * @param {number} points
   * @param {number} width
   * @param {number} height
   * @param {number} inner
   * @param {string} color
   */
  star(points, width, height, inner, color, outline = 0) {
    this.context.beginPath();
    for (let i = 0; i < 2 * points; i++) {
      const reach = i % 2 ? inner / 2 : 0.5;
      this.context.lineTo(
        reach * width * Math.sin((Math.PI * i) / points),
        -reach * height * Math.cos((Math.PI * i) / points),
      );
    }
    this.context.closePath();
    this.fill(color, outline);
  }

  /** @param {Item} item */
  shadow(item) {
    const shade = this.context.createRadialGradient(0, 0, 0, 0, 0, 1);
    shade.addColorStop(0.6, "#0000005c");
    shade.addColorStop(1, "#00000000");
    this.context.scale(item.width / 2, item.height / 2);
    this.context.fillStyle = shade;
    this.context.fillRect(-1, -1, 2, 2);
  }

  /** @param {Item} item */
  bar(item) {
    const [full, trail] = [part(item), part(item, item.trail)];
    /**
     * @param {number} share
     * @param {string} color
     */
    const fill = (share, color) => {
      const width = Math.ceil(share * item.width);
      this.box(item.mirror ? item.width - width : 0, 0, width, item.height, 0, color);
    };
    this.box(0, 0, item.width, item.height, 3, "#414659", 1.5);
    this.context.clip();
    fill(Math.max(full, trail), trail > full ? "#ffe2cf" : "#cffbe0");
    fill(Math.min(full, trail), full > 0.5 ? "#3ecf6e" : full > 0.25 ? "#f5b921" : "#ee4040");
  }

  /** @param {Item} item */
  spark(item) {
    const size = 68 * (0.55 + 0.45 * Math.sin(part(item) * Math.PI));
    this.pose(item, false);
    this.context.rotate((part(item) * Math.PI) / 2);
    this.star(8, size * 0.7, size * 0.7, 0.5, "#ffd23f");
    this.star(4, size, size, 0.18, "#fffbe6");
  }

  /**
   * A plain stand-in for a character without art, 100 units tall.
   * @param {Item} item
   */
  figure(item) {
    const { context } = this;
    const clip = item.clip ?? "";
    const swing = Math.sin(part(item) * Math.PI);
    const fall = /dead|death/i.test(clip) ? part(item) : 0;
    const lean = /attack|run/i.test(clip) ? swing : /defen|hurt/i.test(clip) ? -swing : 0;
    context.save();
    this.pose(item, item.facing % 3 === 1);
    context.scale(item.height / 100, item.height / 100);
    context.translate(10 * lean + 34 * fall, -15 * fall);
    context.rotate(0.3 * lean - (fall * Math.PI) / 2);
    this.box(-11, -28, 9, 27, 4, "#414659", 2);
    this.box(2, -28, 9, 27, 4, "#414659", 2);
    this.box(-13, -58, 26, 38, 9, SIDE_COLORS[item.side], 2);
    this.box(-15, -99, 20, 12, 6, SIDE_COLORS[item.side], 2);
    this.box(-17, -92, 36, 36, 18, "#e3e9f2", 2);
    this.box(-5, -78, 22, 19, 7, "#ffdfbd", 1.5);
    this.box(2, -73, 3, 6, 2, INK);
    this.box(11, -73, 3, 6, 2, INK);
    context.translate(6, -36);
    context.rotate(0.5 * lean - 0.45);
    this.box(0, -3, 40, 6, 3, "#e3e9f2", 2);
    context.restore();
    context.translate(0, 15);
    this.pill(item.text ?? "", 13, SIDE_COLORS[item.side]);
    context.translate(0, 18);
    this.text(clip, 11, "#c8cedd");
  }

  /**
   * Sets the font, and returns the width of a text in it.
   * @param {string} text
   * @param {number} size
   */
  measure(text, size) {
    Object.assign(this.context, {
      font: `bold ${size}px sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    return this.context.measureText(text).width;
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {string} color
   */
  text(text, size, color, outline = 0.12) {
    this.measure(text, size);
    Object.assign(this.context, {
      fillStyle: color,
      strokeStyle: INK,
      lineJoin: "round",
      lineWidth: 2 * outline * size,
    });
    if (outline) this.context.strokeText(text, 0, 0.08 * size);
    this.context.fillText(text, 0, 0.08 * size);
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {string} color
   */
  pill(text, size, color) {
    const width = this.measure(text, size) + size;
    this.box(-width / 2, -0.7 * size, width, 1.4 * size, size, color, 1);
    this.text(text, size, "#fff", 0);
  }

  /**
   * @param {Item} item
   * @param {string} text
   * @param {string} color
   * @param {string} burst
   */
  amount(item, text, color, burst) {
    this.scaled(item);
    if (item.crit) this.star(12, this.measure(`${text}!`, 28) + 40, 60, 0.68, burst, 2);
    this.text(item.crit ? `${text}!` : text, item.crit ? 28 : 26, color);
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {string} color
   * @param {string} accent
   */
  ribbon(text, size, color, accent) {
    const reach = this.measure(text, size) / 2 + 4.5 * size;
    /**
     * @param {number} y
     * @param {number} height
     * @param {string} rgb
     * @param {string} alpha
     */
    const band = (y, height, rgb, alpha) => {
      const fade = this.context.createLinearGradient(-reach, 0, reach, 0);
      [0, 0.22, 0.78, 1].forEach((stop) =>
        fade.addColorStop(stop, rgb + (stop % 1 ? alpha : "00")),
      );
      this.context.fillStyle = fade;
      this.context.fillRect(-reach, y, 2 * reach, height);
    };
    band(-0.9 * size, 1.8 * size, INK, "d6");
    band(-0.9 * size, 2, accent, "ff");
    band(0.9 * size - 2, 2, accent, "ff");
    this.text(text, size, color, 0.06);
  }
}
