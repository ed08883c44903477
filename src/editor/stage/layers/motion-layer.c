/* Draws the ways that actors travel around the playhead. Dots at even times show their speed. */
#include "editor/stage/layer.h"
#include "editor/stage/marks.h"
#include "editor/stage/options.h"

#define REACH (3 * RP_TICKS_PER_SECOND / 2) /* each way from the playhead */
#define TICKS_PER_DOT 3
#define MAX_PATHS 16

typedef struct {
  int first, last;
} Stretch;

static int32_t
include_span(const RpSpan *span, void *data)
{
  Stretch *stretch = data;

  stretch->first = MIN(stretch->first, span->start);
  stretch->last = MAX(stretch->last, span->end);
  return 0;
}

/* The ticks near the playhead in which @actor moves; empty if there are none. */
static Stretch
find_motion(const RpSight *sight, int actor)
{
  int first = MAX(sight->scene.tick - REACH, 0), last = sight->scene.tick + REACH;
  Stretch stretch = { last, first };

  rp_run_visit_spans(sight->run, actor, RP_LANE_MOTION, first, last, include_span, &stretch);
  return (Stretch){ MAX(stretch.first, first), MIN(stretch.last, last) };
}

static graphene_point_t
locate(const RpSight *sight, int actor, int tick)
{
  RpActorView view;

  rp_run_view_actor(sight->run, actor, tick, &view);
  return rp_sight_to_point(sight, view.x, (double)view.y - view.lift);
}

static void
draw_path(const RpSight *sight, cairo_t *cr, int actor, Stretch stretch)
{
  graphene_point_t dotted = GRAPHENE_POINT_INIT(G_MAXFLOAT, 0);

  for (int tick = stretch.first; tick <= stretch.last; tick++) {
    graphene_point_t point = locate(sight, actor, tick);

    cairo_line_to(cr, point.x, point.y);
  }
  rp_mark_stroke(cr, RP_INK_NOTABLE);
  for (int tick = stretch.first; tick <= stretch.last; tick++) {
    graphene_point_t point = locate(sight, actor, tick);

    if (tick % TICKS_PER_DOT == 0 && !graphene_point_near(&point, &dotted, 2)) {
      rp_mark_dot(cr, point, 2, RP_INK_PLAIN);
      dotted = point;
    }
  }
  rp_mark_dot(cr, locate(sight, actor, sight->scene.tick), 4.5, RP_INK_SELECTED);
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  int n_actors = rp_run_count_actors(sight->run);
  int first = MAX(rp_player_get_watched(sight->player), 0);

  if (!rp_stage_shows(sight->session, "motion-paths"))
    return;
  /* In a crowd, the watched actor's path is sure to be among those drawn. */
  for (int i = 0, n_paths = 0; i < n_actors && n_paths < MAX_PATHS; i++) {
    int actor = (first + i) % n_actors;
    Stretch stretch = find_motion(sight, actor);

    if (stretch.first < stretch.last) {
      draw_path(sight, cr, actor, stretch);
      n_paths++;
    }
  }
}

const RpCanvasLayer rp_motion_layer = { .draw = draw };
