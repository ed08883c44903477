#include "art/clip.h"

#include <glib/gi18n.h>

#include "art/skeleton/clips.h"
#include "model/editing/edits.h"

static int
count_cells(int length, int cell, int margin, int spacing)
{
  return cell > 0 ? MAX(0, (length - margin + spacing) / (cell + spacing)) : 0;
}

static int
share_length(int length, int count, int margin, int spacing)
{
  return (length - 2 * margin - (count - 1) * spacing) / MAX(1, count);
}

RpGrid
rp_grid_measure(const RpNode *record, RpPoint size, int n_frames)
{
  RpGrid grid = { rp_node_get_point(record, "cell"), rp_node_get_point(record, "margin"),
                  rp_node_get_point(record, "spacing") };
  gboolean vertical = rp_node_get_bool(record, "vertical");

  if (rp_node_get(record, "cell") != NULL) {
    grid.columns = count_cells(size.x, grid.cell.x, grid.margin.x, grid.spacing.x);
    grid.rows = count_cells(size.y, grid.cell.y, grid.margin.y, grid.spacing.y);
    return grid;
  }
  grid.columns = vertical ? 1 : n_frames;
  grid.rows = vertical ? n_frames : 1;
  grid.cell.x = share_length(size.x, grid.columns, grid.margin.x, grid.spacing.x);
  grid.cell.y = share_length(size.y, grid.rows, grid.margin.y, grid.spacing.y);
  if (grid.cell.x < 1 || grid.cell.y < 1)
    grid.columns = grid.rows = 0;
  return grid;
}

RpRect
rp_grid_get_area(const RpGrid *grid, int cell)
{
  return (RpRect){ grid->margin.x + cell % grid->columns * (grid->cell.x + grid->spacing.x),
                   grid->margin.y + cell / grid->columns * (grid->cell.y + grid->spacing.y),
                   grid->cell.x, grid->cell.y };
}

RpNode *
rp_grid_copy_fields(RpNode *record, const RpNode *from)
{
  static const char *const keys[] = { "cell", "margin", "spacing", "key" };
  RpNode *copy = rp_node_ref(record);

  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    rp_record_put(&copy, keys[i], rp_node_ref(rp_node_get(from, keys[i])));
  return copy;
}

int
rp_clip_count_directions(const RpNode *clip)
{
  return MAX(1, rp_node_get_length(rp_node_get(clip, "directions")));
}

int
rp_clip_get_direction(const RpNode *clip, int nth)
{
  const char *key = rp_node_get_key(rp_node_get(clip, "directions"), nth);

  return key != NULL ? MAX(0, g_ascii_digit_value(key[0])) : 0;
}

/* The value of @key for a frame: its own, or else its clip's. */
static RpNode *
inherit(const RpNode *clip, int index, const char *key)
{
  RpNode *own = rp_node_get(rp_clip_get_frame(clip, index), key);

  return own != NULL ? own : rp_node_get(clip, key);
}

const char *
rp_clip_get_file(const RpNode *clip, int index)
{
  return rp_node_as_text(inherit(clip, index, "image"));
}

/* The key of the clip's directions to use for @direction: that one, or down, or the first. */
static const char *
choose_direction(const RpNode *directions, int direction)
{
  const char wanted[] = { (char)('0' + direction), '\0' };
  int index = rp_node_find_key(directions, wanted);

  if (index < 0)
    index = rp_node_find_key(directions, "2");
  return rp_node_get_key(directions, MAX(index, 0));
}

/* The cell of a frame, in a grid where the one below is @columns further on. */
static gint64
find_cell(const RpNode *clip, int index, const char *direction, int columns)
{
  RpNode *frame = rp_clip_get_frame(clip, index);
  gint64 stride = rp_node_get_bool(clip, "vertical") ? columns : 1;

  return rp_node_get_int(clip, "first") +
         rp_node_as_int(rp_node_get(rp_node_get(clip, "directions"), direction)) +
         (frame != NULL ? rp_node_get_int(frame, "cell") : index * stride);
}

static gboolean
locate_cell(const RpNode *clip, int index, const char *direction, const RpSheet *sheet,
            RpSheetFrame *found, GError **error)
{
  RpPoint size = rp_page_get_size(rp_sheet_get_first_page(sheet));
  RpGrid grid = rp_grid_measure(clip, size, (int)rp_node_get_int(clip, "frames"));
  gint64 cell = find_cell(clip, index, direction, grid.columns);

  if (rp_node_get(rp_clip_get_frame(clip, index), "image") != NULL &&
      rp_node_get(clip, "cell") == NULL) {
    *found = (RpSheetFrame){ .cut = rp_sheet_get_frame(sheet, 0)->cut };
    return TRUE;
  }
  if (cell < 0 || cell >= grid.columns * grid.rows) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                _("Cell %d lies outside “%s”, which is %d × %d px and holds %d × %d cells"),
                (int)cell, rp_clip_get_file(clip, index), size.x, size.y, grid.columns, grid.rows);
    return FALSE;
  }
  *found = (RpSheetFrame){ .cut = { .area = rp_grid_get_area(&grid, cell), .size = grid.cell } };
  return TRUE;
}

/* A direction's picture is the one called NAME@DIRECTION, or else lies further on in the file. */
static int
find_named(const RpNode *clip, const char *name, const char *direction, const RpSheet *sheet)
{
  g_autofree char *turned = g_strconcat(name, "@", direction, NULL);
  int index = direction != NULL ? rp_sheet_find_frame(sheet, turned) : -1;

  if (index >= 0)
    return index;
  index = rp_sheet_find_frame(sheet, name);
  if (index < 0)
    return -1;
  return index + (int)rp_node_as_int(rp_node_get(rp_node_get(clip, "directions"), direction));
}

static gboolean
locate_packed(const RpNode *clip, int index, const char *direction, const RpSheet *sheet,
              RpSheetFrame *found, GError **error)
{
  const char *name = rp_node_as_text(rp_node_get(rp_clip_get_frame(clip, index), "name"));
  int position = name != NULL ? find_named(clip, name, direction, sheet)
                              : (int)find_cell(clip, index, direction, 1);
  const RpSheetFrame *frame = rp_sheet_get_frame(sheet, position);

  if (frame == NULL) {
    g_autofree char *number = g_strdup_printf("%d", position);

    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _("“%s” has no frame “%s”"),
                rp_clip_get_file(clip, index), name != NULL ? name : number);
    return FALSE;
  }
  *found = *frame;
  return TRUE;
}

gboolean
rp_clip_locate(const RpNode *clip, int index, int direction, const RpSheet *sheet,
               RpSheetFrame *found, GError **error)
{
  const char *key = choose_direction(rp_node_get(clip, "directions"), direction);
  RpNode *pivot = inherit(clip, index, "pivot");

  if (rp_clip_is_skeletal(clip))
    return rp_clip_locate_pose(clip, index, sheet, found, error);
  if (!(sheet->kind == RP_SHEET_IMAGE ? locate_cell : locate_packed)(clip, index, key, sheet, found,
                                                                     error))
    return FALSE;
  if (pivot != NULL)
    found->pivot = rp_node_as_point(pivot);
  else if (!found->has_pivot)
    found->pivot = (RpPoint){ found->cut.size.x / 2, found->cut.size.y };
  return TRUE;
}
