#include "model/merging/comments.h"

#include <string.h>

#include "model/document/document.h"
#include "model/json/json.h"
#include "model/merging/comment-scan.h"
#include "model/merging/trace.h"
#include "model/tree/path.h"

/* A comment, at its place in the merged project. */
typedef struct {
  char *edge; /* from name_edge() */
  char *text;
  gboolean trails;
  gboolean is_adrift; /* what it was written beside is gone, so it is beside something near */
  char *identity;     /* the same in each version that has this comment */
} Comment;

/* The comments of one version. */
typedef struct {
  const RpNode *root;
  const RpNode *merged;
  GHashTable *traces; /* for each list of the root, what became of its rows */
  GPtrArray *comments;
  GHashTable *identities; /* a set */
} Harvest;

/* A place in a version, and where that is in the merged project. */
typedef struct {
  const RpNode *own;
  const RpNode *merged;
  char *path;
  gboolean is_end;
  gboolean is_adrift;
} Cursor;

/* Writes the merged text a line at a time. */
typedef struct {
  GHashTable *comments; /* for each edge, a GPtrArray */
  GString *out;
  const char *line; /* the first that is not yet written */
  const char *line_end;
  GPtrArray *trailing; /* the texts to put after that line */
} Writer;

static char *
name_edge(RpEdge edge)
{
  return g_strconcat(edge.is_end ? "}" : "{", edge.path, NULL);
}

/* Finding each comment's place */

static void
descend(Cursor *cursor, const RpNode *own, guint index)
{
  g_autofree char *above = cursor->path;
  const char *key = rp_node_get_key(cursor->merged, index);

  cursor->path = key != NULL ? rp_path_join(above, key, NULL) : rp_path_index(above, index);
  cursor->own = own;
  cursor->merged = rp_node_get_nth(cursor->merged, index);
}

/* Stops before the child at @index, or at the end if there is none. */
static void
drift(Cursor *cursor, guint index)
{
  cursor->is_adrift = TRUE;
  cursor->is_end = index >= rp_node_get_length(cursor->merged);
  if (!cursor->is_end)
    descend(cursor, NULL, index);
}

static void
enter_row(Harvest *harvest, Cursor *cursor, guint index)
{
  RpTrace *trace = g_hash_table_lookup(harvest->traces, cursor->own);
  RpOldRow row;
  RpHunk hunk;

  if (trace == NULL) {
    trace = rp_trace_new(cursor->own, cursor->merged);
    g_hash_table_insert(harvest->traces, (gpointer)cursor->own, trace);
  }
  row = trace->old[index];
  if (row.fate == RP_FATE_KEPT || row.fate == RP_FATE_MOVED) {
    descend(cursor, rp_node_get_nth(cursor->own, index), row.to);
    return;
  }
  hunk = g_array_index(trace->hunks, RpHunk, row.hunk);
  if (row.fate == RP_FATE_UNSURE && index - hunk.old_start < hunk.new_length)
    descend(cursor, rp_node_get_nth(cursor->own, index), hunk.new_start + index - hunk.old_start);
  else if (row.to != RP_UNPAIRED)
    descend(cursor, rp_node_get_nth(cursor->own, index), row.to);
  else
    drift(cursor, hunk.new_start + hunk.new_length);
}

/* A record's key may have been typed in other letter case, or with spaces around it. */
static void
enter_member(Cursor *cursor, const char *key)
{
  g_autofree char *plain = g_strstrip(g_ascii_strdown(key, -1));
  int index;

  if (rp_node_get(cursor->own, key) == NULL)
    key = plain;
  index = rp_node_find_key(cursor->merged, key);
  if (index >= 0)
    descend(cursor, rp_node_get(cursor->own, key), index);
  else
    drift(cursor, G_MAXUINT);
}

static void
enter(Harvest *harvest, Cursor *cursor, const char *key)
{
  guint64 index = g_ascii_strtoull(key, NULL, 10);

  if (rp_node_get_kind(cursor->own) == RP_NODE_LIST &&
      rp_node_get_kind(cursor->merged) == RP_NODE_LIST && index < rp_node_get_length(cursor->own))
    enter_row(harvest, cursor, (guint)index);
  else
    enter_member(cursor, key);
}

static void
comment_free(gpointer data)
{
  Comment *comment = data;

  g_free(comment->edge);
  g_free(comment->text);
  g_free(comment->identity);
  g_free(comment);
}

/* Layouts differ in which edge of a row a comment is nearest to, so only the path identifies it. */
static void
gather_comment(RpEdge edge, gboolean trails, const char *text, gpointer user_data)
{
  Harvest *harvest = user_data;
  g_auto(GStrv) keys = rp_path_split(edge.path);
  Cursor cursor = { harvest->root, harvest->merged, g_strdup(""), edge.is_end };
  Comment *comment = g_new(Comment, 1);

  for (guint i = 0; keys[i] != NULL && !cursor.is_adrift; i++)
    enter(harvest, &cursor, keys[i]);
  *comment = (Comment){ name_edge((RpEdge){ cursor.path, cursor.is_end }), g_strdup(text),
                        trails && !cursor.is_adrift, cursor.is_adrift,
                        g_strconcat(cursor.path, "\n", text, NULL) };
  g_ptr_array_add(harvest->comments, comment);
  g_hash_table_add(harvest->identities, comment->identity);
  g_free(cursor.path);
}

static Harvest
gather(RpVersion version, const RpNode *merged)
{
  Harvest harvest = { version.root, merged,
                      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rp_trace_free),
                      g_ptr_array_new_with_free_func(comment_free),
                      g_hash_table_new(g_str_hash, g_str_equal) };

  if (version.text != NULL &&
      rp_json_has_comments(g_bytes_get_data(version.text, NULL), g_bytes_get_size(version.text)))
    rp_comment_scan(version.text, &(RpCommentScanner){ NULL, gather_comment, &harvest });
  return harvest;
}

static void
clear_harvest(Harvest *harvest)
{
  g_hash_table_unref(harvest->traces);
  g_ptr_array_unref(harvest->comments);
  g_hash_table_unref(harvest->identities);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Harvest, clear_harvest)

/* Choosing */

static gboolean
has(const Harvest *harvest, const Comment *comment)
{
  return g_hash_table_contains(harvest->identities, comment->identity);
}

/* Adds to @chosen the comments of @side that @other has not removed, and, if @takes_common, those
 * that it has too. */
static void
choose(GHashTable *chosen, const Harvest *base, const Harvest *side, const Harvest *other,
       gboolean takes_common)
{
  for (guint i = 0; i < side->comments->len; i++) {
    Comment *comment = side->comments->pdata[i];
    gboolean is_removed = has(base, comment) && (other->comments->len > 0 || comment->is_adrift);

    if (has(other, comment) ? !takes_common : is_removed)
      continue;
    if (!g_hash_table_contains(chosen, comment->edge))
      g_hash_table_insert(chosen, comment->edge, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(chosen, comment->edge), comment);
  }
}

/* Writing */

static void
indent(Writer *writer)
{
  g_string_append_len(writer->out, writer->line, (gssize)strspn(writer->line, " "));
}

static void
write_line(Writer *writer)
{
  gboolean has_room = TRUE;

  g_string_append_len(writer->out, writer->line, writer->line_end - writer->line);
  for (guint i = 0; i < writer->trailing->len; i++) {
    g_string_append_c(writer->out, has_room ? ' ' : '\n');
    if (!has_room)
      indent(writer);
    g_string_append(writer->out, writer->trailing->pdata[i]);
    has_room = !g_str_has_prefix(writer->trailing->pdata[i], "//");
  }
  g_ptr_array_set_size(writer->trailing, 0);
  g_string_append_c(writer->out, '\n');
  writer->line = writer->line_end + 1;
  writer->line_end = strchr(writer->line, '\n');
}

static void
write_comments(RpEdge edge, const char *at, gpointer user_data)
{
  Writer *writer = user_data;
  g_autofree char *name = name_edge(edge);
  const GPtrArray *comments = g_hash_table_lookup(writer->comments, name);

  while (at > writer->line_end)
    write_line(writer);
  for (guint i = 0; comments != NULL && i < comments->len; i++) {
    const Comment *comment = comments->pdata[i];
    gboolean closes_block = edge.is_end && at == writer->line + strspn(writer->line, " ");

    if (comment->trails) {
      g_ptr_array_add(writer->trailing, comment->text);
    } else {
      indent(writer);
      g_string_append_printf(writer->out, "%s%s\n", closes_block ? "  " : "", comment->text);
    }
  }
}

static GBytes *
annotate(GBytes *text, GHashTable *comments)
{
  const char *start = g_bytes_get_data(text, NULL);
  g_autoptr(GPtrArray) trailing = g_ptr_array_new();
  Writer writer = { comments, g_string_new(NULL), start, strchr(start, '\n'), trailing };

  rp_comment_scan(text, &(RpCommentScanner){ write_comments, NULL, &writer });
  write_line(&writer);
  return g_string_free_to_bytes(writer.out);
}

GBytes *
rp_merge_comments(const RpNode *merged, RpVersion base, RpVersion ours, RpVersion theirs)
{
  g_auto(Harvest) base_harvest = gather(base, merged);
  g_auto(Harvest) our_harvest = gather(ours, merged);
  g_auto(Harvest) their_harvest = gather(theirs, merged);
  g_autoptr(GHashTable) chosen =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GBytes) text = rp_document_to_bytes(merged);

  choose(chosen, &base_harvest, &our_harvest, &their_harvest, TRUE);
  choose(chosen, &base_harvest, &their_harvest, &our_harvest, FALSE);
  return g_hash_table_size(chosen) > 0 ? annotate(text, chosen) : g_steal_pointer(&text);
}
