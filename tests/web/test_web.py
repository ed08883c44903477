"""The web player in a real browser, against the C runtime and the painter."""
import json
import unittest
from pathlib import Path

from exports import EXAMPLES, cli, count_unlike, read_json
from pages import PageTest, to_url

TICK = "document.getElementById('scrubber').valueAsNumber"


class WebTest(PageTest):
    def test_steps_show_what_frame_does(self) -> None:
        project = self.write_plain_duel()
        self.open_page(project)
        for _ in range(4):
            self.browser.press("ArrowRight")
        self.assertEqual(count_unlike(self.get_canvas(), self.frame(project, 4), 0), 0)
        self.browser.click("forward")
        fifth = self.get_canvas()
        self.assertEqual(count_unlike(fifth, self.frame(project, 5), 0), 0)
        self.browser.click("back")
        self.assertEqual(self.browser.evaluate(TICK), 4)
        self.assertGreater(count_unlike(self.get_canvas(), fifth, 0), 0)

    def test_playing_runs_to_the_end(self) -> None:
        self.open_page(self.write_plain_duel())
        self.browser.press(" ")
        self.browser.wait_until(f"{TICK} == document.getElementById('scrubber').max")
        self.browser.wait_until("document.getElementById('play').textContent == 'Play'")
        played = self.get_canvas()
        self.browser.press("Home")
        self.assertEqual(self.browser.evaluate(TICK), 0)
        self.browser.press("End")
        self.assertEqual(count_unlike(self.get_canvas(), played, 0), 0)

    def test_scrubbing_an_example_shows_what_frame_does(self) -> None:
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

    def test_the_page_fits_its_screen(self) -> None:
        self.open_page(self.write_plain_duel())
        self.addCleanup(self.browser.call, "Emulation.clearDeviceMetricsOverride")
        for width, height, density, pixels in [(1366, 641, 2, 640), (844, 390, 3, 960),
                                               (200, 700, 3, 640)]:
            self.browser.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                              deviceScaleFactor=density, mobile=False)
            self.browser.wait_until(f"document.getElementById('stage').width == {pixels}")
            self.assertLessEqual(self.browser.evaluate(
                "document.querySelector('nav').getBoundingClientRect().bottom"), height)
            # The ground and the two colors of the art, with no blur between them
            self.assertEqual(len(set(self.get_canvas().getdata())), 3)

    def test_a_browser_without_webgl_is_told_so(self) -> None:
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument",
                                   source="HTMLCanvasElement.prototype.getContext = () => null")
        self.addCleanup(self.browser.call, "Page.removeScriptToEvaluateOnNewDocument", **script)
        cli("export", self.write_plain_duel(), "--format", "html", "-o", self.folder / "page.html")
        self.browser.open(self.folder / "page.html")
        self.browser.wait_until("document.body.innerText.includes('needs WebGL 2')")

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

    def test_names_stay_text(self) -> None:
        name = "</script><b><!--@SCRIPT@"
        self.open_page(self.write_plain_duel(name, name))
        self.assertEqual(self.browser.evaluate("document.querySelectorAll('b').length"), 0)
        self.assertEqual(self.browser.evaluate("document.querySelector('h1').textContent"), name)

    def test_a_damaged_program_and_bad_commands_are_refused(self) -> None:
        project = self.write_plain_duel()
        self.open_page(project)
        with self.assertRaisesRegex(AssertionError, "Riposte: "):
            self.load_program(project)
        cli("export", project, "-o", self.folder / "game")
        self.load_program(self.folder / "game/program.bin")
        with self.assertRaisesRegex(AssertionError, "no such battle"):
            self.browser.evaluate("program.start({ battle: 'other' })")
        with self.assertRaisesRegex(AssertionError, "Riposte: "):
            self.browser.evaluate("program.start().push({ attacker: 'Z', target: 'B' })")
        with self.assertRaisesRegex(AssertionError, "64 bits"):
            self.browser.evaluate("program.start().push({ target: 'B', hurt: 2n ** 63n })")

    def test_every_example_gives_the_scenes_of_its_baked_timeline(self) -> None:
        self.open_page(self.write_plain_duel())
        checks = to_url(Path(__file__).with_name("scenes.js"), "text/javascript")
        for example, project in EXAMPLES.items():
            cli("export", project, "-o", self.folder / example)
            self.load_program(self.folder / example / "program.bin")
            for name, battle in read_json(self.folder / example / "script.json")["battles"].items():
                baked = self.folder / "timeline.json"
                cli("export", project, "--format", "timeline", "--battle", name, "-o", baked)
                timeline = read_json(baked)
                given = json.dumps([name, timeline, battle])
                with self.subTest(example=example, battle=name):
                    counts = self.browser.evaluate(f"""import({checks}).then((checks) => {{
                        const given = JSON.parse({json.dumps(given)});
                        return [checks.playStored, checks.playLive]
                            .map((play) => play(program, ...given));
                    }})""")
                    self.assertEqual(counts, [timeline["duration"] + 1] * 2)


if __name__ == "__main__":
    unittest.main()
