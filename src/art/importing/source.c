#include "art/importing/source.h"

#include <glib/gi18n.h>

#include "art/importing/companions.h"
#include "art/names.h"
#include "art/sheet-formats.h"
#include "model/document/files.h"
#include "model/io/input.h"

typedef struct {
  RpArtLibrary *art;
  GCancellable *cancellable;
  GPtrArray *found; /* of RpSourceFile, not yet read */
  guint n_entries;
  gboolean is_literal; /* an atlas that is named is read, though a skeleton owns it */
} Search;

static void
free_file(gpointer data)
{
  RpSourceFile *file = data;

  if (file == NULL)
    return;
  g_free(file->path);
  g_free(file->name);
  g_free(file->place);
  g_clear_pointer(&file->sheet, rp_sheet_unref);
  g_clear_object(&file->image);
  g_free(file);
}

static void
clear_source(gpointer data)
{
  RpSource *source = data;

  g_free(source->name);
  rp_node_unref(source->paths);
  g_ptr_array_unref(source->files);
  g_ptr_array_unref(source->faults);
}

RpSource *
rp_source_ref(RpSource *source)
{
  return g_atomic_rc_box_acquire(source);
}

void
rp_source_unref(RpSource *source)
{
  g_atomic_rc_box_release_full(source, clear_source);
}

const RpSourceFile *
rp_source_get_lone_image(const RpSource *source)
{
  const RpSourceFile *first = source->files->pdata[0];

  return source->files->len == 1 && first->image != NULL ? first : NULL;
}

static char *
find_path(const Search *search, GFile *file, GError **error)
{
  g_autofree char *path = rp_files_refer(rp_art_library_get_folder(search->art), file);
  g_autofree char *name = g_file_get_parse_name(file);

  if (g_file_is_native(file) && g_utf8_validate(path, -1, NULL))
    return g_strdup(*path != '\0' ? path : ".");
  rp_input_fail(error, _("A project can only refer to local files with UTF-8 names, unlike “%s”"),
                name);
  return NULL;
}

static gboolean
add_file(Search *search, GFile *file, const char *name, GError **error)
{
  RpSourceFile found = { find_path(search, file, error) };

  if (found.path == NULL)
    return FALSE;
  found.name = g_strdup(name);
  found.place = g_filename_display_name(g_file_peek_path(file));
  g_ptr_array_add(search->found, g_memdup2(&found, sizeof found));
  return TRUE;
}

/* An atlas is known by its content too, but so would be the backups that editors leave. */
static gboolean
is_folder_art(GFile *file, const char *name)
{
  return rp_sheet_is_art_file(file, NULL) && !g_str_has_suffix(name, "~") &&
         !g_str_has_suffix(name, ".bak") && !g_str_has_suffix(name, ".orig");
}

static gboolean
search_folder(Search *search, GFile *folder, const char *prefix, int depth, GError **error)
{
  g_autoptr(GFileEnumerator) entries = g_file_enumerate_children(
      folder, "standard::name,standard::type", 0, search->cancellable, error);
  GFileInfo *info;
  GFile *child;

  while (entries != NULL &&
         g_file_enumerator_iterate(entries, &info, &child, search->cancellable, error)) {
    const char *leaf = info != NULL ? g_file_info_get_name(info) : NULL;
    g_autofree char *name = NULL;

    if (leaf == NULL)
      return TRUE;
    if (rp_name_is_hidden(leaf))
      continue;
    if (++search->n_entries > RP_SOURCE_MAX_ENTRIES || depth > RP_SOURCE_MAX_DEPTH)
      return rp_input_fail(error,
                           _("The folder is past the limit of %d files or %d levels. Choose the "
                             "folder of one character."),
                           RP_SOURCE_MAX_ENTRIES, RP_SOURCE_MAX_DEPTH);
    name = g_build_path("/", prefix, leaf, NULL);
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY
            ? !search_folder(search, child, name, depth + 1, error)
            : is_folder_art(child, leaf) && !add_file(search, child, name, error))
      return FALSE;
  }
  return FALSE;
}

/* Adds the descriptions that may lie beside the image called @name. */
static gboolean
add_namesakes(Search *search, GFile *image, const char *name, GError **error)
{
  static const char *const suffixes[] = { ".json", ".plist", ".xml",      ".atlas",
                                          ".pack", ".txt",   ".atlas.txt" };
  g_autofree char *stem = rp_name_drop_extension(name);

  for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++) {
    g_autofree char *other = g_strconcat(stem, suffixes[i], NULL);
    g_autoptr(GFile) file = rp_sheet_resolve(image, other);

    if (rp_art_check_exists(file, NULL) && rp_sheet_is_art_file(file, NULL) &&
        !add_file(search, file, other, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
search_offer(Search *search, RpSource *source, GFile *file, gboolean alone, GError **error)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *path = find_path(search, file, error);
  g_autoptr(RpNode) paths = NULL;
  RpNode *item;
  gboolean is_atlas;

  if (path == NULL)
    return FALSE;
  paths = source->paths;
  item = rp_node_new_text(path);
  source->paths = alone ? item : rp_node_splice(paths, rp_node_get_length(paths), 0, &item, 1);
  if (g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_DIRECTORY) {
    source->in_folder = TRUE;
    return search_folder(search, file, alone ? "" : name, 1, error);
  }
  rp_sheet_is_art_file(file, &is_atlas);
  return add_file(search, file, name, error) &&
         (is_atlas || add_namesakes(search, file, name, error));
}

static void
claim_path(gpointer path, gpointer stamp, gpointer claimed)
{
  g_hash_table_add(claimed, g_strdup(path));
}

/* An Aseprite file stands for what was exported from it under its own name. */
static void
claim_exports(const char *path, GHashTable *claimed)
{
  static const char *const endings[] = { ".json",       ".png",       ".gif",          ".webp",
                                         "-Sheet.json", "-Sheet.png", ".aseprite.json" };
  g_autofree char *stem = rp_name_drop_extension(path);

  if (g_ascii_strncasecmp(path + strlen(stem), ".ase", strlen(".ase")) != 0)
    return;
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++)
    g_hash_table_add(claimed, g_strconcat(stem, endings[i], NULL));
}

static GFile *
locate(const Search *search, const RpSourceFile *file)
{
  return g_file_resolve_relative_path(rp_art_library_get_folder(search->art), file->path);
}

static gboolean
is_companion(const Search *search, const RpSourceFile *file)
{
  g_autoptr(GFile) place = locate(search, file);
  g_autoptr(GFile) skeleton = rp_companions_find_skeleton(search->art, place);

  return skeleton != NULL;
}

/* Moves the atlases, or else the images, that were found into @source, but for those whose paths
 * are @claimed by an atlas. */
static void
read_files(Search *search, RpSource *source, gboolean atlases, GHashTable *claimed)
{
  for (guint i = 0; i < search->found->len && !g_cancellable_is_cancelled(search->cancellable);
       i++) {
    RpSourceFile *file = search->found->pdata[i];
    g_autoptr(GFile) place = NULL;
    g_autoptr(GError) error = NULL;
    gboolean is_atlas;

    if (file == NULL)
      continue;
    place = locate(search, file);
    rp_sheet_is_art_file(place, &is_atlas);
    if (is_atlas != atlases || g_hash_table_contains(claimed, g_file_peek_path(place)))
      continue;
    if (rp_art_library_check_file(search->art, file->path, &error))
      file->sheet = rp_art_library_get_sheet(search->art, file->path, &error);
    if (file->sheet != NULL) {
      if (file->sheet->kind == RP_SHEET_IMAGE)
        file->image = rp_page_get_image(rp_sheet_get_first_page(file->sheet));
      g_hash_table_foreach(file->sheet->stamps, claim_path, claimed);
      claim_exports(g_file_peek_path(place), claimed);
      g_ptr_array_add(source->files, g_steal_pointer(&search->found->pdata[i]));
    } else if (search->found->len == 1 ||
               (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED) &&
                !is_companion(search, file))) {
      g_ptr_array_add(source->faults, g_steal_pointer(&error));
    }
  }
}

static int
compare_files(gconstpointer a, gconstpointer b)
{
  return rp_name_compare((*(RpSourceFile *const *)a)->name, (*(RpSourceFile *const *)b)->name);
}

/* The atlas of a skeleton is no sheet of frames, even if that skeleton cannot be read. */
static void
drop_companions(Search *search, RpSource *source)
{
  for (guint i = source->files->len; (source->in_folder || !search->is_literal) && i-- > 0;) {
    if (is_companion(search, source->files->pdata[i]))
      g_ptr_array_remove_index(source->files, i);
  }
}

static gboolean
is_skeleton(gconstpointer file, gconstpointer unused)
{
  return ((const RpSourceFile *)file)->sheet->kind == RP_SHEET_SKELETON;
}

/* Loose images beside a skeleton are the parts that it was packed from. */
static void
pass_over_images(Search *search, RpSource *source, GHashTable *claimed)
{
  int count = 0;

  for (guint i = 0; i < search->found->len; i++) {
    const RpSourceFile *file = search->found->pdata[i];
    g_autoptr(GFile) place = NULL;
    gboolean is_atlas;

    if (file == NULL || !rp_sheet_is_art_name(file->name, &is_atlas) || is_atlas)
      continue;
    place = locate(search, file);
    count += !g_hash_table_contains(claimed, g_file_peek_path(place));
  }
  if (count > 0)
    g_ptr_array_add(
        source->faults,
        g_error_new(RP_INPUT_ERROR, RP_INPUT_ERROR_MALFORMED,
                    ngettext("%d image that the skeleton does not use was left out",
                             "%d images that the skeleton does not use were left out", count),
                    count));
}

static void
read_found(Search *search, RpSource *source)
{
  g_autoptr(GHashTable) claimed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gboolean has_atlases;

  g_ptr_array_sort(search->found, compare_files);
  read_files(search, source, TRUE, claimed);
  has_atlases = source->files->len > 0;
  drop_companions(search, source);
  if (g_ptr_array_find_with_equal_func(source->files, NULL, is_skeleton, NULL)) {
    pass_over_images(search, source, claimed);
    return;
  }
  for (guint i = 0; !has_atlases && i < search->found->len; i++)
    rp_art_library_expect(search->art, ((RpSourceFile *)search->found->pdata[i])->path);
  read_files(search, source, FALSE, claimed);
  g_ptr_array_sort(source->files, compare_files);
}

/* Names the sprite after the one thing offered, or after its folder if that says more. */
static char *
choose_name(GFile *file, gboolean use_folder)
{
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autofree char *base = g_filename_display_basename(g_file_peek_path(file));
  g_autofree char *stem = rp_name_drop_extension(base);
  g_autofree char *name = rp_name_tidy(stem);

  /* DragonBones adds this to a skeleton's name. */
  if (g_str_has_suffix(name, "_ske"))
    name[strlen(name) - strlen("_ske")] = '\0';
  if (folder != NULL &&
      (use_folder || g_str_equal(base, "skeleton.json") ||
       g_regex_match_simple(
           "^(\\d*|(sprite|texture|frame|atlas|sheet|image|png|animation|[-_ ])+s?)$", name,
           G_REGEX_CASELESS, 0)))
    return choose_name(folder, FALSE);
  return g_strdup(folder != NULL ? name : "sprite");
}

static gboolean
check_outcome(const RpSource *source, GFile *offered, GError **error)
{
  g_autofree char *name = g_file_get_parse_name(offered);

  if (source->files->len > 0)
    return TRUE;
  if (source->faults->len == 0)
    return rp_input_fail(error, _("There are no images or atlases in “%s”"), name);
  g_propagate_error(error, g_error_copy(source->faults->pdata[0]));
  return FALSE;
}

/* Puts each skeleton in place of its pages and atlas, once. */
static GPtrArray *
gather_skeletons(RpArtLibrary *art, const GPtrArray *files)
{
  GPtrArray *gathered = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_file_hash, (GEqualFunc)g_file_equal);

  for (guint i = 0; i < files->len; i++) {
    g_autoptr(GFile) skeleton = rp_companions_find_skeleton(art, files->pdata[i]);
    GFile *file = skeleton != NULL ? skeleton : files->pdata[i];

    if (g_hash_table_contains(seen, file))
      continue;
    g_hash_table_add(seen, file);
    g_ptr_array_add(gathered, g_object_ref(file));
  }
  return gathered;
}

static RpSource *
load(Search search, const GPtrArray *offered, GError **error)
{
  g_autoptr(RpSource) source = g_atomic_rc_box_new0(RpSource);
  g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(free_file);

  search.found = found;
  source->files = g_ptr_array_new_with_free_func(free_file);
  source->faults = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
  g_return_val_if_fail(offered->len > 0, NULL);

  for (guint i = 0; i < offered->len; i++) {
    if (!search_offer(&search, source, offered->pdata[i], offered->len == 1, error))
      return NULL;
  }
  read_found(&search, source);
  if (g_cancellable_set_error_if_cancelled(search.cancellable, error) ||
      !check_outcome(source, offered->pdata[0], error))
    return NULL;
  source->name = choose_name(offered->pdata[0], offered->len > 1);
  /* An atlas is the same source whether it was offered by its page, its description or both. */
  if (!source->in_folder && source->files->len == 1) {
    rp_node_unref(source->paths);
    source->paths = rp_node_new_text(((RpSourceFile *)source->files->pdata[0])->path);
  }
  return g_steal_pointer(&source);
}

RpSource *
rp_source_load(RpArtLibrary *art, const GPtrArray *offered, GCancellable *cancellable,
               GError **error)
{
  g_autoptr(GPtrArray) gathered = gather_skeletons(art, offered);

  return load((Search){ art, cancellable }, gathered, error);
}

RpSource *
rp_source_load_literally(RpArtLibrary *art, GFile *file, GError **error)
{
  g_autoptr(GPtrArray) offered = g_ptr_array_new();

  g_ptr_array_add(offered, file);
  return load((Search){ art, .is_literal = TRUE }, offered, error);
}
