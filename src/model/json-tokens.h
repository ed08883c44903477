/* The blanks, strings, numbers and words of JSON, checked for what json-glib would misread. Only
 * json-scan.c includes this.
 *
 * Each function that takes a token starts at its first character, and returns FALSE at a fault. */
#pragma once

#include "model/input.h"

G_BEGIN_DECLS

typedef struct {
  const char *at;
  const char *end;
  const char *fault;  /* translated; it lies at @at */
  const char *copied; /* the text before this is in the strict text */
  char *out;          /* the end of the strict text, which grows to at most twice the original */
  GString *spelling;  /* of the latest string with escapes */
  gboolean has_comments;
} RpJsonCursor;

/* The next character, or NUL at the end. */
static inline char
rp_json_peek(const RpJsonCursor *cursor)
{
  return cursor->at < cursor->end ? *cursor->at : '\0';
}

/* Takes the next character if it is @c. */
static inline gboolean
rp_json_take(RpJsonCursor *cursor, char c)
{
  if (rp_json_peek(cursor) != c)
    return FALSE;
  cursor->at++;
  return TRUE;
}

/* Notes @fault, or a likelier cause that the text shows, and returns FALSE. */
gboolean rp_json_fail(RpJsonCursor *cursor, const char *fault);

/* Makes the strict text have @replacement for what lies from @start up to the cursor. */
void rp_json_mend(RpJsonCursor *cursor, const char *start, const char *replacement);

/* Passes over spaces, line ends and comments, and keeps them out of the strict text: json-glib is
 * slow at them. */
void rp_json_skip_blanks(RpJsonCursor *cursor);

/* If the string has escapes, the cursor's spelling receives what it stands for. Otherwise that is
 * left empty. */
gboolean rp_json_take_string(RpJsonCursor *cursor);
/* Takes a number, true, false or null. */
gboolean rp_json_take_bare_value(RpJsonCursor *cursor);

G_END_DECLS
