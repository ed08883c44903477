/* The editor under abuse: killed at random moments, and driven by random actions.
 *
 * RIPOSTE_TEST_KILLS and RIPOSTE_TEST_ACTIONS raise the counts, and RIPOSTE_TEST_SEED picks another
 * run. */
#include "editor/editor.h"
#include "editor/session/draft.h"
#include "editor/session/examples.h"
#include "editor/session/state-file.h"
#include "editor/stage/canvas.h"
#include "editor/timeline/timeline.h"
#include "editor/window/window.h"
#include "model/document/document.h"
#include "support/driver-private.h"

#define COUNTER "/battles/fight/seed"
#define EDIT_MS 10
/* Counted in edits, which slow down with the machine as drafts do. */
#define MAX_EDITS_LOST (3 * RP_DRAFT_DELAY_MS / 2 / EDIT_MS)

static const char *program;

static guint
get_setting(const char *name, guint fallback)
{
  const char *text = g_getenv(name);

  return text != NULL ? (guint)g_ascii_strtoull(text, NULL, 10) : fallback;
}

/* The editor to kill */

typedef struct {
  RpWindow *window;
  guint edits_per_save;
  guint n_edits;
} Victim;

static gboolean
edit_once(gpointer user_data)
{
  Victim *victim = user_data;
  RpSession *session = rp_window_get_session(victim->window);

  if (session == NULL)
    return G_SOURCE_CONTINUE;
  rp_session_set(session, COUNTER, rp_node_new_int(++victim->n_edits), "Edit", "seed");
  g_print("%u\n", victim->n_edits);
  if (victim->n_edits % victim->edits_per_save == 0)
    gtk_widget_activate_action(GTK_WIDGET(victim->window), "win.save", NULL);
  return G_SOURCE_CONTINUE;
}

G_NORETURN static void
edit_until_killed(const char *path, const char *edits_per_save)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  Victim victim = { .edits_per_save = g_ascii_strtoull(edits_per_save, NULL, 10) };

  rp_editor_init();
  victim.window = rp_window_new(NULL);
  rp_window_open(victim.window, file, RP_OPEN_FILE);
  g_timeout_add(EDIT_MS, edit_once, &victim);
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}

/* Killing it */

static void
kill_after(const char *path, const char *edits_per_save, guint n_edits, guint extra_microseconds)
{
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr(GSubprocess) editor = NULL;
  g_autoptr(GDataInputStream) progress = NULL;

  g_subprocess_launcher_setenv(launcher, "XDG_STATE_HOME", g_get_user_state_dir(), TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_DIRS", "/usr/local/share:/usr/share", TRUE);
  g_subprocess_launcher_setenv(launcher, "GTK_IM_MODULE", "gtk-im-context-simple", TRUE);
  editor =
      g_subprocess_launcher_spawn(launcher, NULL, program, "--edit", path, edits_per_save, NULL);
  progress = g_data_input_stream_new(g_subprocess_get_stdout_pipe(editor));
  for (guint i = 0; i < n_edits; i++) {
    g_autofree char *line = g_data_input_stream_read_line(progress, NULL, NULL, NULL);

    g_assert_nonnull(line);
  }
  g_usleep(extra_microseconds);
  g_subprocess_force_exit(editor);
  g_subprocess_wait(editor, NULL, NULL);
}

static void
keep_result(GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

/* How many edits the abandoned draft holds; 0 if there is none. */
static gint64
recover_draft(void)
{
  g_autoptr(RpDraft) draft = rp_draft_claim_abandoned();
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(RpSession) session = NULL;
  g_autoptr(GError) error = NULL;

  if (draft == NULL)
    return 0;
  rp_draft_recover_async(draft, keep_result, &result);
  rp_wait_until(result != NULL);
  session = rp_draft_recover_finish(draft, result, &error);
  g_assert_no_error(error);
  rp_draft_discard(draft);
  return rp_node_as_int(rp_path_lookup(rp_session_get_root(session), COUNTER));
}

/* Even rounds save all the time, to be killed in a save. Odd ones never do, and need the draft. */
static void
test_kills(void)
{
  g_autoptr(GRand) dice = g_rand_new_with_seed(get_setting("RIPOSTE_TEST_SEED", 1));

  for (guint round = 0; round < get_setting("RIPOSTE_TEST_KILLS", 2); round++) {
    const char *path =
        rp_test_write("p.riposte.json", RP_JSON({ "riposte" : 1, "battles" : { "fight" : {} } }));
    gboolean saves = round % 2 == 0;
    guint n_edits = g_rand_int_range(dice, 5, 60) + (saves ? 0 : MAX_EDITS_LOST);
    g_autoptr(RpNode) saved = NULL;
    gint64 in_draft;

    kill_after(path, saves ? "1" : "100000", n_edits, g_rand_int_range(dice, 0, EDIT_MS * 1000));
    saved = rp_test_load(path);
    in_draft = recover_draft();
    g_assert_cmpint(MAX(in_draft, rp_node_as_int(rp_path_lookup(saved, COUNTER))) + MAX_EDITS_LOST,
                    >=, n_edits);
  }
}

/* Random actions */

#define PICK(dice, array) ((array)[g_rand_int_range(dice, 0, G_N_ELEMENTS(array))])

static const char *
pick_a_key(GRand *dice)
{
  static const char *const keys[] = {
    "Up",
    "Down",
    "Left",
    "Right",
    "Home",
    "End",
    "Tab",
    "Tab",
    "<Shift>Tab",
    "Return",
    "Escape",
    "Escape",
    "Delete",
    "BackSpace",
    "Insert",
    "space",
    "F2",
    "F6",
    "F4",
    "<Shift>Down",
    "<Alt>Up",
    "<Alt>Down",
    "<Control>z",
    "<Control>z",
    "<Control>y",
    "<Control>a",
    "<Control>c",
    "<Control>v",
    "<Control>x",
    "<Control>d",
    "<Control>f",
    "<Control>Return",
    "<Control>Page_Down",
    "<Control>j",
    "<Control>t",
    "<Shift>F10",
    "F5",
    "comma",
    "period",
  };

  return PICK(dice, keys);
}

static void
press_a_key(GRand *dice)
{
  const char *key = pick_a_key(dice);

  g_test_message("press %s", key);
  rp_press(key);
}

static void
hold_a_key(GRand *dice)
{
  const char *key = pick_a_key(dice);

  g_test_message("hold %s", key);
  rp_repeat_key(key, 6);
}

static void
type_a_word(GRand *dice)
{
  static const char *const words[] = { "7",    "-1",    "0.15", "99999999999", "a",
                                       "<b>&", "self.", "a/~",  "#0f0" };
  const char *word = PICK(dice, words);

  g_test_message("type %s", word);
  rp_type(word);
}

/* One of them is left unfinished, for the next action to run into. */
static void
compose_a_word(GRand *dice)
{
  const char *letters = g_rand_boolean(dice) ? "qishi " : "qi";

  g_test_message("compose %s", letters);
  rp_driver_set_pinyin(TRUE);
  rp_type(letters);
  rp_driver_set_pinyin(FALSE);
}

static void
paste_a_text(GRand *dice)
{
  static const char *const texts[] = { "a shopping list", "hurt\tevent\tdo\n7\tgo\twait\n" };
  const char *text = PICK(dice, texts);

  g_test_message("paste %.4s", text);
  gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), text);
  rp_press("<Control>v");
}

typedef struct {
  GtkWidget *surface; /* NULL if there is nothing to point at there */
  double x, y;
} Spot;

static gboolean
is_row_or_canvas(GtkWidget *widget)
{
  return g_str_equal(gtk_widget_get_css_name(widget), "row") || RP_IS_CANVAS(widget) ||
         RP_IS_TIMELINE(widget) || GTK_IS_DRAWING_AREA(widget);
}

/* Anywhere below the header bar, whose buttons lead out of the project. Rows and canvases take
 * the most gestures, and get half of the picks. */
static Spot
pick_a_spot(GRand *dice)
{
  g_autoptr(GPtrArray) widgets = rp_driver_list_widgets(NULL);
  int n_tries = g_rand_boolean(dice) ? 100 : 1;
  GtkWidget *widget, *hit;
  Spot spot;

  do
    widget = widgets->pdata[g_rand_int_range(dice, 0, (int)widgets->len)];
  while (--n_tries > 0 && !is_row_or_canvas(widget));
  spot.surface = GTK_WIDGET(gtk_widget_get_native(widget));
  spot.x = g_rand_double(dice) * gtk_widget_get_width(widget);
  spot.y = g_rand_double(dice) * gtk_widget_get_height(widget);
  gtk_widget_translate_coordinates(widget, spot.surface, spot.x, spot.y, &spot.x, &spot.y);
  hit = gtk_widget_pick(spot.surface, spot.x, spot.y, GTK_PICK_DEFAULT);
  if (hit == NULL || hit == spot.surface ||
      gtk_widget_get_ancestor(hit, GTK_TYPE_WINDOW_HANDLE) != NULL)
    return (Spot){ 0 };
  g_test_message("point at a %s at %.0f, %.0f", G_OBJECT_TYPE_NAME(hit), spot.x, spot.y);
  return spot;
}

static void
click_a_spot(GRand *dice)
{
  static const struct {
    guint button, n_presses;
  } clicks[] = { { 1, 1 }, { 1, 1 }, { 1, 1 }, { 1, 2 }, { 1, 2 },
                 { 1, 2 }, { 1, 3 }, { 3, 1 }, { 3, 1 }, { 5, 1 } };
  gsize click = g_rand_int_range(dice, 0, G_N_ELEMENTS(clicks));
  Spot spot = pick_a_spot(dice);

  if (spot.surface == NULL)
    return;
  g_test_message("click %u, %u times", clicks[click].button, clicks[click].n_presses);
  rp_click_at(spot.surface, spot.x, spot.y, clicks[click].button, clicks[click].n_presses);
}

static void
drag_from_a_spot(GRand *dice)
{
  Spot spot = pick_a_spot(dice);
  int dx = g_rand_int_range(dice, -120, 120), dy = g_rand_int_range(dice, -80, 80);

  if (spot.surface == NULL)
    return;
  g_test_message("drag by %d, %d", dx, dy);
  rp_drag(spot.surface, spot.x, spot.y, spot.surface, spot.x + dx, spot.y + dy);
}

static gboolean
is_menu_open(void)
{
  g_autoptr(GPtrArray) widgets = rp_driver_list_widgets(NULL);

  for (guint i = 0; i < widgets->len; i++) {
    if (GTK_IS_POPOVER_MENU(widgets->pdata[i]))
      return TRUE;
  }
  return FALSE;
}

static void
select_a_place(GRand *dice)
{
  const RpNode *node = rp_session_get_root(rp_driver_get_session());
  g_autofree char *path = g_strdup("");

  for (int depth = g_rand_int_range(dice, 2, 7); depth > 0 && rp_node_get_length(node) > 0;
       depth--) {
    guint index = g_rand_int_range(dice, 0, (int)rp_node_get_length(node));
    const char *key = rp_node_get_key(node, index);
    g_autofree char *parent = path;

    path = key != NULL ? rp_path_join(parent, key, NULL) : rp_path_index(parent, index);
    node = rp_node_get_nth(node, index);
  }
  /* No user can, and GTK 4.8 cannot place the menu of a field that has scrolled off the screen. */
  if (is_menu_open())
    rp_press("Escape");
  g_test_message("select %s", path);
  rp_session_select(rp_driver_get_session(), path);
  rp_driver_settle();
}

/* GTK 4.8's emoji chooser leaks the keywords that it searches. */
static gboolean
offer_no_emoji(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object(values);

  if (GTK_IS_TEXT(widget))
    gtk_text_set_input_hints(GTK_TEXT(widget),
                             gtk_text_get_input_hints(GTK_TEXT(widget)) | GTK_INPUT_HINT_NO_EMOJI);
  return TRUE;
}

static void
test_random_actions(void)
{
  static void (*const actions[])(GRand * dice) = {
    click_a_spot,     click_a_spot, click_a_spot,   click_a_spot,   click_a_spot, click_a_spot,
    drag_from_a_spot, press_a_key,  press_a_key,    press_a_key,    hold_a_key,   type_a_word,
    compose_a_word,   paste_a_text, select_a_place, select_a_place,
  };
  static const char *const examples[] = { "cards", "raid", "walk", "boss", "duel", "siege" };
  guint seed = get_setting("RIPOSTE_TEST_SEED", 1);
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  g_autoptr(GFile) file = rp_examples_get_project(examples[seed % G_N_ELEMENTS(examples)]);
  RpSession *session;

  rp_driver_set_animated(TRUE);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, offer_no_emoji, NULL,
                             NULL);
  /* GTK 4.8 leaks when it pastes from a clipboard that nobody owns. */
  gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), "");
  rp_window_open(RP_WINDOW(rp_driver_open(NULL)), file, RP_OPEN_COPY);
  session = rp_driver_get_session();
  rp_driver_settle();
  for (guint i = 0; i < get_setting("RIPOSTE_TEST_ACTIONS", 60); i++) {
    g_autoptr(RpNode) before = rp_node_ref(rp_session_get_root(session));

    PICK(dice, actions)(dice);
    rp_assert_window_answers();
    if (rp_session_get_root(session) != before)
      rp_test_assert_round_trip(rp_session_get_root(session));
  }
  while (rp_session_undo(session))
    continue;
  g_assert_false(rp_session_is_modified(session));
}

int
main(int argc, char **argv)
{
  if (argc == 4 && g_str_equal(argv[1], "--edit"))
    edit_until_killed(argv[2], argv[3]);
  program = argv[0];
  rp_driver_init(&argc, &argv);
  /* GTK 4.8 may count a release twice if the press opened a text field's menu or began a drag. What
   * a user would see of that is checked after each action. */
  rp_driver_excuse_warning("Broken accounting of active state");
  rp_driver_add("/endurance/kills", test_kills);
  rp_driver_add("/endurance/random-actions", test_random_actions);
  return rp_driver_run();
}
