#include "model/editing/offers.h"

#include "model/document/built-in-moves.h"
#include "model/document/built-ins.h"
#include "model/document/walk.h"
#include "model/fields/types.h"
#include "model/tree/path.h"
#include "runtime/program/vocabulary.h"

typedef struct {
  RpNames names;
  GHashTable *seen;
  GPtrArray *list; /* of borrowed names */
  guint limit;     /* past which no more of a map's keys are added */
} Offer;

/* The names that the engine itself knows. */
static const char *const standard_names[][8] = {
  [RP_NAMES_CLIP] = { "stand", "attack", "defense", "dead", "walk" },
  [RP_NAMES_MARKER] = { "hit" },
  [RP_NAMES_STAT] = { "hp", "max_hp" },
};

static void
add(Offer *offer, const char *name)
{
  if (g_hash_table_add(offer->seen, (gpointer)name))
    g_ptr_array_add(offer->list, (gpointer)name);
}

static void
add_keys(Offer *offer, const RpNode *map)
{
  for (guint i = 0; i < rp_node_get_length(map) && offer->list->len < offer->limit; i++)
    add(offer, rp_node_get_key(map, i));
}

static gboolean
mentions_names(const RpField *field, gpointer user_data)
{
  const Offer *offer = user_data;

  return field->refers == offer->names || field->keys == offer->names;
}

static char *
add_value(const RpWalkPlace *place, const char *text, gpointer user_data)
{
  if (place->field->refers == ((Offer *)user_data)->names)
    add(user_data, text);
  return NULL;
}

static char *
add_key(const RpWalkPlace *place, const char *key, gpointer user_data)
{
  if (place->field->keys == ((Offer *)user_data)->names)
    add(user_data, key);
  return NULL;
}

static void
add_in_use(Offer *offer, RpNode *root)
{
  rp_node_unref(rp_walk(root, &(RpWalker){ mentions_names, add_value, add_key, offer }));
}

static void
add_standard(Offer *offer)
{
  RpNode *moves = rp_built_in_moves_get();

  for (guint i = 0;
       offer->names < G_N_ELEMENTS(standard_names) && standard_names[offer->names][i] != NULL; i++)
    add(offer, standard_names[offer->names][i]);
  for (guint i = 0; i < rp_node_get_length(moves); i++)
    add_in_use(offer, rp_node_get_nth(moves, i));
  add_keys(offer, offer->names == RP_NAMES_SKILL ? moves : rp_built_ins_get(offer->names));
  for (const RpChoice *event = rp_engine_events;
       offer->names == RP_NAMES_EVENT && event->key != NULL; event++)
    add(offer, event->key);
}

/* Adds the keys of the map in @record that defines @names. Returns whether its type has one. */
static gboolean
add_defined(Offer *offer, const RpNode *record, RpNames names)
{
  const RpType *type = rp_node_get_record_type(record);

  if (type == NULL)
    return FALSE;
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (field->keys == names && field->kind == RP_KIND_RECORD) {
      add_keys(offer, rp_node_get(record, field->key));
      return TRUE;
    }
  }
  return FALSE;
}

/* Within a sprite, or beside a field that names one, a clip is one of that sprite's. */
static gboolean
add_clips_of_sprite(Offer *offer, RpNode *root, RpNode *thing, const char *path)
{
  g_autofree char *parent = rp_path_get_parent(path);
  RpNode *record = rp_path_lookup(root, parent);
  const RpType *type = rp_node_get_record_type(record);
  RpNode *sprite;

  if (type == NULL || rp_type_find_field(type, "sprite") == NULL)
    return add_defined(offer, thing, RP_NAMES_CLIP);
  sprite = rp_node_get(rp_node_get(root, "sprites"), rp_node_get_text(record, "sprite"));
  add_defined(offer, sprite, RP_NAMES_CLIP);
  add_keys(offer, rp_node_get(sprite, "aliases"));
  return TRUE;
}

/* Those that join by a command are not in the cast. */
static void
add_guests(Offer *offer, const RpNode *commands)
{
  for (guint i = 0; i < rp_node_get_length(commands) && offer->list->len < offer->limit; i++) {
    const RpNode *command = rp_node_get_nth(commands, i);

    if (rp_node_get(command, "as") != NULL && rp_node_get_text(command, "attacker") != NULL)
      add(offer, rp_node_get_text(command, "attacker"));
  }
}

static gboolean
is_in_command(const char *path)
{
  g_auto(GStrv) keys = rp_path_split(path);

  return g_strv_length(keys) > 2 && g_str_equal(keys[0], "battles") &&
         g_str_equal(keys[2], "commands");
}

static void
gather(Offer *offer, RpNode *root, const char *path, gboolean for_value)
{
  g_autofree char *thing_path = rp_path_truncate(path, 2);
  RpNode *thing = rp_path_lookup(root, thing_path);

  if (offer->names == RP_NAMES_INPUT) {
    add_keys(offer, rp_node_get(thing, "inputs"));
    return;
  }
  if (offer->names == RP_NAMES_ACTOR || offer->names == RP_NAMES_STATE) {
    add_defined(offer, thing, offer->names);
    if (offer->names == RP_NAMES_ACTOR && is_in_command(path))
      add_guests(offer, rp_node_get(thing, "commands"));
    return;
  }
  if (offer->names == RP_NAMES_CLIP && for_value && add_clips_of_sprite(offer, root, thing, path))
    return;
  /* A name that must exist is offered only if it does, so that a dangling one does not spread. */
  if (!add_defined(offer, root, offer->names) || offer->names == RP_NAMES_STATUS) {
    if (offer->names == RP_NAMES_SKILL)
      add_defined(offer, root, RP_NAMES_MOVE);
    add_in_use(offer, root);
  }
  add_standard(offer);
  if (offer->names == RP_NAMES_SKILL && is_in_command(path)) {
    add(offer, RP_CMD_JOIN);
    add(offer, RP_CMD_LEAVE);
  }
}

static GStrv
list(RpNode *root, RpNames names, const char *path, gboolean for_value)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) found = g_ptr_array_new();

  if (names != RP_NAMES_NONE)
    gather(&(Offer){ names, seen, found, G_MAXUINT }, root, path, for_value);
  g_ptr_array_add(found, NULL);
  return g_strdupv((GStrv)found->pdata);
}

GStrv
rp_offers_list_names(RpNode *root, RpNames names, const char *path)
{
  return list(root, names, path, FALSE);
}

GStrv
rp_offers_list_values(RpNode *root, const char *path)
{
  const RpField *field = rp_path_get_field(root, path, NULL);

  return list(root, field != NULL ? field->refers : RP_NAMES_NONE, path, TRUE);
}

const char *
rp_offers_find_alike(RpNode *root, RpNames names, const char *path, const char *name,
                     RpLikeness likeness)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) found = g_ptr_array_new();
  g_autoptr(RpDictionary) dictionary = rp_dictionary_new();

  gather(&(Offer){ names, seen, found, RP_DICTIONARY_MAX_WORDS }, root, path, TRUE);
  for (guint i = 0; i < found->len; i++) {
    if (g_str_equal(found->pdata[i], name))
      return found->pdata[i];
    rp_dictionary_add(dictionary, found->pdata[i], found->pdata[i]);
  }
  return rp_dictionary_find(dictionary, name, likeness);
}

gboolean
rp_offers_is_standard(RpNames names, const char *name)
{
  g_autoptr(RpNode) empty = rp_node_new_record(&rp_project_type, NULL, 0);
  g_auto(GStrv) standard = list(empty, names, "", FALSE);

  return g_strv_contains((const char *const *)standard, name);
}
