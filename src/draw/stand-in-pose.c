#include "draw/stand-in-pose.h"

#define N_KEYS 5
#define REST         \
  {                  \
    0, 2, 36, 58, 11 \
  }

typedef struct {
  const char *words[8];
  RpFace face;
  double keys[N_KEYS][RP_N_JOINTS]; /* evenly spaced over the clip */
} Act;

/* The first act with a word in the clip's name wins, and the last takes the rest. */
static const Act acts[] = {
  { { "stand", "idle", "wait" },
    RP_FACE_CALM,
    { REST, { 0, 3, 39, 61, 14 }, { 0, 4, 42, 63, 17 }, { 0, 3, 39, 61, 14 }, REST } },
  { { "dead", "death", "die", "fall" },
    RP_FACE_OUT,
    { { -3, -12, 80, 60, 14 },
      { -4, -16, 110, 90, 16, 14 },
      { -4, -8, 120, 100, 14, 52 },
      { -4, 0, 70, 50, 10, 90 },
      { -4, 0, -20, 8, 6, 88 } } },
  { { "attack", "strike", "slash", "shoot", "punch" },
    RP_FACE_FIERCE,
    { REST,
      { -4, -8, 105, 50, 16 },
      { -6, -14, 150, 55, 20 },
      { 10, 14, 95, -15, 30 },
      { 15, 22, 38, -40, 36 } } },
  { { "defen", "hurt", "hit", "damage", "guard", "block" },
    RP_FACE_WINCING,
    { { -5, -14, 10, 85, 18 },
      { -10, -24, -20, 105, 26 },
      { -8, -17, -5, 95, 23 },
      { -4, -7, 22, 60, 16 },
      REST } },
  { { "run", "walk", "dash", "move" },
    RP_FACE_CALM,
    { { 0, 9, 10, 55, 32 },
      { 0, 11, 38, 15, 0 },
      { 0, 9, 66, -30, -32 },
      { 0, 11, 38, 15, 0 },
      { 0, 9, 10, 55, 32 } } },
  { { "cast", "spell", "magic", "heal", "skill", "summon" },
    RP_FACE_FIERCE,
    { REST,
      { -1, -4, 20, 95, 14, 0, 5 },
      { -2, -8, 5, 128, 17, 0, 11 },
      { -2, -9, 0, 134, 18, 0, 16 },
      { 5, 9, -10, 92, 24, 0, 9 } } },
  { { NULL },
    RP_FACE_CALM,
    { REST, { 0, -3, 100, 70, 18 }, { 0, -6, 135, 110, 8 }, { 0, -3, 100, 70, 18 }, REST } },
};

static const Act *
find_act(const char *clip)
{
  g_autofree char *name = g_ascii_strdown(clip != NULL ? clip : "", -1);
  const Act *act = acts;

  for (; act->words[0] != NULL; act++) {
    for (const char *const *word = act->words; *word != NULL; word++) {
      if (strstr(name, *word) != NULL)
        return act;
    }
  }
  return act;
}

RpStandInPose
rp_stand_in_choose_pose(const char *clip, double progress)
{
  const Act *act = find_act(clip);
  double position = CLAMP(progress, 0, 1) * (N_KEYS - 1);
  int key = MIN((int)position, N_KEYS - 2);
  double part = position - key;
  RpStandInPose pose = { .face = act->face };

  for (int i = 0; i < RP_N_JOINTS; i++)
    pose.joints[i] = act->keys[key][i] * (1 - part) + act->keys[key + 1][i] * part;
  return pose;
}
