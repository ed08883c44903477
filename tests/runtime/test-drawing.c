/* Draw lists.
 *
 * To freeze the hashes anew: RIPOSTE_FREEZE=1 build-aux/test runtime-drawing */
#include "compile/initials.h"
#include "easel.h"
#include "runtime/program/program.h"

/* Smooth pictures reach half a pixel into their clear border, and shifts are whole pixels. */
#define SLACK 1.01

typedef struct {
  double left, top, right, bottom;
} Edges;

/* Empty if the item gave nothing. */
static RpStretch
find_stretch(const Easel *easel, const RpItem *item)
{
  int count;
  const RpStretch *stretches = rp_draw_list_get_stretches(easel->list, &count);

  for (int i = 0; i < count; i++) {
    if (stretches[i].item == item->id)
      return stretches[i];
  }
  return (RpStretch){ 0 };
}

static const RpVertex *
get_vertex(const Easel *easel, int index)
{
  int count;

  return &rp_draw_list_get_vertices(easel->list,
                                    &count)[rp_draw_list_get_indices(easel->list, &count)[index]];
}

static const RpBatch *
find_batch(const Easel *easel, int index)
{
  int count;
  const RpBatch *batch = rp_draw_list_get_batches(easel->list, &count);

  while (index >= batch->first + batch->count)
    batch++;
  return batch;
}

static const char *
get_name(const Easel *easel, int index)
{
  return g_hash_table_lookup(easel->names, GINT_TO_POINTER(find_batch(easel, index)->page));
}

/* Of what @item draws with the picture called @name, or with any if that is NULL. */
static Edges
measure(const Easel *easel, const RpItem *item, const char *name)
{
  RpStretch stretch = find_stretch(easel, item);
  Edges edges = { G_MAXINT, G_MAXINT, G_MININT, G_MININT };

  for (int i = stretch.first; i < stretch.first + stretch.count; i++) {
    const RpVertex *vertex = get_vertex(easel, i);

    if (name == NULL || g_strcmp0(name, get_name(easel, i)) == 0)
      edges = (Edges){ MIN(edges.left, vertex->x), MIN(edges.top, vertex->y),
                       MAX(edges.right, vertex->x), MAX(edges.bottom, vertex->y) };
  }
  g_assert_cmpfloat(edges.left, <, edges.right);
  return edges;
}

#define assert_edges(edges, expected)                                             \
  G_STMT_START                                                                    \
  {                                                                               \
    Edges got = (edges);                                                          \
    g_autofree char *text =                                                       \
        g_strdup_printf("%g %g %g %g", got.left, got.top, got.right, got.bottom); \
    g_assert_cmpstr(text, ==, (expected));                                        \
  }                                                                               \
  G_STMT_END

/* The names of the item's pictures, run together. */
static void
assert_reads(const Easel *easel, const RpItem *item, const char *expected)
{
  RpStretch stretch = find_stretch(easel, item);
  g_autoptr(GString) text = g_string_new(NULL);

  for (int i = stretch.first; i < stretch.first + stretch.count; i += 6)
    g_string_append(text, get_name(easel, i));
  g_assert_cmpstr(text->str, ==, expected);
}

static gboolean
overlap(Edges a, Edges b)
{
  return MIN(a.right, b.right) - MAX(a.left, b.left) > SLACK &&
         MIN(a.bottom, b.bottom) - MAX(a.top, b.top) > SLACK;
}

static gboolean
fills_stage(const Easel *easel, const RpItem *item)
{
  return item->kind == RP_ITEM_RESULT && item->height == easel->scene.height;
}

static gboolean
is_over_head(const Easel *easel, const RpItem *gauge)
{
  return RP_ANCHOR_ROW(rp_easel_get_program(easel)->elements[gauge->element - 1].anchor) == 0;
}

/* Whether a number or a popup has to make way for @other. */
static gboolean
is_in_the_way(const Easel *easel, const RpItem *other, const RpItem *number)
{
  return other->on_screen ? other->kind == RP_ITEM_HUD && other->opacity > 0
                          : other->kind == RP_ITEM_BAR && other->actor == number->actor &&
                                is_over_head(easel, other);
}

/* Every bar, badge and text is whole on the stage, and no text covers another, its actor's
 * gauges or a panel. Returns how many texts there are. */
static int
assert_legible(const Easel *easel)
{
  const RpItem *end = easel->scene.items + easel->scene.n_items;
  int n_texts = 0;

  for (const RpItem *item = easel->scene.items; item < end; item++) {
    if (!(rp_item_is_gauge(item) || rp_item_is_text(item)) || item->opacity == 0 ||
        fills_stage(easel, item))
      continue;

    Edges edges = measure(easel, item, NULL);
    g_assert_cmpfloat(MIN(edges.left, edges.top), >, -SLACK);
    g_assert_cmpfloat(edges.right, <, easel->scene.width + SLACK);
    g_assert_cmpfloat(edges.bottom, <, easel->scene.height + SLACK);
    n_texts += rp_item_is_text(item);
    for (const RpItem *other = easel->scene.items; other < item && rp_item_is_text(item); other++) {
      if (rp_item_is_text(other) ? other->opacity > 0
                                 : !item->on_screen && is_in_the_way(easel, other, item))
        g_assert_false(overlap(edges, measure(easel, other, NULL)));
    }
  }
  return n_texts;
}

/* Returns the most texts that show at once. */
static int
assert_always_legible(Easel *easel)
{
  int most = 0;

  for (int tick = 0; tick <= rp_run_get_duration(rp_playback_get_run(easel->playback)); tick++) {
    int count;

    rp_easel_draw(easel, tick);
    count = assert_legible(easel);
    most = MAX(most, count);
  }
  return most;
}

/* clang-format off */
static void
test_a_sprite_is_mirrored_scaled_turned_and_seen_through_the_camera(void)
{
  g_auto(Easel) easel = SET_UP(COMMANDS, "[]");
  RpItem *item;

  rp_easel_draw(&easel, 0);
  item = rp_easel_find_item(&easel, RP_ITEM_ACTOR, A);
  assert_edges(measure(&easel, item, NULL), "290 340 330 400");
  assert_edges(measure(&easel, rp_easel_find_item(&easel, RP_ITEM_ACTOR, B), NULL), "470 340 510 400");
  item->scale = 200;
  rp_easel_fill(&easel, 1);
  assert_edges(measure(&easel, item, NULL), "280 280 360 400");
  item->scale = 100;
  item->angle = 90;
  rp_easel_fill(&easel, 1);
  assert_edges(measure(&easel, item, NULL), "269.5 359.5 330.5 400.5");
  item->angle = 0;
  easel.scene.zoom = 200;
  easel.scene.camera_x = 300;
  easel.scene.camera_y = 400;
  rp_easel_fill(&easel, 1);
  assert_edges(measure(&easel, item, NULL), "460 150 540 270");
  easel.scene.camera_x = 3000;
  rp_easel_fill(&easel, 1);
  g_assert_cmpint(find_stretch(&easel, item).count, ==, 0);
}

static void
test_colors_and_blends_reach_the_triangles(void)
{
  g_auto(Easel) easel = SET_UP("/characters/soldier/shadow", "true");
  RpItem *item;
  int first;

  rp_easel_draw(&easel, 0);
  item = rp_easel_find_item(&easel, RP_ITEM_ACTOR, B);
  item->opacity = 40;
  item->tint = 20;
  item->color = 0x102030;
  item->blend = RP_BLEND_SCREEN;
  rp_easel_fill(&easel, 1);
  first = find_stretch(&easel, item).first;
  g_assert_cmpmem(get_vertex(&easel, first)->color, 4, "\xff\xff\xff\x66", 4);
  g_assert_cmpmem(get_vertex(&easel, first)->tint, 4, "\x10\x20\x30\x33", 4);
  g_assert_cmpint(find_batch(&easel, first)->blend, ==, RP_BLEND_SCREEN);
  g_assert_cmpint(find_batch(&easel, first)->count, ==, 6);
  /* The three shadows share a batch. */
  g_assert_cmpint(find_batch(&easel, 0)->count, ==, 18);
}

static void
test_small_art_is_crisp_at_whole_scales_and_from_twice_its_size(void)
{
  g_auto(Easel) easel = SET_UP("/sprites/soldier/scale", "75");

  rp_easel_draw(&easel, 0);
  g_assert_cmpint(find_batch(&easel, 0)->filter, ==, RP_FILTER_SMOOTH);
  rp_easel_fill(&easel, 2);
  g_assert_cmpint(find_batch(&easel, 0)->filter, ==, RP_FILTER_SMOOTH);
  rp_easel_fill(&easel, 3);
  g_assert_cmpint(find_batch(&easel, 0)->filter, ==, RP_FILTER_CRISP);
  easel.scene.items[0].scale = 100;
  rp_easel_fill(&easel, 1);
  g_assert_cmpint(find_batch(&easel, 0)->filter, ==, RP_FILTER_CRISP);
  easel.scene.items[0].angle = 30;
  rp_easel_fill(&easel, 1);
  g_assert_cmpint(find_batch(&easel, 0)->filter, ==, RP_FILTER_SMOOTH);
}

static void
test_a_background_covers_the_stage_with_its_middle(void)
{
  g_auto(Easel) easel = SET_UP("/arenas/a", J({ "background": "a.png" }), "/battles/b/arena", "\"a\"");

  rp_easel_draw(&easel, 0);
  assert_edges(measure(&easel, easel.scene.items, NULL), "0 0 960 540");
  g_assert_cmpfloat(get_vertex(&easel, 0)->u, ==, 0);
  g_assert_cmpfloat(get_vertex(&easel, 0)->v, ==, (1 - 540 / 960.0) / 2);
  g_assert_cmpfloat(get_vertex(&easel, 2)->v, ==, (1 + 540 / 960.0) / 2);
}

#define LAYER(json) SET_UP("/battles/b/arena", "\"a\"", "/arenas/a/layers", json, COMMANDS, "[]")

/* The frame is 40 by 80, with 10 clear rows above its picture and below. */
static void
test_a_layer_is_centered_by_its_frame_and_lags_behind_the_camera(void)
{
  g_auto(Easel) easel = LAYER(J([{ "sprite": "soldier", "offset": [100, 0], "scale": 200, "parallax": 50 }]));

  rp_easel_draw(&easel, 0);
  assert_edges(measure(&easel, rp_easel_find_item(&easel, RP_ITEM_LAYER, RP_NONE), NULL), "540 210 620 330");
  /* As an actor's, its middle would be at 880, 270, and its size four times. */
  easel.scene.zoom = 200;
  easel.scene.camera_x -= 100;
  rp_easel_fill(&easel, 1);
  assert_edges(measure(&easel, rp_easel_find_item(&easel, RP_ITEM_LAYER, RP_NONE), NULL), "670 180 790 360");
}

static void
test_a_scrolling_layer_spans_the_stage_without_a_gap(void)
{
  g_auto(Easel) easel = LAYER(J([{ "sprite": "soldier", "scale": 130, "scroll": [-37, 0] }]));

  for (int tick = 1; tick < 100000000; tick = tick * 3 + 1) {
    RpStretch tiles;
    Edges edges;

    rp_easel_draw(&easel, tick);
    tiles = find_stretch(&easel, rp_easel_find_item(&easel, RP_ITEM_LAYER, RP_NONE));
    edges = measure(&easel, rp_easel_find_item(&easel, RP_ITEM_LAYER, RP_NONE), NULL);
    g_assert_true(edges.left <= 0 && edges.left > -52 && edges.right >= 960);
    g_assert_cmpfloat(edges.bottom - edges.top, <, 80);
    for (int i = tiles.first + 6; i < tiles.first + tiles.count; i += 6)
      g_assert_cmpfloat(get_vertex(&easel, i)->x, ==, get_vertex(&easel, i - 5)->x);
    /* The clear border is never read. */
    g_assert_cmpfloat(get_vertex(&easel, tiles.first)->u * 42, >, 1.49);
  }
}

static void
test_tiny_tiles_are_enlarged_and_still_fill_the_stage(void)
{
  g_auto(Easel) easel = LAYER(J([{ "sprite": "soldier", "scale": 1, "repeat": "both" }]));
  Edges edges;

  rp_easel_draw(&easel, 0);
  edges = measure(&easel, rp_easel_find_item(&easel, RP_ITEM_LAYER, RP_NONE), NULL);
  g_assert_true(edges.left <= 0 && edges.right >= 960 && edges.top < 4 && edges.bottom > 536);
  g_assert_cmpint(find_stretch(&easel, rp_easel_find_item(&easel, RP_ITEM_LAYER, RP_NONE)).count, <, 6 * 129 * 129);
}

static void
test_a_stand_in_for_missing_art_has_the_size_of_the_body(void)
{
  g_auto(Easel) scaled = SET_UP("/sprites/soldier/scale", "400");
  g_auto(Easel) artless = SET_UP("/characters/soldier/sprite", NULL);
  Edges first, second;

  scaled.lacks_art = TRUE;
  rp_easel_draw(&scaled, 0);
  rp_easel_draw(&artless, 0);
  first = measure(&scaled, rp_easel_find_item(&scaled, RP_ITEM_ACTOR, B), "torso");
  second = measure(&artless, rp_easel_find_item(&artless, RP_ITEM_ACTOR, B), "torso");
  g_assert_cmpmem(&first, sizeof first, &second, sizeof second);
}

static void
test_numbers_are_spelled_from_digits(void)
{
  g_auto(Easel) easel = SET_UP(PROBE, J([{ "do": "damage" }]), COMMANDS, J([{ "attacker": "A", "cmd": "probe",
    "results": [{ "target": "B", "hurt": 9223372036854775807, "crit": true }, { "target": "C", "miss": true },
                { "target": "A", "heal": 0 }] }]));

  rp_easel_draw(&easel, 10);
  assert_reads(&easel, rp_easel_find_item(&easel, RP_ITEM_DAMAGE, B), "burst9223372036854775807!");
  assert_reads(&easel, rp_easel_find_item(&easel, RP_ITEM_MISS, C), "Miss");
  assert_reads(&easel, rp_easel_find_item(&easel, RP_ITEM_HEAL, A), "+0");
  g_assert_cmpstr(easel.labels->str, ==, "");
}

static void
test_only_a_text_that_the_program_lacks_is_asked_of_the_game(void)
{
  g_auto(Easel) easel = SET_UP("/characters/soldier/sprite", NULL,
    "/moves/inner/steps", J([{ "do": "banner" }, { "do": "play", "clip": "dance" }]),
    PROBE, J([{ "do": "call", "move": "inner" }, { "do": "popup", "text": "Hey" }, { "do": "banner", "text": "Ho" }]),
    MACHINE, J({ "states": { "angry": { "enter": [{ "do": "call", "move": "inner" }] } } }),
    COMMANDS, J([{ "attacker": "A", "target": "B", "cmd": "probe" }]));

  g_assert_cmpint(assert_always_legible(&easel), >=, 4);
  g_assert_cmpstr(easel.labels->str, ==, "");
  rp_easel_find_item(&easel, RP_ITEM_ACTOR, A)->text = "player one";
  rp_easel_fill(&easel, 2);
  g_assert_cmpstr(easel.labels->str, ==, "player at 26;one at 26;");
}

static void
test_a_tall_boss_keeps_its_bar_badges_and_number_in_the_picture(gconstpointer skin)
{
  g_auto(Easel) easel = SET_UP("/skin", skin, "/characters/soldier/size", "[220, 440]", COMMANDS,
    J([{ "attacker": "A", "target": "B", "hurt": 234, "status": ["stun"] }]));

  g_assert_cmpint(assert_always_legible(&easel), >=, 1);
}

static void
test_a_number_at_the_edge_is_whole_even_on_a_narrow_stage(gconstpointer skin)
{
  g_auto(Easel) edge = SET_UP("/skin", skin, "/battles/b/cast/B/at", "[955, 400]", "/characters/soldier/stats/hp", "999999",
    COMMANDS, J([{ "attacker": "A", "target": "B", "hurt": 123456, "crit": true }]));
  g_auto(Easel) narrow = SET_UP("/skin", skin, "/stage", J({ "width": 120, "height": 500 }),
    "/characters/soldier/stats/hp", "999999999999", "/battles/b/cast",
    J({ "A": { "at": [0, 400] }, "B": { "character": "soldier", "side": "right", "at": [110, 400] } }),
    COMMANDS, J([{ "attacker": "A", "target": "B", "hurt": 123456789012, "crit": true }]));

  g_assert_cmpint(assert_always_legible(&edge), >=, 1);
  g_assert_cmpint(assert_always_legible(&narrow), >=, 1);
}

static void
test_what_is_above_an_actor_out_of_view_stays_out(void)
{
  g_auto(Easel) easel = SET_UP("/battles/b/cast/B/at", "[1100, 400]", PROBE, J([{ "do": "damage" }]),
    COMMANDS, J([{ "attacker": "A", "target": "B", "hurt": 5, "cmd": "probe" }]));

  rp_easel_draw(&easel, 10);
  g_assert_cmpint(find_stretch(&easel, rp_easel_find_item(&easel, RP_ITEM_BAR, B)).count, ==, 0);
  g_assert_cmpint(find_stretch(&easel, rp_easel_find_item(&easel, RP_ITEM_DAMAGE, B)).count, ==, 0);
}

static void
test_a_bar_is_empty_only_at_0_and_full_only_at_its_maximum(void)
{
  g_auto(Easel) easel = SET_UP("/battles/b/cast/A/stats", J({ "hp": 1, "max_hp": 1000000 }),
    "/battles/b/cast/B/stats", J({ "hp": 1, "max_hp": 1000000 }),
    "/battles/b/cast/C/stats", J({ "hp": 999999, "max_hp": 1000000 }));
  RpItem *bar;

  rp_easel_draw(&easel, 0);
  assert_edges(measure(&easel, rp_easel_find_item(&easel, RP_ITEM_BAR, A), "gloss"), "276 322 280 330");
  assert_edges(measure(&easel, rp_easel_find_item(&easel, RP_ITEM_BAR, B), "gloss"), "520 322 524 330");
  bar = rp_easel_find_item(&easel, RP_ITEM_BAR, C);
  assert_edges(measure(&easel, bar, "gloss"), "577 362 624 370");
  bar->value = bar->trail = 0;
  rp_easel_fill(&easel, 1);
  assert_reads(&easel, bar, "frameframeframeframeframeframe");
}

/* The box around the picture whose first index is @first. */
static Edges
measure_quad(const Easel *easel, int first)
{
  const RpVertex *near = get_vertex(easel, first), *far = get_vertex(easel, first + 2);

  return (Edges){ MIN(near->x, far->x), MIN(near->y, far->y), MAX(near->x, far->x), MAX(near->y, far->y) };
}

static void
test_nothing_covers_the_sliver_of_a_bar(gconstpointer skin)
{
  g_auto(Easel) easel = SET_UP("/skin", skin, COMMANDS, "[]", "/characters/soldier/stats", J({ "hp": 5, "max_hp": 1000 }));
  int n_slivers = 0, count;

  rp_easel_draw(&easel, 0);
  rp_draw_list_get_indices(easel.list, &count);
  for (int i = 0; i < count; i += 6) {
    Edges sliver = measure_quad(&easel, i);

    if (!g_strv_contains((const char *[]){ "gloss", "box", NULL }, get_name(&easel, i)))
      continue;
    n_slivers++;
    for (int later = i + 6; later < count; later += 6)
      g_assert_false(overlap(sliver, measure_quad(&easel, later)));
  }
  g_assert_cmpint(n_slivers, >=, 3);
}

static void
test_badges_differ_and_wrap(void)
{
  static const char *const expected[] = { "badgeSH", "badgeSI", "badgeSL", "badgeST", "badgeW" };
  g_auto(Easel) easel = SET_UP("/statuses", J({ "shield": {}, "silence": {}, "sleep": {}, "stun": {}, "wet": {} }),
    COMMANDS, J([{ "attacker": "A", "target": "B", "hurt": 1, "status": ["stun", "silence", "shield", "sleep", "wet"] }]));
  const RpItem *badges;

  assert_always_legible(&easel);
  badges = rp_easel_find_item(&easel, RP_ITEM_STATUS, B);
  for (int i = 0; i < 5; i++) {
    assert_reads(&easel, &badges[i], expected[i]);
    g_assert_cmpint(badges[i].x, ==, badges[0].x + i % 4 * 22);
    g_assert_cmpint(badges[i].y, ==, badges[0].y - i / 4 * 22);
  }
}

static void
test_no_two_names_have_the_same_initials(void)
{
  const char *names[] = { "stun", "Stun", "stone", "st", "atk_up", "atk_down", "agi_up", "agi_down",
                          "poison 2", "poison 1", "中毒", "中风", "燃烧", "s", "S", NULL };
  g_auto(GStrv) initials = rp_initials_choose(names);
  g_autofree char *all = g_strjoinv(" ", initials);

  g_assert_cmpstr(all, ==, "AD AU AO AP P1 P2 S S2 ST SO SU SN 中毒 中风 燃");
}

static void
test_a_flurry_of_numbers_can_all_be_read(gconstpointer skin)
{
  g_auto(Easel) easel = SET_UP("/skin", skin, "/characters/soldier/stats/hp", "100000",
    "/moves/hit/steps", J([{ "do": "damage" }, { "do": "wait", "ms": 34 }]),
    PROBE, J([{ "do": "call", "move": "hit", "times": 8 }]),
    COMMANDS, J([{ "attacker": "A", "cmd": "probe", "results": [{ "target": "B", "hurt": 9000, "crit": true },
                                                                 { "target": "C", "hurt": 9000 }] }]));

  g_assert_cmpint(assert_always_legible(&easel), >=, 16);
}

static void
test_banners_at_one_time_stack(gconstpointer skin)
{
  g_auto(Easel) easel = SET_UP("/skin", skin, PROBE, J([{ "do": "banner" }]), COMMANDS, J([{ "attacker": "A", "cmd": "probe" },
    { "attacker": "B", "cmd": "probe", "together": true }, { "attacker": "C", "cmd": "probe", "together": true }]));

  g_assert_cmpint(assert_always_legible(&easel), ==, 3);
}

static void
test_a_long_popup_wraps(gconstpointer skin)
{
  g_auto(Easel) easel = SET_UP("/skin", skin, COMMANDS, J([{ "attacker": "A", "cmd": "probe" }]), PROBE, J([{ "do": "popup",
    "text": "The old gate groans on its hinges, and every archer on the wall looks down to see what the night has brought them." }]));
  Edges edges;

  g_assert_cmpint(assert_always_legible(&easel), ==, 1);
  rp_easel_draw(&easel, 30);
  edges = measure(&easel, rp_easel_find_item(&easel, RP_ITEM_POPUP, A), NULL);
  g_assert_cmpfloat(edges.right - edges.left, <, 450);
  g_assert_cmpfloat(edges.bottom - edges.top, >, 60);
}

static RpPlayback *
play_everything(void)
{
  return rp_test_play_duel("/battles/b/cast/D", J({ "at": [200, 300] }), "/characters/soldier/shadow", "true",
    "/arenas/a", J({ "background": "a.png" }), "/battles/b/arena", "\"a\"",
    PROBE, J([{ "do": "banner", "wait": false }, { "do": "play", "clip": "cast", "wait": false },
              { "do": "camera", "zoom": 137, "ms": 300, "wait": false }, { "do": "projectile", "arc": 40, "ms": 200 },
              { "do": "spin", "who": "target", "wait": false }, { "do": "flash", "who": "target", "wait": false },
              { "do": "damage" }, { "do": "shake", "wait": false }, { "do": "popup", "text": "There!" }]),
    COMMANDS, J([{ "attacker": "D", "cmd": "probe", "results": [{ "target": "B", "hurt": 600, "status": ["wet"] },
                                                                 { "target": "C", "miss": true }] },
                 { "attacker": "B", "cmd": "probe", "target": ["A", "D"], "hurt": 1000, "crit": true }]));
}

static RpPlayback *
play_ultimate(void)
{
  return rp_test_play_duel("/battles/b/cast/D", J({ "at": [200, 300] }),
    PROBE, J([{ "do": "screen" }, { "do": "cut-in", "ms": 300 }, { "do": "trail" }, { "do": "trail", "look": "ribbon" },
              { "do": "slow-motion", "ms": 100 }, { "do": "jump", "to": "front", "ms": 200 },
              { "do": "beam", "look": "lightning", "chain": true }, { "do": "beam", "sprite": "soldier", "tile": true }]),
    COMMANDS, J([{ "attacker": "D", "cmd": "probe", "target": ["B", "C"] }, { "attacker": "B", "cmd": "probe", "target": "A" }]));
}

static void
test_a_portrait_is_cropped_to_its_band(void)
{
  g_auto(Easel) easel = SET_UP(PROBE, J([{ "do": "cut-in" }]), COMMANDS, J([{ "attacker": "A", "cmd": "probe", "target": "B" }]));

  for (easel.lacks_art = FALSE; easel.lacks_art <= TRUE; easel.lacks_art++) {
    RpStretch stretch;
    const RpItem *band;
    double lowest = 0;

    rp_easel_draw(&easel, 30);
    band = rp_easel_find_item(&easel, RP_ITEM_BAND, A);
    stretch = find_stretch(&easel, rp_easel_find_item(&easel, RP_ITEM_PORTRAIT, A));
    for (int i = stretch.first; i < stretch.first + stretch.count; i++) {
      const RpVertex *vertex = get_vertex(&easel, i);

      /* The sine and cosine of its slant. */
      lowest = MAX(lowest, (vertex->x - band->x) * 0.10453 + (vertex->y - band->y) * 0.99452);
    }
    g_assert_cmpfloat_with_epsilon(lowest, band->height / 2.0, 0.1);
  }
}

static void
test_a_speakers_portrait_shows_whole(void)
{
  g_auto(Easel) easel = SET_UP(PROBE, J([{ "do": "say", "text": "Hi", "sprite": "soldier" }]), COMMANDS, J([{ "attacker": "A", "cmd": "probe" }]),
    "/skin", J("s"), "/skins/s/elements", J([{ "kind": "picture", "on": "dialogue", "shows": "portrait", "anchor": "top-left", "size": [200, 120] }]));

  rp_easel_draw(&easel, 30);
  /* The art is 40 by 60. */
  assert_edges(measure(&easel, rp_easel_find_item(&easel, RP_ITEM_DIALOGUE, A), NULL), "60 0 140 120");
}

static RpPlayback *
play_walk(void)
{
  return rp_test_play_duel("/arenas/a", J({ "grid": { "cell": 48, "rows": ["..#.", ".*.!", "...."] } }),
    "/battles/b", J({ "arena": "a", "cast": { "hero": { "cell": [0, 0] } },
                      "commands": [{ "attacker": "hero", "cmd": "walk", "path": "236987" }] }));
}
/* clang-format on */

/* A game advances tick by tick and forgets the past, where the editor has played to the end. */
static void
test_an_item_keeps_its_id_by_any_route(void)
{
  g_auto(Easel) easel = rp_easel_new(play_everything());
  g_autoptr(RpRun) live = rp_run_new(rp_easel_get_program(&easel), NULL);
  g_autoptr(GHashTable) owners = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_auto(RpScene) scene = { 0 };

  rp_run_push_stored(live);
  rp_run_close(live);
  for (int tick = 0; tick <= rp_run_get_duration(rp_playback_get_run(easel.playback)); tick++) {
    rp_run_advance(live, tick);
    rp_run_forget(live, tick);
    rp_run_sample(live, tick, &scene);
    rp_easel_draw(&easel, tick);
    g_assert_cmpint(scene.n_items, ==, easel.scene.n_items);
    for (int i = 0; i < scene.n_items; i++) {
      g_assert_cmpint(scene.items[i].id, ==, easel.scene.items[i].id);
      for (int j = 0; j < i; j++)
        g_assert_cmpint(scene.items[i].id, !=, scene.items[j].id);
      g_hash_table_add(owners, g_memdup2(&scene.items[i].id, sizeof(gint64)));
    }
  }
  /* 2 backgrounds; 3 shadows; 4 bodies and bars; a badge; 2 banners and popups; 4 shots and
   * numbers; the result; and a part for each of the last five. */
  g_assert_cmpuint(g_hash_table_size(owners), ==, 2 + 3 + 2 * 4 + 1 + 2 * 2 + 2 * 4 + 1 + 5);
}

static void
add_word(GChecksum *sum, gconstpointer word)
{
  guint32 bits;

  memcpy(&bits, word, sizeof bits);
  bits = GUINT32_TO_LE(bits);
  g_checksum_update(sum, (const guchar *)&bits, sizeof bits);
}

static void
add_list(GChecksum *sum, const Easel *easel)
{
  int count;
  const RpBatch *batches = rp_draw_list_get_batches(easel->list, &count);

  for (const RpBatch *batch = batches; batch < batches + count; batch++) {
    add_word(sum, &batch->page);
    add_word(sum, &(gint32){ (gint32)(batch->blend * 2 + batch->filter) });
    for (int i = batch->first; i < batch->first + batch->count; i++) {
      const RpVertex *vertex = get_vertex(easel, i);

      add_word(sum, &vertex->x);
      add_word(sum, &vertex->y);
      add_word(sum, &vertex->u);
      add_word(sum, &vertex->v);
      g_checksum_update(sum, vertex->color, sizeof vertex->color);
      g_checksum_update(sum, vertex->tint, sizeof vertex->tint);
    }
  }
}

static void
append_hash(GString *hashes, const char *name, RpPlayback *playback, float density)
{
  g_auto(Easel) easel = rp_easel_new(playback);
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

  for (int tick = 0; tick <= rp_run_get_duration(rp_playback_get_run(playback)); tick++) {
    rp_run_sample(rp_playback_get_run(playback), tick, &easel.scene);
    rp_easel_fill(&easel, density);
    add_list(sum, &easel);
  }
  g_string_append_printf(hashes, "%s  %s\n", g_checksum_get_string(sum), name);
}

static void
test_lists_have_their_frozen_hashes(void)
{
  const char *path = g_test_get_filename(G_TEST_DIST, "runtime", "draw-lists.sha256", NULL);
  g_autoptr(GString) hashes = g_string_new(NULL);
  g_autofree char *frozen = NULL;

  append_hash(hashes, "fight", play_everything(), 1);
  append_hash(hashes, "fight-dense", play_everything(), 2.625F);
  append_hash(hashes, "ultimate", play_ultimate(), 1);
  append_hash(hashes, "walk", play_walk(), 1);
  append_hash(hashes, "walk-small", play_walk(), 0.4F);
  if (g_getenv("RIPOSTE_FREEZE") != NULL)
    g_assert_true(g_file_set_contents(path, hashes->str, -1, NULL));
  frozen = rp_test_read(path);
  g_assert_cmpstr(hashes->str, ==, frozen);
}

#define ADD(name) g_test_add_func("/drawing/" #name, test_##name)
#define ADD_FOR_SKIN(name, skin) \
  g_test_add_data_func("/drawing/" #name "/" skin, "\"" skin "\"", test_##name)
#define ADD_FOR_EACH_SKIN(name) \
  (ADD_FOR_SKIN(name, "classic"), ADD_FOR_SKIN(name, "pixel"), ADD_FOR_SKIN(name, "cards"))

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(a_sprite_is_mirrored_scaled_turned_and_seen_through_the_camera);
  ADD(colors_and_blends_reach_the_triangles);
  ADD(small_art_is_crisp_at_whole_scales_and_from_twice_its_size);
  ADD(a_background_covers_the_stage_with_its_middle);
  ADD(a_layer_is_centered_by_its_frame_and_lags_behind_the_camera);
  ADD(a_scrolling_layer_spans_the_stage_without_a_gap);
  ADD(tiny_tiles_are_enlarged_and_still_fill_the_stage);
  ADD(a_stand_in_for_missing_art_has_the_size_of_the_body);
  ADD(numbers_are_spelled_from_digits);
  ADD(only_a_text_that_the_program_lacks_is_asked_of_the_game);
  ADD_FOR_EACH_SKIN(a_tall_boss_keeps_its_bar_badges_and_number_in_the_picture);
  ADD_FOR_EACH_SKIN(a_number_at_the_edge_is_whole_even_on_a_narrow_stage);
  ADD(what_is_above_an_actor_out_of_view_stays_out);
  ADD(a_bar_is_empty_only_at_0_and_full_only_at_its_maximum);
  ADD_FOR_EACH_SKIN(nothing_covers_the_sliver_of_a_bar);
  ADD(badges_differ_and_wrap);
  ADD(no_two_names_have_the_same_initials);
  ADD_FOR_EACH_SKIN(a_flurry_of_numbers_can_all_be_read);
  ADD_FOR_EACH_SKIN(banners_at_one_time_stack);
  ADD_FOR_EACH_SKIN(a_long_popup_wraps);
  ADD(a_portrait_is_cropped_to_its_band);
  ADD(a_speakers_portrait_shows_whole);
  ADD(an_item_keeps_its_id_by_any_route);
  ADD(lists_have_their_frozen_hashes);
  return g_test_run();
}
