/* Scopes. A scope is one command, one stay in a state or one firing of a timer. Closing it cancels
 * what its steps have left unfinished. */
#pragma once

#include "actor.h"
#include "effort.h"

typedef enum {
  RP_SCOPE_KIND_COMMAND,
  RP_SCOPE_KIND_STATE,
  RP_SCOPE_KIND_EXIT, /* its steps take no time */
  RP_SCOPE_KIND_TIMER,
} RpScopeKind;

/* What the steps of a scope do that decide something. See script.h. */
typedef enum {
  RP_SCOPE_LIVE,     /* they are settled and shown as they come */
  RP_SCOPE_SETTLING, /* they are settled, and no other step is done */
  RP_SCOPE_SHOWING,  /* they show what they settled */
} RpScopeMode;

/* One of three things: an actor's channel, the track of a look, or an overlay. */
typedef struct {
  RpActor *actor;
  RpChannel channel;
  RpTrack *look;
  int64_t before, usual;
  int32_t overlay;
} RpClaim;

/* An actor at 0 health, and what left it there. */
typedef struct {
  RpActor *actor;
  RpOrigin origin;
} RpDying;

struct RpScope {
  RpPooled pooled;
  RpScopeKind kind;
  RpScopeMode mode;
  void (*on_end)(RpRun *run, RpScope *scope); /* is called before it closes by itself; or NULL */
  RpTask *root;                               /* its first task, until its steps have ended */
  RpActor *performer;                         /* its actor, unless that lies dead through it */
  bool is_machines;                           /* it is a state's, or comes from one's timer */
  RpSlice leftovers; /* the changes that a settled command shows as it ends */
  uint32_t serial;   /* 0 once closed */
  RpActor *actor;    /* NULL for a command without an attacker */
  int32_t name;      /* of its move or state */
  RpOrigin origin;   /* it has a command only if it is that command's */
  bool brief;        /* it began after the end, and stops at its first step that takes time */
  RpArray claims;    /* what closing it may have to cancel */
  RpArray dying;     /* the actors at 0 health that wait for its last hit */
};

/* Opens a scope. Returns NULL without memory. */
static inline RpScope *
rp_scope_open(RpRun *run, RpScopeKind kind, RpActor *actor, int32_t name, RpOrigin origin)
{
  RpScope *scope = rp_pool_take(&run->scopes, sizeof(RpScope), &run->budget);

  if (scope == NULL)
    return NULL;
  scope->kind = kind;
  scope->serial = ++run->serial;
  scope->mode = RP_SCOPE_LIVE;
  scope->on_end = NULL;
  scope->root = NULL;
  scope->actor = scope->performer = actor;
  scope->is_machines = kind == RP_SCOPE_KIND_STATE || kind == RP_SCOPE_KIND_EXIT;
  scope->name = name;
  scope->origin =
      (RpOrigin){ origin.cause, kind == RP_SCOPE_KIND_COMMAND ? origin.command : RP_NONE, RP_NONE,
                  RP_NONE };
  scope->brief = false;
  scope->claims.end = scope->dying.end = 0;
  rp_run_trace(run, actor, name, &scope->origin);
  return scope;
}

/* The beat as of which @scope sees the fight: now, or RP_SETTLED. */
static inline int32_t
rp_scope_get_view(const RpRun *run, const RpScope *scope)
{
  return scope->mode == RP_SCOPE_SETTLING ? RP_SETTLED : run->clock.now;
}

/* A stat, RP_CHANNEL_ALIVE or RP_CHANNEL_PRESENT, as @scope sees it. */
static inline int64_t
rp_scope_read(const RpRun *run, const RpScope *scope, const RpActor *actor, RpChannel channel)
{
  return rp_actor_get_held(actor, channel, rp_scope_get_view(run, scope));
}

/* Lets @scope cancel the last segment of a channel when it closes. */
void rp_scope_claim(RpRun *run, RpScope *scope, RpActor *actor, RpChannel channel);

/* Lets @scope put a look back, if it closes before its steps are done with that. Call it after
 * changing the @track, which was on its way to @before and is @usual in a picture at rest. */
void rp_scope_claim_look(RpRun *run, RpScope *scope, RpTrack *track, int64_t before, int64_t usual);

/* Lets @scope end an overlay when it closes. */
void rp_scope_claim_overlay(RpRun *run, RpScope *scope, int32_t overlay);

/* Cancels what @scope has claimed. @kinds_ahead has a bit for each kind of step that it has not got
 * to. */
void rp_scope_cancel(RpRun *run, RpScope *scope, uint64_t kinds_ahead);

/* Frees what a scope of the pool owns. */
void rp_scope_clear(void *scope);
