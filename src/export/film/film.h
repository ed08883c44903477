/* A film: the frames of a job's range of ticks, painted one at a time. */
#pragma once

#include "draw/painter.h"
#include "export/export.h"

G_BEGIN_DECLS

/* The most pixels along a side of a frame. */
#define RP_FILM_MAX_SIDE 16384

typedef struct {
  int width, height; /* in pixels */
  int fps;
  int n_frames;
  RpPlayback *playback;
  /* Private */
  int first;
  double zoom;
  RpPainter *painter;
  RpScene scene;
  cairo_surface_t *surface;
} RpFilm;

/* Plays the job's battle. @default_fps applies unless the job has a rate. */
RpFilm *rp_film_new(const RpExportJob *job, int default_fps, GError **error);
void rp_film_free(RpFilm *film);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpFilm, rp_film_free)

/* Paints frame @index, and borrows it as an RGB24 image until the next call. */
cairo_surface_t *rp_film_paint(RpFilm *film, int index);

/* Writes each frame of the job as a numbered PNG file in @folder. */
gboolean rp_film_write_sequence(const RpExportJob *job, GFile *folder, GError **error);

G_END_DECLS
