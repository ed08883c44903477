/* Each art format is read as its tools mean it, and a bad file is refused by name. */
#include <string.h>

#include "art/pictures.h"
#include "art/sheet-formats.h"

#define PLIST(format, frame)                                                                      \
  "<?xml version='1.0'?><!DOCTYPE plist SYSTEM 'absent.dtd'><plist><dict><key>frames</key><dict>" \
  "<key>a</key><dict>" frame                                                                      \
  "</dict></dict><key>metadata</key><dict><key>format</key><integer>" #format                     \
  "</integer></dict></dict></plist>"
#define ENTRY(key, value) "<key>" key "</key><string>" value "</string>"

/* The frame that every atlas here describes: 12 × 10, with 5 × 3 distinct pixels at 2, 1. */
static GdkPixbuf *
make_frame(void)
{
  GdkPixbuf *frame = rp_test_new_canvas(12, 10, 0);

  for (int i = 0; i < 15; i++)
    rp_test_fill(frame, (RpRect){ 2 + i % 5, 1 + i / 5, 1, 1 }, (guint32)(i + 1) << 24 | 0xff);
  return frame;
}

/* Its page has those pixels upright at 1, 1, and turned clockwise at 8, 2. */
static void
save_page(const char *name)
{
  g_autoptr(GdkPixbuf) frame = make_frame();
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(16, 16, 0);

  for (int i = 0; i < 15; i++) {
    guint32 color = rp_test_get_color(frame, 2 + i % 5, 1 + i / 5);

    rp_test_fill(page, (RpRect){ 1 + i % 5, 1 + i / 5, 1, 1 }, color);
    rp_test_fill(page, (RpRect){ 8 + 2 - i / 5, 2 + i % 5, 1, 1 }, color);
  }
  rp_test_save(page, name);
}

static RpSheet *
try_reading(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(RpSheet) sheet = rp_sheet_new();

  return rp_sheet_read(sheet, file, error) ? g_steal_pointer(&sheet) : NULL;
}

static RpSheet *
read_text(const char *name, const char *text)
{
  g_autoptr(GError) error = NULL;
  RpSheet *sheet;

  save_page("atlas.png");
  sheet = try_reading(rp_test_write(name, text), &error);
  g_assert_no_error(error);
  return sheet;
}

static guint32
get_page_color(RpSheet *sheet, int page, int x, int y)
{
  g_autoptr(RpStill) still = rp_sheet_cut_page(sheet, page, NULL);

  return rp_test_get_still_color(still, x, y);
}

static void
assert_frame_is_exact(RpSheet *sheet, const char *name)
{
  g_autoptr(GdkPixbuf) expected = make_frame();
  g_autoptr(RpStill) still =
      rp_sheet_cut(sheet, &rp_sheet_get_frame(sheet, rp_sheet_find_frame(sheet, name))->cut, NULL);
  g_autoptr(GdkPixbuf) cut = rp_still_get_image(still);

  g_assert_cmpint(gdk_pixbuf_get_width(cut), ==, 12);
  g_assert_cmpint(gdk_pixbuf_get_height(cut), ==, 10);
  for (int i = 0; i < 120; i++)
    g_assert_cmphex(rp_test_get_color(cut, i % 12, i / 12), ==,
                    rp_test_get_color(expected, i % 12, i / 12));
}

/* clang-format off */
#define TRIMMED "\"spriteSourceSize\": {\"x\": 2, \"y\": 1}, \"sourceSize\": {\"w\": 12, \"h\": 10}"
#define UPRIGHT "\"frame\": {\"x\": 1, \"y\": 1, \"w\": 5, \"h\": 3}, " TRIMMED
#define ROTATED "\"frame\": {\"x\": 8, \"y\": 2, \"w\": 5, \"h\": 3}, \"rotated\": true, " TRIMMED

static const struct {
  const char *name;
  const char *text;
} atlases[] = {
  { "atlas.json", "{\"frames\": {\"a\": {" UPRIGHT "}}}" },
  { "atlas.json", "{\"frames\": {\"a\": {" UPRIGHT "}}, \"meta\": {\"version\": 1, \"version\": 2}}" },
  { "atlas.sheet", "{\"frames\": {\"a\": {" UPRIGHT "}}, \"meta\": {\"image\": \"atlas.png\"}}" },
  { "atlas.xml", "<?xml version='1.0' encoding='UTF-16'?><TextureAtlas><SubTexture name='a' x='1' y='1' width='5' "
                 "height='3' frameX='-2' frameY='-1' frameWidth='12' frameHeight='10'/></TextureAtlas>" },
  { "atlas.json", "{\"frames\": [{\"filename\": \"a\", " ROTATED "}], \"meta\": {\"image\": \"gone.png\"}}" },
  { "other.JSON", "{\"frames\": {\"a\": {" ROTATED "}}, \"meta\": {\"image\": \"C:\\\\art\\\\atlas.png\"}}" },
  { "other.json", "{\"textures\": [{\"image\": \"atlas.png\", \"frames\": [{\"filename\": \"b\", " UPRIGHT "}]},"
                  "{\"image\": \"atlas.png\", \"frames\": [{\"filename\": \"a\", " ROTATED "}]}]}" },
  { "atlas.plist", PLIST(0, ENTRY("x", "1") ENTRY("y", "1") ENTRY("width", "5") ENTRY("height", "3")
                   ENTRY("offsetX", "-1.5") ENTRY("offsetY", "2.5")
                   ENTRY("originalWidth", "-12") ENTRY("originalHeight", "10")) },
  { "atlas.plist", PLIST(1, ENTRY("frame", "{{1,1},{5,3}}") ENTRY("offset", "{-2,3}")
                   ENTRY("sourceColorRect", "{{2,1},{5,3}}") ENTRY("sourceSize", "{12,10}")) },
  { "atlas.plist", PLIST(2, ENTRY("frame", "{{8,2},{5,3}}") ENTRY("offset", "{-1.5,2.5}")
                   ENTRY("sourceSize", "{12,10}") "<key>rotated</key><true/>") },
  { "atlas.plist", PLIST(3, ENTRY("textureRect", "{{8, 2}, {3, 5}}") ENTRY("spriteSize", "{5, 3}")
                   ENTRY("spriteOffset", "{-1.5, 2.5}") ENTRY("spriteSourceSize", "{12, 10}")
                   "<key>textureRotated</key><true/>") },
  { "other.xml", "\xef\xbb\xbf<TextureAtlas imagePath='atlas.png'><!-- a tool --><SubTexture name='a' x='8' y='2' "
                 "width='3' height='5' rotated='true' frameX='-2' frameY='-1' frameWidth='12' frameHeight='10'/>"
                 "</TextureAtlas>" },
  /* Keys that come twice, and names that mislead */
  { "other.json", "{\"frames\": {\"a\": {" UPRIGHT "}}, \"meta\": {\"image\": \"no.png\", \"size\": {}, \"size\": {},"
                  "\"image\": \"atlas.png\"}}" },
  { "other.txt", "\xef\xbb\xbf {\"frames\": {\"a\": {" UPRIGHT "}}, \"meta\": {\"image\": \"atlas.png\"}}" },
  { "atlas.atlas", "{\"frames\": {\"a\": {" UPRIGHT "}}}" },
  { "atlas.json", "<TextureAtlas><SubTexture name='a' x='1' y='1' width='5' height='3' frameX='-2' frameY='-1' "
                  "frameWidth='12' frameHeight='10'/></TextureAtlas>" },
  { "other.json", "{\"frames\": {\"a\": {" UPRIGHT "}}, \"meta\": {\"image\": \"ATLAS.Png\"}}" },
};

static const struct {
  const char *name;
  const char *text;
  const char *reason;
} faults[] = {
  { "bad.png", "not a picture", "damaged" },
  { "bad.gif", "GIF89a", "damaged" },
  { "bad.json", "{\"frames\": {\"a\": {\"frame\": {\"x\": 12, \"w\": 5, \"h\": 3}}}}", "outside the image" },
  { "bad.json", "{\"frames\": {\"a\": {\"frame\": {\"x\": -1e30, \"w\": 1e30, \"h\": 3}}}}", "outside the image" },
  { "bad.json", "{\"frames\": {\"a\": {\"frame\": {}, \"sourceSize\": {\"w\": 99999}}}}", "past the limit" },
  { "bad.json", "{\"frames\": {\"a\": {" UPRIGHT "}, \"b\": 7}}", "“b” has no rectangle" },
  { "bad.json", "{\"frames\": {\"a\": {" UPRIGHT "}}, \"animations\": {\"run\": [\"z\"]}}", "“z”" },
  { "bad.json", "{\"frames\": [{" UPRIGHT "}], \"meta\": {\"frameTags\": [{\"name\": \"t\", \"to\": 4}]}}", "“t”" },
  { "bad.json", "{\"frames\": [{" UPRIGHT "}], \"meta\": {\"related_multi_packs\": [\"gone.json\"]}}", "gone.json" },
  { "bad.json", "[1, 2]", "no frames" },
  { "lone.json", "{\"frames\": {\"a\": {" UPRIGHT "}}}", "lone.png” is missing" },
  { "bad.xml", "", "empty" },
  { "bad.xml", "<TextureAtlas>\n<SubTexture", "Line 2" },
  { "bad.plist", PLIST(4, ""), "format 4" },
  { "bad.plist", "bplist00", "binary property list" },
  { "bad.tres", "[gd_resource type=\"SpriteFrames\"]", "Godot" },
  { "bad.pvr.ccz", "CCZ!", "cocos2d texture" },
  { "bad.json", "{\"frames\": [{" UPRIGHT "}], \"meta\": {\"image\": \"page.ktx\"}}", "graphics card" },
  { "page.ktx", "\xabKTX 11", "graphics card" },
  { "bad.webp", "RIFF    WEBPVP8L", "WebP" },
  { "bad.json", "{\"frames\": {\"a\": {" UPRIGHT ", \"triangles\": [[0, 1, 2]]}}}", "polygon of “a”" },
};
/* clang-format on */

static void
test_frames_land_exactly(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(atlases); i++) {
    g_autoptr(RpSheet) sheet = read_text(atlases[i].name, atlases[i].text);

    assert_frame_is_exact(sheet, "a");
  }
}

static void
assert_refused(const char *path, const char *reason)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_path_get_basename(path);

  g_assert_null(try_reading(path, &error));
  rp_assert_contains(error->message, name);
  rp_assert_contains(error->message, reason);
}

static void
test_faults_name_the_file(void)
{
  g_autoptr(GdkPixbuf) wide = rp_test_new_canvas(RP_ART_MAX_SIDE + 1, 1, 0);

  save_page("bad.png");
  for (guint i = G_N_ELEMENTS(faults); i-- > 0;)
    assert_refused(rp_test_write(faults[i].name, faults[i].text), faults[i].reason);
  assert_refused(rp_test_save(wide, "wide.png"), "past the limit");
}

/* Whatever byte is changed, an atlas is read or refused, and its frames can be cut. */
static void
test_damage_is_survived(void)
{
  save_page("atlas.png");
  for (guint i = 0; i < 20 * G_N_ELEMENTS(atlases); i++) {
    g_autofree char *text = g_strdup(atlases[i % G_N_ELEMENTS(atlases)].text);
    g_autoptr(GError) error = NULL;
    g_autoptr(RpSheet) sheet = NULL;

    text[g_test_rand_int_range(0, (int)strlen(text))] = "09-x{\"<"[g_test_rand_int_range(0, 7)];
    sheet = try_reading(rp_test_write(atlases[i % G_N_ELEMENTS(atlases)].name, text), &error);
    g_assert_true((sheet == NULL) == (error != NULL));
    if (sheet != NULL) {
      g_autoptr(RpStill) still = rp_sheet_cut(sheet, &rp_sheet_get_frame(sheet, 0)->cut, NULL);

      g_object_unref(rp_still_get_image(still));
    }
  }
}

static void
test_xml_reads_no_other_file(void)
{
  g_autofree char *text = g_strdup_printf("<!DOCTYPE plist [<!ENTITY e SYSTEM "
                                          "'file://%s'>]><plist><dict><key>frames</"
                                          "key><dict><key>&e;</key><dict/></dict></dict></plist>",
                                          rp_test_write("private.txt", "private"));
  g_autoptr(RpSheet) sheet = read_text("atlas.plist", text);

  g_assert_cmpstr(rp_sheet_get_frame(sheet, 0)->name, ==, "");
}

static void
test_animate(void)
{
  gsize size;
  g_autofree char *utf16 = g_convert("<?xml version='1.0' encoding='UTF-16'?><TextureAtlas>"
                                     "<SubTexture name='hit0000' width='9' height='4' frameX='2' "
                                     "frameWidth='4' frameHeight='4' pivotX='1' pivotY='3'/>"
                                     "<SubTexture name='hit0001' width='4' height='4'/><SubTexture "
                                     "name='run0000' width='4' height='4'/></TextureAtlas>",
                                     -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_autoptr(RpSheet) sheet = NULL;

  save_page("atlas.png");
  g_assert_true(g_file_set_contents(rp_test_path("atlas.xml"), utf16, (gssize)size, NULL));
  sheet = try_reading(rp_test_path("atlas.xml"), NULL);
  g_assert_cmpint(rp_sheet_get_frame(sheet, 0)->cut.size.x, ==, 9);
  g_assert_cmpint(rp_sheet_get_frame(sheet, 0)->pivot.x, ==, 3);
  g_assert_cmpint(rp_sheet_get_frame(sheet, 1)->pivot.x, ==, 1);
  g_assert_false(rp_sheet_get_frame(sheet, 2)->has_pivot);
}

static void
assert_tags(const RpSheet *sheet, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < sheet->tags->len; i++) {
    const RpSheetTag *tag = &g_array_index(sheet->tags, RpSheetTag, i);

    g_string_append_printf(text, "%s%c", tag->name, tag->pingpong ? '~' : ':');
    for (guint j = 0; j < tag->frames->len; j++)
      g_string_append_printf(text, "%d", g_array_index(tag->frames, int, j));
    g_string_append_c(text, ' ');
  }
  g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void
test_linked_packs(void)
{
  g_autoptr(RpSheet) sheet = NULL;

  save_page("second.png");
  rp_test_write("second.json",
                "{\"frames\": {\"a\": {" ROTATED "}}, \"animations\": {\"run\": [\"a\", \"b\"]},"
                "\"meta\": {\"related_multi_packs\": [\"atlas.json\"]}}");
  sheet = read_text("atlas.json", "{\"frames\": {\"b\": {" UPRIGHT
                                  "}}, \"animations\": {\"run\": [\"a\", \"b\"]},"
                                  "\"meta\": {\"related_multi_packs\": [\"second.json\"]}}");
  assert_frame_is_exact(sheet, "a");
  assert_tags(sheet, "run:10");
}

static guint32
get_frame_color(RpSheet *sheet, const char *name, int x, int y)
{
  g_autoptr(RpStill) still =
      rp_sheet_cut(sheet, &rp_sheet_get_frame(sheet, rp_sheet_find_frame(sheet, name))->cut, NULL);

  return rp_test_get_still_color(still, x, y);
}

/* Only the upper left half of the rectangle is the frame's own. */
static void
test_a_polygon_leaves_out_its_neighbors(void)
{
  g_autoptr(RpSheet) json =
      read_text("atlas.json", "{\"frames\": {\"b\": {" UPRIGHT ", \"triangles\": [[0, 1, 2]], "
                              "\"verticesUV\": [[1, 1], [6, 1], [1, 4]]}, \"a\": {" ROTATED "}}}");
  g_autoptr(RpSheet) plist = read_text(
      "atlas.plist", PLIST(3, ENTRY("textureRect", "{{1,1},{5,3}}") ENTRY("triangles", "0 1 2")
                                  ENTRY("verticesUV", "1 1 6 1 1 4")));

  for (int i = 0; i < 15; i++) {
    guint32 color = strchr("\1\2\3\4\6\7\10\13", i + 1) ? (guint32)(i + 1) << 24 | 0xff : 0;

    g_assert_cmphex(get_frame_color(json, "b", 2 + i % 5, 1 + i / 5), ==, color);
    g_assert_cmphex(get_frame_color(plist, "a", i % 5, i / 5), ==, color);
  }
  assert_frame_is_exact(json, "a");
}

static void
test_premultiplied_pages_are_straightened(void)
{
  static const char *const texts[] = {
    "{\"frames\": [{" UPRIGHT "}], \"meta\": {\"premultiplyAlpha\": true}}",
    "<plist><dict><key>frames</key><dict><key>a</key><dict/></dict><key>metadata</key><dict>"
    "<key>premultiplyAlpha</key><true/></dict></dict></plist>",
  };

  for (guint i = 0; i < 4; i++) {
    g_autoptr(GdkPixbuf) page = rp_test_new_canvas(8, 8, i < 2 ? 0x33110033 : 0xff550033);
    g_autoptr(RpSheet) sheet = NULL;

    rp_test_save(page, "soft.png");
    sheet = try_reading(rp_test_write("soft.json", texts[i % 2]), NULL);
    g_assert_cmphex(get_page_color(sheet, 0, 0, 0), ==, 0xff550033);
  }
}

static void
test_a_packing_scale_is_named(void)
{
  g_autoptr(RpSheet) sheet =
      read_text("atlas.json", "{\"frames\": [{" UPRIGHT "}], \"meta\": {\"scale\": \"0.5\"}}");

  rp_assert_contains(sheet->notes->pdata[0], "200%");
}

static void
test_an_alias_is_a_frame_of_its_clip(void)
{
  const char *path = rp_test_write(
      "in/walk.cocos",
      PLIST(3, ENTRY("textureRect", "{{1,1},{5,3}}") "<key>aliases</key><array><string>w1</string>"
                                                     "<string>w2</string></array>"));
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(RpTestOutput) output = NULL;
  g_autofree char *listing = NULL;

  save_page("in/walk.cocos.png");
  output = rp_test_cli("slice", folder, "-o", rp_test_path("out"));
  listing = rp_test_read(rp_test_path("out/frames.json"));
  g_assert_true(g_regex_match_simple("\"w\": .*\"w1\".*\"w2\"", listing, G_REGEX_DOTALL, 0));
}

/* The frames have the @names, which are separated by commas. */
static RpSheet *
read_aseprite(const char *names, const char *meta)
{
  g_auto(GStrv) each = g_strsplit(names, ",", -1);
  g_autoptr(GString) text = g_string_new("{\"frames\": {");

  for (guint i = 0; each[i] != NULL; i++)
    g_string_append_printf(text, "%s\"%s\": {" UPRIGHT ", \"duration\": %u}", i > 0 ? "," : "",
                           each[i], 10 + i);
  g_string_append_printf(text, "}, \"meta\": %s}", meta);
  return read_text("atlas.json", text->str);
}

/* clang-format off */
static void
test_aseprite_tags(void)
{
  g_autoptr(RpSheet) single = read_aseprite("x 10,x 2,x 1", RP_JSON({"frameTags": [
    {"name": "a", "from": 0, "to": 1}, {"name": "b", "from": 0, "to": 2, "direction": "pingpong_reverse"},
    {"name": "c", "from": 1, "to": 2, "direction": "reverse"}]}));
  g_autoptr(RpSheet) merged = read_aseprite("bird 0,bird 1,frog 0,frog 1,frog 2", RP_JSON({"frameTags": [
    {"name": "fly", "from": 0, "to": 1}, {"name": "sit", "from": 0, "to": 0}, {"name": "hop", "from": 1, "to": 2}]}));

  assert_tags(single, "a:01 b~210 c:21");
  g_assert_cmpint(rp_sheet_get_frame(single, 2)->ms, ==, 12);
  assert_tags(merged, "fly:01 sit:2 hop:34");
}

static void
test_aseprite_slices(void)
{
  g_autoptr(RpSheet) moving = read_aseprite("0,1,2", RP_JSON({"slices": [{"keys": [
    {"frame": 0, "bounds": {"x": 2, "y": 3}, "pivot": {"x": 1, "y": 1}},
    {"frame": 2, "bounds": {"x": 5, "y": 3}, "pivot": {"x": 1, "y": 1}}]}]}));
  g_autoptr(RpSheet) still = read_aseprite("all", RP_JSON({"slices": [
    {"name": "a", "keys": [{"bounds": {"x": 0, "y": 0, "w": 12, "h": 10}}]},
    {"name": "blank", "keys": [{"bounds": {"x": 8, "y": 8, "w": 2, "h": 2}}]}]}));

  g_assert_cmpint(rp_sheet_get_frame(moving, 1)->pivot.x, ==, 3);
  g_assert_cmpint(rp_sheet_get_frame(moving, 2)->pivot.x, ==, 6);
  assert_tags(still, "a:1 blank:2");
  assert_frame_is_exact(still, "a");
}

/* Three pixels wide: red at 0 for 50 ms, kept; blue at 1 for 300 ms, cleared; blue at 2. */
static const char gif[] =
  "GIF89a\x03\0\x01\0\x80\0\0" "\xff\0\0" "\0\0\xff"
  "\x21\xf9\x04\x04\x05\0\0\0" "\x2c\0\0\0\0\x01\0\x01\0\0"   "\x02\x02\x44\x01\0"
  "\x21\xf9\x04\x08\x1e\0\0\0" "\x2c\x01\0\0\0\x01\0\x01\0\0" "\x02\x02\x4c\x01\0"
  "\x21\xf9\x04\x04\x05\0\0\0" "\x2c\x02\0\0\0\x01\0\x01\0\0" "\x02\x02\x4c\x01\0" ";";
/* clang-format on */

static void
test_gif_is_composited(void)
{
  g_autoptr(RpSheet) sheet = NULL;

  g_assert_true(g_file_set_contents(rp_test_path("a.gif"), gif, sizeof gif - 1, NULL));
  sheet = try_reading(rp_test_path("a.gif"), NULL);
  g_assert_cmpuint(sheet->frames->len, ==, 3);
  g_assert_cmpint(rp_sheet_get_frame(sheet, 1)->ms, ==, 300);
  g_assert_cmphex(get_page_color(sheet, 1, 1, 0), ==, 0x0000ffff);
  g_assert_cmphex(get_page_color(sheet, 2, 0, 0), ==, 0xff0000ff);
  g_assert_cmphex(get_page_color(sheet, 2, 1, 0) & 0xff, ==, 0);
}

static void
test_a_jpeg_is_turned_as_its_exif_says(void)
{
  /* The start of a JPEG, with one tag: an orientation of 6, which is a quarter turn clockwise. */
  static const char start[] = "\xff\xd8\xff\xe1\0\x22"
                              "Exif\0\0MM\0*\0\0\0\x08\0\x01"
                              "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr(GdkPixbuf) stored = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 32, 16);
  g_autoptr(GdkPixbuf) left = gdk_pixbuf_new_subpixbuf(stored, 0, 0, 16, 16);
  g_autoptr(GString) file = g_string_new_len(start, sizeof start - 1);
  g_autoptr(RpSheet) sheet = NULL;
  g_autofree char *jpeg = NULL;
  gsize size;

  gdk_pixbuf_fill(stored, 0x000000ff);
  gdk_pixbuf_fill(left, 0xffffffff);
  g_assert_true(gdk_pixbuf_save_to_buffer(stored, &jpeg, &size, "jpeg", NULL, NULL));
  g_string_append_len(file, jpeg + 2, (gssize)size - 2);
  g_assert_true(g_file_set_contents(rp_test_path("a.jpg"), file->str, (gssize)file->len, NULL));
  sheet = try_reading(rp_test_path("a.jpg"), NULL);
  g_assert_cmphex(get_page_color(sheet, 0, 8, 4) >> 28, ==, 0xf);
  g_assert_cmphex(get_page_color(sheet, 0, 8, 28) >> 28, ==, 0);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/art/formats/frames-land-exactly", test_frames_land_exactly);
  g_test_add_func("/art/formats/faults-name-the-file", test_faults_name_the_file);
  g_test_add_func("/art/formats/damage-is-survived", test_damage_is_survived);
  g_test_add_func("/art/formats/xml-reads-no-other-file", test_xml_reads_no_other_file);
  g_test_add_func("/art/formats/animate", test_animate);
  g_test_add_func("/art/formats/linked-packs", test_linked_packs);
  g_test_add_func("/art/formats/polygons", test_a_polygon_leaves_out_its_neighbors);
  g_test_add_func("/art/formats/premultiplied", test_premultiplied_pages_are_straightened);
  g_test_add_func("/art/formats/packing-scale", test_a_packing_scale_is_named);
  g_test_add_func("/art/formats/aliases", test_an_alias_is_a_frame_of_its_clip);
  g_test_add_func("/art/formats/aseprite-tags", test_aseprite_tags);
  g_test_add_func("/art/formats/aseprite-slices", test_aseprite_slices);
  g_test_add_func("/art/formats/gif-is-composited", test_gif_is_composited);
  g_test_add_func("/art/formats/jpeg-is-turned", test_a_jpeg_is_turned_as_its_exif_says);
  return g_test_run();
}
