#include "art/aseprite/timeline.h"

#include <glib/gi18n.h>

#include "art/sheet-formats.h"
#include "model/fields/clip-timing.h"
#include "model/io/input.h"

/* What artists call the slice that marks where a figure stands. */
#define PIVOT_NAMES "pivot|origin|anchor|feet|foot|root"

static void
clear_tag(gpointer tag)
{
  g_free(((RpAsepriteTag *)tag)->name);
}

static void
clear_slice(gpointer data)
{
  RpAsepriteSlice *slice = data;

  g_free(slice->name);
  g_array_unref(slice->keys);
}

RpAsepriteTimeline
rp_aseprite_timeline_make(void)
{
  RpAsepriteTimeline timeline = { g_array_new(FALSE, FALSE, sizeof(RpAsepriteTag)),
                                  g_array_new(FALSE, FALSE, sizeof(RpAsepriteSlice)) };

  g_array_set_clear_func(timeline.tags, clear_tag);
  g_array_set_clear_func(timeline.slices, clear_slice);
  return timeline;
}

void
rp_aseprite_timeline_clear(RpAsepriteTimeline *timeline)
{
  g_clear_pointer(&timeline->tags, g_array_unref);
  g_clear_pointer(&timeline->slices, g_array_unref);
}

GArray *
rp_aseprite_timeline_add_slice(RpAsepriteTimeline *timeline, char *name)
{
  RpAsepriteSlice slice = { .keys = g_array_new(FALSE, FALSE, sizeof(RpAsepriteKey)) };

  slice.name = name;
  g_array_append_val(timeline->slices, slice);
  return slice.keys;
}

gboolean
rp_aseprite_timeline_check(const RpAsepriteTimeline *timeline, GError **error)
{
  return MAX(timeline->tags->len, timeline->slices->len) <= RP_ASEPRITE_MAX_TAGS ||
         rp_input_fail(error, _("It is past the limit of %d tags or slices"), RP_ASEPRITE_MAX_TAGS);
}

gboolean
rp_aseprite_tag_check(const RpAsepriteTag *tag, int n_frames, GError **error)
{
  return (tag->from >= 0 && tag->from <= tag->to && tag->to < n_frames) ||
         rp_input_fail(error, _("The tag “%s” runs from frame %d to %d, and the last frame is %u"),
                       tag->name, tag->from, tag->to, (guint)n_frames - 1);
}

void
rp_aseprite_tag_apply(const RpAsepriteTag *tag, RpSheet *sheet, const GArray *frames)
{
  /* A ping-pong that plays once never comes back. */
  GArray *played = rp_sheet_add_tag(sheet, tag->name, tag->pingpong && tag->repeats != 1);

  g_array_index(sheet->tags, RpSheetTag, sheet->tags->len - 1).repeats =
      CLAMP(tag->repeats, 0, RP_CLIP_MAX_REPEATS);
  if (tag->repeats > RP_CLIP_MAX_REPEATS)
    rp_sheet_add_note(sheet, _("The tag “%s” repeats %d times, and a clip does at most %d times."),
                      tag->name, tag->repeats, RP_CLIP_MAX_REPEATS);
  for (guint i = 0; i < frames->len; i++)
    g_array_append_val(played, g_array_index(frames, int, tag->reverse ? frames->len - 1 - i : i));
}

static gboolean
encloses(const RpAsepriteTag *outer, const RpAsepriteTag *inner)
{
  return outer->from <= inner->from && inner->to <= outer->to &&
         outer->to - outer->from > inner->to - inner->from;
}

void
rp_aseprite_tags_note_nesting(const RpAsepriteTag *tags, guint count, RpSheet *sheet)
{
  for (const RpAsepriteTag *inner = tags; inner < tags + count; inner++) {
    const RpAsepriteTag *outer = tags;

    if (!inner->reverse && !inner->pingpong && inner->repeats < 2)
      continue;
    while (outer < tags + count && !encloses(outer, inner))
      outer++;
    if (outer < tags + count)
      rp_sheet_add_note(sheet,
                        _("The tag “%s” lies within “%s”. Only its own clip has its direction and "
                          "repeats."),
                        inner->name, outer->name);
  }
}

static gboolean
has_pivot(const RpAsepriteSlice *slice)
{
  for (guint i = 0; i < slice->keys->len; i++) {
    if (g_array_index(slice->keys, RpAsepriteKey, i).has_pivot)
      return TRUE;
  }
  return FALSE;
}

/* Of the slices that have a pivot, one that is named for it, or else the last. */
static const RpAsepriteSlice *
choose_pivot_slice(const GArray *slices)
{
  const RpAsepriteSlice *chosen = NULL;

  for (guint i = 0; i < slices->len; i++) {
    const RpAsepriteSlice *slice = &g_array_index(slices, RpAsepriteSlice, i);

    if (!has_pivot(slice))
      continue;
    chosen = slice;
    if (g_regex_match_simple(PIVOT_NAMES, slice->name, G_REGEX_CASELESS, 0))
      break;
  }
  return chosen;
}

/* The key that holds at @frame, or NULL. Aseprite writes @keys in order. */
static const RpAsepriteKey *
find_key(const GArray *keys, int frame)
{
  guint low = 0;
  guint high = keys->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index(keys, RpAsepriteKey, middle).frame <= frame)
      low = middle + 1;
    else
      high = middle;
  }
  return low > 0 ? &g_array_index(keys, RpAsepriteKey, low - 1) : NULL;
}

static void
set_pivots(const RpAsepriteSlice *slice, RpSheet *sheet, const GArray *numbers)
{
  for (guint i = 0; i < sheet->frames->len; i++) {
    const RpAsepriteKey *key = find_key(slice->keys, g_array_index(numbers, int, i));
    RpSheetFrame *frame = &g_array_index(sheet->frames, RpSheetFrame, i);

    if (key != NULL && key->has_pivot) {
      sheet->has_chosen_pivots = frame->has_pivot = TRUE;
      frame->pivot = (RpPoint){ key->bounds.x + key->pivot.x, key->bounds.y + key->pivot.y };
    }
  }
}

static void
mark_places(const GArray *slices, RpSheet *sheet, const GArray *numbers)
{
  const RpAsepriteSlice *chosen = choose_pivot_slice(slices);
  g_autoptr(GString) others = g_string_new(NULL);

  if (chosen != NULL)
    set_pivots(chosen, sheet, numbers);
  for (guint i = 0; i < slices->len; i++) {
    const RpAsepriteSlice *slice = &g_array_index(slices, RpAsepriteSlice, i);

    if (slice != chosen)
      rp_sheet_list_name(others, slice->name);
  }
  if (others->len > 0)
    rp_sheet_add_note(sheet,
                      _("One slice gives the pivot, if it has one. These are not used: %s. Mark "
                        "other places with a clip’s points."),
                      others->str);
}

static gboolean
cut_out(const RpAsepriteSlice *slice, RpSheet *sheet, GError **error)
{
  RpAsepriteKey key =
      slice->keys->len > 0 ? g_array_index(slice->keys, RpAsepriteKey, 0) : (RpAsepriteKey){ 0 };
  RpCut whole = rp_sheet_get_frame(sheet, 0)->cut;
  RpRect shared = rp_rect_intersect(key.bounds, rp_cut_get_upright_area(&whole));
  RpSheetFrame frame = {
    slice->name, { .size = { key.bounds.width, key.bounds.height } }, key.has_pivot, key.pivot
  };
  int index = (int)sheet->frames->len;

  if (shared.width > 0) {
    frame.cut.area =
        (RpRect){ whole.area.x + shared.x - whole.offset.x,
                  whole.area.y + shared.y - whole.offset.y, shared.width, shared.height };
    frame.cut.offset = (RpPoint){ shared.x - key.bounds.x, shared.y - key.bounds.y };
  }
  sheet->has_chosen_pivots |= key.has_pivot;
  g_array_append_val(rp_sheet_add_tag(sheet, slice->name, FALSE), index);
  return rp_sheet_add_frame(sheet, frame, error);
}

gboolean
rp_aseprite_slices_apply(const GArray *slices, RpSheet *sheet, const GArray *numbers,
                         GError **error)
{
  if (sheet->frames->len > 1 || slices->len < 2) {
    mark_places(slices, sheet, numbers);
    return TRUE;
  }
  for (guint i = 0; i < slices->len; i++) {
    if (!cut_out(&g_array_index(slices, RpAsepriteSlice, i), sheet, error))
      return FALSE;
  }
  return TRUE;
}
