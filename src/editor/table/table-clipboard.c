/* Copying and pasting rows. They may be many, so workers turn them to and from text. */
#include <glib/gi18n.h>
#include <string.h>

#include "analysis/checks/typo-problems.h"
#include "editor/table/table-private.h"
#include "editor/widgets/lazy-clipboard.h"
#include "import/rows.h"
#include "import/spreadsheet.h"

/* Copying */

static GBytes *
spell_rows(gpointer rows)
{
  char *text = rp_rows_to_table(rows);

  return g_bytes_new_take(text, strlen(text));
}

void
rp_table_copy(RpTable *self, RpNode *rows)
{
  rp_clipboard_offer(GTK_WIDGET(self), "text/plain;charset=utf-8", spell_rows, rp_node_ref(rows),
                     (GDestroyNotify)rp_node_unref, NULL);
}

/* Pasting */

/* The most unread columns that a notice names. */
#define MAX_UNREAD 3

typedef struct {
  const RpType *type;
  char *path;
  guint position;
  RpRange range;
  gboolean takes_rows;
  char *text;
  RpNode *root;
  GPtrArray *unread; /* an RpProblem for each column that nothing reads */
} Paste;

static void
paste_free(gpointer data)
{
  Paste *paste = data;

  g_free(paste->path);
  g_free(paste->text);
  gtk_bitset_unref(paste->range.rows);
  rp_node_unref(paste->root);
  g_ptr_array_unref(paste->unread);
  g_free(paste);
}

/* Whole rows are JSON, or a table with a header. A header alone would bring nothing, so one line is
 * cells even if an actor is called Attacker. */
static gboolean
is_bare_range(const Paste *paste)
{
  g_autofree char *text = g_strstrip(g_strdup(paste->text));
  g_autoptr(GError) error = NULL;
  g_autoptr(RpSpreadsheet) table = NULL;

  if (text[0] == '[' || text[0] == '{')
    return FALSE;
  if (strpbrk(text, "\r\n") == NULL)
    return TRUE;
  table = rp_spreadsheet_parse(text, strlen(text), paste->type, &error);
  return table == NULL && error == NULL;
}

/* The result is NULL, without an error, for a range of cells. */
static void
parse_rows(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Paste *paste = data;
  GError *error = NULL;
  RpNode *rows;

  if (!paste->takes_rows || is_bare_range(paste)) {
    g_task_return_pointer(task, NULL, NULL);
    return;
  }
  rows = rp_rows_parse(paste->type, paste->text, &error);
  if (rows == NULL) {
    g_task_return_error(task, error);
    return;
  }
  rp_typo_problems_find_unread(paste->root, rows, "", paste->unread);
  g_task_return_pointer(task, rows, (GDestroyNotify)rp_node_unref);
}

static void
on_text_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr(GTask) task = data;
  Paste *paste = g_task_get_task_data(task);

  paste->text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (paste->text != NULL)
    g_task_run_in_thread(task, parse_rows);
  else
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                            _("The clipboard holds no text"));
}

static void
on_rows_parsed(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(RpTable) self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(RpNode) rows = g_task_propagate_pointer(G_TASK(result), &error);
  const Paste *paste = g_task_get_task_data(G_TASK(result));

  if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL || g_strcmp0(paste->path, self->path) != 0)
    return;
  if (rows != NULL) {
    g_autofree char *unread = rp_problems_join(paste->unread, MAX_UNREAD, " · ");

    rp_table_insert(self, paste->position, g_steal_pointer(&rows), _("Paste"));
    if (paste->unread->len > 0)
      rp_session_tell(self->session, unread);
  } else if (error != NULL ||
             !rp_table_paste_range(self, &paste->range, paste->text, _("Paste"), &error)) {
    g_autofree char *message = g_strdup_printf(_("Nothing was pasted: %s"), error->message);

    rp_session_tell(self->session, message);
  }
}

void
rp_table_paste(RpTable *self, guint position)
{
  /* The table is not the task's source, whose last reference a worker might drop. */
  GTask *task = g_task_new(NULL, NULL, on_rows_parsed, g_object_ref(self));
  Paste *paste = g_new(Paste, 1);

  *paste = (Paste){ self->kind->type,
                    g_strdup(self->path),
                    position,
                    rp_table_get_range(self),
                    .takes_rows = self->order == NULL,
                    .root = rp_node_ref(rp_session_get_root(self->session)),
                    .unread = rp_problems_new() };
  g_task_set_task_data(task, paste, paste_free);
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_text_read,
                                task);
}
