/* The game's folder plays and looks as the project does. */
#include "art/clip.h"
#include "art/skeleton/clips.h"
#include "draw/pictures.h"
#include "draw/pictures/print.h"
#include "export/atlas/atlas.h"
#include "export/export.h"
#include "model/io/installation.h"
#include "model/tree/path.h"

static RpArtLibrary *
open_art(const char *project)
{
  g_autoptr(GFile) file = g_file_new_for_path(project);
  g_autoptr(GFile) folder = g_file_get_parent(file);

  return rp_art_library_new(folder);
}

/* Exports to the scratch folder "out", and loads its program as a game would. */
static RpProgram *
export_game(const char *project)
{
  g_autoptr(RpNode) root = rp_test_load(project);
  g_autoptr(RpArtLibrary) art = open_art(project);
  g_autoptr(GFile) target = g_file_new_for_path(rp_test_path("out"));
  g_autoptr(GError) error = NULL;

  rp_export_game(&(RpExportJob){ root, art }, target, &error);
  g_assert_no_error(error);

  g_autoptr(GBytes) bytes = test_read_bytes(rp_test_path("out/program.bin"));
  RpProgram *program =
      rp_program_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
  g_assert_nonnull(program);
  return program;
}

static void
assert_same_pixels(const RpPrint *a, const RpPrint *b)
{
  g_assert_cmpint(a->area.width, ==, b->area.width);
  g_assert_cmpint(a->area.height, ==, b->area.height);
  if (a->area.width == 0)
    return;
  g_assert_cmpint(a->area.x - a->pivot.x, ==, b->area.x - b->pivot.x);
  g_assert_cmpint(a->area.y - a->pivot.y, ==, b->area.y - b->pivot.y);

  g_autoptr(GdkPixbuf) first = rp_still_get_area(a->still, a->area);
  g_autoptr(GdkPixbuf) second = rp_still_get_area(b->still, b->area);
  for (int i = 0; i < a->area.width * a->area.height; i++) {
    const guint8 *one = rp_image_get_pixel(first, i % a->area.width, i / a->area.width);
    const guint8 *other = rp_image_get_pixel(second, i % a->area.width, i / a->area.width);

    if (one[3] != 0 || other[3] != 0)
      g_assert_cmpmem(one, 4, other, 4);
  }
}

/* Each picture is the same in the project, in script.json, and where program.bin says it is. */
static void
assert_same_art(const char *project, const RpProgram *program)
{
  const char *script_path = rp_test_path("out/script.json");
  g_autoptr(RpNode) root = rp_test_load(project);
  g_autoptr(RpNode) script = rp_test_load(script_path);
  g_autoptr(RpArtLibrary) art = open_art(project);
  g_autoptr(RpArtLibrary) exported = open_art(script_path);
  RpPicture picture;

  g_assert_cmpint(rp_program_count_pictures(program), >, 0);
  for (int i = 0; rp_program_get_picture(program, i, &picture); i++) {
    g_auto(RpPrint) original = { 0 };
    g_auto(RpPrint) rewritten = { 0 };
    g_auto(RpPrint) placed = { NULL,
                               { picture.x, picture.y, picture.width, picture.height },
                               { picture.x - picture.left, picture.y - picture.top } };

    /* A skeleton's poses are many, and are on no page. */
    if (picture.is_pose && i % 37 != 0)
      continue;
    g_assert_true(rp_print_init(&original, art, root, &picture, NULL));
    g_assert_true(rp_print_init(&rewritten, exported, script, &picture, NULL));
    assert_same_pixels(&original, &rewritten);
    if (picture.is_pose)
      continue;
    placed.still = rp_art_library_get_still(exported, picture.page, NULL);
    g_assert_nonnull(placed.still);
    assert_same_pixels(&original, &placed);
  }
}

/* Each program numbers its pictures in its own way. */
static void
assert_same_picture(int a, const RpProgram *of_a, int b, const RpProgram *of_b)
{
  RpPicture first = { 0 }, second = { 0 };

  rp_program_get_picture(of_a, a, &first);
  rp_program_get_picture(of_b, b, &second);
  g_assert_true(g_strcmp0(first.sprite, second.sprite) == 0 &&
                g_strcmp0(first.clip, second.clip) == 0 && first.frame == second.frame &&
                first.direction == second.direction);
}

static void
assert_same_item(RpItem a, const RpProgram *of_a, RpItem b, const RpProgram *of_b)
{
  assert_same_picture(a.picture, of_a, b.picture, of_b);
  if (a.kind == RP_ITEM_PORTRAIT) {
    assert_same_picture((int)a.trail, of_a, (int)b.trail, of_b);
    b.trail = a.trail;
  }
  g_assert_true(g_strcmp0(a.text, b.text) == 0 && g_strcmp0(a.clip, b.clip) == 0);
  g_assert_true(a.value == b.value && a.trail == b.trail && a.max == b.max);
  b.picture = a.picture;
  g_assert_cmpmem(&a, offsetof(RpItem, on_screen) + 1, &b, offsetof(RpItem, on_screen) + 1);
}

/* The game advances tick by tick, where the editor has played to the end. */
static void
assert_same_scenes(const RpRun *preview, const RpProgram *program, int battle)
{
  g_autoptr(RpRun) run = rp_run_new(program, &(RpRunOptions){ battle });
  g_auto(RpScene) a = { 0 };
  g_auto(RpScene) b = { 0 };

  rp_run_push_stored(run);
  rp_run_close(run);
  for (int tick = 0; tick <= rp_run_get_duration(preview); tick++) {
    rp_run_advance(run, tick);
    rp_run_sample(preview, tick, &a);
    rp_run_sample(run, tick, &b);
    g_assert_cmpmem(&a, offsetof(RpScene, items), &b, offsetof(RpScene, items));
    for (int i = 0; i < a.n_items; i++)
      assert_same_item(a.items[i], rp_run_get_program(preview), b.items[i], program);
  }
}

static void
test_an_example_plays_as_in_the_editor(gconstpointer name)
{
  g_autofree char *project = rp_test_get_example(name);
  g_autoptr(RpNode) root = rp_test_load(project);
  g_autoptr(RpArtLibrary) art = open_art(project);
  g_autoptr(RpProgram) program = export_game(project);

  assert_same_art(project, program);
  for (int i = 0; i < rp_program_count(program, RP_THING_BATTLE); i++) {
    RpPlaybackOptions options = { rp_program_get_name(program, RP_THING_BATTLE, i),
                                  .rigs = rp_art_library_get_rigs(art) };
    g_autoptr(RpPlayback) playback = rp_playback_new(root, &options, NULL);

    assert_same_scenes(rp_playback_get_run(playback), program, i);
  }
}

static void
test_frames_are_trimmed_and_packed_once(void)
{
  g_autoptr(GdkPixbuf) sheet = rp_test_new_canvas(64, 16, 0);
  const char *project =
      rp_test_write("p.riposte.json", RP_JSON({
                      "riposte" : 1,
                      "sprites" : {
                        "s" : {
                          "clips" : {
                            "a" : { "image" : "sheet.png", "frames" : 4, "pivot" : [ -3, 40 ] },
                            "b" : {
                              "image" : "sheet.png",
                              "cell" : [ 16, 16 ],
                              "frames" : 2,
                              "directions" : { "2" : 0, "8" : 2 }
                            }
                          }
                        }
                      }
                    }));

  /* One picture in three places, and a blank frame. */
  for (int i = 0; i < 3; i++)
    test_fill(sheet, 17 * i, 2 * i, 5, 7, TEST_ATTACK);
  g_assert_true(gdk_pixbuf_save(sheet, rp_test_path("sheet.png"), "png", NULL, NULL));

  g_autoptr(RpProgram) program = export_game(project);
  g_autoptr(GdkPixbuf) page = test_load_image(rp_test_path("out/sprites/s-0.png"));
  assert_same_art(project, program);
  g_assert_cmpint((gdk_pixbuf_get_width(page) - 2) * (gdk_pixbuf_get_height(page) - 2), <,
                  2 * 5 * 7);
}

static void
test_points_are_kept(void)
{
  /* clang-format off */
  const char *project = rp_test_write("p.riposte.json", RP_JSON({ "riposte": 2, "sprites": { "s": { "clips": {
    "cut": { "points": { "tip": [1, 2] }, "sequence": [ {}, { "points": { "tip": [3, 4] } } ] } } } } }));
  /* clang-format on */
  g_autoptr(RpNode) script = NULL;

  rp_program_free(export_game(project));
  script = rp_test_load(rp_test_path("out/script.json"));
  rp_test_assert_json(script, "/sprites/s/clips/cut/points/tip", "[1, 2]");
  rp_test_assert_json(script, "/sprites/s/clips/cut/sequence/1/points/tip", "[3, 4]");
}

static void
test_a_large_sprite_takes_several_pages(void)
{
  const char *project = rp_test_write("p.riposte.json", RP_JSON({
                                        "riposte" : 1,
                                        "sprites" : {
                                          "s" : {
                                            "clips" : {
                                              "tall" : { "image" : "tall.png", "frames" : 2 },
                                              "wide" : { "image" : "wide.png" }
                                            }
                                          }
                                        }
                                      }));

  test_write_strip("tall.png", 10, RP_ATLAS_MAX_SIDE + 100, 2, TEST_STAND);
  test_write_strip("wide.png", RP_ATLAS_MAX_SIDE + 100, 10, 1, TEST_ATTACK);

  g_autoptr(RpProgram) program = export_game(project);
  g_assert_true(test_exists(rp_test_path("out/sprites/s-1.json")));
  assert_same_art(project, program);
}

static void
test_frames_without_art_stay_without(void)
{
  const char *project = rp_test_write(
      "p.riposte.json", RP_JSON({
        "riposte" : 1,
        "sprites" : {
          "s" : {
            "clips" : {
              "bare" : { "frames" : 3 },
              "half" : { "sequence" : [ { "ms" : 50 }, { "image" : "a.png" } ] }
            }
          }
        }
      }));

  test_write_strip("a.png", 10, 10, 1, TEST_STAND);
  rp_program_free(export_game(project));

  g_autoptr(RpNode) script = rp_test_load(rp_test_path("out/script.json"));
  RpNode *bare = rp_path_lookup(script, "/sprites/s/clips/bare");
  RpNode *half = rp_path_lookup(script, "/sprites/s/clips/half");
  g_assert_cmpint(rp_clip_count_frames(bare), ==, 3);
  g_assert_null(rp_clip_get_file(bare, 0));
  g_assert_null(rp_clip_get_file(half, 0));
  g_assert_cmpfloat(rp_clip_get_ms(half, 0), ==, 50);
  g_assert_cmpstr(rp_clip_get_file(half, 1), ==, "sprites/s-0.json");
}

static void
test_names_become_safe_and_distinct_files(void)
{
  const char *project = rp_test_write(
      "project/p.riposte.json", RP_JSON({
        "riposte" : 1,
        "sprites" : {
          "../../up" : { "clips" : { "a" : { "image" : "../a.png" } } },
          "Hero" : { "clips" : { "a" : { "image" : "../a.png" } } },
          "hero" : { "clips" : { "a" : { "image" : "../a.png", "frames" : 2 } } },
          "勇者" : { "clips" : { "a" : { "image" : "../a.png" } } }
        },
        "machines" : { "m" : { "initial" : "idle", "states" : { "idle" : { "at" : [ 5, 6 ] } } } },
        "arenas" : { "field" : { "background" : "../NUL.bmp" } }
      }));
  g_autoptr(GdkPixbuf) background = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 8, 8);

  gdk_pixbuf_fill(background, 0x336699ff);
  g_assert_true(gdk_pixbuf_save(background, rp_test_path("NUL.bmp"), "bmp", NULL, NULL));
  test_write_strip("a.png", 10, 10, 2, TEST_STAND);

  g_autoptr(RpProgram) program = export_game(project);
  g_autoptr(RpNode) script = rp_test_load(rp_test_path("out/script.json"));
  assert_same_art(project, program);
  g_assert_true(test_exists(rp_test_path("out/sprites/______up-0.png")));
  g_assert_true(test_exists(rp_test_path("out/sprites/hero_2-0.png")));
  g_assert_true(test_exists(rp_test_path("out/sprites/勇者-0.png")));
  g_assert_true(test_exists(rp_test_path("out/backgrounds/NUL_.png")));
  g_assert_nonnull(rp_path_lookup(script, "/machines/m/states/idle"));
  g_assert_null(rp_path_lookup(script, "/machines/m/states/idle/at"));
}

static void
cancel_midway(double fraction, gpointer cancellable)
{
  if (fraction > 0)
    g_cancellable_cancel(cancellable);
}

static void
test_a_cancelled_export_leaves_nothing(void)
{
  static const struct {
    RpExportFunc write;
    const char *name;
  } exports[] = {
    { rp_export_game, "out/game" },
    { rp_export_film, "out/frames" },
    { rp_export_film, "out/film.mp4" },
  };
  const char *project = test_write_duel();
  g_autoptr(RpNode) root = rp_test_load(project);
  g_autoptr(RpArtLibrary) art = open_art(project);

  for (gsize i = 0; i < G_N_ELEMENTS(exports); i++) {
    g_autoptr(GFile) target = g_file_new_for_path(rp_test_path(exports[i].name));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    RpExportJob job = { root, art, .cancellable = cancellable, .on_progress = cancel_midway,
                        .user_data = cancellable };

    g_assert_false(exports[i].write(&job, target, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_false(g_file_query_exists(target, NULL));
  }
}

static void
add_examples(void)
{
  g_autoptr(GFile) installed = rp_installation_find("examples");
  const char *folder = g_file_peek_path(installed);
  g_autoptr(GDir) examples = g_dir_open(folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name(examples)) != NULL;) {
    g_autofree char *project = g_strdup_printf("%s/%s/%s.riposte.json", folder, name, name);
    g_autofree char *path = g_strconcat("/game/plays_as_in_the_editor/", name, NULL);

    if (test_exists(project))
      g_test_add_data_func(path, g_intern_string(name), test_an_example_plays_as_in_the_editor);
  }
}

#define ADD(name) g_test_add_func("/game/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  add_examples();
  ADD(frames_are_trimmed_and_packed_once);
  ADD(a_large_sprite_takes_several_pages);
  ADD(frames_without_art_stay_without);
  ADD(names_become_safe_and_distinct_files);
  ADD(a_cancelled_export_leaves_nothing);
  ADD(points_are_kept);
  return g_test_run();
}
