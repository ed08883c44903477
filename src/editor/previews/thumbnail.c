#include "editor/previews/thumbnail.h"

#include "editor/previews/reel-cache.h"

struct _RpThumbnail {
  GtkWidget parent_instance;
  RpReelCache *cache;
  int size;
  gboolean plays;
  RpMotif motif;
  gboolean has_asked; /* for the reel, which it does only once it is drawn */
  GArray *reel;       /* NULL until that is ready */
  guint frame;
  GdkTexture *texture; /* of that frame */
  guint timeout;
};

G_DEFINE_FINAL_TYPE(RpThumbnail, rp_thumbnail, GTK_TYPE_WIDGET)

static GdkTexture *
make_texture(cairo_surface_t *image)
{
  int size = cairo_image_surface_get_width(image);
  gsize stride = cairo_image_surface_get_stride(image);
  g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(image), stride * size, (GDestroyNotify)cairo_surface_destroy,
      cairo_surface_reference(image));

  return gdk_memory_texture_new(size, size, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void on_frame_over(gpointer user_data);

static void
show_frame(RpThumbnail *self, guint index)
{
  const RpReelFrame *frame;

  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_object(&self->texture);
  if (self->reel == NULL || self->reel->len == 0)
    return;
  self->frame = index % self->reel->len;
  frame = &g_array_index(self->reel, RpReelFrame, self->frame);
  self->texture = make_texture(frame->image);
  if (self->reel->len > 1)
    self->timeout = g_timeout_add_once(MAX(frame->ms, 16), on_frame_over, self);
}

static void
on_frame_over(gpointer user_data)
{
  RpThumbnail *self = user_data;

  self->timeout = 0;
  show_frame(self, self->frame + 1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Returns whether there is another reel. The old one stays until then, so nothing blinks. */
static gboolean
ask(RpThumbnail *self)
{
  GArray *reel =
      rp_reel_cache_find(self->cache, self->motif,
                         self->size * gtk_widget_get_scale_factor(GTK_WIDGET(self)), self->plays);

  self->has_asked = TRUE;
  if (reel == NULL || reel == self->reel)
    return FALSE;
  g_clear_pointer(&self->reel, g_array_unref);
  self->reel = g_array_ref(reel);
  show_frame(self, 0);
  return TRUE;
}

static void
on_cache_changed(RpThumbnail *self)
{
  if (self->has_asked && ask(self))
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
drop_reel(RpThumbnail *self)
{
  self->has_asked = FALSE;
  g_clear_pointer(&self->reel, g_array_unref);
  show_frame(self, 0);
}

void
rp_thumbnail_show(RpThumbnail *self, RpMotif motif)
{
  if (motif.art == self->motif.art && motif.sprite == self->motif.sprite &&
      motif.skin == self->motif.skin)
    return;
  rp_node_unref(self->motif.art);
  rp_node_unref(self->motif.sprite);
  rp_node_unref(self->motif.skin);
  self->motif =
      (RpMotif){ rp_node_ref(motif.art), rp_node_ref(motif.sprite), rp_node_ref(motif.skin) };
  drop_reel(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

GdkTexture *
rp_thumbnail_get_texture(RpThumbnail *self)
{
  return self->texture;
}

static void
rp_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  RpThumbnail *self = RP_THUMBNAIL(widget);
  GskRoundedRect tile;

  if (self->motif.art != NULL && !self->has_asked)
    ask(self);
  if (self->texture == NULL)
    return;
  gsk_rounded_rect_init_from_rect(&tile, &GRAPHENE_RECT_INIT(0, 0, self->size, self->size), 4);
  gtk_snapshot_push_rounded_clip(snapshot, &tile);
  gtk_snapshot_append_texture(snapshot, self->texture, &tile.bounds);
  gtk_snapshot_pop(snapshot);
}

static void
rp_thumbnail_unmap(GtkWidget *widget)
{
  drop_reel(RP_THUMBNAIL(widget));
  GTK_WIDGET_CLASS(rp_thumbnail_parent_class)->unmap(widget);
}

RpThumbnail *
rp_thumbnail_new(RpSession *session, int size, gboolean plays)
{
  RpThumbnail *self = g_object_new(RP_TYPE_THUMBNAIL, "width-request", size, "height-request", size,
                                   "valign", GTK_ALIGN_CENTER, NULL);

  self->cache = g_object_ref(rp_reel_cache_get(session));
  self->size = size;
  self->plays = plays;
  g_signal_connect_object(self->cache, "changed", G_CALLBACK(on_cache_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void
rp_thumbnail_finalize(GObject *object)
{
  RpThumbnail *self = RP_THUMBNAIL(object);

  drop_reel(self);
  rp_node_unref(self->motif.art);
  rp_node_unref(self->motif.sprite);
  rp_node_unref(self->motif.skin);
  g_object_unref(self->cache);
  G_OBJECT_CLASS(rp_thumbnail_parent_class)->finalize(object);
}

static void
rp_thumbnail_class_init(RpThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_thumbnail_finalize;
  widget_class->snapshot = rp_thumbnail_snapshot;
  widget_class->unmap = rp_thumbnail_unmap;
  gtk_widget_class_set_css_name(widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rp_thumbnail_init(RpThumbnail *self)
{
}
