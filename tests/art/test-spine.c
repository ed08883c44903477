/* libGDX atlases and Spine's skeletons are read as their files mean them. */
#include "art/importing/source.h"
#include "art/pictures.h"
#include "art/sheet-formats.h"

static RpSheet *
try_reading(const char *name, const char *text, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_write(name, text));
  g_autoptr(RpSheet) sheet = rp_sheet_new();

  return rp_sheet_read(sheet, file, error) ? g_steal_pointer(&sheet) : NULL;
}

static RpSheet *
read_text(const char *name, const char *text)
{
  g_autoptr(GError) error = NULL;
  RpSheet *sheet = try_reading(name, text, &error);

  g_assert_no_error(error);
  return sheet;
}

static void
save_plain_page(const char *name, int side, guint32 color)
{
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(side, side, color);

  rp_test_save(page, name);
}

static guint32
get_color(RpSheet *sheet, const char *name, int x, int y)
{
  const RpSheetFrame *frame = rp_sheet_get_frame(sheet, rp_sheet_find_frame(sheet, name));
  g_autoptr(RpStill) still = rp_sheet_cut(sheet, &frame->cut, NULL);

  return rp_test_get_still_color(still, x, y);
}

static RpSource *
offer(const char *names, GError **error)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func(g_object_unref);
  g_auto(GStrv) each = g_strsplit(names, " ", -1);

  for (char **name = each; *name != NULL; name++)
    g_ptr_array_add(offered, g_file_new_for_path(rp_test_path(*name)));
  return rp_source_load(art, offered, NULL, error);
}

/* Atlases */

static guint32
number_pixel(int x, int y)
{
  return (guint32)(1 + x + 5 * y) << 24 | 0xff;
}

/* The page has 5 × 3 numbered pixels at x = 0, 6, 12 and 18, each a further quarter turn
 * counterclockwise. */
static void
save_turned_page(void)
{
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(24, 8, 0);

  for (int i = 0; i < 15; i++) {
    int x = i % 5;
    int y = i / 5;
    const RpPoint places[] = { { x, y }, { 6 + y, 4 - x }, { 16 - x, 2 - y }, { 20 - y, x } };

    for (guint j = 0; j < G_N_ELEMENTS(places); j++)
      rp_test_fill(page, (RpRect){ places[j].x, 1 + places[j].y, 1, 1 }, number_pixel(x, y));
  }
  rp_test_save(page, "page.png");
}

static void
test_regions_land_exactly(void)
{
  static const char *const atlases[] = {
    ("\r\npage.png\r\nsize: 24,8\r\nformat: RGBA8888\r\na\r\n  rotate: false\r\n  xy: 0, 1\r\n"
     "  size: 5, 3\r\n  orig: 12, 10\r\n  offset: 2, 6\r\n  index: -1\r\n"),
    "page.png\na\n  rotate: true\n  xy: 6, 1\n  size: 5, 3\n  orig: 12, 10\n  offset: 2, 6",
    "\xef\xbb\xbfpage.png\nsize:22,6\na\nbounds:6,1,5,3\noffsets:2,6,12,10\nrotate:90\n",
    "page.png\na\n\tbounds: 12, 1, 5, 3\n\toffsets: 2, 6, 12, 10\n\trotate: 180\n\torigin: 1, 2\n",
    "C:\\art\\page.png\na\nrotate:270\nbounds:18,1,5,3\noffsets:2,6,12,10\n\n",
  };

  save_turned_page();
  for (guint i = 0; i < G_N_ELEMENTS(atlases); i++) {
    g_autoptr(RpSheet) sheet = read_text("a.atlas", atlases[i]);

    g_assert_cmpint(rp_sheet_get_frame(sheet, 0)->cut.size.x, ==, 12);
    g_assert_cmpint(rp_sheet_get_frame(sheet, 0)->cut.size.y, ==, 10);
    g_assert_cmpuint(sheet->notes->len, ==, 0);
    for (int j = 0; j < 15; j++)
      g_assert_cmphex(get_color(sheet, "a", 2 + j % 5, 1 + j / 5), ==, number_pixel(j % 5, j / 5));
  }
}

static void
test_pages_have_their_own_settings(void)
{
  g_autoptr(RpSheet) sheet = NULL;

  save_plain_page("one.png", 8, 0x40201080);
  save_plain_page("half.png", 4, 0x00ff00ff);
  sheet = read_text("a.atlas.txt", "one.png\npma:true\nwalk\nindex:2\nbounds:0,0,2,2\n\n"
                                   "one.png\nscale:0.5\nwalk\nindex:1\nbounds:0,0,2,2\n\n"
                                   "half.png\nsize:8,8\ncorner\nbounds:6,6,2,2\n");
  g_assert_cmphex(get_color(sheet, "walk_2", 0, 0), ==, 0x80402080);
  g_assert_cmphex(get_color(sheet, "walk_1", 0, 0), ==, 0x40201080);
  g_assert_cmphex(get_color(sheet, "corner", 1, 1), ==, 0x00ff00ff);
  g_assert_cmpuint(sheet->notes->len, ==, 2);
  rp_assert_contains(sheet->notes->pdata[0], "packed at 50%");
  rp_assert_contains(sheet->notes->pdata[1], "“half.png” is 4 × 4 px");
}

static void
test_bad_atlases_are_named(void)
{
  static const char *const faults[][2] = {
    { "", "no frames" },
    { "page.png\na\nbounds:0,1,", "line 3: “bounds” lacks some" },
    { "page.png\na\nxy:0,1\nsi", "line 2: Frame “a” has no rectangle" },
    { "page.png\na\nbounds:20,1,5,3", "outside the image" },
    { "page.png\na\nbounds:0,1,5,3\nrotate:45", "45°" },
    { "page.png\nsize:60000,20000\na\nbounds:0,1,5,3", "past the limit" },
    { "page.png\na\nbounds:0,1,5,3\n\ngone.png\nb\nbounds:0,0,1,1", "gone.png” is missing" },
  };

  save_turned_page();
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(try_reading("bad.atlas", faults[i][0], &error));
    rp_assert_contains(error->message, "“bad.atlas”");
    rp_assert_contains(error->message, faults[i][1]);
  }
}

static void
test_atlas_claims_its_pages(void)
{
  static const char *const offers[] = { "hero", "hero/hero.png" };

  save_plain_page("hero/hero.png", 8, 0xff0000ff);
  save_plain_page("hero/hero2.png", 8, 0x00ff00ff);
  rp_test_write("hero/hero.atlas", "hero.png\nrun\nbounds:0,0,2,2\nindex:0\n\n"
                                   "hero2.png\nrun\nbounds:0,0,2,2\nindex:1\n");
  for (guint i = 0; i < G_N_ELEMENTS(offers); i++) {
    g_autoptr(RpSource) source = offer(offers[i], NULL);

    g_assert_cmpuint(source->files->len, ==, 1);
    g_assert_cmpuint(((RpSourceFile *)source->files->pdata[0])->sheet->frames->len, ==, 2);
  }
}

/* Skeletons */

#define ATLAS                                                                      \
  "page.png\nhand\nbounds:0,0,4,2\nfist\nbounds:4,0,2,2\nfire08\nbounds:0,4,1,1\n" \
  "fire09\nbounds:1,4,1,1\nfire10\nbounds:2,4,1,1\n"

/* clang-format off */
#define BODY RP_JSON(                                                                              \
  "bones": [{"name": "root"},                                                                      \
            {"name": "arm", "parent": "root", "x": 10, "y": 20, "rotation": 90, "scaleX": 2}],     \
  "slots": [{"name": "grip", "bone": "arm", "attachment": "hand"}, {"name": "glow", "bone": "root"}])
#define TRIANGLE RP_JSON("type": "mesh", "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2])
#define SKIN(attachments) \
  "\"skins\": [{\"name\": \"default\", \"attachments\": {\"grip\": {" attachments "}}}]"
#define MESH SKIN("\"hand\": {" TRIANGLE ", \"vertices\": [0, 0, 4, 0, 0, 2]}")
#define ANIMATION(...) RP_JSON("animations": {"go": __VA_ARGS__})
/* clang-format on */

static char *
make_skeleton(const char *version, const char *rest)
{
  save_plain_page("page.png", 8, 0xff0000ff);
  rp_test_write("hero.atlas", ATLAS);
  return g_strdup_printf("{\"skeleton\": {\"spine\": \"%s\"}, " BODY ", %s}", version, rest);
}

static RpSheet *
read_skeleton(const char *version, const char *rest)
{
  g_autofree char *text = make_skeleton(version, rest);

  return read_text("hero.json", text);
}

static const RpSkeleton *
get_skeleton(const RpSheet *sheet)
{
  return sheet->skeletons->pdata[0];
}

/* Each key is its time and its value or entry, and then a bar if it holds, or its handles. */
static void
describe_key(GString *text, const RpSkeleton *skeleton, const RpKeyChannel *channel,
             const RpKeyframe *key)
{
  g_string_append_printf(text, " %g:", key->time);
  if (channel->kind == RP_CHANNEL_SLOT && channel->value == RP_SLOT_ENTRY && key->value >= 0)
    g_string_append(text, ((RpSlotEntry *)skeleton->entries->pdata[(int)key->value])->name);
  else
    g_string_append_printf(text, "%g", key->value + 0.0);
  if (key->curve == RP_KEY_HOLD)
    g_string_append_c(text, '|');
  if (key->curve == RP_KEY_BEZIER)
    g_string_append_printf(text, "(%g %g %g %g)", key->handles[0], key->handles[1] + 0.0,
                           key->handles[2], key->handles[3] + 0.0);
}

static char *
describe_channel(const RpSkeleton *skeleton, RpChannelKind kind, int value)
{
  const RpAnimation *animation = skeleton->animations->pdata[0];
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < animation->channels->len; i++) {
    const RpKeyChannel *channel = animation->channels->pdata[i];

    for (guint j = 0; channel->kind == kind && channel->value == value && j < channel->keys->len;
         j++)
      describe_key(text, skeleton, channel, &g_array_index(channel->keys, RpKeyframe, j));
  }
  return g_strchug(g_string_free(text, FALSE));
}

/* clang-format off */
#define CONSTRAINTS RP_JSON(                                       \
  "ik": [{"name": "aim", "bones": ["arm"], "target": "root"}],     \
  "transform": [{"name": "copy", "bones": ["arm"], "target": "root"}]) ", "
#define COPIES_X RP_JSON(                                                                     \
  "constraints": [{"type": "transform", "name": "copy", "bones": ["arm"], "source": "root",   \
                   "properties": {"x": {"to": {"x": {"max": 100}}}}}]) ", "
#define FIRE SKIN(RP_JSON(                                                                    \
  "hand": {"path": "fire", "sequence": {"count": 3, "start": 8, "digits": 2}}, "fist": {})) ", "

static const struct {
  const char *version;
  const char *text;
  RpChannelKind kind;
  int value;
  const char *keys;
} key_cases[] = {
  /* The same curve in each spelling */
  { "3.7.94", ANIMATION({"bones": {"arm": {"translate": [
      {"time": 0, "y": 0, "curve": [0.25, 0, 0.75, 1]}, {"time": 2, "y": 8}]}}}),
    RP_CHANNEL_BONE, RP_BONE_Y, "0:-20(0.5 -20 1.5 -28) 2:-28" },
  { "3.8-from-4.1", ANIMATION({"bones": {"arm": {"translate": [
      {"curve": 0.25, "c3": 0.75}, {"time": 2, "y": 8}]}}}),
    RP_CHANNEL_BONE, RP_BONE_Y, "0:-20(0.5 -20 1.5 -28) 2:-28" },
  { "4.1.24", ANIMATION({"bones": {"arm": {"translate": [
      {"curve": [1, 1, 1, 1, 0.5, 0, 1.5, 8]}, {"time": 2, "y": 8}]}}}),
    RP_CHANNEL_BONE, RP_BONE_Y, "0:-20(0.5 -20 1.5 -28) 2:-28" },
  /* Only old versions turn the shorter way */
  { "3.8.99", ANIMATION({"bones": {"arm": {"rotate": [{}, {"time": 1, "angle": 350}]}}}),
    RP_CHANNEL_BONE, RP_BONE_ANGLE, "0:-90 1:-80" },
  { "4.0.64", ANIMATION({"bones": {"arm": {"rotate": [{}, {"time": 1, "value": 350}]}}}),
    RP_CHANNEL_BONE, RP_BONE_ANGLE, "0:-90 1:-440" },
  { "4.2.43", ANIMATION({"bones": {"arm": {"scalex": [
      {"curve": [0.5, 2, 0.5, 4]}, {"time": 1, "value": 3, "curve": "stepped"}, {"time": 2}]}}}),
    RP_CHANNEL_BONE, RP_BONE_SCALE_X, "0:2(0.5 4 0.5 8) 1:6| 2:2" },
  { "4.2.43", ANIMATION({"bones": {"arm": {"inherit": [{"inherit": "NoScale"}, {"time": 1}]}}}),
    RP_CHANNEL_BONE, RP_BONE_INHERITS, "0:3| 1:0|" },
  { "3.8.99", ANIMATION({"slots": {"grip": {"color": [{"color": "ff000033"}]}}}),
    RP_CHANNEL_SLOT, RP_SLOT_ALPHA, "0:0.2" },
  { "4.1.24", ANIMATION({"slots": {"grip": {"rgba2": [{"light": "ffffffff", "dark": "006600"}]}}}),
    RP_CHANNEL_SLOT, RP_SLOT_DARK_GREEN, "0:0.4" },
  { "3.8.99", ANIMATION({"slots": {"grip": {"attachment": [{"name": null}, {"time": 1, "name": "fist"}]}}}),
    RP_CHANNEL_SLOT, RP_SLOT_ENTRY, "0:-1| 1:fist|" },
  { "3.8.99", CONSTRAINTS ANIMATION({"ik": {"aim": [{}, {"time": 1, "bendPositive": false}]}}),
    RP_CHANNEL_CONSTRAINT, RP_CONSTRAINT_BEND, "0:-1| 1:1|" },
  { "3.8.99", CONSTRAINTS ANIMATION({"transform": {"copy": [{"translateMix": 0.5}, {"time": 1}]}}),
    RP_CHANNEL_CONSTRAINT, RP_CONSTRAINT_MIX_Y, "0:0.5 1:1" },
  { "4.1.24", CONSTRAINTS ANIMATION({"transform": {"copy": [{"mixX": 0.5}, {"time": 1, "mixY": 0}]}}),
    RP_CHANNEL_CONSTRAINT, RP_CONSTRAINT_MIX_Y, "0:0.5 1:0" },
  { "4.3.01", COPIES_X ANIMATION({"transform": {"copy": [{"mixX": 0.5}]}}),
    RP_CHANNEL_CONSTRAINT, RP_CONSTRAINT_MIX_X, "0:0.5" },
  { "4.3.01", COPIES_X ANIMATION({"transform": {"copy": [{"mixX": 0.5}]}}),
    RP_CHANNEL_CONSTRAINT, RP_CONSTRAINT_MIX_ANGLE, "" },
  { "3.8.99", MESH ", " ANIMATION({"deform": {"default": {"grip": {"hand": [
      {"curve": 0.25, "c3": 0.75}, {"time": 2, "vertices": [1]}]}}}}),
    RP_CHANNEL_SHAPE, 0, "0:-1(0.5 0 1.5 1) 2:0" },
  { "3.8.99", ANIMATION({"drawOrder": [{"offsets": [{"slot": "grip", "offset": 1}]}, {"time": 1}]}),
    RP_CHANNEL_ORDER, 0, "0:0| 1:-1|" },
  /* A sequence runs on while its slot shows something else */
  { "4.1.24", FIRE ANIMATION({
      "slots": {"grip": {"attachment": [{"time": 1.5, "name": "fist"}, {"time": 3.5, "name": "hand"}]}},
      "attachments": {"default": {"grip": {"hand": {"sequence": [
        {"mode": "pingpong", "delay": 1}, {"time": 5, "mode": "onceReverse", "index": 1}, {"time": 7}]}}}}}),
    RP_CHANNEL_SLOT, RP_SLOT_ENTRY,
    "0:hand [0]| 1:hand [1]| 1.5:fist| 3.5:hand [1]| 4:hand [0]| 5:hand [1]| 6:hand [0]| 7:hand [0]|" },
};

static const char *const skeleton_faults[][2] = {
  { "\"skins\": [{\"name\": \"def", "line 1" },
  { SKIN(RP_JSON("foot": {})), "Attachment “foot”: The atlas has no picture called “foot”" },
  { SKIN(RP_JSON("hand": {"color": "red"})), "“red” is not a color" },
  { SKIN(RP_JSON("hand": {"x": "left"})), "where a number belongs" },
  { SKIN(RP_JSON("hand": {"type": "linkedmesh", "parent": "hand"})), "no mesh called “hand”" },
  { SKIN("\"hand\": {" TRIANGLE ", \"vertices\": [2, 0, 1, 1, 1]}"), "vertices are cut short" },
  { SKIN("\"hand\": {" TRIANGLE ", \"vertices\": [1, 0, 1, 1, 1]}"), "mesh “hand” do not agree" },
  { RP_JSON("skins": {"default": {"nose": {}}}), "no slot called “nose”" },
  { RP_JSON("ik": [{"name": "aim", "bones": ["arm"], "target": "moon"}]),
    "Constraint “aim”: There is no bone called “moon”" },
  { ANIMATION({"bones": {"leg": {"rotate": [{}]}}}), "Animation “go”: There is no bone called “leg”" },
  { ANIMATION({"bones": {"arm": {"rotate": [{"time": 1}, {}]}}}), "order of their times" },
  { ANIMATION({"bones": {"arm": {"scale": [{"curve": [0, 0, 1, 1]}, {}]}}}), "curve is cut short" },
  { ANIMATION({"ik": {"aim": [{}]}}), "no constraint called “aim”" },
  { ANIMATION({"drawOrder": [{"offsets": [{"slot": "glow", "offset": 1}]}]}), "draw order" },
  { MESH ", " ANIMATION({"deform": {"default": {"grip": {"hand": [{"offset": 6, "vertices": [1]}]}}}}),
    "vertices that the mesh “hand” does not have" },
  { FIRE ANIMATION({"attachments": {"default": {"grip": {"hand": {"sequence": [
      {"mode": "loop", "delay": 1e-12}, {"time": 9}]}}}}}), "past the limit" },
};

static const char *const unread[][2] = {
  { RP_JSON("path": [{"name": "rope"}]), "Path constraints are not read" },
  { RP_JSON("physics": [{"name": "hair"}], "constraints": [{"type": "physics"}]), "“hair” and 1 more" },
  { RP_JSON("constraints": [{"type": "magnet"}]), "“magnet” is not read" },
  { RP_JSON("constraints": [{"type": "transform", "name": "gear", "source": "root", "bones": ["arm"],
                             "properties": {"x": {"to": {"rotate": {}}}}}]), "“gear” converts" },
  { RP_JSON("ik": [{"name": "tall", "skin": true, "bones": ["arm"], "target": "root"}]), "some skins only" },
  { SKIN(RP_JSON("mask": {"type": "clipping"}, "body": {"type": "boundingbox"})), "clipping “mask”" },
  { RP_JSON("events": {"step": {"audio": "step.ogg"}, "hit": {"audio": ""}}), "event “step”" },
  { ANIMATION({"bones": {"arm": {"flipX": [{}]}}}), "“flipX” is not read" },
  { ANIMATION({"wobble": {}}), "“wobble” is not read" },
};
/* clang-format on */

static void
test_keys_in_every_version(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(key_cases); i++) {
    g_autoptr(RpSheet) sheet = read_skeleton(key_cases[i].version, key_cases[i].text);
    g_autofree char *keys =
        describe_channel(get_skeleton(sheet), key_cases[i].kind, key_cases[i].value);

    g_assert_cmpstr(keys, ==, key_cases[i].keys);
    g_assert_cmpuint(get_skeleton(sheet)->notes->len, ==, 0);
  }
}

static void
test_bad_skeletons_are_named(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(skeleton_faults); i++) {
    g_autofree char *text = make_skeleton("4.1.24", skeleton_faults[i][0]);
    g_autoptr(GError) error = NULL;

    g_assert_null(try_reading("hero.json", text, &error));
    rp_assert_contains(error->message, "“hero.json”");
    rp_assert_contains(error->message, skeleton_faults[i][1]);
  }
}

static void
test_what_is_not_read_is_named(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(unread); i++) {
    g_autoptr(RpSheet) sheet = read_skeleton("4.2.43", unread[i][0]);

    g_assert_cmpuint(get_skeleton(sheet)->notes->len, ==, 1);
    rp_assert_contains(get_skeleton(sheet)->notes->pdata[0], unread[i][1]);
  }
}

static void
test_atlas_is_found(void)
{
  static const struct {
    const char *skeleton;
    const char *files; /* the first is the right atlas, if one is */
    gboolean is_found;
  } cases[] = {
    { "a/hero-pro.json", "a/hero-pro.atlas.txt a/hero.atlas", TRUE },
    { "b/hero-pro.json", "b/hero-pma.atlas b/her.atlas", TRUE },
    { "c/hero.json", "c/everything.atlas", TRUE },
    { "d/hero.json", "d/one.atlas d/two.atlas" },
    { "e/hero.json", "e/orc.atlas e/orc.json" },
  };
  g_autofree char *text = make_skeleton("3.8.99", MESH);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(GStrv) files = g_strsplit(cases[i].files, " ", -1);
    g_autoptr(GError) error = NULL;
    g_autoptr(RpSheet) sheet = NULL;

    for (guint j = 0; files[j] != NULL; j++)
      rp_test_write(files[j], j == 0 ? "../" ATLAS : "");
    sheet = try_reading(cases[i].skeleton, text, &error);
    g_assert_cmpint(sheet != NULL, ==, cases[i].is_found);
    if (error != NULL)
      rp_assert_contains(error->message, "hero.atlas” is missing");
  }
}

/* The atlas does not say, so a color that exceeds its alpha has to. */
static void
test_old_pages_may_be_premultiplied(void)
{
  static const guint32 colors[][2] = { { 0x40201080, 0x80402080 }, { 0xc0201080, 0xc0201080 } };
  g_autofree char *text = make_skeleton("3.8.99", MESH);

  for (guint i = 0; i < G_N_ELEMENTS(colors); i++) {
    g_autoptr(RpSheet) sheet = NULL;

    save_plain_page("page.png", 8, colors[i][0]);
    sheet = read_text("hero.json", text);
    g_assert_cmphex(get_color(sheet, "hand", 0, 0), ==, colors[i][1]);
  }
}

static void
test_any_file_gives_the_skeleton(void)
{
  static const char *const offers[] = { "page.png", "hero.atlas", "hero.skel", ".",
                                        "hero.atlas page.png hero.json" };
  g_autofree char *text = make_skeleton("3.8.99", MESH);

  rp_test_write("hero.json", text);
  rp_test_write("hero.skel", "binary");
  save_plain_page("images/hand.png", 4, 0xff);
  for (guint i = 0; i < G_N_ELEMENTS(offers); i++) {
    g_autoptr(RpSource) source = offer(offers[i], NULL);

    g_assert_cmpuint(source->files->len, ==, 1);
    g_assert_cmpstr(((RpSourceFile *)source->files->pdata[0])->path, ==, "hero.json");
    if (!source->in_folder)
      g_assert_cmpstr(source->name, ==, "hero");
    else
      rp_assert_contains(((GError *)source->faults->pdata[0])->message,
                         "1 image that the skeleton does not use");
  }
}

static void
test_slice_reads_the_atlas_that_it_is_given(void)
{
  g_autofree char *text = make_skeleton("3.8.99", MESH);
  g_autoptr(RpTestOutput) output = NULL;
  g_autofree char *index = NULL;

  rp_test_write("hero.json", text);
  output = rp_test_cli("slice", rp_test_path("hero.atlas"), "-o", rp_test_path("out"));
  g_assert_cmpstr(output->err, ==, "");
  index = rp_test_read(rp_test_path("out/frames.json"));
  rp_assert_contains(index, "\"name\": \"hand\"");
}

static void
test_parts_of_unread_skeleton_are_no_frames(void)
{
  static const char *const cases[][3] = {
    { "cut/hero.json", "cut/hero.atlas", "“hero.json”" },
    { "cut/hero.json", "cut", "“hero.json”" },
    { "binary/hero.skel", "binary/hero.png", "as JSON" },
    { "binary/hero.skel", "binary", "as JSON" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *folder = g_path_get_dirname(cases[i][0]);
    g_autofree char *atlas = g_build_filename(folder, "hero.atlas", NULL);
    g_autofree char *page = g_build_filename(folder, "hero.png", NULL);
    g_autoptr(GError) error = NULL;

    rp_test_write(cases[i][0],
                  g_str_has_suffix(cases[i][0], ".json") ? "{\"skeleton\": {" : "\x1c\x07 3.8.99");
    rp_test_write(atlas, "hero.png\nhand\nbounds:0,0,1,1");
    save_plain_page(page, 4, 0xff);
    g_assert_null(offer(cases[i][1], &error));
    rp_assert_contains(error->message, cases[i][2]);
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/gdx/regions-land-exactly", test_regions_land_exactly);
  g_test_add_func("/gdx/pages-have-their-own-settings", test_pages_have_their_own_settings);
  g_test_add_func("/gdx/bad-atlases-are-named", test_bad_atlases_are_named);
  g_test_add_func("/gdx/atlas-claims-its-pages", test_atlas_claims_its_pages);
  g_test_add_func("/spine/keys-in-every-version", test_keys_in_every_version);
  g_test_add_func("/spine/bad-skeletons-are-named", test_bad_skeletons_are_named);
  g_test_add_func("/spine/what-is-not-read-is-named", test_what_is_not_read_is_named);
  g_test_add_func("/spine/atlas-is-found", test_atlas_is_found);
  g_test_add_func("/spine/old-pages-may-be-premultiplied", test_old_pages_may_be_premultiplied);
  g_test_add_func("/spine/any-file-gives-the-skeleton", test_any_file_gives_the_skeleton);
  g_test_add_func("/spine/parts-of-unread-skeleton-are-no-frames",
                  test_parts_of_unread_skeleton_are_no_frames);
  g_test_add_func("/spine/slice-reads-the-atlas-that-it-is-given",
                  test_slice_reads_the_atlas_that_it_is_given);
  return g_test_run();
}
