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

struct RpScope {
  RpPooled pooled;
  RpScopeKind kind;
  uint32_t serial; /* 0 once closed */
  RpActor *actor;  /* NULL for a command without an attacker */
  int32_t name;    /* of its move or state */
  RpOrigin origin; /* it has a command only if it is that command's */
  bool brief;      /* it began after the end, and stops at its first step that takes time */
  RpArray claims;  /* the tracks that closing it may have to hold */
  RpArray dying;   /* the actors at 0 health that wait for its last hit */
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
  scope->actor = actor;
  scope->name = name;
  scope->origin =
      (RpOrigin){ origin.cause, kind == RP_SCOPE_KIND_COMMAND ? origin.command : RP_NONE, RP_NONE,
                  RP_NONE };
  scope->brief = false;
  scope->claims.end = scope->dying.end = 0;
  rp_run_trace(run, actor, name, &scope->origin);
  return scope;
}

/* Lets @scope cancel the last segment of a channel when it closes. */
void rp_scope_claim(RpRun *run, RpScope *scope, RpActor *actor, RpChannel channel);

/* Lets those die whom @scope has left at 0 health, and cancels what it has claimed. */
void rp_scope_wind_up(RpRun *run, RpScope *scope);

/* Winds @scope up, and frees it for reuse. */
static inline void
rp_scope_close(RpRun *run, RpScope *scope)
{
  if (scope->claims.end > 0 || scope->dying.end > 0)
    rp_scope_wind_up(run, scope);
  scope->serial = 0;
  rp_pool_give_back(&run->scopes, scope);
}

/* Frees what a scope of the pool owns. */
void rp_scope_clear(void *scope);
