// Usage: node pose-skeleton.js FILE
// Has DragonBones' runtime do what time-skeleton.c does first, and prints the same two figures.
// That runtime leaves vertices to each engine's binding, so this is one that does nothing else.
import { readFileSync } from "node:fs";
import { argv, cpuUsage } from "node:process";

import * as bones from "@cocos/dragonbones-js";

const CHECKED_TICK = 37;
const N_ROUNDS = 7;
const N_POSES = 10000;
const UNUSED_HOOKS = `_initDisplay _disposeDisplay _onUpdateDisplay _addDisplay _replaceDisplay
  _removeDisplay _updateZOrder _updateVisible _updateBlendMode _updateColor
  _identityTransform`.split(/\s+/);

class Slot extends bones.Slot {
  vertices = new Float32Array(8);

  _updateFrame() {
    const mesh = this._deformVertices?.verticesData;
    if (mesh) this.vertices = new Float32Array(2 * mesh.data.intArray[mesh.offset]);
  }

  _updateTransform() {
    if (this._deformVertices?.verticesData) return;
    const { a, b, c, d, tx, ty } = this.globalTransformMatrix;
    const { width, height } = this._textureData.region;
    for (let i = 0; i < 4; i++) {
      const x = (i & 1) * width - this._pivotX;
      const y = (i >> 1) * height - this._pivotY;
      this.vertices[2 * i] = a * x + c * y + tx;
      this.vertices[2 * i + 1] = b * x + d * y + ty;
    }
  }

  _updateMesh() {
    if (this._deformVertices.verticesData.weight !== null) this.placeWeighted();
    else this.placeDeformed();
  }

  placeWeighted() {
    const { data, weight } = this._deformVertices.verticesData;
    const { intArray, floatArray } = data;
    const { vertices } = this;
    const used = this._deformVertices.bones;
    let at = weight.offset + 2 + used.length;
    let number = intArray[weight.offset + 1];
    for (let i = 0; i < vertices.length; i += 2) {
      let x = 0;
      let y = 0;
      for (let left = intArray[at++]; left > 0; left--, number += 3) {
        const { a, b, c, d, tx, ty } = used[intArray[at++]].globalTransformMatrix;
        const along = floatArray[number + 1];
        const across = floatArray[number + 2];
        x += (a * along + c * across + tx) * floatArray[number];
        y += (b * along + d * across + ty) * floatArray[number];
      }
      vertices[i] = x;
      vertices[i + 1] = y;
    }
  }

  placeDeformed() {
    const { data, offset } = this._deformVertices.verticesData;
    const { a, b, c, d, tx, ty } = this._parent.globalTransformMatrix;
    const shifts = this._deformVertices.vertices;
    const first = data.intArray[offset + 2];
    for (let i = 0; i < this.vertices.length; i += 2) {
      const x = data.floatArray[first + i] + shifts[i];
      const y = data.floatArray[first + i + 1] + shifts[i + 1];
      this.vertices[i] = a * x + c * y + tx;
      this.vertices[i + 1] = b * x + d * y + ty;
    }
  }
}
for (const hook of UNUSED_HOOKS) Slot.prototype[hook] = () => {};

class Texture extends bones.TextureData {}

class Atlas extends bones.TextureAtlasData {
  createTexture() {
    return bones.BaseObject.borrowObject(Texture);
  }
}

class Factory extends bones.BaseFactory {
  _buildTextureAtlasData(/** @type {Atlas | null} */ atlas) {
    return atlas ?? bones.BaseObject.borrowObject(Atlas);
  }

  _buildArmature(/** @type {{armature: object}} */ parcel) {
    const armature = bones.BaseObject.borrowObject(bones.Armature);
    const proxy = { dbInit() {}, dbUpdate() {}, hasDBEventListener: () => false };
    armature.init(parcel.armature, proxy, proxy, { eventManager: proxy });
    return armature;
  }

  /** @param {object[]} parts the parcel, the slot's data and its armature */
  _buildSlot(...parts) {
    const slot = bones.BaseObject.borrowObject(Slot);
    slot.init(parts[1], parts[2], {}, {});
    return slot;
  }
}

// Its pools tell classes apart by this.
for (const type of [Slot, Texture, Atlas]) type.toString = () => type.name;

const factory = new Factory();
const file = JSON.parse(readFileSync(argv[2], "utf8"));
factory.parseDragonBonesData(file);
factory.parseTextureAtlasData(file.textureAtlas[0], null, file.name);
const armature = factory.buildArmature(file.armature[0].name);
armature.animation.play();
armature.advanceTime(CHECKED_TICK / 60);

let reach = 0;
for (const slot of armature.getSlots()) for (const each of slot.vertices) reach += Math.abs(each);

const times = Array.from({ length: N_ROUNDS }, () => {
  const start = cpuUsage().user;
  for (let i = 0; i < N_POSES; i++) armature.advanceTime(1 / 60);
  return (cpuUsage().user - start) / N_POSES;
});
console.log(times.sort((a, b) => a - b)[N_ROUNDS >> 1], reach);
