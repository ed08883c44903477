/* An actor: what it was cast as, and the tracks that hold everything about it that changes. */
#pragma once

#include "log.h"

typedef enum {
  RP_CHANNEL_X,
  RP_CHANNEL_Y,
  RP_CHANNEL_LIFT,
  RP_CHANNEL_FACING,
  RP_CHANNEL_CLIP,
  RP_CHANNEL_WAIT, /* holds no value: its segments show when a step waits */
  RP_CHANNEL_OPACITY,
  RP_CHANNEL_SCALE,
  RP_CHANNEL_ANGLE,
  RP_CHANNEL_TINT,
  RP_CHANNEL_FLASH,
  RP_CHANNEL_FORM, /* the step that has changed its sprite, or RP_NONE */
  RP_CHANNEL_ALIVE,
  RP_CHANNEL_PRESENT,
  RP_CHANNEL_ACTING, /* how many of its own commands are running */
  RP_CHANNEL_STATE,
  RP_CHANNEL_TARGET,
  RP_CHANNEL_CELL,
  RP_CHANNEL_ENCOUNTER,
  RP_CHANNEL_TRIGGER,
  RP_CHANNEL_STATS, /* one for each stat of the program, from here on */
  RP_CHANNEL_HP = RP_CHANNEL_STATS + RP_STAT_HP,
  RP_CHANNEL_MAX_HP = RP_CHANNEL_STATS + RP_STAT_MAX_HP,
} RpChannel;

/* In place of a beat: when all that has been settled will have been shown. */
#define RP_SETTLED INT32_MAX

/* An actor's health, stats, life and presence, ahead of its tracks. See change.h. */
typedef struct {
  int64_t *settled;    /* by channel */
  int64_t *shown;      /* by channel: the sum of the changes that have been shown */
  int32_t first, last; /* its changes on their way; @first is RP_NONE if there are none */
  int32_t era_settled, era_shown; /* counted in turning points */
  int32_t n_deaths_ahead;
} RpBooks;

/* The spot that an actor has taken at the front or back of another. */
typedef struct {
  RpActor *host; /* NULL if it has none */
  bool behind;
  int32_t rank;
} RpPost;

typedef struct {
  int32_t move;
  int32_t last_turn; /* of its actor's, in which it cannot be used */
} RpCooldown;

typedef struct {
  int32_t marker; /* a string, or RP_NONE */
  int32_t beat;   /* at which it comes */
} RpAwaitedMarker;

struct RpActor {
  int32_t index;                         /* for good: it counts all that have joined */
  int32_t position;                      /* among those that the run remembers */
  int32_t name, character_name, trigger; /* strings */
  const RpCharacterRecord *character;
  RpWords words; /* its machine's, or 0 */
  RpSide side;
  int32_t slot, stated_slot; /* from 1; 0 while it has none, or if its entry states none */
  bool has_own_place;        /* it does not stand in its slot */
  int32_t wave;              /* from 1 */
  bool is_reserve;
  bool through, fixed_facing, vehicle;
  int64_t *initial; /* by channel */

  bool is_guest;       /* a command adds it */
  int32_t predecessor; /* the index of the one that had its name before, or RP_NONE */
  int32_t joined_at;   /* a beat; RP_FOREVER while its command waits */
  bool is_leaving;     /* commands that come from now on cannot name it */
  bool has_left;       /* for good */

  RpBooks books;
  bool is_awaited;   /* its wave has yet to bring it on */
  int32_t n_turns;   /* the automatic turns that it has begun */
  RpArray cooldowns; /* RpCooldown */
  RpPost post;
  uint32_t posts_taken[2]; /* at its front and back: a bit for each rank */
  RpActor *next_on_cell;
  const RpStateRecord *state; /* NULL until its machine starts */
  RpScope *state_scope;
  RpArray timers; /* a timer keeps its place when it stops, and when the run restarts */
  RpNameTable timer_table;
  RpAwaitedMarker awaited; /* the last in its clip that any list has waited for */
  RpSlice landings; /* the stretch of the queue that holds its results in the latest command to have
                       any */
  uint32_t turned_in;   /* the serial of the scope that last had it face some way, or 0 */
  int32_t turned_from;  /* the way that it faced before that scope */
  int32_t lies_through; /* the latest command that found it dead, and does not mean to revive it */
  int32_t last_text;    /* the overlay of its latest number or popup, or RP_NONE */
  bool is_greeted;      /* it has been told of the battle's start */
  int64_t taken, dealt; /* the damage behind its reactions that have been noted */
  RpTrack tracks[];
};

/* The actors that the run remembers, by position: in the order that they joined. */
static inline RpActor *const *
rp_run_get_actors(const RpRun *run)
{
  return run->actors.items;
}

/* The position of the first actor whose index is at least @index, or the count of them. */
int32_t rp_run_search_actors(const RpRun *run, int32_t index);

/* An actor by index, or NULL if that is out of range or forgotten. */
static inline RpActor *
rp_run_get_actor(const RpRun *run, int32_t index)
{
  int32_t position = run->actors.end == run->n_joined ? index : rp_run_search_actors(run, index);

  return rp_array_has(&run->actors, position) && rp_run_get_actors(run)[position]->index == index
             ? rp_run_get_actors(run)[position]
             : NULL;
}

/* The latest actor to be given @name, even if it has left or has yet to join; or NULL. */
static inline RpActor *
rp_run_find_latest_actor(const RpRun *run, const char *name)
{
  return rp_run_get_actor(run, rp_name_table_find(&run->actor_table, name));
}

/* The one that has @name at @beat, or else the first to have it afterward; or NULL. */
RpActor *rp_run_find_actor_at(const RpRun *run, const char *name, int32_t beat);

/* Whether @actor has joined, and has not left for good. */
static inline bool
rp_actor_is_in_cast(const RpActor *actor)
{
  return actor->joined_at != RP_FOREVER && !actor->has_left;
}

static inline int32_t
rp_run_count_channels(const RpRun *run)
{
  return RP_CHANNEL_STATS + run->program->counts[RP_TABLE_STAT];
}

static inline int32_t
rp_actor_get_index(const RpActor *actor)
{
  return actor != NULL ? actor->index : RP_NONE;
}

/* A channel's value at @beat. */
static inline int64_t
rp_actor_get(const RpActor *actor, RpChannel channel, int32_t beat)
{
  return rp_track_get_value(&actor->tracks[channel], beat);
}

/* What a stat, RP_CHANNEL_ALIVE or RP_CHANNEL_PRESENT has been settled at. */
static inline int64_t
rp_actor_get_settled(const RpActor *actor, RpChannel channel)
{
  return actor->books.settled[channel];
}

/* The same for one of the program's stats, which is 0 for RP_NONE. */
static inline int64_t
rp_actor_get_settled_stat(const RpActor *actor, int32_t stat)
{
  return stat != RP_NONE ? actor->books.settled[RP_CHANNEL_STATS + stat] : 0;
}

/* The value at @beat of a channel that changes in jumps. */
static inline int64_t
rp_actor_get_held(const RpActor *actor, RpChannel channel, int32_t beat)
{
  return beat == RP_SETTLED ? rp_actor_get_settled(actor, channel)
                            : rp_track_find(&actor->tracks[channel], beat)->to;
}

/* The current value of such a channel. */
static inline int64_t
rp_actor_get_latest(const RpActor *actor, RpChannel channel)
{
  return actor->tracks[channel].last.to;
}

/* An actor's art, and the size of its body. */
typedef struct {
  int32_t sprite; /* or RP_NONE */
  int32_t width, height;
} RpBody;

/* Those of its character, unless a step has changed them by @beat. */
static inline RpBody
rp_actor_get_body(const RpRun *run, const RpActor *actor, int32_t beat)
{
  int64_t step = rp_track_find(&actor->tracks[RP_CHANNEL_FORM], beat)->to;
  const RpChangeSpriteArgs *args = step != RP_NONE ? run->program->steps[step].args : NULL;
  RpBody body = { actor->character->sprite, actor->character->width, actor->character->height };

  if (args != NULL && args->size.x != RP_NONE)
    body = (RpBody){ body.sprite, args->size.x, args->size.y };
  if (args != NULL && args->sprite != RP_NONE)
    body.sprite = args->sprite;
  return body;
}

/* Whether @actor, which may be NULL, is alive and on the stage at @beat. */
static inline bool
rp_actor_is_fighting(const RpActor *actor, int32_t beat)
{
  return actor != NULL && rp_actor_get_held(actor, RP_CHANNEL_ALIVE, beat) &&
         rp_actor_get_held(actor, RP_CHANNEL_PRESENT, beat);
}

/* Whether a role that names a whole side, or both, includes @other. @self may be NULL. */
static inline bool
rp_role_covers_side(RpRole role, const RpActor *self, const RpActor *other)
{
  if (self == NULL || role == RP_ROLE_EVERYONE)
    return role == RP_ROLE_EVERYONE;
  return role == (other->side == self->side ? RP_ROLE_ALLIES : RP_ROLE_ENEMIES);
}

/* Starts @track on its way from its current value to @to. Returns the segment, to refine. */
static inline RpSegment *
rp_run_tween(RpRun *run, RpTrack *track, int64_t to, int32_t duration, RpOrigin origin)
{
  int64_t from = rp_segment_get_value(&track->last, run->clock.now);
  RpSegment *segment = rp_track_append(track, run->history);

  segment->start = run->clock.now;
  segment->duration = duration;
  segment->step = origin.step;
  segment->cause = origin.cause;
  segment->from = from;
  segment->to = to;
  segment->ease = RP_EASE_LINEAR;
  return segment;
}

/* Gives a channel a new value from now on. */
static inline void
rp_actor_set(RpRun *run, RpActor *actor, RpChannel channel, int64_t value, RpOrigin origin)
{
  RpSegment *segment = rp_track_append(&actor->tracks[channel], run->history);

  *segment =
      (RpSegment){ run->clock.now, 0, origin.step, origin.cause, .from = segment->to, .to = value };
}

static inline void
rp_actor_set_awaited(RpRun *run, RpActor *actor, bool awaited)
{
  run->waves.n_awaited[actor->side] += awaited - actor->is_awaited;
  actor->is_awaited = awaited;
}

/* Has @actor give up its post, if it has one. */
void rp_actor_leave_post(RpActor *actor);

/* Puts @actor where it belongs, and off a grid, facing as it was cast. */
void rp_actor_put_home(RpRun *run, RpActor *actor, RpOrigin origin);

/* 1 if forward is to the right for @actor, which may be NULL, and -1 if it is to the left. */
int32_t rp_actor_get_forward(const RpRun *run, const RpActor *actor, int32_t beat);

/* Where its feet are. */
RpSpot rp_actor_get_position(const RpActor *actor, int32_t beat);

/* Where it belongs: where it was cast, or on a grid, its cell. */
RpSpot rp_actor_get_home(const RpRun *run, const RpActor *actor, int32_t beat);

/* How far apart two actors are, in pixels, or in steps on a grid. */
int32_t rp_actor_get_distance(const RpRun *run, const RpActor *actor, const RpActor *other,
                              int32_t beat);

/* @offset from the feet of @actor, wherever those are lifted to at @beat; or itself for NULL. */
static inline RpSpot
rp_actor_locate(const RpActor *actor, RpSpot offset, int32_t beat)
{
  RpSpot feet = actor != NULL ? rp_actor_get_position(actor, beat) : (RpSpot){ 0 };
  int32_t lift = actor != NULL ? (int32_t)rp_actor_get(actor, RP_CHANNEL_LIFT, beat) : 0;

  return (RpSpot){ feet.x + offset.x, feet.y - lift + offset.y };
}
