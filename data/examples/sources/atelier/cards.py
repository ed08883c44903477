"""Portrait cards."""

from PIL import Image

from . import cel, drawing
from .canvas import INK, Canvas, linear, palette, rgb
from .geometry import heading, placed
from .rig import Figure, Pose

WIDTH, HEIGHT = 152, 216

# Each sitter's pose, where its neck goes, its scale and the sky behind it.
_SITTINGS = {
    "knight": (Pose(near_arm=112, near_reach=0.62, weapon=-97, far_arm=30,
                    far_reach=0.5, lean=0, wind=14),
               4 - 108j, 1.42, "1c2c78 3f86e0 bfeaff"),
    "ogre": (Pose(near_arm=115, near_reach=0.8, weapon=10, lean=-8,
                  face="fierce"),
             6 - 112j, 1.5, "4a1030 c8382c ffc060"),
}


def card(name: str) -> Image.Image:
    """A fighter's bust in a jewelled frame."""
    pose, neck, scale, sky = _SITTINGS[name]
    frame = drawing.load("card")
    canvas = Canvas(WIDTH, HEIGHT, complex(WIDTH / 2, HEIGHT))
    cel.paint(canvas, frame.parts["board"])
    window = frame.parts["window"][0].outline
    figure = Figure(drawing.load(name), pose)
    with canvas.inside(window):
        canvas.wash(linear(-210j, -40j, palette(sky)))
        halo = neck - 24j
        for angle in range(0, 360, 24):
            canvas.fill([halo, halo + heading(angle) * 160,
                         halo + heading(angle + 11) * 160], rgb("ffffff20"))
        canvas.glow(halo, 90, palette(sky)[-1])
        seat = placed(neck - figure.neck * scale, scale)
        cel.paint(canvas, [shape.warped(seat) for shape in figure.shapes()])
        canvas.wash(linear(-80j, -36j, [INK.faded(0), INK.faded(0.6)]))
    canvas.stroke(window, INK, 2.4)
    cel.paint(canvas, frame.parts["trim"] + frame.parts[name], 0.7)
    return canvas.image()


def broken(name: str) -> Image.Image:
    """The card once it has lost: grey, and cracked."""
    canvas = Canvas(WIDTH, HEIGHT)
    grey = card(name).convert("LA").convert("RGBA")
    canvas.paste(Image.blend(grey, card(name), 0.12))
    cel.paint(canvas, drawing.load("card").part(
        "crack", placed(complex(WIDTH / 2, HEIGHT))))
    return canvas.image()
