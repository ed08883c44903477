#include "export/game/bundle-private.h"

#include <glib/gi18n.h>

#include "draw/pictures/lettering.h"
#include "export/game/cache.h"
#include "model/tree/children.h"
#include "model/tree/path.h"
#include "runtime/program/format.h"

/* How much of the progress is done when the sprites are packed, and when their pages are
 * painted. */
#define PACKING_SHARE 0.2
#define PAINTING_SHARE 0.95

static void
bundler_clear(RpBundler *bundler)
{
  g_clear_pointer(&bundler->bundle, rp_bundle_free);
  rp_node_unref(bundler->root);
  g_regex_unref(bundler->device_names);
  g_hash_table_unref(bundler->taken_stems);
  g_hash_table_unref(bundler->sprites);
  g_hash_table_unref(bundler->image_sizes);
  g_hash_table_unref(bundler->copies);
  rp_rig_store_free(bundler->rigs);
  g_clear_error(&bundler->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RpBundler, bundler_clear)

static void
replace(RpBundler *bundler, const char *path, RpNode *value)
{
  g_autoptr(RpNode) before = bundler->root;

  bundler->root = rp_path_replace(before, path, value);
}

/* Takes @atlas into the bundle, and lays it out. @key says what it is made of, apart from what the
 * packing reads. */
static gboolean
add_atlas(RpBundler *bundler, RpAtlas *atlas, const char *key, GError **error)
{
  g_autoptr(GVariant) known = rp_bundler_recall(bundler, key);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  GVariant *layout;

  g_ptr_array_add(bundler->bundle->atlases, atlas);
  if (known != NULL) {
    rp_atlas_recall(atlas, known);
    return TRUE;
  }
  rp_memo_listen(bundler->memo);
  layout = rp_atlas_pack(atlas, bundler->job->root, bundler->job->art, error);
  rp_atlas_list_files(atlas, paths);
  rp_bundler_keep(bundler, key, paths, layout);
  return layout != NULL;
}

/* ---- Sprites ---- */

static GHashTable *
find_worn_sprites(RpNode *root)
{
  RpNode *characters = rp_node_get(root, "characters");
  GHashTable *worn = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < rp_node_get_length(characters); i++) {
    const char *sprite = rp_node_get_text(rp_node_get_nth(characters, i), "sprite");

    if (sprite != NULL)
      g_hash_table_add(worn, (gpointer)sprite);
  }
  return worn;
}

/* Returns the sprite as script.json has it. */
static RpNode *
pack_sprite(RpBundler *bundler, const char *name, gboolean is_worn, GError **error)
{
  g_autofree char *stem = rp_bundler_take_stem(bundler, "sprites", name);
  g_autofree char *key = g_strdup_printf("atlas\n%s\n%d\n%s", stem, is_worn, name);
  RpAtlas *atlas = rp_atlas_new_for_sprite(bundler->job->root, name, is_worn,
                                           rp_rig_store_get_source(bundler->rigs), stem);

  g_hash_table_insert(bundler->sprites, (gpointer)name, atlas);
  return add_atlas(bundler, atlas, key, error) ? rp_atlas_rewrite_sprite(atlas) : NULL;
}

static gboolean
pack_sprites(RpBundler *bundler, GError **error)
{
  RpNode *sprites = rp_node_get(bundler->job->root, "sprites");
  guint count = rp_node_get_length(sprites);
  g_autoptr(GHashTable) worn = find_worn_sprites(bundler->job->root);
  g_autoptr(GArray) packed = rp_children_new(count);

  for (guint i = 0; i < count; i++) {
    const char *name = rp_node_get_key(sprites, i);

    if (!rp_export_job_advance(bundler->job, PACKING_SHARE * i / count, error) ||
        !rp_children_add(packed, name,
                         pack_sprite(bundler, name, g_hash_table_contains(worn, name), error)))
      return FALSE;
  }
  if (count > 0)
    replace(bundler, "/sprites", rp_children_to_like(packed, sprites));
  return TRUE;
}

static void
place_picture(RpPicture *picture, gpointer user_data)
{
  const RpBundler *bundler = user_data;

  if (picture->sprite != NULL) {
    rp_atlas_place_frame(g_hash_table_lookup(bundler->sprites, picture->sprite), picture);
    return;
  }

  RpNode *arena = rp_node_get(rp_node_get(bundler->root, "arenas"), picture->clip);
  picture->page = rp_node_get_text(arena, "background");

  const RpPoint *size = g_hash_table_lookup(bundler->image_sizes, picture->page);
  picture->width = picture->page_width = size->x;
  picture->height = picture->page_height = size->y;
}

/* ---- The skin ---- */

/* Whether a memo's pictures of the skin are still right depends on these too. */
static char *
name_drawings(const GArray *pictures, const char *stem, RpDigest fonts)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *digits = NULL;

  for (guint i = 0; i < pictures->len; i++) {
    const RpPicture *picture = &g_array_index(pictures, RpPicture, i);
    const char *const names[] = { picture->clip, picture->font, picture->language };
    const int numbers[] = { picture->density, picture->label.size, picture->label.outline };

    for (gsize j = 0; j < G_N_ELEMENTS(names) && names[j] != NULL; j++)
      g_string_append_len(text, names[j], (gssize)strlen(names[j]) + 1);
    g_string_append_len(text, (const char *)numbers, sizeof numbers);
  }
  digits = rp_digest_to_string(rp_digest_join(fonts, rp_digest_data(text->str, text->len)));
  return g_strconcat("atlas\n", stem, "\n", digits, NULL);
}

/* @group points to the pictures that share the pages called @name. */
static void
place_group(RpBundler *bundler, const char *name, const GPtrArray *group, RpDigest fonts)
{
  g_autofree char *stem = rp_bundler_take_stem(bundler, "skin", name);
  GArray *pictures = g_array_sized_new(FALSE, FALSE, sizeof(RpPicture), group->len);

  for (guint i = 0; i < group->len; i++)
    g_array_append_vals(pictures, group->pdata[i], 1);

  g_autofree char *key = name_drawings(pictures, stem, fonts);
  RpAtlas *atlas = rp_atlas_new_for_skin(pictures, stem);

  if (!add_atlas(bundler, atlas, key, &bundler->error))
    return;
  for (guint i = 0; i < group->len; i++)
    rp_atlas_place_drawing(atlas, i, group->pdata[i]);
}

static int
compare_names(gconstpointer a, gconstpointer b, gpointer user_data)
{
  return strcmp(a, b);
}

static void
place_skin(RpPicture *pictures, const char *const *owners, guint n_pictures, gpointer user_data)
{
  RpBundler *bundler = user_data;
  gboolean is_text = pictures->kind == RP_PICTURE_TEXT;
  RpDigest fonts =
      is_text && bundler->memo != NULL ? rp_export_cache_digest_fonts() : (RpDigest){ 0 };
  g_autoptr(GTree) groups =
      g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_ptr_array_unref);

  for (guint i = 0; i < n_pictures; i++) {
    g_autofree char *name =
        g_strjoin("-", is_text ? "text" : "skin", owners != NULL ? owners[i] : NULL, NULL);

    if (g_tree_lookup(groups, name) == NULL)
      g_tree_insert(groups, g_strdup(name), g_ptr_array_new());
    g_ptr_array_add(g_tree_lookup(groups, name), &pictures[i]);
  }
  for (GTreeNode *group = g_tree_node_first(groups); group != NULL && bundler->error == NULL;
       group = g_tree_node_next(group))
    place_group(bundler, g_tree_node_key(group), g_tree_node_value(group), fonts);
}

static GArray *
list_kernings(const RpPicture *letter, gpointer user_data)
{
  const RpExportJob *job = ((RpBundler *)user_data)->job;
  g_auto(RpLettering) lettering = { 0 };
  GArray *records;

  if (!rp_lettering_init(&lettering, job->art, job->root, letter, NULL) ||
      lettering.own.sheet == NULL)
    return NULL;
  records = g_array_new(FALSE, FALSE, sizeof(RpKerningRecord));
  for (guint i = 0; i < lettering.own.sheet->typeface->kernings->len; i++) {
    RpKerning pair = g_array_index(lettering.own.sheet->typeface->kernings, RpKerning, i);
    RpKerningRecord record = { (int)pair.first, (int)pair.second,
                               rp_lettering_get_kerning(&lettering, pair.first, pair.second) };

    g_array_append_val(records, record);
  }
  return records;
}

/* ---- The whole ---- */

/* Where a state lies in the editor's graph is of no use to a game. */
static void
drop_graph_places(RpBundler *bundler)
{
  RpNode *machines = rp_node_get(bundler->job->root, "machines");

  for (guint i = 0; i < rp_node_get_length(machines); i++) {
    RpNode *states = rp_node_get(rp_node_get_nth(machines, i), "states");

    for (guint j = 0; j < rp_node_get_length(states); j++) {
      g_autofree char *path = rp_path_join("", "machines", rp_node_get_key(machines, i), "states",
                                           rp_node_get_key(states, j), "at", NULL);

      if (rp_node_get(rp_node_get_nth(states, j), "at") != NULL)
        replace(bundler, path, NULL);
    }
  }
}

static RpBundle *
new_empty(void)
{
  RpBundle *bundle = g_new0(RpBundle, 1);

  bundle->files = g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_bytes_unref);
  bundle->atlases = g_ptr_array_new_with_free_func((GDestroyNotify)rp_atlas_free);
  return bundle;
}

RpBundle *
rp_bundle_new(const RpExportJob *job, const RpBundleOptions *options, GError **error)
{
  RpMemo *memo = options->is_intact != NULL ? job->memo : NULL;
  g_auto(RpBundler) bundler = {
    job,
    options,
    new_empty(),
    memo,
    rp_node_ref(job->root),
    /* Windows keeps these names for devices, whatever their suffix. */
    g_regex_new("^(|con|prn|aux|nul|com\\d|lpt\\d)$", G_REGEX_CASELESS, 0, NULL),
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    g_hash_table_new(g_str_hash, g_str_equal),
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
    rp_rig_store_new(job->art, memo),
  };
  const RpBuildOptions settings = { options->battle,
                                    place_picture,
                                    &bundler,
                                    .place_skin = place_skin,
                                    .list_kernings = list_kernings,
                                    .rigs = rp_rig_store_get_source(bundler.rigs),
                                    .all_languages = TRUE };

  if (!pack_sprites(&bundler, error))
    return NULL;
  drop_graph_places(&bundler);
  replace(&bundler, "/spreadsheets", NULL);
  rp_bundler_copy_files(&bundler);
  if (bundler.error == NULL)
    bundler.bundle->build = rp_build_new(bundler.root, &settings);
  if (bundler.error == NULL)
    return g_steal_pointer(&bundler.bundle);
  g_propagate_error(error, g_steal_pointer(&bundler.error));
  return NULL;
}

void
rp_bundle_free(RpBundle *bundle)
{
  g_clear_pointer(&bundle->build, rp_build_free);
  g_tree_unref(bundle->files);
  g_ptr_array_unref(bundle->atlases);
  g_free(bundle);
}

static gboolean
add_file(gpointer files, const char *path, GBytes *contents, GError **error)
{
  g_tree_insert(files, g_strdup(path), g_bytes_ref(contents));
  return TRUE;
}

gboolean
rp_bundle_add_pages(RpBundle *bundle, const RpExportJob *job, GHashTable *wanted, GError **error)
{
  g_autoptr(RpPngQueue) images = rp_png_queue_new(add_file, bundle->files);
  guint count = bundle->atlases->len;

  for (guint i = 0; i < count; i++) {
    if (!rp_export_job_advance(job, PACKING_SHARE + (PAINTING_SHARE - PACKING_SHARE) * i / count,
                               error) ||
        !rp_atlas_write(bundle->atlases->pdata[i], wanted, bundle->files, images, error))
      return FALSE;
  }
  return rp_png_queue_finish(images, error);
}

RpRun *
rp_bundle_play(const RpBundle *bundle, const RpExportJob *job, GError **error)
{
  const RpProgram *program = rp_build_get_program(bundle->build);
  const char *name = job->playback.battle;
  RpRunOptions options = {
    .battle = name != NULL ? rp_program_find(program, RP_THING_BATTLE, name) : 0,
    .has_seed = job->playback.has_seed,
    .seed = job->playback.seed,
  };
  RpRun *run = options.battle != RP_NONE ? rp_run_new(program, &options) : NULL;

  if (run == NULL) {
    g_set_error_literal(error, RP_EXPORT_ERROR, RP_EXPORT_ERROR_FAILED,
                        _("There is no battle to export"));
    return NULL;
  }
  rp_run_set_language(run, job->playback.language);
  rp_run_play_stored(run);
  return run;
}
