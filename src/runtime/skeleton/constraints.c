#include "constraints.h"

typedef struct {
  const RpConstraintRecord *record;
  const float *values;
  const RpBones *bones;
} Constraint;

static bool
is_set(const Constraint *constraint, RpConstraintValue value)
{
  return constraint->values[value] > 0.5F;
}

/* The shorter turn that has a bone along @axis point along @way. */
static float
get_turn(RpDot axis, RpDot way)
{
  return rp_dot_get_angle(rp_dot_turn(way, (RpDot){ axis.x, -axis.y }));
}

/* Lengthens a bone by the constraint's mix of @ratio. */
static void
lengthen(const Constraint *constraint, RpMatrix *world, float ratio)
{
  float factor = 1 + (ratio - 1) * constraint->values[RP_CONSTRAINT_MIX_ANGLE];

  world->across = rp_dot_scale(world->across, factor);
  if (constraint->record->uniform)
    world->down = rp_dot_scale(world->down, factor);
}

static float
get_length(const Constraint *constraint, int32_t bone)
{
  return rp_unfix(constraint->bones->records[bone].length) *
         rp_dot_get_length(constraint->bones->placed[bone].world.across);
}

static void
reach_with_one(const Constraint *constraint, int32_t bone, RpDot goal)
{
  RpMatrix world = constraint->bones->placed[bone].world;
  RpDot way = rp_dot_subtract(goal, world.origin);
  float length = get_length(constraint, bone), distance = rp_dot_get_length(way);

  rp_matrix_turn(&world, get_turn(world.across, way) * constraint->values[RP_CONSTRAINT_MIX_ANGLE]);
  if (length > 0 &&
      is_set(constraint, distance > length ? RP_CONSTRAINT_STRETCH : RP_CONSTRAINT_COMPRESS))
    lengthen(constraint, &world, distance / length);
  rp_bones_move(constraint->bones, bone, &world);
}

/* Brings a goal that is about as far as @reach nearer, so that a limb straightens gradually. */
static float
soften(float distance, float reach, float softness)
{
  float part = softness > 0 ? (distance - reach + softness) / (2 * softness) : 0;

  if (part <= 0)
    return distance;
  return part < 1 ? reach - softness * (1 - part) * (1 - part) : reach;
}

/* The direction of the upper of two bones whose tip is to lie at @way, which is @distance long. */
static RpDot
aim_upper(RpDot way, float distance, float upper, float lower, float bend)
{
  float along;

  if (distance >= upper + lower || distance + lower <= upper)
    return way;
  if (distance + upper <= lower)
    return rp_dot_scale(way, -1);
  along = (upper * upper - lower * lower + distance * distance) / (2 * distance);
  return rp_dot_turn(way, (RpDot){ along, -bend * rp_root(upper * upper - along * along) });
}

static void
reach_with_two(const Constraint *constraint, int32_t parent, int32_t child, RpDot goal)
{
  const RpBones *bones = constraint->bones;
  float mix = constraint->values[RP_CONSTRAINT_MIX_ANGLE];
  RpMatrix first = bones->placed[parent].world, second = bones->placed[child].world;
  RpDot arm = rp_dot_subtract(second.origin, first.origin);
  RpDot way = rp_dot_subtract(goal, first.origin);
  float upper = rp_dot_get_length(arm), lower = get_length(constraint, child);
  float distance = rp_dot_get_length(way);
  float softened = soften(distance, upper + lower, constraint->values[RP_CONSTRAINT_SOFTNESS]);
  bool clockwise =
      (constraint->values[RP_CONSTRAINT_BEND] > 0) != rp_bones_is_in_mirror(bones, parent);
  float turn = get_turn(arm, aim_upper(way, softened, upper, lower, clockwise ? 1 : -1));

  if (distance > upper + lower && upper + lower > 0 && is_set(constraint, RP_CONSTRAINT_STRETCH)) {
    lengthen(constraint, &first, distance / (upper + lower));
    lengthen(constraint, &second, distance / (upper + lower));
    arm = rp_dot_scale(arm, 1 + (distance / (upper + lower) - 1) * mix);
  } else if (distance > softened && distance > 0) {
    goal = rp_dot_add(first.origin, rp_dot_scale(way, softened / distance));
  }
  rp_matrix_turn(&first, turn * mix);
  second.origin = rp_dot_add(first.origin, rp_dot_turn(arm, rp_dot_from_angle(turn * mix)));
  turn += rp_angle_wrap(get_turn(second.across, rp_dot_subtract(goal, second.origin)) - turn);
  rp_matrix_turn(&second, turn * mix);
  rp_bones_move(bones, parent, &first);
  rp_bones_move(bones, child, &second);
}

/* How far following changes one RpBoneValue of a bone, from its @own toward the target's. */
static float
get_change(const Constraint *constraint, RpBoneValue value, float own, float target)
{
  static const RpConstraintValue mixes[RP_N_BONE_VALUES] = {
    [RP_BONE_X] = RP_CONSTRAINT_MIX_X,
    [RP_BONE_Y] = RP_CONSTRAINT_MIX_Y,
    [RP_BONE_SCALE_X] = RP_CONSTRAINT_MIX_SCALE_X,
    [RP_BONE_SCALE_Y] = RP_CONSTRAINT_MIX_SCALE_Y,
    [RP_BONE_ANGLE] = RP_CONSTRAINT_MIX_ANGLE,
    [RP_BONE_SHEAR_Y] = RP_CONSTRAINT_MIX_SHEAR,
  };
  bool is_scale = value == RP_BONE_SCALE_X || value == RP_BONE_SCALE_Y;
  bool is_angle = value == RP_BONE_ANGLE || value == RP_BONE_SHEAR_Y;
  float change = !constraint->record->relative ? target - own
                 : is_scale                    ? own * (target - 1)
                                               : target;

  return (is_angle ? rp_angle_wrap(change) : change) * constraint->values[mixes[value]];
}

static float
get_offset(const Constraint *constraint, RpBoneValue value)
{
  return rp_unfix(constraint->record->offsets[value]);
}

static void
follow_locally(const Constraint *constraint, int32_t bone)
{
  const float *target = rp_bones_get_values(constraint->bones, constraint->record->target);
  float *own = rp_bones_get_values(constraint->bones, bone);

  for (RpBoneValue value = 0; value <= RP_BONE_SHEAR_Y; value++) {
    if (value != RP_BONE_SHEAR_X)
      own[value] +=
          get_change(constraint, value, own[value], target[value] + get_offset(constraint, value));
  }
  rp_bones_update(constraint->bones, bone);
}

static RpDot
follow_scale(const Constraint *constraint, RpBoneValue value, RpDot axis, RpDot target)
{
  float own = rp_dot_get_length(axis);
  float wanted = rp_dot_get_length(target) + get_offset(constraint, value);

  return own > 0 ? rp_dot_scale(axis, 1 + get_change(constraint, value, own, wanted) / own) : axis;
}

static float
get_shear(const RpMatrix *matrix)
{
  return get_turn(matrix->across, matrix->down) - 90;
}

static void
follow(const Constraint *constraint, int32_t bone)
{
  RpMatrix target = constraint->bones->placed[constraint->record->target].world;
  RpMatrix world = constraint->bones->placed[bone].world;
  /* An offset turns the other way on a mirrored target. */
  float sign = rp_matrix_get_determinant(&target) < 0 ? -1 : 1;
  float angle = rp_dot_get_angle(target.across) + sign * get_offset(constraint, RP_BONE_ANGLE);
  float shear = get_shear(&target) + sign * get_offset(constraint, RP_BONE_SHEAR_Y);
  RpDot goal = rp_matrix_apply(
      &target, (RpDot){ get_offset(constraint, RP_BONE_X), get_offset(constraint, RP_BONE_Y) });

  rp_matrix_turn(&world,
                 get_change(constraint, RP_BONE_ANGLE, rp_dot_get_angle(world.across), angle));
  world.origin.x += get_change(constraint, RP_BONE_X, world.origin.x, goal.x);
  world.origin.y += get_change(constraint, RP_BONE_Y, world.origin.y, goal.y);
  world.across = follow_scale(constraint, RP_BONE_SCALE_X, world.across, target.across);
  world.down = follow_scale(constraint, RP_BONE_SCALE_Y, world.down, target.down);
  shear = get_change(constraint, RP_BONE_SHEAR_Y, get_shear(&world), shear);
  world.down = rp_dot_turn(world.down, rp_dot_from_angle(shear));
  rp_bones_move(constraint->bones, bone, &world);
}

static bool
has_effect(const Constraint *constraint)
{
  int n_mixes = constraint->record->kind == RP_CONSTRAINT_REACH ? 1 : RP_CONSTRAINT_MIX_SHEAR + 1;
  bool found = false;

  for (int i = 0; i < n_mixes; i++)
    found |= constraint->values[i] != 0;
  return found;
}

void
rp_constraint_apply(const RpProgram *program, const RpConstraintRecord *constraint,
                    const float *values, const RpBones *bones)
{
  const Constraint self = { constraint, values, bones };
  const int32_t *moved = &program->numbers[constraint->bones.first];
  RpDot goal = bones->placed[constraint->target].world.origin;

  if (!has_effect(&self))
    return;
  if (constraint->kind == RP_CONSTRAINT_FOLLOW) {
    for (int32_t i = 0; i < constraint->bones.count; i++)
      (constraint->local ? follow_locally : follow)(&self, moved[i]);
  } else if (constraint->bones.count == 1) {
    reach_with_one(&self, moved[0], goal);
  } else {
    reach_with_two(&self, moved[0], moved[1], goal);
  }
}
