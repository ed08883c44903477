#include "editor/importing/import-page.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/importing/import-draft.h"
#include "editor/importing/import-fields.h"
#include "editor/importing/import-preview.h"
#include "editor/importing/sheet-view.h"
#include "editor/sprites/clip-editor.h"
#include "editor/widgets/string-list.h"
#include "model/document/name.h"

/* The bar has no room for more. */
#define MAX_NOTICES 3

/* What each kind makes, as a tooltip. */
static const char *const purposes[RP_N_ART_KINDS] = {
  [RP_ART_CHARACTER] = N_("A fighter, with a clip for each action"),
  [RP_ART_EFFECT] = N_("An animation that a move shows, such as a blast"),
  [RP_ART_BACKDROP] = N_("The scenery of an arena"),
  [RP_ART_ICON] = N_("Still pictures for statuses and skins"),
  [RP_ART_FONT] = N_("Letters, or a strip of digits"),
  [RP_ART_EMITTER] = N_("Particles"),
};

struct _RpImportPage {
  GtkBox parent_instance;
  GtkBox *kinds;
  GtkLabel *notice;
  RpImportPreview *preview;
  GtkWidget *cutting;
  RpSheetView *sheet;
  GtkWidget *hint;
  AdwBin *clips;
  GtkToggleButton *adjust;
  GtkWidget *restore;
  GtkLabel *replaced;
  GtkWidget *casting;
  GtkEditable *name;
  GtkDropDown *use;
  GtkStringList *uses;
  RpImportFields *fields;

  RpImportItem *item;
  RpSession *project;
  RpArtLibrary *art;
  RpOutlook outlook;    /* whose strings are interned */
  RpImportDraft *draft; /* NULL without pictures */
  RpClipCursor *cursor;
  GArray *placements; /* those in the list */
  gboolean is_filling;
  gboolean has_own_name;
};

G_DEFINE_FINAL_TYPE(RpImportPage, rp_import_page, GTK_TYPE_BOX)

static guint changed_signal;

/* Items */

static void
guess_item(RpImportItem *item, RpNode *root, const RpOutlook *outlook, gboolean keeps_name)
{
  const char *replaced = rp_parcel_get_replaced(item->parcel);

  item->placement = rp_placements_guess(item->parcel, root, outlook);
  if (keeps_name && replaced == NULL)
    return;
  g_free(item->name);
  item->name = replaced != NULL ? g_strdup(replaced)
                                : rp_parcel_choose_name(item->parcel, root, item->parcel->stem);
}

RpImportItem *
rp_import_item_new(RpParcel *parcel, RpNode *root, const RpOutlook *outlook)
{
  RpImportItem *item = g_rc_box_new0(RpImportItem);

  item->parcel = parcel;
  guess_item(item, root, outlook, FALSE);
  return item;
}

static void
clear_item(gpointer data)
{
  RpImportItem *item = data;

  rp_parcel_free(item->parcel);
  g_free(item->name);
}

void
rp_import_item_unref(RpImportItem *item)
{
  g_rc_box_release_full(item, clear_item);
}

/* Showing */

static char *
find_obstacle(RpImportPage *self)
{
  const RpImportItem *item = self->item;
  const GError *error =
      self->draft != NULL ? rp_import_draft_get_error(self->draft) : item->parcel->error;

  if (error != NULL)
    return g_strdup(error->message);
  if (rp_parcel_get_replaced(item->parcel) != NULL)
    return NULL;
  if (*item->name == '\0')
    return g_strdup(_("Give it a name"));
  if (rp_parcel_is_name_taken(item->parcel, rp_session_get_root(self->project), item->name))
    return g_strdup_printf(_("The name “%s” is taken"), item->name);
  return NULL;
}

gboolean
rp_import_page_is_ready(RpImportPage *self)
{
  g_autofree char *obstacle = find_obstacle(self);

  return obstacle == NULL && (self->draft == NULL || rp_import_draft_is_ready(self->draft));
}

/* The tooltip has all that the bar cannot. */
static void
show_notices(RpImportPage *self)
{
  const RpParcel *parcel = self->item->parcel;
  g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_autofree char *obstacle = find_obstacle(self);
  g_autofree char *all = NULL, *more = NULL, *text = NULL;

  if (obstacle != NULL)
    g_ptr_array_add(lines, obstacle);
  for (char **doubt = parcel->doubts; doubt != NULL && *doubt != NULL; doubt++)
    g_ptr_array_add(lines, *doubt);
  g_ptr_array_extend(lines, parcel->notes, NULL, NULL);
  if (lines->len > MAX_NOTICES + 1) {
    int n_hidden = (int)lines->len - MAX_NOTICES;

    all = g_strjoinv("\n", (char **)lines->pdata);
    more = g_strdup_printf(
        ngettext("There is %d more warning.", "There are %d more warnings.", n_hidden), n_hidden);
    g_ptr_array_set_size(lines, MAX_NOTICES);
    g_ptr_array_add(lines, more);
  }
  text = lines->len > 0 ? g_strjoinv("\n", (char **)lines->pdata) : NULL;
  g_object_set(self->notice, "label", text, "tooltip-text", all, "visible", text != NULL, NULL);
  g_signal_emit(self, changed_signal, 0);
}

static void
show_result(RpImportPage *self)
{
  const RpParcel *parcel = self->item->parcel;
  RpPlacement placement =
      self->item->placement.way != NULL ? self->item->placement : rp_placements_get_trial(parcel);
  g_autoptr(RpNode) root = rp_node_ref(rp_session_get_root(self->project));
  g_autofree char *name = rp_parcel_get_replaced(parcel) != NULL
                              ? g_strdup(self->item->name)
                              : rp_parcel_choose_name(parcel, root, self->item->name);
  g_autofree char *path = NULL;

  if (parcel->error != NULL)
    return;
  path = rp_placement_apply(placement, parcel, &root, self->art, name);
  rp_import_preview_show(self->preview, root, path);
}

static void
show_layout(RpImportPage *self)
{
  const RpParcel *parcel = self->item->parcel;
  gboolean is_cut =
      self->draft != NULL && parcel->kind != RP_ART_BACKDROP && parcel->kind != RP_ART_FONT;
  gboolean adjusts = is_cut && gtk_toggle_button_get_active(self->adjust);

  if (adjusts && adw_bin_get_child(self->clips) == NULL)
    adw_bin_set_child(self->clips, rp_clip_editor_new(self->cursor, TRUE));
  gtk_widget_set_visible(GTK_WIDGET(self->preview), !adjusts);
  gtk_widget_set_visible(self->cutting, is_cut);
  gtk_widget_set_vexpand(self->cutting, adjusts);
  gtk_widget_set_visible(self->hint, adjusts && rp_source_get_lone_image(parcel->source) != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->clips), adjusts);
  gtk_widget_set_visible(GTK_WIDGET(self->adjust), is_cut);
  gtk_widget_set_visible(GTK_WIDGET(self->fields), is_cut);
  if (is_cut)
    rp_import_fields_set_detailed(self->fields, adjusts);
}

static void
offer_placements(RpImportPage *self)
{
  const RpImportItem *item = self->item;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) labels = NULL;
  guint chosen = 0;

  g_clear_pointer(&self->placements, g_array_unref);
  self->placements =
      rp_placements_list(item->parcel, rp_session_get_root(self->project), &self->outlook);
  for (guint i = 0; i < self->placements->len; i++) {
    RpPlacement placement = g_array_index(self->placements, RpPlacement, i);
    g_autofree char *label = rp_placement_describe(placement, item->parcel->kind);

    g_strv_builder_add(builder, label);
    if (placement.way == item->placement.way && placement.target == item->placement.target)
      chosen = i;
  }
  labels = g_strv_builder_end(builder);
  rp_string_list_update(self->uses, labels);
  gtk_drop_down_set_selected(self->use, chosen);
}

/* Shows all that depends on the item's kind. */
static void
show_item(RpImportPage *self)
{
  const char *replaced = rp_parcel_get_replaced(self->item->parcel);
  g_autofree char *update =
      replaced != NULL ? g_strdup_printf(_("Updates the sprite “%s”"), replaced) : NULL;

  self->is_filling = TRUE;
  gtk_editable_set_text(self->name, self->item->name);
  offer_placements(self);
  self->is_filling = FALSE;
  g_object_set(self->replaced, "label", update, "visible", update != NULL, NULL);
  gtk_widget_set_visible(self->casting, update == NULL);
  show_layout(self);
}

/* Editing */

static void
on_name_changed(RpImportPage *self)
{
  if (self->is_filling)
    return;
  self->has_own_name = TRUE;
  g_free(self->item->name);
  self->item->name = rp_name_from_text(gtk_editable_get_text(self->name));
  show_notices(self);
}

static void
on_use_changed(RpImportPage *self)
{
  guint chosen = gtk_drop_down_get_selected(self->use);

  if (self->is_filling || self->placements == NULL || chosen >= self->placements->len)
    return;
  self->item->placement = g_array_index(self->placements, RpPlacement, chosen);
  show_result(self);
}

static void
take_cut(RpImportPage *self, RpNode *sprite)
{
  RpParcel *parcel = self->item->parcel;
  RpArtKind kind = parcel->kind;
  gboolean is_new = !rp_node_equal(sprite, parcel->sprite);

  rp_parcel_set_sprite(parcel, sprite, rp_import_draft_get_doubts(self->draft));
  if (parcel->kind != kind) {
    guess_item(self->item, rp_session_get_root(self->project), &self->outlook, self->has_own_name);
    show_item(self);
  }
  if (is_new)
    show_result(self);
}

static void
on_draft_changed(RpImportPage *self)
{
  gboolean is_ready = rp_import_draft_is_ready(self->draft);

  if (is_ready)
    take_cut(self, rp_path_lookup(rp_session_get_root(rp_import_draft_get_session(self->draft)),
                                  RP_DRAFT_SPRITE));
  gtk_widget_set_sensitive(self->restore, is_ready);
  gtk_widget_set_visible(self->restore, rp_import_draft_lacks_clips(self->draft));
  show_notices(self);
}

static void
on_restore(RpImportPage *self)
{
  rp_import_draft_restore_clips(self->draft);
}

static void
on_kind_toggled(RpImportPage *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active(button))
    rp_import_draft_set_kind(self->draft,
                             rp_art_kind_find(gtk_widget_get_name(GTK_WIDGET(button))));
}

/* Setting up */

/* A click leaves the focus where Enter imports. */
static void
add_kinds(RpImportPage *self)
{
  GtkToggleButton *first = NULL;

  for (RpArtKind kind = 0; kind < RP_N_ART_KINDS; kind++) {
    const RpChoice *choice = rp_art_kind_describe(kind);
    GtkToggleButton *button = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "label", _(choice->label), "name", choice->key, "tooltip-text",
        _(purposes[kind]), "group", first, "active", kind == self->item->parcel->kind, "sensitive",
        rp_parcel_can_be(self->item->parcel, kind), "focus-on-click", FALSE, NULL);

    if (self->draft != NULL)
      g_signal_connect_object(button, "toggled", G_CALLBACK(on_kind_toggled), self,
                              G_CONNECT_SWAPPED);
    gtk_box_append(self->kinds, GTK_WIDGET(button));
    first = first != NULL ? first : button;
  }
}

static void
start_draft(RpImportPage *self)
{
  self->draft = rp_import_draft_new(self->item->parcel, self->art);
  self->cursor = rp_clip_cursor_new(rp_import_draft_get_session(self->draft));
  rp_sheet_view_bind(self->sheet, self->cursor);
  rp_import_fields_bind(self->fields, self->cursor, self->item->parcel->source);
  g_signal_connect_swapped(self->draft, "changed", G_CALLBACK(on_draft_changed), self);
}

RpImportPage *
rp_import_page_new(RpImportItem *item, RpSession *project, RpArtLibrary *art,
                   const RpOutlook *outlook)
{
  RpImportPage *self = g_object_new(RP_TYPE_IMPORT_PAGE, NULL);

  self->item = g_rc_box_acquire(item);
  self->project = g_object_ref(project);
  self->art = g_object_ref(art);
  self->outlook = (RpOutlook){ g_intern_string(outlook->battle),
                               g_intern_string(outlook->selection), outlook->is_alone };
  if (item->parcel->source != NULL)
    start_draft(self);
  rp_import_preview_set_art(self->preview, art);
  add_kinds(self);
  show_item(self);
  show_result(self);
  show_notices(self);
  return self;
}

/* Without a name to type, the dialog's own button is the place for Enter. */
static gboolean
rp_import_page_grab_focus(GtkWidget *widget)
{
  RpImportPage *self = RP_IMPORT_PAGE(widget);

  return gtk_widget_get_visible(self->casting) && gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void
rp_import_page_dispose(GObject *object)
{
  RpImportPage *self = RP_IMPORT_PAGE(object);

  self->is_filling = TRUE;
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data(self->draft, self);
  g_clear_object(&self->draft);
  g_clear_object(&self->cursor);
  g_clear_object(&self->project);
  g_clear_object(&self->art);
  g_clear_pointer(&self->item, rp_import_item_unref);
  g_clear_pointer(&self->placements, g_array_unref);
  G_OBJECT_CLASS(rp_import_page_parent_class)->dispose(object);
}

static void
rp_import_page_class_init(RpImportPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_import_page_dispose;
  widget_class->grab_focus = rp_import_page_grab_focus;
  changed_signal = g_signal_new("changed", RP_TYPE_IMPORT_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  g_type_ensure(RP_TYPE_IMPORT_FIELDS);
  g_type_ensure(RP_TYPE_IMPORT_PREVIEW);
  g_type_ensure(RP_TYPE_SHEET_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "importing/import-page.ui");
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, kinds);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, notice);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, preview);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, cutting);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, sheet);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, hint);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, clips);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, adjust);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, restore);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, replaced);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, casting);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, name);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, use);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, uses);
  gtk_widget_class_bind_template_child(widget_class, RpImportPage, fields);
  gtk_widget_class_bind_template_callback(widget_class, show_layout);
  gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_use_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_restore);
}

static void
set_up_use(GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_expression_bind(gtk_property_expression_new(
                          GTK_TYPE_STRING_OBJECT,
                          gtk_property_expression_new(GTK_TYPE_LIST_ITEM, NULL, "item"), "string"),
                      label, "label", item);
  gtk_list_item_set_child(item, label);
}

/* A long name shows whole in the list of uses, and does not widen the button. */
static void
rp_import_page_init(RpImportPage *self)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_use), NULL);
  gtk_drop_down_set_list_factory(self->use, gtk_drop_down_get_factory(self->use));
  gtk_drop_down_set_factory(self->use, factory);
}
