#include "analysis/balance/balance.h"

#include <glib/gi18n.h>

#include "analysis/balance/scorer.h"
#include "analysis/playback.h"
#include "model/tree/path.h"

/* A thread claims at most this many seeds at a time, and fewer toward the end. */
#define LARGEST_CLAIM 256

typedef struct {
  const RpProgram *program;
  const RpBalanceOptions *options;
  GCancellable *cancellable;
  RpRunOptions run_options;
  guint n_jobs;
  GMutex lock;
  guint64 n_claimed;
} Work;

/* Takes the next seeds, as counts from @first up to @end. Returns FALSE if none is left. */
static gboolean
claim(Work *work, guint64 *first, guint64 *end)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&work->lock);
  guint64 n_left = work->options->n_runs - work->n_claimed;

  *first = work->n_claimed;
  work->n_claimed += MIN(n_left, CLAMP(n_left / work->n_jobs / 4, 1, LARGEST_CLAIM));
  *end = work->n_claimed;
  return n_left > 0 && !g_cancellable_is_cancelled(work->cancellable);
}

static RpEnding
play_seed(RpRun *run, gint64 seed, RpScorer *scorer)
{
  rp_run_restart(run, seed);
  rp_run_play_stored(run);
  return rp_scorer_count_run(scorer);
}

static RpTally *
play_claims(Work *work, gboolean reports)
{
  const RpBalanceOptions *options = work->options;
  g_autoptr(RpRun) run = rp_run_new(work->program, &work->run_options);
  RpTally *tally = rp_tally_new();
  g_autoptr(RpScorer) scorer = run != NULL ? rp_scorer_new(run, tally) : NULL;
  guint64 base, first, end;

  if (run == NULL)
    return tally;
  base = (guint64)rp_run_get_seed(run) + options->n_skipped;
  while (claim(work, &first, &end)) {
    if (reports)
      options->on_progress((double)first / (double)options->n_runs, options->user_data);
    for (guint64 i = first; i < end && !g_cancellable_is_cancelled(work->cancellable); i++) {
      RpEnding ending = play_seed(run, (gint64)(base + i), scorer);

      if (options->endings != NULL)
        options->endings[i] = ending;
    }
  }
  return tally;
}

static gpointer
help(gpointer work)
{
  return play_claims(work, FALSE);
}

static RpTally *
play_on_threads(Work *work)
{
  GThread *helpers[RP_BALANCE_MAX_JOBS];
  guint n_helpers = 0;
  RpTally *tally;

  /* If the system refuses a thread, the others do its share. */
  while (n_helpers + 1 < work->n_jobs &&
         (helpers[n_helpers] = g_thread_try_new("balance", help, work, NULL)) != NULL)
    n_helpers++;
  tally = play_claims(work, work->options->on_progress != NULL);
  for (guint i = 0; i < n_helpers; i++) {
    g_autoptr(RpTally) share = g_thread_join(helpers[i]);

    rp_tally_merge(tally, share);
  }
  return tally;
}

RpTally *
rp_balance_play(const RpBuild *build, const RpBalanceOptions *options, GCancellable *cancellable)
{
  const RpProgram *program = rp_build_get_program(build);
  guint n_jobs = options->n_jobs > 0 ? options->n_jobs : g_get_num_processors();
  Work work = {
    program,
    options,
    cancellable,
    { rp_program_find(program, RP_THING_BATTLE, options->battle), .detail = RP_DETAIL_OUTCOME },
    MIN(n_jobs, RP_BALANCE_MAX_JOBS),
  };
  g_autoptr(RpTally) tally = NULL;

  g_mutex_init(&work.lock);
  tally = work.run_options.battle != RP_NONE ? play_on_threads(&work) : rp_tally_new();
  g_mutex_clear(&work.lock);
  if (options->on_progress != NULL)
    options->on_progress(1, options->user_data);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&tally);
}

/* A run for statistics keeps too little to say where its error lies, so it is played again. */
static void
explain_seed(RpNode *root, const char *battle, gint64 seed, GPtrArray *errors,
             GCancellable *cancellable)
{
  const RpPlaybackOptions options = { battle, TRUE, seed, RP_DETAIL_LOG };
  g_autoptr(RpPlayback) playback = rp_playback_new(root, &options, cancellable);
  g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, seed);
  g_autofree char *path = rp_path_join("/battles", battle, NULL);
  const RpProblem *cause =
      playback != NULL ? rp_problems_find_error(rp_playback_get_problems(playback)) : NULL;

  if (cause != NULL)
    /* Translators: a seed, and the message of an error */
    rp_problems_add(errors, RP_SEVERITY_ERROR, cause->code, cause->path, _("With seed %s: %s"),
                    number, cause->message);
  else
    rp_problems_add(errors, RP_SEVERITY_ERROR, "too-large", path,
                    _("An endless loop or a limit stops seed %s"), number);
}

GPtrArray *
rp_balance_find_errors(const RpBuild *build, const char *battle, const RpTally *tally,
                       GCancellable *cancellable)
{
  GPtrArray *errors = rp_problems_new();

  if (rp_problems_find_error(rp_build_get_problems(build)) != NULL)
    rp_problems_merge(errors, rp_build_get_problems(build));
  else if (tally != NULL && tally->faulty.count > 0)
    explain_seed(rp_build_get_root(build), battle, tally->faulty.seed, errors, cancellable);
  return errors;
}
