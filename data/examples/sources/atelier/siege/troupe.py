"""Says who is in the cast, and makes their skeletons and portraits."""

import math
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from .. import drawing
from ..canvas import INK, WHITE, Canvas, linear, rgb
from ..drawing import Drawing, Shape
from ..geometry import Outline
from ..rig import Figure
from . import animator, armature, lustre
from .atlas import Picture, centred
from .motions import Motion, motions
from .puppet import Puppet


class Role(NamedTuple):
    """How a figure fights, and the colour behind its portrait."""

    style: str
    colour: str
    clips: str  # besides those that everybody has
    skins: str = ""  # each is the drawing SKIN-NAME


ROLES = {
    "paladin": Role("sword", "4c9cff", "run leap cast victory"),
    "blade": Role("sabre", "ff7ca8", "run leap chop flurry victory"),
    "witch": Role("staff", "ffb048", "cast victory"),
    "archer": Role("bow", "58d0a0", "cast victory"),
    "oracle": Role("staff", "58c8e8", "cast victory"),
    "guard": Role("sword", "c03048", "run leap", "royal"),
    "imp": Role("flier", "781838", ""),
    "hexer": Role("staff", "c03048", ""),
    "brute": Role("hulk", "c03048", "run leap cast"),
    "king": Role("lord", "c03048", "cast"),
    "tyrant": Role("lord", "e85820", "cast"),
}

# The clip and the frame that each cut-in shows.
CUT_INS = {"paladin": ("cast", 26), "blade": ("attack", 12),
           "witch": ("cast", 26), "archer": ("cast", 15),
           "oracle": ("victory", 25), "king": ("stand", 0),
           "tyrant": ("stand", 0)}

PORTRAIT = 84
CUT_IN = 660, 375


def _smear(art: Drawing, motion: Motion) -> list[Shape]:
    """Crescents along the path of the weapon's tip, which skim the ground."""
    steps = [step / 40 for step in range(41)]
    # Most of the arc comes before the hit, and its point follows through.
    sweep = [Figure(art, motion.at(motion.hit + (step - 0.8)
                                   * (2.25 if step < 0.8 else 15)))
             for step in steps]
    length = art.measures["weapon"] + 8
    colour = art.colours["trail"]

    def edge(depth: float) -> Outline:
        widths = [math.sin(step**2.4 * math.pi) * depth for step in steps]
        points = [figure.weapon(length * (1 - width))
                  for figure, width in zip(sweep, widths)]
        return [point - max(point.imag, 0) * 0.7j for point in points]

    return [Shape("flat", paint, edge(0) + edge(depth)[::-1])
            for depth, paint in (*((0.72 - 0.04 * layer, colour.faded(0.16))
                                   for layer in range(14)), (0.13, WHITE))]


def skeleton(name: str) -> tuple[str, dict[str, Picture]]:
    """A figure's skeleton as text, and the pictures for its atlas."""
    role = ROLES[name]
    every = motions(role.style)
    clips = {clip: every[clip]
             for clip in f"stand attack defense dead {role.clips}".split()}
    skins = {}
    for skin in ["default", *role.skins.split()]:
        art = drawing.load(f"siege/{skin}-{name}".replace("default-", ""))
        skins[skin] = Puppet(art, {clip: _smear(art, motion) for clip, motion
                                   in clips.items() if motion.smeared})
    animations = [animator.animation(skins, clip, motion)
                  for clip, motion in clips.items()]
    return armature.write(name, skins, animations), armature.pictures(skins)


def still(name: str, clip: str, frame: int, **changes: float) -> Figure:
    """A figure at one moment of a clip, with changes to its pose."""
    pose = motions(ROLES[name].style)[clip].at(frame)
    return Figure(drawing.load(f"siege/{name}"), replace(pose, **changes))


def _close_up(figure: Figure, size: tuple[int, int], head: float,
              face: complex) -> Image.Image:
    """The figure with a head `head` pixels tall, and its face at `face`."""
    scale = head / figure.size["skull"]
    image, pivot = lustre.picture(figure.shapes(), scale)
    corner = pivot + figure.head(7 + figure.size["face"] * 1j) * scale - face
    left, upper = round(corner.real), round(corner.imag)
    return image.crop((left, upper, left + size[0], upper + size[1]))


def portrait(name: str) -> Picture:
    """A face for the party's panel and the order of turns."""
    figure = still(name, "stand", 0, far_arm=100, offhand=90, near_arm=110,
                   weapon=60)
    canvas = Canvas(PORTRAIT, PORTRAIT)
    colour = rgb(ROLES[name].colour)
    canvas.wash(linear(0, PORTRAIT * 1j, [colour, colour.mix(INK, 0.7)]))
    canvas.paste(_close_up(figure, (PORTRAIT, PORTRAIT), PORTRAIT * 0.86,
                           complex(0.54, 0.56) * PORTRAIT))
    return centred(canvas.image())


def cut_in(name: str) -> Image.Image:
    """A glowing bust that fades out where it leaves the picture."""
    figure = still(name, *CUT_INS[name], charge=0, wind=22)
    bust = _close_up(figure, CUT_IN, 196, 320 + 190j)
    red, green, blue = (round(part * 255) for part in
                        figure.drawing.colours["trail"].mix(WHITE, 0.4)[:3])
    image = Image.new("RGBA", CUT_IN, (red, green, blue))
    solid = bust.getchannel("A").point(lambda value: value * (value > 240))
    image.putalpha(solid.filter(ImageFilter.GaussianBlur(4))
                   .point(lambda value: min(255, value * 3)))
    image.alpha_composite(bust)
    veil = Canvas(*CUT_IN)
    veil.wash(linear(0, CUT_IN[0],
                     [WHITE.faded(0), *[WHITE] * 10, WHITE.faded(0)]))
    image.putalpha(ImageChops.multiply(image.getchannel("A"),
                                       veil.image().getchannel("A")))
    return image
