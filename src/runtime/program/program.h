/* A loaded program: its tables, checked once so that a run can index them freely. */
#pragma once

#include "../base/name-table.h"
#include "links.h"
#include "reach.h"
#include "stat-test.h"

#define RP_N_THINGS (RP_THING_LANGUAGE + 1)

/* What one string is the name of. Each member is an index or RP_NONE. */
typedef struct {
  int32_t things[RP_N_THINGS];
  int32_t stat;
  int32_t status;
  int32_t base; /* of a stat that statuses modify: the stat that holds it without them */
  int32_t phrase;
} RpMeaning;

struct RpProgram {
  union {
    void *tables[RP_N_TABLES];
    struct {
#define TABLE(ID, Type, table, ...) const Type *(table);
#include "record-list.h"
    };
  };
  int32_t counts[RP_N_TABLES];
  RpExit *exits;
  RpLinks *links;
  RpNameTable string_table;
  RpMeaning *meanings;    /* by string */
  RpStatTest *stat_tests; /* by term */
  RpReach *step_reaches, *move_reaches;
  int32_t *sounds; /* the strings that are paths of sounds or music */
  int32_t n_sounds;
  uint8_t *common_needs; /* see needs.h; NULL without pages */
  bool limits_moves;     /* some move has a cost or a cooldown */
  /* What its statuses and characters have any use for, so that a run need not look for the rest */
  RpWords trigger_words;
  bool has_guards;     /* a status absorbs damage, or ends when hit */
  bool has_restraints; /* one skips turns, bars moves or forces the target */
};

static inline void *
rp_program_get_record(const RpProgram *program, RpTableId table, int32_t index)
{
  return (char *)program->tables[table] + index * rp_layouts[table].size;
}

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

/* The wording of @phrase in @language, or NULL for RP_NONE. */
const char *rp_program_get_wording(const RpProgram *program, int32_t phrase, int32_t language);

/* The record of @font in @language, or NULL if there is none. */
const RpFontRecord *rp_program_get_font(const RpProgram *program, int32_t font, int32_t language);

/* The language that serves @tag best, or RP_NONE. */
int32_t rp_program_match_language(const RpProgram *program, const char *tag);

/* How @font sets @text at @density. */
RpLabel rp_font_get_label(const RpFontRecord *font, const char *text, int32_t density);

/* What a string names. One from outside the program names nothing. */
const RpMeaning *rp_program_get_meaning(const RpProgram *program, int32_t string);

/* What the name of @stat names besides. */
static inline const RpMeaning *
rp_program_get_stat_meaning(const RpProgram *program, int32_t stat)
{
  return &program->meanings[program->stats[stat]];
}

/* Whether a list of names has the string @name. */
bool rp_program_lists_name(const RpProgram *program, RpSlice names, int32_t name);

/* Whether @move is for the dead, or brings its attacker back, who may be its own target. */
static inline bool
rp_move_suits_the_dead(const RpProgram *program, int32_t move, bool targets_itself)
{
  unsigned restored = program->move_reaches[move].restored;

  return program->moves[move].posthumous || (restored & 1U << RP_ROLE_SELF) ||
         ((restored & 1U << RP_ROLE_TARGET) && targets_itself);
}
