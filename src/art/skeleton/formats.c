#include "art/skeleton/formats.h"

#include <glib/gi18n.h>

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
    for (guint j = 0; j < skeleton->notes->len; j++)
      rp_sheet_add_note(sheet, "%s", (const char *)skeleton->notes->pdata[j]);
  }
  return sheet->skeletons->len > 0 || rp_input_fail(error, _("It holds no skeleton"));
}
