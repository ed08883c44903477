/* The cast as a table. */
#include "editor/stage/stage-driver.h"
#include "support/script.h"

#define CAST "/battles/fight/cast"

static void
test_cells_edit_actors(void)
{
  rp_open_stage(RP_FIGHT);
  rp_script_play("show cast; double row 2 Name; type Ogre; press Return; selects " CAST "/Ogre; "
                 "has /battles/fight/commands/0/target Ogre");
  rp_script_play("show cast; double row 1 Health; type 250; press Return; has " CAST
                 "/A/stats/hp 250; "
                 "press BackSpace; has " CAST "/A/stats");
  rp_script_play("show cast; click row 1 Character; press <Shift>Down; sees 2 rows; type arch; "
                 "press Return; has " CAST "/A/character archer; has " CAST "/B/character archer");
  rp_script_play("show cast; click widget Add Actor; type arch; press Return; "
                 "has " CAST "/actor/character archer");
}

static void
test_rows_keep_their_names(void)
{
  rp_open_stage(RP_FIGHT);
  rp_script_play("show cast; click row 2 Side; press <Control>d; selects " CAST "/B-2; "
                 "has " CAST "/B-2/side right");
  rp_script_play("show cast; double row 2 Health; type 7; press Return <Control>c <Control>v; "
                 "has " CAST "/B-2/stats/hp 7; has " CAST "/B-2/at 660, 400; has " CAST
                 "/B-2/name");
  rp_script_play("show cast; click row 1 Side; copy name\tcharacter\nBow\tarcher\nBow\tknight; "
                 "press <Control>v; has " CAST "/Bow/character archer; has " CAST
                 "/Bow-2/character knight");
  rp_script_play("show cast; click row 1 Side; press <Shift>Down Delete; sees Delete 2 Things?; "
                 "sees 4 places use them*; click widget Delete; has " CAST);
  rp_select(CAST "/B");
  gtk_widget_grab_focus(rp_find("Add Actor"));
  rp_press("<Alt>Up");
  g_assert_cmpstr(rp_node_get_key(rp_driver_lookup(CAST), 0), ==, "B");
  g_assert_cmpstr(rp_get_selection(), ==, CAST "/B");
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/cast/cells-edit-actors", test_cells_edit_actors);
  rp_driver_add("/cast/rows-keep-their-names", test_rows_keep_their_names);
  return rp_driver_run();
}
