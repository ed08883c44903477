"""Whole frames of the command line and of each painter agree; and what only the web painter does.

They fill the same triangles from the same pixels, but each rounds in its own way.

- Multiplying by alpha, weighing four texels, tinting and blending can add up to 4 in 255.
- Chromium's software renderer rounds corners to a 16th of a pixel. That moves a smooth edge from
  black to white by up to 8 more.
- Where a pixel's center is that near an outline, or the line between two crisp texels, a painter
  may take either side. Such strays can differ by any amount.
- What shows at under a quarter of its size strays too. The other painters shrink a whole page, and
  its pictures are only placed so that the first halving pairs the same texels.
"""
import json
import os
import shutil
import unittest
from pathlib import Path

from exports import EXAMPLES, cli, count_unlike, run
from PIL import Image
from pages import PageTest, to_url

TOLERANCES = {"SDL": 4, "LÖVE": 4, "C#": 4, "browser": 12}
MAX_STRAYS = 0.001  # of a frame's pixels
SDL_FRAMES = Path(os.environ["RIPOSTE_BUILD_ROOT"]) / "tests/web/sdl-frames"
BLENDS = ["normal", "add", "multiply", "screen"]


class ComparingTest(PageTest):
    """Also what tests/packages compares the examples of each package with."""

    def assert_alike(self, painter: str, shown: Image.Image, wanted: Image.Image) -> None:
        self.assertLessEqual(count_unlike(shown, wanted, TOLERANCES[painter]),
                             MAX_STRAYS * wanted.width * wanted.height)

    def write_showcase(self) -> Path:
        """All at once: each blend, a tint, a fade, a turn, a zoom, a stand-in and a banner."""
        ramp = Image.linear_gradient("L").resize((48, 48))
        Image.merge("RGBA", [ramp, ramp.rotate(90), ramp.rotate(180), ramp.rotate(270)]).save(
            self.folder / "ramp.png")
        steps = [{"do": "effect", "sprite": "ramp", "blend": blend, "opacity": 80, "at": "stage",
                  "by": [50 * i - 100, -20], "ms": 500} for i, blend in enumerate(BLENDS)]
        steps += [{"do": "tint", "color": "#20f080", "strength": 70}, {"do": "fade", "opacity": 60},
                  {"do": "spin", "degrees": 70}, {"do": "camera", "zoom": 137}, {"do": "banner"}]
        path = self.folder / "showcase.riposte.json"
        path.write_text(json.dumps({
            "riposte": 2,
            "stage": {"width": 320, "height": 240},
            "sprites": {"ramp": {"scale": 90, "clips": {"stand": {"image": "ramp.png"}}}},
            "characters": {"ramp": {"sprite": "ramp", "shadow": True}, "plain": {}},
            "arenas": {"gray": {"color": "#8090a0"}},
            "moves": {"show": {"steps": [{**step, "wait": False} for step in steps]}},
            "battles": {"show": {
                "arena": "gray",
                "cast": {"A": {"character": "ramp", "at": [110, 170]},
                         "B": {"character": "plain", "side": "right", "at": [230, 170]}},
                "commands": [{"attacker": "A", "target": "B", "cmd": "show"}],
            }},
        }), encoding="utf-8")
        return path


class PaintersTest(ComparingTest):
    def make_painter(self, project: Path) -> Path:
        """Exports it, and defines `run`, `canvas` and `painter`. Returns the export's folder."""
        export = self.folder / project.stem
        cli("export", project, "-o", export)
        if not self.browser.evaluate("Boolean(document.getElementById('data'))"):
            self.open_page(self.write_plain_duel())
        self.load_program(export / "program.json")
        self.browser.evaluate("""(async () => {
            const { files } = JSON.parse(document.getElementById("data").text);
            const { Painter } = await import(files["painter.js"]);
            const { width, height } = program;
            window.canvas = Object.assign(document.createElement("canvas"), { width, height });
            window.painter = new Painter(canvas, program.pictures);
            window.run = program.start();
        })()""")
        for page in self.browser.evaluate("run.pages"):
            self.browser.evaluate(
                f"painter.load([{json.dumps(page)}], () => {to_url(export / page, 'image/png')})")
        return export

    def paint(self, tick: int) -> Image.Image:
        self.browser.evaluate(f"run.advance({tick}), painter.paint(run.sample({tick}))")
        return self.get_canvas("canvas")

    def assert_all_agree(self, project: Path, export: Path, ticks: list[int]) -> None:
        # Mesa, which stands in for a graphics card, never frees some of its memory.
        run("env", "SDL_VIDEODRIVER=offscreen", "SDL_RENDER_DRIVER=opengles2", "LSAN_OPTIONS=",
            "ASAN_OPTIONS=detect_leaks=0", SDL_FRAMES, export, *ticks)
        for tick in ticks:
            wanted = self.frame(project, tick)
            with Image.open(export / f"{tick}.bmp") as by_sdl:
                for name, shown in [("browser", self.paint(tick)), ("SDL", by_sdl)]:
                    with self.subTest(project=project.name, tick=tick, painter=name):
                        self.assert_alike(name, shown, wanted)

    def test_every_example_looks_the_same(self) -> None:
        for project in EXAMPLES.values():
            export = self.make_painter(project)
            # The busiest tick has numbers, bars that drain and effects; the last has the result.
            ticks = self.browser.evaluate("""(() => {
                run.pushStored(), run.close(), run.advance(Infinity);
                const ticks = Array.from({ length: 200 }, (_, i) => run.duration * i / 200 | 0);
                const counts = ticks.map((tick) => run.sample(tick).items.length);
                return [ticks[counts.indexOf(Math.max(...counts))] + 3, run.duration];
            })()""")
            self.assert_all_agree(project, export, ticks)

    def test_blends_and_tints_look_the_same(self) -> None:
        project = self.write_showcase()
        export = self.make_painter(project)
        self.browser.evaluate("run.pushStored(), run.advance(26)")
        items = self.browser.evaluate("run.sample(26).items")
        self.assertEqual({item["blend"] for item in items}, set(BLENDS))
        self.assertIn(70, [item["tint"] for item in items])
        self.assert_all_agree(project, export, [1, 26])

    def test_particles_look_the_same(self) -> None:
        project = self.write_showcase()
        content = json.loads(project.read_text(encoding="utf-8"))
        content["emitters"] = {"ramps": {"sprite": "ramp", "rate": 9, "size": 80, "speed": 200,
                                         "color": "#ff8000", "tangential": 300}}
        content["moves"]["show"]["steps"] = [
            {"do": "effect", "emitter": "ramps", "linger": True},
            {"do": "effect", "emitter": "smoke", "who": "target", "linger": True},
            {"do": "projectile", "trail": "fire", "arc": 60, "ms": 500}]
        project.write_text(json.dumps(content), encoding="utf-8")
        export = self.make_painter(project)
        self.browser.evaluate("run.pushStored(), run.advance(26)")
        items = self.browser.evaluate("run.sample(26).items")
        self.assertEqual({item["text"] for item in items if item["kind"] == "particles"},
                         {"ramps", "smoke", "fire"})
        self.assert_all_agree(project, export, [26])

    def test_skeletons_look_the_same(self) -> None:
        project = self.write_showcase()
        shutil.copy(Path(__file__).parents[1] / "fuzz/samples/dragonbones/5.5.json", self.folder)
        shutil.copy(self.folder / "ramp.png", self.folder / "a.png")
        content = json.loads(project.read_text(encoding="utf-8"))
        content["sprites"]["hero"] = {"fade": 200, "aliases": {"stand": "idle"}, "clips": {
            "idle": {"image": "5.5.json", "animation": "idle", "frames": 12, "loop": True},
            "slash": {"image": "5.5.json", "animation": "slash", "frames": 6}}}
        content["characters"] = {"ramp": {"sprite": "hero", "skin": "long"},
                                 "plain": {"sprite": "hero"}}
        content["moves"]["show"]["steps"] = [
            {"do": "tint", "color": "#20f080", "strength": 70, "wait": False},
            {"do": "play", "clip": "slash"}, {"do": "wait", "ms": 500}]
        project.write_text(json.dumps(content), encoding="utf-8")
        export = self.make_painter(project)
        self.browser.evaluate("run.pushStored(), run.advance(36)")
        items = self.browser.evaluate("run.sample(36).items")
        self.assertCountEqual(
            [(item["animation"], item["time"], item["skin"], item["last_animation"])
             for item in items if item["kind"] == "actor"],
            [("idle", 0.1, "long", "slash"), ("idle", 0.6, None, None)])
        self.assert_all_agree(project, export, [22, 36])

    def test_the_screen_layer_trails_and_beams_look_the_same(self) -> None:
        project = self.write_showcase()
        content = json.loads(project.read_text(encoding="utf-8"))
        content["moves"]["show"]["steps"] = [
            {"do": "screen"}, {"do": "trail"}, {"do": "trail", "look": "ribbon"},
            {"do": "beam", "look": "lightning", "wait": False},
            {"do": "jump", "by": [-80, 50], "height": 20}, {"do": "cut-in"}]
        project.write_text(json.dumps(content), encoding="utf-8")
        export = self.make_painter(project)
        self.browser.evaluate("run.pushStored(), run.advance(60)")
        for tick, kinds in [(20, {"veil", "after_image", "ribbon", "beam"}),
                            (60, {"band", "portrait", "title"})]:
            items = self.browser.evaluate(f"run.sample({tick}).items")
            self.assertLessEqual(kinds, {item["kind"] for item in items})
        self.assert_all_agree(project, export, [20, 60])

    def test_the_other_built_in_skins_look_the_same(self) -> None:
        project = self.write_showcase()
        content = json.loads(project.read_text(encoding="utf-8"))
        content["moves"]["show"]["steps"] = [
            {"do": "banner", "wait": False}, {"do": "say", "text": "Halt!"}]
        for skin in ["pixel", "cards"]:
            project.write_text(json.dumps({**content, "skin": skin}), encoding="utf-8")
            export = self.make_painter(project)
            self.browser.evaluate("run.pushStored(), run.advance(60)")
            items = self.browser.evaluate("run.sample(20).items")
            self.assertIn("hud", {item["kind"] for item in items})
            self.assert_all_agree(project, export, [20])

    def test_layers_backdrops_and_auras_look_the_same(self) -> None:
        project = self.write_showcase()
        content = json.loads(project.read_text(encoding="utf-8"))
        # Its clear margins are trimmed on the page, and must still space the tiles.
        spot = Image.new("RGBA", (70, 50))
        spot.paste("#f0c040", (20, 10, 45, 30))
        spot.save(self.folder / "spot.png")
        content["sprites"]["spot"] = {"clips": {"still": {"image": "spot.png"}}}
        content["statuses"] = {"lit": {"tint": "#ff0000", "aura": {"sprite": "spot"}}}
        content["arenas"]["gray"]["layers"] = [{"sprite": "ramp", "scroll": [-31, 0]}]
        content["arenas"]["dots"] = {"layers": [
            {"sprite": "spot", "repeat": "both", "scale": 110, "parallax": 40, "front": True}]}
        content["moves"]["show"]["steps"] = [
            {"do": "status", "status": "lit"}, {"do": "camera", "zoom": 137, "wait": False},
            {"do": "backdrop", "arena": "dots", "ms": 600, "lasting": True}]
        project.write_text(json.dumps(content), encoding="utf-8")
        export = self.make_painter(project)
        self.browser.evaluate("run.pushStored(), run.advance(26)")
        kinds = [item["kind"] for item in self.browser.evaluate("run.sample(26).items")]
        self.assertEqual((kinds.count("layer"), kinds.count("aura")), (2, 1))
        self.assert_all_agree(project, export, [26])

    def test_a_game_leaves_out_or_replaces_a_kind(self) -> None:
        self.make_painter(self.write_showcase())
        items = {item["kind"]: item for item in self.browser.evaluate("run.sample(0).items")}
        whole = self.paint(0)
        self.browser.evaluate("""{
            const scene = run.sample(0);
            painter.paint({ ...scene, items: scene.items.filter(({ kind }) => kind != "bar") });
        }""")
        without = self.get_canvas("canvas")
        self.assertGreater(count_unlike(without, whole, 0), 100)
        self.browser.evaluate("painter.kinds.bar = null")
        self.assertEqual(count_unlike(self.paint(0), without, 0), 0)

        # What the game draws lies at the item's place, and under the items that follow it.
        self.browser.evaluate("""painter.kinds.shadow = () => {
            painter.context.fillStyle = "#ff00ff";
            painter.context.fillRect(-60, -90, 120, 90);
        }""")
        replaced, x, y = self.paint(0), items["shadow"]["x"], items["shadow"]["y"]
        self.assertEqual(replaced.getpixel((x + 59, y - 90))[:3], (255, 0, 255))
        self.assertNotEqual(replaced.getpixel((x, y - 20))[:3], (255, 0, 255))
        for place in [(x + 60, y - 90), (x + 59, y - 91)]:
            self.assertEqual(replaced.getpixel(place), without.getpixel(place))

    def test_a_name_that_comes_late_is_written(self) -> None:
        self.make_painter(self.write_showcase())
        pictures = []
        for name in ("Ann", "Bob"):
            self.browser.evaluate("window.run = program.start({ own_cast: true })")
            self.browser.evaluate(f"run.join('{name}', {{ character: 'plain', at: [99, 120] }})")
            pictures.append(self.paint(0))
        self.assertGreater(count_unlike(pictures[0], pictures[1], 60), 20)

    def test_the_picture_comes_back_with_a_lost_context(self) -> None:
        self.make_painter(self.write_showcase())
        self.browser.evaluate("run.pushStored()")
        wanted = self.paint(20)
        self.paint(0)
        self.browser.evaluate("""(async () => {
            const hear = (name) => new Promise((go) => canvas.addEventListener(name, go));
            const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
            switcher.loseContext();
            await hear("webglcontextlost");
            painter.paint(run.sample(20));
            setTimeout(() => switcher.restoreContext());
            await hear("webglcontextrestored");
        })()""")
        self.assertEqual(count_unlike(self.get_canvas("canvas"), wanted, 0), 0)


if __name__ == "__main__":
    unittest.main()
