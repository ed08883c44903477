#include "steps.h"

#include <string.h>

/* A program holds a step's row number, so new steps go at the end. */
const RpStepKind rp_step_kinds[] = {
  { "play", rp_perform_play, RP_STEP_TIMED },
  { "move", rp_perform_move, RP_STEP_TIMED | RP_STEP_TRAVELS },
  { "jump", rp_perform_jump, RP_STEP_TIMED | RP_STEP_TRAVELS },
  { "face", rp_perform_face },
  { "approach", rp_perform_approach, RP_STEP_TIMED },
  { "walk", rp_perform_walk, RP_STEP_TIMED },
  { "examine", rp_perform_examine },
  { "damage", rp_perform_damage, RP_STEP_HARMS },
  { "heal", rp_perform_heal },
  { "status", rp_perform_status },
  { "set", rp_perform_set, RP_STEP_HARMS },
  { "summon", rp_perform_summon },
  { "leave", rp_perform_leave },
  { "revive", rp_perform_revive },
  { "effect", rp_perform_effect, RP_STEP_TIMED | RP_STEP_ACTORLESS },
  { "projectile", rp_perform_projectile, RP_STEP_TIMED | RP_STEP_LOOKS },
  { "flash", rp_perform_flash, RP_STEP_TIMED | RP_STEP_LOOKS },
  { "tint", rp_perform_tint, RP_STEP_TIMED | RP_STEP_LOOKS },
  { "fade", rp_perform_fade, RP_STEP_TIMED | RP_STEP_LOOKS },
  { "scale", rp_perform_scale, RP_STEP_TIMED | RP_STEP_LOOKS },
  { "spin", rp_perform_spin, RP_STEP_TIMED | RP_STEP_LOOKS },
  { "shake", rp_perform_shake, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE },
  { "hit-stop", rp_perform_hit_stop, RP_STEP_ACTORLESS | RP_STEP_ONCE },
  { "camera", rp_perform_camera, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE },
  { "popup", rp_perform_popup, RP_STEP_TIMED | RP_STEP_LOOKS },
  { "banner", rp_perform_banner, RP_STEP_TIMED | RP_STEP_LOOKS | RP_STEP_ACTORLESS | RP_STEP_ONCE },
  { "sound", rp_perform_sound, RP_STEP_ACTORLESS | RP_STEP_ONCE },
  { "wait", rp_perform_wait, RP_STEP_TIMED | RP_STEP_ACTORLESS },
  { "wait-marker", rp_perform_wait_marker, RP_STEP_TIMED },
  { "wait-all", rp_perform_wait_all, RP_STEP_ACTORLESS | RP_STEP_ONCE },
  { "call", rp_perform_call, RP_STEP_ACTORLESS | RP_STEP_HARMS },
  { "send", rp_perform_send },
  { "timer", rp_perform_timer },
  { "stop-timer", rp_perform_stop_timer },
  { "target", rp_perform_target },
  { "notify", rp_perform_notify, RP_STEP_ACTORLESS },
};

const int32_t rp_n_step_kinds = sizeof rp_step_kinds / sizeof rp_step_kinds[0];

int32_t
rp_step_kind_find(const char *name)
{
  for (int32_t kind = 0; kind < rp_n_step_kinds; kind++) {
    if (strcmp(rp_step_kinds[kind].name, name) == 0)
      return kind;
  }
  return RP_NONE;
}

static bool
reads_places(const RpProgram *program)
{
  bool reads = false;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STEP]; i++) {
    const RpStepRecord *step = &program->steps[i];
    RpPerform *perform = rp_step_kinds[step->kind].perform;

    reads |= perform == rp_perform_approach ||
             (perform == rp_perform_target && step->mode == RP_PICK_NEAREST);
  }
  for (int32_t i = 0; i < program->counts[RP_TABLE_RULE]; i++)
    reads |= program->rules[i].pick == RP_PICK_NEAREST;
  for (int32_t i = 0; i < program->counts[RP_TABLE_TERM]; i++) {
    const RpTermRecord *term = &program->terms[i];

    reads |= term->op == RP_OP_FACT && term->index >= RP_FACT_X && term->index <= RP_FACT_DISTANCE;
  }
  return reads;
}

unsigned
rp_steps_find_unseen(const RpRun *run)
{
  if (run->options.detail != RP_DETAIL_OUTCOME)
    return 0;
  return reads_places(run->program) ? RP_STEP_LOOKS : RP_STEP_LOOKS | RP_STEP_TRAVELS;
}
