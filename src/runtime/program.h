/* A loaded program: its tables, checked once so that a run can index them freely. */
#pragma once

#include "name-table.h"
#include "program/reach.h"
#include "stat-test.h"

#define RP_N_THINGS (RP_THING_ARENA + 1)

/* What one string is the name of. Each member is an index or RP_NONE. */
typedef struct {
  int32_t things[RP_N_THINGS];
  int32_t stat;
} RpMeaning;

struct RpProgram {
  union {
    void *tables[RP_N_TABLES];
    struct {
      const char *text;
      const int32_t *strings; /* offsets into the text */
      const RpStageRecord *stage;
      const RpAliasRecord *aliases;
      const int32_t *stats; /* their names */
      const RpValueRecord *values;
      const RpTermRecord *terms;
      const RpPageRecord *pages;
      const RpPictureRecord *pictures;
      const RpFrameRecord *frames;
      const RpMarkerRecord *markers;
      const RpClipRecord *clips;
      const RpLinkRecord *clip_links;
      const RpSpriteRecord *sprites;
      const RpStatusRecord *statuses;
      const int32_t *arguments;
      const RpStepRecord *steps;
      const RpMoveRecord *moves;
      const RpLinkRecord *move_links;
      const RpRowRecord *rows;
      const RpLinkRecord *row_links;
      const RpStateRecord *states;
      const RpMachineRecord *machines;
      const RpRuleRecord *rules;
      const RpCharacterRecord *characters;
      const RpPointRecord *points;
      const RpArenaRecord *arenas;
      const RpCastRecord *cast;
      const RpHitRecord *hits;
      const RpResultRecord *results;
      const RpCommandRecord *commands;
      const RpSendingRecord *sendings;
      const RpBattleRecord *battles;
    };
  };
  int32_t counts[RP_N_TABLES];
  uint32_t *words;
  RpNameTable string_table;
  RpMeaning *meanings;    /* by string */
  RpStatTest *stat_tests; /* by term */
  RpReach *step_reaches, *move_reaches;
};

/* Whether every index and number in the tables is in range. */
bool rp_program_validate(const RpProgram *program);

/* The table that holds the things of one kind. Each record begins with its name. */
RpTableId rp_thing_get_table(RpThing thing);

/* A string by index; NULL for RP_NONE. */
static inline const char *
rp_program_get_string(const RpProgram *program, int32_t string)
{
  return string != RP_NONE ? program->text + program->strings[string] : NULL;
}

/* The arguments of @step, as the struct of its kind. */
static inline const void *
rp_step_get_args(const RpProgram *program, const RpStepRecord *step)
{
  return program->arguments + step->arguments.first;
}

/* The first argument of @step that refers to a record of @table, or RP_NONE. */
int32_t rp_step_find_reference(const RpProgram *program, const RpStepRecord *step, RpTableId table);

/* What a string names. One from outside the program names nothing. */
const RpMeaning *rp_program_get_meaning(const RpProgram *program, int32_t string);
