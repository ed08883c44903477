#include "draw/painter.h"

#include <math.h>

#include "draw/caption.h"
#include "draw/cutout.h"
#include "draw/figure.h"
#include "draw/lettering.h"
#include "draw/props.h"
#include "draw/shapes.h"

#define CACHE_BYTES (128 << 20)
/* Drawings that follow a clip's progress have this many steps, so that their stamps recur. */
#define PROGRESS_STEPS 24
/* Nothing smaller than this shows, and cairo cannot scale by 0. */
#define MIN_SCALE 0.001

struct RpPainter {
  RpArtLibrary *art;
  RpNode *root;
  const RpProgram *program;
  GHashTable *cutouts; /* by picture index, as they are first shown; no still if art is missing */
  RpStampCache *stamps;
};

/* One item on its way to the canvas. */
typedef struct {
  RpPainter *painter;
  cairo_t *cr;
  const RpItem *item;
  double zoom;       /* pixels for each stage pixel, with the camera's zoom */
  RpPlacement place; /* of the item, at that zoom; a painting function adjusts it */
} Brush;

static void
cutout_free(gpointer cutout)
{
  rp_cutout_clear(cutout);
  g_free(cutout);
}

RpPainter *
rp_painter_new(RpArtLibrary *art)
{
  RpPainter *painter = g_new0(RpPainter, 1);

  painter->art = g_object_ref(art);
  painter->cutouts = g_hash_table_new_full(NULL, NULL, NULL, cutout_free);
  painter->stamps = rp_stamp_cache_new(CACHE_BYTES);
  return painter;
}

void
rp_painter_free(RpPainter *painter)
{
  rp_stamp_cache_free(painter->stamps);
  g_hash_table_unref(painter->cutouts);
  g_clear_pointer(&painter->root, rp_node_unref);
  g_object_unref(painter->art);
  g_free(painter);
}

void
rp_painter_set_source(RpPainter *painter, RpNode *root, const RpProgram *program)
{
  rp_node_ref(root);
  g_clear_pointer(&painter->root, rp_node_unref);
  painter->root = root;
  painter->program = program;
  g_hash_table_remove_all(painter->cutouts);
}

/* Borrows the item's art, which is blank while it loads. Returns NULL if it has none, or that is
 * missing. */
static const RpCutout *
find_cutout(const Brush *brush)
{
  static const RpCutout blank;
  RpPainter *painter = brush->painter;
  int index = brush->item->picture;
  RpPicture picture;

  if (index == RP_NONE)
    return NULL;

  RpCutout *cutout = g_hash_table_lookup(painter->cutouts, GINT_TO_POINTER(index));
  if (cutout == NULL) {
    g_autoptr(GError) error = NULL;
    RpCutout found = { 0 };

    if (rp_program_get_picture(painter->program, index, &picture))
      rp_cutout_init(&found, painter->art, painter->root, &picture, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
      return &blank;
    cutout = g_memdup2(&found, sizeof found);
    g_hash_table_insert(painter->cutouts, GINT_TO_POINTER(index), cutout);
  }
  return cutout->still != NULL ? cutout : NULL;
}

#define GET_STAMP(brush, ...) \
  rp_stamp_cache_get((brush)->painter->stamps, (brush)->place.scale, __VA_ARGS__)

/* Most of a crowd or a large grid may be out of view, and needs no stamps. */
static gboolean
is_in_view(const Brush *brush, double x, double y, double width, double height)
{
  return rp_placement_is_in_view(&brush->place, &(cairo_rectangle_t){ x, y, width, height },
                                 brush->cr);
}

static double
get_part(gint64 value, gint64 max)
{
  return max > 0 ? CLAMP((double)value / (double)max, 0, 1) : 0;
}

static int
get_progress_step(const RpItem *item)
{
  return (int)lround(get_part(item->value, item->max) * PROGRESS_STEPS);
}

/* Applies what only sprites have. Returns whether anything is left to see. */
static gboolean
pose_sprite(Brush *brush, double scale)
{
  const RpItem *item = brush->item;

  brush->place.scale = brush->zoom * scale;
  brush->place.angle = item->angle % 360 * G_PI / 180;
  brush->place.turn_y = item->turn_y * brush->zoom;
  brush->place.tint = CLAMP(item->tint, 0, 100) / 100.0;
  brush->place.color = item->color;
  return brush->place.scale >= MIN_SCALE;
}

/* A stand-in for missing art leaves out the scale of the sprite, which is in the item's. */
static double
get_stand_in_scale(const Brush *brush)
{
  RpPicture picture;

  if (brush->item->picture == RP_NONE ||
      !rp_program_get_picture(brush->painter->program, brush->item->picture, &picture))
    return brush->item->scale / 100.0;

  RpNode *sprite = rp_node_get(rp_node_get(brush->painter->root, "sprites"), picture.sprite);
  return (double)brush->item->scale / (double)MAX(rp_node_get_int(sprite, "scale"), 1);
}

static void
paint_cutout(Brush *brush, const RpCutout *cutout, double scale)
{
  gboolean mirror = brush->item->mirror;
  cairo_rectangle_t bounds = rp_cutout_get_bounds(cutout, mirror);

  if (cutout->area.width == 0 || !pose_sprite(brush, scale) ||
      !rp_placement_is_in_view(&brush->place, &bounds, brush->cr))
    return;

  double resolution = rp_cutout_choose_scale(cutout, brush->place.scale);
  RpStamp *stamp =
      rp_stamp_cache_get(brush->painter->stamps, resolution, "art %u %d %d %d",
                         rp_still_get_id(cutout->still), cutout->pivot.x, cutout->pivot.y, mirror);
  if (stamp->surface == NULL)
    rp_cutout_render(cutout, resolution, mirror, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

static void
paint_lettering(Brush *brush, const RpLettering *lettering)
{
  cairo_rectangle_t reach = rp_lettering_get_reach(lettering);

  if (lettering->text == NULL || brush->place.scale < MIN_SCALE ||
      !rp_placement_is_in_view(&brush->place, &reach, brush->cr))
    return;

  RpStamp *stamp = GET_STAMP(brush, "text %d %x %d %x %s", (int)lettering->size, lettering->color,
                             lettering->backing, lettering->accent, lettering->text);
  if (stamp->surface == NULL)
    rp_lettering_render(lettering, brush->place.scale, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

static void
paint_background(Brush *brush)
{
  const RpItem *item = brush->item;
  const RpCutout *cutout = find_cutout(brush);
  RpPlacement *place = &brush->place;

  if (cutout == NULL || cutout->area.width == 0)
    return;

  double scale =
      MAX((double)item->width / cutout->area.width, (double)item->height / cutout->area.height);

  cairo_save(brush->cr);
  cairo_rectangle(brush->cr, round(place->x), round(place->y), ceil(item->width * brush->zoom),
                  ceil(item->height * brush->zoom));
  cairo_clip(brush->cr);
  place->x += (item->width - cutout->area.width * scale) * brush->zoom / 2;
  place->y += (item->height - cutout->area.height * scale) * brush->zoom / 2;
  paint_cutout(brush, cutout, scale);
  cairo_restore(brush->cr);
}

static void
paint_cell(Brush *brush)
{
  const RpItem *item = brush->item;

  if (!is_in_view(brush, 0, 0, item->width, item->height))
    return;

  RpStamp *stamp = GET_STAMP(brush, "cell %d %d %d", item->width, item->height, (int)item->value);
  if (stamp->surface == NULL)
    rp_prop_render_cell(item->width, item->height, (char)item->value, brush->zoom, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

static void
paint_shadow(Brush *brush)
{
  const RpItem *item = brush->item;

  if (!is_in_view(brush, -item->width / 2.0, -item->height / 2.0, item->width, item->height))
    return;

  RpStamp *stamp = GET_STAMP(brush, "shadow %d %d", item->width, item->height);
  if (stamp->surface == NULL)
    rp_prop_render_shadow(item->width, item->height, brush->zoom, stamp);
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

static void
paint_figure(Brush brush)
{
  const RpItem *item = brush.item;
  int step = get_progress_step(item);
  cairo_rectangle_t bounds = rp_figure_get_bounds(item->height);

  if (!pose_sprite(&brush, get_stand_in_scale(&brush)) ||
      !rp_placement_is_in_view(&brush.place, &bounds, brush.cr))
    return;

  RpStamp *stamp = GET_STAMP(&brush, "figure %d %d %d %d %d %s", item->width, item->height,
                             item->facing, item->side, step, item->clip != NULL ? item->clip : "");
  if (stamp->surface == NULL) {
    RpFigure figure = { MAX(item->width, 1), MAX(item->height, 1), item->facing,
                        rp_get_side_color(item->side),
                        rp_pose_for_clip(item->clip, (double)step / PROGRESS_STEPS) };
    rp_figure_render(&figure, brush.place.scale, stamp);
  }
  rp_stamp_paint(stamp, brush.cr, &brush.place);
}

static void
paint_actor(Brush *brush)
{
  const RpItem *item = brush->item;
  const RpCutout *cutout = find_cutout(brush);

  if (cutout != NULL) {
    paint_cutout(brush, cutout, item->scale / 100.0);
    return;
  }
  paint_figure(*brush);
  brush->place.y += 15 * brush->zoom;
  paint_lettering(brush,
                  &(RpLettering){ item->text, 13, RP_WHITE, RP_BACKING_PILL,
                                  rp_mix_colors(rp_get_side_color(item->side), RP_INK, 0.3) });
  brush->place.y += 18 * brush->zoom;
  paint_lettering(brush, &(RpLettering){ item->clip, 11, 0xc8cedd });
}

static void
paint_effect(Brush *brush)
{
  const RpCutout *cutout = find_cutout(brush);
  int step = get_progress_step(brush->item);

  if (cutout != NULL) {
    paint_cutout(brush, cutout, brush->item->scale / 100.0);
  } else if (pose_sprite(brush, get_stand_in_scale(brush))) {
    RpStamp *stamp = GET_STAMP(brush, "spark %d", step);

    if (stamp->surface == NULL)
      rp_prop_render_spark((double)step / PROGRESS_STEPS, brush->place.scale, stamp);
    rp_stamp_paint(stamp, brush->cr, &brush->place);
  }
}

static void
paint_status(Brush *brush)
{
  const RpItem *item = brush->item;
  const RpCutout *cutout = find_cutout(brush);

  if (cutout == NULL) {
    g_autofree char *initial = item->text != NULL ? g_utf8_substring(item->text, 0, 1) : NULL;
    g_autofree char *capital = initial != NULL ? g_utf8_strup(initial, -1) : NULL;

    paint_lettering(brush, &(RpLettering){ capital, MAX(floor(item->height * 0.6), 1), RP_WHITE,
                                           RP_BACKING_PILL, item->color });
  } else if (cutout->area.width > 0) {
    const RpRect *area = &cutout->area;
    RpCutout centered = { cutout->still,
                          *area,
                          { area->x + area->width / 2, area->y + area->height / 2 } };

    paint_cutout(brush, &centered,
                 MIN((double)item->width / area->width, (double)item->height / area->height));
  }
}

/* How many stage pixels of a bar @value fills: at least one if any is left. */
static int
measure_bar(const RpItem *item, gint64 value)
{
  return (int)ceil(get_part(value, item->max) * item->width);
}

static void
paint_bar(Brush *brush)
{
  const RpItem *item = brush->item;
  int full = measure_bar(item, item->value);
  int trail = measure_bar(item, item->trail);

  if (!is_in_view(brush, -RP_BAR_RIM, -RP_BAR_RIM, item->width + 2 * RP_BAR_RIM,
                  item->height + 2 * RP_BAR_RIM))
    return;

  RpStamp *stamp =
      GET_STAMP(brush, "bar %d %d %d %d %d", item->width, item->height, full, trail, item->mirror);
  if (stamp->surface == NULL) {
    RpBar bar = { item->width, item->height, (double)full / item->width,
                  (double)trail / item->width, item->mirror };
    rp_prop_render_bar(&bar, brush->zoom, stamp);
  }
  rp_stamp_paint(stamp, brush->cr, &brush->place);
}

static void
paint_caption(Brush *brush)
{
  char number[RP_CAPTION_NUMBER_SIZE];
  RpLettering lettering = rp_caption_describe(brush->item, number);

  brush->place.scale *= brush->item->scale / 100.0;
  paint_lettering(brush, &lettering);
}

static const struct {
  void (*paint)(Brush *brush);
  gboolean needs_size;
} kinds[RP_N_ITEM_KINDS] = {
  [RP_ITEM_BACKGROUND] = { paint_background, TRUE },
  [RP_ITEM_CELL] = { paint_cell, TRUE },
  [RP_ITEM_SHADOW] = { paint_shadow, TRUE },
  [RP_ITEM_ACTOR] = { paint_actor },
  [RP_ITEM_EFFECT] = { paint_effect },
  [RP_ITEM_STATUS] = { paint_status, TRUE },
  [RP_ITEM_BAR] = { paint_bar, TRUE },
  [RP_ITEM_DAMAGE] = { paint_caption },
  [RP_ITEM_HEAL] = { paint_caption },
  [RP_ITEM_MISS] = { paint_caption },
  [RP_ITEM_POPUP] = { paint_caption },
  [RP_ITEM_BANNER] = { paint_caption },
  [RP_ITEM_RESULT] = { paint_caption },
};

void
rp_painter_paint_item(RpPainter *painter, cairo_t *cr, const RpScene *scene, const RpItem *item,
                      double zoom)
{
  Brush brush = { painter, cr, item, zoom, { .x = item->x * zoom, .y = item->y * zoom } };

  if (!item->on_screen) {
    brush.zoom *= scene->zoom / 100.0;
    brush.place.x = ((double)item->x - scene->camera_x) * brush.zoom + scene->width / 2 * zoom;
    brush.place.y = ((double)item->y - scene->camera_y) * brush.zoom + scene->height / 2 * zoom;
  }
  brush.place.scale = brush.zoom;
  brush.place.opacity = MIN(item->opacity, 100) / 100.0;

  gboolean has_size = item->width > 0 && item->height > 0;
  if (item->opacity > 0 && brush.zoom >= MIN_SCALE && (has_size || !kinds[item->kind].needs_size))
    kinds[item->kind].paint(&brush);
}

void
rp_painter_paint(RpPainter *painter, cairo_t *cr, const RpScene *scene, double zoom)
{
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, round(scene->width * zoom), round(scene->height * zoom));
  cairo_clip(cr);
  rp_set_color(cr, scene->color, 1);
  cairo_paint(cr);
  for (int i = 0; i < scene->n_items; i++)
    rp_painter_paint_item(painter, cr, scene, &scene->items[i], zoom);
  cairo_restore(cr);
}
