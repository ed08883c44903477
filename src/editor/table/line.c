#include "editor/table/line.h"

#include <glib/gi18n.h>

#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/curve.h"

#define DIM_ALPHA 0xa000

RpLine *
rp_line_new(void)
{
  RpLine *line = g_new0(RpLine, 1);

  line->text = g_string_new(NULL);
  line->attributes = pango_attr_list_new();
  return line;
}

void
rp_line_free(RpLine *line)
{
  g_string_free(line->text, TRUE);
  pango_attr_list_unref(line->attributes);
  g_clear_pointer(&line->values, g_array_unref);
  g_free(line);
}

gboolean
rp_line_equal(const RpLine *a, const RpLine *b)
{
  return g_string_equal(a->text, b->text) && a->has_meter == b->has_meter && a->meter == b->meter &&
         pango_attr_list_equal(a->attributes, b->attributes);
}

static void
style_from(RpLine *line, gsize start, PangoAttribute *attribute)
{
  attribute->start_index = start;
  attribute->end_index = line->text->len;
  pango_attr_list_insert(line->attributes, attribute);
}

void
rp_line_append(RpLine *line, RpStyle style, const char *text)
{
  gsize start = line->text->len;

  g_string_append(line->text, text);
  if (style == RP_STYLE_DIM)
    style_from(line, start, pango_attr_foreground_alpha_new(DIM_ALPHA));
  else if (style == RP_STYLE_SPOKEN)
    style_from(line, start, pango_attr_foreground_alpha_new(1));
  else if (style == RP_STYLE_STRONG)
    style_from(line, start, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
}

void
rp_line_printf(RpLine *line, RpStyle style, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start(arguments, format);
  text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  rp_line_append(line, style, text);
}

static char *
format_value(const RpField *field, const RpNode *value)
{
  RpCurve curve;

  if (field->kind != RP_KIND_CURVE)
    return rp_value_format(value);
  curve = rp_curve_from_node(field, value);
  return rp_curve_summarize(&curve);
}

static void
append_styled_value(RpLine *line, RpStyle style, const RpField *field, const RpNode *value)
{
  const RpChoice *choice = rp_field_find_choice(field, rp_node_as_text(value));
  g_autofree char *text = format_value(field, value);

  if (field->kind == RP_KIND_BOOL)
    rp_line_append(line, style, rp_node_as_int(value) ? RP_LINE_TICK : "");
  else
    rp_line_append(line, style, choice != NULL ? _(choice->label) : text);
  if (field->unit != NULL && rp_node_get_kind(value) != RP_NODE_TEXT)
    rp_line_printf(line, RP_STYLE_DIM, " %s", _(field->unit));
}

void
rp_line_append_value(RpLine *line, const RpField *field, const RpNode *value, RpStyle default_style)
{
  if (value != NULL) {
    append_styled_value(line, RP_STYLE_PLAIN, field, value);
  } else if (!field->optional && !field->required && field->shape == RP_SHAPE_ONE) {
    g_autoptr(RpNode) fallback = rp_edit_new_value(field);

    append_styled_value(line, default_style, field, fallback);
  }
}

void
rp_line_begin_value(RpLine *line, guint index)
{
  RpLineValue value = { (int)line->text->len, index };

  if (line->values == NULL)
    line->values = g_array_new(FALSE, FALSE, sizeof(RpLineValue));
  g_array_append_val(line->values, value);
}

void
rp_line_underline(RpLine *line)
{
  if (line->text->len == 0)
    rp_line_append(line, RP_STYLE_PLAIN, "?");
  style_from(line, 0, pango_attr_underline_new(PANGO_UNDERLINE_ERROR));
}
