/* Checks the numbers by which the parts of a skeleton refer to each other. */
#pragma once

#include "program.h"

/* For a program whose records each fit their layout. Returns the key of a member that is wrong, and
 * sets @index to its skeleton; or else returns NULL. */
const char *rp_program_check_skeletons(const RpProgram *program, int32_t *index);
