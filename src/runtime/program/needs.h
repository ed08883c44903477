/* Needs: the records that some characters and commands can lead to, and so the pages and sounds
 * that a game must load for them.
 *
 * They follow the members in record-list.h, so a new kind of record takes no code here. */
#pragma once

#include "program.h"

typedef struct {
  const RpProgram *program;
  size_t starts[RP_N_TABLES + 1]; /* where the bits of each table begin */
  uint8_t *bits;
  RpArray pending; /* the records whose members are yet to be followed */
  RpBudget budget; /* once it is exhausted, the needs are incomplete */
} RpNeeds;

/* Lists the sounds of a program that is being loaded, and works out what every run of it needs.
 * Returns false without memory. */
bool rp_program_find_needs(RpProgram *program);

/* Starts with what every run needs. That includes each move and status that belongs to no character
 * or battle, since a command may give it to anybody. */
void rp_needs_init(RpNeeds *needs, const RpProgram *program);
void rp_needs_clear(RpNeeds *needs);

/* Adds a record, unless @index is RP_NONE, and all that it leads to. A battle leads to its skin,
 * its music and the moves of its automatic turns. A game may replace its arena, cast and commands.
 */
void rp_needs_add(RpNeeds *needs, RpTableId table, int32_t index);
/* Adds the move that the string @cmd means for @character, which may be NULL. */
void rp_needs_add_cmd(RpNeeds *needs, const RpCharacterRecord *character, int32_t cmd);
/* Adds what shows @text, which may be NULL; and the status of that name, if there is one. */
void rp_needs_add_text(RpNeeds *needs, const char *text);

/* Sets a flag for each page and each sound, as rp_run_find_needs() does. Returns false if memory
 * ran out. */
bool rp_needs_flag_files(const RpNeeds *needs, bool *pages, bool *sounds);
/* Whether they hold a record. */
bool rp_needs_has(const RpNeeds *needs, RpTableId table, int32_t index);
