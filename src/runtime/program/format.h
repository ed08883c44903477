/* The records of a program, as program/record-list.h describes them, and how its two forms start.
 *
 * program.bin is a run of little-endian 32-bit words: the magic number, the format, the name of
 * what wrote it, and then each table as a count and its records, without their derived members.
 * Records refer to each other by index. */
#pragma once

#include "../riposte.h"
#include "exits.h"
#include "languages.h"
#include "particles.h"
#include "skeleton.h"
#include "skin.h"
#include "step-kinds.h"

/* Every format has these, so that any library can say what a program needs. */
#define RP_PROGRAM_MAGIC 0x54535052 /* "RPST" */
#define RP_PROGRAM_WRITER_SIZE 32   /* in bytes, filled up with zeros */
#define RP_PROGRAM_FORMAT_KEY "riposte_program"
#define RP_PROGRAM_WRITER_KEY "written_by"

#define RP_PROGRAM_FORMAT 2

#define RP_MAX_PROGRAM_BYTES (1 << 30)
#define RP_MAX_COORDINATE 100000000
#define RP_MAX_DURATION 100000000
#define RP_MAX_COUNT 1000000
#define RP_MAX_AMOUNT 1000000000
#define RP_MAX_SIDE 8192
#define RP_MAX_GRID_SIDE 1024
#define RP_MAX_SCROLL 10000
#define RP_MAX_PARALLAX 200
#define RP_MAX_TERMS 513 /* those of a project's expression, and one that makes it ticks */
/* Things that refer to each other in a longer chain than this would exhaust the stack. */
#define RP_MAX_CHAIN 200
#define RP_MAX_SHARES 100000000
/* Calls nested deeper than this are taken for a move that calls itself without end. */
#define RP_MAX_CALL_DEPTH 32
#define RP_N_DIRECTIONS 10

typedef int32_t RpByDirection[RP_N_DIRECTIONS];

/* A name that leads to a record of another table. */
typedef struct {
  int32_t name;
  int32_t index;
} RpLinkRecord;

/* What the steps of a move come to, with those of the moves that it calls. */
typedef struct {
  int32_t blows[RP_N_ROLES]; /* the damage steps that land a result */
  int32_t shares[RP_N_ROLES];
  int32_t hits;    /* it can do damage */
  int32_t n_steps; /* see rp_steps_count() */
} RpMoveSurvey;

#define ANY_MEMBER(member, key, help, ...) RP_DECLARE_MEMBER(member, __VA_ARGS__, )
#define DERIVED(...) __VA_ARGS__
#define RECORD(ID, Struct, table, standing, help, ...) \
  typedef struct {                                     \
    __VA_ARGS__                                        \
  }(Struct);
#include "record-list.h"

typedef enum {
#define TABLE(ID, ...) RP_TABLE_##ID,
#include "record-list.h"
  RP_N_TABLES,
} RpTableId;

/* These and those between them hold all of a skeleton but its names and pictures. */
#define RP_FIRST_SKELETON_TABLE RP_TABLE_SKELETON
#define RP_LAST_SKELETON_TABLE RP_TABLE_NUMBER

/* Where program.json has the records of a table. */
typedef enum {
  RP_STANDING_NESTED, /* in the members that lead to them */
  RP_STANDING_LISTED, /* in a list at the top */
  RP_STANDING_SINGLE, /* at the top; there is exactly one */
} RpStanding;

typedef struct {
  const char *key;
  RpStanding standing;
  size_t size; /* of a record in memory, in bytes */
  const RpMember *members;
} RpLayout;

extern const RpLayout rp_layouts[RP_N_TABLES];

/* The words that program.bin holds for each record of @table. */
int32_t rp_table_count_words(RpTableId table);

/* Whether program.json gives a record of @table as the value of its only member. */
static inline bool
rp_table_is_bare(RpTableId table)
{
  return rp_layouts[table].members[1].key == NULL;
}

static inline bool
rp_slice_has(RpSlice slice, int32_t index)
{
  return index >= slice.first && index - slice.first < slice.count;
}

/* Loops with @index over a slice of a table. */
#define RP_FOR_EACH(index, slice) \
  for (int32_t index = (slice).first; (index) < (slice).first + (slice).count; (index)++)

static inline RpWide
rp_wide_pack(int64_t value)
{
  return (RpWide){ (uint32_t)value, (uint32_t)((uint64_t)value >> 32) };
}

static inline int64_t
rp_wide_unpack(RpWide wide)
{
  return (int64_t)((uint64_t)wide.high << 32 | wide.low);
}

static inline bool
rp_term_is_text(const RpTermRecord *term)
{
  return term->op == RP_OP_TEXT_KEY || (term->op == RP_OP_FACT && term->index >= RP_FACT_STATE) ||
         (term->op == RP_OP_ASK && term->index == RP_ASK_CMD) ||
         (term->op == RP_OP_SHOWN && term->index >= RP_SHOWN_STATUS);
}

/* The operand of @term at @index, from 0. */
static inline const RpTermRecord *
rp_term_get_operand(const RpTermRecord *term, int index)
{
  const RpTermRecord *operand = term - 1;

  for (int i = rp_op_count_operands(term->op) - 1; i > index; i--)
    operand -= operand->size;
  return operand;
}

static inline bool
rp_step_has_trait(const RpStepRecord *step, unsigned traits)
{
  return (rp_step_kinds[step->kind].traits & traits) != 0;
}

/* Where the values of a slot or a constraint start, among a skeleton's. Those of bones come first.
 */
static inline int32_t
rp_skeleton_locate_slot(const RpSkeletonRecord *skeleton, int32_t slot)
{
  return skeleton->bones.count * RP_N_BONE_VALUES + slot * RP_N_SLOT_VALUES;
}

static inline int32_t
rp_skeleton_locate_constraint(const RpSkeletonRecord *skeleton, int32_t constraint)
{
  return rp_skeleton_locate_slot(skeleton, skeleton->slots.count) +
         constraint * RP_N_CONSTRAINT_VALUES;
}

/* In ticks. */
static inline int32_t
rp_emitter_get_longest_life(const RpEmitterRecord *emitter)
{
  return emitter->life.value + emitter->life.variance;
}

/* Milliseconds to the nearest tick, within what a step may last. */
static inline int32_t
rp_ticks_from_ms(int64_t ms)
{
  if (ms >= (int64_t)RP_MAX_DURATION * 1000 / RP_TICKS_PER_SECOND)
    return RP_MAX_DURATION;
  return ms <= 0 ? 0 : (int32_t)((ms * RP_TICKS_PER_SECOND + 500) / 1000);
}

/* The beats that a clip at @speed takes to reach its own @time. */
static inline int32_t
rp_clip_get_beats(int64_t time, int32_t speed)
{
  int64_t beats = speed == 100 ? time : (time * 100 + speed - 1) / speed;

  return beats < 0 ? 0 : beats > RP_MAX_DURATION ? RP_MAX_DURATION : (int32_t)beats;
}
