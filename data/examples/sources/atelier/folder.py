"""Writes the files of one example, and composes its thumbnail."""

import io
import subprocess
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

from . import effects, fighters, sounds


class Folder:
    """An example's folder. It remembers its clips, to pose the thumbnail."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stage = Image.new("RGBA", (0, 0))
        self.clips: dict[str, Sequence[Image.Image]] = {}
        (path / "art").mkdir(parents=True, exist_ok=True)

    def backdrop(self, name: str, image: Image.Image) -> None:
        """Writes art/NAME.jpg, and starts the thumbnail with it."""
        image.save(self.path / "art" / f"{name}.jpg", quality=88,
                   subsampling=0, optimize=True)
        self.stage = image.convert("RGBA")

    def clip(self, name: str, frames: Sequence[Image.Image]) -> None:
        """Writes frames of one size side by side, as art/NAME.png."""
        width, height = frames[0].size
        strip = Image.new("RGBA", (width * len(frames), height))
        for index, frame in enumerate(frames):
            strip.paste(frame, (index * width, 0))
        save_indexed(strip, self.path / "art" / f"{name}.png", 128)
        self.clips[name] = frames

    def sheet(self, name: str, image: Image.Image, cell: int) -> None:
        """Writes a sheet of square cells as art/NAME.png."""
        save_indexed(image, self.path / "art" / f"{name}.png", 128)
        self.clips[name] = [image.crop((x, y, x + cell, y + cell))
                            for y in range(0, image.height, cell)
                            for x in range(0, image.width, cell)]

    def fighter(self, name: str, scale: float, actions: str) -> None:
        """Writes the clips that every fighter has, and the named ones."""
        for action in ["stand", "defense", "dead"] + actions.split():
            self.clip(f"{name}-{action}", fighters.clip(name, action, scale))

    def effects(self, names: str) -> None:
        """Writes the clips of the named effects."""
        for name in names.split():
            self.clip(name, effects.EFFECTS[name]())

    def sounds(self, names: str) -> None:
        """Writes sounds/NAME.wav for each name."""
        (self.path / "sounds").mkdir(exist_ok=True)
        for name in names.split():
            sounds.save(sounds.ended(sounds.SOUNDS[name]()),
                        self.path / "sounds" / f"{name}.wav")

    def pose(self, clip: str, frame: int, at: tuple[int, int],
             mirrored: bool = False) -> None:
        """Stands a frame in the thumbnail, by its bottom centre."""
        image = self.clips[clip][frame]
        self.stage.alpha_composite(
            ImageOps.mirror(image) if mirrored else image,
            (at[0] - image.width // 2, at[1] - image.height))

    def thumbnail(self, left: int, top: int, width: int) -> None:
        """Writes a part of the posed stage as thumbnail.png."""
        height = width * 9 // 16
        part = self.stage.crop((left, top, left + width, top + height))
        save_indexed(part.resize((320, 180), Image.LANCZOS),
                     self.path / "thumbnail.png", 256)


def save_indexed(image: Image.Image, path: Path, colours: int) -> None:
    """Writes a PNG with a palette. Dither would double its size."""
    encoded = io.BytesIO()
    image.save(encoded, "PNG", compress_level=1)
    path.write_bytes(subprocess.check_output(
        ["pngquant", "--nofs", "--strip", str(colours), "-"],
        input=encoded.getvalue()))
