"""The panels, frames, icons and crests of the heads-up display."""

from itertools import product

from PIL import Image, ImageOps

from .. import drawing
from ..canvas import INK, WHITE, Canvas, Colour, linear, palette, rgb
from ..geometry import Outline, ellipse
from ..scenery import box
from . import lustre
from .atlas import Picture, centred

GILT = palette("fff2b8 e8b048 a06828 e0a850")
SLATE = palette("342c5c 16122c")

# Nothing is drawn at twice the size that it shows, where engines shrink
# pictures in different ways.
ICON = 32

ICONS = {"poison": "8838c8", "shield": "2c78e0", "stun": "b86818",
         "counter": "d83070", "burn": "e04818", "rage": "c01830"}


def drawn(name: str, scale: float) -> Picture:
    """A part of ornaments.ink."""
    return lustre.picture(drawing.load("siege/ornaments").parts[name], scale)


def _bevelled(size: tuple[int, int], inset: float, cut: float) -> Outline:
    """A box within a picture, with its corners cut off."""
    corners = box(inset, inset, size[0] - inset, size[1] - inset)
    return [corner + (other - corner) / abs(other - corner) * cut
            for index, corner in enumerate(corners)
            for other in (corners[index - 1], corners[(index + 1) % 4])]


def _plate(size: tuple[int, int], cut: float, rim: list[Colour],
           body: list[Colour], line: float = 2) -> Canvas:
    canvas = Canvas(*size)
    outline = _bevelled(size, 1 + line / 2, cut)
    canvas.fill(outline, linear(0, size[1] * 1j, body))
    canvas.stroke(outline, INK, line + 2)
    canvas.stroke(outline, linear(0, size[1] * 1j, rim), line)
    return canvas


def _window() -> Image.Image:
    size = 96, 72
    canvas = _plate(size, 8, GILT, SLATE)
    canvas.stroke(_bevelled(size, 6.5, 6), GILT[1].faded(0.3), 1)
    for corner in box(6, 6, size[0] - 6, size[1] - 6):
        stud = [corner + 4.5 * 1j**turn for turn in range(4)]
        canvas.stroke(stud, INK, 2)
        canvas.fill(stud, linear(corner - 4j, corner + 4j, GILT[:3]))
    return canvas.image()


def _frame(rim: list[Colour]) -> Image.Image:
    """Goes over a portrait, and hides its square corners."""
    return _plate((48, 48), 2, rim, [INK.faded(0)] * 2).image()


def _halo() -> Image.Image:
    canvas = Canvas(64, 64)
    for width in range(20, 0, -2):
        canvas.stroke(_bevelled((64, 64), 12, 4), WHITE.faded(1.6 / width),
                      width)
    return canvas.image()


def _ribbon() -> Image.Image:
    """A dark band between gilt lines, which fades out at both ends."""
    canvas = Canvas(256, 40)
    for top, bottom, colour in ((2, 38, rgb("140e2ae0")), (1, 2.5, GILT[1]),
                                (37.5, 39, GILT[1])):
        canvas.fill(box(0, top, 256, bottom), linear(0, 256, [
            colour.faded(part) for part in (0, 0.85, 1, 1, 0.85, 0)]))
    return canvas.image()


def _band() -> Image.Image:
    """Goes behind a cut-in, and takes its colour: stripes and halftone."""
    width, height = 900, 162
    canvas = Canvas(width, height)
    canvas.wash(linear(0, width, palette(
        "a070b0 ffffff ffffff b078c0 583080 381c60 281448")))
    dark = rgb("281050")
    for left, wide in ((70, 30), (112, 8), (400, 12), (422, 44)):
        canvas.fill([left + 60, left + wide + 60, left + wide + height * 1j,
                     left + height * 1j], dark.faded(0.22))
    for column, row in product(range(width // 6), range(height // 12 + 1)):
        at = complex(column * 6, row * 12 + column % 2 * 6)
        radius = 5.5 * (abs(at.imag / height - 0.5) * 2) ** 2
        canvas.fill(ellipse(at, radius, radius), dark.faded(0.3))
    return canvas.image()


def _gradient(height: int, colours: str) -> Image.Image:
    canvas = Canvas(8, height)
    canvas.wash(linear(0, height * 1j, palette(colours)))
    return canvas.image()


def _icon(name: str) -> Image.Image:
    colour = rgb(ICONS[name])
    canvas = _plate((ICON, ICON), 5, [colour.mix(WHITE, 0.7), colour],
                    [colour, colour.mix(INK, 0.6)])
    image, pivot = drawn(name, 0.96)
    canvas.paste(image, ICON * (0.5 + 0.5j) - pivot)
    return canvas.image()


def _crest() -> Image.Image:
    canvas = Canvas(300, 164, 150 + 86j)
    wing, pivot = drawn("wing", 1)
    canvas.paste(wing, -pivot)
    canvas.paste(ImageOps.mirror(wing), pivot.conjugate() - wing.width)
    crest, pivot = drawn("crest", 1)
    canvas.paste(crest, -pivot)
    return canvas.image()


def pictures() -> dict[str, Picture]:
    """Everything that the skin and the statuses show."""
    images = {
        "window": _window(), "halo": _halo(), "ribbon": _ribbon(),
        "shade": _gradient(64, "0c081c00 0c081cb0 0c081cf0"),
        "crest": _crest(), "band": _band(),
        "plate": _plate((48, 48), 5, GILT, SLATE, 1).image(),
        "trough": _plate((12, 8), 1, GILT, palette("0c0818 241c38"),
                         1).image(),
        "gauge": _gradient(6, "ffffff b0b0b0"),
        "gilt-frame": _frame(GILT),
        "blue-frame": _frame(palette("b8e8ff 3c88f0")),
        "red-frame": _frame(palette("ffb0a0 e03040")),
        "skull": drawn("skull", 1.9).image,
    } | {name: _icon(name) for name in ICONS}
    return {name: centred(image) for name, image in images.items()}
