#include "import/parcels/shelves.h"

#include "art/importing/companions.h"
#include "art/importing/importing.h"
#include "art/names.h"
#include "import/parcels/sorting.h"
#include "model/document/files.h"

typedef struct {
  RpArtLibrary *art;
  const RpNode *root;
  guint n_seen; /* files and folders */
} Search;

/* What a folder holds that can be imported. */
typedef struct {
  GPtrArray *entries; /* GFiles, with what the shelves among them hold in their place */
  guint n_things;     /* folders and skeletons among those */
  GPtrArray *names;   /* of the folder's own entries that have art */
} Contents;

static gboolean is_shelf(Search *search, GFile *folder, int depth, Contents *contents);

static int
compare_files(gconstpointer a, gconstpointer b)
{
  return rp_name_compare(g_file_peek_path(*(GFile *const *)a),
                         g_file_peek_path(*(GFile *const *)b));
}

static void
add_folder(Search *search, GFile *folder, int depth, Contents *contents)
{
  g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_object_unref);
  Contents inner = { entries };

  if (is_shelf(search, folder, depth, &inner)) {
    contents->n_things += inner.n_things;
    g_ptr_array_extend_and_steal(contents->entries, g_steal_pointer(&entries));
  } else if (entries->len > 0) {
    contents->n_things++;
    g_ptr_array_add(contents->entries, g_object_ref(folder));
  }
}

static void
add_entry(Search *search, GFile *file, GFileInfo *info, int depth, Contents *contents)
{
  guint n_before = contents->entries->len;

  if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY) {
    add_folder(search, file, depth + 1, contents);
  } else if (rp_file_suits_parcel(file)) {
    contents->n_things += rp_file_starts_like_skeleton(file);
    g_ptr_array_add(contents->entries, g_object_ref(file));
  }
  if (contents->entries->len > n_before)
    g_ptr_array_add(contents->names, g_strdup(g_file_info_get_name(info)));
}

/* One figure may have a folder, or a skeleton, for each of its actions. */
static gboolean
is_shelf(Search *search, GFile *folder, int depth, Contents *contents)
{
  g_autoptr(GFileEnumerator) children =
      g_file_enumerate_children(folder, "standard::name,standard::type", 0, NULL, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(RpNode) path = NULL;
  g_autofree char *text = NULL;
  GFileInfo *info;
  GFile *child;

  if (children == NULL || !g_file_is_native(folder) || depth > RP_SOURCE_MAX_DEPTH)
    return FALSE;
  contents->names = names;
  while (g_file_enumerator_iterate(children, &info, &child, NULL, NULL) && info != NULL &&
         ++search->n_seen <= RP_SOURCE_MAX_ENTRIES) {
    if (!rp_name_is_hidden(g_file_info_get_name(info)))
      add_entry(search, child, info, depth, contents);
  }
  g_ptr_array_sort(contents->entries, compare_files);
  text = rp_files_refer(rp_art_library_get_folder(search->art), folder);
  path = rp_node_new_text(g_utf8_validate(text, -1, NULL) ? text : "");
  return contents->n_things > 1 && contents->n_things <= RP_MAX_PARCELS &&
         search->n_seen <= RP_SOURCE_MAX_ENTRIES && !rp_names_are_actions(names) &&
         rp_import_find_previous(search->root, path) == NULL;
}

GPtrArray *
rp_shelves_unpack(const GPtrArray *files, RpArtLibrary *art, const RpNode *root)
{
  GPtrArray *unpacked = g_ptr_array_new_with_free_func(g_object_unref);
  Search search = { art, root };

  for (guint i = 0; i < files->len; i++) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_object_unref);

    if (is_shelf(&search, files->pdata[i], 1, &(Contents){ entries }))
      g_ptr_array_extend_and_steal(unpacked, g_steal_pointer(&entries));
    else
      g_ptr_array_add(unpacked, g_object_ref(files->pdata[i]));
  }
  return unpacked;
}
