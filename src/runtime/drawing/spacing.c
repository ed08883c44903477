#include "spacing.h"

#include "../base/arithmetic.h"

/* Between texts side by side, so that two numbers never read as one. */
#define GAP 8
#define BANNER_GAP 4
/* Boxes that share less than this only touch. */
#define TOUCH 0.01
/* How many rows beside a pile are searched. */
#define MAX_ROWS 16
/* How many of the screen's panels a number makes way for, and the most of the stage that one may
 * cover. A larger one is a frame or a veil. */
#define MAX_PANELS 16
#define MAX_PANEL_SHARE 0.4

/* What is taken of the stage. The first box is that of the gauges of the text being placed. */
typedef struct {
  RpBox stage;
  RpBox boxes[1 + RP_MAX_SPACED + MAX_PANELS];
  int32_t count;
} Room;

bool
rp_spacing_wants(const RpPen *pen)
{
  const RpScene *scene = pen->canvas->scene;
  RpVector place = pen->place.origin;

  return (rp_item_is_text(pen->item) || rp_item_is_gauge(pen->item)) && place.x >= 0 &&
         place.x <= scene->width && place.y >= 0 && place.y <= scene->height;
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
measure_vertices(const RpCanvas *canvas, RpSlice slice)
{
  const RpVertex *vertices = RP_AT(&canvas->list->vertices, RpVertex, slice.first);
  RpBox box = { vertices[0].x, vertices[0].y, 0, 0 };

  for (int32_t i = 1; i < slice.count; i++)
    box = unite(box, (RpBox){ vertices[i].x, vertices[i].y, 0, 0 });
  return box;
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

/* Texts pile up, or banners at the top down. One that meets the stage's edge takes the free place
 * that is nearest to there, beside the pile. */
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

/* Scales and shifts what @item has drawn. A shift by whole pixels of the screen keeps it sharp. */
static void
move_drawing(const RpCanvas *canvas, const RpItem *item, RpSlice slice, double fit, RpVector shift)
{
  RpDrawList *list = canvas->list;
  double density = canvas->options.density;

  shift =
      (RpVector){ rp_round(shift.x * density) / density, rp_round(shift.y * density) / density };
  RP_FOR_EACH (i, slice) {
    RpVertex *vertex = RP_AT(&list->vertices, RpVertex, i);

    vertex->x = (float)(vertex->x * fit + shift.x);
    vertex->y = (float)(vertex->y * fit + shift.y);
  }
  for (int32_t i = 0; i < 2 * list->placements.end && (shift.x != 0 || shift.y != 0); i++) {
    RpPlacement *placement = RP_AT(&list->placements, RpPlacement, i / 2);
    RpBox *box = i % 2 ? &placement->frame : &placement->box;

    if (placement->item == item->id)
      *box = (RpBox){ box->x * fit + shift.x, box->y * fit + shift.y, box->width * fit,
                      box->height * fit };
  }
}

static void
place_text(Room *room, const RpCanvas *canvas, const RpItem *item, RpSlice slice)
{
  RpBox drawn = measure_vertices(canvas, slice);
  double fit = rp_lesser(1, rp_lesser(room->stage.width / rp_greater(drawn.width, 1),
                                      room->stage.height / rp_greater(drawn.height, 1)));
  RpBox box = { drawn.x + drawn.width * (1 - fit) / 2, drawn.y + drawn.height * (1 - fit) / 2,
                drawn.width * fit, drawn.height * fit };

  /* A result may fill the stage, and nothing could make way for that. */
  if (item->kind == RP_ITEM_RESULT && 2 * drawn.height > room->stage.height)
    return;
  box = find_room(room, confine(room, box),
                  item->on_screen && box.y < room->stage.height / 2 ? 1 : -1);
  room->boxes[room->count] = box;
  room->boxes[room->count++].height += item->on_screen ? BANNER_GAP : 0;
  move_drawing(canvas, item, slice, fit,
               (RpVector){ box.x - drawn.x * fit, box.y - drawn.y * fit });
}

/* Goes through the items that have drawn something, which have their stretches in the same order.
 */
typedef struct {
  const RpCanvas *canvas;
  const RpItem *item; /* NULL past the last */
  int32_t stretch;
} Cursor;

static Cursor
settle(Cursor cursor)
{
  const RpArray *stretches = &cursor.canvas->list->stretches;
  const RpItem *end = cursor.canvas->scene->items + cursor.canvas->scene->n_items;

  while (cursor.stretch < stretches->end && cursor.item < end &&
         cursor.item->id != RP_AT(stretches, RpStretch, cursor.stretch)->item)
    cursor.item++;
  if (cursor.stretch == stretches->end || cursor.item == end)
    cursor.item = NULL;
  return cursor;
}

static Cursor
advance(Cursor cursor)
{
  return settle((Cursor){ cursor.canvas, cursor.item + 1, cursor.stretch + 1 });
}

/* An item's vertices lie together. */
static RpSlice
get_vertices(Cursor cursor)
{
  const RpStretch *stretch = RP_AT(&cursor.canvas->list->stretches, RpStretch, cursor.stretch);
  const uint32_t *indices = RP_AT(&cursor.canvas->list->indices, uint32_t, stretch->first);
  int64_t least = indices[0], most = indices[0];

  for (int32_t i = 1; i < stretch->count; i++) {
    least = rp_min(least, indices[i]);
    most = rp_max(most, indices[i]);
  }
  return (RpSlice){ (int32_t)least, (int32_t)(most - least + 1) };
}

/* The actor that the cursor's item hangs on, and the row of its anchor there; or RP_NONE. */
static int64_t
get_peg(Cursor cursor)
{
  const RpItem *item = cursor.item;
  RpPen pen;

  if (item == NULL || !rp_item_is_gauge(item) || item->actor < 0 || item->element <= 0 ||
      item->element > cursor.canvas->program->counts[RP_TABLE_ELEMENT])
    return RP_NONE;
  pen = rp_pen_start(cursor.canvas, item);
  return rp_spacing_wants(&pen)
             ? 3 * (int64_t)item->actor +
                   RP_ANCHOR_ROW(cursor.canvas->program->elements[item->element - 1].anchor)
             : RP_NONE;
}

/* Brings the gauges on one peg, from @first on, onto the stage together. Returns their box. */
static RpBox
confine_gauges(const Room *room, Cursor *first)
{
  int64_t peg = get_peg(*first);
  RpBox drawn = measure_vertices(first->canvas, get_vertices(*first));
  Cursor end = advance(*first);
  RpBox box;

  for (; get_peg(end) == peg; end = advance(end))
    drawn = unite(drawn, measure_vertices(end.canvas, get_vertices(end)));
  box = confine(room, drawn);
  for (; first->stretch < end.stretch && (box.x != drawn.x || box.y != drawn.y);
       *first = advance(*first))
    move_drawing(end.canvas, first->item, get_vertices(*first), 1,
                 (RpVector){ box.x - drawn.x, box.y - drawn.y });
  *first = end;
  return box;
}

/* For each text, adds what hangs over the head of its actor to its box in @gauges. */
static void
arrange_gauges(const RpSpacing *spacing, const Room *room, const RpCanvas *canvas,
               RpBox gauges[RP_MAX_SPACED])
{
  Cursor cursor = settle((Cursor){ canvas, canvas->scene->items, 0 });

  while (cursor.item != NULL) {
    int64_t peg = get_peg(cursor);
    RpBox box;

    if (peg == RP_NONE) {
      cursor = advance(cursor);
      continue;
    }
    box = confine_gauges(room, &cursor);
    for (int32_t i = 0; i < rp_min(spacing->count, RP_MAX_SPACED); i++) {
      if (3 * (int64_t)spacing->texts[i].item->actor == peg && !spacing->texts[i].item->on_screen)
        gauges[i] = gauges[i].width > 0 ? unite(gauges[i], box) : box;
    }
  }
}

static void
avoid_panels(Room *room, const RpCanvas *canvas)
{
  int32_t limit = room->count + MAX_PANELS;

  for (Cursor cursor = settle((Cursor){ canvas, canvas->scene->items, 0 });
       cursor.item != NULL && room->count < limit; cursor = advance(cursor)) {
    RpBox box;

    if (cursor.item->kind != RP_ITEM_HUD || !cursor.item->on_screen)
      continue;
    box = measure_vertices(canvas, get_vertices(cursor));
    if (box.width * box.height <= MAX_PANEL_SHARE * room->stage.width * room->stage.height)
      room->boxes[room->count++] = box;
  }
}

static void
place_texts(const RpSpacing *spacing, Room *room, const RpCanvas *canvas,
            const RpBox gauges[RP_MAX_SPACED], bool on_screen)
{
  for (int32_t i = spacing->count - 1; i >= rp_max(0, spacing->count - RP_MAX_SPACED); i--) {
    const RpItem *item = spacing->texts[i % RP_MAX_SPACED].item;

    room->boxes[0] = gauges[i % RP_MAX_SPACED];
    if (item->on_screen == on_screen)
      place_text(room, canvas, item, spacing->texts[i % RP_MAX_SPACED].vertices);
  }
}

void
rp_spacing_arrange(const RpSpacing *spacing, const RpCanvas *canvas)
{
  Room room = { { 0, 0, canvas->scene->width, canvas->scene->height }, .count = 1 };
  RpBox gauges[RP_MAX_SPACED] = { { 0 } };

  arrange_gauges(spacing, &room, canvas, gauges);
  if (spacing->count == 0)
    return;
  /* Banners go first, so that only other banners move them. */
  place_texts(spacing, &room, canvas, gauges, true);
  avoid_panels(&room, canvas);
  place_texts(spacing, &room, canvas, gauges, false);
}
