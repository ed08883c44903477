"""Drives headless Firefox by WebDriver BiDi, on the loopback. It opens local files only.

Its WebGL needs an X server even so.
"""
import json
import os
import re
import subprocess
import time
from pathlib import Path
from typing import Any, Mapping

import websocket  # type: ignore[import]
from browser import Driver

KEYS = {"Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "End": "\ue010", "Home": "\ue011",
        "ArrowLeft": "\ue012", "ArrowRight": "\ue014"}
# Nothing that it does by itself is to reach a network.
PREFERENCES = {
    **dict.fromkeys([
        "app.normandy.enabled", "app.update.auto", "browser.newtabpage.enabled",
        "browser.region.update.enabled", "browser.safebrowsing.blockedURIs.enabled",
        "browser.safebrowsing.downloads.enabled", "browser.safebrowsing.malware.enabled",
        "browser.safebrowsing.phishing.enabled", "browser.search.update",
        "datareporting.healthreport.uploadEnabled", "datareporting.policy.dataSubmissionEnabled",
        "datareporting.usage.uploadEnabled", "dom.push.connection.enabled",
        "extensions.getAddons.cache.enabled", "extensions.systemAddon.update.enabled",
        "extensions.update.enabled", "media.gmp-manager.updateEnabled",
        "network.captive-portal-service.enabled", "network.connectivity-service.enabled",
        "toolkit.telemetry.enabled", "toolkit.telemetry.unified"], False),
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Without a graphics card, and with no processes to spare
    "webgl.force-enabled": True,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox(Driver):
    def __init__(self, profile: Path) -> None:
        (profile / "user.js").write_text("".join(
            f'user_pref("{key}", {json.dumps(value)});\n' for key, value in PREFERENCES.items()))
        with (profile / "log").open("w") as log:
            self.process = subprocess.Popen(
                ["firefox-esr", "--headless", "--no-remote", "--profile", profile,
                 "--remote-debugging-port", "0", "about:blank"],
                env={**os.environ, "HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1",
                     "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"},
                stdout=log, stderr=log)
        self.count = 0
        self.socket = websocket.create_connection(
            self.wait_for_address(profile / "log") + "/session", suppress_origin=True,
            http_no_proxy=["127.0.0.1"])
        self.call("session.new", capabilities={})
        # The first tab leaves the keyboard in the address bar.
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def wait_for_address(self, log: Path) -> str:
        while not (found := re.search(r"listening on (ws://127\.0\.0\.1:\d+)\n", log.read_text())):
            if self.process.poll() is not None:
                raise EOFError(f"Firefox has quit: {log.read_text()}")
            time.sleep(0.05)
        return found[1]

    def close(self) -> None:
        self.socket.close()
        self.process.terminate()
        self.process.wait()

    def call(self, method: str, **params: object) -> Any:
        self.count += 1
        self.socket.send(json.dumps({"id": self.count, "method": method, "params": params}))
        while (answer := json.loads(self.socket.recv())).get("id") != self.count:
            pass
        if "error" in answer:
            raise RuntimeError(answer["message"])
        return answer["result"]

    def open(self, page: Path, suffix: str = "") -> None:
        for url in ("about:blank", page.as_uri() + suffix):
            self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression: str) -> Any:
        answer = self.call(
            "script.evaluate", target={"context": self.context}, awaitPromise=True,
            expression=f"Promise.resolve({expression}).then((got) => JSON.stringify(got ?? null))")
        if answer["type"] == "exception":
            raise AssertionError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def set_screen(self, width: int, height: int, density: float = 1) -> None:
        self.call("browsingContext.setViewport", context=self.context, devicePixelRatio=density,
                  viewport={"width": width, "height": height})

    def act(self, device: str, *actions: Mapping[str, object]) -> None:
        self.call("input.performActions", context=self.context,
                  actions=[{"type": device, "id": device, "actions": actions}])

    def press(self, key: str) -> None:
        self.act("key", *({"type": kind, "value": KEYS.get(key, key)}
                          for kind in ("keyDown", "keyUp")))

    def click_at(self, x: int, y: int) -> None:
        self.act("pointer", {"type": "pointerMove", "x": x, "y": y},
                 {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})
