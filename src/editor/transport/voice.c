#include "editor/transport/voice.h"

#include <gtk/gtk.h>
#include <string.h>

struct RpVoice {
  char *name;
  GCancellable *opening;  /* NULL once that is over */
  GtkMediaStream *stream; /* NULL until then, or if the file is no sound */
  gboolean is_due;        /* it was asked to play while it opened */
  double volume;
};

/* A backend goes by a file's content, and would follow a playlist onto the network. */
static gboolean
is_sound(GFile *file)
{
  g_autoptr(GFileInputStream) input = NULL;
  char magic[4] = "";

  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    input = g_file_read(file, NULL, NULL);
  if (input)
    g_input_stream_read(G_INPUT_STREAM(input), magic, sizeof magic, NULL, NULL);
  return memcmp(magic, "RIFF", sizeof magic) == 0 || memcmp(magic, "OggS", sizeof magic) == 0;
}

/* A stream that is on no widget touches nothing of the display's, but GTK finds and loads its
 * backend without a lock. */
static void
open_in_thread(GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  static GMutex backend;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&backend);

  g_task_return_pointer(task, is_sound(file) ? gtk_media_file_new_for_file(file) : NULL,
                        g_object_unref);
}

static void
on_opened(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GtkMediaStream) stream = g_task_propagate_pointer(G_TASK(result), NULL);
  RpVoice *voice = user_data;

  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  g_clear_object(&voice->opening);
  voice->stream = g_steal_pointer(&stream);
  if (voice->is_due)
    rp_voice_play(voice, voice->volume);
}

RpVoice *
rp_voice_new(GFile *folder, const char *name)
{
  RpVoice *voice = g_new(RpVoice, 1);
  g_autoptr(GTask) task = NULL;

  *voice = (RpVoice){ g_strdup(name), g_cancellable_new() };
  task = g_task_new(NULL, voice->opening, on_opened, voice);
  /* The stream must come back even so, to be freed on the thread that hears its signals. */
  g_task_set_check_cancellable(task, FALSE);
  g_task_set_task_data(task, g_file_resolve_relative_path(folder, name), g_object_unref);
  g_task_run_in_thread(task, open_in_thread);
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

void
rp_voice_play(RpVoice *voice, double volume)
{
  voice->is_due = voice->opening != NULL;
  voice->volume = volume;
  if (!voice->stream)
    return;
  gtk_media_stream_set_volume(voice->stream, volume);
  gtk_media_stream_seek(voice->stream, 0);
  gtk_media_stream_play(voice->stream);
}

void
rp_voice_hush(RpVoice *voice)
{
  voice->is_due = FALSE;
  if (voice->stream)
    gtk_media_stream_pause(voice->stream);
}
