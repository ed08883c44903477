/* Importing the emitters of cocos2d and Starling, through riposte-cli. */
#include <glib/gstdio.h>
#include <string.h>

#include "art/pictures.h"
#include "compile/build.h"
#include "import/emitters/emitters.h"
#include "model/tree/path.h"

#define PROJECT "game/p.riposte.json"
#define REAL(key, value) "<key>" #key "</key><real>" #value "</real>"
#define STRING(key, value) "<key>" #key "</key><string>" value "</string>"
#define VALUE(key, value) "<" #key " value='" #value "'/>"
#define STEADY \
  "<key>maxParticles</key><integer>100</integer>" REAL(particleLifespan, 2) REAL(duration, -1)
#define ORANGE 0xff8000ff

static const char *
write_plist(const char *name, const char *entries)
{
  g_autofree char *text = g_strconcat("<plist><dict>", entries, "</dict></plist>", NULL);

  return rp_test_write(name, text);
}

static const char *
write_pex(const char *name, const char *elements)
{
  g_autofree char *text =
      g_strconcat("<particleEmitterConfig>", elements, "</particleEmitterConfig>", NULL);

  return rp_test_write(name, text);
}

static void
save_texture(const char *name, int width, int height)
{
  g_autoptr(GdkPixbuf) image = rp_test_new_canvas(width, height, ORANGE);

  rp_test_save(image, name);
}

/* Base64 of gzip of a picture of one @color, less the last @n_lost bytes of its file. */
static char *
embed(const char *format, guint32 color, gsize n_lost)
{
  g_autoptr(GdkPixbuf) image = rp_test_new_canvas(20, 20, color);
  g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autofree char *file = NULL;
  guchar packed[4096];
  gsize size, n_read, n_packed;

  g_assert_true(gdk_pixbuf_save_to_buffer(image, &file, &size, format, NULL, NULL));
  g_assert_cmpint(g_converter_convert(G_CONVERTER(gzip), file, size - n_lost, packed, sizeof packed,
                                      G_CONVERTER_INPUT_AT_END, &n_read, &n_packed, NULL),
                  ==, G_CONVERTER_FINISHED);
  return g_base64_encode(packed, n_packed);
}

static const char *
write_embedding(const char *name, const char *data)
{
  g_autofree char *entries = g_strdup_printf(
      STEADY STRING(textureFileName, "dot.png") STRING(textureImageData, "%s"), data);

  return write_plist(name, entries);
}

/* Imports @path, which must give a warning with the text @warning, or none if that is NULL. */
static RpNode *
import(const char *path, const char *warning)
{
  g_autoptr(RpTestOutput) output = rp_test_cli("import", path, "--into", rp_test_path(PROJECT));

  if (warning != NULL)
    rp_assert_contains(output->err, warning);
  else
    g_assert_cmpstr(output->err, ==, "");
  g_assert_cmpint(output->status, ==, 0);
  return rp_test_load(rp_test_path(PROJECT));
}

/* Compares some fields of the emitter @name with @expected, such as "rate=50 area=[4,0] ms=". */
static void
assert_fields(RpNode *root, const char *name, const char *expected)
{
  g_auto(GStrv) pairs = g_strsplit(expected, " ", -1);

  for (guint i = 0; pairs[i] != NULL; i++) {
    g_auto(GStrv) pair = g_strsplit(pairs[i], "=", 2);
    g_auto(GStrv) items = g_strsplit(pair[1], ",", -1);
    g_autofree char *json = g_strjoinv(", ", items);
    g_autofree char *path = rp_path_join("/emitters", name, pair[0], NULL);

    if (*json == '\0')
      g_assert_null(rp_path_lookup(root, path));
    else
      rp_test_assert_json(root, path, json);
  }
}

static guint32
read_color(const char *name)
{
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_file(rp_test_path(name), NULL);

  g_assert_nonnull(image);
  return rp_test_get_color(image, 1, 1);
}

/* clang-format off */
#define FLIGHT \
  REAL(angle, 60) REAL(angleVariance, -10) REAL(speed, 90) REAL(gravityx, 5) REAL(gravityy, -40) \
  REAL(radialAcceleration, 7) REAL(tangentialAcceleration, 30) REAL(sourcePositionx, 160) \
  REAL(sourcePositionVariancex, -12)

static const struct {
  const char *plist;
  const char *fields;
  const char *warning;
} conversions[] = {
  { STEADY FLIGHT,
    "rate=50 burst= ms= life=2000 angle=-60 angle_variance=10 speed=90 gravity=[5,40] radial=7 "
    "tangential=-30 area=[24,0] radius=" },
  { STEADY FLIGHT REAL(yCoordFlipped, -1),
    "angle=120 gravity=[-5,-40] radial=-7 tangential=30", "yCoordFlipped" },
  { STEADY FLIGHT REAL(emitterType, 1.0) REAL(maxRadius, 80) REAL(minRadius, 0) REAL(rotatePerSecond, 45),
    "angle=120 radius=80 end_radius=0 orbit=-45 speed= gravity= area= tangential=" },
  { STEADY REAL(emitterType, 1) REAL(minRadius, -1) REAL(startParticleSize, 30) REAL(finishParticleSize, -1),
    "size=30 end_size= end_radius=" },
  { STEADY REAL(startColorRed, 1.5) REAL(startColorGreen, 0.2) REAL(startColorAlpha, 0.5)
    REAL(startColorVarianceBlue, -0.4) REAL(finishColorAlpha, 1) REAL(rotationStart, 10)
    REAL(rotationEnd, 100) REAL(rotationStartVariance, 30) REAL(rotationEndVariance, 40),
    "color='#ff3300' opacity=50 color_variance='#000066' end_color='#000000' end_opacity=100 "
    "rotation=10 spin=90 spin_variance=50" },
  /* Half of these never live, and the rest last half a second on average. */
  { REAL(maxParticles, 200) REAL(particleLifespanVariance, 1) REAL(duration, -1), "burst=200 rate=800 life=0" },
  { REAL(maxParticles, 200) REAL(particleLifespanVariance, 1) REAL(duration, 0.01), "burst=200 rate= ms=17" },
  /* This ends before its pool is full. */
  { REAL(maxParticles, 100) REAL(particleLifespan, 0.5) REAL(particleLifespanVariance, 1) REAL(duration, 0.2),
    "burst= rate=200 ms=200" },
  { REAL(maxParticles, 100), "life=0", "nothing shows" },
  { REAL(maxParticles, 9000) REAL(particleLifespan, 1) REAL(duration, -1), "rate=9000", "limit of 4000" },
  { STEADY REAL(speed, 1e30), "speed=100000", "“Speed” would be 1e+30" },
  { STEADY REAL(speed, nan), "speed=", "“speed” is not a number" },
  { STEADY REAL(blendFuncSource, 770) REAL(blendFuncDestination, 1), "blend=" },
  { STEADY REAL(blendFuncSource, 1) REAL(blendFuncDestination, 771), "blend='normal'" },
  { STEADY REAL(blendFuncSource, 771) REAL(blendFuncDestination, 771), "blend='normal'", "e.plist: Its blend, 771/771" },
};
/* clang-format on */

static void
test_cocos_quantities(void)
{
  save_texture("e.png", 50, 50);
  for (guint i = 0; i < G_N_ELEMENTS(conversions); i++) {
    g_autoptr(RpNode) root =
        import(write_plist("e.plist", conversions[i].plist), conversions[i].warning);

    assert_fields(root, "e", conversions[i].fields);
    g_assert_no_errno(g_remove(rp_test_path(PROJECT)));
  }
}

static void
test_starling_points_down_and_spells_loosely(void)
{
  g_autoptr(RpNode) root = NULL;

  save_texture("art/drop.png", 8, 24);
  /* clang-format off */
  root = import(write_pex("art/Rain.PEX",
      "<texture name='C:\\work\\drop.png'/><gravity x='0' y='98,4'/><startColor blue='1' alpha='1'/>"
      VALUE(maxParticles, 101) VALUE(particleLifeSpan, 2) VALUE(duration, -1) VALUE(angle, 450)
      VALUE(tangentialAcceleration, 30) VALUE(startParticleSize, 16) VALUE(FinishParticleSizeVariance, 3)), NULL);
  /* clang-format on */
  assert_fields(root, "Rain",
                "rate=50 angle=90 gravity=[0,98] tangential=30 color='#0000ff' size=16 "
                "end_size_variance=3 sprite='Rain-texture'");
  rp_test_assert_json(root, "/sprites/Rain-texture/scale", "1250");
  rp_test_assert_json(root, "/sprites/Rain-texture/clips/particle/image", "'../art/drop.png'");
  rp_test_assert_json(root, "/sprites/Rain-texture/clips/particle/pivot", "[4, 12]");
}

static void
test_embedded_textures_replace_no_file(void)
{
  g_autofree char *data = embed("png", ORANGE, 0);
  const char *path = write_embedding("ember.plist", g_strdelimit(data, "=", '\n'));
  const char *taken = rp_test_write("game/ember-texture.png", "mine");
  g_autoptr(RpNode) first = import(path, NULL);
  g_autoptr(RpNode) second = import(path, NULL);
  g_autofree char *kept = rp_test_read(taken);

  g_assert_cmpstr(kept, ==, "mine");
  g_assert_cmphex(read_color("game/ember-texture-2.png"), ==, ORANGE);
  assert_fields(second, "ember-2", "sprite='ember-texture'");
  g_assert_true(rp_node_equal(rp_node_get(first, "sprites"), rp_node_get(second, "sprites")));
}

static void
test_a_tiff_keeps_its_soft_edges(void)
{
  g_autofree char *data = embed("tiff", 0xffffff40, 0);

  rp_node_unref(import(write_embedding("mist.plist", data), NULL));
  g_assert_cmphex(read_color("game/mist-texture.png"), ==, 0xffffff40);
}

static void
test_the_named_file_beats_embedded_data(void)
{
  g_autofree char *data = embed("png", 0xffffffff, 0);
  g_autoptr(RpNode) root = NULL;

  save_texture("dot.png", 10, 20);
  root = import(write_embedding("a.plist", data), "stretches it to a square");
  rp_test_assert_json(root, "/sprites/a-texture/clips/particle/image", "'../dot.png'");
  rp_test_write("dot.png", "damaged");
  rp_node_unref(import(write_embedding("b.plist", data), NULL));
  g_assert_cmphex(read_color("game/b-texture.png"), ==, 0xffffffff);
}

static void
test_a_bad_texture_is_named_and_a_shape_stands_in(void)
{
  g_autofree char *cut = embed("png", ORANGE, 30);
  g_autofree char *gap = embed("png", ORANGE, 0);
  g_autoptr(RpNode) root = NULL;
  g_autoptr(RpBuild) build = NULL;

  memmove(gap + 40, gap + 41, strlen(gap + 40));
  rp_node_unref(import(write_embedding("a.plist", gap),
                       "a.plist: Cannot read the embedded texture “dot.png”"));
  rp_node_unref(import(write_embedding("b.plist", cut),
                       "b.plist: Cannot read the embedded texture “dot.png”"));
  rp_node_unref(import(write_plist("c.plist", STEADY STRING(textureFileName, "gone.png")),
                       "gone.png” is missing"));
  rp_test_write("d.png", "damaged");
  root = import(write_plist("d.plist", STEADY REAL(startParticleSize, 30)), "d.png: It is damaged");
  g_assert_cmpuint(rp_node_get_length(rp_node_get(root, "emitters")), ==, 4);
  g_assert_null(rp_node_get(root, "sprites"));
  assert_fields(root, "d", "size=30 sprite=");
  build = rp_build_new(root, NULL);
  g_assert_nonnull(strstr(
      rp_test_find_problem(rp_build_get_problems(build), "lost-texture", "/emitters/c/lost_texture")
          ->message,
      "gone.png"));
}

static void
test_only_a_given_name_replaces_a_preset(void)
{
  const char *path = write_plist("fire.plist", STEADY);
  g_autoptr(RpNode) root = import(path, "is missing");
  g_autoptr(RpTestOutput) named =
      rp_test_cli("import", path, "--into", rp_test_path(PROJECT), "--name", "fire");
  g_autoptr(RpTestOutput) cast =
      rp_test_cli("import", path, "--into", rp_test_path(PROJECT), "--actor", "hero");

  g_assert_cmpstr(rp_node_get_key(rp_node_get(root, "emitters"), 0), ==, "fire-2");
  rp_assert_contains(named->out, "the emitter “fire”");
  g_assert_cmpint(cast->status, ==, 2);
}

static void
test_art_stays_art(void)
{
  g_autoptr(RpNode) root = NULL;

  save_texture("orc.png", 8, 8);
  rp_node_unref(import(
      write_plist("orc.plist", "<key>frames</key><dict><key>maxParticles</key><dict>" REAL(width, 8)
                                   REAL(height, 8) "</dict></dict>"),
      NULL));
  save_texture("elf/spell.png", 8, 8);
  write_plist("elf/spell.plist", STEADY);
  rp_node_unref(import(rp_test_path("elf"), NULL));
  save_texture("elf/idle.png", 8, 8);
  root = import(rp_test_path("elf"), NULL);
  g_assert_nonnull(rp_path_lookup(root, "/characters/orc"));
  g_assert_nonnull(rp_path_lookup(root, "/characters/elf"));
  g_assert_cmpuint(rp_node_get_length(rp_node_get(root, "emitters")), ==, 1);
}

static void
test_a_broken_file_writes_nothing(void)
{
  g_autofree char *data = embed("png", ORANGE, 0);
  g_autoptr(RpTestOutput) output = NULL;

  write_embedding("fx/a.plist", data);
  write_pex("fx/b.pex", "\n<speed>");
  output = rp_test_cli("import", rp_test_path("fx"), "--into", rp_test_path(PROJECT));
  g_assert_cmpint(output->status, ==, 1);
  rp_assert_contains(output->err, "b.pex: Line 2");
  g_assert_no_errno(g_rmdir(rp_test_path("game")));
}

static void
test_a_binary_plist_is_explained(void)
{
  g_autoptr(RpTestOutput) output =
      rp_test_cli("import", rp_test_write("a.plist", "bplist00"), "--into", rp_test_path(PROJECT));

  g_assert_cmpint(output->status, ==, 1);
  rp_assert_contains(output->err, "a.plist”: It is a binary property list");
}

static void
test_a_nameless_file_gets_a_name(void)
{
  g_autoptr(RpNode) root = import(write_plist(" .plist", STEADY), "is missing");

  assert_fields(root, "emitter", "rate=50");
}

static void
test_an_unsaved_project_keeps_its_folder_clean(void)
{
  g_autofree char *data = embed("png", ORANGE, 0);
  g_autoptr(GFile) file = g_file_new_for_path(write_embedding("fx/a.plist", data));
  g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
  g_autoptr(GPtrArray) files = g_ptr_array_new();

  g_ptr_array_add(files, file);
  rp_emitter_import_free(rp_emitter_import_read(files, home, FALSE, NULL));
  g_assert_cmphex(read_color("fx/a-texture.png"), ==, ORANGE);
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/emitters/cocos-quantities", test_cocos_quantities);
  g_test_add_func("/emitters/starling-points-down-and-spells-loosely",
                  test_starling_points_down_and_spells_loosely);
  g_test_add_func("/emitters/embedded-textures-replace-no-file",
                  test_embedded_textures_replace_no_file);
  g_test_add_func("/emitters/a-tiff-keeps-its-soft-edges", test_a_tiff_keeps_its_soft_edges);
  g_test_add_func("/emitters/the-named-file-beats-embedded-data",
                  test_the_named_file_beats_embedded_data);
  g_test_add_func("/emitters/a-bad-texture-is-named-and-a-shape-stands-in",
                  test_a_bad_texture_is_named_and_a_shape_stands_in);
  g_test_add_func("/emitters/only-a-given-name-replaces-a-preset",
                  test_only_a_given_name_replaces_a_preset);
  g_test_add_func("/emitters/art-stays-art", test_art_stays_art);
  g_test_add_func("/emitters/a-broken-file-writes-nothing", test_a_broken_file_writes_nothing);
  g_test_add_func("/emitters/a-binary-plist-is-explained", test_a_binary_plist_is_explained);
  g_test_add_func("/emitters/a-nameless-file-gets-a-name", test_a_nameless_file_gets_a_name);
  g_test_add_func("/emitters/an-unsaved-project-keeps-its-folder-clean",
                  test_an_unsaved_project_keeps_its_folder_clean);
  return g_test_run();
}
