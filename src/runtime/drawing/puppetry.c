#include "puppetry.h"

#include "../base/arithmetic.h"

/* A box that lacks less than this of a region's, in its pixels, counts as all of it. */
#define SLACK 0.75
#define MAX_STRIPS 3

/* One pose that is being drawn. */
typedef struct {
  const RpPen *pen;
  RpDrawList *list;
  RpTransform place;          /* from the skeleton's space to the stage */
  RpStrip strips[MAX_STRIPS]; /* on the stage. Nothing shows outside any of them. */
  int32_t n_strips;
  RpFilter filter;
} Show;

/* One of its parts. */
typedef struct {
  RpShownPart shown;
  RpRegion region;
  RpBatch batch;
  RpVertex colors;
} Part;

RpRegion
rp_pose_get_region(const RpProgram *program, int32_t picture)
{
  const RpPictureRecord *record = &program->pictures[picture];

  return (RpRegion){ .page = picture,
                     .page_width = RP_NONE,
                     .width = record->width,
                     .height = record->height,
                     .left = record->left,
                     .top = record->top,
                     .frame_left = record->left,
                     .frame_top = record->top,
                     .frame_width = record->width,
                     .frame_height = record->height };
}

static uint8_t
to_byte(double part)
{
  return (uint8_t)(part * UINT8_MAX + 0.5);
}

static double
get_channel(uint32_t color, int channel)
{
  return (color >> (16 - 8 * channel) & 0xff) * (1.0 / UINT8_MAX);
}

/* A slot's dark color is a tint too, which the pen's then covers. */
static RpVertex
get_colors(const RpPen *pen, const RpShownPart *part)
{
  RpVertex colors = { .color[3] = to_byte(pen->opacity * part->color[3]) };
  double lifts[3], darkness = 0, tinting;

  for (int i = 0; i < 3; i++) {
    colors.color[i] = to_byte(get_channel(pen->color, i) * part->color[i]);
    lifts[i] = part->dark[i] < part->color[i] ? part->dark[i] / part->color[i] : part->dark[i] > 0;
    darkness = rp_greater(darkness, lifts[i]);
  }
  tinting = darkness + (1 - darkness) * pen->tinting;
  for (int i = 0; i < 3 && tinting > 0; i++)
    colors.tint[i] = to_byte(rp_lesser(
        1, (lifts[i] * (1 - pen->tinting) + get_channel(pen->tint, i) * pen->tinting) / tinting));
  colors.tint[3] = to_byte(tinting);
  return colors;
}

/* Reaching halfway into the clear border lets the filter soften a picture's edges. */
static void
add_rim(RpCorner corners[4])
{
  double width = corners[1].texel.x - corners[0].texel.x;
  double height = corners[3].texel.y - corners[0].texel.y;
  RpVector across = { corners[1].place.x - corners[0].place.x,
                      corners[1].place.y - corners[0].place.y };
  RpVector down = { corners[3].place.x - corners[0].place.x,
                    corners[3].place.y - corners[0].place.y };

  for (int i = 0; i < 4 && width > 0.5 && height > 0.5; i++) {
    double right = i == 1 || i == 2 ? 0.5 : -0.5, below = i >= 2 ? 0.5 : -0.5;

    corners[i].place.x += across.x * (right / width) + down.x * (below / height);
    corners[i].place.y += across.y * (right / width) + down.y * (below / height);
    corners[i].texel = (RpVector){ corners[i].texel.x + right, corners[i].texel.y + below };
  }
}

/* Returns the corners of @part on the stage, which the list lends; or NULL if it cannot show. */
static const RpCorner *
place_corners(const Show *show, const Part *part)
{
  RpDrawList *list = show->list;
  const RpRegion *region = &part->region;
  const int32_t *uvs = &list->puppet.program->numbers[part->shown.mesh->uvs.first];
  RpVector scale = { (double)region->frame_width / RP_UV_ONE,
                     (double)region->frame_height / RP_UV_ONE };
  int32_t count = part->shown.n_vertices;
  RpCorner *corners = rp_draw_list_borrow(list, &list->corners, sizeof(RpCorner), count);
  RpDot *dots = rp_draw_list_borrow(list, &list->dots, sizeof(RpDot), count);
  bool is_near = true;

  if (corners == NULL || dots == NULL)
    return NULL;
  rp_puppet_place_vertices(&list->puppet, &part->shown, dots);
  for (int32_t i = 0; i < count; i++, uvs += 2) {
    RpVector place = rp_transform_apply(&show->place, dots[i].x, dots[i].y);

    is_near &= rp_magnitude(place.x) + rp_magnitude(place.y) < RP_MAX_REACH;
    corners[i] =
        (RpCorner){ place, { uvs[0] * scale.x - region->left, uvs[1] * scale.y - region->top } };
  }
  if (part->shown.mesh->is_picture && show->filter == RP_FILTER_SMOOTH)
    add_rim(corners);
  return is_near ? corners : NULL;
}

static void
add_triangles(const Show *show, const Part *part, const RpCorner *corners, int32_t n_corners,
              const int32_t *indices, int32_t n_indices)
{
  const RpRegion *region = &part->region;
  RpVector scale = { 1.0 / region->page_width, 1.0 / region->page_height };
  RpVertex *vertices = rp_draw_list_add_mesh(show->list, n_corners, indices, n_indices, part->batch,
                                             show->pen->item->id);

  for (int32_t i = 0; vertices != NULL && i < n_corners; i++) {
    vertices[i] = part->colors;
    vertices[i].x = (float)corners[i].place.x;
    vertices[i].y = (float)corners[i].place.y;
    vertices[i].u = (float)((region->x + corners[i].texel.x) * scale.x);
    vertices[i].v = (float)((region->y + corners[i].texel.y) * scale.y);
  }
}

static void
add_cropped(const Show *show, const Part *part, const RpCorner *corners, const int32_t *triangle)
{
  static const int32_t fan[] = { 0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7, 0, 7, 8 };
  RpCorner kept[RP_MAX_CROPPED] = { corners[triangle[0]], corners[triangle[1]],
                                    corners[triangle[2]] };
  int32_t count = 3;

  _Static_assert(sizeof fan / sizeof *fan == 3 * (RP_MAX_CROPPED - 2), "it spans every corner");
  for (int32_t i = 0; i < show->n_strips; i++)
    count = rp_strip_crop(&show->strips[i], kept, count);
  if (count >= 3)
    add_triangles(show, part, kept, count, fan, 3 * (count - 2));
}

static void
draw_part(const Show *show, Part *part)
{
  const RpPen *pen = show->pen;
  RpSlice triangles = part->shown.mesh->triangles;
  const int32_t *indices = &pen->canvas->program->numbers[triangles.first];
  RpBlend blend =
      pen->item->blend != RP_BLEND_NORMAL ? pen->item->blend : (RpBlend)part->shown.slot->blend;
  const RpCorner *corners;

  part->colors = get_colors(pen, &part->shown);
  part->region = (RpRegion){ 0 };
  if (part->colors.color[3] == 0 ||
      !rp_canvas_find(pen->canvas, part->shown.picture, 100, &part->region) ||
      part->region.width <= 0 || part->region.page_width <= 0 || part->region.page_height <= 0)
    return;
  part->batch = (RpBatch){ part->region.page, blend, show->filter };
  corners = place_corners(show, part);
  if (corners != NULL && show->n_strips == 0)
    add_triangles(show, part, corners, part->shown.n_vertices, indices, triangles.count);
  for (int32_t i = 0; corners != NULL && show->n_strips > 0 && i < triangles.count; i += 3)
    add_cropped(show, part, corners, indices + i);
}

/* The map that takes the texel of each of @corners to its place on the stage. */
static RpTransform
map_texels(const RpPen *pen, const RpCorner corners[4])
{
  RpVector origin = rp_transform_apply(&pen->place, corners[0].place.x, corners[0].place.y);
  RpVector right = rp_transform_apply(&pen->place, corners[1].place.x, corners[1].place.y);
  RpVector below = rp_transform_apply(&pen->place, corners[3].place.x, corners[3].place.y);
  RpTransform places = { origin,
                         { right.x - origin.x, right.y - origin.y },
                         { below.x - origin.x, below.y - origin.y } };
  RpTransform texels = {
    corners[0].texel,
    { corners[1].texel.x - corners[0].texel.x, corners[1].texel.y - corners[0].texel.y },
    { corners[3].texel.x - corners[0].texel.x, corners[3].texel.y - corners[0].texel.y }
  };

  return rp_transform_divide(&places, &texels);
}

/* Keeps what lies between @a and @b along one axis of a region's pixels, unless that is all of its
 * @size. A place on the stage lies at its product with @gradient, plus @start. */
static void
add_strip(Show *show, RpVector gradient, double start, double a, double b, double size)
{
  double square = gradient.x * gradient.x + gradient.y * gradient.y;
  double middle = square > 0 ? ((a + b) / 2 - start) / square : 0;

  if (rp_lesser(a, b) > SLACK || rp_greater(a, b) < size - SLACK)
    show->strips[show->n_strips++] = (RpStrip){ { gradient.x * middle, gradient.y * middle },
                                                gradient,
                                                rp_magnitude(b - a) / 2 };
}

/* While the show's place still maps the region's pixels. */
static void
find_strips(Show *show, const RpRegion *region, const RpCorner corners[4])
{
  static const RpTransform identity = { { 0, 0 }, { 1, 0 }, { 0, 1 } };
  RpTransform back = rp_transform_divide(&identity, &show->place);

  if (show->pen->crop != NULL)
    show->strips[show->n_strips++] = *show->pen->crop;
  add_strip(show, (RpVector){ back.across.x, back.down.x }, back.origin.x, corners[0].texel.x,
            corners[2].texel.x, region->width);
  add_strip(show, (RpVector){ back.across.y, back.down.y }, back.origin.y, corners[0].texel.y,
            corners[2].texel.y, region->height);
}

/* Likewise. A fade may take a pose some way out of its box. */
static bool
may_be_in_view(const Show *show, const RpRegion *region)
{
  const RpScene *scene = show->pen->canvas->scene;
  const RpTransform *place = &show->place;
  RpVector middle = rp_transform_apply(place, region->width / 2.0, region->height / 2.0);
  double reach = (rp_magnitude(place->across.x) + rp_magnitude(place->across.y)) * region->width +
                 (rp_magnitude(place->down.x) + rp_magnitude(place->down.y)) * region->height;

  return show->pen->keeps_all || (middle.x > -reach && middle.x < scene->width + reach &&
                                  middle.y > -reach && middle.y < scene->height + reach);
}

static int64_t
count_moments(double seconds, double most)
{
  return (int64_t)rp_lesser(rp_greater(seconds * RP_MOMENTS_PER_SECOND + 0.5, 0), most);
}

static RpAnimationTime
read_time(const RpProgram *program, const RpSkeletonRecord *skeleton, const char *animation,
          double time, double age)
{
  return (RpAnimationTime){ rp_puppet_find_animation(program, skeleton, animation),
                            (int32_t)count_moments(time, RP_MAX_MOMENTS),
                            count_moments(age, (double)RP_MAX_AGE) };
}

/* The pose that @item has, if there is an item and it says; otherwise that of the @picture. */
static RpPosing
get_posing(const RpProgram *program, const RpPictureRecord *picture, const RpItem *item)
{
  const RpSkeletonRecord *skeleton = &program->skeletons[picture->skeleton];

  if (item == NULL || item->animation == NULL)
    return (RpPosing){ .now = { picture->animation, picture->time, picture->time } };
  return (RpPosing){
    read_time(program, skeleton, item->animation, item->time, item->age),
    read_time(program, skeleton, item->last_animation, item->last_time, item->last_time),
    (float)rp_clamp(item->fade, 0, 100) / 100,
  };
}

void
rp_pen_fill_pose(const RpPen *pen, const RpRegion *region, const RpCorner corners[4])
{
  const RpProgram *program = pen->canvas->program;
  const RpPictureRecord *picture = &program->pictures[region->page];
  const RpSkeletonRecord *skeleton = &program->skeletons[picture->skeleton];
  const RpItem *item = pen->model->picture == region->page ? pen->model : NULL;
  RpPosing posing = get_posing(program, picture, item);
  int32_t skin = rp_puppet_find_skin(program, skeleton, item != NULL ? item->skin : NULL);
  Show show = { pen, pen->canvas->list, map_texels(pen, corners),
                .filter = skeleton->crisp ? RP_FILTER_CRISP : RP_FILTER_SMOOTH };
  Part part;

  if (!may_be_in_view(&show, region))
    return;
  find_strips(&show, region, corners);
  rp_transform_move(&show.place, (double)picture->x - picture->left,
                    (double)picture->y - picture->top);
  if (!rp_puppet_pose(&show.list->puppet, program, skeleton, &posing))
    show.list->budget.exhausted = true;
  for (int32_t i = 0; i < skeleton->slots.count && !show.list->budget.exhausted; i++) {
    if (rp_puppet_get_part(&show.list->puppet, i, skin, &part.shown))
      draw_part(&show, &part);
  }
}
