#include "export/film/film.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/folder-writer.h"
#include "export/png-queue.h"
#include "model/io/output.h"

RpFilm *
rp_film_new(const RpExportJob *job, int default_fps, GError **error)
{
  g_autoptr(RpFilm) film = g_new0(RpFilm, 1);

  film->playback = rp_export_job_play(job, error);
  if (film->playback == NULL)
    return NULL;

  const RpRun *run = rp_playback_get_run(film->playback);
  const RpProgram *program = rp_run_get_program(run);
  int last = MIN(job->last > 0 ? job->last : RP_FOREVER, rp_run_get_duration(run));

  if (job->last > 0 && job->first > last) {
    g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                _("The battle ends at tick %d, before the first one to show"), last);
    return NULL;
  }

  film->first = job->first;
  film->fps = job->fps > 0 ? job->fps : default_fps;
  film->n_frames = 1 + (int)((gint64)MAX(last - job->first, 0) * film->fps / RP_TICKS_PER_SECOND);
  film->zoom = job->scale > 0 ? job->scale / 100.0 : 1;
  film->width = MAX((int)round(rp_program_get_width(program) * film->zoom), 1);
  film->height = MAX((int)round(rp_program_get_height(program) * film->zoom), 1);
  if (MAX(film->width, film->height) > RP_FILM_MAX_SIDE) {
    g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                _("A picture can be at most %d px each way"), RP_FILM_MAX_SIDE);
    return NULL;
  }

  film->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, film->width, film->height);
  if (cairo_surface_status(film->surface) != CAIRO_STATUS_SUCCESS) {
    g_set_error_literal(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                        _("There is not enough memory for a picture of this size"));
    return NULL;
  }
  film->painter = rp_painter_new(job->art);
  rp_painter_set_source(film->painter, job->root, program);
  return g_steal_pointer(&film);
}

void
rp_film_free(RpFilm *film)
{
  g_clear_pointer(&film->surface, cairo_surface_destroy);
  g_clear_pointer(&film->painter, rp_painter_free);
  g_clear_pointer(&film->playback, rp_playback_unref);
  rp_scene_clear(&film->scene);
  g_free(film);
}

cairo_surface_t *
rp_film_paint(RpFilm *film, int index)
{
  int tick = film->first + (int)((gint64)index * RP_TICKS_PER_SECOND / film->fps);

  rp_run_sample(rp_playback_get_run(film->playback), tick, &film->scene);
  rp_painter_fill(film->painter, film->surface, &film->scene, film->zoom);
  return film->surface;
}

/* The pixels are borrowed until the next frame is painted. */
static RpRaster
paint_raster(RpFilm *film, int index)
{
  return (RpRaster){ RP_RASTER_FRAME, film->width, film->height,
                     cairo_image_surface_get_data(rp_film_paint(film, index)) };
}

gboolean
rp_export_frame(const RpExportJob *job, GFile *target, GError **error)
{
  g_autoptr(RpFilm) film = rp_film_new(job, RP_TICKS_PER_SECOND, error);
  g_autoptr(GBytes) png = NULL;
  RpRaster raster;

  if (film == NULL)
    return FALSE;
  raster = paint_raster(film, 0);
  png = rp_raster_to_png(&raster, error);
  return png != NULL && rp_output_save(target, png, job->cancellable, error);
}

static gboolean
add_to_folder(gpointer writer, const char *name, GBytes *contents, GError **error)
{
  return rp_folder_writer_add(writer, name, contents, error);
}

gboolean
rp_film_write_sequence(const RpExportJob *job, GFile *folder, GError **error)
{
  g_autoptr(RpFilm) film = rp_film_new(job, RP_TICKS_PER_SECOND, error);
  g_autoptr(RpFolderWriter) writer =
      film != NULL ? rp_folder_writer_new(folder, ".riposte-frames.json", job->inputs, error)
                   : NULL;
  g_autoptr(RpPngQueue) queue = rp_png_queue_new(add_to_folder, writer);

  if (writer == NULL)
    return FALSE;

  int n_digits = MAX(5, (int)log10(film->n_frames) + 1);
  for (int i = 0; i < film->n_frames; i++) {
    g_autofree char *name = g_strdup_printf("frame-%0*d.png", n_digits, i);
    RpRaster raster = paint_raster(film, i);

    if (!rp_png_queue_add(queue, name, &raster, error) ||
        !rp_export_job_advance(job, (i + 1.0) / film->n_frames, error))
      return FALSE;
  }
  return rp_png_queue_finish(queue, error) && rp_folder_writer_commit(writer, error);
}
