#include "import/parcels/sorting.h"

#include <glib/gi18n.h>

#include "art/importing/importing.h"
#include "art/names.h"
#include "art/sheet-formats.h"
#include "import/parcels/shelves.h"
#include "model/io/input.h"

/* An atlas or a skeleton has this near its start, and a project, a report or a command list does
 * not. */
#define ART_PATTERN \
  "\"frame\"\\s*:\\s*\\{|\"armature\"\\s*:\\s*\\[|\"skeleton\"\\s*:\\s*\\{[^}]*\"spine\""

typedef struct {
  const RpOffer *offer;
  RpArtLibrary *art;
  const RpNode *root;
  GCancellable *cancellable;
  GPtrArray *parcels;
  RpInputSet *claimed; /* the files that those are read from */
} Sorter;

static gboolean
is_folder(GFile *file)
{
  return g_file_query_file_type(file, 0, NULL) == G_FILE_TYPE_DIRECTORY;
}

gboolean
rp_file_suits_parcel(GFile *file)
{
  g_autoptr(GPtrArray) emitters = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *name = rp_input_get_name(file);
  g_autofree char *start = NULL;

  if (!g_regex_match_simple("\\.json$", name, G_REGEX_CASELESS, 0))
    return is_folder(file) || rp_sheet_is_art_file(file, NULL) || rp_file_is_font(file) ||
           rp_emitter_import_find(file, emitters);
  start = rp_input_peek(file);
  return g_regex_match_simple(ART_PATTERN, start, G_REGEX_RAW, 0);
}

static GPtrArray *
new_file_list(void)
{
  return g_ptr_array_new_with_free_func(g_object_unref);
}

static GFile *
locate(const Sorter *sorter, const RpSourceFile *file)
{
  return g_file_resolve_relative_path(rp_art_library_get_folder(sorter->art), file->path);
}

static RpParcel *
read_files(const Sorter *sorter, const GPtrArray *files, RpArtKind kind)
{
  return rp_parcel_read_pictures(sorter->art, sorter->root, files, kind, sorter->offer->sprite,
                                 sorter->cancellable);
}

/* Takes the reference to @file. */
static RpParcel *
read_file(const Sorter *sorter, GFile *file)
{
  g_autoptr(GPtrArray) files = new_file_list();

  g_ptr_array_add(files, file);
  return read_files(sorter, files, sorter->offer->kind);
}

/* Backdrops and strips of digits are single images, so several make several. */
static gboolean
needs_splitting(const Sorter *sorter, const RpParcel *parcel)
{
  const GPtrArray *files = parcel->source != NULL ? parcel->source->files : NULL;

  if (files == NULL || files->len == 1 || files->len > RP_MAX_PARCELS ||
      sorter->offer->sprite != NULL)
    return FALSE;
  if (sorter->offer->grouping != RP_GROUPING_GUESS)
    return sorter->offer->grouping == RP_GROUPING_APART;
  if (parcel->earlier != NULL || parcel->kind == sorter->offer->kind)
    return FALSE;
  for (guint i = 0; i < 2; i++) {
    g_autoptr(RpParcel) end = read_file(sorter, locate(sorter, files->pdata[i * (files->len - 1)]));

    if (rp_parcel_can_be(parcel, end->kind))
      return FALSE;
  }
  return TRUE;
}

static void
add_pictures(Sorter *sorter, RpParcel *parcel)
{
  g_autoptr(RpParcel) whole = parcel;

  if (!needs_splitting(sorter, whole)) {
    g_ptr_array_add(sorter->parcels, g_steal_pointer(&whole));
    return;
  }
  for (guint i = 0; i < whole->source->files->len; i++) {
    RpParcel *part = read_file(sorter, locate(sorter, whole->source->files->pdata[i]));

    for (guint k = 0; i == 0 && k < whole->source->faults->len; k++)
      g_ptr_array_add(part->notes, g_strdup(whole->notes->pdata[k]));
    g_ptr_array_add(sorter->parcels, part);
  }
}

/* Loose pictures */

/* Whose action a file shows: "orc" for "orc_run.png", and "" for "Run.png" or "Take hit.png". */
static char *
find_owner(const char *name)
{
  g_autofree char *word = g_strndup(name, strcspn(name, " _-."));

  return g_strdup(rp_name_is_action(word) ||
                          g_regex_match_simple("^(take|get)$", word, G_REGEX_CASELESS, 0)
                      ? ""
                      : word);
}

/* A jump is no role, but has the height or the owner of a file that shows one. */
static const RpSourceFile *
find_sibling(const GPtrArray *actions, const RpSourceFile *file)
{
  g_autofree char *owner = find_owner(file->name);

  for (guint i = 0; file->image != NULL && i < MIN(actions->len, RP_MAX_PARCELS); i++) {
    const RpSourceFile *other = actions->pdata[i];
    g_autofree char *other_owner = find_owner(other->name);

    if (*other_owner != '\0' ? g_str_equal(owner, other_owner)
                             : other->image != NULL && rp_image_get_size(other->image).y ==
                                                           rp_image_get_size(file->image).y)
      return other;
  }
  return NULL;
}

/* Text that is the same for the files of one thing: a figure's actions, or numbered frames. */
static char *
name_group(const GPtrArray *actions, const RpSourceFile *file)
{
  const RpSourceFile *action = rp_name_is_action(file->name) ? file : find_sibling(actions, file);
  g_autofree char *folder = g_path_get_dirname(file->path);
  g_autofree char *shared = action != NULL        ? find_owner(action->name)
                            : file->image != NULL ? rp_name_split_number(file->name, NULL)
                                                  : g_strdup(file->name);

  return g_strdup_printf("%d %s/%s", action != NULL, folder, shared);
}

/* Returns lists of GFiles. */
static GPtrArray *
group_files(const Sorter *sorter, const RpSource *source)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) actions = g_ptr_array_new();

  for (guint i = 0; i < source->files->len; i++) {
    if (rp_name_is_action(((RpSourceFile *)source->files->pdata[i])->name))
      g_ptr_array_add(actions, source->files->pdata[i]);
  }
  for (guint i = 0; i < source->files->len; i++) {
    g_autofree char *name = name_group(actions, source->files->pdata[i]);

    if (!g_hash_table_contains(named, name)) {
      g_ptr_array_add(groups, new_file_list());
      g_hash_table_insert(named, g_strdup(name), groups->pdata[groups->len - 1]);
    }
    g_ptr_array_add(g_hash_table_lookup(named, name), locate(sorter, source->files->pdata[i]));
  }
  return groups;
}

/* "orc_idle.png" and "orc_run.png" are the orc, whatever their folder is called. */
static void
name_after_owner(RpParcel *parcel)
{
  const GPtrArray *files = parcel->source != NULL ? parcel->source->files : NULL;
  g_autofree char *owner = NULL;

  if (files == NULL || files->len < 2)
    return;
  owner = find_owner(((RpSourceFile *)files->pdata[0])->name);
  if (g_regex_match_simple("^\\pL+$", owner, 0, 0)) {
    g_free(parcel->stem);
    parcel->stem = g_steal_pointer(&owner);
  }
}

/* Icons make one sprite, with a clip for each. */
static void
add_groups(Sorter *sorter, const GPtrArray *groups)
{
  g_autoptr(GPtrArray) icons = new_file_list();

  for (guint i = 0; i < groups->len && !g_cancellable_is_cancelled(sorter->cancellable); i++) {
    g_autoptr(RpParcel) parcel = read_files(sorter, groups->pdata[i], sorter->offer->kind);

    name_after_owner(parcel);
    if (parcel->error == NULL && parcel->kind == RP_ART_ICON && parcel->earlier == NULL &&
        rp_node_get_length(rp_node_get(parcel->sprite, "clips")) == parcel->source->files->len)
      g_ptr_array_extend(icons, groups->pdata[i], (GCopyFunc)(GCallback)g_object_ref, NULL);
    else
      add_pictures(sorter, g_steal_pointer(&parcel));
  }
  if (icons->len > 0)
    g_ptr_array_add(sorter->parcels, read_files(sorter, icons, RP_ART_ICON));
}

static gboolean
is_claimed(const Sorter *sorter, GFile *file)
{
  return g_file_is_native(file) &&
         !rp_input_set_check(sorter->claimed, g_file_peek_path(file), NULL);
}

/* Reading them all at once finds the pages that belong to atlases. */
static void
sort_loose_files(Sorter *sorter, const GPtrArray *files)
{
  g_autoptr(RpSource) all = rp_source_load(sorter->art, files, sorter->cancellable, NULL);
  g_autoptr(GPtrArray) groups = all != NULL ? group_files(sorter, all) : g_ptr_array_new();

  if (groups->len > RP_MAX_PARCELS ||
      (all != NULL && rp_import_find_previous(sorter->root, all->paths) != NULL)) {
    add_pictures(sorter, read_files(sorter, files, sorter->offer->kind));
    return;
  }
  for (guint i = 0; i < groups->len && sorter->offer->grouping == RP_GROUPING_APART; i++)
    add_pictures(sorter, read_files(sorter, groups->pdata[i], sorter->offer->kind));
  if (sorter->offer->grouping != RP_GROUPING_APART)
    add_groups(sorter, groups);
  for (guint i = 0; all != NULL && i < all->files->len; i++)
    rp_art_library_add_input(sorter->art, ((RpSourceFile *)all->files->pdata[i])->path,
                             sorter->claimed);
  for (guint i = 0; i < files->len; i++) {
    if (!is_claimed(sorter, files->pdata[i]))
      g_ptr_array_add(sorter->parcels, read_file(sorter, g_object_ref(files->pdata[i])));
  }
}

/* Folders called Idle and Attack are one figure's, but orc_idle and elf_idle are not. */
static gboolean
are_one_figure(const GPtrArray *files)
{
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  gboolean lacks_owner = FALSE;

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = rp_input_get_name(files->pdata[i]);
    g_autofree char *owner = find_owner(name);

    if (is_folder(files->pdata[i])) {
      lacks_owner |= *owner == '\0';
      g_ptr_array_add(names, g_steal_pointer(&name));
    }
  }
  return lacks_owner && rp_names_are_actions(names);
}

static void
sort_pictures(Sorter *sorter, const GPtrArray *files)
{
  g_autoptr(GPtrArray) loose = new_file_list();

  if (files->len == 1 || sorter->offer->sprite != NULL ||
      sorter->offer->grouping == RP_GROUPING_TOGETHER ||
      (sorter->offer->grouping == RP_GROUPING_GUESS && are_one_figure(files))) {
    add_pictures(sorter, read_files(sorter, files, sorter->offer->kind));
    return;
  }
  for (guint i = 0; i < files->len; i++) {
    if (is_folder(files->pdata[i]))
      add_pictures(sorter, read_file(sorter, g_object_ref(files->pdata[i])));
    else
      g_ptr_array_add(loose, g_object_ref(files->pdata[i]));
  }
  if (loose->len > 0)
    sort_loose_files(sorter, loose);
}

/* Fonts and emitters */

static void
add_emitter(Sorter *sorter, GFile *file)
{
  RpParcel *parcel = rp_parcel_read_emitter(sorter->art, file);

  for (guint i = 0; parcel->emitter != NULL && i < parcel->emitter->textures->len; i++)
    rp_input_set_add(sorter->claimed, g_file_peek_path(parcel->emitter->textures->pdata[i]));
  g_ptr_array_add(sorter->parcels, parcel);
}

/* Returns whether @file is a font, or stands for emitters. */
static gboolean
take_description(Sorter *sorter, GFile *file)
{
  g_autoptr(GPtrArray) emitters = new_file_list();
  g_autofree char *name = rp_input_get_name(file);

  if (rp_file_is_font(file)) {
    RpParcel *parcel = rp_parcel_read_font(sorter->art, file);

    rp_art_library_list_parts(sorter->art, RP_NAMES_FONT_FILE, parcel->font, sorter->claimed);
    g_ptr_array_add(sorter->parcels, parcel);
    return TRUE;
  }
  if (!rp_emitter_import_find(file, emitters) && sorter->offer->kind == RP_ART_EMITTER &&
      g_regex_match_simple("\\.(plist|pex|xml)$", name, G_REGEX_CASELESS, 0))
    g_ptr_array_add(emitters, g_object_ref(file));
  for (guint i = 0; i < emitters->len; i++)
    add_emitter(sorter, emitters->pdata[i]);
  return emitters->len > 0;
}

GPtrArray *
rp_offer_sort(const RpOffer *offer, RpArtLibrary *art, const RpNode *root,
              GCancellable *cancellable)
{
  g_autoptr(RpInputSet) claimed = rp_input_set_new();
  g_autoptr(GPtrArray) pictures = g_ptr_array_new();
  gboolean is_settled = offer->kind != RP_N_ART_KINDS || offer->sprite != NULL ||
                        offer->grouping == RP_GROUPING_TOGETHER;
  g_autoptr(GPtrArray) files =
      is_settled ? g_ptr_array_ref(offer->files) : rp_shelves_unpack(offer->files, art, root);
  Sorter sorter = {
    offer,  art, root, cancellable, g_ptr_array_new_with_free_func((GDestroyNotify)rp_parcel_free),
    claimed
  };

  for (guint i = 0; i < files->len; i++) {
    if (!take_description(&sorter, files->pdata[i]))
      g_ptr_array_add(pictures, files->pdata[i]);
  }
  for (guint i = pictures->len; i-- > 0;) {
    if (is_claimed(&sorter, pictures->pdata[i]))
      g_ptr_array_remove_index(pictures, i);
  }
  if (pictures->len > 0)
    sort_pictures(&sorter, pictures);
  return sorter.parcels;
}
