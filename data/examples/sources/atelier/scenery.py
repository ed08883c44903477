"""Brushes for backdrops: skies, mountains, trees, masonry and light."""

import math
import random
from collections.abc import Sequence

import cairo
import numpy

from . import noise
from .canvas import INK, Canvas, Colour, linear, ramp
from .geometry import Outline, brush, ellipse, heading, rod, spline

WIDTH, HEIGHT = 960, 540
SIZE = WIDTH, HEIGHT

# A ramp of colours, from the darkest to the lightest.
Tones = Sequence[Colour]


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    """An upright rectangle."""
    return [complex(left, top), complex(right, top), complex(right, bottom),
            complex(left, bottom)]


class Scenery(Canvas):
    """A stage-sized canvas with its own dice."""

    def __init__(self, seed: int, scale: float = 1) -> None:
        super().__init__(round(WIDTH * scale), round(HEIGHT * scale), 0, scale)
        self.dice = random.Random(seed)
        self.rows = numpy.arange(HEIGHT, dtype=float)[:, None]

    def jitter(self, across: float, down: float) -> complex:
        """A random offset, up to the given distance each way."""
        return complex(self.dice.uniform(-across, across),
                       self.dice.uniform(-down, down))

    def _noise(self, cells: tuple[int, int], octaves: int = 5) -> noise.Field:
        return noise.fractal(SIZE, cells, self.dice.getrandbits(30), octaves)

    def clouds(self, level: float, depth: float, body: Colour,
               lit: Colour) -> None:
        """A band of cloud about a height, lit from beneath."""
        mass = self._noise((5, 15)) + 0.3 - ((self.rows - level) / depth) ** 2
        cover = noise.step(0.2, 0.36, mass)
        underside = mass - numpy.roll(mass, -6, axis=0)
        self.paste(noise.stain(body, cover))
        self.paste(noise.stain(lit, cover * noise.step(0.05, 0.3, underside)))

    def mist(self, level: float, depth: float, colour: Colour) -> None:
        """A drifting haze about a height."""
        band = numpy.exp(-((self.rows - level) / depth) ** 2)
        self.paste(noise.stain(colour,
                               band * (0.75 + 0.3 * self._noise((5, 16)))))

    def mountain(self, peak: complex, width: float, base: float,
                 tones: Tones) -> None:
        """A crag, lit on the side nearer the middle, that fades at its base.

        The tones are those of its shade, its light and the haze.
        """
        left, right, spur = (
            self._crag(peak, complex(peak.real + side * width, base))
            for side in (-1, 1, self.dice.uniform(-0.3, 0.3)))
        fall = peak, complex(peak.real, base)
        body = left[::-1] + right
        self.fill(body, linear(*fall, [tones[0], tones[0], tones[2]]))
        lit = right if peak.real < WIDTH * 0.42 else left
        with self.inside(body):
            self.fill(lit[::-1] + spur, linear(*fall, [tones[1], tones[2]]))
            for top in lit[6:44:9]:
                foot = complex(top.real * 1.1 - peak.real * 0.1, base)
                inner = foot - (top - peak).real * 0.7
                gully = self._crag(top, foot) + self._crag(top, inner)[::-1]
                self.fill(gully, linear(*fall, [tones[0], tones[0].faded(0)]))

    def _crag(self, start: complex, end: complex) -> Outline:
        path = [start, end]
        for _ in range(6):
            rough = [start]
            for a, b in zip(path, path[1:]):
                rough += [(a + b) / 2 + self.jitter(0.15, 0.1) * abs(b - a), b]
            path = rough
        return path

    def pines(self, level: float, height: float, count: int,
              colour: Colour) -> None:
        """A rolling line of firs, and the ground below it."""
        phase = self.dice.uniform(0, math.tau)
        self.fill(box(0, level, WIDTH, HEIGHT), colour)
        for _ in range(count):
            x = self.dice.uniform(0, WIDTH)
            tall = height * self.dice.uniform(0.6, 1) * (
                1 + 0.4 * math.sin(x / 90 + phase))
            edge = [complex((0.25 if tier % 2 else 0.12) * tier / 17,
                            (tier + tier % 2) / 17 - 1) * tall
                    for tier in range(18)]
            both = edge + [-point.conjugate() for point in edge[::-1]]
            self.fill([complex(x, level) + point for point in both], colour)

    def foliage(self, centre: complex, radius: float, tones: Tones,
                leaf: float = 5) -> None:
        """A clump of leaves, lighter towards its top left."""
        self.fill(ellipse(centre, radius * 0.85, radius * 0.48), tones[0])
        for _ in range(int(radius**2 / leaf**2 * 3.2)):
            spot = heading(self.dice.uniform(0, 360)) * self.dice.random()**0.5
            light = 0.45 - spot.imag * 0.45 - spot.real * 0.2
            light = round(light * 5 + self.dice.uniform(-0.7, 0.7)) / 5
            at = centre + complex(spot.real, spot.imag * 0.58) * radius
            self.leaf(at, leaf, ramp(tones, light))

    def leaf(self, at: complex, size: float, colour: Colour) -> None:
        """One leaf, at any slant."""
        along = heading(self.dice.uniform(-60, 60)) * size
        self.fill(brush(spline([at - along, at + along]), size * 0.85), colour)

    def bough(self, knots: Sequence[complex], widths: tuple[float, float],
              tones: Tones) -> None:
        """A trunk or branch with streaks of bark, lighter on its left."""
        path = spline(knots)
        outline = rod(path, *widths)
        self.fill(outline, tones[0])
        with self.inside(outline):
            for _ in range(int(widths[0] * 1.5)):
                side = self.dice.uniform(-0.55, 0.3)
                start = self.dice.randrange(len(path) - 5)
                wide = widths[0] + (widths[1] - widths[0]) * start / len(path)
                streak = [p + side * wide for p in path[start:start + 7]]
                self.fill(brush(streak, 1 + wide * 0.07),
                          ramp(tones, 0.15 - side * 1.4))

    def grass(self, area: Outline, tufts: int, height: float,
              tones: Tones) -> None:
        """Tufts scattered over a box, taller towards its bottom."""
        span = area[2] - area[0]
        for depth in sorted(self.dice.random() for _ in range(tufts)):
            root = area[0] + complex(self.dice.random() * span.real,
                                     depth * span.imag)
            colour = ramp(tones, self.dice.uniform(0.3, 1) - depth * 0.4)
            for _ in range(6):
                blade = (self.jitter(0.5, 0.3) - 0.8j) * height * (0.6 + depth)
                foot = root + blade.real * 0.5
                path = [foot, foot + blade * 0.55 - blade.real * 0.25,
                        foot + blade]
                self.fill(rod(spline(path), 1 + height * 0.13, 0), colour)

    def stone(self, corners: Outline, tones: Tones, light: float) -> None:
        """One worn block with a lit upper edge, and perhaps a crack."""
        middle = sum(corners) / 4
        worn = []
        for index, corner in enumerate(corners):
            for other in (corners[index - 1], corners[(index + 1) % 4]):
                chip = min(0.3, self.dice.uniform(1.5, 6)
                           / (abs(other - corner) + 1))
                worn.append(corner + (other - corner) * chip
                            + self.jitter(0.7, 0.7))
        light += self.dice.uniform(-0.09, 0.09)
        self.fill(worn, ramp(tones, light + 0.22))
        with self.inside(worn):
            self.fill([p + 1.8j for p in worn], ramp(tones, light))
            for shift in (-0.07, 0.06):
                self.fill(ellipse(middle + self.jitter(30, 8), 22, 4),
                          ramp(tones, light + shift).faded(0.6))
            if self.dice.random() < 0.2:
                crack = self._crag(corners[0] * 0.6 + corners[1] * 0.4,
                                   middle + self.jitter(20, 8))
                self.fill(rod(crack[::8], 1.8, 0), tones[0])
        self.stroke(worn, tones[0].faded(0.7), 1.1)

    def paving(self, level: float, tones: Tones) -> None:
        """Flagstones in perspective, from a height to the front."""
        self.fill(box(0, level, WIDTH, HEIGHT), tones[0])
        horizon = level - 170

        def at(across: float, y: float) -> complex:
            return complex(WIDTH / 2 + across * (y - horizon) / 170, y)

        top = level
        while top < HEIGHT:
            bottom = top + (top - horizon) ** 2 / 2700
            left = self.dice.uniform(-600, -540)
            while left < 520:
                right = left + self.dice.uniform(38, 80)
                light = 0.68 - abs(left) / 1900 - (top - level) / 900
                self.stone([at(left, top), at(right, top), at(right, bottom),
                            at(left, bottom)], tones, light)
                left = right
            top = bottom

    def masonry(self, area: Outline, course: float, tones: Tones,
                ruin: float = 0) -> None:
        """A wall that fills a box, with up to `ruin` pixels fallen off."""
        left, right, y = area[0].real, area[2].real, area[2].imag
        phase = self.dice.uniform(0, math.tau)
        while y > area[0].imag:
            x = left
            while x < right:
                end = x + course * self.dice.uniform(1.2, 2.4)
                end = right if right - end < course else end
                fallen = ruin * (0.5 + 0.5 * math.sin(x / 47 + phase))
                if y > area[0].imag + fallen:
                    block = box(x, y - course, end, y)
                    self.fill(block, tones[0])
                    self.stone(block, tones, 0.42)
                x = end
            y -= course

    def pillar(self, x: float, top: float, base: float, width: float,
               tones: Tones) -> None:
        """A round column on a plinth, lit from the middle of the stage."""
        shaft = box(x - width / 2, top, x + width / 2, base)
        self.masonry(shaft, width * 0.5, tones)
        side = width / 2 if x < WIDTH / 2 else -width / 2
        shaft = box(x - width / 2, top - width * 0.1, x + width / 2, base)
        self.fill(shaft, linear(x - side, x + side, [
            INK.faded(0.6), INK.faded(0.35), INK.faded(0),
            tones[-1].faded(0.35)]))
        for y, flare in ((top, 0.6), (top - width * 0.25, 0.72),
                         (base - width * 0.25, 0.6), (base, 0.72)):
            self.stone(box(x - width * flare, y - width * 0.27,
                           x + width * flare, y), tones, 0.45)

    def arch(self, centre: complex, radius: float, tones: Tones,
             span: tuple[int, int] = (180, 360)) -> None:
        """A ring of wedge stones between two angles."""
        for angle in range(*span, 12):
            a, b = heading(angle), heading(angle + 12)
            wedge = [centre + a * (radius + 26), centre + b * (radius + 26),
                     centre + b * radius, centre + a * radius]
            self.fill(wedge, tones[0])
            self.stone(wedge, tones, 0.5)

    def light(self, centre: complex, radius: float, colour: Colour,
              squash: float = 1) -> None:
        """Adds a pool of light."""
        with self.blending(cairo.OPERATOR_ADD):
            self.glow(centre, radius, colour, squash)

    def shafts(self, source: complex, angles: tuple[float, float],
               colour: Colour) -> None:
        """Rays that fan out from a light."""
        with self.blending(cairo.OPERATOR_ADD):
            for _ in range(16):
                end = source + heading(self.dice.uniform(*angles)) * 680
                self.fill(rod([source, end], 4, self.dice.uniform(14, 70)),
                          linear(source, end, [colour, colour.faded(0)]))

    def motes(self, area: Outline, count: int, colour: Colour) -> None:
        """Stars, embers or fireflies, scattered over a box."""
        half = (area[2] - area[0]) / 2
        for _ in range(count):
            at = area[0] + half + self.jitter(half.real, half.imag)
            size = 0.5 + self.dice.random() ** 3 * 1.3
            self.light(at, size * 6, colour.faded(0.5))
            self.fill(ellipse(at, size, size), colour)
