#include "model/editing/folders.h"

#include "model/document/name.h"
#include "model/editing/edits.h"
#include "model/tree/children.h"

#define MAX_DEPTH 8
#define EMPTY_KEY "empty_folders"

char *
rp_folder_from_text(const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text, "/", -1);
  GString *folder = g_string_new(NULL);
  guint depth = 0;

  for (char **part = parts; *part != NULL && depth < MAX_DEPTH; part++) {
    g_autofree char *name = rp_name_from_text(*part);

    if (*name != '\0')
      g_string_append_printf(folder, "%s%s", depth++ > 0 ? "/" : "", name);
  }
  return g_string_free(folder, FALSE);
}

char *
rp_folder_of(const RpNode *thing)
{
  const char *text = rp_node_as_text(rp_node_get(thing, "folder"));

  return text != NULL ? rp_folder_from_text(text) : g_strdup("");
}

GStrv
rp_folders_list_things(RpNode *root, const char *section, const char *folder)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  const RpNode *things = rp_node_get(root, section);

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    g_autofree char *own = rp_folder_of(rp_node_get_nth(things, i));
    g_autofree char *path = rp_path_join("", section, rp_node_get_key(things, i), NULL);

    if (*folder == '\0' || rp_path_is_within(own, folder))
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

/* The folder that an @entry of the empty ones names if it is of @section, or else NULL. */
static char *
read_entry(const RpNode *entry, const char *section)
{
  const char *text = rp_node_as_text(entry);

  return text != NULL && rp_path_is_within(text, section)
             ? rp_folder_from_text(text + strlen(section))
             : NULL;
}

GStrv
rp_folders_list_empty(const RpNode *root, const char *section)
{
  g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
  const RpNode *entries = rp_node_get(root, EMPTY_KEY);

  for (guint i = 0; i < rp_node_get_length(entries); i++) {
    g_autofree char *folder = read_entry(rp_node_get_nth(entries, i), section);

    if (folder != NULL && *folder != '\0')
      g_strv_builder_add(folders, folder);
  }
  return g_strv_builder_end(folders);
}

static void
replace_entries(RpNode **root, GArray *entries)
{
  rp_record_put(root, EMPTY_KEY, entries->len > 0 ? rp_children_to_list(entries) : NULL);
}

/* Takes @folder and those below it out of the empty ones; or with @outward, those around it. */
static void
forget(RpNode **root, const char *section, const char *folder, gboolean outward)
{
  const RpNode *entries = rp_node_get(*root, EMPTY_KEY);
  g_autoptr(GArray) kept = rp_children_new(rp_node_get_length(entries));

  for (guint i = 0; i < rp_node_get_length(entries); i++) {
    RpNode *entry = rp_node_get_nth(entries, i);
    g_autofree char *own = read_entry(entry, section);

    if (own == NULL || !(outward ? rp_path_is_within(folder, own) : rp_path_is_within(own, folder)))
      rp_children_add(kept, NULL, rp_node_ref(entry));
  }
  if (kept->len < rp_node_get_length(entries))
    replace_entries(root, kept);
}

static void
add_empty(RpNode **root, const char *section, const char *text)
{
  g_autofree char *folder = rp_folder_from_text(text);
  g_autofree char *entry = g_strconcat(section, "/", folder, NULL);
  g_auto(GStrv) things = rp_folders_list_things(*root, section, folder);
  g_autoptr(GArray) entries = rp_children_new(1);
  const RpNode *others;

  if (*folder == '\0' || things[0] != NULL)
    return;
  forget(root, section, folder, TRUE);
  others = rp_node_get(*root, EMPTY_KEY);
  for (guint i = 0; i < rp_node_get_length(others); i++)
    rp_children_add(entries, NULL, rp_node_ref(rp_node_get_nth(others, i)));
  rp_children_add(entries, NULL, rp_node_new_text(entry));
  replace_entries(root, entries);
}

RpNode *
rp_folders_add(RpNode *root, const char *section, const char *folder)
{
  RpNode *result = rp_node_ref(root);

  add_empty(&result, section, folder);
  return result;
}

static RpNode *
with_folder(RpNode *thing, const char *text)
{
  g_autofree char *folder = rp_folder_from_text(text);

  return rp_node_with(thing, "folder", *folder != '\0' ? rp_node_new_text(folder) : NULL);
}

RpNode *
rp_folders_put(RpNode *root, GStrv paths, const char *folder)
{
  RpNode *result = rp_node_ref(root);

  for (char **path = paths; *path != NULL; path++) {
    RpNode *thing = rp_path_lookup(root, *path);
    g_auto(GStrv) keys = rp_path_split(*path);

    if (thing == NULL)
      continue;
    rp_record_put_at(&result, *path, with_folder(thing, folder));
    forget(&result, keys[0], folder, TRUE);
  }
  return result;
}

/* Where @own is once @folder is @new_folder, or NULL if it lies elsewhere. */
static char *
follow(const char *own, const char *folder, const char *new_folder)
{
  return rp_path_is_within(own, folder) ? g_strconcat(new_folder, own + strlen(folder), NULL)
                                        : NULL;
}

RpNode *
rp_folders_rename(RpNode *root, const char *section, const char *folder, const char *new_folder)
{
  const RpNode *things = rp_node_get(root, section);
  g_autoptr(GArray) renamed = rp_children_new(rp_node_get_length(things));
  g_auto(GStrv) empty = rp_folders_list_empty(root, section);
  RpNode *result;

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    RpNode *thing = rp_node_get_nth(things, i);
    g_autofree char *own = rp_folder_of(thing);
    g_autofree char *moved = follow(own, folder, new_folder);

    rp_children_add(renamed, rp_node_get_key(things, i),
                    moved != NULL ? with_folder(thing, moved) : rp_node_ref(thing));
  }
  result =
      rp_node_with(root, section, things != NULL ? rp_children_to_like(renamed, things) : NULL);
  forget(&result, section, folder, FALSE);
  for (char **own = empty; *own != NULL; own++) {
    g_autofree char *moved = follow(*own, folder, new_folder);

    if (moved != NULL)
      add_empty(&result, section, moved);
  }
  return result;
}
