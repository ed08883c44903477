/* Aseprite's own files show as Aseprite shows them, and its exports by whatever options. */
#include "art/aseprite-writer.h"
#include "art/clip.h"
#include "art/importing/importing.h"
#include "art/outdated.h"
#include "art/pictures.h"
#include "art/sheet-formats.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

#define RED 0xff0000ff
#define GREEN 0x00ff00ff
#define BLUE 0x0000ffff
#define DOT    \
  {            \
    0, 0, 1, 1 \
  }

enum {
  GROUP = 1,
  TILEMAP = 2
};
enum {
  HIDDEN = 1,
  BACKGROUND = 8,
  REFERENCE = 64
};
enum {
  FORWARD,
  REVERSE,
  PINGPONG,
  PINGPONG_REVERSE
};

static RpSheet *
try_reading(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(RpSheet) sheet = rp_sheet_new();

  return rp_sheet_read(sheet, file, error) ? g_steal_pointer(&sheet) : NULL;
}

static RpSheet *
read_path(const char *path)
{
  g_autoptr(GError) error = NULL;
  RpSheet *sheet = try_reading(path, &error);

  g_assert_no_error(error);
  return sheet;
}

static RpSheet *
read_sprite(RpTestSprite *sprite)
{
  return read_path(rp_test_save_sprite(sprite, "a.aseprite"));
}

static guint32
get_color(RpSheet *sheet, int frame, int x, int y)
{
  g_autoptr(RpStill) still = rp_sheet_cut(sheet, &rp_sheet_get_frame(sheet, frame)->cut, NULL);

  return rp_test_get_still_color(still, x, y);
}

static char *
join_notes(const RpSheet *sheet)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < sheet->notes->len; i++)
    g_string_append(text, sheet->notes->pdata[i]);
  return g_string_free(text, FALSE);
}

/* Each tag, its manner and the red of each of its frames, as "walk~2:012". */
static char *
describe_tags(RpSheet *sheet)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < sheet->tags->len; i++) {
    const RpSheetTag *tag = &g_array_index(sheet->tags, RpSheetTag, i);

    g_string_append_printf(text, "%s%s%s%.0d:", i > 0 ? " " : "", tag->name,
                           tag->pingpong ? "~" : "", tag->repeats);
    for (guint j = 0; j < tag->frames->len; j++)
      g_string_append_printf(text, "%x",
                             get_color(sheet, g_array_index(tag->frames, int, j), 0, 0) >> 24);
  }
  return g_string_free(text, FALSE);
}

/* Its own files */

static void
test_only_visible_layers_show(void)
{
  static const RpTestLayer layers[] = {
    { 0 },
    { .toggled_flags = HIDDEN },
    { .toggled_flags = REFERENCE },
    { GROUP, .toggled_flags = HIDDEN },
    { GROUP, 1 },
    { .level = 2 },
    { GROUP, .clearness = 255 }, /* as old files have it */
    { .level = 1, .clearness = 127 },
  };
  RpTestSprite sprite = rp_test_start_sprite(G_N_ELEMENTS(layers), 1, 32, 1);
  g_autoptr(RpSheet) sheet = NULL;

  for (int i = 0; i < (int)G_N_ELEMENTS(layers); i++) {
    rp_test_add_layer(&sprite, "layer", layers[i]);
    if (layers[i].kind != GROUP)
      rp_test_add_plain_cel(&sprite, (RpTestCel){ i, { i, -1, 1, 3 }, .clearness = 127 }, RED);
  }
  sheet = read_sprite(&sprite);
  for (int x = 0; x < (int)G_N_ELEMENTS(layers); x++)
    g_assert_cmphex(get_color(sheet, 0, x, 0), ==, x == 0 ? 0xff000080 : x == 7 ? 0xff000040 : 0);
  g_assert_cmpint(sheet->kind, ==, RP_SHEET_IMAGE);
  g_assert_cmpuint(sheet->notes->len, ==, 0);
}

static void
test_old_files_have_no_layer_opacity(void)
{
  RpTestSprite sprite = rp_test_start_sprite(1, 1, 32, 0);
  g_autoptr(RpSheet) sheet = NULL;

  rp_test_add_layer(&sprite, "a", (RpTestLayer){ .clearness = 255 });
  rp_test_add_chunk(&sprite, 0x2005, "222122.....22r", 0, 0, 0, 255, 0, 0, 1, 1, "\1\2\3\4", 4);
  sheet = read_sprite(&sprite);
  g_assert_cmphex(get_color(sheet, 0, 0, 0), ==, 0x01020304);
}

static guint32
blend(int mode, guint32 under, guint32 over)
{
  RpTestSprite sprite = rp_test_start_sprite(1, 1, 32, 1);
  g_autoptr(RpSheet) sheet = NULL;

  rp_test_add_layer(&sprite, "under", (RpTestLayer){ 0 });
  rp_test_add_layer(&sprite, "over", (RpTestLayer){ .mode = mode });
  rp_test_add_plain_cel(&sprite, (RpTestCel){ 1, DOT }, over);
  rp_test_add_plain_cel(&sprite, (RpTestCel){ 0, DOT }, under);
  sheet = read_sprite(&sprite);
  return get_color(sheet, 0, 0, 0);
}

/* The colors follow from the W3C's formulas, to within rounding. */
static void
test_blend_modes(void)
{
  static const guint32 colors[] = { 0x3ca0dc, 0x2f3f23, 0xd5c5e1, 0xab7d45, 0x3c6428,
                                    0xc8a0dc, 0xffffff, 0x150806, 0x5e8cc4, 0xb17354,
                                    0x8c3cb4, 0xa687bf, 0x2f93cf, 0xc86428, 0x2f93cf,
                                    0xd57135, 0xffffff, 0x8c0000, 0xff9f2e };

  for (int mode = 0; mode < (int)G_N_ELEMENTS(colors); mode++) {
    guint32 color = blend(mode, 0xc86428ff, 0x3ca0dcff) >> 8;

    for (int shift = 0; shift < 24; shift += 8)
      g_assert_cmpint(ABS((int)(color >> shift & 0xff) - (int)(colors[mode] >> shift & 0xff)), <=,
                      1);
  }
  /* Over half white, black has a share of 3/4 in a screen, where the W3C would give it 1/2. */
  g_assert_cmphex(blend(2, 0xffffff80, 0x000000ff), ==, 0xc0c0c0ff);
  g_assert_cmphex(blend(1, 0, 0x102030ff), ==, 0x102030ff);
}

static void
test_groups_are_painted_apart(void)
{
  RpTestSprite sprite = rp_test_start_sprite(3, 1, 32, 1 | 2);
  g_autoptr(RpSheet) sheet = NULL;

  rp_test_add_layer(&sprite, "ground", (RpTestLayer){ 0 });
  rp_test_add_layer(&sprite, "glow", (RpTestLayer){ GROUP, .mode = 16, .clearness = 127 });
  rp_test_add_layer(&sprite, "green", (RpTestLayer){ .level = 1 });
  rp_test_add_layer(&sprite, "blue", (RpTestLayer){ .level = 1 });
  rp_test_add_plain_cel(&sprite, (RpTestCel){ 0, { 0, 0, 3, 1 } }, RED);
  rp_test_add_plain_cel(&sprite, (RpTestCel){ 2, { 1, 0, 2, 1 } }, GREEN);
  rp_test_add_plain_cel(&sprite, (RpTestCel){ 3, { 2, 0, 5, 1 } }, BLUE);
  sheet = read_sprite(&sprite);
  g_assert_cmphex(get_color(sheet, 0, 0, 0), ==, RED);
  g_assert_cmphex(get_color(sheet, 0, 1, 0), ==, 0xff8000ff);
  g_assert_cmphex(get_color(sheet, 0, 2, 0), ==, 0xff0080ff);
}

static void
test_linked_cels_and_z_indices(void)
{
  RpTestSprite sprite = rp_test_start_sprite(1, 1, 32, 1);
  const int z_indices[][2] = { { 1, 0 }, { 0, -1 }, { 0, -9 }, { 1, 1 } };
  g_autoptr(RpSheet) sheet = NULL;

  rp_test_add_layer(&sprite, "paper", (RpTestLayer){ .toggled_flags = BACKGROUND });
  rp_test_add_layer(&sprite, "low", (RpTestLayer){ 0 });
  rp_test_add_layer(&sprite, "high", (RpTestLayer){ 0 });
  for (int layer = 0; layer < 3; layer++)
    rp_test_add_plain_cel(&sprite, (RpTestCel){ layer, DOT },
                          (guint32[]){ BLUE, RED, GREEN }[layer]);
  for (int i = 0; i < 4; i++) {
    rp_test_add_frame(&sprite, 10 + i);
    for (int layer = 0; layer < 3; layer++)
      rp_test_add_link(&sprite,
                       (RpTestCel){ layer, .z_index = layer ? z_indices[i][layer - 1] : 0 }, i);
  }
  rp_test_add_frame(&sprite, 10);
  rp_test_add_link(&sprite, (RpTestCel){ 0 }, 0);
  rp_test_add_link(&sprite, (RpTestCel){ 2, .z_index = -9 }, 0);
  sheet = read_sprite(&sprite);
  for (int i = 0; i < 6; i++)
    g_assert_cmphex(get_color(sheet, i, 0, 0), ==, i >= 1 && i <= 3 ? RED : GREEN);
  g_assert_cmpint(rp_sheet_get_frame(sheet, 0)->ms, ==, 70);
  g_assert_cmpint(rp_sheet_get_frame(sheet, 3)->ms, ==, 12);
}

static void
test_gray(void)
{
  RpTestSprite sprite = rp_test_start_sprite(2, 1, 16, 1);
  g_autoptr(RpSheet) sheet = NULL;

  rp_test_add_layer(&sprite, "a", (RpTestLayer){ 0 });
  rp_test_add_cel(&sprite, (RpTestCel){ 0, { 0, 0, 2, 1 } }, "\x10\xff\x20\x80", 4);
  sheet = read_sprite(&sprite);
  g_assert_cmphex(get_color(sheet, 0, 1, 0), ==, 0x20202080);
}

static void
test_palettes(void)
{
  RpTestSprite sprite = rp_test_start_sprite(2, 1, 8, 1);
  g_autoptr(RpSheet) sheet = NULL;

  rp_test_add_chunk(&sprite, 0x2019, "444........2rs2r", 4, 2, 3, 1, "\1\2\3\x80", 4, "ink", 0,
                    "\4\5\6\xff", 4);
  rp_test_add_chunk(&sprite, 0x0004, "211r", 1, 2, 1, "\7\7\7", 3);
  rp_test_add_layer(&sprite, "paper", (RpTestLayer){ .toggled_flags = BACKGROUND });
  rp_test_add_layer(&sprite, "a", (RpTestLayer){ 0 });
  rp_test_add_cel(&sprite, (RpTestCel){ 1, { 0, 0, 2, 1 } }, "\2\3", 2);
  rp_test_add_frame(&sprite, 1);
  rp_test_add_chunk(&sprite, 0x0004, "211r11r", 2, 0, 1, "\0\0\0", 3, 1, 1, "\x08\x09\x0a", 3);
  rp_test_add_link(&sprite, (RpTestCel){ 1 }, 0);
  rp_test_add_cel(&sprite, (RpTestCel){ 0, { 0, 0, 2, 1 } }, "\3\3", 2);
  rp_test_add_frame(&sprite, 1);
  rp_test_add_chunk(&sprite, 0x0011, "211r", 1, 2, 1, "\x3f\x20\0", 3);
  rp_test_add_link(&sprite, (RpTestCel){ 1 }, 0);
  sheet = read_sprite(&sprite);
  g_assert_cmphex(get_color(sheet, 0, 0, 0), ==, 0x01020380);
  g_assert_cmphex(get_color(sheet, 0, 1, 0), ==, 0);
  g_assert_cmphex(get_color(sheet, 1, 0, 0), ==, 0x08090aff);
  g_assert_cmphex(get_color(sheet, 1, 1, 0), ==, 0x040506ff);
  g_assert_cmphex(get_color(sheet, 2, 0, 0), ==, 0xff8200ff);
}

static void
test_tiles_flip(void)
{
  enum {
    X = 1 << 13,
    Y = 1 << 14,
    D = 1 << 15
  };
  static const char *const rows[] = { "001221341331..", "003443122442.." };
  RpTestSprite sprite = rp_test_start_sprite(14, 2, 16, 1);
  g_autoptr(GByteArray) map = g_byte_array_new();
  g_autoptr(RpSheet) sheet = NULL;

  rp_test_pack(map, "2222222", 0, 1, 1 | X, 1 | Y, 1 | D, 1 | D | X, 2);
  rp_test_add_chunk(&sprite, 0x2023, "44422................sZ", 0, 2 | 4, 2, 2, 2, "set",
                    "9\3779\3779\3779\3771\3772\3773\3774\377", 16);
  rp_test_add_layer(&sprite, "map", (RpTestLayer){ TILEMAP });
  rp_test_add_chunk(&sprite, 0x2005, "222122.....2224444..........z", 0, 0, 0, 255, 3, 0, 7, 1, 16,
                    X - 1, X, Y, D, map->data, map->len);
  sheet = read_sprite(&sprite);
  for (int i = 0; i < 28; i++) {
    char sign = rows[i / 14][i % 14];

    g_assert_cmpint(get_color(sheet, 0, i % 14, i / 14) >> 24, ==, sign > '0' ? sign : 0);
  }
}

static RpTestSprite
start_counting(int n_frames)
{
  RpTestSprite sprite = rp_test_start_sprite(8, 8, 32, 1);

  rp_test_add_layer(&sprite, "body", (RpTestLayer){ 0 });
  for (guint32 i = 0; i < (guint32)n_frames; i++) {
    if (i > 0)
      rp_test_add_frame(&sprite, 100);
    rp_test_add_plain_cel(&sprite, (RpTestCel){ 0, { 0, 0, 8, 8 } }, i << 24 | 0xff);
  }
  return sprite;
}

static void
test_tags(void)
{
  RpTestSprite sprite = start_counting(6);
  g_autoptr(RpSheet) sheet = NULL;
  g_autofree char *tags = NULL;
  g_autofree char *notes = NULL;

  rp_test_add_tag(&sprite, "all", 1, 5, FORWARD, 3);
  rp_test_add_tag(&sprite, "back", 1, 2, REVERSE, 0);
  rp_test_add_tag(&sprite, "swing", 2, 4, PINGPONG_REVERSE, 2);
  rp_test_add_tag(&sprite, "once", 4, 9, PINGPONG, 1);
  sheet = read_sprite(&sprite);
  tags = describe_tags(sheet);
  notes = join_notes(sheet);
  g_assert_cmpstr(tags, ==, "all3:12345 back:21 swing~2:432 once1:45");
  g_assert_cmpint(rp_sheet_find_frame(sheet, "all 2"), ==, 3);
  g_assert_cmphex(get_color(sheet, rp_sheet_find_frame(sheet, "swing 1"), 0, 0) >> 24, ==, 3);
  rp_assert_contains(notes, "“once” runs to frame 10");
  rp_assert_contains(notes, "“back” lies within “all”");
}

static void
test_a_clip_repeats(void)
{
  static const char *const cases[][2] = {
    { RP_JSON("repeats" : 2), "012012" },
    { RP_JSON("repeats" : 2, "loop"
              : true),
      "012" },
    { RP_JSON("repeats" : 1, "pingpong"
              : true),
      "012" },
    { RP_JSON("repeats" : 3, "pingpong"
              : true),
      "0121012" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *json = g_strdup_printf(
        "{\"riposte\": 2, \"sprites\": {\"s\": {\"clips\": {\"c\": {\"frames\": 3, %s}}}}}",
        cases[i][0]);
    g_autoptr(RpNode) root = rp_test_parse(json);
    g_autoptr(GString) shown = g_string_new(NULL);

    for (RpClipWalk walk = { rp_path_lookup(root, "/sprites/s/clips/c") }; rp_clip_walk_on(&walk);)
      g_string_append_printf(shown, "%d", walk.frame);
    g_assert_cmpstr(shown->str, ==, cases[i][1]);
  }
}

static void
test_slices(void)
{
  RpTestSprite moving = start_counting(3);
  RpTestSprite still = start_counting(1);
  g_autoptr(RpSheet) marked = NULL;
  g_autoptr(RpSheet) divided = NULL;
  g_autofree char *notes = NULL;

  rp_test_add_chunk(&moving, 0x2022,
                    "444s"
                    "44444................44"
                    "44444................44",
                    2, 1 | 2, 0, "Feet", 0, -1, 2, 4, 4, 3, 1, 2, 5, 2, 4, 4, 1, 1);
  rp_test_add_chunk(&moving, 0x2022, "444s4444444", 1, 2, 0, "sword", 0, 0, 0, 1, 1, 7, 7);
  marked = read_sprite(&moving);
  notes = join_notes(marked);
  g_assert_true(marked->has_chosen_pivots);
  g_assert_cmpint(rp_sheet_get_frame(marked, 1)->pivot.x, ==, 2);
  g_assert_cmpint(rp_sheet_get_frame(marked, 2)->pivot.x, ==, 6);
  rp_assert_contains(notes, "“sword”");

  rp_test_add_chunk(&still, 0x2022, "444s44444", 1, 0, 0, "key", 0, 1, 1, 3, 2);
  rp_test_add_chunk(&still, 0x2022, "444s44444", 1, 0, 0, "coin", 0, 6, 6, 5, 5);
  divided = read_sprite(&still);
  g_assert_cmpint(rp_sheet_get_frame(divided, rp_sheet_find_frame(divided, "key"))->cut.size.x, ==,
                  3);
  g_assert_cmphex(get_color(divided, rp_sheet_find_frame(divided, "coin"), 1, 1), ==, 0xff);
  g_assert_cmphex(get_color(divided, rp_sheet_find_frame(divided, "coin"), 2, 2), ==, 0);
}

static void
test_what_is_left_out_is_named(void)
{
  RpTestSprite sprite = start_counting(1);
  const char *project = rp_test_write(
      "a.riposte.json",
      RP_JSON({ "riposte" : 1, "arenas" : { "a" : { "background" : "a.aseprite" } } }));
  g_autoptr(RpTestOutput) check = NULL;

  rp_test_add_number(sprite.bytes, 34, 2, 0x0102);
  rp_test_add_layer(&sprite, "future", (RpTestLayer){ 9 });
  rp_test_add_layer(&sprite, "odd", (RpTestLayer){ .mode = 99 });
  rp_test_add_chunk(&sprite, 0x2007, "22............4s", 2, 0, 8, "Display");
  rp_test_add_chunk(&sprite, 0x2023, "44422................s44", 0, 1, 2, 2, 2, "far", 1, 0);
  rp_test_add_chunk(&sprite, 0x7777, "4", 0);
  rp_test_save_sprite(&sprite, "a.aseprite");
  check = rp_test_cli("check", project, "--json");
  g_assert_cmpint(check->status, ==, 0);
  for (const char *const *part = (const char *const[]){ "unread-art", "2:1", "“future”", "“odd”",
                                                        "color profile", "“far”", "0x7777", NULL };
       *part != NULL; part++)
    rp_assert_contains(check->out, *part);
}

static void
assert_refused(RpTestSprite *sprite, const char *reason)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(try_reading(rp_test_save_sprite(sprite, "bad.ase"), &error));
  rp_assert_contains(error->message, "“bad.ase”");
  rp_assert_contains(error->message, reason);
}

/* Does the @damage to a sound sprite of two frames. */
#define assert_damage_is_refused(damage, reason) \
  G_STMT_START                                   \
  {                                              \
    RpTestSprite sprite = start_counting(2);     \
    damage;                                      \
    assert_refused(&sprite, reason);             \
  }                                              \
  G_STMT_END

static void
test_a_cut_short_file_is_refused(void)
{
  RpTestSprite whole = start_counting(2);
  g_autoptr(GByteArray) bytes = whole.bytes;

  for (guint size = 4; size < bytes->len; size += 3)
    assert_damage_is_refused(g_byte_array_set_size(sprite.bytes, size), "cut short");
}

static void
test_an_inconsistent_file_is_refused(void)
{
  assert_damage_is_refused(sprite.bytes->data[4] = 0, "not a file of Aseprite");
  assert_damage_is_refused(sprite.bytes->data[12] = 24, "24 bits");
  assert_damage_is_refused(sprite.bytes->data[sprite.frame + 4] = 0, "Frame 2 of 2");
  assert_damage_is_refused(sprite.bytes->data[sprite.bytes->len - 1]++, "“body”: Its pixels");
  assert_damage_is_refused(rp_test_add_chunk(&sprite, 0x2018, "2", 1), "0x2018");
  assert_damage_is_refused(rp_test_add_cel(&sprite, (RpTestCel){ 0, { 0, 0, 9, 9 } }, "few", 3),
                           "pixels are damaged");
  assert_damage_is_refused(rp_test_add_link(&sprite, (RpTestCel){ 5 }, 0), "layer 6");
  assert_damage_is_refused(rp_test_add_link(&sprite, (RpTestCel){ 0 }, 1), "linked to frame 2");
  assert_damage_is_refused(rp_test_add_layer(&sprite, "lost", (RpTestLayer){ .level = 2 }),
                           "“lost”");
  assert_damage_is_refused(rp_test_add_layer(&sprite, "map", (RpTestLayer){ TILEMAP }), "tileset");
  assert_damage_is_refused(rp_test_add_tag(&sprite, "t", 1, 0, FORWARD, 0), "“t”");
}

static void
test_limits(void)
{
  RpTestSprite long_one = rp_test_start_sprite(8000, 8000, 32, 1);
  RpTestSprite heavy = start_counting(1);
  RpTestSprite deep = start_counting(1);

  for (int i = 0; i < 3; i++)
    rp_test_add_frame(&long_one, 1);
  assert_refused(&long_one, "250 million");
  for (int i = 0; i < 32; i++)
    rp_test_add_cel(&heavy, (RpTestCel){ 0, { 0, 0, 8000, 8000 } }, "", 0);
  assert_refused(&heavy, "2000 million");
  for (int level = 0; level <= 65; level++)
    rp_test_add_layer(&deep, "group", (RpTestLayer){ GROUP, level });
  assert_refused(&deep, "64 deep");
  assert_damage_is_refused(rp_test_add_number(sprite.bytes, 8, 2, 20000), "px a side");
}

static RpNode *
import(RpArtLibrary *art, const char *name, RpNode *previous)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(RpSource) source = NULL;
  g_autoptr(RpNode) settings = NULL;

  g_ptr_array_add(files, g_file_new_for_path(rp_test_path(name)));
  source = rp_source_load(art, files, NULL, NULL);
  settings = rp_import_choose_settings(source, previous);
  return rp_import_make_sprite(art, source, settings, previous, NULL);
}

static RpArtLibrary *
open_library(void)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));

  return rp_art_library_new(folder);
}

static void
test_new_frames_outdate_a_sprite(void)
{
  g_autoptr(RpArtLibrary) first = open_library();
  g_autoptr(RpArtLibrary) repainted = open_library();
  g_autoptr(RpArtLibrary) longer = open_library();
  g_autoptr(RpNode) sprite = NULL;
  g_autoptr(RpNode) updated = NULL;
  g_auto(RpArtFrame) frame = { 0 };

  rp_test_save_fighter("orc/orc.aseprite", "ABabc");
  rp_test_save_sheet("orc/orc-Sheet.png", (RpTestSheet){ 5, 1, { 16, 16 } });
  sprite = import(first, "orc", NULL);
  rp_record_put_at(&sprite, "/clips/attack/markers/hit", rp_node_new_int(1));
  rp_test_assert_json(sprite, "/source/known", "['idle', 'attack']");

  rp_test_save_fighter("orc/orc.aseprite", "CDdef");
  g_assert_null(rp_sprite_find_outdated_file(sprite, repainted));

  rp_test_save_fighter("orc/orc.aseprite", "ABCabcd0");
  g_assert_cmpstr(rp_sprite_find_outdated_file(sprite, longer), ==, "orc/orc.aseprite");
  rp_art_library_get_frame(longer, rp_path_lookup(sprite, "/clips/attack"), 1, 0, &frame, NULL);
  g_assert_cmpint(rp_test_read_number(frame.still), ==, 'b');
  updated = import(longer, "orc", sprite);
  g_assert_null(rp_sprite_find_outdated_file(updated, longer));
  g_assert_cmpint(rp_clip_count_frames(rp_path_lookup(updated, "/clips/attack")), ==, 4);
  rp_test_assert_json(updated, "/clips/attack/markers/hit", "1");
  g_assert_nonnull(rp_path_lookup(updated, "/clips/hurt"));
}

/* Its exports */

/* Frames are NAME=RED, with a hexadecimal digit, and tags NAME FROM TO. */
static const struct {
  const char *frames;
  const char *tags;
  const char *expected;
  const char *note;
  const char *meta;
} exports[] = {
  /* clang-format off */
  /* Ignore Empty, which may take the first and the last frame too */
  { "a 0.aseprite=0,a 1.aseprite=1,a 3.aseprite=3,a 4.aseprite=4", "x 0 1,y 3 4", "x:01 y:34" },
  { "a 1.ase=1,a 2.ase=2,a 4.ase=4", "x 0 2,y 3 5,z 6 6", "x:12 y:4", "“x”, “y”, “z”" },
  { "a_0=0,a_2=2,a_3=3", "x 0 0,y 2 3", "x:0 y:23" },
  /* Names that count from 1, that say nothing, and that a tool has sorted */
  { "a001=0,a002=1,a003=2", "x 0 0,y 1 2", "x:0 y:12" },
  { "a1=0,a3=2,a4=3", "x 0 0,y 2 3", "x:0 y:23" },
  { "a=0,a=1,a=2", "x 0 0,y 1 2", "x:0 y:12" },
  { "a 0.ase=0,a 1.ase=1,a 10.ase=a,a 2.ase=2", "x 0 2,y 10 10", "x:012 y:a" },
  /* A file that is named like one of its tags */
  { "x 0.aseprite=0,x 1.aseprite=1,x 2.aseprite=2", "x 0 0,y 1 2", "x:0 y:12" },
  /* Split Tags: with a gap, an overlap, a tag of one frame, and only one of them */
  { "a #x 0.ase=1,a #x 1.ase=2,a #y 0.ase=2,a #y 1.ase=3,a #y1.ase=5", "x 1 2,y 2 3,y1 5 5", "x:12 y:23 y1:5" },
  { "a #y 0.ase=2,a #y 1.ase=3", "x 0 1,y 2 3", "y:23", "“x”" },
  { "a #x 0.ase=0,a #x 1.ase=1,a #x 0.ase=4,a #x 1.ase=5", "x 0 1,x 4 5", "x:01 x:45" },
  /* {tag}{tagframe}, where inner tags take the names, and its like */
  { "0=0,atk0=1,atk1=2,atk20=4,atk21=5", "atk 1 2,atk2 4 5", "atk:12 atk2:45" },
  { "all0=0,x0=1,x1=2,all3=3", "all 0 3,x 1 2", "all:0123 x:12" },
  { "x0=0,y0=1,y1=2", "all 0 2,x 0 0,y 1 2", "all:012 x:0 y:12" },
  { "a_x_01=3,a_x_03=5", "x 3 5", "x:35", "“x”" },
  { "x:0=0,y:2=2,y:3=3", "x 0 0,y 2 3", "x:0 y:23" },
  { "x=0,x=1,y=3", "x 0 1,y 3 3", "x:01 y:3" },
  /* Several files */
  { "a 0.ase=0,a 1.ase=1,b 0.ase=2,b 1.ase=3,b 2.ase=4", "x 0 1,x 0 0,y 1 2", "x:01 x:2 y:34" },
  { "a 0.ase=0,a 1.ase=1,b 0.ase=2,b 1.ase=3,b 2.ase=4", "x 0 1,y 2 2", "x:23 y:4", "several" },
  { "a 0.ase=0,a 1.ase=1,b.ase=2,c 0.ase=3,c 1.ase=4", "all 0 1,x 0 0,y 1 1,z 0 1", "all:01 x:0 y:1 z:34", "several" },
  { "a 0.ase=0,a 1.ase=1,b 0.ase=2,b 2.ase=4", "x 0 0,y 1 1,z 0 2", "x:0 y:1 z:24", "“z”" },
  { "a_x:0=0,b_:0=1,b_:1=2,c_x:0=3,c_y:0=4", "a_x 0 0,c_x 0 0,c_y 1 1", "a_x:0 c_x:3 c_y:4" },
  /* Split Layers, of which the upper one is added to the lower */
  { "a (p) 1.ase=2,a (q (r)) 0.ase=4,a (q (r)) 1.ase=8", "x 0 1", "x:4a x (q (r)):48 x (p):2", NULL,
    RP_JSON("layers": [{"name": "p"}, {"name": "q (r)", "blendMode": "addition"}],) },
  { "x-p-1=1,x-p-2=2,x-q-1=4,x-q-2=8", "x 1 2", "x:5a x (p):12 x (q):48", "z-index",
    RP_JSON("layers": [{"name": "p", "cels": [{"zIndex": 1}]}, {"name": "q", "blendMode": "addition"}],) },
  { "a (p) #x 0.ase=1,a (p) #y.ase=2,a (q) #x 0.ase=3,a (q) #y.ase=4", "x 0 0,y 2 2", "x:3 y:4 x (p):1 x (q):3 y (p):2 y (q):4" },
  /* clang-format on */
};

static const char *
write_export(const char *frames, const char *tags, const char *meta)
{
  g_auto(GStrv) frame_list = g_strsplit(frames, ",", -1);
  g_auto(GStrv) tag_list = g_strsplit(tags, ",", -1);
  g_autoptr(GString) text = g_string_new("{\"frames\": {");

  for (char **frame = frame_list; *frame != NULL; frame++) {
    g_auto(GStrv) parts = g_strsplit(*frame, "=", 2);

    g_string_append_printf(text, "\"%s\": {\"frame\": {\"x\": %d, \"w\": 1, \"h\": 1}},", parts[0],
                           g_ascii_xdigit_value(parts[1][0]));
  }
  g_string_append_printf(text, "}, \"meta\": {%s \"frameTags\": [", meta != NULL ? meta : "");
  for (char **tag = tag_list; *tag != NULL; tag++) {
    g_auto(GStrv) parts = g_strsplit(*tag, " ", 3);

    g_string_append_printf(text, "{\"name\": \"%s\", \"from\": %s, \"to\": %s},", parts[0],
                           parts[1], parts[2]);
  }
  return rp_test_write("sheet.json", g_string_append(text, "]}}")->str);
}

static void
test_exports(void)
{
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(16, 1, 0);

  for (guint32 x = 0; x < 16; x++)
    rp_test_fill(page, (RpRect){ (int)x, 0, 1, 1 }, x << 24 | 0xff);
  rp_test_save(page, "sheet.png");
  for (guint i = 0; i < G_N_ELEMENTS(exports); i++) {
    g_autoptr(RpSheet) sheet =
        read_path(write_export(exports[i].frames, exports[i].tags, exports[i].meta));
    g_autofree char *tags = describe_tags(sheet);
    g_autofree char *notes = join_notes(sheet);

    g_test_message("%s", exports[i].frames);
    g_assert_cmpstr(tags, ==, exports[i].expected);
    if (exports[i].note != NULL)
      rp_assert_contains(notes, exports[i].note);
    else
      g_assert_cmpstr(notes, ==, "");
  }
}

#define ADD(name) g_test_add_func("/art/aseprite/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(only_visible_layers_show);
  ADD(old_files_have_no_layer_opacity);
  ADD(blend_modes);
  ADD(groups_are_painted_apart);
  ADD(linked_cels_and_z_indices);
  ADD(gray);
  ADD(palettes);
  ADD(tiles_flip);
  ADD(tags);
  ADD(a_clip_repeats);
  ADD(slices);
  ADD(what_is_left_out_is_named);
  ADD(a_cut_short_file_is_refused);
  ADD(an_inconsistent_file_is_refused);
  ADD(limits);
  ADD(new_frames_outdate_a_sprite);
  ADD(exports);
  return g_test_run();
}
