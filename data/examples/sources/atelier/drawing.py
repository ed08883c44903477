"""Reads the vector drawings in ../drawings; README.md gives the format."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from .canvas import INK, WHITE, Colour, rgb
from .geometry import Outline, Warp, brush, ellipse, rod, spline

FOLDER = Path(__file__).parent.parent / "drawings"


@dataclass(frozen=True)
class Shape:
    """One area of colour, with the marks that are painted within it."""

    finish: str
    colour: Colour
    outline: Outline
    marks: list["Shape"] = field(default_factory=list)

    def warped(self, warp: Warp) -> "Shape":
        """The shape with every point moved."""
        return replace(self, outline=[warp(point) for point in self.outline],
                       marks=[mark.warped(warp) for mark in self.marks])

    def tinted(self, colour: Colour, amount: float) -> "Shape":
        """The shape with every colour drawn towards another."""
        return replace(
            self,
            colour=self.colour.mix(colour.faded(self.colour.alpha), amount),
            marks=[mark.tinted(colour, amount) for mark in self.marks])


@dataclass
class Drawing:
    """Named parts, with the colours and measures that go with them."""

    parts: dict[str, list[Shape]] = field(default_factory=dict)
    colours: dict[str, Colour] = field(default_factory=dict)
    measures: dict[str, float] = field(default_factory=dict)

    def part(self, name: str, warp: Warp) -> list[Shape]:
        """A part's shapes, warped; none if the drawing lacks the part."""
        return [shape.warped(warp) for shape in self.parts.get(name, [])]


def _numbers(word: str) -> list[float]:
    return [float(number) for number in word.strip("@!=~").split(",")]


def curve(words: list[str], closed: bool) -> Outline:
    """A smooth line through points `x,y`, where `x,y!` is a corner."""
    knots = [complex(*_numbers(word)) for word in words]
    return spline(knots, [word.endswith("!") for word in words], closed)


def _outline(words: list[str]) -> Outline:
    first = _numbers(words[0])
    match words[0][0]:
        case "@":
            return ellipse(complex(*first[:2]), first[2], first[-1])
        case "=":
            return rod(curve(words[1:], False), first[0], first[-1])
        case "~":
            return brush(curve(words[1:], False), first[0])
    return curve(words, True)


def _statements(name: str) -> Iterator[list[str]]:
    """The words of each line, with those of the files that it takes in."""
    text = (FOLDER / f"{name}.ink").read_text(encoding="utf-8")
    for line in text.splitlines():
        match line.partition("#")[0].split():
            case ["with", other]:
                yield from _statements(other)
            case words if words:
                yield words


@cache
def load(name: str) -> Drawing:
    """Reads drawings/NAME.ink."""
    drawing = Drawing(colours={"ink": INK, "white": WHITE})
    shapes: list[Shape] = []
    for statement in _statements(name):
        match statement:
            case ["like", other]:
                drawing.parts.update(load(other).parts)
                drawing.colours.update(load(other).colours)
                drawing.measures.update(load(other).measures)
            case ["colours", *pairs]:
                drawing.colours.update(zip(pairs[::2], map(rgb, pairs[1::2])))
            case ["measures", *pairs]:
                values = map(float, pairs[1::2])
                drawing.measures.update(zip(pairs[::2], values))
            case ["part", part]:
                shapes = drawing.parts[part] = []
            case [finish, colour, *words]:
                shape = Shape(finish, drawing.colours[colour], _outline(words))
                within = finish in ("mark", "haze")
                (shapes[-1].marks if within else shapes).append(shape)
    return drawing
