/* The control for a field that is typed: one or two entries, and what its kind puts beside them. */
#include <glib/gi18n.h>

#include "editor/forms/controls/control.h"
#include "editor/forms/controls/value-entry.h"
#include "editor/session/examples.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/widget.h"
#include "model/document/files.h"
#include "model/document/fonts.h"

static void
set_once(RpSlot *slot, const char *text)
{
  rp_slot_seal(slot);
  rp_slot_set(slot, rp_node_new_text(text));
  rp_slot_seal(slot);
}

static void
on_file_chosen(GFile *file, gpointer slot)
{
  g_autofree char *path = rp_files_refer(rp_session_get_folder(rp_slot_get_session(slot)), file);

  set_once(slot, path);
}

static void
on_browse(RpSlot *slot, GtkWidget *button)
{
  gboolean is_sound = rp_slot_get_field(slot)->refers == RP_NAMES_SOUND;
  GFile *folder = rp_session_get_folder(rp_slot_get_session(slot));
  RpFileRequest request = {
    is_sound ? _("Choose a Sound") : _("Choose an Image"),
    GTK_FILE_CHOOSER_ACTION_OPEN,
    .folder = rp_examples_contain(folder) ? NULL : folder,
    .filter_name = is_sound ? _("Sounds") : _("Images and Atlases"),
    .suffixes =
        is_sound ? "wav ogg" : "png gif jpg jpeg bmp tga apng webp ase aseprite json plist xml",
  };

  if (rp_slot_get_field(slot)->refers == RP_NAMES_FONT_FILE) {
    request.title = _("Choose a Font");
    request.filter_name = _("Fonts and Strips of Digits");
    request.suffixes = RP_FONT_SUFFIXES;
  }
  rp_dialog_choose_file(button, &request, on_file_chosen, slot);
}

static GtkWidget *
new_browse_button(RpSlot *slot)
{
  GtkWidget *button = gtk_button_new_from_icon_name("document-open-symbolic");

  g_signal_connect_object(button, "clicked", G_CALLBACK(on_browse), slot, G_CONNECT_SWAPPED);
  return button;
}

static void
on_color_set(RpSlot *slot, GtkColorChooser *chooser)
{
  g_autofree char *text = NULL;
  GdkRGBA color;

  gtk_color_chooser_get_rgba(chooser, &color);
  text = g_strdup_printf("#%02x%02x%02x", (guint)(color.red * 255 + 0.5F),
                         (guint)(color.green * 255 + 0.5F), (guint)(color.blue * 255 + 0.5F));
  set_once(slot, text);
}

static void
show_color(GtkColorChooser *chooser, RpSlot *slot)
{
  const char *text = rp_node_as_text(rp_slot_get_value(slot));
  GdkRGBA color;

  if (text != NULL && gdk_rgba_parse(&color, text))
    gtk_color_chooser_set_rgba(chooser, &color);
}

static GtkWidget *
new_color_button(RpSlot *slot)
{
  GtkWidget *button = g_object_new(GTK_TYPE_COLOR_BUTTON, "use-alpha", FALSE, "modal", TRUE, NULL);

  g_signal_connect_object(button, "color-set", G_CALLBACK(on_color_set), slot, G_CONNECT_SWAPPED);
  g_signal_connect_object(slot, "changed", G_CALLBACK(show_color), button, G_CONNECT_SWAPPED);
  show_color(GTK_COLOR_CHOOSER(button), slot);
  return button;
}

static void
append_button(GtkBox *box, GtkWidget *button, const char *name)
{
  gtk_widget_set_tooltip_text(button, name);
  rp_widget_set_accessible_label(button, name);
  gtk_box_append(box, button);
}

static GtkWidget *
create(RpSlot *slot)
{
  const RpField *field = rp_slot_get_field(slot);
  gboolean is_point = field->kind == RP_KIND_POINT;
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));

  gtk_box_append(box, rp_value_entry_new(slot, is_point ? RP_PART_X : RP_PART_WHOLE));
  if (is_point)
    gtk_box_append(box, rp_value_entry_new(slot, RP_PART_Y));
  if (field->kind == RP_KIND_FILE)
    append_button(box, new_browse_button(slot), _("Choose a File"));
  if (field->kind == RP_KIND_COLOR)
    append_button(box, new_color_button(slot), _("Choose a Color"));
  if (field->unit != NULL)
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(field->unit), "css-classes",
                                     (const char *[]){ "detail", NULL }, NULL));
  return GTK_WIDGET(box);
}

static void
start(GtkWidget *widget, const char *typed)
{
  rp_value_entry_start(RP_VALUE_ENTRY(gtk_widget_get_first_child(widget)), typed);
}

const RpControl rp_text_control = { create, start };
