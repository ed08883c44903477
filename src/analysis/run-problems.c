#include "analysis/run-problems.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "model/tree/path.h"
#include "runtime/program/format.h"

/* After a death early in a long list, every later command could be a problem. */
#define MAX_PER_KIND 50

/* What a problem is about, beside the step that met it. */
typedef enum {
  OF_ACTOR,
  OF_COMMAND, /* and not about the step */
  OF_SPRITE,
} Subject;

/* The compiler reports unknown moves, and a walker that finds no way is only worth a line in the
 * log. */
static const struct {
  const char *code;
  RpSeverity severity;
  Subject subject;
} kinds[RP_N_FAULTS] = {
  [RP_FAULT_NONE] = { "ignored-event", RP_SEVERITY_WARNING },
  [RP_FAULT_UNKNOWN_ACTOR] = { "unknown-reference", RP_SEVERITY_ERROR, OF_COMMAND },
  [RP_FAULT_DEAD_ATTACKER] = { "dead-actor", RP_SEVERITY_WARNING, OF_COMMAND },
  [RP_FAULT_DEAD_TARGETS] = { "dead-actor", RP_SEVERITY_WARNING, OF_COMMAND },
  [RP_FAULT_NO_IMPACT] = { "no-impact", RP_SEVERITY_ERROR, OF_COMMAND },
  [RP_FAULT_WRONG_HEALTH] = { "wrong-health", RP_SEVERITY_WARNING, OF_COMMAND },
  [RP_FAULT_OVERFLOW] = { "overflow", RP_SEVERITY_WARNING },
  [RP_FAULT_DIVISION] = { "division-by-zero", RP_SEVERITY_WARNING },
  [RP_FAULT_MISSING_CLIP] = { "missing-clip", RP_SEVERITY_WARNING, OF_SPRITE },
  [RP_FAULT_MISSING_MARKER] = { "missing-marker", RP_SEVERITY_WARNING, OF_SPRITE },
  [RP_FAULT_MISSING_POINT] = { "missing-point", RP_SEVERITY_WARNING, OF_SPRITE },
  [RP_FAULT_NO_WAY] = { "no-way", RP_SEVERITY_WARNING, OF_COMMAND },
  [RP_FAULT_ENDLESS_LOOP] = { "endless-loop", RP_SEVERITY_ERROR },
  [RP_FAULT_TOO_LARGE] = { "too-large", RP_SEVERITY_ERROR },
  [RP_FAULT_ENDLESS_CHASE] = { "endless-loop", RP_SEVERITY_ERROR },
  [RP_FAULT_ENDLESS_TRIGGERS] = { "endless-loop", RP_SEVERITY_ERROR },
  [RP_FAULT_NO_ROOM] = { "no-room", RP_SEVERITY_ERROR },
  [RP_FAULT_STALE_CHOICE] = { "stale-choice", RP_SEVERITY_WARNING },
};

/* Built-in moves are made for art without markers too, and land at the end of its clips. */
static gboolean
is_problem(const RpPlayback *playback, const RpEvent *event)
{
  if (event->fault == RP_FAULT_MISSING_MARKER && event->amount == 0)
    return rp_build_get_step_path(rp_playback_get_build(playback), event->step) != NULL;
  /* The compiler finds all but those that have fallen, and lost their slot to a newcomer. */
  if (event->fault == RP_FAULT_UNKNOWN_ACTOR)
    return rp_problems_find_error(rp_build_get_problems(rp_playback_get_build(playback))) == NULL;
  if (event->kind != RP_EVENT_FAULT)
    return event->kind == RP_EVENT_IGNORED;
  return kinds[event->fault].code != NULL &&
         (event->fault != RP_FAULT_NO_WAY || event->command != RP_NONE);
}

static gintptr
identify_subject(const RpEvent *event)
{
  if (kinds[event->fault].subject == OF_SPRITE)
    return (gintptr)event->to;
  return kinds[event->fault].subject == OF_COMMAND ? event->command : event->actor;
}

static guint
hash_event(gconstpointer data)
{
  const RpEvent *event = data;

  return g_direct_hash(event->name) ^ (guint)event->step * 31 ^ (guint)identify_subject(event);
}

/* Whether two events are the same problem met twice. A run gives equal names the same pointer. */
static gboolean
is_same_problem(gconstpointer one, gconstpointer other)
{
  const RpEvent *a = one;
  const RpEvent *b = other;

  return a->fault == b->fault && a->name == b->name && a->from == b->from && a->step == b->step &&
         a->row == b->row && identify_subject(a) == identify_subject(b);
}

/* The path of the character that plays @actor. */
static char *
locate_character(const RpPlayback *playback, int actor)
{
  RpActorView view = { 0 };

  rp_run_view_actor(rp_playback_get_run(playback), actor, 0, &view);
  return rp_path_join("/characters", view.character != NULL ? view.character : "", NULL);
}

/* An ignored event is a hole in a state, and a missing clip or marker one in a sprite. */
static char *
locate(const RpPlayback *playback, const RpEvent *event)
{
  g_autofree char *character_path = locate_character(playback, event->actor);
  RpNode *character = rp_path_lookup(rp_playback_get_root(playback), character_path);
  const RpEvent *cause = rp_run_get_event(rp_playback_get_run(playback), event->cause);

  if (event->kind == RP_EVENT_IGNORED && event->from != NULL && character != NULL)
    return rp_path_join("/machines", rp_node_get_text(character, "machine"), "states", event->from,
                        NULL);
  if (event->kind == RP_EVENT_IGNORED && cause != NULL)
    return rp_playback_locate(playback, cause);
  if (kinds[event->fault].subject == OF_SPRITE &&
      rp_build_get_step_path(rp_playback_get_build(playback), event->step) == NULL)
    return rp_path_join("/sprites", event->to, NULL);
  if (kinds[event->fault].subject == OF_COMMAND)
    return rp_playback_locate(
        playback, &(RpEvent){ .command = event->command, .step = RP_NONE, .row = RP_NONE });
  return rp_playback_locate(
      playback, event->step == RP_NONE && event->row == RP_NONE && cause != NULL ? cause : event);
}

/* The run stops at an endless loop, after logging each of its names. */
static char *
describe_loop(const RpRun *run, int first)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (int i = first; i < rp_run_count_events(run); i++) {
    if (rp_run_get_event(run, i)->fault == RP_FAULT_ENDLESS_LOOP)
      g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                             rp_run_get_event(run, i)->name);
  }
  return g_strdup_printf(_("A loop never lets time pass, or calls itself without end: %s"),
                         names->str);
}

/* Likewise for a chain of triggers. Each goes by the status, character, machine or move that has
 * it. */
static char *
describe_chain(const RpPlayback *playback, int first)
{
  g_autoptr(GString) names = g_string_new(NULL);
  const RpEvent *event;

  for (int i = first; (event = rp_run_get_event(rp_playback_get_run(playback), i)) != NULL; i++) {
    g_autofree char *path = rp_playback_locate(playback, event);
    g_auto(GStrv) keys = rp_path_split(path);
    /* A step has no event, but may be in a state. */
    const char *cause = event->from != NULL ? event->from : g_strv_length(keys) > 4 ? keys[3] : "";

    g_string_append_printf(names, "%s%s (%s%s→ %s)", names->len > 0 ? ", " : "", keys[1], cause,
                           *cause != '\0' ? " " : "", event->name);
  }
  return g_strdup_printf(_("Triggers set each other off without end: %s"), names->str);
}

const char *
rp_fault_get_code(RpFault fault)
{
  return kinds[fault].code;
}

char *
rp_run_problems_word_lack(const RpEvent *event)
{
  switch (event->fault) {
  case RP_FAULT_MISSING_CLIP:
    return g_strdup_printf(_("The sprite “%s” has no clip called “%s”; give it that clip, or an "
                             "alias for one that it has"),
                           event->to, event->name);
  case RP_FAULT_MISSING_MARKER:
    return g_strdup_printf(
        _("The sprite “%s” plays to the end, since its clip “%s” has no marker called “%s”"),
        event->to, event->from, event->name);
  case RP_FAULT_MISSING_POINT:
    return g_strdup_printf(_("The sprite “%s” shows its clip “%s”, which has no point called “%s”"),
                           event->to, event->from, event->name);
  default:
    return NULL;
  }
}

static char *
describe(const RpPlayback *playback, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *event = rp_run_get_event(run, index);
  char *lack;

  if (event->fault == RP_FAULT_ENDLESS_LOOP)
    return describe_loop(run, index);
  if (event->fault == RP_FAULT_ENDLESS_TRIGGERS)
    return describe_chain(playback, index);
  lack = rp_run_problems_word_lack(event);
  return lack != NULL ? lack : rp_narrate_event(run, event);
}

static RpProblem *
add_played(const RpPlayback *playback, GPtrArray *problems, RpSeverity severity, const char *code,
           const char *path, const char *message)
{
  RpProblem *problem = rp_problems_add(problems, severity, code, path, "%s", message);

  problem->battle = g_strdup(rp_playback_get_battle(playback));
  return problem;
}

static void
add_event(const RpPlayback *playback, GPtrArray *problems, int index)
{
  const RpRun *run = rp_playback_get_run(playback);
  const RpEvent *event = rp_run_get_event(run, index);
  g_autofree char *path = locate(playback, event);
  g_autofree char *message = describe(playback, index);
  RpProblem *problem = add_played(playback, problems, kinds[event->fault].severity,
                                  kinds[event->fault].code, path, message);

  problem->tick = event->tick;
  problem->actor = g_strdup(rp_run_get_actor_name(run, event->actor));
}

/* The path of the field in which the step behind @event asks for a fixed amount of health that the
 * actor cannot hold; or NULL. A formula may well count on the cut, as healing does. */
static char *
locate_cut_health(const RpPlayback *playback, const RpEvent *event)
{
  gboolean is_set = event->kind == RP_EVENT_STAT && g_strcmp0(event->name, "hp") == 0;
  const char *step = is_set || event->kind == RP_EVENT_REVIVE
                         ? rp_build_get_step_path(rp_playback_get_build(playback), event->step)
                         : NULL;
  g_autofree char *path = NULL;
  RpHealthView health;

  if (step == NULL ||
      !rp_run_view_health(rp_playback_get_run(playback), event->actor, event->tick, &health) ||
      (is_set ? event->amount : event->hp) != health.max_hp)
    return NULL;
  path = rp_path_join(step, is_set ? "value" : "amount", NULL);
  return rp_node_as_int(rp_path_lookup(rp_playback_get_root(playback), path)) > health.max_hp
             ? g_steal_pointer(&path)
             : NULL;
}

static void
add_cut_healths(const RpPlayback *playback, GPtrArray *problems)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < rp_run_count_events(run); i++) {
    const RpEvent *event = rp_run_get_event(run, i);
    char *path = locate_cut_health(playback, event);
    g_autofree char *message = NULL;

    if (path == NULL || !g_hash_table_add(seen, path))
      continue;
    message = g_strdup_printf(_("This is more health than %s can hold, so it is cut to “max_hp”"),
                              rp_run_get_actor_name(run, event->actor));
    add_played(playback, problems, RP_SEVERITY_WARNING, "health-above-maximum", path, message)
        ->tick = event->tick;
  }
}

static void
add_shared_cells(const RpPlayback *playback, GPtrArray *problems)
{
  const char *battle = rp_playback_get_battle(playback);
  g_autofree char *cast_path = rp_path_join("/battles", battle, "cast", NULL);
  RpNode *cast = rp_path_lookup(rp_playback_get_root(playback), cast_path);
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  RpActorView view;

  for (int i = 0; rp_run_view_actor(rp_playback_get_run(playback), i, 0, &view); i++) {
    RpNode *entry = rp_node_get(cast, view.name);
    RpPoint cell = entry != NULL ? rp_node_get_point(entry, "cell") : (RpPoint){ 0 };
    g_autofree char *path = NULL;

    if (!view.on_grid || !view.alive || rp_node_get(entry, "cell") == NULL || !view.present ||
        rp_node_get_bool(entry, "through") ||
        g_hash_table_add(taken, GINT_TO_POINTER(cell.y * RP_MAX_GRID_SIDE + cell.x)))
      continue;
    path = rp_path_join(cast_path, view.name, "cell", NULL);
    add_played(playback, problems, RP_SEVERITY_WARNING, "cell-taken", path,
               _("Another actor starts on this cell, so this one takes the nearest that is free"));
  }
}

static void
add_unplayed(const RpPlayback *playback, GPtrArray *problems)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autofree char *list =
      rp_path_join("/battles", rp_playback_get_battle(playback), "commands", NULL);
  guint first = rp_run_find_command(run, RP_FOREVER - 1) + 1;
  g_autofree char *path = rp_path_index(list, first);

  if (rp_path_lookup(rp_playback_get_root(playback), path) != NULL)
    add_played(playback, problems, RP_SEVERITY_WARNING, "after-the-end", path,
               _("The battle has been ended, so the commands from here on never play"))
        ->tick = rp_run_get_ticks(run);
}

/* A stroll on a grid is not a fight that failed to end. */
static gboolean
is_stroll(const RpRun *run, gboolean has_blows)
{
  RpActorView view = { 0 };

  return rp_run_view_actor(run, 0, 0, &view) && view.on_grid && !has_blows;
}

static void
add_undecided(const RpPlayback *playback, GPtrArray *problems)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autofree char *path = rp_path_join("/battles", rp_playback_get_battle(playback), NULL);
  const char *message = rp_run_count_commands(run) > 0
                            ? _("The commands ran out with both sides standing")
                            : _("The battle ends with both sides standing");

  add_played(playback, problems, RP_SEVERITY_WARNING, "undecided", path, message)->tick =
      rp_run_get_ticks(run);
}

void
rp_run_problems_collect(const RpPlayback *playback, GPtrArray *problems)
{
  const RpRun *run = rp_playback_get_run(playback);
  g_autoptr(GHashTable) seen = g_hash_table_new(hash_event, is_same_problem);
  guint counts[RP_N_FAULTS] = { 0 };
  gboolean has_blows = FALSE;

  for (int i = 0; i < rp_run_count_events(run) &&
                  counts[RP_FAULT_ENDLESS_LOOP] + counts[RP_FAULT_ENDLESS_TRIGGERS] == 0;
       i++) {
    const RpEvent *event = rp_run_get_event(run, i);

    has_blows |= event->kind == RP_EVENT_DAMAGE;
    if (event->kind == RP_EVENT_END)
      add_unplayed(playback, problems);
    if (is_problem(playback, event) && counts[event->fault] < MAX_PER_KIND &&
        g_hash_table_add(seen, (gpointer)event)) {
      counts[event->fault]++;
      add_event(playback, problems, i);
    }
  }
  add_cut_healths(playback, problems);
  add_shared_cells(playback, problems);
  if (rp_run_get_outcome(run) == RP_OUTCOME_UNDECIDED &&
      counts[RP_FAULT_ENDLESS_LOOP] + counts[RP_FAULT_ENDLESS_TRIGGERS] +
              counts[RP_FAULT_TOO_LARGE] + counts[RP_FAULT_ENDLESS_CHASE] ==
          0 &&
      !is_stroll(run, has_blows))
    add_undecided(playback, problems);
}

gboolean
rp_fault_is_error(RpFault fault)
{
  return kinds[fault].severity == RP_SEVERITY_ERROR;
}
