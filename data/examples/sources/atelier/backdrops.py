"""The painted places in which the examples fight."""

from PIL import Image

from . import cel, drawing, noise
from .canvas import INK, Colour, linear, palette, ramp, rgb
from .geometry import ellipse, placed, rod, spline
from .scenery import HEIGHT, WIDTH, Scenery, box


def _prop(scene: Scenery, name: str, at: complex, scale: float,
          air: Colour) -> None:
    """Places a drawn prop; the opacity of `air` is how much it veils it."""
    shapes = drawing.load("props").part(name, placed(at, scale))
    cel.paint(scene, [shape if shape.finish in ("glow", "flat")
                      else shape.tinted(air, air.alpha) for shape in shapes],
              0.4)


def _silhouette(scene: Scenery, name: str, at: complex, scale: float,
                colour: Colour) -> None:
    for shape in drawing.load("props").part(name, placed(at, scale)):
        scene.fill(shape.outline,
                   colour if shape.finish == "solid" else shape.colour)


def _darken_front(scene: Scenery, colour: Colour) -> None:
    scene.wash(linear(430j, HEIGHT * 1j, [colour.faded(0), colour]))


def _maple(scene: Scenery) -> None:
    bark = palette("2a1630 4a2438 8a4a42 e08a58")
    leaves = palette("4a1238 8c1c3c cc3636 f26a3a ffb35a")
    for knots, widths in (
            ([880 + 372j, 858 + 290j, 880 + 200j, 850 + 90j, 830 + 20j],
             (66, 12)),
            ([864 + 260j, 800 + 190j, 730 + 160j, 650 + 96j], (26, 5)),
            ([876 + 190j, 930 + 130j, 970 + 60j], (24, 10)),
            ([790 + 184j, 770 + 120j, 730 + 60j], (13, 5)),
            ([876 + 320j, 846 + 364j, 800 + 378j], (30, 4)),
            ([872 + 320j, 904 + 364j, 952 + 378j], (30, 5))):
        scene.bough(knots, widths, bark)
    for centre in (930 + 150j, 700 + 128j, 800 + 110j, 630 + 78j, 900 + 76j,
                   730 + 56j, 820 + 30j, 856 + 84j,
                   570 + 20j, 660 + 8j, 930 + 0j):
        for _ in range(4):
            scene.foliage(centre + scene.jitter(44, 22),
                          scene.dice.uniform(30, 52), leaves)
    for _ in range(260):
        fallen = complex(scene.dice.triangular(0, 1100, 900),
                         scene.dice.uniform(356, 540))
        scene.leaf(fallen, fallen.imag / 120,
                   ramp(leaves, scene.dice.uniform(0.2, 0.9)))
    for _ in range(26):
        scene.leaf(620 + 200j + scene.jitter(320, 130), 3.5, leaves[3])


def terrace() -> Image.Image:
    """A mountain terrace at sunset, under a maple."""
    scene = Scenery(4)
    scene.wash(linear(0, 310j, palette("3b3478 8a4a8e e8737a ffb070 ffe2a0")))
    scene.light(400 + 196j, 330, rgb("ffb06070"))
    scene.fill(ellipse(400 + 196j, 58, 58), rgb("fff3cf"))
    scene.clouds(50, 50, rgb("6a4488c0"), rgb("f58c86"))
    scene.clouds(135, 34, rgb("d06c8ab0"), rgb("ffd09a"))
    for peak, width in ((560 + 178j, 200), (270 + 190j, 190),
                        (730 + 130j, 260)):
        scene.mountain(peak, width, 310, palette("b0648c f09a8a fbbf94"))
    for peak, width in ((30 + 120j, 280), (640 + 232j, 200),
                        (900 + 170j, 260)):
        scene.mountain(peak, width, 340, palette("70467e c06c80 eda088"))
    _silhouette(scene, "pagoda", 150 + 290j, 0.95, rgb("6b3f73"))
    scene.pines(318, 36, 260, rgb("8c507c"))
    scene.mist(322, 22, rgb("f6ad8c"))
    scene.pines(346, 44, 130, rgb("573466"))
    stone = palette("3a2444 6b4560 a06c74 d69c84 ffd6a0")
    scene.masonry(box(0, 322, WIDTH, 352), 15, stone, 26)
    scene.paving(352, stone)
    scene.wash(linear(351j, 375j, [INK.faded(0)] + [INK.faded(0.3 - i / 30)
                                                    for i in range(10)]))
    scene.light(400 + 385j, 400, rgb("ff9a4a58"), 0.26)
    scene.grass(box(0, 352, WIDTH, 358), 70, 11,
                palette("3a2c48 7a6448 d0a050"))
    for x in (78, 690):
        _prop(scene, "lantern", complex(x, 368), 0.9, rgb("7a466c70"))
    _maple(scene)
    _darken_front(scene, rgb("2a1438a0"))
    for left in (-20, 760):
        scene.grass(box(left, 535, left + 220, 560), 36, 40,
                    palette("1c1028 35203c"))
    return noise.varnished(scene.image(), 0.4)


def _trunks(scene: Scenery, places: list[int], base: float, width: float,
            tones: str) -> None:
    for x in places:
        thick = width * scene.dice.uniform(0.7, 1.2)
        knots = [complex(x, y) + scene.jitter(width * 0.25, 0)
                 for y in (base, base * 0.66, base * 0.33, -20)]
        for side in (-1, 1):
            scene.bough([knots[0] * 0.75 + knots[1] * 0.25 - thick * 1j,
                         knots[0] + thick * (side * 0.45 - 0.2j),
                         knots[0] + thick * (side * 1.3 + 0.15j)],
                        (thick * 0.55, 2), palette(tones))
        reach = scene.dice.choice((-1, 1)) * thick
        scene.bough([knots[2] + 30j, knots[2] + reach * 1.2 - 20j,
                     knots[3] + reach * 2.4], (thick * 0.4, thick * 0.2),
                    palette(tones))
        scene.bough(knots, (thick, thick * 0.75), palette(tones))


def _hedge(scene: Scenery, level: float, radius: float, tones: str) -> None:
    for x in range(0, WIDTH + 40, int(radius)):
        scene.foliage(complex(x, level) + scene.jitter(14, radius * 0.4),
                      radius * scene.dice.uniform(0.7, 1.2), palette(tones),
                      2 + radius / 14)


def glade() -> Image.Image:
    """A path through an old forest, in shafts of morning light."""
    scene = Scenery(8)
    scene.wash(linear(0, 330j, palette("5fae9c bfe3b0 f4f2c0")))
    _trunks(scene, list(range(20, WIDTH, 58)), 330, 13, "8cc4a4 a4d4ac")
    _hedge(scene, 318, 30, "78b496 9ccca0 c4e4ac")
    scene.mist(300, 70, rgb("eef4c4a0"))
    _trunks(scene, [130, 235, 340, 630, 735, 850], 345, 28,
            "437f78 55948a 8cc49c")
    _hedge(scene, 30, 60, "3a7c70 58a078 a0d080")
    _hedge(scene, 342, 30, "2f6c62 4c9468 9ccc74")
    scene.fill(box(0, 348, WIDTH, HEIGHT),
               linear(348j, 540j, palette("86b860 4c8c4c 1f4c44")))
    turf = palette("24584a 4c9450 a8d468")
    scene.grass(box(0, 348, WIDTH, 392), 600, 8, turf)
    trail = spline([complex(x, 412) + scene.jitter(0, 7)
                    for x in range(-40, 1080, 80)])
    scene.fill(rod(trail, 68, 68),
               linear(376j, 450j, palette("d8c486 b4945e 80694a")))
    for _ in range(90):
        at, size = 480 + 412j + scene.jitter(480, 26), scene.dice.uniform(2, 7)
        scene.fill(ellipse(at + 1.2j, size, size * 0.4), rgb("5c4c4070"))
        scene.fill(ellipse(at, size * 0.9, size * 0.35), rgb("e6d6a4a0"))
    scene.grass(box(0, 376, WIDTH, 384), 170, 8, turf)
    scene.grass(box(0, 446, WIDTH, 550), 1000, 14, turf)
    _trunks(scene, [28, 936], 392, 84, "16303a 24484a 4c7c5c")
    _hedge(scene, -6, 70, "122c34 1f5044 4c8c50")
    for at, scale in ((96 + 398j, 0.9), (868 + 396j, 0.7), (720 + 492j, 1.1)):
        _prop(scene, "toadstools", at, scale, rgb("24584a30"))
    scene.shafts(300 - 160j, (52, 92), rgb("fff0a01c"))
    scene.light(480 + 410j, 330, rgb("ffe89038"), 0.25)
    scene.motes(box(80, 120, 880, 480), 60, rgb("fff8c0"))
    _darken_front(scene, rgb("0c2430b0"))
    return noise.varnished(scene.image(), 0.25)


def ruins() -> Image.Image:
    """A fallen abbey under a full moon."""
    scene = Scenery(15)
    scene.wash(linear(0, 290j, palette("141a44 27397a 4a74a8 86b8c8")))
    scene.motes(box(0, 0, WIDTH, 170), 90, rgb("dce8ffc0"))
    moon = 480 + 128j
    scene.light(moon, 280, rgb("78b0e080"))
    scene.fill(ellipse(moon, 56, 56), rgb("eef6f0"))
    with scene.inside(ellipse(moon, 56, 56)):
        for _ in range(22):
            size = scene.dice.uniform(3, 15)
            scene.fill(ellipse(moon + scene.jitter(54, 54), size, size * 0.9),
                       rgb("a8c4d838"))
    scene.clouds(62, 34, rgb("2c3c78c0"), rgb("7c9ccc"))
    scene.clouds(172, 24, rgb("4c6ca4c0"), rgb("a8d0e0"))
    for peak, width in ((250 + 160j, 240), (760 + 150j, 260),
                        (570 + 214j, 170)):
        scene.mountain(peak, width, 290, palette("3a5490 6088b8 78a8c0"))
    _silhouette(scene, "castle", 400 + 268j, 0.72, rgb("35497f"))
    scene.pines(282, 36, 240, rgb("2f4878"))
    scene.mist(284, 18, rgb("84b4c8c0"))
    stone = palette("161a38 2e3a62 4c608a 7c98b4 c0dce0")
    for centre, span in ((105, (180, 360)), (275, (180, 264)),
                         (855, (180, 360)), (685, (288, 360))):
        scene.arch(complex(centre, 112), 66, stone, span)
    scene.masonry(box(0, 250, WIDTH, 304), 18, stone, 60)
    scene.paving(304, stone)
    for x in (20, 190, 770, 940):
        scene.pillar(x, 132, 312, 40, stone)
    ivy = palette("122a38 1f5050 4c8c74")
    for x, drop in ((28, 150), (178, 70), (786, 50), (930, 130)):
        for y in range(0, drop, 7):
            scene.foliage(complex(x, 84 + y) + scene.jitter(12, 4),
                          20 - 15 * y / drop, ivy, 3)
    scene.grass(box(0, 304, WIDTH, 316), 120, 11, ivy)
    scene.grass(box(0, 320, WIDTH, 540), 26, 7, ivy)
    scene.mist(312, 18, rgb("84b4c850"))
    scene.light(480 + 390j, 420, rgb("70a8d040"), 0.35)
    for x in (300, 660):
        scene.light(complex(x, 318), 170, rgb("ff8a3068"), 0.32)
        _prop(scene, "brazier", complex(x, 314), 0.72, rgb("2e3a6260"))
        scene.motes(box(x - 22, 180, x + 22, 240), 8, rgb("ffb860"))
    _darken_front(scene, rgb("0c102890"))
    return noise.varnished(scene.image(), 0.35)


def hall() -> Image.Image:
    """A warlord's hall, with a gate that opens on a burning land."""
    scene = Scenery(23)
    stone = palette("1a0f20 38243a 5c3c4c 96645c e0a070")
    scene.masonry(box(0, 0, WIDTH, 336), 28, stone)
    scene.wash(linear(0, 336j, [INK.faded(0.75), INK.faded(0.1)]))
    gate = [480 + 180j + point for point in ellipse(0, 130, 130)
            if point.imag <= 0.1][1:] + box(350, 180, 610, 336)[1:]
    with scene.inside(gate):
        scene.wash(linear(50j, 310j, palette("4a1838 b83838 ff8c3a ffd878")))
        scene.clouds(100, 50, rgb("501c38d0"), rgb("f06038"))
        scene.mountain(500 + 170j, 170, 320, palette("5c2038 a83c38 f07c3c"))
        scene.mountain(370 + 230j, 130, 340, palette("401830 7c2c34 c85434"))
        _silhouette(scene, "castle", 570 + 336j, 0.6, rgb("40182f"))
    scene.arch(480 + 180j, 128, stone)
    scene.paving(336, stone)
    for x in (338, 622):
        scene.pillar(x, 196, 340, 34, stone)
    for x in (60, 900):
        scene.pillar(x, -10, 362, 74, stone)
    for x in (205, 755):
        _prop(scene, "banner", complex(x, 20), 1.1, rgb("24122850"))
        scene.light(complex(x, 280), 220, rgb("ff6a2050"))
        scene.light(complex(x, 360), 200, rgb("ff7a2858"), 0.3)
        _prop(scene, "brazier", complex(x, 354), 0.9, rgb("38243a50"))
    scene.fill([350 + 336j, 610 + 336j, 800 + 540j, 160 + 540j],
               linear(336j, 540j, [rgb("ff9a4870"), rgb("ff9a4800")]))
    scene.mist(338, 20, rgb("e0704848"))
    scene.motes(box(60, 80, 900, 400), 60, rgb("ffa850"))
    _darken_front(scene, rgb("140818a0"))
    return noise.varnished(scene.image(), 0.4)
