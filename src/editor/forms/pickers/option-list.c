#include "editor/forms/pickers/option-list.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/previews/sounds.h"
#include "editor/previews/thumbnail.h"
#include "editor/widgets/widget.h"

/* Past this, typing finds an option sooner than scrolling does. */
#define MAX_ROWS 60
#define PAGE_ROWS 8
#define THUMBNAIL_SIZE 24
#define PREVIEW_SIZE 144

struct _RpOptionList {
  AdwBin parent_instance;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
  GtkLabel *overflow;
  GArray *options;

  /* Once it is illustrated */
  RpSession *session;
  char *path;
  RpThumbnail *preview;
  GtkListBoxRow *previewed; /* only compared */
};

G_DEFINE_FINAL_TYPE(RpOptionList, rp_option_list, ADW_TYPE_BIN)

/* Illustrations */

void
rp_option_list_illustrate(RpOptionList *self, RpSession *session, const char *path)
{
  g_set_object(&self->session, session);
  g_free(self->path);
  self->path = g_strdup(path);
}

static RpMotif
find_motif(RpOptionList *self, guint index)
{
  if (self->path == NULL)
    return (RpMotif){ 0 };
  return rp_motif_of_option(rp_session_get_root(self->session), self->path,
                            g_array_index(self->options, RpOption, index).key,
                            rp_session_get_state(self->session, "performer"));
}

static gboolean
lists_sounds(RpOptionList *self)
{
  const RpField *field =
      self->path != NULL ? rp_path_get_field(rp_session_get_root(self->session), self->path, NULL)
                         : NULL;

  return field != NULL && field->refers == RP_NAMES_SOUND;
}

static void
preview_row(RpOptionList *self, GtkListBoxRow *row)
{
  if (row == NULL || row == self->previewed)
    return;
  self->previewed = row;
  if (self->preview != NULL)
    rp_thumbnail_show(self->preview, find_motif(self, gtk_list_box_row_get_index(row)));
  if (lists_sounds(self))
    rp_sounds_audition(self->session,
                       g_array_index(self->options, RpOption, gtk_list_box_row_get_index(row)).key);
}

static void
on_pointer_moved(RpOptionList *self, double x, double y)
{
  preview_row(self, gtk_list_box_get_row_at_y(self->rows, (int)y));
}

static void
on_unmap(RpOptionList *self)
{
  self->previewed = NULL;
  if (lists_sounds(self))
    rp_sounds_audition(self->session, NULL);
}

/* Makes room for the preview if any of the first @n_rows has art. */
static void
offer_preview(RpOptionList *self, guint n_rows)
{
  for (guint i = 0; i < n_rows && self->preview == NULL; i++) {
    if (find_motif(self, i).art != NULL) {
      self->preview = rp_thumbnail_new(self->session, PREVIEW_SIZE, TRUE);
      gtk_widget_set_valign(GTK_WIDGET(self->preview), GTK_ALIGN_START);
      gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->preview));
    }
  }
  self->previewed = NULL;
  if (self->preview != NULL)
    rp_thumbnail_show(self->preview, n_rows > 0 ? find_motif(self, 0) : (RpMotif){ 0 });
}

/* Rows */

static void
emit_for_row(RpOptionList *self, const char *signal, GtkListBoxRow *row)
{
  g_autofree char *key =
      g_strdup(g_array_index(self->options, RpOption, gtk_list_box_row_get_index(row)).key);

  g_signal_emit_by_name(self, signal, key);
}

static void
on_row_activated(RpOptionList *self, GtkListBoxRow *row)
{
  emit_for_row(self, "chosen", row);
}

static void
on_check_toggled(RpOptionList *self, GtkWidget *check)
{
  emit_for_row(self, "toggled",
               GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(check, GTK_TYPE_LIST_BOX_ROW)));
}

static GtkWidget *
new_check(RpOptionList *self, const RpOption *option)
{
  GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", option->is_current,
                                  "focus-on-click", FALSE, NULL);
  g_autofree char *label = g_strdup_printf(_("Include %s"), option->label);

  rp_widget_set_accessible_label(check, label);
  g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_check_toggled), self);
  return check;
}

static GtkWidget *
new_label(const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 36, NULL);

  gtk_widget_add_css_class(label, css_class);
  return label;
}

static GtkWidget *
new_row(RpOptionList *self, guint index, gboolean has_checks)
{
  const RpOption *option = &g_array_index(self->options, RpOption, index);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *label = new_label(option->label, *option->key != '\0' ? "option" : "dim-label");

  if (self->preview != NULL) {
    RpThumbnail *thumbnail = rp_thumbnail_new(self->session, THUMBNAIL_SIZE, FALSE);

    rp_thumbnail_show(thumbnail, find_motif(self, index));
    gtk_box_append(box, GTK_WIDGET(thumbnail));
  }
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(box, label);
  if (option->detail != NULL)
    gtk_box_append(box, new_label(option->detail, "detail"));
  if (has_checks && *option->key != '\0')
    gtk_box_append(box, new_check(self, option));
  else if (option->is_current)
    gtk_box_append(box, gtk_image_new_from_icon_name("object-select-symbolic"));
  /* GTK 4.8 lets a click give the focus to a row even within a widget that cannot have it. */
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
}

void
rp_option_list_set_options(RpOptionList *self, GArray *options, gboolean has_checks)
{
  guint n_left_out = options->len - MIN(options->len, MAX_ROWS);
  g_autofree char *overflow = g_strdup_printf(
      ngettext("Type to find %u more", "Type to find %u more", n_left_out), n_left_out);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index(self->rows, 0)) != NULL)
    gtk_list_box_remove(self->rows, GTK_WIDGET(row));
  g_array_unref(self->options);
  self->options = options;
  offer_preview(self, options->len - n_left_out);
  for (guint i = 0; i < options->len - n_left_out; i++)
    gtk_list_box_append(self->rows, new_row(self, i, has_checks));
  gtk_label_set_text(self->overflow, overflow);
  gtk_widget_set_visible(GTK_WIDGET(self->overflow), n_left_out > 0);
  gtk_widget_set_visible(GTK_WIDGET(self), options->len > 0);
}

/* The highlight */

static int
get_highlight(RpOptionList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(self->rows);

  return row != NULL ? gtk_list_box_row_get_index(row) : -1;
}

/* Rows are all as high, so this works before they are laid out too. */
static void
scroll_to_highlight(RpOptionList *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
  double height = gtk_adjustment_get_upper(adjustment) / CLAMP(self->options->len, 1, MAX_ROWS);
  int index = MAX(get_highlight(self), 0);

  gtk_adjustment_clamp_page(adjustment, index * height, (index + 1) * height);
}

static void
set_highlight(RpOptionList *self, int index)
{
  int last = (int)MIN(self->options->len, MAX_ROWS) - 1;

  gtk_list_box_select_row(self->rows,
                          gtk_list_box_get_row_at_index(self->rows, MAX(0, MIN(index, last))));
  preview_row(self, gtk_list_box_get_selected_row(self->rows));
  scroll_to_highlight(self);
}

void
rp_option_list_highlight(RpOptionList *self, const char *key)
{
  const RpOption *option = rp_options_find(self->options, key);
  int index = option != NULL ? (int)(option - (RpOption *)self->options->data) : 0;

  if (index < MAX_ROWS)
    set_highlight(self, index);
}

gboolean
rp_option_list_navigate(RpOptionList *self, guint keyval)
{
  static const struct {
    guint keyval;
    int n_rows;
  } moves[] = {
    { GDK_KEY_Down, 1 },
    { GDK_KEY_Up, -1 },
    { GDK_KEY_Page_Down, PAGE_ROWS },
    { GDK_KEY_Page_Up, -PAGE_ROWS },
  };

  for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (moves[i].keyval == keyval) {
      set_highlight(self, get_highlight(self) + moves[i].n_rows);
      return TRUE;
    }
  }
  return FALSE;
}

const char *
rp_option_list_get_highlighted(RpOptionList *self)
{
  int index = get_highlight(self);

  return index >= 0 ? g_array_index(self->options, RpOption, index).key : NULL;
}

/* The object */

static void
rp_option_list_finalize(GObject *object)
{
  RpOptionList *self = RP_OPTION_LIST(object);

  g_array_unref(self->options);
  g_clear_object(&self->session);
  g_free(self->path);
  G_OBJECT_CLASS(rp_option_list_parent_class)->finalize(object);
}

static void
rp_option_list_class_init(RpOptionListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_option_list_finalize;
  g_signal_new("chosen", RP_TYPE_OPTION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
  g_signal_new("toggled", RP_TYPE_OPTION_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "forms/option-list.ui");
  gtk_widget_class_bind_template_child(widget_class, RpOptionList, scroller);
  gtk_widget_class_bind_template_child(widget_class, RpOptionList, rows);
  gtk_widget_class_bind_template_child(widget_class, RpOptionList, overflow);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_pointer_moved);
  gtk_widget_class_bind_template_callback(widget_class, on_unmap);
}

static void
rp_option_list_init(RpOptionList *self)
{
  self->options = rp_options_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
