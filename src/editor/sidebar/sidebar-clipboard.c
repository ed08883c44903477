/* Copying things, and pasting them into another project. Workers do both. */
#include <glib/gi18n.h>

#include "editor/sidebar/sidebar-private.h"
#include "editor/widgets/lazy-clipboard.h"
#include "import/clipping.h"

/* One end of a copy: a project, and what is taken from it or brought to it. */
typedef struct {
  RpNode *root;
  GFile *folder;
  GStrv paths;
  GBytes *clipping;
  gboolean takes_files;
  RpPasted pasted;
} Transfer;

static Transfer *
transfer_new(RpSession *session)
{
  Transfer *transfer = g_new(Transfer, 1);

  *transfer = (Transfer){ rp_node_ref(rp_session_get_root(session)),
                          g_object_ref(rp_session_get_folder(session)),
                          .takes_files = rp_session_get_saved_folder(session) != NULL };
  return transfer;
}

static void
transfer_free(gpointer data)
{
  Transfer *transfer = data;

  rp_node_unref(transfer->root);
  g_object_unref(transfer->folder);
  g_strfreev(transfer->paths);
  g_bytes_unref(transfer->clipping);
  rp_pasted_clear(&transfer->pasted);
  g_free(transfer);
}

static GBytes *
spell(gpointer data)
{
  const Transfer *transfer = data;

  return rp_clipping_write(transfer->root, transfer->folder, transfer->paths);
}

void
rp_sidebar_copy(RpSidebar *self, GStrv paths)
{
  Transfer *transfer = transfer_new(self->session);
  g_autoptr(GString) names = g_string_new(NULL);

  for (char **path = paths; *path != NULL; path++) {
    g_autofree char *name = rp_path_get_leaf(*path);

    g_string_append_printf(names, "%s%s", path > paths ? "\n" : "", name);
  }
  transfer->paths = g_strdupv(paths);
  rp_clipboard_offer(GTK_WIDGET(self), RP_CLIPPING_MIME_TYPE, spell, transfer, transfer_free,
                     names->str);
}

/* Pasting. Each callback is given a reference to the sidebar. */

static gboolean
is_open(RpSidebar *self)
{
  return gtk_widget_get_root(GTK_WIDGET(self)) != NULL;
}

static void
refuse(RpSidebar *self, const char *reason)
{
  g_autofree char *message = g_strdup_printf(_("Nothing was pasted: %s"), reason);

  if (is_open(self))
    rp_session_tell(self->session, message);
}

static void
report(RpSidebar *self, const RpPasted *pasted)
{
  guint n_added = pasted->transplant.n_added, n_renamed = pasted->transplant.n_renamed;
  g_autoptr(GString) text = g_string_new(NULL);

  if (n_added == 0)
    g_string_append(text, _("The project has all that already. Ctrl+D makes a duplicate."));
  else
    g_string_printf(text, ngettext("Pasted %u thing", "Pasted %u things", n_added), n_added);
  if (n_renamed > 0)
    g_string_append_printf(g_string_append(text, " · "),
                           ngettext("%u renamed, as its name was taken",
                                    "%u renamed, as their names were taken", n_renamed),
                           n_renamed);
  if (pasted->n_files > 0)
    g_string_append_printf(g_string_append(text, " · "),
                           ngettext("%u file copied", "%u files copied", pasted->n_files),
                           pasted->n_files);
  rp_session_tell(self->session, text->str);
}

static void
paste_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Transfer *transfer = data;
  GError *error = NULL;

  if (rp_clipping_paste(transfer->clipping, transfer->root, transfer->folder, transfer->takes_files,
                        &transfer->pasted, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void start_pasting(RpSidebar *self, GBytes *clipping);

/* If the project has been edited meanwhile, it all happens again. The files are there by then. */
static void
on_pasted(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpSidebar) self = user_data;
  g_autoptr(GError) error = NULL;
  const Transfer *transfer = g_task_get_task_data(G_TASK(result));
  const RpPasted *pasted = &transfer->pasted;

  if (!g_task_propagate_boolean(G_TASK(result), &error)) {
    refuse(self, error->message);
  } else if (is_open(self) && (transfer->root != rp_session_get_root(self->session) ||
                               transfer->folder != rp_session_get_folder(self->session))) {
    start_pasting(self, transfer->clipping);
  } else if (is_open(self) && pasted->chosen[0] != NULL) {
    gtk_editable_set_text(self->search, "");
    rp_sidebar_commit_selecting(self, rp_node_ref(pasted->transplant.root), _("Paste"),
                                pasted->chosen);
    report(self, pasted);
  }
}

static void
start_pasting(RpSidebar *self, GBytes *clipping)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_pasted, g_object_ref(self));
  Transfer *transfer = transfer_new(self->session);

  transfer->clipping = g_bytes_ref(clipping);
  g_task_set_task_data(task, transfer, transfer_free);
  g_task_run_in_thread(task, paste_in_thread);
}

static void
on_read(GObject *memory, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpSidebar) self = user_data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) clipping = NULL;

  if (g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error) < 0) {
    refuse(self, error->message);
    return;
  }
  clipping = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
  if (is_open(self))
    start_pasting(self, clipping);
}

static void
on_opened(GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpSidebar) self = user_data;
  g_autoptr(GInputStream) input =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();

  if (input == NULL)
    refuse(self, _("The clipboard holds nothing from a project’s sidebar"));
  else
    g_output_stream_splice_async(
        memory, input, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_read, g_object_ref(self));
}

void
rp_sidebar_paste(RpSidebar *self)
{
  gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(self)),
                           (const char *[]){ RP_CLIPPING_MIME_TYPE, NULL }, G_PRIORITY_DEFAULT,
                           NULL, on_opened, g_object_ref(self));
}
