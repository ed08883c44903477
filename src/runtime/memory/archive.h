/* Carrying a run's values one by one: out to bytes, back in from them, or past a tracer.
 *
 * One list of calls serves all three, so they cannot disagree. Each call states what is sound, and
 * loading checks that. After a failure every call gives a harmless value and every array ends, so
 * only code that follows a loaded pointer or index has to ask. Only loading writes to the run. */
#pragma once

#include "../state/actor.h"

/* The greatest index into an array of a run, and the greatest count of anything. */
#define RP_MAX_INDEX (INT32_MAX / 2)
/* The latest beat for which anything can have been planned. */
#define RP_LAST_BEAT (RP_FOREVER + 3 * RP_MAX_DURATION)

typedef enum {
  RP_ARCHIVE_SAVE,
  RP_ARCHIVE_LOAD,
  RP_ARCHIVE_TRACE, /* notes the actors and strings that are referred to */
} RpArchiveMode;

typedef struct {
  RpArchiveMode mode;
  RpRun *run;
  uint8_t *out;
  const uint8_t *in;
  size_t at, size;      /* saving counts on past the size */
  bool *needed_actors;  /* by position */
  bool *needed_strings; /* the run's own */
  bool failed;
} RpArchive;

typedef void RpCarry(RpArchive *archive, void *item);

static inline bool
rp_archive_loads(const RpArchive *archive)
{
  return archive->mode == RP_ARCHIVE_LOAD;
}

/* Has loading fail unless @holds. Returns whether all is well so far. */
static inline bool
rp_archive_require(RpArchive *archive, bool holds)
{
  archive->failed |= !holds && rp_archive_loads(archive);
  return !archive->failed;
}

/* Whether this is loading, and all is well so far. */
static inline bool
rp_archive_has_loaded(const RpArchive *archive)
{
  return rp_archive_loads(archive) && !archive->failed;
}

/* Returns @value, or what is loaded in its place. */
int64_t rp_carry_value(RpArchive *archive, int64_t value, int64_t low, int64_t high);

/* The same for an integer, a bool or an enum where it lies. */
#define RP_CARRY(archive, member, low, high) \
  rp_carry_member((archive), &(member), sizeof(member), (low), (high))
#define RP_CARRY_FLAG(archive, member) RP_CARRY(archive, member, false, true)
#define RP_CARRY_COUNT(archive, member) RP_CARRY(archive, member, 0, RP_MAX_INDEX)
#define RP_CARRY_WIDE(archive, member) RP_CARRY(archive, member, INT64_MIN, INT64_MAX)
void rp_carry_member(RpArchive *archive, void *member, size_t size, int64_t low, int64_t high);

/* A beat that has come. */
void rp_carry_beat(RpArchive *archive, int32_t *beat);

/* An index into an array of the run, which may have been forgotten; or RP_NONE. */
void rp_carry_link(RpArchive *archive, int32_t *index);

void rp_carry_spot(RpArchive *archive, RpSpot *spot);
void rp_carry_origin(RpArchive *archive, RpOrigin *origin);

/* ---- References. Each may be RP_NONE or NULL, unless it is said to be required. ---- */

/* A record of the program, by index and by a pointer at @member. */
void rp_carry_index(RpArchive *archive, int32_t *index, RpTableId table);
void rp_carry_record(RpArchive *archive, void *member, RpTableId table);

/* Requires the program's @step to be of @kind. */
bool rp_archive_require_step(RpArchive *archive, int64_t step, int32_t kind);

void rp_carry_string(RpArchive *archive, int32_t *string);
void rp_carry_required_string(RpArchive *archive, int32_t *string);
void rp_carry_text(RpArchive *archive, const char **text);

/* An actor, by a pointer at @member and by index. */
void rp_carry_actor(RpArchive *archive, void *member);
void rp_carry_required_actor(RpArchive *archive, RpActor **actor);
void rp_carry_actor_index(RpArchive *archive, int32_t *index);

/* ---- Arrays. Loading appends an item, zeroed, before @carry fills it in. ---- */

/* A stretch of @array. */
void rp_carry_slice(RpArchive *archive, RpArray *array, size_t item_size, RpSlice *slice,
                    RpCarry *carry);

/* The items of @array from @first on, which are loaded from index 0. */
void rp_carry_tail(RpArchive *archive, RpArray *array, size_t item_size, int32_t first,
                   RpCarry *carry);

/* All of it, likewise. */
static inline void
rp_carry_array(RpArchive *archive, RpArray *array, size_t item_size, RpCarry *carry)
{
  rp_carry_tail(archive, array, item_size, array->first, carry);
}

/* The index at which @array starts, which loading leaves empty. */
void rp_carry_array_start(RpArchive *archive, RpArray *array);

/* All of an array whose items keep their indices. */
void rp_carry_history(RpArchive *archive, RpArray *array, size_t item_size, RpCarry *carry);
