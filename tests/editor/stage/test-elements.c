/* With a skin open, its elements are selected, moved and resized on the stage. */
#include "editor/stage/handles/element-boxes.h"
#include "editor/stage/stage-driver.h"

#define PANEL "/skins/own/elements/0"
#define BADGE "/skins/own/elements/1"
#define BAR "/skins/own/elements/2"
#define TITLE "/skins/own/elements/3"
#define PARTY "/skins/own/elements/4"

static const RpSight *
open_skin(void)
{
  /* clang-format off */
  const RpSight *sight = rp_open_stage(RP_JSON({
    "riposte": 2,
    "skins": { "own": { "elements": [
      { "kind": "panel", "offset": [0, -140], "size": [200, 80],
        "elements": [ { "kind": "picture", "anchor": "left", "offset": [10, 0], "size": [40, 40] } ] },
      { "kind": "panel", "on": "side", "mirror": true, "anchor": "top-left", "offset": [40, 40], "size": [100, 50],
        "elements": [ { "kind": "panel", "anchor": "bottom", "pivot": "top", "size": [40, 60] } ] },
      { "kind": "bar", "on": "actor", "anchor": "top", "pivot": "bottom", "offset": [0, -10], "size": [60, 8] },
      { "kind": "text", "text": "Round", "font_size": 30, "anchor": "bottom-left", "offset": [20, -20] },
      { "kind": "list", "of": "left", "anchor": "bottom", "offset": [0, -10], "size": [50, 40], "gap": 0,
        "elements": [ { "kind": "panel", "stretch": "both" } ] } ] } },
    "battles": { "fight": { "skin": "own",
      "cast": { "A": { "at": [300, 400] }, "C": { "at": [160, 380] }, "B": { "side": "right", "at": [660, 400] } } } } }));
  /* clang-format on */

  rp_select("/skins/own");
  rp_player_set_playing(sight->player, FALSE);
  rp_player_seek(sight->player, 0);
  return sight;
}

/* Where the element at @path first shows, in the stage's pixels. */
static graphene_rect_t
locate(const char *path)
{
  const RpSight *sight = rp_get_sight();
  g_autoptr(GArray) boxes = rp_element_boxes_list(sight);
  double scale = rp_sight_get_scale(sight);
  graphene_rect_t box;
  guint i = 0;

  while (!g_str_equal(g_array_index(boxes, RpElementBox, i).path, path))
    g_assert_cmpuint(++i, <, boxes->len);
  box = g_array_index(boxes, RpElementBox, i).box;
  return (graphene_rect_t){ rp_sight_to_place(sight, box.origin),
                            { box.size.width / scale, box.size.height / scale } };
}

static void
assert_box_near(const char *path, graphene_rect_t expected)
{
  graphene_rect_t box = locate(path);

  g_assert_cmpfloat_with_epsilon(box.origin.x, expected.origin.x, 4);
  g_assert_cmpfloat_with_epsilon(box.origin.y, expected.origin.y, 4);
  g_assert_cmpfloat_with_epsilon(box.size.width, expected.size.width, 4);
  g_assert_cmpfloat_with_epsilon(box.size.height, expected.size.height, 4);
}

/* Drags the corner of the selected element at @path that lies toward @side, without snapping. */
static void
drag_corner(const char *path, RpPoint side, RpPoint by)
{
  graphene_rect_t box = locate(path);
  int x = (int)(box.origin.x + (side.x > 0 ? box.size.width : 0)) + 10 * side.x;
  int y = (int)(box.origin.y + (side.y > 0 ? box.size.height : 0)) + 10 * side.y;

  rp_hold_key("Control_L", TRUE);
  rp_drag_place(x, y, x + by.x, y + by.y);
  rp_hold_key("Control_L", FALSE);
}

static void
test_selecting(void)
{
  const RpSight *sight = open_skin();

  rp_click_place(410, 130, 1);
  g_assert_cmpstr(rp_get_selection(), ==, PANEL);
  rp_click_place(412, 140, 1);
  g_assert_cmpstr(rp_get_selection(), ==, PANEL "/elements/0");
  rp_click_place(870, 130, 1);
  g_assert_cmpstr(rp_get_selection(), ==, BADGE);
  g_assert_false(rp_session_is_modified(sight->session));
}

static void
test_anchors(void)
{
  const RpSight *sight = open_skin();

  rp_drag_place(500, 130, 876, 466);
  rp_assert_json(PANEL "/anchor", "\"bottom-right\"");
  g_assert_cmpint(rp_node_get_point(rp_driver_lookup(PANEL), "offset").x, ==, 0);
  assert_box_near(PANEL, GRAPHENE_RECT_INIT(760, 426, 200, 80));

  rp_session_set(sight->session, "/stage/width", rp_node_new_int(1280), "Test", NULL);
  rp_session_set(sight->session, "/stage/height", rp_node_new_int(720), "Test", NULL);
  assert_box_near(PANEL, GRAPHENE_RECT_INIT(1080, 606, 200, 80));
  rp_press("<Control>z <Control>z <Control>z");
  g_assert_false(rp_session_is_modified(sight->session));
}

static void
test_mirrored(void)
{
  open_skin();
  rp_drag_place(870, 60, 810, 110);
  rp_assert_point_near(BADGE "/offset", 100, 90);
  rp_assert_json(BADGE "/anchor", "\"top-left\"");
  rp_press("<Shift>Left");
  rp_assert_point_near(BADGE "/offset", 110, 90);
}

static void
test_resizing(void)
{
  graphene_rect_t before;

  open_skin();
  rp_select(BADGE);
  drag_corner(BADGE, (RpPoint){ -1, -1 }, (RpPoint){ -20, 20 });
  assert_box_near(BADGE, GRAPHENE_RECT_INIT(20, 60, 120, 30));

  rp_select(BAR);
  drag_corner(BAR, (RpPoint){ 1, -1 }, (RpPoint){ 20, -12 });
  rp_assert_point_near(BAR "/size", 100, 20);
  rp_assert_json(BAR "/offset", "[0, -10]");

  rp_select(PANEL "/elements/0");
  drag_corner(PANEL "/elements/0", (RpPoint){ 1, 1 }, (RpPoint){ 30, 0 });
  assert_box_near(PANEL "/elements/0", GRAPHENE_RECT_INIT(390, 95, 70, 70));

  rp_select(PARTY);
  before = locate(PARTY);
  drag_corner(PARTY, (RpPoint){ 1, -1 }, (RpPoint){ 30, -20 });
  assert_box_near(PARTY, GRAPHENE_RECT_INIT(before.origin.x - 30, 470, before.size.width + 60, 60));

  rp_select(TITLE);
  before = locate(TITLE);
  drag_corner(TITLE, (RpPoint){ 1, -1 },
              (RpPoint){ (int)before.size.width, -(int)before.size.height });
  g_assert_cmpfloat_with_epsilon(rp_node_as_int(rp_driver_lookup(TITLE "/font_size")), 57, 4);
}

static void
test_bar_on_actor(void)
{
  graphene_rect_t box;

  open_skin();
  box = locate(BAR);
  rp_drag_place((int)box.origin.x + 30, (int)box.origin.y + 4, (int)box.origin.x + 32,
                (int)box.origin.y + 144);
  rp_assert_json(BAR "/anchor", "\"bottom\"");
  assert_box_near(BAR, *graphene_rect_offset(&box, 0, 140));
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/elements/each-click-selects-one-level-further-in", test_selecting);
  rp_driver_add("/elements/a-corner-is-kept-on-a-stage-of-another-size", test_anchors);
  rp_driver_add("/elements/the-mirror-image-can-be-dragged-and-nudged", test_mirrored);
  rp_driver_add("/elements/a-corner-resizes-each-kind", test_resizing);
  rp_driver_add("/elements/a-bar-is-dragged-from-the-head-to-the-feet", test_bar_on_actor);
  return rp_driver_run();
}
