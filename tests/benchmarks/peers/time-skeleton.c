/* Usage: time-skeleton FILE
 *
 * Times the first animation of a skeleton. It prints the microseconds of CPU time for one pose with
 * all its vertices; the sum of their coordinates at CHECKED_TICK, without signs; the number of
 * triangles; and the microseconds for a scene of ten such actors with its draw list. */
#include <math.h>

#include "art/skeleton/clips.h"
#include "benchmarks/stopwatch.h"
#include "runtime/battles.h"
#include "runtime/skeleton/puppet.h"

#define CHECKED_TICK 37
#define N_ACTORS 10

typedef struct {
  const RpProgram *tables;
  RpPuppet puppet;
  RpDot *vertices;
  int tick, n_vertices, n_triangles;
} Poser;

typedef struct {
  const RpRun *run;
  RpScene scene;
  RpDrawList *list;
  int tick;
} Game;

static void
pose(gpointer data)
{
  Poser *poser = data;
  const RpProgram *tables = poser->tables;
  gint64 age = (gint64)poser->tick++ * RP_MOMENTS_PER_TICK;
  RpShownPart part;

  poser->n_vertices = poser->n_triangles = 0;
  rp_puppet_pose(&poser->puppet, tables, tables->skeletons,
                 &(RpPosing){ .now = { 0, (int)(age % tables->animations->length), age } });
  for (int i = 0; i < tables->skeletons->slots.count; i++) {
    if (!rp_puppet_get_part(&poser->puppet, i, 0, &part))
      continue;
    rp_puppet_place_vertices(&poser->puppet, &part, poser->vertices + poser->n_vertices);
    poser->n_vertices += part.n_vertices;
    poser->n_triangles += part.mesh->triangles.count / 3;
  }
}

static void
time_posing(const RpProgram *tables)
{
  g_autofree RpDot *vertices =
      g_new(RpDot, (gsize)tables->skeletons->slots.count * RP_MAX_MESH_VERTICES);
  Poser poser = { tables, .vertices = vertices, .tick = CHECKED_TICK };
  double reach = 0;

  pose(&poser);
  for (int i = 0; i < poser.n_vertices; i++)
    reach += fabsf(vertices[i].x) + fabsf(vertices[i].y);
  g_print("%f %f %d", rp_stopwatch_measure_cpu(pose, &poser), reach, poser.n_triangles);
  rp_puppet_clear(&poser.puppet);
}

static bool
find_picture(int32_t index, int32_t density, RpRegion *region, void *user_data)
{
  *region = (RpRegion){ 0, 64, 64, 1, 1, 32, 32, .frame_width = 32, .frame_height = 32 };
  return true;
}

static void
sample_and_draw(gpointer data)
{
  Game *game = data;

  rp_run_sample(game->run, game->tick++ % 1000, &game->scene);
  rp_draw_list_fill(game->list, rp_run_get_program(game->run), &game->scene,
                    &(RpDrawOptions){ 1, find_picture });
}

/* Takes @clip. */
static RpNode *
new_parade(RpNode *clip)
{
  g_autoptr(GString) cast = g_string_new("{");
  g_autoptr(RpNode) root = NULL;

  for (int i = 0; i < N_ACTORS; i++)
    g_string_append_printf(cast, "\"%d\":{\"character\":\"soldier\",\"at\":[%d,300]}%c", i,
                           100 + 80 * i, i + 1 < N_ACTORS ? ',' : '}');
  root = rp_test_duel("/battles/b/cast", cast->str, NULL);
  return rp_path_replace(root, "/sprites/soldier/clips/stand", clip);
}

static void
time_drawing(RpArtLibrary *art, const RpSheet *sheet, const char *path)
{
  const RpSkeleton *skeleton = sheet->skeletons->pdata[0];
  g_autoptr(RpNode) root =
      new_parade(rp_skeleton_make_clip(sheet, 0, skeleton->animations->pdata[0], path));
  g_autoptr(RpPlayback) playback =
      rp_playback_new(root, &(RpPlaybackOptions){ .rigs = rp_art_library_get_rigs(art) }, NULL);
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  Game game = { rp_playback_get_run(playback), .list = list };

  g_print(" %f\n", rp_stopwatch_measure_cpu(sample_and_draw, &game));
  rp_scene_clear(&game.scene);
}

int
main(int argc, char **argv)
{
  g_autoptr(GFile) folder = g_file_new_for_path(".");
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpSheet) sheet = argc == 2 ? rp_art_library_get_sheet(art, argv[1], NULL) : NULL;

  if (sheet == NULL || sheet->rigs->len == 0) {
    g_printerr("Name the file of a skeleton\n");
    return 2;
  }
  time_posing(rp_rig_get_tables(sheet->rigs->pdata[0]));
  time_drawing(art, sheet, argv[1]);
  return 0;
}
