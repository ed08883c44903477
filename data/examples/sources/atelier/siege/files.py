"""Writes Siege's art, font and sounds."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageOps

from .. import sounds
from ..folder import Folder, save_indexed
from ..noise import Field
from ..scenery import SIZE
from . import (atlas, castle, flag, font, lustre, ornaments, score, spells,
               troupe)
from .atlas import Picture


def _save(image: Image.Image, path: Path, colours: int = 256) -> None:
    if path.suffix == ".jpg":
        image.convert("RGB").save(path, quality=88, subsampling=0,
                                  optimize=True)
    else:
        save_indexed(image, path, colours)


def _save_atlas(pictures: Mapping[str, Picture], path: Path,
                colours: int = 256,
                build: atlas.Builder = atlas.build) -> None:
    page, text = build(pictures, path.name)
    _save(page, path, colours)
    path.with_suffix(".json").write_text(text, encoding="utf-8")


def _save_skeleton(text: str, pictures: Mapping[str, Picture],
                   stem: Path) -> None:
    Path(f"{stem}_ske.json").write_text(text, encoding="utf-8")
    _save_atlas(pictures, Path(f"{stem}_tex.png"),
                build=atlas.build_dragonbones)


def _cast(art: Path) -> None:
    for name in troupe.ROLES:
        _save_skeleton(*troupe.skeleton(name), art / name)
    for name in troupe.CUT_INS:
        _save(troupe.cut_in(name), art / f"{name}-cut-in.png")
    _save_atlas({name: troupe.portrait(name) for name in troupe.ROLES},
                art / "portraits.png")


def _save_sound(sound: Field, path: Path) -> None:
    plain = path.with_suffix(".wav")
    sounds.save(sound, plain)
    subprocess.check_call(["ffmpeg", "-v", "error", "-y", "-i", plain,
                           "-q:a", "3", "-bitexact", path])
    plain.unlink()


def _scenery(art: Path) -> Image.Image:
    """Writes the layers, and gives them as the stage shows them."""
    stage = Image.new("RGBA", SIZE)
    for file, paint, top in (("eclipse.jpg", castle.eclipse, 0),
                             ("dusk.jpg", castle.dusk, 0),
                             ("clouds.png", castle.clouds, 0),
                             ("keep.png", castle.keep, 0),
                             ("mist.png", castle.mist, 150),
                             ("causeway.jpg", castle.causeway, castle.GROUND),
                             ("parapet.png", castle.parapet, 60),
                             ("stakes.png", castle.stakes, 400)):
        layer = paint()
        _save(layer, art / file)
        stage.alpha_composite(ImageOps.contain(layer.convert("RGBA"), SIZE),
                              (0, top))
    _save_skeleton(*flag.skeleton(), art / "flag")
    return stage


def write(folder: Folder) -> None:
    """Fills the example's folder."""
    art = folder.path / "art"
    folder.stage = _scenery(art)
    _cast(art)
    _save_atlas(spells.lights(), art / "lights.png")
    _save_atlas(spells.matter(), art / "effects.png", 96)
    _save_atlas(ornaments.pictures(), art / "hud.png")
    page, text = font.build("rampart.png")
    _save(page, art / "rampart.png", 32)
    (art / "rampart.fnt").write_text(text, encoding="utf-8")

    (folder.path / "sounds").mkdir(exist_ok=True)
    for name, play in (sounds.SOUNDS | score.SOUNDS).items():
        _save_sound(play() if name in score.SOUNDS else sounds.ended(play()),
                    folder.path / "sounds" / f"{name}.ogg")

    for name, clip, frame, at in (("witch", "cast", 14, 350 + 312j),
                                  ("tyrant", "cast", 20, 690 + 362j),
                                  ("oracle", "stand", 0, 285 + 366j),
                                  ("paladin", "attack", 9, 440 + 368j)):
        figure = troupe.still(name, clip, frame)
        image, pivot = lustre.picture(figure.shapes(), figure.size["zoom"])
        if name == "tyrant":
            image = ImageOps.mirror(image)
            pivot = image.width - pivot.conjugate()
        corner = at - pivot
        folder.stage.alpha_composite(image,
                                     (int(corner.real), int(corner.imag)))
    folder.thumbnail(220, 50, 610)
