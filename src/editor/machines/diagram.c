/* Reading a machine into a diagram, and finding things in it. */
#include "editor/machines/diagram.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/machines/layout.h"
#include "editor/machines/machine.h"
#include "editor/machines/obstacles.h"
#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

#define STATE_PADDING 12
#define STATE_MIN_WIDTH 56
#define LABEL_PADDING 3
#define MOST_LABEL_LINES 3
#define MOST_CHARACTERS 22
#define LEAST_LABEL_WIDTH 72
#define LEAST_LABEL_HEIGHT 16
#define MOST_LABEL_ROOM 170
#define HIT_SAMPLES 24

/* What is needed while a machine is being read. */
typedef struct {
  RpDiagram *diagram;
  GHashTable *state_indexes; /* from a name, each plus one */
  GHashTable *edge_indexes;  /* from a pair of states, likewise */
  GArray *edges;
  guint any_state;
} Reader;

static void
append_shortened(GString *text, const char *words)
{
  g_autofree char *start =
      g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), MOST_CHARACTERS));

  g_string_append_printf(text, "%s%s", g_strdelimit(start, "\r\n", ' '),
                         strlen(start) < strlen(words) ? "…" : "");
}

static char *
label_state(const char *name, gboolean is_initial)
{
  GString *label = g_string_new(is_initial ? "● " : "");

  append_shortened(label, name);
  return g_string_free(label, FALSE);
}

static void
read_states(Reader *reader)
{
  RpDiagram *diagram = reader->diagram;
  RpNode *states = rp_node_get(diagram->machine, "states");
  int initial = rp_machine_find_initial(diagram->machine);

  diagram->n_states = reader->any_state = rp_node_get_length(states);
  diagram->states = g_new0(RpDiagramState, diagram->n_states + 1);
  for (guint i = 0; i < diagram->n_states; i++) {
    const char *name = rp_node_get_key(states, i);

    diagram->states[i] = (RpDiagramState){ name, label_state(name, (int)i == initial),
                                           rp_node_get_bool(rp_node_get_nth(states, i), "final") };
    g_hash_table_insert(reader->state_indexes, (gpointer)name, GUINT_TO_POINTER(i + 1));
  }
}

static int
find_state(const Reader *reader, const char *name)
{
  return name != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(reader->state_indexes, name)) - 1 : -1;
}

static guint
use_any_state(Reader *reader)
{
  if (reader->diagram->n_states == reader->any_state)
    reader->diagram->states[reader->diagram->n_states++].label = g_strdup(_("Any state"));
  return reader->any_state;
}

static gpointer
name_pair(const Reader *reader, guint from, guint to)
{
  return GSIZE_TO_POINTER((gsize)from * (reader->any_state + 1) + to);
}

static void
add_row_to_edge(Reader *reader, guint from, guint to, guint row)
{
  gpointer pair = name_pair(reader, from, to);
  guint place = GPOINTER_TO_UINT(g_hash_table_lookup(reader->edge_indexes, pair));

  if (place == 0) {
    RpDiagramEdge edge = { from, to, .rows = g_array_new(FALSE, FALSE, sizeof(guint)) };

    place = g_array_append_val(reader->edges, edge)->len;
    g_hash_table_insert(reader->edge_indexes, pair, GUINT_TO_POINTER(place));
  }
  g_array_append_val(g_array_index(reader->edges, RpDiagramEdge, place - 1).rows, row);
}

static void
read_transition(Reader *reader, RpNode *transition, guint row)
{
  int to = find_state(reader, rp_node_get_text(transition, "to"));

  for (guint i = 0; to >= 0 && i < rp_transition_count_sources(transition); i++) {
    const char *name = rp_transition_get_source(transition, i);
    int from = name != NULL ? find_state(reader, name) : (int)use_any_state(reader);

    if (from >= 0)
      add_row_to_edge(reader, from, to, row);
  }
}

char *
rp_diagram_word_transition(const RpNode *transition, gboolean in_full)
{
  const char *event = rp_node_get_text(transition, "event");
  g_autofree char *delay = rp_value_format(rp_node_get(transition, "after"));
  g_autofree char *condition = rp_value_format(rp_node_get(transition, "when"));
  g_autofree char *cause = *delay != '\0' ? g_strdup_printf(_("after %s ms"), delay)
                                          : g_strdup(event != NULL ? event : "?");

  if (*condition == '\0')
    return g_steal_pointer(&cause);
  /* Translators: an event, and the condition on which a transition takes it. */
  return in_full ? g_strdup_printf(_("%s if %s"), cause, condition)
                 : g_strdup_printf(_("%s if…"), cause);
}

static char *
label_edge(const RpDiagramEdge *edge, const RpNode *transitions)
{
  guint n_worded = edge->rows->len <= MOST_LABEL_LINES ? edge->rows->len : MOST_LABEL_LINES - 1;
  guint n_more = edge->rows->len - n_worded;
  GString *label = g_string_new(NULL);

  for (guint i = 0; i < n_worded; i++) {
    g_autofree char *words = rp_diagram_word_transition(
        rp_node_get_nth(transitions, g_array_index(edge->rows, guint, i)), FALSE);

    append_shortened(label, words);
    g_string_append(label, i + 1 < edge->rows->len ? "\n" : "");
  }
  if (n_more > 0)
    g_string_append_printf(label, ngettext("%u more", "%u more", n_more), n_more);
  return g_string_free(label, FALSE);
}

static void
read_machine(RpDiagram *diagram)
{
  g_autoptr(GHashTable) state_indexes = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) edge_indexes = g_hash_table_new(NULL, NULL);
  Reader reader = { diagram, state_indexes, edge_indexes,
                    g_array_new(FALSE, FALSE, sizeof(RpDiagramEdge)) };
  RpNode *transitions = rp_node_get(diagram->machine, "transitions");

  read_states(&reader);
  for (guint row = 0; row < rp_node_get_length(transitions); row++)
    read_transition(&reader, rp_node_get_nth(transitions, row), row);
  diagram->n_edges = reader.edges->len;
  diagram->edges = (RpDiagramEdge *)g_array_free(reader.edges, FALSE);
  for (guint i = 0; i < diagram->n_edges; i++) {
    RpDiagramEdge *edge = &diagram->edges[i];

    edge->is_paired = g_hash_table_contains(edge_indexes, name_pair(&reader, edge->to, edge->from));
    edge->label = label_edge(edge, transitions);
  }
}

/* Sizes the boxes and labels, and returns how far apart states must be to leave room for both. */
static RpPoint
measure_all(RpDiagram *diagram, RpMeasureText measure, gpointer data)
{
  /* States that are not joined yet leave room for the label that may come. */
  graphene_size_t state = { 0 }, label = { LEAST_LABEL_WIDTH, LEAST_LABEL_HEIGHT };

  for (guint i = 0; i < diagram->n_states; i++) {
    graphene_size_t text = measure(diagram->states[i].label, data);
    graphene_size_t *size = &diagram->states[i].box.size;

    size->width = MAX(STATE_MIN_WIDTH, 2 * ceilf(text.width / 2) + 2 * STATE_PADDING);
    size->height = 2 * ceilf(text.height / 2) + STATE_PADDING;
    state = GRAPHENE_SIZE_INIT(MAX(state.width, size->width), MAX(state.height, size->height));
  }
  for (guint i = 0; i < diagram->n_edges; i++) {
    graphene_size_t text = measure(diagram->edges[i].label, data);

    diagram->edges[i].label_box.size =
        GRAPHENE_SIZE_INIT(text.width + 2 * LABEL_PADDING, text.height);
    label = GRAPHENE_SIZE_INIT(MAX(label.width, text.width), MAX(label.height, text.height));
  }
  return (RpPoint){ (int)(state.width + MIN(label.width, MOST_LABEL_ROOM)) + 32,
                    (int)(state.height + label.height) + 48 };
}

static void
place_states(RpDiagram *diagram, RpPoint pitch)
{
  g_autofree RpLayoutBox *boxes = g_new0(RpLayoutBox, diagram->n_states);
  g_autofree RpLayoutLink *links = g_new(RpLayoutLink, diagram->n_edges);
  RpNode *states = rp_node_get(diagram->machine, "states");

  for (guint i = 0; i < diagram->n_states; i++) {
    RpNode *at = rp_node_get(rp_node_get_nth(states, i), "at");

    boxes[i] = (RpLayoutBox){ rp_node_as_point(at), at != NULL };
  }
  for (guint i = 0; i < diagram->n_edges; i++)
    links[i] = (RpLayoutLink){ diagram->edges[i].from, diagram->edges[i].to };
  rp_layout_arrange(boxes, diagram->n_states, links, diagram->n_edges,
                    MAX(0, rp_machine_find_initial(diagram->machine)), pitch);
  for (guint i = 0; i < diagram->n_states; i++) {
    graphene_rect_t *box = &diagram->states[i].box;

    box->origin = GRAPHENE_POINT_INIT(boxes[i].at.x - box->size.width / 2,
                                      boxes[i].at.y - box->size.height / 2);
  }
}

RpDiagram *
rp_diagram_new(RpNode *machine, RpMeasureText measure, gpointer data)
{
  RpDiagram *diagram = g_new0(RpDiagram, 1);

  diagram->machine = rp_node_ref(machine);
  read_machine(diagram);
  place_states(diagram, measure_all(diagram, measure, data));
  rp_diagram_route(diagram);
  return diagram;
}

void
rp_diagram_free(RpDiagram *diagram)
{
  for (guint i = 0; i < diagram->n_states; i++)
    g_free(diagram->states[i].label);
  for (guint i = 0; i < diagram->n_edges; i++) {
    g_free(diagram->edges[i].label);
    g_array_unref(diagram->edges[i].rows);
  }
  g_free(diagram->states);
  g_free(diagram->edges);
  rp_node_unref(diagram->machine);
  g_free(diagram);
}

graphene_point_t
rp_diagram_get_center(const RpDiagram *diagram, guint state)
{
  graphene_point_t center;

  graphene_rect_get_center(&diagram->states[state].box, &center);
  return center;
}

RpNode *
rp_diagram_pin(const RpDiagram *diagram)
{
  RpNode *states = rp_node_get(diagram->machine, "states");
  g_autoptr(GArray) pinned = rp_children_new(diagram->n_states);

  if (states == NULL)
    return rp_node_ref(diagram->machine);
  for (guint i = 0; i < rp_node_get_length(states); i++) {
    graphene_point_t center = rp_diagram_get_center(diagram, i);

    rp_children_add(
        pinned, rp_node_get_key(states, i),
        rp_node_with(rp_node_get_nth(states, i), "at", rp_machine_new_place(center.x, center.y)));
  }
  return rp_node_with(diagram->machine, "states", rp_children_to_like(pinned, states));
}

int
rp_diagram_find_state(const RpDiagram *diagram, graphene_point_t point)
{
  int state = (int)diagram->n_states - 1;

  while (state >= 0 && !graphene_rect_contains_point(&diagram->states[state].box, &point))
    state--;
  return state;
}

static float
measure_to_edge(const RpDiagramEdge *edge, graphene_point_t point)
{
  graphene_point_t a = edge->curve[0];
  float nearest = INFINITY;

  for (int i = 1; i <= HIT_SAMPLES; i++) {
    graphene_point_t b = rp_diagram_follow_edge(edge, (float)i / HIT_SAMPLES);
    float dx = b.x - a.x, dy = b.y - a.y;
    float along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / MAX(dx * dx + dy * dy, 1e-6F);

    along = CLAMP(along, 0, 1);
    nearest = MIN(nearest, hypotf(a.x + along * dx - point.x, a.y + along * dy - point.y));
    a = b;
  }
  return nearest;
}

int
rp_diagram_find_edge(const RpDiagram *diagram, graphene_point_t point, float reach)
{
  graphene_rect_t near = GRAPHENE_RECT_INIT(point.x - reach, point.y - reach, 2 * reach, 2 * reach);
  int found = -1;

  for (guint i = 0; i < diagram->n_edges; i++) {
    const RpDiagramEdge *edge = &diagram->edges[i];
    float distance;

    if (!rp_rects_overlap(&edge->bounds, &near))
      continue;
    if (edge->label_fits && graphene_rect_contains_point(&edge->label_box, &point))
      return (int)i;
    distance = measure_to_edge(edge, point);
    if (distance < reach) {
      reach = distance;
      found = (int)i;
    }
  }
  return found;
}

int
rp_diagram_find_neighbour(const RpDiagram *diagram, guint state, int dx, int dy)
{
  graphene_point_t from = rp_diagram_get_center(diagram, state);
  float least = INFINITY;
  int found = -1;

  for (guint i = 0; i < diagram->n_states; i++) {
    graphene_point_t to = rp_diagram_get_center(diagram, i);
    float ahead = (to.x - from.x) * dx + (to.y - from.y) * dy;
    float aside = fabsf((to.x - from.x) * dy + (to.y - from.y) * dx);

    if (diagram->states[i].name != NULL && ahead > 0 && ahead + 3 * aside < least) {
      least = ahead + 3 * aside;
      found = (int)i;
    }
  }
  return found;
}
