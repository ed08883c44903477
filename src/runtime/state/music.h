/* The music of a run. It is timed in ticks, so that it goes on through a hit-stop. */
#pragma once

#include "run.h"

/* Levels are finer than percent, so that a long fade has no steps. */
#define RP_FULL_LEVEL 10000

typedef struct {
  int32_t file;
  int32_t start;
  bool loop;
  int32_t fade_start, fade;
  int32_t from, to; /* levels */
} RpPiece;

/* All that sounds from one change until the next. */
typedef struct {
  int32_t tick;
  int32_t n_pieces;
  RpPiece pieces[RP_MAX_MUSIC]; /* the latest to be asked for comes first */
} RpMix;

typedef struct {
  int32_t file;   /* a string, or RP_NONE for silence */
  int32_t volume; /* in percent */
  int32_t fade;   /* in ticks */
  bool loop;
} RpMusicRequest;

/* From now on, fades the requested piece in and all others out. */
void rp_music_change(RpRun *run, const RpMusicRequest *request, RpOrigin origin);

/* Drops what only ticks before @tick need. */
void rp_music_forget(RpRun *run, int32_t tick);
