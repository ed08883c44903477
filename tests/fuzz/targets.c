#include "fuzz/targets.h"

#include <glib/gstdio.h>

#include "analysis/surveys/catalog.h"
#include "art/sheet-formats.h"
#include "compile/build.h"
#include "compile/program-writer.h"
#include "draw/pictures/print.h"
#include "fuzz/saved-run.h"
#include "import/commands.h"
#include "import/emitters/emitters.h"
#include "import/reports/guess.h"
#include "import/rows.h"
#include "import/sheets/reading.h"
#include "import/sheets/update.h"
#include "import/translations/translations.h"
#include "model/document/document.h"
#include "model/editing/edits.h"
#include "model/fields/expression.h"
#include "model/fields/types.h"
#include "model/tree/path.h"
#include "runtime/program/skeleton-checks.h"
#include "support/workbook.h"

/* Long enough to meet every kind of step, and short enough for many inputs a second. */
#define TICKS_PLAYED 600
#define TICKS_BETWEEN_SCENES 97
#define BATTLES_PLAYED 2
#define ANIMATIONS_POSED 3
#define PAGE_SIZE 64

/* Most programs here have no pages, and would draw nothing. */
static bool
find_picture(int32_t picture, int32_t density, RpRegion *region, void *user_data)
{
  *region =
      (RpRegion){ picture, PAGE_SIZE, PAGE_SIZE, 1, 1, picture % PAGE_SIZE, 9, .density = density };
  return picture % 3 > 0;
}

static void
play(const RpProgram *program)
{
  g_autoptr(RpDrawList) list = rp_draw_list_new();

  for (int battle = 0; battle < MIN(rp_program_count(program, RP_THING_BATTLE), BATTLES_PLAYED);
       battle++) {
    g_autoptr(RpRun) run =
        rp_run_new(program, &(RpRunOptions){ battle, .detail = RP_DETAIL_REASONS });
    g_auto(RpScene) scene = { 0 };

    if (run == NULL)
      continue;
    rp_run_push_stored(run);
    rp_run_close(run);
    rp_run_advance(run, TICKS_PLAYED);
    for (int tick = 0; tick < TICKS_PLAYED; tick += TICKS_BETWEEN_SCENES) {
      rp_run_sample(run, tick, &scene);
      rp_draw_list_fill(list, program, &scene, NULL);
      rp_draw_list_fill(list, program, &scene, &(RpDrawOptions){ 3, find_picture });
    }
  }
}

static void
assert_saves(const RpNode *root)
{
  g_autoptr(GBytes) saved = rp_document_to_bytes(root);
  g_autoptr(GError) error = NULL;
  g_autoptr(RpNode) loaded =
      rp_document_parse(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), &error);

  g_assert_no_error(error);
  g_assert_true(rp_node_equal(loaded, root));
}

/* program.json loses nothing, so what it loads as writes the same text. */
static void
assert_json_survives(const RpProgram *program)
{
  g_autoptr(GBytes) json = rp_program_write_json(program);
  g_autoptr(RpProgram) loaded = rp_program_load_own(json);
  g_autoptr(GBytes) again = rp_program_write_json(loaded);

  g_assert_true(g_bytes_equal(json, again));
}

/* Whatever loads also saves, compiles and plays. */
static void
feed_project(const char *bytes, gsize size)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(RpNode) root = rp_document_parse(bytes, size, &error);
  g_autoptr(RpBuild) build = NULL;

  g_assert_true((root == NULL) == (error != NULL));
  if (root == NULL)
    return;
  assert_saves(root);
  build = rp_build_new(root, NULL);
  assert_json_survives(rp_build_get_program(build));
  play(rp_build_get_program(build));
}

static const char *
rename_attack(const char *name, gpointer user_data)
{
  return g_str_equal(name, "atk") ? "attack power" : NULL;
}

/* Whatever parses still does after a rename. */
static void
feed_expression(const char *bytes, gsize size)
{
  g_autofree char *source = g_utf8_make_valid(bytes, (gssize)size);
  guint offset = 0;
  g_autoptr(GArray) terms = rp_expression_parse(source, &offset, NULL);
  g_autofree char *renamed = rp_expression_rename(source, NULL, rename_attack, NULL);
  g_autoptr(GArray) renamed_terms =
      renamed != NULL ? rp_expression_parse(renamed, NULL, NULL) : NULL;

  g_assert_cmpuint(offset, <=, strlen(source));
  if (renamed != NULL)
    g_assert_cmpuint(renamed_terms->len, ==, terms->len);
}

static void
feed_commands(const char *bytes, gsize size)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(RpNode) commands = rp_commands_parse(bytes, size, NULL, &error);
  g_autofree char *table = commands != NULL ? rp_rows_to_table(commands) : NULL;

  g_assert_true((commands == NULL) == (error != NULL));
  if (table != NULL)
    rp_node_unref(rp_rows_parse(&rp_command_type, table, NULL));
}

/* A game takes the JSON that the editor reads, and as many commands come of it. */
static void
push_report(RpNode *root, RpNode *mapping, const char *bytes, gsize size, const RpNode *commands)
{
  g_autoptr(RpNode) mapped = rp_path_replace(root, "/reports/m", rp_node_ref(mapping));
  g_autoptr(RpBuild) build = rp_build_new(mapped, NULL);
  g_autoptr(RpRun) run =
      rp_run_new(rp_build_get_program(build), &(RpRunOptions){ .detail = RP_DETAIL_LOG });
  RpMessage message;
  RpError error = rp_run_push_report(run, NULL, bytes, size, &message);

  g_assert_true(g_utf8_validate(message.text, -1, NULL));
  if (error == RP_ERROR_MALFORMED)
    g_assert_cmpint(rp_run_count_commands(run), ==, 0);
  else if (error == RP_OK && commands != NULL &&
           rp_node_get(rp_node_get(mapping, "roster"), "arrivals") == NULL)
    g_assert_cmpint(rp_run_count_commands(run), ==, rp_node_get_length(commands));
  rp_run_push_action(run, NULL, bytes, size, &message);
  g_assert_true(g_utf8_validate(message.text, -1, NULL));
  rp_run_close(run);
  rp_run_advance(run, TICKS_PLAYED);
}

/* A first line "KEY SELECTOR", such as "/actions/list a|b", corrects the guess. Returns the rest.
 */
static GBytes *
take_correction(const char *bytes, gsize size, GStrv *correction)
{
  const char *end = size > 0 && bytes[0] == '/' ? memchr(bytes, '\n', size) : NULL;
  g_autofree char *line = g_utf8_make_valid(bytes, end != NULL ? end - bytes : 0);

  *correction = g_strsplit(line, " ", 2);
  return end != NULL ? g_bytes_new(end, bytes + size - end) : g_bytes_new(bytes, size);
}

/* Whatever a guessed mapping reads can be kept in a project. */
static void
feed_report(const char *bytes, gsize size)
{
  g_auto(GStrv) correction = NULL;
  g_autoptr(GBytes) contents = take_correction(bytes, size, &correction);
  g_autoptr(RpReport) report = rp_report_parse(contents, NULL, NULL);
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(RpNode) mapping = report != NULL ? rp_report_guess_mapping(report) : NULL;
  g_autoptr(RpReportBattle) read = NULL;
  const RpField *field;

  if (report == NULL)
    return;
  field = g_strv_length(correction) == 2 ? rp_path_get_field(mapping, correction[0], NULL) : NULL;
  if (field != NULL && field->kind == RP_KIND_TEXT)
    rp_record_put_at(&mapping, correction[0], rp_node_new_text(correction[1]));
  read = rp_report_read(report, root, mapping, NULL, NULL);
  if (read != NULL)
    assert_saves(read->root);
  bytes = g_bytes_get_data(contents, &size);
  push_report(root, mapping, bytes, size,
              read != NULL ? rp_path_lookup(read->root, "/battles/report/commands") : NULL);
}

/* Whatever is imported can be kept in a project. A change within a zip archive
 * mostly fails its checksum, so XML is packed as the sheet of a sound one. */
static void
feed_sheet(const char *bytes, gsize size)
{
  g_autofree char *xml = size > 0 && bytes[0] == '<' ? g_strndup(bytes, size) : NULL;
  g_autoptr(GBytes) file = xml != NULL ? rp_test_make_workbook(xml, 0) : g_bytes_new(bytes, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(RpWorkbook) book = rp_workbook_parse(file, NULL, &error);
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(RpNode) mappings =
      book != NULL ? rp_mapping_complete_all(&(RpMappingClues){ book, root, NULL, TRUE }, NULL)
                   : NULL;
  g_autoptr(RpSheetUpdate) update =
      book != NULL ? rp_sheet_update_new(root, book, mappings, &error) : NULL;

  g_assert_true((update == NULL) == (error != NULL));
  if (update != NULL)
    assert_saves(update->root);
}

/* Whatever is read passes a program's checks, and can be posed and painted. */
static void
try_rig(RpRig *rig)
{
  const RpProgram *tables = rp_rig_get_tables(rig);
  int32_t index;

  g_assert_null(rp_program_check_skeletons(tables, &index));
  for (int i = 0; i < MIN(tables->skeletons->animations.count, ANIMATIONS_POSED); i++) {
    RpRect box = rp_rig_get_bounds(rig, i);
    RpRigPose pose = { i, tables->animations[i].length / 2, tables->skeletons->skins.count - 1 };

    if (MAX(box.width, box.height) <= 4 * PAGE_SIZE)
      g_object_unref(rp_rig_paint(rig, pose));
  }
}

static void
read_atlas(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(RpSheet) sheet = rp_sheet_new();

  if (!rp_sheet_read(sheet, file, NULL))
    return;
  for (guint i = 0; i < sheet->rigs->len; i++)
    try_rig(sheet->rigs->pdata[i]);
  if (sheet->frames->len > 0 && sheet->frame_pixels < 1000000) {
    g_autoptr(RpStill) still = rp_sheet_cut(sheet, &rp_sheet_get_frame(sheet, 0)->cut, NULL);

    g_object_unref(rp_still_get_image(still));
  }
}

/* Has @read take the input as a file called @name, beside a page that it may name. */
static void
feed_file(const char *bytes, gsize size, const char *name, void (*read)(const char *path))
{
  g_autofree char *folder = g_dir_make_tmp("riposte-fuzz-XXXXXX", NULL);
  g_autofree char *page_path = g_build_filename(folder, "a.png", NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autoptr(GdkPixbuf) page = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, PAGE_SIZE, PAGE_SIZE);

  gdk_pixbuf_fill(page, 0x808080ff);
  g_assert_true(gdk_pixbuf_save(page, page_path, "png", NULL, NULL));
  g_assert_true(
      g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  read(path);
  g_assert_no_errno(g_remove(path));
  g_assert_no_errno(g_remove(page_path));
  g_assert_no_errno(g_rmdir(folder));
}

static void
feed_atlas(const char *bytes, gsize size)
{
  gboolean is_plist = g_strstr_len(bytes, (gssize)size, "<plist") != NULL;
  gboolean is_xml = size > 0 && bytes[0] == '<';

  feed_file(bytes, size, is_plist ? "a.plist" : is_xml ? "a.xml" : "a.json", read_atlas);
}

static void
feed_aseprite(const char *bytes, gsize size)
{
  feed_file(bytes, size, "a.aseprite", read_atlas);
}

/* What the input starts with picks the reader. */
static void
feed_animation(const char *bytes, gsize size)
{
  feed_file(bytes, size, "a.apng", read_atlas);
}

static void
feed_gdx(const char *bytes, gsize size)
{
  feed_file(bytes, size, "a.atlas", read_atlas);
}

static void
read_beside_gdx(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *atlas = g_build_filename(folder, "a.atlas", NULL);

  g_assert_true(g_file_set_contents_full(atlas,
                                         "a.png\na\nbounds:0,0,8,4\nrotate:90\n"
                                         "a1\nbounds:8,0,4,4\noffsets:1,2,9,9\na2\nbounds:9,9,1,1",
                                         -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  read_atlas(path);
  g_assert_no_errno(g_remove(atlas));
}

static void
feed_spine(const char *bytes, gsize size)
{
  feed_file(bytes, size, "a.json", read_beside_gdx);
}

/* Whatever is read can be drawn with. */
static void
read_font(const char *path)
{
  g_autoptr(GFile) folder = g_file_new_for_path("/");
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpNode) blank = rp_document_new();
  g_autoptr(RpNode) root = rp_path_replace(
      blank, "/fonts/f", rp_node_build(&rp_font_type, "file", rp_node_new_text(path), NULL));
  g_autoptr(RpSheet) sheet = rp_art_library_get_font(art, path, NULL);

  for (int size = 0; sheet != NULL && size <= 20; size += 20) {
    RpPicture picture = { .clip = "AVA",
                          .kind = RP_PICTURE_TEXT,
                          .density = 100,
                          .label = { .size = size, .outline = size / 10 },
                          .font = "f" };
    g_auto(RpPrint) print = { 0 };

    g_assert_true(rp_print_init(&print, art, root, &picture, NULL));
  }
}

static void
feed_font(const char *bytes, gsize size)
{
  feed_file(bytes, size, "a.fnt", read_font);
}

static void
read_translations(const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(RpNode) root = rp_document_new();
  g_autoptr(RpTranslationImport) import = rp_translation_import_new(root, file, NULL, NULL, NULL);

  if (import == NULL)
    return;
  assert_saves(import->root);
  rp_catalog_free(rp_catalog_new(import->root));
}

static void
feed_translations(const char *bytes, gsize size)
{
  feed_file(bytes, size, "a.po", read_translations);
}

/* Whatever is imported can be kept in a project. */
static void
feed_emitter(const char *bytes, gsize size)
{
  g_autofree char *folder_path = g_dir_make_tmp("riposte-fuzz-XXXXXX", NULL);
  g_autoptr(GFile) folder = g_file_new_for_path(folder_path);
  g_autoptr(GFile) file = g_file_get_child(folder, "a.pex");
  g_autoptr(GFile) texture = g_file_get_child(folder, "a-texture.png");
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_autoptr(RpEmitterImport) import = NULL;

  g_assert_true(g_file_set_contents_full(g_file_peek_path(file), bytes, (gssize)size,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_ptr_array_add(files, file);
  import = rp_emitter_import_read(files, folder, TRUE, NULL);
  if (import != NULL) {
    g_autoptr(RpNode) empty = rp_document_new();
    g_auto(GStrv) names = NULL;
    g_autoptr(RpNode) root = rp_emitter_import_add(import, empty, NULL, &names);

    assert_saves(root);
  }
  g_file_delete(texture, NULL, NULL);
  g_assert_true(g_file_delete(file, NULL, NULL));
  g_assert_no_errno(g_rmdir(folder_path));
}

static void
load_and_play(const void *bytes, gsize size)
{
  RpError status;
  g_autoptr(RpProgram) program = rp_program_load(bytes, size, &status);

  g_assert_true(program != NULL || status != RP_OK);
  if (program != NULL)
    play(program);
}

static RpBuild *
build_sample(const char *name)
{
  g_autoptr(GFile) file = g_file_new_build_filename(RP_FUZZ_PROJECTS, name, NULL);
  g_autoptr(RpNode) root = rp_document_load(file, NULL, NULL, NULL);

  return rp_build_new(root, NULL);
}

static const RpBuild *
get_sound_build(void)
{
  static RpBuild *build;

  if (build == NULL)
    build = build_sample("everything.riposte.json");
  return build;
}

/* The input is tried as a program, and then as damage to a sound one, which gets much further: each
 * six bytes are the index of a 32-bit word and its new value. */
static void
feed_program(const char *bytes, gsize size)
{
  gsize length;
  const void *sound = g_bytes_get_data(rp_build_get_bytes(get_sound_build()), &length);
  g_autofree guint32 *words = g_memdup2(sound, length);
  guint16 index;

  load_and_play(bytes, size);
  for (gsize at = 0; at + sizeof index + sizeof *words <= size;
       at += sizeof index + sizeof *words) {
    memcpy(&index, bytes + at, sizeof index);
    memcpy(&words[index % (length / sizeof *words)], bytes + at + sizeof index, sizeof *words);
  }
  load_and_play(words, length);
}

static void
assert_told(RpError status, const RpMessage *message)
{
  g_assert_true((status == RP_OK) == (message->text[0] == '\0'));
  g_assert_true(g_utf8_validate(message->text, -1, NULL));
}

/* The input is tried as a cast entry and as commands. A run takes all of them or none, and only
 * what a command file could hold. */
static void
feed_intake(const char *bytes, gsize size)
{
  GBytes *sound = rp_build_get_bytes(get_sound_build());
  g_autoptr(RpProgram) program =
      rp_program_load(g_bytes_get_data(sound, NULL), g_bytes_get_size(sound), NULL);
  g_autoptr(RpRun) run = rp_run_new(program, &(RpRunOptions){ .battle = (int)(size % 2) });
  g_autoptr(GBytes) view = g_bytes_new_static(bytes, size);
  g_autoptr(RpNode) rows = rp_rows_read(&rp_command_type, "commands", view, NULL, NULL);
  RpMessage message;
  RpError status = rp_run_join_json(run, "1001", bytes, size, &message);

  assert_told(status, &message);
  status = rp_run_push_json(run, bytes, size, &message);
  assert_told(status, &message);
  /* A file must decode even in its comments. */
  if (status == RP_ERROR_MALFORMED) {
    g_assert_cmpint(rp_run_count_commands(run), ==, 0);
  } else if (g_utf8_validate_len(bytes, size, NULL)) {
    g_assert_nonnull(rows);
    g_assert_cmpint(rp_run_count_commands(run), ==, rp_node_get_length(rows));
  }
  rp_run_close(run);
  rp_run_advance(run, TICKS_PLAYED);
}

/* Whatever loads also plays, and can be written in both forms. */
static void
load_json(const char *text, gsize size)
{
  RpMessage message;
  g_autoptr(RpProgram) program = rp_program_open(RP_API_VERSION, text, size, NULL, &message);
  g_autoptr(GBytes) binary = program != NULL ? rp_program_write_binary(program) : NULL;

  g_assert_true(g_utf8_validate(message.text, -1, NULL));
  if (program == NULL)
    return;
  play(program);
  assert_json_survives(program);
  rp_program_free(rp_program_load_own(binary));
}

/* An object is tried as a program. Any other input is an edit of a sound one, which gets much
 * further: four bytes say where, one how much goes, and the rest comes in its place. */
static void
feed_program_json(const char *bytes, gsize size)
{
  static GBytes *sound;
  g_autoptr(GString) text = NULL;
  guint32 at;

  if (size <= sizeof at || bytes[0] == '{') {
    load_json(bytes, size);
    return;
  }
  if (sound == NULL)
    sound = rp_program_write_json(rp_build_get_program(get_sound_build()));
  text = g_string_new(g_bytes_get_data(sound, NULL));
  memcpy(&at, bytes, sizeof at);
  /* Keeping the first brace keeps it from becoming a program.bin. */
  at = 1 + at % (text->len - 1);
  g_string_erase(text, at, (gssize)MIN((guchar)bytes[sizeof at], text->len - at));
  g_string_insert_len(text, at, bytes + sizeof at + 1, (gssize)(size - sizeof at - 1));
  load_json(text->str, text->len);
}

static void
feed_saved_run(const char *bytes, gsize size)
{
  static RpBuild *build;

  if (build == NULL)
    build = build_sample("live.riposte.json");
  rp_fuzz_saved_run(rp_build_get_program(build), (const guint8 *)bytes, size);
}

const RpFuzzTarget rp_fuzz_targets[] = {
  { "aseprite", feed_aseprite },
  { "animation", feed_animation },
  { "project", feed_project },
  { "expression", feed_expression },
  { "commands", feed_commands },
  { "intake", feed_intake },
  { "report", feed_report },
  { "sheet", feed_sheet },
  { "atlas", feed_atlas },
  { "gdx", feed_gdx },
  { "spine", feed_spine },
  { "dragonbones", feed_atlas },
  { "emitter", feed_emitter },
  { "font", feed_font },
  { "translations", feed_translations },
  { "program", feed_program },
  { "program-json", feed_program_json },
  { "saved-run", feed_saved_run },
  { 0 },
};
