"""A project of many heroes, each with its own art, moves, effects, sounds and words."""
import json
import math
import random
import wave
from array import array
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw

CLIPS = ["stand", "run", "attack", "hit", "dead"]
SKILLS = ["attack", "skill", "ultimate"]
N_FRAMES = 8


def paint_strip(dice: random.Random, side: int) -> Image.Image:
    """Shaded blobs with some grain, which pack and compress about as painted art does."""
    strip = Image.new("RGBA", (side * N_FRAMES, side))
    pen = ImageDraw.Draw(strip)
    for i in range(N_FRAMES * 12):
        x, y = (dice.randrange(side // 8, side // 2) for _ in range(2))
        left = i % N_FRAMES * side + x
        pen.ellipse((left, y, left + side * 3 // 8, y + side * 3 // 8),
                    f"#{dice.getrandbits(24):06x}")
    grain = Image.frombytes("L", strip.size, dice.randbytes(strip.width * side))
    grain = grain.point(lambda level: level // 64)
    return ImageChops.add(strip, Image.merge("RGBA", [grain] * 3 + [Image.new("L", strip.size)]))


def write_sound(path: Path, pitch: int) -> None:
    with wave.open(str(path), "wb") as out:
        out.setparams((1, 2, 44100, 0, "NONE", ""))
        out.writeframes(array("h", (int(8000 * math.sin(i / pitch)) for i in range(441))) * 40)


def make_up_word(dice: random.Random) -> str:
    return "".join(dice.choice("bdfgklmnprstvz") + dice.choice("aeiou") for _ in range(3)).title()


def describe_move(name: str, dice: random.Random) -> dict[str, Any]:
    return {"title": f"{make_up_word(dice)} Strike", "steps": [
        {"do": "banner", "wait": False}, {"do": "move", "to": "front", "ms": 200},
        {"do": "play", "wait": False}, {"do": "sound", "file": f"sounds/{name}.wav"},
        {"do": "effect", "sprite": "effects-" + name.partition("-")[0], "clip": name,
         "who": "target", "wait": False},
        {"do": "damage"}, {"do": "move", "to": "home", "ms": 200}]}


def write_heroes(folder: Path, count: int, side: int = 160) -> Path:
    """Each hero duels the next in automatic turns. Frames are that many pixels each way."""
    dice = random.Random(1)
    project: dict[str, Any] = {"riposte": 2, "sprites": {}, "moves": {}, "characters": {},
                               "battles": {}}
    for kind in ("art", "sounds"):
        (folder / kind).mkdir(exist_ok=True)

    def add_clip(name: str) -> dict[str, Any]:
        paint_strip(dice, side).save(folder / f"art/{name}.png", compress_level=1)
        return {"image": f"art/{name}.png", "frames": N_FRAMES}

    for i in range(count):
        hero = f"hero{i:03}"
        moves = {skill: f"{hero}-{skill}" for skill in SKILLS}
        project["sprites"][hero] = {"clips": {clip: add_clip(f"{hero}_{clip}") for clip in CLIPS}}
        project["sprites"][f"effects-{hero}"] = {"clips": {move: add_clip(move)
                                                           for move in moves.values()}}
        for move in moves.values():
            write_sound(folder / f"sounds/{move}.wav", dice.randint(5, 50))
            project["moves"][move] = describe_move(move, dice)
        project["characters"][hero] = {"sprite": hero, "stats": {"hp": 500, "atk": 90},
                                       "moves": moves, "rules": [{"move": move} for move in moves]}
        project["battles"][f"duel{i:03}"] = {"auto": {}, "cast": {
            "A": {"character": hero},
            "B": {"character": f"hero{(i + 1) % count:03}", "side": "right"}}}
    path = folder / "heroes.riposte.json"
    path.write_text(json.dumps(project), encoding="utf-8")
    return path
