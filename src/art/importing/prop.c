#include "art/importing/prop.h"

#include "art/clip.h"
#include "art/importing/cutting.h"
#include "art/importing/pose.h"
#include "art/names.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

#define MAX_CLIPS_SAMPLED 8
#define MAX_FRAMES_SAMPLED 12

/* On a stage of 540 px, a small effect grows to about the one, and a large one shrinks to the
 * other. */
#define USUAL 110
#define LARGEST 400
#define PARTICLE_SIZE 32
/* An effect without times lasts about this long, at a rate between these. */
#define EFFECT_MS 600
#define SLOWEST_FPS 12
#define FASTEST_FPS 30

RpPropLook
rp_prop_look_at(RpArtLibrary *art, const RpNode *clips)
{
  RpPropLook look = { 0 };
  double weight = 1;

  for (guint i = 0; i < MIN(rp_node_get_length(clips), MAX_CLIPS_SAMPLED); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);
    int n_frames = rp_clip_count_frames(clip);
    int n_samples = MIN(n_frames, MAX_FRAMES_SAMPLED);
    double heaviest = 0;
    double first = 0;
    double last = 0;

    for (int k = 0; k < n_samples; k++) {
      RpPose pose = rp_pose_measure(art, clip, k * (n_frames - 1) / MAX(1, n_samples - 1));

      look.extent = MAX(look.extent, MAX(pose.visible.width, pose.visible.height));
      look.softness += pose.soft_weight;
      look.darkness += pose.dark_weight;
      weight += pose.weight;
      heaviest = MAX(heaviest, pose.weight);
      first = first > 0 ? first : pose.weight;
      last = pose.weight > 0 ? pose.weight : last;
    }
    if (n_frames > look.n_frames) {
      look.n_frames = n_frames;
      look.swell = heaviest / MAX(1, MIN(first, last));
    }
  }
  look.softness /= weight;
  look.darkness /= weight;
  return look;
}

static RpNode *
find_center(const RpPose *pose)
{
  return pose->has_own_pivot ? NULL : rp_node_new_point(pose->size.x / 2, pose->size.y / 2);
}

/* A record for frame @index that means the same anywhere in a sequence. */
static RpNode *
spell_out_frame(RpNode *clip, int index)
{
  RpNode *frame = rp_clip_get_frame(clip, index);

  return frame != NULL ? rp_node_ref(frame)
                       : rp_node_build(&rp_frame_type, "cell", rp_node_new_int(index), NULL);
}

static RpNode *
center_clip(RpArtLibrary *art, RpNode *clip)
{
  RpPose first = rp_pose_measure(art, clip, 0);
  g_autoptr(GArray) frames = NULL;

  if (rp_pose_is_steady(art, clip, first.size))
    return rp_node_with(clip, "pivot", find_center(&first));
  frames = rp_children_new(rp_clip_count_frames(clip));
  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    RpPose pose = rp_pose_measure(art, clip, i);

    rp_children_add(frames, NULL,
                    rp_node_with(rp_clip_get_frame(clip, i), "pivot", find_center(&pose)));
  }
  return rp_node_with(clip, "sequence", rp_children_to_list(frames));
}

static RpNode *
map_clips(RpArtLibrary *art, const RpNode *clips, RpNode *(*change)(RpArtLibrary *, RpNode *))
{
  g_autoptr(GArray) changed = rp_children_new(rp_node_get_length(clips));

  for (guint i = 0; i < rp_node_get_length(clips); i++)
    rp_children_add(changed, rp_node_get_key(clips, i), change(art, rp_node_get_nth(clips, i)));
  return rp_children_to_like(changed, clips);
}

RpNode *
rp_prop_guess_plain(RpArtLibrary *art, RpNode *clips, RpNode *settings)
{
  return rp_node_build(&rp_sprite_type, "clips", map_clips(art, clips, center_clip), "source",
                       rp_node_ref(settings), NULL);
}

static gboolean
has_times(const RpNode *clip)
{
  return rp_node_get(clip, "fps") != NULL || rp_node_get(rp_clip_get_frame(clip, 0), "ms") != NULL;
}

/* Rows that end early would make it blink. */
static RpNode *
drop_blank_cells(RpArtLibrary *art, RpNode *clip)
{
  g_autoptr(GArray) frames = rp_children_new(rp_clip_count_frames(clip));
  g_autoptr(RpNode) sequence = NULL;

  if (rp_node_get(clip, "cell") == NULL || rp_node_get(clip, "sequence") != NULL)
    return rp_node_ref(clip);
  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    if (rp_pose_measure(art, clip, i).visible.width > 0)
      rp_children_add(frames, NULL, spell_out_frame(clip, i));
  }
  sequence = rp_children_to_list(frames);
  if (rp_node_get_length(sequence) % rp_clip_count_frames(clip) == 0)
    return rp_node_ref(clip);
  return rp_node_with(clip, "sequence", rp_node_ref(sequence));
}

static RpNode *
pace_effect(RpArtLibrary *art, RpNode *clip)
{
  RpNode *paced = drop_blank_cells(art, clip);
  int fps = CLAMP(rp_clip_count_frames(paced) * 1000 / EFFECT_MS, SLOWEST_FPS, FASTEST_FPS);

  if (!has_times(clip))
    rp_record_put(&paced, "fps", rp_node_new_number(fps));
  return paced;
}

/* Pixel art is enlarged by whole steps, which keeps it crisp. */
RpNode *
rp_prop_guess_effect(RpArtLibrary *art, RpNode *clips, RpNode *settings)
{
  g_autoptr(RpNode) paced = map_clips(art, clips, pace_effect);
  RpNode *sprite = rp_prop_guess_plain(art, paced, settings);
  int extent = rp_prop_look_at(art, clips).extent;

  if (extent > 0)
    rp_record_put(&sprite, "scale",
                  rp_node_new_int(extent > LARGEST
                                      ? 100 * LARGEST / extent
                                      : 100 * CLAMP((USUAL + extent / 2) / extent, 1, 4)));
  return sprite;
}

RpNode *
rp_prop_guess_particle(RpArtLibrary *art, RpNode *clips, RpNode *settings)
{
  RpNode *sprite = rp_prop_guess_plain(art, clips, settings);
  int extent = MAX(1, rp_prop_look_at(art, clips).extent);

  rp_record_put(&sprite, "scale", rp_node_new_int(CLAMP(100 * PARTICLE_SIZE / extent, 1, 400)));
  return sprite;
}

/* An icon goes by its own name or file, or else by its place on the sheet. */
static char *
name_icon(const char *clip_name, const RpNode *frame, int index)
{
  const char *own = rp_node_as_text(rp_node_get(frame, "name"));
  const char *file = own != NULL ? own : rp_node_as_text(rp_node_get(frame, "image"));
  g_autofree char *base = file != NULL ? g_path_get_basename(file) : NULL;

  return base != NULL ? rp_name_drop_extension(base)
                      : g_strdup_printf("%s %d", clip_name, index + 1);
}

static void
add_icons(RpNode **icons, RpArtLibrary *art, const char *name, RpNode *clip)
{
  for (int i = 0; i < rp_clip_count_frames(clip); i++) {
    RpNode *frame = spell_out_frame(clip, i);
    g_autofree char *wanted = name_icon(name, frame, i);
    g_autofree char *key = rp_edit_make_unique_name(*icons, wanted);
    g_autoptr(RpNode) icon = rp_node_with(clip, "sequence", rp_node_new_list(&frame, 1));

    if (rp_node_get_length(*icons) == 0 || rp_pose_measure(art, icon, 0).visible.width > 0)
      rp_record_put(icons, key, g_steal_pointer(&icon));
  }
}

RpNode *
rp_prop_guess_icons(RpArtLibrary *art, RpNode *clips, RpNode *settings)
{
  g_autoptr(RpNode) icons = rp_node_new_map(NULL, 0, FALSE);

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    RpNode *clip = rp_node_get_nth(clips, i);
    guint n_frames = rp_clip_count_frames(clip);

    /* Past the limit, the cells stay together, where the designer can still reach them. */
    if (n_frames == 1 || has_times(clip) ||
        rp_node_get_length(icons) + n_frames > RP_SOURCE_MAX_CLIPS)
      rp_record_put(&icons, rp_node_get_key(clips, i), rp_node_ref(clip));
    else
      add_icons(&icons, art, rp_node_get_key(clips, i), clip);
  }
  return rp_prop_guess_plain(art, icons, settings);
}
