#include "export/film.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/stamp.h"
#include "export/folder-writer.h"
#include "export/png.h"
#include "model/output.h"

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
  g_autoptr(cairo_t) cr = cairo_create(film->surface);
  int tick = film->first + (int)((gint64)index * RP_TICKS_PER_SECOND / film->fps);

  rp_run_sample(rp_playback_get_run(film->playback), tick, &film->scene);
  rp_painter_paint(film->painter, cr, &film->scene, film->zoom);
  cairo_surface_flush(film->surface);
  return film->surface;
}

/* cairo's own PNG writer has no faster setting, and takes most of a film's time. */
static GBytes *
paint_png(RpFilm *film, int index, GError **error)
{
  const guint32 *in = (const guint32 *)cairo_image_surface_get_data(rp_film_paint(film, index));
  gsize count = (gsize)film->width * film->height;
  g_autofree guint8 *out = g_malloc_n(count, 3);
  g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new_from_data(
      out, GDK_COLORSPACE_RGB, FALSE, 8, film->width, film->height, 3 * film->width, NULL, NULL);

  for (gsize i = 0; i < 3 * count; i += 3, in++) {
    out[i] = *in >> 16 & 0xff;
    out[i + 1] = *in >> 8 & 0xff;
    out[i + 2] = *in & 0xff;
  }
  return rp_png_encode(pixels, RP_PNG_FAST, error);
}

gboolean
rp_export_frame(const RpExportJob *job, GFile *target, GError **error)
{
  g_autoptr(RpFilm) film = rp_film_new(job, RP_TICKS_PER_SECOND, error);
  g_autoptr(GBytes) png = film != NULL ? paint_png(film, 0, error) : NULL;

  return png != NULL && rp_output_save(target, png, job->cancellable, error);
}

gboolean
rp_film_write_sequence(const RpExportJob *job, GFile *folder, GError **error)
{
  g_autoptr(RpFilm) film = rp_film_new(job, RP_TICKS_PER_SECOND, error);
  g_autoptr(RpFolderWriter) writer =
      film != NULL ? rp_folder_writer_new(folder, ".riposte-frames.json", error) : NULL;

  if (writer == NULL)
    return FALSE;

  int n_digits = MAX(5, (int)log10(film->n_frames) + 1);
  for (int i = 0; i < film->n_frames; i++) {
    g_autofree char *name = g_strdup_printf("frame-%0*d.png", n_digits, i);
    g_autoptr(GBytes) png = paint_png(film, i, error);

    if (png == NULL || !rp_folder_writer_add(writer, name, png, error) ||
        !rp_export_job_advance(job, (i + 1.0) / film->n_frames, error))
      return FALSE;
  }
  return rp_folder_writer_commit(writer, error);
}
