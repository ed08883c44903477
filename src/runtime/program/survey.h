/* What follows from a program's steps, such as how many blows a move has, and is worked out as the
 * program loads. */
#pragma once

#include "program.h"

/* Fills in the derived members of all moves and steps. Returns false without memory. */
bool rp_program_survey(RpProgram *program);

/* The same for one move, which counts those that it calls as they stand. The compiler asks this
 * while the tables still grow. */
void rp_move_survey(RpProgram *program, RpMoveRecord *move);

/* How many steps one play of @steps comes to, with the moves that they call as they stand; at most
 * INT32_MAX. Calls with conditions may rule each other out, so only the longest of them counts. */
int32_t rp_steps_count(const RpProgram *program, RpSlice steps);
