/* The tools that paint and name the cells of the open arena, by pointer or by arrows and Enter. */
#include <glib/gi18n.h>

#include "editor/stage/layer.h"
#include "editor/stage/marks.h"
#include "editor/stage/name-popover.h"
#include "editor/stage/options.h"
#include "model/editing/edits.h"

typedef struct {
  const char *tool;
  char mark; /* 0 names a cell */
} Brush;

static const Brush brushes[] = {
  { "free", RP_MARK_FREE },
  { "blocked", RP_MARK_BLOCKED },
  { "bush", RP_MARK_BUSH },
  { "trigger", RP_MARK_TRIGGER },
  { "name", 0 },
};

typedef struct {
  RpPoint cell;   /* under the pointer, or where the arrows have led */
  RpPoint corner; /* where a box began */
  gboolean is_box;
  graphene_point_t pointer;
} Cursor;

static const Brush *
find_brush(const RpSight *sight)
{
  for (guint i = 0; i < G_N_ELEMENTS(brushes); i++)
    if (rp_stage_holds(sight->session, brushes[i].tool))
      return &brushes[i];
  return NULL;
}

/* The grid as the project has it, which may be ahead of the one on show. */
static RpTerrain
read_grid(const RpSight *sight)
{
  return rp_terrain_read(
      rp_node_get(rp_path_lookup(rp_session_get_root(sight->session), sight->arena_path), "grid"));
}

static void
paint(const RpSight *sight, RpPoint from, RpPoint to, gboolean is_box)
{
  g_autofree char *path = rp_path_join(sight->arena_path, "grid", NULL);
  RpTerrain grid = read_grid(sight);
  char mark = find_brush(sight)->mark;
  g_autoptr(RpNode) painted = NULL;

  if (grid.columns > 0)
    painted = (is_box ? rp_terrain_paint_box : rp_terrain_paint_line)(&grid, from, to, mark);
  if (painted && !rp_node_equal(painted, grid.node))
    rp_session_set(sight->session, path, g_steal_pointer(&painted), _("Paint Cells"), path);
}

/* Gives @cell a name if it has none, and leaves the user typing over that. */
static void
name_cell(const RpSight *sight, RpPoint cell)
{
  g_autofree char *names = rp_path_join(sight->arena_path, "grid", "triggers", NULL);
  RpTerrain grid = read_grid(sight);
  const char *name = rp_terrain_get_name(&grid, cell);
  g_autofree char *path = name ? rp_path_join(names, name, NULL) : NULL;

  if (!name)
    rp_session_commit(sight->session,
                      rp_edit_add(rp_session_get_root(sight->session), names, "trigger",
                                  rp_node_new_point(cell.x, cell.y), &path),
                      _("Name Cell"), NULL);
  rp_name_popover_open(sight->widget, sight->session, path, rp_sight_get_cell_box(sight, cell));
}

static void
apply(const RpSight *sight, RpPoint cell)
{
  if (!rp_terrain_contains(&sight->grid, cell))
    return;
  if (find_brush(sight)->mark)
    paint(sight, cell, cell, FALSE);
  else
    name_cell(sight, cell);
}

static void
update(gpointer state, const RpSight *sight)
{
  if (find_brush(sight) && !(rp_sight_is_arena_open(sight) && sight->grid.columns > 0))
    rp_stage_drop_tool(sight->session);
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  const Cursor *cursor = state;
  g_autofree char *text = NULL;
  graphene_rect_t box, corner;

  if (!find_brush(sight) || !(cursor->is_box || rp_terrain_contains(&sight->grid, cursor->cell)))
    return;
  box = rp_sight_get_cell_box(sight, cursor->cell);
  corner = rp_sight_get_cell_box(sight, cursor->is_box ? cursor->corner : cursor->cell);
  graphene_rect_union(&box, &corner, &box);
  cairo_rectangle(cr, box.origin.x, box.origin.y, box.size.width, box.size.height);
  rp_mark_stroke(cr, RP_INK_SELECTED);
  text = g_strdup_printf("%d, %d", cursor->cell.x, cursor->cell.y);
  rp_mark_label(cr, sight->widget, GRAPHENE_POINT_INIT(40, 16), text, RP_INK_PLAIN);
}

static RpPoint
find_cell(const RpSight *sight, const RpPointer *pointer)
{
  return rp_terrain_find_cell(&sight->grid, pointer->place.x, pointer->place.y);
}

static const char *
hover(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Cursor *cursor = state;
  RpPoint before = cursor->cell, under;

  if (!find_brush(sight))
    return NULL;
  under = find_cell(sight, pointer);
  /* GTK reports a pointer at rest again after a layout, which must not undo the arrows. */
  if (!graphene_point_equal(&cursor->pointer, &pointer->point))
    cursor->cell = under;
  cursor->pointer = pointer->point;
  if (cursor->cell.x != before.x || cursor->cell.y != before.y)
    gtk_widget_queue_draw(sight->widget);
  return rp_terrain_contains(&sight->grid, under) ? "crosshair" : NULL;
}

static void
press(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Cursor *cursor = state;

  cursor->corner = cursor->cell = find_cell(sight, pointer);
  cursor->is_box = pointer->modifiers & GDK_SHIFT_MASK && find_brush(sight)->mark;
  if (!cursor->is_box && find_brush(sight)->mark)
    apply(sight, cursor->cell);
}

static void
drag(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Cursor *cursor = state;
  const Brush *brush = find_brush(sight);
  RpPoint from = cursor->cell;

  cursor->cell = find_cell(sight, pointer);
  if (brush && brush->mark && !cursor->is_box)
    paint(sight, from, cursor->cell, FALSE);
}

static void
release(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  Cursor *cursor = state;
  const Brush *brush = find_brush(sight);

  if (brush && !brush->mark)
    apply(sight, cursor->cell);
  else if (brush && cursor->is_box)
    paint(sight, cursor->corner, cursor->cell, TRUE);
  cursor->is_box = FALSE;
}

static gboolean
key_down(gpointer state, const RpSight *sight, const RpKey *key)
{
  Cursor *cursor = state;
  const Brush *brush = find_brush(sight);
  RpPoint from = rp_terrain_clamp(&sight->grid, cursor->cell);

  if (!brush || !(rp_key_is_arrow(key) || key->keyval == GDK_KEY_Return))
    return FALSE;
  cursor->cell =
      rp_terrain_clamp(&sight->grid, (RpPoint){ from.x + key->arrow.x, from.y + key->arrow.y });
  if (key->modifiers & GDK_SHIFT_MASK && brush->mark) {
    paint(sight, from, cursor->cell, FALSE);
    return TRUE;
  }
  rp_session_seal(sight->session);
  if (key->keyval == GDK_KEY_Return)
    apply(sight, cursor->cell);
  return TRUE;
}

const RpCanvasLayer rp_brush_layer = {
  .size = sizeof(Cursor),
  .update = update,
  .draw = draw,
  .hover = hover,
  .press = press,
  .drag = drag,
  .release = release,
  .key_down = key_down,
};
