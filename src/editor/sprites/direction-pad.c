#include "editor/sprites/direction-pad.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/controls/field-editor.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/widgets/widget.h"

static const struct {
  const char *path; /* within the clip; it ends with the keypad number */
  const char *arrow;
  const char *view_label;
  const char *line_label;
} directions[] = {
  { "/directions/7", "↖", N_("View Up-Left"), N_("Row for up-left") },
  { "/directions/8", "↑", N_("View Up"), N_("Row for up") },
  { "/directions/9", "↗", N_("View Up-Right"), N_("Row for up-right") },
  { "/directions/4", "←", N_("View Left"), N_("Row for left") },
  { "/directions/6", "→", N_("View Right"), N_("Row for right") },
  { "/directions/1", "↙", N_("View Down-Left"), N_("Row for down-left") },
  { "/directions/2", "↓", N_("View Down"), N_("Row for down") },
  { "/directions/3", "↘", N_("View Down-Right"), N_("Row for down-right") },
};

#define N_DIRECTIONS G_N_ELEMENTS(directions)

struct _RpDirectionPad {
  GtkPopover parent_instance;
  GtkLabel *help;
  GtkGrid *keypad;
  AdwBin *cell;
  GtkToggleButton *views[N_DIRECTIONS];
  GtkSpinButton *lines[N_DIRECTIONS];
  RpClipCursor *cursor;
  int stride; /* the cells from one direction's row or column to the next */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE(RpDirectionPad, rp_direction_pad, GTK_TYPE_POPOVER)

static int
get_number(guint index)
{
  return g_ascii_digit_value(strrchr(directions[index].path, '/')[1]);
}

/* The grid that the clip's frames lie in; it has no cells unless that is a sheet. */
static RpGrid
measure_sheet(RpDirectionPad *self, RpNode *clip)
{
  g_autoptr(RpSheet) sheet = rp_art_library_get_sheet(rp_clip_cursor_get_art(self->cursor),
                                                      rp_clip_get_file(clip, 0), NULL);

  if (sheet == NULL || sheet->kind != RP_SHEET_IMAGE || rp_node_get(clip, "cell") == NULL)
    return (RpGrid){ 0 };
  return rp_grid_measure(clip, rp_page_get_size(rp_sheet_get_first_page(sheet)), 1);
}

static void
update(RpDirectionPad *self)
{
  RpNode *clip = rp_clip_cursor_get_clip(self->cursor);
  RpGrid grid = measure_sheet(self, clip);
  gboolean in_columns = rp_node_get_bool(clip, "vertical");
  int n_lines = in_columns ? grid.columns : grid.rows;

  self->stride = in_columns ? 1 : MAX(1, grid.columns);
  gtk_label_set_text(
      self->help,
      n_lines == 0 ? _("Directions lie in the rows of a sheet. Give the clip a cell size first.")
      : in_columns ? _("Each direction’s column, counting the clip’s own as 1. Leave 0 for none.")
                   : _("Each direction’s row, counting the clip’s own as 1. Leave 0 for none."));
  self->updating = TRUE;
  for (guint i = 0; i < N_DIRECTIONS; i++) {
    RpNode *offset = clip != NULL ? rp_path_lookup(clip, directions[i].path) : NULL;
    int line = offset != NULL ? 1 + (int)rp_node_as_int(offset) / self->stride : 0;

    gtk_spin_button_set_range(self->lines[i], 0, MAX(n_lines, line));
    gtk_spin_button_set_value(self->lines[i], line);
    gtk_widget_set_sensitive(GTK_WIDGET(self->lines[i]), n_lines > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->views[i]), offset != NULL);
    gtk_toggle_button_set_active(self->views[i],
                                 offset != NULL &&
                                     rp_clip_cursor_get_direction(self->cursor) == get_number(i));
  }
  self->updating = FALSE;
}

static void
on_control_changed(RpDirectionPad *self, GtkWidget *control)
{
  for (guint i = 0; i < N_DIRECTIONS && !self->updating; i++) {
    int line = gtk_spin_button_get_value_as_int(self->lines[i]);

    if (control == GTK_WIDGET(self->lines[i]))
      rp_clip_cursor_set(self->cursor, directions[i].path,
                         line > 0 ? rp_node_new_int(MIN((line - 1) * self->stride, RP_MAX_PIXELS))
                                  : NULL,
                         _("Change Direction"), directions[i].path);
    if (control == GTK_WIDGET(self->lines[i]) || control == GTK_WIDGET(self->views[i]))
      rp_clip_cursor_set_direction(self->cursor, get_number(i));
  }
}

static void
add_direction(RpDirectionPad *self, guint index)
{
  GtkWidget *view = gtk_toggle_button_new_with_label(directions[index].arrow);
  GtkWidget *line = gtk_spin_button_new_with_range(0, 1, 1);
  int key = get_number(index) - 1;

  gtk_widget_set_tooltip_text(view, _(directions[index].view_label));
  gtk_widget_add_css_class(view, "flat");
  gtk_editable_set_width_chars(GTK_EDITABLE(line), 2);
  rp_widget_set_accessible_label(view, _(directions[index].view_label));
  rp_widget_set_accessible_label(line, _(directions[index].line_label));
  g_signal_connect_swapped(view, "toggled", G_CALLBACK(on_control_changed), self);
  g_signal_connect_swapped(line, "value-changed", G_CALLBACK(on_control_changed), self);
  gtk_grid_attach(self->keypad, view, key % 3 * 2, 2 - key / 3, 1, 1);
  gtk_grid_attach(self->keypad, line, key % 3 * 2 + 1, 2 - key / 3, 1, 1);
  self->views[index] = GTK_TOGGLE_BUTTON(view);
  self->lines[index] = GTK_SPIN_BUTTON(line);
}

static void
rp_direction_pad_show(GtkWidget *widget)
{
  RpDirectionPad *self = RP_DIRECTION_PAD(widget);
  g_autofree char *path = rp_path_join(rp_clip_cursor_get_path(self->cursor), "cell", NULL);

  rp_field_editor_bind(RP_FIELD_EDITOR(adw_bin_get_child(self->cell)), path);
  GTK_WIDGET_CLASS(rp_direction_pad_parent_class)->show(widget);
}

static void
rp_direction_pad_finalize(GObject *object)
{
  g_clear_object(&RP_DIRECTION_PAD(object)->cursor);
  G_OBJECT_CLASS(rp_direction_pad_parent_class)->finalize(object);
}

static void
rp_direction_pad_class_init(RpDirectionPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_direction_pad_finalize;
  widget_class->show = rp_direction_pad_show;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "sprites/direction-pad.ui");
  gtk_widget_class_bind_template_child(widget_class, RpDirectionPad, help);
  gtk_widget_class_bind_template_child(widget_class, RpDirectionPad, keypad);
  gtk_widget_class_bind_template_child(widget_class, RpDirectionPad, cell);
}

static void
rp_direction_pad_init(RpDirectionPad *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < N_DIRECTIONS; i++)
    add_direction(self, i);
}

void
rp_direction_pad_bind(RpDirectionPad *self, RpClipCursor *cursor)
{
  self->cursor = g_object_ref(cursor);
  adw_bin_set_child(self->cell, rp_field_editor_new(rp_clip_cursor_get_session(cursor)));
  for (guint i = 0; i < N_DIRECTIONS; i++)
    rp_spin_button_finish_with(self->lines[i], rp_clip_cursor_get_session(cursor));
  g_signal_connect_object(cursor, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
}
