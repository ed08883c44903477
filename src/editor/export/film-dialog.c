#include "editor/export/film-dialog.h"

#include "editor/editor.h"
#include "editor/widgets/dialogs.h"

struct _RpFilmDialog {
  AdwMessageDialog parent_instance;
  AdwComboRow *format_row;
  AdwComboRow *range_row;
  AdwComboRow *size_row;
  AdwComboRow *rate_row;
};

G_DEFINE_FINAL_TYPE(RpFilmDialog, rp_film_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* In the order of the rows' items. */
static const char *const suffixes[] = { "gif", "mp4", "webm", NULL };
static const int scales[] = { 50, 100, 200 };
static const int rates[] = { 0, 15, 30, 60 };

static void
rp_film_dialog_class_init(RpFilmDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "export/film-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, RpFilmDialog, format_row);
  gtk_widget_class_bind_template_child(widget_class, RpFilmDialog, range_row);
  gtk_widget_class_bind_template_child(widget_class, RpFilmDialog, size_row);
  gtk_widget_class_bind_template_child(widget_class, RpFilmDialog, rate_row);
}

static void
rp_film_dialog_init(RpFilmDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

RpFilmDialog *
rp_film_dialog_new(GtkWindow *parent, gboolean has_loop_range)
{
  RpFilmDialog *self = g_object_new(RP_TYPE_FILM_DIALOG, NULL);

  rp_dialog_set_parent(self, parent);
  gtk_widget_set_visible(GTK_WIDGET(self->range_row), has_loop_range);
  adw_combo_row_set_selected(self->range_row, has_loop_range ? 1 : 0);
  return self;
}

RpFilmChoice
rp_film_dialog_get_choice(RpFilmDialog *self)
{
  return (RpFilmChoice){
    .suffix = suffixes[adw_combo_row_get_selected(self->format_row)],
    .only_loop_range = adw_combo_row_get_selected(self->range_row) == 1,
    .fps = rates[adw_combo_row_get_selected(self->rate_row)],
    .scale = scales[adw_combo_row_get_selected(self->size_row)],
  };
}
