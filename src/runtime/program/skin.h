/* The words and limits of a skin, which says how the items of a scene look that have no art.
 *
 * Each kind of item has a tree of elements. An element moves, turns and scales its children, and
 * its numbers follow the item's aspects, such as its width. */
#pragma once

#include "../riposte.h"

#define RP_N_JOINTS 9
#define RP_MAX_ELEMENT_DEPTH 15

/* The densities at which the skin's pictures are made double from the least to the most. Small
 * letters are unreadable below their own size, so texts start at 100. */
#define RP_LEAST_SHAPE_DENSITY 50
#define RP_LEAST_TEXT_DENSITY 100
#define RP_MOST_DENSITY 800

typedef enum {
  RP_ELEMENT_GROUP,
  RP_ELEMENT_PICTURE, /* with its pivot on the place; or stretched over the box, if there is one */
  RP_ELEMENT_PANEL,   /* a picture over the box, whose corners keep their size */
  RP_ELEMENT_BAR,     /* a panel that is cut off where its source ends */
  RP_ELEMENT_TEXT,    /* shrunk to its width, if it has one, and drawn over its children */
  RP_ELEMENT_STRAND, /* a picture bent through the knots that the item starts, as wide as its height
                      */
  RP_N_ELEMENT_KINDS,
} RpElementKind;

/* What of its item a text shows, or a bar measures. */
typedef enum {
  RP_SOURCE_OWN, /* the element's own text */
  RP_SOURCE_TEXT,
  RP_SOURCE_CLIP,
  RP_SOURCE_VALUE,
  RP_SOURCE_TRAIL,
  RP_N_SOURCES,
} RpSource;

typedef enum {
  RP_ASPECT_NONE, /* always 0 */
  RP_ASPECT_WIDTH,
  RP_ASPECT_HEIGHT,
  RP_ASPECT_GIRTH, /* the width in percent of the height, from 40 to 92 */
  RP_ASPECT_VALUE,
  RP_ASPECT_FULLNESS, /* the value in percent of the maximum */
  RP_ASPECT_LOSS,     /* 1 while the trail is ahead of the value */
  RP_ASPECT_CRIT,
  RP_ASPECT_TURN,       /* in eighths, from 0 for facing down to 4 for facing up */
  RP_ASPECT_TEXT_WIDTH, /* of the text that the element lies behind */
  RP_ASPECT_TEXT_HEIGHT,
  RP_ASPECT_JOINT, /* the first of the pose's joints */
  RP_N_ASPECTS = RP_ASPECT_JOINT + RP_N_JOINTS,
} RpAspect;

/* An item's pose at one moment. */
typedef int32_t RpJoints[RP_N_JOINTS];

static inline bool
rp_item_kind_is_text(RpItemKind kind)
{
  return kind >= RP_ITEM_DAMAGE && kind <= RP_ITEM_RESULT;
}

static inline bool
rp_item_is_text(const RpItem *item)
{
  return rp_item_kind_is_text(item->kind);
}

extern const char *const rp_item_names[];
extern const char *const rp_picture_names[];
extern const char *const rp_element_names[];
extern const char *const rp_source_names[];
extern const char *const rp_aspect_names[];
