"""Colours, and a cairo surface that takes outlines."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import cairo
from PIL import Image

from .geometry import Outline


class Colour(NamedTuple):
    """Red, green, blue and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def mix(self, other: "Colour", amount: float) -> "Colour":
        """The colour that lies `amount` of the way to `other`."""
        return Colour(*(a + (b - a) * amount for a, b in zip(self, other)))

    def faded(self, opacity: float) -> "Colour":
        """The same colour, with its opacity multiplied."""
        return self._replace(alpha=self.alpha * opacity)


def rgb(digits: str) -> Colour:
    """Reads RRGGBB or RRGGBBAA."""
    return Colour(*(byte / 255 for byte in bytes.fromhex(digits)))


def palette(text: str) -> list[Colour]:
    """Reads colours with spaces between them."""
    return [rgb(digits) for digits in text.split()]


def ramp(colours: Sequence[Colour], position: float) -> Colour:
    """The colour at a position, 0 to 1, along evenly spaced stops."""
    scaled = min(max(position, 0.0), 0.9999) * (len(colours) - 1)
    index = int(scaled)
    return colours[index].mix(colours[index + 1], scaled - index)


def linear(start: complex, end: complex,
           colours: Sequence[Colour]) -> cairo.Gradient:
    """A gradient of evenly spaced stops between two points."""
    gradient = cairo.LinearGradient(start.real, start.imag, end.real, end.imag)
    for index, colour in enumerate(colours):
        gradient.add_color_stop_rgba(index / (len(colours) - 1), *colour)
    return gradient


WHITE = rgb("ffffff")
INK = rgb("1b1226")

Paint = Colour | cairo.Gradient


class Canvas:
    """A transparent picture, with `origin` in pixels as its point 0."""

    def __init__(self, width: int, height: int, origin: complex = 0,
                 scale: float = 1) -> None:
        self.surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
        self.context = cairo.Context(self.surface)
        self.context.translate(origin.real, origin.imag)
        self.context.scale(scale, scale)
        self.context.set_line_join(cairo.LINE_JOIN_ROUND)
        self.context.set_line_cap(cairo.LINE_CAP_ROUND)

    def fill(self, outline: Outline, paint: Paint) -> None:
        """Fills an outline."""
        self._trace(outline)
        self._use(paint)
        self.context.fill()

    def fill_around(self, outline: Outline, paint: Paint) -> None:
        """Fills all but an outline."""
        self._trace(outline)
        self.context.rectangle(-2000, -2000, 4000, 4000)
        self.context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
        self._use(paint)
        self.context.fill()
        self.context.set_fill_rule(cairo.FILL_RULE_WINDING)

    def stroke(self, outline: Outline, paint: Paint, width: float,
               closed: bool = True) -> None:
        """Draws a line of even width along an outline."""
        self._trace(outline)
        if closed:
            self.context.close_path()
        self._use(paint)
        self.context.set_line_width(width)
        self.context.stroke()

    def wash(self, paint: Paint) -> None:
        """Covers everything."""
        self._use(paint)
        self.context.paint()

    def glow(self, centre: complex, radius: float, colour: Colour,
             squash: float = 1) -> None:
        """A soft spot that fades to nothing at `radius`."""
        gradient = cairo.RadialGradient(0, 0, 0, 0, 0, radius)
        for stop in range(9):
            strength = (1 - stop / 8) ** 2
            gradient.add_color_stop_rgba(stop / 8, *colour.faded(strength))
        self.context.save()
        self.context.translate(centre.real, centre.imag)
        self.context.scale(1, squash)
        self.context.arc(0, 0, radius, 0, math.tau)
        self._use(gradient)
        self.context.fill()
        self.context.restore()

    def paste(self, image: Image.Image, corner: complex = 0) -> None:
        """Draws a picture with its top left at `corner`."""
        data = bytearray(image.convert("RGBA").tobytes("raw", "BGRa"))
        source = cairo.ImageSurface.create_for_data(
            memoryview(data), cairo.FORMAT_ARGB32, image.width, image.height)
        self.context.set_source_surface(source, corner.real, corner.imag)
        self.context.paint()

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        """Keeps drawing within an outline."""
        self.context.save()
        self._trace(outline)
        self.context.clip()
        yield
        self.context.restore()

    @contextmanager
    def blending(self, operator: cairo.Operator) -> Iterator[None]:
        """Draws with another blend mode."""
        self.context.save()
        self.context.set_operator(operator)
        yield
        self.context.restore()

    def image(self) -> Image.Image:
        """A copy of the picture so far."""
        size = self.surface.get_width(), self.surface.get_height()
        data = bytes(self.surface.get_data())
        return Image.frombytes("RGBA", size, data, "raw", "BGRa")

    def _trace(self, outline: Outline) -> None:
        self.context.new_path()
        for point in outline:
            self.context.line_to(point.real, point.imag)

    def _use(self, paint: Paint) -> None:
        if isinstance(paint, Colour):
            self.context.set_source_rgba(*paint)
        else:
            self.context.set_source(paint)
