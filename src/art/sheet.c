#include "art/sheet.h"

#include <glib/gi18n.h>

#define MAX_POSES_KEPT 400

static void
clear_tag(gpointer tag)
{
  g_array_unref(((RpSheetTag *)tag)->frames);
}

RpSheet *
rp_sheet_new(void)
{
  RpSheet *sheet = g_atomic_rc_box_new0(RpSheet);

  sheet->pages = g_ptr_array_new_with_free_func((GDestroyNotify)rp_page_unref);
  sheet->frames = g_array_new(FALSE, FALSE, sizeof(RpSheetFrame));
  sheet->tags = g_array_new(FALSE, FALSE, sizeof(RpSheetTag));
  g_array_set_clear_func(sheet->tags, clear_tag);
  sheet->skeletons = g_ptr_array_new_with_free_func((GDestroyNotify)rp_skeleton_free);
  sheet->notes = g_ptr_array_new_with_free_func(g_free);
  sheet->rigs = g_ptr_array_new_with_free_func((GDestroyNotify)rp_rig_unref);
  sheet->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  sheet->strings = g_string_chunk_new(256);
  sheet->names = g_hash_table_new(g_str_hash, g_str_equal);
  sheet->stills =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)rp_still_unref);
  sheet->poses =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)rp_still_unref);
  g_mutex_init(&sheet->stills_lock);
  return sheet;
}

static void
clear_sheet(gpointer data)
{
  RpSheet *sheet = data;

  g_clear_pointer(&sheet->typeface, rp_typeface_free);
  g_ptr_array_unref(sheet->pages);
  g_array_unref(sheet->frames);
  g_array_unref(sheet->tags);
  g_ptr_array_unref(sheet->skeletons);
  g_ptr_array_unref(sheet->rigs);
  g_ptr_array_unref(sheet->notes);
  g_hash_table_unref(sheet->stamps);
  g_string_chunk_free(sheet->strings);
  g_hash_table_unref(sheet->names);
  g_hash_table_unref(sheet->stills);
  g_hash_table_unref(sheet->poses);
  g_mutex_clear(&sheet->stills_lock);
}

RpSheet *
rp_sheet_ref(RpSheet *sheet)
{
  return g_atomic_rc_box_acquire(sheet);
}

void
rp_sheet_unref(RpSheet *sheet)
{
  g_atomic_rc_box_release_full(sheet, clear_sheet);
}

static gboolean
spend_pixels(gint64 *total, RpPoint size, int limit, GError **error)
{
  *total += (gint64)size.x * size.y;
  if (*total <= limit)
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
              _("Its pictures add up to more than the limit of %d million pixels"),
              limit / 1000000);
  return FALSE;
}

gboolean
rp_sheet_add_page(RpSheet *sheet, GdkPixbuf *image, GError **error)
{
  g_ptr_array_add(sheet->pages, rp_page_new(image));
  return spend_pixels(&sheet->page_pixels, rp_image_get_size(image), RP_SHEET_MAX_PAGE_PIXELS,
                      error);
}

static gboolean
check_area(const RpSheet *sheet, const RpCut *cut, GError **error)
{
  RpPoint page = rp_page_get_size(sheet->pages->pdata[cut->page]);
  RpRect area = cut->area;

  if (area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
      area.width <= page.x - area.x && area.height <= page.y - area.y)
    return TRUE;
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
              _("%d × %d px at %d, %d lies outside the image, which is %d × %d px"), area.width,
              area.height, area.x, area.y, page.x, page.y);
  return FALSE;
}

/* Aseprite and Animate write areas that overflow their frames, and none of that art is spare. */
static gboolean
grow_to_fit(RpSheetFrame *frame, GError **error)
{
  RpCut *cut = &frame->cut;
  RpRect upright = rp_cut_get_upright_area(cut);
  RpPoint shift = { MAX(0, -cut->offset.x), MAX(0, -cut->offset.y) };

  cut->size.x = MAX(1, shift.x + MAX(cut->size.x, upright.x + upright.width));
  cut->size.y = MAX(1, shift.y + MAX(cut->size.y, upright.y + upright.height));
  cut->offset = (RpPoint){ cut->offset.x + shift.x, cut->offset.y + shift.y };
  frame->pivot = (RpPoint){ frame->pivot.x + shift.x, frame->pivot.y + shift.y };
  return rp_image_check_size(cut->size.x, cut->size.y, error);
}

static const char *
claim_name(RpSheet *sheet, const char *wanted, int index)
{
  g_autofree char *numbered = g_strdup_printf("%s #%d", wanted, index);
  char *name = g_string_chunk_insert(sheet->strings,
                                     rp_sheet_find_frame(sheet, wanted) < 0 ? wanted : numbered);

  g_hash_table_insert(sheet->names, name, GINT_TO_POINTER(index + 1));
  return name;
}

gboolean
rp_sheet_add_frame(RpSheet *sheet, RpSheetFrame frame, GError **error)
{
  if (sheet->frames->len >= RP_SHEET_MAX_FRAMES) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("It is past the limit of %d frames"), RP_SHEET_MAX_FRAMES);
    return FALSE;
  }
  if (!check_area(sheet, &frame.cut, error) || !grow_to_fit(&frame, error)) {
    g_prefix_error(error, _("Frame “%s”: "), frame.name);
    return FALSE;
  }
  frame.name = claim_name(sheet, frame.name, sheet->frames->len);
  g_array_append_val(sheet->frames, frame);
  return spend_pixels(&sheet->frame_pixels, frame.cut.size, RP_SHEET_MAX_FRAME_PIXELS, error);
}

gboolean
rp_sheet_add_picture(RpSheet *sheet, GdkPixbuf *image, int ms, GError **error)
{
  g_autofree char *name = g_strdup_printf("%u", sheet->frames->len);
  RpPoint size = rp_image_get_size(image);
  RpCut cut = { .page = sheet->pages->len, .area = { 0, 0, size.x, size.y } };

  return rp_sheet_add_page(sheet, image, error) &&
         rp_sheet_add_frame(sheet, (RpSheetFrame){ .name = name, .cut = cut, .ms = ms }, error);
}

void
rp_sheet_add_alias(RpSheet *sheet, const char *name, int index)
{
  claim_name(sheet, name, index);
}

gboolean
rp_sheet_check_room(RpPoint size, guint count, GError **error)
{
  gint64 others = (gint64)size.x * size.y * ((gint64)count - 1);

  return spend_pixels(&others, size, RP_SHEET_MAX_PAGE_PIXELS, error);
}

GArray *
rp_sheet_add_tag(RpSheet *sheet, const char *name, gboolean pingpong)
{
  RpSheetTag tag = { g_string_chunk_insert(sheet->strings, name),
                     g_array_new(FALSE, FALSE, sizeof(int)), pingpong };

  g_array_append_val(sheet->tags, tag);
  return tag.frames;
}

RpSkeleton *
rp_sheet_add_skeleton(RpSheet *sheet, const char *name)
{
  RpSkeleton *skeleton = rp_skeleton_new(name);

  g_ptr_array_add(sheet->skeletons, skeleton);
  return skeleton;
}

void
rp_sheet_add_note(RpSheet *sheet, const char *format, ...)
{
  g_autofree char *note = NULL;
  va_list arguments;

  va_start(arguments, format);
  note = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (sheet->notes->len < RP_SHEET_MAX_NOTES &&
      !g_ptr_array_find_with_equal_func(sheet->notes, note, g_str_equal, NULL))
    g_ptr_array_add(sheet->notes, g_steal_pointer(&note));
}

const RpSheetFrame *
rp_sheet_get_frame(const RpSheet *sheet, int index)
{
  return (guint)index < sheet->frames->len ? &g_array_index(sheet->frames, RpSheetFrame, index)
                                           : NULL;
}

int
rp_sheet_find_frame(const RpSheet *sheet, const char *name)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(sheet->names, name)) - 1;
}

RpPage *
rp_sheet_get_first_page(const RpSheet *sheet)
{
  return sheet->pages->pdata[0];
}

RpStill *
rp_sheet_cut(RpSheet *sheet, const RpCut *cut, const char *key)
{
  g_autofree char *id =
      g_strdup_printf("%d %d %d %d %d %d %d %d %d %d %s", cut->page, cut->area.x, cut->area.y,
                      cut->area.width, cut->area.height, cut->rotated, cut->offset.x, cut->offset.y,
                      cut->size.x, cut->size.y, key != NULL ? key : "");
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&sheet->stills_lock);
  RpStill *still = g_hash_table_lookup(sheet->stills, id);

  if (still == NULL) {
    still = rp_still_new(sheet->pages->pdata[cut->page], cut, key);
    g_hash_table_insert(sheet->stills, g_steal_pointer(&id), still);
  }
  return rp_still_ref(still);
}

static RpStill *
paint_pose(const RpSheetFrame *frame)
{
  g_autoptr(GdkPixbuf) image = rp_rig_paint(frame->rig, frame->pose);
  g_autoptr(RpPage) page = rp_page_new(image);
  RpPoint size = rp_image_get_size(image);

  rp_page_pack(page);
  return rp_still_new(page, &(RpCut){ .area = { 0, 0, size.x, size.y }, .size = size }, NULL);
}

/* Other threads do not wait while it paints. A skeleton has too many poses to keep them all. */
static RpStill *
cut_pose(RpSheet *sheet, const RpSheetFrame *frame)
{
  g_autofree char *id =
      g_strdup_printf("%p %d %d %d %d", (gpointer)frame->rig, frame->pose.animation,
                      frame->pose.time, frame->pose.skin, frame->pose.level);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&sheet->stills_lock);
  RpStill *still = g_hash_table_lookup(sheet->poses, id);

  if (still != NULL)
    return rp_still_ref(still);
  g_clear_pointer(&locker, g_mutex_locker_free);
  still = paint_pose(frame);
  locker = g_mutex_locker_new(&sheet->stills_lock);
  if (g_hash_table_size(sheet->poses) >= MAX_POSES_KEPT)
    g_hash_table_remove_all(sheet->poses);
  g_hash_table_insert(sheet->poses, g_steal_pointer(&id), rp_still_ref(still));
  return still;
}

RpStill *
rp_sheet_cut_frame(RpSheet *sheet, const RpSheetFrame *frame, const char *key)
{
  return frame->rig != NULL ? cut_pose(sheet, frame) : rp_sheet_cut(sheet, &frame->cut, key);
}

RpStill *
rp_sheet_cut_page(RpSheet *sheet, int index, const char *key)
{
  RpPoint size = rp_page_get_size(sheet->pages->pdata[index]);

  return rp_sheet_cut(sheet, &(RpCut){ index, { 0, 0, size.x, size.y }, .size = size }, key);
}
