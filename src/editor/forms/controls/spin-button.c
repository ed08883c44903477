#include "editor/forms/controls/spin-button.h"

#include "editor/widgets/popovers.h"
#include "editor/widgets/widget.h"
#include "model/document/value.h"

/* Blank text gives neither a value nor an error. */
static RpNode *
parse(GtkSpinButton *spin, GError **error)
{
  RpField field = { .kind = gtk_spin_button_get_digits(spin) > 0 ? RP_KIND_NUMBER : RP_KIND_INT };
  RpNode *value;

  gtk_spin_button_get_range(spin, &field.min, &field.max);
  rp_value_parse(&field, gtk_editable_get_text(GTK_EDITABLE(spin)), &value, error);
  return value;
}

static int
on_input(GtkSpinButton *spin, double *number)
{
  g_autoptr(RpNode) value = parse(spin, NULL);

  *number = value != NULL ? rp_node_as_number(value) : gtk_spin_button_get_value(spin);
  return TRUE;
}

static void
on_text_changed(GtkSpinButton *spin)
{
  g_autoptr(GError) error = NULL;

  rp_node_unref(parse(spin, &error));
  rp_widget_set_css_class(GTK_WIDGET(spin), "error", error != NULL);
  rp_bubble_set(GTK_WIDGET(spin), NULL, error != NULL ? error->message : NULL);
}

void
rp_spin_button_check_text(GtkSpinButton *spin)
{
  gtk_spin_button_set_numeric(spin, FALSE);
  g_signal_connect(spin, "input", G_CALLBACK(on_input), NULL);
  g_signal_connect(spin, "changed", G_CALLBACK(on_text_changed), NULL);
}

static void
finish(GtkSpinButton *spin)
{
  if (gtk_widget_get_state_flags(GTK_WIDGET(spin)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_spin_button_update(spin);
}

void
rp_spin_button_finish_with(GtkSpinButton *spin, RpSession *session)
{
  rp_spin_button_check_text(spin);
  g_signal_connect_object(session, "finish-editing", G_CALLBACK(finish), spin, G_CONNECT_SWAPPED);
}
