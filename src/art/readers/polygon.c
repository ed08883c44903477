#include "art/readers/polygon.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "model/io/input.h"

/* The triangles of a polygon cover its rectangle once at most. This many times means damage. */
#define MAX_COVERINGS 4
#define MAX_TRIANGLES 10000

/* The columns, from x up to y, whose pixels in @row have their centers within @triangle. */
static RpPoint
find_span(const RpPoint *triangle, int row, int width)
{
  double y = row + 0.5;
  double left = INFINITY;
  double right = -INFINITY;

  for (int i = 0; i < 3; i++) {
    RpPoint a = triangle[i];
    RpPoint b = triangle[(i + 1) % 3];

    if ((a.y < y) != (b.y < y)) {
      double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);

      left = fmin(left, x);
      right = fmax(right, x);
    }
  }
  return (RpPoint){ (int)CLAMP(ceil(left - 0.5), 0, width),
                    (int)CLAMP(floor(right + 0.5), 0, width) };
}

/* Returns how many pixels it copied. */
static int
copy_triangle(const RpPoint *triangle, const GdkPixbuf *from, GdkPixbuf *to)
{
  RpPoint size = rp_image_get_size(from);
  int top = MIN(triangle[0].y, MIN(triangle[1].y, triangle[2].y));
  int bottom = MAX(triangle[0].y, MAX(triangle[1].y, triangle[2].y));
  int count = 0;

  for (int y = MAX(top, 0); y < MIN(bottom, size.y); y++) {
    RpPoint span = find_span(triangle, y, size.x);

    if (span.y <= span.x)
      continue;
    memcpy(rp_image_edit_pixel(to, span.x, y), rp_image_get_pixel(from, span.x, y),
           4 * (gsize)(span.y - span.x));
    count += span.y - span.x;
  }
  return count;
}

static gboolean
copy_triangles(const GArray *places, const GArray *corners, RpRect area, const GdkPixbuf *from,
               GdkPixbuf *to)
{
  gint64 room = (gint64)MAX_COVERINGS * area.width * area.height;
  RpPoint triangle[3];

  for (guint i = 0; i < corners->len; i++) {
    guint corner = g_array_index(corners, int, i);

    if (corner >= places->len / 2 || room < 0)
      return FALSE;
    triangle[i % 3] = (RpPoint){ g_array_index(places, int, 2 * corner) - area.x,
                                 g_array_index(places, int, 2 * corner + 1) - area.y };
    if (i % 3 == 2)
      room -= copy_triangle(triangle, from, to);
  }
  return corners->len % 3 == 0;
}

gboolean
rp_sheet_cut_out_polygon(RpSheet *sheet, const GArray *places, const GArray *corners,
                         GError **error)
{
  RpSheetFrame *frame = &g_array_index(sheet->frames, RpSheetFrame, sheet->frames->len - 1);
  RpCut *cut = &frame->cut;
  RpRect area = cut->area;
  g_autoptr(GdkPixbuf) packed = NULL;
  g_autoptr(GdkPixbuf) alone = NULL;

  if (corners->len == 0 || area.width == 0 || area.height == 0)
    return TRUE;
  packed = rp_page_get_area(sheet->pages->pdata[cut->page], area);
  alone = rp_image_new_blank(area.width, area.height);
  if (corners->len > 3 * MAX_TRIANGLES || !copy_triangles(places, corners, area, packed, alone))
    return rp_input_fail(error, _("The polygon of “%s” is damaged, or has more than %d triangles"),
                         frame->name, MAX_TRIANGLES);
  cut->page = (int)sheet->pages->len;
  cut->area.x = cut->area.y = 0;
  return rp_sheet_add_page(sheet, alone, error);
}
