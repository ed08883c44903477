#include "model/schema/schema.h"

#include "model/editing/edits.h"
#include "model/fields/curve.h"
#include "model/fields/types.h"
#include "model/json/writer.h"

static void
add_types(GPtrArray *types, const RpType *type)
{
  if (type == NULL || g_ptr_array_find(types, type, NULL))
    return;
  g_ptr_array_add(types, (gpointer)type);
  for (guint i = 0; type->variants != NULL && type->variants[i] != NULL; i++)
    add_types(types, type->variants[i]);
  for (const RpField *field = type->fields; field->key != NULL; field++)
    add_types(types, field->type);
}

GPtrArray *
rp_schema_list_types(const RpType *type)
{
  GPtrArray *types = g_ptr_array_new();

  add_types(types, type);
  return types;
}

/* The type that @variant is one of. */
static const RpType *
get_family(const RpType *variant)
{
  return rp_type_find_variant(&rp_step_type, variant->name) == variant ? &rp_step_type
                                                                       : &rp_element_type;
}

/* A variant may have the name of another type, as the step "move" does. */
static char *
name_definition(const RpType *type)
{
  return type->group != NULL ? g_strjoin("-", get_family(type)->name, type->name, NULL)
                             : g_strdup(type->name);
}

static void
write_reference(RpJsonWriter *writer, const RpType *type)
{
  g_autofree char *name = name_definition(type);
  g_autofree char *pointer = g_strconcat("#/$defs/", name, NULL);

  rp_json_write_text(writer, "$ref", pointer);
}

static void
write_number(RpJsonWriter *writer, const RpField *field)
{
  rp_json_write_text(writer, "type", field->kind == RP_KIND_NUMBER ? "number" : "integer");
  if (field->min != field->max) {
    rp_json_write_number(writer, "minimum", field->min);
    rp_json_write_number(writer, "maximum", field->max);
  }
}

static void
write_bool(RpJsonWriter *writer, const RpField *field)
{
  rp_json_write_text(writer, "type", "boolean");
}

static void
write_text_or_number(RpJsonWriter *writer, const RpField *field)
{
  rp_json_begin_array(writer, "type", RP_JSON_LINE);
  rp_json_write_text(writer, NULL, "string");
  rp_json_write_text(writer, NULL, field->kind == RP_KIND_EXPRESSION ? "number" : "integer");
  rp_json_end(writer);
}

static void
write_string(RpJsonWriter *writer, const RpField *field)
{
  rp_json_write_text(writer, "type", "string");
  if (field->kind == RP_KIND_COLOR)
    rp_json_write_text(writer, "pattern", "^#[0-9a-fA-F]{6}$");
}

static void
write_choice(RpJsonWriter *writer, const RpField *field)
{
  rp_json_begin_array(writer, "enum", RP_JSON_LINE);
  for (const RpChoice *choice = field->choices; choice->key != NULL; choice++)
    rp_json_write_text(writer, NULL, choice->key);
  rp_json_end(writer);
}

static void
write_point(RpJsonWriter *writer, const RpField *field)
{
  rp_json_write_text(writer, "type", "array");
  rp_json_begin_object(writer, "items", RP_JSON_LINE);
  write_number(writer, field);
  rp_json_end(writer);
  rp_json_write_int(writer, "minItems", 2);
  rp_json_write_int(writer, "maxItems", 2);
}

static void
write_curve_key(RpJsonWriter *writer, const RpField *field)
{
  rp_json_begin_object(writer, "items", RP_JSON_LINE);
  rp_json_write_text(writer, "type", "array");
  rp_json_begin_array(writer, "prefixItems", RP_JSON_LINE);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  write_number(writer, &(RpField){ .kind = RP_KIND_INT, .max = 100 });
  rp_json_end(writer);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  write_number(writer, field);
  rp_json_end(writer);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  write_choice(writer, &rp_ease_field);
  rp_json_end(writer);
  rp_json_end(writer);
  rp_json_write_int(writer, "minItems", 2);
  rp_json_write_int(writer, "maxItems", 3);
  rp_json_end(writer);
}

static void
write_curve(RpJsonWriter *writer, const RpField *field)
{
  rp_json_begin_array(writer, "anyOf", RP_JSON_LINE);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  (rp_field_is_easing(field) ? write_choice : write_number)(writer, field);
  rp_json_end(writer);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  rp_json_write_text(writer, "type", "array");
  write_curve_key(writer, field);
  rp_json_write_int(writer, "minItems", 1);
  rp_json_write_int(writer, "maxItems", RP_CURVE_MAX_KEYS);
  rp_json_end(writer);
  rp_json_end(writer);
}

static void
write_record(RpJsonWriter *writer, const RpField *field)
{
  write_reference(writer, field->type);
}

/* Writes what constrains one value of @field into the open object. */
static void
write_value(RpJsonWriter *writer, const RpField *field)
{
  static void (*const writers[])(RpJsonWriter *, const RpField *) = {
    [RP_KIND_BOOL] = write_bool,
    [RP_KIND_INT] = write_number,
    [RP_KIND_NUMBER] = write_number,
    [RP_KIND_TEXT] = write_text_or_number,
    [RP_KIND_NAME] = write_text_or_number,
    [RP_KIND_REFERENCE] = write_text_or_number,
    [RP_KIND_CHOICE] = write_choice,
    [RP_KIND_COLOR] = write_string,
    [RP_KIND_FILE] = write_string,
    [RP_KIND_POINT] = write_point,
    [RP_KIND_EXPRESSION] = write_text_or_number,
    [RP_KIND_CURVE] = write_curve,
    [RP_KIND_RECORD] = write_record,
  };

  writers[field->kind](writer, field);
}

static void
write_collection(RpJsonWriter *writer, const RpField *field)
{
  rp_json_write_text(writer, "type", rp_field_is_map(field) ? "object" : "array");
  rp_json_begin_object(writer, rp_field_is_map(field) ? "additionalProperties" : "items",
                       RP_JSON_LINE);
  write_value(writer, field);
  rp_json_end(writer);
}

static void
write_either(RpJsonWriter *writer, const RpField *field)
{
  rp_json_begin_array(writer, "anyOf", RP_JSON_LINE);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  write_value(writer, field);
  rp_json_end(writer);
  rp_json_begin_object(writer, NULL, RP_JSON_LINE);
  write_collection(writer, field);
  rp_json_end(writer);
  rp_json_end(writer);
}

static void
write_property(RpJsonWriter *writer, const RpType *type, const RpField *field)
{
  g_autoptr(RpNode) fallback = rp_edit_get_default(field);

  rp_json_begin_object(writer, field->key, RP_JSON_LINE);
  rp_json_write_text(writer, "description", field->help);
  if (type->group != NULL && field == type->fields)
    rp_json_write_text(writer, "const", type->name);
  else if (field->shape == RP_SHAPE_ONE)
    write_value(writer, field);
  else if (field->shape == RP_SHAPE_ONE_OR_LIST)
    write_either(writer, field);
  else
    write_collection(writer, field);
  if (fallback != NULL)
    rp_json_write_node(writer, "default", fallback);
  rp_json_end(writer);
}

static void
write_variants(RpJsonWriter *writer, const RpType *type)
{
  rp_json_begin_array(writer, "oneOf", RP_JSON_BLOCK);
  for (const RpType *const *variant = type->variants; *variant != NULL; variant++) {
    rp_json_begin_object(writer, NULL, RP_JSON_LINE);
    write_reference(writer, *variant);
    rp_json_end(writer);
  }
  rp_json_end(writer);
}

static void
write_definition(RpJsonWriter *writer, const RpType *type)
{
  g_autofree char *name = name_definition(type);

  rp_json_begin_object(writer, name, RP_JSON_BLOCK);
  rp_json_write_text(writer, "title", type->label);
  rp_json_write_text(writer, "description", type->help);
  rp_json_write_text(writer, "type", "object");
  rp_json_begin_array(writer, "required", RP_JSON_LINE);
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    if (field->required)
      rp_json_write_text(writer, NULL, field->key);
  }
  rp_json_end(writer);
  rp_json_begin_object(writer, "properties", RP_JSON_BLOCK);
  for (const RpField *field = type->fields; field->key != NULL; field++)
    write_property(writer, type, field);
  rp_json_end(writer);
  if (type->variants != NULL)
    write_variants(writer, type);
  rp_json_end(writer);
}

static GBytes *
describe(const char *title, const RpType *type, gboolean is_array)
{
  g_autoptr(RpJsonWriter) writer = rp_json_writer_new();
  g_autoptr(GPtrArray) types = rp_schema_list_types(type);

  rp_json_begin_object(writer, NULL, RP_JSON_BLOCK);
  rp_json_write_text(writer, "$schema", "https://json-schema.org/draft/2020-12/schema");
  rp_json_write_text(writer, "title", title);
  if (is_array)
    write_collection(writer, &(RpField){ .kind = RP_KIND_RECORD, .type = type });
  else
    write_reference(writer, type);
  rp_json_begin_object(writer, "$defs", RP_JSON_BLOCK);
  for (guint i = 0; i < types->len; i++)
    write_definition(writer, types->pdata[i]);
  rp_json_end(writer);
  rp_json_end(writer);
  return rp_json_writer_finish(writer);
}

GBytes *
rp_schema_describe_project(void)
{
  return describe("Riposte project", &rp_project_type, FALSE);
}

GBytes *
rp_schema_describe_commands(void)
{
  return describe("Riposte commands", &rp_command_type, TRUE);
}

/* The format reference: a Markdown table for each field table */

static const char introduction[] =
    "# Project format\n"
    "\n"
    "<!-- Generated from the field tables by `riposte-cli schema reference`. -->\n"
    "\n"
    "A project is one JSON file, `NAME.riposte.json`. This page lists every key of "
    "format " G_STRINGIFY(RP_FORMAT_VERSION) ".\n"
                                             "[Files](files.md) says how it is read, saved and "
                                             "merged, and `data/schemas` holds the same\n"
                                             "facts as JSON Schemas.\n"
                                             "\n"
                                             "- A key that is left out takes its default. Where "
                                             "there is none, the meaning says what "
                                             "applies.\n"
                                             "- A *name* is text in any script, or a whole number: "
                                             "`1001` and `\"1001\"` are the same.\n"
                                             "- A *point* is `[x, y]`, a *color* is `\"#rrggbb\"`, "
                                             "and a *file* is relative to the "
                                             "project.\n"
                                             "- An *expression* is a whole number, or text such as "
                                             "`\"self.atk * 4 - target.def\"`.\n"
                                             "- Keys that are not listed here are kept.\n";

static void
append_heading_text(GString *page, const RpType *type)
{
  if (type->group != NULL)
    g_string_append_printf(page, "`%s` %s", type->name, get_family(type)->name);
  else
    g_string_append(page, type->label);
}

static void
append_link(GString *page, const RpType *type)
{
  g_autofree char *anchor = g_strdelimit(g_ascii_strdown(type->label, -1), " ", '-');

  g_string_append_printf(page, "[%s](#%s)", type->label, anchor);
}

static void
append_kind(GString *page, const RpField *field)
{
  static const char *const shapes[] = {
    [RP_SHAPE_ONE] = "",
    [RP_SHAPE_LIST] = "list of ",
    [RP_SHAPE_ONE_OR_LIST] = "one or a list of ",
    [RP_SHAPE_MAP] = "names to ",
    [RP_SHAPE_SORTED_MAP] = "names to ",
  };
  static const char *const kinds[] = {
    [RP_KIND_BOOL] = "true or false",
    [RP_KIND_INT] = "whole number",
    [RP_KIND_NUMBER] = "number",
    [RP_KIND_TEXT] = "text",
    [RP_KIND_NAME] = "name",
    [RP_KIND_REFERENCE] = "name",
    [RP_KIND_CHOICE] = "",
    [RP_KIND_COLOR] = "color",
    [RP_KIND_FILE] = "file",
    [RP_KIND_POINT] = "point",
    [RP_KIND_EXPRESSION] = "expression",
    [RP_KIND_CURVE] = "[curve](effects.md#curves)",
    [RP_KIND_RECORD] = "",
  };
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf(page, "%s%s", shapes[field->shape], kinds[field->kind]);
  if (rp_field_is_easing(field))
    g_string_append(page, " or ");
  if (field->type != NULL)
    append_link(page, field->type);
  for (const RpChoice *choice = field->choices; choice != NULL && choice->key != NULL; choice++)
    g_string_append_printf(page, "%s`%s`", choice > field->choices ? ", " : "", choice->key);
  if (field->min != field->max)
    g_string_append_printf(page, ", %s to %s",
                           g_ascii_formatd(low, sizeof low, "%.15g", field->min),
                           g_ascii_formatd(high, sizeof high, "%.15g", field->max));
  if (field->unit != NULL)
    g_string_append_printf(page, " (%s)", field->unit);
}

static void
append_row(GString *page, const RpField *field)
{
  g_autoptr(RpNode) fallback = rp_edit_get_default(field);
  g_autofree char *spelling = fallback != NULL ? rp_json_format_line(fallback) : NULL;

  g_string_append_printf(page, "| `%s` | ", field->key);
  append_kind(page, field);
  if (spelling != NULL)
    g_string_append_printf(page, " | `%s`", spelling);
  else
    g_string_append(page, field->required ? " | required" : " |");
  g_string_append_printf(page, " | %s", field->help);
  if (field->since > 1)
    g_string_append_printf(page, " Since format %d.", field->since);
  g_string_append(page, " |\n");
}

static void
append_type(GString *page, const RpType *type)
{
  g_string_append(page, type->group != NULL ? "\n### " : "\n## ");
  append_heading_text(page, type);
  g_string_append_printf(page, "\n\n%s\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n",
                         type->help);
  for (const RpField *field = type->fields + (type->group != NULL); field->key != NULL; field++)
    append_row(page, field);
}

GBytes *
rp_schema_write_reference(void)
{
  g_autoptr(GPtrArray) types = rp_schema_list_types(&rp_project_type);
  GString *page = g_string_new(introduction);

  for (guint i = 0; i < types->len; i++)
    append_type(page, types->pdata[i]);
  return g_string_free_to_bytes(page);
}
