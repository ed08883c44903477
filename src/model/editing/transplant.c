#include "model/editing/transplant.h"

#include <glib/gi18n.h>

#include "model/document/built-ins.h"
#include "model/editing/edits.h"
#include "model/editing/needs.h"
#include "model/editing/references.h"
#include "model/fields/types.h"

/* One of the donor's things. */
typedef struct {
  const RpField *section;
  const char *name;
  char *path;
  char *new_name;
  guint number; /* the last that was tried after its name */
} Graft;

static void
graft_free(Graft *graft)
{
  g_free(graft->path);
  g_free(graft->new_name);
  g_free(graft);
}

static GPtrArray *
list_grafts(RpNode *donor)
{
  GPtrArray *grafts = g_ptr_array_new_with_free_func((GDestroyNotify)graft_free);

  for (const RpField *field = rp_project_type.fields; field->key != NULL; field++) {
    const RpNode *things = rp_field_is_map(field) ? rp_node_get(donor, field->key) : NULL;

    for (guint i = 0; i < rp_node_get_length(things); i++) {
      const char *name = rp_node_get_key(things, i);
      Graft graft = { field, name, rp_path_join("", field->key, name, NULL), g_strdup(name), 1 };

      g_ptr_array_add(grafts, g_memdup2(&graft, sizeof graft));
    }
  }
  return grafts;
}

static RpNode *
get_thing(RpNode *root, const Graft *graft)
{
  return rp_node_get(rp_node_get(root, graft->section->key), graft->new_name);
}

/* What its new name means in @root so far, or NULL. */
static RpNode *
find_namesake(RpNode *root, const Graft *graft)
{
  RpNode *own = get_thing(root, graft);

  return own != NULL ? own : rp_node_get(rp_built_ins_get(graft->section->keys), graft->new_name);
}

/* Where a thing is filed or was imported from makes no difference in a battle. Nor does an id that
 * could not come along. */
static gboolean
clashes(RpNode *thing, RpNode *namesake)
{
  static const char *const remarks[] = { "folder", "source", RP_DISMISSED_KEY, "id" };
  g_autoptr(RpNode) one = rp_node_ref(thing);
  g_autoptr(RpNode) other = rp_node_ref(namesake);
  guint n_ignored = G_N_ELEMENTS(remarks) - (rp_node_get(namesake, "id") != NULL);

  if (namesake == NULL)
    return FALSE;
  for (guint i = 0; i < n_ignored; i++) {
    rp_record_put(&one, remarks[i], NULL);
    rp_record_put(&other, remarks[i], NULL);
  }
  return !rp_node_equal(one, other);
}

/* Gives @graft, which now reads as @thing, the next name that is free or that means the same. */
static void
find_name(RpNode *root, RpNode *donor, Graft *graft, RpNode *thing)
{
  do {
    g_free(graft->new_name);
    graft->new_name = g_strdup_printf("%s-%u", graft->name, ++graft->number);
  } while (get_thing(donor, graft) != NULL || clashes(thing, find_namesake(root, graft)));
}

/* Returns @donor with the new names, or NULL if one of them collides with a key of its own. */
static RpNode *
apply_names(RpNode *donor, const GPtrArray *grafts)
{
  RpNode *result = rp_node_ref(donor);

  for (const RpField *field = rp_project_type.fields; field->key != NULL && result != NULL;
       field++) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *map_path = rp_path_join("", field->key, NULL);
    g_autoptr(RpNode) old = result;

    for (guint i = 0; i < grafts->len; i++) {
      const Graft *graft = grafts->pdata[i];

      if (graft->section == field && graft->number > 1)
        g_hash_table_insert(names, (char *)graft->name, graft->new_name);
    }
    result = g_hash_table_size(names) > 0 ? rp_references_rename_all(old, map_path, names)
                                          : rp_node_ref(old);
  }
  return result;
}

/* Renames the things that clash, but not yet those that need one of them, since they will then read
 * otherwise. Things that need each other go together. Returns whether any clashed. */
static gboolean
resolve_clashes(RpNode *root, RpNode *donor, RpNode *renamed, const GPtrArray *grafts,
                GHashTable *users)
{
  g_autoptr(GPtrArray) clashing = g_ptr_array_new();
  g_autoptr(GPtrArray) ready = g_ptr_array_new();
  g_autoptr(GHashTable) waiting = g_hash_table_new(g_str_hash, g_str_equal);
  const GPtrArray *due;

  for (guint i = 0; i < grafts->len; i++) {
    Graft *graft = grafts->pdata[i];

    if (clashes(get_thing(renamed, graft), find_namesake(root, graft))) {
      g_ptr_array_add(clashing, graft);
      rp_needs_follow(users, graft->path, waiting);
    }
  }
  for (guint i = 0; i < clashing->len; i++) {
    if (!g_hash_table_contains(waiting, ((Graft *)clashing->pdata[i])->path))
      g_ptr_array_add(ready, clashing->pdata[i]);
  }
  due = ready->len > 0 ? ready : clashing;
  for (guint i = 0; i < due->len; i++)
    find_name(root, donor, due->pdata[i], get_thing(renamed, due->pdata[i]));
  return due->len > 0;
}

/* A server's id can mean only one thing, so it stays with the one that has it. */
static RpNode *
ref_without_taken_id(RpNode *root, const Graft *graft, RpNode *thing)
{
  const char *id = rp_node_as_text(rp_node_get(thing, "id"));

  return rp_references_find_id(rp_node_get(root, graft->section->key), id) != NULL
             ? rp_node_with(thing, "id", NULL)
             : rp_node_ref(thing);
}

static void
add_things(RpNode *root, RpNode *renamed, const GPtrArray *grafts, RpTransplant *result)
{
  *result = (RpTransplant){ rp_node_ref(root),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free) };
  for (guint i = 0; i < grafts->len; i++) {
    const Graft *graft = grafts->pdata[i];
    char *path = rp_path_join("", graft->section->key, graft->new_name, NULL);

    g_hash_table_insert(result->paths, g_strdup(graft->path), path);
    if (find_namesake(root, graft) != NULL)
      continue;
    rp_record_put_at(&result->root, path,
                     ref_without_taken_id(root, graft, get_thing(renamed, graft)));
    result->n_added++;
    result->n_renamed += graft->number > 1;
  }
}

gboolean
rp_transplant(RpNode *root, RpNode *donor, RpTransplant *result, GError **error)
{
  g_autoptr(GPtrArray) grafts = list_grafts(donor);
  g_autoptr(GHashTable) needs = rp_needs_find(donor);
  g_autoptr(GHashTable) users = rp_needs_reverse(needs);
  g_autoptr(RpNode) renamed = rp_node_ref(donor);

  while (renamed != NULL && resolve_clashes(root, donor, renamed, grafts, users)) {
    rp_node_unref(renamed);
    renamed = apply_names(donor, grafts);
  }
  if (renamed == NULL)
    return rp_input_fail(
        error, _("A name is taken, and so is its numbered form. Rename the thing first."));
  add_things(root, renamed, grafts, result);
  return TRUE;
}

void
rp_transplant_clear(RpTransplant *transplant)
{
  g_clear_pointer(&transplant->root, rp_node_unref);
  g_clear_pointer(&transplant->paths, g_hash_table_unref);
}
