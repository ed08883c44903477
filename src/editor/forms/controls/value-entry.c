#include "editor/forms/controls/value-entry.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/editor.h"
#include "editor/forms/controls/expression-hints.h"
#include "editor/forms/controls/suggestions.h"
#include "editor/widgets/shortcuts.h"
#include "editor/widgets/typing.h"
#include "editor/widgets/widget.h"
#include "model/document/value.h"

struct _RpValueEntry {
  AdwBin parent_instance;
  RpSlot *slot;
  RpValuePart part;
  GtkEditable *entry;
  RpSuggestions *suggestions; /* only for names and expressions */
  RpPoint point;              /* the slot's last point, which outlasts clearing one part */
  gboolean is_syncing;        /* the text and the value are being brought into step */
  gboolean is_refused;        /* the text does not fit the field */
};

G_DEFINE_FINAL_TYPE(RpValueEntry, rp_value_entry, ADW_TYPE_BIN)

static RpKind
get_kind(RpValueEntry *self)
{
  return rp_slot_get_field(self->slot)->kind;
}

/* Remarks on the text */

static void
set_fault(RpValueEntry *self, const char *fault)
{
  rp_widget_set_css_class(GTK_WIDGET(self->entry), "error", fault != NULL);
  rp_widget_set_tooltip(GTK_WIDGET(self->entry), fault);
  rp_slot_set_note(self->slot, fault, TRUE);
}

static void
remark_on_expression(RpValueEntry *self)
{
  const char *source = rp_node_as_text(rp_slot_get_value(self->slot));
  g_autoptr(PangoAttrList) marks = NULL;
  g_autofree char *fault = NULL;
  g_autofree char *value = NULL;

  if (self->is_refused || get_kind(self) != RP_KIND_EXPRESSION)
    return;
  if (source != NULL)
    fault = rp_expression_find_fault(gtk_editable_get_text(self->entry), &marks);
  gtk_entry_set_attributes(GTK_ENTRY(self->entry), marks);
  if (source != NULL && fault == NULL)
    value = rp_expression_describe_value(rp_slot_get_session(self->slot),
                                         rp_slot_get_path(self->slot), source);
  if (fault != NULL || gtk_widget_has_css_class(GTK_WIDGET(self->entry), "error"))
    set_fault(self, fault);
  if (fault == NULL)
    rp_slot_set_note(self->slot, value, FALSE);
}

static void
on_playhead_moved(RpValueEntry *self)
{
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    remark_on_expression(self);
}

/* From the value to the text */

static const char *
get_placeholder(RpValueEntry *self)
{
  if (rp_slot_is_mixed(self->slot))
    return _("Mixed");
  if (self->part != RP_PART_WHOLE)
    return self->part == RP_PART_X ? "x" : "y";
  return rp_slot_get_field(self->slot)->optional ? _("Not set") : "";
}

static void
update_label(RpValueEntry *self)
{
  const char *field = rp_slot_get_label(self->slot);
  g_autofree char *label = self->part == RP_PART_WHOLE ? g_strdup(field)
                           : self->part == RP_PART_X   ? g_strdup_printf(_("%s x"), field)
                                                       : g_strdup_printf(_("%s y"), field);

  rp_widget_set_accessible_label(self->entry, label);
}

static void
set_text_quietly(RpValueEntry *self, const char *text)
{
  if (g_str_equal(text, gtk_editable_get_text(self->entry)))
    return;
  self->is_syncing = TRUE;
  gtk_editable_set_text(self->entry, text);
  if (rp_widget_contains_focus(GTK_WIDGET(self)))
    gtk_editable_set_position(self->entry, -1);
  self->is_syncing = FALSE;
}

static void
show_value(RpValueEntry *self)
{
  RpNode *value = rp_slot_get_value(self->slot);
  g_autofree char *text = NULL;

  gtk_entry_set_placeholder_text(GTK_ENTRY(self->entry), get_placeholder(self));
  if (self->is_syncing)
    return;
  text = rp_value_format(self->part != RP_PART_WHOLE ? rp_node_get_nth(value, self->part) : value);
  self->point = rp_node_as_point(value);
  self->is_refused = FALSE;
  set_text_quietly(self, text);
  if (self->suggestions != NULL)
    rp_suggestions_hide(self->suggestions);
  set_fault(self, NULL);
  update_label(self);
  remark_on_expression(self);
}

/* From the text to the value */

static gboolean
parse_part(RpValueEntry *self, const char *text, RpNode **value, GError **error)
{
  const RpField *field = rp_slot_get_field(self->slot);
  RpField coordinate = { field->key, RP_KIND_INT, field->label, .min = field->min,
                         .max = field->max };
  int parts[] = { self->point.x, self->point.y };
  g_autoptr(RpNode) number = NULL;

  if (field->min == field->max) {
    coordinate.min = -RP_MAX_PIXELS;
    coordinate.max = RP_MAX_PIXELS;
  }
  if (!rp_value_parse(&coordinate, text, &number, error))
    return FALSE;
  parts[self->part] = (int)rp_node_as_int(number);
  parts[!self->part] = MAX(parts[!self->part], (int)coordinate.min);
  *value = number != NULL ? rp_node_new_point(parts[0], parts[1]) : NULL;
  return TRUE;
}

static gboolean
parse(RpValueEntry *self, const char *text, RpNode **value, GError **error)
{
  if (self->part != RP_PART_WHOLE ? !parse_part(self, text, value, error)
                                  : !rp_slot_parse(self->slot, text, value, error))
    return FALSE;
  /* Clearing a translation takes it away. */
  return *value != NULL || !rp_slot_is_item(self->slot) ||
         rp_slot_get_field(self->slot)->keys == RP_NAMES_TEXT ||
         rp_input_fail(error, _("Enter a value"));
}

static void
on_text_changed(RpValueEntry *self)
{
  g_autoptr(RpValueEntry) held = NULL;
  g_autoptr(GError) error = NULL;
  RpNode *value = NULL;

  if (self->is_syncing)
    return;
  held = g_object_ref(self);
  self->is_refused = !parse(self, gtk_editable_get_text(self->entry), &value, &error);
  self->is_syncing = TRUE;
  if (self->is_refused)
    rp_slot_take_back(self->slot);
  else
    rp_slot_set(self->slot, value);
  self->is_syncing = FALSE;
  set_fault(self, error != NULL ? error->message : NULL);
  remark_on_expression(self);
  if (self->suggestions != NULL)
    rp_suggestions_queue(self->suggestions);
}

/* Text that never came to fit is dropped, and the user is told so. */
static void
finish(RpValueEntry *self)
{
  gboolean is_fault;
  g_autofree char *message =
      self->is_refused
          ? g_strdup_printf(_("“%s” was left as it was. %s"), rp_slot_get_label(self->slot),
                            rp_slot_get_note(self->slot, &is_fault))
          : NULL;

  rp_slot_seal(self->slot);
  show_value(self);
  if (message != NULL)
    rp_session_tell(rp_slot_get_session(self->slot), message);
}

static void
on_activate(RpValueEntry *self)
{
  if (self->is_refused) {
    gtk_widget_error_bell(GTK_WIDGET(self));
    return;
  }
  finish(self);
  g_signal_emit_by_name(self->slot, "done");
}

static void
on_finish_editing(RpValueEntry *self)
{
  if (self->is_refused)
    finish(self);
}

/* Keys */

static gboolean
step_number(RpValueEntry *self, int step)
{
  const RpField *field = rp_slot_get_field(self->slot);
  const char *text = gtk_editable_get_text(self->entry);
  g_autofree char *stepped = NULL;
  gint64 number = (gint64)field->fallback;

  if (field->kind >= RP_KIND_TEXT && field->kind <= RP_KIND_FILE)
    return FALSE;
  if (*text == '\0' ? field->kind == RP_KIND_EXPRESSION : !rp_value_parse_int(text, &number, NULL))
    return FALSE;
  if (step > 0 ? number > G_MAXINT64 - step : number < G_MININT64 - step)
    return TRUE;
  number += step;
  if (field->min != field->max)
    number = CLAMP(number, (gint64)ceil(field->min), (gint64)field->max);
  stepped = g_strdup_printf("%" G_GINT64_FORMAT, number);
  gtk_editable_set_text(self->entry, stepped);
  gtk_editable_set_position(self->entry, -1);
  return TRUE;
}

static gboolean
on_key_pressed(RpValueEntry *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean is_arrow = keyval == GDK_KEY_Up || keyval == GDK_KEY_Down;
  int step = (keyval == GDK_KEY_Up ? 1 : -1) * (state & GDK_SHIFT_MASK ? 10 : 1);

  if (self->suggestions != NULL && rp_suggestions_handle_key(self->suggestions, keyval))
    return GDK_EVENT_STOP;
  if (keyval == GDK_KEY_Escape) {
    rp_slot_take_back(self->slot);
    rp_slot_seal(self->slot);
    show_value(self);
  }
  if (!is_arrow || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (step_number(self, step))
    return GDK_EVENT_STOP;
  if (keyval != GDK_KEY_Down || self->suggestions == NULL)
    return GDK_EVENT_PROPAGATE;
  rp_suggestions_toggle(self->suggestions);
  return GDK_EVENT_STOP;
}

static void
on_arrow_pressed(RpValueEntry *self)
{
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
  rp_suggestions_toggle(self->suggestions);
}

/* The object */

void
rp_value_entry_start(RpValueEntry *self, const char *typed)
{
  RpKind kind = get_kind(self);

  /* IBus 1.5.27 drops the keys that come before a new entry has connected to it, which on a busy
   * machine makes 68 of 678. The rest of a number needs no composing. */
  if (typed != NULL && (kind == RP_KIND_INT || kind == RP_KIND_NUMBER || kind == RP_KIND_POINT))
    g_object_set(self->entry, "im-module", "gtk-im-context-simple", NULL);
  gtk_widget_grab_focus(GTK_WIDGET(self->entry));
  if (typed != NULL) {
    gtk_editable_set_text(self->entry, typed);
    gtk_editable_set_position(self->entry, -1);
  } else {
    gtk_editable_select_region(self->entry, 0, -1);
  }
}

static void
follow_playhead(RpValueEntry *self)
{
  RpPlayer *player = rp_session_get_player(rp_slot_get_session(self->slot));

  g_signal_connect_object(player, "notify::tick", G_CALLBACK(on_playhead_moved), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "notify::actor", G_CALLBACK(on_playhead_moved), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(player, "notify::playback", G_CALLBACK(remark_on_expression), self,
                          G_CONNECT_SWAPPED);
}

GtkWidget *
rp_value_entry_new(RpSlot *slot, RpValuePart part)
{
  RpValueEntry *self = g_object_new(RP_TYPE_VALUE_ENTRY, "hexpand", TRUE, NULL);
  gboolean is_sound = rp_slot_get_field(slot)->refers == RP_NAMES_SOUND;

  self->slot = g_object_ref(slot);
  self->part = part;
  if (get_kind(self) == RP_KIND_NAME || get_kind(self) == RP_KIND_EXPRESSION || is_sound ||
      rp_field_holds_values(rp_slot_get_field(slot)))
    self->suggestions = rp_suggestions_new(GTK_WIDGET(self), self->entry, slot);
  if (get_kind(self) == RP_KIND_NAME || is_sound)
    g_object_set(self->entry, "secondary-icon-name", "pan-down-symbolic",
                 "secondary-icon-tooltip-text",
                 is_sound ? _("Listen to Sounds (Down)") : _("Names in Use (Down)"), NULL);
  if (get_kind(self) == RP_KIND_EXPRESSION)
    follow_playhead(self);
  g_signal_connect_object(slot, "changed", G_CALLBACK(show_value), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_slot_get_session(slot), "finish-editing",
                          G_CALLBACK(on_finish_editing), self, G_CONNECT_SWAPPED);
  show_value(self);
  return GTK_WIDGET(self);
}

static void
rp_value_entry_dispose(GObject *object)
{
  RpValueEntry *self = RP_VALUE_ENTRY(object);

  g_clear_object(&self->suggestions);
  G_OBJECT_CLASS(rp_value_entry_parent_class)->dispose(object);
  g_clear_object(&self->slot);
}

static void
rp_value_entry_class_init(RpValueEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = rp_value_entry_dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "forms/value-entry.ui");
  gtk_widget_class_bind_template_child(widget_class, RpValueEntry, entry);
  gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_arrow_pressed);
  gtk_widget_class_bind_template_callback(widget_class, finish);
}

static void
rp_value_entry_init(RpValueEntry *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_typing_watch_keys(self->entry, G_CALLBACK(on_key_pressed), self);
  rp_shortcuts_yield_undo(GTK_ENTRY(self->entry));
}
