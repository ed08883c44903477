#include "export/film/soundtrack.h"

#include <math.h>

#define SAMPLES_PER_TICK (RP_SAMPLE_RATE / RP_TICKS_PER_SECOND)
/* One more sound than this cuts the oldest short. */
#define MAX_VOICES 32
/* Music that outlasts the film fades over this many ticks, in place of breaking off. */
#define CLOSING_TICKS 15

typedef struct {
  const RpExportJob *job;
  const RpRun *run;
  int end;            /* the tick after the last one */
  GHashTable *sounds; /* GArrays of RpSamples, by file */
  GQueue voices;      /* the events of the sounds that may still ring, the oldest first */
  int next_event;
  RpSample block[SAMPLES_PER_TICK];
} Mixer;

static void
mixer_clear(Mixer *mixer)
{
  g_hash_table_unref(mixer->sounds);
  g_queue_clear(&mixer->voices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mixer, mixer_clear)

static GArray *
load(const Mixer *mixer, const char *name)
{
  const RpExportJob *job = mixer->job;
  g_autoptr(GFile) file = g_file_resolve_relative_path(rp_art_library_get_folder(job->art), name);
  GArray *samples = rp_sound_decode(file, (double)mixer->end / RP_TICKS_PER_SECOND);

  if (samples == NULL && job->on_silent_file != NULL)
    job->on_silent_file(name, job->user_data);
  return samples != NULL ? samples : g_array_new(FALSE, FALSE, sizeof(RpSample));
}

static const GArray *
get_samples(Mixer *mixer, const char *name)
{
  GArray *samples = g_hash_table_lookup(mixer->sounds, name);

  if (samples == NULL) {
    samples = load(mixer, name);
    g_hash_table_insert(mixer->sounds, (gpointer)name, samples);
  }
  return samples;
}

/* Adds the tick of @sound that lies @elapsed ticks into it, at a volume that glides @from @to. */
static void
add(Mixer *mixer, const GArray *sound, int elapsed, gboolean loop, float from, float to)
{
  guint64 at = (guint64)elapsed * SAMPLES_PER_TICK;

  for (int i = 0; i < SAMPLES_PER_TICK; i++, at++) {
    float volume = from + (to - from) * (float)i / SAMPLES_PER_TICK;

    if (at >= sound->len && loop && sound->len > 0)
      at %= sound->len;
    if (at >= sound->len)
      return;
    mixer->block[i].left += g_array_index(sound, RpSample, at).left * volume;
    mixer->block[i].right += g_array_index(sound, RpSample, at).right * volume;
  }
}

/* Sounds */

/* A crowd that makes one sound at once would only make it louder. */
static gboolean
is_doubled(const Mixer *mixer, const RpEvent *event)
{
  for (const GList *link = mixer->voices.tail; link != NULL; link = link->prev) {
    const RpEvent *other = link->data;

    if (other->tick == event->tick && g_str_equal(other->name, event->name))
      return TRUE;
  }
  return FALSE;
}

static gboolean
rings_at(Mixer *mixer, const RpEvent *event, int tick)
{
  return (gint64)(tick - event->tick) * SAMPLES_PER_TICK < get_samples(mixer, event->name)->len;
}

/* Takes in the sounds up to @tick, so also those that ring on from before the film. */
static void
start_voices(Mixer *mixer, int tick)
{
  for (int end = rp_run_find_event(mixer->run, tick + 1); mixer->next_event < end;) {
    const RpEvent *event = rp_run_get_event(mixer->run, mixer->next_event++);

    if (event->kind != RP_EVENT_SOUND || is_doubled(mixer, event) || !rings_at(mixer, event, tick))
      continue;
    g_queue_push_tail(&mixer->voices, (gpointer)event);
    if (mixer->voices.length > MAX_VOICES)
      g_queue_pop_head(&mixer->voices);
  }
}

static void
add_sounds(Mixer *mixer, int tick)
{
  start_voices(mixer, tick);
  for (guint i = mixer->voices.length; i > 0; i--) {
    RpEvent *event = g_queue_pop_head(&mixer->voices);
    float volume = (float)event->amount / 100;

    add(mixer, get_samples(mixer, event->name), tick - event->tick, FALSE, volume, volume);
    if (rings_at(mixer, event, tick + 1))
      g_queue_push_tail(&mixer->voices, event);
  }
}

/* Music */

/* That of the piece which began at @start. */
static float
get_music_volume(const Mixer *mixer, int start, int tick)
{
  RpMusicView piece;

  for (int i = 0; rp_run_view_music(mixer->run, i, tick, &piece); i++) {
    if (piece.start == start)
      return piece.volume * (float)MIN(mixer->end - tick, CLOSING_TICKS) / CLOSING_TICKS;
  }
  return 0;
}

static void
add_music(Mixer *mixer, int tick)
{
  RpMusicView piece;

  for (int i = 0; rp_run_view_music(mixer->run, i, tick, &piece); i++)
    add(mixer, get_samples(mixer, piece.file), tick - piece.start, piece.loop,
        get_music_volume(mixer, piece.start, tick), get_music_volume(mixer, piece.start, tick + 1));
}

/* The file */

/* Fills the block, and returns its peak. */
static float
mix(Mixer *mixer, int tick)
{
  float peak = 0;

  memset(mixer->block, 0, sizeof mixer->block);
  add_sounds(mixer, tick);
  add_music(mixer, tick);
  for (int i = 0; i < SAMPLES_PER_TICK; i++)
    peak = fmaxf(peak, fmaxf(fabsf(mixer->block[i].left), fabsf(mixer->block[i].right)));
  return peak;
}

gboolean
rp_soundtrack_write(const RpExportJob *job, const RpRun *run, int n_ticks, GFile *file, float *peak,
                    GError **error)
{
  g_autoptr(GFileOutputStream) out = g_file_create(file, G_FILE_CREATE_NONE, NULL, error);
  g_auto(Mixer) mixer = {
    job,
    run,
    job->first + n_ticks,
    g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref),
  };
  const goffset size = sizeof mixer.block;

  *peak = 0;
  if (out == NULL)
    return FALSE;
  for (int i = 0; i < n_ticks; i++) {
    float loudest = mix(&mixer, job->first + i);

    if (g_cancellable_set_error_if_cancelled(job->cancellable, error))
      return FALSE;
    *peak = fmaxf(*peak, loudest);
    /* Silence is left as a hole in the file, which takes no room. */
    if (loudest > 0 &&
        (!g_seekable_seek(G_SEEKABLE(out), i * size, G_SEEK_SET, NULL, error) ||
         !g_output_stream_write_all(G_OUTPUT_STREAM(out), mixer.block, size, NULL, NULL, error)))
      return FALSE;
  }
  return g_seekable_truncate(G_SEEKABLE(out), n_ticks * size, NULL, error) &&
         g_output_stream_close(G_OUTPUT_STREAM(out), NULL, error);
}
