/* Times an import, from the files to a sprite, at a usual size and at a much larger one. */
#include "art/importing.h"
#include "art/pictures.h"
#include "benchmarks/stopwatch.h"

static void
import_art(gpointer name)
{
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(RpSource) source = NULL;
  g_autoptr(RpNode) settings = NULL;
  g_autoptr(RpNode) sprite = NULL;

  g_ptr_array_add(offered, g_file_get_child(folder, name));
  source = rp_source_load(art, offered, NULL, NULL);
  settings = rp_import_choose_settings(source, NULL);
  sprite = rp_import_make_sprite(art, source, settings, NULL, NULL);
  g_assert_nonnull(sprite);
}

static void
decode(gpointer name)
{
  g_object_unref(gdk_pixbuf_new_from_file(rp_test_path(name), NULL));
}

static void
report(const char *what, int size, void (*work)(gpointer), const char *name)
{
  g_print("%s %d: %.1f ms\n", what, size, rp_stopwatch_measure(work, (char *)name) / 1000);
}

static void
bench_sheet(void)
{
  for (int side = 1024; side <= 4096; side *= 4) {
    rp_test_save_sheet("sheet.png", (RpTestSheet){ side / 128, side / 128, { 128, 128 } });
    report("decode alone, sheet of side", side, decode, "sheet.png");
    report("import, sheet of side", side, import_art, "sheet.png");
  }
}

static void
bench_atlas(void)
{
  rp_test_save_sheet("atlas.png", (RpTestSheet){ 100, 50, { 32, 32 } });
  for (int count = 500; count <= 5000; count *= 10) {
    g_autoptr(GString) text = g_string_new("{\"frames\": {");

    for (int i = 0; i < count; i++)
      g_string_append_printf(
          text, "%s\"act%d_%d\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": 32, \"h\": 32}}",
          i > 0 ? "," : "", i / 10, i % 10, i % 100 * 32, i / 100 * 32);
    rp_test_write("atlas.json", g_string_append(text, "}}")->str);
    report("import, atlas with frames", count, import_art, "atlas.json");
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/art/bench/sheet", bench_sheet);
  g_test_add_func("/art/bench/atlas", bench_atlas);
  return g_test_run();
}
