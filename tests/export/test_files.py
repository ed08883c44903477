"""Exported files against their schemas."""
import json
import unittest

import jsonschema
from exports import DATA, EXAMPLES, ExportTest, cli, read_json


class SchemaTest(ExportTest):
    def test_the_exports_fit_their_schemas(self) -> None:
        cli("export", EXAMPLES["duel"], "-o", self.folder)
        cli("export", EXAMPLES["duel"], "--format", "timeline", "-o", self.folder / "timeline.json")
        cli("export", EXAMPLES["duel"], "--format", "commands", "-o", self.folder / "commands.json")
        for schema, pattern in [("project", "script.json"), ("atlas", "sprites/*.json"),
                                ("commands", "commands.json"), ("timeline", "timeline.json")]:
            paths = list(self.folder.glob(pattern))
            self.assertTrue(paths)
            rules = read_json(DATA / f"schemas/{schema}.schema.json")
            for path in paths:
                jsonschema.validate(read_json(path), rules)

    def test_a_timeline_has_each_items_blend(self) -> None:
        project = self.folder / "glow.riposte.json"
        project.write_text("""{"riposte": 2,
            "moves": {"glow": {"steps": [{"do": "effect", "blend": "add"}, {"do": "damage"}]}},
            "characters": {"imp": {"stats": {"hp": 1}}},
            "battles": {"b": {
                "cast": {"A": {"character": "imp"}, "B": {"character": "imp", "side": "right"}},
                "commands": [{"attacker": "A", "target": "B", "cmd": "glow", "hurt": 1}]}}}""")
        cli("export", project, "--format", "timeline", "-o", self.folder / "timeline.json")
        blends = {track["kind"]: track["keys"][0]["blend"]
                  for track in read_json(self.folder / "timeline.json")["tracks"]}
        self.assertEqual((blends["actor"], blends["effect"]), ("normal", "add"))

    def test_a_timeline_keeps_each_text_that_holds_a_value(self) -> None:
        project = self.write_plain_duel()
        duel = read_json(project)
        duel["riposte"] = 2
        duel["moves"] = {"attack": {"steps": [{"do": "popup", "text": "Had {target.hp}"},
                                              {"do": "damage"},
                                              {"do": "popup", "text": "Has {target.hp}"}]}}
        project.write_text(json.dumps(duel))
        cli("export", project, "--format", "timeline", "-o", self.folder / "timeline.json")
        texts = {key.get("text") for track in read_json(self.folder / "timeline.json")["tracks"]
                 for key in track["keys"]}
        self.assertLessEqual({"Had 100", "Has 0"}, texts)


if __name__ == "__main__":
    unittest.main()
