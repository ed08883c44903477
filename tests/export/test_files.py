"""Exported files against their schemas, and in the SDL game built on the installed library."""
import json
import os
import shlex
import unittest

import jsonschema
from exports import DATA, EXAMPLES, ExportTest, cli, count_unlike, read_json, run
from PIL import Image


class SchemaTest(ExportTest):
    def test_the_exports_fit_their_schemas(self) -> None:
        cli("export", EXAMPLES["duel"], "-o", self.folder)
        cli("export", EXAMPLES["duel"], "--format", "timeline", "-o", self.folder / "timeline.json")
        cli("export", EXAMPLES["duel"], "--format", "commands", "-o", self.folder / "commands.json")
        for schema, pattern in [("project", "script.json"), ("atlas", "sprites/*.json"),
                                ("commands", "commands.json"), ("timeline", "timeline.json")]:
            paths = list(self.folder.glob(pattern))
            self.assertTrue(paths)
            rules = read_json(DATA / f"schemas/{schema}.schema.json")
            for path in paths:
                jsonschema.validate(read_json(path), rules)

    def test_a_timeline_has_each_items_blend(self) -> None:
        project = self.folder / "glow.riposte.json"
        project.write_text("""{"riposte": 2,
            "moves": {"glow": {"steps": [{"do": "effect", "blend": "add"}, {"do": "damage"}]}},
            "characters": {"imp": {"stats": {"hp": 1}}},
            "battles": {"b": {
                "cast": {"A": {"character": "imp"}, "B": {"character": "imp", "side": "right"}},
                "commands": [{"attacker": "A", "target": "B", "cmd": "glow", "hurt": 1}]}}}""")
        cli("export", project, "--format", "timeline", "-o", self.folder / "timeline.json")
        blends = {track["kind"]: track["keys"][0]["blend"]
                  for track in read_json(self.folder / "timeline.json")["tracks"]}
        self.assertEqual((blends["actor"], blends["effect"]), ("normal", "add"))

    def test_a_timeline_keeps_each_text_that_holds_a_value(self) -> None:
        project = self.write_plain_duel()
        duel = read_json(project)
        duel["riposte"] = 2
        duel["moves"] = {"attack": {"steps": [{"do": "popup", "text": "Had {target.hp}"},
                                              {"do": "damage"},
                                              {"do": "popup", "text": "Has {target.hp}"}]}}
        project.write_text(json.dumps(duel))
        cli("export", project, "--format", "timeline", "-o", self.folder / "timeline.json")
        texts = {key.get("text") for track in read_json(self.folder / "timeline.json")["tracks"]
                 for key in track["keys"]}
        self.assertLessEqual({"Had 100", "Has 0"}, texts)


class SdlGameTest(ExportTest):
    def build_game(self) -> list[object]:
        """Returns the words that start it."""
        root = self.folder / "root"
        run("meson", "install", "-C", os.environ["RIPOSTE_BUILD_ROOT"], "--no-rebuild", "--destdir",
            root, "--tags", "runtime,devel")
        pkgconfig = next(root.rglob("riposte.pc")).parent
        flags = run("env", f"PKG_CONFIG_PATH={pkgconfig}", f"PKG_CONFIG_SYSROOT_DIR={root}",
                    "pkg-config", "--cflags", "--libs", "riposte")
        flags += run("pkg-config", "--cflags", "--libs", "sdl2", "SDL2_image")
        run("cc", "-std=c11", "-Wall", "-Werror", f"-fsanitize={os.environ['RIPOSTE_SANITIZERS']}",
            *DATA.glob("examples/sdl-game/*.c"), *shlex.split(flags), "-o", self.folder / "game")
        # Mesa, which stands in for a graphics card, never frees some of its memory.
        return ["env", f"LD_LIBRARY_PATH={pkgconfig.parent}", "SDL_VIDEODRIVER=offscreen",
                "SDL_RENDER_DRIVER=opengles2", "ASAN_OPTIONS=detect_leaks=0", self.folder / "game"]

    def test_the_game_plays_commands_from_its_input(self) -> None:
        game = self.build_game()
        project = self.write_plain_duel()
        export, picture = self.folder / "export", self.folder / "picture.png"
        cli("export", project, "-o", export)

        # These are not the commands that the export holds.
        (self.folder / "commands.csv").write_text("attacker,target,hurt\nB,A,100\n")
        for tick in (0, 17):
            run(*game, export, tick, picture, stdin="B A 100\n")
            wanted = self.frame(project, tick, "--commands", self.folder / "commands.csv")
            with Image.open(picture) as shown:
                self.assertEqual(count_unlike(shown, wanted, 0), 0)
        printed = run(*game, export, stdin="nonsense\nB A 100\n")
        self.assertRegex(printed, r"^\d+ A has 0 left\nright\n$")


if __name__ == "__main__":
    unittest.main()
