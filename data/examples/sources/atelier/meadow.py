"""The Walk example's map, painted from the grid in its project file."""

import json
from pathlib import Path

from PIL import Image

from . import cel, drawing, noise
from .canvas import linear, palette, rgb
from .geometry import ellipse, placed, rod, spline
from .scenery import HEIGHT, WIDTH, Scenery, box

PROJECT = Path(__file__).resolve().parents[2] / "walk" / "walk.riposte.json"

_TURF = palette("3c8048 62a84e 9cd066")
_SHADOW = rgb("14404050")
# The blocked cells that the pond covers.
_POND = {(column, row) for column in (11, 12, 13) for row in (6, 7)}


def _ground(scene: Scenery) -> None:
    scene.wash(rgb("72b554"))
    patches = noise.fractal((WIDTH, HEIGHT), (9, 7), 2)
    scene.paste(noise.stain(rgb("8cc85c"), noise.step(0.2, 0.26, patches)))
    scene.paste(noise.stain(rgb("5ca250"), noise.step(0.3, 0.36, -patches)))
    trail = spline([-10 + 262j, 190 + 280j, 380 + 262j, 540 + 250j,
                    720 + 280j, 970 + 262j])
    for radius, colour in ((28, "8c9850"), (24, "d0b478")):
        for point in trail * 3:
            scene.fill(ellipse(point + scene.jitter(16, 6), radius,
                               radius * 0.7), rgb(colour))
    for point in trail * 2:
        scene.fill(ellipse(point + scene.jitter(16, 15), 3, 1.6),
                   rgb(scene.dice.choice(("b09460", "e8d4a0"))))
    for top, bottom in ((60, 236), (304, 500)):
        scene.grass(box(0, top, WIDTH, bottom), 170, 6, _TURF)
        for _ in range(16):
            bed = complex(scene.dice.uniform(0, WIDTH),
                          scene.dice.uniform(top, bottom))
            petal = rgb(scene.dice.choice(("ffffff", "ffe070", "f8a0c0")))
            for _ in range(4):
                at = bed + scene.jitter(16, 9)
                scene.fill(ellipse(at, 2.8, 2.3), petal)
                scene.fill(ellipse(at, 1, 1), rgb("d88030"))


def _pond(scene: Scenery) -> None:
    shore = spline([664 + 420j, 690 + 372j, 760 + 366j, 826 + 376j,
                    840 + 440j, 790 + 482j, 700 + 476j], closed=True)
    scene.stroke(shore, rgb("c8b880"), 11)
    scene.fill(shore, rgb("6c6048"))
    with scene.inside(shore):
        scene.fill([point + 7j for point in shore],
                   linear(370j, 480j, palette("2a78a8 58c4d4")))
        for _ in range(18):
            at = 750 + 425j + scene.jitter(80, 42)
            scene.fill(rod([at, at + 16], 1.6, 1.6), rgb("ffffff80"))
        for at in (700 + 430j, 718 + 446j, 800 + 404j):
            scene.fill(ellipse(at, 10, 6), _TURF[1])
            scene.fill(ellipse(at + 2 - 2j, 3, 2.4), rgb("ffd0e0"))


def _tree(scene: Scenery, at: complex) -> None:
    leaves = palette(scene.dice.choice(
        ["143c3c 246848 4c9c4c 9cd060"] * 3 + ["1c4038 3c7440 80ac44 d0dc68"]))
    at += scene.jitter(4, 3)
    scene.bough([at + 26j, at + 10j, at - 6j], (16, 11),
                palette("3c2828 6c4834 946840"))
    scene.fill(ellipse(at - 7j, 36, 27), leaves[0])
    for offset in (-16 + 1j, 16 + 1j, 6j, -12 - 15j, 13 - 14j, -24j):
        scene.foliage(at + offset, 22, leaves, 3.6)


def paint() -> Image.Image:
    """Trees on blocked cells, tall grass on bushes, and named landmarks."""
    project = json.loads(PROJECT.read_text(encoding="utf-8"))
    grid = project["arenas"]["meadow"]["grid"]
    landmarks = {tuple(cell): name for name, cell in grid["triggers"].items()}
    cells = [((column, row), mark,
              complex(column + 0.5, row + 0.5) * grid["cell"])
             for row, marks in enumerate(grid["rows"])
             for column, mark in enumerate(marks)
             if mark != "." and (column, row) not in _POND]
    scene = Scenery(6)
    _ground(scene)
    _pond(scene)
    for cell, mark, at in cells:
        wide = 28 if cell in landmarks else 42
        scene.fill(ellipse(at + 18j - 3, wide, wide * 0.45) if mark != "*"
                   else ellipse(at + 2j, 36, 34), _SHADOW)
    for cell, mark, at in cells:
        if cell in landmarks:
            cel.paint(scene, drawing.load("props").part(
                landmarks[cell], placed(at + 20j)), 0.65)
        elif mark == "*":
            scene.grass(box(at.real - 26, at.imag - 20, at.real + 26,
                            at.imag + 30), 70, 17,
                        palette("0c3c38 28784c c4e070"))
        else:
            _tree(scene, at)
    scene.shafts(760 - 200j, (95, 135), rgb("fff0a00c"))
    return noise.varnished(scene.image(), 0.12)
