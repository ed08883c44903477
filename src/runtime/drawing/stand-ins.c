#include "stand-ins.h"

#include "../base/arithmetic.h"
#include "../base/color.h"
#include "../program/marks.h"
#include "panel.h"
#include "poses.h"
#include "strands.h"

#define WHITE 0xffffff
#define INK 0x171923
#define LEFT_COLOR 0x3d84e0
#define RIGHT_COLOR 0xe0523f
/* A figure's width, in percent of its height. */
#define LEAST_GIRTH 40
#define MOST_GIRTH 92
/* With its plume. */
#define HEAD_SIZE 54
/* Past this angle, the sword passes behind the head, so that the face stays in view. */
#define RAISED_ARM 98

typedef struct {
  RpFigurePose pose;
  RpSide side;
  double girth;
  int turn; /* in eighths, from 0 for facing down to 4 for facing up */
} Figure;

/* A copy of @pen that has moved, and then turned clockwise. */
static RpPen
reach(RpPen pen, double x, double y, double angle)
{
  rp_transform_move(&pen.place, x, y);
  rp_transform_turn(&pen.place, angle);
  return pen;
}

static RpPen
resize(RpPen pen, double factor)
{
  rp_pen_enlarge(&pen, rp_greater(factor, 0));
  return pen;
}

/* Draws @shape with its pivot on the pen, and returns that for what hangs on it. */
static RpPen
stamp(RpPen pen, RpStockShape shape, uint32_t color)
{
  RpRegion region;

  pen.color = color;
  if (pen.scale > 0 && rp_pen_find(&pen, pen.canvas->program->stock[shape], &region))
    rp_pen_draw(&pen, &region, RP_FILTER_SMOOTH);
  return pen;
}

/* The color of a side, @percent of the way to ink. */
static uint32_t
shade(RpSide side, uint32_t percent)
{
  return rp_color_mix(side == RP_SIDE_LEFT ? LEFT_COLOR : RIGHT_COLOR, INK, percent, 100);
}

static void
draw_leg(RpPen hips, const Figure *figure, double sign, uint32_t darkness)
{
  double stride = sign * figure->pose.joints[RP_JOINT_STRIDE];
  RpPen leg = stamp(reach(hips, sign * 0.1 * figure->girth, 0, -stride), RP_STOCK_LEG,
                    shade(figure->side, darkness));

  stamp(reach(leg, 0, 22, 0.7 * stride), RP_STOCK_BOOT, WHITE);
}

static void
draw_shield_arm(RpPen chest, const Figure *figure)
{
  const double *joints = figure->pose.joints;
  RpPen arm = stamp(reach(chest, 0.17 * figure->girth, -25, -joints[RP_JOINT_SHIELD_ARM]),
                    RP_STOCK_ARM, shade(figure->side, 30));
  RpPen shield = stamp(reach(arm, 0, 18, 0), RP_STOCK_SHIELD, WHITE);

  stamp(shield, RP_STOCK_EMBLEM, shade(figure->side, 30));
  stamp(resize(reach(shield, 0, 13, 0), joints[RP_JOINT_GLOW] / 20), RP_STOCK_GLOW, WHITE);
}

static void
draw_sword_arm(RpPen chest, const Figure *figure)
{
  RpPen arm =
      stamp(reach(chest, -0.13 * figure->girth, -25, -figure->pose.joints[RP_JOINT_SWORD_ARM]),
            RP_STOCK_ARM, shade(figure->side, 0));

  stamp(reach(arm, 0, 19, 0), RP_STOCK_SWORD, WHITE);
}

static void
draw_head(RpPen head, const Figure *figure)
{
  stamp(reach(head, -3 * rp_lesser(figure->turn, 2), -19, 0), RP_STOCK_PLUME,
        shade(figure->side, 0));
  stamp(head, RP_STOCK_HEAD + figure->turn, WHITE);
  if (figure->turn <= 2)
    stamp(reach(head, 3 * figure->turn, 4, 0), figure->pose.eyes, WHITE);
}

static void
draw_upper_body(RpPen chest, const Figure *figure)
{
  bool is_raised = figure->pose.joints[RP_JOINT_SWORD_ARM] > RAISED_ARM;
  RpBox torso = { -3 - figure->girth / 4, -36, 6 + figure->girth / 2, 44 };

  draw_shield_arm(chest, figure);
  chest.color = shade(figure->side, 0);
  rp_panel_draw(&chest, chest.canvas->program->stock[RP_STOCK_TORSO], (RpVector){ 13, 0 }, torso,
                torso);
  stamp(reach(chest, 4.25, -5.75, 0), RP_STOCK_BUCKLE, WHITE);
  if (is_raised)
    draw_sword_arm(chest, figure);
  draw_head(reach(chest, 1, -49, 0), figure);
  if (!is_raised)
    draw_sword_arm(chest, figure);
}

/* The scale of the sprite that @picture is a frame of, in percent. */
static int32_t
get_sprite_scale(const RpProgram *program, int32_t picture)
{
  int32_t low = 0, high = picture != RP_NONE ? program->counts[RP_TABLE_CLIP] : 0;

  while (low < high) {
    int32_t middle = low + (high - low) / 2;
    RpSlice pictures = program->clips[middle].pictures;

    if (picture < pictures.first)
      high = middle;
    else if (picture - pictures.first >= pictures.count)
      low = middle + 1;
    else
      return program->clips[middle].scale;
  }
  return 100;
}

/* A stand-in for missing art leaves out the sprite's scale, which is in the item's. */
static RpPen
pose(RpPen pen)
{
  rp_pen_pose(&pen,
              (double)pen.item->scale / get_sprite_scale(pen.canvas->program, pen.item->picture));
  return pen;
}

/* It is mirrored by its facing, since the item's own mirroring is that of the missing art. */
void
rp_stand_in_draw_figure(RpPen pen)
{
  static const int turns[RP_N_DIRECTIONS] = { 2, 1, 0, 1, 2, 2, 2, 3, 4, 3 };
  const RpItem *item = pen.item;
  double girth = 100.0 * item->width / rp_greater(item->height, 1);
  Figure figure = { rp_figure_get_pose(item->clip, rp_item_get_part(item, item->value)), item->side,
                    rp_greater(LEAST_GIRTH, rp_lesser(girth, MOST_GIRTH)),
                    turns[rp_clamp(item->facing, 0, RP_N_DIRECTIONS - 1)] };
  const double *joints = figure.pose.joints;

  pen = resize(pose(pen), item->height / 100.0);
  rp_transform_scale(&pen.place, item->facing % 3 == 1 ? -1 : 1, 1);
  pen = reach(pen, joints[RP_JOINT_HIPS_X], joints[RP_JOINT_HIPS_Y], -joints[RP_JOINT_FALL]);
  pen = reach(pen, 0, -25, 0);
  draw_leg(pen, &figure, 1, 68);
  draw_leg(pen, &figure, -1, 55);
  draw_upper_body(reach(pen, 0, 0, joints[RP_JOINT_LEAN]), &figure);
}

void
rp_stand_in_draw_face(RpPen pen, RpSide side, double size)
{
  draw_head(reach(resize(pen, size / HEAD_SIZE), 0, 4, 0),
            &(Figure){ .pose.eyes = RP_STOCK_CALM, .side = side, .turn = 1 });
}

static void
draw_cell(RpPen pen)
{
  static const int64_t marks[] = { RP_MARK_FREE, RP_MARK_BLOCKED, RP_MARK_BUSH, RP_MARK_TRIGGER };

  for (int i = 0; i < 4; i++) {
    if (pen.item->value == marks[i])
      rp_picture_draw(pen, pen.canvas->program->stock[RP_STOCK_GROUND + i],
                      (RpBox){ 0, 0, pen.item->width, pen.item->height });
  }
}

/* It swells and shrinks again as it makes a quarter turn. */
static void
draw_spark(RpPen pen)
{
  double progress = rp_item_get_part(pen.item, pen.item->value);

  stamp(resize(reach(pose(pen), 0, 0, 90 * progress), 0.55 + 0.45 * rp_sine(180 * progress)),
        RP_STOCK_SPARK, WHITE);
}

static void
draw_veil(RpPen pen)
{
  RpBox box = { 0, 0, pen.item->width, pen.item->height };

  pen.color = pen.item->color;
  rp_panel_draw(&pen, pen.canvas->program->stock[RP_STOCK_VEIL], (RpVector){ 4, 4 }, box, box);
}

/* A strand in the item's color, around a white core that has a @share of its width. */
static void
draw_strand(RpPen pen, RpStockShape shape, RpStockShape core, double share)
{
  pen.color = pen.item->color;
  rp_strand_draw(&pen, pen.canvas->program->stock[shape], pen.item->width);
  pen.color = WHITE;
  rp_strand_draw(&pen, pen.canvas->program->stock[core], share * pen.item->width);
}

/* @size is in the beam's widths. */
static void
draw_beam_end(RpPen pen, double size)
{
  pen = stamp(resize(pen, pen.item->width * size / 64), RP_STOCK_RAY_END, pen.item->color);
  stamp(resize(pen, 0.5), RP_STOCK_RAY_END, WHITE);
}

static void
draw_beam(RpPen pen)
{
  draw_strand(pen, RP_STOCK_RAY, RP_STOCK_RAY_CORE, 0.2);
  if (pen.item->value == 0)
    draw_beam_end(pen, 1.6);
  if (rp_item_get_part(pen.item, pen.item->value) > 0.99)
    draw_beam_end(pen, 2.4);
}

static void
draw_ribbon(RpPen pen)
{
  draw_strand(pen, RP_STOCK_TRAIL, RP_STOCK_TRAIL, 0.3);
}

void
rp_stand_in_draw(RpPen pen)
{
  static void (*const drawers[RP_N_ITEM_KINDS])(RpPen) = {
    [RP_ITEM_CELL] = draw_cell,     [RP_ITEM_ACTOR] = rp_stand_in_draw_figure,
    [RP_ITEM_EFFECT] = draw_spark,  [RP_ITEM_VEIL] = draw_veil,
    [RP_ITEM_RIBBON] = draw_ribbon, [RP_ITEM_BEAM] = draw_beam,
  };

  if (drawers[pen.item->kind] != NULL)
    drawers[pen.item->kind](pen);
}
