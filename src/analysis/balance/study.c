#include "analysis/balance/study.h"

/* A variant is compiled again for each batch, so that memory does not grow with their number.
 * Batches grow fast, to keep that rare. */
#define FIRST_BATCH 64
#define BATCH_GROWTH 4
#define LARGEST_BATCH 65536
#define STEP_TIME (150 * G_TIME_SPAN_MILLISECOND)

gpointer
rp_study_new(const RpStudyKind *kind, gsize size, const RpStudyOptions *options, guint n_variants)
{
  RpStudy *study = g_atomic_rc_box_alloc0(size);

  *study = (RpStudy){ kind,
                      *options,
                      n_variants,
                      .n_stages = 1,
                      .is_done = n_variants == 0,
                      .batch_size = options->is_gradual ? FIRST_BATCH : LARGEST_BATCH };
  study->options.root = rp_node_ref(options->root);
  study->options.battle = g_intern_string(options->battle);
  return study;
}

RpStudy *
rp_study_ref(RpStudy *study)
{
  return g_atomic_rc_box_acquire(study);
}

static void
clear_study(gpointer data)
{
  RpStudy *study = data;

  study->kind->clear(study);
  rp_node_unref(study->options.root);
  g_clear_pointer(&study->errors, g_ptr_array_unref);
  g_free(study->faulty_setting);
  g_clear_pointer(&study->build, rp_build_free);
}

void
rp_study_unref(RpStudy *study)
{
  g_atomic_rc_box_release_full(study, clear_study);
}

gint64
rp_study_get_first_seed(const RpStudy *study)
{
  RpNode *battle = rp_node_get(rp_node_get(study->options.root, "battles"), study->options.battle);

  return rp_node_get_int(battle, "seed");
}

static guint64
get_batch_size(const RpStudy *study)
{
  return MIN(study->batch_size, study->options.n_runs - study->n_played);
}

/* The progress once @part of the present batch is played. */
static double
measure_progress(const RpStudy *study, double part)
{
  double n_seeds = (double)study->n_played +
                   (double)get_batch_size(study) * (study->next_variant + part) / study->n_variants;

  return (study->n_stages_done + n_seeds / (double)study->options.n_runs) /
         MAX(study->n_stages, study->n_stages_done + 1);
}

double
rp_study_get_progress(const RpStudy *study)
{
  return study->is_done ? 1 : measure_progress(study, 0);
}

static void
on_batch_progress(double part, gpointer data)
{
  const RpStudy *study = data;

  if (study->options.on_progress != NULL)
    study->options.on_progress(measure_progress(study, part), study->options.user_data);
}

static gboolean
check(RpStudy *study, const RpTally *tally, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) errors =
      rp_balance_find_errors(study->build, study->options.battle, tally, cancellable);

  if (errors->len == 0)
    return TRUE;
  study->errors = g_steal_pointer(&errors);
  study->faulty_setting = study->kind->describe(study, study->next_variant);
  return FALSE;
}

static gboolean
compile_variant(RpStudy *study)
{
  g_autoptr(RpNode) root = NULL;

  if (study->n_variants == 1 && study->n_played > 0)
    return TRUE;
  root = study->kind->derive(study, study->options.root, study->next_variant);
  g_clear_pointer(&study->build, rp_build_free);
  study->build = rp_build_new(root, &(RpBuildOptions){ study->options.battle });
  return check(study, NULL, NULL);
}

static gboolean
play_batch(RpStudy *study, GCancellable *cancellable)
{
  g_autofree RpEnding *endings = g_new(RpEnding, get_batch_size(study));
  const RpBalanceOptions options = {
    study->options.battle,
    study->n_skipped + study->n_played,
    get_batch_size(study),
    study->options.n_jobs,
    on_batch_progress,
    study,
    endings,
  };
  g_autoptr(RpTally) tally = rp_balance_play(study->build, &options, cancellable);

  if (tally == NULL || !check(study, tally, cancellable))
    return FALSE;
  study->kind->count(study, &(RpFights){ study->next_variant, tally, endings });
  return TRUE;
}

/* Every variant has had the batch. */
static void
end_pass(RpStudy *study)
{
  study->next_variant = 0;
  study->n_played += get_batch_size(study);
  study->batch_size = MIN(study->batch_size * BATCH_GROWTH, LARGEST_BATCH);
  if (study->n_played < study->options.n_runs)
    return;
  study->n_stages_done++;
  study->is_done = study->kind->go_on == NULL || !study->kind->go_on(study);
  if (!study->is_done)
    study->n_played = 0;
}

gboolean
rp_study_advance(RpStudy *study, GCancellable *cancellable)
{
  gint64 deadline = g_get_monotonic_time() + STEP_TIME;

  if (study->is_done || study->errors != NULL)
    return FALSE;
  do {
    if (!compile_variant(study) || !play_batch(study, cancellable))
      return FALSE;
    if (++study->next_variant == study->n_variants)
      end_pass(study);
  } while (study->next_variant > 0 && g_get_monotonic_time() < deadline);
  return !study->is_done;
}
