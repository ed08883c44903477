/* In a battle, a skeleton is a sprite like any other. */
#include "art/pictures.h"
#include "art/skeleton/clips.h"
#include "compile/program-writer.h"
#include "runtime/easel.h"
#include "runtime/program/program.h"

/* clang-format off */
#define BY_A COMMANDS, J([{"attacker": "A", "target": "B", "cmd": "probe"}])
#define ATTACK PROBE, J([{"do": "play", "clip": "attack"}]), BY_A
#define HERO "/sprites/soldier", J({"fade": 50, "aliases": {"stand": "idle", "attack": "slash"}}), \
  "/characters/soldier/bar", "false", "/battles/b/cast/C", NULL
/* clang-format on */

/* The hero's hand is 30 px from a shoulder that is 60 px up. In "slash" it points up, and then from
 * its event "hit" at tick 20 down, until tick 30. Its clips are made as an import makes them. */
static RpPlayback *
play_hero(RpNode *project)
{
  g_autoptr(RpNode) root = project;
  g_autofree char *text = rp_test_read(
      g_test_get_filename(G_TEST_DIST, "fuzz", "samples", "dragonbones", "5.5.json", NULL));
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(32, 32, 0x808080ff);
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpSheet) sheet = NULL;
  const RpSkeleton *skeleton;

  rp_test_save(page, "a.png");
  rp_test_write("hero.json", text);
  sheet = rp_art_library_get_sheet(art, "hero.json", NULL);
  skeleton = sheet->skeletons->pdata[0];
  for (guint i = 0; i < skeleton->animations->len; i++) {
    const RpAnimation *animation = skeleton->animations->pdata[i];
    g_autofree char *path = g_strconcat("/sprites/soldier/clips/", animation->name, NULL);
    g_autoptr(RpNode) before = g_steal_pointer(&root);

    root =
        animation->name != NULL
            ? rp_path_replace(before, path, rp_skeleton_make_clip(sheet, 0, animation, "hero.json"))
            : rp_node_ref(before);
  }
  return rp_playback_new(
      root, &(RpPlaybackOptions){ .checks_markers = TRUE, .rigs = rp_art_library_get_rigs(art) },
      NULL);
}

#define PLAY(...) play_hero(rp_test_duel(HERO, __VA_ARGS__, NULL))

/* The vertices that the item of A has at @tick, in the order of its triangles. */
static GArray *
draw_hero(Easel *easel, int tick)
{
  GArray *drawn = g_array_new(FALSE, FALSE, sizeof(RpVertex));
  const RpStretch *stretches;
  const uint32_t *indices;
  const RpVertex *vertices;
  int32_t count;

  rp_easel_draw(easel, tick);
  vertices = rp_draw_list_get_vertices(easel->list, &count);
  indices = rp_draw_list_get_indices(easel->list, &count);
  stretches = rp_draw_list_get_stretches(easel->list, &count);
  for (const RpStretch *each = stretches; each < stretches + count; each++) {
    for (int i = 0;
         each->item == rp_easel_find_item(easel, RP_ITEM_ACTOR, A)->id && i < each->count; i++)
      g_array_append_val(drawn, vertices[indices[each->first + i]]);
  }
  return drawn;
}

static void
assert_only_undecided(const RpPlayback *playback)
{
  rp_assert_problem(playback, "undecided", NULL);
  g_assert_cmpuint(rp_playback_get_problems(playback)->len, ==, 1);
}

static void
test_scene_has_clip_and_time(void)
{
  g_autoptr(RpPlayback) playback = PLAY(ATTACK);
  RpItem item = rp_test_find_item(playback, 15, RP_ITEM_ACTOR, A);

  assert_only_undecided(playback);
  g_assert_cmpstr(item.animation, ==, "slash");
  g_assert_cmpfloat(item.time, ==, 0.25);
  item = rp_test_find_item(playback, 90, RP_ITEM_ACTOR, B);
  g_assert_cmpstr(item.animation, ==, "idle");
  g_assert_cmpfloat(item.time, ==, 0.5);
  g_assert_cmpfloat(item.age, ==, 1.5);
}

static void
test_events_are_markers_and_bones_are_points(void)
{
  /* clang-format off */
  const char *steps = J([{"do": "play", "clip": "attack", "wait": false}, {"do": "wait-marker"},
                         {"do": "effect", "point": "hand", "ms": 100}]);
  /* clang-format on */
  g_autoptr(RpPlayback) playback = PLAY(PROBE, steps, BY_A);
  RpItem effect = rp_test_find_item(playback, 20, RP_ITEM_EFFECT, RP_NONE);

  assert_only_undecided(playback);
  g_assert_cmpint(rp_test_find_item(playback, 19, RP_ITEM_EFFECT, RP_NONE).kind, ==,
                  RP_N_ITEM_KINDS);
  g_assert_cmpint(effect.x, ==, 300);
  g_assert_cmpint(effect.y, ==, 400 - 60 + 30);
}

static void
test_fade_is_a_function_of_the_tick(void)
{
  g_auto(Easel) easel = rp_easel_new(PLAY(ATTACK));
  g_autoptr(GArray) sought = draw_hero(&easel, 31);

  for (int tick = 29; tick <= 33; tick++) {
    g_autoptr(GArray) drawn = draw_hero(&easel, tick);
    const RpItem *item = rp_easel_find_item(&easel, RP_ITEM_ACTOR, A);

    g_assert_cmpint(item->fade, ==, tick < 30 ? 0 : 25 * (33 - tick));
    g_assert_cmpstr(item->last_animation, ==, item->fade > 0 ? "slash" : NULL);
    if (tick == 31)
      g_assert_cmpmem(drawn->data, drawn->len * sizeof(RpVertex), sought->data,
                      sought->len * sizeof(RpVertex));
  }
  /* Halfway from pointing down to pointing right */
  g_assert_cmpfloat_with_epsilon(g_array_index(sought, RpVertex, 0).x, 300 + 21.2, 1);
  g_assert_cmpfloat_with_epsilon(g_array_index(sought, RpVertex, 0).y, 340 + 21.2, 1);
}

static void
test_character_picks_a_skin(void)
{
  static const char *const skins[] = { NULL, "\"long\"" };

  for (guint i = 0; i < G_N_ELEMENTS(skins); i++) {
    g_auto(Easel) easel = rp_easel_new(PLAY("/characters/soldier/skin", skins[i]));
    g_autoptr(GArray) drawn = draw_hero(&easel, 0);

    g_assert_cmpfloat_with_epsilon(g_array_index(drawn, RpVertex, 1).x, 330 + 20 * (i + 1), 1);
  }
}

static void
test_parts_have_colors_blends_and_tint(void)
{
  /* clang-format off */
  const char *steps = J([{"do": "tint", "color": "#ff0000", "strength": 100, "ms": 0},
                         {"do": "play", "clip": "attack"}]);
  /* clang-format on */
  g_auto(Easel) easel = rp_easel_new(PLAY(PROBE, steps, BY_A));
  g_autoptr(GArray) drawn = draw_hero(&easel, 15);
  const RpVertex *vertices = (RpVertex *)drawn->data;
  int32_t count, n_added = 0;
  const RpBatch *batches = rp_draw_list_get_batches(easel.list, &count);

  /* Five parts of two triangles. The cape is the second, and the glow the fourth. */
  g_assert_cmpuint(drawn->len, ==, 30);
  for (guint i = 0; i < drawn->len; i++) {
    g_assert_cmpmem(vertices[i].tint, 4, "\xff\0\0\xff", 4);
    g_assert_cmpint(vertices[i].color[1], ==, i / 6 == 1 ? 102 : 255);
    g_assert_cmpint(vertices[i].color[3], ==, i / 6 == 3 ? 153 : 255);
  }
  for (int i = 0; i < count; i++)
    n_added += batches[i].blend == RP_BLEND_ADD ? batches[i].count : 0;
  g_assert_cmpint(n_added, ==, 6);
}

static bool
find_any(int32_t index, int32_t density, RpRegion *region, void *user_data)
{
  *region = (RpRegion){ 0, 64, 64, 1, 1, 20, 10, .frame_width = 20, .frame_height = 10 };
  return true;
}

/* Returns whether @program, in its binary form, loads. If so, it is drawn within a fade. */
static gboolean
load_and_draw(const RpProgram *program)
{
  g_autoptr(GBytes) bytes = rp_program_write_binary(program);
  g_autoptr(RpProgram) loaded =
      rp_program_load(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
  g_autoptr(RpRun) run = loaded != NULL ? rp_run_new(loaded, NULL) : NULL;
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  g_auto(RpScene) scene = { 0 };

  if (loaded == NULL)
    return FALSE;
  rp_run_play_stored(run);
  rp_run_sample(run, 31, &scene);
  g_assert_cmpint(rp_draw_list_fill(list, loaded, &scene, &(RpDrawOptions){ 1, find_any }), ==,
                  RP_OK);
  return TRUE;
}

/* Damages each word of the first and the last record of each of the skeleton's tables. */
static void
test_damage_is_refused_or_harmless(void)
{
  static const int32_t values[] = { INT32_MIN, -1, 0, 50, INT32_MAX };
  g_autoptr(RpPlayback) playback = PLAY(ATTACK);
  const RpProgram *program = rp_build_get_program(rp_playback_get_build(playback));

  g_assert_true(load_and_draw(program));
  for (RpTableId table = RP_FIRST_SKELETON_TABLE; table <= RP_LAST_SKELETON_TABLE; table++) {
    gsize n_words = rp_layouts[table].size / RP_WORD_SIZE, n_all = n_words * program->counts[table];
    int n_refused = 0;

    for (gsize i = 0; i < 2 * n_words * G_N_ELEMENTS(values); i++) {
      g_autofree int32_t *words = g_memdup2(program->tables[table], n_all * RP_WORD_SIZE);
      gsize word = i / G_N_ELEMENTS(values);
      RpProgram damaged = *program;

      words[word < n_words ? word : n_all - 2 * n_words + word] = values[i % G_N_ELEMENTS(values)];
      damaged.tables[table] = words;
      n_refused += !load_and_draw(&damaged);
    }
    g_assert_cmpint(n_refused, >, 0);
  }
}

static void
test_damage_in_json_is_named(void)
{
  g_autoptr(RpPlayback) playback = PLAY(ATTACK);
  g_autoptr(GBytes) json =
      rp_program_write_json(rp_build_get_program(rp_playback_get_build(playback)));
  g_autoptr(GString) text = g_string_new(g_bytes_get_data(json, NULL));
  RpMessage message;
  g_autoptr(RpProgram) sound =
      rp_program_open(RP_API_VERSION, text->str, text->len, NULL, &message);

  g_assert_nonnull(sound);
  g_assert_cmpuint(g_string_replace(text, "\"vertex\": 0", "\"vertex\": 9", 1), ==, 1);
  g_assert_null(rp_program_open(RP_API_VERSION, text->str, text->len, NULL, &message));
  rp_assert_contains(message.text, "meshes");
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/skeleton-sprites/scene-has-clip-and-time", test_scene_has_clip_and_time);
  g_test_add_func("/skeleton-sprites/events-are-markers-and-bones-are-points",
                  test_events_are_markers_and_bones_are_points);
  g_test_add_func("/skeleton-sprites/fade-is-a-function-of-the-tick",
                  test_fade_is_a_function_of_the_tick);
  g_test_add_func("/skeleton-sprites/character-picks-a-skin", test_character_picks_a_skin);
  g_test_add_func("/skeleton-sprites/parts-have-colors-blends-and-tint",
                  test_parts_have_colors_blends_and_tint);
  g_test_add_func("/skeleton-sprites/damage-is-refused-or-harmless",
                  test_damage_is_refused_or_harmless);
  g_test_add_func("/skeleton-sprites/damage-in-json-is-named", test_damage_in_json_is_named);
  return g_test_run();
}
