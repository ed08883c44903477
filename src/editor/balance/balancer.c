#include "editor/balance/balancer.h"

#define FIRST_BATCH 64
/* Batches grow until they take about this long. */
#define BATCH_TIME (150 * G_TIME_SPAN_MILLISECOND)

/* Only one batch of a job is under way at a time, so it needs no lock. */
typedef struct {
  GPtrArray *roots;
  char *battle;
  guint64 n_runs;
  GCancellable *cancellable;
  GPtrArray *builds;
  GPtrArray *tallies;
  GPtrArray *errors; /* of the root at @faulty_root; NULL while there are none */
  guint faulty_root;
  guint64 n_done;
  guint64 batch_size;
} Job;

struct _RpBalancer {
  GObject parent_instance;
  Job *job;
};

G_DEFINE_FINAL_TYPE(RpBalancer, rp_balancer, G_TYPE_OBJECT)

static guint tallied_signal;

static void
clear_job(gpointer data)
{
  Job *job = data;

  g_ptr_array_unref(job->roots);
  g_free(job->battle);
  g_object_unref(job->cancellable);
  g_ptr_array_unref(job->builds);
  g_ptr_array_unref(job->tallies);
  g_clear_pointer(&job->errors, g_ptr_array_unref);
}

static void
release_job(gpointer job)
{
  g_atomic_rc_box_release_full(job, clear_job);
}

static gboolean
check_root(Job *job, guint index)
{
  g_autoptr(GPtrArray) errors = rp_balance_find_errors(
      job->builds->pdata[index], job->battle, job->tallies->pdata[index], job->cancellable);

  if (errors->len == 0)
    return TRUE;
  job->errors = g_steal_pointer(&errors);
  job->faulty_root = index;
  return FALSE;
}

static void
play_root(Job *job, guint index, const RpBalanceOptions *options)
{
  g_autoptr(RpTally) tally = NULL;

  if (index == job->builds->len) {
    g_ptr_array_add(job->builds,
                    rp_build_new(job->roots->pdata[index], &(RpBuildOptions){ job->battle }));
    g_ptr_array_add(job->tallies, rp_tally_new());
    if (!check_root(job, index))
      return;
  }
  tally = rp_balance_play(job->builds->pdata[index], options, job->cancellable);
  if (tally != NULL)
    rp_tally_merge(job->tallies->pdata[index], tally);
  check_root(job, index);
}

static void
play_batch(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const RpBalanceOptions options = { job->battle, job->n_done,
                                     MIN(job->batch_size, job->n_runs - job->n_done) };
  gint64 start = g_get_monotonic_time();

  for (guint i = 0;
       i < job->roots->len && job->errors == NULL && !g_cancellable_is_cancelled(cancellable); i++)
    play_root(job, i, &options);
  job->n_done += options.n_runs;
  if (g_get_monotonic_time() - start < BATCH_TIME / 2)
    job->batch_size *= 2;
  g_task_return_boolean(task, TRUE);
}

static void start_batch(RpBalancer *self);

static void
on_batch_played(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpBalancer *self = RP_BALANCER(source);
  Job *job = g_task_get_task_data(G_TASK(result));

  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  g_signal_emit(self, tallied_signal, 0);
  if (self->job == job && job->errors == NULL && job->n_done < job->n_runs)
    start_batch(self);
}

static void
start_batch(RpBalancer *self)
{
  g_autoptr(GTask) task = g_task_new(self, self->job->cancellable, on_batch_played, NULL);

  g_task_set_task_data(task, g_atomic_rc_box_acquire(self->job), release_job);
  g_task_run_in_thread(task, play_batch);
}

void
rp_balancer_start(RpBalancer *self, GPtrArray *roots, const char *battle, guint64 n_runs)
{
  rp_balancer_stop(self);
  self->job = g_atomic_rc_box_new(Job);
  *self->job = (Job){
    .roots = g_ptr_array_ref(roots),
    .battle = g_strdup(battle),
    .n_runs = n_runs,
    .cancellable = g_cancellable_new(),
    .builds = g_ptr_array_new_with_free_func((GDestroyNotify)rp_build_free),
    .tallies = g_ptr_array_new_with_free_func((GDestroyNotify)rp_tally_free),
    .batch_size = FIRST_BATCH,
  };
  start_batch(self);
}

void
rp_balancer_stop(RpBalancer *self)
{
  if (self->job != NULL)
    g_cancellable_cancel(self->job->cancellable);
  g_clear_pointer(&self->job, release_job);
}

const RpProblem *
rp_balancer_get_error(RpBalancer *self, guint *index)
{
  *index = self->job->faulty_root;
  return self->job->errors != NULL ? rp_problems_find_error(self->job->errors) : NULL;
}

const RpTally *
rp_balancer_get_tally(RpBalancer *self, guint index)
{
  return self->job->tallies->pdata[index];
}

RpBalancer *
rp_balancer_new(void)
{
  return g_object_new(RP_TYPE_BALANCER, NULL);
}

static void
rp_balancer_dispose(GObject *object)
{
  rp_balancer_stop(RP_BALANCER(object));
  G_OBJECT_CLASS(rp_balancer_parent_class)->dispose(object);
}

static void
rp_balancer_class_init(RpBalancerClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = rp_balancer_dispose;
  tallied_signal = g_signal_new("tallied", RP_TYPE_BALANCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
rp_balancer_init(RpBalancer *self)
{
}
