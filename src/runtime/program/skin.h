/* The words and limits of a skin, which says how bars, numbers, banners and the like look.
 *
 * A skin is trees of elements. The root of each hangs on a host, and every other element is placed
 * in the box of the one that holds it. Each enum has a NULL-terminated list of its words. */
#pragma once

#include "../riposte.h"

#define RP_MAX_ELEMENT_DEPTH 15
/* Of one list. */
#define RP_MAX_ENTRIES 256
/* How long a number shows, and a motion takes, unless something says otherwise. */
#define RP_USUAL_MOTION_TICKS 50
/* What a bar has lost stays for the first of these, and has drained after the second. */
#define RP_TRAIL_HOLD_BEATS 12
#define RP_TRAIL_BEATS 36

/* The densities at which the skin's pictures are made double from the least to the most. Small
 * letters are unreadable below their own size, so texts start at 100. */
#define RP_LEAST_SHAPE_DENSITY 50
#define RP_LEAST_TEXT_DENSITY 100
#define RP_MOST_DENSITY 800

typedef enum {
  RP_ELEMENT_PICTURE,
  RP_ELEMENT_PANEL,
  RP_ELEMENT_BAR,
  RP_ELEMENT_TEXT,
  RP_ELEMENT_LIST,
  RP_ELEMENT_GROUP,
} RpElementKind;
extern const char *const rp_element_names[];

typedef enum {
  /* Of the roots on these, all show whose conditions hold. */
  RP_HOST_SCREEN,
  RP_HOST_SIDE,
  RP_HOST_ACTOR,
  RP_HOST_COMMAND,
  RP_HOST_COMBO,
  /* From here on, one is chosen. */
  RP_HOST_DAMAGE,
  RP_HOST_HEAL,
  RP_HOST_MISS,
  RP_HOST_POPUP,
  RP_HOST_BANNER,
  RP_HOST_DIALOGUE,
  RP_HOST_RESULT,
  /* From here on, the root does not move its item, and is placed in that item's box. */
  RP_HOST_SHADOW,
  RP_HOST_STAND_IN,
  RP_HOST_BAND,
  RP_HOST_TITLE,
  RP_N_HOSTS,
} RpHost;
extern const char *const rp_host_names[];

/* The nine points of a box, row after row. */
extern const char *const rp_anchor_names[];
#define RP_ANCHOR_CENTER 4

/* How far across and down its box an anchor lies, in halves. */
#define RP_ANCHOR_COLUMN(anchor) ((anchor) % 3)
#define RP_ANCHOR_ROW(anchor) ((anchor) / 3)

typedef enum {
  RP_HEADING_RIGHT,
  RP_HEADING_LEFT,
  RP_HEADING_DOWN,
  RP_HEADING_UP,
} RpHeading;
extern const char *const rp_heading_names[];

/* What an element shows. All but the first two are members of the item or entry that it is on. */
typedef enum {
  RP_SOURCE_OWN, /* its own art, text or value */
  RP_SOURCE_PORTRAIT,
  RP_SOURCE_PICTURE,
  RP_SOURCE_TEXT,
  RP_SOURCE_CLIP,
} RpSource;
extern const char *const rp_source_names[];

/* What a list has entries for. */
typedef enum {
  RP_ROLL_STATUSES,
  RP_ROLL_ALLIES,
  RP_ROLL_LEFT,
  RP_ROLL_RIGHT,
  RP_ROLL_ORDER,
} RpRoll;
extern const char *const rp_roll_names[];

/* The shapes that stand in for missing art, and those of light. Every program has them. */
/* clang-format off */
#define RP_STOCK_SHAPES(SHAPE) \
  SHAPE(GROUND, "ground") SHAPE(BLOCK, "block") SHAPE(BUSH, "bush") SHAPE(TRIGGER, "trigger") \
  SHAPE(LEG, "leg") SHAPE(BOOT, "boot") SHAPE(ARM, "arm") SHAPE(SWORD, "sword") \
  SHAPE(SHIELD, "shield") SHAPE(EMBLEM, "emblem") SHAPE(GLOW, "glow") SHAPE(TORSO, "torso") \
  SHAPE(BUCKLE, "buckle") SHAPE(PLUME, "plume") \
  SHAPE(HEAD, "head-0") SHAPE(HEAD_1, "head-1") SHAPE(HEAD_2, "head-2") SHAPE(HEAD_3, "head-3") \
  SHAPE(HEAD_4, "head-4") \
  SHAPE(CALM, "calm-eyes") SHAPE(FIERCE, "fierce-eyes") SHAPE(WINCING, "wincing-eyes") \
  SHAPE(OUT, "shut-eyes") \
  SHAPE(SPARK, "spark") SHAPE(VEIL, "veil") SHAPE(TRAIL, "trail") SHAPE(RAY, "ray") \
  SHAPE(RAY_CORE, "ray-core") SHAPE(RAY_END, "ray-end")

typedef enum {
#define RP_STOCK_ID(ID, name) RP_STOCK_##ID,
  RP_STOCK_SHAPES(RP_STOCK_ID)
#undef RP_STOCK_ID
  RP_N_STOCK_SHAPES,
} RpStockShape;
/* clang-format on */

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

/* Whether the skin has hung @item on an actor, as it does a health bar. */
static inline bool
rp_item_is_gauge(const RpItem *item)
{
  return item->kind == RP_ITEM_BAR || item->kind == RP_ITEM_STATUS ||
         (item->kind == RP_ITEM_HUD && !item->on_screen);
}

extern const char *const rp_item_names[];
extern const char *const rp_picture_names[];
