/* Draws the steps of a walk as the run took them: arrows for plain steps, dashed arrows for slides,
 * and a cross where a step failed. */
#include <math.h>

#include "editor/arena/walks.h"
#include "editor/stage/layer.h"
#include "editor/stage/marks.h"
#include "editor/stage/options.h"

/* Of a very long walk, this many entries of the log are drawn each way from the playhead. */
#define MAX_EVENTS 600
#define MIN_ARROW_CELL 10 /* smaller cells go without arrowheads */

typedef enum {
  STEP_PLAIN,
  STEP_SLID,
  STEP_FAILED,
  N_STEP_KINDS,
} StepKind;

static StepKind
classify(const RpEvent *step)
{
  if (step->direction == 0)
    return STEP_FAILED;
  return step->direction == step->amount ? STEP_PLAIN : STEP_SLID;
}

/* The selected command, or else the playing one if paths are wanted; otherwise RP_NONE. */
static int
choose_command(const RpSight *sight)
{
  int selected = rp_sight_get_selected_command(sight);
  gboolean driving = rp_stage_holds(sight->session, "drive");

  if (selected >= 0 && !driving)
    return selected;
  if (driving || rp_stage_shows(sight->session, "motion-paths"))
    return rp_run_find_command(sight->run, sight->scene.tick);
  return RP_NONE;
}

static void
trace_arrow(cairo_t *cr, graphene_point_t from, RpPoint way, double side)
{
  double angle = atan2(way.y, way.x);
  double x = from.x + way.x * side * 0.85, y = from.y + way.y * side * 0.85;
  double barb = fmin(side / 4, 8);

  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, x, y);
  if (side < MIN_ARROW_CELL)
    return;
  cairo_move_to(cr, x - barb * cos(angle - 0.5), y - barb * sin(angle - 0.5));
  cairo_line_to(cr, x, y);
  cairo_line_to(cr, x - barb * cos(angle + 0.5), y - barb * sin(angle + 0.5));
}

static void
trace_cross(cairo_t *cr, graphene_point_t from, RpPoint way, double side)
{
  double arm = CLAMP(side / 7, 2, 7);

  cairo_move_to(cr, from.x, from.y);
  cairo_rel_line_to(cr, way.x * side / 2, way.y * side / 2);
  cairo_rel_move_to(cr, -arm, -arm);
  cairo_rel_line_to(cr, 2 * arm, 2 * arm);
  cairo_rel_move_to(cr, 0, -2 * arm);
  cairo_rel_line_to(cr, -2 * arm, 2 * arm);
}

static void
trace_step(const RpSight *sight, cairo_t *cr, const RpEvent *step, StepKind kind)
{
  RpPoint cell = rp_walk_find_cell(&sight->grid, sight->run, step->actor, step->tick);
  graphene_rect_t box = rp_sight_get_cell_box(sight, cell);
  graphene_point_t middle;

  graphene_rect_get_center(&box, &middle);
  if (!rp_sight_can_see(sight, middle))
    return;
  if (kind == STEP_FAILED)
    trace_cross(cr, middle, rp_keypad_to_offset((int)step->amount), box.size.width);
  else
    trace_arrow(cr, middle, rp_keypad_to_offset((int)step->hp), box.size.width);
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  static const RpInk inks[] = {
    [STEP_PLAIN] = RP_INK_PLAIN, [STEP_SLID] = RP_INK_NOTABLE, [STEP_FAILED] = RP_INK_BAD
  };
  static const double dashes[] = { 3, 5 };
  int index = sight->grid.columns > 0 ? choose_command(sight) : RP_NONE;
  RpCommandView command;
  int now, first, end;

  if (!rp_run_view_command(sight->run, index, &command) || command.start == RP_FOREVER)
    return;
  now = rp_run_find_event(sight->run, CLAMP(sight->scene.tick, command.start, command.end));
  first = MAX(rp_run_find_event(sight->run, command.start), now - MAX_EVENTS);
  end = MIN(rp_run_find_event(sight->run, command.end + 1), now + MAX_EVENTS);
  for (StepKind kind = 0; kind < N_STEP_KINDS; kind++) {
    for (int i = first; i < end; i++) {
      const RpEvent *event = rp_run_get_event(sight->run, i);

      if (event->kind == RP_EVENT_FOOTSTEP && event->command == index && classify(event) == kind)
        trace_step(sight, cr, event, kind);
    }
    cairo_set_dash(cr, dashes, kind == STEP_SLID ? G_N_ELEMENTS(dashes) : 0, 0);
    rp_mark_stroke(cr, inks[kind]);
  }
}

const RpCanvasLayer rp_trail_layer = { .draw = draw };
