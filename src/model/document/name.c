#include "model/document/name.h"

#include <glib/gi18n.h>

#include "model/io/input.h"

static gboolean
breaks_name(const char *at)
{
  GUnicodeType type = g_unichar_type(g_utf8_get_char(at));

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

gboolean
rp_name_check(const char *name, GError **error)
{
  if (*name == '\0')
    return rp_input_fail(error, _("A name cannot be empty"));
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at)) {
    if (breaks_name(at))
      return rp_input_fail(error, _("A name must be one line, without tabs"));
  }
  return TRUE;
}

char *
rp_name_from_text(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *name = g_string_new(NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    if (!breaks_name(at))
      g_string_append_unichar(name, g_utf8_get_char(at));
    else if (name->len > 0 && name->str[name->len - 1] != ' ')
      g_string_append_c(name, ' ');
  }
  return g_strstrip(g_string_free(name, FALSE));
}
