#include "art/importing/pose.h"

#include <math.h>

#include "art/clip.h"
#include "art/skeleton/survey.h"

/* A clip with directions is seen as on the left of a battle. */
#define FACING_RIGHT 6
#define SOLID 240
#define DARK 72

static void
weigh_pixels(RpPose *pose, const RpStill *still)
{
  g_autoptr(GdkPixbuf) pixels = rp_still_get_area(still, pose->visible);
  double moment = 0;

  for (int y = 0; y < pose->visible.height; y++) {
    const guint8 *pixel = rp_image_get_pixel(pixels, 0, y);

    for (int x = 0; x < pose->visible.width; x++, pixel += 4) {
      double alpha = pixel[3] / 255.0;

      moment += (pose->visible.x + x + 0.5) * alpha;
      pose->weight += alpha;
      pose->soft_weight += pixel[3] < SOLID ? alpha : 0;
      pose->dark_weight += MAX(pixel[0], MAX(pixel[1], pixel[2])) < DARK ? alpha : 0;
    }
  }
  pose->middle = (int)lround(moment / MAX(pose->weight, 1e-9));
}

static gboolean
locate(RpArtLibrary *art, RpNode *clip, int index, RpSheetFrame *found)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(art, rp_clip_get_file(clip, index), NULL);

  return sheet != NULL && rp_clip_locate(clip, index, 0, sheet, found, NULL);
}

gboolean
rp_pose_has_own_pivot(RpArtLibrary *art, RpNode *clip, int index)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(art, rp_clip_get_file(clip, index), NULL);
  RpSheetFrame frame;

  return sheet != NULL &&
         (sheet->kind == RP_SHEET_SKELETON ||
          (sheet->has_chosen_pivots && locate(art, clip, index, &frame) && frame.has_pivot));
}

RpPose
rp_pose_measure(RpArtLibrary *art, RpNode *clip, int index)
{
  g_auto(RpArtFrame) frame = { 0 };
  RpPose pose;

  if (clip == NULL || !rp_art_library_get_frame(art, clip, index, FACING_RIGHT, &frame, NULL))
    return (RpPose){ 0 };
  pose = (RpPose){ rp_still_get_size(frame.still), frame.pivot,
                   rp_pose_has_own_pivot(art, clip, index), rp_still_get_visible(frame.still) };
  if (pose.visible.width > 0)
    weigh_pixels(&pose, frame.still);
  return pose;
}

RpRect
rp_pose_find_extent(RpArtLibrary *art, RpNode *clip, int index)
{
  return rp_clip_find_extent(art, clip, index, FACING_RIGHT);
}

gboolean
rp_pose_is_steady(RpArtLibrary *art, RpNode *clip, RpPoint size)
{
  for (int i = 1; i < rp_clip_count_frames(clip); i++) {
    RpSheetFrame frame;

    if (locate(art, clip, i, &frame) && (frame.cut.size.x != size.x || frame.cut.size.y != size.y))
      return FALSE;
  }
  return TRUE;
}
