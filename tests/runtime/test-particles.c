/* Particles, as the quadrangles of a draw list show them. */
#include <math.h>

#include "battles.h"
#include "model/document/built-ins.h"
#include "model/fields/types.h"
#include "runtime/program/particles.h"

#define EMITTER "/emitters/e"
#define PLAY_PROBE COMMANDS, J([ { "attacker" : "A", "target" : "B", "cmd" : "probe" } ])
#define ON_STAGE J([ { "do" : "effect", "emitter" : "e", "at" : "stage" } ])
#define MIDDLE_X 480
#define MIDDLE_Y 270
/* With its rim, a shape's quadrangle is a little wider than the shape. */
#define RIM (65 / 64.0)

typedef struct {
  double x, y;
  double width, angle;
  guint32 color;
  int alpha;
  int picture;
} Dot;

/* Every picture is 64 pixels square around its pivot, on the page with its own number. */
static bool
find_picture(int32_t picture, int32_t density, RpRegion *region, void *user_data)
{
  *region = (RpRegion){ picture, 66, 66, 1, 1, 64, 64, -32, -32 };
  return true;
}

static Dot
describe_quad(const RpVertex *corners, int picture)
{
  double dx = corners[1].x - corners[0].x, dy = corners[1].y - corners[0].y;
  const guint8 *color = corners[0].color;

  return (Dot){ (corners[0].x + corners[2].x) / 2,
                (corners[0].y + corners[2].y) / 2,
                hypot(dx, dy) / RIM,
                atan2(dy, dx) * 180 / G_PI,
                color[0] << 16 | color[1] << 8 | color[2],
                color[3],
                picture };
}

/* The particles in view at @tick, from back to front. */
static GArray *
list_dots(const RpRun *run, int tick)
{
  g_auto(RpScene) scene = { 0 };
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  GArray *dots = g_array_new(FALSE, TRUE, sizeof(Dot));
  int32_t n_batches, n_vertices;

  rp_run_sample(run, tick, &scene);
  for (int i = 0; i < scene.n_items; i++)
    scene.items[i].opacity *= scene.items[i].kind == RP_ITEM_PARTICLES;
  rp_draw_list_fill(list, rp_run_get_program(run), &scene,
                    &(RpDrawOptions){ .find_picture = find_picture });

  const RpVertex *vertices = rp_draw_list_get_vertices(list, &n_vertices);
  const RpBatch *batch = rp_draw_list_get_batches(list, &n_batches);

  for (int i = 0; i < n_vertices; i += 4) {
    batch += i / 4 * 6 == batch->first + batch->count;
    g_array_append_vals(dots, (Dot[]){ describe_quad(&vertices[i], batch->page) }, 1);
  }
  return dots;
}

static guint
count_dots(const RpPlayback *playback, int tick)
{
  g_autoptr(GArray) dots = list_dots(rp_playback_get_run(playback), tick);

  return dots->len;
}

static Dot
get_dot(const RpPlayback *playback, int tick, guint index)
{
  g_autoptr(GArray) dots = list_dots(rp_playback_get_run(playback), tick);

  g_assert_cmpuint(index, <, dots->len);
  return g_array_index(dots, Dot, index);
}

static RpPlayback *
play(const char *emitter, const char *steps)
{
  return rp_test_play_duel(EMITTER, emitter, PROBE, steps, PLAY_PROBE);
}

typedef struct {
  int angle, speed, gravity_x, gravity_y, drag, radial, tangential;
  double tolerance; /* in pixels */
} Launch;

/* Follows a particle in a hundred steps for each tick. */
static void
assert_flies_as_simulated(const Launch *launch)
{
  const double step = 1 / 6000.0;
  g_autofree char *emitter = g_strdup_printf(
      "{ \"burst\": 1, \"life\": 2000, \"aim\": true, \"angle\": %d, \"speed\": %d, "
      "\"gravity\": [%d, %d], \"drag\": %d, \"radial\": %d, \"tangential\": %d }",
      launch->angle, launch->speed, launch->gravity_x, launch->gravity_y, launch->drag,
      launch->radial, launch->tangential);
  g_autoptr(RpPlayback) playback = play(emitter, ON_STAGE);
  double x = 0, vx = launch->speed * cos(launch->angle * G_PI / 180);
  double y = 0, vy = launch->speed * sin(launch->angle * G_PI / 180);

  for (int tick = 1; tick < 120; tick++) {
    Dot dot = get_dot(playback, tick, 0);

    for (int i = 0; i < 100; i++) {
      double way = MAX(hypot(x, y), 1e-9);

      vx += step * (launch->gravity_x + (launch->radial * x - launch->tangential * y) / way -
                    vx * launch->drag / 100);
      vy += step * (launch->gravity_y + (launch->radial * y + launch->tangential * x) / way -
                    vy * launch->drag / 100);
      x += vx * step;
      y += vy * step;
    }
    g_assert_cmpfloat(hypot(dot.x - MIDDLE_X - x, dot.y - MIDDLE_Y - y), <, launch->tolerance);
    g_assert_cmpfloat(fabs(remainder(dot.angle - atan2(vy, vx) * 180 / G_PI, 360)), <, 2);
  }
}

static void
test_flights_match_a_simulation(void)
{
  static const Launch launches[] = {
    { 30, 100, .tolerance = 0.01 },
    { -60, 300, -40, 280, .tolerance = 0.1 },
    { -20, 700, 0, 300, 380, .tolerance = 0.2 },
    { 200, 90, 10, 0, 1, .tolerance = 0.1 },
    { 45, 30, .radial = 60, .tolerance = 0.1 },
    { 45, 80, .radial = -50, .tangential = 50, .tolerance = 1 },
    { -90, 150, 20, 40, 120, -30, -90, .tolerance = 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS(launches); i++)
    assert_flies_as_simulated(&launches[i]);
}

static void
test_a_particle_circles_and_changes_over_its_life(void)
{
  g_autoptr(RpPlayback) playback = play(J({
                                          "burst" : 1,
                                          "life" : 1000,
                                          "angle" : 0,
                                          "radius" : 200,
                                          "end_radius" : 0,
                                          "orbit" : 180,
                                          "flatten" : 25,
                                          "size" : 10,
                                          "end_size" : 50,
                                          "color" : "#c80000",
                                          "end_color" : "#0000c8",
                                          "fade_in" : 20,
                                          "rotation" : 10,
                                          "spin" : 60
                                        }),
                                        ON_STAGE);
  Dot dot = get_dot(playback, 30, 0);

  g_assert_cmpfloat_with_epsilon(dot.x, MIDDLE_X, 0.01);
  g_assert_cmpfloat_with_epsilon(dot.y, MIDDLE_Y + 75, 0.01);
  g_assert_cmpfloat_with_epsilon(dot.width, 30, 0.01);
  g_assert_cmpfloat_with_epsilon(dot.angle, 40, 0.01);
  g_assert_cmphex(dot.color, ==, 0x640064);
  g_assert_cmpint(dot.alpha, ==, 128);
  g_assert_cmpint(get_dot(playback, 6, 0).alpha, ==, 115);
  g_assert_cmpuint(count_dots(playback, 60), ==, 0);
}

static void
test_particles_fill_their_ranges_and_keep_what_has_no_end(void)
{
  g_autoptr(RpPlayback) playback = play(J({
                                          "burst" : 500,
                                          "area" : [ 200, 0 ],
                                          "size" : 20,
                                          "size_variance" : 10,
                                          "color" : "#808080",
                                          "color_variance" : "#400000"
                                        }),
                                        ON_STAGE);
  g_autoptr(GArray) early = list_dots(rp_playback_get_run(playback), 1);
  g_autoptr(GArray) late = list_dots(rp_playback_get_run(playback), 40);
  guint quadrants[2][2] = { 0 };

  g_assert_cmpuint(late->len, ==, 500);
  for (guint i = 0; i < early->len; i++) {
    Dot dot = g_array_index(early, Dot, i);

    g_assert_cmpfloat(fabs(dot.x - MIDDLE_X), <=, 100);
    g_assert_cmpfloat(fabs(dot.width - 20), <, 10.01);
    g_assert_cmphex(dot.color & 0xffff, ==, 0x8080);
    g_assert_cmpfloat(g_array_index(late, Dot, i).width, ==, dot.width);
    g_assert_cmphex(g_array_index(late, Dot, i).color, ==, dot.color);
    quadrants[dot.x > MIDDLE_X][dot.width > 20]++;
  }
  for (int i = 0; i < 4; i++)
    g_assert_cmpuint(quadrants[i / 2][i % 2], >, 90);
}

static void
test_particles_outlive_their_step_without_holding_it_up(void)
{
  g_autoptr(RpPlayback) playback =
      play(J({ "burst" : 5, "rate" : 30, "ms" : 500, "life" : 1000 }),
           J([ { "do" : "effect", "emitter" : "e" }, { "do" : "damage", "amount" : 1 } ]));

  rp_assert_log(playback, "damage", "30 damage B 1 999");
  g_assert_cmpuint(count_dots(playback, 0), ==, 6);
  g_assert_cmpuint(count_dots(playback, 10), ==, 11);
  g_assert_cmpuint(count_dots(playback, 59), ==, 20);
  g_assert_cmpuint(count_dots(playback, 60), ==, 14);
  g_assert_cmpuint(count_dots(playback, 87), ==, 1);
  g_assert_cmpuint(count_dots(playback, 88), ==, 0);
  g_assert_cmpint(rp_run_get_duration(rp_playback_get_run(playback)), >=, 88);
  g_assert_cmpint(rp_test_find_item(playback, 10, RP_ITEM_EFFECT, A).kind, ==, RP_N_ITEM_KINDS);
}

static void
test_leaving_a_state_ends_the_emission_but_not_its_particles(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      EMITTER, J({ "rate" : 60, "life" : 1000 }), MACHINE, J({
        "initial" : "on",
        "states" : {
          "on" : { "enter" : [ { "do" : "effect", "emitter" : "e", "ms" : 9000 } ] },
          "off" : {}
        },
        "transitions" : [ { "from" : "on", "to" : "off", "after" : 250 } ]
      }));

  g_assert_cmpuint(count_dots(playback, 40), ==, 3 * 15);
  g_assert_cmpuint(count_dots(playback, 75), ==, 0);
}

static void
test_particles_take_the_pose_and_the_side_of_their_effect(void)
{
  for (int forward = -1; forward <= 1; forward += 2) {
    g_autoptr(RpPlayback) playback = rp_test_play_duel(
        EMITTER, J({ "burst" : 1, "angle" : -60, "speed" : 100, "size" : 10, "end_opacity" : 100 }),
        PROBE, J([ {
          "do" : "effect",
          "emitter" : "e",
          "at" : "stage",
          "scale" : 200,
          "angle" : 60,
          "opacity" : 40,
          "tint" : "#0000ff",
          "tint_strength" : 100
        } ]),
        COMMANDS,
        forward > 0 ? J([ { "attacker" : "A", "target" : "B", "cmd" : "probe" } ])
                    : J([ { "attacker" : "B", "target" : "A", "cmd" : "probe" } ]));
    Dot dot = get_dot(playback, 30, 0);

    g_assert_cmpfloat_with_epsilon(dot.x, MIDDLE_X + forward * 100, 0.01);
    g_assert_cmpfloat_with_epsilon(dot.y, MIDDLE_Y, 0.01);
    g_assert_cmpfloat_with_epsilon(dot.width, 20, 0.01);
    g_assert_cmpint(dot.alpha, ==, 102);
    g_assert_cmphex(dot.color, ==, 0x0000ff);
  }
}

/* The shot flies 200 pixels in half a second, from x = 300. */
static void
test_a_trail_stays_evenly_where_it_was_laid(void)
{
  g_autoptr(RpPlayback) playback = play(J({ "burst" : 9, "trail" : 25, "life" : 2000 }), J([
                                          { "do" : "projectile", "trail" : "e", "ms" : 500 },
                                          { "do" : "move", "who" : "target", "by" : [ 90, 0 ] }
                                        ]));

  g_assert_cmpuint(count_dots(playback, 15), ==, 25);
  g_assert_cmpuint(count_dots(playback, 70), ==, 50);
  for (guint i = 1; i < 50; i++) {
    Dot dot = get_dot(playback, 70, i);

    g_assert_cmpfloat_with_epsilon(dot.x - get_dot(playback, 70, i - 1).x, 4, 1);
    g_assert_cmpfloat(dot.y, ==, 370);
    g_assert_cmpfloat_with_epsilon(get_dot(playback, 15, i / 2).x, get_dot(playback, 70, i / 2).x,
                                   1);
  }
  g_assert_cmpfloat_with_epsilon(get_dot(playback, 70, 49).x, 498, 3);
}

static void
test_a_particle_plays_its_clip_from_its_birth(void)
{
  g_autoptr(RpPlayback) playback = rp_test_play_duel(
      "/sprites/leaf", J({
        "scale" : 200,
        "clips" : { "turn" : { "image" : "leaf.png", "frames" : 2, "fps" : 6 } }
      }),
      EMITTER, J({ "sprite" : "leaf", "rate" : 6, "size" : 25 }), PROBE, ON_STAGE, PLAY_PROBE);
  Dot older = get_dot(playback, 12, 0), younger = get_dot(playback, 12, 1);

  g_assert_cmpfloat_with_epsilon(older.width, 32, 0.01);
  g_assert_cmpint(older.picture, ==, younger.picture + 1);
  g_assert_true(rp_run_needs_picture(rp_playback_get_run(playback), older.picture));
}

static void
test_seeking_equals_playing_and_forgetting(void)
{
  g_autoptr(RpPlayback) playback =
      play(J({
             "rate" : 20,
             "speed" : 60,
             "angle_variance" : 180,
             "tangential" : 80,
             "life_variance" : 400
           }),
           J([
             { "do" : "jump", "who" : "target", "by" : [ 80, 0 ], "wait" : false }, {
               "do" : "projectile",
               "trail" : "e",
               "emitter" : "heal",
               "arc" : 50,
               "count" : 2,
               "stagger" : 100
             },
             { "do" : "effect", "who" : "target", "emitter" : "sparks" }, { "do" : "hit-stop" },
             { "do" : "move", "who" : "target", "to" : "home" }, { "do" : "jump", "who" : "target" }
           ]));
  const RpRun *whole = rp_playback_get_run(playback);
  g_autoptr(RpRun) live =
      rp_run_new(rp_run_get_program(whole), &(RpRunOptions){ .detail = RP_DETAIL_SCENES });
  g_autoptr(GPtrArray) played = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

  rp_run_push_stored(live);
  rp_run_close(live);
  for (int tick = 0; tick <= rp_run_get_duration(whole); tick++) {
    rp_run_advance(live, tick);
    rp_run_forget(live, tick);
    g_ptr_array_add(played, list_dots(live, tick));
  }
  g_assert_cmpuint(count_dots(playback, 40), >, 100);
  for (int tick = (int)played->len - 1; tick >= 0; tick--) {
    g_autoptr(GArray) sought = list_dots(whole, tick);
    const GArray *dots = played->pdata[tick];

    g_assert_cmpuint(sought->len, ==, dots->len);
    for (guint i = 0; i < dots->len; i++)
      g_assert_cmpmem(&g_array_index(sought, Dot, i), offsetof(Dot, picture),
                      &g_array_index(dots, Dot, i), offsetof(Dot, picture));
  }
}

static void
test_counts_are_bounded(void)
{
  g_autoptr(RpPlayback) many = play(
      J({ "burst" : 1000, "rate" : 100000, "ms" : 9000, "life" : 5000, "size" : 1 }), ON_STAGE);
  g_autoptr(RpPlayback) huge = play(J({ "burst" : 4000, "size" : 100000 }), ON_STAGE);

  g_assert_cmpuint(count_dots(many, 299), >, RP_MAX_PARTICLES * 9 / 10);
  g_assert_cmpuint(count_dots(many, 299), <=, RP_MAX_PARTICLES);
  g_assert_cmpuint(count_dots(huge, 1), >, 0);
  g_assert_cmpuint(count_dots(huge, 1), <, 200);
}

static void
test_every_preset_shows_by_its_name_alone(void)
{
  RpNode *presets = rp_built_ins_get(RP_NAMES_EMITTER);
  g_autoptr(RpPlayback) misspelt = play("{}", J([ { "do" : "projectile", "trail" : "fier" } ]));

  g_assert_cmpuint(rp_node_get_length(presets), ==, 6);
  for (guint i = 0; i < rp_node_get_length(presets); i++) {
    g_autofree char *steps =
        g_strdup_printf(J([ { "do" : "effect", "emitter" : "%s" } ]), rp_node_get_key(presets, i));
    g_autoptr(RpPlayback) playback = play("{}", steps);

    g_assert_cmpuint(count_dots(playback, 20), >, 5);
  }
  rp_assert_problem(misspelt, "unknown-reference", PROBE "/0/trail");
}

static void
test_every_number_reaches_the_program(void)
{
  g_autoptr(RpNode) root = rp_test_duel(EMITTER, "{}", NULL);
  g_autoptr(RpBuild) plain = rp_build_new(root, NULL);

  for (const RpField *field = rp_emitter_type.fields; field->key != NULL; field++) {
    g_autofree char *path = rp_path_join(EMITTER, field->key, NULL);
    g_autoptr(RpNode) changed = NULL;
    g_autoptr(RpBuild) build = NULL;

    if (field->kind != RP_KIND_INT)
      continue;
    changed = rp_path_replace(
        root, path, rp_node_new_int((gint64)(field->fallback != field->max ? field->max : 0)));
    build = rp_build_new(changed, NULL);
    if (g_bytes_equal(rp_build_get_bytes(plain), rp_build_get_bytes(build)))
      g_test_fail_printf("%s is lost", field->key);
  }
}

#define ADD(name) g_test_add_func("/particles/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(flights_match_a_simulation);
  ADD(a_particle_circles_and_changes_over_its_life);
  ADD(particles_fill_their_ranges_and_keep_what_has_no_end);
  ADD(particles_outlive_their_step_without_holding_it_up);
  ADD(leaving_a_state_ends_the_emission_but_not_its_particles);
  ADD(particles_take_the_pose_and_the_side_of_their_effect);
  ADD(a_trail_stays_evenly_where_it_was_laid);
  ADD(a_particle_plays_its_clip_from_its_birth);
  ADD(seeking_equals_playing_and_forgetting);
  ADD(counts_are_bounded);
  ADD(every_preset_shows_by_its_name_alone);
  ADD(every_number_reaches_the_program);
  return g_test_run();
}
