/* Reads an animated GIF as whole pictures, composited as a viewer shows them. */
#include "art/sheet-formats.h"

/* GLib has deprecated the type that an animation counts time in, and gdk-pixbuf 2.44 its animations
 * altogether, for a library that the oldest systems that Riposte supports do not have. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static gboolean
add_pictures(RpSheet *sheet, GdkPixbufAnimation *animation, GError **error)
{
  GTimeVal time = { 0 };
  g_autoptr(GdkPixbufAnimationIter) iter = gdk_pixbuf_animation_get_iter(animation, &time);

  for (;;) {
    int ms = MAX(0, gdk_pixbuf_animation_iter_get_delay_time(iter));
    /* The iterator paints every frame on one canvas, so this must copy. */
    g_autoptr(GdkPixbuf) picture =
        gdk_pixbuf_add_alpha(gdk_pixbuf_animation_iter_get_pixbuf(iter), FALSE, 0, 0, 0);

    if (!rp_sheet_add_picture(sheet, picture, ms, error))
      return FALSE;
    /* Once a file has loaded, the frame that is "loading" is its last. */
    if (gdk_pixbuf_animation_iter_on_currently_loading_frame(iter))
      return TRUE;
    g_time_val_add(&time, ms * 1000L);
    if (!gdk_pixbuf_animation_iter_advance(iter, &time))
      return TRUE;
  }
}

gboolean
rp_sheet_read_gif(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GdkPixbufAnimation) animation = NULL;

  if (!rp_image_check_file(file, error))
    return FALSE;
  animation = gdk_pixbuf_animation_new_from_file(g_file_peek_path(file), error);
  if (animation == NULL || !add_pictures(sheet, animation, error))
    return FALSE;
  if (sheet->frames->len == 1)
    sheet->kind = RP_SHEET_IMAGE;
  return TRUE;
}

G_GNUC_END_IGNORE_DEPRECATIONS
