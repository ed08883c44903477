"""The causeway before the castle, in layers from the sky to the front."""

import math
from itertools import product

import cairo
from PIL import Image, ImageChops

from .. import noise
from ..canvas import INK, Canvas, linear, palette, ramp, rgb
from ..geometry import ellipse, heading, rod, spline
from ..scenery import HEIGHT, WIDTH, Scenery, Tones, box
from . import ornaments

SUN = 330 + 168j
GROUND = 268
# What is near is painted finer, and its layers show it at 64%.
FINE = 100 / 64
LAMP = rgb("ffc060")
STONE = palette("161228 2c2442 4a3a5a 7c5a6c d8987c")


def _range(scene: Scenery, near: str, far: str) -> None:
    for peak, width in ((470 + 182j, 190), (190 + 170j, 170),
                        (850 + 120j, 260)):
        scene.mountain(peak, width, 262, palette(far))
    for peak, width in ((30 + 128j, 260), (400 + 214j, 150)):
        scene.mountain(peak, width, 290, palette(near))


def dusk() -> Image.Image:
    """The sky and the mountains as the sun goes down."""
    scene = Scenery(31)
    scene.wash(linear(0, 250j, palette("17143e 34246a 7c3478 d8566a ffa660")))
    scene.motes(box(0, 0, WIDTH, 80), 50, rgb("d8d0ff90"))
    scene.light(SUN, 340, rgb("ff7a4078"), 0.6)
    scene.shafts(SUN, (185, 355), rgb("ffa0600c"))
    scene.fill(ellipse(SUN, 40, 40),
               linear(SUN - 40j, SUN + 40j, palette("fffff0 ffd890")))
    scene.light(SUN, 120, rgb("ffd090c0"))
    scene.clouds(150, 16, rgb("e8607890"), rgb("ffc088"))
    _range(scene, "46285e 8c4470 b85a70", "84407c d06c74 f08c6c")
    return noise.varnished(scene.image(), 0.45).crop((0, 0, WIDTH, 340))


def eclipse() -> Image.Image:
    """The same sky once the king has put out the sun."""
    scene = Scenery(31)
    sun = SUN + 60 - 40j
    scene.wash(linear(0, 250j, palette("140818 3c0c24 8c1828 e04820 ff9838")))
    scene.clouds(60, 44, rgb("240a1ce0"), rgb("b82c28d0"))
    scene.light(sun, 260, rgb("ff502890"))
    scene.shafts(sun, (0, 360), rgb("ff703014"))
    scene.light(sun, 110, rgb("ffd890"))
    scene.stroke(ellipse(sun, 47, 47), rgb("fff0c0"), 5)
    scene.fill(ellipse(sun + 1 - 1j, 47, 47), rgb("14060f"))
    scene.clouds(170, 20, rgb("501020c0"), rgb("ff7830"))
    _range(scene, "300e24 701c28 a83024", "64182c b03428 e05824")
    return noise.varnished(scene.image(), 0.5).crop((0, 0, WIDTH, 340))


def _endless(image: Image.Image) -> Image.Image:
    """Blends a picture with itself, so that its two ends meet."""
    mask = Canvas(*image.size)
    mask.wash(linear(0, image.width, [INK.faded(0), *[INK] * 4, INK.faded(0)]))
    solid = image.convert("RGBa")
    return Image.composite(solid, ImageChops.offset(solid, WIDTH // 2, 0),
                           mask.image().getchannel("A")).convert("RGBA")


def clouds() -> Image.Image:
    """High cloud, to drift behind the towers."""
    scene = Scenery(44)
    scene.clouds(58, 40, rgb("42286ed8"), rgb("e0688cd8"))
    scene.clouds(96, 16, rgb("70327890"), rgb("ff9c88c0"))
    return _endless(scene.image().crop((0, 0, WIDTH, 140)))


def mist() -> Image.Image:
    """Lit haze in the moat, against which the foes stand out."""
    scene = Scenery(9)
    scene.mist(90, 42, rgb("f090a0a0"))
    return _endless(scene.image().crop((0, 0, WIDTH, 120)))


def _rows(image: Image.Image, top: int, bottom: int) -> Image.Image:
    """A band of a fine painting, in the stage's measure."""
    return image.crop((0, round(top * FINE), image.width,
                       round(bottom * FINE)))


def _window(scene: Scenery, at: complex, size: float) -> None:
    scene.glow(at, size * 5, rgb("ff803870"))
    scene.fill([at + point * size for point in (
        -0.5 + 1j, -0.5 - 0.6j, -1.3j, 0.5 - 0.6j, 0.5 + 1j)], LAMP)


def _block(scene: Scenery, left: float, top: float, right: float,
           bottom: float, tones: Tones) -> None:
    """Stonework that the sun grazes from the left."""
    lights = (1, 0.62, 0.42, 0.3, 0.2, 0.1, 0.04, 0.16)
    outline = box(left, top, right, bottom)
    scene.fill(outline, linear(left, right, [ramp(tones, x) for x in lights]))
    with scene.inside(outline):
        for _ in range(int((right - left) * (bottom - top) / 90)):
            x = scene.dice.uniform(left, right)
            y = scene.dice.uniform(top, bottom) // 4 * 4
            scene.fill(box(x, y, x + scene.dice.uniform(3, 8), y + 2.4),
                       scene.dice.choice((tones[0], tones[2])).faded(0.3))


def _battlement(scene: Scenery, left: float, right: float, top: float,
                tones: Tones) -> None:
    count = max(3, round((right - left) / 9))
    pitch = (right - left) / (count - 0.4)
    scene.fill(box(left + 2, top + 6, right - 2, top + 12), INK.faded(0.3))
    for index in range(count):
        x = left + index * pitch
        colour = ramp(tones, 0.7 * (1 - index / count) ** 2 + 0.1)
        scene.fill(box(x, top - 5, x + pitch * 0.6, top + 1), colour)
        scene.fill(box(x + 1, top + 5, x + pitch * 0.5, top + 10), colour)
    _block(scene, left, top, right, top + 6, tones)


def _spire(scene: Scenery, foot: complex, half: float, tones: Tones) -> None:
    tip = foot - half * 3.3j
    sides = [spline([foot + side * half, foot + half * (side * 0.42 - 1.3j),
                     tip]) for side in (-1, 1)]
    slate = [ramp(tones, x).mix(rgb("802050"), 0.25)
             for x in (1, 0.8, 0.25, 0.05, 0, 0.1)]
    scene.fill(sides[0] + sides[1][::-1],
               linear(foot - half, foot + half, slate))
    scene.stroke([tip, tip - 12j], tones[0], 1, False)
    flag = spline([tip + point for point in (-10j, 6 - 11j, 12 - 8j, 20 - 9j)])
    scene.fill(rod(flag, 5, 0), rgb("c02c50").mix(tones[1], 0.35))


def _tower(scene: Scenery, x: float, top: float, half: float,
           tones: Tones, roofed: bool = True) -> None:
    _block(scene, x - half, top, x + half, 330, tones)
    if roofed:
        _spire(scene, complex(x, top), half * 1.12, tones)
    _battlement(scene, x - half - 3, x + half + 3, top, tones)
    for y in range(int(top) + 24, 220, 28):
        for across in (-0.4, 0.3) if half > 17 else (-0.1,):
            if scene.dice.random() < 0.7:
                _window(scene, complex(x + across * half, y), 3.2)


def keep() -> Image.Image:
    """The castle, rank behind rank, over the woods at its foot."""
    scene = Scenery(7)
    far = palette("40286a 58307a 904880 e88878")
    middle = palette("281c50 3c2660 743c74 f09070")
    near = palette("1c1640 2c1e4e 5c3464 e8886c")
    for x, top, half in ((566, 140, 9), (618, 104, 11), (668, 74, 10),
                         (792, 66, 11), (850, 98, 12), (916, 124, 10)):
        _tower(scene, x, top, half, far)
    _block(scene, 640, 128, 830, 330, middle)
    _battlement(scene, 636, 834, 128, middle)
    for x, top, half in ((728, 78, 25), (690, 112, 9), (768, 104, 9),
                         (640, 136, 15), (826, 126, 16)):
        _tower(scene, x, top, half, middle)
    _block(scene, 500, 198, 980, 330, near[:3])
    _battlement(scene, 500, 980, 198, near[:3])
    for x, top, half, roofed in ((504, 184, 14, True), (584, 170, 19, False),
                                 (690, 166, 18, False), (770, 166, 18, False),
                                 (884, 160, 20, True)):
        _tower(scene, x, top, half, near, roofed)
    scene.glow(730 + 232j, 70, rgb("ff6030c0"))
    scene.fill(ellipse(730 + 240j, 17, 30), linear(210j, 250j, [
        rgb("e04828"), LAMP]))
    for x in range(718, 746, 6):
        scene.stroke([complex(x, 208), complex(x, 260)], near[0], 1.6, False)
    scene.pines(258, 24, 260, rgb("40245a"))
    return scene.image().crop((0, 0, WIDTH, 330))


def _prop(scene: Scenery, name: str, at: complex, scale: float) -> None:
    """Places a drawing with the sun behind it."""
    image, pivot = ornaments.drawn(name, scale * FINE)
    image = ImageChops.multiply(image,
                                Image.new("RGBA", image.size, "#a0809c"))
    scene.context.save()
    scene.context.identity_matrix()
    scene.paste(image, at * FINE - pivot)
    scene.context.restore()


def parapet() -> Image.Image:
    """The broken wall at the back of the causeway, with its braziers."""
    scene = Scenery(12, FINE)
    scene.masonry(box(0, GROUND - 24, WIDTH, GROUND + 2), 13, STONE)
    for x in range(-10, WIDTH, 62):
        if not 400 < x < 520:
            scene.stone(box(x, GROUND - 41, x + 36, GROUND - 24), STONE, 0.46)
            scene.stroke([complex(x + 2, GROUND - 40.5),
                          complex(x + 33, GROUND - 40.5)],
                         STONE[-1].faded(0.8), 1.2, False)
    for x, top, width in ((26, 96, 70), (940, 130, 62)):
        scene.pillar(x, top, GROUND + 4, width, STONE)
    for x in (122, 868):
        _prop(scene, "standard", complex(x, GROUND), 0.86)
    for x in (250, 620):
        scene.pillar(x, GROUND - 36, GROUND + 4, 26, STONE)
        _prop(scene, "brazier", complex(x, GROUND - 48), 0.7)
    return _rows(scene.image(), 60, GROUND + 6)


def _sunlight(scene: Scenery) -> None:
    """Pools on the stones, and falls in bars between the battlements."""
    scene.light(470 + 366j, 640, rgb("ff886868"), 0.26)
    source = complex(SUN.real, 120)
    with scene.blending(cairo.OPERATOR_ADD):
        for x, spread in product(range(26, WIDTH, 62), (0, 3, 6)):
            near = [complex(x + side, GROUND + 16)
                    for side in (spread - 3, 29 - spread)]
            far = [source + (point - source) * 2.3 for point in near[::-1]]
            light = rgb("ff9858").faded(0.06 - abs(x - SUN.real) / 12000)
            scene.fill(near + far, linear(
                near[0].imag * 1j, far[0].imag * 1j,
                [light.faded(part) for part in (0, 1, 0.7, 0.4, 0.2, 0)]))


def causeway() -> Image.Image:
    """The flagstones that the fighters stand on."""
    scene = Scenery(5, FINE)
    scene.paving(GROUND, STONE)
    scene.wash(rgb("58406c48"))
    for radius, width in ((250, 5), (232, 2), (120, 3)):
        for shift, colour in ((1.5j, STONE[3]), (0, STONE[0])):
            scene.stroke(ellipse(480 + 372j + shift, radius, radius * 0.27),
                         colour.faded(0.5), width)
    rays = [heading(angle) * (226 if angle % 45 == 0 else 120)
            for angle in (step * 22.5 for step in range(16))]
    scene.fill([complex(480 + ray.real, 372 + ray.imag * 0.27)
                for ray in rays], STONE[0].faded(0.22))
    scene.wash(linear(GROUND * 1j, (GROUND + 40) * 1j,
                      [INK.faded(0.6), INK.faded(0)]))
    _sunlight(scene)
    for x in (250, 620):
        scene.light(complex(x, GROUND + 22), 150, rgb("ff802858"), 0.3)
    for _ in range(46):
        at = 480 + 400j + scene.jitter(480, 125)
        size = scene.dice.uniform(2, 5) * at.imag / 400
        scene.fill(ellipse(at + 2 + 1j, size * 1.5, size / 2), INK.faded(0.4))
        scene.fill([at + heading(angle) * size * scene.dice.uniform(0.6, 1.2)
                    for angle in range(170, 380, 50)], ramp(STONE, 0.68))
    scene.grass(box(0, GROUND + 8, WIDTH, GROUND + 18), 60, 9,
                palette("181c30 2c3c48 6c6850"))
    scene.wash(linear(440j, HEIGHT * 1j, [INK.faded(0), rgb("0c0820c0")]))
    return _rows(noise.varnished(scene.image(), 0.3), GROUND, HEIGHT)


def stakes() -> Image.Image:
    """Broken spears and weeds, close to the eye at both corners."""
    scene = Scenery(3)
    dark = rgb("0e0a1e")
    for edge, inward in ((0, 1), (WIDTH, -1)):
        for index in range(4):
            foot = complex(edge + inward * (index * 24 - 14), HEIGHT + 6)
            tip = foot + (heading(-90 + inward * scene.dice.uniform(8, 34))
                          * (128 - 19 * index + 9 * math.sin(index * 4)))
            shaft = rod([foot, foot * 0.2 + tip * 0.8], 15, 11)
            pointed = shaft[:2] + [tip] + shaft[2:]
            scene.fill([point - 1.5j + inward for point in pointed], STONE[3])
            scene.fill(pointed, dark)
        scene.grass(box(edge - 130, HEIGHT, edge + 130, HEIGHT + 12), 30, 30,
                    [dark, STONE[0]])
    return scene.image().crop((0, HEIGHT - 140, WIDTH, HEIGHT))
