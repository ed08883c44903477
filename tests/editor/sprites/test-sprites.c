/* Editing clips in the real window. */
#include <glib/gstdio.h>

#include "art/aseprite-writer.h"
#include "art/clip.h"
#include "art/pictures.h"
#include "editor/forms/records/inspector.h"
#include "editor/sprites/clip-editor.h"
#include "support/driver.h"

#define CHOP "/sprites/orc/clips/chop"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "sprites": {"orc": {"aliases": {"attack": "chop"}, "clips": {"chop": {"image": "orc/chop.png", "frames": 4}}}},
  "characters": {"orc": {"sprite": "orc"}, "dummy": {"stats": {"hp": 70}}},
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

static void
open_clip(void)
{
  gtk_widget_activate_action(GTK_WIDGET(open_project()), "win.reveal", "s", CHOP);
  rp_find("Pivot 8, 16");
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

static void
test_filmstrip(void)
{
  open_clip();
  rp_audit_labels(rp_find_in(NULL, RP_TYPE_CLIP_EDITOR, NULL));
  rp_click_widget(find_tile("Frame 1"));
  rp_click("Markers on this frame");
  rp_press("Return");
  g_assert_cmpint(get_int(CHOP "/markers/hit"), ==, 1);

  rp_click_widget(find_tile("Frame 1"));
  rp_press("<Alt>Right <Alt>Right");
  g_assert_cmpint(get_int(CHOP "/sequence/3/cell"), ==, 1);
  rp_drag(find_tile("Frame 3"), 20, 30, find_tile("Frame 0"), 20, 30);
  rp_wait_until(get_int(CHOP "/markers/hit") == 0);
  rp_fill("Time of this frame*", "250");
  g_assert_cmpint(get_int(CHOP "/sequence/0/ms"), ==, 250);

  rp_click_widget(find_tile("Frame 2"));
  rp_press("Delete");
  g_assert_cmpint(rp_clip_count_frames(rp_driver_lookup(CHOP)), ==, 3);
  rp_click("Ping-Pong");
  g_assert_cmpint(get_int(CHOP "/pingpong"), ==, TRUE);
  rp_click("Clip preview");
  rp_press("Up Up Left");
  rp_find("Pivot 7, 14");

  rp_session_select(rp_driver_get_session(), CHOP "/sequence/0");
  rp_find_in(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL), GTK_TYPE_LABEL, "Frame 0");
}

static void
test_stage_and_filmstrip_agree(void)
{
  RpPlayer *player;

  open_clip();
  player = rp_session_get_player(rp_driver_get_session());
  rp_driver_wait_for_playback();
  rp_click_widget(find_tile("Frame 2"));
  g_assert_false(rp_player_get_playing(player));
  g_assert_cmpint(rp_player_get_tick(player), ==, 10);
  rp_player_seek(player, 16);
  rp_fill("Time of this frame*", "250");
  g_assert_cmpint(get_int(CHOP "/sequence/3/ms"), ==, 250);
}

static void
test_clip_list(void)
{
  open_clip();
  rp_choose("Add Clips", "Add Clip from File…");
  rp_choose_file(rp_test_save_sheet("orc/walk.png", (RpTestSheet){ 3, 1, { 16, 16 } }));
  rp_wait_until(get_int("/sprites/orc/clips/walk/frames") == 3);
  rp_click("Use for All");
  g_assert_cmpint(rp_node_as_point(rp_driver_lookup(CHOP "/pivot")).y, ==, 16);
  gtk_widget_grab_focus(rp_find("Frames a second"));
  rp_press("<Control>a 7 <Control>s");
  g_assert_cmpfloat(rp_node_get_number(rp_driver_lookup("/sprites/orc/clips/walk"), "fps"), ==, 7);
  rp_click("Ping-Pong");
  g_assert_cmpint(get_int("/sprites/orc/clips/walk/pingpong"), ==, TRUE);
  rp_click("as stand, run");
  rp_press("Delete");
  g_assert_null(rp_driver_lookup("/sprites/orc/clips/walk"));
  g_assert_null(rp_driver_lookup("/sprites/orc/aliases/run"));
  rp_click("Rename Clip");
  rp_fill("Clip name", "swing");
  g_assert_cmpstr(get_text("/sprites/orc/aliases/attack"), ==, "swing");
}

static void
test_directions(void)
{
  open_clip();
  rp_test_save_sheet("orc/chop.png", (RpTestSheet){ 4, 3, { 16, 16 } });
  rp_find("Pivot 8, 48");
  rp_session_set(rp_driver_get_session(), CHOP "/cell", rp_node_new_point(16, 16), "", NULL);
  rp_click_widget(rp_find_in(NULL, GTK_TYPE_MENU_BUTTON, "Directions"));
  rp_fill("Row for left", "3");
  g_assert_cmpint(get_int(CHOP "/directions/4"), ==, 8);
}

static void
test_relink(void)
{
  open_clip();
  g_assert_no_errno(g_rename(rp_test_path("orc/chop.png"), rp_test_path("moved/chop.png")));
  rp_click("Relink…");
  rp_choose_file(rp_test_path("moved/chop.png"));
  rp_wait_until(g_str_equal(get_text(CHOP "/image"), "moved/chop.png"));
}

static void
test_relink_takes_a_near_match(void)
{
  open_clip();
  g_assert_no_errno(g_rename(rp_test_path("orc/chop.png"), rp_test_path("orc/Chop.PNG")));
  rp_click("Relink…");
  rp_wait_until(g_str_equal(get_text(CHOP "/image"), "orc/Chop.PNG"));
}

static void
test_a_sprite_follows_its_aseprite_file(void)
{
  const char *path = rp_test_write("a.riposte.json", RP_JSON({ "riposte" : 2 }));
  g_autoptr(RpTestOutput) import =
      rp_test_cli("import", rp_test_save_fighter("imp.aseprite", "ABab"), "--into", path);
  g_autofree char *text = rp_test_read(path);

  rp_driver_open_text(text);
  rp_wait_until(rp_session_is_checked(rp_driver_get_session()));
  g_assert_false(rp_session_is_modified(rp_driver_get_session()));
  rp_test_save_fighter("imp.aseprite", "ABabc01");
  rp_wait_until(rp_driver_lookup("/sprites/imp/clips/hurt") != NULL);
  g_assert_cmpint(rp_clip_count_frames(rp_driver_lookup("/sprites/imp/clips/attack")), ==, 3);

  rp_press("<Control>z");
  rp_wait_until(rp_test_find_problem(rp_session_get_problems(rp_driver_get_session()),
                                     "outdated-sprite", NULL) != NULL);
  g_assert_null(rp_driver_lookup("/sprites/imp/clips/hurt"));
  rp_test_save_fighter("imp.aseprite", "ABab0");
  rp_wait_until(rp_driver_lookup("/sprites/imp/clips/hurt") != NULL);
}

static void
test_points_are_placed_by_frame(void)
{
  open_clip();
  rp_click("Point to place");
  rp_type("tip");
  rp_press("Return");
  rp_find("tip 0, -8");
  rp_click_widget(find_tile("Frame 2"));
  rp_click_at(rp_find("Clip preview"), 200, 20, GDK_BUTTON_PRIMARY, 1);
  g_assert_cmpint(get_int(CHOP "/sequence/2/points/tip/0"), >, 4);
  rp_press("<Control>z");
  g_assert_null(rp_driver_lookup(CHOP "/sequence"));
  rp_press("Right Up");
  rp_click_widget(find_tile("Frame 3"));
  rp_find("tip 1, -9");
  rp_click_widget(find_tile("Frame 1"));
  rp_find("tip 0, -8");

  rp_choose("Point to place", "Pivot");
  rp_click("Clip preview");
  rp_press("Left");
  g_assert_cmpint(get_int(CHOP "/points/tip/0"), ==, 1);
  g_assert_cmpint(get_int(CHOP "/sequence/2/points/tip/0"), ==, 2);

  rp_choose("Point to place", "tip");
  rp_click("Remove this point from the clip");
  rp_find("Pivot 7, 16");
  g_assert_null(rp_driver_lookup(CHOP "/points"));
  g_assert_null(rp_driver_lookup(CHOP "/sequence"));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/sprites/filmstrip", test_filmstrip);
  rp_driver_add("/sprites/stage-and-filmstrip-agree", test_stage_and_filmstrip_agree);
  rp_driver_add("/sprites/clip-list", test_clip_list);
  rp_driver_add("/sprites/relink", test_relink);
  rp_driver_add("/sprites/near-match", test_relink_takes_a_near_match);
  rp_driver_add("/sprites/follow-aseprite", test_a_sprite_follows_its_aseprite_file);
  rp_driver_add("/sprites/directions", test_directions);
  rp_driver_add("/sprites/points-are-placed-by-frame", test_points_are_placed_by_frame);
  return rp_driver_run();
}
