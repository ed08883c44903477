#include "analysis/checks/machine-problems.h"

#include <glib/gi18n.h>

#include "analysis/surveys/machine-survey.h"
#include "analysis/surveys/sent-events.h"
#include "analysis/surveys/step-index.h"
#include "model/tree/path.h"

typedef struct {
  const char *name;
  RpNode *node;
  RpMachineSurvey *survey;
} Machine;

static void
check_states(const Machine *machine, GPtrArray *problems)
{
  RpNode *states = rp_node_get(machine->node, "states");

  /* The state of a machine that has only one is meant to last. */
  for (guint i = 0; i < rp_node_get_length(states) && rp_node_get_length(states) > 1; i++) {
    const char *name = rp_node_get_key(states, i);
    g_autofree char *path = rp_path_join("/machines", machine->name, "states", name, NULL);

    if (!rp_machine_survey_is_reachable(machine->survey, i))
      rp_problems_add(problems, RP_SEVERITY_WARNING, "unreachable-state", path,
                      _("No chain of transitions leads from the initial state to “%s”"), name);
    else if (!rp_node_get_bool(rp_node_get_nth(states, i), "final") &&
             !rp_machine_survey_has_way_out(machine->survey, i))
      rp_problems_add(problems, RP_SEVERITY_WARNING, "dead-end-state", path,
                      _("The state “%s” has no way out; add a transition, or mark it as final"),
                      name);
  }
}

/* Adds the machine's events to @taken, and returns those of them that nobody sends. */
static GHashTable *
sort_events(const Machine *machine, GHashTable *taken)
{
  GHashTable *unsent = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_machine_survey_count_events(machine->survey); i++) {
    const RpSurveyEvent *event = rp_machine_survey_get_event(machine->survey, i);

    if (event->taken)
      g_hash_table_add(taken, (gpointer)event->name);
    if (!event->sent)
      g_hash_table_add(unsent, (gpointer)event->name);
  }
  return unsent;
}

static void
check_rows(const Machine *machine, GHashTable *unsent, GPtrArray *problems)
{
  g_autofree char *list = rp_path_join("/machines", machine->name, "transitions", NULL);
  RpNode *rows = rp_node_get(machine->node, "transitions");

  for (guint i = 0; i < rp_node_get_length(rows); i++) {
    const char *event = rp_node_get_text(rp_node_get_nth(rows, i), "event");
    int hiding = rp_machine_survey_find_hiding_row(machine->survey, i);
    g_autofree char *path = rp_path_index(list, i);
    g_autofree char *event_path = rp_path_join(path, "event", NULL);

    if (hiding >= 0)
      rp_problems_add(problems, RP_SEVERITY_WARNING, "hidden-row", path,
                      _("This transition is never taken, because row %d takes “%s” first"),
                      hiding + 1, event);
    if (event != NULL && g_hash_table_remove(unsent, event))
      rp_problems_add(problems, RP_SEVERITY_WARNING, "unsent-event", event_path,
                      _("No step or command sends the event “%s”"), event);
  }
}

/* @taken_by has the set of events that each machine takes, and @taken all of them together. */
static void
check_sender(const RpStepPlace *place, GHashTable *taken_by, GHashTable *taken, GPtrArray *problems)
{
  const char *event = rp_node_as_text(rp_node_get(place->step, "event"));
  gboolean stays_home = place->state != NULL && rp_step_applies_to(place->step, "self");
  GHashTable *takers = stays_home ? g_hash_table_lookup(taken_by, place->owner) : taken;
  g_autofree char *step = NULL;
  g_autofree char *path = NULL;

  if (event == NULL || g_hash_table_contains(takers, event))
    return;
  step = rp_step_place_get_path(place);
  path = rp_path_join(step, "event", NULL);
  rp_problems_add(problems, RP_SEVERITY_WARNING, "untaken-event", path,
                  stays_home ? _("No transition of this machine takes the event “%s”")
                             : _("No transition of any machine takes the event “%s”"),
                  event);
}

static void
add_to_set(gpointer key, gpointer value, gpointer set)
{
  g_hash_table_add(set, key);
}

void
rp_machine_problems_find(RpNode *root, GPtrArray *problems)
{
  g_autoptr(GHashTable) sent = rp_sent_events_gather(root);
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) taken_by =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_hash_table_unref);
  g_autoptr(GArray) places = rp_steps_list(root);
  RpNode *machines = rp_node_get(root, "machines");

  for (guint i = 0; i < rp_node_get_length(machines); i++) {
    RpNode *node = rp_node_get_nth(machines, i);
    g_autoptr(RpMachineSurvey) survey = rp_machine_survey_new_with_sent(node, sent);
    const Machine machine = { rp_node_get_key(machines, i), node, survey };
    GHashTable *own = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) unsent = sort_events(&machine, own);

    check_states(&machine, problems);
    check_rows(&machine, unsent, problems);
    g_hash_table_foreach(own, add_to_set, taken);
    g_hash_table_insert(taken_by, (gpointer)machine.name, own);
  }
  for (guint i = 0; i < places->len; i++)
    check_sender(&g_array_index(places, RpStepPlace, i), taken_by, taken, problems);
}
