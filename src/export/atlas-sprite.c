/* The sprite that plays from an atlas's pages. */
#include "art/clip.h"
#include "export/atlas-private.h"
#include "model/fields/types.h"

static RpNode *
keep(const RpNode *record, const char *key)
{
  return rp_node_ref(rp_node_get(record, key));
}

static gboolean
has_art_throughout(const RpNode *clip)
{
  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    if (rp_clip_get_file(clip, i) == NULL)
      return FALSE;
  }
  return TRUE;
}

/* @image is NULL if the clip names it. */
static RpNode *
rewrite_frame(const char *clip_name, const RpNode *clip, int index, const char *image)
{
  g_autofree char *name = rp_atlas_name_frame(clip_name, index, 0);
  gboolean has_art = rp_clip_get_file(clip, index) != NULL;

  return rp_node_build(&rp_frame_type, "name", has_art ? rp_node_new_text(name) : NULL, "image",
                       has_art && image != NULL ? rp_node_new_text(image) : NULL, "ms",
                       keep(rp_clip_get_frame(clip, index), "ms"), NULL);
}

static RpNode *
rewrite_clip(const RpAtlas *atlas, const char *name, const RpNode *clip)
{
  int n_frames = rp_clip_count_frames(clip);
  gboolean whole = has_art_throughout(clip);
  g_autofree RpNode **frames = g_new(RpNode *, n_frames);
  g_autofree char *image = rp_atlas_get_page_path(atlas, 0, "json");

  for (int i = 0; i < n_frames; i++)
    frames[i] = rewrite_frame(name, clip, i, whole ? NULL : image);
  return rp_node_build(&rp_clip_type, "image", whole ? rp_node_new_text(image) : NULL, "fps",
                       keep(clip, "fps"), "loop", keep(clip, "loop"), "pingpong",
                       keep(clip, "pingpong"), "markers", keep(clip, "markers"), "directions",
                       keep(clip, "directions"), "sequence", rp_node_new_list(frames, n_frames),
                       NULL);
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

    entries[i] = (RpEntry){ name, rewrite_clip(atlas, name, rp_node_get_nth(clips, i)) };
  }
  return rp_node_with(sprite, "clips",
                      n_clips > 0 ? rp_node_new_like(clips, entries, n_clips) : NULL);
}
