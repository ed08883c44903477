#include "elements.h"

#include "../program/element-tree.h"
#include "fills.h"

/* One item on its way through its elements. */
typedef struct {
  const RpProgram *program;
  const RpItem *next, *end; /* its parts that are left */
} Walk;

/* What an element is placed in. */
typedef struct {
  RpPen pen; /* on its middle */
  RpVector size;
  const RpItem *about; /* the item, or the entry of a list */
  bool mirrored;
} Frame;

/* The next part, if it is that of @element. */
static const RpItem *
take_part(Walk *walk, const RpElementRecord *element)
{
  return walk->next < walk->end && walk->next->element - 1 == element - walk->program->elements
             ? walk->next++
             : NULL;
}

static void
skip_contents(Walk *walk, const RpElementRecord *element)
{
  RpSlice contents = rp_element_get_contents(walk->program, element);

  while (walk->next < walk->end && rp_slice_has(contents, walk->next->element - 1))
    walk->next++;
}

/* The upright box around @frame on the stage. */
static RpBox
measure(const Frame *frame)
{
  const RpTransform *place = &frame->pen.place;
  RpVector size = {
    rp_magnitude(place->across.x * frame->size.x) + rp_magnitude(place->down.x * frame->size.y),
    rp_magnitude(place->across.y * frame->size.x) + rp_magnitude(place->down.y * frame->size.y)
  };

  return (RpBox){ place->origin.x - size.x / 2, place->origin.y - size.y / 2, size.x, size.y };
}

static void
note_placement(const Walk *walk, const RpElementRecord *element, const Frame *own,
               const Frame *outer)
{
  RpDrawList *list = own->pen.canvas->list;

  if (list->keeps_placements)
    rp_draw_list_add_placement(
        list, &(RpPlacement){ own->pen.item->id, (int32_t)(element - walk->program->elements),
                              own->about->actor, own->mirrored, measure(own),
                              outer != NULL ? measure(outer) : (RpBox){ 0 } });
}

static void draw_element(Walk *walk, const RpElementRecord *element, const Frame *outer);

/* Draws the element of @fill with its middle on @frame: over what is behind it, under the rest. */
static void
draw_with_contents(Walk *walk, const RpFill *fill, const Frame *frame)
{
  const RpElementRecord *element = fill->element;
  bool is_drawn = false;

  RP_FOR_EACH_CHILD(child, walk->program, element)
  {
    if (!is_drawn && !child->behind)
      rp_fill_draw(fill, frame->pen);
    is_drawn |= !child->behind;
    if (!fill->is_icon)
      draw_element(walk, child, frame);
  }
  if (!is_drawn)
    rp_fill_draw(fill, frame->pen);
}

/* Draws an element, or an entry of a list, whose pivot is on the pen of @frame. */
static void
draw_box(Walk *walk, const RpElementRecord *element, const RpItem *part, RpSpot size, Frame frame,
         const Frame *outer)
{
  int32_t pivot = element->kind == RP_ELEMENT_LIST ? RP_ANCHOR_CENTER : element->pivot;
  RpFill fill = { element, part, frame.about, frame.mirrored };

  frame.pen.opacity *= element->opacity / 100.0;
  if (frame.pen.scale > 0 && frame.pen.opacity > 0 && rp_fill_measure(&fill, &frame.pen, size)) {
    frame.size = fill.size;
    /* A corner on a pixel keeps the edges sharp. */
    rp_transform_move(&frame.pen.place, -RP_ANCHOR_COLUMN(pivot) * frame.size.x / 2,
                      -RP_ANCHOR_ROW(pivot) * frame.size.y / 2);
    rp_pen_snap(&frame.pen);
    rp_transform_move(&frame.pen.place, frame.size.x / 2, frame.size.y / 2);
    note_placement(walk, element, &frame, outer);
    draw_with_contents(walk, &fill, &frame);
  }
  skip_contents(walk, element);
}

static void
flip(Frame *frame)
{
  rp_transform_scale(&frame->pen.place, -1, 1);
  frame->mirrored = true;
}

/* Applies the motion that @part, which may be NULL, has worked out. */
static Frame
follow(Frame frame, const RpItem *part)
{
  if (part != NULL) {
    rp_transform_move(&frame.pen.place, part->x, part->y);
    rp_transform_turn(&frame.pen.place, part->angle % 360);
    rp_pen_enlarge(&frame.pen, part->scale / 100.0);
    frame.pen.opacity *= rp_clamp(part->opacity, 0, 100) / 100.0;
  }
  return frame;
}

static void
draw_element(Walk *walk, const RpElementRecord *element, const Frame *outer)
{
  const RpItem *part = element->live ? take_part(walk, element) : NULL;
  RpSpot room = { (int32_t)rp_lesser(rp_round(outer->size.x), RP_MAX_PIXELS),
                  (int32_t)rp_lesser(rp_round(outer->size.y), RP_MAX_PIXELS) };
  Frame frame = *outer;

  if (element->mirror && !frame.mirrored && frame.about->side == RP_SIDE_RIGHT)
    flip(&frame);
  rp_transform_move(&frame.pen.place,
                    (RP_ANCHOR_COLUMN(element->anchor) - 1) * frame.size.x / 2 + element->offset.x,
                    (RP_ANCHOR_ROW(element->anchor) - 1) * frame.size.y / 2 + element->offset.y);
  if (element->kind != RP_ELEMENT_LIST && (part != NULL || !element->live))
    draw_box(walk, element, part, rp_element_get_size(element, room), follow(frame, part), outer);
  for (; element->kind == RP_ELEMENT_LIST && part != NULL; part = take_part(walk, element)) {
    frame.about = part;
    draw_box(walk, element, NULL, (RpSpot){ part->width, part->height }, follow(frame, part),
             outer);
  }
}

/* The item is where the root has put it, and has the root's size and motion. */
static void
draw_root(Walk *walk, const RpElementRecord *root, Frame frame)
{
  const RpItem *item = frame.about;
  RpSpot reach = item->kind == RP_ITEM_BAR ? rp_item_get_reach(item, root) : (RpSpot){ 0 };
  RpSpot size = rp_element_get_size(root, (RpSpot){ 0 });
  const RpItem *part = root->live && root->kind != RP_ELEMENT_LIST ? take_part(walk, root) : NULL;

  rp_transform_move(&frame.pen.place, reach.x, reach.y);
  if (item->mirror)
    flip(&frame);
  rp_pen_pose(&frame.pen, item->scale / 100.0);
  size = (RpSpot){ size.x != RP_NONE ? item->width : RP_NONE,
                   size.y != RP_NONE ? item->height : RP_NONE };
  if (part != NULL || !root->live || root->kind == RP_ELEMENT_LIST)
    draw_box(walk, root, part, size, frame, NULL);
}

/* The box of an item that the root has not moved. The labels of a stand-in stay upright. */
static Frame
frame_item(Frame frame)
{
  const RpItem *item = frame.about;

  frame.size = (RpVector){ rp_greater(item->width, 0), rp_greater(item->height, 0) };
  if (item->kind == RP_ITEM_ACTOR) {
    rp_transform_move(&frame.pen.place, 0, -frame.size.y / 2);
    return frame;
  }
  rp_pen_pose(&frame.pen, item->scale / 100.0);
  if (item->mirror)
    flip(&frame);
  return frame;
}

void
rp_elements_draw(RpPen pen)
{
  const RpProgram *program = pen.canvas->program;
  const RpItem *item = pen.item;
  const RpItem *last = pen.canvas->scene->items + pen.canvas->scene->n_items - 1;
  Walk walk = { program, item + 1, item + 1 };
  Frame frame = { pen, .about = item };
  const RpElementRecord *root;

  /* A game may have changed the item, or taken its parts away. */
  if (item->element <= 0 || item->element > program->counts[RP_TABLE_ELEMENT])
    return;
  while (walk.end <= last && walk.end - item <= item->parts && walk.end->kind == RP_ITEM_PART)
    walk.end++;
  root = &program->elements[item->element - 1];
  if (root->host < RP_HOST_SHADOW) {
    draw_root(&walk, root, frame);
    return;
  }
  frame = frame_item(frame);
  draw_element(&walk, root, &frame);
}
