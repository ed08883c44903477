"""Pictures for spells: light to be added, and matter to be laid over."""

import math
import random
from collections.abc import Callable
from itertools import product

import numpy
from PIL import Image, ImageFilter

from .. import effects, noise
from ..canvas import WHITE, Canvas, Colour, linear, rgb
from ..geometry import brush, ellipse, heading, ribbon, rod, spline
from . import ornaments
from .atlas import Picture, centred, trimmed

HUES = {"gold": rgb("ffb030"), "blue": rgb("3c8cff"), "rose": rgb("ff3c78"),
        "mint": rgb("28e8a0"), "violet": rgb("9848ff"), "fire": rgb("ff5818")}


def _lit(size: tuple[int, int], pivot: complex, hue: str,
         paint: Callable[[Canvas], None]) -> Picture:
    """Turns white shapes into light: hot within, with a bloom."""
    canvas = Canvas(*size, pivot)
    paint(canvas)
    mask = canvas.image().getchannel("A")
    heat = sum(numpy.asarray(mask.filter(ImageFilter.GaussianBlur(radius)))
               * (weight / 255) for radius, weight in
               ((0.4, 0.9), (2.5, 0.5), (7, 0.7)))
    heat = numpy.asarray(heat)[..., None]
    light = heat * HUES[hue][:3] + numpy.maximum(heat - 0.9, 0) * 0.9
    light = numpy.clip(light, 0, 1)
    alpha = light.max(axis=2, keepdims=True)
    pixels = numpy.dstack([light / numpy.maximum(alpha, 0.001), alpha]) * 255
    return trimmed(Image.fromarray(pixels.astype(numpy.uint8)), pivot)


def _crescent(canvas: Canvas) -> None:
    for radius, width, strength in ((84, 44, 0.25), (96, 20, 1), (70, 3, 0.8)):
        arc = [heading(angle) * radius - 70 for angle in range(-68, 69, 4)]
        canvas.fill(ribbon(arc, lambda t: width * math.sin(t * math.pi) ** 2),
                    WHITE.faded(strength))


def _cut(canvas: Canvas) -> None:
    canvas.fill(effects.star(0, 170, 2, 0.035), WHITE)


def _flare(canvas: Canvas) -> None:
    dice = random.Random(2)
    canvas.glow(0, 62, WHITE)
    for angle in range(0, 360, 24):
        tip = heading(angle + dice.uniform(-8, 8)) * dice.uniform(34, 70)
        canvas.fill(rod([0j, tip], 7, 0), WHITE.faded(0.8))
    canvas.fill(effects.star(0, 80, 4, 0.11), WHITE)


def _wave(canvas: Canvas) -> None:
    for radius, width, strength in ((100, 16, 0.2), (110, 3.5, 1)):
        canvas.stroke(ellipse(0, radius, radius * 0.3), WHITE.faded(strength),
                      width)


def _seal(canvas: Canvas) -> None:
    dice = random.Random(4)
    lines = [ellipse(0, radius, radius) for radius in (92, 88, 68, 32)]
    lines += [[heading(start + 90 * i) * 68 for i in range(4)]
              for start in (0, 30, 60)]
    lines += [[heading(angle + dice.uniform(-4, 4)) * dice.uniform(72, 85)
               for _ in range(3)] for angle in range(0, 360, 15)]
    canvas.glow(0, 110, WHITE.faded(0.4), 0.32)
    for line in lines:
        canvas.stroke([complex(p.real, p.imag * 0.32) for p in line], WHITE,
                      1.3)


def _pillar(canvas: Canvas) -> None:
    dice = random.Random(6)
    canvas.glow(0, 66, WHITE, 0.3)
    for _ in range(26):
        foot = heading(dice.uniform(0, 360)) * dice.uniform(10, 46)
        foot = complex(foot.real, foot.imag * 0.3)
        top = foot - dice.uniform(130, 270) * 1j
        canvas.fill(brush(spline([foot, top]), dice.uniform(3, 18)),
                    linear(foot, top, [WHITE.faded(0.24), WHITE.faded(0)]))


def _sword(canvas: Canvas) -> None:
    half = [0j, 19 - 40j, 15 - 190j, 34 - 194j, 60 - 184j, 44 - 210j,
            7 - 212j, 6 - 252j, 14 - 262j, -278j]
    outline = half + [-point.conjugate() for point in half[::-1]]
    canvas.fill(outline, WHITE.faded(0.42))
    canvas.stroke(outline, WHITE, 2.5)
    canvas.fill(brush(spline([-14j, -200j]), 7), WHITE)
    canvas.stroke(ellipse(-204j, 38, 38), WHITE.faded(0.8), 2)


def _bubble(canvas: Canvas) -> None:
    def bulged(point: complex) -> complex:
        return point * math.sin(min(abs(point) / 50, 1.57)) / abs(point) * 66

    canvas.stroke(ellipse(0, 66, 66), WHITE.faded(0.7), 1.6)
    for row in range(-4, 5):
        for column in range(-4, 5):
            cell = (column + heading(60) * row) * 22 + 0.1
            if 34 < abs(cell) < 78:
                canvas.stroke([bulged(cell + heading(30 + 60 * i) * 11.5)
                               for i in range(6)],
                              WHITE.faded(abs(cell) / 330), 1)
    canvas.fill(brush([heading(angle) * 57 for angle in range(-80, -20, 5)],
                      4), WHITE.faded(0.7))


def _moon(canvas: Canvas) -> None:
    dice = random.Random(8)
    disc = [heading(angle) * 100 for angle in range(0, 360, 4)]
    canvas.fill(disc, WHITE.faded(0.22))
    with canvas.inside(disc):
        for shift in range(4, 40, 3):
            canvas.fill_around([point + shift * (0.8 - 0.6j)
                                for point in disc], WHITE.faded(0.13))
        for _ in range(14):
            size = dice.uniform(4, 15)
            spot = heading(dice.uniform(0, 360)) * dice.uniform(20, 90)
            canvas.fill(ellipse(spot, size, size), WHITE.faded(0.09))
    canvas.stroke(disc, WHITE, 2)
    canvas.stroke([point * 1.12 for point in disc], WHITE.faded(0.5), 1)


def _blossom(canvas: Canvas) -> None:
    half = [10 + 0j, 52 - 34j, 96 - 30j, 116 - 10j]
    petal = spline([*half, 100, *(p.conjugate() for p in half[:0:-1])],
                   [True, False, False, True, True, True, False, False], True)
    for angle in range(-90, 270, 72):
        outline = [point * heading(angle) for point in petal]
        canvas.fill(outline, linear(0, heading(angle) * 116,
                                    [WHITE.faded(0.1), WHITE.faded(0.5)]))
        canvas.stroke(outline, WHITE, 2)
        canvas.fill(brush(spline([0j, heading(angle) * 60]), 3), WHITE)


def _wings(canvas: Canvas) -> None:
    for side, index in product((-1, 1), range(9)):
        tip = heading(-52 + index * 10) * (170 - index * 11)
        quill = [complex(side * (8 + point.real), point.imag)
                 for point in spline([0j, tip * 0.45 - 20j, tip])]
        canvas.fill(brush(quill, 15), linear(
            quill[0], quill[-1], [WHITE.faded(0), WHITE.faded(0.8)]))


_LIGHTS = (
    (_moon, (270, 270), 135 + 135j, "mint"),
    (_blossom, (270, 270), 135 + 135j, "rose"),
    (_wings, (360, 240), 180 + 160j, "gold"),
    (_crescent, (130, 220), 66 + 110j, "blue rose violet fire"),
    (_cut, (380, 48), 190 + 24j, "rose"),
    (_flare, (180, 180), 90 + 90j, "gold blue rose mint violet fire"),
    (_wave, (270, 116), 135 + 58j, "gold mint fire"),
    (_seal, (230, 96), 115 + 48j, "gold mint violet fire"),
    (_pillar, (150, 300), 75 + 266j, "gold mint violet fire"),
    (_sword, (160, 316), 80 + 296j, "gold"),
    (_bubble, (170, 170), 85 + 85j, "blue"),
)


def lights() -> dict[str, Picture]:
    """Single pictures, which a move animates with curves."""
    return {f"{hue}{paint.__name__.replace('_', '-')}":
            _lit(size, pivot, hue, paint)
            for paint, size, pivot, hues in _LIGHTS for hue in hues.split()}


def _blast(frame: int) -> Image.Image:
    """A ball of flame that swells, rises and burns hollow."""
    time = (frame + 1) / 8
    swirl = noise.fractal((200, 280), (7, 10), 3, 3)[frame * 8:][:200]
    down, across = numpy.mgrid[:200, :200].astype(float)
    out = numpy.hypot(across - 100, down - 104) / (36 + 50 * time**0.5)
    hollow = max(0, time - 0.3) * 2.2 * numpy.exp(-(out / 0.75) ** 2)
    heat = (1 - out**2) * 1.1 + swirl * (0.14 + 0.26 * time) - hollow
    return effects.banded(heat - time**2 * 0.2, effects.FIRE)


def _stars(frame: int) -> Image.Image:
    canvas = Canvas(84, 40, 42 + 20j)
    canvas.stroke(ellipse(0, 30, 9), rgb("ffe08880"), 1.5)
    for index in range(3):
        spot = heading(120 * (index + frame / 6))
        image, pivot = ornaments.drawn("stun", 0.6 + spot.imag * 0.15)
        canvas.paste(image, complex(spot.real * 30, spot.imag * 9) - pivot)
    return canvas.image()


def _petal(colour: Colour) -> Image.Image:
    canvas = Canvas(20, 20, 10 + 10j)
    canvas.fill(spline([-8, -5j, 8 - 3j, 5, 8 + 3j, 5j],
                       [True, False, True, True, True, False], True),
                linear(-8, 8, [colour, WHITE]))
    return canvas.image()


def _mote() -> Image.Image:
    canvas = Canvas(12, 12, 6 + 6j)
    for radius in (6, 4):
        canvas.glow(0, radius, WHITE)
    return canvas.image()


def matter() -> dict[str, Picture]:
    """Flames, rocks and missiles, as `blast_0` and so on."""
    clips = {"blast": ([_blast(frame) for frame in range(8)], 100 + 104j),
             "stars": ([_stars(frame) for frame in range(6)], 42 + 20j)}
    for name, pivot in (("dust", 70 + 40j), ("quake", 110 + 140j),
                        ("blaze", 85 + 220j), ("meteor", 156 + 36j),
                        ("soul", 104 + 24j)):
        clips[name] = effects.EFFECTS[name](), pivot
    return {f"{name}_{index}": trimmed(image, pivot)
            for name, (frames, pivot) in clips.items()
            for index, image in enumerate(frames)} | {
        "arrow": ornaments.drawn("arrow", 0.8),
        "briar": ornaments.drawn("briar", 1),
        "mote": centred(_mote()),
        "petal": centred(_petal(rgb("ff6c9c")))}
