#include "model/edits.h"

#include <string.h>

#include "model/built-in-moves.h"
#include "model/children.h"
#include "model/name.h"
#include "model/types.h"

RpNode *
rp_edit_new_record(const RpType *type)
{
  if (type->variants != NULL)
    type = type->variants[0];
  if (type->group != NULL)
    return rp_node_build(type, type->fields[0].key, rp_node_new_text(type->name), NULL);
  return rp_node_new_record(type, NULL, 0);
}

static double
clamp_to_range(const RpField *field, double value)
{
  return field->min == field->max ? value : CLAMP(value, field->min, field->max);
}

RpNode *
rp_edit_new_value(const RpField *field)
{
  if (field->fallback_text != NULL)
    return rp_node_new_text(field->fallback_text);
  switch (field->kind) {
  case RP_KIND_BOOL:
    return rp_node_new_bool(field->fallback != 0);
  case RP_KIND_INT:
  case RP_KIND_EXPRESSION:
    return rp_node_new_int((gint64)clamp_to_range(field, field->fallback));
  case RP_KIND_NUMBER:
    return rp_node_new_number(clamp_to_range(field, field->fallback));
  case RP_KIND_POINT:
    return rp_node_new_point((int)clamp_to_range(field, field->fallback_point[0]),
                             (int)clamp_to_range(field, field->fallback_point[1]));
  case RP_KIND_RECORD:
    return rp_edit_new_record(field->type);
  case RP_KIND_CHOICE:
    return rp_node_new_text(field->choices[0].key);
  default:
    return rp_node_new_text(field->kind == RP_KIND_COLOR ? "#ffffff" : "");
  }
}

RpNode *
rp_edit_get_default(const RpField *field)
{
  if (field->shape != RP_SHAPE_ONE || field->kind == RP_KIND_RECORD || field->optional ||
      field->required)
    return NULL;
  return rp_edit_new_value(field);
}

gboolean
rp_edit_is_default(const RpField *field, const RpNode *value)
{
  g_autoptr(RpNode) fallback = NULL;

  if (value == NULL)
    return TRUE;
  if (field->shape != RP_SHAPE_ONE || (field->kind == RP_KIND_RECORD && !field->optional))
    return rp_node_get_kind(value) >= RP_NODE_LIST && rp_node_get_length(value) == 0;
  fallback = rp_edit_get_default(field);
  if (fallback != NULL && field->kind == RP_KIND_NUMBER)
    return rp_node_as_number(value) == rp_node_as_number(fallback);
  return rp_node_equal(value, fallback);
}

char *
rp_edit_make_unique_name(const RpNode *map, const char *text)
{
  g_autofree char *wanted = rp_name_from_text(text);
  const char *dash = strrchr(wanted, '-');
  gboolean is_numbered =
      dash != NULL && g_ascii_string_to_unsigned(dash + 1, 10, 0, G_MAXUINT, NULL, NULL);
  int stem_length = (int)(is_numbered ? (gsize)(dash - wanted) : strlen(wanted));
  char *name = g_strdup(wanted);

  for (guint number = 2; rp_node_find_key(map, name) >= 0; number++) {
    g_free(name);
    name = g_strdup_printf("%.*s-%u", stem_length, wanted, number);
  }
  return name;
}

RpNode *
rp_edit_set(RpNode *root, const char *path, RpNode *value)
{
  gboolean is_element;
  const RpField *field = rp_path_get_field(root, path, &is_element);

  if (field != NULL && !is_element && rp_edit_is_default(field, value))
    g_clear_pointer(&value, rp_node_unref);
  return rp_path_replace(root, path, value);
}

void
rp_record_put(RpNode **record, const char *key, RpNode *value)
{
  g_autoptr(RpNode) old = *record;
  const RpType *type = rp_node_get_record_type(old);

  if (type != NULL && value != NULL && rp_edit_is_default(rp_type_find_field(type, key), value))
    g_clear_pointer(&value, rp_node_unref);
  *record = rp_node_with(old, key, value);
}

void
rp_record_put_at(RpNode **record, const char *path, RpNode *value)
{
  g_autoptr(RpNode) old = *record;

  *record = rp_edit_set(old, path, value);
}

static RpNode *
new_map_of(const char *key, RpNode *value)
{
  return rp_node_new_map(&(RpEntry){ key, value }, 1, FALSE);
}

/* Two actors who face each other, cast from the project's first characters. */
static RpNode *
new_cast(RpNode *root)
{
  static const char *const sides[] = { "left", "right" };
  RpNode *characters = rp_node_get(root, "characters");
  guint count = rp_node_get_length(characters);
  g_autoptr(GArray) cast = rp_children_new(G_N_ELEMENTS(sides));

  for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
    const char *character = count > 0 ? rp_node_get_key(characters, i % count) : NULL;

    rp_children_add(cast, count > 1 ? character : sides[i],
                    rp_node_build(&rp_cast_type, "character",
                                  character != NULL ? rp_node_new_text(character) : NULL, "side",
                                  rp_node_new_text(sides[i]), NULL));
  }
  return rp_children_to_map(cast, FALSE);
}

/* A new thing shows something at once, so that there is something to change. */
static RpNode *
new_thing(RpNode *root, const RpField *field)
{
  const RpType *type = field->type;

  if (type == &rp_move_type)
    return rp_node_ref(rp_node_get(rp_built_in_moves_get(), "attack"));
  if (type == &rp_machine_type)
    return rp_node_build(type, "states", new_map_of("idle", rp_edit_new_record(&rp_state_type)),
                         NULL);
  if (type == &rp_character_type)
    return rp_node_build(type, "stats", new_map_of("hp", rp_node_new_int(100)), NULL);
  if (type == &rp_battle_type)
    return rp_node_build(type, "cast", new_cast(root), NULL);
  if (field->refers == RP_NAMES_MOVE)
    return rp_node_new_text("attack");
  return rp_edit_new_value(field);
}

RpNode *
rp_edit_add(RpNode *root, const char *map_path, const char *name, RpNode *value, char **new_path)
{
  const RpField *field = rp_path_get_field(root, map_path, NULL);
  g_autofree char *unique = NULL;
  g_autofree char *path = NULL;

  g_return_val_if_fail(field != NULL && rp_field_is_map(field), NULL);

  if (name == NULL)
    name = field->type != NULL ? field->type->name : "new";
  unique = rp_edit_make_unique_name(rp_path_lookup(root, map_path), name);
  path = rp_path_join(map_path, unique, NULL);
  if (new_path != NULL)
    *new_path = g_strdup(path);
  return rp_path_replace(root, path, value != NULL ? value : new_thing(root, field));
}

RpNode *
rp_edit_duplicate(RpNode *root, const char *path, char **new_path)
{
  g_autofree char *map_path = rp_path_get_parent(path);
  g_autofree char *name = rp_path_get_leaf(path);
  RpNode *original = rp_path_lookup(root, path);
  gboolean has_id = rp_node_get_kind(original) == RP_NODE_RECORD && rp_node_get(original, "id");

  /* A server's id can mean only one thing, so it stays with the original. */
  return rp_edit_add(root, map_path, name,
                     has_id ? rp_node_with(original, "id", NULL) : rp_node_ref(original), new_path);
}
