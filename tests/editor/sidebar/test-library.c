/* The sidebar as a library: folders, several things at once, pictures, dragging and pasting. */
#include "art/pictures.h"
#include "editor/forms/pickers/option-list.h"
#include "editor/previews/thumbnail.h"
#include "editor/sidebar/sidebar.h"
#include "editor/stage/stage-driver.h"
#include "model/fields/types.h"
#include "support/script.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 2,
  "sprites": {
    "blue": { "clips": { "stand": { "image": "art/blue.png", "frames": 2, "loop": true } } },
    "pink": { "clips": { "stand": { "image": "art/pink.png", "frames": 2, "loop": true } } } },
  "moves": {
    "burn": { "folder": "Fire", "steps": [ { "do": "effect", "emitter": "fire" }, { "do": "damage" } ] },
    "chop": { "steps": [ { "do": "call", "move": "jab" } ] },
    "jab": { "steps": [ { "do": "damage" } ] } },
  "characters": { "monk": { "sprite": "blue", "rules": [ { "move": "chop" } ] }, "ogre": { "sprite": "pink" } },
  "battles": { "duel": { "cast": { "A": { "character": "monk" } } } }
});
/* clang-format on */

static void
open_project(void)
{
  rp_test_save_sheet("art/blue.png", (RpTestSheet){ 2, 1, { 16, 16 }, .first_number = 10 });
  rp_test_save_sheet("art/pink.png", (RpTestSheet){ 2, 1, { 16, 16 }, .first_number = 200 });
  rp_open_stage(project);
}

static GtkWidget *
find_row(const char *name)
{
  return gtk_widget_get_parent(
      rp_find_in(rp_find_in(NULL, RP_TYPE_SIDEBAR, NULL), GTK_TYPE_LABEL, name));
}

static void
test_every_kind_can_be_filed_and_added(void)
{
  for (const RpField *section = rp_project_type.fields; section->key != NULL; section++)
    g_assert_true(!rp_field_is_map(section) || rp_type_find_field(section->type, "folder") != NULL);
  open_project();
  rp_script_play("misses Formulas; click widget Add Anything; click widget Formula; sees Formulas; "
                 "selects /formulas/formula");
}

static void
test_folders(void)
{
  open_project();
  rp_script_play(
      "click sidebar chop; press <Shift>Down <Control>g; type Fists / Fast; press Return; "
      "has /moves/chop/folder Fists/Fast; has /moves/jab/folder Fists/Fast; "
      "right sidebar Fists; click widget Rename; type Hands; press Return; has /moves/jab/folder "
      "Hands/Fast; "
      "right sidebar Fast; click widget Remove Folder; has /moves/jab/folder Hands; "
      "press <Control>z <Control>z <Control>z; unmodified");
  rp_script_play("drag sidebar jab to sidebar Fire; has /moves/jab/folder Fire; "
                 "drag sidebar burn to sidebar Moves; has /moves/burn/folder");
  rp_script_play("drag sidebar ogre to sidebar Fire; unmodified");
  rp_script_play("right sidebar jab; click widget Move to Folder; click widget Fire; has "
                 "/moves/jab/folder Fire");
  rp_script_play("click sidebar burn; press Up Left; misses burn; press Right; sees burn; "
                 "press F2; type Heat; press Return; has /moves/burn/folder Heat");
  rp_script_play(
      "right sidebar Characters; click widget New Folder…; type Foes; press Return; "
      "has /empty_folders/0 characters/Foes; press <Control>z; misses Foes; "
      "press <Control><Shift>z; right sidebar Foes; click widget Rename; type Orcs/Big; "
      "press Return; has /empty_folders/0 characters/Orcs/Big; has /empty_folders/1; "
      "right sidebar Big; click widget Remove Folder; has /empty_folders/0 characters/Orcs; "
      "drag sidebar ogre to sidebar Orcs; has /characters/ogre/folder Orcs; has /empty_folders");
}

static void
test_several_at_once(void)
{
  open_project();
  rp_script_play(
      "click sidebar burn; down Control_L; click sidebar ogre; up Control_L; press <Control>d; "
      "has /moves/burn-2/folder Fire; has /characters/ogre-2/sprite pink; "
      "press Delete; misses burn-2; misses ogre-2; sees burn; press <Control>z <Control>z; "
      "unmodified");
  rp_script_play("click sidebar chop; down Shift_L; click sidebar jab; up Shift_L; press Delete; "
                 "sees 1 place uses them*; click widget Delete; has /moves/chop; has /moves/jab; "
                 "selects /moves/burn");
}

/* The red in the middle of what @thumbnail draws, which is the number of a test sheet's cell. */
static int
read_number(GtkWidget *thumbnail)
{
  GdkTexture *texture = rp_thumbnail_get_texture(RP_THUMBNAIL(thumbnail));
  gsize size = texture != NULL ? gdk_texture_get_width(texture) : 0;
  g_autofree guint32 *pixels = g_new(guint32, size * size);

  if (texture == NULL)
    return -1;
  gdk_texture_download(texture, (guchar *)pixels, size * 4);
  return (int)(pixels[size / 2 * size + size / 2] >> 16 & 0xff);
}

static void
test_thumbnails_follow_the_art(void)
{
  GtkWidget *monk;

  open_project();
  monk = rp_find_in(find_row("monk"), RP_TYPE_THUMBNAIL, NULL);
  rp_wait_until(read_number(monk) == 10);
  rp_wait_until(read_number(rp_find_in(find_row("burn"), RP_TYPE_THUMBNAIL, NULL)) > 200);
  rp_session_set(rp_driver_get_session(), "/characters/monk/sprite", rp_node_new_text("pink"),
                 "Edit", NULL);
  rp_wait_until(read_number(monk) == 200);
  rp_test_save_sheet("art/pink.png", (RpTestSheet){ 2, 1, { 16, 16 }, .first_number = 90 });
  rp_wait_until(read_number(monk) == 90);
}

static void
test_a_picker_plays_the_highlighted_art(void)
{
  GtkWidget *preview;

  open_project();
  rp_select("/characters/monk");
  rp_click("Sprite");
  preview = gtk_widget_get_last_child(
      adw_bin_get_child(ADW_BIN(rp_find_in(NULL, RP_TYPE_OPTION_LIST, NULL))));
  rp_wait_until(read_number(preview) == 11);
  rp_press("Down");
  rp_wait_until(read_number(preview) == 200);
  rp_wait_until(read_number(preview) == 201);
  rp_press("Escape");
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
}

static void
test_a_character_is_cast_where_it_is_dropped(void)
{
  const RpSight *sight;
  graphene_point_t point;

  open_project();
  sight = rp_get_sight();
  point = rp_sight_to_point(sight, 700, 300);
  rp_drag(find_row("ogre"), 40, 10, sight->widget, point.x, point.y);
  rp_wait_until(rp_driver_lookup("/battles/duel/cast/ogre") != NULL);
  rp_assert_point_near("/battles/duel/cast/ogre/at", 700, 300);
  rp_script_play("has /battles/duel/cast/ogre/side right; press <Control>z; unmodified");
  rp_script_play(
      "click sidebar monk; press <Shift>Down; drag sidebar monk to stage 480 300; "
      "has /battles/duel/cast/monk/character monk; has /battles/duel/cast/ogre/character ogre");
  rp_script_play(
      "right sidebar ogre; click widget Add to Cast; has /battles/duel/cast/ogre/side right");
}

static void
test_pasting_into_another_project(void)
{
  open_project();
  rp_click_widget(find_row("monk"));
  rp_press("<Control>c <Control>f <Control>v");
  rp_wait_until(g_str_equal(
      gtk_editable_get_text(GTK_EDITABLE(rp_find_in(NULL, GTK_TYPE_SEARCH_ENTRY, NULL))), "monk"));
  rp_driver_open(rp_test_write("other/other.riposte.json",
                               RP_JSON({ "riposte" : 2, "moves" : { "jab" : {} } })));
  rp_script_play(
      "click sidebar jab; press <Control>v; toast Pasted 4 things · 1 renamed, as its name was "
      "taken · 1 file copied; "
      "selects /characters/monk; has /moves/chop/steps/0/move jab-2; has /moves/jab/steps; "
      "has /sprites/blue/clips/stand/image art/blue.png; "
      "press <Control>v; toast The project has all that already*; press <Control>z; unmodified");
  g_assert_true(g_file_test(rp_test_path("other/art/blue.png"), G_FILE_TEST_IS_REGULAR));
  rp_script_play(
      "copy words; click sidebar jab; press <Control>v; toast Nothing was pasted*; unmodified");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/library/every-kind-can-be-filed-and-added",
                test_every_kind_can_be_filed_and_added);
  rp_driver_add("/library/folders", test_folders);
  rp_driver_add("/library/several-at-once", test_several_at_once);
  rp_driver_add("/library/thumbnails-follow-the-art", test_thumbnails_follow_the_art);
  rp_driver_add("/library/a-picker-plays-the-highlighted-art",
                test_a_picker_plays_the_highlighted_art);
  rp_driver_add("/library/a-character-is-cast-where-it-is-dropped",
                test_a_character_is_cast_where_it_is_dropped);
  rp_driver_add("/library/pasting-into-another-project", test_pasting_into_another_project);
  return rp_driver_run();
}
