"""What the tests of the web player share: a browser, with an exported page open in it."""
import base64
import io
import json
import os
import tempfile
from pathlib import Path

from browser import Browser
from exports import ExportTest, cli
from PIL import Image

# What build-aux/install-modules installs
MODULES = Path(os.environ["RIPOSTE_BUILD_ROOT"]) / "npm/node_modules"


def to_url(path: Path, media_type: str) -> str:
    return json.dumps(f"data:{media_type};base64,{base64.b64encode(path.read_bytes()).decode()}")


class PageTest(ExportTest):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(profile.cleanup)
        cls.browser = Browser(Path(profile.name))
        cls.addClassCleanup(cls.browser.close)

    def open_page(self, project: Path, *options: str) -> None:
        cli("export", project, "--format", "html", "-o", self.folder / "page.html", *options)
        self.browser.open(self.folder / "page.html")
        self.browser.wait_until("!document.getElementById('player').hidden")

    def get_canvas(self, canvas: str = "document.getElementById('stage')") -> Image.Image:
        url = self.browser.evaluate(f"{canvas}.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))

    def load_program(self, path: Path) -> None:
        """Defines `program`, from the runtime in the open page."""
        self.browser.evaluate(f"""(async () => {{
            const {{ files }} = JSON.parse(document.getElementById("data").text);
            const read = async (url) => (await fetch(url)).arrayBuffer();
            const {{ Program }} = await import(files["riposte.js"]);
            window.program = await Program.load(await read(files["riposte.wasm"]),
                                                await read({to_url(path, "")}));
        }})()""")
