#include "editor/transport/jukebox.h"

#include "editor/previews/voice.h"

typedef struct {
  RpVoice *voice;
  int start; /* that of its piece, or RP_NONE while it rests */
  gboolean loop;
} Deck;

struct RpJukebox {
  GQueue decks; /* the most recently played first. A file is slow to open, so those at rest stay. */
  int tick;
};

static void
deck_free(gpointer deck)
{
  rp_voice_free(((Deck *)deck)->voice);
  g_free(deck);
}

static void
rest(Deck *deck)
{
  rp_voice_hush(deck->voice);
  deck->start = RP_NONE;
}

RpJukebox *
rp_jukebox_new(void)
{
  return g_new0(RpJukebox, 1);
}

void
rp_jukebox_free(RpJukebox *jukebox)
{
  rp_jukebox_close_files(jukebox);
  g_free(jukebox);
}

static gboolean
is_playing(const Deck *deck, const RpMusicView *piece)
{
  return deck->start == piece->start && deck->loop == piece->loop &&
         g_str_equal(rp_voice_get_name(deck->voice), piece->file);
}

static gboolean
is_needed(const Deck *deck, const RpRun *run, int tick)
{
  RpMusicView piece;

  for (int i = 0; rp_run_view_music(run, i, tick, &piece); i++) {
    if (is_playing(deck, &piece))
      return TRUE;
  }
  return FALSE;
}

/* The deck that plays @piece, or else one at rest that has its file, or else a new one. */
static Deck *
take_deck(RpJukebox *jukebox, RpArtLibrary *art, const RpMusicView *piece)
{
  Deck *found = NULL;

  for (GList *link = jukebox->decks.head; link; link = link->next) {
    Deck *deck = link->data;
    gboolean is_free =
        deck->start == RP_NONE && g_str_equal(rp_voice_get_name(deck->voice), piece->file);

    if (is_playing(deck, piece) || (is_free && !found))
      found = deck;
  }
  if (!g_queue_remove(&jukebox->decks, found)) {
    found = g_new(Deck, 1);
    found->voice = rp_voice_new(art, piece->file);
  }
  *found = (Deck){ found->voice, piece->start, piece->loop };
  g_queue_push_head(&jukebox->decks, found);
  return found;
}

void
rp_jukebox_play(RpJukebox *jukebox, RpArtLibrary *art, const RpRun *run, int from, int to)
{
  RpMusicView piece;

  for (GList *link = jukebox->decks.head; link; link = link->next) {
    if (from != jukebox->tick || !is_needed(link->data, run, to))
      rest(link->data);
  }
  for (int i = 0; rp_run_view_music(run, i, to, &piece); i++)
    rp_voice_sustain(take_deck(jukebox, art, &piece)->voice,
                     (gint64)(to - piece.start) * G_USEC_PER_SEC / RP_TICKS_PER_SECOND, piece.loop,
                     piece.volume);
  while (jukebox->decks.length > RP_MAX_MUSIC)
    deck_free(g_queue_pop_tail(&jukebox->decks));
  jukebox->tick = to;
}

void
rp_jukebox_hush(RpJukebox *jukebox)
{
  for (GList *link = jukebox->decks.head; link; link = link->next)
    rest(link->data);
}

void
rp_jukebox_close_files(RpJukebox *jukebox)
{
  g_queue_clear_full(&jukebox->decks, deck_free);
}
