#include "model/editing/folders.h"

#include "model/document/name.h"
#include "model/editing/edits.h"
#include "model/tree/children.h"

#define MAX_DEPTH 8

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

    if (thing != NULL)
      rp_record_put_at(&result, *path, with_folder(thing, folder));
  }
  return result;
}

RpNode *
rp_folders_rename(RpNode *root, const char *section, const char *folder, const char *new_folder)
{
  const RpNode *things = rp_node_get(root, section);
  g_autoptr(GArray) renamed = rp_children_new(rp_node_get_length(things));

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    RpNode *thing = rp_node_get_nth(things, i);
    g_autofree char *own = rp_folder_of(thing);
    g_autofree char *moved =
        rp_path_is_within(own, folder) ? g_strconcat(new_folder, own + strlen(folder), NULL) : NULL;

    rp_children_add(renamed, rp_node_get_key(things, i),
                    moved != NULL ? with_folder(thing, moved) : rp_node_ref(thing));
  }
  return rp_node_with(root, section, things != NULL ? rp_children_to_like(renamed, things) : NULL);
}
