/* Each change leaves a mix, which holds all that sounds until the next one. So any tick is one
 * search away, however many fades overlap. */
#include "music.h"

#include "log.h"

static int32_t
search(const RpRun *run, int32_t tick)
{
  return rp_array_find_after(&run->mixes, sizeof(RpMix), tick) - 1;
}

static const RpMix *
find_mix(const RpRun *run, int32_t tick)
{
  static const RpMix silence = { 0 };
  int32_t index = search(run, tick);

  return rp_array_has(&run->mixes, index) ? RP_AT(&run->mixes, RpMix, index) : &silence;
}

static int32_t
get_level(const RpPiece *piece, int32_t tick)
{
  return rp_ease(piece->from, piece->to, piece->fade, RP_EASE_LINEAR, tick - piece->fade_start);
}

static bool
has_faded(const RpPiece *piece, int32_t tick)
{
  return piece->to == 0 && tick - piece->fade_start >= piece->fade;
}

static RpPiece
refade(RpPiece piece, int32_t tick, int32_t fade, int32_t to)
{
  piece.from = get_level(&piece, tick);
  piece.to = to;
  piece.fade_start = tick;
  piece.fade = fade;
  return piece;
}

/* A piece that is already on its way out is never kept longer. */
static RpPiece
fade_out(const RpPiece *piece, int32_t tick, int32_t fade)
{
  return has_faded(piece, tick + fade) ? *piece : refade(*piece, tick, fade, 0);
}

/* The loop that goes on in answer to @request, or NULL. */
static const RpPiece *
find_kept(const RpMix *mix, const RpMusicRequest *request, int32_t tick)
{
  for (const RpPiece *piece = mix->pieces; piece < mix->pieces + mix->n_pieces; piece++) {
    if (piece->file == request->file && piece->loop && request->loop && !has_faded(piece, tick))
      return piece;
  }
  return NULL;
}

static RpMix
remix(const RpMix *old, const RpMusicRequest *request, int32_t tick)
{
  const RpPiece *kept = find_kept(old, request, tick);
  RpMix mix = { tick };

  if (request->file != RP_NONE) {
    RpPiece wanted = kept != NULL ? *kept : (RpPiece){ request->file, tick, request->loop };

    mix.pieces[mix.n_pieces++] =
        refade(wanted, tick, request->fade, request->volume * RP_FULL_LEVEL / 100);
  }
  for (const RpPiece *piece = old->pieces; piece < old->pieces + old->n_pieces; piece++) {
    /* One that is replaced on the tick of its start is never heard. */
    if (piece != kept && piece->start < tick && !has_faded(piece, tick) &&
        mix.n_pieces < RP_MAX_MUSIC)
      mix.pieces[mix.n_pieces++] = fade_out(piece, tick, request->fade);
  }
  return mix;
}

void
rp_music_change(RpRun *run, const RpMusicRequest *request, RpOrigin origin)
{
  int32_t tick = rp_clock_get_tick(&run->clock, run->clock.now);
  RpEvent *event = rp_log_add_named(run, RP_EVENT_MUSIC, NULL, request->file, origin);

  if (event != NULL)
    event->amount = request->file != RP_NONE ? request->volume : 0;
  if (run->history != NULL && rp_array_make_room(&run->mixes, sizeof(RpMix), run->history)) {
    RpMix mix = remix(find_mix(run, tick), request, tick);

    *RP_AT(&run->mixes, RpMix, run->mixes.end++) = mix;
  }
}

void
rp_music_forget(RpRun *run, int32_t tick)
{
  int32_t index = search(run, tick);

  if (rp_array_has(&run->mixes, index))
    rp_array_forget(&run->mixes, sizeof(RpMix), index);
}

bool
rp_run_view_music(const RpRun *run, int32_t index, int32_t tick, RpMusicView *view)
{
  const RpMix *mix = find_mix(run, tick);
  int32_t n_sounding = 0;

  for (const RpPiece *piece = mix->pieces; piece < mix->pieces + mix->n_pieces; piece++) {
    if (has_faded(piece, tick) || n_sounding++ != index)
      continue;
    *view = (RpMusicView){
      .file = rp_run_get_string(run, piece->file),
      .start = piece->start,
      .volume = (float)get_level(piece, tick) / RP_FULL_LEVEL,
      .loop = piece->loop,
    };
    return true;
  }
  return false;
}
