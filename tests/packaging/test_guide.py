"""Runs the code in docs/game-integration.md as it is printed, and as 0.1.0 printed it, against
an installed Riposte."""
import base64
import io
import json
import os
import re
import shutil
import unittest
from pathlib import Path

from browser import Browser
from exports import DATA, EXAMPLES, ExportTest, run
from fight_server import FightServer
from PIL import Image

GUIDE = (DATA.parent / "docs/game-integration.md").read_text(encoding="utf-8")
FIRST_GUIDE = Path(__file__).with_name("guide-0.1.0.md").read_text(encoding="utf-8")
# Keeps what the console is told, through a reload too. The first guide's module is given a socket.
PAGE = """{canvas}<script>
const getLines = () => JSON.parse(localStorage.lines ?? "[]");
const count = (start) => getLines().filter((line) => line.startsWith(start)).length;
console.log = (...words) => (localStorage.lines = JSON.stringify([...getLines(), words.join(" ")]));
onerror = (message) => console.log("error", message);
onunhandledrejection = ({{ reason }}) => console.log("error", reason);
const socket = {{}};
</script><script type="module">{module}; window.played = run;</script>"""


def find_blocks(language: str, guide: str = GUIDE) -> list[str]:
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", guide)


class GuideTest(ExportTest):
    def setUp(self) -> None:
        super().setUp()
        self.root = self.folder / "root"
        run("meson", "install", "-C", os.environ["RIPOSTE_BUILD_ROOT"], "--no-rebuild", "--destdir",
            self.root)
        self.package = next(self.root.rglob("riposte.pc"))
        # The link also hides any space in the prefix, at which the shell would split the flags.
        prefix = self.folder / "prefix"
        prefix.symlink_to(next(self.root.rglob("include/riposte.h")).parents[1])
        self.package.write_text(re.sub("^prefix=.*", f"prefix={prefix}", self.package.read_text()))
        shutil.copytree(EXAMPLES["duel"].parent, self.folder, dirs_exist_ok=True)
        self.type_in(find_blocks("sh")[0])

    def type_in(self, script: str) -> str:
        """A library that was built with sanitizers only links into a program that has them."""
        flag = f"-fsanitize={os.environ['RIPOSTE_SANITIZERS']}"
        programs = next(self.root.rglob("bin"))
        return run("env", f"--chdir={self.folder}", f"PATH={programs}:{os.environ['PATH']}",
                   f"PKG_CONFIG_PATH={self.package.parent}", f"CFLAGS={flag}", f"LDFLAGS={flag}",
                   f"LD_LIBRARY_PATH={self.package.parent.parent}", "sh", "-ec",
                   f'cc() {{ command cc -Wall -Werror $CFLAGS "$@"; }}\n{script}')

    def test_the_program_prints_what_the_guide_says(self) -> None:
        for guide in (GUIDE, FIRST_GUIDE):
            (self.folder / "battle.c").write_text(find_blocks("c", guide)[0], encoding="utf-8")
            self.assertEqual(self.type_in(find_blocks("sh", guide)[1]),
                             find_blocks("text", guide)[0])

    def open_module(self, guide: str, server: FightServer) -> Browser:
        if not any(self.root.rglob("riposte.wasm")):
            self.skipTest("The web player was not built")
        for name in ("riposte.wasm", "riposte.js", "painter.js"):
            shutil.copy(next(self.root.rglob(name)), self.folder / "assets")
        page = PAGE.format(canvas=re.findall("<canvas.*</canvas>", guide)[0],
                           module=find_blocks("js", guide)[0])
        (self.folder / "assets/index.html").write_text(page, encoding="utf-8")
        browser = Browser(self.folder / "profile")
        self.addCleanup(browser.close)
        browser.visit(f"{server.url}/index.html")
        return browser

    def assert_shows_the_battle(self, browser: Browser) -> None:
        shot = browser.call("Page.captureScreenshot")["data"]
        with Image.open(io.BytesIO(base64.b64decode(shot))) as picture:
            self.assertIsNone(picture.crop((20, 20, 940, 520)).getcolors(1000))

    def test_the_module_ends_a_troubled_fight_as_the_server_does(self) -> None:
        *joins, blow, unknown_skill, end = find_blocks("jsonl")[0].splitlines()
        server = self.enterContext(FightServer(self.folder / "assets"))
        server.send(*joins)  # As it connects, and so while it loads
        browser = self.open_module(GUIDE, server)
        browser.wait_until("count('done') == 2")
        server.send(blow)  # Late
        browser.wait_until("count('command') == 3")
        server.drop()
        server.send(unknown_skill)
        browser.wait_until("count('command') == 4")
        browser.visit(f"{server.url}/index.html")
        server.send(end)
        browser.wait_until("window.played")

        *events, last = browser.evaluate("getLines()")
        self.assertEqual(server.starts, [0, 3, 4])
        self.assertEqual([line for line in events if line.startswith(("damage", "error"))],
                         ["damage 2001", "damage 1001"])
        self.assertEqual(sum(line.startswith("done") for line in events), 5)
        self.assertEqual(last, re.findall("console is\\s`(.*)`", GUIDE)[0])
        self.assert_shows_the_battle(browser)

    def test_the_first_module_still_plays(self) -> None:
        server = self.enterContext(FightServer(self.folder / "assets"))
        browser = self.open_module(FIRST_GUIDE, server)
        message = re.findall(r'// ({".*})', find_blocks("js", FIRST_GUIDE)[0])[0]
        browser.wait_until("window.played")
        browser.evaluate(f"socket.onmessage({{ data: {json.dumps(message)} }})")
        browser.wait_until("played.events().some((event) => event.amount == 310)")
        self.assert_shows_the_battle(browser)


if __name__ == "__main__":
    unittest.main()
