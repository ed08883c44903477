/* The elements of the open skin, as boxes to select, drag and resize.
 *
 * An element that is dragged into another third of what it hangs on takes the anchor of that third,
 * so it stays by its edge or corner on a stage or a body of another size. */
#include <math.h>

#include "editor/forms/places/place.h"
#include "editor/stage/handles/element-boxes.h"
#include "editor/stage/handles/handle.h"
#include "editor/stage/marks.h"
#include "model/editing/edits.h"
#include "runtime/program/program.h"

/* In widget units. Corners lie outside the box, so that a thin bar can still be taken hold of. */
#define CORNER_GAP 6

/* One axis of a shown element, in its own pixels and before any mirroring. Anchors count 0, 1 and 2
 * along it. */
typedef struct {
  double start, length; /* of its box, from the start of its frame */
  double cell, room;    /* the length of one entry, and of the frame */
  int anchor, pivot;
  gboolean stretches;
} Axis;

static Axis
get_axis(const RpElementBox *shown, gboolean is_down)
{
  const RpElementRecord *record = shown->record;
  const graphene_rect_t *box = &shown->box, *frame = &shown->frame;
  double scale = shown->scale;
  Axis axis = { (box->origin.x - frame->origin.x) / scale,
                box->size.width / scale,
                shown->cell.width / scale,
                frame->size.width / scale,
                RP_ANCHOR_COLUMN(record->anchor),
                RP_ANCHOR_COLUMN(record->pivot),
                record->stretch_x };

  if (is_down)
    return (Axis){ (box->origin.y - frame->origin.y) / scale,
                   box->size.height / scale,
                   shown->cell.height / scale,
                   frame->size.height / scale,
                   RP_ANCHOR_ROW(record->anchor),
                   RP_ANCHOR_ROW(record->pivot),
                   record->stretch_y };
  if (shown->is_mirrored)
    axis.start = axis.room - axis.start - axis.length;
  return axis;
}

/* What a handle keeps of its element, since the playback is replaced while it is dragged. */
typedef struct {
  Axis x, y;
  RpPoint side; /* of a corner: -1 or 1 along each axis */
  gboolean keeps_proportions;
  graphene_rect_t box, frame;
} Grasp;

static void
put_offset(RpNode **root, const char *element, RpPoint offset)
{
  g_autofree char *path = rp_path_join(element, "offset", NULL);
  const RpField *field = rp_path_get_field(*root, path, NULL);

  rp_record_put_at(root, path,
                   rp_node_new_point((int)CLAMP(offset.x, field->min, field->max),
                                     (int)CLAMP(offset.y, field->min, field->max)));
}

/* Moving */

static int
find_third(const Axis *axis, double shift)
{
  return (int)CLAMP(floor(3 * (axis->start + shift + axis->length / 2) / MAX(axis->room, 1)), 0, 2);
}

/* What @old, an anchor, becomes after a move by @shift. @offset changes so that the box lies where
 * it was taken. */
static int
choose_anchor(const Axis *axis, int old, int shift, gboolean has_own_pivot, int *offset)
{
  int anchor = find_third(axis, shift);

  if (axis->stretches || anchor == find_third(axis, 0))
    return old;
  *offset += (int)lround((old - anchor) * (axis->room - (has_own_pivot ? 0 : axis->length)) / 2);
  return anchor;
}

static void
move(const RpHandle *handle, const RpSight *sight, RpNode **root, RpPoint offset)
{
  const Grasp *grasp = handle->data;
  g_autofree char *element = rp_path_get_parent(handle->path);
  g_autofree char *path = rp_path_join(element, "anchor", NULL);
  const RpNode *before = rp_path_lookup(*root, element);
  const RpField *field = rp_path_get_field(*root, path, NULL);
  int old = (int)(rp_field_find_choice(field, rp_node_get_text(before, "anchor")) - field->choices);
  gboolean has_own_pivot = rp_node_get(before, "pivot") != NULL;
  int column = choose_anchor(&grasp->x, RP_ANCHOR_COLUMN(old), offset.x - handle->value.x,
                             has_own_pivot, &offset.x);
  int row = choose_anchor(&grasp->y, RP_ANCHOR_ROW(old), offset.y - handle->value.y, has_own_pivot,
                          &offset.y);

  rp_record_put_at(root, path, rp_node_new_text(field->choices[3 * row + column].key));
  put_offset(root, element, offset);
}

/* Resizing */

/* What is centered on its anchor stays so, and grows both ways. */
static gboolean
is_centered(const Axis *axis, int offset)
{
  return axis->pivot == 1 && offset == 0;
}

/* The offset that keeps the side opposite @side still, as each entry grows by @growth. */
static int
hold_far_side(const Axis *axis, int side, int growth, int offset)
{
  if (is_centered(axis, offset))
    return offset;
  return offset +
         (int)lround(growth * axis->length / MAX(axis->cell, 1) * (axis->pivot + side - 1) / 2);
}

static void
resize(const RpHandle *handle, const RpSight *sight, RpNode **root, RpPoint size)
{
  const Grasp *grasp = handle->data;
  g_autofree char *element = rp_path_get_parent(handle->path);
  RpPoint offset = rp_node_get_point(rp_path_lookup(*root, element), "offset");
  RpPoint growth = { MAX(size.x - handle->value.x, 1 - (int)lround(grasp->x.cell)),
                     MAX(size.y - handle->value.y, 1 - (int)lround(grasp->y.cell)) };
  double proportion = MAX(grasp->y.cell, 1) / MAX(grasp->x.cell, 1);

  if (grasp->keeps_proportions && ABS(growth.x) >= ABS(growth.y))
    growth.y = (int)(growth.x * proportion);
  else if (grasp->keeps_proportions)
    growth.x = (int)(growth.y / proportion);
  rp_handle_write(handle, sight, root,
                  (RpPoint){ (int)MIN(handle->value.x + growth.x, handle->field->max),
                             (int)MIN(handle->value.y + growth.y, handle->field->max) });
  put_offset(root, element,
             (RpPoint){ hold_far_side(&grasp->x, grasp->side.x, growth.x, offset.x),
                        hold_far_side(&grasp->y, grasp->side.y, growth.y, offset.y) });
}

/* Snapping */

/* A point of @box, by its column and row from 0 to 2. */
static graphene_point_t
get_point(const graphene_rect_t *box, int column, int row)
{
  return GRAPHENE_POINT_INIT(box->origin.x + box->size.width * column / 2,
                             box->origin.y + box->size.height * row / 2);
}

/* Adds the lines on which @own, which goes with the handle, is level with @other or above it. */
static void
align(GArray *magnets, const RpHandle *handle, graphene_point_t own, graphene_point_t other)
{
  graphene_point_t shift = { own.x - handle->point.x, own.y - handle->point.y };
  RpMagnet lines[] = { { { other.x - shift.x, NAN }, shift.x },
                       { { NAN, other.y - shift.y }, shift.y } };

  g_array_append_vals(magnets, lines, G_N_ELEMENTS(lines));
}

static void
align_with_box(GArray *magnets, const RpHandle *handle, const graphene_rect_t *other)
{
  const Grasp *grasp = handle->data;
  graphene_point_t middle = get_point(&grasp->box, 1, 1);
  graphene_point_t corner = get_point(&grasp->box, handle->point.x < middle.x ? 0 : 2,
                                      handle->point.y < middle.y ? 0 : 2);

  for (int i = 0; i <= 2; i++)
    align(magnets, handle, grasp->side.x != 0 ? corner : get_point(&grasp->box, i, i),
          get_point(other, i, i));
}

/* It lines up with its frame, with the others in that, and with where it was. */
static void
find_magnets(const RpHandle *handle, const RpSight *sight, GArray *magnets)
{
  const Grasp *grasp = handle->data;
  g_autoptr(GArray) boxes = rp_element_boxes_list(sight);

  align_with_box(magnets, handle, &grasp->frame);
  for (guint i = 0; i < boxes->len; i++) {
    const RpElementBox *other = &g_array_index(boxes, RpElementBox, i);

    if (graphene_rect_equal(&other->frame, &grasp->frame))
      align_with_box(magnets, handle, &other->box);
  }
}

/* The handles */

static Grasp *
add_grasp(RpHandle *handle, const RpElementBox *shown)
{
  Grasp grasp = { get_axis(shown, FALSE), get_axis(shown, TRUE), .box = shown->box,
                  .frame = shown->frame };

  handle->find_magnets = find_magnets;
  handle->data = g_memdup2(&grasp, sizeof grasp);
  return handle->data;
}

static void
add_box(const RpSight *sight, GPtrArray *handles, const RpElementBox *shown, gboolean is_selected)
{
  g_autofree char *path = rp_path_join(shown->path, "offset", NULL);
  RpHandle *handle =
      rp_handles_add(handles, sight, RP_GRIP_PLACE, path, get_point(&shown->extent, 1, 1));

  add_grasp(handle, shown)->box =
      graphene_rect_get_area(&shown->box) > 0 ? shown->box : shown->extent;
  rp_handle_set_unit(handle, shown->is_mirrored ? -shown->scale : shown->scale, shown->scale);
  handle->label = g_intern_string(
      rp_element_get_title(rp_path_lookup(rp_session_get_root(sight->session), shown->path)));
  handle->box = shown->extent;
  handle->selects = g_strdup(shown->path);
  handle->is_selected = is_selected;
  handle->write = move;
}

/* How far the side of a box goes as its size grows by 1. A size of 0 stands for the natural one. */
static float
prepare_axis(const Axis *axis, int offset, int *size)
{
  if (*size <= 0 && !axis->stretches)
    *size = (int)lround(axis->cell);
  return (float)(MAX(axis->length, 1) / MAX(axis->cell, 1) / (is_centered(axis, offset) ? 2 : 1));
}

static void
add_corner(const RpSight *sight, GPtrArray *handles, const RpElementBox *shown, RpPoint side)
{
  g_autofree char *path = rp_path_join(shown->path, "size", NULL);
  graphene_point_t point = get_point(&shown->box, side.x + 1, side.y + 1);
  RpHandle *handle = rp_handles_add(
      handles, sight, RP_GRIP_PLACE, path,
      GRAPHENE_POINT_INIT(point.x + side.x * CORNER_GAP, point.y + side.y * CORNER_GAP));
  Grasp *grasp = add_grasp(handle, shown);

  grasp->side = (RpPoint){ shown->is_mirrored ? -side.x : side.x, side.y };
  grasp->keeps_proportions = shown->record->kind == RP_ELEMENT_PICTURE;
  handle->unit = GRAPHENE_POINT_INIT(
      side.x * shown->scale * prepare_axis(&grasp->x, shown->record->offset.x, &handle->value.x),
      side.y * shown->scale * prepare_axis(&grasp->y, shown->record->offset.y, &handle->value.y));
  handle->cursor = side.x == side.y ? "nwse-resize" : "nesw-resize";
  handle->write = resize;
}

/* A text is as large as its letters, so its corner sets the size of those. */
static void
add_font_size(const RpSight *sight, GPtrArray *handles, const RpElementBox *shown)
{
  g_autofree char *path = rp_path_join(shown->path, "font_size", NULL);
  int column = RP_ANCHOR_COLUMN(shown->record->pivot), row = RP_ANCHOR_ROW(shown->record->pivot);
  RpPoint side;
  RpHandle *handle;

  column = shown->is_mirrored ? 2 - column : column;
  side = (RpPoint){ column == 2 ? -1 : 1, row == 2 ? -1 : 1 };
  handle = rp_handles_add(handles, sight, RP_GRIP_SIZE, path, get_point(&shown->box, column, row));
  handle->point = get_point(&shown->box, side.x + 1, side.y + 1);
  handle->point.x += (float)side.x * CORNER_GAP;
  handle->point.y += (float)side.y * CORNER_GAP;
  handle->cursor = side.x == side.y ? "nwse-resize" : "nesw-resize";
  handle->selects = g_strdup(shown->path);
  handle->is_selected = TRUE;
  if (handle->value.x <= 0)
    handle->value.x = rp_run_get_program(sight->run)->fonts[shown->record->font].size;
  /* A bitmap font has no size but that of its pictures. */
  if (handle->value.x <= 0)
    handle->value.x = (int)lround(shown->box.size.height / shown->scale);
}

static void
add_selected(const RpSight *sight, GPtrArray *handles, const RpElementBox *shown)
{
  add_box(sight, handles, shown, TRUE);
  if (shown->record->kind == RP_ELEMENT_TEXT)
    add_font_size(sight, handles, shown);
  else if (graphene_rect_get_area(&shown->box) > 0)
    for (int corner = 0; corner < 4; corner++)
      add_corner(sight, handles, shown, (RpPoint){ corner % 2 ? -1 : 1, corner / 2 ? -1 : 1 });
}

static gboolean
is_in_project(const RpSight *sight, const RpElementBox *shown)
{
  RpNode *played = rp_path_lookup(rp_playback_get_root(sight->playback), shown->path);
  RpNode *own = rp_path_lookup(rp_session_get_root(sight->session), shown->path);

  return own && rp_node_get_record_type(own) == rp_node_get_record_type(played);
}

static double
measure_gap(const graphene_rect_t *box, graphene_point_t point)
{
  graphene_point_t first = get_point(box, 0, 0), last = get_point(box, 2, 2);

  return hypotf(point.x - CLAMP(point.x, first.x, last.x),
                point.y - CLAMP(point.y, first.y, last.y));
}

/* The innermost element that the selection is within; of its showings, the one last touched. */
static const RpElementBox *
find_selected(const RpSight *sight, const GArray *boxes)
{
  const char *selection = rp_session_get_selection(sight->session);
  const RpElementBox *found = NULL;

  for (guint i = 0; i < boxes->len; i++) {
    const RpElementBox *shown = &g_array_index(boxes, RpElementBox, i);
    g_autofree char *contents = rp_path_join(shown->path, "elements", NULL);

    if (rp_path_is_within(selection, shown->path) && rp_path_get_row(selection, contents) < 0 &&
        (!found || measure_gap(&shown->extent, sight->touched) <
                       measure_gap(&found->extent, sight->touched)) &&
        is_in_project(sight, shown))
      found = shown;
  }
  return found;
}

/* A click goes one level further in at a time, so that a drag takes a whole panel at first. */
static gboolean
is_on_offer(const RpSight *sight, const RpElementBox *shown)
{
  g_autofree char *list = rp_path_get_parent(shown->path);
  g_autofree char *holder = rp_path_get_parent(list);

  return rp_path_is_within(rp_session_get_selection(sight->session), holder) &&
         is_in_project(sight, shown);
}

static void
list_handles(const RpSight *sight, GPtrArray *handles)
{
  g_autoptr(GArray) boxes = rp_element_boxes_list(sight);
  const RpElementBox *selected = find_selected(sight, boxes);

  if (selected)
    add_selected(sight, handles, selected);
  for (guint i = 0; i < boxes->len; i++) {
    const RpElementBox *shown = &g_array_index(boxes, RpElementBox, i);

    if (shown != selected && is_on_offer(sight, shown))
      add_box(sight, handles, shown, selected && shown->record == selected->record);
  }
}

/* Ties the selected element's pivot to its anchor. */
static void
draw_anchor(const RpSight *sight, cairo_t *cr)
{
  g_autoptr(GArray) boxes = rp_element_boxes_list(sight);
  const RpElementBox *shown = find_selected(sight, boxes);
  graphene_point_t anchor, pivot;
  Axis x, y;

  if (!shown)
    return;
  x = get_axis(shown, FALSE);
  y = get_axis(shown, TRUE);
  anchor = get_point(&shown->frame, shown->is_mirrored ? 2 - x.anchor : x.anchor, y.anchor);
  pivot = get_point(&shown->box, shown->is_mirrored ? 2 - x.pivot : x.pivot, y.pivot);
  cairo_move_to(cr, anchor.x, anchor.y);
  cairo_line_to(cr, pivot.x, pivot.y);
  rp_mark_guide(cr, RP_INK_NOTABLE);
  rp_mark_crosshair(cr, anchor, 5, RP_INK_NOTABLE);
}

const RpHandleSource rp_element_handles = { list_handles, draw_anchor };
