"""Each package, installed as its users get it: its example shows what `riposte-cli frame` does, and
its live API works. The engines are the real ones, but for the stand-ins of Unity and Godot."""
import base64
import functools
import io
import json
import os
import re
import shlex
import shutil
import struct
import tempfile
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from exports import cli, count_unlike, read_json, run
from PIL import Image, ImageChops
from pages import MODULES
from test_painters import BLENDS, ComparingTest

HERE = Path(__file__).parent
BUILD = Path(os.environ["RIPOSTE_BUILD_ROOT"])
SANITIZERS = os.environ["RIPOSTE_SANITIZERS"]
FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"
# All is in view at the first tick, and a word that the export lacks at the second.
TICKS = [8, 135]

# The examples get a clock and frames that move only when the test says so.
PAGE = """<!doctype html><script type="importmap">%s</script><body><script>
let now = 0, count = 0, waiting = [];
const errors = [];
console.error = console.warn = (...words) => errors.push(words.join(" "));
performance.now = () => now;
requestAnimationFrame = (callback) => waiting.push(callback);
function show(tick) {
  now = (tick + 0.5) * 1000 / 60;
  waiting.splice(0).forEach((callback) => callback(++count * 20));
  now = 0;
  return document.querySelector("canvas")?.toDataURL();
}
async function start(example) {
  let clockReads = 0;
  performance.now = () =>
    (clockReads += new Error().stack.split("\\n")[2].includes(`/${example}:`), now);
  await import(`./${example}`);
  while (!clockReads) await new Promise((go) => setTimeout(go, 20));
}
</script>"""

MAPPING = {"actions": {"list": "blows", "attacker": "by"},
           "results": {"target": "on", "amount": "damage"},
           "roster": {"list": "units", "id": "id", "side": "team", "hp": "life"},
           "sides": {"us": "left", "them": "right"}}
REPORT = {"units": [{"id": 1, "team": "us", "life": 50}, {"id": 2, "team": "them", "life": 20}],
          "blows": [{"by": 1, "on": 2, "damage": 9}]}
LIVE = """\
refused malformed Riposte: /hurt: 12.5 is not a whole number that fits in 64 bits
refused unknown Riposte: no such name
pending 2 2 false
refused damaged
damage Žo"fie A 30 true
done A - 0 false
damage A B 5 false
done B - 0 false
done - - 0 false
actor A left 95 true
actor B right 100 true
actor C right 100 true
actor Žo"fie right 9007199254740993 true
pending 0 3 true
outcome right 95
actor 1 left 46 true
actor 2 right 11 true
chooser A A,C
option smite unpaid 3\x20
option jab allowed 0 B,C
option pass allowed 0 A
refused not_allowed
actor A left 90 true
actor B right 100 true
actor C right 0 false
"""


def read_url(url: str) -> Image.Image:
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *words: Any) -> None:
        pass


class PackagesTest(ComparingTest):
    """The tests share one installation, and one game's folder."""
    root: Path
    share: Path
    game: Path
    wanted: list[Image.Image] = []
    wordless: Image.Image
    doubled: Image.Image

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.root,
            "--tags", "devel")
        cls.share = next(cls.root.rglob("riposte.wasm")).parents[1]
        cls.game = cls.root / "game"

    def setUp(self) -> None:
        super().setUp()
        if not self.wanted:
            self.export_game()

    def write_project(self) -> Path:
        """The showcase, with crisp art that flashes, a late word, turns and a mapping."""
        path = self.write_showcase()
        project = read_json(path)
        checks = Image.new("RGBA", (10, 14), "#f04020")
        for i in range(0, 140, 3):
            checks.putpixel((i % 10, i // 10), (20, 60, 250, 255 * (i % 2)))
        checks.save(self.folder / "checks.png")
        project["sprites"]["checks"] = {"scale": 300, "clips": {"stand": {"image": "checks.png"}}}
        project["characters"] |= {
            "checks": {"sprite": "checks"},
            "hero": {"stats": {"speed": 9, "mana": 1},
                     "rules": [{"move": "smite"}, {"move": "jab"}]},
        }
        # These take the place of the banner, which would hide most of the blends.
        project["moves"]["show"]["steps"][-1:] = [
            {"do": "flash", "who": "target", "color": "#ffff00", "ms": 400, "wait": False},
            {"do": "wait", "ms": 2000}, {"do": "popup", "text": "{cmd.line}", "ms": 2000}]
        project["moves"] |= {"jab": {"amount": 100, "steps": [{"do": "damage"}]},
                             "smite": {"cost": {"mana": 3}, "steps": [{"do": "damage"}]}}
        show = project["battles"]["show"]
        show["cast"]["C"] = {"character": "checks", "side": "right", "at": [170, 200]}
        show["commands"] = []
        project["battles"]["turns"] = {"auto": {}, "cast": {
            "A": {"character": "hero", "at": [60, 170]},
            "B": {"character": "plain", "side": "right", "at": [180, 170]},
            "C": {"character": "plain", "side": "right", "at": [270, 170]}}}
        project["reports"] = {"server": MAPPING}
        path.write_text(json.dumps(project), encoding="utf-8")
        return path

    def export_game(self) -> None:
        project, commands = self.write_project(), self.game / "battles/commands.json"
        cli("export", project, "-o", self.game / "battles")
        (self.game / "battles/report.json").write_text(json.dumps(REPORT))
        command = {"attacker": "A", "target": "C", "cmd": "show"}
        commands.write_text(json.dumps([{**command, "line": " "}]))
        PackagesTest.wordless = self.frame(project, TICKS[1], "--commands", commands)
        commands.write_text(json.dumps([{**command, "line": "Ñandú"}]))
        PackagesTest.doubled = self.frame(project, TICKS[0], "--commands", commands, "--scale", 200)
        PackagesTest.wanted = [self.frame(project, tick, "--commands", commands) for tick in TICKS]

    def find_word(self, picture: Image.Image) -> tuple[int, int, int, int]:
        difference = ImageChops.difference(picture.convert("RGB"), self.wordless).convert("L")
        box: tuple[int, int, int, int] | None = difference.point(lambda value: value > 60).getbbox()
        assert box is not None, "The late word is left out"
        return box

    def assert_shows_the_battle(self, painter: str, shown: list[Image.Image]) -> None:
        """Each painter writes the late word in a font of its own, but there and as large."""
        self.assert_alike(painter, shown[0], self.wanted[0])
        for side, wanted in zip(self.find_word(shown[1]), self.find_word(self.wanted[1])):
            self.assertAlmostEqual(side, wanted, delta=7)

    def assert_sits_among(self, painter: str, whole: Image.Image, faint: Image.Image) -> None:
        wanted = Image.new("RGB", (700, 520), "#00ff00")
        wanted.paste(self.doubled, (30, 20))
        wanted.paste("#ff00ff", (300, 200, 340, 240))
        self.assert_alike(painter, whole, wanted)
        # The stage's color is #8090a0. The crisp art is fainter too, and the game's own are not.
        for place, color in [((35, 490), (64, 200, 80)), ((29, 19), (0, 255, 0)),
                             ((320, 220), (255, 0, 255))]:
            for shown, channel in zip(faint.getpixel(place), color):
                self.assertAlmostEqual(shown, channel, delta=2)
        art = (355, 380, 385, 410)
        self.assertGreater(count_unlike(faint.crop(art), whole.crop(art), 20), 800)

    def test_the_bindings_name_only_what_the_header_declares(self) -> None:
        """C# has a compiler for this. The others would find out in the middle of a game."""
        header = next(self.root.rglob("riposte.h")).read_text()
        for pattern, use in [("packages/love/**/*.lua", r"\bC\.(\w+)"),
                             ("web/*.js", r"\bcall\.(?!rp_web_)(rp_\w+)")]:
            names = {name for path in self.share.glob(pattern)
                     for name in re.findall(use, path.read_text(encoding="utf-8"))}
            self.assertGreater(len(names), 30)
            self.assertEqual(names - set(re.findall(r"\w+", header)), set())

    # ---- npm ----

    @classmethod
    @functools.cache
    def make_npm_project(cls) -> dict[str, str]:
        """Returns where Node.js finds each import."""
        npm = ["npm", "--offline", "--cache", cls.root / "cache", "--no-update-notifier"]
        (cls.game / "package.json").write_text('{"type": "module"}')
        tarball = run(*npm, "pack", cls.share / "web", "--pack-destination", cls.game).strip()
        run(*npm, "install", "--no-audit", "--prefix", cls.game, cls.game / tarball)
        for engine in ["phaser", "pixi.js"]:
            (cls.game / "node_modules" / engine).symlink_to(MODULES / engine)
        shutil.copytree(cls.game / "node_modules/riposte/examples", cls.game, dirs_exist_ok=True)
        for script in HERE.glob("*.js"):
            shutil.copy(script, cls.game)
        names = ["riposte", "riposte/painter", "riposte/phaser", "riposte/pixi",
                 "riposte/riposte.wasm"]
        paths = run("env", f"--chdir={cls.game}", "node", "--input-type=commonjs", "--print",
                    f"{names}.map((name) => path.relative('.', require.resolve(name))).join()")
        return dict(zip(names, (f"./{path}" for path in paths.strip().split(","))))

    def open_game(self) -> None:
        imports = self.make_npm_project() | {
            "phaser": "./node_modules/phaser/dist/phaser.esm.min.js",
            "pixi.js": "./node_modules/pixi.js/dist/pixi.min.mjs"}
        shutil.copy(self.game / imports["riposte/riposte.wasm"], self.game)
        (self.game / "index.html").write_text(PAGE % json.dumps({"imports": imports}))
        handler = functools.partial(QuietHandler, directory=str(self.game))
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        self.addCleanup(server.shutdown)
        self.browser.send("Page.navigate", url=f"http://127.0.0.1:{server.server_port}/")
        while self.browser.receive().get("method") != "Page.loadEventFired":
            pass

    def test_the_tarball_has_types_that_fit_the_engines(self) -> None:
        self.make_npm_project()
        package = read_json(self.game / "node_modules/riposte/package.json")
        self.assertEqual(package["version"], cli("--version").split()[-1])
        (self.game / "mistakes.ts").write_text("""
            import { Program } from "riposte";
            import { BattleView } from "riposte/pixi";
            declare const program: Program;
            // @ts-expect-error
            program.start().control("middle");
            // @ts-expect-error
            new BattleView(program).paint(60);""")
        run("env", f"--chdir={self.game}", MODULES / ".bin/tsc", "--noEmit", "--strict",
            "--checkJs", "--skipLibCheck", "--target", "es2022", "--module", "nodenext",
            "mistakes.ts", *self.game.glob("*.js"))

    def test_the_web_examples_show_the_battle(self) -> None:
        for example in ["webgl.js", "pixi.js", "phaser.js"]:
            with self.subTest(example):
                self.open_game()
                self.browser.evaluate(f"start('{example}')")
                urls = self.browser.evaluate(f"show(0), {TICKS}.map(show)")
                self.assertEqual(self.browser.evaluate("errors"), [])
                self.assert_shows_the_battle("browser", [read_url(url) for url in urls])

    def call(self, module: str, call: str) -> Any:
        """Lets frames pass until a function of the module is done."""
        result = self.browser.evaluate(f"""
            window.stepper ??= setInterval(() => waiting.splice(0, 1)[0]?.(0), 50);
            import("./{module}").then((module) => module.{call})""")
        self.browser.evaluate("clearInterval(stepper), stepper = null, waiting = []")
        self.assertEqual(self.browser.evaluate("errors"), [])
        return result

    def test_each_engine_loads_the_atlases_itself(self) -> None:
        """Two sprites have clips of the same names, and each of the giant's needs its own page."""
        sprites: dict[str, Any] = {"giant": {"clips": {}}, "imp": {"clips": {}}}
        wanted = {}
        for red, (sprite, width, height) in enumerate([("giant", 600, 1100), ("imp", 8, 12)]):
            for green, clip in enumerate(["stand", "attack"]):
                strip = Image.new("RGB", (2 * width, height), (red, green, 0))
                strip.paste((red, green, 9), (width, 0, 2 * width, height))
                strip.save(self.folder / f"{sprite}-{clip}.png")
                sprites[sprite]["clips"][clip] = {"image": f"{sprite}-{clip}.png", "frames": 2,
                                                  "pivot": [width // 4, height]}
                wanted[f"{sprite}/{clip}"] = [[[red, green, blue], 0.25, 1] for blue in (0, 9)]
        project = self.folder / "atlases.riposte.json"
        project.write_text(json.dumps({"riposte": 2, "sprites": sprites}))
        cli("export", project, "-o", self.game / "atlases")
        self.assertTrue((self.game / "atlases/sprites/giant-1.png").exists())
        self.open_game()
        for engine in ["pixi", "phaser"]:
            with self.subTest(engine):
                self.assertEqual(self.call("atlases.js", f"{engine}({list(sprites)})"), wanted)

    def test_the_views_sit_among_the_games_objects(self) -> None:
        self.open_game()
        for engine in ["pixi", "phaser"]:
            with self.subTest(engine):
                whole, faint, gone = map(read_url, self.call("views.js", f"{engine}(...{TICKS})"))
                self.assert_sits_among("browser", whole, faint)
                self.assertEqual(len(gone.getcolors()), 2)

    def test_the_battle_has_all_that_a_painter_can_get_wrong(self) -> None:
        self.open_game()
        first, words = self.browser.evaluate(f"""(async () => {{
            const {{ Program }} = await import("riposte");
            const program = await Program.load(fetch("riposte.wasm"), fetch("battles/program.bin"));
            const run = program.start(), words = [];
            run.push(await (await fetch("battles/commands.json")).text());
            run.advance(Infinity);
            const [first, second] = {TICKS}.map((tick) => run.sample(tick));
            program.draw(second, {{ find_label: ({{ text }}) => void words.push(text) }});
            return [{{ items: first.items, batches: program.draw(first).batches }}, words];
        }})()""")
        batches = first["batches"]
        self.assertEqual({batch["blend"] for batch in batches}, set(BLENDS))
        self.assertEqual({batch["filter"] for batch in batches}, {"crisp", "smooth"})
        self.assertGreaterEqual(len({batch["page"] for batch in batches}), 4)
        self.assertEqual({item["color"] for item in first["items"] if item["tint"] > 20},
                         {"#20f080", "#ffff00"})
        self.assertEqual(set(words), {"Ñandú"})

    # ---- Native code ----

    def run_native(self, *words: object, preload: object = "", stdin: str = "") -> str:
        """A library with sanitizers needs theirs loaded first. Mesa never frees all its memory, and
        Mono handles its own faults."""
        asan = run("cc", "-print-file-name=libasan.so").strip() if "address" in SANITIZERS else ""
        return run("env", f"--chdir={self.game}", f"LD_PRELOAD={asan} {preload}",
                   f"LD_LIBRARY_PATH={BUILD / 'src/runtime'}", "SDL_RENDER_DRIVER=opengles2",
                   "ASAN_OPTIONS=detect_leaks=0:handle_segv=0:use_sigaltstack=0", "LSAN_OPTIONS=",
                   f"XDG_DATA_HOME={self.root}", *words, stdin=stdin)

    def open_pictures(self, *names: object, suffix: str) -> list[Image.Image]:
        return [self.enterContext(Image.open(self.game / f"{name}{suffix}")) for name in names]

    def run_love(self, *words: object) -> str:
        shutil.copytree(self.share / "packages/love/riposte", self.game / "riposte",
                        dirs_exist_ok=True)
        shutil.copy(self.share / "packages/love/example/main.lua", self.game / "example.lua")
        shutil.copytree(HERE / "love", self.game, dirs_exist_ok=True)
        return self.run_native("love", self.game, *words)

    def test_love_shows_the_battle(self) -> None:
        self.run_love("frames", *TICKS)
        self.assert_shows_the_battle("LÖVE", self.open_pictures(*TICKS, suffix=".png"))
        self.assert_sits_among("LÖVE", *self.open_pictures("among", "faint", suffix=".png"))

    def test_love_plays_live(self) -> None:
        self.assertEqual(self.run_love("live"), LIVE)

    @classmethod
    @functools.cache
    def compile_csharp(cls, name: str, *patterns: str) -> Path:
        """In C# 7 with no unsafe code, which Unity and Godot take as they come."""
        package, output = cls.share / "packages/csharp", cls.game / name
        sources = [path for pattern in patterns
                   for folder in [package, HERE / "csharp"] for path in folder.glob(pattern)]
        uses = ["-target:library"] if name.endswith(".dll") else [
            f"-reference:{cls.compile_csharp('Riposte.dll', 'Runtime/*.cs')}"]
        run("mcs", "-langversion:7", "-warnaserror", "-warn:4", "-codepage:utf8", "-optimize",
            f"-out:{output}", *uses, *sources)
        return output

    def test_csharp_gives_each_engine_the_battle(self) -> None:
        # The stand-ins decode no images.
        shutil.copytree(self.game / "battles", self.folder / "battles")
        for path in self.folder.glob("battles/**/*.png"):
            with Image.open(path) as page:
                pixels = struct.pack("<Bii", 0x89, *page.size) + page.convert("RGBA").tobytes()
            path.write_bytes(pixels)
        size = self.wanted[0].size
        for engine in ["Unity", "Godot"]:
            with self.subTest(engine):
                player = self.compile_csharp(f"{engine}.exe", f"{engine}/*.cs", f"{engine}.cs",
                                             f"Examples/{engine}*.cs", "Screen.cs")
                self.run_native("env", f"--chdir={self.folder}", "mono", player, *size, *TICKS)
                self.assert_shows_the_battle("C#", [
                    Image.frombytes("RGBX", size, (self.folder / f"{tick}.rgba").read_bytes())
                    for tick in TICKS])

    def test_csharp_plays_live(self) -> None:
        self.assertEqual(self.run_native("mono", self.compile_csharp("Live.exe", "Live.cs")), LIVE)

    def test_csharp_lays_all_out_as_c_does(self) -> None:
        in_c = run(BUILD / "tests/packages/layout").replace(".error_", ".").splitlines()
        in_csharp = self.run_native("mono", self.compile_csharp("Live.exe", "Live.cs"), "layout")
        self.assertGreater(len(in_c), 400)
        # A message is an array of bytes there.
        declared = in_csharp.replace(".MessageSize", "RpMessage").splitlines()
        self.assertEqual(set(in_c) - set(declared), {"RpMessage.text0 0"})

    def list_build_settings(self) -> list[str]:
        """Has pkg-config find the installation, which was not made at its prefix."""
        folder = next(self.root.rglob("riposte.pc")).parent
        for path in folder.glob("*.pc"):
            prefix, _, rest = path.read_text().partition("\n")
            path.write_text(f"prefix={self.share.parents[1]}\n{rest}")
        flags = f"-fsanitize={SANITIZERS} -L{BUILD / 'src/runtime'}"
        return ["env", f"--chdir={self.game}", f"PKG_CONFIG_PATH={folder}", f"LDFLAGS={flags}",
                f"CFLAGS=-Wall -Werror -fsanitize={SANITIZERS}"]

    def direct(self, script: str, *words: object) -> str:
        return self.run_native(*words, preload=BUILD / "tests/packages/libsdl-director.so",
                               stdin=script.replace("; ", "\n") + "\n")

    def test_sdl_shows_the_battle(self) -> None:
        run(*self.list_build_settings(), "sh", "-ec", f"""
            cc {shlex.quote(str(self.share))}/packages/sdl/example.c $CFLAGS $LDFLAGS -o example \\
              $(pkg-config --variable=source riposte-sdl) \\
              $(pkg-config --cflags --libs riposte-sdl)""")
        self.direct("; ".join(f"frame {tick} {tick}.bmp" for tick in TICKS), "./example", FONT)
        self.assert_shows_the_battle("SDL", self.open_pictures(*TICKS, suffix=".bmp"))

    def test_the_player_picks_moves_and_targets_in_the_sdl_game(self) -> None:
        settings, build = self.list_build_settings(), self.folder / "build"
        run(*settings, "meson", "setup", build, self.share / "examples/sdl-game", "-Ddebug=false")
        run("ninja", "-C", build)
        project = read_json(self.write_project())
        del project["battles"]["show"]
        (self.folder / "turns.riposte.json").write_text(json.dumps(project))
        cli("export", self.folder / "turns.riposte.json", "-o", self.folder / "turns")
        told = self.direct(
            # Back to a move that cannot be paid for, and then the second target of the next.
            "frame 60; key Left; key Return; key Right; key Return; key Right; key Return; "
            "frame 400; key Backspace; frame 401; "
            # The same by the mouse, past a click on nobody, but at the first target.
            "click 160 300; click 120 20; click 180 150; frame 800; "
            "click 160 300; click 270 150; frame 1200; frame 1600",
            build / "sdl-game", self.folder / "turns")
        self.assertEqual(told.splitlines(), [
            "A plays jab", "C takes 100", "C falls", "A takes 10", "That turn is taken back",
            "A plays jab", "B takes 100", "B falls", "A takes 10",
            "A plays jab", "C takes 100", "C falls", "You win!"])


if __name__ == "__main__":
    unittest.main()
