/* A tally: what many runs of one battle came to, in a fixed amount of memory.
 *
 * Tallies merge, and the result does not depend on how the seeds were shared out. Wherever a tally
 * names a seed as an example, it is the lowest that fits. */
#pragma once

#include <glib.h>

#include "runtime/riposte.h"

G_BEGIN_DECLS

#define RP_N_OUTCOMES (RP_OUTCOME_UNDECIDED + 1)
#define RP_LENGTH_BINS 512
/* A margin is the left side's health less the right side's, each in percent of its full health. */
#define RP_MAX_MARGIN 100

typedef struct {
  guint64 count;
  gint64 seed; /* one of those runs, if there are any */
} RpBin;

/* The run that went furthest in some respect. */
typedef struct {
  gint64 value;
  gint64 seed;
} RpRecord;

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
  /* Bin n holds the lengths in ticks that give n when shifted right by @length_shift. */
  RpBin lengths[RP_LENGTH_BINS];
  guint length_shift;
  guint64 total_ticks;
  RpBin margins[2 * RP_MAX_MARGIN + 1]; /* from -RP_MAX_MARGIN up */
  RpRecord shortest, longest;           /* in ticks */
  RpRecord closest;                     /* the size of its margin */
  GPtrArray *damage;                    /* of RpDamage, in no order */
  GHashTable *damage_index;             /* private */
} RpTally;

RpTally *rp_tally_new(void);
void rp_tally_free(RpTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpTally, rp_tally_free)

/* How one run ended. */
typedef struct {
  gint64 seed;
  RpOutcome outcome;
  int ticks;
  int margin;
  gboolean faulty;
} RpEnding;

/* Counts one run, but for its damage. */
void rp_tally_add_ending(RpTally *tally, const RpEnding *ending);
/* The tally's entry for the character, move and side of @source, which starts at nothing. It lives
 * as long as the tally. */
RpDamage *rp_tally_get_damage(RpTally *tally, const RpDamage *source);
/* Adds blows that come to @total. */
void rp_damage_add(RpDamage *damage, gint64 total, RpRecord hardest);
/* Adds all runs of @other. */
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

RpOdds rp_tally_get_odds(const RpTally *tally, RpOutcome outcome);

G_END_DECLS
