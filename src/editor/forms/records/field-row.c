#include "editor/forms/records/field-row.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/controls/field-editor.h"
#include "editor/forms/places/named-things.h"
#include "editor/forms/places/problem-label.h"
#include "editor/widgets/steady-box.h"
#include "editor/widgets/widget.h"
#include "model/document/built-ins.h"
#include "model/fields/types.h"

/* About how many characters fit beside the label, and across the whole form. */
#define CHARACTERS_BESIDE 18
#define CHARACTERS_ACROSS 38

struct _RpFieldRow {
  GtkBox parent_instance;
  GtkBox *line;
  GtkLabel *label;
  GtkLabel *whole_text;
  RpProblemLabel *problems;
  GtkLabel *help;
  GtkWidget *jump_button; /* made when there is first somewhere to go */
  RpSlot *slot;
};

G_DEFINE_FINAL_TYPE(RpFieldRow, rp_field_row, GTK_TYPE_BOX)

/* The path of the thing of the project that the value names, or NULL. */
static char *
find_referent(RpSlot *slot)
{
  RpNode *root = rp_session_get_root(rp_slot_get_session(slot));
  const char *name = rp_node_as_text(rp_slot_get_value(slot));
  RpNames names = rp_slot_get_field(slot)->refers;

  if (name == NULL || names == RP_NAMES_NONE)
    return NULL;
  for (const RpField *section = rp_project_type.fields; section->key != NULL; section++) {
    if (section->keys == (names == RP_NAMES_SKILL ? RP_NAMES_MOVE : names) &&
        rp_node_get(rp_node_get(root, section->key), name) != NULL)
      return rp_path_join("", section->key, name, NULL);
  }
  return NULL;
}

/* The name in the field, or else its default; may be NULL. */
static const char *
get_name(RpSlot *slot)
{
  const char *name = rp_node_as_text(rp_slot_get_value(slot));

  return name != NULL ? name : rp_slot_get_field(slot)->fallback_text;
}

static gboolean
names_preset(RpSlot *slot)
{
  RpNames names = rp_slot_get_field(slot)->refers;

  return (names == RP_NAMES_EMITTER || names == RP_NAMES_SKIN) &&
         rp_node_get(rp_built_ins_get(names), get_name(slot)) != NULL;
}

static void
on_jump(RpFieldRow *self)
{
  g_autofree char *path = find_referent(self->slot);
  g_autofree char *name = g_strdup(get_name(self->slot));

  if (path == NULL)
    rp_thing_add_preset(GTK_WIDGET(self), rp_slot_get_session(self->slot),
                        rp_slot_get_field(self->slot)->refers, name, rp_slot_get_path(self->slot));
  else
    gtk_widget_activate_action(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), "win.reveal", "s",
                               path);
}

static void
update_jump_button(RpFieldRow *self)
{
  g_autofree char *path = find_referent(self->slot);
  gboolean leads_on = path != NULL || names_preset(self->slot);
  g_autofree char *label = NULL;

  if (self->jump_button == NULL && leads_on) {
    self->jump_button =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "go-next-symbolic", "has-frame", FALSE, NULL);
    g_signal_connect_swapped(self->jump_button, "clicked", G_CALLBACK(on_jump), self);
    gtk_box_append(self->line, self->jump_button);
  }
  if (self->jump_button != NULL)
    gtk_widget_set_visible(self->jump_button, leads_on);
  if (!leads_on)
    return;
  label = g_strdup_printf(path != NULL ? _("Go to “%s”") : _("Edit a copy of “%s”"),
                          get_name(self->slot));
  rp_widget_set_tooltip(self->jump_button, label);
  rp_widget_set_accessible_label(self->jump_button, label);
}

/* A fault of the text being typed is fresher than the listed problems, and stands in for them. */
static void
update_problems(RpFieldRow *self)
{
  gboolean is_fault;

  rp_slot_get_note(self->slot, &is_fault);
  rp_problem_label_bind(self->problems, rp_slot_get_session(self->slot),
                        is_fault ? NULL : rp_slot_get_path(self->slot), RP_PROBLEMS_WITHIN);
}

/* A long formula or path gets a line to itself, and a longer one is repeated in full below. */
static void
make_room(RpFieldRow *self)
{
  RpKind kind = rp_slot_get_field(self->slot)->kind;
  const char *text = rp_node_as_text(rp_slot_get_value(self->slot));
  gboolean can_grow = text != NULL && (kind == RP_KIND_EXPRESSION || kind == RP_KIND_FILE);
  glong length = can_grow ? g_utf8_strlen(text, -1) : 0;

  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->line), length > CHARACTERS_BESIDE
                                                                 ? GTK_ORIENTATION_VERTICAL
                                                                 : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_label(self->whole_text, length > CHARACTERS_ACROSS ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(self->whole_text), length > CHARACTERS_ACROSS);
}

static void
update(RpFieldRow *self)
{
  const char *help = rp_slot_get_field(self->slot)->help;

  gtk_label_set_label(self->label, rp_slot_get_label(self->slot));
  gtk_label_set_label(self->help, help != NULL ? _(help) : "");
  make_room(self);
  update_jump_button(self);
  update_problems(self);
}

RpSlot *
rp_field_row_get_slot(RpFieldRow *self)
{
  return self->slot;
}

GtkWidget *
rp_field_row_new(RpSession *session)
{
  RpFieldRow *self = g_object_new(RP_TYPE_FIELD_ROW, NULL);
  GtkWidget *editor = rp_field_editor_new(session);

  gtk_widget_set_hexpand(editor, TRUE);
  gtk_box_append(self->line, editor);
  gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->problems))),
                  rp_field_editor_make_note(RP_FIELD_EDITOR(editor)));
  self->slot = rp_field_editor_get_slot(RP_FIELD_EDITOR(editor));
  g_signal_connect_object(self->slot, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->slot, "note-changed", G_CALLBACK(update_problems), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void
rp_field_row_class_init(RpFieldRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(RP_TYPE_PROBLEM_LABEL);
  g_type_ensure(RP_TYPE_STEADY_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "forms/field-row.ui");
  gtk_widget_class_bind_template_child(widget_class, RpFieldRow, line);
  gtk_widget_class_bind_template_child(widget_class, RpFieldRow, label);
  gtk_widget_class_bind_template_child(widget_class, RpFieldRow, whole_text);
  gtk_widget_class_bind_template_child(widget_class, RpFieldRow, problems);
  gtk_widget_class_bind_template_child(widget_class, RpFieldRow, help);
}

static void
rp_field_row_init(RpFieldRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
