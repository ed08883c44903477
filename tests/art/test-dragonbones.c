/* DragonBones' skeletons take the poses that their files mean. */
#include <math.h>

#include "art/pictures.h"
#include "art/sheet-formats.h"
#include "model/tree/path.h"
#include "runtime/skeleton/puppet.h"

/* clang-format off */
#define ATLAS(...) RP_JSON({"imagePath": "page.png", __VA_ARGS__ "SubTexture": [                   \
  {"name": "box", "x": 0, "y": 0, "width": 4, "height": 2},                                       \
  {"name": "turned", "x": 4, "y": 0, "width": 2, "height": 4, "rotated": true},                   \
  {"name": "trimmed", "x": 0, "y": 4, "width": 2, "height": 2,                                    \
   "frameX": -1, "frameY": -2, "frameWidth": 10, "frameHeight": 10}]})

/* An armature of six frames a second, so that a frame takes ten ticks. */
#define HERO(...) "{\"name\": \"hero\", \"frameRate\": 6, " __VA_ARGS__ "}"
#define BONES RP_JSON("bone": [{"name": "arm", "parent": "root", "length": 30},                   \
                               {"name": "root"},                                                  \
                               {"name": "hand", "parent": "arm", "length": 40, "transform": {"x": 30}}, \
                               {"name": "goal", "transform": {"x": 50}}],)
#define SLOT RP_JSON("slot": [{"name": "s", "parent": "hand"}],)
#define SHOWS(...) RP_JSON("skin": [{"slot": [{"name": "s", "display": [__VA_ARGS__]}]}],)
/* A picture that has its first corner on its bone, and its second 4 px along that. */
#define PIN {"name": "box", "pivot": {}}
#define SHOWS_ALL(...) SHOWS(__VA_ARGS__)
#define GO(...) RP_JSON("animation": [{"name": "go", "duration": 4, __VA_ARGS__}])
#define STILL GO("playTimes": 1)
#define PINNED(...) HERO(BONES SLOT SHOWS_ALL(PIN) __VA_ARGS__)
#define MESH(...) {"type": "mesh", "name": "box", "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2], \
                   "vertices": [0, 0, 4, 0, 0, 2], __VA_ARGS__}
#define WEIGHTS "weights": [1, 1, 1, 2, 1, 0.5, 3, 0.5, 1, 3, 1], "slotPose": [1, 0, 0, 1, 10, 0], \
                "bonePose": [1, 1, 0, 0, 1, 0, 0, 3, 0, 1, -1, 0, 0, 0]
#define SLIDE(...) GO("bone": [{"name": "root", "translateFrame": [{"duration": 4, __VA_ARGS__}, {"y": 80}]}])
#define THERE_AND(...) GO("playTimes": __VA_ARGS__, "bone": [{"name": "root", "translateFrame": [     \
  {"duration": 2, "tweenEasing": 0}, {"tweenEasing": 0, "y": 80}]}])
#define REACH(...) RP_JSON("ik": [{"name": "k", "bone": "hand", "target": "goal", __VA_ARGS__}],)
#define NESTS(bone, ...) HERO(BONES SLOT SHOWS({"type": "armature", "name": "inner"}) __VA_ARGS__) "," \
  RP_JSON({"name": "inner", "frameRate": 6, "bone": [{"name": "base"}, {"name": "b", "parent": "base" bone}], \
           "slot": [{"name": "t", "parent": "b"}],                                                \
           "skin": [{"slot": [{"name": "t", "display": [{"name": "box", "pivot": {}}]}]}],        \
           "animation": [{"name": "sink", "duration": 8, "playTimes": 0, "fadeInTime": 0.1, "bone": [ \
             {"name": "b", "translateFrame": [{"duration": 8, "tweenEasing": 0}, {"y": 80}]}]}]})
#define UPRIGHT , "inheritRotation": false
#define TURN_ROOT GO("bone": [{"name": "root", "rotateFrame": [{"rotate": 90}]}])

/* A pose lists the slots from the back, each with its first two vertices and any opacity. */
static const struct {
  const char *name, *armatures;
  int tick;
  const char *pose, *skin;
  const char *note;
} poses[] = {
  { "centered", HERO(BONES SLOT SHOWS({"name": "box"}) STILL), 0, "s 28,-1 32,-1" },
  { "rotated-region", HERO(BONES SLOT SHOWS({"name": "turned"}) STILL), 0, "s 28,-1 32,-1" },
  { "trimmed-region", HERO(BONES SLOT SHOWS({"name": "x", "path": "trimmed"}) STILL), 0, "s 26,-3 28,-3" },

  { "held-without-easing", PINNED(SLIDE("x": 0)), 30, "s 30,0 34,0" },
  { "linear", PINNED(SLIDE("tweenEasing": 0)), 10, "s 30,20 34,20" },
  { "eased-in", PINNED(SLIDE("tweenEasing": -1)), 10, "s 30,5 34,5" },
  { "eased-out", PINNED(SLIDE("tweenEasing": 1)), 10, "s 30,35 34,35" },
  /* Between the samples at a sixth and a third of y = 3 x² - 2 x³ */
  { "curve", PINNED(SLIDE("curve": [0.33333, 0, 0.66667, 1])), 10, "s 30,13.3 34,13.3" },
  { "curve-in-pieces", PINNED(SLIDE("curve": [0.33333, 0, 0.66667, 1, 0.5, 0.1, 0.7, 1, 0.9, 1])), 10,
    "s 30,13.3 34,13.3" },
  { "loop-leads-back", PINNED(THERE_AND(0)), 30, "s 30,40 34,40" },
  { "single-play-does-not", PINNED(THERE_AND(1)), 30, "s 30,80 34,80" },
  { "early-play-leads-back", PINNED(THERE_AND(3)), 70, "s 30,40 34,40" },
  { "last-play-does-not", PINNED(THERE_AND(3)), 110, "s 30,80 34,80" },
  { "timeline-offset", PINNED(GO("bone": [{"name": "root", "offset": 0.5, "translateFrame": [
      {"duration": 4, "tweenEasing": 0}, {"y": 80}]}])), 10, "s 30,60 34,60" },
  { "shorter-way", PINNED(GO("bone": [{"name": "root", "rotateFrame": [
      {"duration": 4, "tweenEasing": 0, "rotate": 170}, {"rotate": -170}]}])), 20, "s -30,0 -34,0" },
  { "whole-turn", PINNED(GO("bone": [{"name": "root", "rotateFrame": [
      {"duration": 4, "tweenEasing": 0, "clockwise": 2}, {}]}])), 10, "s 0,30 0,34" },
  { "version-4.5", PINNED(GO("bone": [{"name": "root", "frame": [{"duration": 4, "tweenEasing": 0},
      {"transform": {"y": 8, "skX": 180, "skY": 180, "scX": 3}}]}],
      "slot": [{"name": "s", "frame": [{"color": {"aM": 50}}]}])), 20, "s 0,64 0,72 50%" },
  { "version-5.6", PINNED(GO("timeline": [{"name": "root", "type": 12, "frame": [{"x": 90}]}])), 0,
    "s 0,30 0,34" },

  { "hidden", PINNED(GO("slot": [{"name": "s", "displayFrame": [{}, {"value": -1}]}])), 10, "" },
  { "fading", PINNED(GO("slot": [{"name": "s", "colorFrame": [
      {"duration": 4, "tweenEasing": 0}, {"value": {"aM": 0}}]}])), 10, "s 30,0 34,0 75%" },
  { "draw-order", HERO(BONES RP_JSON(
      "slot": [{"name": "s", "parent": "root"}, {"name": "t", "parent": "root"}],
      "skin": [{"slot": [{"name": "s", "display": [{"name": "box"}]}, {"name": "t", "display": [{"name": "box"}]}]}],)
      GO("zOrder": {"frame": [{}, {"zOrder": [0, 1]}]})), 10, "t -2,-1 2,-1; s -2,-1 2,-1" },

  { "mesh", HERO(BONES SLOT SHOWS_ALL(MESH("transform": {"y": 5})) STILL), 0, "s 30,5 34,5" },
  { "weights", HERO(BONES SLOT SHOWS_ALL(MESH(WEIGHTS)) STILL), 0, "s 10,0 32,-7" },
  { "deformed-from-an-odd-offset", HERO(BONES SLOT SHOWS_ALL(MESH("width": 4)) GO("ffd": [
      {"name": "box", "slot": "s", "frame": [{"duration": 4, "tweenEasing": 0}, {"offset": 1, "vertices": [8, 4]}]}])),
    20, "s 30,4 36,0" },
  { "deformed-with-weights", HERO(BONES SLOT SHOWS_ALL(MESH(WEIGHTS)) GO("ffd": [
      {"name": "box", "slot": "s", "frame": [{"offset": 2, "vertices": [2]}]}])), 0, "s 10,0 33,-8" },
  { "shared-mesh-in-a-skin", HERO(BONES SLOT RP_JSON("skin": [
      {"name": "red", "slot": [{"name": "s", "display": [{"type": "mesh", "name": "turned", "share": "box"}]}]},
      {"slot": [{"name": "s", "display": [{"type": "mesh", "name": "box", "uvs": [0, 0, 1, 0, 0, 1],
                                           "triangles": [0, 1, 2], "vertices": [0, 0, 4, 0, 0, 2]}]}]}],)
      GO("ffd": [{"name": "box", "slot": "s", "frame": [{"vertices": [1]}]}])), 0, "s 31,0 34,0", "red" },

  /* A triangle with sides of 30, 40 and 50 */
  { "reaching", PINNED(REACH("chain": 1) STILL), 0, "s 18,-24 21.2,-21.6" },
  { "keyed-bend", PINNED(REACH("chain": 1) GO("ik": [{"name": "k", "frame": [{"bendPositive": false}]}])), 0,
    "s 18,24 21.2,21.6" },
  { "keyed-weight", PINNED(REACH("chain": 1) GO("ik": [{"name": "k", "frame": [{"weight": 0}]}])), 0,
    "s 30,0 34,0" },

  { "nested-runs-on", NESTS(, GO("playTimes": 0)), 50, "s>t 30,50 34,50" },
  { "nested-starts-on-appearing", NESTS(, GO("slot": [{"name": "s", "displayFrame": [{"value": -1}, {}]}])), 30,
    "s>t 30,20 34,20" },
  { "nested-waits-out-its-fade", NESTS(, GO("slot": [{"name": "s", "displayFrame": [
      {}, {"actions": [{"gotoAndPlay": "sink"}]}]}])), 30, "s>t 30,14 34,14", .note = "fade-in time" },
  { "nested-takes-the-slots-color", NESTS(, GO("slot": [{"name": "s", "colorFrame": [{"value": {"aM": 40}}]}])), 0,
    "s>t 30,0 34,0 40%" },
  { "nested-inherits-within-itself", NESTS(UPRIGHT, TURN_ROOT), 0, "s>t 0,30 0,34" },
};

static const char *const faults[][2] = {
  { "{\"name\": \"he", "line 1" },
  { HERO(RP_JSON("bone": [{"name": "a", "parent": "moon"}])), "“moon”" },
  { HERO(RP_JSON("bone": [{"name": "a", "parent": "b"}, {"name": "b", "parent": "a"}])), "circle" },
  { HERO(RP_JSON("slot": [{"name": "s", "parent": "moon"}])), "“moon”" },
  { HERO(BONES RP_JSON("ik": [{"bone": "hand", "target": "moon"}])), "“moon”" },
  { HERO(BONES SLOT SHOWS_ALL(MESH("weights": [1, 1, 1, 2])) STILL), "mesh “box” do not agree" },
  { HERO(BONES SLOT SHOWS({"type": "mesh", "name": "box", "uvs": [0, 0], "vertices": [0, 0],
                           "triangles": [0, 1, 2]}) STILL), "mesh “box” do not agree" },
  { HERO(BONES SLOT SHOWS({"type": "mesh", "name": "box", "share": "gone"}) STILL), "“gone”" },
  { HERO(BONES SLOT SHOWS({"type": "hologram", "name": "box"}) STILL), "unknown type" },
  { HERO(BONES SLOT SHOWS({"type": "armature", "name": "hero"}) STILL), "nested in itself" },
  { PINNED(RP_JSON("animation": [{"name": "go", "duration": 1e8}])), "Animation “go”: Its length" },
  { PINNED(GO("bone": [{"name": "root", "translateFrame": [{"duration": 1e8, "curve": [0, 0, 1, 1]}, {}]}])),
    "limit" },
  { "", "no skeleton" },
};

static const char *const unread[][2] = {
  { HERO(BONES SLOT SHOWS({"name": "gone"}) STILL), "no picture “gone”" },
  { HERO(BONES SLOT SHOWS({"type": "armature", "name": "gone"}) STILL), "“gone” is not in the file" },
  { HERO(BONES SLOT SHOWS({"type": "boundingBox", "name": "body"}) STILL), "Bounding boxes" },
  { HERO(RP_JSON("bone": [{"name": "a", "type": "surface"}])), "Surfaces" },
  { HERO(RP_JSON("bone": [{"name": "a", "transform": {"x": -300000}}])), "“a” is more than" },
  { HERO(BONES RP_JSON("path": [{}])), "Path constraints" },
  { HERO(BONES RP_JSON("slot": [{"name": "s", "parent": "root", "blendMode": "darken"}])), "blend mode" },
  { HERO(BONES RP_JSON("slot": [{"name": "s", "parent": "root", "color": {"rO": 9}}])), "Color offsets" },
  { PINNED(GO("bone": [{"name": "tail", "rotateFrame": [{}]}])), "“tail”, which is missing" },
  { PINNED(GO("frame": [{"sound": "clang"}])), "sounds are markers" },
  { PINNED(GO("frame": [{"action": "go"}])), "does not go on to another" },
};
/* clang-format on */

static RpSheet *
try_file(const char *name, const char *text, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(rp_test_write(name, text));
  g_autoptr(RpSheet) sheet = rp_sheet_new();

  return rp_sheet_read(sheet, file, error) ? g_steal_pointer(&sheet) : NULL;
}

static void
write_atlas(const char *name, const char *text)
{
  g_autoptr(GdkPixbuf) page = rp_test_new_canvas(8, 8, 0xff0000ff);

  rp_test_fill(page, (RpRect){ 5, 0, 1, 1 }, 0x00ff00ff);
  rp_test_save(page, "page.png");
  rp_test_write(name, text);
}

static RpSheet *
try_armatures(const char *armatures, GError **error)
{
  g_autofree char *text = g_strdup_printf("{\"version\": \"5.5\", \"armature\": [%s]}", armatures);

  return try_file("hero_ske.json", text, error);
}

static RpSheet *
read_armatures(const char *armatures)
{
  g_autoptr(GError) error = NULL;
  RpSheet *sheet = try_armatures(armatures, &error);

  g_assert_no_error(error);
  return sheet;
}

static void
describe_part(GString *text, const RpPuppet *puppet, const RpShownPart *part)
{
  g_autofree RpDot *dots = g_new(RpDot, part->n_vertices);

  rp_puppet_place_vertices(puppet, part, dots);
  g_string_append_printf(text, "%s%s", text->len > 0 ? "; " : "",
                         rp_program_get_string(puppet->program, part->slot->name));
  for (int i = 0; i < 2; i++)
    g_string_append_printf(text, " %g,%g", round(dots[i].x * 10.0) / 10 + 0.0,
                           round(dots[i].y * 10.0) / 10 + 0.0);
  if (part->color[3] < 1)
    g_string_append_printf(text, " %.0f%%", part->color[3] * 100);
}

static void
assert_pose(const RpSheet *sheet, int tick, const char *skin, const char *expected)
{
  const RpProgram *tables = rp_rig_get_tables(sheet->rigs->pdata[0]);
  int animation = rp_puppet_find_animation(tables, tables->skeletons, "go");
  int age = tick * RP_MOMENTS_PER_TICK;
  RpPosing posing = { .now = { animation, age % tables->animations[animation].length, age } };
  g_autoptr(GString) text = g_string_new(NULL);
  RpPuppet puppet = { 0 };
  RpShownPart part;

  g_assert_true(rp_puppet_pose(&puppet, tables, tables->skeletons, &posing));
  for (int i = 0; i < tables->skeletons->slots.count; i++) {
    if (rp_puppet_get_part(&puppet, i, rp_puppet_find_skin(tables, tables->skeletons, skin), &part))
      describe_part(text, &puppet, &part);
  }
  rp_puppet_clear(&puppet);
  g_assert_cmpstr(text->str, ==, expected);
}

static void
test_poses(void)
{
  write_atlas("hero_tex.json", ATLAS());
  for (guint i = 0; i < G_N_ELEMENTS(poses); i++) {
    g_autoptr(RpSheet) sheet = read_armatures(poses[i].armatures);

    g_test_message("%s", poses[i].name);
    assert_pose(sheet, poses[i].tick, poses[i].skin, poses[i].pose);
    g_assert_cmpuint(sheet->notes->len, ==, poses[i].note != NULL);
    if (poses[i].note != NULL)
      rp_assert_contains(sheet->notes->pdata[0], poses[i].note);
  }
}

static void
test_atlas_may_be_scaled_and_turned(void)
{
  g_autoptr(RpSheet) sheet = NULL;
  g_autoptr(RpStill) still = NULL;

  write_atlas("any name.json", ATLAS("scale" : 0.5, ));
  sheet = read_armatures(poses[0].armatures);
  assert_pose(sheet, 0, NULL, "s 26,-2 34,-2");
  still = rp_sheet_cut(sheet, &rp_sheet_get_frame(sheet, 1)->cut, NULL);
  g_assert_cmphex(rp_test_get_still_color(still, 0, 0), ==, 0x00ff00ff);
}

static void
assert_refused(RpSheet *sheet, GError **error, const char *file, const char *reason)
{
  g_assert_null(sheet);
  rp_assert_contains((*error)->message, file);
  rp_assert_contains((*error)->message, reason);
  g_clear_error(error);
}

static void
test_bad_files_are_named(void)
{
  GError *error = NULL;

  assert_refused(try_armatures(poses[0].armatures, &error), &error, "hero_tex.json", "is missing");
  write_atlas("hero_tex.json", "{\"SubTexture\": [{");
  assert_refused(try_armatures(poses[0].armatures, &error), &error, "hero_tex.json", "line 1");
  write_atlas("hero_tex.json", ATLAS());
  for (guint i = 0; i < G_N_ELEMENTS(faults); i++)
    assert_refused(try_armatures(faults[i][0], &error), &error, "“hero_ske.json”", faults[i][1]);
  assert_refused(try_file("old.json", RP_JSON({ "version" : "3.0", "armature" : [] }), &error),
                 &error, "“old.json”", "version 5.5");
  assert_refused(try_file("hero.dbbin", "DBDT", &error), &error, "“hero.dbbin”", "as JSON");
}

static void
test_what_is_not_read_is_named(void)
{
  write_atlas("hero_tex.json", ATLAS());
  for (guint i = 0; i < G_N_ELEMENTS(unread); i++) {
    g_autoptr(RpSheet) sheet = read_armatures(unread[i][0]);

    g_assert_cmpuint(sheet->notes->len, ==, 1);
    rp_assert_contains(sheet->notes->pdata[0], unread[i][1]);
  }
}

static void
test_pose_command(void)
{
  g_autoptr(RpTestOutput) shown = NULL;
  g_autoptr(RpTestOutput) refused = NULL;
  const char *path = rp_test_path("hero_ske.json");

  write_atlas("hero_tex.json", ATLAS());
  rp_sheet_unref(read_armatures(PINNED(THERE_AND(0))));
  shown = rp_test_cli("pose", path, "--clip", "go", "--tick", "45");
  rp_assert_contains(shown->out, "[30, 20, 34, 20, 34, 22, 30, 22]");
  refused = rp_test_cli("pose", path, "--clip", "stop", "--tick", "0");
  g_assert_cmpint(refused->status, ==, 1);
  rp_assert_contains(refused->err, "It has: go");
}

static void
test_slice_gives_poses(void)
{
  g_autoptr(RpTestOutput) output = NULL;
  g_autofree char *index = NULL;

  write_atlas("hero_tex.json", ATLAS());
  rp_sheet_unref(read_armatures(PINNED(THERE_AND(0))));
  output = rp_test_cli("slice", rp_test_path("hero_ske.json"), "-o", rp_test_path("out"));
  g_assert_cmpstr(output->err, ==, "");
  index = rp_test_read(rp_test_path("out/frames.json"));
  rp_assert_contains(index, "\"hero_ske.json:go/3\", \"file\": \"0003.png\"");
}

static void
test_import_goes_by_the_hit_that_is_marked(void)
{
  const char *project = rp_test_path("a.riposte.json");
  g_autoptr(RpTestOutput) output = NULL;
  g_autoptr(RpNode) root = NULL;

  write_atlas("hero_tex.json", ATLAS());
  /* clang-format off */
  rp_sheet_unref(read_armatures(PINNED(RP_JSON("animation": [{"name": "atk"}, {"name": "slash", "duration": 9,
    "frame": [{"duration": 1}, {"events": [{"name": "OnAttack"}]}],
    "bone": [{"name": "root", "translateFrame": [{"duration": 1}, {"duration": 1, "x": -9}, {}]}]}]))));
  /* clang-format on */
  output = rp_test_cli("import", rp_test_path("hero_ske.json"), "--into", project, "--as",
                       "character", "--name", "hero");
  g_assert_cmpstr(output->err, ==, "");
  root = rp_test_load(project);
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(root, "/sprites/hero/aliases/attack")), ==,
                  "slash");
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(root, "/sprites/hero/faces")), ==, "left");
  g_assert_cmpint(rp_node_as_int(rp_path_lookup(root, "/sprites/hero/clips/slash/markers/hit")), ==,
                  1);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/dragonbones/poses", test_poses);
  g_test_add_func("/dragonbones/atlas-may-be-scaled-and-turned",
                  test_atlas_may_be_scaled_and_turned);
  g_test_add_func("/dragonbones/bad-files-are-named", test_bad_files_are_named);
  g_test_add_func("/dragonbones/what-is-not-read-is-named", test_what_is_not_read_is_named);
  g_test_add_func("/dragonbones/pose-command", test_pose_command);
  g_test_add_func("/dragonbones/slice-gives-poses", test_slice_gives_poses);
  g_test_add_func("/dragonbones/import-goes-by-the-hit-that-is-marked",
                  test_import_goes_by_the_hit_that_is_marked);
  return g_test_run();
}
