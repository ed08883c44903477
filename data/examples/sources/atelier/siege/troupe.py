"""Bakes each figure's motions, portrait and cut-in into pictures."""

from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageChops

from .. import drawing
from ..canvas import INK, WHITE, Canvas, linear, rgb
from ..drawing import Shape
from ..geometry import smoothstep
from ..rig import Figure
from . import lustre
from .atlas import Picture, centred
from .motions import Motion, motions


class Role(NamedTuple):
    """How a figure fights, and the colour behind its portrait."""

    style: str
    colour: str
    clips: str  # besides those that everybody has


ROLES = {
    "paladin": Role("sword", "4c9cff", "run cast victory"),
    "blade": Role("sabre", "ff7ca8", "run chop victory"),
    "witch": Role("staff", "ffb048", "run cast victory"),
    "archer": Role("bow", "58d0a0", "run cast victory"),
    "oracle": Role("staff", "58c8e8", "run cast victory"),
    "guard": Role("sword", "c03048", "run"),
    "imp": Role("sabre", "781838", ""),
    "hexer": Role("staff", "c03048", ""),
    "brute": Role("hulk", "c03048", "run"),
    "king": Role("hulk", "c03048", "cast"),
    "tyrant": Role("hulk", "e85820", "cast"),
}

# The clip and the frame that each cut-in shows.
CUT_INS = {"paladin": ("cast", 6), "blade": ("attack", 6),
           "witch": ("cast", 6), "archer": ("attack", 5),
           "oracle": ("victory", 1), "king": ("stand", 0),
           "tyrant": ("stand", 0)}

PORTRAIT = 56
CUT_IN = 440, 250


def _smear(art: drawing.Drawing, motion: Motion, frame: int) -> list[Shape]:
    """Crescents along the path of the weapon's tip, widest at the blade."""
    sweep = [Figure(art, motion.at(frame - 1.5 * (1 - step / 24)))
             for step in range(25)]
    length = art.measures["weapon"] + 8
    colour = art.colours["trail"]
    return [Shape("flat", paint,
                  [each.weapon(length) for each in sweep]
                  + [each.weapon(length * (1 - depth * (step / 24) ** 1.5))
                     for step, each in enumerate(sweep)][::-1])
            for depth, paint in ((0.75, colour.faded(0.35)),
                                 (0.45, colour.faded(0.85)), (0.2, WHITE))]


def _skimming(point: complex) -> complex:
    """Lays what would sink into the ground on it, towards the eye."""
    return point - max(point.imag, 0) * 0.75j


def _frame(art: drawing.Drawing, motion: Motion, frame: int) -> Picture:
    pose = motion.at(frame)
    shapes = Figure(art, pose).shapes()
    if pose.smear:
        shapes = _smear(art, motion, frame) + shapes
    image, pivot = lustre.picture(
        [shape.warped(_skimming) for shape in shapes], art.measures["zoom"])
    # A flier comes down as it sinks to its knees.
    lift = art.measures.get("hover", 0) * smoothstep(25, 50, -pose.hip.imag)
    return Picture(image, pivot + round(lift) * 1j)


def _close_up(figure: Figure, size: tuple[int, int], head: float,
              face: complex) -> Image.Image:
    """The figure with a head `head` pixels tall, and its face at `face`."""
    scale = head / figure.size["skull"]
    image, pivot = lustre.picture(figure.shapes(), scale)
    corner = pivot + figure.head(7 + figure.size["face"] * 1j) * scale - face
    left, upper = round(corner.real), round(corner.imag)
    return image.crop((left, upper, left + size[0], upper + size[1]))


def _portrait(art: drawing.Drawing, role: Role) -> Picture:
    rest = replace(motions(role.style)["stand"].at(0), far_arm=100, offhand=90)
    canvas = Canvas(PORTRAIT, PORTRAIT)
    colour = rgb(role.colour)
    canvas.wash(linear(0, PORTRAIT * 1j, [colour, colour.mix(INK, 0.7)]))
    canvas.paste(_close_up(Figure(art, rest), (PORTRAIT, PORTRAIT), 48,
                           complex(0.54, 0.56) * PORTRAIT))
    return centred(canvas.image())


def cut_in(name: str) -> Image.Image:
    """A bust that fades out where a weapon or a wing leaves the picture."""
    clip, frame = CUT_INS[name]
    figure = Figure(drawing.load(f"siege/{name}"),
                    motions(ROLES[name].style)[clip].at(frame))
    image = _close_up(figure, CUT_IN, 150, 220 + 132j)
    veil = Canvas(*CUT_IN)
    veil.wash(linear(0, CUT_IN[0],
                     [WHITE.faded(0), *[WHITE] * 10, WHITE.faded(0)]))
    image.putalpha(ImageChops.multiply(image.getchannel("A"),
                                       veil.image().getchannel("A")))
    return image


def pictures(name: str) -> dict[str, Picture]:
    """Every picture of a figure, as `attack_0` and so on."""
    role, art = ROLES[name], drawing.load(f"siege/{name}")
    moves = motions(role.style)
    baked = {f"{clip}_{frame}": _frame(art, moves[clip], frame)
             for clip in f"stand attack defense dead {role.clips}".split()
             for frame in range(len(moves[clip]))}
    baked["portrait"] = _portrait(art, role)
    return baked
