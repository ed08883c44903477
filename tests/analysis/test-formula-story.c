/* Why a blow has its number. */
#include "analysis/stories/formula-story.h"
#include "support/fixtures.h"

/* clang-format off */
static const char project[] = RP_JSON({ "riposte": 2, "critical_multiplier": 1.5,
  "statuses": { "rage": { "modifiers": { "atk": 15 } } },
  "formulas": { "blow": { "value": "self.atk * input.power - target.def", "inputs": { "power": 1 } } },
  "moves": {
    "slash": { "amount": "formula.blow(1.5) + random(2, 2)", "critical": 100, "steps": [
      { "do": "wait", "ms": 100 }, { "do": "damage" }, { "do": "call", "move": "burn", "times": 2 } ] },
    "burn": { "steps": [
      { "do": "set", "stat": "heat", "value": "self.heat + 1" }, { "do": "wait", "ms": 100 },
      { "do": "damage", "amount": "self.heat" } ] } },
  "characters": {
    "hero": { "stats": { "hp": 500, "atk": 20, "speed": 9, "rage": 1 }, "rules": [ { "move": "slash" } ] },
    "foe": { "stats": { "hp": 500, "def": 4 } } },
  "battles": { "b": { "auto": { "rounds": 1 },
    "cast": { "A": { "character": "hero" }, "B": { "character": "foe", "side": "right" } } } } });
/* clang-format on */

static void
test_each_blow_tells_its_formula(void)
{
  static const char *const stories[] = {
    ("Critical amount: 75 = (formula.blow(1.5) + random(2, 2)) * (1.5)\n"
     "formula.blow = self.atk * input.power - target.def\n"
     "self.atk is 35 = 20 + 15 (rage)\ntarget.def is 4\nThe dice give 2"),
    "Amount: 1 = self.heat\nself.heat is 1",
    "Amount: 2 = self.heat\nself.heat is 2",
    "Amount: 10 = max(1, self.atk + 10 * !self.atk - target.def)\nself.atk is 0\ntarget.def is 0",
  };
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(RpPlayback) playback =
      rp_playback_new(root, &(RpPlaybackOptions){ "b", .detail = RP_DETAIL_REASONS }, NULL);
  const RpRun *run = rp_playback_get_run(playback);
  guint n_blows = 0;

  for (int i = 0; i < rp_run_count_events(run); i++) {
    g_autoptr(GArray) found = rp_formula_story_find(run, i);
    g_autofree char *story =
        found->len > 0 ? rp_formula_story_tell(playback, g_array_index(found, int, 0)) : NULL;

    if (rp_run_get_event(run, i)->kind == RP_EVENT_DAMAGE)
      g_assert_cmpstr(story, ==, stories[n_blows++]);
    else
      g_assert_null(story);
  }
  g_assert_cmpuint(n_blows, ==, G_N_ELEMENTS(stories));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/formula-story/each-blow-tells-its-formula", test_each_blow_tells_its_formula);
  return g_test_run();
}
