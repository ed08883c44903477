/* The format reference: a Markdown table for each field table. */
#include "model/schema.h"

#include "model/edits.h"
#include "model/json-writer.h"
#include "model/types.h"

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
    g_string_append_printf(page, "`%s` step", type->name);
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
    [RP_KIND_RECORD] = "",
  };
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf(page, "%s%s", shapes[field->shape], kinds[field->kind]);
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
