/* The panes of a machine in the real window. */
#include "editor/machines/graph.h"
#include "editor/machines/machine.h"
#include "editor/table/cells.h"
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
test_adds_a_transition_by_the_same_key_in_the_table(void)
{
  open_cards(CARD "/states/idle");
  gtk_widget_grab_focus(rp_find_in(NULL, RP_TYPE_TABLE, NULL));
  rp_press("<Control>t");
  rp_type("flee");
  rp_press("Return");
  g_assert_cmpstr(rp_node_get_text(get_last_transition(), "event"), ==, "flee");
  g_assert_cmpstr(rp_node_get_text(get_last_transition(), "from"), ==, "idle");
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
  rp_click_at(find_cell("Ignored ×*").row, 800, 8, GDK_BUTTON_PRIMARY, 1);
  g_assert_cmpstr(rp_session_get_undo_label(session), !=, "Add Transition");
  click_cell("Ignored ×*");
  assert_last_transition("doBeHit", "beHit", "beHit");
  rp_wait_until(rp_session_is_checked(session));
  g_assert_null(rp_test_find_problem(rp_session_get_problems(session), "ignored-event", NULL));
}

static void
test_adds_a_way_in_and_then_a_way_out(void)
{
  open_cards(CARD);
  rp_click("Add State");
  rp_type("guard");
  rp_press("Return");
  rp_click("Add Transition");
  rp_type("brace");
  rp_press("Return");
  assert_last_transition("brace", "idle", "guard");
  rp_session_select(rp_driver_get_session(), CARD "/states/guard");
  gtk_widget_grab_focus(rp_find("State graph"));
  rp_press("<Control>t");
  rp_type("relax");
  rp_press("Return");
  assert_last_transition("relax", "guard", "idle");
  rp_click("States");
  click_cell("dead*");
  rp_press("<Control>t");
  rp_type("fall");
  rp_press("Return");
  assert_last_transition("fall", "idle", "dead");
}

static void
test_offers_a_menu_on_a_state(void)
{
  Cell walk;

  open_cards(CARD);
  rp_click("States");
  walk = find_cell("walk");
  rp_click_at(walk.row, walk.x, walk.y, GDK_BUTTON_SECONDARY, 1);
  rp_click("Make Initial");
  g_assert_cmpstr(get_text(CARD "/initial"), ==, "walk");
  rp_press("Down <Shift>F10");
  rp_click("Make Initial");
  g_assert_cmpstr(get_text(CARD "/initial"), ==, "attack");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/machines/edits-in-the-graph", test_edits_in_the_graph);
  rp_driver_add("/machines/works-the-graph-by-keyboard", test_works_the_graph_by_keyboard);
  rp_driver_add("/machines/adds-a-transition-by-the-same-key-in-the-table",
                test_adds_a_transition_by_the_same_key_in_the_table);
  rp_driver_add("/machines/follows-the-playhead-both-ways", test_follows_the_playhead_both_ways);
  rp_driver_add("/machines/edits-states-and-their-steps", test_edits_states_and_their_steps);
  rp_driver_add("/machines/fills-a-hole-found-from-the-problems",
                test_fills_a_hole_found_from_the_problems);
  rp_driver_add("/machines/adds-a-way-in-and-then-a-way-out",
                test_adds_a_way_in_and_then_a_way_out);
  rp_driver_add("/machines/offers-a-menu-on-a-state", test_offers_a_menu_on_a_state);
  return rp_driver_run();
}
