"""Cuts a drawing into parts, and hangs them on bones."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

from ..canvas import WHITE
from ..drawing import Drawing, Shape
from ..geometry import placed, rod, smoothstep, unit
from ..rig import sparkle
from . import lustre, meshes
from .armature import Armature, Bone, Display, Json, Mesh, Reach, Slot, Weights

# Parts are painted this much finer than they show, for the camera's sake.
DETAIL = 1.7

SIDES = {"near": -1, "far": 1}
FACES = "calm", "fierce", "hurt", "shut", "glad"
LINKS = 3

FAR: Json = {"color": {"rM": 84, "gM": 80, "bM": 92}}
HIDDEN: Json = {"displayIndex": -1}
LIGHT: Json = {"blendMode": "add"}


class Strand(NamedTuple):
    """A part that hangs on a chain of bones."""

    parent: str
    drag: float  # how much of the wind it takes
    beat: float  # how many degrees each link waves by


STRANDS = {"far-wing": Strand("torso", -0.1, -9),
           "near-wing": Strand("torso", 0.1, 9),
           "cape": Strand("torso", 1, 4), "tail": Strand("torso", -0.4, 6),
           "hair": Strand("head", 0.8, 3)}


def _centre(shapes: Sequence[Shape]) -> complex:
    points = [point for shape in shapes for point in shape.outline]
    return sum(points) / len(points)


class Puppet(Armature):
    """A figure with its limbs hanging straight, as they are drawn."""

    def __init__(self, art: Drawing, smears: dict[str, list[Shape]]) -> None:
        super().__init__()
        self.art = art
        self.size = art.measures
        self._add_bones()
        self._add_strands()
        self._add("back", "torso")
        self._add("mane", "head")
        self._add_limb("far", "arm", FAR)
        for side in ("far", "near"):
            extra = FAR if side == "far" else {}
            self._add_limb(side, "leg", extra)
            self._add("foot", f"{side}-foot", extra, f"{side}-foot")
        self._add_body()
        self._add_held(smears)

    def _add_bones(self) -> None:
        size, bones = self.size, self.bones
        hip = -(size["leg"] + size["ankle"]) * 1j
        neck = hip + complex(size["neck"], -size["spine"])
        bones["root"] = Bone("", 0)
        bones["hip"] = Bone("root", hip)
        bones["torso"] = Bone("hip", hip)
        bones["head"] = Bone("torso", neck, level=True)
        bones["face"] = Bone("head", neck)
        for side, sign in SIDES.items():
            top = hip + sign * size["hips"]
            bones[f"{side}-step"] = Bone("root", top + size["leg"] * 1j)
            self._add_joints(f"{side}-leg", "torso", top, f"{side}-foot")
            self.reaches[f"{side}-leg"] = Reach(f"{side}-leg-2",
                                                f"{side}-step", 1)
            # A hand's goal swings about the shoulder, so it moves in arcs.
            top = hip + complex(sign * size["shoulders"], 9 - size["spine"])
            swing = f"{side}-shoulder"
            bones[swing] = Bone("torso", top, 90, level=True)
            bones[f"{side}-goal"] = Bone(swing, top + size["arm"] * 1j, 90)
            self._add_joints(f"{side}-arm", swing, top, f"{side}-hand")
            self.reaches[f"{side}-arm"] = Reach(f"{side}-arm-2",
                                                f"{side}-goal", -1)
        self._add_points(bones["near-hand"].at, bones["far-hand"].at)

    def _add_joints(self, limb: str, parent: str, top: complex,
                    end: str) -> None:
        half = self.size[limb.partition("-")[2]] / 2
        self.bones[f"{limb}-1"] = Bone(parent, top, 90, half)
        self.bones[f"{limb}-2"] = Bone(f"{limb}-1", top + half * 1j, 90, half)
        self.bones[end] = Bone(f"{limb}-2", top + half * 2j, level=True)

    def _add_points(self, near: complex, far: complex) -> None:
        size, bones = self.size, self.bones
        if "staff" in size:
            bones["tip"] = Bone("far-hand", far - size["staff"] * 1j)
        elif "bow" in size:
            bones["tip"] = Bone("far-hand", far + 16)
            bones["arrow"] = Bone("near-hand", near)
            self.reaches["arrow"] = Reach("arrow", "tip")
        else:
            bones["tip"] = Bone("near-hand", near + size["weapon"])
        bones["spark"] = Bone("tip", bones["tip"].at)
        bones["pauldron"] = Bone("near-arm-1", bones["near-arm-1"].at)
        if "grip" in size:
            bones["grip"] = Bone("near-hand", near + size["grip"])
            self.reaches["grip"] = Reach("far-arm-2", "grip", -1, 0)

    def _paint(self, shapes: Sequence[Shape], detail: float = DETAIL,
               over: Sequence[Shape] = ()) -> Display:
        zoom = self.size["zoom"]
        return Display(lustre.part(shapes, zoom, detail, over), zoom * detail)

    def _add(self, part: str, bone: str, extra: Json | None = None,
             slot: str = "", over: Sequence[Shape] = ()) -> None:
        """Adds a stiff part, if the drawing has it."""
        if part in self.art.parts:
            display = self._paint(self.art.parts[part], over=over)
            self.slots[slot or part] = Slot(bone, {part: display}, extra or {})

    def _add_strands(self) -> None:
        neck, parts = self.bones["head"].at, self.art.parts
        wings = {side: [shape for shape in parts.get("wings", [])
                        if _centre([shape]).real * sign > 0]
                 for side, sign in SIDES.items()}
        crown = complex(self.size["hair_x"], self.size["hair_y"])
        for name, shapes, root in (
                ("far-wing", wings["far"], neck),
                ("near-wing", wings["near"], neck),
                ("cape", parts.get("cape"), neck),
                ("tail", parts.get("tail"), self.bones["hip"].at),
                ("hair", parts.get("hair"), neck + crown)):
            if shapes:
                self._add_strand(name, shapes, root)

    def _add_strand(self, name: str, shapes: Sequence[Shape],
                    root: complex) -> None:
        axis = unit(_centre(shapes))
        link = max((point / axis).real for shape in shapes
                   for point in shape.outline) / LINKS
        chain = [STRANDS[name].parent]
        for index in range(LINKS):
            self.bones[f"{name}-{index + 1}"] = Bone(
                chain[-1], root + axis * link * index,
                round(math.degrees(cmath.phase(axis))), link, index == 0)
            chain.append(f"{name}-{index + 1}")
        joints = [link * index for index in (0.35, 1, 2)]
        display = meshes.bound(
            self._paint(shapes), max(link, 28) * (0.46 + 0.36j), root,
            lambda at: meshes.along(chain, joints, link * 0.6,
                                    (at / axis).real))
        self.slots[name] = Slot(chain[0], {name: display}, {})

    def _weigh_limb(self, limb: str, down: float, blend: float) -> Weights:
        return meshes.along([f"{limb}-1", f"{limb}-2"],
                            [self.bones[f"{limb}-1"].length], blend, down)

    def _add_limb(self, side: str, part: str, extra: Json) -> None:
        limb = f"{side}-{part}"
        if part in self.art.parts:
            half = self.size[part] / 2
            display = meshes.bound(
                self._paint(self.art.parts[part]), 60 + half * 0.2j,
                self.bones[f"{limb}-1"].at,
                lambda at: self._weigh_limb(limb, at.imag, half * 0.26))
            self.slots[limb] = Slot(f"{limb}-1", {part: display}, extra)

    def _weigh_skirt(self, at: complex) -> Weights:
        """Each edge of the hem follows its own leg, some of the way."""
        hung = smoothstep(-6, 16, at.imag)
        forward = smoothstep(-18, 18, at.real)
        weights = {"torso": 1 - hung, "hip": hung * 0.45}
        for side, share in (("near", 1 - forward), ("far", forward)):
            leg = self._weigh_limb(f"{side}-leg", at.imag, 14)
            weights |= {bone: part * share * hung * 0.55
                        for bone, part in leg.items()}
        return weights

    def _add_body(self) -> None:
        parts, hip = self.art.parts, self.bones["hip"].at
        if "skirt" in parts:
            self.slots["skirt"] = Slot("hip", {"skirt": meshes.bound(
                self._paint(parts["skirt"], over=parts["torso"]), 14 + 12j,
                hip, self._weigh_skirt)}, {})
        self._add("torso", "torso", over=self.art.part(
            "head", placed(self.bones["head"].at - hip)))
        self._add("head", "head", over=parts.get("hat", []))
        faces = {face: self._paint(parts[face])
                 for face in FACES if face in parts}
        self.slots["face"] = Slot("face", faces,
                                  {} if "calm" in faces else HIDDEN)
        if "hat" in parts:
            hat = self._paint(parts["hat"])
            self.slots["hat"] = Slot("head", {"hat": hat._replace(
                mesh=meshes.grid(hat, 24 + 22j))}, {})

    def _add_held(self, smears: dict[str, list[Shape]]) -> None:
        if smears:
            self.slots["smear"] = Slot("root", {
                clip: self._paint(shapes, 1)
                for clip, shapes in smears.items()}, HIDDEN | LIGHT)
        if "bow" in self.size:
            self._add_string()
        for part in ("offhand", "weapon")[::-1 if "grip" in self.size else 1]:
            self._add(part, "near-hand" if part == "weapon" else "far-hand")
        self._add("arrow", "arrow", HIDDEN)
        self._add_limb("near", "arm", {})
        self._add("shoulder", "pauldron")
        self._add("hand", "near-hand")
        self.slots["spark"] = Slot("spark", {"spark": self._paint(
            sparkle(0, 46, self.art.colours["trail"], 0), 1)}, HIDDEN | LIGHT)

    def _add_string(self) -> None:
        """A straight bowstring, and one whose middle is in the near hand."""
        half = self.size["bow"]
        straight = self._paint([Shape("flat", WHITE.faded(0.9), rod(
            [-13 - half * 1j, -13 + half * 1j], 1.4, 1.4))])
        width, height = straight.picture.image.size
        bow, hand = (self.bones[f"{side}-hand"].at for side in ("far", "near"))
        knots = {0: bow - 13 - half * 1j, 0.5: hand, 1: bow - 13 + half * 1j}
        drawn = Mesh(
            [complex(x, y * height) for y in knots for x in (0, width)],
            [knot + edge * width / straight.density
             for knot in knots.values() for edge in (-0.6, 0.6)],
            [0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5],
            [{f"{side}-hand": 1} for side in ("far", "near", "far")
             for _ in range(2)])
        self.slots["string"] = Slot("far-hand", {
            "string": straight, "drawn": straight._replace(mesh=drawn)}, {})
