/* A walker painted on the stage shows the right cell of an eight-direction sheet. */
#include "analysis/playback.h"
#include "art/clip.h"
#include "art/importing/importing.h"
#include "art/pictures.h"
#include "draw/painter.h"
#include "draw/shapes.h"
#include "model/editing/edits.h"
#include "model/tree/path.h"

#define CELL 16

static const int rows[] = {
  [1] = 4, [2] = 0, [3] = 5, [4] = 1, [6] = 2, [7] = 6, [8] = 3, [9] = 7
};

static RpNode *
import_walker(RpArtLibrary *art, int index)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(RpSource) source = NULL;
  g_autoptr(RpNode) settings = NULL;
  RpNode *sprite;

  g_ptr_array_add(files, g_file_new_for_path(rp_test_path("party.png")));
  source = rp_source_load(art, files, NULL, NULL);
  settings = rp_import_choose_settings(source, NULL);
  rp_record_put(&settings, "layout", rp_node_new_text("rpg-eight"));
  rp_record_put(&settings, "character", rp_node_new_int(index + 1));
  sprite = rp_import_make_sprite(art, source, settings, NULL, NULL);
  rp_record_put(&sprite, "scale", NULL);
  return sprite;
}

static RpPlayback *
play_step(RpNode *sprite, int direction)
{
  /* clang-format off */
  g_autofree char *json = g_strdup_printf(RP_JSON({
    "riposte": 1,
    "stage": { "width": 48, "height": 48 },
    "characters": { "walker": { "sprite": "party", "bar": false, "pace": 2000 } },
    "arenas": { "field": { "grid": { "cell": 16, "rows": ["...", "...", "..."] } } },
    "battles": { "step": { "arena": "field",
      "cast": { "hero": { "character": "walker", "cell": [1, 1] } },
      "commands": [ { "attacker": "hero", "cmd": "walk", "path": "%d" } ] } } }), direction);
  /* clang-format on */
  g_autoptr(RpNode) bare = rp_test_parse(json);
  g_autoptr(RpNode) root = rp_path_replace(bare, "/sprites/party", rp_node_ref(sprite));

  return rp_playback_new(root, NULL, NULL);
}

/* Paints @tick, and reads the number of the sheet's cell off the walker's middle. */
static int
read_cell(RpPainter *painter, const RpRun *run, int tick)
{
  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
  g_autoptr(cairo_t) cr = cairo_create(surface);
  g_auto(RpScene) scene = { 0 };
  RpActorView hero;

  rp_run_view_actor(run, 0, tick, &hero);
  rp_run_sample(run, tick, &scene);
  cairo_translate(cr, -hero.x, -(hero.y - CELL / 2.0));
  if (scene.items[scene.n_items - 1].kind == RP_ITEM_RESULT)
    scene.n_items--;
  rp_painter_paint(painter, cr, &scene, 1);
  return (int)(*(guint32 *)cairo_image_surface_get_data(surface) >> 16 & 0xff);
}

static void
assert_walk(RpPainter *painter, RpNode *sprite, int index, int direction)
{
  static const int poses[] = { 0, 1, 2, 1, 0 };
  g_autoptr(RpPlayback) playback = play_step(sprite, direction);
  const RpRun *run = rp_playback_get_run(playback);
  int first = rows[direction] * 12 + index % 4 * 3;
  int tick = 0;

  rp_painter_set_source(painter, rp_playback_get_root(playback), rp_run_get_program(run));
  for (guint i = 0; i < G_N_ELEMENTS(poses); i++) {
    g_assert_cmpint(read_cell(painter, run, tick), ==, first + poses[i]);
    tick = rp_playback_find_picture_change(playback, tick, 1);
  }
  g_assert_cmpint(read_cell(painter, run, rp_run_get_ticks(run)), ==, first + 1);
}

static void
test_cells(void)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpPainter) painter = rp_painter_new(art);

  rp_test_save_sheet("party.png", (RpTestSheet){ 12, 8, { CELL, CELL } });
  for (int index = 0; index < 4; index++) {
    g_autoptr(RpNode) sprite = import_walker(art, index);

    for (int direction = 1; direction <= 9; direction++)
      if (direction != 5)
        assert_walk(painter, sprite, index, direction);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/sheet/each-direction-pose-and-character-has-its-cell", test_cells);
  return g_test_run();
}
