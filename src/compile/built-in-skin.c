#include "compile/built-in-skin.h"

#include <glib/gi18n.h>

#include "runtime/program/marks.h"

enum {
  FONT_NAME,
  FONT_CLIP,
  FONT_BADGE,
  FONT_NUMBER,
  FONT_CRIT,
  FONT_MISS,
  FONT_POPUP,
  FONT_BANNER,
  FONT_RESULT,
  FONT_TITLE,
};

/* The figure faces right, 100 units tall, with its feet at the origin. Angles are in degrees. A
 * limb at 0 hangs down, and at 90 it points forward. */
enum {
  HIPS_X = RP_ASPECT_JOINT,
  HIPS_Y,
  FALL,   /* how far the whole body has tipped backward */
  STRIDE, /* the angle of the far leg; the near one mirrors it */
  LEAN,
  SWORD_ARM,
  SHIELD_ARM,
  GLOW, /* the radius of a light in the hand */
  FACE,
};

enum {
  CALM,
  FIERCE,
  WINCING,
  OUT,
};

enum {
  SPARK_SIZE = RP_ASPECT_JOINT, /* in percent */
  SPARK_ANGLE,
};

/* clang-format off */
#define WIDTH RP_ASPECT_WIDTH
#define HEIGHT RP_ASPECT_HEIGHT
#define GIRTH RP_ASPECT_GIRTH
#define VALUE RP_ASPECT_VALUE
#define FULLNESS RP_ASPECT_FULLNESS
#define CRIT RP_ASPECT_CRIT
#define TURN RP_ASPECT_TURN

#define HUNDREDTHS(number) (int)((number) * 100 + ((number) < 0 ? -0.5 : 0.5))
#define SUM(fixed, share, aspect) { HUNDREDTHS(fixed), HUNDREDTHS(share), aspect }
#define FIXED(fixed) SUM(fixed, 0, RP_ASPECT_NONE)
#define TIMES(share, aspect) SUM(0, share, aspect)
#define WHEN(aspect, low, high) .when = { aspect, low, high }
#define IS(aspect, value) WHEN(aspect, value, value)
/* The element has its own size when @aspect is @whole. */
#define SCALED(aspect, whole) .growth = SUM(-1, 1.0 / (whole), aspect)
#define SIZED(margin) .width = SUM(2 * (margin), 1, WIDTH), .height = SUM(2 * (margin), 1, HEIGHT)
#define BEHIND_TEXT(more_x, more_y) \
  .width = SUM(more_x, 1, RP_ASPECT_TEXT_WIDTH), .height = SUM(more_y, 1, RP_ASPECT_TEXT_HEIGHT)

#define MIX(from, to, percent, mask) \
  ((int)((((from) & (mask)) * (100LL - (percent)) + ((to) & (mask)) * 1LL * (percent)) / 100) & (mask))
#define SHADE(color, percent) \
  (MIX(color, RP_SKIN_INK, percent, 0xff0000) | MIX(color, RP_SKIN_INK, percent, 0xff00) | \
   MIX(color, RP_SKIN_INK, percent, 0xff))
#define COLOR(color) .left_color = (color), .right_color = (color)
#define BY_SIDE(shade) .left_color = SHADE(RP_SKIN_LEFT, shade), .right_color = SHADE(RP_SKIN_RIGHT, shade)

#define ELEMENT(level, what, name, ...) { name, { .item = ITEM, .depth = level, .kind = RP_ELEMENT_##what, __VA_ARGS__ } }
#define GROUP(level, ...) ELEMENT(level, GROUP, NULL, __VA_ARGS__)
#define PICTURE(level, shape, ...) ELEMENT(level, PICTURE, shape, __VA_ARGS__)
#define PANEL(level, shape, ...) ELEMENT(level, PANEL, shape, __VA_ARGS__)
#define BAR(shape, from, ...) \
  ELEMENT(1, BAR, shape, SIZED(0), .corner_x = 4, .source = RP_SOURCE_##from, __VA_ARGS__)
#define TEXT(level, in, from, ...) \
  ELEMENT(level, TEXT, NULL, .font = FONT_##in, .source = RP_SOURCE_##from, __VA_ARGS__)
#define STRAND(shape, share, ...) ELEMENT(0, STRAND, shape, .height = TIMES(share, WIDTH), __VA_ARGS__)
#define WORDS(in, words, ...) ELEMENT(0, TEXT, words, .posed = TRUE, .font = FONT_##in, __VA_ARGS__)

#define LEG(sign, shade) \
  PICTURE(3, "leg", .x = TIMES(0.1 * (sign), GIRTH), .angle = TIMES(-(sign), STRIDE), BY_SIDE(shade)), \
  PICTURE(4, "boot", .y = FIXED(22), .angle = TIMES(0.7 * (sign), STRIDE))
#define SWORD(low, high) \
  PICTURE(4, "arm", WHEN(SWORD_ARM, low, high), .x = TIMES(-0.13, GIRTH), .y = FIXED(-25), \
          .angle = TIMES(-1, SWORD_ARM), BY_SIDE(0)), \
  PICTURE(5, "sword", .y = FIXED(19))
#define BURST(color) PICTURE(1, "burst", BEHIND_TEXT(42, 32), COLOR(color))
#define RIBBON(more_x, more_y, ...) PANEL(1, "ribbon", BEHIND_TEXT(more_x, more_y), .corner_y = 4, __VA_ARGS__)
#define RAY_END(test, size) \
  PICTURE(0, "ray-end", test, SCALED(WIDTH, 64 / (size)), .colored = TRUE), \
  PICTURE(1, "ray-end", .growth = FIXED(-0.5))
#define RESULT(outcome, words, color) \
  WORDS(RESULT, words, IS(VALUE, RP_OUTCOME_##outcome), COLOR(color)), RIBBON(338, 22, COLOR(color))

static const RpSkinFont fonts[] = {
  /*                size  outline  width  lines */
  [FONT_NAME]   = { 13,   0,       390,   1 },
  [FONT_CLIP]   = { 11,   1,       330,   1 },
  [FONT_BADGE]  = { 11,   1,       100,   1 },
  [FONT_NUMBER] = { 26,   3,       0,     1 },
  [FONT_CRIT]   = { 28,   3,       0,     1 },
  [FONT_MISS]   = { 22,   3,       360,   2 },
  [FONT_POPUP]  = { 20,   2,       400,   8 },
  [FONT_BANNER] = { 24,   1,       720,   4 },
  [FONT_RESULT] = { 38,   2,       720,   3 },
  [FONT_TITLE]  = { 52,   3,       720,   2 },
};

static const RpSkinElement elements[] = {
#define ITEM RP_ITEM_CELL
  GROUP(0, .x = TIMES(0.5, WIDTH), .y = TIMES(0.5, HEIGHT)),
    PICTURE(1, "ground", IS(VALUE, RP_MARK_FREE), SIZED(0)),
    PICTURE(1, "block", IS(VALUE, RP_MARK_BLOCKED), SIZED(0)),
    PICTURE(1, "bush", IS(VALUE, RP_MARK_BUSH), SIZED(0)),
    PICTURE(1, "trigger", IS(VALUE, RP_MARK_TRIGGER), SIZED(0)),
#undef ITEM

#define ITEM RP_ITEM_SHADOW
  PICTURE(0, "shadow", WHEN(HEIGHT, 1, G_MAXINT32), SIZED(0)),
#undef ITEM

#define ITEM RP_ITEM_ACTOR
  GROUP(0, .posed = TRUE, SCALED(HEIGHT, 100), .mirrors = TRUE),
    GROUP(1, .x = TIMES(1, HIPS_X), .y = TIMES(1, HIPS_Y), .angle = TIMES(-1, FALL)),
      GROUP(2, .y = FIXED(-25)),
        LEG(1, 68),
        LEG(-1, 55),
        GROUP(3, .angle = TIMES(1, LEAN)),
          PICTURE(4, "arm", .x = TIMES(0.17, GIRTH), .y = FIXED(-25), .angle = TIMES(-1, SHIELD_ARM), BY_SIDE(30)),
            PICTURE(5, "shield", .y = FIXED(18)),
              PICTURE(6, "emblem", BY_SIDE(30)),
              PICTURE(6, "glow", .y = FIXED(13), SCALED(GLOW, 20)),
          PANEL(4, "torso", .y = FIXED(-14), .width = SUM(6, 0.5, GIRTH), .height = FIXED(44), .corner_x = 13, BY_SIDE(0)),
          PICTURE(4, "buckle", .x = FIXED(4.25), .y = FIXED(-5.75)),
          /* A raised sword passes behind the head, so that the face stays in view. */
          SWORD(99, 360),
          GROUP(4, .x = FIXED(1), .y = FIXED(-49)),
            PICTURE(5, "plume", WHEN(TURN, 0, 2), .x = TIMES(-3, TURN), .y = FIXED(-19), BY_SIDE(0)),
            PICTURE(5, "plume", WHEN(TURN, 3, 4), .x = FIXED(-6), .y = FIXED(-19), BY_SIDE(0)),
            PICTURE(5, "head-0", IS(TURN, 0)),
            PICTURE(5, "head-1", IS(TURN, 1)),
            PICTURE(5, "head-2", IS(TURN, 2)),
            PICTURE(5, "head-3", IS(TURN, 3)),
            PICTURE(5, "head-4", IS(TURN, 4)),
            GROUP(5, WHEN(TURN, 0, 2), .x = TIMES(3, TURN), .y = FIXED(4)),
              PICTURE(6, "calm-eyes", IS(FACE, CALM)),
              PICTURE(6, "fierce-eyes", IS(FACE, FIERCE)),
              PICTURE(6, "wincing-eyes", IS(FACE, WINCING)),
              PICTURE(6, "shut-eyes", IS(FACE, OUT)),
          SWORD(-360, 98),
  TEXT(0, NAME, TEXT, .y = FIXED(15)),
    PANEL(1, "pill", BEHIND_TEXT(18, 8), .corner_x = 12, .corner_y = 12, BY_SIDE(30)),
  TEXT(0, CLIP, CLIP, .y = FIXED(33), COLOR(0xc8cedd)),
#undef ITEM

#define ITEM RP_ITEM_EFFECT
  PICTURE(0, "spark", .posed = TRUE, .angle = TIMES(1, SPARK_ANGLE), SCALED(SPARK_SIZE, 100)),
#undef ITEM

#define ITEM RP_ITEM_STATUS
  PICTURE(0, "badge", SCALED(HEIGHT, 20), .colored = TRUE),
    TEXT(1, BADGE, CLIP, .width = FIXED(20)),
#undef ITEM

#define ITEM RP_ITEM_BAR
  PANEL(0, "bar-frame", .x = TIMES(0.5, WIDTH), .y = TIMES(0.5, HEIGHT), .mirrors = TRUE, SIZED(2), .corner_x = 6),
    BAR("bar-loss", TRAIL, IS(RP_ASPECT_LOSS, 1)),
    BAR("bar-high", VALUE, WHEN(FULLNESS, 51, 100)),
    BAR("bar-middle", VALUE, WHEN(FULLNESS, 26, 50)),
    BAR("bar-low", VALUE, WHEN(FULLNESS, 1, 25)),
#undef ITEM

#define ITEM RP_ITEM_DAMAGE
  WORDS(NUMBER, "{0}", IS(CRIT, 0)),
  WORDS(CRIT, "{0}!", IS(CRIT, 1), COLOR(0xffe14d)),
    BURST(0xd8322c),
#undef ITEM

#define ITEM RP_ITEM_HEAL
  WORDS(NUMBER, "+{0}", IS(CRIT, 0), COLOR(0x7df29c)),
  WORDS(CRIT, "+{0}!", IS(CRIT, 1)),
    BURST(0x2aa35a),
#undef ITEM

#define ITEM RP_ITEM_MISS
  WORDS(MISS, N_("Miss"), COLOR(0xbfd4f2)),
#undef ITEM

#define ITEM RP_ITEM_POPUP
  TEXT(0, POPUP, TEXT, .posed = TRUE, .colored = TRUE),
#undef ITEM

#define ITEM RP_ITEM_BANNER
  TEXT(0, BANNER, TEXT, .posed = TRUE, .colored = TRUE),
    RIBBON(214, 14, BY_SIDE(0)),
#undef ITEM

#define ITEM RP_ITEM_RESULT
  RESULT(LEFT, N_("Left Side Wins"), 0xffd95a),
  RESULT(RIGHT, N_("Right Side Wins"), 0xffd95a),
  RESULT(DRAW, N_("Draw"), 0xd5dae6),
  RESULT(UNDECIDED, N_("Undecided"), 0xd5dae6),
#undef ITEM

#define ITEM RP_ITEM_VEIL
  PANEL(0, "veil", .x = TIMES(0.5, WIDTH), .y = TIMES(0.5, HEIGHT), SIZED(0), .corner_x = 4, .corner_y = 4, .colored = TRUE),
#undef ITEM

#define ITEM RP_ITEM_BAND
  PICTURE(0, "band", .posed = TRUE, .mirrors = TRUE, SIZED(0), .colored = TRUE),
#undef ITEM

#define ITEM RP_ITEM_TITLE
  TEXT(0, TITLE, TEXT, .posed = TRUE, .width = TIMES(1, WIDTH)),
#undef ITEM

#define ITEM RP_ITEM_RIBBON
  STRAND("trail", 1, .colored = TRUE),
  STRAND("trail", 0.3, COLOR(0xffffff)),
#undef ITEM

#define ITEM RP_ITEM_BEAM
  STRAND("ray", 1, .colored = TRUE),
  STRAND("ray-core", 0.2, COLOR(0xffffff)),
  RAY_END(IS(VALUE, 0), 1.6),
  RAY_END(IS(FULLNESS, 100), 2.4),
#undef ITEM
};

static const RpSkinMotion motions[] = {
  /*    hips x, y   fall stride lean sword shield  glow  face */
  { RP_ITEM_ACTOR, { "stand", "idle", "wait" }, {
    { {    0,    0,    0,   11,    2,   36,   58,    0, CALM } },
    { {    0,    1,    0,   14,    3,   39,   61,    0, CALM } },
    { {    0,    1,    0,   17,    4,   42,   63,    0, CALM } },
    { {    0,    1,    0,   14,    3,   39,   61,    0, CALM } },
    { {    0,    0,    0,   11,    2,   36,   58,    0, CALM } },
  } },
  { RP_ITEM_ACTOR, { "dead", "death", "die", "fall" }, {
    { {   -3,    1,    0,   14,  -12,   80,   60,    0, OUT } },
    { {    5,   -3,   14,   16,  -16,  110,   90,    0, OUT } },
    { {   24,  -12,   52,   14,   -8,  120,  100,    0, OUT } },
    { {   32,  -16,   90,   10,    0,   70,   50,    0, OUT } },
    { {   32,  -16,   88,    6,    0,  -20,    8,    0, OUT } },
  } },
  { RP_ITEM_ACTOR, { "attack", "strike", "slash", "shoot", "punch" }, {
    { {    0,    0,    0,   11,    2,   36,   58,    0, FIERCE } },
    { {   -4,    1,    0,   16,   -8,  105,   50,    0, FIERCE } },
    { {   -6,    1,    0,   20,  -14,  150,   55,    0, FIERCE } },
    { {   10,    3,    0,   30,   14,   95,  -15,    0, FIERCE } },
    { {   15,    5,    0,   36,   22,   38,  -40,    0, FIERCE } },
  } },
  { RP_ITEM_ACTOR, { "defen", "hurt", "hit", "damage", "guard", "block" }, {
    { {   -5,    1,    0,   18,  -14,   10,   85,    0, WINCING } },
    { {  -10,    2,    0,   26,  -24,  -20,  105,    0, WINCING } },
    { {   -8,    2,    0,   23,  -17,   -5,   95,    0, WINCING } },
    { {   -4,    1,    0,   16,   -7,   22,   60,    0, WINCING } },
    { {    0,    0,    0,   11,    2,   36,   58,    0, WINCING } },
  } },
  { RP_ITEM_ACTOR, { "run", "walk", "dash", "move" }, {
    { {    0,    4,    0,   32,    9,   10,   55,    0, CALM } },
    { {    0,    0,    0,    0,   11,   38,   15,    0, CALM } },
    { {    0,    4,    0,  -32,    9,   66,  -30,    0, CALM } },
    { {    0,    0,    0,    0,   11,   38,   15,    0, CALM } },
    { {    0,    4,    0,   32,    9,   10,   55,    0, CALM } },
  } },
  { RP_ITEM_ACTOR, { "cast", "spell", "magic", "heal", "skill", "summon" }, {
    { {    0,    0,    0,   11,    2,   36,   58,    0, FIERCE } },
    { {   -1,    1,    0,   14,   -4,   20,   95,    5, FIERCE } },
    { {   -2,    1,    0,   17,   -8,    5,  128,   11, FIERCE } },
    { {   -2,    1,    0,   18,   -9,    0,  134,   16, FIERCE } },
    { {    5,    2,    0,   24,    9,  -10,   92,    9, FIERCE } },
  } },
  { RP_ITEM_ACTOR, { NULL }, {
    { {    0,    0,    0,   11,    2,   36,   58,    0, CALM } },
    { {    0,    1,    0,   18,   -3,  100,   70,    0, CALM } },
    { {    0,    0,    0,    8,   -6,  135,  110,    0, CALM } },
    { {    0,    1,    0,   18,   -3,  100,   70,    0, CALM } },
    { {    0,    0,    0,   11,    2,   36,   58,    0, CALM } },
  } },
  { RP_ITEM_EFFECT, { NULL }, { { { 55, 0 } }, { { 87, 22 } }, { { 100, 45 } }, { { 87, 68 } }, { { 55, 90 } } } },
};
/* clang-format on */

const RpSkin rp_built_in_skin = { fonts,   G_N_ELEMENTS(fonts),  elements, G_N_ELEMENTS(elements),
                                  motions, G_N_ELEMENTS(motions) };
