#include "elements.h"

#include <string.h>

#include "../base/arithmetic.h"
#include "aspects.h"
#include "strands.h"
#include "typesetting.h"

/* How much of a bar shows, however little is left, and how much is gone however little is lost. */
#define SLIVER 4
#define NICK 1
/* No element lies farther from its item's place than this many of the item's sizes, plus this many
 * pixels. */
#define REACH_IN_SIZES 2
#define REACH 400

/* One item on its way through its elements. */
typedef struct {
  const RpElementRecord *next, *end;
  RpAspects aspects;
  bool wordless;
} Walk;

void
rp_elements_index(RpCanvas *canvas)
{
  const RpProgram *program = canvas->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_ELEMENT]; i++) {
    RpSlice *look = &canvas->looks[program->elements[i].item];

    if (look->count == 0)
      look->first = i;
    look->count = i + 1 - look->first;
  }
}

/* The scale of the sprite that @picture is a frame of, in percent. */
static int32_t
get_sprite_scale(const RpProgram *program, int32_t picture)
{
  int32_t low = 0, high = picture != RP_NONE ? program->counts[RP_TABLE_CLIP] : 0;

  while (low < high) {
    int32_t middle = low + (high - low) / 2;
    RpSlice pictures = program->clips[middle].pictures;

    if (picture < pictures.first)
      high = middle;
    else if (picture - pictures.first >= pictures.count)
      low = middle + 1;
    else
      return program->clips[middle].scale;
  }
  return 100;
}

/* A stand-in for missing art leaves out the sprite's scale, which is in the item's. */
static double
get_scale(const RpPen *pen)
{
  return (double)pen->item->scale / get_sprite_scale(pen->canvas->program, pen->item->picture);
}

/* An actor's own mirroring depends on the way that its art looks. */
static bool
is_mirrored(const RpItem *item)
{
  return item->kind == RP_ITEM_ACTOR ? item->facing % 3 == 1 : item->mirror;
}

static void
take_place(RpPen *pen, const RpElementRecord *element, const RpAspects *aspects)
{
  const RpItem *item = pen->item;

  if (element->posed)
    rp_pen_pose(pen, get_scale(pen));
  rp_transform_move(&pen->place, rp_aspects_measure(aspects, element->x),
                    rp_aspects_measure(aspects, element->y));
  rp_transform_turn(&pen->place, rp_aspects_measure(aspects, element->angle));
  rp_pen_enlarge(pen, rp_greater(0, 1 + rp_aspects_measure(aspects, element->growth)));
  if (element->mirrors && is_mirrored(item))
    rp_transform_scale(&pen->place, -1, 1);
  pen->color = element->colored             ? item->color
               : item->side == RP_SIDE_LEFT ? (uint32_t)element->left_color
                                            : (uint32_t)element->right_color;
}

/* What lies behind a text is no wider than the stage, so that the text need not shrink for it. */
static RpBox
get_box(const RpPen *pen, const RpElementRecord *element, const RpAspects *aspects)
{
  double stage = pen->canvas->scene->width * (double)pen->canvas->options.density / pen->scale;
  double text = aspects->values[RP_ASPECT_TEXT_WIDTH];
  double width = rp_aspects_measure(aspects, element->width);
  double height = rp_aspects_measure(aspects, element->height);

  if (text > 0 && pen->item->on_screen)
    width = rp_lesser(width, rp_greater(stage, text));
  return (RpBox){ -width / 2, -height / 2, width, height };
}

static void
draw_picture(RpPen pen, int32_t picture, RpBox box)
{
  RpRegion region;
  double unit;

  if (!rp_pen_find(&pen, picture, &region) || region.width <= 0 || region.height <= 0)
    return;
  if (box.width == 0 && box.height == 0) {
    rp_pen_draw(&pen, &region, RP_FILTER_SMOOTH);
    return;
  }
  /* Only now is it known how far the picture is stretched, and so which density suits it. */
  unit = rp_region_get_unit(&region);
  pen.scale *= rp_lesser(box.width / (region.width * unit), box.height / (region.height * unit));
  if (rp_pen_find(&pen, picture, &region))
    rp_pen_stretch(&pen, &region, (RpBox){ 0, 0, region.width, region.height }, box,
                   RP_FILTER_SMOOTH);
}

/* Draws the nine slices of a panel, as far as @shown from its left edge. */
static void
draw_panel(const RpPen *pen, const RpElementRecord *element, RpBox box, double shown)
{
  RpVector corner = { element->corner_x, element->corner_y };
  double fit = rp_lesser(1, rp_lesser(box.width / rp_greater(2 * corner.x, 1),
                                      box.height / rp_greater(2 * corner.y, 1)));
  double xs[] = { 0, corner.x * fit, box.width - corner.x * fit, box.width };
  double ys[] = { 0, corner.y * fit, box.height - corner.y * fit, box.height };
  RpRegion region;

  if (!rp_pen_find(pen, element->picture, &region))
    return;

  double unit = rp_region_get_unit(&region);
  double us[] = { 0, corner.x / unit, region.width - corner.x / unit, region.width };
  double vs[] = { 0, corner.y / unit, region.height - corner.y / unit, region.height };

  for (int i = 0; i < 9; i++) {
    int column = i % 3, row = i / 3;
    double whole = xs[column + 1] - xs[column];
    double width = rp_lesser(whole, shown - xs[column]);

    if (width > 0)
      rp_pen_stretch(pen, &region,
                     (RpBox){ us[column], vs[row], (us[column + 1] - us[column]) * width / whole,
                              vs[row + 1] - vs[row] },
                     (RpBox){ box.x + xs[column], box.y + ys[row], width, ys[row + 1] - ys[row] },
                     RP_FILTER_SMOOTH);
  }
}

static double
measure_bar(const RpItem *item, RpSource source, double width)
{
  int64_t value = source == RP_SOURCE_TRAIL ? item->trail : item->value;
  double filled = rp_round(rp_item_get_part(item, value) * width);

  if (value <= 0 || value >= item->max)
    return filled;
  return rp_lesser(rp_greater(filled, SLIVER), width - NICK);
}

static void draw_level(Walk *walk, const RpPen *parent, int32_t depth);

/* The one value of an element's own text is that of its item. */
static const char *
write_own_text(const RpPen *pen, int32_t phrase, char text[2 * RP_MAX_NUMBER_BYTES])
{
  const char *wording =
      rp_program_get_wording(pen->canvas->program, phrase, pen->canvas->scene->language);
  const char *blank = wording != NULL ? strstr(wording, "{0}") : NULL;

  if (blank == NULL || strlen(wording) >= RP_MAX_NUMBER_BYTES)
    return wording;
  memcpy(text, wording, blank - wording);
  rp_number_write(pen->item->value, RP_FORM_PLAIN, "", text + (blank - wording));
  memcpy(text + strlen(text), blank + 3, strlen(blank + 3) + 1);
  return text;
}

static void
draw_text(Walk *walk, RpPen pen, const RpElementRecord *element, double most_width)
{
  const RpItem *item = pen.item;
  double *aspects = walk->aspects.values;
  char filled[2 * RP_MAX_NUMBER_BYTES];
  const char *text = element->source == RP_SOURCE_TEXT ? item->text
                     : element->source == RP_SOURCE_CLIP
                         ? item->clip
                         : write_own_text(&pen, element->text, filled);
  RpParagraph line;

  if (!rp_paragraph_set(&line, &pen, element->font, element->box, text))
    return;
  if (most_width > 0 && line.width > most_width)
    rp_pen_enlarge(&pen, most_width / line.width);
  aspects[RP_ASPECT_TEXT_WIDTH] = line.width;
  aspects[RP_ASPECT_TEXT_HEIGHT] = line.height;
  draw_level(walk, &pen, element->depth + 1);
  aspects[RP_ASPECT_TEXT_WIDTH] = aspects[RP_ASPECT_TEXT_HEIGHT] = 0;
  rp_paragraph_draw(&line, pen);
}

static void
draw_element(Walk *walk, RpPen pen, const RpElementRecord *element)
{
  RpBox box;

  take_place(&pen, element, &walk->aspects);
  if (!(pen.scale > 0))
    return;
  box = get_box(&pen, element, &walk->aspects);
  if (element->kind == RP_ELEMENT_TEXT) {
    if (!walk->wordless)
      draw_text(walk, pen, element, box.width);
    return;
  }
  if (element->kind == RP_ELEMENT_PICTURE)
    draw_picture(pen, element->picture, box);
  else if (element->kind == RP_ELEMENT_PANEL)
    draw_panel(&pen, element, box, box.width);
  else if (element->kind == RP_ELEMENT_BAR)
    draw_panel(&pen, element, box, measure_bar(pen.item, element->source, box.width));
  else if (element->kind == RP_ELEMENT_STRAND)
    rp_strand_draw(&pen, element->picture, box.height);
  draw_level(walk, &pen, element->depth + 1);
}

/* Draws the elements of @depth that come next. Deeper ones that are left have a hidden parent. */
static void
draw_level(Walk *walk, const RpPen *parent, int32_t depth)
{
  while (walk->next < walk->end && walk->next->depth >= depth) {
    const RpElementRecord *element = walk->next++;

    if (element->depth == depth && rp_aspects_pass(&walk->aspects, element->when))
      draw_element(walk, *parent, element);
  }
}

/* Most of a crowd may be out of view, and a preview then need not make its names. */
static bool
may_be_in_view(const RpPen *pen)
{
  const RpScene *scene = pen->canvas->scene;
  const RpItem *item = pen->item;
  RpVector place = pen->place.origin;
  double size = (double)rp_max(item->width, item->height);
  double reach =
      (REACH_IN_SIZES * size + REACH) * rp_greater(1, get_scale(pen)) * pen->place.down.y;

  return place.x > -reach && place.x < scene->width + reach && place.y > -reach &&
         place.y < scene->height + reach;
}

static void
draw_elements(const RpPen *pen, bool wordless)
{
  const RpProgram *program = pen->canvas->program;
  RpSlice look = pen->canvas->looks[pen->item->kind];

  if (look.count > 0 && (rp_item_is_knot(pen->item) || may_be_in_view(pen)))
    draw_level(&(Walk){ &program->elements[look.first], &program->elements[look.first + look.count],
                        rp_aspects_read(program, pen->item), wordless },
               pen, 0);
}

void
rp_elements_draw(const RpPen *pen)
{
  draw_elements(pen, false);
}

void
rp_elements_draw_figure(RpPen pen)
{
  RpItem actor = *pen.item;

  actor.kind = RP_ITEM_ACTOR;
  pen.item = &actor;
  draw_elements(&pen, true);
}
