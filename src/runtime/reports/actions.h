/* A report's actions as commands. */
#pragma once

#include "reading.h"

/* Adds a command for each action, and has each late unit join where the report lists it. */
void rp_actions_read(RpReading *reading, const RpDatum *top);

/* The code under which the reading's own moves have @skill for @character. */
const char *rp_actions_spell_own_move(RpReading *reading, const char *character, const char *skill);
