/* A study: variants of one battle, all played with the same seeds.
 *
 * A sweep, a comparison, matchups and a solver are each a kind of study, and begin with this
 * struct. It is advanced in steps. Any thread may take a step, and others may read it between
 * steps. */
#pragma once

#include "analysis/balance/balance.h"

G_BEGIN_DECLS

typedef struct RpStudy RpStudy;

typedef struct {
  RpNode *root;
  const char *battle;
  guint64 n_runs; /* of each variant */
  guint n_jobs;   /* threads; 0 means one for each core */
  gboolean
      is_gradual; /* play a few seeds of every variant first, so that a rough answer comes soon */
  /* Hears the part that is done, from 0 to 1, on the thread that takes the step. May be NULL. */
  void (*on_progress)(double fraction, gpointer user_data);
  gpointer user_data;
} RpStudyOptions;

/* Some fights of one variant. Every variant gets the same seeds in turn, before any gets more. */
typedef struct {
  guint variant;
  const RpTally *tally;
  const RpEnding *endings; /* one for each run of the tally, in the order of the seeds */
} RpFights;

typedef struct {
  /* Returns the variant of @root, which may be a later edit of the study's own. */
  RpNode *(*derive)(const RpStudy *study, RpNode *root, guint variant);
  /* Returns what sets the variant apart, such as "knight.hp = 900", or NULL. */
  char *(*describe)(const RpStudy *study, guint variant);
  void (*count)(RpStudy *study, const RpFights *batch);
  void (*clear)(RpStudy *study);
  /* For a kind that learns as it goes: sets up other variants once these are played, and returns
   * whether there are any. May be NULL. */
  gboolean (*go_on)(RpStudy *study);
} RpStudyKind;

struct RpStudy {
  const RpStudyKind *kind;
  RpStudyOptions options;
  guint n_variants;
  guint64 n_skipped; /* seeds to pass over, counting up from the battle's */
  /* How often all variants have been played in full, and how often that is likely to be needed */
  guint n_stages_done, n_stages;
  guint64 n_played; /* the seeds that every variant has had in this stage */
  gboolean is_done;
  GPtrArray *errors;    /* the RpProblems that have ended it; NULL while there are none */
  char *faulty_setting; /* the description of the variant that has them, or NULL */
  RpBuild *build;       /* of the variant last played */

  /* private */
  guint64 batch_size;
  guint next_variant;
};

/* For the kinds: returns a zeroed struct of @size that starts with a study. */
gpointer rp_study_new(const RpStudyKind *kind, gsize size, const RpStudyOptions *options,
                      guint n_variants);
RpStudy *rp_study_ref(RpStudy *study);
void rp_study_unref(RpStudy *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpStudy, rp_study_unref)

/* Plays for a moment, and returns whether there is more to do. Once @cancellable, which may be
 * NULL, is cancelled, there is not, and the study stays unfinished. */
gboolean rp_study_advance(RpStudy *study, GCancellable *cancellable);
/* From 0 to 1. */
double rp_study_get_progress(const RpStudy *study);
/* The seed of the first fight. */
gint64 rp_study_get_first_seed(const RpStudy *study);

G_END_DECLS
