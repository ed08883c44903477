#include "editor/balance/balancer.h"

struct _RpBalancer {
  GObject parent_instance;
  GCancellable *cancellable; /* of the study in hand, or NULL */
};

G_DEFINE_FINAL_TYPE(RpBalancer, rp_balancer, G_TYPE_OBJECT)

static guint advanced_signal;

static void
take_step(GTask *task, gpointer source, gpointer study, GCancellable *cancellable)
{
  g_task_return_boolean(task, rp_study_advance(study, cancellable));
}

static void start_step(RpBalancer *self, RpStudy *study);

static void
on_step_taken(GObject *source, GAsyncResult *result, gpointer user_data)
{
  GCancellable *cancellable = g_task_get_cancellable(G_TASK(result));
  RpStudy *study = g_task_get_task_data(G_TASK(result));
  gboolean has_more = g_task_propagate_boolean(G_TASK(result), NULL);

  if (g_cancellable_is_cancelled(cancellable))
    return;
  g_signal_emit(source, advanced_signal, 0, study);
  if (has_more && !g_cancellable_is_cancelled(cancellable))
    start_step(RP_BALANCER(source), study);
}

static void
start_step(RpBalancer *self, RpStudy *study)
{
  g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_step_taken, NULL);

  g_task_set_task_data(task, rp_study_ref(study), (GDestroyNotify)rp_study_unref);
  g_task_run_in_thread(task, take_step);
}

void
rp_balancer_start(RpBalancer *self, RpStudy *study)
{
  rp_balancer_stop(self);
  self->cancellable = g_cancellable_new();
  start_step(self, study);
}

void
rp_balancer_stop(RpBalancer *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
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
  advanced_signal = g_signal_new("advanced", RP_TYPE_BALANCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rp_balancer_init(RpBalancer *self)
{
}
