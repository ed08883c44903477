/* The geometry of a machine's diagram. */
#include "editor/machines/diagram.h"
#include "editor/machines/transitions.h"
#include "model/fields/types.h"
#include "model/tree/children.h"
#include "support/fixtures.h"

static graphene_size_t
measure_text(const char *text, gpointer data)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

  return GRAPHENE_SIZE_INIT(7 * strlen(lines[0]), 15 * g_strv_length(lines));
}

static RpNode *
make_machine(GRand *dice, int n_states, int n_rows)
{
  g_autoptr(GArray) states = rp_children_new(n_states);
  g_autoptr(GArray) rows = rp_children_new(n_rows);
  g_autofree const char **names = g_new(const char *, n_states);

  for (int i = 0; i < n_states; i++) {
    g_autofree char *name = g_strdup_printf("state%d", i);

    names[i] = g_intern_string(name);
    rp_children_add(states, names[i], rp_node_build(&rp_state_type, NULL));
  }
  for (int i = 0; i < n_rows; i++) {
    const char *from = names[g_rand_int_range(dice, 0, n_states)];

    rp_children_add(rows, NULL,
                    rp_transition_new("event", i % 7 != 6 ? from : NULL,
                                      names[g_rand_int_range(dice, 0, n_states)]));
  }
  return rp_node_build(&rp_machine_type, "states", rp_children_to_map(states, FALSE), "transitions",
                       rp_children_to_list(rows), NULL);
}

static void
assert_nothing_overlaps(const RpDiagram *diagram)
{
  g_autoptr(GPtrArray) boxes = g_ptr_array_new();

  for (guint i = 0; i < diagram->n_states; i++)
    g_ptr_array_add(boxes, &diagram->states[i].box);
  for (guint i = 0; i < diagram->n_edges; i++) {
    if (diagram->edges[i].label_fits)
      g_ptr_array_add(boxes, &diagram->edges[i].label_box);
  }
  for (guint i = 0; i < boxes->len; i++) {
    for (guint j = 0; j < i; j++)
      g_assert_false(graphene_rect_intersection(boxes->pdata[i], boxes->pdata[j], NULL));
  }
}

static void
assert_opposite_edges_are_apart(const RpDiagram *diagram)
{
  for (const RpDiagramEdge *a = diagram->edges; a < diagram->edges + diagram->n_edges; a++) {
    for (const RpDiagramEdge *b = diagram->edges; b < a; b++) {
      if (a->from == b->to && a->to == b->from) {
        graphene_point_t one = rp_diagram_follow_edge(a, 0.5F),
                         other = rp_diagram_follow_edge(b, 0.5F);

        g_assert_cmpfloat(graphene_point_distance(&one, &other, NULL, NULL), >, 15);
      }
    }
  }
}

static void
test_lays_out_readably(void)
{
  static const int sizes[][2] = { { 1, 1 },  { 2, 4 },   { 3, 5 },     { 5, 8 },
                                  { 8, 12 }, { 12, 16 }, { 200, 1000 } };
  g_autoptr(GRand) dice = g_rand_new_with_seed(7);

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(RpNode) machine = make_machine(dice, sizes[i][0], sizes[i][1]);
    g_autoptr(RpDiagram) diagram = rp_diagram_new(machine, measure_text, NULL);
    g_autoptr(RpNode) pinned = rp_diagram_pin(diagram);
    g_autoptr(RpDiagram) again = rp_diagram_new(pinned, measure_text, NULL);

    assert_nothing_overlaps(diagram);
    assert_nothing_overlaps(again);
    assert_opposite_edges_are_apart(diagram);
    for (guint edge = 0; sizes[i][0] < 100 && edge < diagram->n_edges; edge++)
      g_assert_true(diagram->edges[edge].label_fits);
    for (int state = 0; state < sizes[i][0]; state++)
      g_assert_true(graphene_rect_equal(&diagram->states[state].box, &again->states[state].box));
  }
}

static void
test_leaves_room_for_a_first_label(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(7);
  g_autoptr(RpNode) bare = make_machine(dice, 2, 0);
  g_autoptr(RpDiagram) before = rp_diagram_new(bare, measure_text, NULL);
  g_autoptr(RpNode) pinned = rp_diagram_pin(before);
  RpNode *row = rp_transition_new("enemy-died", "state0", "state1");
  g_autoptr(RpNode) joined = rp_node_with(pinned, "transitions", rp_node_new_list(&row, 1));
  g_autoptr(RpDiagram) after = rp_diagram_new(joined, measure_text, NULL);
  graphene_point_t middle = rp_diagram_follow_edge(after->edges, 0.5F);

  g_assert_true(after->edges->label_fits);
  g_assert_true(graphene_rect_contains_point(&after->edges->label_box, &middle));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/diagram/lays-out-readably", test_lays_out_readably);
  g_test_add_func("/diagram/leaves-room-for-a-first-label", test_leaves_room_for_a_first_label);
  return g_test_run();
}
