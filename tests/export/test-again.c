/* Exporting again makes only what has changed, and leaves the folder as a first export would. */
#include <glib/gstdio.h>

#include "draw/pictures.h"
#include "export/game/bundle.h"
#include "export/game/cache.h"
#include "export/preflight/preflight.h"
#include "model/tree/path.h"

/* Each change has a sprite of its own, so that no later one can make up for it. */
/* clang-format off */
static const char project[] = RP_JSON({ "riposte": 2,
  "sprites": {
    "cut": { "clips": { "a": { "image": "plain.png" } } },
    "deleted": { "clips": { "a": { "image": "plain.png" } } },
    "packed": { "clips": { "a": { "image": "atlas.json" } } },
    "repainted": { "clips": { "a": { "image": "repainted.png" } } },
    "spoiled": { "clips": { "a": { "image": "plain.png" } } },
    "timed": { "clips": { "a": { "image": "plain.png" } } },
    "untouched": { "clips": { "a": { "image": "plain.png" } } } },
  "moves": { "attack": { "steps": [{ "do": "popup", "text": "Old" }, { "do": "damage" }] } },
  "arenas": { "field": { "background": "field.png" } } });
static const char atlas[] = RP_JSON({ "meta": { "image": "page.png" },
  "frames": { "a": { "frame": { "x": 0, "y": 0, "w": 8, "h": 8 } } } });
/* clang-format on */

/* Every version has the same length, inode and time of change. */
static void
paint(const char *name, guint32 color)
{
  g_autoptr(GdkPixbuf) image = rp_test_new_canvas(8, 8, color);

  g_assert_true(gdk_pixbuf_save(image, rp_test_path(name), "png", NULL, "compression", "0", NULL));
  rp_test_backdate(rp_test_path(name));
}

typedef struct {
  GFile *target, *folder;
  RpExportJob job;
} Export;

static void
export_clear(Export *export)
{
  rp_memo_free(export->job.memo);
  g_object_unref(export->job.art);
  g_object_unref(export->folder);
  g_object_unref(export->target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Export, export_clear)

static Export
prepare(RpNode *root, const char *name)
{
  GFile *target = g_file_new_for_path(rp_test_path(name));
  GFile *folder = g_file_get_parent(target);

  return (Export){ target,
                   folder,
                   { root, rp_art_library_new(folder),
                     .memo = rp_export_cache_open(root, folder, target) } };
}

static void
export_to(RpNode *root, const char *name)
{
  g_auto(Export) export = prepare(root, name);
  g_autoptr(GPtrArray) problems =
      rp_preflight_check_with_memo(root, export.job.art, export.job.memo, NULL);
  g_autoptr(GError) error = NULL;

  rp_test_assert_no_problems(problems);
  rp_export_run(rp_export_game, &export.job, &(RpExportOrigin){ root }, export.target, &error);
  g_assert_no_error(error);
}

static gboolean
trust(const char *path, gpointer user_data)
{
  return TRUE;
}

/* The images that the next export to "out" would make. */
static void
assert_makes(RpNode *root, const char *expected)
{
  g_auto(Export) export = prepare(root, "out");
  g_autoptr(RpBundle) bundle =
      rp_bundle_new(&export.job, &(RpBundleOptions){ .is_intact = trust }, NULL);
  g_autoptr(GString) made = g_string_new(NULL);

  g_assert_true(rp_bundle_add_pages(bundle, &export.job, NULL, NULL));
  for (GTreeNode *file = g_tree_node_first(bundle->files); file != NULL;
       file = g_tree_node_next(file)) {
    if (g_tree_node_value(file) != NULL && g_str_has_suffix(g_tree_node_key(file), ".png"))
      g_string_append_printf(made, "%s ", (const char *)g_tree_node_key(file));
  }
  g_assert_cmpstr(made->str, ==, expected);
}

static void
edit(RpNode **root, const char *path, RpNode *value)
{
  g_autoptr(RpNode) before = *root;

  *root = rp_path_replace(before, path, value);
}

static RpNode *
write_project(void)
{
  static const char *const images[] = { "plain.png", "page.png", "repainted.png", "field.png" };

  for (gsize i = 0; i < G_N_ELEMENTS(images); i++)
    paint(images[i], TEST_STAND);
  rp_test_write("atlas.json", atlas);
  return rp_test_parse(project);
}

/* What a memo knows to be fine, it no longer opens. */
static void
check_damage_is_noticed(RpNode *root)
{
  g_auto(Export) export = prepare(root, "out");
  g_autoptr(GPtrArray) problems = NULL;

  rp_test_write("page.png", "no image");
  g_unlink(rp_test_path("field.png"));
  problems = rp_preflight_check_with_memo(root, export.job.art, export.job.memo, NULL);
  g_assert_nonnull(
      rp_test_find_problem(problems, "unusable-file", "/sprites/packed/clips/a/image"));
  g_assert_nonnull(rp_test_find_problem(problems, "missing-file", "/arenas/field/background"));
}

static void
test_only_changes_are_made_and_none_is_missed(void)
{
  g_autoptr(RpNode) root = write_project();
  g_autoptr(RpTestOutput) difference = NULL;

  export_to(root, "out");
  edit(&root, "/moves/attack/steps/0/ms", rp_node_new_int(50));
  assert_makes(root, "");

  edit(&root, "/sprites/cut/clips/a/frames", rp_node_new_int(2));
  edit(&root, "/sprites/timed/clips/a/loop", rp_node_new_bool(TRUE));
  edit(&root, "/moves/attack/steps/0/text", rp_node_new_text("New"));
  paint("page.png", TEST_ATTACK);
  paint("repainted.png", TEST_ATTACK);
  paint("field.png", TEST_ATTACK);
  assert_makes(root, "backgrounds/field.png skin/text-0.png sprites/cut-0.png sprites/packed-0.png "
                     "sprites/repainted-0.png sprites/timed-0.png ");

  g_unlink(rp_test_path("out/sprites/deleted-0.png"));
  rp_test_write("out/phaser/spoiled.json", "{}");
  export_to(root, "out");
  export_to(root, "fresh");
  difference = rp_test_run(
      (const char *const[]){ "diff", "-r", rp_test_path("out"), rp_test_path("fresh"), NULL });
  g_assert_cmpstr(difference->out, ==, "");
  g_assert_cmpint(difference->status, ==, 0);
  check_damage_is_noticed(root);
}

static void
test_a_memo_is_read_only_as_it_was_written(void)
{
  g_autoptr(RpNode) root = rp_test_parse(project);
  g_autoptr(RpMemo) memo = rp_memo_new();
  g_autoptr(GBytes) bytes = NULL;

  rp_memo_begin(memo, root);
  rp_memo_keep(memo, "key", g_variant_new_int32(7));
  bytes = rp_memo_to_bytes(memo, "1");
  for (gsize size = 0; size <= g_bytes_get_size(bytes); size++) {
    g_autoptr(GBytes) start = g_bytes_new_from_bytes(bytes, 0, size);
    g_autoptr(RpMemo) same = rp_memo_new_from_bytes(start, "1");
    g_autoptr(RpMemo) other = rp_memo_new_from_bytes(start, "2");

    g_assert_cmpint(rp_memo_recall(same, "key") != NULL, ==, size == g_bytes_get_size(bytes));
    g_assert_null(rp_memo_recall(other, "key"));
  }
}

#define ADD(name) g_test_add_func("/again/" #name, test_##name)

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  ADD(only_changes_are_made_and_none_is_missed);
  ADD(a_memo_is_read_only_as_it_was_written);
  return g_test_run();
}
