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
  /* The rest are turning points. None of an actor's changes shows out of order across one. */
  RP_CHANGE_DEATH,
  RP_CHANGE_REVIVAL,
  RP_CHANGE_ENTRANCE,
  RP_CHANGE_EXIT,
} RpChangeKind;

typedef struct {
  RpChangeKind kind;
  RpActor *actor;
  RpOrigin origin;
  int64_t gain; /* what it adds to health */
  int64_t rise; /* what it adds to @stat, unless that is health */
  int32_t stat;
  int32_t status; /* a string */
  bool on;
  RpHit hit;
  int32_t landing; /* the result of which it is the next of several hits, or RP_NONE */
} RpChange;

/* Settles @change. Unless @scope is settling ahead, it also shows as soon as it can. */
void rp_change_make(RpRun *run, const RpScope *scope, const RpChange *change);

/* Shows these of the changes that were settled ahead, each as soon as it can. */
void rp_changes_show(RpRun *run, RpSlice changes);

/* Shows the changes of @actor that were only waiting for its own move to end. */
void rp_changes_catch_up(RpRun *run, RpActor *actor);

/* Drops the changes before @end, as far as they have been shown. */
void rp_changes_forget(RpRun *run, int32_t end);
