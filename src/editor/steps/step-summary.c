#include "editor/steps/step-summary.h"

#include <glib/gi18n.h>

const RpField *
rp_step_get_detail(const RpType *type, guint index)
{
  static const char *const common_keys[] = {
    "do", "who", "when", "delay", "wait", "overlap", NULL
  };

  for (int advanced = FALSE; advanced <= TRUE; advanced++) {
    for (const RpField *field = type->fields; field->key != NULL; field++) {
      if (field->advanced == advanced && !g_strv_contains(common_keys, field->key) && index-- == 0)
        return field;
    }
  }
  return NULL;
}

static gboolean
is_worth_telling(const RpNode *step, const RpField *field, guint index)
{
  if (rp_node_get(step, field->key) != NULL || field->required)
    return TRUE;
  /* That a step goes nowhere but by its offset is no news. */
  if (field->optional || g_strcmp0(field->fallback_text, "here") == 0)
    return FALSE;
  return index == 0 || g_str_equal(field->key, "ms");
}

static void
append_detail(RpLine *line, const RpNode *step, const RpField *field)
{
  RpNode *value = rp_node_get(step, field->key);

  if (line->text->len > 0)
    rp_line_append(line, RP_STYLE_DIM, RP_LINE_SEPARATOR);
  rp_line_printf(line, RP_STYLE_DIM, "%s ", _(field->label));
  if (field->kind == RP_KIND_BOOL)
    rp_line_append(line, RP_STYLE_PLAIN, rp_node_get_bool(step, field->key) ? _("yes") : _("no"));
  else if (value == NULL && field->required)
    rp_line_append(line, RP_STYLE_STRONG, "?");
  else
    rp_line_append_value(line, field, value, RP_STYLE_PLAIN);
}

void
rp_step_summarize(const RpNode *step, RpLine *line)
{
  const RpType *type = rp_node_get_record_type(step);
  const RpField *field;

  for (guint i = 0; (field = rp_step_get_detail(type, i)) != NULL; i++) {
    if (is_worth_telling(step, field, i)) {
      rp_line_begin_value(line, i);
      append_detail(line, step, field);
    }
  }
  if (line->text->len == 0) {
    rp_line_begin_value(line, 0);
    rp_line_append(line, RP_STYLE_DIM, _(type->help));
  }
}

gboolean
rp_step_overlaps_next(const RpNode *step)
{
  return rp_node_get(step, "wait") != NULL && !rp_node_get_bool(step, "wait");
}
