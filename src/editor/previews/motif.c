#include "editor/previews/motif.h"

#include "model/document/built-ins.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

/* How far into a list the search goes, since a battle may have very many commands. */
#define MAX_ITEMS 32

static RpNode *
find_thing(RpNode *root, RpNames names, const char *name)
{
  for (const RpField *section = rp_project_type.fields; section->key != NULL; section++) {
    RpNode *thing = section->keys == names && names != RP_NAMES_NONE
                        ? rp_node_get(rp_node_get(root, section->key), name)
                        : NULL;

    if (thing != NULL)
      return thing;
  }
  return rp_node_get(rp_built_ins_get(names), name);
}

static const char *
get_text(const RpNode *record, const char *key)
{
  return rp_node_as_text(rp_node_get(record, key));
}

static RpNode *
find_clip(const RpNode *sprite, const char *name)
{
  const char *alias = get_text(rp_node_get(sprite, "aliases"), name);

  return rp_node_get(rp_node_get(sprite, "clips"), alias != NULL ? alias : name);
}

static RpMotif
show_sprite(const RpNode *sprite, const char *clip_name, RpNode *skin)
{
  RpNode *clip = find_clip(sprite, clip_name != NULL ? clip_name : "stand");

  return (RpMotif){ clip != NULL ? clip : rp_node_get_nth(rp_node_get(sprite, "clips"), 0),
                    .skin = skin };
}

static RpMotif search_record(RpNode *root, const RpNode *record, gboolean enters_arenas);

static RpMotif
search_field(RpNode *root, const RpNode *record, const RpField *field, gboolean enters_arenas)
{
  RpNode *value = rp_node_get(record, field->key);
  const char *name = rp_node_as_text(value);
  RpMotif found = { 0 };

  if (field->refers == RP_NAMES_IMAGE && name != NULL)
    return (RpMotif){ value };
  if (field->refers == RP_NAMES_SPRITE)
    return show_sprite(find_thing(root, field->refers, name), get_text(record, "clip"),
                       rp_node_get(record, "skin"));
  if (field->refers == RP_NAMES_EMITTER)
    return rp_motif_of_thing(root, find_thing(root, field->refers, name));
  if (field->refers == RP_NAMES_ARENA && enters_arenas)
    return search_record(root, find_thing(root, field->refers, name), FALSE);
  if (rp_node_get_kind(value) == RP_NODE_RECORD)
    return search_record(root, value, enters_arenas);
  for (guint i = 0; i < MIN(rp_node_get_length(value), MAX_ITEMS) && found.art == NULL; i++)
    found = search_record(root, rp_node_get_nth(value, i), enters_arenas);
  return found;
}

static RpMotif
search_record(RpNode *root, const RpNode *record, gboolean enters_arenas)
{
  const RpType *type = rp_node_get_record_type(record);
  RpMotif found = { 0 };

  for (guint i = 0; type != NULL && i < rp_node_get_length(record) && found.art == NULL; i++) {
    const RpField *field = rp_type_find_field(type, rp_node_get_key(record, i));

    if (field != NULL)
      found = search_field(root, record, field, enters_arenas);
  }
  return found;
}

RpMotif
rp_motif_of_thing(RpNode *root, RpNode *thing)
{
  const RpType *type = rp_node_get_record_type(thing);

  if (type == &rp_sprite_type)
    return show_sprite(thing, NULL, NULL);
  if (type == &rp_emitter_type)
    return (RpMotif){ thing, find_thing(root, RP_NAMES_SPRITE, get_text(thing, "sprite")) };
  return search_record(root, thing, TRUE);
}

/* The sprite whose clips the field at @path chooses from: the one that its record names, the one
 * that it lies in, or else the performer's. */
static RpNode *
find_sprite_at(RpNode *root, const char *path, const char *performer)
{
  g_autofree char *record_path = rp_path_get_parent(path);
  g_autofree char *thing_path = rp_path_truncate(path, 2);
  const RpNode *namer = rp_path_lookup(root, record_path);
  RpNode *thing = rp_path_lookup(root, thing_path);

  if (rp_node_get_record_type(thing) == &rp_sprite_type)
    return thing;
  if (get_text(namer, "sprite") == NULL)
    namer = find_thing(root, RP_NAMES_CHARACTER, performer);
  return find_thing(root, RP_NAMES_SPRITE, get_text(namer, "sprite"));
}

RpMotif
rp_motif_of_option(RpNode *root, const char *path, const char *name, const char *performer)
{
  const RpField *field = rp_path_get_field(root, path, NULL);
  RpNames names = field != NULL ? field->refers : RP_NAMES_NONE;

  if (names == RP_NAMES_CLIP)
    return (RpMotif){ find_clip(find_sprite_at(root, path, performer), name) };
  return rp_motif_of_thing(root,
                           find_thing(root, names == RP_NAMES_SKILL ? RP_NAMES_MOVE : names, name));
}
