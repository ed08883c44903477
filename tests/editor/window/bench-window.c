/* Times what a designer does in a large project: the way from each action to its picture, and the
 * longest that the window stalls until all that follows from the action is done. */
#include "art/pictures.h"
#include "editor/forms/pickers/picker.h"
#include "editor/forms/records/inspector.h"
#include "editor/session/draft.h"
#include "editor/session/state-file.h"
#include "editor/sidebar/sidebar.h"
#include "editor/stage/stage-driver.h"
#include "editor/window/large-project.h"
#include "editor/window/window.h"
#include "model/document/document.h"
#include "model/editing/edits.h"
#include "support/driver.h"
#include "support/stalls.h"

#define N_PROBLEMS 5000
/* GTK paints at most 60 times a second, and a person never acts right after the last picture. */
#define PAUSE_US 50000

typedef struct {
  const char *name;
  void (*act)(guint run);
  guint n_runs; /* even where each run takes back the last */
} Action;

static RpWindow *window;

static RpSession *
get_session(void)
{
  return rp_window_get_session(window);
}

static void
activate(const char *action, const char *parameter)
{
  gtk_widget_activate_action(GTK_WIDGET(window), action, parameter != NULL ? "s" : NULL, parameter);
}

/* Actions */

static void
open_project(guint run)
{
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_path("large.riposte.json"));

  rp_window_open(window, file, RP_OPEN_FILE);
  while (get_session() == NULL)
    g_main_context_iteration(NULL, TRUE);
}

static void
select_row(guint run)
{
  g_autofree char *path = rp_path_index("/battles/b0/commands", run);

  rp_session_select(get_session(), path);
}

static void
edit(guint run)
{
  rp_session_set(get_session(), "/battles/b0/commands/0/hurt", rp_node_new_int(run + 10), "Edit",
                 NULL);
}

static void
undo(guint run)
{
  rp_session_undo(get_session());
}

static void
rename_by_turns(const char *map, const char *name, guint run)
{
  g_autofree char *path = rp_path_join(map, run % 2 == 0 ? name : "renamed", NULL);

  rp_session_rename_soon(get_session(), path, run % 2 == 0 ? "renamed" : name);
  rp_wait_until(rp_driver_lookup(path) == NULL);
}

static void
rename_actor(guint run)
{
  rename_by_turns("/battles/b0/cast", "A", run);
}

static void
rename_move(guint run)
{
  rename_by_turns("/moves", "m1", run);
}

static void
open_thing(guint run)
{
  static const char *const paths[] = { "/characters/c0", "/moves/m100", "", "/battles/b0" };

  activate("win.reveal", paths[run % G_N_ELEMENTS(paths)]);
}

static void
search(guint run)
{
  static const char *const texts[] = { "m", "m1", "m19", "nowhere", "b", "" };
  GtkWidget *entry = rp_find_in(GTK_WIDGET(window), GTK_TYPE_SEARCH_ENTRY, NULL);

  gtk_editable_set_text(GTK_EDITABLE(entry), texts[run]);
}

static void
toggle_picker(guint run)
{
  RpPicker *picker;

  rp_session_select(get_session(), "/battles/b0/cast/A");
  picker = RP_PICKER(
      gtk_widget_get_ancestor(rp_find_in(NULL, GTK_TYPE_MENU_BUTTON, "Character"), RP_TYPE_PICKER));
  if (run % 2 == 0)
    rp_picker_open(picker, NULL);
  else
    gtk_menu_button_popdown(rp_picker_get_button(picker));
}

static void
suggest_moves(guint run)
{
  GtkWidget *inspector = rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL);

  select_row(0);
  gtk_widget_grab_focus(rp_find_in(inspector, GTK_TYPE_ENTRY, "Move"));
  rp_press(run % 2 == 0 ? "Down" : "Escape");
  rp_wait_until((rp_peek_in(NULL, RP_TYPE_OPTION_LIST, NULL) != NULL) == (run % 2 == 0));
}

static gboolean
has_draft(void)
{
  g_autofree char *path = rp_state_get_path("drafts");
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  const char *name = "";

  while (folder != NULL && name != NULL && !g_str_has_suffix(name, RP_PROJECT_SUFFIX))
    name = g_dir_read_name(folder);
  return folder != NULL && name != NULL;
}

static void
save(guint run)
{
  activate("win.save", NULL);
  rp_wait_until(!rp_session_is_modified(get_session()));
}

static void
await_draft(guint run)
{
  edit(1000);
  rp_wait_until(has_draft());
}

/* Adds a move whose every step is wrong, or removes it. Making it is not timed. */
static void
toggle_problems(guint run)
{
  g_autoptr(GString) json = g_string_new("{ \"riposte\": 1, \"moves\": { \"x\": { \"steps\": [");
  g_autoptr(RpNode) donor = NULL;

  for (guint i = 0; i < N_PROBLEMS; i++)
    g_string_append_printf(json, "{ \"do\": \"damage\", \"amount\": \"%u +\" },", i);
  donor = rp_test_parse(g_string_append(json, "] } } }")->str);
  g_test_timer_start();
  rp_stalls_start();
  activate("win.show-pane", "problems");
  rp_session_set(get_session(), "/moves/faulty",
                 run % 2 == 0 ? rp_node_ref(rp_path_lookup(donor, "/moves/x")) : NULL, "Edit",
                 NULL);
  rp_wait_until(rp_session_is_checked(get_session()));
  g_assert_cmpint(rp_session_get_problems(get_session())->len >= N_PROBLEMS, ==, run % 2 == 0);
}

static const Action actions[] = {
  { "open", open_project, 1 },
  { "select a row", select_row, 5 },
  { "edit", edit, 5 },
  { "undo", undo, 3 },
  { "save", save, 1 },
  { "edit, and write the draft " G_STRINGIFY(RP_DRAFT_DELAY_MS) " ms later", await_draft, 1 },
  { "rename an actor", rename_actor, 2 },
  { "rename a move", rename_move, 2 },
  { "open a thing, with its form", open_thing, 8 },
  { "search the project", search, 6 },
  { "open or close a picker", toggle_picker, 4 },
  { "open or close the suggestions of moves", suggest_moves, 2 },
  { "list or clear " G_STRINGIFY(N_PROBLEMS) " problems", toggle_problems, 2 },
};

/* The library */

static GtkWidget *
find_list(void)
{
  return rp_find_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LIST_VIEW, NULL);
}

static void
scroll_sidebar(guint run)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(find_list()));

  gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll) * (run % 4 + 1) / 5);
}

static void
select_all(guint run)
{
  gtk_widget_activate_action(find_list(), "list.select-all", NULL);
}

static void
file_all(guint run)
{
  select_all(run);
  gtk_widget_activate_action(find_list(), "sidebar.move", "s", run % 2 == 0 ? "Stock/Old" : "");
}

/* Every other run undoes the @action. */
static void
act_on_all(const char *action, guint run)
{
  const RpNode *before = rp_session_get_root(get_session());

  if (run % 2 != 0) {
    undo(run);
    return;
  }
  select_all(run);
  gtk_widget_activate_action(find_list(), action, NULL);
  rp_wait_until(rp_session_get_root(get_session()) != before);
}

static void
duplicate_all(guint run)
{
  act_on_all("sidebar.duplicate", run);
}

static void
delete_all(guint run)
{
  select_all(run);
  if (run % 2 == 0)
    gtk_widget_activate_action(find_list(), "sidebar.copy", NULL);
  act_on_all("sidebar.delete", run);
}

static void
paste_all(guint run)
{
  act_on_all("sidebar.paste", run);
}

static const Action library_actions[] = {
  { "open", open_project, 1 },
  { "scroll far in the sidebar", scroll_sidebar, 8 },
  { "edit", edit, 5 },
  { "open a thing, with its form", open_thing, 8 },
  { "search the project", search, 6 },
  { "open or close a picker", toggle_picker, 4 },
  { "move all to a folder, or out", file_all, 2 },
  { "duplicate all, or undo that", duplicate_all, 2 },
  { "copy and delete all, or undo that", delete_all, 3 },
  { "paste all", paste_all, 1 },
};

/* Timing */

static void
note_paint(GdkFrameClock *clock, gboolean *is_painted)
{
  *is_painted = rp_player_is_current(rp_session_get_player(get_session()));
}

static void
wait_for_picture(void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  gboolean is_painted = FALSE;
  gulong handler = g_signal_connect(clock, "after-paint", G_CALLBACK(note_paint), &is_painted);

  while (!is_painted) {
    if (rp_player_is_current(rp_session_get_player(get_session())))
      gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    g_main_context_iteration(NULL, TRUE);
  }
  g_signal_handler_disconnect(clock, handler);
}

static int
compare_times(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void
time_action(const Action *action)
{
  g_autofree double *waits = g_new(double, action->n_runs);
  double stall = 0;

  for (guint run = 0; run < action->n_runs; run++) {
    g_usleep(PAUSE_US);
    g_test_timer_start();
    rp_stalls_start();
    action->act(run);
    wait_for_picture();
    waits[run] = g_test_timer_elapsed() * 1000;
    rp_driver_wait_for_calm();
    stall = MAX(stall, rp_stalls_get_longest());
  }
  qsort(waits, action->n_runs, sizeof *waits, compare_times);
  g_test_message("%-40s picture after %6.1f ms; longest stall %5.1f", action->name,
                 waits[action->n_runs / 2], stall);
}

static void
time_actions(const RpProjectSize *size)
{
  g_test_message("%u characters, %u moves, %u battles of %u commands", size->n_characters,
                 size->n_moves, size->n_battles, size->n_commands);
  rp_large_project_write(size);
  window = RP_WINDOW(rp_driver_open(NULL));
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    time_action(&actions[i]);
}

static void
time_usual_project(void)
{
  time_actions(&(RpProjectSize){ 50, 200, 100, 1000 });
}

static void
time_tenfold_project(void)
{
  time_actions(&(RpProjectSize){ 500, 2000, 1000, 1000 });
}

static void
time_long_battle(void)
{
  time_actions(&(RpProjectSize){ 50, 200, 1, 100000 });
}

/* Gives each character a sprite of its own, and each move an effect. */
static void
add_art(const char *path)
{
  g_autoptr(RpNode) root = rp_test_load(path);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(RpNode) donor = rp_test_parse(RP_JSON({
    "riposte" : 2,
    "sprites" : { "s" : { "clips" : { "stand" : { "frames" : 8 } } } },
    "moves" : { "m" : { "steps" : [ { "do" : "effect", "emitter" : "sparks" } ] } }
  }));
  guint n_characters = rp_node_get_length(rp_node_get(root, "characters"));

  for (guint i = 0; i < n_characters; i++) {
    g_autofree char *name = g_strdup_printf("c%u.png", i);
    g_autofree char *use = g_strdup_printf("/characters/c%u/sprite", i);
    RpNode *sprite = rp_path_replace(rp_path_lookup(donor, "/sprites/s"), "/clips/stand/image",
                                     rp_node_new_text(name));
    g_autofree char *place = rp_path_join("/sprites", name, NULL);

    rp_test_save_sheet(name, (RpTestSheet){ 8, 1, { 128, 160 }, .first_number = (int)i });
    rp_record_put_at(&root, place, sprite);
    rp_record_put_at(&root, use, rp_node_new_text(name));
  }
  for (guint i = 0; i < rp_node_get_length(rp_node_get(root, "moves")); i++) {
    g_autofree char *step = g_strdup_printf("/moves/m%u/steps/0", i);

    rp_record_put_at(&root, step, rp_node_ref(rp_path_lookup(donor, "/moves/m/steps/0")));
  }
  g_assert_true(rp_document_save(root, file, NULL, NULL, NULL, NULL));
}

static void
time_library(void)
{
  rp_large_project_write(&(RpProjectSize){ 200, 600, 10, 100 });
  add_art(rp_test_path("large.riposte.json"));
  window = RP_WINDOW(rp_driver_open(NULL));
  for (guint i = 0; i < G_N_ELEMENTS(library_actions); i++)
    time_action(&library_actions[i]);
}

/* Siege */

#define BUSY_TICK 800
#define TICKS_PLAYED 300

static void
edit_step(guint run)
{
  rp_session_set(get_session(), "/moves/starfall/steps/1/delay", rp_node_new_int(run + 1), "Edit",
                 NULL);
}

static void
open_part(guint run)
{
  static const char *const paths[] = { "/sprites/witch",    "/moves/starfall",  "/skins/siege",
                                       "/characters/witch", "/emitters/embers", "/battles/siege" };

  activate("win.reveal", paths[run % G_N_ELEMENTS(paths)]);
}

static void
count_paint(GdkFrameClock *clock, guint *count)
{
  ++*count;
}

static void
time_playing(void)
{
  const RpSight *sight = rp_get_sight();
  GdkFrameClock *clock = gtk_widget_get_frame_clock(sight->widget);
  guint count = 0;
  gulong handler = g_signal_connect(clock, "after-paint", G_CALLBACK(count_paint), &count);

  rp_player_seek(sight->player, BUSY_TICK - TICKS_PLAYED / 2);
  g_test_timer_start();
  rp_player_set_playing(sight->player, TRUE);
  while (rp_player_get_tick(sight->player) < BUSY_TICK + TICKS_PLAYED / 2)
    g_main_context_iteration(NULL, TRUE);
  rp_player_set_playing(sight->player, FALSE);
  g_signal_handler_disconnect(clock, handler);
  g_test_message("play on a stage of %d x %d: %.0f frames a second",
                 gtk_widget_get_width(sight->widget), gtk_widget_get_height(sight->widget),
                 count / g_test_timer_elapsed());
}

/* Ten skeletons under a zooming camera, with a thousand more additive sparks. */
static void
time_siege(void)
{
  g_autofree char *path = rp_test_get_example("siege");

  window = RP_WINDOW(rp_driver_open(path));
  rp_session_set(get_session(), "/emitters/embers/rate", rp_node_new_int(320), "Edit", NULL);
  rp_driver_wait_for_calm();
  rp_player_seek(rp_get_player(), BUSY_TICK);
  rp_driver_settle();
  time_action(&(Action){ "edit a step of Siege", edit_step, 9 });
  time_playing();
  time_action(&(Action){ "open a thing of Siege", open_part, 12 });
  gtk_window_set_default_size(GTK_WINDOW(window), 1920, 1200);
  rp_wait_until(gtk_widget_get_width(GTK_WIDGET(window)) > 1800);
  rp_driver_wait_for_calm();
  time_playing();
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/window/usual", time_usual_project);
  rp_driver_add("/window/tenfold", time_tenfold_project);
  rp_driver_add("/window/library", time_library);
  rp_driver_add("/window/long-battle", time_long_battle);
  rp_driver_add("/window/siege", time_siege);
  return rp_driver_run();
}
