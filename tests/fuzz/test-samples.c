/* Feeds each target its samples, which include what fuzzing has found, whole and cut short. */
#include "fuzz/targets.h"
#include "support/fixtures.h"

#define N_CUTS 8

static void
test_samples(gconstpointer data)
{
  const RpFuzzTarget *target = data;
  const char *folder = g_test_get_filename(G_TEST_DIST, "fuzz", "samples", target->name, NULL);
  g_autoptr(GDir) samples = g_dir_open(folder, 0, NULL);
  const char *name;

  g_assert_nonnull(samples);
  while ((name = g_dir_read_name(samples)) != NULL) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize size;

    g_test_message("%s", name);
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    for (gsize cut = 1; cut <= N_CUTS; cut++) {
      /* A copy of the exact size lets the sanitizer see a read past the end. */
      g_autofree char *start = g_memdup2(bytes, size * cut / N_CUTS);

      target->feed(start != NULL ? start : "", size * cut / N_CUTS);
    }
  }
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  for (const RpFuzzTarget *target = rp_fuzz_targets; target->name != NULL; target++) {
    g_autofree char *path = g_strconcat("/samples/", target->name, NULL);

    g_test_add_data_func(path, target, test_samples);
  }
  return g_test_run();
}
