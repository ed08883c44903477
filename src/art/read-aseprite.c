/* Reads what Aseprite adds to a JSON atlas: tags and slices. */
#include <glib/gi18n.h>
#include <string.h>

#include "art/atlas-json.h"
#include "art/names.h"
#include "model/io/input.h"

#define MAX_TAGS 2000

/* Frames in a row whose names differ only by number: one source file's, or one tag's. */
typedef struct {
  char *stem;
  int start;
  int length;
} Run;

static void
clear_run(gpointer run)
{
  g_free(((Run *)run)->stem);
}

static GArray *
find_runs(const RpSheet *sheet)
{
  GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));

  g_array_set_clear_func(runs, clear_run);
  for (guint i = 0; i < sheet->frames->len; i++) {
    Run run = { rp_name_split_number(rp_sheet_get_frame(sheet, i)->name, NULL), i, 1 };
    Run *last = i > 0 ? &g_array_index(runs, Run, runs->len - 1) : NULL;

    if (last != NULL && g_str_equal(last->stem, run.stem)) {
      last->length++;
      clear_run(&run);
    } else {
      g_array_append_val(runs, run);
    }
  }
  return runs;
}

/* In an export of several files, the tags of each count from 0 again, and nothing says where that
 * file starts. A tag from 0 that is not the first belongs to the frames after @passed that bear its
 * name, or else to the next run that can hold it. With no such run, it stays at @base. */
static int
find_base(const GArray *runs, const char *name, int length, int passed, int base)
{
  int roomy = -1;

  for (guint i = 0; i < runs->len; i++) {
    const Run *run = &g_array_index(runs, Run, i);

    if (run->start < passed || run->length < length)
      continue;
    if (run->length == length && strstr(run->stem, name) != NULL)
      return run->start;
    if (roomy < 0)
      roomy = run->start;
  }
  return roomy >= 0 ? roomy : base;
}

static void
add_tag(RpSheet *sheet, const char *name, int from, int to, const char *direction)
{
  gboolean reverse = strstr(direction, "reverse") != NULL;
  GArray *frames = rp_sheet_add_tag(sheet, name, g_str_has_prefix(direction, "pingpong"));

  for (int i = 0; i <= to - from; i++) {
    int index = reverse ? to - i : from + i;

    g_array_append_val(frames, index);
  }
}

static const char *
get_text(RpNode *object, const char *key)
{
  const char *text = rp_node_as_text(rp_node_get(object, key));

  return text != NULL ? text : "";
}

static gboolean
read_tags(RpSheet *sheet, RpNode *tags, GError **error)
{
  g_autoptr(GArray) runs = rp_node_get_length(tags) > 0 ? find_runs(sheet) : NULL;
  int base = 0;
  int passed = 0;

  for (guint i = 0; i < rp_node_get_length(tags); i++) {
    RpNode *tag = rp_node_get_nth(tags, i);
    const char *name = get_text(tag, "name");
    int from = rp_atlas_get_int(tag, "from");
    int to = rp_atlas_get_int(tag, "to");

    if (i > 0 && from == 0)
      base = find_base(runs, name, to + 1, passed, base);
    /* Tags that only overlapped, in a single file, show it here. */
    if (rp_sheet_get_frame(sheet, base + to) == NULL)
      base = 0;
    if (from < 0 || from > to || rp_sheet_get_frame(sheet, base + to) == NULL)
      return rp_input_fail(error,
                           _("The tag “%s” runs from frame %d to %d, and the last frame is %u"),
                           name, from, to, sheet->frames->len - 1);
    add_tag(sheet, name, base + from, base + to, get_text(tag, "direction"));
    passed = MAX(passed, base + to + 1);
  }
  return TRUE;
}

/* A key holds from its frame until the next key. Its pivot counts from its bounds. */
static void
read_pivots(RpSheet *sheet, RpNode *keys)
{
  for (guint i = 0; i < rp_node_get_length(keys); i++) {
    RpNode *key = rp_node_get_nth(keys, i);
    RpNode *next = rp_node_get_nth(keys, i + 1);
    RpRect bounds = rp_atlas_get_rect(key, "bounds");
    RpRect pivot = rp_atlas_get_rect(key, "pivot");
    guint end =
        MIN(next != NULL ? (guint)rp_atlas_get_int(next, "frame") : G_MAXUINT, sheet->frames->len);

    for (guint at = rp_atlas_get_int(key, "frame"); rp_node_get(key, "pivot") && at < end; at++) {
      RpSheetFrame *frame = &g_array_index(sheet->frames, RpSheetFrame, at);

      frame->has_pivot = TRUE;
      frame->pivot = (RpPoint){ bounds.x + pivot.x, bounds.y + pivot.y };
    }
  }
}

static gboolean
add_slice(RpSheet *sheet, RpNode *slice, GError **error)
{
  RpNode *key = rp_node_get_nth(rp_node_get(slice, "keys"), 0);
  RpRect bounds = rp_atlas_get_rect(key, "bounds");
  RpRect pivot = rp_atlas_get_rect(key, "pivot");
  RpCut whole = rp_sheet_get_frame(sheet, 0)->cut;
  RpPoint start = { MAX(bounds.x, whole.offset.x), MAX(bounds.y, whole.offset.y) };
  RpPoint end = { MIN(bounds.x + bounds.width, whole.offset.x + whole.area.width),
                  MIN(bounds.y + bounds.height, whole.offset.y + whole.area.height) };
  RpSheetFrame frame = { get_text(slice, "name"),
                         { .size = { bounds.width, bounds.height } },
                         rp_node_get(key, "pivot") != NULL,
                         { pivot.x, pivot.y } };

  if (end.x > start.x && end.y > start.y) {
    frame.cut.area =
        (RpRect){ whole.area.x + start.x - whole.offset.x, whole.area.y + start.y - whole.offset.y,
                  end.x - start.x, end.y - start.y };
    frame.cut.offset = (RpPoint){ start.x - bounds.x, start.y - bounds.y };
  }
  add_tag(sheet, frame.name, sheet->frames->len, sheet->frames->len, "forward");
  return rp_sheet_add_frame(sheet, frame, error);
}

gboolean
rp_atlas_read_aseprite(RpSheet *sheet, RpNode *meta, GError **error)
{
  RpNode *tags = rp_node_get(meta, "frameTags");
  RpNode *slices = rp_node_get(meta, "slices");
  /* Slices divide a still picture into frames. In an animation they only mark places. */
  gboolean divides = sheet->frames->len == 1 && rp_node_get_length(slices) > 1;

  if (MAX(rp_node_get_length(tags), rp_node_get_length(slices)) > MAX_TAGS)
    return rp_input_fail(error, _("It is past the limit of %d tags or slices"), MAX_TAGS);
  if (!read_tags(sheet, tags, error))
    return FALSE;
  for (guint i = 0; i < rp_node_get_length(slices); i++) {
    if (!divides)
      read_pivots(sheet, rp_node_get(rp_node_get_nth(slices, i), "keys"));
    else if (!add_slice(sheet, rp_node_get_nth(slices, i), error))
      return FALSE;
  }
  return TRUE;
}
