"""Turns posed figures into the frames of clips."""

import math
from collections.abc import Sequence

from PIL import Image

from . import cel, drawing, poses
from .canvas import WHITE, Canvas
from .rig import Figure, Pose

STYLES = {"knight": "sword", "ronin": "sabre", "ranger": "bow",
          "wizard": "staff", "ogre": "club", "warlord": "club",
          "goblin": "bow", "necromancer": "staff", "skeleton": "sword"}

# Pixels kept under the soles, for their outline.
MARGIN = 3


def _skimming(point: complex) -> complex:
    """Flattens a low sweep, so that it passes just over the ground."""
    low = max(point.imag + 50, 0)
    return point + (50 * math.tanh(low / 60) - low) * 1j


def _resting(point: complex) -> complex:
    """Flattens what lies on the ground, so that it stays in the frame."""
    return complex(point.real, min(point.imag, 0.6))


def _paint_smear(canvas: Canvas, figure: Figure, before: Pose) -> None:
    """A crescent along the path of the weapon's tip, widest at the blade."""
    sweep = [Figure(figure.drawing, before.towards(figure.pose, step / 24))
             for step in range(-6, 25)]
    length = figure.size["weapon"]
    colour = figure.drawing.colours["trail"]
    for depth, paint in ((0.8, colour.faded(0.4)), (0.5, colour.faded(0.8)),
                         (0.24, WHITE)):
        outer = [each.weapon(length + 5) for each in sweep]
        inner = [each.weapon((length + 5) * (1 - depth * (i / 30) ** 1.6))
                 for i, each in enumerate(sweep)]
        canvas.fill([_skimming(p) for p in outer + inner[::-1]], paint)


def _frame(figure: Figure, before: Pose, scale: float) -> Image.Image:
    width, height = 2 * round(280 * scale), round(330 * scale)
    origin = complex(width / 2, height - MARGIN)
    trail = Canvas(width, height, origin, scale)
    body = Canvas(width, height, origin, scale)
    if figure.pose.smear:
        _paint_smear(trail, figure, before)
    cel.paint(body, [shape.warped(_resting) for shape in figure.shapes()],
              0.85 / scale ** 0.5)
    return Image.alpha_composite(trail.image(), body.image())


def _trimmed(frames: Sequence[Image.Image]) -> list[Image.Image]:
    """Crops the frames alike, leaving the bottom centre where it is."""
    width, height = frames[0].size
    boxes = [box for frame in frames if (box := frame.getbbox())]
    side = min(min(box[0], width - box[2]) for box in boxes)
    top = min(box[1] for box in boxes)
    return [frame.crop((side, top, width - side, height)) for frame in frames]


def clip(name: str, action: str, scale: float) -> list[Image.Image]:
    """The frames of one of a fighter's clips."""
    keys = poses.clips(STYLES[name])[action]
    art = drawing.load(name)
    return _trimmed([_frame(Figure(art, pose), keys[index - 1], scale)
                     for index, pose in enumerate(keys)])
