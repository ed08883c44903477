#include "editor/previews/voice.h"

#include <gmodule.h>
#include <gtk/gtk.h>
#include <math.h>

struct RpVoice {
  char *name;
  GCancellable *opening;  /* NULL once that is over */
  GtkMediaStream *stream; /* NULL until then, or if the file is no sound */
  gboolean is_due;        /* it was asked to play while it opened */
  gboolean is_sustained;
  double volume;
};

/* GTK's usual backend would start GStreamer on the window's thread, which takes a tenth of a
 * second. The editor does not link that library, since GTK may have another backend or none. */
static gpointer
start_gstreamer(gpointer unused)
{
  static const char *const plugins[] = { "playback", "coreelements", "typefindfunctions",
                                         "autodetect", "opengl" };
  GModule *library = g_getenv("GTK_MEDIA") == NULL
                         ? g_module_open("libgstreamer-1.0.so.0", G_MODULE_BIND_LAZY)
                         : NULL;
  gboolean (*init)(int *argc, char ***argv, GError **error);
  GObject *(*load)(const char *name);

  if (library == NULL || !g_module_symbol(library, "gst_init_check", (gpointer *)&init) ||
      !g_module_symbol(library, "gst_plugin_load_by_name", (gpointer *)&load) ||
      !init(NULL, NULL, NULL))
    return library;
  for (guint i = 0; i < G_N_ELEMENTS(plugins); i++) {
    GObject *plugin = load(plugins[i]);

    g_clear_object(&plugin);
  }
  return library;
}

/* A backend goes by a file's content, and would follow a playlist onto the network. */
static void
check_in_thread(GTask *task, gpointer art, gpointer name, GCancellable *cancellable)
{
  static GOnce once = G_ONCE_INIT;

  g_once(&once, start_gstreamer, NULL);
  g_task_return_boolean(task, rp_art_library_check_sound(art, name, NULL));
}

static void
on_checked(GObject *art, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) cancelled = NULL;
  gboolean is_sound = g_task_propagate_boolean(G_TASK(result), &cancelled);
  RpVoice *voice = user_data;

  if (cancelled != NULL)
    return;
  g_clear_object(&voice->opening);
  if (is_sound) {
    g_autoptr(GFile) file =
        g_file_resolve_relative_path(rp_art_library_get_folder(RP_ART_LIBRARY(art)), voice->name);

    voice->stream = gtk_media_file_new_for_file(file);
  }
  if (voice->is_due)
    rp_voice_play(voice, voice->volume);
}

RpVoice *
rp_voice_new(RpArtLibrary *art, const char *name)
{
  RpVoice *voice = g_new(RpVoice, 1);
  g_autoptr(GTask) task = NULL;

  *voice = (RpVoice){ g_strdup(name), g_cancellable_new() };
  task = g_task_new(art, voice->opening, on_checked, voice);
  g_task_set_task_data(task, g_strdup(name), g_free);
  g_task_run_in_thread(task, check_in_thread);
  return voice;
}

void
rp_voice_free(RpVoice *voice)
{
  rp_voice_hush(voice);
  g_cancellable_cancel(voice->opening);
  g_clear_object(&voice->opening);
  g_clear_object(&voice->stream);
  g_free(voice->name);
  g_free(voice);
}

const char *
rp_voice_get_name(const RpVoice *voice)
{
  return voice->name;
}

gboolean
rp_voice_is_busy(const RpVoice *voice)
{
  return voice->stream ? gtk_media_stream_get_playing(voice->stream) : voice->is_due;
}

/* GTK's volume is that of a slider: the backend multiplies the samples by its cube. */
static void
set_gain(GtkMediaStream *stream, double gain)
{
  gtk_media_stream_set_volume(stream, cbrt(gain));
}

void
rp_voice_play(RpVoice *voice, double volume)
{
  voice->is_due = voice->opening != NULL;
  voice->volume = volume;
  if (!voice->stream)
    return;
  set_gain(voice->stream, volume);
  gtk_media_stream_seek(voice->stream, 0);
  gtk_media_stream_play(voice->stream);
}

void
rp_voice_sustain(RpVoice *voice, gint64 elapsed, gboolean loop, double volume)
{
  GtkMediaStream *stream = voice->stream;
  gint64 duration = stream ? gtk_media_stream_get_duration(stream) : 0;

  if (duration == 0)
    return;
  set_gain(stream, volume);
  if (voice->is_sustained || (!loop && elapsed >= duration))
    return;
  voice->is_sustained = TRUE;
  gtk_media_stream_set_loop(stream, loop);
  gtk_media_stream_seek(stream, elapsed % duration);
  gtk_media_stream_play(stream);
}

void
rp_voice_hush(RpVoice *voice)
{
  voice->is_due = voice->is_sustained = FALSE;
  if (voice->stream)
    gtk_media_stream_pause(voice->stream);
}
