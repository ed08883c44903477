/* Importing guesses well, and importing again keeps the designer's work. */
#include "art/clip-edits.h"
#include "art/importing/figure.h"
#include "art/importing/importing.h"
#include "art/names.h"
#include "art/pictures.h"
#include "model/document/document.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/json/writer.h"
#include "model/tree/path.h"

typedef struct {
  RpArtLibrary *art;
  RpSource *source;
  RpNode *sprite;
} Import;

static void
import_clear(Import *import)
{
  g_object_unref(import->art);
  rp_source_unref(import->source);
  rp_node_unref(import->sprite);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_clear)

/* @layout and @previous may be NULL. */
static Import
import_art(const char *name, const char *layout, RpNode *previous)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(RpNode) settings = NULL;
  g_autoptr(GError) error = NULL;
  Import import = { rp_art_library_new(folder) };

  g_ptr_array_add(offered, g_file_new_for_path(rp_test_path(name)));
  import.source = rp_source_load(import.art, offered, NULL, &error);
  g_assert_no_error(error);
  settings = rp_import_choose_settings(import.source, previous);
  if (layout != NULL) {
    rp_record_put(&settings, "layout", rp_node_new_text(layout));
    rp_record_put(&settings, "character", rp_node_new_int(g_str_equal(layout, "rpg-mv") ? 6 : 2));
  }
  import.sprite = rp_import_make_sprite(import.art, import.source, settings, previous, &error);
  g_assert_no_error(error);
  return import;
}

/* Checks the numbers that one cycle of a clip shows. */
static void
assert_plays(const Import *import, const char *name, int direction, const char *expected)
{
  RpNode *clip =
      rp_node_get(rp_node_get(import->sprite, "clips"), rp_figure_find_clip(import->sprite, name));
  g_autoptr(GString) numbers = g_string_new(NULL);

  for (int step = 0; step < rp_clip_count_steps(clip); step++) {
    g_auto(RpArtFrame) frame = { 0 };

    g_assert_true(rp_art_library_get_frame(import->art, clip, rp_clip_get_frame_at_step(clip, step),
                                           direction, &frame, NULL));
    g_string_append_printf(numbers, "%d ", rp_test_read_number(frame.still));
  }
  g_assert_cmpstr(g_strchomp(numbers->str), ==, expected);
}

static void
assert_value(const Import *import, const char *path, const char *expected)
{
  RpNode *node = rp_path_lookup(import->sprite, path);
  g_autofree char *text = node != NULL ? rp_json_format_line(node) : NULL;

  g_assert_cmpstr(text, ==, expected);
}

/* clang-format off */
static const struct {
  const char *name;
  RpTestSheet sheet;
  const char *layout;
  const char *clip;
  int direction;
  const char *numbers;
} sheets[] = {
  { "square.png", { 3, 1, { 16, 16 } }, NULL, "stand", 0, "0 1 2" },
  { "wide.png", { 5, 1, { 24, 20 } }, NULL, "stand", 0, "0 1 2 3 4" },
  { "tall.png", { 1, 3, { 20, 16 } }, NULL, "stand", 0, "0 1 2" },
  { "still.png", { 1, 1, { 32, 64 } }, NULL, "stand", 0, "0" },
  { "run (16 x 20).png", { 5, 1, { 16, 20 }, .background = 0x10 }, NULL, "run", 0, "0 1 2 3 4" },
  { "grid.png", { 4, 3, { 16, 16 } }, NULL, "row 2", 0, "4 5 6 7" },
  { "grid.png", { 4, 3, { 16, 16 } }, "columns", "column 2", 0, "1 5 9" },
  { "grid.png", { 4, 3, { 16, 16 } }, "direction-columns", "walk", 4, "2 6 10" },
  { "spaced.png", { 5, 3, { 16, 16 }, 2, 1 }, NULL, "row 3", 0, "10 11 12 13 14" },
  { "party.png", { 12, 8, { 16, 16 } }, NULL, "walk", 8, "36 37 38 37" },
  { "party.png", { 12, 8, { 16, 16 } }, "rpg-mv", "stand", 4, "64" },
  { "party.png", { 12, 8, { 16, 16 } }, "rpg-eight", "walk", 3, "63 64 65 64" },
  { "party.png", { 12, 8, { 16, 16 } }, "rpg-eight", "stand", 7, "76" },
  { "!$door.png", { 3, 4, { 16, 16 }, .background = 0x10 }, NULL, "walk", 6, "6 7 8 7" },
  { "hero-NESW.png", { 3, 4, { 16, 16 } }, NULL, "stand", 6, "4" },
  { "old.png", { 12, 8, { 24, 32 }, .background = 0x009090ff }, NULL, "stand", 2, "25" },
  { "xp.png", { 4, 4, { 16, 24 } }, NULL, "walk", 4, "4 5 6 7" },
  { "battler.png", { 9, 6, { 16, 16 } }, NULL, "attack", 0, "12 13 14" },
  { "battler.png", { 9, 6, { 16, 16 } }, NULL, "defense", 0, "36 37 38" },
  { "battler.png", { 9, 6, { 16, 16 } }, NULL, "dead", 0, "51 52 53" },
  { "squares-cut-these.png", { 3, 1, { 32, 16 } }, NULL, "stand", 0, "0 1 2" },
  { "squares-hold-two.png", { 8, 1, { 16, 32 } }, NULL, "stand", 0, "0 1 2 3 4 5 6 7" },
  { "lpc.png", { 13, 21, { 64, 64 } }, NULL, "stand", 6, "143" },
  { "lpc.png", { 13, 21, { 64, 64 } }, NULL, "attack", 4, "169 170 171 172 173 174" },
};
/* clang-format on */

static void
test_sheets(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(sheets); i++) {
    g_auto(Import) import = { 0 };

    g_test_message("%s", rp_test_save_sheet(sheets[i].name, sheets[i].sheet));
    import = import_art(sheets[i].name, sheets[i].layout, NULL);
    assert_plays(&import, sheets[i].clip, sheets[i].direction, sheets[i].numbers);
  }
}

static void
test_folder(void)
{
  static const char *const frames[] = { "k/7-Hurt/2.png", "k/7-Hurt/9.png", "k/7-Hurt/10.png",
                                        "k/wide_0.png", "k/wide_1.png" };
  g_auto(Import) import = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS(frames); i++)
    rp_test_save_sheet(frames[i],
                       (RpTestSheet){ 1, 1, { i < 3 ? 16 : 32, 16 }, .first_number = (int)i });
  rp_test_save_sheet("k/Attack1.png", (RpTestSheet){ 2, 1, { 16, 16 }, .first_number = 10 });
  rp_test_save_sheet("k/Attack2.png", (RpTestSheet){ 2, 1, { 16, 16 }, .first_number = 20 });
  rp_test_write("k/notes.json", "{\"author\": \"\"}");
  rp_test_write("k/._Attack1.png", "");
  rp_test_write("k/torn.png", "");
  import = import_art("k", NULL, NULL);
  assert_plays(&import, "Hurt", 0, "0 1 2");
  assert_plays(&import, "wide", 0, "3 4");
  assert_plays(&import, "attack", 0, "10 11");
  assert_plays(&import, "Attack2", 0, "20 21");
  g_assert_cmpuint(import.source->faults->len, ==, 1);
}

static void
test_folder_of_walking_sheets(void)
{
  g_auto(Import) import = { 0 };

  rp_test_save_sheet("k/Actor1.png", (RpTestSheet){ 3, 4, { 16, 16 } });
  rp_test_save_sheet("k/Actor2.png", (RpTestSheet){ 3, 4, { 16, 16 }, .first_number = 20 });
  import = import_art("k", NULL, NULL);
  assert_plays(&import, "Actor2 walk", 4, "23 24 25 24");
}

static void
test_figure(void)
{
  g_autoptr(GdkPixbuf) idle = rp_test_new_canvas(64, 64, 0);
  g_autoptr(GdkPixbuf) slash = rp_test_new_canvas(192, 64, 0);
  g_auto(Import) import = { 0 };
  g_autoptr(RpNode) size = NULL;

  rp_test_fill(idle, (RpRect){ 36, 10, 8, 30 }, 0xff);
  for (int i = 0; i < 3; i++)
    rp_test_fill(slash, (RpRect){ i * 64 + (i == 1 ? 6 : 36), 10, i == 1 ? 38 : 8, 30 }, 0xff);
  rp_test_save(idle, "orc/orc_Idle.png");
  rp_test_save(slash, "orc/orc_Slash.png");
  rp_test_save(slash, "orc/orc_Stab.png");
  rp_test_save_sheet("orc/orc_Spell.png", (RpTestSheet){ 4, 1, { 64, 64 } });
  import = import_art("orc", NULL, NULL);
  size = rp_figure_measure(import.art, import.sprite);
  assert_value(&import, "/aliases",
               "{ \"stand\": \"Idle\", \"attack\": \"Slash\", \"cast\": \"Spell\" }");
  assert_value(&import, "/faces", "\"left\"");
  assert_value(&import, "/scale", "400");
  assert_value(&import, "/clips/Idle/loop", "true");
  assert_value(&import, "/clips/Slash/pivot", "[40, 40]");
  assert_value(&import, "/clips/Slash/markers/hit", "1");
  assert_value(&import, "/clips/Stab/markers/hit", "1");
  assert_value(&import, "/clips/Spell/markers/hit", "2");
  assert_value(&import, "/clips/Idle/markers", NULL);
  g_assert_true(rp_node_as_point(size).x == 32 && rp_node_as_point(size).y == 120);
}

static void
test_mirrored_columns_are_directions(void)
{
  g_autoptr(GdkPixbuf) sheet = rp_test_new_canvas(64, 32, 0);
  g_auto(Import) import = { 0 };

  for (int i = 0; i < 8; i++)
    rp_test_fill(sheet, (RpRect){ i % 4 * 16 + (i % 4 == 3 ? 7 : 1), i / 4 * 16 + 2, 8, 12 }, 0xff);
  rp_test_save(sheet, "ninja.png");
  import = import_art("ninja.png", NULL, NULL);
  assert_value(&import, "/clips/walk/directions", "{ \"2\": 0, \"4\": 2, \"6\": 3, \"8\": 1 }");
}

static void
test_names(void)
{
  static const char *const stems[][2] = {
    { "walk_07.png", "walk_" },     { "atk10003", "atk1" },   { "Run (12).png", "Run (" },
    { "a/03_jump.png", "a/_jump" }, { "x 2.aseprite", "x " }, { "idle", "idle" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(stems); i++) {
    g_autofree char *stem = rp_name_split_number(stems[i][0], NULL);

    g_assert_cmpstr(stem, ==, stems[i][1]);
  }
  g_assert_cmpint(rp_name_compare("run 9", "Run 10"), <, 0);
  g_assert_cmpint(rp_name_rate("Take hit", &rp_clip_roles[2]), >,
                  rp_name_rate("Dead Hit", &rp_clip_roles[2]));
  g_assert_cmpint(rp_name_rate("move-forward", &rp_clip_roles[4]), >,
                  rp_name_rate("move-back", &rp_clip_roles[4]));
  g_assert_cmpint(rp_name_rate("white", &rp_clip_roles[2]), ==, 0);
}

/* Writes an atlas of the cells of a strip of five, which bear the @names. */
static void
write_atlas(const char *const *names)
{
  g_autoptr(GString) text = g_string_new("{\"frames\": {");

  rp_test_save_sheet("hero.png", (RpTestSheet){ 5, 1, { 16, 16 } });
  for (int i = 0; names[i] != NULL; i++)
    g_string_append_printf(text, "%s\"%s\": {\"frame\": {\"x\": %d, \"w\": 16, \"h\": 16}}",
                           i > 0 ? "," : "", names[i], 16 * i);
  rp_test_write("hero.json", g_string_append(text, "}}")->str);
}

static void
test_import_again(void)
{
  g_auto(Import) first = { 0 };
  g_auto(Import) second = { 0 };
  RpNode **edited = &first.sprite;

  write_atlas((const char *[]){ "chop1", "chop2", "idle0", "gone0", NULL });
  first = import_art("hero.png", NULL, NULL);
  rp_record_put_at(edited, "/clips",
                   rp_node_with_key_renamed(rp_node_get(*edited, "clips"), "chop", "axe"));
  rp_record_put_at(edited, "/aliases/attack", rp_node_new_text("axe"));
  rp_record_put_at(edited, "/aliases/cast", rp_node_new_text("gone"));
  rp_record_put_at(edited, "/clips/axe/markers/hit", rp_node_new_int(1));
  rp_record_put_at(edited, "/clips/axe/pivot", rp_node_new_point(3, 4));
  rp_record_put_at(edited, "/clips/axe/fps", rp_node_new_number(5));

  write_atlas((const char *[]){ "idle0", "chop2", "chop1", "chop0", "death0", NULL });
  second = import_art("hero.png", NULL, first.sprite);
  assert_plays(&second, "attack", 0, "3 2 1");
  assert_value(&second, "/aliases",
               "{ \"stand\": \"idle\", \"attack\": \"axe\", \"dead\": \"death\" }");
  assert_value(&second, "/clips/axe/markers/hit", "2");
  assert_value(&second, "/clips/axe/pivot", "[3, 4]");
  assert_value(&second, "/clips/axe/fps", "5");
  assert_value(&second, "/clips/gone", NULL);
  assert_value(&second, "/clips/chop", NULL);
}

static void
test_deleted_clips_stay_out(void)
{
  g_auto(Import) first = { 0 };
  g_auto(Import) second = { 0 };
  g_auto(Import) third = { 0 };
  g_auto(Import) restored = { 0 };
  g_autoptr(RpNode) forgetful = NULL;

  write_atlas((const char *[]){ "idle0", "wave0", "chop0", "chop1", NULL });
  first = import_art("hero.png", NULL, NULL);
  g_assert_false(rp_import_lacks_clips(first.art, first.source, first.sprite));
  rp_record_put_at(&first.sprite, "/clips/wave", NULL);
  rp_record_put_at(&first.sprite, "/clips",
                   rp_node_with_key_renamed(rp_node_get(first.sprite, "clips"), "chop", "axe"));
  write_atlas((const char *[]){ "idle0", "wave0", "chop0", "chop1", "run0", NULL });
  second = import_art("hero.png", NULL, first.sprite);
  third = import_art("hero.png", NULL, second.sprite);
  assert_value(&third, "/clips/wave", NULL);
  assert_plays(&third, "run", 0, "4");
  assert_plays(&third, "axe", 0, "2 3");
  g_assert_true(rp_import_lacks_clips(third.art, third.source, third.sprite));

  forgetful = rp_import_forget_deletions(third.sprite);
  restored = import_art("hero.png", NULL, forgetful);
  assert_plays(&restored, "wave", 0, "1");
}

static void
test_a_renamed_clip_is_not_taken_for_deleted(void)
{
  g_auto(Import) first = { 0 };
  g_auto(Import) second = { 0 };

  write_atlas((const char *[]){ "idle0", "chop0", "chop1", NULL });
  first = import_art("hero.png", NULL, NULL);
  rp_record_put_at(&first.sprite, "/clips",
                   rp_node_with_key_renamed(rp_node_get(first.sprite, "clips"), "chop", "axe"));
  write_atlas((const char *[]){ "idle0", "chop1", "chop2", NULL });
  second = import_art("hero.png", NULL, first.sprite);
  assert_plays(&second, "chop", 0, "1 2");
}

static void
test_only_a_spent_placeholder_goes(void)
{
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(RpNode) once = NULL;
  g_autoptr(RpNode) twice = NULL;

  rp_record_put_at(&root, "/characters/knight", rp_node_build(&rp_character_type, NULL));
  rp_record_put_at(&root, "/characters/rival/size", rp_node_new_point(9, 9));
  once = rp_import_recast(root, "battle", "hero", "knight");
  twice = rp_import_recast(once, "battle", "rival", "knight");
  g_assert_null(rp_path_lookup(twice, "/characters/hero"));
  g_assert_cmpint(rp_node_as_int(rp_path_lookup(twice, "/characters/knight/stats/hp")), ==, 100);
  g_assert_nonnull(rp_path_lookup(twice, "/characters/rival"));
}

static void
test_import_again_keeps_arrangement(void)
{
  g_auto(Import) first = { 0 };
  g_auto(Import) second = { 0 };

  rp_test_save_sheet("k/run.png", (RpTestSheet){ 4, 1, { 16, 16 } });
  first = import_art("k", NULL, NULL);
  rp_record_put_at(&first.sprite, "/clips/run",
                   rp_clip_move_frame(rp_path_lookup(first.sprite, "/clips/run"), 0, 2));
  rp_record_put_at(&first.sprite, "/clips/run",
                   rp_clip_remove_frame(rp_path_lookup(first.sprite, "/clips/run"), 3));
  rp_record_put_at(&first.sprite, "/clips/run/sequence/0/ms", rp_node_new_int(400));
  second = import_art("k", NULL, first.sprite);
  g_assert_true(rp_node_equal(first.sprite, second.sprite));
}

static void
test_import_again_keeps_corrected_count(void)
{
  g_auto(Import) first = { 0 };
  g_auto(Import) second = { 0 };
  g_autoptr(GdkPixbuf) touching = rp_test_new_canvas(96, 16, 0);

  for (int i = 0; i < 3; i++)
    rp_test_fill(touching, (RpRect){ i * 32, 2, 32, 12 }, (guint32)i << 24 | 0xff);
  rp_test_save(touching, "k/dust.png");
  first = import_art("k", NULL, NULL);
  assert_value(&first, "/clips/dust/frames", "6");
  rp_record_put_at(&first.sprite, "/clips/dust/frames", rp_node_new_int(3));
  second = import_art("k", NULL, first.sprite);
  assert_plays(&second, "dust", 0, "0 1 2");
}

static void
test_added_clip_joins_the_figure(void)
{
  g_auto(Import) first = { 0 };
  g_auto(Import) second = { 0 };

  rp_test_save_sheet("attack.png", (RpTestSheet){ 2, 1, { 16, 16 } });
  rp_test_save_sheet("idle.png", (RpTestSheet){ 2, 1, { 16, 16 } });
  first = import_art("attack.png", NULL, NULL);
  second = import_art("idle.png", NULL, NULL);
  rp_record_put_at(&first.sprite, "/clips/attack/pivot", rp_node_new_point(3, 4));
  rp_figure_add_clip(first.art, &first.sprite, "idle",
                     rp_path_lookup(second.sprite, "/clips/idle"));
  assert_value(&first, "/aliases/stand", "\"idle\"");
  assert_value(&first, "/clips/idle/pivot", "[3, 4]");
}

/* Blocks of @side in the middle of cells of @cell, in rows of @columns. They may @swell. */
typedef struct {
  const char *name;
  RpPoint size, cell;
  int columns, count, side, swell;
  guint32 color, background;
} Drawing;

static const char *
save_drawing(const Drawing *drawing)
{
  g_autoptr(GdkPixbuf) image =
      rp_test_new_canvas(drawing->size.x, drawing->size.y, drawing->background);

  for (int i = 0; i < drawing->count; i++) {
    int side = drawing->side + i * drawing->swell;

    rp_test_fill(image,
                 (RpRect){ i % drawing->columns * drawing->cell.x + (drawing->cell.x - side) / 2,
                           i / drawing->columns * drawing->cell.y + (drawing->cell.y - side) / 2,
                           side, side },
                 drawing->color);
  }
  return rp_test_save(image, drawing->name);
}

/* clang-format off */
static const struct {
  Drawing drawing;
  gboolean is_doubted;
  const char *path, *value; /* in the project */
} guesses[] = {
  { { "padded.png", { 128, 64 }, { 16, 15 }, 7, 21, 14, 0, 0xff }, TRUE, "/sprites/padded/source/cell", "[16, 15]" },
  { { "row.png", { 128, 32 }, { 17, 19 }, 7, 6, 15, 0, 0xff }, TRUE, "/sprites/row/clips/row/cell", "[17, 17]" },
  { { "sword.png", { 480, 288 }, { 96, 96 }, 5, 7, 8, 4, 0xffffffff }, FALSE, "/sprites/sword/clips/sword/frames", "7" },
  { { "ring.png", { 120, 80 }, { 40, 40 }, 3, 6, 10, 4, 0xffffffff }, FALSE, "/sprites/ring/clips/ring/pivot", "[20, 20]" },
  { { "glow.png", { 120, 40 }, { 40, 40 }, 3, 3, 30, 0, 0xffc04080 }, FALSE, "/sprites/glow/source/blend", "\"add\"" },
  { { "soot.png", { 120, 40 }, { 40, 40 }, 3, 3, 30, 0, 0x20202080 }, FALSE, "/sprites/soot/source/blend", NULL },
  { { "dusk.png", { 320, 180 }, { 320, 180 }, 1, 1, 170, 0, 0xff, 0xf0 }, FALSE, "/arenas/dusk/background", "\"dusk.png\"" },
  { { "heart.png", { 32, 32 }, { 32, 32 }, 1, 1, 28, 0, 0xff }, FALSE, "/sprites/heart/source/as", "\"icon\"" },
  { { "icons.png", { 64, 32 }, { 16, 16 }, 4, 7, 12, 0, 0xff }, FALSE, "/sprites/icons/clips/icons 7/sequence", "[{ \"cell\": 6 }]" },
  { { "digits.png", { 80, 16 }, { 8, 16 }, 10, 10, 6, 0, 0xff }, FALSE, "/fonts/digits/file", "\"digits.png\"" },
  { { "bead_16x16.png", { 65, 16 }, { 16, 16 }, 4, 4, 16, 0, 0xff }, FALSE, "/sprites/bead/clips/bead/frames", "4" },
  { { "particle.png", { 32, 32 }, { 32, 32 }, 1, 1, 20, 0, 0xffffff80 }, FALSE, "/sprites/particle/source/as", "\"emitter\"" },
  { { "imp.png", { 64, 32 }, { 16, 16 }, 4, 8, 12, 0, 0xff }, FALSE, "/characters/imp/sprite", "\"imp\"" },
};
/* clang-format on */

static void
test_guesses(void)
{
  const char *project = rp_test_path("a.riposte.json");

  for (guint i = 0; i < G_N_ELEMENTS(guesses); i++) {
    g_autoptr(RpTestOutput) output =
        rp_test_cli("import", save_drawing(&guesses[i].drawing), "--into", project);
    g_autoptr(RpNode) root = rp_test_load(project);

    g_test_message("%s", guesses[i].drawing.name);
    g_assert_cmpint(strstr(output->err, "only a guess") != NULL, ==, guesses[i].is_doubted);
    assert_value(&(Import){ .sprite = root }, guesses[i].path, guesses[i].value);
  }
}

static void
test_a_fading_last_row_is_a_row(void)
{
  g_autoptr(GdkPixbuf) sheet = rp_test_new_canvas(160, 64, 0);
  g_auto(Import) import = { 0 };

  for (int i = 0; i < 8; i++) {
    rp_test_fill(sheet, (RpRect){ i % 5 * 32 + 2, i / 5 * 32 + 2, 28, 28 }, 0xff);
    if (i >= 5)
      rp_test_fill(sheet, (RpRect){ i % 5 * 32 + 3, 35, 26, 26 }, 0);
  }
  rp_test_save(sheet, "rings.png");
  import = import_art("rings.png", NULL, NULL);
  assert_value(&import, "/source/cell", "[32, 32]");
}

static void
test_cells_of_other_colors_are_icons(void)
{
  g_autoptr(GdkPixbuf) sheet = rp_test_new_canvas(80, 32, 0);
  g_auto(Import) import = { 0 };

  for (int i = 0; i < 10; i++)
    rp_test_fill(sheet, (RpRect){ i % 5 * 16 + 2, i / 5 * 16 + 2, 12, 12 },
                 0xc0000000 >> 8 * (i % 3) | 0xff);
  rp_test_save(sheet, "fruit.png");
  import = import_art("fruit.png", NULL, NULL);
  g_assert_cmpint(rp_source_guess_kind(import.art, import.source), ==, RP_ART_ICON);
}

/* The figure leans to the left in the second row, and to the right in the others. */
static void
save_lpc_action(const char *name, int n_frames, int n_rows)
{
  g_autoptr(GdkPixbuf) sheet = rp_test_new_canvas(13 * 64, n_rows * 64, 0);

  for (int i = 0; i < n_frames * n_rows; i++) {
    int row = i / n_frames;

    rp_test_fill(sheet, (RpRect){ i % n_frames * 64 + (row == 1 ? 8 : 28), row * 64 + 8, 28, 50 },
                 0xff);
  }
  rp_test_save(sheet, name);
}

static void
test_lpc_actions_in_files_of_their_own(void)
{
  g_auto(Import) import = { 0 };

  g_assert_no_errno(g_mkdir_with_parents(rp_test_path("guard"), 0700));
  save_lpc_action("guard/walk.png", 9, 4);
  save_lpc_action("guard/slash.png", 6, 4);
  save_lpc_action("guard/hurt.png", 6, 1);
  import = import_art("guard", NULL, NULL);
  assert_value(&import, "/clips/slash/directions", "{ \"2\": 26, \"4\": 13, \"6\": 39, \"8\": 0 }");
  assert_value(&import, "/clips/slash/frames", "6");
  assert_value(&import, "/clips/walk/frames", "8");
  assert_value(&import, "/clips/hurt/directions", NULL);
  assert_value(&import, "/aliases/stand", "\"walk stand\"");
  assert_value(&import, "/aliases/walk", "\"walk\"");
}

static void
test_slice_calls_a_guess_so(void)
{
  const char *art = save_drawing(&guesses[0].drawing);
  g_autoptr(RpTestOutput) guessed = rp_test_cli("slice", art, "-o", rp_test_path("out"));
  g_autoptr(RpTestOutput) told =
      rp_test_cli("slice", art, "-o", rp_test_path("out"), "--cell", "16x15");

  g_assert_cmpint(guessed->status, ==, 0);
  rp_assert_contains(guessed->err, "padded.png: Cells of 16 × 15 are only a guess.");
  g_assert_cmpstr(told->err, ==, "");
}

static void
test_command_line(void)
{
  const char *art = rp_test_save_sheet("art/squire.png", (RpTestSheet){ 4, 2, { 16, 16 } });
  const char *project = rp_test_path("game/a.riposte.json");
  g_autoptr(RpTestOutput) imported =
      rp_test_cli("import", art, "--into", project, "--cell", "32x16");
  g_autoptr(RpTestOutput) again = rp_test_cli("import", art, "--into", project);
  g_autoptr(RpTestOutput) sliced = rp_test_cli("slice", art, "-o", rp_test_path("out"));
  g_autoptr(RpTestOutput) wrong =
      rp_test_cli("slice", art, "-o", rp_test_path("out"), "--layout", "spiral");
  g_autoptr(RpNode) root = rp_test_load(project);
  g_autofree char *index = rp_test_read(rp_test_path("out/frames.json"));
  g_autoptr(GdkPixbuf) frame = gdk_pixbuf_new_from_file(rp_test_path("out/0005.png"), NULL);

  g_assert_cmpint(imported->status + again->status + sliced->status, ==, 0);
  g_assert_cmpint(wrong->status, ==, 2);
  g_assert_cmpuint(rp_node_get_length(rp_node_get(root, "sprites")), ==, 1);
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(root, "/sprites/squire/clips/row 2/image")), ==,
                  "../art/squire.png");
  g_assert_cmpint(rp_clip_count_frames(rp_path_lookup(root, "/sprites/squire/clips/row 2")), ==, 2);
  rp_assert_contains(index, "{ \"name\": \"squire.png:16,16\", \"file\": \"0005.png\" }");
  g_assert_cmpint(
      *rp_image_get_pixel(frame, gdk_pixbuf_get_width(frame) / 2, gdk_pixbuf_get_height(frame) / 2),
      ==, 5);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/art/import/sheets", test_sheets);
  g_test_add_func("/art/import/folder", test_folder);
  g_test_add_func("/art/import/folder-of-walking-sheets", test_folder_of_walking_sheets);
  g_test_add_func("/art/import/figure", test_figure);
  g_test_add_func("/art/import/mirrored-columns-are-directions",
                  test_mirrored_columns_are_directions);
  g_test_add_func("/art/import/names", test_names);
  g_test_add_func("/art/import/again", test_import_again);
  g_test_add_func("/art/import/deleted-clips-stay-out", test_deleted_clips_stay_out);
  g_test_add_func("/art/import/a-renamed-clip-is-not-taken-for-deleted",
                  test_a_renamed_clip_is_not_taken_for_deleted);
  g_test_add_func("/art/import/only-a-spent-placeholder-goes", test_only_a_spent_placeholder_goes);
  g_test_add_func("/art/import/again-keeps-arrangement", test_import_again_keeps_arrangement);
  g_test_add_func("/art/import/again-keeps-corrected-count",
                  test_import_again_keeps_corrected_count);
  g_test_add_func("/art/import/added-clip-joins-the-figure", test_added_clip_joins_the_figure);
  g_test_add_func("/art/import/command-line", test_command_line);
  g_test_add_func("/art/import/guesses", test_guesses);
  g_test_add_func("/art/import/a-fading-last-row-is-a-row", test_a_fading_last_row_is_a_row);
  g_test_add_func("/art/import/cells-of-other-colors-are-icons",
                  test_cells_of_other_colors_are_icons);
  g_test_add_func("/art/import/lpc-actions", test_lpc_actions_in_files_of_their_own);
  g_test_add_func("/art/import/slice-calls-a-guess-so", test_slice_calls_a_guess_so);
  return g_test_run();
}
