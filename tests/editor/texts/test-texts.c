/* Fonts and translations in the real window. */
#include "art/pictures.h"
#include "draw/pictures/print.h"
#include "editor/editor.h"
#include "support/driver.h"

/* clang-format off */
static const char project[] = RP_JSON({ "riposte": 2,
  "moves": { "m": { "steps": [{ "do": "popup", "text": "Halt" }, { "do": "popup", "text": "I am {self.hp}" }] } },
  "battles": { "b": { "cast": { "A": {} }, "commands": [{ "attacker": "A", "cmd": "m" }] } },
  "translations": { "de": {} } });
/* clang-format on */

#define FONT(advance) \
  "common lineHeight=9\npage file=a.png\nchar id=65 width=4 height=4 xadvance=" #advance

static void
assert_popup(const char *text)
{
  g_auto(RpScene) scene = { 0 };
  const RpItem *item;

  rp_run_sample(rp_playback_get_run(rp_driver_wait_for_playback()), 9, &scene);
  for (item = scene.items; item->kind != RP_ITEM_POPUP; item++)
    g_assert_true(item + 1 < scene.items + scene.n_items);
  g_assert_cmpstr(item->text, ==, text);
}

static void
test_typing_a_translation_shows_it_on_the_stage(void)
{
  rp_driver_open_text(project);
  rp_click("de");
  rp_find("0 of *");
  rp_audit_labels(NULL);
  rp_fill("Halt", "Stopp");
  rp_type("Ich {self.mp}");
  rp_find("*{self.mp}, which its source lacks*");
  rp_find("2 of *");
  assert_popup("Stopp");
  rp_choose("Preview Language", "en · English");
  assert_popup("Halt");
  rp_click_widget(rp_find_in(NULL, GTK_TYPE_ENTRY, "Halt"));
  rp_press("<Control>a BackSpace");
  g_assert_null(rp_driver_lookup("/translations/de/texts/Halt"));
}

static void
test_texts_go_out_and_come_back_as_one_undo_step(void)
{
  g_autoptr(GString) po = NULL;
  g_autofree char *text = NULL;

  rp_driver_open_text(project);
  rp_click("de");
  rp_choose("Send Out", "This Language as a PO File…");
  rp_choose_file(rp_test_path("de.po"));
  rp_find("Exported to *");
  text = rp_test_read(rp_test_path("de.po"));
  po = g_string_new(text);
  g_string_replace(po, "\"Halt\"\nmsgstr \"\"", "\"Halt\"\nmsgstr \"Stopp\"", 1);
  rp_click("Import…");
  rp_choose_file(rp_test_write("de.po", po->str));
  rp_find("de: 1 new, 0 changed*");
  rp_click("Close");
  assert_popup("Stopp");
  g_assert_true(rp_session_undo(rp_driver_get_session()));
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static int
measure_letter(void)
{
  RpSession *session = rp_driver_get_session();
  RpPicture picture = { .clip = "A", .kind = RP_PICTURE_TEXT, .density = 100, .font = "score" };
  g_auto(RpPrint) print = { 0 };

  rp_print_init(&print, rp_session_get_art(session), rp_session_get_root(session), &picture, NULL);
  return print.room.width;
}

static void
test_a_font_is_imported_and_reloads(void)
{
  rp_test_save_sheet("a.png", (RpTestSheet){ 1, 1, { 16, 16 } });
  rp_driver_open_text(project);
  rp_choose("Main Menu", "Import Font…");
  rp_choose_file(rp_test_write("score.fnt", "BMF\3 and so on"));
  rp_find("*binary BMFont*");
  rp_click("Cancel");
  rp_choose("Main Menu", "Import Font…");
  rp_choose_file(rp_test_write("score.fnt", FONT(5)));
  rp_click_widget(rp_find_in(NULL, GTK_TYPE_BUTTON, "Import"));
  rp_wait_until(rp_driver_lookup("/fonts/score") != NULL);
  rp_wait_until(measure_letter() == 5);
  rp_test_write("score.fnt", FONT(12));
  rp_wait_until(measure_letter() == 12);
}

/* Offers files to the features in their order, as the window does. */
static void
test_fonts_and_tables_can_be_dropped(void)
{
  GtkWindow *window = rp_driver_open_text(project);
  const char *paths[] = {
    rp_test_save_sheet("a.png", (RpTestSheet){ 1, 1, { 16, 16 } }),
    rp_test_write("gold.xml",
                  "<font><common lineHeight='9'/><page file='a.png'/><char id='65'/></font>"),
    rp_test_write("texts.csv", "source,fr\nHalt,Halte\n"),
  };
  const RpFeature *const *feature = rp_features;
  g_autoslist(GFile) files = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(paths); i++)
    files = g_slist_append(files, g_file_new_for_path(paths[i]));
  while ((*feature)->drop == NULL || !(*feature)->drop(window, rp_driver_get_session(), files))
    g_assert_nonnull(*++feature);
  rp_wait_until(rp_driver_lookup("/translations/fr/texts/Halt") != NULL);
  rp_find("What is it?");
  gtk_widget_activate(rp_find_in(NULL, GTK_TYPE_BUTTON, "Import"));
  rp_wait_until(rp_driver_lookup("/fonts/gold") != NULL);
  g_assert_null(rp_driver_lookup("/sprites"));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/texts/typing-a-translation-shows-it-on-the-stage",
                test_typing_a_translation_shows_it_on_the_stage);
  rp_driver_add("/texts/texts-go-out-and-come-back-as-one-undo-step",
                test_texts_go_out_and_come_back_as_one_undo_step);
  rp_driver_add("/texts/a-font-is-imported-and-reloads", test_a_font_is_imported_and_reloads);
  rp_driver_add("/texts/fonts-and-tables-can-be-dropped", test_fonts_and_tables_can_be_dropped);
  return rp_driver_run();
}
