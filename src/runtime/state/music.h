/* The music of a run. It is timed in ticks, so that it goes on through a hit-stop. */
#pragma once

#include "run.h"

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
