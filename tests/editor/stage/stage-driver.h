/* What the tests of the stage and its neighbors share: a small fight, and pointing at the
 * battle. */
#pragma once

#include "draw/shapes.h"
#include "editor/stage/canvas.h"
#include "editor/window/window.h"
#include "model/json/writer.h"
#include "support/driver.h"

/* clang-format off */
/* Each command takes 90 ticks, and lands its hit after 30. */
#define RP_FIGHT RP_JSON({                                                                     \
  "riposte": 1,                                                                                \
  "moves": { "lunge": { "steps": [                                                             \
    { "do": "move", "by": [100, 0], "ms": 500 },                                               \
    { "do": "damage" },                                                                        \
    { "do": "sound", "file": "clang.wav", "volume": 50 },                                      \
    { "do": "wait", "ms": "250 + 250" },                                                       \
    { "do": "move", "to": "home", "ms": 500 } ] } },                                           \
  "characters": { "archer": {}, "knight": {} },                                                \
  "arenas": { "yard": {} },                                                                    \
  "battles": {                                                                                 \
    "fight": {                                                                                 \
      "arena": "yard",                                                                         \
      "cast": { "A": { "character": "knight", "at": [300, 400] },                              \
                "B": { "character": "knight", "side": "right", "at": [660, 400] } },           \
      "commands": [ { "attacker": "A", "target": "B", "hurt": 30, "cmd": "lunge" },            \
                    { "attacker": "B", "target": "A", "hurt": 45, "cmd": "lunge" } ] },        \
    "drill": { "cast": { "C": { "character": "archer" } } } } })
/* clang-format on */

static inline RpPlayer *
rp_get_player(void)
{
  return rp_session_get_player(rp_driver_get_session());
}

static inline int
rp_get_tick(void)
{
  return rp_player_get_tick(rp_get_player());
}

static inline const char *
rp_get_selection(void)
{
  return rp_session_get_selection(rp_driver_get_session());
}

/* What the canvas shows, once that is the latest document. */
static inline const RpSight *
rp_get_sight(void)
{
  rp_driver_wait_for_playback();
  return rp_canvas_get_sight(RP_CANVAS(rp_find_in(NULL, RP_TYPE_CANVAS, NULL)));
}

static inline const RpSight *
rp_open_stage(const char *json)
{
  rp_driver_open_text(json);
  rp_driver_wait_for_playback();
  rp_driver_settle();
  return rp_get_sight();
}

static inline void
rp_select(const char *path)
{
  rp_session_select(rp_driver_get_session(), path);
  rp_driver_wait_for_playback();
  rp_driver_settle();
}

/* What @widget draws, as rows of 32-bit pixels. */
static inline GBytes *
rp_capture(GtkWidget *widget)
{
  g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);
  g_autoptr(GskRenderNode) node = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new();
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  g_autoptr(cairo_surface_t) surface =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  gdk_paintable_snapshot(paintable, snapshot, width, height);
  node = gtk_snapshot_free_to_node(snapshot);
  gsk_render_node_draw(node, cr);
  return g_bytes_new(cairo_image_surface_get_data(surface),
                     (gsize)cairo_image_surface_get_stride(surface) * height);
}

/* These take places in the battle's pixels. */

static inline void
rp_click_place(int x, int y, guint n_presses)
{
  graphene_point_t point = rp_sight_to_point(rp_get_sight(), x, y);

  rp_click_at(rp_get_sight()->widget, point.x, point.y, GDK_BUTTON_PRIMARY, n_presses);
}

static inline void
rp_drag_place(int from_x, int from_y, int to_x, int to_y)
{
  const RpSight *sight = rp_get_sight();
  graphene_point_t from = rp_sight_to_point(sight, from_x, from_y);
  graphene_point_t to = rp_sight_to_point(sight, to_x, to_y);

  rp_drag(sight->widget, from.x, from.y, sight->widget, to.x, to.y);
}

/* The pointer moves by whole units of the widget, which may be a few of the battle's pixels. */
#define rp_assert_point_near(path, expected_x, expected_y)       \
  G_STMT_START                                                   \
  {                                                              \
    RpPoint rp_point = rp_node_as_point(rp_driver_lookup(path)); \
    g_assert_cmpfloat_with_epsilon(rp_point.x, expected_x, 4);   \
    g_assert_cmpfloat_with_epsilon(rp_point.y, expected_y, 4);   \
  }                                                              \
  G_STMT_END

#define rp_assert_json(path, expected)                                        \
  G_STMT_START                                                                \
  {                                                                           \
    RpNode *rp_node = rp_driver_lookup(path);                                 \
    g_autofree char *rp_text = rp_node ? rp_json_format_line(rp_node) : NULL; \
    g_assert_cmpstr(rp_text, ==, expected);                                   \
  }                                                                           \
  G_STMT_END
