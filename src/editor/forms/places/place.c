#include "editor/forms/places/place.h"

#include <glib/gi18n.h>

#include "model/document/value.h"
#include "model/fields/types.h"

#define MAX_SUMMARY_PARTS 4

const RpType *
rp_place_get_type(RpNode *root, const char *path)
{
  RpNode *node = rp_path_lookup(root, path);
  const RpField *field = rp_path_get_field(root, path, NULL);

  if (node != NULL)
    return rp_node_get_record_type(node);
  return field != NULL && field->shape == RP_SHAPE_ONE ? field->type : NULL;
}

const char *
rp_element_get_title(const RpNode *element)
{
  const char *name = rp_node_as_text(rp_node_get(element, "name"));

  return name != NULL && *name != '\0' ? name : _(rp_node_get_record_type(element)->label);
}

char *
rp_place_get_label(RpNode *root, const char *path)
{
  gboolean is_element;
  const RpField *field = rp_path_get_field(root, path, &is_element);
  const RpType *type = rp_place_get_type(root, path);
  g_autofree char *list_path = rp_path_get_parent(path);

  if (*path == '\0')
    return g_strdup(_(type->label));
  if (field != NULL && !is_element)
    return g_strdup(_(field->label));
  if (field == NULL || rp_field_is_map(field))
    return rp_path_get_leaf(path);
  if (field->type == &rp_element_type && type != NULL)
    return g_strdup(rp_element_get_title(rp_path_lookup(root, path)));

  /* Frames count from 0, as they do in markers and in the filmstrip. */
  int first = type == &rp_frame_type ? 0 : 1;

  /* Translators: a kind of item and its number in a list, as in "Command 4". */
  return g_strdup_printf(_("%s %d"), _(field->type != NULL ? field->type->label : field->label),
                         rp_path_get_row(path, list_path) + first);
}

/* A name or a numbered item says what list it is in, unless its record has several such lists. */
static gboolean
goes_without_saying(RpNode *root, const char *path)
{
  g_autofree char *parent = rp_path_get_parent(path);
  gboolean is_element;
  const RpField *field = rp_path_get_field(root, path, &is_element);
  const RpType *owner = rp_place_get_type(root, parent);
  guint n_alike = 0;

  if (*parent == '\0' || owner == NULL || field == NULL || field->type == NULL ||
      field->shape == RP_SHAPE_ONE || is_element)
    return FALSE;
  for (const RpField *other = owner->fields; other->key != NULL; other++)
    n_alike += other->type == field->type;
  return n_alike == 1;
}

static char *
describe_from(RpNode *root, const char *path, guint depth)
{
  GString *text = g_string_new(NULL);

  for (;; depth++) {
    g_autofree char *step = rp_path_truncate(path, depth);
    g_autofree char *label = rp_place_get_label(root, step);

    if (g_str_equal(step, path))
      return g_string_free(g_string_append(text, label), FALSE);
    if (!goes_without_saying(root, step))
      g_string_append_printf(text, "%s › ", label);
  }
}

char *
rp_place_describe(RpNode *root, const char *path)
{
  return describe_from(root, path, 1);
}

char *
rp_place_describe_within_section(RpNode *root, const char *path)
{
  return describe_from(root, path, 2);
}

gboolean
rp_record_is_own_key(const RpNode *record, guint index)
{
  const char *key = rp_node_get_key(record, index);

  return rp_type_find_field(rp_node_get_record_type(record), key) == NULL &&
         !g_str_equal(key, RP_DISMISSED_KEY);
}

static char *
summarize_value(const RpField *field, const RpNode *value)
{
  g_autofree char *text = rp_value_format(value);
  const RpChoice *choice = rp_field_find_choice(field, text);

  if (choice != NULL)
    return g_strdup(_(choice->label));
  if (field->kind == RP_KIND_BOOL)
    return rp_node_as_int(value) != 0 ? g_strdup(_(field->label)) : NULL;
  if (rp_node_get_kind(value) == RP_NODE_TEXT)
    return g_steal_pointer(&text);
  return g_strjoin(" ", _(field->label), text, NULL);
}

char *
rp_record_summarize(const RpNode *record)
{
  const RpType *type = rp_node_get_record_type(record);
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(0, g_free, TRUE);

  for (const RpField *field = type->fields; field->key != NULL && parts->len < MAX_SUMMARY_PARTS;
       field++) {
    const RpNode *value = rp_node_get(record, field->key);
    char *part = NULL;

    if (type->group != NULL && field == type->fields)
      part = g_strdup(_(type->label));
    else if (value != NULL && field->type == NULL && !rp_field_is_map(field))
      part = summarize_value(field, value);
    if (part != NULL)
      g_ptr_array_add(parts, part);
  }
  return parts->len > 0 ? g_strjoinv(" · ", (char **)parts->pdata) : g_strdup("");
}
