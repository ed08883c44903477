#include "keys.h"

#include "../base/arithmetic.h"

/* Insets within insets could otherwise go round, or multiply, without end. */
#define MAX_INSET_DEPTH 16
#define MAX_INSETS 4096

typedef struct {
  const RpProgram *program;
  const RpSkeletonRecord *skeleton;
  const RpKeyed *keyed;
  int32_t insets_left;
} Reader;

/* The last of @count keys that has begun at @time, or else the first. */
static inline const RpKeyRecord *
find_key(const RpKeyRecord *keys, int32_t count, int32_t time)
{
  while (count > 1) {
    int32_t half = count >> 1;

    keys = keys[half].time <= time ? keys + half : keys;
    count -= half;
  }
  return keys;
}

/* How much of its change @key has made at @time, which is before the next. */
static inline float
get_progress(const Reader *reader, const RpKeyRecord *key, int32_t time)
{
  float part = (float)(time - key->time) / (float)(key[1].time - key->time);
  const int32_t *samples;
  RpSlice easing;
  int32_t step;

  if (key->easing == RP_NONE)
    return part;
  easing = reader->program->series[reader->skeleton->easings.first + key->easing].numbers;
  part *= (float)(easing.count - 1);
  step = (int32_t)rp_min((int32_t)part, easing.count - 2);
  samples = &reader->program->numbers[easing.first + step];
  part -= (float)step;
  return rp_unfix(samples[0]) * (1 - part) + rp_unfix(samples[1]) * part;
}

/* Each place's slot is looked up anew, so an inset's order works within that of its animation. */
static void
reorder(const Reader *reader, int32_t order)
{
  const RpProgram *program = reader->program;
  const int32_t *slots =
      program->numbers + program->series[reader->skeleton->orders.first + order].numbers.first;

  for (int32_t i = 0; i < reader->skeleton->slots.count; i++)
    reader->keyed->order[i] = slots[reader->keyed->order[i]];
}

static inline void
read_channel(const Reader *reader, const RpChannelRecord *channel, int32_t time)
{
  const RpKeyRecord *keys = &reader->program->keys[channel->keys.first];
  const RpKeyRecord *key = find_key(keys, channel->keys.count, time);
  float part;

  if (key->time > time)
    return;
  part = key->change != 0 && key + 1 < keys + channel->keys.count ? get_progress(reader, key, time)
                                                                  : 0;
  if (channel->kind == RP_KEYED_VALUE)
    reader->keyed->values[channel->target] = rp_unfix(key->value) + rp_unfix(key->change) * part;
  else if (channel->kind == RP_KEYED_SHAPE)
    reader->keyed->morphs[channel->target] =
        (RpMorph){ key->value, key->value + key->change, part };
  else if (key->value != RP_NONE)
    reorder(reader, key->value);
}

static RpAnimationTime
get_inset_time(const Reader *reader, const RpInsetRecord *inset, RpAnimationTime outer)
{
  int32_t length =
      reader->program->animations[reader->skeleton->animations.first + inset->animation].length;
  int64_t passed = rp_max(0, (inset->runs_on ? outer.age : outer.time) - inset->start);
  int64_t age = rp_min(passed * inset->speed / RP_FIXED_ONE, RP_MAX_AGE);
  bool is_over = length == 0 || (inset->plays > 0 && age / length >= inset->plays);

  return (RpAnimationTime){ inset->animation, is_over ? length : (int32_t)(age % length), age };
}

static void
read_animation(Reader *reader, RpAnimationTime at, int depth)
{
  const RpProgram *program = reader->program;
  const RpAnimationRecord *animation =
      &program->animations[reader->skeleton->animations.first + at.animation];

  RP_FOR_EACH (i, animation->channels)
    read_channel(reader, &program->channels[i], at.time);
  RP_FOR_EACH (i, animation->insets) {
    const RpInsetRecord *inset = &program->insets[i];

    if (depth == MAX_INSET_DEPTH || --reader->insets_left < 0)
      return;
    if (inset->from <= at.time && at.time < inset->until)
      read_animation(reader, get_inset_time(reader, inset, at), depth + 1);
  }
}

/* Values come in fours, or nearly, so a compiler can take four at a time. */
static void
read_setup(float *restrict values, const int32_t *restrict setup, int32_t count)
{
  int32_t i = 0;

  for (; i + 4 <= count; i += 4) {
    for (int j = 0; j < 4; j++)
      values[i + j] = rp_unfix(setup[i + j]);
  }
  for (; i < count; i++)
    values[i] = rp_unfix(setup[i]);
}

void
rp_keys_read(const RpProgram *program, const RpSkeletonRecord *skeleton, RpAnimationTime at,
             const RpKeyed *keyed)
{
  Reader reader = { program, skeleton, keyed, MAX_INSETS };

  if (skeleton->setup.count > 0)
    read_setup(keyed->values, &program->numbers[skeleton->setup.first], skeleton->setup.count);
  for (int32_t i = 0; i < skeleton->morphs; i++)
    keyed->morphs[i] = (RpMorph){ RP_NONE, RP_NONE, 0 };
  for (int32_t i = 0; i < skeleton->slots.count; i++)
    keyed->order[i] = i;
  at.age = rp_min(at.age, RP_MAX_AGE);
  if (at.animation != RP_NONE)
    read_animation(&reader, at, 0);
}

/* Blends the first @n_blended of every @stride values, for @count things. @angles has a bit for
 * each that is an angle. */
static void
blend(float *values, const float *others, float part, int32_t count, int stride, int n_blended,
      unsigned angles)
{
  for (int32_t at = 0; at < count * stride; at += stride) {
    for (int i = 0; i < n_blended; i++) {
      float change = others[at + i] - values[at + i];

      values[at + i] += (angles >> i & 1 ? rp_angle_wrap(change) : change) * part;
    }
  }
}

void
rp_keys_blend(const RpSkeletonRecord *skeleton, const RpKeyed *keyed, const RpKeyed *other,
              float part)
{
  int32_t slots = rp_skeleton_locate_slot(skeleton, 0);
  int32_t constraints = rp_skeleton_locate_constraint(skeleton, 0);

  blend(keyed->values, other->values, part, skeleton->bones.count, RP_N_BONE_VALUES,
        RP_BONE_INHERITS, 1 << RP_BONE_ANGLE | 1 << RP_BONE_SHEAR_X | 1 << RP_BONE_SHEAR_Y);
  blend(keyed->values + slots, other->values + slots, part, skeleton->slots.count, RP_N_SLOT_VALUES,
        RP_SLOT_ENTRY, 0);
  blend(keyed->values + constraints, other->values + constraints, part, skeleton->constraints.count,
        RP_N_CONSTRAINT_VALUES, RP_CONSTRAINT_BEND, 0);
}
