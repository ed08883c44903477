#include "dressing.h"

#include "../program/element-tree.h"
#include "../state/clips.h"
#include "../state/curve.h"
#include "../state/grid.h"

/* Lists within lists multiply, so a scene this large gets no more entries. */
#define MAX_ITEMS 200000
/* In percent. */
#define MAX_SCALE 10000
/* Keeps an id below 2^53. */
#define SERIAL_BITS 36

static const RpSpot any_room = { RP_MAX_COORDINATE, RP_MAX_COORDINATE };

/* The entries of a list, in rows of @per_row. A list that runs up or down has columns for rows. */
typedef struct {
  const RpElementRecord *list;
  RpEntrant entrants[RP_MAX_ENTRIES];
  int32_t count, per_row;
  RpSpot cell, size;
} Rows;

/* Gives @item an id from that of what it belongs to, and a @key that tells it from its fellows. */
static void
identify(RpItem *item, int64_t owner, int64_t key)
{
  uint64_t bits = rp_scramble(rp_scramble(rp_scramble(owner) + item->element) + key);

  rp_item_identify(item, (int64_t)(bits >> (64 - SERIAL_BITS)));
}

static bool
is_mirrored(const RpElementRecord *element, const RpSubject *subject)
{
  return element->mirror && subject->side == RP_SIDE_RIGHT;
}

static int32_t
sample_curve(const RpElementRecord *element, const RpSubject *subject, RpSlice curve, int32_t rest)
{
  int32_t period = element->ticks > 0  ? element->ticks
                   : subject->life > 0 ? subject->life
                                       : RP_USUAL_MOTION_TICKS;

  if (curve.count == 0)
    return rest;
  return rp_curve_get(subject->context.run->program, curve,
                      subject->life > 0 ? subject->age : subject->age % period, period);
}

static RpSpot
sample_shift(const RpElementRecord *element, const RpSubject *subject)
{
  return (RpSpot){ sample_curve(element, subject, element->x, 0),
                   sample_curve(element, subject, element->y, 0) };
}

static void
set_pose(const RpElementRecord *element, const RpSubject *subject, RpItem *item)
{
  int32_t opacity = rp_clamp(sample_curve(element, subject, element->fading, 100), 0, 100);

  item->element = (int32_t)(element - subject->context.run->program->elements) + 1;
  item->scale = rp_clamp(sample_curve(element, subject, element->scale, 100), 0, MAX_SCALE);
  item->angle = sample_curve(element, subject, element->angle, 0);
  item->opacity = item->opacity * opacity / 100;
}

/* ---- Lists ---- */

static bool
runs_across(const RpElementRecord *list)
{
  return list->heading == RP_HEADING_RIGHT || list->heading == RP_HEADING_LEFT;
}

/* Rows get longer before there are more of them than that, so many entries make a block. None is
 * longer than there is @room for. */
static void
arrange(Rows *rows, const RpSubject *subject, const RpElementRecord *list, RpSpot cell, RpSpot room)
{
  int32_t pitch = (runs_across(list) ? cell.x : cell.y) + list->gap;
  int32_t length = (runs_across(list) ? room.x : room.y) + list->gap;
  RpSpot counts;

  rows->list = list;
  rows->count = rp_subject_list(subject, list, rows->entrants);
  rows->per_row = list->wrap;
  while (rows->per_row * rows->per_row < rows->count)
    rows->per_row++;
  if (pitch > 0)
    rows->per_row = rp_clamp(length / pitch, 1, rows->per_row);
  counts = (RpSpot){ (int32_t)rp_min(rows->count, rows->per_row),
                     (rows->count + rows->per_row - 1) / rows->per_row };
  counts = runs_across(list) ? counts : (RpSpot){ counts.y, counts.x };
  rows->cell = (RpSpot){ rp_clamp(cell.x, 0, RP_MAX_SIDE), rp_clamp(cell.y, 0, RP_MAX_SIDE) };
  rows->size = (RpSpot){ counts.x * (rows->cell.x + list->gap) - list->gap,
                         counts.y * (rows->cell.y + list->gap) - list->gap };
}

/* The middle of an entry, from the list's pivot. Further rows grow away from that. */
static RpSpot
locate_entry(const Rows *rows, int32_t index)
{
  const RpElementRecord *list = rows->list;
  bool across = runs_across(list);
  RpSpot pivot = { RP_ANCHOR_COLUMN(list->pivot), RP_ANCHOR_ROW(list->pivot) };
  RpSpot corner = {
    (across ? index % rows->per_row : index / rows->per_row) * (rows->cell.x + list->gap),
    (across ? index / rows->per_row : index % rows->per_row) * (rows->cell.y + list->gap)
  };

  if (across ? list->heading == RP_HEADING_LEFT : pivot.x == 2)
    corner.x = rows->size.x - rows->cell.x - corner.x;
  if (across ? pivot.y == 2 : list->heading == RP_HEADING_UP)
    corner.y = rows->size.y - rows->cell.y - corner.y;
  return (RpSpot){ corner.x + rows->cell.x / 2 - rows->size.x * pivot.x / 2,
                   corner.y + rows->cell.y / 2 - rows->size.y * pivot.y / 2 };
}

static void
describe_entry(const RpSubject *entry, RpEntrant entrant, RpItem *item)
{
  const RpRun *run = entry->context.run;
  const RpStatusRecord *status;
  RpPose pose;

  item->actor = entrant.actor->index;
  item->side = entrant.actor->side;
  if (entrant.status == RP_NONE)
    return;
  status = &run->program->statuses[entrant.status];
  pose = rp_clip_get_pose_after(run->program, status->clip, RP_NONE, entry->context.beat, true);
  item->picture = rp_pose_get_picture(run->program, &pose, RP_NO_DIRECTION);
  item->color = status->color;
  item->text = rp_run_get_string(run, run->program->stats[status->stat]);
  item->clip = rp_run_get_string(run, status->initials);
  item->value = entry->shown[RP_SHOWN_COUNT];
}

static void add_parts(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *element,
                      RpSpot frame, int64_t owner);

/* Adds the parts of what @element holds. @size may leave a length open, which then counts as 0. */
static void
add_contents(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *element,
             RpSpot size, int64_t owner)
{
  RP_FOR_EACH_CHILD(child, sampler->run->program, element)
  add_parts(sampler, subject, child, size, owner);
}

static void
count_parts(RpSampler *sampler, int32_t index)
{
  RpItem *item = &sampler->scene->items[index];

  item->parts = item->kind != RP_ITEM_PART ? sampler->scene->n_items - index - 1 : 0;
}

/* Adds a copy of @model, which lies on the list's pivot, for each entry. */
static void
add_entries(RpSampler *sampler, const RpSubject *subject, const Rows *rows, RpItem model)
{
  RpScene *scene = sampler->scene;

  for (int32_t i = 0; i < rows->count && scene->n_items < MAX_ITEMS; i++) {
    RpEntrant entrant = rows->entrants[i];
    RpSubject entry = rp_subject_of_entry(subject, entrant, i);
    RpSpot middle = locate_entry(rows, i);
    int32_t index = scene->n_items;
    RpItem item = model;

    if (!rp_sampler_reserve(sampler, 1))
      return;
    item.x += (int32_t)rp_scale(model.mirror ? -middle.x : middle.x, model.scale, 100);
    item.y += (int32_t)rp_scale(middle.y, model.scale, 100);
    item.width = rows->cell.x;
    item.height = rows->cell.y;
    describe_entry(&entry, entrant, &item);
    identify(&item, model.id, rows->list->roll == RP_ROLL_ORDER ? i : entrant.status);
    scene->items[scene->n_items++] = item;
    add_contents(sampler, &entry, rows->list, rows->cell, item.id);
    count_parts(sampler, index);
  }
}

/* Takes the scene's last item as the model of the entries of @list. */
static void
repeat_last(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *list, RpSpot cell,
            RpSpot room)
{
  Rows rows;

  arrange(&rows, subject, list, cell, room);
  add_entries(sampler, subject, &rows, sampler->scene->items[--sampler->scene->n_items]);
}

/* ---- Parts ---- */

/* A part whose value is 1 shows a whole figure, of which only the top is wanted. */
static void
set_portrait(const RpSubject *subject, RpItem *part)
{
  const RpContext *context = &subject->context;
  const RpProgram *program = context->run->program;
  int32_t clip;
  RpPose pose;

  part->picture = subject->portrait;
  if (context->self != NULL)
    part->skin = rp_program_get_string(program, context->self->character->skin);
  if (part->picture != RP_NONE)
    return;
  clip = rp_clip_find_portrait(context->run, RP_NONE, context->self, context->beat);
  part->value = clip == RP_NONE;
  if (clip == RP_NONE)
    clip = rp_clip_find_idle(context->run, context->self, context->beat);
  pose = rp_clip_get_pose_after(program, clip, RP_NONE, part->value ? 0 : context->beat, true);
  part->picture = rp_pose_get_picture(program, &pose, 6);
  part->mirror = pose.clip != NULL && !pose.clip->directed && pose.clip->faces_left;
}

static void
describe_part(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *element,
              RpItem *part)
{
  const RpProgram *program = sampler->run->program;
  RpContext context = rp_subject_get_context(subject);
  RpPose pose = rp_clip_get_pose_after(program, element->clip, RP_NONE, subject->age, true);

  part->picture =
      pose.clip != NULL ? rp_pose_get_picture(program, &pose, RP_NO_DIRECTION) : element->picture;
  if (element->source == RP_SOURCE_PORTRAIT)
    set_portrait(subject, part);
  else if (element->kind == RP_ELEMENT_BAR)
    rp_subject_measure(subject, element->value, element->max, part);
  else if (element->phrase != RP_NONE)
    part->text = rp_sampler_write(sampler, &context, element->phrase);
}

static void
add_part(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *element,
         int64_t owner)
{
  RpSpot shift = sample_shift(element, subject);
  RpItem *part = rp_sampler_append(sampler, RP_ITEM_PART, subject->context.self, shift.x, shift.y);

  set_pose(element, subject, part);
  part->side = subject->side;
  identify(part, owner, 0);
  describe_part(sampler, subject, element, part);
}

static bool
shows(const RpSubject *subject, const RpElementRecord *element)
{
  if (element->source == RP_SOURCE_PORTRAIT && subject->context.self == NULL &&
      subject->portrait == RP_NONE)
    return false;
  return element->depth == 0 || rp_subject_holds(subject, element->when);
}

/* Adds the parts of @element, which lies in a box of @frame, and of all within it. */
static void
add_parts(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *element,
          RpSpot frame, int64_t owner)
{
  RpSpot size = rp_element_get_size(element, frame);

  if (element->live) {
    if (!shows(subject, element) || !rp_sampler_reserve(sampler, 1))
      return;
    add_part(sampler, subject, element, owner);
  }
  if (element->live && element->kind == RP_ELEMENT_LIST)
    repeat_last(sampler, subject, element, size, any_room);
  else
    add_contents(sampler, subject, element, size, owner);
}

/* ---- Roots ---- */

RpSpot
rp_root_locate(const RpElementRecord *root, const RpSubject *subject, RpFrame frame)
{
  RpSpot shift = sample_shift(root, subject);
  int32_t across =
      (RP_ANCHOR_COLUMN(root->anchor) - 1) * frame.size.x / 2 + root->offset.x + shift.x;

  return (RpSpot){
    frame.corner.x + frame.size.x / 2 + (is_mirrored(root, subject) ? -across : across),
    frame.corner.y + RP_ANCHOR_ROW(root->anchor) * frame.size.y / 2 + root->offset.y + shift.y
  };
}

void
rp_sampler_hang(RpSampler *sampler, const RpSubject *subject, const RpElementRecord *root,
                RpFrame frame)
{
  int32_t index = sampler->scene->n_items - 1;
  RpItem *item = &sampler->scene->items[index];
  RpSpot pivot = rp_root_locate(root, subject, frame);
  RpSpot size = rp_element_get_size(root, frame.size);

  set_pose(root, subject, item);
  item->x = pivot.x;
  item->y = pivot.y;
  item->width = (int32_t)rp_max(size.x, 0);
  item->height = (int32_t)rp_max(size.y, 0);
  item->mirror = is_mirrored(root, subject);
  item->on_screen = frame.on_screen;
  if (item->kind == RP_ITEM_BAR) {
    RpSpot reach = rp_item_get_reach(item, root);

    item->x -= reach.x;
    item->y -= reach.y;
  }
  if (root->kind == RP_ELEMENT_LIST) {
    repeat_last(sampler, subject, root, size, frame.on_screen ? frame.size : any_room);
    return;
  }
  add_parts(sampler, subject, root, frame.size, item->id);
  count_parts(sampler, index);
}

void
rp_sampler_dress(RpSampler *sampler, const RpActor *actor, RpHost host)
{
  int32_t index = sampler->scene->n_items - 1;
  RpItem *item = &sampler->scene->items[index];
  RpSubject subject;
  const RpElementRecord *root;

  item->element = sampler->last_roots[host];
  if (!sampler->varies[host])
    return;
  subject = rp_subject_new(sampler, actor);
  root = rp_subject_choose(&subject, sampler, host);
  item->element = root != NULL ? (int32_t)(root - sampler->run->program->elements) + 1 : 0;
  if (root != NULL)
    add_parts(sampler, &subject, root, (RpSpot){ item->width, item->height }, item->id);
  count_parts(sampler, index);
}
