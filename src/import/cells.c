#include "import/cells.h"

static gboolean
is_at_line_end(const RpCellCursor *cursor)
{
  return cursor->at == cursor->end || *cursor->at == '\n' || *cursor->at == '\r';
}

static void
take_line_end(RpCellCursor *cursor)
{
  if (cursor->at < cursor->end && *cursor->at == '\r')
    cursor->at++;
  if (cursor->at < cursor->end && *cursor->at == '\n')
    cursor->at++;
  cursor->line++;
}

static void
take_quoted(RpCellCursor *cursor, GString *cell)
{
  cursor->at++;
  while (cursor->at < cursor->end) {
    if (is_at_line_end(cursor)) {
      take_line_end(cursor);
      g_string_append_c(cell, '\n');
      continue;
    }
    if (*cursor->at == '"' && (++cursor->at == cursor->end || *cursor->at != '"'))
      return;
    g_string_append_c(cell, *cursor->at++);
  }
  cursor->is_unclosed = TRUE;
}

/* Spreadsheets and web pages leave spaces that do not break, and ideographic ones. */
char *
rp_cells_copy_trimmed(const char *start, const char *end)
{
  while (start < end && g_unichar_isspace(g_utf8_get_char(start)))
    start = g_utf8_next_char(start);
  while (start < end && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
    end = g_utf8_prev_char(end);
  return g_strndup(start, end - start);
}

static char *
take_cell(RpCellCursor *cursor)
{
  g_autoptr(GString) quoted = NULL;
  const char *plain;

  while (cursor->at < cursor->end && *cursor->at == ' ')
    cursor->at++;
  if (cursor->at < cursor->end && *cursor->at == '"') {
    quoted = g_string_new(NULL);
    take_quoted(cursor, quoted);
  }
  plain = cursor->at;
  while (!is_at_line_end(cursor) && *cursor->at != cursor->separator)
    cursor->at++;
  if (quoted == NULL)
    return rp_cells_copy_trimmed(plain, cursor->at);
  g_string_append_len(quoted, plain, cursor->at - plain);
  return rp_cells_copy_trimmed(quoted->str, quoted->str + quoted->len);
}

GPtrArray *
rp_cells_take_row(RpCellCursor *cursor)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);

  cursor->row_line = cursor->line;
  g_ptr_array_add(cells, take_cell(cursor));
  while (!is_at_line_end(cursor)) {
    cursor->at++;
    g_ptr_array_add(cells, take_cell(cursor));
  }
  take_line_end(cursor);
  return cells;
}

const char *
rp_cells_skip_line(RpCellCursor *cursor)
{
  const char *end;

  while (!is_at_line_end(cursor))
    cursor->at++;
  end = cursor->at;
  take_line_end(cursor);
  return end;
}
