/* What steps can come to, counting the moves that they call. Loading a program works that out. */
#pragma once

#include "format.h"

_Static_assert(RP_N_STEP_KINDS <= 64, "a reach has a bit for each kind of step");

typedef struct {
  uint64_t kinds;    /* a bit for each kind of step among them */
  unsigned restored; /* a bit for each RpRole that they can revive or summon */
  bool decides;      /* they can change health, stats, or who is in the fight */
  bool watches;      /* how they do so depends on a place or a state at the time */
  bool
      adorns; /* of one step: leaving it out changes no fight, and neither its times nor its dice */
} RpReach;

/* Fills the program's step_reaches and move_reaches. Returns false without memory. */
bool rp_program_find_reaches(RpProgram *program);

/* What the program's @steps can come to together. */
RpReach rp_steps_get_reach(const RpProgram *program, RpSlice steps);
