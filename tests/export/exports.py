"""What the tests of exported files share: riposte-cli, the examples and comparing pictures."""
import json
import math
import os
import subprocess
import tempfile
import unittest
import wave
from array import array
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

DATA = Path(os.environ["RIPOSTE_DATA_DIR"])
EXAMPLES = {path.parent.name: path for path in sorted(DATA.glob("examples/*/*.riposte.json"))}


def run(*words: object, stdin: str = "") -> str:
    done = subprocess.run([str(word) for word in words], input=stdin, capture_output=True,
                          text=True, check=False)
    assert done.returncode == 0, f"{words} exited with {done.returncode}: {done.stderr}"
    return done.stdout


def cli(*words: object) -> str:
    return run(os.environ["RIPOSTE_CLI"], *words)


def call(*words: object) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([os.environ["RIPOSTE_CLI"], *map(str, words)], capture_output=True,
                          text=True, check=False)


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def count_unlike(first: Image.Image, second: Image.Image, tolerance: int) -> int:
    """How many pixels differ by more than the tolerance in some channel."""
    assert first.size == second.size
    red, green, blue = ImageChops.difference(first.convert("RGB"), second.convert("RGB")).split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[tolerance + 1:])


class ExportTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def frame(self, project: Path, tick: int, *options: object) -> Image.Image:
        cli("frame", project, "--tick", tick, "-o", self.folder / "frame.png", *options)
        with Image.open(self.folder / "frame.png") as picture:
            return picture.convert("RGB")

    def write_tone(self, name: str, *pitches: int, seconds: float = 0.1, rate: int = 44100,
                   level: float = 0.25) -> None:
        """A WAV file of each pitch in turn, for that many seconds."""
        with wave.open(str(self.folder / name), "wb") as out:
            out.setparams((1, 2, rate, 0, "NONE", ""))
            out.writeframes(array("h", (int(32767 * level * math.sin(math.tau * pitch * i / rate))
                                        for pitch in pitches for i in range(int(seconds * rate)))))

    def write_score(self, steps: list[dict[str, Any]], **battle: object) -> Path:
        """A project whose battle plays the steps once, on a tiny stage."""
        path = self.folder / "score.riposte.json"
        path.write_text(json.dumps({
            "riposte": 2, "stage": {"width": 64, "height": 64},
            "moves": {"attack": {"steps": steps}},
            "battles": {"b": {"cast": {"A": {}, "B": {"side": "right"}},
                              "commands": [{"attacker": "A"}], **battle}},
        }), encoding="utf-8")
        return path

    def write_plain_duel(self, attacker: str = "A", battle: str = "duel") -> Path:
        """Opaque art and no text for 20 ticks, so that painters must agree on every pixel."""
        strip = Image.new("RGBA", (160, 60))
        for i in range(4):
            strip.paste((255, 255, 255, 255), (40 * i + 4, 10 + i, 40 * i + 20, 60))
            strip.paste((200, 50 * i, 20, 255), (40 * i + 20, 4 * i, 40 * i + 38, 60))
        strip.save(self.folder / "strip.png")
        clip = {"image": "strip.png", "frames": 4}
        project = {
            "riposte": 1,
            "stage": {"width": 320, "height": 240},
            "sprites": {"s": {"scale": 200, "clips": {"stand": clip, "attack": clip}}},
            "characters": {attacker: {"sprite": "s", "bar": False}},
            "battles": {battle: {
                "cast": {attacker: {"character": attacker, "at": [100, 200]},
                         "B": {"character": attacker, "side": "right", "at": [220, 210]}},
                "commands": [{"attacker": attacker, "target": "B", "hurt": 100}],
            }},
        }
        path = self.folder / "plain.riposte.json"
        path.write_text(json.dumps(project), encoding="utf-8")
        return path
