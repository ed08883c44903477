#include "editor/previews/reel.h"

#include <math.h>

#include "analysis/playback.h"
#include "art/clip.h"
#include "art/skeleton/clips.h"
#include "art/skeleton/survey.h"
#include "draw/painter.h"
#include "draw/shapes.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define GROUND 0x2b3140 /* that of an empty stage, on which pale effects show too */
#define MAX_FRAMES 60
#define MAX_ZOOM 4
#define REST_MS 400 /* after a clip that does not loop */

/* Particles show on a stage this wide, at 20 frames a second. A still one is cut closer. */
#define STAGE_SIZE 360
#define STILL_STAGE_SIZE 120
#define TICKS_PER_FRAME 3
#define MS_PER_FRAME 50

static void
clear_frame(gpointer frame)
{
  cairo_surface_destroy(((RpReelFrame *)frame)->image);
}

/* Borrows the new frame's image. */
static cairo_surface_t *
add_frame(GArray *reel, int size, int ms)
{
  RpReelFrame frame = { cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size), ms };

  g_array_append_val(reel, frame);
  return frame.image;
}

/* Art */

/* Paints @frame so that @area, which is measured from its pivot, fits into @image. */
static void
paint_fitted(cairo_surface_t *image, const RpArtFrame *frame, const cairo_rectangle_int_t *area)
{
  int size = cairo_image_surface_get_width(image);
  double zoom = MIN((double)size / MAX(1, MAX(area->width, area->height)), MAX_ZOOM);
  cairo_t *cr = cairo_create(image);

  rp_set_color(cr, GROUND, 1);
  cairo_paint(cr);
  cairo_translate(cr, round(size / 2.0 - zoom * (frame->pivot.x + area->x + area->width / 2.0)),
                  round(size / 2.0 - zoom * (frame->pivot.y + area->y + area->height / 2.0)));
  rp_paint_still(cr, frame->still, zoom * (1 << frame->level), NULL);
  cairo_destroy(cr);
}

/* The area that holds all that @frames show, from their pivot. */
static cairo_rectangle_int_t
measure(const GArray *frames)
{
  cairo_region_t *shown = cairo_region_create();
  cairo_rectangle_int_t area;

  for (guint i = 0; i < frames->len; i++) {
    RpRect part = rp_art_frame_get_extent(&g_array_index(frames, RpArtFrame, i));

    cairo_region_union_rectangle(
        shown, &(cairo_rectangle_int_t){ part.x, part.y, part.width, part.height });
  }
  cairo_region_get_extents(shown, &area);
  cairo_region_destroy(shown);
  return area;
}

/* What plays once, such as a blast, is at its fullest in the middle. */
static void
paint_clip(GArray *reel, RpArtLibrary *art, RpNode *clip, const char *skin, int size,
           gboolean plays)
{
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(RpArtFrame));
  gboolean loops = rp_node_get_bool(clip, "loop");
  int first = plays || loops ? 0 : rp_clip_count_steps(clip) / 2;
  int end = plays ? MIN(rp_clip_count_steps(clip), MAX_FRAMES) : first + 1;
  RpRect seen = rp_clip_find_extent(art, clip, rp_clip_get_frame_at_step(clip, first), 0);
  double zoom = (double)size / MAX(1, MAX(seen.width, seen.height));
  cairo_rectangle_int_t area;
  RpArtFrame frame;

  g_array_set_clear_func(frames, (GDestroyNotify)rp_art_frame_clear);
  for (int step = first;
       step < end &&
       rp_art_library_get_likeness(art, clip, rp_clip_get_frame_at_step(clip, step),
                                   rp_clip_get_direction(clip, 0), skin, zoom, &frame, NULL);
       step++)
    g_array_append_val(frames, frame);
  area = measure(frames);
  for (guint i = 0; i < frames->len; i++) {
    int ms = (int)rp_clip_get_ms(clip, rp_clip_get_frame_at_step(clip, first + (int)i));

    paint_fitted(add_frame(reel, size, ms + (!loops && i + 1 == frames->len ? REST_MS : 0)),
                 &g_array_index(frames, RpArtFrame, i), &area);
  }
}

static void
paint_image(GArray *reel, RpArtLibrary *art, const char *path, int size)
{
  g_auto(RpArtFrame) frame = { rp_art_library_get_still(art, path, NULL) };
  RpPoint whole = frame.still != NULL ? rp_still_get_size(frame.still) : (RpPoint){ 0 };
  int side = MIN(whole.x, whole.y);

  if (frame.still != NULL)
    paint_fitted(
        add_frame(reel, size, 0), &frame,
        &(cairo_rectangle_int_t){ (whole.x - side) / 2, (whole.y - side) / 2, side, side });
}

/* Particles */

/* A project whose only battle shows the emitter of @motif in the middle of an empty stage. */
static RpNode *
stage_emitter(RpMotif motif, int size)
{
  RpNode *root = rp_node_build(&rp_project_type, "stage",
                               rp_node_build(&rp_stage_type, "width", rp_node_new_int(size),
                                             "height", rp_node_new_int(size), NULL),
                               NULL);
  RpNode *step =
      rp_node_build(rp_type_find_variant(&rp_step_type, "effect"), "do", rp_node_new_text("effect"),
                    "emitter", rp_node_new_text("it"), "at", rp_node_new_text("stage"), NULL);
  RpNode *command = rp_node_build(&rp_command_type, "cmd", rp_node_new_text("it"), NULL);

  rp_record_put_at(&root, "/sprites/it", rp_node_ref(motif.sprite));
  rp_record_put_at(
      &root, "/emitters/it",
      rp_node_with(motif.art, "sprite", motif.sprite != NULL ? rp_node_new_text("it") : NULL));
  rp_record_put_at(&root, "/moves/it",
                   rp_node_build(&rp_move_type, "steps", rp_node_new_list(&step, 1), NULL));
  rp_record_put_at(&root, "/battles/it",
                   rp_node_build(&rp_battle_type, "commands", rp_node_new_list(&command, 1), NULL));
  return root;
}

static guint
measure_light(cairo_surface_t *image)
{
  const guchar *bytes = cairo_image_surface_get_data(image);
  guint sum = 0;

  for (int i = 0; i < cairo_image_surface_get_stride(image) * cairo_image_surface_get_height(image);
       i++)
    sum += bytes[i];
  return sum;
}

/* Of the two frames of @reel, keeps the brighter. */
static void
keep_brighter(GArray *reel)
{
  g_array_remove_index(reel, measure_light(g_array_index(reel, RpReelFrame, 0).image) >
                                 measure_light(g_array_index(reel, RpReelFrame, 1).image));
}

/* A still one is the brightest of a few moments, each twice as late as the last. */
static void
paint_emitter(GArray *reel, RpArtLibrary *art, RpMotif motif, int size, gboolean plays)
{
  int stage_size = plays ? STAGE_SIZE : STILL_STAGE_SIZE;
  g_autoptr(RpNode) root = stage_emitter(motif, stage_size);
  g_autoptr(RpPlayback) playback =
      rp_playback_new(root, &(RpPlaybackOptions){ .rigs = rp_art_library_get_rigs(art) }, NULL);
  g_autoptr(RpPainter) painter = rp_painter_new(art);
  const RpRun *run = rp_playback_get_run(playback);
  int n_frames = plays ? CLAMP(rp_run_get_ticks(run) / TICKS_PER_FRAME, 1, MAX_FRAMES) : 5;
  RpScene scene = { 0 };

  rp_painter_set_source(painter, root, rp_run_get_program(run));
  for (int i = 0; i < n_frames; i++) {
    rp_run_sample(run, plays ? i * TICKS_PER_FRAME : TICKS_PER_FRAME << i, &scene);
    rp_painter_fill(painter, add_frame(reel, size, MS_PER_FRAME), &scene,
                    (double)size / stage_size);
    if (!plays && i > 0)
      keep_brighter(reel);
  }
  rp_scene_clear(&scene);
}

GArray *
rp_reel_paint(RpArtLibrary *art, RpMotif motif, int size, gboolean plays)
{
  GArray *reel = g_array_new(FALSE, FALSE, sizeof(RpReelFrame));
  const RpType *type = rp_node_get_record_type(motif.art);

  g_array_set_clear_func(reel, clear_frame);
  if (type == &rp_clip_type)
    paint_clip(reel, art, motif.art, rp_node_as_text(motif.skin), size, plays);
  else if (type == &rp_emitter_type)
    paint_emitter(reel, art, motif, size, plays);
  else
    paint_image(reel, art, rp_node_as_text(motif.art), size);
  return reel;
}
