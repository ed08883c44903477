#include "editor/session/replayer.h"

#include "art/skeleton/clips.h"

/* A replay that takes less than this, in microseconds, is worth holding a frame for. */
#define BRIEF 15000

typedef struct {
  RpNode *root;
  char *battle;
  const char *language;
  RpScratch *scratch;
  guint control;
  RpArtLibrary *art;
} Request;

struct _RpReplayer {
  GObject parent_instance;
  GCancellable *cancellable; /* of the running request */
  Request *running;
  Request *waiting;
  GAsyncQueue *results; /* gets one array of playbacks for each request that starts */
  gboolean was_brief;   /* atomic: the latest replay that was played to its end */
  guint control;
  RpArtLibrary *art;
};

G_DEFINE_FINAL_TYPE(RpReplayer, rp_replayer, G_TYPE_OBJECT)

static guint finished_signal;

RpScratch *
rp_scratch_share(const RpScratch *scratch)
{
  RpScratch *shared = g_rc_box_new(RpScratch);

  *shared = *scratch;
  shared->title = g_strdup(scratch->title);
  shared->file = scratch->file != NULL ? g_object_ref(scratch->file) : NULL;
  return shared;
}

static void
clear_scratch(gpointer data)
{
  RpScratch *scratch = data;

  g_free((char *)scratch->title);
  g_clear_object(&scratch->file);
  if (scratch->free_data != NULL)
    scratch->free_data(scratch->data);
}

void
rp_scratch_unref(RpScratch *scratch)
{
  g_rc_box_release_full(scratch, clear_scratch);
}

static void
request_free(Request *request)
{
  rp_node_unref(request->root);
  g_free(request->battle);
  g_clear_pointer(&request->scratch, rp_scratch_unref);
  g_clear_object(&request->art);
  g_free(request);
}

/* Returns FALSE if it is cancelled. */
static gboolean
add_playback(GPtrArray *playbacks, RpNode *root, const RpPlaybackOptions *options,
             GCancellable *cancellable)
{
  RpPlayback *playback = rp_playback_new(root, options, cancellable);

  if (playback != NULL)
    g_ptr_array_add(playbacks, playback);
  return playback != NULL;
}

static void
play_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RpReplayer *self = source;
  gint64 start = g_get_monotonic_time();
  const Request *request = data;
  const RpScratch *scratch = request->scratch;
  RpPlaybackOptions options = { .battle = request->battle,
                                .detail = RP_DETAIL_REASONS,
                                .control = request->control,
                                .language = request->language,
                                .rigs = rp_art_library_get_rigs(request->art) };
  g_autoptr(RpNode) root = scratch != NULL ? scratch->derive(request->root, &options, scratch->data)
                                           : rp_node_ref(request->root);
  GPtrArray *playbacks = g_ptr_array_new_with_free_func((GDestroyNotify)rp_playback_unref);
  gboolean is_wanted = add_playback(playbacks, root, &options, cancellable);

  for (guint i = 0; scratch != NULL && i < scratch->n_others && is_wanted; i++) {
    g_autoptr(RpNode) other = scratch->derive_other(request->root, i, scratch->data);

    is_wanted = add_playback(
        playbacks, other,
        &(RpPlaybackOptions){ .language = request->language, .rigs = options.rigs }, cancellable);
  }
  if (is_wanted)
    g_atomic_int_set(&self->was_brief, g_get_monotonic_time() - start < BRIEF);
  g_async_queue_push(self->results, playbacks);
  g_task_return_boolean(task, TRUE);
}

static void start_waiting(RpReplayer *self);

/* Takes @playbacks, which are the running request's. */
static void
finish(RpReplayer *self, GPtrArray *playbacks)
{
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->running, request_free);
  if (self->waiting != NULL)
    start_waiting(self);
  else
    g_signal_emit(self, finished_signal, 0, playbacks);
  g_ptr_array_unref(playbacks);
}

static void
on_played(GObject *source, GAsyncResult *result, gpointer user_data)
{
  RpReplayer *self = RP_REPLAYER(source);

  if (g_task_get_cancellable(G_TASK(result)) == self->cancellable)
    finish(self, g_async_queue_pop(self->results));
}

static void
start_waiting(RpReplayer *self)
{
  g_autoptr(GTask) task = NULL;

  self->running = g_steal_pointer(&self->waiting);
  self->cancellable = g_cancellable_new();
  task = g_task_new(self, self->cancellable, on_played, NULL);
  /* The request is freed in the main context, where a scratch's data belongs. */
  g_task_set_task_data(task, self->running, NULL);
  g_task_run_in_thread(task, play_in_thread);
}

void
rp_replayer_request(RpReplayer *self, RpNode *root, const char *battle, const char *language,
                    RpScratch *scratch)
{
  g_clear_pointer(&self->waiting, request_free);
  self->waiting = g_new(Request, 1);
  *self->waiting = (Request){ rp_node_ref(root), g_strdup(battle), language,
                              scratch != NULL ? g_rc_box_acquire(scratch) : NULL };
  self->waiting->control = scratch == NULL ? self->control : 0;
  g_set_object(&self->waiting->art, self->art);
  if (self->running != NULL)
    g_cancellable_cancel(self->cancellable);
  else
    start_waiting(self);
}

void
rp_replayer_catch_up(RpReplayer *self)
{
  gint64 deadline = g_get_monotonic_time() + BRIEF;
  GPtrArray *playbacks;

  while (self->running != NULL && g_atomic_int_get(&self->was_brief) &&
         (playbacks = g_async_queue_timeout_pop(self->results,
                                                MAX(deadline - g_get_monotonic_time(), 0))) != NULL)
    finish(self, playbacks);
}

void
rp_replayer_set_control(RpReplayer *self, guint sides)
{
  self->control = sides;
}

void
rp_replayer_set_art(RpReplayer *self, RpArtLibrary *art)
{
  g_set_object(&self->art, art);
}

gboolean
rp_replayer_is_busy(RpReplayer *self)
{
  return self->running != NULL;
}

RpReplayer *
rp_replayer_new(void)
{
  return g_object_new(RP_TYPE_REPLAYER, NULL);
}

static void
rp_replayer_finalize(GObject *object)
{
  g_clear_object(&RP_REPLAYER(object)->art);
  g_async_queue_unref(RP_REPLAYER(object)->results);
  G_OBJECT_CLASS(rp_replayer_parent_class)->finalize(object);
}

static void
rp_replayer_class_init(RpReplayerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_replayer_finalize;
  finished_signal = g_signal_new("finished", RP_TYPE_REPLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rp_replayer_init(RpReplayer *self)
{
  self->results = g_async_queue_new();
}
