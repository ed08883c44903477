"""Plane geometry. A point is a complex number: x to the right, y down."""

import cmath
import math
from collections.abc import Callable, Sequence

Outline = list[complex]
Warp = Callable[[complex], complex]

SAMPLES_PER_SPAN = 8


def heading(degrees: float) -> complex:
    """The unit vector at an angle: 0 is forward and 90 is down."""
    return cmath.rect(1, math.radians(degrees))


def unit(vector: complex) -> complex:
    """The vector's direction, or 0 if it has none."""
    return vector / abs(vector) if vector else 0


def smoothstep(low: float, high: float, value: float) -> float:
    """Rises gently from 0 at `low` to 1 at `high`."""
    t = min(1.0, max(0.0, (value - low) / (high - low)))
    return t * t * (3 - 2 * t)


def placed(origin: complex, turn: complex = 1) -> Warp:
    """Turns and scales by `turn`, then moves to `origin`."""
    return lambda point: origin + point * turn


def spline(knots: Sequence[complex], corners: Sequence[bool] = (),
           closed: bool = False) -> Outline:
    """A smooth curve through the knots, with a point at each corner."""
    count = len(knots)

    def tangent(index: int, chord: complex) -> complex:
        at_end = not closed and index in (0, count - 1)
        if at_end or (corners and corners[index]):
            return chord / 3
        across = knots[(index + 1) % count] - knots[index - 1]
        return unit(across) * abs(chord) * 0.36

    points = []
    for index in range(count if closed else count - 1):
        following = (index + 1) % count
        a, d = knots[index], knots[following]
        b, c = a + tangent(index, d - a), d - tangent(following, d - a)
        for sample in range(SAMPLES_PER_SPAN):
            t = sample / SAMPLES_PER_SPAN
            s = 1 - t
            points.append(s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d)
    return points if closed else points + [knots[-1]]


def ellipse(centre: complex, across: float, down: float) -> Outline:
    """An upright ellipse with the two radii."""
    rim = (heading(degrees) for degrees in range(0, 360, 10))
    return [centre + complex(p.real * across, p.imag * down) for p in rim]


def ribbon(path: Outline, width: Callable[[float], float]) -> Outline:
    """The outline of a stroke whose width varies from 0 to 1 along it."""
    last = len(path) - 1
    left, right = [], []
    for index, point in enumerate(path):
        along = unit(path[min(index + 1, last)] - path[max(index - 1, 0)])
        side = along * 0.5j * width(index / last)
        left.append(point + side)
        right.append(point - side)
    return left + right[::-1]


def rod(path: Outline, start: float, end: float) -> Outline:
    """A stroke that goes evenly from one width to another."""
    return ribbon(path, lambda t: start + (end - start) * t)


def brush(path: Outline, width: float) -> Outline:
    """A stroke that swells in the middle, as a brush leaves it."""
    return ribbon(path, lambda t: width * (0.15 + math.sin(t * math.pi)))


def girth(outline: Outline) -> float:
    """Twice the area over the perimeter: a limb's width, a disc's radius."""
    edges = list(zip(outline, outline[1:] + outline[:1]))
    area = sum((a.conjugate() * b).imag for a, b in edges)
    return abs(area) / (sum(abs(b - a) for a, b in edges) or 1)


def hull(points: Outline) -> Outline:
    """The smallest convex outline around some points."""
    def half(ordered: Outline) -> Outline:
        chain: Outline = []
        for point in ordered:
            while len(chain) > 1 and ((chain[-1] - chain[-2]).conjugate()
                                      * (point - chain[-1])).imag <= 0:
                chain.pop()
            chain.append(point)
        return chain[:-1]

    across = sorted(points, key=lambda point: (point.real, point.imag))
    return half(across) + half(across[::-1])
