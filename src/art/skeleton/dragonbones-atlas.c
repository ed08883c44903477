/* Finds and reads the atlases of a DragonBones skeleton, which does not name them. */
#include <glib/gi18n.h>
#include <string.h>

#include "art/names.h"
#include "art/sheet-formats.h"
#include "art/skeleton/dragonbones.h"
#include "model/json/json.h"

/* A folder may hold a whole game's skeletons, so only the files with the nearest names are opened.
 */
#define MAX_TRIED 64

typedef struct {
  RpDragonReader *reader;
  GFile *file;
  char *stem;         /* of that, less "_ske" */
  GHashTable *wanted; /* the regions that displays name, and no atlas has yet had */
} Search;

static gboolean
add_region(RpDragonReader *reader, const RpNode *record, double scale, GError **error)
{
  int rotated = rp_dragon_get_flag(record, "rotated", FALSE);
  RpRect area = { rp_sheet_round(rp_dragon_get_number(record, "x", 0)),
                  rp_sheet_round(rp_dragon_get_number(record, "y", 0)),
                  rp_sheet_round(rp_dragon_get_number(record, "width", 0)),
                  rp_sheet_round(rp_dragon_get_number(record, "height", 0)) };
  RpDragonRegion region = { scale, rp_dragon_get_number(record, "frameX", 0),
                            rp_dragon_get_number(record, "frameY", 0),
                            rp_dragon_get_number(record, "frameWidth", 0),
                            rp_dragon_get_number(record, "frameHeight", 0) };
  RpSheetFrame frame = { rp_dragon_get_text(record, "name", ""),
                         { (int)reader->sheet->pages->len - 1, area, rotated } };

  if (region.width <= 0 || region.height <= 0)
    region = (RpDragonRegion){ scale, 0, 0, rotated ? area.height : area.width,
                               rotated ? area.width : area.height };
  g_array_append_val(reader->regions, region);
  return rp_sheet_add_frame(reader->sheet, frame, error);
}

/* @file is the one that has the @atlas. */
static gboolean
add_atlas(Search *search, GFile *file, const RpNode *atlas, GError **error)
{
  const RpNode *regions = rp_node_get(atlas, "SubTexture");
  double scale = rp_dragon_get_number(atlas, "scale", 1);

  if (!rp_sheet_load_page(search->reader->sheet, file, rp_dragon_get_text(atlas, "imagePath", NULL),
                          error))
    return FALSE;
  for (guint i = 0; i < rp_node_get_length(regions); i++) {
    const RpNode *region = rp_node_get_nth(regions, i);

    if (!add_region(search->reader, region, scale > 0 ? 1 / scale : 1, error))
      return FALSE;
    g_hash_table_remove(search->wanted, rp_dragon_get_text(region, "name", ""));
  }
  return TRUE;
}

/* Gathers the regions under @node, which the lists called @keys lead from to displays. */
static void
want_regions(GHashTable *wanted, const RpNode *node, const char *const *keys)
{
  const RpNode *list = *keys != NULL ? rp_node_get(node, *keys) : NULL;
  int kind =
      *keys == NULL && rp_node_get_length(node) > 0 ? rp_dragon_get_display_kind(node) : RP_NONE;

  for (guint i = 0; i < rp_node_get_length(list); i++)
    want_regions(wanted, rp_node_get_nth(list, i), keys + 1);
  if (kind == RP_DRAGON_IMAGE || kind == RP_DRAGON_MESH)
    g_hash_table_add(wanted, (gpointer)rp_dragon_get_path(node));
}

/* Whether @name is what DragonBones calls an atlas of the skeleton: hero_tex.json, or with several
 * pages hero_tex_0.json. */
static gboolean
is_own_name(const Search *search, const char *name)
{
  const char *rest = g_str_has_prefix(name, search->stem) ? name + strlen(search->stem) : "";

  return g_regex_match_simple("^_tex(_\\d+)?\\.json$", rest, G_REGEX_RAW, 0);
}

static int
rate_name(const Search *search, const char *name)
{
  int shared = 0;

  while (name[shared] != '\0' && name[shared] == search->stem[shared])
    shared++;
  return 2 * shared + is_own_name(search, name);
}

static int
compare_names(gconstpointer a, gconstpointer b, gpointer search)
{
  const char *first = *(char *const *)a, *second = *(char *const *)b;
  int order = rate_name(search, second) - rate_name(search, first);

  return order != 0 ? order : strcmp(first, second);
}

/* The other JSON files beside the skeleton, the likeliest first. */
static GPtrArray *
list_candidates(Search *search)
{
  g_autofree char *own = g_file_get_basename(search->file);
  g_autofree char *path = g_path_get_dirname(g_file_peek_path(search->file));
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

  for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
    if (g_str_has_suffix(name, ".json") && !g_str_equal(name, own))
      g_ptr_array_add(names, g_strdup(name));
  }
  g_ptr_array_sort_with_data(names, compare_names, search);
  return names;
}

/* @sheet, which may be NULL, comes to depend on @file. */
static RpNode *
load(RpSheet *sheet, GFile *file, GError **error)
{
  g_autoptr(GBytes) bytes = rp_sheet_load_description(sheet, file, error);

  return bytes != NULL ? rp_json_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)
                       : NULL;
}

/* An atlas with any other name must have regions that are wanted. Unless it has the skeleton's own
 * name inside, it must also be the first, and have most of them. */
static gboolean
belongs(const Search *search, GFile *file)
{
  g_autofree char *start = rp_input_peek(file);
  g_autoptr(RpNode) atlas = strstr(start, "\"SubTexture\"") != NULL ? load(NULL, file, NULL) : NULL;
  const RpNode *regions = rp_node_get(atlas, "SubTexture");
  guint count = 0;

  for (guint i = 0; i < rp_node_get_length(regions); i++)
    count += g_hash_table_contains(search->wanted,
                                   rp_dragon_get_text(rp_node_get_nth(regions, i), "name", ""));
  if (g_strcmp0(rp_dragon_get_text(atlas, "name", NULL),
                rp_dragon_get_text(search->reader->root, "name", "")) == 0)
    return count > 0;
  return search->reader->sheet->pages->len == 0 && 2 * count > g_hash_table_size(search->wanted);
}

static gboolean
add_file(Search *search, GFile *file, GError **error)
{
  g_autoptr(RpNode) atlas = load(search->reader->sheet, file, error);
  g_autofree char *name = rp_input_get_name(file);

  if (atlas != NULL &&
      (rp_node_get(atlas, "SubTexture") != NULL ||
       rp_input_fail(error, _("Its atlas has no pictures"))) &&
      add_atlas(search, file, atlas, error))
    return TRUE;
  g_prefix_error(error, _("Atlas “%s”: "), name);
  return FALSE;
}

static gboolean
add_files(Search *search, GError **error)
{
  g_autoptr(GPtrArray) names = list_candidates(search);
  g_autofree char *usual_name = g_strconcat(search->stem, "_tex.json", NULL);
  g_autoptr(GFile) usual = rp_sheet_resolve(search->file, usual_name);

  for (guint i = 0; i < MIN(names->len, MAX_TRIED); i++) {
    g_autoptr(GFile) file = rp_sheet_resolve(search->file, names->pdata[i]);

    if ((is_own_name(search, names->pdata[i]) ||
         (g_hash_table_size(search->wanted) > 0 && belongs(search, file))) &&
        !add_file(search, file, error))
      return FALSE;
  }
  /* Trying the usual name says what is missing, and has the library watch for it. */
  return search->reader->sheet->pages->len > 0 || add_file(search, usual, error);
}

gboolean
rp_dragon_read_atlases(RpDragonReader *reader, GFile *file, GError **error)
{
  const RpNode *embedded = rp_node_get(reader->root, "textureAtlas");
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *stem = rp_name_drop_extension(name);
  g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
  Search search = { reader, file, stem, wanted };

  if (g_str_has_suffix(stem, "_ske"))
    stem[strlen(stem) - strlen("_ske")] = '\0';
  want_regions(wanted, reader->root,
               (const char *const[]){ "armature", "skin", "slot", "display", NULL });
  for (guint i = 0; i < rp_node_get_length(embedded); i++) {
    if (!add_atlas(&search, file, rp_node_get_nth(embedded, i), error))
      return FALSE;
  }
  return rp_node_get_length(embedded) > 0 || add_files(&search, error);
}
