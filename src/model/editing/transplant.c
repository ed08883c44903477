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
 * could not come along to the @namesake. */
static RpNode *
strip(RpNode *thing, const RpNode *namesake)
{
  static const char *const remarks[] = { "folder", "source", RP_DISMISSED_KEY };
  RpNode *stripped = rp_node_ref(thing);

  for (guint i = 0; i < G_N_ELEMENTS(remarks); i++)
    rp_record_put(&stripped, remarks[i], NULL);
  if (rp_node_get(namesake, "id") == NULL)
    rp_record_put(&stripped, "id", NULL);
  return stripped;
}

/* A hash of the letters and whole numbers in @node. No renaming here changes it, since that adds
 * only digits and marks to texts. */
static guint
sum_letters(const RpNode *node)
{
  guint sum = 0;

  for (const char *c = rp_node_as_text(node); c != NULL && *c != '\0'; c++)
    sum = g_ascii_isalpha(*c) || (guchar)*c > 127 ? sum * 31 + (guchar)*c : sum;
  for (guint i = 0; i < rp_node_get_length(node); i++)
    sum += sum_letters(rp_node_get_nth(node, i));
  return sum + (guint)rp_node_as_int(node);
}

typedef enum {
  FITS,    /* the name is free, or means the same */
  MAY_FIT, /* they differ, but perhaps only in the numbers after the names that they use */
  CANNOT_FIT,
} Fit;

static Fit
compare(RpNode *thing, RpNode *namesake)
{
  g_autoptr(RpNode) one = namesake != NULL ? strip(thing, namesake) : NULL;
  g_autoptr(RpNode) other = namesake != NULL ? strip(namesake, namesake) : NULL;

  if (rp_node_equal(one, other))
    return FITS;
  return sum_letters(one) == sum_letters(other) ? MAY_FIT : CANNOT_FIT;
}

/* Gives @graft, which now reads as @thing, the next name that may fit. */
static void
find_name(RpNode *root, RpNode *donor, Graft *graft, RpNode *thing)
{
  do {
    g_free(graft->new_name);
    graft->new_name = g_strdup_printf("%s-%u", graft->name, ++graft->number);
  } while (get_thing(donor, graft) != NULL ||
           compare(thing, find_namesake(root, graft)) == CANNOT_FIT);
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

/* The @doubtful things that need none of the others, whose renaming would make them read otherwise;
 * or all, if they need each other. */
static GPtrArray *
pick_independent(GPtrArray *doubtful, GHashTable *users)
{
  g_autoptr(GHashTable) waiting = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) ready = g_ptr_array_new();

  for (guint i = 0; i < doubtful->len; i++)
    rp_needs_follow(users, ((Graft *)doubtful->pdata[i])->path, waiting);
  for (guint i = 0; i < doubtful->len; i++) {
    if (!g_hash_table_contains(waiting, ((Graft *)doubtful->pdata[i])->path))
      g_ptr_array_add(ready, doubtful->pdata[i]);
  }
  return g_ptr_array_ref(ready->len > 0 ? ready : doubtful);
}

/* Renames the things that surely clash, or else some that still differ. Returns whether any did. */
static gboolean
resolve_clashes(RpNode *root, RpNode *donor, RpNode *renamed, const GPtrArray *grafts,
                GHashTable *users)
{
  g_autoptr(GPtrArray) sure = g_ptr_array_new();
  g_autoptr(GPtrArray) doubtful = g_ptr_array_new();
  g_autoptr(GPtrArray) due = NULL;

  for (guint i = 0; i < grafts->len; i++) {
    Fit fit = compare(get_thing(renamed, grafts->pdata[i]), find_namesake(root, grafts->pdata[i]));

    if (fit != FITS)
      g_ptr_array_add(fit == CANNOT_FIT ? sure : doubtful, grafts->pdata[i]);
  }
  due = sure->len > 0 ? g_ptr_array_ref(sure) : pick_independent(doubtful, users);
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
