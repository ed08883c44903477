#include "art/skeleton/survey.h"

#include <math.h>

#include "art/clip.h"
#include "art/skeleton/clips.h"
#include "runtime/skeleton/puppet.h"

/* Fainter parts, such as a glow that is fading in, do not count toward a pose's size. */
#define LEAST_ALPHA 0.25F

/* The skeleton that a clip names. */
typedef struct {
  RpSheet *sheet;
  int index;
  const RpSkeleton *skeleton;
} Subject;

static void
clear_subject(Subject *subject)
{
  g_clear_pointer(&subject->sheet, rp_sheet_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, clear_subject)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpPuppet, rp_puppet_clear)

static const char *
get_text(const RpNode *clip, const char *key)
{
  return rp_node_as_text(rp_node_get(clip, key));
}

static gboolean
find_subject(RpArtLibrary *art, const RpNode *clip, Subject *subject)
{
  if (get_text(clip, "image") != NULL)
    subject->sheet = rp_art_library_get_sheet(art, get_text(clip, "image"), NULL);
  if (subject->sheet == NULL)
    return FALSE;
  subject->index = rp_sheet_find_skeleton(subject->sheet, get_text(clip, "armature"));
  if (subject->index != RP_NONE)
    subject->skeleton = subject->sheet->skeletons->pdata[subject->index];
  return subject->skeleton != NULL;
}

RpNode *
rp_sprite_find_skeletal_clip(const RpNode *sprite)
{
  const RpNode *clips = rp_node_get(sprite, "clips");

  for (guint i = 0; i < rp_node_get_length(clips); i++) {
    if (rp_clip_is_skeletal(rp_node_get_nth(clips, i)))
      return rp_node_get_nth(clips, i);
  }
  return NULL;
}

static void
add_names(GStrvBuilder *names, const RpSkeleton *skeleton, RpSkeletonNames sort)
{
  for (guint i = 0; sort == RP_SKELETON_SKINS && i < skeleton->skins->len; i++)
    g_strv_builder_add(names, skeleton->skins->pdata[i]);
  for (guint i = 0; sort == RP_SKELETON_BONES && i < skeleton->bones->len; i++)
    g_strv_builder_add(names, ((RpBone *)skeleton->bones->pdata[i])->name);
  for (guint i = 0; sort == RP_SKELETON_ANIMATIONS && i < skeleton->animations->len; i++) {
    const RpAnimation *animation = skeleton->animations->pdata[i];

    if (animation->name != NULL)
      g_strv_builder_add(names, animation->name);
  }
}

GStrv
rp_skeleton_list_names(RpArtLibrary *art, const RpNode *clip, RpSkeletonNames sort)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_auto(Subject) subject = { 0 };

  if (find_subject(art, clip, &subject))
    add_names(names, subject.skeleton, sort);
  for (guint i = 0;
       sort == RP_SKELETON_ARMATURES && subject.sheet != NULL && i < subject.sheet->skeletons->len;
       i++) {
    const RpSkeleton *skeleton = subject.sheet->skeletons->pdata[i];

    if (skeleton->animations->len > 0)
      g_strv_builder_add(names, skeleton->name);
  }
  return g_strv_builder_end(names);
}

/* Poses @puppet as at frame @index, and gives the clip's pivot in the skeleton's space. */
static gboolean
pose(const Subject *subject, const RpNode *clip, int index, RpPuppet *puppet, RpDot *pivot)
{
  RpPoint place = rp_node_as_point(rp_node_get(clip, "pivot"));
  const RpProgram *tables;
  RpSheetFrame frame;

  if (!rp_clip_is_skeletal(clip) || !rp_clip_locate_pose(clip, index, subject->sheet, &frame, NULL))
    return FALSE;
  *pivot = (RpDot){ (float)place.x, (float)place.y };
  tables = rp_rig_get_tables(frame.rig);
  return rp_puppet_pose(
      puppet, tables, tables->skeletons,
      &(RpPosing){ .now = { frame.pose.animation, frame.pose.time, frame.pose.time } });
}

static void
clear_bone(gpointer bone)
{
  g_free(((RpPosedBone *)bone)->name);
}

GArray *
rp_skeleton_list_bones(RpArtLibrary *art, const RpNode *clip, int index)
{
  GArray *bones = g_array_new(FALSE, FALSE, sizeof(RpPosedBone));
  g_auto(Subject) subject = { 0 };
  g_auto(RpPuppet) puppet = { 0 };
  RpDot pivot;

  g_array_set_clear_func(bones, clear_bone);
  if (!find_subject(art, clip, &subject) || !pose(&subject, clip, index, &puppet, &pivot))
    return bones;
  for (int i = 0; i < puppet.bones.count; i++) {
    const RpBoneRecord *record = &puppet.bones.records[i];
    const RpMatrix *world = &puppet.bones.placed[i].world;
    RpDot start = rp_dot_subtract(world->origin, pivot);
    RpDot tip = rp_dot_add(start, rp_dot_scale(world->across, rp_unfix(record->length)));
    RpPosedBone bone = { g_strdup(rp_program_get_string(puppet.program, record->name)), start.x,
                         start.y, tip.x, tip.y };

    g_array_append_val(bones, bone);
  }
  return bones;
}

const RpPosedBone *
rp_posed_bones_find(const GArray *bones, const char *name)
{
  for (guint i = 0; i < bones->len; i++) {
    if (g_strcmp0(g_array_index(bones, RpPosedBone, i).name, name) == 0)
      return &g_array_index(bones, RpPosedBone, i);
  }
  return NULL;
}

static RpPoint
round_dot(RpDot dot)
{
  return (RpPoint){ (int)lroundf(fmaxf(fminf(dot.x, RP_MAX_PIXELS), -RP_MAX_PIXELS)),
                    (int)lroundf(fmaxf(fminf(dot.y, RP_MAX_PIXELS), -RP_MAX_PIXELS)) };
}

static RpRect
measure_pose(RpArtLibrary *art, const RpNode *clip, int index)
{
  g_autofree RpDot *vertices = g_new(RpDot, RP_MAX_MESH_VERTICES);
  g_auto(Subject) subject = { 0 };
  g_auto(RpPuppet) puppet = { 0 };
  RpPoint low = { G_MAXINT, G_MAXINT };
  RpPoint high = { G_MININT, G_MININT };
  RpShownPart part;
  RpDot pivot;

  if (!find_subject(art, clip, &subject) || !pose(&subject, clip, index, &puppet, &pivot))
    return (RpRect){ 0 };
  for (int place = 0; place < puppet.skeleton->slots.count; place++) {
    if (!rp_puppet_get_part(&puppet, place, puppet.skeleton->usual_skin, &part) ||
        part.color[RP_SLOT_ALPHA] < LEAST_ALPHA)
      continue;
    rp_puppet_place_vertices(&puppet, &part, vertices);
    for (int i = 0; i < part.n_vertices; i++) {
      RpPoint point = round_dot(rp_dot_subtract(vertices[i], pivot));

      low = (RpPoint){ MIN(low.x, point.x), MIN(low.y, point.y) };
      high = (RpPoint){ MAX(high.x, point.x), MAX(high.y, point.y) };
    }
  }
  return low.x <= high.x ? (RpRect){ low.x, low.y, high.x - low.x, high.y - low.y } : (RpRect){ 0 };
}

RpRect
rp_clip_find_extent(RpArtLibrary *art, RpNode *clip, int index, int direction)
{
  g_auto(RpArtFrame) frame = { 0 };

  if (rp_clip_is_skeletal(clip))
    return measure_pose(art, clip, index);
  return rp_art_library_get_frame(art, clip, index, direction, &frame, NULL)
             ? rp_art_frame_get_extent(&frame)
             : (RpRect){ 0 };
}

RpNode *
rp_skeleton_remake_clip(RpArtLibrary *art, const RpNode *clip)
{
  g_auto(Subject) subject = { 0 };
  int animation = find_subject(art, clip, &subject)
                      ? rp_skeleton_find_animation(subject.skeleton, get_text(clip, "animation"))
                      : RP_NONE;

  if (animation == RP_NONE)
    return NULL;
  return rp_skeleton_make_clip(subject.sheet, subject.index,
                               subject.skeleton->animations->pdata[animation],
                               get_text(clip, "image"));
}
