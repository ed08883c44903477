/* A tally: what many runs of one battle came to, in a fixed amount of memory.
 *
 * Tallies merge, and the result does not depend on how the seeds were shared out. Wherever a tally
 * names a seed as an example, it is the lowest that fits. */
#pragma once

#include <glib.h>

#include "runtime/riposte.h"

G_BEGIN_DECLS

#define RP_N_OUTCOMES (RP_OUTCOME_UNDECIDED + 1)
#define RP_SPREAD_BINS 512
/* 95% of a normal distribution lies within this many standard deviations. */
#define RP_Z_95 1.959964
/* A margin is the left side's health less the right side's, each in percent of its full health. */
#define RP_MAX_MARGIN 100

typedef struct {
  guint64 count; /* saturates at G_MAXINT64 */
  gint64 seed;   /* one of those runs, if there are any */
} RpBin;

/* The run that went furthest in some respect. */
typedef struct {
  gint64 value;
  gint64 seed;
} RpRecord;

/* How a length is spread over the runs. */
typedef struct {
  /* Bin n holds the lengths that give n when shifted right by @shift. */
  RpBin bins[RP_SPREAD_BINS];
  guint shift;
  guint64 total;
  RpRecord least, greatest;
} RpSpread;

/* What is summed for each actor. Amounts are counted before they are clamped to its health. */
typedef enum {
  RP_FIGURE_SURVIVED, /* the runs that it ends alive */
  RP_FIGURE_DEALT,    /* to others */
  RP_FIGURE_TAKEN,
  RP_FIGURE_HEALING, /* that it gives, to itself too */
  RP_N_FIGURES,
} RpFigure;

typedef enum {
  RP_USE_MOVE,   /* the actor plays it */
  RP_USE_STATUS, /* the actor is given it, or has it renewed */
  RP_N_USE_KINDS,
} RpUseKind;

typedef struct {
  char *name;
  RpBin times;
} RpUsage;

typedef struct {
  char *name;
  RpSide side;
  RpBin figures[RP_N_FIGURES];
  GPtrArray *usages[RP_N_USE_KINDS]; /* of RpUsage, by name */
} RpActorTally;

/* The harm done by one character with one move or state. */
typedef struct {
  char *character; /* for an actor without one, its name; "" if nobody did it */
  char *move;
  RpSide side;
  gboolean to_self;
  gint64 total; /* before clamping to the health left; saturates */
  RpRecord hardest;
} RpDamage;

typedef struct {
  guint64 n_runs;
  RpBin outcomes[RP_N_OUTCOMES];
  RpBin faulty; /* runs that met an error, such as an endless loop */
  RpSpread ticks;
  RpSpread rounds;                      /* the last that began; 0 in a battle without any */
  RpBin margins[2 * RP_MAX_MARGIN + 1]; /* from -RP_MAX_MARGIN up */
  RpRecord closest;                     /* the size of its margin */
  GPtrArray *damage;                    /* of RpDamage, in no order */
  GHashTable *damage_index;             /* private */
  GPtrArray *actors;                    /* of RpActorTally, in the order of the cast */
} RpTally;

RpTally *rp_tally_new(void);
void rp_tally_free(RpTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpTally, rp_tally_free)

/* How one run ended. */
typedef struct {
  gint64 seed;
  RpOutcome outcome;
  int ticks;
  int rounds;
  int margin;
  gboolean faulty;
} RpEnding;

/* Counts one run, but for its damage and its actors. */
void rp_tally_add_ending(RpTally *tally, const RpEnding *ending);
/* The tally's entry for the character, move and side of @source, which starts at nothing. It lives
 * as long as the tally. */
RpDamage *rp_tally_get_damage(RpTally *tally, const RpDamage *source);
/* Adds blows that come to @total. */
void rp_damage_add(RpDamage *damage, gint64 total, RpRecord hardest);
/* The entry of the actor at @index of the cast, which is added if it is the next. */
RpActorTally *rp_tally_get_actor(RpTally *tally, guint index, const char *name, RpSide side);
/* The count of an actor's move or status, which starts at nothing and lives as long as the tally.
 */
RpBin *rp_actor_tally_get_usage(RpActorTally *actor, RpUseKind kind, const char *name);
/* Adds all runs of @other, which has the same cast. */
void rp_tally_merge(RpTally *tally, const RpTally *other);
/* Adds the runs of @other to @bin. */
void rp_bin_merge(RpBin *bin, RpBin other);

/* Lists the borrowed RpDamages, the greatest first. */
GPtrArray *rp_tally_rank_damage(const RpTally *tally);
/* Whether the runs differ at all in outcome, length or margin. */
gboolean rp_tally_varies(const RpTally *tally);

/* A share of the runs, from 0 to 1, with its 95% confidence interval by Wilson's method. */
typedef struct {
  double share;
  double low, high;
} RpOdds;

RpOdds rp_odds_estimate(guint64 count, guint64 n_runs);
RpOdds rp_tally_get_odds(const RpTally *tally, RpOutcome outcome);

G_END_DECLS
