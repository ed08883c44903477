#include "editor/session/problem-watch.h"

#include "compile/dismissals.h"
#include "export/preflight/preflight.h"
#include "model/tree/path.h"

/* Long enough to span the keystrokes of one word. */
#define PAUSE_MS 250

typedef struct {
  RpChecker *checker;
  RpNode *root;
  RpArtLibrary *art;
  GPtrArray *problems;
  GPtrArray *by_path; /* the same ones, with those below any one path side by side */
  GPtrArray *dismissed;
} Check;

struct _RpProblemWatch {
  GObject parent_instance;
  RpChecker *checker;
  GTask *next; /* the check that is due or under way */
  guint timeout;
  GPtrArray *problems;
  GPtrArray *by_path;
  GPtrArray *dismissed;
};

G_DEFINE_FINAL_TYPE(RpProblemWatch, rp_problem_watch, G_TYPE_OBJECT)

static guint changed_signal;

static void
check_free(Check *check)
{
  rp_checker_unref(check->checker);
  rp_node_unref(check->root);
  g_object_unref(check->art);
  g_clear_pointer(&check->problems, g_ptr_array_unref);
  g_clear_pointer(&check->by_path, g_ptr_array_unref);
  g_clear_pointer(&check->dismissed, g_ptr_array_unref);
  g_free(check);
}

/* Orders by bytes, but with a slash before any other, so that "/a/b" comes before "/a-2". */
static int
compare_paths(const char *a, const char *b)
{
  for (; *a == *b && *a != '\0'; a++)
    b++;
  return (*a == '/' ? 1 : 2 * (guchar)*a) - (*b == '/' ? 1 : 2 * (guchar)*b);
}

static int
compare_problems(gconstpointer a, gconstpointer b)
{
  return compare_paths((*(RpProblem *const *)a)->path, (*(RpProblem *const *)b)->path);
}

static void
check_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Check *check = data;

  check->problems = rp_preflight_check(check->root, check->art, check->checker, cancellable);
  if (check->problems != NULL) {
    check->dismissed = rp_dismissals_sift(check->root, check->problems);
    check->by_path = g_ptr_array_new();
    g_ptr_array_extend(check->by_path, check->problems, NULL, NULL);
    g_ptr_array_sort(check->by_path, compare_problems);
  }
  g_task_return_boolean(task, TRUE);
}

static void
on_checked(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpProblemWatch *self = RP_PROBLEM_WATCH(source);
  Check *check = g_task_get_task_data(G_TASK(result));
  g_autoptr(GPtrArray) replaced = NULL;
  g_autoptr(GPtrArray) replaced_dismissed = NULL;

  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  replaced = self->problems;
  replaced_dismissed = self->dismissed;
  self->dismissed = g_steal_pointer(&check->dismissed);
  g_ptr_array_unref(self->by_path);
  self->problems = g_steal_pointer(&check->problems);
  self->by_path = g_steal_pointer(&check->by_path);
  g_clear_object(&self->next);
  g_signal_emit(self, changed_signal, 0);
}

static void
on_pause(gpointer user_data)
{
  RpProblemWatch *self = user_data;

  self->timeout = 0;
  g_task_run_in_thread(self->next, check_in_thread);
}

void
rp_problem_watch_cancel(RpProblemWatch *self)
{
  if (self->next == NULL)
    return;
  g_cancellable_cancel(g_task_get_cancellable(self->next));
  if (self->timeout != 0)
    g_task_return_error_if_cancelled(self->next);
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_object(&self->next);
}

void
rp_problem_watch_queue(RpProblemWatch *self, RpNode *root, RpArtLibrary *art)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Check *check = g_new(Check, 1);

  rp_problem_watch_cancel(self);
  *check = (Check){ rp_checker_ref(self->checker), rp_node_ref(root), g_object_ref(art) };
  self->next = g_task_new(self, cancellable, on_checked, NULL);
  g_task_set_task_data(self->next, check, (GDestroyNotify)check_free);
  self->timeout = g_timeout_add_once(PAUSE_MS, on_pause, self);
}

gboolean
rp_problem_watch_is_busy(RpProblemWatch *self)
{
  return self->next != NULL;
}

const GPtrArray *
rp_problem_watch_get_all(RpProblemWatch *self)
{
  return self->problems;
}

const GPtrArray *
rp_problem_watch_get_dismissed(RpProblemWatch *self)
{
  return self->dismissed;
}

/* How many of the sorted @problems come before @path, or also within it if @within. */
static guint
count_before(const GPtrArray *problems, const char *path, gboolean within)
{
  guint low = 0;
  guint high = problems->len;

  while (low < high) {
    guint middle = (low + high) / 2;
    const RpProblem *problem = problems->pdata[middle];

    if (compare_paths(problem->path, path) < 0 ||
        (within && rp_path_is_within(problem->path, path)))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

RpProblem *const *
rp_problem_watch_find(RpProblemWatch *self, const char *path, guint *n_problems)
{
  guint first = count_before(self->by_path, path, FALSE);

  *n_problems = count_before(self->by_path, path, TRUE) - first;
  return *n_problems > 0 ? (RpProblem *const *)self->by_path->pdata + first : NULL;
}

RpProblemWatch *
rp_problem_watch_new(void)
{
  return g_object_new(RP_TYPE_PROBLEM_WATCH, NULL);
}

static void
rp_problem_watch_finalize(GObject *object)
{
  RpProblemWatch *self = RP_PROBLEM_WATCH(object);

  rp_checker_unref(self->checker);
  g_ptr_array_unref(self->by_path);
  g_ptr_array_unref(self->problems);
  g_ptr_array_unref(self->dismissed);
  G_OBJECT_CLASS(rp_problem_watch_parent_class)->finalize(object);
}

static void
rp_problem_watch_class_init(RpProblemWatchClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_problem_watch_finalize;
  changed_signal = g_signal_new("changed", RP_TYPE_PROBLEM_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rp_problem_watch_init(RpProblemWatch *self)
{
  self->checker = rp_checker_new();
  self->problems = rp_problems_new();
  self->dismissed = rp_problems_new();
  self->by_path = g_ptr_array_new();
}
