/* The sprite that plays from an atlas's pages. */
#include "art/clip.h"
#include "export/atlas/atlas-private.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

/* The fields that say where pixels come from, which the atlas now says. */
static const char *const cutting_keys[] = { "image",  "cell",  "margin",   "spacing", "key", "name",
                                            "frames", "pivot", "vertical", "first",   NULL };

/* A record of @type with the other fields of @record, which may be NULL. */
static RpNode *
keep_all_but_cutting(const RpType *type, const RpNode *record)
{
  RpNode *kept = rp_node_new_record(type, NULL, 0);

  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (!g_strv_contains(cutting_keys, field->key))
      rp_record_put(&kept, field->key, rp_node_ref(rp_node_get(record, field->key)));
  }
  return kept;
}

gboolean
rp_atlas_has_whole_clip(const RpNode *clip)
{
  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    if (rp_clip_get_file(clip, i) == NULL)
      return FALSE;
  }
  return TRUE;
}

/* @image is NULL if the clip names it. */
static RpNode *
rewrite_frame(const RpAtlas *atlas, const char *clip_name, const RpNode *clip, int index,
              const char *image)
{
  g_autofree char *name = rp_atlas_name_frame(atlas, clip_name, index, 0);
  gboolean has_art = rp_clip_get_file(clip, index) != NULL;
  RpNode *frame = keep_all_but_cutting(&rp_frame_type, rp_clip_get_frame(clip, index));

  rp_record_put(&frame, "name", has_art ? rp_node_new_text(name) : NULL);
  rp_record_put(&frame, "image", has_art && image != NULL ? rp_node_new_text(image) : NULL);
  return frame;
}

static RpNode *
rewrite_clip(const RpAtlas *atlas, const char *name, const RpNode *clip)
{
  int n_frames = rp_clip_count_frames(clip);
  gboolean whole = rp_atlas_has_whole_clip(clip);
  g_autofree RpNode **frames = g_new(RpNode *, n_frames);
  g_autofree char *image = rp_atlas_get_page_path(atlas, 0, "json");
  RpNode *rewritten = keep_all_but_cutting(&rp_clip_type, clip);

  for (int i = 0; i < n_frames; i++)
    frames[i] = rewrite_frame(atlas, name, clip, i, whole ? NULL : image);
  rp_record_put(&rewritten, "image", whole ? rp_node_new_text(image) : NULL);
  rp_record_put(&rewritten, "sequence", rp_node_new_list(frames, n_frames));
  return rewritten;
}

RpNode *
rp_atlas_rewrite_sprite(const RpAtlas *atlas)
{
  RpNode *clips = rp_node_get(atlas->sprite, "clips");
  guint n_clips = rp_node_get_length(clips);
  g_autofree RpEntry *entries = g_new(RpEntry, n_clips);
  g_autoptr(RpNode) sprite = rp_node_with(atlas->sprite, "source", NULL);

  for (guint i = 0; i < n_clips; i++) {
    const char *name = rp_node_get_key(clips, i);
    RpNode *clip = rp_node_get_nth(clips, i);

    entries[i] = (RpEntry){ name, rp_clip_is_skeletal(clip) ? rp_node_ref(clip)
                                                            : rewrite_clip(atlas, name, clip) };
  }
  return rp_node_with(sprite, "clips",
                      n_clips > 0 ? rp_node_new_like(clips, entries, n_clips) : NULL);
}
