/* Walking a skin's elements, and the sums that both placing and drawing them need. */
#pragma once

#include "../base/arithmetic.h"
#include "program.h"

/* Those within @element, at any depth. They follow it. */
static inline RpSlice
rp_element_get_contents(const RpProgram *program, const RpElementRecord *element)
{
  RpSlice contents = { (int32_t)(element - program->elements) + 1, 0 };

  while (contents.first + contents.count < program->counts[RP_TABLE_ELEMENT] &&
         element[contents.count + 1].depth > element->depth)
    contents.count++;
  return contents;
}

/* The next element directly within @parent after @child, which starts as @parent; or NULL. */
static inline const RpElementRecord *
rp_element_next_child(const RpProgram *program, const RpElementRecord *parent,
                      const RpElementRecord *child)
{
  const RpElementRecord *end = program->elements + program->counts[RP_TABLE_ELEMENT];

  while (++child < end && child->depth > parent->depth) {
    if (child->depth == parent->depth + 1)
      return child;
  }
  return NULL;
}

#define RP_FOR_EACH_CHILD(child, program, parent)                                       \
  for (const RpElementRecord *(child) = rp_element_next_child(program, parent, parent); \
       (child) != NULL; (child) = rp_element_next_child(program, parent, child))

/* The size of @element in a box of @frame. RP_NONE is a length that is left to what it shows. */
static inline RpSpot
rp_element_get_size(const RpElementRecord *element, RpSpot frame)
{
  RpSpot size = { element->size.x > 0 ? element->size.x : RP_NONE,
                  element->size.y > 0 ? element->size.y : RP_NONE };

  if (element->stretch_x)
    size.x = rp_clamp((int64_t)frame.x + element->size.x, element->limits.x, element->limits.y);
  if (element->stretch_y)
    size.y = rp_clamp((int64_t)frame.y + element->size.y, 0, RP_MAX_PIXELS);
  return size;
}

/* How far the pivot of @root lies from the top left corner of its @item. */
static inline RpSpot
rp_item_get_reach(const RpItem *item, const RpElementRecord *root)
{
  int32_t pivot = root->kind == RP_ELEMENT_LIST ? RP_ANCHOR_CENTER : root->pivot;
  int64_t column = item->mirror ? 2 - RP_ANCHOR_COLUMN(pivot) : RP_ANCHOR_COLUMN(pivot);

  return (RpSpot){ (int32_t)(column * item->width / 2),
                   (int32_t)((int64_t)RP_ANCHOR_ROW(pivot) * item->height / 2) };
}
