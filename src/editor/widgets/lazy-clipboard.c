#include "editor/widgets/lazy-clipboard.h"

#define RP_TYPE_LAZY_CONTENT (rp_lazy_content_get_type())
G_DECLARE_FINAL_TYPE(RpLazyContent, rp_lazy_content, RP, LAZY_CONTENT, GdkContentProvider)

struct _RpLazyContent {
  GdkContentProvider parent_instance;
  const char *mime_type;
  RpSpellFunc spell;
  gpointer data;
  GDestroyNotify free_data;
};

G_DEFINE_FINAL_TYPE(RpLazyContent, rp_lazy_content, GDK_TYPE_CONTENT_PROVIDER)

static void
spell_in_thread(GTask *task, gpointer source, gpointer content, GCancellable *cancellable)
{
  RpLazyContent *self = content;

  g_task_return_pointer(task, self->spell(self->data), (GDestroyNotify)g_bytes_unref);
}

static void
on_written(GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) writing = user_data;
  GError *error = NULL;

  if (g_output_stream_splice_finish(G_OUTPUT_STREAM(stream), result, &error) >= 0)
    g_task_return_boolean(writing, TRUE);
  else
    g_task_return_error(writing, error);
}

static void
on_spelled(GObject *source, GAsyncResult *result, gpointer writing)
{
  g_autoptr(GBytes) bytes = g_task_propagate_pointer(G_TASK(result), NULL);
  g_autoptr(GInputStream) input = g_memory_input_stream_new_from_bytes(bytes);

  g_output_stream_splice_async(g_task_get_task_data(writing), input, G_OUTPUT_STREAM_SPLICE_NONE,
                               G_PRIORITY_DEFAULT, g_task_get_cancellable(writing), on_written,
                               writing);
}

static void
write_async(GdkContentProvider *provider, const char *mime_type, GOutputStream *stream,
            int priority, GCancellable *cancellable, GAsyncReadyCallback callback,
            gpointer user_data)
{
  GTask *writing = g_task_new(provider, cancellable, callback, user_data);
  g_autoptr(GTask) spelling = g_task_new(NULL, NULL, on_spelled, writing);

  g_task_set_task_data(writing, g_object_ref(stream), g_object_unref);
  g_task_set_task_data(spelling, provider, NULL);
  g_task_run_in_thread(spelling, spell_in_thread);
}

static gboolean
write_finish(GdkContentProvider *provider, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

static GdkContentFormats *
ref_formats(GdkContentProvider *provider)
{
  return gdk_content_formats_new(&RP_LAZY_CONTENT(provider)->mime_type, 1);
}

static void
rp_lazy_content_finalize(GObject *object)
{
  RP_LAZY_CONTENT(object)->free_data(RP_LAZY_CONTENT(object)->data);
  G_OBJECT_CLASS(rp_lazy_content_parent_class)->finalize(object);
}

static void
rp_lazy_content_class_init(RpLazyContentClass *klass)
{
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_lazy_content_finalize;
  provider_class->ref_formats = ref_formats;
  provider_class->write_mime_type_async = write_async;
  provider_class->write_mime_type_finish = write_finish;
}

static void
rp_lazy_content_init(RpLazyContent *self)
{
}

void
rp_clipboard_offer(GtkWidget *widget, const char *mime_type, RpSpellFunc spell, gpointer data,
                   GDestroyNotify free_data, const char *text)
{
  RpLazyContent *self = g_object_new(RP_TYPE_LAZY_CONTENT, NULL);
  GdkContentProvider *forms[] = {
    GDK_CONTENT_PROVIDER(self),
    text != NULL ? gdk_content_provider_new_typed(G_TYPE_STRING, text) : NULL,
  };
  g_autoptr(GdkContentProvider) all = NULL;

  self->mime_type = mime_type;
  self->spell = spell;
  self->data = data;
  self->free_data = free_data;
  all = gdk_content_provider_new_union(forms, text != NULL ? 2 : 1);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(widget), all);
}
