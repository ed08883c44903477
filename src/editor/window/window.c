#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/session/state-file.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/widget.h"
#include "editor/window/feature-shortcuts.h"
#include "editor/window/manual.h"
#include "editor/window/welcome.h"
#include "editor/window/window-private.h"
#include "model/io/links.h"

#define WINDOW_STATE "window.ini"

G_DEFINE_FINAL_TYPE(RpWindow, rp_window, ADW_TYPE_APPLICATION_WINDOW)

static const RpShortcut shortcuts[] = {
  { "win.new", "<Control>n", N_("New project") },
  { "win.open", "<Control>o", N_("Open a project") },
  { "win.save", "<Control>s", N_("Save") },
  { "win.save-as", "<Control><Shift>s", N_("Save as") },
  { "win.undo", "<Control>z", N_("Undo") },
  { "win.redo", "<Control><Shift>z|<Control>y", N_("Redo") },
  { "win.search", "<Control>f", N_("Search the project") },
  { "win.rename", "F2", N_("Rename what is selected") },
  { "win.focus-next", "F6", N_("Go to the next pane") },
  { "win.focus-previous", "<Shift>F6", N_("Go to the previous pane") },
  { "win.next-tab", "<Control>Page_Down", N_("Next tab") },
  { "win.previous-tab", "<Control>Page_Up", N_("Previous tab") },
  { "win.toggle-sidebar", "F9", N_("Show or hide the sidebar") },
  { "win.fill", "F11", N_("Fill the window with the tab, or go back") },
  { "win.help", "F1", N_("Open the manual") },
  { "win.shortcuts", "<Control>question", N_("Keyboard shortcuts") },
  { "app.new-window", "<Control><Shift>n", N_("New window") },
  { "window.close", "<Control>w", N_("Close the window") },
  { "app.quit", "<Control>q", N_("Quit") },
  { 0 },
};

const RpFeature rp_window_feature = { N_("General"), .shortcuts = shortcuts };

/* Actions that the workspace carries out */

static void
on_workspace_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *forwarded = g_strconcat("workspace", strchr(name, '.'), NULL);
  RpWindow *self = RP_WINDOW(widget);

  if (self->workspace != NULL)
    gtk_widget_activate_action_variant(GTK_WIDGET(self->workspace), forwarded, parameter);
}

static void
on_undo(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_session_undo(RP_WINDOW(widget)->session);
}

static void
on_redo(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_session_redo(RP_WINDOW(widget)->session);
}

static void
on_shortcuts(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_feature_shortcuts_show(GTK_WINDOW(widget));
}

static void
on_help(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_manual_show(GTK_WINDOW(widget));
}

/* Following the session */

static void
update_title(RpWindow *self)
{
  GFile *file = rp_session_get_file(self->session);
  g_autofree char *folder = g_file_get_parse_name(rp_session_get_folder(self->session));
  g_autofree char *name = g_strconcat(rp_session_is_modified(self->session) ? "• " : "",
                                      rp_session_get_name(self->session), NULL);
  /* Translators: the title of a window, with the name of its project. */
  g_autofree char *title = g_strdup_printf(_("%s — Riposte"), name);

  adw_window_title_set_title(self->title, name);
  adw_window_title_set_subtitle(self->title, file != NULL ? folder : _("Not saved yet"));
  if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), title) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void
update_history_button(GtkWidget *button, const char *action, const char *title, const char *step)
{
  g_autofree char *tooltip = g_strjoin("\n", title, step, NULL);

  gtk_widget_action_set_enabled(GTK_WIDGET(gtk_widget_get_root(button)), action, step != NULL);
  rp_widget_set_tooltip(button, tooltip);
}

static void
update_header(RpWindow *self)
{
  update_title(self);
  update_history_button(self->undo_button, "win.undo", _("Undo (Ctrl+Z)"),
                        rp_session_get_undo_label(self->session));
  update_history_button(self->redo_button, "win.redo", _("Redo (Shift+Ctrl+Z)"),
                        rp_session_get_redo_label(self->session));
}

static void
forget_toast(RpWindow *self)
{
  g_clear_weak_pointer(&self->toast);
}

/* A new message takes over the toast on show. libadwaita 1.2 crashes if one is dismissed while it
 * is still sliding in, as a held key would have it. */
void
rp_window_tell(RpWindow *self, const char *text, GFile *file)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);
  g_autoptr(GVariant) uri = g_variant_ref_sink(
      g_variant_new_take_string(file != NULL ? g_file_get_uri(file) : g_strdup("")));

  if (self->toast != NULL) {
    adw_toast_set_title(g_object_ref(self->toast), markup);
  } else {
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self,
                            G_CONNECT_SWAPPED);
  }
  adw_toast_set_button_label(self->toast, file != NULL ? _("Show") : NULL);
  adw_toast_set_action_target_value(self->toast, uri);
  adw_toast_set_action_name(self->toast, "win.show-uri");
  adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static void
show_message(RpWindow *self, const char *text)
{
  rp_window_tell(self, text, NULL);
}

static void
on_show_uri(GtkWidget *widget, const char *action, GVariant *uri)
{
  gtk_show_uri(GTK_WINDOW(widget), g_variant_get_string(uri, NULL), GDK_CURRENT_TIME);
}

/* The state of the window itself */

static void
restore_size(RpWindow *self)
{
  g_autoptr(GKeyFile) state = rp_state_load(WINDOW_STATE);
  int width = g_key_file_get_integer(state, RP_STATE_GROUP, "width", NULL);
  int height = g_key_file_get_integer(state, RP_STATE_GROUP, "height", NULL);

  if (width > 0 && height > 0)
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
  if (g_key_file_get_boolean(state, RP_STATE_GROUP, "maximized", NULL))
    gtk_window_maximize(GTK_WINDOW(self));
}

static void
remember_size(RpWindow *self)
{
  g_autoptr(GKeyFile) state = g_key_file_new();
  int width, height;

  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_key_file_set_integer(state, RP_STATE_GROUP, "width", width);
  g_key_file_set_integer(state, RP_STATE_GROUP, "height", height);
  g_key_file_set_boolean(state, RP_STATE_GROUP, "maximized",
                         gtk_window_is_maximized(GTK_WINDOW(self)));
  rp_state_save(WINDOW_STATE, state);
}

static void
rp_window_map(GtkWidget *widget)
{
  RpWindow *self = RP_WINDOW(widget);

  /* A window that opens a file at once never pays for the welcome page. */
  if (adw_bin_get_child(self->page) == NULL)
    adw_bin_set_child(self->page, rp_welcome_new());
  GTK_WIDGET_CLASS(rp_window_parent_class)->map(widget);
  if (self->session == NULL)
    gtk_widget_child_focus(GTK_WIDGET(self->page), GTK_DIR_TAB_FORWARD);
}

static void
rp_window_unmap(GtkWidget *widget)
{
  remember_size(RP_WINDOW(widget));
  GTK_WIDGET_CLASS(rp_window_parent_class)->unmap(widget);
}

/* Sessions */

static void
drop_session(RpWindow *self)
{
  /* Removing the widget that has the focus would make GTK move it on after the next frame. */
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  if (self->session == NULL)
    return;
  g_signal_handlers_disconnect_by_data(self->session, self);
  rp_player_set_clock(rp_session_get_player(self->session), NULL);
  self->workspace = NULL;
  adw_bin_set_child(self->page, NULL);
  rp_session_flush_state(self->session);
  rp_draft_discard(self->draft);
  g_clear_object(&self->draft);
  g_clear_object(&self->session);
}

/* Shows @session, whose changes @draft keeps. */
static void
show_session(RpWindow *self, RpSession *session, RpDraft *draft)
{
  drop_session(self);
  self->session = g_object_ref(session);
  self->draft = g_object_ref(draft);
  g_signal_connect_swapped(session, "changed", G_CALLBACK(update_header), self);
  g_signal_connect_swapped(session, "saved", G_CALLBACK(update_header), self);
  g_signal_connect_swapped(session, "message", G_CALLBACK(show_message), self);
  rp_player_set_clock(rp_session_get_player(session), GTK_WIDGET(self));
  for (const RpFeature *const *feature = rp_features; *feature != NULL; feature++) {
    if ((*feature)->attach != NULL)
      (*feature)->attach(GTK_WINDOW(self), session);
  }
  self->workspace = rp_workspace_new(session);
  adw_bin_set_child(self->page, GTK_WIDGET(self->workspace));
  rp_notice_bar_set_session(self->notices, session);
  gtk_widget_set_visible(self->project_tools, TRUE);
  gtk_widget_set_visible(self->export_button, TRUE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.save", TRUE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "win.save-as", TRUE);
  update_header(self);
}

void
rp_window_set_session(RpWindow *self, RpSession *session)
{
  g_autoptr(RpDraft) draft = rp_draft_new(session);

  show_session(self, session, draft);
}

RpSession *
rp_window_get_session(RpWindow *self)
{
  return self->session;
}

GtkWidget *
rp_window_show_pane(RpWindow *self, const char *name)
{
  return self->workspace != NULL ? rp_workspace_show_pane(self->workspace, name) : NULL;
}

RpWindow *
rp_window_find(GtkApplication *application, GFile *file)
{
  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    RpSession *session = RP_IS_WINDOW(link->data) ? RP_WINDOW(link->data)->session : NULL;
    GFile *open_file = session != NULL ? rp_session_get_file(session) : NULL;

    if (open_file != NULL && rp_links_meet(open_file, file))
      return link->data;
  }
  return NULL;
}

/* Recovered work takes this window unless that would hide other work. */
static void
on_recovered(RpWindow *self, RpSession *session, RpDraft *draft)
{
  RpWindow *window = self->session != NULL && rp_session_is_modified(self->session)
                         ? rp_window_new(gtk_window_get_application(GTK_WINDOW(self)))
                         : self;

  show_session(window, session, draft);
  gtk_window_present(GTK_WINDOW(window));
}

/* The object */

RpWindow *
rp_window_new(GtkApplication *application)
{
  return g_object_new(RP_TYPE_WINDOW, "application", application, NULL);
}

static void
rp_window_dispose(GObject *object)
{
  RpWindow *self = RP_WINDOW(object);

  g_cancellable_cancel(self->opening);
  g_clear_object(&self->opening);
  drop_session(self);
  g_clear_object(&self->next_session);
  g_clear_weak_pointer(&self->toast);
  g_clear_weak_pointer(&self->question);
  G_OBJECT_CLASS(rp_window_parent_class)->dispose(object);
}

static void
install_actions(GtkWidgetClass *widget_class)
{
  static const char *const workspace_actions[][2] = {
    { "win.reveal", "s" },    { "win.show-pane", "s" }, { "win.search" },   { "win.rename" },
    { "win.focus-next" },     { "win.focus-previous" }, { "win.next-tab" }, { "win.previous-tab" },
    { "win.toggle-sidebar" }, { "win.fill" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(workspace_actions); i++)
    gtk_widget_class_install_action(widget_class, workspace_actions[i][0], workspace_actions[i][1],
                                    on_workspace_action);
  gtk_widget_class_install_action(widget_class, "win.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "win.redo", NULL, on_redo);
  gtk_widget_class_install_action(widget_class, "win.help", NULL, on_help);
  gtk_widget_class_install_action(widget_class, "win.show-uri", "s", on_show_uri);
  gtk_widget_class_install_action(widget_class, "win.shortcuts", NULL, on_shortcuts);
  rp_window_install_file_actions(widget_class);
}

static void
rp_window_class_init(RpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_window_dispose;
  widget_class->map = rp_window_map;
  widget_class->unmap = rp_window_unmap;
  install_actions(widget_class);

  g_type_ensure(RP_TYPE_NOTICE_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "window/window.ui");
  gtk_widget_class_bind_template_child(widget_class, RpWindow, title);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, project_tools);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, open_button);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, export_button);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, undo_button);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, redo_button);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, menu_button);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, save_section);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, export_menu);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, notices);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, RpWindow, page);
  gtk_widget_class_bind_template_callback(widget_class, on_recovered);
}

static GtkMenuButton *
get_arrow(GtkWidget *split_button)
{
  return GTK_MENU_BUTTON(gtk_widget_get_last_child(split_button));
}

/* libadwaita gives the arrow of a split button only a tooltip. */
static void
label_arrow(GtkWidget *split_button)
{
  rp_widget_set_accessible_label(get_arrow(split_button), adw_split_button_get_dropdown_tooltip(
                                                              ADW_SPLIT_BUTTON(split_button)));
}

static void
fill_open_menu(GtkMenuButton *button, gpointer user_data)
{
  g_autoptr(GMenuModel) menu = rp_welcome_build_menu();

  gtk_menu_button_set_menu_model(button, menu);
}

static void
rp_window_init(RpWindow *self)
{
  static const char *const session_actions[] = { "win.save", "win.save-as", "win.undo",
                                                 "win.redo" };

  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < G_N_ELEMENTS(session_actions); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), session_actions[i], FALSE);
  g_menu_append_submenu(self->save_section, _("_Export"), self->export_menu);
  rp_menu_button_offer(self->menu_button, self->main_menu);
  rp_menu_button_offer(get_arrow(self->export_button), self->export_menu);
  label_arrow(self->open_button);
  label_arrow(self->export_button);
  gtk_menu_button_set_create_popup_func(get_arrow(self->open_button), fill_open_menu, NULL, NULL);
  rp_feature_shortcuts_bind(GTK_WINDOW(self));
  rp_window_accept_drops(self);
  restore_size(self);
}
