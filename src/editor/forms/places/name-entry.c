#include "editor/forms/places/name-entry.h"

#include "editor/widgets/shortcuts.h"

struct _RpNameEntry {
  GtkEntry parent_instance;
  RpSession *session;
  char *path;
  char *name;
};

G_DEFINE_FINAL_TYPE(RpNameEntry, rp_name_entry, GTK_TYPE_ENTRY)

static void
show_name(RpNameEntry *self)
{
  if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self)), self->name))
    gtk_editable_set_text(GTK_EDITABLE(self), self->name);
}

/* The old name shows until the renaming is done, and stays if the new one is refused. */
static void
rename_soon(RpNameEntry *self)
{
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(self));

  if (self->path == NULL || g_str_equal(typed, self->name))
    return;
  rp_session_rename_soon(self->session, self->path, typed);
  show_name(self);
}

static gboolean
on_escape(GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  show_name(RP_NAME_ENTRY(widget));
  return FALSE;
}

void
rp_name_entry_bind(RpNameEntry *self, RpSession *session, const char *path)
{
  if (g_set_object(&self->session, session))
    g_signal_connect_object(session, "finish-editing", G_CALLBACK(rename_soon), self,
                            G_CONNECT_SWAPPED);
  if (g_strcmp0(self->path, path) == 0)
    return;
  rename_soon(self);
  g_free(self->path);
  g_free(self->name);
  self->path = g_strdup(path);
  self->name = rp_path_get_leaf(path != NULL ? path : "");
  show_name(self);
  gtk_editable_set_position(GTK_EDITABLE(self), -1);
}

static void
rp_name_entry_finalize(GObject *object)
{
  RpNameEntry *self = RP_NAME_ENTRY(object);

  g_clear_object(&self->session);
  g_free(self->path);
  g_free(self->name);
  G_OBJECT_CLASS(rp_name_entry_parent_class)->finalize(object);
}

static void
rp_name_entry_class_init(RpNameEntryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_name_entry_finalize;
  gtk_widget_class_add_binding(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
rp_name_entry_init(RpNameEntry *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new();

  self->name = g_strdup("");
  g_object_set(self, "width-chars", 4, "max-width-chars", 4, "truncate-multiline", TRUE, NULL);
  rp_shortcuts_yield_undo(GTK_ENTRY(self));
  g_signal_connect(self, "activate", G_CALLBACK(rename_soon), NULL);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(rename_soon), self);
  gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
