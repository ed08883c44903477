"""Cel shading: outlines, form shadows, cast shadows and lit edges."""

from collections.abc import Sequence

import cairo

from .canvas import INK, Canvas, linear, rgb
from .drawing import Shape
from .geometry import Outline, girth, heading

TO_LIGHT = heading(-48)
SHADE = rgb("5b4a96")
LIGHT = rgb("fff4d6")

# For each outlined finish: the strength and the width of its lit edge.
SHEEN = {"solid": (0.30, 0.16), "metal": (0.62, 0.26)}


def _moved(outline: Outline, offset: complex) -> Outline:
    return [point + offset for point in outline]


def _model(canvas: Canvas, shape: Shape) -> None:
    """Gives a flat shape its roundness."""
    depth = min(girth(shape.outline), 17)
    strength, width = SHEEN[shape.finish]
    heights = [point.imag for point in shape.outline]
    with canvas.blending(cairo.OPERATOR_MULTIPLY):
        canvas.wash(linear(min(heights) * 1j, max(heights) * 1j,
                           [SHADE.faded(0), SHADE.faded(0.22)]))
        canvas.fill_around(_moved(shape.outline, TO_LIGHT * depth * 0.5),
                           SHADE.faded(0.46))
    canvas.fill_around(_moved(shape.outline, -TO_LIGHT * depth * width),
                       LIGHT.faded(strength))


def _paint_body(canvas: Canvas, shape: Shape, line: float) -> None:
    with canvas.blending(cairo.OPERATOR_ATOP):
        canvas.fill(_moved(shape.outline, -0.8 + 2.6j), INK.faded(0.26))
    canvas.stroke(shape.outline, shape.colour.mix(INK, 0.86), line * 2)
    canvas.fill(shape.outline, shape.colour)
    with canvas.inside(shape.outline):
        for mark in shape.marks:
            canvas.fill(mark.outline, mark.colour)
        _model(canvas, shape)


def _paint_glow(canvas: Canvas, shape: Shape) -> None:
    centre = sum(shape.outline) / len(shape.outline)
    canvas.glow(centre, abs(shape.outline[0] - centre), shape.colour)


def paint(canvas: Canvas, shapes: Sequence[Shape], line: float = 0.9) -> None:
    """Paints shapes back to front, within one heavier silhouette line."""
    for shape in shapes:
        if shape.finish in SHEEN:
            canvas.stroke(shape.outline, INK, line * 4.4)
    for shape in shapes:
        if shape.finish in SHEEN:
            _paint_body(canvas, shape, line)
        elif shape.finish == "glow":
            _paint_glow(canvas, shape)
        else:
            canvas.fill(shape.outline, shape.colour)
