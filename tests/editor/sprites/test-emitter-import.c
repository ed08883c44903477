/* Importing particle emitters in the real window. */
#include "art/pictures.h"
#include "editor/editor.h"
#include "support/driver.h"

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
drop(GtkWindow *window, const char *const *paths)
{
  g_autoslist(GFile) files = NULL;
  const RpFeature *const *feature = rp_features;

  for (; *paths != NULL; paths++)
    files = g_slist_append(files, g_file_new_for_path(*paths));
  while ((*feature)->drop == NULL || !(*feature)->drop(window, rp_driver_get_session(), files))
    g_assert_nonnull(*++feature);
}

static void
test_a_drop_is_one_undo_step(void)
{
  GtkWindow *window = rp_driver_open_text(RP_JSON({ "riposte" : 2 }));

  drop(window,
       (const char *const[]){
           rp_test_save_sheet("dot.png", (RpTestSheet){ 1, 1, { 16, 16 } }),
           write_emitter("ash.pex", "dot.png"),
           rp_test_write("dust.plist",
                         "<plist><dict><key>maxParticles</key><real>9</real></dict></plist>"),
           rp_test_write("notes.txt", ""), NULL });
  rp_find("*dust.png” is missing*");
  g_assert_true(rp_is_shown("*notes.txt: It is not an emitter*"));
  g_assert_false(rp_is_shown("*dot.png*"));
  rp_click("Close");
  g_assert_nonnull(rp_driver_lookup("/emitters/dust"));
  g_assert_nonnull(rp_driver_lookup("/sprites/ash-texture"));
  g_assert_cmpstr(rp_session_get_selection(rp_driver_get_session()), ==, "/emitters/ash");
  g_assert_true(rp_session_undo(rp_driver_get_session()));
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_the_add_menus_import(void)
{
  rp_test_save_sheet("dot.png", (RpTestSheet){ 1, 1, { 16, 16 } });
  rp_driver_open_text(RP_JSON({ "riposte" : 2 }));
  rp_choose("Add Sprite", "Import Emitter…");
  rp_choose_file(write_emitter("ash.pex", "dot.png"));
  rp_wait_until(rp_driver_lookup("/emitters/ash") != NULL);
  rp_choose("Add Emitter", "Import Emitter…");
  rp_choose_file(rp_test_write("atlas.plist", "<plist><dict/></plist>"));
  rp_find("*atlas.plist: It describes no particle emitter*");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/emitter-import/a-drop-is-one-undo-step", test_a_drop_is_one_undo_step);
  rp_driver_add("/emitter-import/the-add-menus-import", test_the_add_menus_import);
  return rp_driver_run();
}
