/* Usages, renaming, the names on offer, and file paths. */
#include "model/document/files.h"
#include "model/editing/offers.h"
#include "model/editing/references.h"
#include "model/json/writer.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "sprites": {
    "fire": { "clips": { "burn": { "image": "art/fire.png" } } },
    "knight": { "aliases": { "stand": "Idle" }, "clips": {
      "Idle": {}, "attack": { "markers": { "hit": 0, "step": 0 } }, "bow": {} } }
  },
  "statuses": { "poison": { "sprite": "fire", "clip": "burn" } },
  "moves": {
    "attack": { "steps": [
      { "do": "play" },
      { "do": "play", "clip": "bow", "when": "self.atk > target.atk + cmd.atk && !self.poison" },
      { "do": "wait-marker", "marker": "step" },
      { "do": "effect", "sprite": "fire" },
      { "do": "sound", "file": "../hit.wav" } ] }
  },
  "machines": {
    "guard": { "initial": "idle", "states": { "idle": {}, "alert": {} }, "transitions": [
      { "event": "noise", "from": ["alert", "idle"], "to": "idle", "when": "self.state == 'idle'" } ] },
    "other": { "states": { "idle": {} }, "transitions": [ { "to": "idle", "when": "self.state == 'idle'" } ] }
  },
  "characters": {
    "knight": { "sprite": "knight", "stats": { "hp": 9, "atk": 1 }, "moves": { "7": "attack" } },
    "ogre": { "stats": { "hp": 9, "atk": 2, "def": 1 } }
  },
  "battles": {
    "one": { "cast": { "A": { "character": "knight" }, "B": { "character": "ogre" } }, "commands": [
      { "attacker": "A", "target": ["A", "B"], "status": "poison" },
      { "attacker": "A", "cmd": 7, "results": [ { "target": "A" } ] },
      { "attacker": "B", "cmd": 7 } ] },
    "two": { "cast": { "A": {} }, "commands": [ { "attacker": "A", "cmd": "heal" } ] }
  }
});
/* clang-format on */

static void
test_every_use_follows_a_rename(void)
{
  /* What is renamed to "new", a place, and what that then holds. */
  static const char *const cases[][3] = {
    { "/sprites/fire", "/statuses/poison/sprite", "'new'" },
    { "/sprites/fire/clips/burn", "/statuses/poison/clip", "'new'" },
    { "/sprites/knight/clips/Idle", "/sprites/knight/aliases", "{ 'stand': 'new' }" },
    { "/sprites/knight/clips/bow", "/moves/attack/steps/1/clip", "'new'" },
    { "/sprites/knight/clips/attack", "/moves/attack/steps/0", "{ 'do': 'play' }" },
    { "/sprites/knight/clips/attack", "/sprites/knight/aliases/attack", "'new'" },
    { "/sprites/knight/clips/attack/markers/step", "/moves/attack/steps/2/marker", "'new'" },
    { "/moves/attack", "/battles/one/commands/0/cmd", "'new'" },
    { "/moves/attack", "/characters/knight/moves", "{ '7': 'new' }" },
    { "/characters/knight/moves/7", "/battles/one/commands/1/cmd", "'new'" },
    { "/characters/knight/moves/7", "/battles/one/commands/2/cmd", "7" },
    { "/characters/knight/stats/atk", "/characters/ogre/stats", "{ 'hp': 9, 'new': 2, 'def': 1 }" },
    { "/characters/knight/stats/atk", "/moves/attack/steps/1/when",
      "'self.new > target.new + cmd.atk && !self.poison'" },
    { "/characters/knight/stats/hp", "/characters/ogre/stats/hp", "9" },
    { "/statuses/poison", "/moves/attack/steps/1/when",
      "'self.atk > target.atk + cmd.atk && !self.new'" },
    { "/statuses/poison", "/battles/one/commands/0/status", "'new'" },
    { "/machines/guard/states/idle", "/machines/guard/transitions/0",
      "{ 'event': 'noise', 'from': ['alert', 'new'], 'to': 'new', 'when': 'self.state == "
      "\\'new\\'' }" },
    { "/machines/guard/states/idle", "/machines/other/transitions/0",
      "{ 'to': 'idle', 'when': 'self.state == 'idle'' }" },
    { "/battles/one/cast/A", "/battles/one/commands/0/target", "['new', 'B']" },
    { "/battles/one/cast/A", "/battles/one/commands/1/results", "[{ 'target': 'new' }]" },
    { "/battles/one/cast/A", "/battles/two/commands/0/attacker", "'A'" },
  };
  g_autoptr(RpNode) root = rp_test_parse(project);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) renamed = rp_references_rename(root, cases[i][0], " new ", NULL);
    g_autofree char *line = rp_json_format_line(rp_path_lookup(renamed, cases[i][1]));

    g_assert_null(rp_path_lookup(renamed, cases[i][0]));
    g_assert_cmpstr(g_strdelimit(line, "\"", '\''), ==, cases[i][2]);
  }
}

static void
test_a_point_is_renamed_in_its_frames_and_steps(void)
{
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({ "riposte": 2,
    "sprites": { "knight": { "clips": { "cut": {
      "points": { "tip": [1, 2] }, "sequence": [ {}, { "points": { "tip": [3, 4] } } ] } } } },
    "moves": { "cut": { "steps": [ { "do": "effect", "point": "tip" } ] } } }));
  /* clang-format on */
  g_autoptr(RpNode) renamed =
      rp_references_rename(root, "/sprites/knight/clips/cut/points/tip", "edge", NULL);

  g_assert_nonnull(rp_path_lookup(renamed, "/sprites/knight/clips/cut/points/edge"));
  g_assert_nonnull(rp_path_lookup(renamed, "/sprites/knight/clips/cut/sequence/1/points/edge"));
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(renamed, "/moves/cut/steps/0/point")), ==, "edge");
}

static void
test_formulas_follow_renames(void)
{
  static const char *const cases[][3] = {
    { "/formulas/blow", "/formulas/twice/value",
      "formula.\"a b\"(formula.\"a b\"(self.atk)) * input.power" },
    { "/characters/ogre/stats/atk", "/formulas/twice/value",
      "formula.blow(formula.blow(self.\"a b\")) * input.power" },
    { "/formulas/blow/inputs/power", "/formulas/blow/value", "input.\"a b\" * self.power" },
    { "/formulas/blow/inputs/power", "/formulas/twice/value",
      "formula.blow(formula.blow(self.atk)) * input.power" },
  };
  /* clang-format off */
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({ "riposte": 2,
    "characters": { "ogre": { "stats": { "atk": 1 } } },
    "formulas": {
      "blow": { "value": "input.power * self.power", "inputs": { "power": 1 } },
      "twice": { "value": "formula.blow(formula.blow(self.atk)) * input.power", "inputs": { "power": 2 } } } }));
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) renamed = rp_references_rename(root, cases[i][0], "a b", NULL);

    g_assert_cmpstr(rp_node_as_text(rp_path_lookup(renamed, cases[i][1])), ==, cases[i][2]);
  }
}

static void
test_a_taken_or_blank_name_is_refused(void)
{
  static const char *const cases[][2] = {
    { "/characters/knight", "ogre" },
    { "/characters/knight", " " },
    { "/characters/knight/stats/atk", "def" },
    { "/characters/nobody", "new" },
  };
  g_autoptr(RpNode) root = rp_test_parse(project);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(rp_references_rename(root, cases[i][0], cases[i][1], &error));
    g_assert_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_MALFORMED);
  }
}

static void
test_usages_are_listed_by_path(void)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(GPtrArray) usages = rp_references_find_usages(root, "/sprites/fire");

  g_assert_cmpuint(usages->len, ==, 2);
  g_assert_cmpstr(usages->pdata[0], ==, "/statuses/poison/sprite");
  g_assert_cmpstr(usages->pdata[1], ==, "/moves/attack/steps/3/sprite");
}

static void
test_a_field_offers_the_names_in_its_scope(void)
{
  /* A place, and how its offer starts. */
  static const char *const cases[][2] = {
    { "/battles/two/commands/0/target", "A." },
    { "/machines/guard/transitions/0/to", "idle alert." },
    { "/machines/guard/transitions/0/event", "noise start finished" },
    { "/characters/ogre/sprite", "fire knight." },
    { "/moves/attack/steps/3/clip", "burn." },
    { "/sprites/knight/aliases/stand", "Idle attack bow." },
    { "/moves/attack/steps/0/clip", "burn stand Idle attack bow defense" },
    { "/battles/one/commands/0/cmd", "attack 7 heal area-spell chain-lightning" },
  };
  g_autoptr(RpNode) root = rp_test_parse(project);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(GStrv) names = rp_offers_list_values(root, cases[i][0]);
    g_autofree char *joined = g_strjoinv(" ", names);
    g_autofree char *ended = g_strconcat(joined, ".", NULL);
    g_autofree char *start = g_strndup(ended, strlen(cases[i][1]));

    g_assert_cmpstr(start, ==, cases[i][1]);
  }
}

static void
test_files_are_found_from_another_folder(void)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(GFile) old_folder = g_file_new_for_path("/games/rpg");
  g_autoptr(GFile) new_folder = g_file_new_for_path("/games/rpg/art/old");
  g_autoptr(RpNode) moved = rp_files_rebase(root, old_folder, new_folder);
  g_autoptr(RpNode) back = rp_files_rebase(moved, new_folder, old_folder);

  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(moved, "/sprites/fire/clips/burn/image")), ==,
                  "../fire.png");
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(moved, "/moves/attack/steps/4/file")), ==,
                  "../../../hit.wav");
  g_assert_true(rp_node_get(moved, "battles") == rp_node_get(root, "battles"));
  g_assert_true(rp_node_equal(back, root));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/references/every-use-follows-a-rename", test_every_use_follows_a_rename);
  g_test_add_func("/references/a-point-is-renamed-in-its-frames-and-steps",
                  test_a_point_is_renamed_in_its_frames_and_steps);
  g_test_add_func("/references/a-taken-or-blank-name-is-refused",
                  test_a_taken_or_blank_name_is_refused);
  g_test_add_func("/references/usages-are-listed-by-path", test_usages_are_listed_by_path);
  g_test_add_func("/references/a-field-offers-the-names-in-its-scope",
                  test_a_field_offers_the_names_in_its_scope);
  g_test_add_func("/references/files-are-found-from-another-folder",
                  test_files_are_found_from_another_folder);
  g_test_add_func("/references/formulas-follow-renames", test_formulas_follow_renames);
  return g_test_run();
}
