/* The layout of program.bin, shared by the compiler that writes it and the loader that checks it.
 *
 * A program is a run of little-endian 32-bit words: the magic number, the version, the number of
 * records in each table, and then the tables in order. Records refer to each other by index, and
 * RP_NONE stands for an optional reference that is absent. */
#pragma once

#include "program/step-kinds.h"
#include "riposte.h"

#define RP_PROGRAM_MAGIC 0x54535052 /* "RPST" */
#define RP_PROGRAM_VERSION 1

#define RP_MAX_COORDINATE 100000000
#define RP_MAX_DURATION 100000000
#define RP_MAX_GRID_SIDE 1024
#define RP_MAX_TERMS 513 /* those of a project's expression, and one that makes it ticks */
/* Things that refer to each other in a longer chain than this would exhaust the stack. */
#define RP_MAX_CHAIN 200
#define RP_MAX_SHARES 100000000
/* Calls nested deeper than this are taken for a move that calls itself without end. */
#define RP_MAX_CALL_DEPTH 32
#define RP_N_DIRECTIONS 10

typedef enum {
  RP_TABLE_TEXT, /* the bytes of all strings, each ending in a zero */
  RP_TABLE_STRING,
  RP_TABLE_STAGE,
  RP_TABLE_ALIAS,
  RP_TABLE_STAT,
  RP_TABLE_VALUE,
  RP_TABLE_TERM,
  RP_TABLE_PAGE,
  RP_TABLE_PICTURE,
  RP_TABLE_FRAME,
  RP_TABLE_MARKER,
  RP_TABLE_CLIP,
  RP_TABLE_CLIP_LINK,
  RP_TABLE_SPRITE,
  RP_TABLE_STATUS,
  RP_TABLE_ARGUMENT,
  RP_TABLE_STEP,
  RP_TABLE_MOVE,
  RP_TABLE_MOVE_LINK,
  RP_TABLE_ROW,
  RP_TABLE_ROW_LINK,
  RP_TABLE_STATE,
  RP_TABLE_MACHINE,
  RP_TABLE_RULE,
  RP_TABLE_CHARACTER,
  RP_TABLE_POINT,
  RP_TABLE_ARENA,
  RP_TABLE_CAST,
  RP_TABLE_HIT,
  RP_TABLE_RESULT,
  RP_TABLE_COMMAND,
  RP_TABLE_SENDING,
  RP_TABLE_BATTLE,
  RP_N_TABLES,
} RpTableId;

/* The size in bytes of one record of @table. */
size_t rp_table_get_record_size(RpTableId table);

/* ---- Records. A member is a string, expression or other index where its comment says so. ---- */

typedef struct {
  int32_t first, count;
} RpSlice;

/* Loops with @index over a slice of a table. */
#define RP_FOR_EACH(index, slice) \
  for (int32_t index = (slice).first; (index) < (slice).first + (slice).count; (index)++)

typedef struct {
  uint32_t low, high;
} RpWide;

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

typedef struct {
  int32_t width, height;
} RpStageRecord;

/* A server's id for a character or move. */
typedef struct {
  int32_t name;
  int32_t thing; /* RpThing */
  int32_t index;
} RpAliasRecord;

/* A name that leads to a clip, a move or a transition row, as its table says. */
typedef struct {
  int32_t name;
  int32_t index;
} RpLinkRecord;

/* The index that the first link in @slice called @name leads to, or RP_NONE. */
int32_t rp_links_follow(const RpLinkRecord *links, RpSlice slice, int32_t name);

typedef struct {
  int32_t name;
  int32_t text; /* optional */
  RpWide number;
} RpValueRecord;

/* Terms are in postfix order, and an expression is the index of its last term. */
typedef struct {
  int32_t op;
  int32_t size; /* the terms in this one's subtree, itself included */
  int32_t scope;
  int32_t name;
  int32_t index; /* a stat, RpFact or RpAsk */
  RpWide number;
} RpTermRecord;

static inline bool
rp_term_is_text(const RpTermRecord *term)
{
  return term->op == RP_OP_TEXT_KEY || (term->op == RP_OP_FACT && term->index >= RP_FACT_STATE) ||
         (term->op == RP_OP_ASK && term->index == RP_ASK_CMD);
}

typedef struct {
  int32_t file; /* string */
  int32_t width, height;
} RpPageRecord;

typedef struct {
  int32_t sprite, clip; /* strings; the sprite is optional */
  int32_t page;         /* optional */
  int32_t frame, direction;
  int32_t x, y, width, height, left, top;
} RpPictureRecord;

typedef struct {
  int32_t end; /* the tick of the clip at which the next frame takes over */
  int32_t picture;
} RpFrameRecord;

typedef struct {
  int32_t name;
  int32_t tick;
} RpMarkerRecord;

typedef struct {
  int32_t name;
  int32_t faces_left, scale;
  int32_t loop;
  int32_t duration;
  RpSlice frames; /* in the order played */
  RpSlice markers;
  RpSlice pictures;
  int32_t directed;
  int32_t offsets[RP_N_DIRECTIONS]; /* added to a frame's picture, by keypad direction */
} RpClipRecord;

typedef struct {
  RpSlice clips; /* links, aliases first */
} RpSpriteRecord;

typedef struct {
  int32_t stat;
  int32_t clip; /* optional */
  int32_t color;
} RpStatusRecord;

typedef struct {
  int32_t kind;
  int32_t who;         /* RpRole */
  int32_t when, ticks; /* optional expressions */
  int32_t wait;
  RpSlice arguments;  /* the words of its kind's struct */
  int32_t hits_ahead; /* surveyed: a later step of its list can do damage */
} RpStepRecord;

static inline bool
rp_step_has_trait(const RpStepRecord *step, unsigned traits)
{
  return (rp_step_kinds[step->kind].traits & traits) != 0;
}

/* What the steps of a move come to, with those of the moves that it calls. */
typedef struct {
  int32_t blows[RP_N_ROLES]; /* the damage steps that land a result */
  int32_t shares[RP_N_ROLES];
  int32_t hits; /* it can do damage */
} RpMoveSurvey;

typedef struct {
  int32_t name;
  RpSlice steps;
  int32_t posthumous;                 /* the dead can play it */
  int32_t amount, accuracy, critical; /* optional expressions */
  int32_t heals;
  RpMoveSurvey survey;
} RpMoveRecord;

typedef struct {
  int32_t to;
  int32_t when, after; /* optional expressions */
} RpRowRecord;

typedef struct {
  int32_t name;
  int32_t final;
  RpSlice enter, exit;
  RpSlice rows;   /* links from an event, which is optional, to each row that leaves this state */
  RpSlice delays; /* those links again whose rows have a delay */
} RpStateRecord;

typedef struct {
  int32_t initial; /* optional */
  RpSlice variables;
  uint32_t words; /* a bit for each RpWord that one of its rows takes as an event */
} RpMachineRecord;

typedef struct {
  int32_t cmd; /* string */
  int32_t pick;
  int32_t when; /* optional expression */
  int32_t weight;
} RpRuleRecord;

typedef struct {
  int32_t name;
  int32_t sprite, machine; /* optional */
  int32_t width, height;
  int32_t shadow, bar;
  int32_t pace; /* in ticks */
  RpSlice stats, moves, rules;
} RpCharacterRecord;

typedef struct {
  int32_t name; /* optional */
  int32_t x, y;
} RpPointRecord;

typedef struct {
  int32_t name;
  int32_t picture; /* optional */
  int32_t color;
  RpSlice slots;
  int32_t cell; /* 0 without a grid */
  int32_t columns, rows;
  int32_t marks; /* a string with a character for each cell */
  int32_t wrap_x, wrap_y, diagonals;
  RpSlice triggers;
} RpArenaRecord;

/* The next five hold the public structs of the same names, with strings for pointers. */
typedef struct {
  int32_t name, character, trigger;
  int32_t side, slot;
  int32_t has_position, x, y;
  int32_t has_cell, column, row;
  int32_t reserve, facing, through, fixed_facing, vehicle, encounter;
  RpSlice stats;
} RpCastRecord;

typedef struct {
  int32_t kind, crit, has_hp;
  RpWide amount, hp;
} RpHitRecord;

typedef struct {
  int32_t target, aimed;
  RpHitRecord total;
  RpSlice hits, changes, statuses;
} RpResultRecord;

typedef struct {
  int32_t attacker, cmd, event, path;
  int32_t round, together, no_slide;
  int32_t has_cell, column, row;
  RpSlice results, values;
} RpCommandRecord;

typedef struct {
  int32_t tick, actor, event;
} RpSendingRecord;

typedef struct {
  int32_t name;
  int32_t arena;  /* optional */
  int32_t follow; /* optional string */
  RpWide seed;
  int32_t limit;  /* in ticks */
  int32_t rounds; /* of automatic turns; 0 for none */
  int32_t order;
  int32_t reported; /* its commands come from a server, and always land */
  RpSlice cast, commands, sendings;
} RpBattleRecord;

/* Milliseconds to the nearest tick, within what a step may last. */
static inline int32_t
rp_ticks_from_ms(int64_t ms)
{
  if (ms >= (int64_t)RP_MAX_DURATION * 1000 / RP_TICKS_PER_SECOND)
    return RP_MAX_DURATION;
  return ms <= 0 ? 0 : (int32_t)((ms * RP_TICKS_PER_SECOND + 500) / 1000);
}
