/* Adding an emitter, and watching it on the stage while it is edited. */
#include "support/driver.h"
#include "support/script.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 2,
  "moves": { "scorch": { "steps": [ { "do": "effect", "emitter": "fire" },
                                    { "do": "projectile", "trail": "fire" } ] } },
  "battles": { "duel": { "cast": { "Ann": {}, "Bob": { "side": "right" } } } }
});
/* clang-format on */

/* The births each second of the particles that the stage shows, or 0 without any. */
static int
get_shown_rate(void)
{
  g_auto(RpScene) scene = { 0 };

  rp_run_sample(rp_playback_get_run(rp_driver_wait_for_playback()), 10, &scene);
  for (int i = 0; i < scene.n_items; i++) {
    if (scene.items[i].kind == RP_ITEM_PARTICLES)
      return scene.items[i].rate;
  }
  return 0;
}

static void
test_a_new_emitter_loops_on_the_stage_and_shows_each_edit(void)
{
  rp_driver_open_text(project);
  g_assert_false(rp_is_shown("Add Emitter"));
  rp_click("Add Sprite");
  rp_click("smoke");
  rp_wait_until(rp_is_shown("Showing the emitter “my-smoke”"));
  g_assert_true(rp_is_shown("Add Emitter"));
  rp_wait_until(get_shown_rate() ==
                rp_node_get_int(rp_driver_lookup("/emitters/my-smoke"), "rate"));
  rp_audit_labels(NULL);
  rp_fill("Rate", "77");
  rp_wait_until(get_shown_rate() == 77);
  rp_script_play("player looping TRUE; player playing TRUE");
}

static void
test_a_step_leads_to_a_copy_of_its_preset(void)
{
  rp_driver_open_text(project);
  rp_script_play("open /moves/scorch/steps/0; click widget Edit a copy of “fire”; "
                 "selects /emitters/my-fire; type blaze; press Return; "
                 "has /emitters/blaze/shape flame; has /moves/scorch/steps/0/emitter blaze; "
                 "has /moves/scorch/steps/1/trail fire; sees Showing the emitter “blaze”");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/emitters/a-new-emitter-loops-on-the-stage-and-shows-each-edit",
                test_a_new_emitter_loops_on_the_stage_and_shows_each_edit);
  rp_driver_add("/emitters/a-step-leads-to-a-copy-of-its-preset",
                test_a_step_leads_to_a_copy_of_its_preset);
  return rp_driver_run();
}
