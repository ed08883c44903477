/* Shows that the editor's memory levels off under long work, and that it rests when left alone. */
#include <sys/resource.h>

#include "editor/session/draft.h"
#include "editor/window/large-project.h"
#include "support/driver.h"

/* More than five edits a second. */
#define EDITS_IN_AN_HOUR 20000
#define N_HOURS 2
#define EDITS_PER_PICTURE 50
#define EDITS_PER_BATTLE 200
#define EDITS_PER_REPORT 4000
/* By then the editor has written what it remembers, and GTK has hidden the focus ring. */
#define AFTERMATH_MS 4500
#define REST_MS 3000

static const RpProjectSize usual = { 50, 200, 100, 1000 };

static struct rusage
get_usage(void)
{
  struct rusage usage;

  getrusage(RUSAGE_SELF, &usage);
  return usage;
}

static void
edit_at_random(RpSession *session, const char *battle, GRand *dice)
{
  g_autofree char *cell =
      g_strdup_printf("%s/commands/%d/hurt", battle, g_rand_int_range(dice, 0, 1000));
  g_autofree char *list = rp_path_join(battle, "commands", NULL);
  g_autofree char *cast = rp_path_join(battle, "cast", NULL);
  RpNode *root = rp_session_get_root(session);
  g_autofree char *actor = rp_path_join(cast, rp_node_get_key(rp_path_lookup(root, cast), 0), NULL);
  RpNode *commands = rp_path_lookup(root, list);
  RpNode *first = rp_node_get_nth(commands, 0);
  int roll = g_rand_int_range(dice, 0, 100);

  if (roll < 2)
    rp_session_rename(session, actor, g_str_has_suffix(actor, "A") ? "Z" : "A", NULL);
  else if (roll < 12)
    rp_session_set(session, list,
                   rp_node_splice(commands, 0, 0, &(RpNode *){ rp_node_ref(first) }, 1), "Add",
                   NULL);
  else if (roll < 27)
    rp_session_undo(session);
  else if (roll < 32)
    rp_session_redo(session);
  else
    rp_session_set(session, cell, rp_node_new_int(roll), "Edit", NULL);
}

static void
work_for_hours(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  RpSession *session;

  rp_driver_open(rp_large_project_write(&usual));
  session = rp_driver_get_session();
  for (guint i = 0; i <= N_HOURS * EDITS_IN_AN_HOUR; i++) {
    g_autofree char *battle =
        g_strdup_printf("/battles/b%u", i / EDITS_PER_BATTLE % usual.n_battles);

    if (i % EDITS_PER_BATTLE == 0)
      rp_session_select(session, battle);
    edit_at_random(session, battle, dice);
    if (i % EDITS_PER_PICTURE == 0) {
      rp_driver_wait_for_playback();
      rp_driver_settle();
    }
    if (i % EDITS_PER_REPORT == 0) {
      rp_driver_wait_for_calm();
      g_test_message("after %5u edits: at most %ld MiB", i, get_usage().ru_maxrss / 1024);
    }
  }
}

static void
run_main_loop(guint ms)
{
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);

  g_timeout_add_once(ms, (GSourceOnceFunc)g_main_loop_quit, loop);
  g_main_loop_run(loop);
}

static void
rest(void)
{
  g_autofree char *example = rp_test_get_example("raid");
  clock_t start;
  long n_wakes;

  rp_driver_open(example);
  rp_press("space space");
  run_main_loop(AFTERMATH_MS);
  start = clock();
  n_wakes = get_usage().ru_nvcsw;
  run_main_loop(REST_MS);
  g_test_message("paused for %d ms: %.1f ms of CPU in all threads, %ld wake-ups", REST_MS,
                 (double)(clock() - start) * 1000 / CLOCKS_PER_SEC,
                 get_usage().ru_nvcsw - n_wakes - 1 /* that which ends the wait */);
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/hour/rest", rest);
  rp_driver_add("/hour/edits", work_for_hours);
  return rp_driver_run();
}
