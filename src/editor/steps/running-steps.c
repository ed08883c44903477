#include "editor/steps/running-steps.h"

#include "model/tree/path.h"

typedef struct {
  const RpBuild *build;
  const char *list_path;
  int tick;
  GtkBitset *rows;
} Search;

static void
note_step(Search *search, int step)
{
  const char *path = rp_build_get_step_path(search->build, step);
  int row = path != NULL ? rp_path_get_row(path, search->list_path) : -1;

  if (row >= 0)
    gtk_bitset_add(search->rows, row);
}

static int32_t
note_span(const RpSpan *span, void *data)
{
  Search *search = data;

  if (search->tick < MAX(span->end, span->start + 1))
    note_step(search, span->step);
  return 0;
}

/* A step that takes time leaves a span, and one that does not, an event. */
GtkBitset *
rp_running_steps_find(const RpPlayback *playback, int tick, const char *list_path)
{
  const RpRun *run = rp_playback_get_run(playback);
  Search search = { rp_playback_get_build(playback), list_path, tick, gtk_bitset_new_empty() };
  const RpEvent *event;

  for (int actor = RP_NONE; actor < rp_run_count_actors(run); actor++) {
    for (RpLane lane = 0; lane < RP_N_LANES; lane++)
      rp_run_visit_spans(run, actor, lane, tick, tick, note_span, &search);
  }
  for (int i = rp_run_find_event(run, tick);
       (event = rp_run_get_event(run, i)) != NULL && event->tick == tick; i++)
    note_step(&search, event->step);
  return search.rows;
}
