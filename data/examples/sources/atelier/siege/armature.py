"""Bones, slots and keys, and how DragonBones 5.5 writes them."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from ..geometry import heading
from .atlas import Picture

FPS = 30

Json = dict[str, object]
Weights = Mapping[str, float]


class Ease(IntEnum):
    """How a value leaves its key for the next."""

    IN = -1
    LINEAR = 0
    OUT = 1
    BOTH = 2

    def apply(self, along: float) -> float:
        """How far the value has come, once `along` of the time has gone."""
        return {Ease.IN: along**2, Ease.LINEAR: along,
                Ease.OUT: 1 - (1 - along) ** 2,
                Ease.BOTH: (1 - math.cos(along * math.pi)) / 2}[self]


class Bone(NamedTuple):
    """A bone at rest, measured from the ground and not from its parent."""

    parent: str
    at: complex
    angle: float = 0
    length: float = 0
    level: bool = False  # it does not turn with its parent


class Reach(NamedTuple):
    """Turns a bone toward a target; with a `bend`, its parent too."""

    bone: str
    target: str
    bend: int = 0
    weight: float = 1


class Mesh(NamedTuple):
    """Triangles over a picture. With weights, bones bend them."""

    pixels: list[complex]
    vertices: list[complex]  # from the ground if weighted, or from the bone
    triangles: list[int]
    weights: Sequence[Weights] = ()


class Display(NamedTuple):
    """A picture with `density` pixels to the unit."""

    picture: Picture
    density: float
    mesh: Mesh | None = None


class Slot(NamedTuple):
    """Shows one of its displays on a bone."""

    bone: str
    displays: dict[str, Display]
    extra: Json


class Key(NamedTuple):
    """What a timeline says from a frame on. Without an ease, it holds."""

    frame: int
    value: Json
    ease: Ease | None = None


@dataclass
class Armature:
    """A skeleton. Its slots run from back to front."""

    bones: dict[str, Bone] = field(default_factory=dict)
    reaches: dict[str, Reach] = field(default_factory=dict)
    slots: dict[str, Slot] = field(default_factory=dict)


def short(number: float, digits: int = 1) -> float:
    """The number as it is worth writing."""
    number = round(number, digits)
    return int(number) if number == int(number) else number


def flat(points: Sequence[complex], digits: int = 1) -> list[float]:
    """The x and y of each point in turn."""
    return [short(part, digits) for point in points
            for part in (point.real, point.imag)]


def place(point: complex) -> Json:
    """A point, less the parts that are 0."""
    return {axis: part for axis, part in zip("xy", flat([point])) if part}


def frames(keys: Sequence[Key]) -> list[Json]:
    """A timeline, less the keys that change nothing."""
    kept = [key for index, key in enumerate(keys) if index == 0 or any(
        other.value != key.value
        for other in keys[index - 1:index + (1 if key.ease is None else 2)])]
    return [{"duration": after.frame - key.frame} | key.value
            | ({} if key.ease is None else {"tweenEasing": key.ease})
            for key, after in zip(kept, kept[1:])] + [kept[-1].value]


def _bone(name: str, bones: Mapping[str, Bone]) -> Json:
    bone = bones[name]
    if not bone.parent:
        return {"name": name}
    parent = bones[bone.parent]
    turn = short(bone.angle - (0 if bone.level else parent.angle))
    transform = place((bone.at - parent.at) / heading(parent.angle))
    return {"name": name, "parent": bone.parent, "length": short(bone.length),
            "transform": transform | {"skX": turn, "skY": turn},
            **({"inheritRotation": False} if bone.level else {})}


def _binding(weights: Sequence[Weights], bones: Mapping[str, Bone]) -> Json:
    numbers = {name: number for number, name in enumerate(bones)}
    listed: list[float] = []
    used: set[str] = set()
    for shares in weights:
        kept = {name: share for name, share in shares.items() if share > 0.04}
        parts = [round(share / sum(kept.values()), 2)
                 for share in kept.values()]
        parts[0] = 1 - sum(parts[1:])
        listed.append(len(kept))
        for name, part in zip(kept, parts):
            listed += [numbers[name], short(part, 2)]
        used |= kept.keys()
    poses: list[float] = []
    for name, bone in bones.items():
        axis = heading(bone.angle)
        if name in used:
            poses += [numbers[name], *flat([axis, axis * 1j, bone.at], 4)]
    return {"weights": listed, "slotPose": [1, 0, 0, 1, 0, 0],
            "bonePose": poses}


def _display(display: Display, bones: Mapping[str, Bone]) -> Json:
    (image, pivot), density, mesh = display
    if mesh is None:
        middle = (complex(*image.size) / 2 - pivot) / density
        scale = short(1 / density, 4)
        return {"transform": place(middle) | {"scX": scale, "scY": scale}}
    uvs = [complex(pixel.real / image.width, pixel.imag / image.height)
           for pixel in mesh.pixels]
    return {"type": "mesh", "vertices": flat(mesh.vertices),
            "uvs": flat(uvs, 3), "triangles": mesh.triangles,
            **(_binding(mesh.weights, bones) if mesh.weights else {})}


def _regions(skins: Mapping[str, Armature]) -> dict[str, Picture]:
    return {f"{skin}/{name}": display.picture
            for skin, armature in skins.items()
            for slot in armature.slots.values()
            for name, display in slot.displays.items()}


def pictures(skins: Mapping[str, Armature]) -> dict[str, Picture]:
    """What the atlas must hold. Skins share the pictures that are alike."""
    unique: dict[bytes, tuple[str, Picture]] = {}
    for path, picture in _regions(skins).items():
        unique.setdefault(picture.image.tobytes(), (path, picture))
    return dict(unique.values())


def _skin(skin: str, skins: Mapping[str, Armature]) -> Json:
    paths = {picture.image.tobytes(): path
             for path, picture in pictures(skins).items()}
    return {"name": skin, "slot": [
        {"name": name, "display": [
            {"name": title, "path": paths[display.picture.image.tobytes()]}
            | _display(display, skins["default"].bones)
            for title, display in slot.displays.items()]}
        for name, slot in skins[skin].slots.items()]}


def write(name: str, skins: Mapping[str, Armature],
          animations: Sequence[Json]) -> str:
    """The text of NAME_ske.json. The skin `default` gives the bones."""
    armature = skins["default"]
    text = json.dumps({
        "name": name, "version": "5.5", "compatibleVersion": "5.5",
        "frameRate": FPS,
        "armature": [{
            "name": name,
            "bone": [_bone(bone, armature.bones) for bone in armature.bones],
            "ik": [{"name": title, "bone": reach.bone, "target": reach.target,
                    "chain": abs(reach.bend), "bendPositive": reach.bend >= 0,
                    "weight": reach.weight}
                   for title, reach in armature.reaches.items()],
            "slot": [{"name": title, "parent": slot.bone} | slot.extra
                     for title, slot in armature.slots.items()],
            "skin": [_skin(skin, skins) for skin in skins],
            "animation": animations}]}, separators=(",", ":"))
    return text.replace('{"name"', '\n{"name"').lstrip() + "\n"
