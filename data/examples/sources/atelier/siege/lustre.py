"""Soft shading with coloured lines, in the light of a low sun."""

from collections.abc import Sequence

import cairo
from PIL import Image, ImageChops, ImageFilter

from ..canvas import INK, WHITE, Canvas, Colour, linear, rgb
from ..drawing import Shape
from ..geometry import Outline, girth, heading
from .atlas import Picture, trimmed

TO_LIGHT = heading(-52)
CAST = rgb("58185c")
SUN = rgb("ffe2b0")
SKY = rgb("8cb4ff")

# For each outlined finish: the depth of its shade, and its gloss.
FINISHES = {"skin": (0.2, 0.0), "solid": (0.52, 0.16), "metal": (0.62, 0.75)}


def _moved(outline: Outline, offset: complex) -> Outline:
    return [point + offset for point in outline]


def _shade(colour: Colour) -> Colour:
    """What to multiply by: shadows grow richer and cooler, never grey."""
    return Colour(0.58 + 0.3 * colour.red, 0.48 + 0.3 * colour.green,
                  0.7 + 0.2 * colour.blue)


def _line(colour: Colour) -> Colour:
    deep = Colour(*(a * b**3 for a, b in zip(colour, _shade(colour))))
    return deep.mix(INK, 0.52)


def _glow(canvas: Canvas, shape: Shape) -> None:
    """A soft spot that fills the ellipse of the shape's outline."""
    centre = sum(shape.outline) / len(shape.outline)
    across = shape.outline[0] - centre
    down = shape.outline[len(shape.outline) // 4] - centre
    canvas.glow(centre, abs(across), shape.colour, abs(down) / abs(across))


def _model(canvas: Canvas, shape: Shape) -> None:
    """Gives a flat shape its roundness."""
    shading, gloss = FINISHES[shape.finish]
    depth = TO_LIGHT * min(girth(shape.outline), 16)
    heights = [point.imag for point in shape.outline]
    shade = _shade(shape.colour)
    with canvas.blending(cairo.OPERATOR_MULTIPLY):
        canvas.wash(linear(min(heights) * 1j, max(heights) * 1j,
                           [shade.faded(0), shade.faded(shading * 0.8)]))
        canvas.fill_around(_moved(shape.outline, depth * shading),
                           shade.faded(0.8))
    with canvas.inside(_moved(shape.outline, depth * -0.1)):
        canvas.fill_around(_moved(shape.outline, depth * -0.34),
                           WHITE.faded(gloss))


def _cast_shadow(canvas: Canvas, shape: Shape) -> None:
    if shape.finish in FINISHES:
        with canvas.blending(cairo.OPERATOR_ATOP):
            canvas.fill(_moved(shape.outline, -0.8 + 3j), CAST.faded(0.22))


def _paint(canvas: Canvas, shape: Shape, line: float) -> None:
    if shape.finish in ("glow", "haze"):
        _glow(canvas, shape)
        return
    _cast_shadow(canvas, shape)
    if shape.finish in FINISHES:
        canvas.stroke(shape.outline, _line(shape.colour), line * 2)
    canvas.fill(shape.outline, shape.colour)
    with canvas.inside(shape.outline):
        for mark in shape.marks:
            _paint(canvas, mark, line)
        if shape.finish in FINISHES:
            _model(canvas, shape)


def _rim(image: Image.Image, body: Image.Image, colour: Colour,
         towards: complex) -> None:
    """Lights the edges of the mask `body` that face a light."""
    inner = body.filter(ImageFilter.GaussianBlur(abs(towards) * 0.3))
    edge = ImageChops.subtract(body, ImageChops.offset(
        inner, -round(towards.real), -round(towards.imag)))
    red, green, blue = (round(part * 255) for part in colour[:3])
    image.paste((red, green, blue, 255),
                mask=edge.point(lambda value: value * colour.alpha))


def _painted(shapes: Sequence[Shape], scale: float, detail: float,
             contour: float, over: Sequence[Shape]) -> Picture:
    line, reach = 0.72 / scale**0.6, 2.2 * scale**0.7 * detail
    scale *= detail
    margin = 2 + round(scale * 2 + reach)
    points = [point * scale for shape in shapes for point in shape.outline]
    across = [round(point.real) for point in points]
    down = [round(point.imag) for point in points]
    origin = complex(margin - min(across), margin - min(down))
    size = (max(across) - min(across) + 2 * margin,
            max(down) - min(down) + 2 * margin)
    inked, body, colours = (Canvas(*size, origin, scale) for _ in range(3))
    for shape in shapes:
        if shape.finish in FINISHES:
            inked.stroke(shape.outline, INK, line * contour)
            body.fill(shape.outline, WHITE)
        _paint(colours, shape, line)
    for shape in over:
        _cast_shadow(colours, shape)
    lit, mask = colours.image(), body.image().getchannel("A")
    _rim(lit, mask, SUN.faded(contour / 6), heading(-35) * reach)
    _rim(lit, mask, SKY.faded(contour / 8.4), heading(185) * reach)
    return trimmed(Image.alpha_composite(inked.image(), lit), origin)


def picture(shapes: Sequence[Shape], scale: float) -> Picture:
    """Paints shapes back to front, about their point 0."""
    return _painted(shapes, scale, 1, 4.2, ())


def part(shapes: Sequence[Shape], scale: float, detail: float,
         over: Sequence[Shape]) -> Picture:
    """Paints one part of a figure, in the shadow of what lies `over` it.

    It has `detail` times the pixels that it shows with, and a lighter edge
    than a whole picture, since some of that falls within the figure.
    """
    return _painted(shapes, scale, detail, 3, over)
