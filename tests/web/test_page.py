"""The exported page in a real browser."""
import json
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from exports import EXAMPLES, count_unlike
from pages import D, DrivenTest

TICK = "document.getElementById('scrubber').valueAsNumber"
IS_PLAYING = "document.getElementById('play').textContent == 'Pause'"


class AnyBrowserTest(DrivenTest[D]):
    plain: tuple[Path, Path] | None = None

    def setUp(self) -> None:
        """Tests share the page of the plain duel, which fills this screen at its own size."""
        if self.plain is None:
            self.folder = Path(self.enterClassContext(tempfile.TemporaryDirectory()))
            project = self.write_plain_duel()
            type(self).plain = project, self.export_page(project, "--seed", "77")
        assert self.plain is not None
        self.project, self.page = self.plain
        self.browser.set_screen(320, 600)
        super().setUp()

    def test_steps_show_what_frame_does(self) -> None:
        self.show_page(self.page)
        for _ in range(4):
            self.browser.press("ArrowRight")
        self.assertEqual(count_unlike(self.get_canvas(), self.frame(self.project, 4), 0), 0)
        self.browser.click("forward")
        fifth = self.get_canvas()
        self.assertEqual(count_unlike(fifth, self.frame(self.project, 5), 0), 0)
        self.browser.click("back")
        self.assertEqual(self.browser.evaluate(TICK), 4)
        self.assertGreater(count_unlike(self.get_canvas(), fifth, 0), 0)

    def test_playing_runs_to_the_end(self) -> None:
        self.show_page(self.page)
        self.browser.press(" ")
        self.browser.wait_until(f"{TICK} == document.getElementById('scrubber').max")
        self.browser.wait_until("document.getElementById('play').textContent == 'Play'")
        played = self.get_canvas()
        self.browser.press("Home")
        self.assertEqual(self.browser.evaluate(TICK), 0)
        self.browser.press("End")
        self.assertEqual(count_unlike(self.get_canvas(), played, 0), 0)

    def test_keys_play_and_step_after_any_click(self) -> None:
        self.show_page(self.page)
        self.browser.evaluate("document.getElementById('loop').checked = true")
        for control in ("start", "mute", "scrubber", "speed"):
            with self.subTest(control):
                self.browser.click(control)
                self.browser.press("Escape")
                self.browser.press("Home")
                self.browser.press("ArrowRight")
                self.assertEqual(self.browser.evaluate(TICK), 1)
                for is_playing in (True, False):
                    self.browser.press(" ")
                    self.assertEqual(self.browser.evaluate(IS_PLAYING), is_playing)
        self.assertEqual(self.browser.evaluate("[speed.value, mute.checked]"), ["1", True])

    def test_a_control_that_tab_reaches_keeps_its_keys(self) -> None:
        self.show_page(self.page)
        self.browser.click("mute")
        self.browser.press("Tab")
        self.browser.press(" ")
        self.assertEqual(self.browser.evaluate(f"[loop.checked, {IS_PLAYING}]"), [True, False])

    def test_a_tick_can_be_linked_and_typed(self) -> None:
        self.show_page(self.page, "#tick=5")
        self.assertEqual(self.browser.evaluate(TICK), 5)
        self.browser.click("tick", 0.2)
        for key in ("1", "2", "Enter", "ArrowLeft"):
            self.browser.press(key)
        self.browser.wait_until("location.hash == '#tick=11'")
        last = self.browser.evaluate("Number(scrubber.max)")
        for link, tick in [("1e99", last), ("-3", 0), ("7.5", 7), ("seven", 0)]:
            self.browser.evaluate(f"location.hash = 'tick={link}'")
            self.browser.wait_until(f"{TICK} == {tick}")

    def test_the_page_names_its_seed(self) -> None:
        self.show_page(self.page)
        self.assertEqual(self.browser.evaluate("document.title"), "duel · Seed 77")
        self.assertIn("Seed 77", self.browser.evaluate("document.body.innerText"))

    def assert_fits(self, width: int, height: int, density: float) -> None:
        """All is in view, and the stage is about as large as can be, in the screen's own pixels."""
        self.browser.set_screen(width, height, density)
        self.browser.wait_until(f"""devicePixelRatio == {density} && innerWidth == {width}
            && Math.abs(stage.width - stage.getBoundingClientRect().width * {density}) < 1
            && 0.89 < Math.max(stage.clientWidth / {width}, stage.clientHeight / room.clientHeight)
            && stage.clientWidth <= {width} && stage.clientHeight <= room.clientHeight""")
        for box in map(self.browser.locate, ("header", "#stage", "nav", "#time")):
            self.assertGreater(min(box["left"], box["top"], width - box["right"],
                                   height - box["bottom"]), -1)

    def test_pixel_art_fits_any_screen_without_blur(self) -> None:
        self.show_page(self.page)
        for screen in [(1366, 641, 1), (844, 390, 3), (320, 568, 1.5)]:
            with self.subTest(screen):
                self.assert_fits(*screen)
                # The ground and the two colors of the art
                self.assertEqual(len(self.get_canvas().getcolors() or []), 3)

    def test_a_change_of_density_is_followed(self) -> None:
        self.show_page(self.page)
        # Chromium's emulation tells a page of it only along with a new size, which is kept from it.
        self.browser.evaluate("player.style.width = '320px'")
        self.browser.set_screen(321, 600, 2)
        self.browser.wait_until("stage.width == 640")
        self.assertEqual(count_unlike(self.get_canvas(),
                                      self.frame(self.project, 0, "--scale", 200), 0), 0)

    def test_a_file_that_is_cut_short_or_damaged_says_so(self) -> None:
        whole, broken = self.page.read_bytes(), self.folder / "broken.html"
        for content, words in [(whole[:4000], "incomplete"), (whole[:-50000], "incomplete"),
                               (whole[:-500], "incomplete"),
                               (whole.replace(b"base64,AGFzbQ", b"base64,AAAAAA"), "damaged")]:
            broken.write_bytes(content)
            self.browser.open(broken)
            self.browser.wait_until(f"document.body.innerText.includes('{words}')")


class ChromiumTest(AnyBrowserTest[Browser]):
    @classmethod
    def setUpClass(cls) -> None:
        cls.start(Browser)

    def test_scrubbing_an_example_shows_what_frame_does(self) -> None:
        self.browser.set_screen(960, 700)
        self.open_page(EXAMPLES["raid"])
        for across in (0.2, 0.6):
            self.browser.click("scrubber", across)
            tick = self.browser.evaluate(TICK)
            self.assertGreater(tick, 0)
            shown = self.get_canvas()
            frames = (self.frame(EXAMPLES["raid"], tick + step) for step in (-1, 0, 1))
            before, same, after = (count_unlike(shown, frame, 12) for frame in frames)
            # Particles at under half their size differ a little; see test_painters.py.
            self.assertLess(same, 0.005 * shown.width * shown.height)
            self.assertLess(2 * same, min(before, after))

    def test_the_page_shows_the_language_that_is_picked(self) -> None:
        path = self.write_plain_duel()
        project = json.loads(path.read_text())
        project |= {"riposte": 2, "translations": {"zh-CN": {"texts": {"Halt": "站住，别动"}}},
                    "moves": {"attack": {"steps": [{"do": "popup", "text": "Halt"},
                                                   {"do": "damage"}]}}}
        path.write_text(json.dumps(project))
        self.open_page(path, "--language", "zh")
        self.assertEqual(self.browser.evaluate("document.getElementById('play').textContent"), "播放")
        chinese = self.get_canvas()
        self.browser.evaluate("""{
            const list = document.getElementById("language");
            list.value = "en";
            list.dispatchEvent(new Event("change"));
        }""")
        english = self.frame(path, 0)
        self.assertLess(10 * count_unlike(self.get_canvas(), english, 40),
                        count_unlike(chinese, english, 40))

    def test_a_large_or_upright_stage_fits_too(self) -> None:
        path = self.write_score([])
        project = json.loads(path.read_text())
        for width, height in [(1920, 1080), (540, 960)]:
            path.write_text(json.dumps({**project, "stage": {"width": width, "height": height}}))
            self.open_page(path)
            for screen in [(844, 390, 1), (390, 664, 3)]:
                self.assert_fits(*screen)

    def test_a_browser_without_webgl_is_told_so(self) -> None:
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument",
                                   source="HTMLCanvasElement.prototype.getContext = () => null")
        self.addCleanup(self.browser.call, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.browser.open(self.page)
        self.browser.wait_until("document.body.innerText.includes('needs WebGL 2')")

    def test_a_browser_without_scripts_is_told_so(self) -> None:
        self.browser.call("Emulation.setScriptExecutionDisabled", value=True)
        self.addCleanup(self.browser.call, "Emulation.setScriptExecutionDisabled", value=False)
        self.browser.open(self.page)
        self.assertEqual(self.browser.evaluate("document.body.innerText").strip(),
                         "This page needs JavaScript to play.")

    def test_music_plays_from_the_playhead_until_it_is_paused_or_muted(self) -> None:
        self.write_tone("theme.wav", 440, seconds=7, rate=8000)
        self.open_page(self.write_score([{"do": "wait", "ms": 600000}], music="theme.wav",
                                        music_volume=50))
        self.browser.evaluate("""{
            window.heard = [];
            const { start, stop } = AudioBufferSourceNode.prototype;
            Object.assign(AudioBufferSourceNode.prototype, {
              start(when, offset) {
                heard.push({ offset, loop: this.loop, tick: """ + TICK + """ });
                start.call(this, when, offset);
              },
              stop() { heard.push("stop"); stop.call(this); },
            });
            const { setTargetAtTime } = AudioParam.prototype;
            AudioParam.prototype.setTargetAtTime = function (...values) {
              window.volume = values[0];
              return setTargetAtTime.apply(this, values);
            };
        }; 0""")
        self.browser.click("scrubber", 0.1)
        self.assertEqual(self.browser.evaluate("heard"), [])
        self.browser.press(" ")
        self.browser.wait_until("window.volume == 0.5")
        [started] = self.browser.evaluate("heard")
        self.assertTrue(started["loop"])
        self.assertAlmostEqual(started["offset"], started["tick"] / 60 % 7, delta=1 / 60)
        for count, control in enumerate(("mute", "mute", "play"), 2):
            self.browser.click(control)
            self.browser.wait_until(f"heard.length == {count}")
        self.assertEqual(self.browser.evaluate("heard")[1::2], ["stop", "stop"])

    def test_muting_stops_a_sound_that_rings(self) -> None:
        self.write_tone("gong.wav", 440, seconds=90, rate=8000)
        self.open_page(self.write_score([{"do": "sound", "file": "gong.wav"}]))
        self.browser.evaluate("""{
            const { play } = Audio.prototype;
            Audio.prototype.play = function () { return play.call(window.gong = this); };
        }; 0""")
        self.browser.click("play")
        self.browser.wait_until("window.gong?.paused === false")
        self.browser.click("mute")
        self.assertTrue(self.browser.evaluate("gong.paused"))

    def test_names_stay_text(self) -> None:
        name = '"></title></script><b><!--@script@'
        self.open_page(self.write_plain_duel(name, name))
        self.assertEqual(self.browser.evaluate("document.querySelectorAll('b').length"), 0)
        self.assertEqual(self.browser.evaluate(
            "[document.querySelector('h1').textContent, stage.ariaLabel]"), [name, name])


if __name__ == "__main__":
    unittest.main(defaultTest="ChromiumTest")
