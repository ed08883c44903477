/* Changes to the fight: to health, stats, statuses, and who is alive and on the stage.
 *
 * A change is first settled, in the actor's books, and then shown, in its tracks and the log. A
 * command settles all of its changes as it starts, and its steps show them in whatever order their
 * times give. The tracks therefore arrive where the books are, however long anything takes. */
#pragma once

#include "../state/scope.h"

typedef enum {
  RP_CHANGE_HIT,
  RP_CHANGE_STAT,
  RP_CHANGE_STATUS,
  RP_CHANGE_COUNT, /* to a stat that serves a status, of which the log says nothing */
  /* The rest are turning points. None of an actor's changes shows out of order across one. */
  RP_CHANGE_DEATH,
  RP_CHANGE_REVIVAL,
  RP_CHANGE_ENTRANCE,
  RP_CHANGE_EXIT,
} RpChangeKind;

/* What the log says of a change to a status. */
typedef struct {
  RpEventKind kind;
  int32_t name; /* a string */
  int32_t turns;
  int64_t amount;
} RpStatusNews;

typedef struct {
  RpChangeKind kind;
  RpActor *actor;
  RpOrigin origin;
  int64_t gain; /* what it adds to health */
  int64_t rise; /* what it adds to @stat, unless that is health */
  int32_t stat;
  union {
    RpHit hit;
    struct {
      int64_t most; /* unless 0, @stat shows between 0 and this while changes are out of order */
      RpStatusNews news;
    };
  };
  int32_t landing; /* the result of which it is the next of several hits, or RP_NONE */
} RpChange;

typedef enum {
  RP_CHANGE_SETTLED,
  RP_CHANGE_DUE, /* its step has come, and it waits for an earlier change */
  RP_CHANGE_SHOWN,
} RpChangeStage;

/* A change on its way to being shown. */
typedef struct {
  RpChange change;
  RpActor *source;
  int32_t name; /* of the move or state that makes it */
  bool by_own_move;
  RpChangeStage stage;
  int32_t era;  /* how many of its actor's turning points come before it */
  int32_t next; /* its actor's next, or RP_NONE */
} RpChangeEntry;

/* A change that does nothing yet. */
static inline RpChange
rp_change_new(RpChangeKind kind, RpActor *actor, RpOrigin origin)
{
  return (RpChange){ kind, actor, origin, .stat = RP_STAT_HP, .landing = RP_NONE };
}

/* Settles @change. Unless @scope is settling ahead, it also shows as soon as it can. */
void rp_change_make(RpRun *run, const RpScope *scope, const RpChange *change);

/* Shows these of the changes that were settled ahead, each as soon as it can. */
void rp_changes_show(RpRun *run, RpSlice changes);

/* Shows the changes of @actor that were only waiting for its own move to end. */
void rp_changes_catch_up(RpRun *run, RpActor *actor);

/* Drops the changes before @end, as far as they have been shown. */
void rp_changes_forget(RpRun *run, int32_t end);
