/* Constraints: bones that reach for a target, and bones that follow one. */
#pragma once

#include "bones.h"

/* Moves the @bones that @constraint names, by its RpConstraintValues. */
void rp_constraint_apply(const RpProgram *program, const RpConstraintRecord *constraint,
                         const float *values, const RpBones *bones);
