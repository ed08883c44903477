#include "aspects.h"

#include "../base/arithmetic.h"
#include "geometry.h"

#define LEAST_GIRTH 40
#define MOST_GIRTH 92

double
rp_item_get_part(const RpItem *item, int64_t value)
{
  return item->max > 0 ? (double)rp_max(0, rp_min(value, item->max)) / (double)item->max : 0;
}

static int
to_lower(char letter)
{
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool
contains(const char *name, const char *word)
{
  for (; name != NULL && *name != '\0'; name++) {
    size_t length = 0;

    while (word[length] != '\0' && to_lower(name[length]) == word[length])
      length++;
    if (word[length] == '\0')
      return true;
  }
  return false;
}

static RpSlice
find_keys(const RpProgram *program, const RpItem *item)
{
  for (int32_t i = 0; i < program->counts[RP_TABLE_MOTION]; i++) {
    const RpMotionRecord *motion = &program->motions[i];

    if (motion->item == (int32_t)item->kind &&
        (motion->word == RP_NONE ||
         contains(item->clip, rp_program_get_string(program, motion->word))))
      return motion->keys;
  }
  return (RpSlice){ 0 };
}

static void
read_joints(const RpProgram *program, const RpItem *item, double joints[RP_N_JOINTS])
{
  RpSlice keys = find_keys(program, item);
  double position = rp_item_get_part(item, item->value) * (keys.count - 1);
  int32_t key = (int32_t)position;
  int32_t next = (int32_t)rp_min(key + 1, keys.count - 1);

  for (int i = 0; i < RP_N_JOINTS && keys.count > 0; i++) {
    double from = program->keys[keys.first + key].joints[i];
    double to = program->keys[keys.first + next].joints[i];

    joints[i] = from + (to - from) * (position - key);
  }
}

RpAspects
rp_aspects_read(const RpProgram *program, const RpItem *item)
{
  static const int turns[RP_N_DIRECTIONS] = { 2, 1, 0, 1, 2, 2, 2, 3, 4, 3 };
  double girth = 100.0 * item->width / rp_greater(item->height, 1);
  RpAspects aspects = { {
      [RP_ASPECT_WIDTH] = item->width,
      [RP_ASPECT_HEIGHT] = item->height,
      [RP_ASPECT_GIRTH] = rp_greater(LEAST_GIRTH, rp_lesser(girth, MOST_GIRTH)),
      [RP_ASPECT_VALUE] = (double)item->value,
      [RP_ASPECT_FULLNESS] = 100 * rp_item_get_part(item, item->value),
      [RP_ASPECT_LOSS] = item->trail > item->value,
      [RP_ASPECT_CRIT] = item->crit,
      [RP_ASPECT_TURN] = turns[rp_clamp(item->facing, 0, RP_N_DIRECTIONS - 1)],
  } };

  read_joints(program, item, &aspects.values[RP_ASPECT_JOINT]);
  return aspects;
}
