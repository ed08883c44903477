#include "editor/sheets/sheet-links.h"

#include <glib/gi18n.h>

#include "editor/sheets/sheet-trial.h"
#include "model/io/links.h"

/* Spreadsheet programs save in several strokes. */
#define QUIET_MS 400

struct _RpSheetLinks {
  GObject parent_instance;
  RpSession *session;
  RpNode *spreadsheets; /* the list that the links were made from */
  GHashTable *links;    /* by their files */
};

G_DEFINE_FINAL_TYPE(RpSheetLinks, rp_sheet_links, G_TYPE_OBJECT)

typedef struct {
  RpSession *session;
  GFile *file;
  RpNode *spreadsheet;
  GFileMonitor *monitor;
  guint timeout;
  GCancellable *trying;
  char *fault; /* why its latest version did not come in, or NULL */
} Link;

static void look_soon(Link *link);

static char *
get_state_key(GFile *file)
{
  g_autoptr(GFile) real = rp_links_resolve(file);
  g_autofree char *uri = g_file_get_uri(real);
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA1, uri, -1);

  return g_strconcat("spreadsheet-", hash, NULL);
}

void
rp_sheet_links_note_version(RpSession *session, GFile *file, const char *etag)
{
  g_autofree char *key = get_state_key(file);

  rp_session_set_state(session, key, etag);
}

static const char *
get_seen_version(const Link *link)
{
  g_autofree char *key = get_state_key(link->file);

  return rp_session_get_state(link->session, key);
}

static void
take_update(Link *link, const RpSheetTrial *trial)
{
  g_autofree char *name = rp_input_get_name(link->file);
  g_autofree char *summary =
      trial->update != NULL ? rp_sheet_update_summarize(trial->update) : NULL;
  g_autofree char *message = NULL;
  RpSession *session = link->session;

  if (trial->update == NULL)
    link->fault = g_strdup_printf(_("Not imported: %s"), trial->error->message);
  else
    message = g_strdup_printf(_("Imported %s again: %s"), name, summary);
  if (trial->update != NULL && trial->update->root != trial->root)
    rp_session_commit(session, rp_node_ref(trial->update->root), _("Import Spreadsheet"), NULL);
  rp_session_tell(session, message != NULL ? message : link->fault);
}

/* A file that is missing may be in the middle of being replaced. */
static void
on_tried(gpointer user_data, const RpSheetTrial *trial)
{
  Link *link = user_data;

  g_clear_pointer(&link->fault, g_free);
  if (g_error_matches(trial->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      (trial->etag != NULL && g_strcmp0(trial->etag, get_seen_version(link)) == 0))
    return;
  if (trial->root != rp_session_get_root(link->session)) {
    look_soon(link);
    return;
  }
  if (trial->update != NULL)
    rp_sheet_links_note_version(link->session, link->file, trial->etag);
  take_update(link, trial);
}

static gboolean
on_quiet(gpointer user_data)
{
  Link *link = user_data;

  link->timeout = 0;
  rp_sheet_trial_start(&(RpSheetTrial){ link->file, link->spreadsheet }, link->session,
                       &link->trying, on_tried, link);
  return G_SOURCE_REMOVE;
}

static void
look_soon(Link *link)
{
  g_cancellable_cancel(link->trying);
  g_clear_handle_id(&link->timeout, g_source_remove);
  link->timeout = g_timeout_add(QUIET_MS, on_quiet, link);
}

static void
on_file_changed(Link *link, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    look_soon(link);
}

/* A file that has been seen before may have been saved while the project was closed. */
static Link *
link_new(RpSession *session, GFile *file)
{
  g_autoptr(GFile) real = rp_links_resolve(file);
  Link *link = g_new(Link, 1);

  *link = (Link){ session, g_object_ref(file),
                  .monitor = g_file_monitor_file(real, G_FILE_MONITOR_NONE, NULL, NULL) };
  if (link->monitor != NULL)
    g_signal_connect_swapped(link->monitor, "changed", G_CALLBACK(on_file_changed), link);
  if (get_seen_version(link) != NULL)
    look_soon(link);
  return link;
}

static void
link_free(gpointer data)
{
  Link *link = data;

  if (link->monitor != NULL)
    g_signal_handlers_disconnect_by_data(link->monitor, link);
  g_clear_object(&link->monitor);
  g_clear_handle_id(&link->timeout, g_source_remove);
  g_cancellable_cancel(link->trying);
  g_clear_object(&link->trying);
  g_object_unref(link->file);
  rp_node_unref(link->spreadsheet);
  g_free(link->fault);
  g_free(link);
}

static GHashTable *
links_new(void)
{
  return g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, NULL, link_free);
}

static void
keep_link(RpSheetLinks *self, GHashTable *old, RpNode *spreadsheet)
{
  g_autoptr(GFile) file = g_file_resolve_relative_path(rp_session_get_folder(self->session),
                                                       rp_node_get_text(spreadsheet, "file"));
  Link *link;

  if (!g_hash_table_steal_extended(old, file, NULL, (gpointer *)&link))
    link = link_new(self->session, file);
  rp_node_unref(link->spreadsheet);
  link->spreadsheet = rp_node_ref(spreadsheet);
  g_hash_table_replace(self->links, link->file, link);
}

static void
follow_project(RpSheetLinks *self)
{
  RpNode *spreadsheets = rp_node_get(rp_session_get_root(self->session), "spreadsheets");
  g_autoptr(GHashTable) old = NULL;

  if (spreadsheets == self->spreadsheets)
    return;
  rp_node_unref(self->spreadsheets);
  self->spreadsheets = rp_node_ref(spreadsheets);
  old = self->links;
  self->links = links_new();
  for (guint i = 0; i < rp_node_get_length(spreadsheets); i++) {
    RpNode *spreadsheet = rp_node_get_nth(spreadsheets, i);

    if (rp_node_get_bool(spreadsheet, "linked") && rp_node_get(spreadsheet, "file") != NULL)
      keep_link(self, old, spreadsheet);
  }
}

RpSheetLinks *
rp_sheet_links_new(RpSession *session)
{
  RpSheetLinks *self = g_object_new(RP_TYPE_SHEET_LINKS, NULL);

  self->session = g_object_ref(session);
  g_signal_connect_object(session, "changed", G_CALLBACK(follow_project), self, G_CONNECT_SWAPPED);
  follow_project(self);
  return self;
}

void
rp_sheet_links_remind(RpSheetLinks *self)
{
  GHashTableIter iter;
  Link *link;

  g_hash_table_iter_init(&iter, self->links);
  while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&link)) {
    if (link->fault != NULL)
      look_soon(link);
  }
}

static void
rp_sheet_links_finalize(GObject *object)
{
  RpSheetLinks *self = RP_SHEET_LINKS(object);

  g_hash_table_unref(self->links);
  rp_node_unref(self->spreadsheets);
  g_object_unref(self->session);
  G_OBJECT_CLASS(rp_sheet_links_parent_class)->finalize(object);
}

static void
rp_sheet_links_class_init(RpSheetLinksClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_sheet_links_finalize;
}

static void
rp_sheet_links_init(RpSheetLinks *self)
{
  self->links = links_new();
}
