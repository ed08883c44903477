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

/* Where the line that starts at @text ends: at the last separator within @room, or else at the last
 * space; failing both, at the first of either. */
static const char *
find_summary_break(const char *text, guint room)
{
  const char *separator = NULL;
  const char *space = NULL;
  const char *at = text;

  for (guint width = 0; *at != '\0'; at = g_utf8_next_char(at)) {
    if (g_str_has_prefix(at, RP_LINE_SEPARATOR))
      separator = at;
    else if (*at == ' ')
      space = at;
    width += 1 + g_unichar_iswide(g_utf8_get_char(at));
    if (width > room && (separator != NULL || space != NULL))
      return separator != NULL ? separator : space;
  }
  return at;
}

guint
rp_wrap_summary(RpLine *summary, guint room, guint most_lines, guint index)
{
  const char *text = summary->text->str;
  gsize kept_start = 0, kept_end = 0;
  guint n_lines = 0;

  for (const char *start = text; *start != '\0'; n_lines++) {
    const char *end =
        n_lines + 1 < most_lines ? find_summary_break(start, room) : strchr(start, '\0');

    if (n_lines == index) {
      kept_start = start - text;
      kept_end = end - text;
    }
    start =
        end + (g_str_has_prefix(end, RP_LINE_SEPARATOR) ? strlen(RP_LINE_SEPARATOR) : *end == ' ');
  }
  rp_line_crop(summary, kept_start, kept_end);
  return n_lines;
}
