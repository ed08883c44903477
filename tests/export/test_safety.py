"""An export gives nothing private away, and no output replaces an input."""
import json
import shutil
import struct
import unittest
import wave
from pathlib import Path
from typing import Any

from PIL import Image, PngImagePlugin

from exports import ExportTest, call, cli, count_unlike, run

SECRET = "my home address"


def append(path: Path, tail: bytes) -> None:
    path.write_bytes(path.read_bytes() + tail)


class SafetyTest(ExportTest):
    def write_project(self, sounds: tuple[str, ...] = (), backgrounds: tuple[str, ...] = (),
                      **sections: Any) -> Path:
        steps = [{"do": "sound", "file": file} for file in sounds] + [{"do": "damage"}]
        path = self.folder / "test.riposte.json"
        path.write_text(json.dumps({
            "riposte": 2, "stage": {"width": 64, "height": 64}, **sections,
            "moves": {"attack": {"steps": steps}},
            "arenas": {Path(file).name: {"background": file} for file in backgrounds},
            "battles": {"b": {"cast": {"A": {}, "B": {"side": "right"}},
                              "commands": [{"attacker": "A", "target": "B", "hurt": 100}]}},
        }), encoding="utf-8")
        return path

    def write_picture(self, name: str, **options: Any) -> Path:
        (self.folder / name).parent.mkdir(exist_ok=True)
        Image.radial_gradient("L").resize((32, 32)).convert("RGB").save(self.folder / name,
                                                                        **options)
        return self.folder / name

    def list_problems(self, project: Path) -> list[tuple[str, str, str]]:
        problems = json.loads(call("check", project, "--json").stdout)["problems"]
        return [(problem["severity"], problem["code"], problem["path"]) for problem in problems]


class LeakTest(SafetyTest):
    def export(self, project: Path) -> Path:
        cli("export", project, "-o", self.folder / "game")
        for path in (self.folder / "game").rglob("*.*"):
            self.assertNotIn(SECRET.encode(), path.read_bytes(), path.name)
        return self.folder / "game"

    def test_what_does_not_decode_as_a_sound_is_an_error(self) -> None:
        secret = SECRET.encode() * 9
        files = {"diary.txt": secret, "empty.wav": b"", "magic.ogg": b"OggS" + secret,
                 "magic.wav": b"RIFF" + struct.pack("<I", len(secret) + 4) + b"WAVE" + secret}
        for name, contents in files.items():
            (self.folder / name).write_bytes(contents)
        self.write_picture("picture.png")
        project = self.write_project((*files, "picture.png"), ("picture.png",))

        self.assertEqual(self.list_problems(project),
                         [("error", "unusable-file", f"/moves/attack/steps/{i}/file")
                          for i in range(5)])
        for kind in ("game", "html"):
            out = self.folder / "out"
            self.assertEqual(call("export", project, "--format", kind, "-o", out).returncode, 1)
            self.assertFalse(out.exists())

    def test_music_is_checked_and_stripped_as_a_sound_is(self) -> None:
        project = self.write_score([{"do": "music", "file": "boss.wav"}], music="calm.wav")
        (self.folder / "calm.wav").write_text(SECRET, encoding="utf-8")
        self.assertCountEqual(self.list_problems(project),
                              [("error", "unusable-file", "/battles/b/music"),
                               ("error", "missing-file", "/moves/attack/steps/0/file"),
                               ("warning", "undecided", "/battles/b")])
        for name in ("calm.wav", "boss.wav"):
            self.write_tone(name, 440)
            append(self.folder / name, SECRET.encode())
        self.assertEqual(len(list(self.export(project).glob("sounds/*.wav"))), 2)
        self.assertNotEqual(call("frame", project, "-o", self.folder / "calm.wav").returncode, 0)

    def test_a_sound_goes_with_its_samples_and_nothing_else(self) -> None:
        codecs = {"u8.wav": "pcm_u8", "s24.wav": "pcm_s24le", "float.wav": "pcm_f32le",
                  "mulaw.wav": "pcm_mulaw", "vorbis.ogg": "libvorbis", "opus.ogg": "libopus"}
        words = [word for name, codec in codecs.items() for word in
                 ("-ac", 2, "-c:a", codec, "-metadata", f"artist={SECRET}", self.folder / name)]
        run("ffmpeg", "-f", "lavfi", "-i", "sine=duration=1.2:sample_rate=48000", *words)
        for name in codecs:
            self.assertIn(SECRET.encode(), (self.folder / name).read_bytes())
            append(self.folder / name, SECRET.encode())
        game = self.export(self.write_project(tuple(codecs)))

        def hear(folder: Path) -> str:
            inputs = [word for name in codecs for word in ("-i", folder / name)]
            streams = [word for i in range(len(codecs)) for word in ("-map", i)]
            return run("ffmpeg", *inputs, *streams, "-c:a", "pcm_f32le", "-f", "streamhash", "-")

        self.assertEqual(hear(game / "sounds"), hear(self.folder))

    def test_a_background_goes_with_its_pixels_and_nothing_else(self) -> None:
        text = PngImagePlugin.PngInfo()
        text.add_text("Comment", SECRET)
        exif = Image.Exif()
        exif[0x010e] = SECRET
        pictures = [self.write_picture("a.png", pnginfo=text),
                    self.write_picture("b.jpg", exif=exif),
                    self.write_picture("c.jpg", exif=exif, progressive=True)]
        for picture in pictures:
            append(picture, SECRET.encode())
        game = self.export(self.write_project(backgrounds=("a.png", "b.jpg", "c.jpg")))

        for picture in pictures:
            with Image.open(picture) as old, Image.open(game / "backgrounds" / picture.name) as new:
                self.assertEqual(count_unlike(old, new, 0), 0)

    def test_an_absolute_path_is_a_warning(self) -> None:
        self.write_picture("near.png")
        project = self.write_project(backgrounds=("near.png", str(self.write_picture("far.png"))))

        self.assertEqual([problem[:2] for problem in self.list_problems(project)],
                         [("warning", "absolute-path")])
        self.assertNotIn(str(self.folder), (self.export(project) / "script.json").read_text())


class InputTest(SafetyTest):
    def assert_refused(self, kept: Path, *words: object) -> None:
        before = kept.read_bytes()
        done = call(*words)
        self.assertEqual((done.returncode, kept.read_bytes()), (2, before), done.stderr)

    def write_atlas(self, name: str, page: str) -> Path:
        frames = {"only": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}
        (self.folder / name).write_text(json.dumps({"frames": frames, "meta": {"image": page}}))
        return self.folder / name

    def test_no_file_replaces_an_input(self) -> None:
        page, field = self.write_picture("pages/page.png"), self.write_picture("field.gif")
        atlas, original = self.write_atlas("a.json", "pages/page.png"), self.write_picture("o.png")
        rows, sound = self.folder / "rows.csv", self.folder / "hit.wav"
        rows.write_text("attacker,target,hurt\nA,B,100\n")
        with wave.open(str(sound), "wb") as out:
            out.setparams((1, 2, 8000, 0, "NONE", ""))
            out.writeframes(bytes(80))
        clip = {"image": "a.json", "sequence": [{"name": "only"}]}
        project = self.write_project(("hit.wav",), ("field.gif",), sprites={
            "s": {"clips": {"stand": clip}, "source": {"files": "o.png"}}})
        (self.folder / "linked").symlink_to("pages")
        (self.folder / "soft.png").symlink_to(page)
        (self.folder / "hard.png").hardlink_to(page)

        for spelling in ("pages/../pages/page.png", "linked/page.png", "soft.png", "hard.png"):
            self.assert_refused(page, "frame", project, "-o", self.folder / spelling)
        self.assert_refused(original, "frame", project, "-o", original)
        self.assert_refused(field, "render", project, "--move", "attack", "-o", field)
        for kind, kept in (("commands", rows), ("timeline", atlas), ("html", sound)):
            self.assert_refused(kept, "export", project, "--commands", rows, "--format", kind,
                                "-o", kept)

    def test_a_folder_keeps_what_it_wrote_once_that_is_an_input(self) -> None:
        frames, last = self.folder / "frames", self.folder / "frames" / "frame-00002.png"
        cli("render", self.write_project(), "--to", 2, "-o", frames)
        self.write_picture("frames/frame-00000.png")
        project = self.write_project(backgrounds=("frames/frame-00002.png",))

        self.assert_refused(last, "render", project, "--to", 2, "--scale", 50, "-o", frames)
        cli("render", project, "--to", 1, "-o", frames)
        self.assertTrue(last.exists())

    def test_an_exported_script_is_not_exported_over_itself(self) -> None:
        game = self.folder / "game"
        cli("export", self.write_project(), "-o", game)
        self.assert_refused(game / "script.json", "export", game / "script.json", "--seed", 9,
                            "-o", game)

    def test_slices_replace_no_art(self) -> None:
        page = self.write_picture("out/0000.png")
        self.assert_refused(page, "slice", self.write_atlas("a.json", "out/0000.png"),
                            "-o", page.parent)
        (self.folder / "linked").symlink_to("out")
        self.assert_refused(page, "slice", page, "-o", self.folder / "linked")


class LinkTest(SafetyTest):
    def test_art_is_found_by_any_way_to_the_project(self) -> None:
        self.write_picture("field.png")
        real = self.folder / "real" / "test.riposte.json"
        real.parent.mkdir()
        self.write_project(backgrounds=("../field.png",)).rename(real)
        (self.folder / "a" / "b").mkdir(parents=True)
        (self.folder / "a" / "b" / "folder").symlink_to("../../real/")
        (self.folder / "a" / "b" / "file.json").symlink_to(real)
        ways = [self.folder / "a/b/folder/test.riposte.json", self.folder / "a/b/file.json"]

        for way in ways:
            self.assertEqual(self.list_problems(way), [])
        # Release 0.1.0 wrote paths that start from the link.
        shutil.move(self.folder / "field.png", self.folder / "a" / "b")
        self.assertEqual(self.list_problems(ways[0]), [])

    def test_art_imported_through_a_link_stays_near(self) -> None:
        self.write_picture("real/hero.png")
        linked = self.folder / "linked"
        linked.symlink_to("real")
        cli("import", linked / "hero.png", "--into", linked / "p.json")
        self.assertIn('"image": "hero.png"', (linked / "p.json").read_text())


if __name__ == "__main__":
    unittest.main()
