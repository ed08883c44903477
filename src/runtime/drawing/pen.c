#include "pen.h"

#include "../base/arithmetic.h"
#include "puppetry.h"

/* Larger art is not pixel art, and is enlarged smoothly unless the scale is whole. */
#define MAX_CRISP_PIXELS (512 * 512)
/* Below this, pixels of uneven size or at an angle look jagged and shimmer. */
#define LEAST_CRISP_SCALE 2
/* Scales come from percents, which binary fractions do not hold exactly. */
#define SCALE_TOLERANCE 1e-6
/* What is nearer than the actors would otherwise shrink to nothing as the camera zooms out. */
#define LEAST_LAGGING_ZOOM 0.05

/* Keeps only @part of what the camera has done to the pen. Between 0 and 1, a picture that fills
 * the stage still does. */
static void
lag_behind_camera(RpPen *pen, double part)
{
  double zoom = pen->place.across.x;

  pen->place.origin = (RpVector){ pen->place.origin.x * part, pen->place.origin.y * part };
  rp_pen_enlarge(pen, rp_greater(1 + (zoom - 1) * part, zoom * LEAST_LAGGING_ZOOM) / zoom);
}

RpPen
rp_pen_start(const RpCanvas *canvas, const RpItem *item)
{
  const RpScene *scene = canvas->scene;
  RpPen pen = { canvas,
                item,
                { { 0, 0 }, { 1, 0 }, { 0, 1 } },
                canvas->options.density,
                .color = 0xffffff,
                .model = item,
                .opacity = rp_clamp(item->opacity, 0, 100) / 100.0 };

  if (!item->on_screen) {
    rp_transform_move(&pen.place, scene->width >> 1, scene->height >> 1);
    rp_pen_enlarge(&pen, scene->zoom / 100.0);
    rp_transform_move(&pen.place, -(double)scene->camera_x, -(double)scene->camera_y);
  }
  if (!item->on_screen && item->lag != 0)
    lag_behind_camera(&pen, 1 - item->lag / 100.0);
  rp_transform_move(&pen.place, item->x, item->y);
  rp_pen_snap(&pen);
  return pen;
}

void
rp_pen_enlarge(RpPen *pen, double factor)
{
  rp_transform_scale(&pen->place, factor, factor);
  pen->scale *= factor;
}

void
rp_pen_snap(RpPen *pen)
{
  double density = pen->canvas->options.density;

  pen->place.origin = (RpVector){ rp_round(pen->place.origin.x * density) / density,
                                  rp_round(pen->place.origin.y * density) / density };
}

void
rp_pen_pose(RpPen *pen, double scale)
{
  const RpItem *item = pen->item;

  rp_transform_move(&pen->place, 0, item->turn_y);
  rp_transform_turn(&pen->place, item->angle % 360);
  rp_transform_move(&pen->place, 0, -(double)item->turn_y);
  rp_pen_enlarge(pen, scale);
  pen->tinting = rp_clamp(item->tint, 0, 100) / 100.0;
  pen->tint = pen->tinting > 0 ? item->color : 0;
}

int32_t
rp_pen_choose_density(const RpPen *pen, RpPictureKind kind)
{
  int32_t density = kind == RP_PICTURE_TEXT ? RP_LEAST_TEXT_DENSITY : RP_LEAST_SHAPE_DENSITY;

  if (kind == RP_PICTURE_ART)
    return 100;
  while (density < RP_MOST_DENSITY && density < 100 * (pen->scale - SCALE_TOLERANCE))
    density *= 2;
  return density;
}

bool
rp_pen_find(const RpPen *pen, int32_t picture, RpRegion *region)
{
  const RpProgram *program = pen->canvas->program;

  *region = (RpRegion){ 0 };
  if (picture < 0 || picture >= program->counts[RP_TABLE_PICTURE])
    return false;
  if (program->pictures[picture].skeleton == RP_NONE)
    return rp_canvas_find(pen->canvas, picture,
                          rp_pen_choose_density(pen, program->pictures[picture].kind), region);
  *region = rp_pose_get_region(program, picture);
  return true;
}

RpFilter
rp_pen_choose_filter(const RpPen *pen, const RpRegion *region)
{
  double whole = rp_greater(1, rp_round(pen->scale));
  bool fits_screen = rp_magnitude(pen->scale - whole) < SCALE_TOLERANCE && pen->place.across.y == 0;
  bool is_pixel_art = (int64_t)region->width * region->height <= MAX_CRISP_PIXELS;

  return fits_screen || (is_pixel_art && pen->scale > LEAST_CRISP_SCALE - SCALE_TOLERANCE)
             ? RP_FILTER_CRISP
             : RP_FILTER_SMOOTH;
}

static void
unpack_color(uint32_t color, double alpha, uint8_t channels[4])
{
  channels[0] = color >> 16 & 0xff;
  channels[1] = color >> 8 & 0xff;
  channels[2] = color & 0xff;
  channels[3] = (uint8_t)(alpha * 255 + 0.5);
}

static bool
is_in_view(const RpScene *scene, const RpVertex corners[4])
{
  bool left = true, right = true, above = true, below = true;

  for (int i = 0; i < 4; i++) {
    left &= corners[i].x <= 0;
    right &= corners[i].x >= (float)scene->width;
    above &= corners[i].y <= 0;
    below &= corners[i].y >= (float)scene->height;
  }
  return !(left || right || above || below);
}

/* Adds the first of @corners, which are on the stage, with the three from @next on. Past the @last,
 * that one repeats. */
static void
add_quad(const RpPen *pen, const RpRegion *region, const RpCorner *corners, int32_t next,
         int32_t last, RpFilter filter)
{
  RpVertex vertices[4], colors = { 0 };

  unpack_color(pen->color, pen->opacity, colors.color);
  unpack_color(pen->tint, pen->tinting, colors.tint);
  for (int i = 0; i < 4; i++) {
    const RpCorner *corner = &corners[i == 0 ? 0 : rp_min(next + i - 1, last)];

    vertices[i] = colors;
    vertices[i].x = (float)corner->place.x;
    vertices[i].y = (float)corner->place.y;
    vertices[i].u = (float)((region->x + corner->texel.x) / region->page_width);
    vertices[i].v = (float)((region->y + corner->texel.y) / region->page_height);
  }
  if (pen->keeps_all || is_in_view(pen->canvas->scene, vertices))
    rp_draw_list_add_quad(pen->canvas->list, vertices,
                          (RpBatch){ region->page, pen->item->blend, filter }, pen->item->id);
}

void
rp_pen_fill(const RpPen *pen, const RpRegion *region, const RpCorner corners[4], RpFilter filter)
{
  RpCorner placed[RP_MAX_CROPPED];
  int32_t count = 4;

  if (rp_region_is_pose(region))
    rp_pen_fill_pose(pen, region, corners);
  if (region->page_width <= 0 || region->page_height <= 0)
    return;
  for (int i = 0; i < 4; i++) {
    RpVector place = rp_transform_apply(&pen->place, corners[i].place.x, corners[i].place.y);

    if (!(rp_magnitude(place.x) + rp_magnitude(place.y) < RP_MAX_REACH))
      return;
    placed[i] = (RpCorner){ place, corners[i].texel };
  }
  if (pen->crop != NULL)
    count = rp_strip_crop(pen->crop, placed, count);
  for (int32_t next = 1; next + 1 < count; next += 2)
    add_quad(pen, region, placed, next, count - 1, filter);
}

void
rp_pen_stretch(const RpPen *pen, const RpRegion *region, RpBox from, RpBox to, RpFilter filter)
{
  RpCorner corners[4];

  if (to.width <= 0 || to.height <= 0)
    return;
  for (int i = 0; i < 4; i++) {
    double right = i == 1 || i == 2, bottom = i >= 2;

    corners[i] = (RpCorner){ { to.x + right * to.width, to.y + bottom * to.height },
                             { from.x + right * from.width, from.y + bottom * from.height } };
  }
  rp_pen_fill(pen, region, corners, filter);
}

void
rp_pen_draw(const RpPen *pen, const RpRegion *region, RpFilter filter)
{
  /* Reaching halfway into the clear border lets the filter soften the picture's edges. */
  double rim = filter == RP_FILTER_CRISP && pen->place.across.y == 0 ? 0 : 0.5;
  double unit = rp_region_get_unit(region);
  RpBox from = { -rim, -rim, region->width + 2 * rim, region->height + 2 * rim };

  if (region->width > 0 && region->height > 0)
    rp_pen_stretch(pen, region, from,
                   (RpBox){ (region->left - rim) * unit, (region->top - rim) * unit,
                            from.width * unit, from.height * unit },
                   filter);
}
