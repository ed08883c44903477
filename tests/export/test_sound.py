"""What is heard in a video, and what other exports say of music."""
import cmath
import json
import math
import subprocess
import unittest
from array import array
from pathlib import Path
from typing import Any

from exports import ExportTest, call, cli, read_json, run

RATE = 12000
PER_TICK = RATE // 60
# Each has whole waves in a tick, so that one tick tells them apart.
LOW, MIDDLE, HIGH = 600, 1200, 2400


def wait(ticks: int) -> dict[str, Any]:
    return {"do": "wait", "ms": round(ticks * 1000 / 60)}


def sound(file: str, volume: int = 100) -> dict[str, Any]:
    return {"do": "sound", "file": file, "volume": volume}


class Track:
    """The left channel of a video."""

    def __init__(self, video: Path) -> None:
        self.samples = array("f", subprocess.run(
            ["ffmpeg", "-v", "error", "-i", video, "-af", "pan=mono|c0=c0", "-ar", str(RATE),
             "-f", "f32le", "-"], capture_output=True, check=True).stdout)

    def measure(self, pitch: int, tick: int) -> float:
        """The level of a pitch during a tick."""
        part = self.samples[tick * PER_TICK:(tick + 1) * PER_TICK]
        return abs(sum(value * cmath.exp(1j * math.tau * pitch * i / RATE)
                       for i, value in enumerate(part))) * 2 / PER_TICK

    def find(self, pitch: int) -> list[int]:
        """The ticks in which a pitch is heard."""
        return [tick for tick in range(len(self.samples) // PER_TICK)
                if self.measure(pitch, tick) > 0.08]


class SoundTest(ExportTest):
    def render(self, project: Path, name: str, *options: object) -> Path:
        cli("render", project, "-o", self.folder / name, *options)
        return self.folder / name

    def test_each_sound_is_at_its_tick(self) -> None:
        self.write_tone("low.wav", LOW, rate=22050)
        self.write_tone("middle.wav", MIDDLE, rate=48000)
        self.write_tone("high.wav", HIGH)
        run("ffmpeg", "-v", "error", "-i", self.folder / "high.wav", "-ac", 2,
            self.folder / "high.ogg")
        project = self.write_score([
            sound("low.wav"), wait(21), sound("middle.wav", 60), sound("middle.wav", 60), wait(3),
            sound("high.ogg"), {"do": "hit-stop", "ms": 250}, wait(6), sound("low.wav"), wait(12)])
        events = json.loads(cli("run", project, "--json"))["events"]
        self.assertEqual([event["tick"] for event in events if event["kind"] == "sound"],
                         [0, 21, 21, 24, 45])
        for name, fps in (("film.mp4", 60), ("film.webm", 7)):
            with self.subTest(name):
                track = Track(self.render(project, name, "--fps", fps))
                self.assertEqual(track.find(LOW), [*range(0, 6), *range(45, 51)])
                self.assertEqual(track.find(MIDDLE), [*range(21, 27)])
                self.assertEqual(track.find(HIGH), [*range(24, 30)])
                self.assertAlmostEqual(track.measure(LOW, 47), 0.25, delta=0.02)
                self.assertAlmostEqual(track.measure(MIDDLE, 23), 0.15, delta=0.02)

    def test_a_part_joins_sounds_and_music_midway(self) -> None:
        self.write_tone("theme.wav", LOW, 0)
        self.write_tone("ring.wav", HIGH, seconds=0.5)
        project = self.write_score([wait(12), sound("ring.wav"), wait(90)], music="theme.wav")
        track = Track(self.render(project, "film.mp4", "--from", 27, "--to", 74))
        self.assertEqual(track.find(HIGH), [*range(0, 15)])
        self.assertEqual(track.find(LOW)[:15], [*range(0, 3), *range(9, 15), *range(21, 27)])
        self.assertAlmostEqual(len(track.samples) / PER_TICK, 48, delta=2)

    def test_music_cross_fades_and_stops(self) -> None:
        self.write_tone("calm.wav", LOW, level=0.4)
        self.write_tone("boss.wav", HIGH, level=0.4)
        project = self.write_score([wait(30), {"do": "music", "file": "boss.wav", "volume": 50},
                                    wait(75), {"do": "music", "ms": 0}, wait(30)], music="calm.wav")
        track = Track(self.render(project, "film.webm", "--fps", 10))
        for tick, calm, boss in ((20, 0.4, 0), (45, 0.3, 0.05), (100, 0, 0.2), (107, 0, 0)):
            self.assertAlmostEqual(track.measure(LOW, tick), calm, delta=0.02)
            self.assertAlmostEqual(track.measure(HIGH, tick), boss, delta=0.02)

        cli("export", project, "--format", "timeline", "-o", self.folder / "timeline.json")
        first, second = read_json(self.folder / "timeline.json")["music"]
        self.assertIn({"tick": 30, "file": "sounds/boss.wav", "start": 30, "volume": 0}, first)
        self.assertIn({"tick": 45, "volume": 75}, second)

    def test_a_loud_mix_does_not_clip(self) -> None:
        self.write_tone("low.wav", LOW, level=1)
        self.write_tone("again.wav", LOW, level=1)
        project = self.write_score([sound("low.wav"), sound("again.wav"), wait(12)])
        track = Track(self.render(project, "film.webm", "--fps", 10))
        self.assertAlmostEqual(track.measure(LOW, 3), 1, delta=0.05)
        self.assertLess(track.measure(3 * LOW, 3), 0.02)

    def test_with_nothing_to_hear_there_is_no_track(self) -> None:
        (self.folder / "text.wav").write_text("#EXTM3U\n", encoding="utf-8")
        self.write_tone("empty.wav")
        project = self.write_score([sound("text.wav"), sound("missing.wav"), wait(12)],
                                   music="empty.wav")
        film = self.folder / "film.mp4"
        said = call("render", project, "-o", film, "--fps", 10).stderr
        self.assertEqual([name in said for name in ("text.wav", "missing.wav", "empty.wav")],
                         [True, True, False])
        self.assertEqual(run("ffprobe", "-v", "error", "-show_entries", "stream=codec_type", "-of",
                             "csv=p=0", film), "video\n")


if __name__ == "__main__":
    unittest.main()
