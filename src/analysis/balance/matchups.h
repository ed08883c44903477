/* Matchups: the study in which every entrant meets every other, once on each side. */
#pragma once

#include "analysis/balance/entrants.h"
#include "analysis/balance/study.h"

G_BEGIN_DECLS

#define RP_MATCHUPS_MAX_ENTRANTS 100

/* The fights of one entrant on the left with another on the right. */
typedef struct {
  guint64 n_runs;
  RpBin outcomes[RP_N_OUTCOMES]; /* each names a middling fight of its kind */
  guint64 total_rounds;
} RpMatchup;

typedef struct {
  RpStudy study;
  RpNode *entrants;
  guint n_entrants;
  RpMatchup *cells; /* by variant */
} RpMatchups;

/* The battle of @options need not exist. Fails if there are too few or too many @entrants. */
RpStudy *rp_matchups_new(const RpStudyOptions *options, RpNode *entrants, GError **error);

/* The variant in which two different entrants meet. */
guint rp_matchups_get_variant(const RpMatchups *matchups, guint left, guint right);
/* The left side's share of the points, where a fight that nobody wins gives each side half. */
double rp_matchup_get_score(const RpMatchup *matchup);
/* The seed of a middling fight with the commonest result. */
gint64 rp_matchup_get_typical_seed(const RpMatchup *matchup);

typedef struct {
  guint entrant;
  const char *name;
  double score; /* its mean share of the points, on both sides */
} RpStanding;

/* Returns the RpStandings, the best first. They borrow from @matchups. */
GArray *rp_matchups_rank(const RpMatchups *matchups);

G_END_DECLS
