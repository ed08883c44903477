"""What the tests of the web player share: a browser, with an exported page open in it."""
import base64
import io
import json
import os
import tempfile
from pathlib import Path
from typing import Callable, Generic, TypeVar

from browser import Browser, Driver
from exports import ExportTest, cli
from PIL import Image

# What build-aux/install-modules installs
MODULES = Path(os.environ["RIPOSTE_BUILD_ROOT"]) / "npm/node_modules"
D = TypeVar("D", bound=Driver)


def to_url(path: Path, media_type: str) -> str:
    return json.dumps(f"data:{media_type};base64,{base64.b64encode(path.read_bytes()).decode()}")


class DrivenTest(ExportTest, Generic[D]):
    browser: D

    @classmethod
    def start(cls, launch: Callable[[Path], D]) -> None:
        profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(profile.cleanup)
        cls.browser = launch(Path(profile.name))
        cls.addClassCleanup(cls.browser.close)

    def export_page(self, project: Path, *options: str) -> Path:
        cli("export", project, "--format", "html", "-o", self.folder / "page.html", *options)
        return self.folder / "page.html"

    def show_page(self, page: Path, suffix: str = "") -> None:
        self.browser.open(page, suffix)
        self.browser.wait_until("!document.getElementById('player').hidden")

    def open_page(self, project: Path, *options: str) -> None:
        self.show_page(self.export_page(project, *options))

    def get_canvas(self, canvas: str = "document.getElementById('stage')") -> Image.Image:
        url = self.browser.evaluate(f"{canvas}.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


class PageTest(DrivenTest[Browser]):
    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Browser)

    def load_program(self, path: Path) -> None:
        """Defines `program`, from the runtime in the open page."""
        self.browser.evaluate(f"""(async () => {{
            const {{ files }} = JSON.parse(document.getElementById("data").text);
            const read = async (url) => (await fetch(url)).arrayBuffer();
            const {{ Program }} = await import(files["riposte.js"]);
            window.program = await Program.load(await read(files["riposte.wasm"]),
                                                await read({to_url(path, "")}));
        }})()""")
