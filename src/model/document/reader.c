#include "model/document/reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/document/value.h"
#include "model/fields/types.h"
#include "model/tree/node-draft.h"
#include "model/tree/path.h"
#include "runtime/reading/slip.h"
#include "runtime/reading/spelling.h"

typedef struct {
  int format;
  GString *place;
  GError **error;
} Reader;

static RpNode *read_record(const RpType *type, RpNode *plain, const Reader *reader);

static RpNode *
fail_at_key(GString *place, const char *key)
{
  g_autofree char *step = rp_path_join("", key, NULL);

  g_string_prepend(place, step);
  return NULL;
}

static RpNode *
fail_at_index(GString *place, guint index)
{
  g_autofree char *step = rp_path_index("", index);

  g_string_prepend(place, step);
  return NULL;
}

static RpNode *
read_item(const RpField *field, RpNode *plain, const Reader *reader)
{
  if (field->kind == RP_KIND_RECORD)
    return read_record(field->type, plain, reader);
  return rp_value_from_node(field, plain, reader->error);
}

/* Reads each child of the list or map @plain. */
static RpNode *
read_collection(const RpField *field, RpNode *plain, const Reader *reader)
{
  for (guint i = 0; i < rp_node_get_length(plain); i++) {
    RpEntry entry = { rp_node_get_key(plain, i),
                      read_item(field, rp_node_get_nth(plain, i), reader) };

    if (entry.value == NULL)
      return entry.key != NULL ? fail_at_key(reader->place, entry.key)
                               : fail_at_index(reader->place, i);
    rp_draft_put(plain, i, entry);
  }
  if (field->shape == RP_SHAPE_SORTED_MAP)
    rp_draft_make_sorted(plain);
  return rp_node_ref(plain);
}

/* Reads the whole of @field: its list or map, if it has one. */
static RpNode *
read_field(const RpField *field, RpNode *plain, const Reader *reader)
{
  gboolean takes_list = field->shape == RP_SHAPE_LIST || field->shape == RP_SHAPE_ONE_OR_LIST;
  RpNodeKind kind = rp_node_get_kind(plain);

  if ((kind == RP_NODE_LIST && takes_list) || (kind == RP_NODE_MAP && rp_field_is_map(field)))
    return read_collection(field, plain, reader);
  if (field->shape == RP_SHAPE_ONE || field->shape == RP_SHAPE_ONE_OR_LIST)
    return read_item(field, plain, reader);
  rp_input_fail(reader->error, "%s",
                takes_list ? _("This must be a list, in [ ]")
                           : _("This must be an object, in { }"));
  return NULL;
}

/* The key of @map that means @wanted, or NULL. */
static const char *
find_key(const RpNode *map, const char *wanted)
{
  for (guint i = 0; i < rp_node_get_length(map); i++) {
    if (rp_spelling_matches(rp_node_get_key(map, i), wanted))
      return rp_node_get_key(map, i);
  }
  return NULL;
}

static const RpType *
choose_variant(const RpType *type, const RpNode *map, GError **error)
{
  const char *name = rp_node_get_text(map, find_key(map, type->fields[0].key));
  const RpType *variant = rp_type_find_variant(type, name);

  if (name == NULL)
    rp_input_fail(error, _("The key “%s” must say what kind this is"), type->fields[0].key);
  else if (variant == NULL)
    rp_input_fail(error,
                  type == &rp_element_type ? _("“%s” is not a kind of element")
                                           : _("“%s” is not a kind of step"),
                  name);
  return variant;
}

/* Exporters write null or "" for what a row does not have. */
static gboolean
is_left_out(const RpField *field, const RpNode *plain)
{
  const char *text = rp_node_as_text(plain);

  if (text != NULL)
    return text[0] == '\0' && field->kind != RP_KIND_TEXT;
  return rp_node_get_kind(plain) == RP_NODE_NULL;
}

static const char *
trim_key(const char *key)
{
  g_autofree char *trimmed = NULL;

  if (key[0] == '\0' || (!g_ascii_isspace(key[0]) && !g_ascii_isspace(key[strlen(key) - 1])))
    return key;
  trimmed = g_strstrip(g_strdup(key));
  return g_intern_string(trimmed);
}

/* Expressions read a command's own keys, so "310" there is a number like any other amount. */
static RpEntry
read_users_member(RpEntry member)
{
  const char *text = rp_node_as_text(member.value);

  return (RpEntry){ trim_key(member.key),
                    text != NULL ? rp_value_guess(text) : rp_node_ref(member.value) };
}

/* Whether a member before the one at @index, which is read, has come to mean the same key. */
static gboolean
repeats_key(const RpNode *map, guint index)
{
  const char *key = rp_node_get_key(map, index);

  for (guint i = 0; i < index; i++) {
    if (rp_node_get_key(map, i) == key && rp_node_get_nth(map, i) != NULL)
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_member(const RpType *type, RpNode *map, guint index, const Reader *reader)
{
  RpEntry member = { rp_node_get_key(map, index), rp_node_get_nth(map, index) };
  const RpField *field = rp_type_find_field_loosely(type, member.key);

  if (field != NULL && field->since > reader->format)
    field = NULL;
  if (field == NULL && !type->open)
    return TRUE;
  if (field != NULL && is_left_out(field, member.value)) {
    rp_draft_put(map, index, (RpEntry){ member.key });
    return TRUE;
  }
  member = field != NULL ? (RpEntry){ field->key, read_field(field, member.value, reader) }
                         : read_users_member(member);
  if (member.value == NULL)
    return FALSE;
  rp_draft_put(map, index, member);
  return !repeats_key(map, index) ||
         rp_input_fail(reader->error, _("The key “%s” is repeated"), member.key);
}

static RpNode *
read_members(const RpType *type, RpNode *map, const Reader *reader)
{
  for (guint i = 0; i < rp_node_get_length(map); i++) {
    const char *key = rp_node_get_key(map, i);

    if (!read_member(type, map, i, reader))
      return fail_at_key(reader->place, key);
  }
  rp_draft_make_record(map, type);
  return rp_node_ref(map);
}

static RpNode *
read_record(const RpType *type, RpNode *plain, const Reader *reader)
{
  if (rp_node_get_kind(plain) != RP_NODE_MAP)
    return rp_value_fail(&(RpField){ .kind = RP_KIND_RECORD }, reader->error);
  if (rp_node_get_length(plain) > RP_READER_MAX_KEYS) {
    g_set_error(reader->error, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT,
                _("This has more keys than the limit of %d"), RP_READER_MAX_KEYS);
    return NULL;
  }
  if (type->variants != NULL)
    type = choose_variant(type, plain, reader->error);
  return type != NULL ? read_members(type, plain, reader) : NULL;
}

RpNode *
rp_read_record(const RpType *type, RpNode *plain, int format, GString *place, GError **error)
{
  return read_record(type, plain, &(Reader){ format, place, error });
}

RpNode *
rp_read_items(const RpField *field, RpNode *plain, GString *place, GError **error)
{
  RpNodeKind kind = rp_node_get_kind(plain);
  const char *key = kind == RP_NODE_MAP && field->key != NULL ? find_key(plain, field->key) : NULL;
  Reader reader = { RP_FORMAT_VERSION, place, error };
  RpNode *read;

  if (kind == RP_NODE_LIST)
    return read_collection(field, plain, &reader);
  if (rp_node_get_kind(rp_node_get(plain, key)) == RP_NODE_LIST) {
    read = read_collection(field, rp_node_get(plain, key), &reader);
    return read != NULL ? read : fail_at_key(place, key);
  }
  read = read_item(field, plain, &reader);
  return read != NULL ? rp_node_new_list(&read, 1) : NULL;
}
