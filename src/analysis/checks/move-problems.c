#include "analysis/checks/move-problems.h"

#include <glib/gi18n.h>

#include "analysis/checks/unseen-effects.h"
#include "analysis/narration.h"
#include "analysis/run-problems.h"
#include "analysis/staging/rehearsal.h"
#include "analysis/surveys/step-index.h"
#include "compile/build.h"
#include "model/tree/path.h"

#define PERFORMER 0
#define FACING_LEFT 4
#define FACING_RIGHT 6
#define SEVERAL_TARGETS 3

typedef struct {
  RpBuild *build;               /* with a battle for each rehearsal */
  const RpRehearsal *rehearsal; /* the one being played */
  const RpMoveUse *use;
  char *path;
  gboolean is_whole; /* it is played by itself, so it answers for how it leaves the stage */
  gboolean travels;  /* it is meant to end somewhere else */
  GHashTable *reported;
  GPtrArray *problems;
} Trial;

typedef struct {
  RpActorView end;
  const RpProgram *program;
} Ending;

static gboolean
is_invisible(const Ending *ending)
{
  return ending->end.opacity == 0 || ending->end.scale == 0;
}

static gboolean
is_faint(const Ending *ending)
{
  return ending->end.opacity < 100 && !is_invisible(ending);
}

static gboolean
is_resized(const Ending *ending)
{
  return ending->end.scale != 100 && !is_invisible(ending);
}

static gboolean
is_tilted(const Ending *ending)
{
  return ending->end.angle % 360 != 0;
}

static gboolean
is_away(const Ending *ending)
{
  return ending->end.x != ending->end.home_x || ending->end.y != ending->end.home_y;
}

static gboolean
is_off_stage(const Ending *ending)
{
  const RpActorView *end = &ending->end;

  return is_away(ending) && (end->x < 0 || end->x > rp_program_get_width(ending->program) ||
                             end->y < 0 || end->y > rp_program_get_height(ending->program));
}

static gboolean
is_away_on_stage(const Ending *ending)
{
  return is_away(ending) && !is_off_stage(ending);
}

static gboolean
is_turned(const Ending *ending)
{
  return ending->end.facing != (ending->end.side == RP_SIDE_LEFT ? FACING_RIGHT : FACING_LEFT);
}

static const struct {
  const char *code;
  gboolean (*shows)(const Ending *ending);
  gboolean spares_travellers;
  const char *of_performer;
  const char *of_other;
} bad_endings[] = {
  { "left-invisible", is_invisible, FALSE, N_("The move leaves its performer invisible"),
    N_("The move leaves another actor invisible") },
  { "left-faint", is_faint, FALSE, N_("The move leaves its performer faint"),
    N_("The move leaves another actor faint") },
  { "left-resized", is_resized, FALSE, N_("The move leaves its performer shrunk or enlarged"),
    N_("The move leaves another actor shrunk or enlarged") },
  { "left-tilted", is_tilted, FALSE, N_("The move leaves its performer turned over at an angle"),
    N_("The move leaves another actor turned over at an angle") },
  { "left-off-stage", is_off_stage, TRUE, N_("The move leaves its performer off the stage"),
    N_("The move leaves another actor off the stage") },
  { "left-away", is_away_on_stage, TRUE, N_("The move leaves its performer away from home"),
    N_("The move leaves another actor away from home") },
  { "left-turned", is_turned, TRUE, N_("The move leaves its performer facing backward"),
    N_("The move leaves another actor facing backward") },
};

/* Adds to @fault how the rehearsal differs from the plainest one, which is tried first. */
static char *
describe(const RpRehearsal *rehearsal, const char *fault)
{
  const char *notes[4] = { NULL };
  g_autofree char *situation = NULL;
  guint n = 0;

  if (rehearsal->side == RP_SIDE_RIGHT)
    notes[n++] = _("From the right side");
  if (rehearsal->n_targets > 1)
    notes[n++] = _("Several targets");
  if (rehearsal->outcome != RP_REHEARSAL_HIT)
    notes[n++] = _(rp_rehearsal_outcomes[rehearsal->outcome].label);
  if (n == 0)
    return g_strdup(fault);
  situation = g_strjoinv(" · ", (char **)notes);
  /* Translators: a fault of a move, and the situation in which it shows */
  return g_strdup_printf(_("%s (%s)"), fault, situation);
}

static gboolean
is_new(Trial *trial, const char *path, const char *fault)
{
  return g_hash_table_add(trial->reported, g_strconcat(path, "\n", fault, NULL));
}

static void
report(Trial *trial, RpSeverity severity, const char *code, const char *path, const char *fault)
{
  g_autofree char *message = describe(trial->rehearsal, fault);

  if (is_new(trial, path, fault))
    rp_problems_add(trial->problems, severity, code, path, "%s", message);
}

static void
check_ending(Trial *trial, const RpRun *run, int actor, int tick)
{
  Ending ending = { .program = rp_run_get_program(run) };

  rp_run_view_actor(run, actor, tick, &ending.end);
  if (!ending.end.alive || !ending.end.present)
    return;
  for (guint i = 0; i < G_N_ELEMENTS(bad_endings); i++) {
    if (!(trial->travels && bad_endings[i].spares_travellers) && bad_endings[i].shows(&ending))
      report(trial, RP_SEVERITY_WARNING, bad_endings[i].code, trial->path,
             _(actor == PERFORMER ? bad_endings[i].of_performer : bad_endings[i].of_other));
  }
}

static void
check_camera(Trial *trial, const RpRun *run, int tick)
{
  int x, y, zoom;

  rp_run_view_camera(run, tick, &x, &y, &zoom);
  if (zoom != 100 || x != 0 || y != 0)
    report(trial, RP_SEVERITY_WARNING, "left-camera", trial->path,
           zoom != 100 ? _("The move leaves the camera zoomed")
                       : _("The move leaves the camera moved"));
  if (rp_run_get_backdrop(run, tick) != NULL)
    report(trial, RP_SEVERITY_WARNING, "left-backdrop", trial->path,
           _("The move leaves the backdrop changed. Go back, or mark the step as lasting."));
}

/* A grid may be larger than the stage. */
static void
check_effects(Trial *trial, const RpRun *run)
{
  RpActorView performer = { 0 };
  g_autoptr(GArray) steps = NULL;

  if (!rp_run_view_actor(run, PERFORMER, 0, &performer) || performer.on_grid)
    return;
  steps = rp_unseen_effects_find(run);
  for (guint i = 0; i < steps->len; i++) {
    const char *path = rp_build_get_step_path(trial->build, g_array_index(steps, int, i));

    /* The steps of built-in moves have no place to point at. */
    if (path != NULL)
      report(trial, RP_SEVERITY_WARNING, "effect-off-stage", path,
             _("The effect or projectile shows wholly off the stage"));
  }
}

static void
check_event(Trial *trial, const RpRun *run, const RpEvent *event)
{
  gboolean is_performers = event->actor == PERFORMER && trial->rehearsal->performer != NULL;
  g_autofree char *lack = is_performers ? rp_run_problems_word_lack(event) : NULL;
  const char *path = rp_build_get_step_path(trial->build, event->step);

  /* The step says when it happens, and a battle may list the same. */
  if (lack != NULL && path != NULL && is_new(trial, path, lack)) {
    rp_problems_add(trial->problems, RP_SEVERITY_WARNING, rp_fault_get_code(event->fault), path,
                    "%s", lack);
  } else if (event->fault == RP_FAULT_ENDLESS_LOOP || event->fault == RP_FAULT_ENDLESS_CHASE) {
    g_autofree char *fault = rp_narrate_event(run, event);

    report(trial, RP_SEVERITY_ERROR, "endless-loop", trial->path, fault);
  }
}

static void
rehearse(Trial *trial, int battle)
{
  g_autoptr(RpRun) run = rp_run_new(rp_build_get_program(trial->build),
                                    &(RpRunOptions){ battle, .checks_markers = true });
  RpCommandView command;

  if (run == NULL)
    g_error("Out of memory");
  rp_run_play_stored(run);
  for (int i = 0; i < rp_run_count_events(run); i++)
    check_event(trial, run, rp_run_get_event(run, i));
  check_effects(trial, run);
  if (!trial->is_whole || !rp_run_view_command(run, 0, &command) || command.end == RP_FOREVER)
    return;
  for (int actor = 0; actor < rp_run_count_actors(run); actor++)
    check_ending(trial, run, actor, command.end);
  check_camera(trial, run, command.end);
}

static void
plan_every_outcome(GArray *rehearsals, RpRehearsal rehearsal)
{
  for (rehearsal.outcome = 0; rehearsal.outcome < RP_N_REHEARSAL_OUTCOMES; rehearsal.outcome++)
    g_array_append_val(rehearsals, rehearsal);
}

static gboolean
has_conditions(const GPtrArray *steps)
{
  for (guint i = 0; i < steps->len; i++) {
    if (rp_node_get(steps->pdata[i], "when") != NULL)
      return TRUE;
  }
  return FALSE;
}

static GArray *
plan_rehearsals(const char *move, const GPtrArray *steps, const GPtrArray *performers)
{
  gboolean branches = has_conditions(steps);
  GArray *rehearsals = g_array_new(FALSE, FALSE, sizeof(RpRehearsal));
  const char *first = performers->len > 0 ? performers->pdata[0] : NULL;

  for (RpSide side = RP_SIDE_LEFT; side <= RP_SIDE_RIGHT; side++) {
    plan_every_outcome(rehearsals, (RpRehearsal){ move, first, side, 1 });
    plan_every_outcome(rehearsals, (RpRehearsal){ move, first, side, SEVERAL_TARGETS });
  }
  /* Other performers differ only in their art and stats, which one outcome shows if each step plays
   * in all of them. */
  for (guint i = 1; i < performers->len; i++) {
    RpRehearsal rehearsal = { move, performers->pdata[i], RP_SIDE_LEFT, 1 };

    if (branches)
      plan_every_outcome(rehearsals, rehearsal);
    else
      g_array_append_val(rehearsals, rehearsal);
  }
  return rehearsals;
}

/* Whether the move does anything but look nice. */
static gboolean
has_consequences(const GPtrArray *steps)
{
  return rp_steps_include(steps,
                          RP_STEP_FIGHTS | RP_STEP_ON_GRID | RP_STEP_PURSUES | RP_STEP_SIGNALS);
}

/* A listed command shows by itself whether it has a result, so playing its battle reports that. */
static void
check_impact(Trial *trial, RpNode *move, const GPtrArray *steps)
{
  if (rp_steps_land_results(steps) || steps->len == 0)
    return;
  if (rp_node_get(move, "amount") != NULL && trial->use->flags & RP_USE_RULE)
    report(trial, RP_SEVERITY_ERROR, "no-impact", trial->path,
           _("The move has an amount for automatic turns, but no damage step to land it"));
  else if ((trial->use->flags & ~RP_USE_OWN_MOVE) == 0 && !has_consequences(steps))
    report(trial, RP_SEVERITY_WARNING, "no-damage-step", trial->path,
           _("The move has no damage step, so it would never land a command’s result"));
}

void
rp_move_problems_find(RpNode *root, const char *name, const RpMoveUses *uses, GPtrArray *problems)
{
  const RpMoveUse *use = rp_move_uses_get(uses, name);
  g_autoptr(GPtrArray) steps = rp_moves_gather_steps(root, name);
  g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = rp_path_join("/moves", name, NULL);
  g_autoptr(GArray) plan = plan_rehearsals(name, steps, use->performers);
  const RpRehearsal *rehearsals = (const RpRehearsal *)plan->data;
  g_autoptr(RpNode) staged = rp_rehearsal_stage_all(root, rehearsals, plan->len, uses);
  g_autoptr(RpBuild) build = rp_build_new(staged, &(RpBuildOptions){ .only_used = TRUE });
  Trial trial = {
    .build = build,
    .rehearsal = rehearsals,
    .use = use,
    .path = path,
    .is_whole = use->flags != RP_USE_PART,
    .travels = rp_steps_include(steps, RP_STEP_ON_GRID | RP_STEP_PURSUES),
    .reported = reported,
    .problems = problems,
  };

  check_impact(&trial, rp_moves_find(root, name), steps);
  for (guint i = 0; i < plan->len; i++) {
    trial.rehearsal = &rehearsals[i];
    rehearse(&trial, (int)i);
  }
}
