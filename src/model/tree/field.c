#include "model/tree/field.h"

#include "runtime/reading/spelling.h"

const RpField *
rp_type_find_field(const RpType *type, const char *key)
{
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (rp_key_equal(field->key, key))
      return field;
  }
  return NULL;
}

const RpField *
rp_type_find_field_loosely(const RpType *type, const char *key)
{
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if ((key[0] == field->key[0] || !g_ascii_islower(key[0])) &&
        rp_spelling_matches(key, field->key))
      return field;
  }
  return NULL;
}

const RpType *
rp_type_find_variant(const RpType *type, const char *name)
{
  for (const RpType *const *variant = type->variants; variant != NULL && *variant != NULL;
       variant++) {
    if (g_strcmp0((*variant)->name, name) == 0)
      return *variant;
  }
  return NULL;
}

const RpChoice *
rp_field_find_choice(const RpField *field, const char *key)
{
  for (const RpChoice *choice = field->choices; choice != NULL && choice->key != NULL; choice++) {
    if (g_strcmp0(choice->key, key) == 0)
      return choice;
  }
  return NULL;
}

gboolean
rp_field_is_map(const RpField *field)
{
  return field->shape == RP_SHAPE_MAP || field->shape == RP_SHAPE_SORTED_MAP;
}
