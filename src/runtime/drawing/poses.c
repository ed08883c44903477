#include "poses.h"

#include <stddef.h>

#include "../program/skin.h"

#define N_KEYS 5
#define MAX_WORDS 6

typedef struct {
  const char *words[MAX_WORDS]; /* in lower case; none for any clip */
  RpStockShape eyes;
  int16_t keys[N_KEYS][RP_N_JOINTS]; /* evenly spaced */
} Motion;

/* clang-format off */
static const Motion motions[] = {
  /*  hips x, y  fall stride lean sword shield glow */
  { { "stand", "idle", "wait" }, RP_STOCK_CALM, {
    {    0,    0,    0,   11,    2,   36,   58,    0 },
    {    0,    1,    0,   14,    3,   39,   61,    0 },
    {    0,    1,    0,   17,    4,   42,   63,    0 },
    {    0,    1,    0,   14,    3,   39,   61,    0 },
    {    0,    0,    0,   11,    2,   36,   58,    0 },
  } },
  { { "dead", "death", "die", "fall" }, RP_STOCK_OUT, {
    {   -3,    1,    0,   14,  -12,   80,   60,    0 },
    {    5,   -3,   14,   16,  -16,  110,   90,    0 },
    {   24,  -12,   52,   14,   -8,  120,  100,    0 },
    {   32,  -16,   90,   10,    0,   70,   50,    0 },
    {   32,  -16,   88,    6,    0,  -20,    8,    0 },
  } },
  { { "attack", "strike", "slash", "shoot", "punch" }, RP_STOCK_FIERCE, {
    {    0,    0,    0,   11,    2,   36,   58,    0 },
    {   -4,    1,    0,   16,   -8,  105,   50,    0 },
    {   -6,    1,    0,   20,  -14,  150,   55,    0 },
    {   10,    3,    0,   30,   14,   95,  -15,    0 },
    {   15,    5,    0,   36,   22,   38,  -40,    0 },
  } },
  { { "defen", "hurt", "hit", "damage", "guard", "block" }, RP_STOCK_WINCING, {
    {   -5,    1,    0,   18,  -14,   10,   85,    0 },
    {  -10,    2,    0,   26,  -24,  -20,  105,    0 },
    {   -8,    2,    0,   23,  -17,   -5,   95,    0 },
    {   -4,    1,    0,   16,   -7,   22,   60,    0 },
    {    0,    0,    0,   11,    2,   36,   58,    0 },
  } },
  { { "run", "walk", "dash", "move" }, RP_STOCK_CALM, {
    {    0,    4,    0,   32,    9,   10,   55,    0 },
    {    0,    0,    0,    0,   11,   38,   15,    0 },
    {    0,    4,    0,  -32,    9,   66,  -30,    0 },
    {    0,    0,    0,    0,   11,   38,   15,    0 },
    {    0,    4,    0,   32,    9,   10,   55,    0 },
  } },
  { { "cast", "spell", "magic", "heal", "skill", "summon" }, RP_STOCK_FIERCE, {
    {    0,    0,    0,   11,    2,   36,   58,    0 },
    {   -1,    1,    0,   14,   -4,   20,   95,    5 },
    {   -2,    1,    0,   17,   -8,    5,  128,   11 },
    {   -2,    1,    0,   18,   -9,    0,  134,   16 },
    {    5,    2,    0,   24,    9,  -10,   92,    9 },
  } },
  { { NULL }, RP_STOCK_CALM, {
    {    0,    0,    0,   11,    2,   36,   58,    0 },
    {    0,    1,    0,   18,   -3,  100,   70,    0 },
    {    0,    0,    0,    8,   -6,  135,  110,    0 },
    {    0,    1,    0,   18,   -3,  100,   70,    0 },
    {    0,    0,    0,   11,    2,   36,   58,    0 },
  } },
};
/* clang-format on */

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

static bool
suits(const Motion *motion, const char *clip)
{
  for (int i = 0; i < MAX_WORDS && motion->words[i] != NULL; i++) {
    if (contains(clip, motion->words[i]))
      return true;
  }
  return motion->words[0] == NULL;
}

RpFigurePose
rp_figure_get_pose(const char *clip, double progress)
{
  const Motion *motion = motions;
  double position = progress * (N_KEYS - 1);
  int key = (int)position;
  int next = key < N_KEYS - 1 ? key + 1 : key;
  RpFigurePose pose;

  while (!suits(motion, clip))
    motion++;
  pose.eyes = motion->eyes;
  for (int i = 0; i < RP_N_JOINTS; i++)
    pose.joints[i] =
        motion->keys[key][i] + (motion->keys[next][i] - motion->keys[key][i]) * (position - key);
  return pose;
}
