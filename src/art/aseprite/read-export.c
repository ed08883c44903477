/* Reads what Aseprite adds to a JSON atlas: tags, slices and layers. */
#include <glib/gi18n.h>
#include <string.h>

#include "art/aseprite/export.h"
#include "art/atlas-json.h"
#include "art/sheet-formats.h"

/* Past so many tags, split layers get none of their own. */
#define MAX_LAYER_TAGS 500

static gboolean
read_tags(RpAsepriteTimeline *timeline, RpNode *records, int n_frames, GError **error)
{
  for (guint i = 0; i < rp_node_get_length(records); i++) {
    RpNode *record = rp_node_get_nth(records, i);
    const char *direction = rp_atlas_get_text(record, "direction");
    RpAsepriteTag tag = {
      g_strdup(rp_atlas_get_text(record, "name")),
      rp_atlas_get_int(record, "from"),
      rp_atlas_get_int(record, "to"),
      .reverse = strstr(direction, "reverse") != NULL,
      .pingpong = g_str_has_prefix(direction, "pingpong"),
      .repeats = rp_atlas_get_int(record, "repeat"),
    };

    g_array_append_val(timeline->tags, tag);
    if (tag.from < 0 || tag.from > tag.to)
      return rp_aseprite_tag_check(&tag, n_frames, error);
  }
  return TRUE;
}

static void
read_slice(RpAsepriteTimeline *timeline, RpNode *slice)
{
  RpNode *records = rp_node_get(slice, "keys");
  GArray *keys =
      rp_aseprite_timeline_add_slice(timeline, g_strdup(rp_atlas_get_text(slice, "name")));

  for (guint i = 0; i < rp_node_get_length(records); i++) {
    RpNode *record = rp_node_get_nth(records, i);
    RpRect pivot = rp_atlas_get_rect(record, "pivot");
    RpAsepriteKey key = { rp_atlas_get_int(record, "frame"),
                          rp_atlas_get_rect(record, "bounds"),
                          rp_node_get(record, "pivot") != NULL,
                          { pivot.x, pivot.y } };

    g_array_append_val(keys, key);
  }
}

static const RpAsepriteShot *
get_member(const GArray *shots, const GArray *members, guint index)
{
  return &g_array_index(shots, RpAsepriteShot, g_array_index(members, int, index));
}

static void
add_whole_tag(RpSheet *sheet, const RpAsepriteTag *tag, const GArray *shots, const GArray *members)
{
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(int));

  for (guint i = 0; i < members->len; i++)
    g_array_append_val(frames, get_member(shots, members, i)->frame);
  rp_aseprite_tag_apply(tag, sheet, frames);
}

/* Split layers may be alternatives, so each has the tag by itself too, as "walk (cape)". */
static void
add_layer_tags(RpSheet *sheet, const RpAsepriteTag *tag, const GArray *shots, const GArray *members)
{
  g_autoptr(GHashTable) frames =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  g_autoptr(GPtrArray) layers = g_ptr_array_new();

  for (guint i = 0; i < members->len; i++) {
    const GArray *parts = get_member(shots, members, i)->parts;

    for (guint j = 0; parts != NULL && j < parts->len; j++) {
      gpointer layer = (gpointer)g_array_index(parts, RpAsepritePart, j).layer;

      if (!g_hash_table_contains(frames, layer)) {
        g_hash_table_insert(frames, layer, g_array_new(FALSE, FALSE, sizeof(int)));
        g_ptr_array_add(layers, layer);
      }
      g_array_append_val(g_hash_table_lookup(frames, layer),
                         g_array_index(parts, RpAsepritePart, j).frame);
    }
  }
  for (guint i = 0; i < layers->len && sheet->tags->len < MAX_LAYER_TAGS; i++) {
    g_autofree char *name = g_strdup_printf("%s (%s)", tag->name, (char *)layers->pdata[i]);
    RpAsepriteTag own = *tag;

    own.name = name;
    rp_aseprite_tag_apply(&own, sheet, g_hash_table_lookup(frames, layers->pdata[i]));
  }
}

static void
add_tags(RpSheet *sheet, const GArray *tags, const GArray *shots, const GPtrArray *members)
{
  g_autoptr(GString) incomplete = g_string_new(NULL);

  for (guint i = 0; i < tags->len; i++) {
    const RpAsepriteTag *tag = &g_array_index(tags, RpAsepriteTag, i);
    const GArray *own = members->pdata[i];

    if ((int)own->len <= tag->to - tag->from)
      rp_sheet_list_name(incomplete, tag->name);
    if (own->len > 0)
      add_whole_tag(sheet, tag, shots, own);
  }
  for (guint i = 0; i < tags->len && sheet->tags->len < MAX_LAYER_TAGS; i++)
    add_layer_tags(sheet, &g_array_index(tags, RpAsepriteTag, i), shots, members->pdata[i]);
  if (incomplete->len > 0)
    rp_sheet_add_note(sheet,
                      _("These tags lack frames that were empty or were not exported: %s. To keep "
                        "their timing, export without Ignore Empty."),
                      incomplete->str);
}

/* Only tags that share frames can be nested; others may be of another sprite. */
static void
note_nesting(RpSheet *sheet, const GArray *tags, const GPtrArray *members)
{
  for (guint outer = 0, end = 1; outer < tags->len; outer = end++) {
    const GArray *around = members->pdata[outer];

    while (end < tags->len && around->len > 0 && ((GArray *)members->pdata[end])->len > 0 &&
           g_array_index((GArray *)members->pdata[end], int, 0) <=
               g_array_index(around, int, around->len - 1))
      end++;
    rp_aseprite_tags_note_nesting(&g_array_index(tags, RpAsepriteTag, outer), end - outer, sheet);
  }
}

static GArray *
list_numbers(const RpSheet *sheet, const GArray *shots)
{
  GArray *numbers = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(int)), sheet->frames->len);

  for (guint i = 0; i < shots->len; i++) {
    const RpAsepriteShot *shot = &g_array_index(shots, RpAsepriteShot, i);

    g_array_index(numbers, int, shot->frame) = shot->number;
    for (guint j = 0; shot->parts != NULL && j < shot->parts->len; j++)
      g_array_index(numbers, int, g_array_index(shot->parts, RpAsepritePart, j).frame) =
          shot->number;
  }
  return numbers;
}

gboolean
rp_atlas_read_aseprite(RpSheet *sheet, RpNode *meta, GError **error)
{
  RpNode *slices = rp_node_get(meta, "slices");
  g_auto(RpAsepriteTimeline) timeline = rp_aseprite_timeline_make();
  g_autoptr(GArray) shots = NULL;
  g_autoptr(GPtrArray) members = NULL;
  g_autoptr(GArray) numbers = NULL;

  if (rp_node_get(meta, "frameTags") == NULL && slices == NULL &&
      strstr(rp_atlas_get_text(meta, "app"), "aseprite") == NULL)
    return TRUE;
  for (guint i = 0; i < rp_node_get_length(slices); i++)
    read_slice(&timeline, rp_node_get_nth(slices, i));
  if (read_tags(&timeline, rp_node_get(meta, "frameTags"), (int)sheet->frames->len, error) &&
      rp_aseprite_timeline_check(&timeline, error))
    shots = rp_aseprite_find_shots(sheet, meta, timeline.tags, error);
  members = shots != NULL ? rp_aseprite_number_shots(shots, timeline.tags, sheet, error) : NULL;
  if (members == NULL)
    return FALSE;
  add_tags(sheet, timeline.tags, shots, members);
  note_nesting(sheet, timeline.tags, members);
  numbers = list_numbers(sheet, shots);
  return rp_aseprite_slices_apply(timeline.slices, sheet, numbers, error);
}
