/* The C program of bench_bindings.py. */
#include <glib.h>

#include "runtime/riposte.h"

#define TICKS 1800

int
main(void)
{
  g_autofree char *bytes = NULL;
  gsize size;
  RpProgram *program;
  RpRun *run;
  RpDrawList *list = rp_draw_list_new();
  RpScene scene = { 0 };
  gint64 start = 0;

  g_assert_true(g_file_get_contents("battles/program.bin", &bytes, &size, NULL));
  program = rp_program_load(bytes, size, NULL);
  run = rp_run_new(program, &(RpRunOptions){ 0 });
  rp_run_push_stored(run);
  rp_run_close(run);
  rp_run_advance(run, TICKS);
  for (int pass = 0; pass < 2; pass++) {
    start = g_get_monotonic_time();
    for (int tick = 0; tick < TICKS; tick++) {
      rp_run_sample(run, tick, &scene);
      rp_draw_list_fill(list, program, &scene, NULL);
    }
  }
  g_print("%" G_GINT64_FORMAT "\n", (g_get_monotonic_time() - start) / TICKS);
  rp_scene_clear(&scene);
  rp_draw_list_free(list);
  rp_run_free(run);
  rp_program_free(program);
  return 0;
}
