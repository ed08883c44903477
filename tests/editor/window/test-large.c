/* The window on projects so large that it fills its lists in steps and renames on a worker. */
#include "editor/forms/controls/slot.h"
#include "editor/forms/pickers/option-list.h"
#include "editor/forms/records/inspector.h"
#include "editor/sidebar/sidebar.h"
#include "editor/widgets/paced-list.h"
#include "support/driver.h"

#define N_MOVES 300
#define N_COMMANDS 12000

/* Only the second battle is long, since the first is the one that is played. */
static RpSession *
open_project(const char *steps)
{
  g_autoptr(GString) json = g_string_new("{ \"riposte\": 1, \"moves\": {");

  for (guint i = 0; i < N_MOVES; i++)
    g_string_append_printf(json, "\"m%03u\": { \"steps\": [%s] },", i, steps);
  g_string_append(
      json,
      "}, \"battles\": { \"first\": {}, \"long\": { \"cast\": { \"A\": {} }, \"commands\": [");
  for (guint i = 0; *steps == '\0' && i < N_COMMANDS; i++)
    g_string_append(json, "{ \"attacker\": \"A\", \"cmd\": \"m000\" },");
  rp_driver_open_text(g_string_append(json, "] } } }")->str);
  return rp_driver_get_session();
}

static GStrv
make_strings(guint first, guint n_strings)
{
  GStrv strings = g_new0(char *, n_strings + 1);

  for (guint i = 0; i < n_strings; i++)
    strings[i] = g_strdup_printf("%u", first + i);
  return strings;
}

static void
test_list_fills_in_steps_and_keeps_items(void)
{
  g_autoptr(RpPacedList) list = rp_paced_list_new();
  GListModel *model = G_LIST_MODEL(list);
  g_autoptr(GObject) before = NULL;
  g_autoptr(GObject) after = NULL;

  rp_paced_list_set(list, make_strings(1000, 1000));
  g_assert_cmpstr(rp_paced_list_get(list, 0), ==, "1000");
  g_assert_cmpuint(g_list_model_get_n_items(model), <, 100);
  rp_wait_until(g_list_model_get_n_items(model) == 1000);
  before = g_list_model_get_item(model, 0);

  rp_paced_list_set(list, make_strings(0, 1500));
  g_assert_cmpuint(rp_paced_list_find(list, "1499"), !=, GTK_INVALID_LIST_POSITION);
  g_assert_cmpuint(rp_paced_list_find(list, "1500"), ==, GTK_INVALID_LIST_POSITION);
  rp_wait_until(g_list_model_get_n_items(model) == 1500);
  after = g_list_model_get_item(model, 1000);
  g_assert_true(before == after);
}

static void
test_sidebar_reaches_a_far_selection(void)
{
  RpSession *session = open_project("{ \"do\": \"damage\" }");

  rp_session_select(session, "/moves/m299");
  rp_find_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LABEL, "m299");
  g_assert_cmpstr(rp_session_get_selection(session), ==, "/moves/m299");
}

static void
test_problems_past_the_limit_are_counted(void)
{
  open_project(RP_JSON({ "do" : "damage", "amount" : "1 +" }, { "do" : "damage", "amount" : "2 +" },
                       { "do" : "damage", "amount" : "3 +" },
                       { "do" : "damage", "amount" : "4 +" }));
  rp_press("F4");
  rp_find("These are the first 1000 of 1*");
}

static const char *
get_last_move(void)
{
  return rp_node_as_text(rp_driver_lookup("/battles/long/commands/11999/cmd"));
}

static void
test_renaming_loses_no_edit_made_meanwhile(void)
{
  RpSession *session = open_project("");

  rp_session_rename_soon(session, "/moves/m000", "jab");
  rp_session_set(session, "/battles/first/seed", rp_node_new_int(7), "Edit", NULL);
  rp_wait_until(g_str_equal(get_last_move(), "jab"));
  g_assert_cmpint(rp_node_as_int(rp_driver_lookup("/battles/first/seed")), ==, 7);

  /* As before a save */
  rp_session_rename_soon(session, "/moves/jab", "poke");
  rp_session_finish_editing(session);
  g_assert_cmpstr(get_last_move(), ==, "poke");
  rp_session_undo(session);
  rp_session_rename_soon(session, "/moves/jab", "m001");
  rp_find("*“m001” is taken*");
  g_assert_cmpstr(get_last_move(), ==, "jab");

  rp_session_select(session, "/moves/jab");
  rp_choose("Actions on the Selection", "Delete");
  rp_find("12000 places use it*");
  rp_click("Delete");
  g_assert_null(rp_driver_lookup("/moves/jab"));
}

static void
test_form_over_many_rows_catches_up(void)
{
  RpSession *session = open_project("");
  g_autoptr(RpSlot) slot = rp_slot_new(session);
  g_autoptr(GtkBitset) rows = gtk_bitset_new_range(0, N_COMMANDS);

  rp_slot_bind_rows(slot, "/battles/long/commands", rows, "cmd");
  g_assert_cmpstr(rp_node_as_text(rp_slot_get_value(slot)), ==, "m000");
  rp_session_set(session, "/battles/long/commands/11999/cmd", rp_node_new_text("m001"), "Edit",
                 NULL);
  rp_wait_until(rp_slot_is_mixed(slot));
  rp_slot_set(slot, rp_node_new_text("m002"));
  g_assert_false(rp_slot_is_mixed(slot));
  g_assert_cmpstr(get_last_move(), ==, "m002");
}

static void
test_names_in_use_are_offered(void)
{
  RpSession *session = open_project("");

  rp_session_select(session, "/battles/long/commands/0");
  rp_click_widget(rp_find_in(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL), GTK_TYPE_ENTRY, "Move"));
  rp_press("<Control>a");
  rp_type("m29");
  rp_click_widget(rp_find_in(rp_find_in(NULL, RP_TYPE_OPTION_LIST, NULL), GTK_TYPE_LABEL, "m291"));
  g_assert_cmpstr(rp_node_as_text(rp_driver_lookup("/battles/long/commands/0/cmd")), ==, "m291");

  gtk_widget_activate_action(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), "sidebar.add", "s",
                             "characters");
  rp_click("Add to Own moves");
  rp_click_widget(rp_find_in(rp_find_in(NULL, RP_TYPE_OPTION_LIST, NULL), GTK_TYPE_LABEL, "m001"));
  g_assert_nonnull(rp_driver_lookup("/characters/character/moves/m001"));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/large/list-fills-in-steps-and-keeps-items",
                test_list_fills_in_steps_and_keeps_items);
  rp_driver_add("/large/sidebar-reaches-a-far-selection", test_sidebar_reaches_a_far_selection);
  rp_driver_add("/large/problems-past-the-limit-are-counted",
                test_problems_past_the_limit_are_counted);
  rp_driver_add("/large/renaming-loses-no-edit-made-meanwhile",
                test_renaming_loses_no_edit_made_meanwhile);
  rp_driver_add("/large/form-over-many-rows-catches-up", test_form_over_many_rows_catches_up);
  rp_driver_add("/large/names-in-use-are-offered", test_names_in_use_are_offered);
  return rp_driver_run();
}
