#include "editor/transport/speaker.h"

#include <string.h>

#define MAX_VOICES 12

/* A stream is slow to open, so one that has ended is kept for the next time its file sounds. */
typedef struct {
  char *name;
  GtkMediaStream *stream; /* NULL if the file is no sound */
} Voice;

struct _RpSpeaker {
  GObject parent_instance;
  RpSession *session;
  GQueue voices; /* the least recently started first */
};

G_DEFINE_FINAL_TYPE(RpSpeaker, rp_speaker, G_TYPE_OBJECT)

enum {
  PROP_MUTED = 1
};

static void
voice_free(gpointer data)
{
  Voice *voice = data;

  if (voice->stream)
    gtk_media_stream_pause(voice->stream);
  g_clear_object(&voice->stream);
  g_free(voice->name);
  g_free(voice);
}

static void
drop_voices(RpSpeaker *self)
{
  g_queue_clear_full(&self->voices, voice_free);
}

static gboolean
is_muted(RpSpeaker *self)
{
  return rp_session_get_state(self->session, "muted") != NULL;
}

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

static Voice *
open_voice(RpSpeaker *self, const char *name)
{
  g_autoptr(GFile) file = g_file_resolve_relative_path(rp_session_get_folder(self->session), name);
  Voice *voice = g_new0(Voice, 1);

  voice->name = g_strdup(name);
  voice->stream = is_sound(file) ? gtk_media_file_new_for_file(file) : NULL;
  return voice;
}

/* Takes a voice for @name out of the queue, or opens one. */
static Voice *
take_voice(RpSpeaker *self, const char *name)
{
  for (GList *link = self->voices.head; link; link = link->next) {
    Voice *voice = link->data;

    if (g_str_equal(voice->name, name) &&
        !(voice->stream && gtk_media_stream_get_playing(voice->stream))) {
      g_queue_delete_link(&self->voices, link);
      return voice;
    }
  }
  if (self->voices.length == MAX_VOICES)
    voice_free(g_queue_pop_head(&self->voices));
  return open_voice(self, name);
}

static void
sound(RpSpeaker *self, const RpEvent *event)
{
  Voice *voice = take_voice(self, event->name);

  g_queue_push_tail(&self->voices, voice);
  if (!voice->stream)
    return;
  gtk_media_stream_set_volume(voice->stream, (double)event->amount / 100);
  gtk_media_stream_seek(voice->stream, 0);
  gtk_media_stream_play(voice->stream);
}

static void
on_played(RpSpeaker *self, int from, int to, RpPlayer *player)
{
  const RpRun *run = rp_player_get_run(player);
  g_autoptr(GHashTable) started = g_hash_table_new(g_str_hash, g_str_equal);
  int end = is_muted(self) ? 0 : rp_run_find_event(run, to + 1);

  for (int i = rp_run_find_event(run, from + 1); i < end; i++) {
    const RpEvent *event = rp_run_get_event(run, i);

    /* A crowd that makes one sound at once would only make it louder. */
    if (event->kind == RP_EVENT_SOUND && event->name && g_hash_table_size(started) < MAX_VOICES &&
        g_hash_table_add(started, (gpointer)event->name))
      sound(self, event);
  }
}

static void
hush(RpSpeaker *self)
{
  for (GList *link = self->voices.head; link; link = link->next) {
    Voice *voice = link->data;

    if (voice->stream)
      gtk_media_stream_pause(voice->stream);
  }
}

/* The last sound of a battle may ring on past its end. */
static void
on_playing_changed(RpSpeaker *self, GParamSpec *pspec, RpPlayer *player)
{
  const RpRun *run = rp_player_get_run(player);

  if (!rp_player_get_playing(player) && rp_player_get_tick(player) < rp_run_get_duration(run))
    hush(self);
}

RpSpeaker *
rp_speaker_new(RpSession *session)
{
  RpSpeaker *self = g_object_new(RP_TYPE_SPEAKER, NULL);
  RpPlayer *player = rp_session_get_player(session);

  self->session = session;
  g_signal_connect_object(player, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "notify::playing", G_CALLBACK(on_playing_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "art-changed", G_CALLBACK(drop_voices), self, G_CONNECT_SWAPPED);
  return self;
}

static void
rp_speaker_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean(value, is_muted(RP_SPEAKER(object)));
}

static void
rp_speaker_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RpSpeaker *self = RP_SPEAKER(object);

  rp_session_set_state(self->session, "muted", g_value_get_boolean(value) ? "yes" : NULL);
  hush(self);
}

static void
rp_speaker_finalize(GObject *object)
{
  drop_voices(RP_SPEAKER(object));
  G_OBJECT_CLASS(rp_speaker_parent_class)->finalize(object);
}

static void
rp_speaker_class_init(RpSpeakerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = rp_speaker_get_property;
  object_class->set_property = rp_speaker_set_property;
  object_class->finalize = rp_speaker_finalize;
  g_object_class_install_property(
      object_class, PROP_MUTED,
      g_param_spec_boolean("muted", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
rp_speaker_init(RpSpeaker *self)
{
  g_queue_init(&self->voices);
}
