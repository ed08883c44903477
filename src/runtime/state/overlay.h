/* What shows for a while beside the actors: effects, projectiles, numbers, popups and banners. */
#pragma once

#include "actor.h"

/* An overlay that waits for its command or state to end shows for at most this long, since all that
 * starts meanwhile has to be kept and searched. */
#define RP_MAX_OPEN_BEATS (60 * RP_TICKS_PER_SECOND)

/* One of the kind RP_ITEM_ACTOR shows nothing: it puts its @target in the spotlight of the dimming
 * before it. */
typedef struct {
  int32_t start, duration;
  int32_t reach; /* the earliest overlay that may still show when this one starts */
  int32_t step, cause, command;
  int32_t next_text; /* the next number or popup on its actor, which pushes it up; or RP_NONE */
  RpItemKind kind;
  const RpActor *actor;  /* whose it is, or NULL */
  const RpActor *target; /* from whose feet @to counts, or NULL */
  int32_t cut;           /* how much of its duration a cancelled step has taken with it */
  int32_t tail;          /* how long its particles, or its fading out, outlive it */
  int32_t trail;         /* the emitter of a projectile's trail, or RP_NONE */
  int32_t delay;         /* how much of it passes before a shot of a volley sets off */
  RpSpot from, to;
  int32_t point; /* of an effect: the name of the actor's point that stands in for @from */
  RpSpot by;     /* what is added to that point */
  RpLayer layer;
  int32_t arc;
  const RpEffectArt *art; /* of an effect or projectile */
  int32_t phrase, text;   /* what it says: a phrase, or else a string */
  int32_t fillings;       /* the first of the run's that are the values of that phrase */
  uint32_t color;
  int32_t strength; /* of a veil, in percent */
  int64_t value;    /* of a number; or the tick at which a veil starts */
  int32_t combo;    /* of damage: which hit in a row on its side it is, from 1 */
  int64_t total;    /* the damage of those hits */
  bool follows;     /* @from counts from the actor's feet; for a shot, as it sets off */
  bool flies, aims;
  bool leftward, crit;
} RpOverlay;

/* A value of a text, as it was when the text began to show. */
typedef struct {
  int32_t start;
  int32_t title, text; /* a phrase, or else a string, or else the number */
  bool is_number;
  int64_t number;
  const RpActor *actor; /* whose title that is, or NULL */
} RpFilling;

static inline bool
rp_overlay_is_number(const RpOverlay *overlay)
{
  return overlay->kind >= RP_ITEM_DAMAGE && overlay->kind <= RP_ITEM_MISS;
}

static inline RpOverlay *
rp_overlay_get(const RpRun *run, int32_t index)
{
  return RP_AT(&run->overlays, RpOverlay, index);
}

/* Whether nothing is left of it but particles, or not even those. */
static inline bool
rp_overlay_has_ended(const RpOverlay *overlay, int32_t beat)
{
  return beat - overlay->start >= overlay->duration - overlay->cut;
}

static inline bool
rp_overlay_is_over(const RpOverlay *overlay, int32_t beat)
{
  return rp_overlay_has_ended(overlay, beat - overlay->tail);
}

static inline bool
rp_overlay_shows(const RpOverlay *overlay, int32_t beat)
{
  return beat - overlay->start >= overlay->delay && !rp_overlay_is_over(overlay, beat);
}

/* The arguments of the step that shows @overlay. */
static inline const void *
rp_overlay_get_args(const RpRun *run, const RpOverlay *overlay)
{
  return rp_step_get_args(run->program, &run->program->steps[overlay->step]);
}

/* How long @overlay lasts before its tail. The end of the battle ends it too. */
static inline int32_t
rp_overlay_get_life(const RpRun *run, const RpOverlay *overlay)
{
  int32_t life = overlay->duration - overlay->cut;

  return rp_run_is_over(run) ? rp_clamp(run->last_step - overlay->start, 0, life) : life;
}

/* Shows @overlay from now on, if the run keeps tracks. A duration of RP_NONE lasts until it is cut.
 */
void rp_overlay_add(RpRun *run, const RpOverlay *overlay, RpOrigin origin);

/* Sets @offset to where the point of @effect puts it at @beat, from its actor's feet. Returns false
 * if there is no such point then. */
bool rp_overlay_find_point(const RpRun *run, const RpOverlay *effect, int32_t beat, RpSpot *offset);

/* Where @effect is at @beat, or for a shot, where it would set off from. */
RpSpot rp_overlay_locate(const RpRun *run, const RpOverlay *effect, int32_t beat);

/* Ends an overlay now, unless it is over. */
void rp_overlay_cut(RpRun *run, int32_t index);

/* Floats @text, a number or popup whose place is filled in here, up from the head of @actor. */
void rp_overlay_add_text(RpRun *run, RpActor *actor, RpOverlay *text, RpOrigin origin);

/* Floats the number of @hit, or its miss, up from @actor. */
void rp_overlay_add_number(RpRun *run, RpActor *actor, RpItemKind kind, RpHit hit, RpOrigin origin);

/* The latest number of damage among @overlays, if it shows at @beat; or NULL. */
const RpOverlay *rp_overlays_find_hit(const RpRun *run, RpSlice overlays, int32_t beat);

/* The overlays among which are all that show at @beat. */
RpSlice rp_overlays_find(const RpRun *run, int32_t beat);
