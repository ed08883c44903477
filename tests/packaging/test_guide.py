"""Runs the code in docs/game-integration.md as it is printed, and as 0.1.0 printed it, against
an installed Riposte."""
import base64
import functools
import io
import json
import os
import re
import shutil
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import Browser
from exports import DATA, EXAMPLES, ExportTest, run
from PIL import Image

GUIDE = (DATA.parent / "docs/game-integration.md").read_text(encoding="utf-8")
FIRST_GUIDE = Path(__file__).with_name("guide-0.1.0.md").read_text(encoding="utf-8")
# The socket sends each of its messages as soon as anything listens.
PAGE = """{canvas}<script>
const socket = {{
  waiting: {messages},
  set onmessage(listener) {{
    this.listener = listener;
    this.waiting.splice(0).forEach((data) => listener({{ data }}));
  }},
}};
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
        (self.folder / "data").symlink_to(DATA)
        self.type_in(find_blocks("sh")[0])

    def type_in(self, script: str) -> str:
        """A library that was built with sanitizers only links into a program that has them."""
        flag = f"-fsanitize={os.environ['RIPOSTE_SANITIZERS']}"
        programs = next(self.root.rglob("bin"))
        return run("env", f"--chdir={self.folder}", f"PATH={programs}:{os.environ['PATH']}",
                   f"PKG_CONFIG_PATH={self.package.parent}", f"CFLAGS={flag}", f"LDFLAGS={flag}",
                   f"LD_LIBRARY_PATH={self.package.parent.parent}", "SDL_VIDEODRIVER=dummy", "sh",
                   "-ec", f'cc() {{ command cc -Wall -Werror $CFLAGS "$@"; }}\n{script}')

    def test_the_program_prints_what_the_guide_says(self) -> None:
        for guide in (GUIDE, FIRST_GUIDE):
            (self.folder / "battle.c").write_text(find_blocks("c", guide)[0], encoding="utf-8")
            self.assertEqual(self.type_in(find_blocks("sh", guide)[1]),
                             find_blocks("text", guide)[0])
        self.assertIn("B has 690 left", self.type_in(find_blocks("sh")[2]))

    def serve(self) -> str:
        handler = functools.partial(SimpleHTTPRequestHandler, directory=str(self.folder / "assets"))
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"

    def open_module(self, guide: str) -> Browser:
        """Returns once the module has played a command that came early, and a later one."""
        if not any(self.root.rglob("riposte.wasm")):
            self.skipTest("The web player was not built")
        for name in ("riposte.wasm", "riposte.js", "painter.js"):
            shutil.copy(next(self.root.rglob(name)), self.folder / "assets")
        module = find_blocks("js", guide)[0]
        message = re.findall(r'// ({".*})', module)[0]
        page = PAGE.format(canvas=re.findall("<canvas.*</canvas>", guide)[0], module=module,
                           messages=json.dumps([message]))
        (self.folder / "assets/index.html").write_text(page, encoding="utf-8")

        browser = Browser(self.folder / "profile")
        self.addCleanup(browser.close)
        browser.call("Page.navigate", url=self.serve())
        browser.wait_until("window.played")
        browser.evaluate(f"socket.listener({{ data: '{message}' }})")
        browser.wait_until("played.events().filter((event) => event.amount == 310).length == 2")
        return browser

    def assert_shows_the_battle(self, browser: Browser) -> None:
        shot = browser.call("Page.captureScreenshot")["data"]
        with Image.open(io.BytesIO(base64.b64decode(shot))) as picture:
            self.assertIsNone(picture.crop((20, 20, 940, 520)).getcolors(1000))

    def test_the_module_plays_to_the_end_and_leaves_its_picture(self) -> None:
        browser = self.open_module(GUIDE)
        browser.evaluate("played.close()")
        browser.wait_until("!played.owned")
        self.assert_shows_the_battle(browser)

    def test_the_first_module_still_plays(self) -> None:
        self.assert_shows_the_battle(self.open_module(FIRST_GUIDE))


if __name__ == "__main__":
    unittest.main()
