"""Times the web player in headless Chromium, which paints without a graphics card."""
import json
import tempfile
import time
from pathlib import Path
from typing import Any

from browser import Browser
from exports import EXAMPLES, cli, read_json

# Reading a pixel back makes the canvas finish its painting.
MEDIAN_FRAME = """(() => {
    const [scrubber, stage] = ["scrubber", "stage"].map((id) => document.getElementById(id));
    const gl = stage.getContext("webgl2");
    const times = Array.from({ length: 301 }, (_, i) => {
      const start = performance.now();
      scrubber.value = Math.floor(scrubber.max / 2) + i;
      scrubber.dispatchEvent(new Event("input"));
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[150];
})()"""


def write_project(folder: Path, n_actors: int, n_commands: int) -> Path:
    project: dict[str, Any] = read_json(EXAMPLES["duel"])
    (folder / "art").symlink_to(EXAMPLES["duel"].parent / "art")
    project["battles"] = {"crowd": {
        "arena": "terrace",
        "cast": {str(i): {"character": ["knight", "ronin"][i % 2], "side": ["left", "right"][i % 2],
                          "at": [80 + i * 331 % 800, 240 + i * 97 % 280], "stats": {"hp": 10**9}}
                 for i in range(n_actors)},
        "commands": [{"attacker": i % n_actors, "target": (i + 1) % n_actors, "hurt": 1 + i % 499,
                      "cmd": "dash-strike"} for i in range(n_commands)],
    }}
    path = folder / "crowd.riposte.json"
    path.write_text(json.dumps(project), encoding="utf-8")
    return path


def measure(browser: Browser, n_actors: int, n_commands: int) -> tuple[float, float]:
    """The milliseconds until the page shows, and those of a frame."""
    with tempfile.TemporaryDirectory() as scratch:
        page = Path(scratch) / "page.html"
        cli("export", write_project(page.parent, n_actors, n_commands), "--format", "html",
            "-o", page)
        start = time.perf_counter()
        browser.open(page)
        browser.wait_until("!document.getElementById('player').hidden")
        return (time.perf_counter() - start) * 1000, browser.evaluate(MEDIAN_FRAME)


def bench(browser: Browser) -> None:
    measure(browser, 2, 1)  # The first page pays for starting the browser.
    opening, frame = measure(browser, 12, 1000)
    print(f"Web player, 12 actors and 1,000 commands: opens in {opening:.0f} ms, "
          f"a frame in {frame:.1f} ms")
    for title, sizes in [("actors", (120, 1000)), ("commands", (12, 10000))]:
        more_opening, more_frame = measure(browser, *sizes)
        print(f"Web player, ten times the {title}: opens in {more_opening:.0f} ms, a frame in "
              f"{more_frame:.1f} ms; growth {more_opening / opening:.1f}x and "
              f"{more_frame / frame:.1f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        chromium = Browser(Path(profile))
        try:
            bench(chromium)
        finally:
            chromium.close()
