#include "spacing.h"

#include "../base/arithmetic.h"

/* Between texts side by side, so that two numbers never read as one. */
#define GAP 8
#define BANNER_GAP 4
/* Boxes that share less than this only touch. */
#define TOUCH 0.01
/* How many rows beside a pile are searched. */
#define MAX_ROWS 16

/* What is taken of the stage. The first box is that of the gauges of the text being placed. */
typedef struct {
  RpBox stage;
  RpBox boxes[1 + RP_MAX_SPACED];
  int32_t count;
} Room;

bool
rp_spacing_wants(const RpPen *pen)
{
  const RpScene *scene = pen->canvas->scene;
  RpVector place = pen->place.origin;

  return rp_item_is_text(pen->item) && place.x >= 0 && place.x <= scene->width && place.y >= 0 &&
         place.y <= scene->height;
}

void
rp_spacing_add(RpSpacing *spacing, const RpItem *item, RpSlice vertices)
{
  if (vertices.count > 0) {
    spacing->texts[spacing->count % RP_MAX_SPACED].item = item;
    spacing->texts[spacing->count++ % RP_MAX_SPACED].vertices = vertices;
  }
}

static RpBox
unite(RpBox a, RpBox b)
{
  double x = rp_lesser(a.x, b.x), y = rp_lesser(a.y, b.y);

  return (RpBox){ x, y, rp_greater(a.x + a.width, b.x + b.width) - x,
                  rp_greater(a.y + a.height, b.y + b.height) - y };
}

static RpBox
measure_vertices(const RpVertex *vertices, int32_t count)
{
  RpBox box = { vertices[0].x, vertices[0].y, 0, 0 };

  for (int32_t i = 1; i < count; i++)
    box = unite(box, (RpBox){ vertices[i].x, vertices[i].y, 0, 0 });
  return box;
}

static RpBox
measure_gauge(const RpCanvas *canvas, const RpItem *item)
{
  RpTransform place = rp_pen_start(canvas, item).place;
  double shift = item->kind == RP_ITEM_STATUS ? -0.5 : 0;
  RpVector corner = rp_transform_apply(&place, shift * item->width, shift * item->height);

  return (RpBox){ corner.x, corner.y, item->width * place.across.x, item->height * place.down.y };
}

/* For each text, adds the bar and the badges of the actor that it floats over to its box in
 * @gauges. */
static void
measure_gauges(const RpSpacing *spacing, const RpCanvas *canvas, RpBox gauges[RP_MAX_SPACED])
{
  int32_t count = (int32_t)rp_min(spacing->count, RP_MAX_SPACED);
  const RpScene *scene = canvas->scene;

  for (int32_t i = 0; i < scene->n_items && count > 0; i++) {
    const RpItem *item = &scene->items[i];

    if (item->kind != RP_ITEM_BAR && item->kind != RP_ITEM_STATUS)
      continue;
    for (int32_t j = 0; j < count; j++) {
      if (spacing->texts[j].item->actor == item->actor && !spacing->texts[j].item->on_screen) {
        RpBox box = measure_gauge(canvas, item);

        gauges[j] = gauges[j].width > 0 ? unite(gauges[j], box) : box;
      }
    }
  }
}

static const RpBox *
find_obstacle(const Room *room, RpBox box)
{
  for (const RpBox *other = room->boxes; other < room->boxes + room->count; other++) {
    if (other->width > 0 && box.x + box.width + GAP > other->x + TOUCH &&
        other->x + other->width + GAP > box.x + TOUCH && box.y + box.height > other->y + TOUCH &&
        other->y + other->height > box.y + TOUCH)
      return other;
  }
  return NULL;
}

static RpBox
confine(const Room *room, RpBox box)
{
  box.x = rp_greater(0, rp_lesser(box.x, room->stage.width - box.width));
  box.y = rp_greater(0, rp_lesser(box.y, room->stage.height - box.height));
  return box;
}

/* Pushes @box one way past all that it meets. Returns false if it comes to the stage's edge, where
 * it stops. */
static bool
slide(const Room *room, RpBox *box, int across, int down)
{
  for (int32_t i = 0; i <= room->count; i++) {
    const RpBox *other = find_obstacle(room, *box);
    RpBox free = *box;

    if (other == NULL)
      return true;
    if (across != 0)
      free.x = across > 0 ? other->x + other->width + GAP : other->x - box->width - GAP;
    else
      free.y = down > 0 ? other->y + other->height : other->y - box->height;
    *box = confine(room, free);
    if (box->x != free.x || box->y != free.y)
      return false;
  }
  return false;
}

/* Texts pile up, or banners down. One that meets the stage's edge takes the free place that is
 * nearest to there, beside the pile. */
static RpBox
find_room(const Room *room, RpBox wanted, int down)
{
  RpBox edge = wanted, best = wanted;
  double least = room->stage.width + room->stage.height;

  if (slide(room, &edge, 0, down))
    return edge;
  for (int i = 0; i < 2 * MAX_ROWS; i++) {
    RpBox box = edge;
    double distance;

    box.y -= down * (i >> 1) * box.height;
    if (confine(room, box).y != box.y)
      break;
    if (!slide(room, &box, i % 2 == 0 ? -1 : 1, 0))
      continue;
    distance = rp_magnitude(box.x - edge.x) + rp_magnitude(box.y - edge.y);
    if (distance < least - TOUCH) {
      least = distance;
      best = box;
    }
  }
  return best;
}

static void
place_text(Room *room, const RpCanvas *canvas, const RpItem *item, RpSlice slice)
{
  RpVertex *vertices = RP_AT(&canvas->list->vertices, RpVertex, slice.first);
  RpBox drawn = measure_vertices(vertices, slice.count);
  double density = canvas->options.density;
  double fit = rp_lesser(1, rp_lesser(room->stage.width / rp_greater(drawn.width, 1),
                                      room->stage.height / rp_greater(drawn.height, 1)));
  RpBox box = { drawn.x + drawn.width * (1 - fit) / 2, drawn.y + drawn.height * (1 - fit) / 2,
                drawn.width * fit, drawn.height * fit };
  RpVector shift;

  box = find_room(room, confine(room, box), item->on_screen ? 1 : -1);
  room->boxes[room->count] = box;
  room->boxes[room->count++].height += item->on_screen ? BANNER_GAP : 0;
  /* A shift by whole pixels of the screen keeps the letters sharp. */
  shift = (RpVector){ rp_round((box.x - drawn.x * fit) * density) / density,
                      rp_round((box.y - drawn.y * fit) * density) / density };
  for (int32_t i = 0; i < slice.count; i++) {
    vertices[i].x = (float)(vertices[i].x * fit + shift.x);
    vertices[i].y = (float)(vertices[i].y * fit + shift.y);
  }
}

void
rp_spacing_arrange(const RpSpacing *spacing, const RpCanvas *canvas)
{
  Room room = { { 0, 0, canvas->scene->width, canvas->scene->height }, .count = 1 };
  RpBox gauges[RP_MAX_SPACED] = { { 0 } };

  measure_gauges(spacing, canvas, gauges);
  /* Banners go first, so that no number moves them. */
  for (int on_screen = 1; on_screen >= 0; on_screen--) {
    for (int32_t i = spacing->count - 1; i >= rp_max(0, spacing->count - RP_MAX_SPACED); i--) {
      const RpItem *item = spacing->texts[i % RP_MAX_SPACED].item;

      room.boxes[0] = gauges[i % RP_MAX_SPACED];
      if (item->on_screen == on_screen)
        place_text(&room, canvas, item, spacing->texts[i % RP_MAX_SPACED].vertices);
    }
  }
}
