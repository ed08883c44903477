#include "art/skeleton/formats.h"

#include <glib/gi18n.h>
#include <math.h>

#include "art/skeleton/lowering.h"
#include "model/io/input.h"

static const RpSkeletonFormat *const formats[] = {
  &rp_dragonbones_format,
  &rp_spine_format,
  NULL,
};

static const RpSkeletonFormat *
find_format(const RpNode *root)
{
  const RpSkeletonFormat *const *format = formats;

  while (*format != NULL && !(*format)->claims(root))
    format++;
  return *format;
}

gboolean
rp_sheet_is_skeleton(const RpNode *root)
{
  return find_format(root) != NULL;
}

static gboolean
check_frames(const RpSheet *sheet, const RpSkeleton *skeleton, GError **error)
{
  for (guint i = 0; i < skeleton->attachments->len; i++) {
    const RpAttachment *attachment = skeleton->attachments->pdata[i];
    const RpSlotEntry *entry = skeleton->entries->pdata[attachment->entry];

    if (rp_sheet_get_frame(sheet, attachment->frame) == NULL)
      return rp_input_fail(error, _("The atlas has no picture for “%s”"), entry->name);
  }
  return TRUE;
}

static void
note_if_far(RpSheet *sheet, const RpBone *bone, double value)
{
  if (fabs(value) > RP_LOWERING_MAX_NUMBER)
    rp_sheet_add_note(sheet,
                      _("The bone “%s” is more than %d px from its parent, and is shown nearer. "
                        "If that parent is scaled to almost nothing, give it its full size."),
                      bone->name, RP_LOWERING_MAX_NUMBER);
}

/* Rigs that were converted from Flash have such bones. */
static void
note_far_bones(RpSheet *sheet, const RpSkeleton *skeleton)
{
  RpBone **bones = (RpBone **)skeleton->bones->pdata;

  for (guint i = 0; i < skeleton->bones->len; i++)
    note_if_far(sheet, bones[i],
                fmax(fabs(bones[i]->setup[RP_BONE_X]), fabs(bones[i]->setup[RP_BONE_Y])));
  for (guint i = 0; i < skeleton->animations->len; i++) {
    const GPtrArray *channels = ((RpAnimation *)skeleton->animations->pdata[i])->channels;

    for (guint j = 0; j < channels->len; j++) {
      const RpKeyChannel *channel = channels->pdata[j];
      gboolean moves = channel->kind == RP_CHANNEL_BONE && channel->value <= RP_BONE_Y;

      for (guint k = 0; moves && k < channel->keys->len; k++)
        note_if_far(sheet, bones[channel->target],
                    g_array_index(channel->keys, RpKeyframe, k).value);
    }
  }
}

static void
add_rig(RpSheet *sheet, const RpSkeleton *skeleton)
{
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(RpRigPart));
  RpProgram tables = { 0 };

  rp_skeleton_lower(skeleton, sheet, &tables, parts);
  g_ptr_array_add(sheet->rigs, rp_rig_new(&tables, parts));
}

gboolean
rp_sheet_read_skeleton(RpSheet *sheet, GFile *file, RpNode *root, GError **error)
{
  sheet->kind = RP_SHEET_SKELETON;
  if (!find_format(root)->read(sheet, file, root, error))
    return FALSE;
  for (guint i = 0; i < sheet->skeletons->len; i++) {
    const RpSkeleton *skeleton = sheet->skeletons->pdata[i];

    if (!rp_skeleton_check(skeleton, error) || !check_frames(sheet, skeleton, error))
      return FALSE;
    add_rig(sheet, skeleton);
    note_far_bones(sheet, skeleton);
    for (guint j = 0; j < skeleton->notes->len; j++)
      rp_sheet_add_note(sheet, "%s", (const char *)skeleton->notes->pdata[j]);
  }
  return sheet->skeletons->len > 0 || rp_input_fail(error, _("It holds no skeleton"));
}
