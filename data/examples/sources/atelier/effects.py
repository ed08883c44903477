"""Sparks, flames, spells and missiles, as the frames of clips."""

import math
import random
from collections.abc import Callable
from functools import partial

import numpy
from PIL import Image

from . import cel, drawing, noise
from .canvas import WHITE, Canvas, Colour, linear, palette, rgb
from .geometry import Outline, brush, ellipse, heading, placed, rod, spline

Frames = list[Image.Image]
# Paints the picture for a moment from 0 to 1, with the same dice each time.
Painter = Callable[[Canvas, float, random.Random], None]

FIRE = palette("b81e28 ff6a1e ffc43c fff8d0")
SOUL = palette("4a1f7a 23b070 7cffb0 f0fff0")
GOLD = rgb("ffd25a")
LIFE = rgb("8cffa8")

# How far above a frame's bottom edge the ground lies, in effects that stand.
GROUND = 30


def _animate(size: tuple[int, int], count: int, paint: Painter,
             standing: bool = False) -> Frames:
    origin = complex(size[0] / 2,
                     size[1] - GROUND if standing else size[1] / 2)
    frames = []
    for index in range(count):
        canvas = Canvas(*size, origin)
        paint(canvas, (index + 0.5) / count, random.Random(3))
        frames.append(canvas.image())
    return frames


def star(centre: complex, radius: float, points: int = 4,
         waist: float = 0.22) -> Outline:
    return [centre + heading(180 * i / points) * radius
            * (waist if i % 2 else 1) for i in range(points * 2)]


def _spark(canvas: Canvas, time: float, dice: random.Random) -> None:
    reach = time ** 0.45
    for angle in range(0, 360, 33):
        ray = heading(angle + dice.uniform(-12, 12)) * dice.uniform(38, 68)
        path = spline([ray * time ** 1.2 * 0.95, ray * reach])
        canvas.fill(brush(path, 10 * (1 - time)), FIRE[1])
        canvas.fill(brush(path, 5.5 * (1 - time)), FIRE[3])
    if time < 0.5:
        canvas.fill(star(0, 56 * (1 - time), 7, 0.42), GOLD)
        canvas.fill(star(0, 42 * (1 - time), 7, 0.42), WHITE)


def _cross(canvas: Canvas, time: float, dice: random.Random) -> None:
    ring = 96 * time ** 0.5
    canvas.stroke(ellipse(0, ring, ring), GOLD.faded(1 - time), 9 * (1 - time))
    for slant, delay in ((38, 0.0), (-42, 0.12)):
        age = (time - delay) / (1 - delay)
        if age > 0:
            tip = heading(slant) * 130
            cut = spline([-tip * (1 - age ** 3), tip * min(1, age * 5)])
            for width, colour in ((26, FIRE[1]), (18, GOLD), (10, WHITE)):
                canvas.fill(brush(cut, width * (1 - age) ** 1.5), colour)
    _spark(canvas, time, dice)


def _dust(canvas: Canvas, time: float, dice: random.Random) -> None:
    for _ in range(9):
        drift = complex(dice.uniform(-58, 58), dice.uniform(-24, -4))
        size = dice.uniform(9, 17) * math.sin(math.pi * time ** 0.55)
        at = drift * time ** 0.5
        canvas.fill(ellipse(at, size, size * 0.8), rgb("9c98b0"))
        canvas.fill(ellipse(at - size * 0.2j, size * 0.85, size * 0.6),
                    rgb("dcd8e0"))


def _quake(canvas: Canvas, time: float, dice: random.Random) -> None:
    ring = 104 * time ** 0.5
    canvas.stroke(ellipse(0, ring, ring * 0.24), GOLD.faded(1 - time),
                  8 * (1 - time))
    rise = min(1, time * 5, (1 - time) * 3.5)
    props = drawing.load("missiles")
    for x, size in ((-22, 0.9), (26, 1.0), (-54, 0.6), (56, 0.55), (2, 0.6)):
        spike = placed(complex(x, 14 - size * 14),
                       heading(x * 0.5) * size * rise)
        cel.paint(canvas, props.part("spike", spike))
    for _ in range(8):
        flung = complex(dice.uniform(-100, 100) * time,
                        -dice.uniform(280, 480) * time * (1 - time))
        cel.paint(canvas, props.part(
            "spike", placed(flung, heading(flung.real * 9) * 0.11)))


def _runes(colour: Colour, canvas: Canvas, time: float,
           dice: random.Random) -> None:
    grown = min(1, time * 5) ** 0.5
    colour = colour.faded(min(1, (1 - time) * 4))
    bright = colour.mix(WHITE.faded(colour.alpha), 0.55)

    def flat(point: complex) -> complex:
        turned = point * heading(time * 70) * grown
        return complex(turned.real, turned.imag * 0.3)

    canvas.glow(0, 92 * grown, colour, 0.32)
    rings = [ellipse(0, radius, radius) for radius in (78, 62)]
    seal = [heading(360 * 2 * i / 7) * 62 for i in range(7)]
    runes = [[heading(angle + dice.uniform(-5, 5)) * dice.uniform(65, 75)
              for _ in range(3)] for angle in range(0, 360, 20)]
    for line in rings + [seal] + runes:
        canvas.stroke([flat(point) for point in line], bright, 1.7)


def _mend(canvas: Canvas, time: float, dice: random.Random) -> None:
    strength = math.sin(math.pi * time) ** 0.7
    for half in (50, 30):
        beam = [LIFE.faded(part * strength) for part in (0, 0.4, 0.15, 0)]
        canvas.fill(rod([0j, -190j], half * 2 * strength, half * 1.6),
                    linear(0, -190j, beam))
    for lag in (0, 0.22):
        canvas.stroke(ellipse(-150j * max(0, time - lag), 54, 14),
                      LIFE.mix(WHITE, 0.5).faded(strength), 3 * (1 - time))
    for _ in range(16):
        age = time * 1.5 - dice.uniform(0, 0.5)
        at = complex(dice.uniform(-52, 52), -dice.uniform(0, 90) - 90 * age)
        size = dice.uniform(7, 14) * math.sin(math.pi * min(1, max(0, age)))
        canvas.fill(star(at, size, 4, 0.34), LIFE)
        canvas.fill(star(at, size * 0.65), WHITE)


def banded(heat: noise.Field, tones: list[Colour]) -> Image.Image:
    """Flat bands of colour, the last where the field is hottest."""
    image = Image.new("RGBA", (heat.shape[1], heat.shape[0]))
    for index, colour in enumerate(tones):
        level = index * 0.2
        image.alpha_composite(
            noise.stain(colour, noise.step(level, level + 0.03, heat)))
    return image


def _blaze(tones: list[Colour]) -> Frames:
    """A pillar of flame that bursts from the ground and tears loose."""
    width, height, count = 170, 250, 11
    swirl = noise.fractal((width, height * 3), (7, 15), 5, 3)
    down, across = numpy.mgrid[:height, :width].astype(float)
    up, side = height - GROUND - down, numpy.abs(across - width / 2)
    frames = []
    for index in range(count):
        time = (index + 1) / count
        tall = 40 + 150 * min(1, time * 2.6)
        middle = 16 + 120 * max(0, time - 0.45)
        along = numpy.where(up > middle, (up - middle) / (tall - middle + 24),
                            (middle - up) / (middle + 18))
        body = 1 - numpy.hypot(side / (66 - 14 * time), along)
        heat = body * 1.15 + 0.3 * swirl[index * 26:index * 26 + height]
        heat -= numpy.maximum(0, side - 62) / 40
        frames.append(banded(heat - max(0, time - 0.5) * 1.75, tones))
    return frames


def _comet(tones: list[Colour], radius: int) -> Frames:
    """A ball of flame that flies to the right; its pivot is the ball."""
    width, height = radius * 8, radius * 3
    swirl = noise.fractal((width * 2, height), (12, 7), 9, 2)
    down, across = numpy.mgrid[:height, :width].astype(float)
    ahead, side = across / radius - 6.5, down / radius - 1.5
    body = 1 - numpy.hypot(numpy.where(ahead > 0, ahead, ahead / 5.2), side)
    body -= numpy.maximum(0, 1 - across / radius) / 2
    ragged = numpy.clip(0.06 - ahead * 0.12, 0.04, 0.34)
    return [banded(body + ragged * swirl[:, shift:shift + width], tones)
            for shift in range(0, width, width // 4)]


def _still(name: str, size: tuple[int, int]) -> Frames:
    shapes = drawing.load("missiles").parts[name]
    return _animate(size, 1, lambda canvas, *_: cel.paint(canvas, shapes, 0.6))


EFFECTS: dict[str, Callable[[], Frames]] = {
    "spark": partial(_animate, (140, 140), 6, _spark),
    "cross": partial(_animate, (220, 200), 8, _cross),
    "dust": partial(_animate, (140, 70), 7, _dust, True),
    "quake": partial(_animate, (220, 170), 10, _quake, True),
    "mend": partial(_animate, (140, 230), 12, _mend, True),
    "sun-runes": partial(_animate, (190, 60), 12, partial(_runes, GOLD)),
    "grave-runes": partial(_animate, (190, 60), 12, partial(_runes, SOUL[2])),
    "blaze": partial(_blaze, FIRE),
    "soulfire": partial(_blaze, SOUL),
    "meteor": partial(_comet, FIRE, 24),
    "soul": partial(_comet, SOUL, 16),
    "arrow": partial(_still, "arrow", (96, 16)),
    "poison": partial(_still, "poison", (32, 32)),
    "rage": partial(_still, "rage", (32, 32)),
}
