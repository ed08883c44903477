"""Small figures seen from above, which can be turned to eight directions.

A figure is a heap of lumps, each the hull of a few balls in space. Turned,
flattened and sorted by depth, the lumps are shaded like any other shape.
"""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from . import cel, drawing
from .canvas import Canvas
from .drawing import Shape
from .geometry import ellipse, heading, hull

CELL = 96
# How far above a cell's bottom edge the figure stands.
GROUND = 18

# The heading of each row of a sheet: keypad 2, 4, 6, 8, 1, 3, 7 and 9.
ROWS = (90, 180, 0, 270, 135, 45, 225, 315)

# The height at which each swinging group of lumps is hinged.
_HINGES = {"body": 0, "left-leg": 15, "right-leg": 15, "left-arm": 28,
           "right-arm": 28}


class Lump(NamedTuple):
    """Each ball is right, forward, up and its radius."""

    group: str
    finish: str
    colour: str
    balls: list[tuple[float, float, float, float]]


@dataclass(frozen=True)
class Stance:
    """Angles in degrees; positive ones swing a hanging limb forward."""

    stride: float = 0
    weapon_arm: float = 0
    lean: float = 0
    lunge: float = 0

    def swing(self, group: str) -> float:
        """The angle of one group of lumps."""
        return {"left-leg": self.stride, "right-leg": -self.stride,
                "left-arm": -self.stride * 0.7,
                "right-arm": self.stride * 0.7 + self.weapon_arm,
                "body": 0}[group]


WALK = [Stance(stride=34), Stance(), Stance(stride=-34)]
ATTACK = [Stance(weapon_arm=80, lean=-6), Stance(-14, 125, -12, -2),
          Stance(24, -6, 14, 8), Stance(20, -26, 12, 7)]
FALL = [Stance(14, 20, -16, -3), Stance(20, 40, -48, 4),
        Stance(8, -20, -84, 18)]


def _lumps(name: str) -> list[Lump]:
    """Reads drawings/NAME.lumps; the group `both-X` is left and right."""
    lumps = []
    text = (drawing.FOLDER / f"{name}.lumps").read_text(encoding="utf-8")
    for line in text.splitlines():
        group, finish, colour, *words = line.split()
        numbers = [[float(n) for n in word.split(",")] for word in words]
        sides = {1: group}
        if group.startswith("both-"):
            limb = group.removeprefix("both-")
            sides = {sign: limb if limb == "body" else f"{side}-{limb}"
                     for sign, side in ((-1, "left"), (1, "right"))}
        lumps += [Lump(member, finish, colour,
                       [(sign * x, y, z, r) for x, y, z, r in numbers])
                  for sign, member in sides.items()]
    return lumps


def _flattened(lump: Lump, stance: Stance,
               angle: float) -> tuple[float, list[complex]]:
    """A lump's nearness to the eye, and its outline."""
    hinge = _HINGES[lump.group] * 1j
    rim, nearness = [], 0.0
    for right, forward, up, radius in lump.balls:
        side_on = complex(forward, up) - hinge
        side_on = side_on * heading(stance.swing(lump.group)) + hinge
        side_on = side_on * heading(-stance.lean) + stance.lunge
        plan = complex(side_on.real, right) * heading(angle)
        height = side_on.imag - abs(stance.stride) / 30
        rim += ellipse(complex(plan.real, plan.imag * 0.42 - height),
                       radius, radius)
        nearness += (plan.imag + height * 0.5) / len(lump.balls)
    return nearness, hull(rim)


def _cell(name: str, stance: Stance, angle: float) -> Image.Image:
    colours = drawing.load(name).colours
    seen = sorted(((*_flattened(lump, stance, angle), lump)
                   for lump in _lumps(name)), key=lambda each: each[0])
    canvas = Canvas(CELL, CELL, complex(CELL / 2, CELL - GROUND), 1.05)
    cel.paint(canvas, [Shape(lump.finish, colours[lump.colour], outline)
                       for _, outline, lump in seen], 0.65)
    return canvas.image()


def sheet(names: list[str], stances: list[Stance]) -> Image.Image:
    """A row for each direction, with each figure's stances side by side."""
    columns = [(name, stance) for name in names for stance in stances]
    image = Image.new("RGBA", (CELL * len(columns), CELL * len(ROWS)))
    for row, angle in enumerate(ROWS):
        for column, (name, stance) in enumerate(columns):
            image.paste(_cell(name, stance, angle),
                        (column * CELL, row * CELL))
    return image
