/* Importing, linking and exporting spreadsheets, in the real window. */
#include "editor/editor.h"
#include "support/driver.h"

static const char project[] = RP_JSON({
  "riposte" : 2,
  "characters" : { "knight" : { "stats" : { "hp" : 1 } } },
  "battles" : { "duel" : { "cast" : { "A" : {} } } }
});

static void
drop(GtkWindow *window, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  const RpFeature *const *feature = rp_features;

  while ((*feature)->drop == NULL ||
         !(*feature)->drop(window, rp_driver_get_session(), &(GSList){ file }))
    g_assert_nonnull(*++feature);
}

static void
test_a_dropped_workbook_comes_in_with_one_click(void)
{
  drop(rp_driver_open_text(project),
       g_test_get_filename(G_TEST_DIST, "import/sheets/libreoffice.xlsx", NULL));
  rp_find("50 new, 0 changed, 0 unchanged");
  rp_audit_labels(GTK_WIDGET(gtk_widget_get_root(rp_find("Cancel"))));
  rp_choose("Worksheet", "技能");
  rp_find("伤害公式 goes to");
  rp_click("Import");
  g_assert_cmpuint(rp_node_get_length(rp_driver_lookup("/moves")), ==, 30);
  g_assert_true(rp_session_undo(rp_driver_get_session()));
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_a_linked_table_keeps_its_mapping(void)
{
  drop(rp_driver_open_text(project), rp_test_write("a.csv", "Name,Vigor\nknight,1.5\n"));
  rp_find("Row 2, column B (Vigor)*");
  rp_click("Vigor goes to");
  rp_type("hp");
  rp_press("Return");
  rp_click("Multiply Vigor by");
  rp_type("10");
  rp_press("Return");
  rp_find("Character “knight”: hp 1 → 15");
  rp_click("Link:*");
  rp_click("Import");
  rp_test_write("a.csv", "Name,Vigor\nknight,2.5\nelf,lots\n");
  rp_find("Not imported: Row 3, column B (Vigor)*");
  rp_test_write("a.csv", "Name,Vigor\nknight,2.5\nelf,3\n");
  rp_wait_until(rp_driver_lookup("/characters/elf") != NULL);
  g_assert_cmpint(rp_node_as_int(rp_driver_lookup("/characters/knight/stats/hp")), ==, 25);
  g_assert_true(rp_session_undo(rp_driver_get_session()));
  rp_test_assert_json(rp_driver_lookup("/characters"), "",
                      "{ 'knight': { 'stats': { 'hp': 15 } } }");
}

static void
test_an_exported_workbook_changes_nothing(void)
{
  GtkWindow *window = rp_driver_open_text(project);

  gtk_widget_activate_action(GTK_WIDGET(window), "export.workbook", NULL);
  rp_choose_file(rp_test_path("all.xlsx"));
  rp_find("Exported to*");
  rp_press("<Control><Alt>s");
  rp_choose_file(rp_test_path("all.xlsx"));
  rp_find("0 new, 0 changed, 1 unchanged");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/sheets/drop", test_a_dropped_workbook_comes_in_with_one_click);
  rp_driver_add("/sheets/link", test_a_linked_table_keeps_its_mapping);
  rp_driver_add("/sheets/export", test_an_exported_workbook_changes_nothing);
  return rp_driver_run();
}
