"""Pictures as other programs write them, from the file to the stage and on into an export."""
import json
import os
import shutil
import struct
import unittest
from pathlib import Path
from typing import Any
from unittest import mock

from PIL import Image, ImageSequence, PngImagePlugin

from exports import ExportTest, call, cli, count_unlike, read_json

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def draw(place: int, color: tuple[int, int, int, int]) -> Image.Image:
    picture = Image.new("RGBA", (16, 12))
    picture.paste(color, (place, 2, place + 4, 10))
    return picture


class PictureTest(ExportTest):
    def write_project(self, background: str, **sections: Any) -> Path:
        path = self.folder / "test.riposte.json"
        path.write_text(json.dumps({
            "riposte": 2, "stage": {"width": 64, "height": 64}, **sections,
            "arenas": {"a": {"background": background}}, "battles": {"b": {"arena": "a"}},
        }), encoding="utf-8")
        return path

    def slice(self, name: str) -> list[tuple[bytes, int]]:
        out = self.folder / "out"
        cli("slice", self.folder / name, "-o", out)
        listing = read_json(out / "frames.json")
        files = {frame["name"]: out / frame["file"] for frame in listing["frames"]}
        (clip,) = listing["clips"].values()
        return [(Image.open(files[shown["frame"]]).convert("RGBa").tobytes(), shown["ms"])
                for shown in clip]

    def test_an_animation_has_its_pictures_and_times(self) -> None:
        pictures = [draw(0, RED), draw(4, (0, 255, 0, 128)), draw(9, BLUE)]
        times = [40, 250, 70]
        options: dict[str, dict[str, Any]] = {
            "a.webp": {"lossless": True}, "kept.png": {}, "cleared.apng": {"disposal": 1},
            "restored.png": {"disposal": 2, "blend": 1},
            "webp.gif": {"format": "webp", "lossless": True},
        }
        for name, own in options.items():
            with self.subTest(name):
                path = self.folder / name
                pictures[0].save(path, save_all=True, append_images=pictures[1:], duration=times,
                                 **own)
                self.assertEqual(self.slice(name), [(picture.convert("RGBa").tobytes(), ms)
                                                    for picture, ms in zip(pictures, times)])
                path.write_bytes(path.read_bytes()[:-20])
                self.assertRegex(call("slice", path, "-o", self.folder / "out").stderr,
                                 f"{name}.*cut short")

    def test_webp_serves_wherever_a_picture_does(self) -> None:
        draw(2, RED).save(self.folder / "a.webp", lossless=True)
        Image.new("RGB", (64, 64), "blue").save(self.folder / "sky.webp")
        (self.folder / "a.json").write_text(json.dumps({
            "frames": {"f": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}},
            "meta": {"image": "a.webp"}}))
        (self.folder / "a.fnt").write_text(
            'info size=8\ncommon lineHeight=8 base=8\npage id=0 file="a.webp"\n'
            "char id=48 x=0 y=0 width=8 height=8 xadvance=8\n")
        project = self.write_project(
            "sky.webp", fonts={"paged": {"file": "a.fnt"}, "one": {"file": "a.webp", "strip": "0"}},
            sprites={"s": {"clips": {"plain": {"image": "a.webp"}, "packed": {"image": "a.json"}}}})
        cli("export", project, "-o", self.folder / "game")

        self.assertEqual(list((self.folder / "game").rglob("*.webp")), [])
        self.assertEqual(count_unlike(self.frame(self.folder / "game/script.json", 0),
                                      Image.new("RGB", (64, 64), "blue"), 3), 0)

    def test_the_stage_and_the_export_show_the_same_pixels(self) -> None:
        upright = Image.new("RGB", (64, 64), (128, 64, 32))
        upright.paste((0, 200, 0), (0, 0, 64, 32))
        exif = Image.Exif()
        exif[0x0112] = 6
        gamma = PngImagePlugin.PngInfo()
        gamma.add(b"gAMA", struct.pack(">I", 100000))
        upright.rotate(90).save(self.folder / "turned.jpg", exif=exif, quality=100, subsampling=0)
        upright.save(self.folder / "linear.png", pnginfo=gamma)
        for name in "turned.jpg", "linear.png":
            with self.subTest(name):
                project = self.write_project(name)
                cli("export", project, "-o", self.folder / Path(name).stem)
                (path,) = (self.folder / Path(name).stem / "backgrounds").iterdir()
                with Image.open(path) as exported:
                    self.assertEqual(count_unlike(self.frame(project, 0), upright, 3), 0)
                    self.assertEqual(count_unlike(exported, upright, 3), 0)
                    self.assertFalse({"gamma", "exif"} & set(exported.info))

    def test_no_frame_of_a_gif_is_shorter_than_browsers_allow(self) -> None:
        film = self.folder / "film.gif"
        cli("render", self.write_score([{"do": "wait", "ms": 600}]), "-o", film, "--fps", 60,
            "--to", 30)
        with Image.open(film) as gif:
            self.assertEqual([frame.info["duration"] for frame in ImageSequence.Iterator(gif)],
                             [20] * 26)

    def test_a_missing_encoder_is_named(self) -> None:
        stand_in = self.folder / "ffmpeg"
        stand_in.write_text(f"#!{shutil.which('sh')}\n"
                            '[ "$1" = -encoders ] && echo " V..... libx264rgb RGB" && exit\n'
                            "echo \"Unrecognized option 'preset'.\" >&2; exit 1\n")
        stand_in.chmod(0o755)
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            done = call("render", self.write_score([]), "-o", self.folder / "film.mp4")

        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, "libx264.*Install.*WebM")


if __name__ == "__main__":
    unittest.main()
