#include "model/merging/comment-scan.h"

#include <string.h>

#include "model/json/json.h"
#include "model/tree/path.h"

typedef struct {
  const RpCommentScanner *scanner;
  const char *at;
  const char *end;
  char *latest_path; /* of the latest edge, while it is on the current line; otherwise NULL */
  gboolean latest_is_end;
  GPtrArray *waiting; /* the comments that stand before the next edge */
} Scan;

static char
peek(const Scan *scan)
{
  return scan->at < scan->end ? *scan->at : '\0';
}

/* Passes over everything up to the next of @stops, or the end. */
static void
skip_to(Scan *scan, const char *stops)
{
  while (strchr(stops, peek(scan)) == NULL)
    scan->at++;
}

static void
report_comment(const Scan *scan, RpEdge edge, gboolean trails, const char *text)
{
  if (scan->scanner->comment != NULL)
    scan->scanner->comment(edge, trails, text, scan->scanner->user_data);
}

static void
take_comment(Scan *scan)
{
  const char *start = scan->at;
  g_autoptr(GString) text = NULL;

  if (start[1] == '/')
    skip_to(scan, "\r\n");
  else
    scan->at = g_strstr_len(start + 2, scan->end - start - 2, "*/") + 2;
  text = g_string_new_len(start, scan->at - start);
  g_string_replace(text, "\r\n", "\n", 0);
  if (scan->latest_path != NULL)
    report_comment(scan, (RpEdge){ scan->latest_path, scan->latest_is_end }, TRUE, text->str);
  else
    g_ptr_array_add(scan->waiting, g_strdup(text->str));
}

/* Passes over blanks, commas, colons and comments. */
static void
skip_filler(Scan *scan)
{
  while (scan->at < scan->end && strchr(" \t\r\n,:/", *scan->at) != NULL) {
    if (*scan->at == '\n' || *scan->at == '\r')
      g_clear_pointer(&scan->latest_path, g_free);
    if (*scan->at == '/')
      take_comment(scan);
    else
      scan->at++;
  }
}

static void
pass_edge(Scan *scan, RpEdge edge, const char *at)
{
  for (guint i = 0; i < scan->waiting->len; i++)
    report_comment(scan, edge, FALSE, scan->waiting->pdata[i]);
  g_ptr_array_set_size(scan->waiting, 0);
  if (scan->scanner->edge != NULL)
    scan->scanner->edge(edge, at, scan->scanner->user_data);
  g_free(scan->latest_path);
  scan->latest_path = g_strdup(edge.path);
  scan->latest_is_end = edge.is_end;
}

static void
skip_string(Scan *scan)
{
  for (scan->at++; *scan->at != '"'; scan->at++)
    scan->at += *scan->at == '\\';
  scan->at++;
}

/* Returns the path of the member whose key comes next. */
static char *
take_key(Scan *scan, const char *path)
{
  const char *start = scan->at;
  g_autoptr(RpNode) decoded = NULL;
  g_autofree char *key = NULL;

  skip_string(scan);
  key = g_strndup(start + 1, scan->at - start - 2);
  if (strchr(key, '\\') != NULL)
    decoded = rp_json_read(start, scan->at - start, NULL);
  return rp_path_join(path, decoded != NULL ? rp_node_as_text(decoded) : key, NULL);
}

static void scan_value(Scan *scan, const char *path, const char *start);

static void
scan_children(Scan *scan, const char *path)
{
  char close = *scan->at++ == '{' ? '}' : ']';

  skip_filler(scan);
  for (guint i = 0; peek(scan) != close; i++) {
    const char *start = scan->at;
    g_autofree char *child = close == '}' ? take_key(scan, path) : rp_path_index(path, i);

    scan_value(scan, child, start);
    skip_filler(scan);
  }
  scan->at++;
}

/* @start is where the value's key starts. */
static void
scan_value(Scan *scan, const char *path, const char *start)
{
  pass_edge(scan, (RpEdge){ path, FALSE }, start);
  skip_filler(scan);
  if (peek(scan) == '{' || peek(scan) == '[')
    scan_children(scan, path);
  else if (peek(scan) == '"')
    skip_string(scan);
  else
    skip_to(scan, " \t\r\n,/]}");
  pass_edge(scan, (RpEdge){ path, TRUE }, scan->at - 1);
}

void
rp_comment_scan(GBytes *text, const RpCommentScanner *scanner)
{
  gsize size;
  const char *data = g_bytes_get_data(text, &size);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new_with_free_func(g_free);
  Scan scan = { scanner, rp_input_skip_mark(data, size), data + size, .waiting = waiting };

  skip_filler(&scan);
  scan_value(&scan, "", scan.at);
  skip_filler(&scan);
  for (guint i = 0; i < waiting->len; i++)
    report_comment(&scan, (RpEdge){ "", TRUE }, TRUE, waiting->pdata[i]);
  g_free(scan.latest_path);
}
