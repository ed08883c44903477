#include "editor/importing/import-dialog.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/importing/import-page.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/widget.h"

/* One row of the list. */
typedef struct {
  RpImportItem *item;
  GtkCheckButton *check; /* whether it is to be imported */
  AdwActionRow *row;
  GtkWidget *warning;
  GtkWidget *page; /* NULL until it is first shown */
} Entry;

struct _RpImportDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *accept;
  GtkButton *regroup;
  GtkStack *phases;
  GtkProgressBar *progress;
  GtkWidget *sidebar;
  GtkListBox *list;
  GtkStack *pages;

  RpSession *project;
  RpArtLibrary *art; /* its own, so that the project's keeps no memory of what was refused */
  RpOffer offer;
  RpNode *root; /* that the offer is sorted for */
  GCancellable *cancellable;
  GArray *entries;
  gboolean awaits_focus;
};

G_DEFINE_FINAL_TYPE(RpImportDialog, rp_import_dialog, ADW_TYPE_WINDOW)

static Entry *
get_entry(RpImportDialog *self, guint index)
{
  return &g_array_index(self->entries, Entry, index);
}

static RpOutlook
get_outlook(RpImportDialog *self, guint n_parcels)
{
  return (RpOutlook){ rp_player_get_battle(rp_session_get_player(self->project)),
                      rp_session_get_selection(self->project), n_parcels == 1 };
}

/* The list */

static void
update_row(const Entry *entry)
{
  const RpParcel *parcel = entry->item->parcel;

  adw_action_row_set_subtitle(entry->row, parcel->error != NULL
                                              ? _("Cannot be imported")
                                              : _(rp_art_kind_describe(parcel->kind)->label));
  gtk_widget_set_visible(entry->warning, parcel->error != NULL || parcel->notes->len > 0 ||
                                             (parcel->doubts != NULL && *parcel->doubts != NULL));
}

static gboolean
is_ready(const Entry *entry)
{
  return RP_IS_IMPORT_PAGE(entry->page) ? rp_import_page_is_ready(RP_IMPORT_PAGE(entry->page))
                                        : entry->item->parcel->error == NULL;
}

static void
update_verdict(RpImportDialog *self)
{
  gboolean has_any = FALSE;
  gboolean are_ready = TRUE;

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = get_entry(self, i);

    update_row(entry);
    has_any |= gtk_check_button_get_active(entry->check);
    are_ready &= !gtk_check_button_get_active(entry->check) || is_ready(entry);
  }
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept", has_any && are_ready);
  if (self->awaits_focus && has_any && are_ready)
    self->awaits_focus = !gtk_widget_grab_focus(self->accept);
}

/* Pictures that only cannot be cut get a page, on which that can be mended. */
static gboolean
is_hopeless(const RpParcel *parcel)
{
  return parcel->error != NULL && parcel->source == NULL;
}

static GtkWidget *
create_page(RpImportDialog *self, RpImportItem *item)
{
  RpOutlook outlook = get_outlook(self, self->entries->len);
  RpImportPage *page;

  if (is_hopeless(item->parcel)) {
    g_autofree char *markup = g_markup_escape_text(item->parcel->error->message, -1);

    return g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "image-missing-symbolic", "title",
                        _("Cannot Import This"), "description", markup, NULL);
  }
  page = rp_import_page_new(item, self->project, self->art, &outlook);
  g_signal_connect_object(page, "changed", G_CALLBACK(update_verdict), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(page);
}

static void
on_row_selected(RpImportDialog *self, GtkListBoxRow *row)
{
  Entry *entry;

  if (row == NULL || self->entries->len == 0)
    return;
  entry = get_entry(self, gtk_list_box_row_get_index(row));
  if (entry->page == NULL) {
    entry->page = create_page(self, entry->item);
    gtk_stack_add_child(self->pages, entry->page);
  }
  gtk_stack_set_visible_child(self->pages, entry->page);
  update_verdict(self);
}

static void
add_entry(RpImportDialog *self, RpImportItem *item)
{
  const RpParcel *parcel = item->parcel;
  g_autofree char *label = g_strdup_printf(_("Import %s"), parcel->title);
  Entry entry = {
    item,
    g_object_new(GTK_TYPE_CHECK_BUTTON, "active", !is_hopeless(parcel), "sensitive",
                 !is_hopeless(parcel), "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL),
    g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL),
    g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "tooltip-text",
                 _("It needs a look"), NULL),
  };

  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(entry.row), parcel->title);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(entry.row), TRUE);
  rp_widget_set_accessible_label(entry.check, label);
  adw_action_row_add_prefix(entry.row, GTK_WIDGET(entry.check));
  adw_action_row_add_suffix(entry.row, entry.warning);
  g_signal_connect_object(entry.check, "toggled", G_CALLBACK(update_verdict), self,
                          G_CONNECT_SWAPPED);
  g_array_append_val(self->entries, entry);
  gtk_list_box_append(self->list, GTK_WIDGET(entry.row));
}

static void
clear_entries(RpImportDialog *self)
{
  GtkWidget *child;

  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  g_array_set_size(self->entries, 0);
  while ((child = GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0))) != NULL)
    gtk_list_box_remove(self->list, child);
  while ((child = gtk_widget_get_first_child(GTK_WIDGET(self->pages))) != NULL)
    gtk_stack_remove(self->pages, child);
}

/* Sorting */

/* Several pictures that became several things can be one, and the other way round. */
static RpGrouping
find_other_grouping(RpImportDialog *self)
{
  guint n_sources = 0;
  guint n_files = 0;

  for (guint i = 0; i < self->entries->len; i++) {
    const RpSource *source = get_entry(self, i)->item->parcel->source;

    n_sources += source != NULL;
    n_files += source != NULL ? source->files->len : 0;
  }
  if (n_files < 2 || n_files > RP_MAX_PARCELS || self->offer.sprite != NULL)
    return RP_GROUPING_GUESS;
  return n_sources > 1 ? RP_GROUPING_TOGETHER : RP_GROUPING_APART;
}

static void
show_entries(RpImportDialog *self)
{
  guint count = self->entries->len;
  RpGrouping other = find_other_grouping(self);
  g_autofree char *things = g_strdup_printf(ngettext("%u thing", "%u things", count), count);

  adw_window_title_set_subtitle(self->title,
                                count == 1 ? get_entry(self, 0)->item->parcel->title : things);
  g_object_set(self->regroup, "visible", other != RP_GROUPING_GUESS, "label",
               other == RP_GROUPING_TOGETHER ? _("Combine into _One") : _("_Separate the Files"),
               NULL);
  gtk_widget_set_visible(self->sidebar, count > 1);
  gtk_stack_set_visible_child_name(self->phases, "asking");
  gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
  self->awaits_focus = !RP_IS_IMPORT_PAGE(get_entry(self, 0)->page) ||
                       !gtk_widget_grab_focus(get_entry(self, 0)->page);
  update_verdict(self);
}

static void
sort_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const RpImportDialog *self = data;

  g_task_return_pointer(task, rp_offer_sort(&self->offer, self->art, self->root, cancellable),
                        (GDestroyNotify)g_ptr_array_unref);
}

/* Each guess takes those before it as made, so that no two want one name or one part. */
static void
on_sorted(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpImportDialog) self = user_data;
  g_autoptr(GPtrArray) parcels = g_task_propagate_pointer(G_TASK(result), NULL);
  g_autoptr(RpNode) root = rp_node_ref(self->root);

  if (parcels == NULL)
    return;
  /* Only now, so that what is offered has been read afresh. */
  rp_art_library_adopt(self->art, rp_session_get_art(self->project), self->root);
  g_ptr_array_set_free_func(parcels, NULL);
  for (guint i = 0; i < parcels->len; i++) {
    RpOutlook outlook = get_outlook(self, parcels->len);
    RpImportItem *item = rp_import_item_new(parcels->pdata[i], root, &outlook);

    if (item->parcel->error == NULL)
      g_free(rp_placement_apply(item->placement, item->parcel, &root, self->art, item->name));
    add_entry(self, item);
  }
  show_entries(self);
}

/* The dialog is not the task's source, whose last reference the worker might drop. */
static void
start_sorting(RpImportDialog *self)
{
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_sorted, g_object_ref(self));

  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept", FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->regroup), FALSE);
  gtk_stack_set_visible_child_name(self->phases, "reading");
  g_task_set_task_data(task, self, NULL);
  g_task_run_in_thread(task, sort_in_thread);
}

static void
regroup(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpImportDialog *self = RP_IMPORT_DIALOG(widget);

  self->offer.grouping = find_other_grouping(self);
  clear_entries(self);
  start_sorting(self);
}

/* Importing */

/* Returns the path of what shows it, or NULL if it failed. Two pages may have been given one name.
 */
static char *
import_item(RpImportDialog *self, const RpImportItem *item, RpNode **root, GError **error)
{
  g_autofree char *name = rp_parcel_get_replaced(item->parcel) != NULL
                              ? g_strdup(item->name)
                              : rp_parcel_choose_name(item->parcel, *root, item->name);

  if (!rp_parcel_settle(item->parcel, rp_session_get_folder(self->project),
                        rp_session_get_file(self->project) != NULL, error))
    return NULL;
  return rp_placement_apply(item->placement, item->parcel, root, self->art, name);
}

/* Only the designer knows what a strip shows. */
static void
reveal(RpImportDialog *self, const RpParcel *parcel, const char *path)
{
  RpPlayer *player = rp_session_get_player(self->project);
  g_autofree char *strip = rp_path_join(path, "strip", NULL);

  rp_session_select(self->project, path);
  if (parcel->kind == RP_ART_FONT && parcel->source != NULL)
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                               "win.reveal", "s", strip);
  if (parcel->kind == RP_ART_CHARACTER && rp_path_is_within(path, "/battles")) {
    rp_player_seek(player, 0);
    rp_player_set_playing(player, TRUE);
  }
}

static void
accept(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpImportDialog *self = RP_IMPORT_DIALOG(widget);
  g_autoptr(RpNode) root = rp_node_ref(rp_session_get_root(self->project));
  g_autoptr(GError) error = NULL;
  g_autofree char *first_path = NULL;
  const RpParcel *first = NULL;

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = get_entry(self, i);
    g_autofree char *path = gtk_check_button_get_active(entry->check)
                                ? import_item(self, entry->item, &root, &error)
                                : NULL;

    if (error != NULL) {
      rp_dialog_show_error(widget, _("Could Not Import the Emitter"), error->message);
      return;
    }
    if (first == NULL && path != NULL) {
      first = entry->item->parcel;
      first_path = g_steal_pointer(&path);
    }
  }
  rp_art_library_adopt(rp_session_get_art(self->project), self->art, root);
  rp_session_commit(self->project, g_steal_pointer(&root), _("Import Art"), NULL);
  if (first != NULL)
    reveal(self, first, first_path);
  gtk_window_destroy(GTK_WINDOW(self));
}

/* The object */

static void
clear_entry(gpointer entry)
{
  rp_import_item_unref(((Entry *)entry)->item);
}

/* A worker may hold the dialog for longer than it is open. */
static void
rp_import_dialog_unrealize(GtkWidget *widget)
{
  RpImportDialog *self = RP_IMPORT_DIALOG(widget);

  g_cancellable_cancel(self->cancellable);
  clear_entries(self);
  GTK_WIDGET_CLASS(rp_import_dialog_parent_class)->unrealize(widget);
}

static void
rp_import_dialog_finalize(GObject *object)
{
  RpImportDialog *self = RP_IMPORT_DIALOG(object);

  g_object_unref(self->project);
  g_object_unref(self->art);
  g_ptr_array_unref(self->offer.files);
  g_free(self->offer.sprite);
  rp_node_unref(self->root);
  g_object_unref(self->cancellable);
  g_array_unref(self->entries);
  G_OBJECT_CLASS(rp_import_dialog_parent_class)->finalize(object);
}

static void
rp_import_dialog_class_init(RpImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_import_dialog_finalize;
  widget_class->unrealize = rp_import_dialog_unrealize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "importing/import-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, title);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, accept);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, regroup);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, phases);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, progress);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, sidebar);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, list);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, pages);
  gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
  gtk_widget_class_install_action(widget_class, "import.accept", NULL, accept);
  gtk_widget_class_install_action(widget_class, "import.regroup", NULL, regroup);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

/* A row would swallow Enter, which is to import wherever the focus is. */
static gboolean
on_enter_in_list(GtkWidget *list, GVariant *arguments, gpointer user_data)
{
  return gtk_widget_activate_action(list, "default.activate", NULL);
}

static void
rp_import_dialog_init(RpImportDialog *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  self->cancellable = g_cancellable_new();
  self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  g_array_set_clear_func(self->entries, clear_entry);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                       gtk_callback_action_new(on_enter_in_list, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self->list), keys);
}

void
rp_import_dialog_present(GtkWindow *parent, RpSession *project, const RpOffer *offer)
{
  RpImportDialog *self = g_object_new(RP_TYPE_IMPORT_DIALOG, NULL);

  rp_dialog_set_parent(self, parent);
  self->project = g_object_ref(project);
  self->root = rp_node_ref(rp_session_get_root(project));
  self->offer = (RpOffer){ g_ptr_array_ref(offer->files), offer->kind, g_strdup(offer->sprite),
                           offer->grouping };
  self->art = rp_art_library_new(rp_session_get_folder(project));
  rp_art_library_watch(self->art);
  g_object_bind_property(self->art, "progress", self->progress, "fraction", 0);
  rp_player_set_playing(rp_session_get_player(project), FALSE);
  start_sorting(self);
  gtk_window_present(GTK_WINDOW(self));
}
