/* The skin's pictures as Pango and cairo make them, in a preview and on an export's pages. */
#include "analysis/playback.h"
#include "draw/pictures/pages.h"
#include "export/export.h"
#include "support/fixtures.h"

#define LONG_TEXT                                                                                \
  "A popup that goes on and on, well past the point at which any stage would have room to show " \
  "it "                                                                                          \
  "on a single line, ok"

/* clang-format off */
static const char project[] = RP_JSON({ "riposte": 2,
  "sprites": { "dot": { "scale": 130, "clips": { "stand": { "image": "dot.png" } } } },
  "characters": { "dot": { "sprite": "dot" } },
  "statuses": { "中毒": {}, "中风": {} },
  "moves": { "烈焰 שלום": { "steps": [
    { "do": "banner", "wait": false }, { "do": "popup", "text": "@", "wait": false },
    { "do": "spin", "who": "target", "wait": false }, { "do": "effect", "who": "target", "wait": false },
    { "do": "play", "clip": "cast", "wait": false }, { "do": "damage" }] } },
  "battles": { "b": { "cast": { "<b>&": { "at": [60, 400] }, "hidden": { "character": "dot", "side": "right" } },
    "commands": [{ "attacker": "<b>&", "target": "hidden", "cmd": "烈焰 שלום", "hurt": 70, "crit": true,
                   "status": ["中毒", "中风"] }] } } });
/* clang-format on */

typedef struct {
  RpArtLibrary *art, *exported;
  RpPlayback *playback;
  RpPages *pages;
  RpProgram *program;
  RpRun *run;
  RpScene scene;
  RpDrawList *list;
} Fixture;

static void
set_up(Fixture *fixture, gconstpointer data)
{
  g_autoptr(GString) text = g_string_new(project);
  g_autoptr(GdkPixbuf) dot = rp_image_new_blank(12, 12);
  g_autoptr(GdkPixbuf) middle = gdk_pixbuf_new_subpixbuf(dot, 2, 3, 7, 5);
  g_autoptr(GFile) target = g_file_new_for_path(rp_test_path("out"));
  g_autoptr(GFile) folder = g_file_get_parent(target);
  g_autoptr(RpNode) root = NULL;
  g_autofree char *json = NULL;

  gdk_pixbuf_fill(middle, 0x20c060ff);
  g_assert_true(gdk_pixbuf_save(dot, rp_test_path("dot.png"), "png", NULL, NULL));
  g_string_replace(text, "@", LONG_TEXT, 1);
  root = rp_test_parse(text->str);
  fixture->art = rp_art_library_new(folder);
  fixture->exported = rp_art_library_new(target);
  fixture->playback = rp_playback_new(root, &(RpPlaybackOptions){ 0 }, NULL);
  fixture->pages = rp_pages_new(fixture->art);
  rp_pages_set_source(fixture->pages, root,
                      rp_run_get_program(rp_playback_get_run(fixture->playback)));
  g_assert_true(rp_export_game(&(RpExportJob){ root, fixture->art }, target, NULL));
  json = rp_test_read(rp_test_path("out/program.json"));
  fixture->program = rp_program_load(json, strlen(json), NULL);
  fixture->run = rp_run_new(fixture->program, NULL);
  rp_run_play_stored(fixture->run);
  fixture->list = rp_draw_list_new();
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  rp_draw_list_free(fixture->list);
  rp_scene_clear(&fixture->scene);
  rp_run_free(fixture->run);
  rp_program_free(fixture->program);
  rp_pages_free(fixture->pages);
  rp_playback_unref(fixture->playback);
  g_object_unref(fixture->exported);
  g_object_unref(fixture->art);
}

static const RpDrawList *
draw_preview(Fixture *fixture, int tick, double density)
{
  rp_run_sample(rp_playback_get_run(fixture->playback), tick, &fixture->scene);
  return rp_pages_draw(fixture->pages, &fixture->scene, density);
}

static const RpBatch *
find_batch(const RpDrawList *list, int vertex)
{
  int count;
  const RpBatch *batch = rp_draw_list_get_batches(list, &count);

  while (vertex / 4 * 6 >= batch->first + batch->count)
    batch++;
  return batch;
}

/* The pixels that a bilinear filter reads for the quadrangle at @corners. */
static GBytes *
read_quad(const GdkPixbuf *page, const RpVertex *corners)
{
  RpPoint size = rp_image_get_size(page);
  GByteArray *pixels = g_byte_array_new();

  for (int y = (int)(corners[0].v * size.y - 0.49); y < corners[2].v * size.y + 0.49; y++) {
    for (int x = (int)(corners[0].u * size.x - 0.49); x < corners[2].u * size.x + 0.49; x++) {
      g_assert_true(x < size.x && y < size.y);
      g_byte_array_append(pixels, rp_image_get_pixel(page, x, y), 4);
    }
  }
  return g_byte_array_free_to_bytes(pixels);
}

static void
assert_same_picture(Fixture *fixture, int tick, float density)
{
  const RpDrawList *preview = draw_preview(fixture, tick, density);
  int count, n_shipped;

  rp_run_sample(fixture->run, tick, &fixture->scene);
  rp_draw_list_fill(fixture->list, fixture->program, &fixture->scene, &(RpDrawOptions){ density });

  const RpVertex *shown = rp_draw_list_get_vertices(preview, &count);
  const RpVertex *shipped = rp_draw_list_get_vertices(fixture->list, &n_shipped);
  g_assert_cmpint(count, ==, n_shipped);
  g_assert_cmpint(count, >, 100);
  for (int i = 0; i < count; i++) {
    g_assert_true(shown[i].x == shipped[i].x && shown[i].y == shipped[i].y);
    g_assert_cmpmem(shown[i].color, 4, shipped[i].color, 4);
  }
  for (int i = 0; i < count; i += 4) {
    const RpBatch *batch = find_batch(fixture->list, i);
    int page = find_batch(preview, i)->page;
    RpPoint size = rp_pages_get_size(fixture->pages, page);
    g_autoptr(GdkPixbuf) own =
        rp_pages_load(fixture->pages, page, (RpRect){ 0, 0, size.x, size.y });
    g_autoptr(RpStill) still = rp_art_library_get_still(
        fixture->exported, rp_program_get_page(fixture->program, batch->page), NULL);
    g_autoptr(GdkPixbuf) packed = rp_still_get_image(still);
    g_autoptr(GBytes) first = read_quad(own, &shown[i]);
    g_autoptr(GBytes) second = read_quad(packed, &shipped[i]);

    g_assert_true(rp_run_needs_page(fixture->run, batch->page));
    g_assert_cmpint(batch->filter, ==, find_batch(preview, i)->filter);
    g_assert_true(g_bytes_equal(first, second));
  }
}

static void
test_a_game_shows_the_pixels_of_the_preview(Fixture *fixture, gconstpointer data)
{
  RpPicture picture;

  assert_same_picture(fixture, 10, 0.4F);
  assert_same_picture(fixture, 20, 1);
  assert_same_picture(fixture, 30, 1.5F);
  assert_same_picture(fixture, rp_run_get_duration(fixture->run), 1);
  /* An actor with art shows no name. */
  for (int i = 0; rp_program_get_picture(fixture->program, i, &picture); i++)
    g_assert_cmpstr(picture.clip, !=, "hidden");
}

static const RpStretch *
find_stretch(const Fixture *fixture, const RpDrawList *list, RpItemKind kind)
{
  int count;
  const RpStretch *stretch = rp_draw_list_get_stretches(list, &count);
  const RpItem *item = fixture->scene.items;

  while (item->kind != kind)
    item++;
  while (stretch->item != item->id)
    stretch++;
  return stretch;
}

/* The first vertex of the last quadrangle of an item. */
static int
find_quad(const Fixture *fixture, const RpDrawList *list, RpItemKind kind)
{
  const RpStretch *stretch = find_stretch(fixture, list, kind);

  return (int)rp_draw_list_get_indices(list, &(int){ 0 })[stretch->first + stretch->count - 6];
}

static void
test_a_long_popup_wraps_and_stays_on_the_stage(Fixture *fixture, gconstpointer data)
{
  const RpDrawList *list = draw_preview(fixture, 20, 1);
  int count;
  const RpVertex *vertices = rp_draw_list_get_vertices(list, &count);
  const guint32 *indices = rp_draw_list_get_indices(list, &count);
  const RpStretch *popup = find_stretch(fixture, list, RP_ITEM_POPUP);
  RpVertex low = vertices[indices[popup->first]], high = low;

  for (int i = popup->first; i < popup->first + popup->count; i++) {
    low = (RpVertex){ MIN(low.x, vertices[indices[i]].x), MIN(low.y, vertices[indices[i]].y) };
    high = (RpVertex){ MAX(high.x, vertices[indices[i]].x), MAX(high.y, vertices[indices[i]].y) };
  }
  g_assert_cmpint(strlen(LONG_TEXT), ==, 115);
  g_assert_cmpfloat(low.x, >=, -0.5);
  g_assert_cmpfloat(high.x - low.x, <, 410);
  g_assert_cmpfloat(high.y - low.y, >, 3 * 20);
}

static int
get_banner_page(Fixture *fixture, double density)
{
  const RpDrawList *list = draw_preview(fixture, 20, density);

  return find_batch(list, find_quad(fixture, list, RP_ITEM_BANNER))->page;
}

static void
test_a_preview_draws_a_text_once_for_each_density(Fixture *fixture, gconstpointer data)
{
  int page = get_banner_page(fixture, 1);
  RpPoint plain = rp_pages_get_size(fixture->pages, page);
  RpPoint dense = rp_pages_get_size(fixture->pages, get_banner_page(fixture, 7));

  g_assert_cmpint(dense.x - 2, ==, 8 * (plain.x - 2));
  rp_pages_set_source(fixture->pages, rp_playback_get_root(fixture->playback),
                      rp_run_get_program(rp_playback_get_run(fixture->playback)));
  g_assert_cmpint(get_banner_page(fixture, 0.8), ==, page);
}

#define ADD(name) g_test_add("/skin/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(a_game_shows_the_pixels_of_the_preview);
  ADD(a_long_popup_wraps_and_stays_on_the_stage);
  ADD(a_preview_draws_a_text_once_for_each_density);
  return g_test_run();
}
