/* The control for a field whose values come from a list: a choice, a reference, the variant of a
 * record, or several names. */
#include <glib/gi18n.h>

#include "art/skeleton/name-fields.h"
#include "editor/forms/controls/control.h"
#include "editor/forms/pickers/picker.h"
#include "model/document/value.h"
#include "model/editing/offers.h"

static int
find_value(RpNode *values, const char *key)
{
  for (guint i = 0; i < rp_node_count_values(values); i++) {
    if (g_strcmp0(rp_node_as_text(rp_node_get_value(values, i)), key) == 0)
      return (int)i;
  }
  return -1;
}

static const char *
get_unset_label(const RpField *field)
{
  if (field->required)
    return _("Choose…");
  if (rp_field_names_skeleton_part(field) && !g_str_equal(field->key, "animation"))
    return _("The usual one");
  if (field->refers != RP_NAMES_STATE)
    return _("None");
  /* A transition that names no state to leave leaves them all, and a machine starts in its
   * first. */
  return field->shape == RP_SHAPE_ONE_OR_LIST ? _("Any") : _("First state");
}

static void
add_names(RpSlot *slot, GArray *options)
{
  RpNode *root = rp_session_get_root(rp_slot_get_session(slot));
  RpNode *values = rp_slot_get_value(slot);
  g_auto(GStrv) names = rp_field_names_skeleton_part(rp_slot_get_field(slot))
                            ? rp_skeleton_offer_names(rp_session_get_art(rp_slot_get_session(slot)),
                                                      root, rp_slot_get_path(slot))
                            : rp_offers_list_values(root, rp_slot_get_path(slot));

  for (char **name = names; *name != NULL; name++)
    rp_options_add(options, *name, NULL, NULL);
  for (guint i = 0; i < rp_node_count_values(values); i++) {
    const char *name = rp_node_as_text(rp_node_get_value(values, i));

    if (rp_options_find(options, name) == NULL)
      rp_options_add(options, name, NULL, _("missing"));
  }
}

static void
on_fill(RpSlot *slot, GArray *options, RpPicker *picker)
{
  const RpField *field = rp_slot_get_field(slot);
  const RpType *type = rp_slot_get_variants(slot);
  RpNode *values = rp_slot_get_value(slot);

  if (field->optional && !rp_slot_is_item(slot))
    rp_options_add(options, "", get_unset_label(field), NULL)->is_current =
        values == NULL && !rp_slot_is_mixed(slot);
  if (type != NULL) {
    for (const RpType *const *variant = type->variants; *variant != NULL; variant++)
      rp_options_add(options, (*variant)->name, _((*variant)->label), _((*variant)->group));
  } else if (field->choices != NULL) {
    for (const RpChoice *choice = field->choices; choice->key != NULL; choice++)
      rp_options_add(options, choice->key, _(choice->label), NULL);
  } else if (rp_slot_get_path(slot) != NULL) {
    add_names(slot, options);
    rp_picker_illustrate(picker, rp_slot_get_session(slot), rp_slot_get_path(slot));
  }
  for (guint i = 0; i < options->len; i++) {
    RpOption *option = &g_array_index(options, RpOption, i);

    option->is_current |= find_value(values, option->key) >= 0;
  }
}

static void
on_chosen(RpSlot *slot, const char *key)
{
  rp_slot_set(slot, *key != '\0' ? rp_node_new_text(key) : NULL);
}

static void
on_toggled(RpSlot *slot, const char *key)
{
  RpNode *values = rp_slot_get_value(slot);
  int position = find_value(values, key);
  g_autoptr(GPtrArray) kept = g_ptr_array_new();

  for (guint i = 0; i < rp_node_count_values(values); i++) {
    if ((int)i != position)
      g_ptr_array_add(kept, rp_node_ref(rp_node_get_value(values, i)));
  }
  if (position < 0)
    g_ptr_array_add(kept, rp_node_new_text(key));
  if (kept->len > 1)
    rp_slot_set(slot, rp_node_new_list((RpNode **)kept->pdata, kept->len));
  else
    rp_slot_set(slot, kept->len == 1 ? kept->pdata[0] : NULL);
}

static void
on_closed(RpSlot *slot)
{
  rp_slot_seal(slot);
  g_signal_emit_by_name(slot, "done");
}

static char *
describe_value(RpSlot *slot)
{
  const RpField *field = rp_slot_get_field(slot);
  const RpType *type = rp_slot_get_variants(slot);
  RpNode *value = rp_slot_get_value(slot);
  const RpChoice *choice = rp_field_find_choice(field, rp_node_as_text(value));
  const RpType *variant = type != NULL ? rp_type_find_variant(type, rp_node_as_text(value)) : NULL;

  if (value == NULL)
    return g_strdup(rp_slot_is_mixed(slot) ? _("Mixed") : get_unset_label(field));
  if (choice != NULL || variant != NULL)
    return g_strdup(_(choice != NULL ? choice->label : variant->label));
  return rp_value_format(value);
}

static void
show_value(RpPicker *picker, RpSlot *slot)
{
  GtkMenuButton *button = rp_picker_get_button(picker);
  g_autofree char *text = describe_value(slot);

  g_object_set(gtk_menu_button_get_child(button), "label", text, "opacity",
               rp_slot_get_value(slot) != NULL ? 1.0 : 0.55, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 rp_slot_get_label(slot), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                 -1);
}

static GtkWidget *
create(RpSlot *slot)
{
  const RpField *field = rp_slot_get_field(slot);
  gboolean takes_several = field->shape == RP_SHAPE_ONE_OR_LIST && !rp_slot_is_item(slot);
  RpPicker *picker = rp_picker_new(rp_slot_get_label(slot),
                                   (takes_several ? RP_PICKER_SEVERAL : RP_PICKER_ONE) |
                                       (field->kind == RP_KIND_NAME ? RP_PICKER_TAKES_NEW : 0));

  rp_picker_add_form_face(picker);
  g_signal_connect_object(picker, "fill", G_CALLBACK(on_fill), slot, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "chosen", G_CALLBACK(on_chosen), slot, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "toggled", G_CALLBACK(on_toggled), slot, G_CONNECT_SWAPPED);
  g_signal_connect_object(picker, "closed", G_CALLBACK(on_closed), slot, G_CONNECT_SWAPPED);
  g_signal_connect_object(slot, "changed", G_CALLBACK(show_value), picker, G_CONNECT_SWAPPED);
  show_value(picker, slot);
  return GTK_WIDGET(picker);
}

static void
start(GtkWidget *widget, const char *typed)
{
  rp_picker_open(RP_PICKER(widget), typed);
}

const RpControl rp_pick_control = { create, start };
