"""The king's flag: a skeleton of one bone, whose mesh the wind deforms."""

import math

from .. import drawing
from ..canvas import rgb
from . import armature, lustre, meshes
from .armature import Armature, Bone, Display, Ease, Json, Key, Slot
from .atlas import Picture

SCALE = 0.86
DETAIL = 1.5
LENGTH = 72  # frames


def _blown(vertex: complex, turn: float) -> complex:
    loose = max(vertex.imag, 0) / 90
    wave = math.sin(turn * math.tau - loose * 4 + vertex.real / 16)
    return loose * (wave * (4.5 + 1.6j) - 7 * loose)


def skeleton() -> tuple[str, dict[str, Picture]]:
    """The skeleton as text, and the picture for its atlas."""
    shapes = [shape.tinted(rgb("381838"), 0.3)
              for shape in drawing.load("siege/ornaments").parts["flag"]]
    cloth = Display(lustre.part(shapes, SCALE, DETAIL, ()), DETAIL)
    mesh = meshes.grid(cloth, 12 + 12j)
    skins = {"default": Armature({"root": Bone("", 0)}, {}, {
        "flag": Slot("root", {"flag": cloth._replace(mesh=mesh)}, {})})}
    keys = [Key(frame, {"vertices": armature.flat(
        [_blown(vertex, frame / LENGTH) for vertex in mesh.vertices])},
        Ease.LINEAR) for frame in range(0, LENGTH + 1, 6)]
    flying: Json = {"name": "fly", "duration": LENGTH, "playTimes": 0, "ffd": [
        {"name": "flag", "slot": "flag", "frame": armature.frames(keys)}]}
    return armature.write("flag", skins, [flying]), armature.pictures(skins)
