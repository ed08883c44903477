/* The import dialog in the real window. */
#include "art/pictures.h"
#include "editor/editor.h"
#include "import/parcels/sorting.h"
#include "support/driver.h"

#define DROP(window, ...) drop(window, (const char *const[]){ __VA_ARGS__, NULL })

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "sprites": {"orc": {"aliases": {"attack": "chop"}, "clips": {"chop": {"image": "orc/chop.png", "frames": 4}}}},
  "characters": {"orc": {"sprite": "orc"}, "dummy": {"stats": {"hp": 70}}},
  "moves": {"chop": {"steps": [{"do": "wait", "ms": 50}, {"do": "damage"}]}},
  "battles": {"fight": {"cast": {"A": {"character": "orc"}, "B": {"character": "dummy", "side": "right"}},
                        "commands": [{"attacker": "B", "target": "A", "hurt": 10}]}}
});
/* clang-format on */

static GtkWindow *
open_project(void)
{
  rp_test_save_sheet("orc/chop.png", (RpTestSheet){ 4, 1, { 16, 16 } });
  return rp_driver_open_text(project);
}

static gint64
get_int(const char *path)
{
  return rp_driver_lookup(path) != NULL ? rp_node_as_int(rp_driver_lookup(path)) : -1;
}

static const char *
get_text(const char *path)
{
  return rp_node_as_text(rp_driver_lookup(path));
}

static GtkWidget *
find_tile(const char *name)
{
  return rp_find_in(NULL, GTK_TYPE_DRAWING_AREA, name);
}

static const char *
write_emitter(const char *name, const char *texture)
{
  g_autofree char *text =
      g_strdup_printf("<particleEmitterConfig><texture name='%s'/><maxParticles value='40'/>"
                      "<particleLifeSpan value='1'/><duration value='-1'/></particleEmitterConfig>",
                      texture);

  return rp_test_write(name, text);
}

/* Offers files to the features in their order, as the window does. */
static void
drop(GtkWindow *window, const char *const *names)
{
  g_autoslist(GFile) files = NULL;
  const RpFeature *const *feature = rp_features;

  for (; *names != NULL; names++)
    files = g_slist_append(files, g_file_new_for_path(rp_test_path(*names)));
  while ((*feature)->drop == NULL || !(*feature)->drop(window, rp_driver_get_session(), files))
    g_assert_nonnull(*++feature);
}

static GtkWidget *
wait_until_ready(void)
{
  GtkWidget *button = rp_find_in(NULL, GTK_TYPE_BUTTON, "Import");

  rp_wait_until(gtk_widget_is_sensitive(button));
  return button;
}

static void
accept_import(void)
{
  rp_click_widget(wait_until_ready());
  rp_wait_until(!rp_is_shown("What is it?"));
}

static gboolean
is_chosen(const char *kind)
{
  return gtk_toggle_button_get_active(
      GTK_TOGGLE_BUTTON(rp_find_in(NULL, GTK_TYPE_TOGGLE_BUTTON, kind)));
}

static void
test_dropped_folder_fights(void)
{
  GtkWindow *window = open_project();

  rp_test_save_sheet("knight/Idle.png", (RpTestSheet){ 2, 1, { 16, 16 } });
  rp_test_save_sheet("knight/Take hit.png", (RpTestSheet){ 3, 1, { 16, 16 } });
  DROP(window, "knight");
  rp_click("Adjust Clips");
  rp_audit_labels(GTK_WIDGET(gtk_widget_get_root(rp_find("as defense"))));
  g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(rp_find("Play Clip"))));
  rp_click_widget(find_tile("Frame 1"));
  g_assert_false(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(rp_find("Play Clip"))));
  accept_import();
  g_assert_cmpstr(get_text("/battles/fight/cast/B/character"), ==, "knight");
  g_assert_cmpint(get_int("/characters/knight/stats/hp"), ==, 70);
  g_assert_cmpstr(get_text("/sprites/knight/aliases/defense"), ==, "Take hit");

  rp_test_save_sheet("knight/Idle.png", (RpTestSheet){ 5, 1, { 16, 16 } });
  rp_test_save_sheet("knight/Death.png", (RpTestSheet){ 3, 1, { 16, 16 } });
  DROP(window, "knight");
  rp_find("Updates the sprite “knight”");
  accept_import();
  g_assert_cmpint(get_int("/sprites/knight/clips/Idle/frames"), ==, 5);
  g_assert_cmpstr(get_text("/sprites/knight/aliases/dead"), ==, "Death");

  rp_session_undo(rp_driver_get_session());
  rp_session_undo(rp_driver_get_session());
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_deleted_clips_return_on_request(void)
{
  GtkWindow *window = open_project();

  rp_test_save_sheet("knight/Idle.png", (RpTestSheet){ 2, 1, { 16, 16 } });
  rp_test_save_sheet("knight/Wave.png", (RpTestSheet){ 60, 1, { 16, 16 } });
  DROP(window, "knight");
  accept_import();
  rp_session_set(rp_driver_get_session(), "/sprites/knight/clips/Wave", NULL, "Delete", NULL);
  DROP(window, "knight");
  rp_click("Adjust Clips");
  rp_find("Restore Deleted Clips");
  g_assert_false(rp_is_shown("60 frames"));
  rp_click("Restore Deleted Clips");
  rp_click("60 frames");
  rp_click("Play Clip");
  rp_click_widget(find_tile("Frame *"));
  rp_press("End");
  find_tile("Frame 59");
  accept_import();
  g_assert_cmpint(get_int("/sprites/knight/clips/Wave/frames"), ==, 60);
}

static void
test_cells_are_chosen_by_hand(void)
{
  GtkWidget *sheet;

  open_project();
  rp_press("<Control>i");
  rp_choose_file(rp_test_save_sheet("imp.png", (RpTestSheet){ 4, 2, { 16, 20 } }));
  rp_click("Adjust Clips");
  sheet = rp_find("Sheet with its cut lines");
  rp_drag(sheet, gtk_widget_get_width(sheet) / 2.0 + 10, 1, sheet,
          gtk_widget_get_width(sheet) / 2.0 - 10, gtk_widget_get_height(sheet) - 2);
  rp_find("Cells chosen by hand");
  rp_fill("Scale", "300");
  rp_choose("Use it", "In a new tryout battle");
  accept_import();
  g_assert_cmpint(get_int("/sprites/imp/clips/row 1/first"), ==, 2);
  g_assert_cmpint(get_int("/sprites/imp/clips/row 1/frames"), ==, 4);
  g_assert_cmpint(get_int("/sprites/imp/scale"), ==, 300);
  g_assert_cmpstr(rp_session_get_selection(rp_driver_get_session()), ==, "/battles/imp-tryout");
}

static void
test_bad_art_changes_nothing(void)
{
  GtkWindow *window = open_project();
  g_autoptr(GFile) commands = g_file_new_for_path(rp_test_write("commands.json", "[]"));

  g_assert_false(rp_file_suits_parcel(commands));
  rp_test_write("<b>&.png", "torn");
  DROP(window, "<b>&.png");
  rp_find("Cannot read “<b>&.png”*");
  rp_click("Cancel");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_enter_puts_an_effect_in_the_open_move(void)
{
  GtkWindow *window = open_project();

  rp_test_save_sheet("blast.png", (RpTestSheet){ 3, 2, { 20, 20 }, .background = 0xff });
  rp_session_select(rp_driver_get_session(), "/moves/chop");
  DROP(window, "blast.png");
  g_assert_true(is_chosen("Effect"));
  rp_find("Preview of the result");
  wait_until_ready();
  rp_press("Return");
  rp_wait_until(rp_driver_lookup("/sprites/blast") != NULL);
  g_assert_cmpint(get_int("/sprites/blast/clips/blast/frames"), ==, 6);
  g_assert_cmpstr(get_text("/moves/chop/steps/1/sprite"), ==, "blast");
  g_assert_cmpstr(get_text("/moves/chop/steps/1/blend"), ==, "add");
  g_assert_cmpstr(get_text("/moves/chop/steps/2/do"), ==, "damage");
  g_assert_null(rp_driver_lookup("/characters/blast"));
}

static void
test_the_answer_can_be_changed(void)
{
  GtkWindow *window = open_project();

  rp_test_save_sheet("blast.png", (RpTestSheet){ 3, 2, { 20, 20 } });
  DROP(window, "blast.png");
  rp_click("Backdrop");
  rp_find("As a layer in “fight”");
  rp_click("Character");
  rp_find("As “B” in “fight”");
  rp_choose("Use it", "Joins “fight” on the right");
  wait_until_ready();
  rp_fill("Name", "orc");
  rp_find("The name “orc” is taken");
  rp_fill("Name", "imp");
  rp_wait_until(rp_driver_lookup("/characters/imp") != NULL);
  g_assert_cmpstr(get_text("/battles/fight/cast/imp/side"), ==, "right");
  g_assert_cmpint(get_int("/sprites/imp/clips/row 2/first"), ==, 3);
}

static void
test_a_guessed_cut_says_so_until_it_is_set(void)
{
  GtkWindow *window = open_project();
  g_autoptr(GdkPixbuf) sheet = rp_test_new_canvas(64, 16, 0);

  for (int i = 0; i < 4; i++)
    rp_test_fill(sheet, (RpRect){ i * 15 + 1, 2, 13, 12 }, 0xff);
  rp_test_save(sheet, "rat.png");
  DROP(window, "rat.png");
  wait_until_ready();
  rp_find("rat.png: Cells of 15 × 14 are only a guess.*");
  rp_choose("Layout", "A frame for each image");
  rp_wait_until(!rp_is_shown("*only a guess*"));
}

static void
test_several_things_are_one_undo_step(void)
{
  GtkWindow *window = open_project();
  g_autoptr(GdkPixbuf) dusk = rp_test_new_canvas(160, 90, 0x804020ff);

  rp_test_save(dusk, "dusk.png");
  rp_test_save_sheet("dot.png", (RpTestSheet){ 1, 1, { 16, 16 } });
  rp_test_save_sheet("elf_idle.png", (RpTestSheet){ 2, 1, { 16, 16 } });
  rp_test_save_sheet("elf_jump.png", (RpTestSheet){ 3, 1, { 16, 16 } });
  write_emitter("ash.pex", "dot.png");
  write_emitter("dust.pex", "gone.png");
  rp_test_write("notes.txt", "");
  DROP(window, "dot.png", "ash.pex", "dust.pex", "dusk.png", "elf_idle.png", "elf_jump.png",
       "notes.txt");
  rp_audit_labels(GTK_WIDGET(gtk_widget_get_root(rp_find("5 things"))));
  rp_click("Cannot be imported");
  rp_find("Cannot Import This");
  rp_click("dust.pex");
  rp_find("*gone.png” is missing*");
  rp_click("Import dust.pex");
  rp_press("Return");
  rp_wait_until(rp_driver_lookup("/emitters/ash") != NULL);
  g_assert_null(rp_driver_lookup("/emitters/dust"));
  g_assert_null(rp_driver_lookup("/sprites/dot"));
  g_assert_cmpstr(get_text("/arenas/dusk/background"), ==, "dusk.png");
  g_assert_cmpstr(get_text("/battles/fight/arena"), ==, "dusk");
  g_assert_cmpstr(get_text("/battles/fight/cast/B/character"), ==, "elf");
  g_assert_cmpint(get_int("/sprites/elf/clips/jump/frames"), ==, 3);
  g_assert_true(rp_session_undo(rp_driver_get_session()));
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_files_can_be_regrouped(void)
{
  GtkWindow *window = open_project();

  rp_test_save_sheet("ant.png", (RpTestSheet){ 2, 1, { 16, 16 } });
  rp_test_save_sheet("bee.png", (RpTestSheet){ 2, 1, { 16, 16 } });
  DROP(window, "ant.png", "bee.png");
  rp_click("Combine into One");
  rp_find("ant.png and 1 more");
  rp_click("Separate the Files");
  rp_find("2 things");
  accept_import();
  g_assert_cmpstr(get_text("/battles/fight/cast/B/character"), ==, "ant");
  g_assert_nonnull(rp_driver_lookup("/characters/bee"));
}

static void
test_a_folder_of_figures_gives_each(void)
{
  static const char *const sheets[] = { "art/foes/bat/Idle/a.png", "art/foes/bat/Jump/a.png",
                                        "art/foes/bat/Fall/a.png", "art/foes/flying eye/Run.png",
                                        "art/foes/rat/Run.png",    "art/monk/Idle.png" };
  GtkWindow *window = open_project();

  for (guint i = 0; i < G_N_ELEMENTS(sheets); i++)
    rp_test_save_sheet(sheets[i], (RpTestSheet){ 2, 1, { 16, 16 } });
  rp_test_write("art/notes/readme.txt", "");
  DROP(window, "art");
  rp_find("4 things");
  accept_import();
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup("/sprites/bat/clips")), ==, 3);
  g_assert_nonnull(rp_driver_lookup("/characters/flying eye"));
  g_assert_nonnull(rp_driver_lookup("/characters/monk"));
}

static void
test_a_skeleton_is_a_sprite_like_any_other(void)
{
  GtkWindow *window = open_project();
  g_autofree char *sample = rp_test_read(
      g_test_get_filename(G_TEST_DIST, "fuzz", "samples", "dragonbones", "5.5.json", NULL));
  g_autoptr(GString) text = g_string_new(sample);
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(32, 32, 0x804020ff);

  rp_test_save(page, "a.png");
  rp_test_write("elf.json", text->str);
  DROP(window, "a.png");
  accept_import();
  g_assert_cmpstr(get_text("/battles/fight/cast/B/character"), ==, "elf");
  g_assert_cmpstr(get_text("/sprites/elf/aliases/attack"), ==, "slash");
  g_assert_cmpint(get_int("/sprites/elf/clips/slash/markers/hit"), ==, 4);

  rp_session_select(rp_driver_get_session(), "/characters/elf");
  rp_choose("Skeleton skin", "long");
  g_assert_cmpstr(get_text("/characters/elf/skin"), ==, "long");

  g_string_replace(text, "\"slash\", \"duration\": 6", "\"slash\", \"duration\": 9", 1);
  rp_test_write("elf.json", text->str);
  rp_wait_until(get_int("/sprites/elf/clips/slash/frames") == 9);
  while (rp_session_undo(rp_driver_get_session()))
    continue;
  g_assert_null(rp_driver_lookup("/sprites/elf"));
}

static void
test_the_add_menus_import_emitters(void)
{
  rp_test_save_sheet("dot.png", (RpTestSheet){ 1, 1, { 16, 16 } });
  rp_driver_open_text(RP_JSON({ "riposte" : 2 }));
  rp_choose("Add Sprite", "Import Emitter…");
  rp_choose_file(write_emitter("ash.pex", "dot.png"));
  accept_import();
  g_assert_cmpstr(rp_session_get_selection(rp_driver_get_session()), ==, "/emitters/ash");
  rp_choose("Add Emitter", "Import Emitter…");
  rp_choose_file(rp_test_write("atlas.plist", "<plist><dict/></plist>"));
  rp_find("*atlas.plist: It describes no particle emitter*");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/importing/dropped-folder-fights", test_dropped_folder_fights);
  rp_driver_add("/importing/deleted-clips-return-on-request", test_deleted_clips_return_on_request);
  rp_driver_add("/importing/cells-are-chosen-by-hand", test_cells_are_chosen_by_hand);
  rp_driver_add("/importing/bad-art-changes-nothing", test_bad_art_changes_nothing);
  rp_driver_add("/importing/enter-puts-an-effect-in-the-open-move",
                test_enter_puts_an_effect_in_the_open_move);
  rp_driver_add("/importing/the-answer-can-be-changed", test_the_answer_can_be_changed);
  rp_driver_add("/importing/a-guessed-cut-says-so-until-it-is-set",
                test_a_guessed_cut_says_so_until_it_is_set);
  rp_driver_add("/importing/several-things-are-one-undo-step",
                test_several_things_are_one_undo_step);
  rp_driver_add("/importing/files-can-be-regrouped", test_files_can_be_regrouped);
  rp_driver_add("/importing/the-add-menus-import-emitters", test_the_add_menus_import_emitters);
  rp_driver_add("/importing/a-folder-of-figures-gives-each", test_a_folder_of_figures_gives_each);
  rp_driver_add("/importing/a-skeleton-is-a-sprite-like-any-other",
                test_a_skeleton_is_a_sprite_like_any_other);
  return rp_driver_run();
}
