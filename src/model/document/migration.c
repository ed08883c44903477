#include "model/document/migration.h"

#include <string.h>

#include "model/document/walk.h"
#include "model/fields/expression.h"
#include "model/fields/phrase.h"
#include "model/fields/types.h"
#include "model/tree/children.h"
#include "model/tree/path.h"

#define ASIDE "own_"

typedef struct {
  int format;
  const RpType *command_type;
} Migration;

/* An "own_delay" that was there already moves on to "own_own_delay", so no two keys ever meet,
 * even for an expression, which ignores their case. */
static const char *
skip_prefixes(const char *key)
{
  while (g_ascii_strncasecmp(key, ASIDE, strlen(ASIDE)) == 0)
    key += strlen(ASIDE);
  return key;
}

static const RpChoice *
find_command_name(const char *key)
{
  return rp_field_find_choice(&(RpField){ .choices = rp_expression_command_names }, key);
}

/* Whether a newer format gives @key a meaning in a record of @type. */
static gboolean
is_taken(const Migration *migration, const RpType *type, const char *key)
{
  const char *stem = skip_prefixes(key);
  const RpField *field = rp_type_find_field_loosely(type, stem);
  const RpChoice *name;

  if (field != NULL)
    return field->since > migration->format;
  name = type == migration->command_type ? find_command_name(stem) : NULL;
  return name != NULL && name->since > migration->format;
}

static char *
set_aside(const Migration *migration, const RpType *type, const char *key)
{
  return type != NULL && is_taken(migration, type, key) ? g_strconcat(ASIDE, key, NULL) : NULL;
}

/* Returns @node with the keys moved in every record within it, or NULL if none has to move. */
static RpNode *
move_keys(const Migration *migration, const RpNode *node)
{
  g_autoptr(GArray) children = NULL;

  for (guint i = 0; i < rp_node_get_length(node); i++) {
    const char *key = rp_node_get_key(node, i);
    g_autofree char *new_key = set_aside(migration, rp_node_get_record_type(node), key);
    RpNode *new_value = move_keys(migration, rp_node_get_nth(node, i));

    if (children == NULL && (new_key != NULL || new_value != NULL))
      children = rp_children_copy(node, i);
    if (children != NULL)
      rp_children_add(children, new_key != NULL ? g_intern_string(new_key) : key,
                      new_value != NULL ? new_value : rp_node_ref(rp_node_get_nth(node, i)));
  }
  return children != NULL ? rp_children_to_like(children, node) : NULL;
}

static char *
rename_command_key(const char *key, gpointer user_data)
{
  const Migration *migration = user_data;
  const RpChoice *name = find_command_name(key);

  if (name != NULL && name->since <= migration->format)
    return NULL;
  return set_aside(migration, migration->command_type, key);
}

static gboolean
may_change(const RpField *field, gpointer user_data)
{
  return field->kind == RP_KIND_EXPRESSION || field->shown;
}

/* Texts hold values from format 2 on, so the braces of an older one are doubled. */
static char *
keep_meaning(const RpWalkPlace *place, const char *source, gpointer migration)
{
  if (place->field->shown)
    return place->node != NULL && strpbrk(source, "{}") != NULL ? rp_phrase_escape(source) : NULL;
  return rp_expression_rename_keys(source, "cmd", rename_command_key, migration);
}

static gboolean
takes_newer_event(const RpNode *machine, int format)
{
  const RpNode *rows = rp_node_get(machine, "transitions");

  for (guint i = 0; i < rp_node_get_length(rows); i++) {
    const char *name = rp_node_get_text(rp_node_get_nth(rows, i), "event");
    const RpChoice *event =
        name != NULL ? rp_field_find_choice(&(RpField){ .choices = rp_engine_events }, name) : NULL;

    if (event != NULL && event->since > format)
      return TRUE;
  }
  return FALSE;
}

/* A game may send a machine's events, so one that the engine has since taken up keeps its name, and
 * the machine does not hear the engine's. Takes @root. */
static RpNode *
keep_events(RpNode *root, int format)
{
  g_autoptr(RpNode) before = rp_node_ref(root);
  const RpNode *machines = rp_node_get(before, "machines");

  for (guint i = 0; i < rp_node_get_length(machines); i++) {
    if (takes_newer_event(rp_node_get_nth(machines, i), format)) {
      g_autofree char *path =
          rp_path_join("/machines", rp_node_get_key(machines, i), "no_turn_events", NULL);
      g_autoptr(RpNode) old = root;

      root = rp_path_replace(old, path, rp_node_new_bool(TRUE));
    }
  }
  return root;
}

RpNode *
rp_migrate(RpNode *root, int format)
{
  const RpType *battle_type = rp_type_find_field(rp_node_get_record_type(root), "battles")->type;
  Migration migration = { format, rp_type_find_field(battle_type, "commands")->type };
  g_autoptr(RpNode) moved = move_keys(&migration, root);
  g_autoptr(RpNode) followed = rp_walk(moved != NULL ? moved : root,
                                       &(RpWalker){ may_change, keep_meaning, NULL, &migration });

  return keep_events(rp_node_with(followed, "riposte", rp_node_new_int(RP_FORMAT_VERSION)), format);
}

typedef struct {
  RpMovedKeyFunc func;
  gpointer user_data;
  GHashTable *told;
} Listing;

/* Migrating keeps every child in its place, and shares those that it leaves alone. */
static void
list_moved(const Listing *listing, const RpNode *old, const RpNode *new, const char *path)
{
  for (guint i = 0; i < rp_node_get_length(old); i++) {
    const char *old_key = rp_node_get_key(old, i);
    const char *key = rp_node_get_key(new, i);
    gboolean has_moved = g_strcmp0(old_key, key) != 0;
    g_autofree char *place = NULL;

    if (!has_moved && rp_node_get_nth(old, i) == rp_node_get_nth(new, i))
      continue;
    place = key != NULL ? rp_path_join(path, key, NULL) : rp_path_index(path, i);
    if (has_moved && g_hash_table_add(listing->told, (gpointer)old_key))
      listing->func(old_key, place, listing->user_data);
    list_moved(listing, rp_node_get_nth(old, i), rp_node_get_nth(new, i), place);
  }
}

void
rp_migration_list_moved_keys(const RpNode *root, RpMovedKeyFunc func, gpointer user_data)
{
  g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);

  list_moved(&(Listing){ func, user_data, told }, rp_node_get_original(root), root, "");
}
