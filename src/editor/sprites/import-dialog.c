#include "editor/sprites/import-dialog.h"

#include <glib/gi18n.h>

#include "art/importing/importing.h"
#include "editor/editor.h"
#include "editor/sprites/clip-editor.h"
#include "editor/sprites/import-draft.h"
#include "editor/sprites/import-fields.h"
#include "editor/sprites/sheet-view.h"
#include "editor/widgets/dialogs.h"
#include "model/document/name.h"

/* The rows of the list of parts. The current battle's actors follow these. */
enum {
  PART_NONE,
  PART_TRYOUT,
  PART_FIRST_ACTOR
};

struct _RpImportDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkStack *pages;
  GtkProgressBar *progress;
  AdwStatusPage *failure;
  RpSheetView *sheet;
  GtkLabel *hint;
  GtkLabel *fault;
  GtkWidget *restore;
  AdwBin *clips;
  GtkWidget *casting;
  GtkEditable *name;
  GtkDropDown *part;
  GtkStringList *parts;
  RpImportFields *fields;

  RpSession *project;
  RpImportDraft *draft;
  char *battle;
  RpNode *cast;
};

G_DEFINE_FINAL_TYPE(RpImportDialog, rp_import_dialog, ADW_TYPE_WINDOW)

static char *
dup_name(RpImportDialog *self)
{
  const char *replaced = rp_import_draft_get_replaced(self->draft);

  return replaced != NULL ? g_strdup(replaced)
                          : rp_name_from_text(gtk_editable_get_text(self->name));
}

static char *
find_name_fault(RpImportDialog *self)
{
  g_autofree char *name = dup_name(self);

  if (rp_import_draft_get_replaced(self->draft) != NULL)
    return NULL;
  if (*name == '\0')
    return g_strdup(_("Give the character a name"));
  if (rp_import_is_name_taken(rp_session_get_root(self->project), name))
    return g_strdup_printf(_("There is already a sprite or character called “%s”"), name);
  return NULL;
}

static char *
describe_skipped(const GPtrArray *faults)
{
  if (faults->len == 0)
    return NULL;
  return g_strdup_printf(
      ngettext("%u file was left out. %s", "%u files were left out. %s", faults->len), faults->len,
      ((GError *)faults->pdata[0])->message);
}

static void
update_verdict(RpImportDialog *self)
{
  const GError *error = rp_import_draft_get_error(self->draft);
  g_autofree char *obstacle = error != NULL ? g_strdup(error->message) : find_name_fault(self);
  g_autofree char *skipped = describe_skipped(rp_import_draft_get_source(self->draft)->faults);

  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept",
                                obstacle == NULL && rp_import_draft_is_ready(self->draft));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.restore",
                                rp_import_draft_is_ready(self->draft));
  gtk_widget_set_visible(self->restore, rp_import_draft_lacks_clips(self->draft));
  g_object_set(self->fault, "label", obstacle != NULL ? obstacle : skipped, "visible",
               obstacle != NULL || skipped != NULL, NULL);
}

/* An actor with no art is waiting for some. Otherwise, no battle changes unless asked. */
static void
offer_parts(RpImportDialog *self)
{
  RpNode *root = rp_session_get_root(self->project);
  int bare;

  self->battle = g_strdup(rp_player_get_battle(rp_session_get_player(self->project)));
  self->cast =
      rp_node_ref(rp_node_get(rp_node_get(rp_node_get(root, "battles"), self->battle), "cast"));
  for (guint i = 0; i < rp_node_get_length(self->cast); i++)
    gtk_string_list_take(
        self->parts,
        g_strdup_printf(_("As “%s” in “%s”"), rp_node_get_key(self->cast, i), self->battle));
  bare = rp_node_find_key(self->cast, rp_import_find_bare_actor(root, self->battle));
  gtk_drop_down_set_selected(self->part, bare >= 0 ? PART_FIRST_ACTOR + bare : PART_TRYOUT);
}

static void
show_source(RpImportDialog *self, const RpSource *source)
{
  const char *replaced = rp_import_draft_get_replaced(self->draft);
  g_autofree char *name = rp_import_choose_name(rp_session_get_root(self->project), source);
  g_autofree char *subtitle =
      replaced != NULL ? g_strdup_printf(_("Updates the sprite “%s”"), replaced)
                       : g_strdup_printf(ngettext("%u file", "%u files", source->files->len),
                                         source->files->len);

  adw_window_title_set_subtitle(self->title, replaced == NULL && source->files->len == 1
                                                 ? ((RpSourceFile *)source->files->pdata[0])->name
                                                 : subtitle);
  gtk_stack_set_visible_child_name(self->pages, "art");
  gtk_editable_set_text(self->name, name);
  gtk_widget_set_visible(self->casting, replaced == NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->hint), rp_source_get_lone_image(source) != NULL);
  rp_import_fields_set_source(self->fields, source);
  if (replaced == NULL) {
    offer_parts(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
  }
}

static void
on_draft_changed(RpImportDialog *self)
{
  const RpSource *source = rp_import_draft_get_source(self->draft);
  const GError *error = rp_import_draft_get_error(self->draft);

  if (source != NULL) {
    if (!g_str_equal(gtk_stack_get_visible_child_name(self->pages), "art"))
      show_source(self, source);
    update_verdict(self);
  } else if (error != NULL) {
    g_autofree char *markup = g_markup_escape_text(error->message, -1);

    adw_status_page_set_description(self->failure, markup);
    gtk_stack_set_visible_child_name(self->pages, "failure");
  }
}

/* Gives the new character its part, and returns the path of the battle that it is in, or NULL. */
static char *
cast_character(RpImportDialog *self, RpNode **root, const char *name)
{
  guint part = gtk_drop_down_get_selected(self->part);
  g_autoptr(RpNode) before = NULL;
  char *battle_path = NULL;

  if (part == PART_NONE)
    return NULL;
  before = *root;
  if (part == PART_TRYOUT) {
    *root = rp_import_add_tryout(before, name, &battle_path);
    return battle_path;
  }
  *root = rp_import_recast(before, self->battle,
                           rp_node_get_key(self->cast, part - PART_FIRST_ACTOR), name);
  return rp_path_join("/battles", self->battle, NULL);
}

static void
accept(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpImportDialog *self = RP_IMPORT_DIALOG(widget);
  RpSession *draft = rp_import_draft_get_session(self->draft);
  RpPlayer *player = rp_session_get_player(self->project);
  g_autofree char *name = dup_name(self);
  g_autofree char *sprite_path = rp_path_join("/sprites", name, NULL);
  RpNode *root =
      rp_import_add_sprite(rp_session_get_root(self->project), rp_session_get_art(draft), name,
                           rp_path_lookup(rp_session_get_root(draft), RP_DRAFT_SPRITE));
  g_autofree char *battle_path = cast_character(self, &root, name);

  rp_art_library_adopt(rp_session_get_art(self->project), rp_session_get_art(draft), root);
  rp_session_commit(self->project, root, _("Import Art"), NULL);
  rp_session_select(self->project, battle_path != NULL ? battle_path : sprite_path);
  if (battle_path != NULL) {
    rp_player_seek(player, 0);
    rp_player_set_playing(player, TRUE);
  }
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
restore_clips(GtkWidget *widget, const char *action, GVariant *parameter)
{
  rp_import_draft_restore_clips(RP_IMPORT_DIALOG(widget)->draft);
}

static void
rp_import_dialog_dispose(GObject *object)
{
  RpImportDialog *self = RP_IMPORT_DIALOG(object);

  if (self->draft != NULL) {
    g_signal_handlers_disconnect_by_data(self->draft, self);
    rp_import_draft_cancel(self->draft);
  }
  g_clear_object(&self->draft);
  g_clear_object(&self->project);
  g_clear_pointer(&self->battle, g_free);
  g_clear_pointer(&self->cast, rp_node_unref);
  G_OBJECT_CLASS(rp_import_dialog_parent_class)->dispose(object);
}

static void
rp_import_dialog_class_init(RpImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_import_dialog_dispose;
  g_type_ensure(RP_TYPE_IMPORT_FIELDS);
  g_type_ensure(RP_TYPE_SHEET_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "sprites/import-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, title);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, progress);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, failure);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, sheet);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, hint);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, fault);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, restore);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, clips);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, casting);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, name);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, part);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, parts);
  gtk_widget_class_bind_template_child(widget_class, RpImportDialog, fields);
  gtk_widget_class_bind_template_callback(widget_class, update_verdict);
  gtk_widget_class_install_action(widget_class, "import.accept", NULL, accept);
  gtk_widget_class_install_action(widget_class, "import.restore", NULL, restore_clips);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rp_import_dialog_init(RpImportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept", FALSE);
}

void
rp_import_dialog_present(GtkWindow *parent, RpSession *project, GPtrArray *offered,
                         const char *name)
{
  RpImportDialog *self = g_object_new(RP_TYPE_IMPORT_DIALOG, NULL);
  g_autoptr(RpClipCursor) cursor = NULL;
  RpSession *draft;

  rp_dialog_set_parent(self, parent);
  self->project = g_object_ref(project);
  self->draft = rp_import_draft_new(project, offered, name);
  draft = rp_import_draft_get_session(self->draft);
  cursor = rp_clip_cursor_new(draft);
  rp_sheet_view_bind(self->sheet, cursor);
  rp_import_fields_bind(self->fields, cursor);
  adw_bin_set_child(self->clips, rp_clip_editor_new(cursor, TRUE));
  g_object_bind_property(rp_session_get_art(draft), "progress", self->progress, "fraction", 0);
  g_signal_connect_swapped(self->draft, "changed", G_CALLBACK(on_draft_changed), self);
  gtk_window_present(GTK_WINDOW(self));
}
