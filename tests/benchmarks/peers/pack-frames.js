// Usage: node pack-frames.js FROM TO
// Trims and packs the PNG files of one folder into a new one, with free-tex-packer.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";

import { packAsync } from "free-tex-packer-core";

// Like Riposte, it never rotates a frame. Unlike Riposte, it leaves no gap between frames.
const OPTIONS = { packer: "MaxRectsPacker", allowRotation: false, width: 2048, height: 2048 };

const [from, to] = argv.slice(2);
const frames = readdirSync(from)
  .filter((name) => name.endsWith(".png"))
  .map((name) => ({ path: name, contents: readFileSync(join(from, name)) }));

mkdirSync(to);
for (const file of await packAsync(frames, OPTIONS)) writeFileSync(join(to, file.name), file.buffer);
