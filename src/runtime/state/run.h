/* The state of a run, which the engine's files share. */
#pragma once

#include "../base/arithmetic.h"
#include "../base/pool.h"
#include "../program/program.h"
#include "agenda.h"
#include "clock.h"
#include "track.h"

#define RP_N_SIDES 2
#define RP_MAX_LOOP_NAMES 12

typedef struct RpCue RpCue;
/* Performs a step for one actor, and returns how many beats that takes. */
typedef int32_t RpPerform(const RpCue *cue);
typedef struct RpScope RpScope;
typedef struct RpSearch RpSearch;

typedef enum {
  RP_CAMERA_X, /* from where the camera would otherwise be */
  RP_CAMERA_Y,
  RP_CAMERA_ZOOM,
  RP_CAMERA_SHAKE, /* timed in ticks, so that it goes on through a hit-stop */
  RP_N_CAMERA_TRACKS,
} RpCameraTrack;

typedef struct {
  RpArray commands; /* RpQueued */
  RpArray results;  /* RpLanding */
  RpArray hits;     /* RpHit */
  RpArray values;   /* RpNamedValue */
  RpArray counts;   /* RpStatusCounts, with names of the run's own */
  RpArray sendings; /* events sent by hand, in order of tick */
  int32_t n_started, n_running, n_sent;
  int32_t busy_at;  /* the beat at which a command last started or ended */
  bool is_unsorted; /* the sendings are not in order yet */
  bool disagreed;   /* a stated health has been flagged */
} RpQueue;

/* What automatic turns do next. */
typedef enum {
  RP_PHASE_OPENING,
  RP_PHASE_BATTLE_START,
  RP_PHASE_ROUND_START,
  RP_PHASE_LINE_UP,
  RP_PHASE_TURN_START,
  RP_PHASE_ACT,
  RP_PHASE_TURN_END,
  RP_PHASE_ROUND_END,
  RP_PHASE_ROUND_DONE,
  RP_PHASE_BATTLE_END, /* from here on, the result is known */
  RP_PHASE_ENDING,
  RP_PHASE_OVER,
} RpPhase;

typedef struct {
  RpPhase phase;
  int32_t round, n_rounds_done;
  RpActor *actor;    /* whose turn it is */
  int32_t log_entry; /* of that turn, or of the end that was met; or RP_NONE */
  bool waits;        /* for a player's choice */
  bool owes_order;   /* no command has said yet whose turn it is */
  bool is_deciding;  /* expressions see @round, which no command may have said yet */
  bool declares;     /* the result does not follow from who stands */
  RpOutcome outcome;
  RpSlice choices; /* the stored ones that are left */
  RpDice dice;     /* apart from the battle's, so that frozen commands play the same */
  /* See order.c */
  RpArray places, places_ahead;
  int32_t n_acted;
  int64_t time_left;
  RpArray results, amounts; /* room for the command being made */
} RpTurns;

/* See turn-marks.h. */
typedef struct {
  int32_t start; /* in beats */
  int32_t round, wave;
  int32_t n_order;
  int32_t order[RP_MAX_TURN_ORDER]; /* whose turn it is, and who comes next */
} RpTurnMark;

typedef struct {
  int32_t n_awaited[RP_N_SIDES]; /* the actors of later waves that have yet to come on */
  int32_t reached[RP_N_SIDES];   /* the latest wave of which any has */
  int32_t called[RP_N_SIDES];    /* the latest for which commands were queued, or RP_NONE */
} RpWaves;

/* What triggers have yet to answer. See reactions.h. */
typedef struct {
  RpWords words;    /* the events that are noted: none until automatic turns begin */
  RpArray noted;    /* RpReaction: since the last was taken, in order */
  RpArray waiting;  /* RpReaction: the next one last */
  RpArray chain;    /* RpReaction: those that led to the latest command, the first cause first */
  RpArray suspects; /* RpReaction: one of each trigger that keeps a long chain going */
  const RpActor *mover; /* whose turn it is, or NULL */
  RpArray spared;       /* the stats of the statuses that it has given itself in this turn */
  RpArray counts;       /* room for the countdown being made */
} RpReactions;

/* How far a game has read. See cursor.h. */
typedef struct {
  RpArray endings;       /* the RP_EVENT_DONE events, each with its place in the log */
  int32_t event, ending; /* the next of each */
  bool is_used;
} RpCursor;

struct RpRun {
  const RpProgram *program;
  const RpBattleRecord *battle;
  const RpArenaRecord *arena;
  RpRunOptions options;
  int64_t seed;
  RpBudget budget;
  RpBudget *history; /* the budget, if the run keeps tracks; otherwise NULL */
  unsigned
      unseen_traits; /* of the steps that only let their time pass, as nothing reads their work */

  /* Strings that came from outside. They are numbered on from the program's, and one that has been
   * forgotten leaves NULL for the next. */
  RpArray strings;
  int32_t first_gap; /* no string before it is NULL */
  RpNameTable string_table;

  RpArray actors;          /* pointers to those that it remembers, in the order of their indices */
  RpArray spare_actors;    /* the memory of those that it has forgotten */
  int32_t n_joined;        /* the next index */
  bool has_turnover;       /* a command has added an actor, or one has left for good */
  RpNameTable actor_table; /* the latest to be given each name */
  RpArray rosters[RP_N_SIDES]; /* the positions of those who are alive and on the stage, in order */
  RpWords words;               /* those that any actor's machine listens for */
  int32_t *occupants;          /* by cell of the grid: one more than the first actor on it */
  bool fielded[RP_N_SIDES];    /* the side began with actors */
  int32_t n_strings_kept, n_gone_kept; /* by the last sweep; see forgetting.c */

  RpClock clock;
  RpAgenda agenda;
  RpDice dice;
  RpDice show_dice; /* for the steps of settled commands, whose timing must not move the others */
  RpQueue queue;
  RpArray changes, marks; /* of the commands that are running; see change.h and script.h */
  RpTurns turns;
  bool controlled[RP_N_SIDES]; /* a player takes that side's turns */
  RpTurnMark turn_mark;        /* the latest */
  RpArray past_turn_marks;
  RpWaves waves;
  int32_t n_waves;
  RpReactions reactions;
  RpSearch *search;

  RpArray events;
  RpCursor cursor;
  uint64_t logged_kinds; /* a bit for each RpEventKind */
  RpArray timings;       /* see timing.h */
  RpArray overlays;
  RpArray fillings; /* the values of their texts */
  int32_t language;
  int32_t overlays_end; /* the beat by which all are over */
  RpTrack camera[RP_N_CAMERA_TRACKS];
  RpTrack backdrop;     /* the arena whose scenery shows; RP_NONE is the run's own */
  int32_t own_backdrop; /* what that goes back to */
  RpArray mixes;        /* see music.c */

  RpPerform *const *performers; /* steps start tasks, so tasks reach them through this */
  RpPool scopes, tasks;
  uint32_t serial;

  int32_t beat_allowance; /* the work left before time has to pass */
  int64_t effort;         /* since the last push */
  int32_t loop_names[RP_MAX_LOOP_NAMES];
  int32_t n_loop_names;
  const RpActor *loop_actor;
  RpOrigin loop_origin;

  struct RpReporting *reporting; /* the mapping in use, and fractions of health; may be NULL */

  int32_t playhead;  /* the tick that it has advanced to */
  int32_t last_step; /* the beat at which a step last ran */
  bool closed;
  bool ending;        /* a side has lost, and what is running finishes */
  bool is_declared;   /* a step has ended the battle, so no more commands start */
  RpOutcome declared; /* by that step; pending for whoever stands */
  RpOutcome outcome;
};

/* The index of @text, which is copied if it is new. RP_NONE for NULL, or without memory. */
int32_t rp_run_intern(RpRun *run, const char *text);

static inline bool
rp_run_is_programs_string(const RpRun *run, int32_t string)
{
  return string < run->program->counts[RP_TABLE_STRING];
}

/* A string by index; NULL for RP_NONE. */
static inline const char *
rp_run_get_string(const RpRun *run, int32_t string)
{
  int32_t own = string - run->program->counts[RP_TABLE_STRING];

  return own < 0 ? rp_program_get_string(run->program, string) : *RP_AT(&run->strings, char *, own);
}

/* The arena that a value of the backdrop's track stands for. */
static inline const RpArenaRecord *
rp_run_get_scenery(const RpRun *run, int64_t backdrop)
{
  return backdrop != RP_NONE ? &run->program->arenas[backdrop] : run->arena;
}

static inline const RpSkinRecord *
rp_run_get_skin(const RpRun *run)
{
  return &run->program
              ->skins[run->battle->skin != RP_NONE ? run->battle->skin : run->program->stage->skin];
}

static inline bool
rp_run_is_over(const RpRun *run)
{
  return run->outcome != RP_OUTCOME_PENDING;
}

/* Whether the run can come to its end without further input. */
static inline bool
rp_run_is_closed(const RpRun *run)
{
  return run->closed && !run->turns.waits;
}

/* Schedules work for @delay beats from now, and returns it to fill in. */
static inline RpWork *
rp_run_schedule(RpRun *run, int32_t delay, RpWorkKind kind)
{
  RpWork *work = rp_agenda_add(&run->agenda, run->clock.now, delay, &run->budget);

  work->kind = kind;
  return work;
}
