#include "art/skeleton/clips.h"

#include <glib/gi18n.h>
#include <math.h>

#include "art/names.h"
#include "model/editing/edits.h"
#include "model/fields/clip-timing.h"
#include "model/fields/types.h"
#include "runtime/program/program.h"

#define MAX_MARKERS 1000

/* One that holds others has all their slots too, and so comes first. */
static gint64
rate(const RpSkeleton *skeleton)
{
  return skeleton->animations->len > 0 ? (gint64)skeleton->slots->len + 1 : 0;
}

int
rp_sheet_find_skeleton(const RpSheet *sheet, const char *name)
{
  RpSkeleton **all = (RpSkeleton **)sheet->skeletons->pdata;
  int found = RP_NONE;

  for (int i = (int)sheet->skeletons->len - 1; i >= 0; i--) {
    if (name != NULL ? g_str_equal(all[i]->name, name)
                     : found == RP_NONE || rate(all[i]) >= rate(all[found]))
      found = i;
  }
  return found;
}

static int
count_frames(const RpAnimation *animation)
{
  double count = round(animation->duration * animation->fps);

  return count > 1 ? (int)MIN(count, RP_CLIP_MAX_FRAMES) : 1;
}

/* The rate at which its frames take as long as @animation does, to a hundredth. */
static double
find_rate(const RpAnimation *animation)
{
  double rate = animation->duration > 0 ? count_frames(animation) / animation->duration : 30;

  if (fabs(animation->duration * animation->fps - count_frames(animation)) < 0.01)
    rate = animation->fps;
  return CLAMP(round(rate * 100) / 100, 0.01, 1000);
}

static RpNode *
make_markers(const RpAnimation *animation)
{
  RpNode *markers = rp_node_new_map(NULL, 0, FALSE);

  for (guint i = 0; i < MIN(animation->events->len, MAX_MARKERS); i++) {
    const RpAnimationEvent *event = &g_array_index(animation->events, RpAnimationEvent, i);
    double frame = round(event->time * find_rate(animation));
    g_autofree char *name = g_strdup(event->name);

    for (int number = 2; rp_node_get(markers, name) != NULL; number++) {
      g_free(name);
      name = g_strdup_printf("%s%d", event->name, number);
    }
    rp_record_put(&markers, name,
                  rp_node_new_int(frame > 0 ? (int)MIN(frame, count_frames(animation)) : 0));
  }
  return markers;
}

RpNode *
rp_skeleton_make_clip(const RpSheet *sheet, int index, const RpAnimation *animation,
                      const char *path)
{
  const RpSkeleton *skeleton = sheet->skeletons->pdata[index];
  RpNode *clip = rp_node_build(&rp_clip_type, "image", rp_node_new_text(path), "animation",
                               rp_node_new_text(animation->name), NULL);
  gboolean loops = animation->loops != RP_NONE ? animation->loops : rp_name_loops(animation->name);

  if (sheet->skeletons->len > 1)
    rp_record_put(&clip, "armature", rp_node_new_text(skeleton->name));
  rp_record_put(&clip, "frames", rp_node_new_int(count_frames(animation)));
  rp_record_put(&clip, "fps", rp_node_new_plain_number(find_rate(animation)));
  rp_record_put(&clip, "loop", rp_node_new_bool(loops));
  if (animation->events->len > 0)
    rp_record_put(&clip, "markers", make_markers(animation));
  return clip;
}

static int
find_skeleton(const RpNode *clip, const RpSheet *sheet, GError **error)
{
  const char *name = rp_node_as_text(rp_node_get(clip, "armature"));
  int index = rp_sheet_find_skeleton(sheet, name);

  if (sheet->skeletons->len == 0)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                _("“%s” is no skeleton, so it has no animations"), rp_node_get_text(clip, "image"));
  else if (index == RP_NONE)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _("“%s” has no armature “%s”"),
                rp_node_get_text(clip, "image"), name);
  return index;
}

/* Fills in @found but for its tables, and borrows the rig that has those. */
static RpRig *
find_rig(const RpNode *clip, const RpSheet *sheet, RpClipRig *found, GError **error)
{
  const char *name = rp_node_as_text(rp_node_get(clip, "animation"));
  int index = find_skeleton(clip, sheet, error);
  const RpSkeleton *skeleton = index != RP_NONE ? sheet->skeletons->pdata[index] : NULL;
  int animation = skeleton != NULL ? rp_skeleton_find_animation(skeleton, name) : RP_NONE;
  RpRig *rig;
  RpRect box;

  if (skeleton != NULL && animation == RP_NONE)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _("“%s” has no animation “%s”"),
                rp_node_get_text(clip, "image"), name != NULL ? name : "");
  if (animation == RP_NONE)
    return NULL;
  rig = sheet->rigs->pdata[index];
  box = rp_rig_get_bounds(rig, animation);
  *found = (RpClipRig){ .animation = animation,
                        .length = rp_rig_get_tables(rig)->animations[animation].length,
                        .n_frames = count_frames(skeleton->animations->pdata[animation]),
                        .size = { box.width, box.height },
                        .origin = { -box.x, -box.y } };
  return rig;
}

gboolean
rp_clip_locate_pose(const RpNode *clip, int index, const RpSheet *sheet, RpSheetFrame *found,
                    GError **error)
{
  RpClipRig facts;
  RpRig *rig = find_rig(clip, sheet, &facts, error);

  if (rig == NULL)
    return FALSE;
  *found = (RpSheetFrame){
    .cut = { .size = facts.size },
    .has_pivot = TRUE,
    .pivot = rp_clip_rig_get_pivot(&facts, clip),
    .rig = rig,
    .pose = { facts.animation, rp_clip_rig_get_time(&facts, clip, index, 0), RP_NONE },
  };
  return TRUE;
}

static RpSheet *
get_sheet(RpArtLibrary *art, const RpNode *clip, GError **error)
{
  return rp_art_library_get_sheet(art, rp_node_as_text(rp_node_get(clip, "image")), error);
}

static gboolean
find_for_compiler(const RpNode *clip, RpClipRig *found, gpointer art)
{
  g_autoptr(RpSheet) sheet = get_sheet(art, clip, NULL);
  RpRig *rig = sheet != NULL ? find_rig(clip, sheet, found, NULL) : NULL;

  if (rig != NULL)
    found->tables = g_bytes_new_with_free_func(rp_rig_get_tables(rig), sizeof(RpProgram),
                                               (GDestroyNotify)rp_rig_unref, rp_rig_ref(rig));
  return rig != NULL;
}

RpRigSource
rp_art_library_get_rigs(RpArtLibrary *art)
{
  return (RpRigSource){ art != NULL ? find_for_compiler : NULL, art };
}

GArray *
rp_sprite_list_skeleton_parts(RpRigSource rigs, const char *name, const RpNode *sprite)
{
  const RpNode *clips = rp_node_get(sprite, "clips");
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(RpPicture));

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    const RpNode *clip = rp_node_get_nth(clips, i);
    g_auto(RpClipRig) rig = { 0 };
    const RpProgram *tables = rp_clip_is_skeletal(clip) && rigs.find(clip, &rig, rigs.data)
                                  ? g_bytes_get_data(rig.tables, NULL)
                                  : NULL;

    if (tables == NULL || !g_hash_table_add(seen, (gpointer)tables))
      continue;
    for (int j = 0; j < tables->skeletons->pictures.count; j++) {
      RpPicture part = { name, rp_node_get_key(clips, i), j, .is_part = true };

      g_array_append_val(parts, part);
    }
  }
  return parts;
}

RpStill *
rp_art_library_get_skeleton_part(RpArtLibrary *art, const RpNode *clip, int index, RpRect *area,
                                 GError **error)
{
  g_autoptr(RpSheet) sheet = get_sheet(art, clip, error);
  int skeleton = sheet != NULL ? find_skeleton(clip, sheet, error) : RP_NONE;
  RpStill *still;

  if (skeleton == RP_NONE)
    return NULL;
  still = rp_rig_get_part(sheet->rigs->pdata[skeleton], index, area);
  if (still == NULL)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("“%s” has changed meanwhile"),
                rp_node_get_text(clip, "image"));
  return still != NULL ? rp_still_ref(still) : NULL;
}
