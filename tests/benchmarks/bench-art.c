/* Times an import, from the files to a sprite, at a usual size and at a much larger one; and
 * measures what the window then holds of the art. */
#include "art/importing/importing.h"
#include "art/painted-sheet.h"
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
report(const char *what, const char *name)
{
  g_test_message("Import %s: %.0f ms", what, rp_stopwatch_measure(import_art, (char *)name) / 1000);
}

static void
unpack_frame(gpointer page)
{
  g_object_unref(rp_page_get_area(page, (RpRect){ 100, 100, 128, 128 }));
}

static void
report_packing(const char *what, const char *name)
{
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_file(rp_test_path(name), NULL);
  g_autoptr(RpPage) page = rp_page_new(image);
  double plain = (double)rp_page_count_bytes(page);

  g_test_timer_start();
  rp_page_pack(page);

  double ms = g_test_timer_elapsed() * 1000;
  g_test_message(
      "Hold %s: %.1f MiB, from %.1f; packed on a worker in %.0f ms; a frame unpacks in %.0f µs",
      what, (double)rp_page_count_bytes(page) / (1 << 20), plain / (1 << 20), ms,
      rp_stopwatch_measure(unpack_frame, page));
}

static void
bench_sheet(void)
{
  static const int columns[] = { 10, 32 };

  for (guint i = 0; i < G_N_ELEMENTS(columns); i++) {
    g_autofree char *what = g_strdup_printf("a %dx%d sheet", 128 * columns[i], 128 * columns[i]);

    rp_test_save_painted_sheet("sheet.png", columns[i], columns[i], 128);
    g_test_message("Only decode %s: %.0f ms", what,
                   rp_stopwatch_measure(decode, (char *)"sheet.png") / 1000);
    report(what, "sheet.png");
    report_packing(what, "sheet.png");
  }
}

static void
bench_atlas(void)
{
  static const int columns[] = { 22, 70 };

  for (guint i = 0; i < G_N_ELEMENTS(columns); i++) {
    g_autofree char *what = g_strdup_printf("an atlas of %d frames", columns[i] * columns[i]);

    rp_test_save_painted_atlas("atlas", columns[i], 32, 10);
    report(what, "atlas.json");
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
