/* Watching an arena's layers and a status's aura on the stage while they are edited. */
#include "support/driver.h"
#include "support/script.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 2,
  "statuses": { "burn": { "aura": { "emitter": "fire" } } },
  "machines": { "rash": { "states": { "a": { "enter": [ { "do": "leave" } ] } } } },
  "characters": { "coward": { "machine": "rash" } },
  "arenas": { "peak": { "layers": [ { "emitter": "snow" } ] } },
  "battles": { "duel": { "arena": "peak", "cast": { "Ann": { "character": "coward" }, "Bob": { "side": "right" } } } }
});
/* clang-format on */

/* The opacity of the items of @kind some seconds in, summed. */
static int
sum_opacity(RpItemKind kind)
{
  const RpRun *run = rp_playback_get_run(rp_driver_wait_for_playback());
  g_auto(RpScene) scene = { 0 };
  int sum = 0;

  rp_run_sample(run, 300, &scene);
  for (int i = 0; i < scene.n_items && rp_run_get_duration(run) > 300; i++)
    sum += scene.items[i].kind == kind ? scene.items[i].opacity : 0;
  return sum;
}

static void
test_an_opened_layer_moves_and_shows_each_edit(void)
{
  rp_driver_open_text(project);
  rp_script_play("open /arenas/peak; click widget Edit Layer 1; "
                 "selects /arenas/peak/layers/0; player playing TRUE");
  rp_audit_labels(NULL);
  rp_fill("Opacity", "40");
  rp_wait_until(sum_opacity(RP_ITEM_PARTICLES) == 40);
  g_assert_cmpint(sum_opacity(RP_ITEM_ACTOR), ==, 200);
}

static void
test_an_opened_status_shows_on_both_sides(void)
{
  rp_driver_open_text(project);
  rp_script_play("open /statuses/burn; sees Showing the status “burn”");
  /* Two auras, and the snow of the arena. */
  rp_wait_until(sum_opacity(RP_ITEM_PARTICLES) == 300);
  rp_audit_labels(NULL);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/scenery/an-opened-layer-moves-and-shows-each-edit",
                test_an_opened_layer_moves_and_shows_each_edit);
  rp_driver_add("/scenery/an-opened-status-shows-on-both-sides",
                test_an_opened_status_shows_on_both_sides);
  return rp_driver_run();
}
