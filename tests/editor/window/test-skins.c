/* Making a skin from a built-in one, and editing its elements over the sample fight. */
#include "support/driver.h"
#include "support/script.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 2,
  "skins": { "mine": { "elements": [
    { "kind": "panel", "name": "Plate", "size": [200, 80] },
    { "kind": "text", "name": "Caption", "text": "Hello" },
    { "kind": "text", "name": "Lost", "on": "result", "when": "shown.winner == 'right'", "text": "Alas" } ] } },
  "battles": { "duel": { "cast": { "Ann": {}, "Bob": { "side": "right" } } } }
});
/* clang-format on */

/* Whether the scene at the playhead has a part that says @text. */
static gboolean
stage_says(const char *text)
{
  const RpRun *run = rp_playback_get_run(rp_driver_wait_for_playback());
  g_auto(RpScene) scene = { 0 };
  gboolean found = FALSE;

  rp_run_sample(run, rp_player_get_tick(rp_session_get_player(rp_driver_get_session())), &scene);
  for (int i = 0; i < scene.n_items; i++)
    found |= g_strcmp0(scene.items[i].text, text) == 0;
  return found;
}

static void
test_the_projects_skin_leads_to_a_copy_that_it_then_uses(void)
{
  rp_driver_open_text(project);
  rp_script_play("open /skin; click widget Edit a copy of “classic”; selects /skins/my-classic; "
                 "type gold; press Return; has /skin gold; has /skins/gold/elements/0/kind bar; "
                 "sees Showing the skin “gold”; misses Use This Skin");
  rp_script_play("open /skins/mine; click widget Use This Skin; has /skin mine");
}

static void
test_elements_are_added_nested_and_deleted(void)
{
  rp_driver_open_text(project);
  rp_script_play(
      "open /skins/mine/elements/1; sees Hangs on; misses Behind; "
      "click widget Element Menu; click widget Put In the One Above; "
      "selects /skins/mine/elements/0/elements/0; sees Behind; "
      "click widget Element Menu; click widget Take Out of Its Holder; "
      "has /skins/mine/elements/1/name Caption; "
      "click widget Element Menu; click widget Delete; has /skins/mine/elements/1/name Lost");
  rp_script_play("open /skins/mine; click widget Add Element; click widget List; "
                 "selects /skins/mine/elements/3; has /skins/mine/elements/3/kind list; "
                 "has /skins/mine/elements/3/elements/0/kind text");
  rp_audit_labels(NULL);
}

static void
test_the_stage_goes_to_where_the_selected_element_shows(void)
{
  rp_driver_open_text(project);
  rp_session_select(rp_driver_get_session(), "/skins/mine/elements/2");
  rp_wait_until(stage_says("Alas"));
  rp_fill("Condition", "shown.winner == 'draw'");
  rp_wait_until(rp_run_get_outcome(rp_playback_get_run(rp_driver_wait_for_playback())) ==
                RP_OUTCOME_DRAW);
  rp_wait_until(stage_says("Alas"));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/skins/the-projects-skin-leads-to-a-copy-that-it-then-uses",
                test_the_projects_skin_leads_to_a_copy_that_it_then_uses);
  rp_driver_add("/skins/elements-are-added-nested-and-deleted",
                test_elements_are_added_nested_and_deleted);
  rp_driver_add("/skins/the-stage-goes-to-where-the-selected-element-shows",
                test_the_stage_goes_to_where_the_selected_element_shows);
  return rp_driver_run();
}
