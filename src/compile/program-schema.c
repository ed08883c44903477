#include "compile/program-schema.h"

#include "compile/program-shapes.h"
#include "model/json/writer.h"

static void
write_pointer(RpJsonWriter *writer, const char *prefix, const char *name)
{
  g_autofree char *pointer = g_strconcat("#/$defs/", prefix, name, NULL);

  rp_json_write_text(writer, "$ref", pointer);
}

static void
write_words(RpJsonWriter *writer, const char *key, const char *const *words, int count)
{
  rp_json_begin_array(writer, key, RP_JSON_LINE);
  for (int i = 0; i < count && words[i] != NULL; i++)
    rp_json_write_text(writer, NULL, words[i]);
  rp_json_end(writer);
}

static void
write_length(RpJsonWriter *writer, int length)
{
  rp_json_write_text(writer, "type", "array");
  rp_json_write_int(writer, "minItems", length);
  rp_json_write_int(writer, "maxItems", length);
}

static void write_type(RpJsonWriter *writer, const RpShapeKey *key, const RpMember *member);

static void
write_type_under(RpJsonWriter *writer, const char *name, const RpShapeKey *key, RpMember member)
{
  rp_json_begin_object(writer, name, RP_JSON_LINE);
  write_type(writer, key, &member);
  rp_json_end(writer);
}

static void
write_numbers(RpJsonWriter *writer, const RpMember *member)
{
  if (member->n_words > 1) {
    write_length(writer, member->n_words);
    write_type_under(writer, "items", NULL,
                     (RpMember){ NULL, RP_MEMBER_NUMBER, 1, member->low, member->high });
    return;
  }
  rp_json_write_text(writer, "type", "integer");
  rp_json_write_int(writer, "minimum", member->low);
  rp_json_write_int(writer, "maximum", member->high);
}

static void
write_part(RpJsonWriter *writer, const RpShapeKey *key, RpTableId table)
{
  g_autofree char *name = rp_table_name_shape(table);

  if (rp_table_is_bare(table))
    write_type(writer, key, rp_table_get_last_member(table));
  else
    write_pointer(writer, "", name);
}

static void
write_type(RpJsonWriter *writer, const RpShapeKey *key, const RpMember *member)
{
  switch (member->kind) {
  case RP_MEMBER_FLAG:
    rp_json_write_text(writer, "type", "boolean");
    break;
  case RP_MEMBER_WIDE:
    rp_json_write_text(writer, "type", "integer");
    break;
  case RP_MEMBER_COLOR:
    rp_json_write_text(writer, "type", "string");
    rp_json_write_text(writer, "pattern", "^#[0-9a-fA-F]{6}$");
    break;
  case RP_MEMBER_CHOICE:
    write_words(writer, "enum", member->choices, G_MAXINT);
    break;
  case RP_MEMBER_STRING:
  case RP_MEMBER_REFERENCE:
    if (rp_shape_key_takes_pair(key, member)) {
      write_length(writer, 2);
      write_type_under(writer, "items", key, (RpMember){ NULL, RP_MEMBER_STRING });
    } else {
      rp_json_write_text(writer, "type", "string");
    }
    break;
  case RP_MEMBER_EXPRESSION:
    write_pointer(writer, "", "expression");
    break;
  case RP_MEMBER_LIST:
    rp_json_write_text(writer, "type", "array");
    write_type_under(writer, "items", key,
                     (RpMember){ NULL, RP_MEMBER_PART, .table = member->table });
    break;
  case RP_MEMBER_MAP:
    rp_json_write_text(writer, "type", "object");
    write_type_under(writer, "additionalProperties", key, *rp_table_get_last_member(member->table));
    break;
  case RP_MEMBER_PART:
    write_part(writer, key, member->table);
    break;
  default:
    write_numbers(writer, member);
  }
}

static void
write_property(RpJsonWriter *writer, const RpObjectShape *shape, const RpShapeKey *key)
{
  rp_json_begin_object(writer, key->member.key, RP_JSON_LINE);
  if (shape->step != NULL && key->member.choices == rp_step_names)
    rp_json_write_text(writer, "const", shape->step);
  else
    write_type(writer, key, &key->member);
  rp_json_write_text(writer, "description", key->help);
  rp_json_end(writer);
}

static void
write_keys(RpJsonWriter *writer, const RpObjectShape *shape)
{
  const RpShapeKey *keys = (const RpShapeKey *)shape->keys->data;

  rp_json_write_text(writer, "type", "object");
  rp_json_begin_array(writer, "required", RP_JSON_LINE);
  for (guint i = 0; i < shape->keys->len; i++) {
    if (!keys[i].member.optional)
      rp_json_write_text(writer, NULL, keys[i].member.key);
  }
  rp_json_end(writer);
  rp_json_write_bool(writer, "additionalProperties", FALSE);
  rp_json_begin_object(writer, "properties", RP_JSON_BLOCK);
  for (guint i = 0; i < shape->keys->len; i++)
    write_property(writer, shape, &keys[i]);
  rp_json_end(writer);
}

static void
write_step_kinds(RpJsonWriter *writer)
{
  rp_json_begin_array(writer, "anyOf", RP_JSON_BLOCK);
  for (int kind = 0; kind < RP_N_STEP_KINDS; kind++) {
    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    write_pointer(writer, "step-", rp_step_names[kind]);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

/* The lists that start with an operator from @first up to @end, and go on with @rest. */
static void
write_operation(RpJsonWriter *writer, RpOp first, RpOp end, const RpMember *rest, int n_rest)
{
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  write_length(writer, 1 + n_rest);
  rp_json_begin_array(writer, "prefixItems", RP_JSON_LINE);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  write_words(writer, "enum", rp_op_names + first, (int)(end - first));
  rp_json_end(writer);
  for (int i = 0; i < n_rest; i++)
    write_type_under(writer, NULL, NULL, rest[i]);
  rp_json_end(writer);
  rp_json_end(writer);
}

static void
write_expression(RpJsonWriter *writer)
{
  const char *const actors[] = { rp_owner_names[RP_OWNER_SELF], rp_owner_names[RP_OWNER_TARGET],
                                 NULL };
  const RpMember actor = { .kind = RP_MEMBER_CHOICE, .choices = actors };
  const RpMember fact = { .kind = RP_MEMBER_CHOICE, .choices = rp_fact_names };
  const RpMember ask = { .kind = RP_MEMBER_CHOICE, .choices = rp_ask_names };
  const RpMember name = { .kind = RP_MEMBER_STRING };
  const RpMember operands[] = { { .kind = RP_MEMBER_EXPRESSION },
                                { .kind = RP_MEMBER_EXPRESSION },
                                { .kind = RP_MEMBER_EXPRESSION } };

  rp_json_begin_object(writer, "expression", RP_JSON_BLOCK);
  rp_json_begin_array(writer, "anyOf", RP_JSON_BLOCK);
  write_type_under(writer, NULL, NULL, (RpMember){ .kind = RP_MEMBER_WIDE });
  write_type_under(writer, NULL, NULL, name);
  write_operation(writer, RP_OP_STAT, RP_OP_FACT, (RpMember[]){ actor, name }, 2);
  write_operation(writer, RP_OP_FACT, RP_OP_ASK, (RpMember[]){ actor, fact }, 2);
  write_operation(writer, RP_OP_ASK, RP_OP_KEY, &ask, 1);
  write_operation(writer, RP_OP_KEY, RP_OP_NEGATE, &name, 1);
  write_operation(writer, RP_OP_NEGATE, RP_OP_ADD, operands, 1);
  write_operation(writer, RP_OP_ADD, RP_OP_IF, operands, 2);
  write_operation(writer, RP_OP_IF, RP_N_OPS, operands, 3);
  rp_json_end(writer);
  rp_json_end(writer);
}

GBytes *
rp_program_describe(void)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();
  g_autoptr(GPtrArray) shapes = rp_program_list_shapes();

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_text(writer, "$schema", "https://json-schema.org/draft/2020-12/schema");
  rp_json_write_text(writer, "title", "Riposte program");
  write_pointer(writer, "", "program");
  rp_json_begin_object(writer, "$defs", RP_JSON_BLOCK);
  for (guint i = 0; i < shapes->len; i++) {
    const RpObjectShape *shape = shapes->pdata[i];

    rp_json_begin_object(writer, shape->name, RP_JSON_BLOCK);
    rp_json_write_text(writer, "description", shape->help);
    if (g_str_equal(shape->name, "step"))
      write_step_kinds(writer);
    else
      write_keys(writer, shape);
    rp_json_end(writer);
  }
  write_expression(writer);
  rp_json_end(writer);
  rp_json_end(writer);
  return rp_json_writer_finish(writer);
}
