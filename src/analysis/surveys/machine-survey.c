#include "analysis/surveys/machine-survey.h"

#include "analysis/surveys/sent-events.h"
#include "analysis/surveys/step-index.h"
#include "model/fields/machine-defaults.h"
#include "model/fields/types.h"

/* Stands for every state that is not final. */
#define ANY_STATE (-1)
#define UNKNOWN_STATE (-2)

typedef struct {
  const char *event; /* NULL for a row that only waits */
  RpNode *when;      /* NULL if it always holds */
  gboolean never;    /* its condition is a plain 0 */
  gboolean timed;
  GArray *from; /* of state indices */
  int to;
  int hidden_by;
} Row;

typedef struct {
  gboolean final;
  gboolean reachable;
  GHashTable *rows; /* from an event to the GArray of the rows that name this state for it */
  GArray *next;     /* the states that its own rows lead to */
} State;

struct RpMachineSurvey {
  RpNode *machine;
  GHashTable *state_indices; /* each plus one */
  guint n_states;
  State *states; /* has an entry before the first, for ANY_STATE */
  guint n_rows;
  Row *rows;
  GArray *events;
  GHashTable *event_names;
};

static int
find_state(const RpMachineSurvey *survey, const char *name)
{
  int place = name != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(survey->state_indices, name)) : 0;

  return place > 0 ? place - 1 : UNKNOWN_STATE;
}

static State *
get_state(const RpMachineSurvey *survey, int index)
{
  return &survey->states[index + 1];
}

static void
read_states(RpMachineSurvey *survey, RpNode *states)
{
  survey->n_states = rp_node_get_length(states);
  survey->states = g_new0(State, survey->n_states + 1);
  survey->state_indices = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i <= survey->n_states; i++) {
    survey->states[i].rows =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    survey->states[i].next = g_array_new(FALSE, FALSE, sizeof(int));
  }
  for (guint i = 0; i < survey->n_states; i++) {
    get_state(survey, (int)i)->final = rp_node_get_bool(rp_node_get_nth(states, i), "final");
    g_hash_table_insert(survey->state_indices, (gpointer)rp_node_get_key(states, i),
                        GUINT_TO_POINTER(i + 1));
  }
}

static Row
read_row(const RpMachineSurvey *survey, RpNode *transition)
{
  RpNode *when = rp_node_get(transition, "when");
  gboolean constant = rp_node_get_kind(when) == RP_NODE_INT;
  Row row = {
    .event = rp_node_get_text(transition, "event"),
    .when = constant ? NULL : when,
    .never = constant && rp_node_as_int(when) == 0,
    .timed = rp_node_get(transition, "after") != NULL,
    .from = g_array_new(FALSE, FALSE, sizeof(int)),
    .to = find_state(survey, rp_node_get_text(transition, "to")),
  };

  for (guint i = 0; i < rp_transition_count_sources(transition); i++) {
    const char *name = rp_transition_get_source(transition, i);
    int state = name != NULL ? find_state(survey, name) : ANY_STATE;

    if (state != UNKNOWN_STATE)
      g_array_append_val(row.from, state);
  }
  return row;
}

/* Whether @earlier matches whenever @later would. Dice may fall differently for the same text. */
static gboolean
outdoes(const Row *earlier, const Row *later)
{
  return earlier->when == NULL || (rp_node_equal(earlier->when, later->when) &&
                                   strstr(rp_node_as_text(earlier->when), "random") == NULL);
}

/* The first of the rows so far that name @state and always win over @row, or -1. */
static int
find_winner(const RpMachineSurvey *survey, int state, const Row *row)
{
  GArray *rows = g_hash_table_lookup(get_state(survey, state)->rows, row->event);

  for (guint i = 0; rows != NULL && i < rows->len; i++) {
    if (outdoes(&survey->rows[g_array_index(rows, int, i)], row))
      return g_array_index(rows, int, i);
  }
  return -1;
}

static int
find_winner_in_all_states(const RpMachineSurvey *survey, const Row *row)
{
  int winner = -1;

  for (int state = 0; state < (int)survey->n_states; state++) {
    if (!get_state(survey, state)->final && (winner = find_winner(survey, state, row)) < 0)
      break;
  }
  return winner;
}

static int
find_hiding_row_in(const RpMachineSurvey *survey, int state, const Row *row)
{
  int winner;

  if (row->event == NULL || row->timed)
    return -1;
  winner = find_winner(survey, state, row);
  if (winner >= 0 || get_state(survey, state)->final)
    return winner;
  return state == ANY_STATE ? find_winner_in_all_states(survey, row)
                            : find_winner(survey, ANY_STATE, row);
}

static void
file_row(State *state, const Row *row, int index)
{
  GArray *rows;

  if (row->to >= 0)
    g_array_append_val(state->next, row->to);
  if (row->event == NULL)
    return;
  rows = g_hash_table_lookup(state->rows, row->event);
  if (rows == NULL) {
    rows = g_array_new(FALSE, FALSE, sizeof(int));
    g_hash_table_insert(state->rows, (gpointer)row->event, rows);
  }
  g_array_append_val(rows, index);
}

/* Files the row under each of its states in which it can win. */
static void
place_row(RpMachineSurvey *survey, int index)
{
  Row *row = &survey->rows[index];
  gboolean can_win = FALSE;
  int winner = -1;

  for (guint i = 0; i < row->from->len && !row->never; i++) {
    int state = g_array_index(row->from, int, i);

    winner = find_hiding_row_in(survey, state, row);
    if (winner < 0) {
      file_row(get_state(survey, state), row, index);
      can_win = TRUE;
    }
  }
  row->hidden_by = can_win ? -1 : winner;
}

static gboolean
is_engine_event(const char *name)
{
  return rp_field_find_choice(&(RpField){ .choices = rp_engine_events }, name) != NULL;
}

static void
add_event(RpMachineSurvey *survey, const char *name, GHashTable *sent, gboolean taken)
{
  RpSurveyEvent event = { name, .taken = taken };

  if (name == NULL || !g_hash_table_add(survey->event_names, (gpointer)name))
    return;
  event.engine = is_engine_event(name);
  event.sent = event.engine || g_hash_table_contains(sent, name);
  g_array_append_val(survey->events, event);
}

static void
add_own_events(RpMachineSurvey *survey, RpNode *steps, GHashTable *sent)
{
  for (guint i = 0; i < rp_node_get_length(steps); i++) {
    RpNode *step = rp_node_get_nth(steps, i);

    if (rp_step_applies_to(step, "self"))
      add_event(survey, rp_node_as_text(rp_node_get(step, "event")), sent, FALSE);
  }
}

static void
read_events(RpMachineSurvey *survey, RpNode *states, GHashTable *sent)
{
  survey->events = g_array_new(FALSE, FALSE, sizeof(RpSurveyEvent));
  survey->event_names = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < survey->n_rows; i++)
    add_event(survey, survey->rows[i].event, sent, TRUE);
  for (guint i = 0; i < survey->n_states; i++) {
    add_own_events(survey, rp_node_get(rp_node_get_nth(states, i), "enter"), sent);
    add_own_events(survey, rp_node_get(rp_node_get_nth(states, i), "exit"), sent);
  }
}

static void
reach(RpMachineSurvey *survey, GArray *queue, int index)
{
  if (!get_state(survey, index)->reachable)
    g_array_append_val(queue, index);
  get_state(survey, index)->reachable = TRUE;
}

static void
mark_reachable(RpMachineSurvey *survey)
{
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
  int initial = rp_machine_find_initial(survey->machine);

  if (initial >= 0)
    reach(survey, queue, initial);
  for (guint i = 0; i < queue->len; i++) {
    const State *state = get_state(survey, g_array_index(queue, int, i));

    if (!state->final)
      reach(survey, queue, ANY_STATE);
    for (guint j = 0; j < state->next->len; j++)
      reach(survey, queue, g_array_index(state->next, int, j));
  }
}

RpMachineSurvey *
rp_machine_survey_new_with_sent(RpNode *machine, GHashTable *sent)
{
  RpMachineSurvey *survey = g_new0(RpMachineSurvey, 1);
  RpNode *transitions = rp_node_get(machine, "transitions");

  survey->machine = machine != NULL ? rp_node_ref(machine) : NULL;
  read_states(survey, rp_node_get(machine, "states"));
  survey->n_rows = rp_node_get_length(transitions);
  survey->rows = g_new(Row, survey->n_rows);
  for (guint i = 0; i < survey->n_rows; i++) {
    survey->rows[i] = read_row(survey, rp_node_get_nth(transitions, i));
    place_row(survey, (int)i);
  }
  read_events(survey, rp_node_get(machine, "states"), sent);
  mark_reachable(survey);
  return survey;
}

RpMachineSurvey *
rp_machine_survey_new(RpNode *root, const char *name)
{
  g_autoptr(GHashTable) sent = rp_sent_events_gather(root);

  return rp_machine_survey_new_with_sent(rp_node_get(rp_node_get(root, "machines"), name), sent);
}

void
rp_machine_survey_free(RpMachineSurvey *survey)
{
  for (guint i = 0; i <= survey->n_states; i++) {
    g_hash_table_unref(survey->states[i].rows);
    g_array_unref(survey->states[i].next);
  }
  for (guint i = 0; i < survey->n_rows; i++)
    g_array_unref(survey->rows[i].from);
  g_free(survey->states);
  g_free(survey->rows);
  g_hash_table_unref(survey->state_indices);
  g_hash_table_unref(survey->event_names);
  g_array_unref(survey->events);
  g_clear_pointer(&survey->machine, rp_node_unref);
  g_free(survey);
}

guint
rp_machine_survey_count_events(const RpMachineSurvey *survey)
{
  return survey->events->len;
}

const RpSurveyEvent *
rp_machine_survey_get_event(const RpMachineSurvey *survey, guint event)
{
  return &g_array_index(survey->events, RpSurveyEvent, event);
}

static int
peek_row(const GArray *rows, guint position)
{
  return rows != NULL && position < rows->len ? g_array_index(rows, int, position) : G_MAXINT;
}

RpSurveyCell
rp_machine_survey_get_cell(const RpMachineSurvey *survey, guint state, guint event)
{
  const char *name = rp_machine_survey_get_event(survey, event)->name;
  const State *own = get_state(survey, (int)state);
  const GArray *named = g_hash_table_lookup(own->rows, name);
  const GArray *general =
      own->final ? NULL : g_hash_table_lookup(get_state(survey, ANY_STATE)->rows, name);
  RpSurveyCell cell = { RP_COVER_NONE, -1, 0 };

  for (guint i = 0, j = 0; cell.cover != RP_COVER_ALWAYS; cell.n_rows++) {
    int row =
        peek_row(named, i) < peek_row(general, j) ? peek_row(named, i++) : peek_row(general, j++);

    if (row == G_MAXINT)
      break;
    if (cell.row < 0)
      cell.row = row;
    cell.cover = survey->rows[row].when == NULL ? RP_COVER_ALWAYS : RP_COVER_SOMETIMES;
  }
  return cell;
}

gboolean
rp_machine_survey_is_reachable(const RpMachineSurvey *survey, guint state)
{
  return get_state(survey, (int)state)->reachable;
}

static gboolean
leads_elsewhere(const GArray *next, int state)
{
  for (guint i = 0; i < next->len; i++) {
    if (g_array_index(next, int, i) != state)
      return TRUE;
  }
  return FALSE;
}

gboolean
rp_machine_survey_has_way_out(const RpMachineSurvey *survey, guint state)
{
  const State *own = get_state(survey, (int)state);

  return leads_elsewhere(own->next, (int)state) ||
         (!own->final && leads_elsewhere(get_state(survey, ANY_STATE)->next, (int)state));
}

int
rp_machine_survey_find_hiding_row(const RpMachineSurvey *survey, guint row)
{
  return survey->rows[row].hidden_by;
}
