#include "editor/previews/reel-cache.h"

/* Past this, the cache starts anew. What is on show keeps its own reels. */
#define MAX_BYTES (48 * 1024 * 1024)

/* A reel, and what it is of. Nodes never change, so their addresses tell reels apart. */
typedef struct {
  RpMotif motif;
  int size;
  gboolean plays;
  RpArtLibrary *art;
  GArray *reel; /* NULL until it is painted */
} Order;

struct _RpReelCache {
  GObject parent_instance;
  RpArtLibrary *art;
  GHashTable *orders;
  GQueue waiting; /* borrowed from those */
  gboolean is_busy;
  gsize n_bytes;
};

G_DEFINE_FINAL_TYPE(RpReelCache, rp_reel_cache, G_TYPE_OBJECT)

static guint changed_signal;

static guint
hash_order(gconstpointer order)
{
  return g_direct_hash(((const Order *)order)->motif.art);
}

static gboolean
orders_equal(gconstpointer a, gconstpointer b)
{
  const Order *one = a, *other = b;

  return one->motif.art == other->motif.art && one->motif.sprite == other->motif.sprite &&
         one->motif.skin == other->motif.skin && one->size == other->size &&
         one->plays == other->plays;
}

static void
clear_order(gpointer data)
{
  Order *order = data;

  rp_node_unref(order->motif.art);
  rp_node_unref(order->motif.sprite);
  rp_node_unref(order->motif.skin);
  g_object_unref(order->art);
  g_clear_pointer(&order->reel, g_array_unref);
}

static void
release_order(gpointer order)
{
  g_atomic_rc_box_release_full(order, clear_order);
}

static void
forget_all(RpReelCache *self)
{
  g_queue_clear(&self->waiting);
  g_hash_table_remove_all(self->orders);
  self->n_bytes = 0;
}

static void
paint_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  g_task_return_pointer(task, rp_reel_paint(order->art, order->motif, order->size, order->plays),
                        (GDestroyNotify)g_array_unref);
}

static void paint_next(RpReelCache *self);

static void
on_painted(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpReelCache) self = user_data;
  Order *order = g_task_get_task_data(G_TASK(result));

  order->reel = g_task_propagate_pointer(G_TASK(result), NULL);
  self->n_bytes += (gsize)MAX(order->reel->len, 1) * order->size * order->size * 4;
  self->is_busy = FALSE;
  paint_next(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
paint_next(RpReelCache *self)
{
  g_autoptr(GTask) task = NULL;

  if (self->is_busy || g_queue_is_empty(&self->waiting))
    return;
  self->is_busy = TRUE;
  task = g_task_new(NULL, NULL, on_painted, g_object_ref(self));
  g_task_set_task_data(task, g_atomic_rc_box_acquire(g_queue_pop_head(&self->waiting)),
                       release_order);
  g_task_run_in_thread(task, paint_in_thread);
}

GArray *
rp_reel_cache_find(RpReelCache *self, RpMotif motif, int size, gboolean plays)
{
  Order wanted = { motif, size, plays };
  Order *order = g_hash_table_lookup(self->orders, &wanted);

  if (order != NULL)
    return order->reel;
  if (self->n_bytes > MAX_BYTES && g_queue_is_empty(&self->waiting))
    forget_all(self);
  order = g_atomic_rc_box_new(Order);
  *order = (Order){ { rp_node_ref(motif.art), rp_node_ref(motif.sprite), rp_node_ref(motif.skin) },
                    size,
                    plays,
                    g_object_ref(self->art) };
  g_hash_table_add(self->orders, order);
  /* What plays is what the user is looking at. */
  g_queue_push_nth(&self->waiting, order, plays ? 0 : -1);
  paint_next(self);
  return NULL;
}

static void
on_art_changed(RpReelCache *self, RpSession *session)
{
  g_set_object(&self->art, rp_session_get_art(session));
  forget_all(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
dismiss(gpointer self)
{
  forget_all(self);
  g_object_unref(self);
}

RpReelCache *
rp_reel_cache_get(RpSession *session)
{
  RpReelCache *self = g_object_get_data(G_OBJECT(session), "rp-reel-cache");

  if (self != NULL)
    return self;
  self = g_object_new(RP_TYPE_REEL_CACHE, NULL);
  self->art = g_object_ref(rp_session_get_art(session));
  g_signal_connect_swapped(session, "art-changed", G_CALLBACK(on_art_changed), self);
  g_object_set_data_full(G_OBJECT(session), "rp-reel-cache", self, dismiss);
  return self;
}

static void
rp_reel_cache_finalize(GObject *object)
{
  RpReelCache *self = RP_REEL_CACHE(object);

  g_queue_clear(&self->waiting);
  g_hash_table_unref(self->orders);
  g_object_unref(self->art);
  G_OBJECT_CLASS(rp_reel_cache_parent_class)->finalize(object);
}

static void
rp_reel_cache_class_init(RpReelCacheClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_reel_cache_finalize;
  changed_signal = g_signal_new("changed", RP_TYPE_REEL_CACHE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rp_reel_cache_init(RpReelCache *self)
{
  self->orders = g_hash_table_new_full(hash_order, orders_equal, release_order, NULL);
}
