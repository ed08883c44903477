"""Seeded noise, and the passes that finish a painting."""

import numpy
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from .canvas import Colour

Field = NDArray[numpy.float64]


def fractal(size: tuple[int, int], cells: tuple[int, int], seed: int,
            octaves: int = 5) -> Field:
    """Smooth noise about 0, mostly within 1, as rows of pixels."""
    dice = numpy.random.RandomState(seed)
    total = numpy.zeros(size[::-1])
    for octave in range(octaves):
        coarse = dice.uniform(-1, 1, (cells[1] << octave, cells[0] << octave))
        smooth = Image.fromarray(coarse.astype(numpy.float32))
        total += numpy.asarray(smooth.resize(size, Image.BICUBIC)) / 2**octave
    return total


def step(low: float, high: float, field: Field) -> Field:
    """Rises from 0 at `low` to 1 at `high`."""
    return numpy.asarray(numpy.clip((field - low) / (high - low), 0, 1))


def stain(colour: Colour, strength: Field) -> Image.Image:
    """A picture of one colour, as opaque as the field is strong."""
    pixels = numpy.empty(strength.shape + (4,))
    pixels[...] = colour
    pixels[..., 3] *= numpy.clip(strength, 0, 1)
    return Image.fromarray((pixels * 255).astype(numpy.uint8))


def varnished(image: Image.Image, bloom: float) -> Image.Image:
    """Adds bloom, the mottle of a brush, and darker corners."""
    image = image.convert("RGB")
    bright = image.point([int(v**3 / 255**2 * bloom) for v in range(256)] * 3)
    image = ImageChops.screen(image,
                              bright.filter(ImageFilter.GaussianBlur(14)))
    across, down = numpy.meshgrid(numpy.linspace(-1, 1, image.width),
                                  numpy.linspace(-1, 1, image.height))
    light = 1 - 0.16 * (across**2 + down**2) ** 1.4
    light *= 1 + 0.022 * fractal(image.size, (60, 70), 1, 3)
    pixels = numpy.asarray(image) * light[..., None]
    return Image.fromarray(numpy.clip(pixels, 0, 255).astype(numpy.uint8))
