/* Cutting the text of a table into rows of cells. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  const char *at;
  const char *end;
  char separator;
  guint line;           /* that @at is on */
  guint row_line;       /* that the latest row starts on */
  gboolean is_unclosed; /* the latest row ran out within quotes */
} RpCellCursor;

/* Takes a row and its line end. Its cells come without quotes, or spaces around them. */
GPtrArray *rp_cells_take_row(RpCellCursor *cursor);

/* Moves to the next line, whatever quotes this one has. Returns where this one's text ends. */
const char *rp_cells_skip_line(RpCellCursor *cursor);

/* A copy of the text from @start to @end, without spaces of any kind around it. */
char *rp_cells_copy_trimmed(const char *start, const char *end);

G_END_DECLS
