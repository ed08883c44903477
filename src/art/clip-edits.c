#include "art/clip-edits.h"

#include "model/editing/edits.h"
#include "model/fields/clip-rig.h"
#include "model/fields/types.h"

char *
rp_clip_name_picture(const RpNode *clip, int index)
{
  RpNode *frame = rp_clip_get_frame(clip, index);
  const char *file = rp_clip_get_file(clip, index);
  const char *name = rp_node_as_text(rp_node_get(frame, "name"));
  g_autofree char *cell =
      g_strdup_printf("%" G_GINT64_FORMAT "+%" G_GINT64_FORMAT, rp_node_get_int(clip, "first"),
                      frame != NULL ? rp_node_get_int(frame, "cell") : index);

  return g_strconcat(file != NULL ? file : "", "#", name != NULL ? name : cell,
                     rp_clip_is_skeletal(clip) ? "#" : NULL, rp_node_get_text(clip, "animation"),
                     NULL);
}

static RpNode *
ref_frame(const RpNode *clip, int index)
{
  RpNode *frame = rp_clip_get_frame(clip, index);

  return frame != NULL ? rp_node_ref(frame)
                       : rp_node_build(&rp_frame_type, "cell", rp_node_new_int(index), NULL);
}

static gboolean
is_plain(const RpNode *clip, RpNode *const *frames, int count)
{
  for (int i = 0; i < count; i++) {
    if (rp_node_get_length(frames[i]) != 1 || rp_node_get(frames[i], "cell") == NULL ||
        rp_node_get_int(frames[i], "cell") != i)
      return FALSE;
  }
  return count == rp_node_get_int(clip, "frames");
}

/* Takes the references to @frames. */
static RpNode *
with_frames(RpNode *clip, const GPtrArray *frames)
{
  g_autoptr(RpNode) sequence = rp_node_new_list((RpNode **)frames->pdata, frames->len);

  return rp_node_with(
      clip, "sequence",
      is_plain(clip, (RpNode **)frames->pdata, frames->len) ? NULL : g_steal_pointer(&sequence));
}

RpNode *
rp_clip_set_in_frame(RpNode *clip, int index, const char *key, RpNode *value)
{
  g_autoptr(GPtrArray) frames = g_ptr_array_new();

  g_return_val_if_fail(index >= 0 && index < rp_clip_count_frames(clip), rp_node_ref(clip));

  for (int i = 0; i < rp_clip_count_frames(clip); i++)
    g_ptr_array_add(frames, ref_frame(clip, i));
  rp_record_put((RpNode **)&frames->pdata[index], key, value);
  return with_frames(clip, frames);
}

static GArray *
list_indices(const RpNode *clip)
{
  GArray *order = g_array_new(FALSE, FALSE, sizeof(int));

  for (int i = 0; i < rp_clip_count_frames(clip); i++)
    g_array_append_val(order, i);
  return order;
}

/* Where the frame that was at @index is in @order, or else what has taken its place. */
static int
follow(const GArray *order, int index)
{
  for (guint i = 0; i < order->len; i++) {
    if (g_array_index(order, int, i) == index)
      return (int)i;
  }
  return MIN(index, (int)order->len - 1);
}

static void
move_markers(RpNode **clip, const GArray *order)
{
  RpNode *markers = rp_node_ref(rp_node_get(*clip, "markers"));

  for (guint i = 0; i < rp_node_get_length(markers); i++)
    rp_record_put(&markers, rp_node_get_key(markers, i),
                  rp_node_new_int(follow(order, (int)rp_node_as_int(rp_node_get_nth(markers, i)))));
  rp_record_put(clip, "markers", markers);
}

static RpNode *
arrange(RpNode *clip, const GArray *order)
{
  g_autoptr(GPtrArray) frames = g_ptr_array_new();
  RpNode *arranged;

  for (guint i = 0; i < order->len; i++)
    g_ptr_array_add(frames, ref_frame(clip, g_array_index(order, int, i)));
  arranged = with_frames(clip, frames);
  move_markers(&arranged, order);
  return arranged;
}

RpNode *
rp_clip_move_frame(RpNode *clip, int from, int to)
{
  g_autoptr(GArray) order = list_indices(clip);

  g_array_remove_index(order, from);
  g_array_insert_val(order, CLAMP(to, 0, (int)order->len), from);
  return arrange(clip, order);
}

RpNode *
rp_clip_repeat_frame(RpNode *clip, int index)
{
  g_autoptr(GArray) order = list_indices(clip);

  if (order->len < RP_CLIP_MAX_FRAMES)
    g_array_insert_val(order, index, index);
  return arrange(clip, order);
}

RpNode *
rp_clip_remove_frame(RpNode *clip, int index)
{
  g_autoptr(GArray) order = list_indices(clip);

  if (order->len > 1)
    g_array_remove_index(order, index);
  return arrange(clip, order);
}

/* @holder is a clip or a frame. Returns its points with one changed, or NULL if none is left. */
static RpNode *
change_point(const RpNode *holder, const char *name, RpNode *place)
{
  RpNode *old = rp_node_get(holder, "points");
  g_autoptr(RpNode) points = old != NULL ? rp_node_ref(old) : rp_node_new_map(NULL, 0, FALSE);
  g_autoptr(RpNode) changed = rp_node_with(points, name, place);

  return rp_node_get_length(changed) > 0 ? g_steal_pointer(&changed) : NULL;
}

/* Points count from the pivot, so they go the other way to stay on their pixels. */
static void
counter_pivot(RpNode **holder, RpPoint from, RpPoint to)
{
  g_autoptr(RpNode) points = rp_node_ref(rp_node_get(*holder, "points"));

  for (guint i = 0; i < rp_node_get_length(points); i++) {
    RpPoint place = rp_node_as_point(rp_node_get_nth(points, i));

    rp_record_put(holder, "points",
                  change_point(*holder, rp_node_get_key(points, i),
                               rp_node_new_point(
                                   CLAMP(place.x + from.x - to.x, -RP_MAX_PIXELS, RP_MAX_PIXELS),
                                   CLAMP(place.y + from.y - to.y, -RP_MAX_PIXELS, RP_MAX_PIXELS))));
  }
}

/* A skeleton's is written from its origin, and not from the frame's corner. */
static RpNode *
spell_pivot(const RpNode *clip, RpPoint from, RpPoint to)
{
  RpPoint old = rp_clip_is_skeletal(clip) ? rp_node_as_point(rp_node_get(clip, "pivot")) : from;

  return rp_node_new_point(CLAMP(old.x + to.x - from.x, -RP_MAX_PIXELS, RP_MAX_PIXELS),
                           CLAMP(old.y + to.y - from.y, -RP_MAX_PIXELS, RP_MAX_PIXELS));
}

RpNode *
rp_clip_move_pivot(RpNode *clip, int index, RpPoint from, RpPoint to)
{
  gboolean is_own =
      !rp_clip_is_skeletal(clip) && rp_node_get(rp_clip_get_frame(clip, index), "pivot") != NULL;
  g_autoptr(GPtrArray) frames = g_ptr_array_new();
  RpNode *moved;

  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    RpNode *frame = ref_frame(clip, i);

    if (is_own ? i == index : rp_node_get(frame, "pivot") == NULL)
      counter_pivot(&frame, from, to);
    if (is_own && i == index)
      rp_record_put(&frame, "pivot", rp_node_new_point(to.x, to.y));
    g_ptr_array_add(frames, frame);
  }
  moved = with_frames(clip, frames);
  if (!is_own) {
    counter_pivot(&moved, from, to);
    rp_record_put(&moved, "pivot", spell_pivot(clip, from, to));
  }
  return moved;
}

static RpNode *
get_point(const RpNode *holder, const char *name)
{
  return rp_node_get(rp_node_get(holder, "points"), name);
}

RpNode *
rp_clip_find_point(const RpNode *clip, int index, const char *name)
{
  while (index >= 0 && get_point(rp_clip_get_frame(clip, index), name) == NULL)
    index--;
  return get_point(index >= 0 ? rp_clip_get_frame(clip, index) : clip, name);
}

RpNode *
rp_clip_set_point(RpNode *clip, int index, const char *name, RpPoint place)
{
  RpNode *frame = rp_clip_get_frame(clip, index);
  RpNode *point = rp_node_new_point(place.x, place.y);

  if (get_point(frame, name) == NULL && (index == 0 || get_point(clip, name) == NULL))
    return rp_node_with(clip, "points", change_point(clip, name, point));
  return rp_clip_set_in_frame(clip, index, "points", change_point(frame, name, point));
}

RpNode *
rp_clip_remove_point(RpNode *clip, const char *name)
{
  g_autoptr(GPtrArray) frames = g_ptr_array_new();
  RpNode *without;

  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    RpNode *frame = ref_frame(clip, i);

    rp_record_put(&frame, "points", change_point(frame, name, NULL));
    g_ptr_array_add(frames, frame);
  }
  without = with_frames(clip, frames);
  rp_record_put(&without, "points", change_point(clip, name, NULL));
  return without;
}

/* Whether some direction lies a row or more further on. */
static gboolean
turns_by_rows(const RpNode *directions, int columns)
{
  for (guint i = 0; i < rp_node_get_length(directions); i++) {
    if (rp_node_as_int(rp_node_get_nth(directions, i)) >= columns)
      return TRUE;
  }
  return FALSE;
}

/* The same pose as @cell, in the row or column that the clip's directions count from. */
static int
undo_direction(const RpNode *clip, int columns, int cell)
{
  const RpNode *directions = rp_node_get(clip, "directions");
  int first = (int)rp_node_get_int(clip, "first");

  if (directions == NULL)
    return cell;
  return turns_by_rows(directions, columns) ? first - first % columns + cell % columns
                                            : cell - cell % columns + first % columns;
}

RpNode *
rp_clip_span_cells(RpNode *clip, const RpGrid *grid, int from, int to)
{
  int one = undo_direction(clip, grid->columns, from);
  int other = undo_direction(clip, grid->columns, to);
  gboolean vertical = one != other && one % grid->columns == other % grid->columns;
  int count = 1 + ABS(one - other) / (vertical ? grid->columns : 1);
  RpNode *span = rp_node_with(clip, "sequence", NULL);
  g_autoptr(GArray) order = NULL;

  rp_record_put(&span, "cell", rp_node_new_point(grid->cell.x, grid->cell.y));
  rp_record_put(&span, "first", rp_node_new_int(MIN(MIN(one, other), RP_SHEET_MAX_FRAMES)));
  rp_record_put(&span, "frames", rp_node_new_int(MIN(count, RP_CLIP_MAX_FRAMES)));
  rp_record_put(&span, "vertical", rp_node_new_bool(vertical));
  order = list_indices(span);
  move_markers(&span, order);
  return span;
}
