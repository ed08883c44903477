"""Runs the code in docs/game-integration.md as it is printed, against an installed Riposte."""
import functools
import os
import re
import shutil
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from browser import Browser
from exports import DATA, EXAMPLES, ExportTest, run

GUIDE = (DATA.parent / "docs/game-integration.md").read_text(encoding="utf-8")
PAGE = """{canvas}<script>const socket = {{}};</script>
<script type="module">{module}; window.played = run;</script>"""


def find_blocks(language: str) -> list[str]:
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", GUIDE)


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
        (self.folder / "battle.c").write_text(find_blocks("c")[0], encoding="utf-8")
        _, build_program, build_game = find_blocks("sh")
        self.assertEqual(self.type_in(build_program), find_blocks("text")[0])
        self.assertIn("B has 690 left", self.type_in(build_game))

    def serve(self) -> str:
        handler = functools.partial(SimpleHTTPRequestHandler, directory=str(self.folder / "assets"))
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"

    def test_the_module_plays_a_command_from_its_socket(self) -> None:
        if not any(self.root.rglob("riposte.wasm")):
            self.skipTest("The web player was not built")
        for name in ("riposte.wasm", "riposte.js", "painter.js"):
            shutil.copy(next(self.root.rglob(name)), self.folder / "assets")
        [module] = find_blocks("js")
        page = PAGE.format(canvas=re.findall("<canvas.*</canvas>", GUIDE)[0], module=module)
        (self.folder / "assets/index.html").write_text(page, encoding="utf-8")

        browser = Browser(self.folder / "profile")
        self.addCleanup(browser.close)
        browser.call("Page.navigate", url=self.serve())
        browser.wait_until("window.played")
        message = re.findall(r'// ({".*})', module)[0]
        browser.evaluate(f"socket.onmessage({{ data: '{message}' }})")
        browser.wait_until("played.events(0, 1e6).some((event) => event.amount == 310)")
        pixel = "document.querySelector('canvas').getContext('2d').getImageData(900, 500, 1, 1)"
        self.assertEqual(browser.evaluate(f"{pixel}.data[3]"), 255)


if __name__ == "__main__":
    unittest.main()
