/* Reads an animated GIF as whole pictures, composited as a viewer shows them. */
#include <glib/gi18n.h>

#include "art/byte-reader.h"
#include "art/sheet-formats.h"
#include "model/io/input.h"

enum {
  EXTENSION = 0x21,
  PICTURE = 0x2c
};

/* Takes a descriptor's flags, then so many more bytes, then the colors that the flags announce. */
static void
skip_colors(RpByteReader *in, gsize gap)
{
  guint32 flags = rp_byte_reader_take_little(in, 1);

  rp_byte_reader_take(in, gap + (flags & 0x80 ? 6u << (flags & 7) : 0));
}

static guint32
take_area(RpByteReader *in)
{
  guint32 width = rp_byte_reader_take_little(in, 2);

  return width * rp_byte_reader_take_little(in, 2);
}

/* Loaders differ in when they tell that a picture is the last, and some only do a cycle later.
 * Returns 0 if the screen or a picture has no area, which they do not check. */
static guint
count_pictures(GBytes *bytes)
{
  RpByteReader in = rp_byte_reader_open(bytes);
  guint count = 0;

  rp_byte_reader_take(&in, 6);
  if (take_area(&in) == 0)
    return 0;
  skip_colors(&in, 2);
  for (guint32 kind; in.left > 0 && (kind = rp_byte_reader_take_little(&in, 1)) != ';';) {
    if (kind == PICTURE) {
      count++;
      rp_byte_reader_take(&in, 4);
      if (take_area(&in) == 0)
        return 0;
      skip_colors(&in, 0);
    } else if (kind != EXTENSION) {
      continue;
    }
    rp_byte_reader_take(&in, 1);
    while (rp_byte_reader_take(&in, rp_byte_reader_take_little(&in, 1)).left > 0)
      continue;
  }
  return count;
}

/* GLib has deprecated the type that an animation counts time in, and gdk-pixbuf 2.44 its animations
 * altogether, for a library that the oldest systems that Riposte supports do not have. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static gboolean
add_pictures(RpSheet *sheet, GdkPixbufAnimation *animation, guint count, GError **error)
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
    g_time_val_add(&time, ms * 1000L);
    if (sheet->frames->len >= count || !gdk_pixbuf_animation_iter_advance(iter, &time))
      return TRUE;
  }
}

gboolean
rp_sheet_read_gif(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GBytes) bytes = rp_input_load(file, NULL, NULL, error);
  g_autoptr(GdkPixbufAnimation) animation = NULL;
  guint count;

  if (bytes == NULL)
    return FALSE;
  count = count_pictures(bytes);
  if (count == 0)
    return rp_input_fail(error, _("It is damaged, or is not an image"));
  if (rp_image_check_file(file, error))
    animation = gdk_pixbuf_animation_new_from_file(g_file_peek_path(file), error);
  return animation != NULL && add_pictures(sheet, animation, count, error);
}

G_GNUC_END_IGNORE_DEPRECATIONS
