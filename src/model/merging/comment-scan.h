/* Where the values and the comments of a JSON text lie. The text must be known to parse. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The start of a value, which is its key if it has one, or the end of it. */
typedef struct {
  const char *path;
  gboolean is_end;
} RpEdge;

/* What the two functions are given lasts only as long as the call. Either may be NULL. */
typedef struct {
  /* @at is the first or last character of the value. */
  void (*edge)(RpEdge edge, const char *at, gpointer user_data);
  /* A comment that @trails follows @edge on its line. Any other stands on lines before it. */
  void (*comment)(RpEdge edge, gboolean trails, const char *text, gpointer user_data);
  gpointer user_data;
} RpCommentScanner;

void rp_comment_scan(GBytes *text, const RpCommentScanner *scanner);

G_END_DECLS
