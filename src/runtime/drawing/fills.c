#include "fills.h"

#include "../base/arithmetic.h"
#include "panel.h"
#include "stand-ins.h"

/* How much of a bar shows, however little is left, and how much is gone however little is lost. */
#define SLIVER 4
#define NICK 1
/* The size of a portrait that has none. */
#define USUAL_PORTRAIT 64
/* The part of an upright figure's height that its portrait shows. */
#define BUST 0.6

/* How large the pixels of the element's own art are. */
static double
get_art_scale(const RpFill *fill, const RpPen *pen)
{
  int32_t clip = fill->element->clip;

  return clip != RP_NONE ? pen->canvas->program->clips[clip].scale / 100.0 : 1;
}

static bool
measure_text(RpFill *fill, const RpPen *pen, int32_t width)
{
  const RpElementRecord *element = fill->element;
  const char *text = element->source == RP_SOURCE_TEXT   ? fill->about->text
                     : element->source == RP_SOURCE_CLIP ? fill->about->clip
                     : fill->part != NULL                ? fill->part->text
                                                         : NULL;
  RpTextBox box = element->box;

  if (width > 0)
    box.width = (int32_t)rp_min(width, box.width);
  if (fill->mirrored && box.align != RP_ALIGN_CENTER)
    box.align = box.align == RP_ALIGN_LEFT ? RP_ALIGN_RIGHT : RP_ALIGN_LEFT;
  if (element->font == RP_NONE ||
      !rp_paragraph_set(&fill->paragraph, pen, element->font, box, text))
    return false;
  fill->size = (RpVector){ fill->paragraph.width, fill->paragraph.height };
  return true;
}

/* The size of what it shows, if nothing stretches that. */
static RpVector
get_own_size(const RpFill *fill, const RpPen *pen)
{
  double scale = get_art_scale(fill, pen);
  RpRegion region;
  RpBox bounds;

  if (fill->element->source == RP_SOURCE_PORTRAIT)
    return (RpVector){ USUAL_PORTRAIT, USUAL_PORTRAIT };
  if (!rp_pen_find(pen, fill->picture, &region))
    return (RpVector){ 0 };
  bounds = rp_region_get_bounds(&region);
  return (RpVector){ bounds.width * scale, bounds.height * scale };
}

bool
rp_fill_measure(RpFill *fill, const RpPen *pen, RpSpot wanted)
{
  const RpElementRecord *element = fill->element;
  RpRegion region;
  RpVector own;

  if (element->kind == RP_ELEMENT_TEXT)
    return measure_text(fill, pen, wanted.x);
  fill->is_icon =
      element->source == RP_SOURCE_PICTURE && rp_pen_find(pen, fill->about->picture, &region);
  fill->picture = fill->is_icon        ? fill->about->picture
                  : fill->part != NULL ? fill->part->picture
                                       : element->picture;
  own = wanted.x < 0 || wanted.y < 0 ? get_own_size(fill, pen) : (RpVector){ 0 };
  fill->size = (RpVector){ wanted.x < 0 ? own.x : wanted.x, wanted.y < 0 ? own.y : wanted.y };
  /* A picture that is given one length keeps its proportions. */
  if (element->kind == RP_ELEMENT_PICTURE && own.x > 0 && own.y > 0 && wanted.x >= 0)
    fill->size.y = own.y * wanted.x / own.x;
  else if (element->kind == RP_ELEMENT_PICTURE && own.x > 0 && own.y > 0 && wanted.y >= 0)
    fill->size.x = own.x * wanted.y / own.y;
  return true;
}

static RpBox
get_box(RpVector size)
{
  return (RpBox){ -size.x / 2, -size.y / 2, size.x, size.y };
}

static void
draw_icon(const RpFill *fill, RpPen pen)
{
  RpRegion region;
  double fit;

  if (!rp_pen_find(&pen, fill->picture, &region) || region.width <= 0 || region.height <= 0)
    return;
  fit = rp_lesser(fill->size.x / region.width, fill->size.y / region.height);
  pen.color = 0xffffff;
  rp_picture_draw_part(pen, &region, (RpBox){ 0, 0, region.width, region.height },
                       get_box((RpVector){ region.width * fit, region.height * fit }));
}

/* Stands all of a speaker's portrait at the bottom of the box. */
static void
draw_bust(const RpFill *fill, RpPen pen, const RpRegion *region)
{
  double fit = rp_lesser(fill->size.x / region->width, fill->size.y / region->height);
  RpBox box = get_box((RpVector){ region->width * fit, region->height * fit });

  box.y = fill->size.y / 2 - box.height;
  rp_picture_draw_part(pen, region, (RpBox){ 0, 0, region->width, region->height }, box);
}

/* Covers the box with the middle of a portrait, or with the top of a figure over its feet. */
static void
draw_portrait(const RpFill *fill, RpPen pen)
{
  bool is_figure = fill->part->value != 0;
  RpRegion region;
  RpBox from;

  if (!rp_pen_find(&pen, fill->picture, &region)) {
    rp_stand_in_draw_face(pen, fill->part->side, rp_lesser(fill->size.x, fill->size.y));
    return;
  }
  from.height = rp_lesser(region.height * (is_figure && region.height > region.width ? BUST : 1),
                          region.width * fill->size.y / fill->size.x);
  from.width = from.height * fill->size.x / fill->size.y;
  from.x = (is_figure ? -region.left : region.width / 2.0) - from.width / 2;
  from.x = rp_greater(0, rp_lesser(from.x, region.width - from.width));
  from.y = is_figure ? 0 : (region.height - from.height) / 2;
  rp_transform_scale(&pen.place, fill->part->mirror ? -1 : 1, 1);
  if (from.width > 0 && !is_figure && fill->about->kind == RP_ITEM_DIALOGUE)
    draw_bust(fill, pen, &region);
  else if (from.width > 0)
    rp_picture_draw_part(pen, &region, from, get_box(fill->size));
}

/* Draws a panel as far as @length from where its element's direction starts. */
static void
draw_panel(const RpFill *fill, RpPen pen, double length)
{
  const RpElementRecord *element = fill->element;
  double scale = get_art_scale(fill, &pen);
  RpBox box = get_box((RpVector){ fill->size.x / scale, fill->size.y / scale });
  RpBox shown = box;

  *(element->heading < RP_HEADING_DOWN ? &shown.width : &shown.height) = length / scale;
  if (element->heading == RP_HEADING_LEFT)
    shown.x += box.width - shown.width;
  if (element->heading == RP_HEADING_UP)
    shown.y += box.height - shown.height;
  rp_pen_enlarge(&pen, scale);
  rp_panel_draw(&pen, fill->picture,
                element->corner.x != RP_NONE ? (RpVector){ element->corner.x, element->corner.y }
                                             : (RpVector){ -1, -1 },
                box, shown);
}

static double
get_length(const RpFill *fill)
{
  return fill->element->heading < RP_HEADING_DOWN ? fill->size.x : fill->size.y;
}

static double
measure_bar(const RpItem *reading, int64_t value, double length)
{
  double filled = rp_round(rp_item_get_part(reading, value) * length);

  if (value <= 0 || value >= reading->max)
    return rp_lesser(filled, length);
  return rp_lesser(rp_greater(filled, SLIVER), length - NICK);
}

static void
draw_bar(const RpFill *fill, RpPen pen)
{
  const RpElementRecord *element = fill->element;
  const RpItem *reading = fill->part != NULL ? fill->part : fill->about;
  double part = rp_item_get_part(reading, reading->value);
  uint32_t color = pen.color;

  pen.color = (uint32_t)element->trail_color;
  if (element->trail_color != RP_NONE && reading->trail > reading->value)
    draw_panel(fill, pen, measure_bar(reading, reading->trail, get_length(fill)));
  pen.color = element->low_color != RP_NONE && part <= 0.25   ? (uint32_t)element->low_color
              : element->half_color != RP_NONE && part <= 0.5 ? (uint32_t)element->half_color
                                                              : color;
  draw_panel(fill, pen, measure_bar(reading, reading->value, get_length(fill)));
}

void
rp_fill_draw(const RpFill *fill, RpPen pen)
{
  const RpElementRecord *element = fill->element;

  pen.color = element->own_color                   ? fill->about->color
              : fill->about->side == RP_SIDE_RIGHT ? (uint32_t)element->right_color
                                                   : (uint32_t)element->color;
  if (!(fill->size.x > 0 && fill->size.y > 0))
    return;
  if (fill->part != NULL && !fill->is_icon)
    pen.model = fill->part;
  if (fill->mirrored && (fill->is_icon || element->kind == RP_ELEMENT_TEXT))
    rp_transform_scale(&pen.place, -1, 1);
  if (element->kind == RP_ELEMENT_TEXT)
    rp_paragraph_draw(&fill->paragraph, pen);
  else if (element->kind == RP_ELEMENT_BAR)
    draw_bar(fill, pen);
  else if (element->kind == RP_ELEMENT_PANEL)
    draw_panel(fill, pen, get_length(fill));
  else if (fill->is_icon)
    draw_icon(fill, pen);
  else if (element->source == RP_SOURCE_PORTRAIT && fill->part != NULL)
    draw_portrait(fill, pen);
  else
    rp_picture_draw(pen, fill->picture, get_box(fill->size));
}
