/* Fonts: reading them, drawing with them, checking them and exporting them. */
#include "draw/pictures/pages.h"
#include "draw/pictures/print.h"
#include "export/export.h"
#include "export/preflight/preflight.h"
#include "model/tree/path.h"
#include "support/fixtures.h"

#define RED 0xff0000ff
#define GREEN 0x00ff00ff
#define WHITE 0xffffffff

/* A is a red box of 4 by 6 on one page, and V a green one of 3 by 5 on another. */
#define TEXT_FONT                                                                                \
  "info face=\"A B\" size=-8 charset= unicode=\r\ncommon lineHeight=10 base=8\r\n"               \
  "page id=0 file=\"red page.png\"\r\npage id=1 file=green.png\r\n"                              \
  "char id=65 letter=\"\"\" x=1 y=1 width=4 height=6 xoffset=-1 yoffset=2 xadvance=5 page=0\r\n" \
  "char id=86 x=0 y=0 width=3 height=5 xoffset=1 yoffset=3 xadvance=6 page=1 chnl=15\r\n"        \
  "char id=32 width=0 height=0 xadvance=3\r\nkerning first=65 second=86 amount=-2\r\n"
#define XML_FONT                                                                                  \
  "\xef\xbb\xbf<font><info size='8'/><common lineHeight='10' base='8'/>"                          \
  "<chars><char id='65' x='1' y='1' width='4' height='6' xoffset='-1' yoffset='2' xadvance='5'/>" \
  "<char id='86' width='3' height='5' xoffset='1' yoffset='3' xadvance='6' page='1'/></chars>"    \
  "<pages><page id='1' file='green.png'/><page id='0' file='red page.png'/></pages>"              \
  "<kernings><kerning first='65' second='86' amount='-2'/></kernings></font>"

static void
save_boxes(const char *name, RpPoint size, guint32 color, const RpRect *boxes, int n_boxes)
{
  g_autoptr(GdkPixbuf) image = rp_image_new_blank(size.x, size.y);

  for (int i = 0; i < n_boxes; i++) {
    g_autoptr(GdkPixbuf) box =
        gdk_pixbuf_new_subpixbuf(image, boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height);

    gdk_pixbuf_fill(box, color);
  }
  g_assert_true(gdk_pixbuf_save(image, rp_test_path(name), "png", NULL, NULL));
}

static RpArtLibrary *
open_folder(const char *name)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path(name));

  return rp_art_library_new(folder);
}

/* Writes the files of the fonts, and returns a project that shows @popup in the font "f". */
static RpNode *
set_up(const char *font, const char *popup)
{
  g_autoptr(RpTestOutput) match = rp_test_run(
      (const char *[]){ "/usr/bin/env", "fc-match", "-f", "%{file}", "DejaVu Serif", NULL });
  g_autoptr(GFile) serif = g_file_new_for_path(match->out),
                   copy = g_file_new_for_path(rp_test_path("serif.TTF"));
  /* clang-format off */
  g_autofree char *json = g_strdup_printf(RP_JSON({ "riposte": 2, "font": "f", "translations": { "de": {} },
    "fonts": { "f": %s, "serif": { "file": "serif.TTF" } },
    "moves": { "m": { "steps": [{ "do": "popup", "text": "%s" }] } },
    "battles": { "b": { "cast": { "A": {} }, "commands": [{ "attacker": "A", "cmd": "m" }] } } }), font, popup);
  /* clang-format on */

  g_assert_true(g_file_copy(serif, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
  save_boxes("red page.png", (RpPoint){ 8, 8 }, RED, &(RpRect){ 1, 1, 4, 6 }, 1);
  save_boxes("green.png", (RpPoint){ 8, 8 }, GREEN, &(RpRect){ 0, 0, 3, 5 }, 1);
  save_boxes("uneven.png", (RpPoint){ 13, 6 }, WHITE,
             (RpRect[]){ { 0, 0, 2, 6 }, { 3, 0, 5, 6 }, { 9, 0, 3, 6 } }, 3);
  rp_test_write("text.fnt", TEXT_FONT);
  rp_test_write("xml.fnt", XML_FONT);
  return rp_test_parse(json);
}

static RpPrint
print_word(const char *font, const char *text, int size, int outline)
{
  g_autoptr(RpNode) root = set_up(font, text);
  g_autoptr(RpArtLibrary) art = open_folder(".");
  RpPicture picture = { .clip = text,
                        .kind = RP_PICTURE_TEXT,
                        .density = 100,
                        .label = { text, size, outline },
                        .font = "f" };
  RpPrint print;

  g_assert_true(rp_print_init(&print, art, root, &picture, NULL));
  return print;
}

/* From the start of the word, halfway up its line. */
static guint32
get_pixel(const RpPrint *print, int x, int y)
{
  g_autoptr(GdkPixbuf) image =
      rp_still_get_area(print->still, (RpRect){ print->pivot.x + x, print->pivot.y + y, 1, 1 });
  const guint8 *pixel = rp_image_get_pixel(image, 0, 0);

  return (guint32)pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3];
}

static void
test_a_bmfont_has_its_offsets_pages_and_kerning(void)
{
  for (int is_xml = FALSE; is_xml <= TRUE; is_xml++) {
    g_auto(RpPrint) print =
        print_word(is_xml ? "{\"file\": \"xml.fnt\"}" : "{\"file\": \"text.fnt\"}", "AV", 0, 0);

    g_assert_cmpint(print.room.width, ==, 5 - 2 + 6);
    g_assert_cmpint(print.room.height, ==, 10);
    g_assert_cmphex(get_pixel(&print, -1, -3), ==, RED);
    g_assert_cmphex(get_pixel(&print, -1, -4), ==, 0);
    g_assert_cmphex(get_pixel(&print, 2, 2), ==, RED);
    g_assert_cmphex(get_pixel(&print, 3, 2), ==, 0);
    g_assert_cmphex(get_pixel(&print, 4, -2), ==, GREEN);
    g_assert_cmphex(get_pixel(&print, 6, 2), ==, GREEN);
  }
}

static void
test_pixel_art_is_enlarged_crisply_inside_its_outline(void)
{
  g_auto(RpPrint) print =
      print_word(RP_JSON({ "file" : "text.fnt", "outline_color" : "#0000ff" }), "A", 24, 2);

  g_assert_cmphex(get_pixel(&print, -3, -9), ==, RED);
  g_assert_cmphex(get_pixel(&print, -5, -11), ==, 0x0000ffff);
  g_assert_cmphex(get_pixel(&print, -6, -11), ==, 0);
}

static void
test_a_strip_is_cut_at_its_gaps(void)
{
  g_auto(RpPrint) print = print_word(
      RP_JSON({ "file" : "uneven.png", "strip" : "1万3", "color" : "#00ff00" }), "万", 0, 0);

  g_assert_cmpint(print.area.width, ==, 5);
  g_assert_cmphex(get_pixel(&print, 4, 0), ==, GREEN);
}

static void
test_outlines_take_a_gradient_and_an_outline(void)
{
  g_auto(RpPrint) print = print_word(RP_JSON({
                                       "file" : "serif.TTF",
                                       "color" : "#ff0000",
                                       "gradient" : "#00ff00",
                                       "outline_color" : "#0000ff"
                                     }),
                                     "I", 100, 4);
  int middle = print.area.width / 2 - print.pivot.x, top = -print.pivot.y,
      foot = top + print.area.height;

  g_assert_cmphex(get_pixel(&print, middle, top + 2), ==, 0x0000ffff);
  g_assert_cmpuint(get_pixel(&print, middle, top + 8) >> 24, >, 0xe0);
  g_assert_cmpuint(get_pixel(&print, middle, foot - 8) >> 16 & 0xff, >, 0xe0);
}

static GPtrArray *
check(RpNode *root)
{
  g_autoptr(RpArtLibrary) art = open_folder(".");

  return rp_preflight_check(root, art, NULL, NULL);
}

static void
test_a_missing_glyph_is_named_and_falls_back(void)
{
  g_autoptr(RpNode) alone = set_up(RP_JSON({ "file" : "text.fnt" }), "AQ");
  g_autoptr(RpNode) helped = rp_path_replace(alone, "/fonts/f/fallback", rp_node_new_text("serif"));
  g_autoptr(RpNode) circle = rp_path_replace(alone, "/fonts/f/fallback", rp_node_new_text("f"));
  g_autoptr(GPtrArray) gaps = check(alone), none = check(helped), round = check(circle);
  g_auto(RpPrint) print = print_word(RP_JSON({ "file" : "text.fnt" }), "Q", 0, 0);

  rp_assert_contains(rp_test_find_problem(gaps, "missing-glyph", "/fonts/f")->message,
                     "“Q” (U+0051)");
  g_assert_nonnull(rp_test_find_problem(round, "missing-glyph", "/fonts/f"));
  g_assert_null(rp_test_find_problem(none, "missing-glyph", NULL));
  g_assert_cmpint(print.area.width, >, 3);
}

static void
test_a_text_that_does_not_fit_is_a_problem_in_its_language(void)
{
  g_autoptr(RpNode) own = set_up(RP_JSON({ "file" : "text.fnt" }), "AV");
  g_autoptr(GString) words = g_string_new(NULL);

  for (int i = 0; i < 2000; i++)
    g_string_append(words, "VA ");

  g_autoptr(RpNode) root =
      rp_path_replace(own, "/translations/de/texts/AV", rp_node_new_text(words->str));
  g_autoptr(GPtrArray) problems = check(root);
  rp_assert_contains(
      rp_test_find_problem(problems, "text-overflow", "/translations/de/texts/AV")->message,
      "cut short");
  g_assert_null(rp_test_find_problem(problems, "text-overflow", "/moves/m/steps/0/text"));
}

static void
test_a_bad_font_says_what_is_wrong(void)
{
  static const char *const cases[][3] = {
    { "a.fnt", "", "no BMFont file" },
    { "a.fnt", "BMF\3\1", "binary BMFont" },
    { "a.fnt", "<font><common", "Line 1" },
    { "a.fnt", "page id=0 file=gone.png", "gone.png” is missing" },
    { "a.fnt", "common lineHeight=9\nchar id=65 width=1 height=1 page=3",
      "Character 65 is on page 3" },
    { "a.fnt", "common lineHeight=9\npage file=green.png\nchar id=65 x=2147483647 width=9 height=1",
      "outside its image" },
    { "a.ttf", "Not a font", "no TrueType or OpenType font" },
    { "a.woff2", "wOF2 and so on", "web font" },
    { "uneven.png", NULL, "cannot be cut into the 10 characters" },
  };
  g_autoptr(RpNode) own = set_up("{}", "A");

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(RpNode) root = rp_path_replace(own, "/fonts/f/file", rp_node_new_text(cases[i][0]));
    g_autoptr(GPtrArray) problems = NULL;

    if (cases[i][1] != NULL)
      rp_test_write(cases[i][0], cases[i][1]);
    problems = check(root);
    rp_assert_contains(
        rp_test_find_problem(
            problems, strstr(cases[i][2], "missing") != NULL ? "missing-file" : "unusable-file",
            "/fonts/f/file")
            ->message,
        cases[i][2]);
  }
}

static GBytes *
take_picture(RpNode *root, RpArtLibrary *art)
{
  g_autoptr(GFile) target = g_file_new_for_path(rp_test_path("frame.png"));

  g_assert_true(rp_export_frame(&(RpExportJob){ root, art, .first = 20 }, target, NULL));
  return g_file_load_bytes(target, NULL, NULL, NULL);
}

static void
assert_same_corners(RpNode *root, RpArtLibrary *art, const RpProgram *program)
{
  g_autoptr(RpPlayback) playback = rp_playback_new(root, NULL, NULL);
  g_autoptr(RpPages) pages = rp_pages_new(art);
  g_autoptr(RpRun) run = rp_run_new(program, NULL);
  g_autoptr(RpDrawList) list = rp_draw_list_new();
  g_auto(RpScene) scene = { 0 };
  const RpVertex *shown, *shipped;
  int count, n_shipped;

  rp_pages_set_source(pages, root, rp_run_get_program(rp_playback_get_run(playback)));
  rp_run_sample(rp_playback_get_run(playback), 20, &scene);
  shown = rp_draw_list_get_vertices(rp_pages_draw(pages, &scene, 1), &count);
  rp_run_play_stored(run);
  rp_run_sample(run, 20, &scene);
  rp_draw_list_fill(list, program, &scene, NULL);
  shipped = rp_draw_list_get_vertices(list, &n_shipped);
  g_assert_cmpint(count, ==, n_shipped);
  for (int i = 0; i < count; i++)
    g_assert_true(shown[i].x == shipped[i].x && shown[i].y == shipped[i].y);
}

static void
test_an_export_carries_its_fonts(void)
{
  g_autoptr(RpNode) root =
      set_up(RP_JSON({ "file" : "xml.fnt", "fallback" : "serif" }), "AVA Q{self.hp}中");
  g_autoptr(RpArtLibrary) art = open_folder("."), exported = open_folder("out");
  g_autoptr(GFile) target = g_file_new_for_path(rp_test_path("out"));

  g_assert_true(rp_export_game(&(RpExportJob){ root, art }, target, NULL));

  g_autoptr(RpNode) script = rp_test_load(rp_test_path("out/script.json"));
  g_autoptr(GBytes) own = take_picture(root, art), copy = take_picture(script, exported);
  g_autofree char *json = rp_test_read(rp_test_path("out/program.json"));
  g_autoptr(RpProgram) program = rp_program_load(json, strlen(json), NULL);
  g_assert_true(g_bytes_equal(own, copy));
  assert_same_corners(root, art, program);
}

#define ADD(name) g_test_add_func("/fonts/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(a_bmfont_has_its_offsets_pages_and_kerning);
  ADD(pixel_art_is_enlarged_crisply_inside_its_outline);
  ADD(a_strip_is_cut_at_its_gaps);
  ADD(outlines_take_a_gradient_and_an_outline);
  ADD(a_missing_glyph_is_named_and_falls_back);
  ADD(a_text_that_does_not_fit_is_a_problem_in_its_language);
  ADD(a_bad_font_says_what_is_wrong);
  ADD(an_export_carries_its_fonts);
  return g_test_run();
}
