"""Packs pictures into one page, described as TexturePacker does."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image


class Picture(NamedTuple):
    """An image, and the pixel that lies on its owner's position."""

    image: Image.Image
    pivot: complex


def centred(image: Image.Image) -> Picture:
    """A picture whose pivot is its middle."""
    return Picture(image, complex(image.width / 2, image.height / 2))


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
    """The page, and the JSON that describes it if it is saved as `file`."""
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
