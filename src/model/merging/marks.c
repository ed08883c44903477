#include "model/merging/marks.h"

#include <string.h>

#include "model/merging/diff.h"

#define MARK_LENGTH 7

typedef struct {
  const char *start;
  gsize length; /* with its line end, if it has one */
} Line;

typedef enum {
  OUTSIDE,
  IN_OURS,
  IN_BASE, /* which git's diff3 style shows too */
  IN_THEIRS,
  MALFORMED,
} Region;

static GPtrArray *
split_lines(GBytes *text)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
  gsize size;
  const char *data = g_bytes_get_data(text, &size);

  for (gsize at = 0; at < size;) {
    const char *end = memchr(data + at, '\n', size - at);
    Line line = { data + at, end != NULL ? (gsize)(end + 1 - data) - at : size - at };

    g_ptr_array_add(lines, g_memdup2(&line, sizeof line));
    at += line.length;
  }
  return lines;
}

static gboolean
lines_equal(gconstpointer a, gconstpointer b)
{
  const Line *first = a;
  const Line *second = b;

  return first->length == second->length && memcmp(first->start, second->start, first->length) == 0;
}

static void
append_lines(GString *text, const GPtrArray *lines, guint start, guint end)
{
  for (guint i = start; i < end; i++) {
    const Line *line = lines->pdata[i];

    g_string_append_len(text, line->start, (gssize)line->length);
    if (line->start[line->length - 1] != '\n')
      g_string_append_c(text, '\n');
  }
}

GBytes *
rp_marks_enclose(GBytes *ours, GBytes *theirs)
{
  g_autoptr(GPtrArray) our_lines = split_lines(ours);
  g_autoptr(GPtrArray) their_lines = split_lines(theirs);
  g_autoptr(GArray) hunks = rp_diff(our_lines, their_lines, lines_equal);
  GString *text = g_string_new(NULL);
  guint done = 0;

  for (guint i = 0; i < hunks->len; i++) {
    RpHunk hunk = g_array_index(hunks, RpHunk, i);

    append_lines(text, our_lines, done, hunk.old_start);
    done = hunk.old_start + hunk.old_length;
    append_lines(g_string_append(text, "<<<<<<< ours\n"), our_lines, hunk.old_start, done);
    append_lines(g_string_append(text, "=======\n"), their_lines, hunk.new_start,
                 hunk.new_start + hunk.new_length);
    g_string_append(text, ">>>>>>> theirs\n");
  }
  append_lines(text, our_lines, done, our_lines->len);
  return g_string_free_to_bytes(text);
}

static gboolean
is_mark(const Line *line, const char *mark)
{
  return line->length >= MARK_LENGTH && memcmp(line->start, mark, MARK_LENGTH) == 0;
}

/* The region that follows @line, which differs from @region only if the line is a mark. */
static Region
pass_line(Region region, const Line *line)
{
  if (is_mark(line, "<<<<<<<"))
    return region == OUTSIDE ? IN_OURS : MALFORMED;
  if (is_mark(line, "|||||||"))
    return region == IN_OURS ? IN_BASE : MALFORMED;
  if (is_mark(line, "=======") && region != OUTSIDE)
    return region == IN_OURS || region == IN_BASE ? IN_THEIRS : MALFORMED;
  if (is_mark(line, ">>>>>>>"))
    return region == IN_THEIRS ? OUTSIDE : MALFORMED;
  return region;
}

GBytes *
rp_marks_settle(GBytes *text, RpPreference preference)
{
  g_autoptr(GPtrArray) lines = split_lines(text);
  g_autoptr(GString) settled = g_string_new(NULL);
  Region kept = preference == RP_PREFER_OURS ? IN_OURS : IN_THEIRS;
  Region region = OUTSIDE;
  gboolean has_marks = FALSE;

  for (guint i = 0; i < lines->len && region != MALFORMED; i++) {
    Region next = pass_line(region, lines->pdata[i]);

    if (next == region && (region == OUTSIDE || region == kept))
      append_lines(settled, lines, i, i + 1);
    has_marks |= next != region;
    region = next;
  }
  return has_marks && region == OUTSIDE ? g_string_free_to_bytes(g_steal_pointer(&settled)) : NULL;
}
