/* What a skin's elements are about at one beat, and so what their expressions read. */
#pragma once

#include "../state/queue.h"
#include "sampler.h"

typedef struct {
  RpContext context; /* without its @shown, since a subject is copied */
  int64_t shown[RP_N_SHOWN];
  RpSide side;
  int32_t portrait;  /* a picture in place of the actor's own, or RP_NONE */
  int32_t age, life; /* for motions, in beats. With no life they loop. */
} RpSubject;

/* One of what a list repeats for. */
typedef struct {
  const RpActor *actor;
  int32_t status; /* or RP_NONE */
} RpEntrant;

/* About @actor, which may be NULL, and the command that is running. */
RpSubject rp_subject_new(const RpSampler *sampler, const RpActor *actor);

/* About what shows as @overlay, and the command that showed it. */
RpSubject rp_subject_of_overlay(const RpSampler *sampler, const RpOverlay *overlay);

/* About the entry at @index of a list that is about @subject. */
RpSubject rp_subject_of_entry(const RpSubject *subject, RpEntrant entrant, int32_t index);

static inline RpContext
rp_subject_get_context(const RpSubject *subject)
{
  RpContext context = subject->context;

  context.shown = subject->shown;
  return context;
}

/* RP_NONE holds. */
bool rp_subject_holds(const RpSubject *subject, int32_t condition);

/* Of the roots on @host, the last whose condition holds, or else the last without one; or NULL.
 */
const RpElementRecord *rp_subject_choose(const RpSubject *subject, const RpSampler *sampler,
                                         RpHost host);

/* Fills in the value, the trail and the maximum of @item from two expressions. With RP_NONE, they
 * are of health. */
void rp_subject_measure(const RpSubject *subject, int32_t value, int32_t max, RpItem *item);

/* Gathers the entries of @list, and returns their count. */
int32_t rp_subject_list(const RpSubject *subject, const RpElementRecord *list,
                        RpEntrant entrants[RP_MAX_ENTRIES]);
