/* Reads DragonBones' timelines, in the three ways that its versions write them. */
#include <glib/gi18n.h>
#include <math.h>

#include "art/skeleton/dragonbones.h"

#define MAX_VALUES 6
#define EASING_PIECES 64
/* What one key or one channel takes, as so many numbers. */
#define KEY_COST 10

/* The numbers that version 5.6 gives to its kinds of timelines. */
enum {
  TRANSLATE = 11,
  ROTATE = 12,
  SCALE = 13,
  DISPLAY = 20,
  COLOR = 21,
  DEFORM = 22,
  IK = 30,
};

typedef struct Timeline Timeline;

/* What the frames of one kind of timeline hold. */
typedef struct {
  RpChannelKind kind;
  int n_values;
  int values[MAX_VALUES];
  /* Sets what @frame gives for each of those. */
  void (*read)(Timeline *timeline, const RpNode *frame, double *values);
} Sort;

struct Timeline {
  RpDragonLap *lap;
  const RpNode *record;
  int target;
  const RpDragonSlot *slot; /* that its actions are for */
  int bone;                 /* likewise */
  const RpDragonMesh *mesh;
  /* Of the frame before */
  gboolean has_turned;
  double angle;
  int turns;
};

static RpDragonReader *
get_reader(const Timeline *timeline)
{
  return timeline->lap->armature->reader;
}

static const double *
get_setup(const Timeline *timeline)
{
  return ((RpBone *)get_reader(timeline)->skeleton->bones->pdata[timeline->target])->setup;
}

/* Frames */

/* Takes @angle the shorter way from the one before, unless that frame asked for whole turns. */
static double
turn_to(Timeline *timeline, const RpNode *frame, double angle)
{
  int turns = timeline->turns;

  if (timeline->has_turned && turns == 0)
    angle = timeline->angle + rp_dragon_wrap(angle - timeline->angle);
  else if (turns > 0)
    angle += 360.0 * (turns - (angle >= timeline->angle));
  else if (turns < 0)
    angle += 360.0 * (turns + (angle <= timeline->angle));
  timeline->has_turned = TRUE;
  timeline->angle = angle;
  timeline->turns =
      (int)rp_dragon_get_number(frame, "clockwise", rp_dragon_get_number(frame, "tweenRotate", 0));
  return get_setup(timeline)[RP_BONE_ANGLE] + angle;
}

static void
read_translation(Timeline *timeline, const RpNode *frame, double *values)
{
  values[0] = get_setup(timeline)[RP_BONE_X] + rp_dragon_get_number(frame, "x", 0);
  values[1] = get_setup(timeline)[RP_BONE_Y] + rp_dragon_get_number(frame, "y", 0);
}

static void
read_rotation(Timeline *timeline, const RpNode *frame, double *values)
{
  values[0] = turn_to(timeline, frame, rp_dragon_get_number(frame, "rotate", 0));
  values[1] = get_setup(timeline)[RP_BONE_SHEAR_Y] + rp_dragon_get_number(frame, "skew", 0);
}

/* Version 5.6 has already counted the turns. */
static void
read_whole_rotation(Timeline *timeline, const RpNode *frame, double *values)
{
  values[0] = get_setup(timeline)[RP_BONE_ANGLE] + rp_dragon_get_number(frame, "x", 0);
  values[1] = get_setup(timeline)[RP_BONE_SHEAR_Y] + rp_dragon_get_number(frame, "y", 0);
}

static void
read_scale(Timeline *timeline, const RpNode *frame, double *values)
{
  values[0] = get_setup(timeline)[RP_BONE_SCALE_X] * rp_dragon_get_number(frame, "x", 1);
  values[1] = get_setup(timeline)[RP_BONE_SCALE_Y] * rp_dragon_get_number(frame, "y", 1);
}

static void
read_transform(Timeline *timeline, const RpNode *frame, double *values)
{
  const double *setup = get_setup(timeline);
  double own[RP_N_BONE_VALUES];

  rp_dragon_read_transform(frame, own);
  values[0] = setup[RP_BONE_X] + own[RP_BONE_X];
  values[1] = setup[RP_BONE_Y] + own[RP_BONE_Y];
  values[2] = turn_to(timeline, frame, own[RP_BONE_ANGLE]);
  values[3] = setup[RP_BONE_SHEAR_Y] + own[RP_BONE_SHEAR_Y];
  values[4] = setup[RP_BONE_SCALE_X] * own[RP_BONE_SCALE_X];
  values[5] = setup[RP_BONE_SCALE_Y] * own[RP_BONE_SCALE_Y];
}

static void
read_display(Timeline *timeline, const RpNode *frame, double *values)
{
  double old = rp_dragon_get_number(frame, "displayIndex", 0);

  values[0] = rp_dragon_slot_get_entry(timeline->slot, rp_dragon_get_number(frame, "value", old));
}

static void
read_color(Timeline *timeline, const RpNode *frame, double *values)
{
  rp_dragon_read_color(get_reader(timeline),
                       rp_node_get(frame, rp_node_get(frame, "value") != NULL ? "value" : "color"),
                       values);
}

/* Version 5.6 calls the bend x and the weight y. */
static void
read_reach(Timeline *timeline, const RpNode *frame, double *values)
{
  values[0] = rp_dragon_get_number(frame, "weight", rp_dragon_get_number(frame, "y", 1));
  values[1] =
      rp_dragon_get_flag(frame, "bendPositive", rp_dragon_get_number(frame, "x", 1) > 0) ? 1 : -1;
}

/* The frame lists how far each vertex moves, less so many numbers at the front. */
static void
read_shape(Timeline *timeline, const RpNode *frame, double *values)
{
  RpDragonReader *reader = get_reader(timeline);
  const RpAttachment *attachment = reader->skeleton->attachments->pdata[timeline->target];
  const RpNode *shifts = rp_node_get(frame, rp_node_get(frame, "value") ? "value" : "vertices");
  guint skipped = (guint)MAX(rp_dragon_get_number(frame, "offset", 0), 0);
  const GArray *bindings = timeline->mesh->bindings;
  GArray *shape;

  values[0] = RP_NONE;
  if (rp_node_get_length(shifts) == 0 || !rp_skeleton_spend(&reader->guard, 2.0 * bindings->len))
    return;
  shape = g_array_sized_new(FALSE, FALSE, sizeof(double), 2 * bindings->len);
  for (guint i = 0; i < bindings->len; i++) {
    const RpAffine *binding = &g_array_index(bindings, RpAffine, i);
    guint at = 2 * (guint)g_array_index(attachment->influences, RpInfluence, i).vertex;
    double x = at >= skipped ? rp_dragon_get_nth(shifts, at - skipped) : 0;
    double y = at + 1 >= skipped ? rp_dragon_get_nth(shifts, at + 1 - skipped) : 0;
    double shift[] = { binding->a * x + binding->c * y, binding->b * x + binding->d * y };

    g_array_append_vals(shape, shift, 2);
  }
  values[0] = rp_skeleton_take_shape(reader->skeleton, shape);
}

/* An order of the armature's own slots, as one of the skeleton's. Each takes along all it holds. */
static GArray *
spread_order(const RpArmature *armature, const GArray *own)
{
  RpDragonSlot **slots = (RpDragonSlot **)armature->slots->pdata;
  GArray *order = rp_order_new_shifted((int)armature->reader->skeleton->slots->len, NULL, 0);
  int place = slots[0]->index;

  for (guint i = 0; i < own->len; i++) {
    const RpDragonSlot *slot = slots[g_array_index(own, int, i)];

    for (int index = slot->index; index < slot->end; index++)
      g_array_index(order, int, place++) = index;
  }
  return order;
}

static void
read_order(Timeline *timeline, const RpNode *frame, double *values)
{
  const RpArmature *armature = timeline->lap->armature;
  RpSkeleton *skeleton = armature->reader->skeleton;
  const RpNode *list = rp_node_get(frame, "zOrder");
  guint n_shifts = rp_node_get_length(list) / 2;
  g_autofree int *shifts = g_new(int, 2 * (gsize)n_shifts);
  g_autoptr(GArray) own = NULL;

  values[0] = RP_NONE;
  if (n_shifts == 0 ||
      !rp_skeleton_spend(&armature->reader->guard, skeleton->slots->len + 2.0 * n_shifts))
    return;
  for (guint i = 0; i < 2 * n_shifts; i++)
    shifts[i] = (int)rp_dragon_get_nth(list, i);
  own = rp_order_new_shifted((int)armature->slots->len, shifts, n_shifts);
  if (own != NULL)
    values[0] = rp_skeleton_take_order(skeleton, spread_order(armature, own));
  else
    rp_skeleton_add_note(skeleton,
                         _("A draw order in the animation “%s” does not fit the slots, and is left "
                           "out. Key it again in DragonBones."),
                         rp_dragon_get_text(timeline->lap->record, "name", "default"));
}

static const Sort translations = { RP_CHANNEL_BONE, 2, { RP_BONE_X, RP_BONE_Y }, read_translation };
static const Sort rotations = {
  RP_CHANNEL_BONE, 2, { RP_BONE_ANGLE, RP_BONE_SHEAR_Y }, read_rotation
};
static const Sort whole_rotations = {
  RP_CHANNEL_BONE, 2, { RP_BONE_ANGLE, RP_BONE_SHEAR_Y }, read_whole_rotation
};
static const Sort scales = { RP_CHANNEL_BONE, 2, { RP_BONE_SCALE_X, RP_BONE_SCALE_Y }, read_scale };
static const Sort transforms = {
  RP_CHANNEL_BONE,
  6,
  { RP_BONE_X, RP_BONE_Y, RP_BONE_ANGLE, RP_BONE_SHEAR_Y, RP_BONE_SCALE_X, RP_BONE_SCALE_Y },
  read_transform,
};
static const Sort displays = { RP_CHANNEL_SLOT, 1, { RP_SLOT_ENTRY }, read_display };
static const Sort colors = {
  RP_CHANNEL_SLOT, 4, { RP_SLOT_RED, RP_SLOT_GREEN, RP_SLOT_BLUE, RP_SLOT_ALPHA }, read_color
};
static const Sort reaches = {
  RP_CHANNEL_CONSTRAINT, 2, { RP_CONSTRAINT_MIX_ANGLE, RP_CONSTRAINT_BEND }, read_reach
};
static const Sort shapes = { RP_CHANNEL_SHAPE, 1, { 0 }, read_shape };
static const Sort orders = { RP_CHANNEL_ORDER, 1, { 0 }, read_order };

/* Curves */

/* A curve lists the points between (0, 0) and (1, 1), or in some files those two as well. Every
 * third is one that it goes through. Where the ends are left out, DragonBones' runtime has the
 * first and the last piece run all the way between them, and so that is what games show. */
static double
follow_curve(const RpNode *curve, double x, guint *piece)
{
  guint length = rp_node_get_length(curve);
  guint n_omitted = length % 3 == 1 ? 2 : 0;
  double points[8];

  for (;; *piece += 6) {
    for (guint i = 0; i < 8; i++) {
      guint at = *piece + i;

      points[i] = at < n_omitted            ? 0
                  : at - n_omitted < length ? rp_dragon_get_nth(curve, at - n_omitted)
                                            : 1;
    }
    if (points[6] >= x)
      break;
  }
  if (n_omitted > 0 && (*piece == 0 || *piece + 4 >= length)) {
    points[0] = points[1] = 0;
    points[6] = points[7] = 1;
  }
  return rp_bezier_solve(points, x);
}

/* Below 0 it eases in, up to 1 out, and above that both ways. */
static double
follow_easing(double easing, double x)
{
  double eased = easing < 0 ? x * x : easing <= 1 ? x * (2 - x) : (1 - cos(x * G_PI)) / 2;

  return x + (eased - x) * (easing > 1 ? easing - 1 : fabs(easing));
}

/* The samples of a @frame that lasts @n_frames, or NULL if it is not eased. A curve is sampled as
 * DragonBones does it, since that shows. */
static GArray *
sample(RpDragonReader *reader, const RpNode *frame, int n_frames)
{
  const RpNode *curve = rp_node_get(frame, "curve");
  double easing = rp_dragon_get_number(frame, "tweenEasing", 0);
  gboolean has_curve = rp_node_get_length(curve) >= 4;
  int n_pieces = has_curve ? n_frames + 2 : EASING_PIECES;
  GArray *samples;
  guint piece = 0;

  if ((!has_curve && easing == 0) ||
      !rp_skeleton_spend(&reader->guard, (double)n_pieces * KEY_COST + rp_node_get_length(curve)))
    return NULL;
  samples = g_array_sized_new(FALSE, FALSE, sizeof(double), n_pieces + 1);
  for (int i = 0; i <= n_pieces; i++) {
    double x = (double)i / n_pieces;
    double y = i == 0 || i == n_pieces ? x
               : has_curve             ? follow_curve(curve, x, &piece)
                                       : follow_easing(easing, x);

    g_array_append_val(samples, y);
  }
  return samples;
}

static gboolean
tweens(const RpNode *frame)
{
  return rp_node_get_length(rp_node_get(frame, "curve")) >= 4 ||
         rp_dragon_get_number(frame, "tweenEasing", -2) != -2;
}

/* Keys */

/* Adds a key at @time to each of the @channels, which gets to the next in @n_frames. */
static void
add_keys(Timeline *timeline, const Sort *sort, RpKeyChannel **channels, const RpNode *frame,
         double time, int n_frames)
{
  gboolean holds = n_frames <= 0 || !tweens(frame) || sort == &displays || sort == &orders;
  g_autoptr(GArray) samples = holds ? NULL : sample(get_reader(timeline), frame, n_frames);
  double values[MAX_VALUES];

  sort->read(timeline, frame, values);
  for (int i = 0; i < sort->n_values; i++) {
    RpKeyframe *key = rp_channel_add_key(channels[i], time, values[i]);

    key->curve = holds ? RP_KEY_HOLD : samples != NULL ? RP_KEY_SAMPLED : RP_KEY_LINEAR;
    key->samples = samples != NULL ? g_array_ref(samples) : NULL;
  }
}

/* In a loop, the last key leads back to the first. One that has ended shows the last again. Returns
 * whether that changes anything. */
static gboolean
close_loop(RpKeyChannel *channel, double end)
{
  RpKeyframe first = g_array_index(channel->keys, RpKeyframe, 0);
  RpKeyframe last = g_array_index(channel->keys, RpKeyframe, channel->keys->len - 1);
  gboolean is_angle = channel->kind == RP_CHANNEL_BONE &&
                      (channel->value == RP_BONE_ANGLE || channel->value == RP_BONE_SHEAR_Y);

  if (last.curve == RP_KEY_HOLD || last.time >= end || first.value == last.value)
    return FALSE;
  rp_channel_add_key(
      channel, end, is_angle ? last.value + rp_dragon_wrap(first.value - last.value) : first.value);
  rp_channel_add_key(channel, end, last.value);
  return TRUE;
}

/* The animation that takes a timeline's channels. One with a pace or an offset of its own plays as
 * an inset. */
static RpAnimation *
find_clock(const Timeline *timeline)
{
  const RpDragonLap *lap = timeline->lap;
  RpSkeleton *skeleton = get_reader(timeline)->skeleton;
  double scale = round(rp_dragon_get_number(timeline->record, "scale", 1) * 100) / 100;
  double offset = round(rp_dragon_get_number(timeline->record, "offset", 0) * 100) / 100;
  RpInset inset = { .animation = (int)skeleton->animations->len,
                    .until = INFINITY,
                    .runs_on = lap->plays != 1,
                    .plays = lap->plays };
  RpAnimation *own;

  if (scale <= 0 || (scale == 1 && offset == 0))
    return lap->animation;
  own = rp_skeleton_add_animation(skeleton, NULL);
  own->duration = lap->animation->duration;
  inset.speed = 1 / scale;
  inset.start = -(offset < 0 ? offset - floor(offset) : offset) * own->duration * scale;
  g_array_append_val(lap->animation->insets, inset);
  return own;
}

static void
read_frames(Timeline timeline, const Sort *sort, const char *key)
{
  RpDragonLap *lap = timeline.lap;
  const RpNode *frames = rp_node_get(timeline.record, key);
  guint count = rp_node_get_length(frames);
  RpKeyChannel *channels[MAX_VALUES];
  RpAnimation *animation;
  double start = 0;

  if (count == 0 ||
      !rp_skeleton_spend(&get_reader(&timeline)->guard, (count + 4.0) * sort->n_values * KEY_COST))
    return;
  animation = count > 1 ? find_clock(&timeline) : lap->animation;
  for (int i = 0; i < sort->n_values; i++)
    channels[i] = rp_animation_add_channel(animation, sort->kind, timeline.target, sort->values[i]);
  for (guint i = 0; i < count; i++) {
    const RpNode *frame = rp_node_get_nth(frames, i);
    int length = (int)(i + 1 < count ? rp_dragon_get_number(frame, "duration", 1)
                                     : MAX(lap->n_frames - start, 0));

    add_keys(&timeline, sort, channels, frame, start / lap->animation->fps, length);
    if (sort == &transforms || sort == &displays)
      rp_dragon_lap_read_actions(lap, frame, start / lap->animation->fps, timeline.slot,
                                 timeline.bone);
    start += MAX(length, 1);
  }
  for (int i = 0; i < sort->n_values && lap->plays != 1; i++)
    lap->leads_back |= close_loop(channels[i], lap->animation->duration);
  if (sort == &displays)
    g_hash_table_insert(lap->displays, (gpointer)timeline.slot, channels[0]);
}

/* Timelines */

/* Has @timeline, whose record names its target, aim at a thing of this @kind. Returns FALSE if
 * there is none. */
static gboolean
aim(Timeline *timeline, RpChannelKind kind)
{
  const RpArmature *armature = timeline->lap->armature;
  const char *name = rp_dragon_get_text(timeline->record, "name", "");

  timeline->slot = g_hash_table_lookup(armature->slots_by_name, name);
  timeline->bone = kind == RP_CHANNEL_BONE ? rp_dragon_find(armature->bones, name) : RP_NONE;
  if (kind == RP_CHANNEL_SHAPE)
    timeline->mesh =
        rp_armature_find_mesh(armature, rp_dragon_get_text(timeline->record, "skin", "default"),
                              rp_dragon_get_text(timeline->record, "slot", NULL), name);
  timeline->target = kind == RP_CHANNEL_BONE         ? timeline->bone
                     : kind == RP_CHANNEL_CONSTRAINT ? rp_dragon_find(armature->constraints, name)
                     : kind == RP_CHANNEL_SLOT && timeline->slot != NULL ? timeline->slot->index
                     : timeline->mesh != NULL ? timeline->mesh->attachment
                                              : RP_NONE;
  if (timeline->target == RP_NONE && armature->reader->skeleton->notes->len < RP_SHEET_MAX_NOTES)
    rp_skeleton_add_note(armature->reader->skeleton,
                         _("There are keys for “%s”, which is missing. They are left out; export "
                           "the skeleton again."),
                         name);
  return timeline->target != RP_NONE;
}

/* From version 5.6, all timelines are in one list, and each says what it is. */
static void
read_numbered(RpDragonLap *lap, const RpNode *record)
{
  static const Sort *const sorts[] = {
    [TRANSLATE] = &translations,
    [ROTATE] = &whole_rotations,
    [SCALE] = &scales,
    [DISPLAY] = &displays,
    [COLOR] = &colors,
    [DEFORM] = &shapes,
    [IK] = &reaches,
  };
  guint type = (guint)(int)rp_dragon_get_number(record, "type", 0);
  const Sort *sort = type < G_N_ELEMENTS(sorts) ? sorts[type] : NULL;
  Timeline timeline = { lap, record };

  if (sort == NULL)
    rp_skeleton_add_note(
        lap->armature->reader->skeleton,
        _("Keys for the opacity of bones, for depth, for surfaces and for blending "
          "animations are left out. Export it for version 5.5."));
  else if (aim(&timeline, sort->kind))
    read_frames(timeline, sort, "frame");
}

void
rp_dragon_lap_read_timelines(RpDragonLap *lap)
{
  static const struct {
    const char *list, *frames;
    const Sort *sort;
    const char *unless; /* a key of the timeline that takes the place of those frames */
  } rows[] = {
    { "bone", "translateFrame", &translations },
    { "bone", "rotateFrame", &rotations },
    { "bone", "scaleFrame", &scales },
    { "bone", "frame", &transforms },
    { "slot", "displayFrame", &displays },
    { "slot", "frame", &displays, "displayFrame" },
    { "slot", "colorFrame", &colors },
    { "slot", "frame", &colors, "colorFrame" },
    { "ffd", "frame", &shapes },
    { "ik", "frame", &reaches },
  };
  const RpNode *numbered = rp_node_get(lap->record, "timeline");
  RpDragonReader *reader = lap->armature->reader;

  read_frames((Timeline){ lap, rp_node_get(lap->record, "zOrder") }, &orders, "frame");
  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    const RpNode *list = rp_node_get(lap->record, rows[i].list);

    for (guint j = 0; j < rp_node_get_length(list) && rp_skeleton_spend(&reader->guard, 1); j++) {
      Timeline timeline = { lap, rp_node_get_nth(list, j) };

      if (rp_node_get_length(rp_node_get(timeline.record, rows[i].frames)) > 0 &&
          (rows[i].unless == NULL || rp_node_get(timeline.record, rows[i].unless) == NULL) &&
          aim(&timeline, rows[i].sort->kind))
        read_frames(timeline, rows[i].sort, rows[i].frames);
    }
  }
  for (guint i = 0; i < rp_node_get_length(numbered) && rp_skeleton_spend(&reader->guard, 1); i++)
    read_numbered(lap, rp_node_get_nth(numbered, i));
}
