"""Packs pictures into one page, and describes it as other tools do."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from PIL import Image


class Picture(NamedTuple):
    """An image, and the pixel that lies on its owner's position."""

    image: Image.Image
    pivot: complex


# Gives a page, and the JSON that describes it if it is saved under a name.
Builder = Callable[[Mapping[str, Picture], str], tuple[Image.Image, str]]


def centred(image: Image.Image) -> Picture:
    """A picture whose pivot is its middle."""
    return Picture(image, complex(image.width / 2, image.height / 2))


def trimmed(image: Image.Image, pivot: complex) -> Picture:
    """A picture without the clear space around it."""
    area = image.getchannel("A").getbbox() or (0, 0, 1, 1)
    return Picture(image.crop(area), pivot - complex(*area[:2]))


def pack(images: Mapping[str, Image.Image], width: int,
         gap: int) -> tuple[Image.Image, dict[str, tuple[int, int]]]:
    """Lays images in rows, the tallest first; gives each one's corner."""
    corners = {}
    x = y = bottom = 0
    for name in sorted(images, key=lambda name: -images[name].height):
        if x + images[name].width > width:
            x, y = 0, bottom + gap
        corners[name] = x, y
        x += images[name].width + gap
        bottom = max(bottom, y + images[name].height)
    page = Image.new("RGBA", (width, bottom))
    for name, corner in corners.items():
        page.paste(images[name], corner)
    return page, corners


def build(pictures: Mapping[str, Picture],
          file: str) -> tuple[Image.Image, str]:
    """An atlas as TexturePacker writes it."""
    page, corners = pack({name: picture.image
                          for name, picture in pictures.items()}, 1024, 1)
    lines = []
    for name, (image, pivot) in pictures.items():
        frame = {"frame": dict(zip("xywh", corners[name] + image.size)),
                 "pivot": {"x": round(pivot.real / image.width, 4),
                           "y": round(pivot.imag / image.height, 4)}}
        lines.append(f'"{name}": {json.dumps(frame)}')
    frames = ",\n".join(lines)
    return page, (f'{{"frames": {{\n{frames}\n}},\n'
                  f'"meta": {{"image": "{file}"}}}}\n')


def build_dragonbones(pictures: Mapping[str, Picture],
                      file: str) -> tuple[Image.Image, str]:
    """An atlas for a skeleton, whose own file has the pivots."""
    images = {name: picture.image for name, picture in pictures.items()}
    page, corners = pack(images, 512, 2)
    regions = ",\n".join(json.dumps({"name": name} | dict(zip(
        ("x", "y", "width", "height"), corners[name] + image.size)))
        for name, image in images.items())
    return page, (f'{{"name": "{file.partition("_")[0]}", '
                  f'"imagePath": "{file}", "SubTexture": [\n{regions}\n]}}\n')
