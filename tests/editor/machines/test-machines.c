/* The panes of a machine in the real window, and the geometry of its diagram. */
#include "editor/machines/diagram.h"
#include "editor/machines/graph.h"
#include "editor/machines/machine.h"
#include "editor/table/cells.h"
#include "model/children.h"
#include "model/types.h"
#include "support/driver.h"

#define CARD "/machines/card"

static RpSession *
open_cards(const char *selection)
{
  g_autofree char *path = rp_test_get_example("cards");

  rp_driver_open(path);
  rp_session_select(rp_driver_get_session(), selection);
  rp_driver_wait_for_playback();
  return rp_driver_get_session();
}

static const char *
get_text(const char *path)
{
  return rp_node_as_text(rp_driver_lookup(path));
}

static RpNode *
get_last_transition(void)
{
  RpNode *rows = rp_driver_lookup(CARD "/transitions");

  return rp_node_get_nth(rows, rp_node_get_length(rows) - 1);
}

static void
assert_last_transition(const char *event, const char *from, const char *to)
{
  g_assert_cmpstr(rp_node_get_text(get_last_transition(), "event"), ==, event);
  g_assert_cmpstr(rp_node_get_text(get_last_transition(), "from"), ==, from);
  g_assert_cmpstr(rp_node_get_text(get_last_transition(), "to"), ==, to);
}

static graphene_rect_t
locate_state(GtkWidget *graph, const char *name)
{
  graphene_rect_t box;

  rp_driver_settle();
  g_assert_true(rp_graph_get_state_bounds(RP_GRAPH(graph), name, &box));
  return box;
}

static void
test_edits_in_the_graph(void)
{
  RpSession *session = open_cards(CARD);
  GtkWidget *graph = rp_find_in(NULL, RP_TYPE_GRAPH, NULL);
  graphene_rect_t idle = locate_state(graph, "idle"), dead = locate_state(graph, "dead"), moved;

  rp_drag(graph, idle.origin.x + 10, idle.origin.y + 8, graph, idle.origin.x + 34,
          idle.origin.y + 8);
  moved = locate_state(graph, "idle");
  g_assert_cmpfloat_with_epsilon(moved.origin.x, idle.origin.x + 24, 2);
  g_assert_cmpfloat_with_epsilon(locate_state(graph, "dead").origin.x, dead.origin.x, 1);
  g_assert_cmpstr(rp_session_get_selection(session), ==, CARD "/states/idle");

  rp_drag(graph, moved.origin.x + moved.size.width, moved.origin.y + moved.size.height, graph,
          dead.origin.x + 10, dead.origin.y + 8);
  rp_type("flee");
  rp_press("Return");
  assert_last_transition("flee", "idle", "dead");

  rp_click_at(graph, dead.origin.x + 10, dead.origin.y + 8, GDK_BUTTON_PRIMARY, 1);
  rp_press("F2");
  rp_type("gone");
  rp_press("Return");
  assert_last_transition("flee", "idle", "gone");
  rp_audit_labels(gtk_widget_get_parent(graph));
}

static void
test_works_the_graph_by_keyboard(void)
{
  g_autoptr(RpNode) before = NULL;
  RpSession *session = open_cards(CARD);

  before = rp_node_ref(rp_session_get_root(session));
  gtk_widget_grab_focus(rp_find("State graph"));
  rp_press("Right <Shift>Down <Shift>Down");
  g_assert_cmpstr(rp_session_get_selection(session), ==, CARD "/states/idle");
  g_assert_nonnull(rp_driver_lookup(CARD "/states/dead/at"));
  rp_press("<Control>z");
  g_assert_true(rp_session_get_root(session) == before);
  rp_press("Delete");
  rp_find("Delete “idle”?");
  rp_click("Delete");
  rp_wait_until(rp_driver_lookup(CARD "/states/idle") == NULL);
}

static void
test_follows_the_playhead_both_ways(void)
{
  RpSession *session = open_cards(CARD);
  RpPlayer *player = rp_session_get_player(session);
  RpMachineActivity activity;

  rp_player_watch(player, "monster");
  rp_player_seek(player, 900);
  rp_find("monster is in dead");
  rp_player_seek(player, 605);
  rp_find("monster is in beHit");
  activity = rp_machine_get_activity(session);
  g_assert_cmpstr(activity.previous_state, ==, "attack");
  g_assert_cmpstr(
      rp_node_get_text(rp_node_get_nth(rp_driver_lookup(CARD "/transitions"), activity.row),
                       "event"),
      ==, "doBeHit");
}

static void
test_edits_states_and_their_steps(void)
{
  open_cards(CARD);
  rp_click("States");
  rp_click("Add State");
  rp_type("guard");
  rp_press("Return");
  rp_click("Exit (0)");
  rp_click("Add Step");
  rp_type("heal");
  rp_press("Return");
  g_assert_cmpstr(get_text(CARD "/states/guard/exit/0/do"), ==, "heal");
  rp_choose("State Menu", "Make Initial");
  g_assert_cmpstr(get_text(CARD "/initial"), ==, "guard");
}

static void
test_fills_a_hole_found_from_the_problems(void)
{
  RpSession *session = open_cards("/characters/knight");

  rp_fill("period", "150");
  rp_wait_until(rp_test_find_problem(rp_session_get_problems(session), "ignored-event", NULL) !=
                NULL);
  rp_click("Problems (*");
  rp_click(rp_test_find_problem(rp_session_get_problems(session), "ignored-event", NULL)->message);
  rp_click("Event Grid");
  click_cell("Ignored ×*");
  assert_last_transition("doBeHit", "beHit", "beHit");
  rp_wait_until(rp_session_is_checked(session));
  g_assert_null(rp_test_find_problem(rp_session_get_problems(session), "ignored-event", NULL));
}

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
  rp_driver_init(&argc, &argv);
  rp_driver_add("/machines/edits-in-the-graph", test_edits_in_the_graph);
  rp_driver_add("/machines/works-the-graph-by-keyboard", test_works_the_graph_by_keyboard);
  rp_driver_add("/machines/follows-the-playhead-both-ways", test_follows_the_playhead_both_ways);
  rp_driver_add("/machines/edits-states-and-their-steps", test_edits_states_and_their_steps);
  rp_driver_add("/machines/fills-a-hole-found-from-the-problems",
                test_fills_a_hole_found_from_the_problems);
  rp_driver_add("/machines/lays-out-readably", test_lays_out_readably);
  rp_driver_add("/machines/leaves-room-for-a-first-label", test_leaves_room_for_a_first_label);
  return rp_driver_run();
}
