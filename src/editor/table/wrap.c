#include "editor/table/wrap.h"

#include <string.h>

#define LINE_LENGTH 24

static gboolean
is_joint(const char *text)
{
  return g_str_has_prefix(text, "&&") || g_str_has_prefix(text, "||");
}

/* Where the line that starts at @text ends. */
static const char *
find_break(const char *text)
{
  const char *space = NULL;
  const char *at = g_utf8_next_char(text);

  for (int length = 1; *at != '\0' && !is_joint(at); length++, at = g_utf8_next_char(at)) {
    if (*at == ' ' && !is_joint(at - MIN(length, 2)))
      space = at;
    if (length >= LINE_LENGTH && space != NULL)
      return space;
  }
  return at;
}

GStrv
rp_wrap_condition(const char *condition, guint most_lines)
{
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();

  if (g_utf8_strlen(condition, -1) <= LINE_LENGTH)
    most_lines = 1;
  while (*(condition += strspn(condition, " ")) != '\0') {
    const char *end = --most_lines > 0 ? find_break(condition) : strchr(condition, '\0');
    g_autofree char *line = g_strndup(condition, end - condition);

    g_strv_builder_add(lines, g_strchomp(line));
    condition = end;
  }
  return g_strv_builder_end(lines);
}
