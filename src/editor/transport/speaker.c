#include "editor/transport/speaker.h"

#include "editor/previews/voice.h"
#include "editor/transport/jukebox.h"

#define MAX_VOICES 12
/* How many events ahead of the playhead are searched for sounds to open. */
#define LOOK_AHEAD 1000

struct _RpSpeaker {
  GObject parent_instance;
  RpSession *session;
  GQueue voices; /* of RpVoice, the least recently started first */
  RpJukebox *jukebox;
};

G_DEFINE_FINAL_TYPE(RpSpeaker, rp_speaker, G_TYPE_OBJECT)

enum {
  PROP_MUTED = 1
};

static void
drop_voices(RpSpeaker *self)
{
  g_queue_clear_full(&self->voices, (GDestroyNotify)rp_voice_free);
  rp_jukebox_close_files(self->jukebox);
}

static gboolean
is_muted(RpSpeaker *self)
{
  return rp_session_get_state(self->session, "muted") != NULL;
}

/* A sound is slow to open, so a voice that has ended serves the next time its file sounds. */
static GList *
find_idle_voice(RpSpeaker *self, const char *name)
{
  GList *link = self->voices.head;

  while (link &&
         (!g_str_equal(rp_voice_get_name(link->data), name) || rp_voice_is_busy(link->data)))
    link = link->next;
  return link;
}

static GList *
add_voice(RpSpeaker *self, const char *name)
{
  if (self->voices.length == MAX_VOICES)
    rp_voice_free(g_queue_pop_head(&self->voices));
  g_queue_push_tail(&self->voices, rp_voice_new(rp_session_get_art(self->session), name));
  return self->voices.tail;
}

static void
sound(RpSpeaker *self, const RpEvent *event)
{
  GList *link = find_idle_voice(self, event->name);

  if (!link)
    link = add_voice(self, event->name);
  g_queue_unlink(&self->voices, link);
  g_queue_push_tail_link(&self->voices, link);
  rp_voice_play(link->data, (double)event->amount / 100);
}

static gboolean
is_sound(const RpEvent *event)
{
  return event->kind == RP_EVENT_SOUND && event->name;
}

/* Opens the sounds that come next, so that they are on time. */
static void
prepare(RpSpeaker *self, const RpRun *run, int tick)
{
  int first = rp_run_find_event(run, tick);
  const RpEvent *event;

  for (int i = first; i < first + LOOK_AHEAD && self->voices.length < MAX_VOICES &&
                      (event = rp_run_get_event(run, i));
       i++)
    if (is_sound(event) && !find_idle_voice(self, event->name))
      add_voice(self, event->name);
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
    if (is_sound(event) && g_hash_table_size(started) < MAX_VOICES &&
        g_hash_table_add(started, (gpointer)event->name))
      sound(self, event);
  }
  /* An earlier handler may have paused. */
  if (!is_muted(self) && rp_player_get_playing(player))
    rp_jukebox_play(self->jukebox, rp_session_get_art(self->session), run, from, to);
}

static void
hush(RpSpeaker *self)
{
  for (GList *link = self->voices.head; link; link = link->next)
    rp_voice_hush(link->data);
  rp_jukebox_hush(self->jukebox);
}

/* The last sound of a battle may ring on past its end, but not its music. */
static void
on_playing_changed(RpSpeaker *self, GParamSpec *pspec, RpPlayer *player)
{
  const RpRun *run = rp_player_get_run(player);

  if (rp_player_get_playing(player) && !is_muted(self))
    prepare(self, run, rp_player_get_tick(player));
  else if (rp_player_get_tick(player) < rp_run_get_duration(run))
    hush(self);
  else
    rp_jukebox_hush(self->jukebox);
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
  rp_jukebox_free(RP_SPEAKER(object)->jukebox);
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
  self->jukebox = rp_jukebox_new();
}
