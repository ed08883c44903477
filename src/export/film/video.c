/* GIF, MP4 and WebM, by piping a film's frames to ffmpeg, which reads its soundtrack from a file.
 *
 * ffmpeg works in a scratch folder, on files with fixed names, so no name that a user chose ever
 * reaches its command line. */
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "export/film/film.h"
#include "export/film/soundtrack.h"
#include "model/io/output.h"

/* A GIF's palette is chosen from this many frames, spread over the film. */
#define N_PALETTE_FRAMES 48

/* 4:2:0 video needs even sides, and players assume BT.709 colors. */
#define TO_YUV                                                                     \
  "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p " \
  "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "

typedef struct {
  const char *suffix;
  int fps;
  int max_fps;
  const char *palette_arguments; /* for a first pass, or NULL */
  const char *arguments;
  const char *sound_arguments; /* or NULL if it cannot hold sound */
} Codec;

static const Codec codecs[] = {
  /* Without dither, what does not move stays the same, and only what changes is stored. Were
   * the palette a second input, ffmpeg would hoard frames until it came round to reading it.
   * A GIF counts in 10 ms, and browsers stretch a frame as short as that to 100. */
  { ".gif", 30, 50, "-vf palettegen -update 1 palette.png",
    "-lavfi movie=palette.png[p];[0][p]paletteuse=dither=none:diff_mode=rectangle -f gif film" },
  { ".mp4", 60, RP_TICKS_PER_SECOND, NULL,
    TO_YUV "-c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4 film",
    "-c:a aac -b:a 192k" },
  { ".webm", 60, RP_TICKS_PER_SECOND, NULL,
    TO_YUV "-c:v libvpx-vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 26 -b:v 0 -f webm film",
    "-c:a libopus -b:a 128k" },
};

typedef struct {
  const RpExportJob *job;
  RpFilm *film;
  const char *folder;
} Encoding;

static GSubprocess *
start_ffmpeg(const Encoding *encoding, const char *arguments, GError **error)
{
  const RpFilm *film = encoding->film;
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE |
                                G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *line = g_strdup_printf(
      "ffmpeg -v error -f rawvideo -pixel_format %s -video_size %dx%d -framerate %d -i pipe:0 %s",
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? "bgra" : "argb", film->width, film->height, film->fps,
      arguments);
  g_auto(GStrv) argv = g_strsplit(line, " ", -1);

  g_subprocess_launcher_set_cwd(launcher, encoding->folder);
  return g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, error);
}

/* The first encoder in @arguments that this ffmpeg was built without, or NULL. */
static char *
find_missing_encoder(const char *arguments)
{
  g_autoptr(GSubprocess) ffmpeg =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                       "ffmpeg", "-encoders", NULL);
  g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
  g_autofree char *listing = NULL;

  if (ffmpeg == NULL || !g_subprocess_communicate_utf8(ffmpeg, NULL, NULL, &listing, NULL, NULL) ||
      !g_subprocess_get_successful(ffmpeg))
    return NULL;
  for (char **word = words + 1; *word != NULL; word++) {
    g_autofree char *spaced = g_strdup_printf(" %s ", *word);

    if (g_str_has_prefix(word[-1], "-c:") && strstr(listing, spaced) == NULL)
      return g_strdup(*word);
  }
  return NULL;
}

/* ffmpeg itself may only complain of an option that the encoder would have known. */
static gboolean
check_encoders(const char *arguments, GError **error)
{
  g_autofree char *missing = find_missing_encoder(arguments);

  if (missing != NULL)
    g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_MISSING,
                _("This ffmpeg was built without the encoder “%s”. Install a full one, such as "
                  "Debian’s or Ubuntu’s “ffmpeg” or RPM Fusion’s, or choose another of MP4, WebM "
                  "and GIF."),
                missing);
  return missing == NULL;
}

/* Has a thread of its own, as ffmpeg would stop once a pipe that nobody reads is full. */
static gpointer
read_log(gpointer pipe)
{
  g_autoptr(GOutputStream) copy = g_memory_output_stream_new_resizable();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(copy);
  gssize size = g_output_stream_splice(copy, pipe, G_OUTPUT_STREAM_SPLICE_NONE, NULL, NULL);

  return size > 0 ? g_utf8_make_valid(g_memory_output_stream_get_data(memory), size) : g_strdup("");
}

/* Sends @count frames, spread over the film. Only a pass with every frame counts as progress. */
static gboolean
send_frames(const Encoding *encoding, GOutputStream *pipe, int count)
{
  RpFilm *film = encoding->film;

  for (int i = 0; i < count; i++) {
    cairo_surface_t *frame = rp_film_paint(film, (int)((gint64)i * film->n_frames / count));
    gsize size = (gsize)cairo_image_surface_get_stride(frame) * film->height;

    if (!rp_export_job_advance(encoding->job, count == film->n_frames ? (double)i / count : 0,
                               NULL) ||
        !g_output_stream_write_all(pipe, cairo_image_surface_get_data(frame), size, NULL,
                                   encoding->job->cancellable, NULL))
      return FALSE;
  }
  return g_output_stream_close(pipe, NULL, NULL);
}

static gboolean
run_pass(const Encoding *encoding, const char *arguments, int n_frames, GError **error)
{
  GCancellable *cancellable = encoding->job->cancellable;
  g_autoptr(GSubprocess) ffmpeg = start_ffmpeg(encoding, arguments, error);

  if (ffmpeg == NULL)
    return FALSE;

  GThread *reader = g_thread_new("ffmpeg-log", read_log, g_subprocess_get_stderr_pipe(ffmpeg));
  gboolean done = send_frames(encoding, g_subprocess_get_stdin_pipe(ffmpeg), n_frames) &&
                  g_subprocess_wait_check(ffmpeg, cancellable, NULL);

  if (!done) {
    g_subprocess_force_exit(ffmpeg);
    /* If that only ended a wrapper, this ends the program behind it. */
    g_output_stream_close(g_subprocess_get_stdin_pipe(ffmpeg), NULL, NULL);
    g_subprocess_wait(ffmpeg, NULL, NULL);
  }

  g_autofree char *log = g_thread_join(reader);

  if (!done && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
      check_encoders(arguments, error))
    g_set_error(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED, _("ffmpeg failed: %s"),
                g_strstrip(log));
  return done;
}

/* Mixes the soundtrack, and returns the arguments of the pass that writes the film. */
static char *
prepare_last_pass(const Encoding *encoding, const Codec *codec, GError **error)
{
  const RpFilm *film = encoding->film;
  g_autoptr(GFile) file = g_file_new_build_filename(encoding->folder, "sound", NULL);
  int n_ticks = (int)(((gint64)film->n_frames * RP_TICKS_PER_SECOND + film->fps - 1) / film->fps);
  char volume[G_ASCII_DTOSTR_BUF_SIZE];
  float peak = 0;

  if (codec->sound_arguments != NULL &&
      !rp_soundtrack_write(encoding->job, rp_playback_get_run(film->playback), n_ticks, file, &peak,
                           error))
    return NULL;
  if (peak == 0)
    return g_strdup(codec->arguments);
  /* A mix that would clip is made quieter as a whole. */
  return g_strdup_printf("-f %s -ar %d -ac 2 -i sound -af volume=%s %s %s",
                         G_BYTE_ORDER == G_LITTLE_ENDIAN ? "f32le" : "f32be", RP_SAMPLE_RATE,
                         g_ascii_dtostr(volume, sizeof volume, 1 / MAX(peak, 1.0)),
                         codec->sound_arguments, codec->arguments);
}

static gboolean
encode(const Encoding *encoding, const Codec *codec, GFile *target, GError **error)
{
  int n_frames = encoding->film->n_frames;
  g_autofree char *arguments = prepare_last_pass(encoding, codec, error);

  if (arguments == NULL ||
      (codec->palette_arguments != NULL &&
       !run_pass(encoding, codec->palette_arguments, MIN(n_frames, N_PALETTE_FRAMES), error)) ||
      !run_pass(encoding, arguments, n_frames, error))
    return FALSE;

  g_autofree char *path = g_build_filename(encoding->folder, "film", NULL);
  g_autoptr(GMappedFile) result = g_mapped_file_new(path, FALSE, error);
  g_autoptr(GBytes) bytes = result != NULL ? g_mapped_file_get_bytes(result) : NULL;
  return bytes != NULL && rp_output_save(target, bytes, encoding->job->cancellable, error);
}

static void
remove_scratch(const char *folder)
{
  static const char *const names[] = { "film", "palette.png", "sound" };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = g_build_filename(folder, names[i], NULL);

    g_unlink(path);
  }
  g_rmdir(folder);
}

static gboolean
write_video(const RpExportJob *job, const Codec *codec, GFile *target, GError **error)
{
  g_autofree char *ffmpeg = g_find_program_in_path("ffmpeg");

  if (ffmpeg == NULL) {
    g_set_error_literal(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_MISSING,
                        _("GIF and video need ffmpeg. Install it, on Debian or Ubuntu with “sudo "
                          "apt install ffmpeg”, or export a folder of PNG files."));
    return FALSE;
  }

  RpExportJob limited = *job;
  limited.fps = MIN(job->fps, codec->max_fps);

  g_autoptr(RpFilm) film = rp_film_new(&limited, codec->fps, error);
  g_autofree char *folder = film != NULL ? g_dir_make_tmp("riposte-XXXXXX", error) : NULL;
  if (folder == NULL)
    return FALSE;

  gboolean done = encode(&(Encoding){ job, film, folder }, codec, target, error);
  remove_scratch(folder);
  return done;
}

static const Codec *
find_codec(GFile *target)
{
  g_autofree char *name = g_file_get_basename(target);
  const char *suffix = strrchr(name, '.');

  for (gsize i = 0; suffix != NULL && i < G_N_ELEMENTS(codecs); i++) {
    if (g_ascii_strcasecmp(suffix, codecs[i].suffix) == 0)
      return &codecs[i];
  }
  return NULL;
}

gboolean
rp_export_check_film_name(GFile *target, GError **error)
{
  g_autofree char *name = g_file_get_basename(target);

  if (find_codec(target) != NULL || strchr(name, '.') == NULL ||
      g_file_query_file_type(target, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    return TRUE;
  g_set_error_literal(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                      _("End the name in .gif, .mp4 or .webm, or name a folder for PNG files"));
  return FALSE;
}

gboolean
rp_export_film(const RpExportJob *job, GFile *target, GError **error)
{
  const Codec *codec = find_codec(target);

  if (codec != NULL)
    return write_video(job, codec, target, error);
  return rp_export_check_film_name(target, error) && rp_film_write_sequence(job, target, error);
}
