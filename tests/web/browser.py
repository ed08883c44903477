"""Drives headless Chromium through its DevTools pipe. It opens this machine's pages only."""
import json
import os
import shutil
import subprocess
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
    "--window-size=1366,900",
    # WebGL without a graphics card
    "--enable-unsafe-swiftshader",
]
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "End": 35, "Home": 36, "ArrowLeft": 37,
             "ArrowRight": 39}


class Driver(ABC):
    """What a test can do in any browser."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def open(self, page: Path, suffix: str = "") -> None:
        """Loads the file anew, with the suffix after its address."""

    @abstractmethod
    def evaluate(self, expression: str) -> Any: ...

    @abstractmethod
    def set_screen(self, width: int, height: int, density: float = 1) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def click_at(self, x: int, y: int) -> None: ...

    def wait_until(self, condition: str) -> None:
        self.evaluate(f"""(async () => {{
            for (const deadline = Date.now() + 60000; !({condition}); ) {{
              if (Date.now() > deadline) throw new Error({json.dumps("Never: " + condition)});
              await new Promise(requestAnimationFrame);
            }}
        }})()""")

    def locate(self, selector: str) -> Any:
        return self.evaluate(
            f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")

    def click(self, element: str, across: float = 0.5) -> None:
        box = self.locate(f"#{element}")
        self.click_at(round(box["x"] + box["width"] * across), round(box["y"] + box["height"] / 2))


class Browser(Driver):
    def __init__(self, profile: Path) -> None:
        program = shutil.which("chromium")
        if program is None:
            raise FileNotFoundError("These tests need chromium")
        # Chromium does not start as root with its sandbox.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # It takes commands on descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh",
             program, *FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        )
        self.unread = bytearray()
        self.count = 0
        self.session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")

    def close(self) -> None:
        self.session = {}
        self.send("Browser.close")
        self.process.communicate()

    def send(self, method: str, **params: object) -> None:
        assert self.process.stdin is not None
        self.count += 1
        message = {"id": self.count, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout is not None
        while b"\0" not in self.unread:
            more = os.read(self.process.stdout.fileno(), 1 << 16)
            if not more:
                raise EOFError("Chromium has quit")
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def call(self, method: str, **params: object) -> Any:
        self.send(method, **params)
        while (answer := self.receive()).get("id") != self.count:
            pass
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer["result"]

    def open(self, page: Path, suffix: str = "") -> None:
        self.visit("about:blank")
        self.visit(page.as_uri() + suffix)

    def visit(self, url: str) -> None:
        self.send("Page.navigate", url=url)
        while self.receive().get("method") != "Page.loadEventFired":
            pass

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True,
                           returnByValue=True)
        if "exceptionDetails" in answer:
            raise AssertionError(answer["result"].get("description", answer))
        return answer["result"].get("value")

    def set_screen(self, width: int, height: int, density: float = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=False)

    def press(self, key: str) -> None:
        text = "\r" if key == "Enter" else "" if key in KEY_CODES else key
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, text=text,
                      windowsVirtualKeyCode=KEY_CODES.get(key) or ord(key))

    def click_at(self, x: int, y: int) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)
