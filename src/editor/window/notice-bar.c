#include "editor/window/notice-bar.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/session/draft.h"
#include "editor/session/file-watch.h"
#include "editor/widgets/dialogs.h"

struct _RpNoticeBar {
  GtkBox parent_instance;
  GtkWidget *draft_bar;
  GtkLabel *draft_label;
  GtkWidget *file_bar;
  GtkLabel *file_label;
  GtkWidget *reload_button;

  RpDraft *abandoned;
  RpFileWatch *watch;
};

G_DEFINE_FINAL_TYPE(RpNoticeBar, rp_notice_bar, GTK_TYPE_BOX)

static guint recovered_signal;

static void
offer_next_draft(RpNoticeBar *self)
{
  g_autofree char *text = NULL;

  g_clear_object(&self->abandoned);
  self->abandoned = rp_draft_claim_abandoned();
  gtk_widget_set_visible(self->draft_bar, self->abandoned != NULL);
  if (self->abandoned == NULL)
    return;
  text = g_strdup_printf(_("Riposte ended before the changes to “%s” were saved."),
                         rp_draft_get_name(self->abandoned));
  gtk_label_set_text(self->draft_label, text);
}

static void
on_draft_read(GObject *draft, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpNoticeBar) self = user_data;
  g_autoptr(GError) error = NULL;
  g_autoptr(RpSession) session = rp_draft_recover_finish(RP_DRAFT(draft), result, &error);

  if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
    return;
  gtk_widget_set_sensitive(self->draft_bar, TRUE);
  if (session == NULL) {
    rp_dialog_show_error(GTK_WIDGET(self), _("Could Not Recover the Changes"), error->message);
    return;
  }
  offer_next_draft(self);
  g_signal_emit(self, recovered_signal, 0, session, draft);
}

static void
on_recover(RpNoticeBar *self)
{
  gtk_widget_set_sensitive(self->draft_bar, FALSE);
  rp_draft_recover_async(self->abandoned, on_draft_read, g_object_ref(self));
}

static void
on_discard(RpNoticeBar *self)
{
  rp_draft_discard(self->abandoned);
  offer_next_draft(self);
}

static void
on_reload(RpNoticeBar *self)
{
  rp_file_watch_reload(self->watch);
}

static void
on_keep(RpNoticeBar *self)
{
  gtk_widget_set_visible(self->file_bar, FALSE);
}

static void
update_file_bar(RpNoticeBar *self)
{
  const char *fault = rp_file_watch_get_fault(self->watch);
  gboolean has_conflict = rp_file_watch_has_conflict(self->watch);
  g_autofree char *text =
      fault != NULL
          ? g_strdup_printf(_("The file has changed, and cannot be read any more. %s"), fault)
          : g_strdup(_("Another program has changed the file, and you have unsaved changes."));

  gtk_label_set_text(self->file_label, text);
  gtk_widget_set_visible(self->reload_button, has_conflict);
  gtk_widget_set_visible(self->file_bar, has_conflict || fault != NULL);
}

void
rp_notice_bar_set_session(RpNoticeBar *self, RpSession *session)
{
  g_clear_object(&self->watch);
  self->watch = rp_file_watch_new(session);
  g_signal_connect_object(self->watch, "changed", G_CALLBACK(update_file_bar), self,
                          G_CONNECT_SWAPPED);
  update_file_bar(self);
}

static void
rp_notice_bar_dispose(GObject *object)
{
  RpNoticeBar *self = RP_NOTICE_BAR(object);

  g_clear_object(&self->abandoned);
  g_clear_object(&self->watch);
  G_OBJECT_CLASS(rp_notice_bar_parent_class)->dispose(object);
}

static void
rp_notice_bar_class_init(RpNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_notice_bar_dispose;
  recovered_signal = g_signal_new("recovered", RP_TYPE_NOTICE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, RP_TYPE_SESSION, RP_TYPE_DRAFT);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "window/notice-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpNoticeBar, draft_bar);
  gtk_widget_class_bind_template_child(widget_class, RpNoticeBar, draft_label);
  gtk_widget_class_bind_template_child(widget_class, RpNoticeBar, file_bar);
  gtk_widget_class_bind_template_child(widget_class, RpNoticeBar, file_label);
  gtk_widget_class_bind_template_child(widget_class, RpNoticeBar, reload_button);
  gtk_widget_class_bind_template_callback(widget_class, on_recover);
  gtk_widget_class_bind_template_callback(widget_class, on_discard);
  gtk_widget_class_bind_template_callback(widget_class, on_reload);
  gtk_widget_class_bind_template_callback(widget_class, on_keep);
}

static void
rp_notice_bar_init(RpNoticeBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  offer_next_draft(self);
}
