/* The window as a designer uses it: the whole job from New, the sidebar, problems and help. */
#include <json-glib/json-glib.h>

#include "editor/editor.h"
#include "editor/forms/records/inspector.h"
#include "editor/sidebar/sidebar.h"
#include "editor/widgets/widget.h"
#include "editor/window/window.h"
#include "support/driver.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "moves": { "slash": { "steps": [{ "do": "wait", "ms": 500 }, { "do": "damage" }] } },
  "characters": { "knight": {}, "ogre": {} },
  "battles": {
    "fight": {
      "cast": { "A": { "character": "knight" }, "B": { "character": "ogre", "side": "right" } },
      "commands": [{ "attacker": "A", "target": "B", "hurt": 100, "cmd": "slash" }]
    },
    "overkill": {
      "cast": { "A": {}, "B": { "side": "right" }, "C": { "side": "right" } },
      "commands": [
        { "attacker": "A", "target": "B", "hurt": 100, "cmd": "slash" },
        { "attacker": "B", "target": "A", "hurt": 777 },
        { "attacker": "A", "target": "C", "hurt": 100 }
      ]
    }
  }
});
/* clang-format on */

static GtkWidget *
find_in_sidebar(const char *name)
{
  return rp_find_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LABEL, name);
}

static const char *
get_selection(void)
{
  return rp_session_get_selection(rp_driver_get_session());
}

static const char *
get_text(const char *path)
{
  return rp_node_as_text(rp_driver_lookup(path));
}

/* Tables have columns of the same names as the form's fields. */
static void
fill_in_form(const char *name, const char *text)
{
  rp_click_widget(rp_find_in(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL), GTK_TYPE_ENTRY, name));
  rp_press("<Control>a");
  rp_type(text);
  rp_press("Return");
}

static void
pick_in_form(const char *name, const char *search)
{
  rp_click_widget(
      rp_find_in(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL), GTK_TYPE_MENU_BUTTON, name));
  rp_type(search);
  rp_press("Return");
}

static void
add_command(const char *attacker, const char *target, const char *damage)
{
  rp_click("Add Command");
  pick_in_form("Attacker", attacker);
  pick_in_form("Target", target);
  fill_in_form("Damage", damage);
  fill_in_form("Move", "attack");
}

/* The hero heals 10 each time that it is hurt. */
static void
add_machine(void)
{
  rp_click("Add Machine");
  rp_type("mend");
  rp_press("Return");
  rp_click("States");
  rp_click("Add State");
  rp_type("mending");
  rp_press("Return");
  rp_click("Add Step");
  rp_type("heal");
  rp_press("Return");
  rp_click("Transitions");
  rp_click("Add Transition");
  rp_press("Escape");
  fill_in_form("Event", "hurt");
  pick_in_form("From", "any");
  pick_in_form("To", "mending");
  rp_click_widget(find_in_sidebar("hero"));
  pick_in_form("Machine", "mend");
}

static gint64
get_health(JsonNode *run, const char *actor)
{
  JsonObject *actors = json_object_get_object_member(json_node_get_object(run), "actors");

  return json_object_get_int_member(json_object_get_object_member(actors, actor), "hp");
}

static void
test_the_whole_job(void)
{
  const char *path = rp_test_path("mine.riposte.json");
  g_autoptr(RpTestOutput) output = NULL;
  g_autoptr(JsonNode) run = NULL;
  RpSession *first;

  rp_driver_open(NULL);
  rp_click("New Project");
  first = rp_driver_get_session();
  rp_click("*Damage: 25*");
  add_command("rival", "hero", "30");
  add_command("rival", "hero", "5");
  fill_in_form("Damage", "999");
  rp_press("<Control>z");
  add_machine();

  rp_click_widget(find_in_sidebar("battle"));
  rp_driver_wait_for_playback();
  rp_click_widget(
      rp_window_show_pane(RP_WINDOW(gtk_widget_get_root(find_in_sidebar("battle"))), "stage"));
  rp_press("Home period period period comma");
  g_assert_cmpint(rp_player_get_tick(rp_session_get_player(first)), ==, 2);

  rp_press("<Control>s");
  rp_choose_file(rp_test_path("mine.json"));
  rp_wait_until(rp_session_get_file(first) != NULL);
  rp_press("<Control>n");
  g_assert_null(rp_driver_lookup("/machines"));
  rp_press("<Control>o");
  rp_choose_file(path);
  rp_wait_until(rp_driver_lookup("/machines/mend/transitions/0") != NULL);

  rp_press("<Control>e");
  g_mkdir_with_parents(rp_test_path("game"), 0700);
  rp_choose_file(rp_test_path("game"));
  rp_find("Exported to*");
  output = rp_test_cli("run", rp_test_path("game/script.json"), "--json");
  run = json_from_string(output->out, NULL);
  g_assert_cmpint(get_health(run, "hero"), ==, 100 - 25 - 30 - 5 + 3 * 10);
  g_assert_cmpint(get_health(run, "rival"), ==, 0);
}

static void
test_names_follow(void)
{
  rp_driver_open_text(project);
  rp_click_widget(find_in_sidebar("slash"));
  rp_press("F2");
  rp_type("斩击 <b>");
  rp_press("Return");
  g_assert_cmpstr(get_selection(), ==, "/moves/斩击 <b>");
  g_assert_cmpstr(get_text("/battles/fight/commands/0/cmd"), ==, "斩击 <b>");
  rp_press("<Control>z");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));

  rp_click_widget(find_in_sidebar("knight"));
  rp_fill("Name", "ogre");
  rp_find("*“ogre”*");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_add_and_duplicate(void)
{
  rp_driver_open_text(project);
  rp_choose("Add Move", "dash-strike");
  rp_type("lunge");
  rp_click_widget(find_in_sidebar("ogre"));
  g_assert_nonnull(rp_driver_lookup("/moves/lunge/steps/1"));
  rp_press("<Control>d");
  g_assert_cmpstr(get_selection(), ==, "/characters/ogre-2");
  rp_click_at(find_in_sidebar("ogre-2"), 5, 5, GDK_BUTTON_SECONDARY, 1);
  rp_click("Delete");
  g_assert_null(rp_driver_lookup("/characters/ogre-2"));
  rp_click_widget(find_in_sidebar("Characters"));
  g_assert_false(rp_is_shown("knight"));
  rp_audit_labels(NULL);
}

static void
test_delete_shows_uses_and_undoes(void)
{
  rp_driver_open_text(project);
  rp_click_widget(find_in_sidebar("knight"));
  rp_press("Delete");
  rp_find("Battles › fight › A › Character");
  rp_click("Delete");
  g_assert_null(rp_driver_lookup("/characters/knight"));
  rp_press("<Control>z");
  g_assert_cmpstr(get_selection(), ==, "/characters/knight");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_keyboard_reaches_every_pane(void)
{
  RpWindow *window = RP_WINDOW(rp_driver_open(NULL));

  rp_click("New Project");
  rp_driver_settle();
  g_assert_true(rp_widget_contains_focus(rp_window_show_pane(window, "stage")));
  rp_press("<Shift>F6");
  g_assert_true(rp_widget_contains_focus(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL)));
  rp_press("Down Down Down Down");
  g_assert_cmpstr(get_selection(), ==, "/characters/hero");
  rp_press("Up Up Up Up");
  g_assert_cmpstr(get_selection(), ==, "/battles/battle");
  rp_press("F2 <Shift>F6");
  g_assert_true(rp_widget_contains_focus(rp_window_show_pane(window, "commands")));
  rp_press("F6");
  g_assert_true(rp_widget_contains_focus(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL)));
  rp_choose("Add Move", "New Move");
  rp_type("jab");
  rp_press("Return <Shift>F6");
  g_assert_true(rp_widget_contains_focus(rp_window_show_pane(window, "steps")));
  rp_press("F10 Down Down Down Down Down Return");
  rp_find("Command Array…");
  rp_press("Escape");
}

static void
test_search(void)
{
  rp_driver_open_text(project);
  rp_press("<Control>f");
  rp_type("OGR");
  rp_find("fight › B › Character");
  rp_click("Found Within");
  g_assert_cmpstr(get_selection(), ==, "/battles/fight");
  rp_press("<Control>f");
  g_assert_false(rp_is_shown("slash") && rp_is_shown("Moves"));
  rp_press("<Control>a");
  rp_type("777");
  rp_click("overkill › Command 2 › Damage");
  g_assert_cmpstr(get_selection(), ==, "/battles/overkill/commands/1/hurt");

  /* A match shows its value as it is now. */
  rp_fill("Search the Project", "kn");
  rp_session_rename(rp_driver_get_session(), "/characters/knight", "knave", NULL);
  rp_wait_until(rp_peek_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LABEL, "knight") ==
                NULL);
  rp_find("fight › A › Character");
}

static void
test_problem_leads_to_its_moment(void)
{
  RpPlayer *player;

  rp_driver_open_text(project);
  player = rp_session_get_player(rp_driver_get_session());
  rp_press("F4");
  rp_click("Battles › overkill › Command 2*");
  g_assert_true(rp_path_is_within(get_selection(), "/battles/overkill/commands/1"));
  g_assert_cmpstr(rp_playback_get_battle(rp_driver_wait_for_playback()), ==, "overkill");
  g_assert_cmpint(rp_player_get_tick(player), ==, 30);
  g_assert_cmpint(rp_player_get_watched(player), ==, 1);
}

static void
test_problem_is_reached_by_keyboard(void)
{
  rp_driver_open_text(project);
  rp_wait_until(rp_session_is_checked(rp_driver_get_session()));
  rp_press("F4 Return");
  g_assert_true(rp_path_is_within(get_selection(), "/battles/overkill"));
}

static void
test_tabs_cycle_from_within_a_table(void)
{
  rp_driver_open_text(project);
  rp_click("*Move: slash*");
  rp_press("<Control>Page_Up");
  rp_find("Problem List");
}

static void
test_tabs_are_entered_at_their_first_control(void)
{
  GtkWindow *window = rp_driver_open_text(project);

  rp_click("*Move: slash*");
  rp_press("F7");
  g_assert_true(gtk_window_get_focus(window) == rp_find("Overview"));
}

static void
test_enter_starts_a_project(void)
{
  rp_driver_open(NULL);
  rp_press("Return");
  rp_find("Add Command");
}

static void
test_sessions_are_freed(void)
{
  RpSession *session;

  rp_driver_open_text(project);
  session = rp_driver_get_session();
  g_object_add_weak_pointer(G_OBJECT(session), (gpointer *)&session);
  for (guint i = 0; i < 8; i++)
    rp_press("<Control>Page_Down");
  rp_click_widget(find_in_sidebar("slash"));
  rp_press("<Control>n");
  rp_wait_until(session == NULL);
}

static void
test_help_opens_the_manual(void)
{
  const char *copy = rp_test_path("index.html");
  /* The stand-in for a browser copies the page that it is given. */
  g_autofree char *command = g_strdup_printf("cp -t %s", rp_test_path("."));
  g_autoptr(GAppInfo) browser = g_app_info_create_from_commandline(command, "Browser", 0, NULL);

  g_setenv("RIPOSTE_MANUAL_DIR", rp_test_path("manual"), TRUE);
  rp_driver_open(NULL);
  rp_press("F1");
  rp_click("Close");

  rp_test_write("manual/index.html", "<p>Manual");
  g_assert_true(g_app_info_set_as_default_for_type(browser, "x-scheme-handler/file", NULL));
  rp_press("F1");
  rp_wait_until(g_file_test(copy, G_FILE_TEST_EXISTS));
}

static void
test_every_icon_comes_ready_to_draw(void)
{
  g_auto(GStrv) icons =
      g_resources_enumerate_children(RP_RESOURCE_PATH "icons/scalable/actions", 0, NULL);

  for (char **icon = icons; *icon != NULL; icon++) {
    g_autoptr(GString) path = g_string_new(RP_RESOURCE_PATH "icons/16x16/actions/");

    g_string_replace(g_string_append(path, *icon), ".svg", ".symbolic.png", 1);
    if (!g_resources_get_info(path->str, 0, NULL, NULL, NULL))
      g_test_fail_printf("%s is missing: run build-aux/update-icons, and list it", path->str);
  }
}

static void
claim_triggers(GHashTable *taken, const RpShortcut *shortcut)
{
  g_auto(GStrv) triggers = g_strsplit(shortcut->trigger, "|", -1);

  for (char **text = triggers; *text != NULL; text++) {
    GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string(*text);

    g_assert_nonnull(trigger);
    g_assert_cmpstr(g_hash_table_lookup(taken, trigger), ==, NULL);
    g_hash_table_insert(taken, trigger, (gpointer)shortcut->action);
  }
}

static void
test_no_two_features_share_a_key(void)
{
  g_autoptr(GHashTable) taken = g_hash_table_new_full(
      gtk_shortcut_trigger_hash, gtk_shortcut_trigger_equal, g_object_unref, NULL);

  claim_triggers(taken, &(RpShortcut){ "GTK Inspector", "<Control><Shift>i|<Control><Shift>d" });
  for (const RpFeature *const *feature = rp_features; *feature != NULL; feature++) {
    for (const RpShortcut *row = (*feature)->shortcuts; row != NULL && row->trigger != NULL;
         row++) {
      if (!row->local)
        claim_triggers(taken, row);
    }
  }
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/window/the-whole-job", test_the_whole_job);
  rp_driver_add("/window/keyboard-reaches-every-pane", test_keyboard_reaches_every_pane);
  rp_driver_add("/sidebar/names-follow", test_names_follow);
  rp_driver_add("/sidebar/add-and-duplicate", test_add_and_duplicate);
  rp_driver_add("/sidebar/delete-shows-uses-and-undoes", test_delete_shows_uses_and_undoes);
  rp_driver_add("/sidebar/search", test_search);
  rp_driver_add("/problems/lead-to-their-moment", test_problem_leads_to_its_moment);
  rp_driver_add("/problems/are-reached-by-keyboard", test_problem_is_reached_by_keyboard);
  rp_driver_add("/window/tabs-cycle-from-within-a-table", test_tabs_cycle_from_within_a_table);
  rp_driver_add("/window/tabs-are-entered-at-their-first-control",
                test_tabs_are_entered_at_their_first_control);
  rp_driver_add("/window/enter-starts-a-project", test_enter_starts_a_project);
  rp_driver_add("/window/sessions-are-freed", test_sessions_are_freed);
  rp_driver_add("/window/help-opens-the-manual", test_help_opens_the_manual);
  rp_driver_add("/window/every-icon-comes-ready-to-draw", test_every_icon_comes_ready_to_draw);
  rp_driver_add("/window/no-two-features-share-a-key", test_no_two_features_share_a_key);
  return rp_driver_run();
}
