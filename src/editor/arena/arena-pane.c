#include "editor/arena/arena-pane.h"

#include <glib/gi18n.h>

#include "editor/arena/formation.h"
#include "editor/arena/terrain.h"
#include "editor/editor.h"
#include "editor/forms/controls/spin-button.h"
#include "editor/forms/records/form.h"
#include "model/fields/types.h"

struct _RpArenaPane {
  GtkBox parent_instance;
  RpSession *session;
  char *path; /* of the open arena, or NULL */
  GtkStack *pages;
  GtkBox *formations;
  GtkScrolledWindow *slots_scroller, *grid_scroller;
  RpForm *slots_form, *grid_form;
  GtkSpinButton *columns, *rows;
  gboolean showing; /* the controls are being set, and not by the user */
};

G_DEFINE_FINAL_TYPE(RpArenaPane, rp_arena_pane, GTK_TYPE_BOX)

static RpTerrain
read_grid(RpArenaPane *self)
{
  RpNode *arena =
      self->path ? rp_path_lookup(rp_session_get_root(self->session), self->path) : NULL;

  return rp_terrain_read(rp_node_get(arena, "grid"));
}

static void
set_field(RpArenaPane *self, const char *key, RpNode *value, const char *label,
          const char *merge_key)
{
  g_autofree char *path = rp_path_join(self->path, key, NULL);

  rp_session_set(self->session, path, value, label, merge_key);
}

static void
show_arena(RpArenaPane *self)
{
  RpTerrain grid = read_grid(self);

  self->showing = TRUE;
  gtk_stack_set_visible_child_name(self->pages, grid.node ? "grid" : "formation");
  gtk_spin_button_set_value(self->columns, grid.columns);
  gtk_spin_button_set_value(self->rows, grid.rows);
  self->showing = FALSE;
}

static void
follow_selection(RpArenaPane *self)
{
  g_autofree char *path = rp_session_dup_open_path(self->session, "arenas");
  g_autofree char *grid_path = path ? rp_path_join(path, "grid", NULL) : NULL;

  if (g_strcmp0(self->path, path) != 0) {
    g_free(self->path);
    self->path = g_steal_pointer(&path);
    rp_form_bind(self->slots_form, self->path);
    rp_form_bind(self->grid_form, grid_path);
  }
  show_arena(self);
}

static void
on_size_changed(RpArenaPane *self)
{
  RpTerrain grid = read_grid(self);

  if (!self->showing && grid.node)
    set_field(self, "grid",
              rp_terrain_resize(&grid, gtk_spin_button_get_value_as_int(self->columns),
                                gtk_spin_button_get_value_as_int(self->rows)),
              _("Resize Grid"), "grid-size");
}

static void
use_formation(GtkWidget *widget, const char *action, GVariant *index)
{
  RpArenaPane *self = RP_ARENA_PANE(widget);
  const RpFormation *formation = &rp_formations[g_variant_get_uint32(index)];

  set_field(
      self, "slots",
      rp_formation_build(formation, rp_project_get_stage_size(rp_session_get_root(self->session))),
      _("Set Formation"), NULL);
}

static void
add_grid(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpArenaPane *self = RP_ARENA_PANE(widget);
  g_autoptr(RpNode) empty = rp_node_new_record(&rp_grid_type, NULL, 0);
  RpTerrain grid = rp_terrain_read(empty);
  RpPoint size = rp_project_get_stage_size(rp_session_get_root(self->session));

  set_field(self, "grid", rp_terrain_resize(&grid, size.x / grid.cell, size.y / grid.cell),
            _("Add Grid"), NULL);
}

static void
remove_grid(GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_field(RP_ARENA_PANE(widget), "grid", NULL, _("Remove Grid"), NULL);
}

static RpForm *
add_form(RpArenaPane *self, GtkScrolledWindow *scroller, const char *hidden_keys)
{
  GtkWidget *form = rp_form_new(self->session, NULL);

  rp_form_set_hidden_keys(RP_FORM(form), hidden_keys);
  gtk_scrolled_window_set_child(scroller, form);
  return RP_FORM(form);
}

GtkWidget *
rp_arena_pane_new(RpSession *session)
{
  RpArenaPane *self = g_object_new(RP_TYPE_ARENA_PANE, NULL);

  self->session = g_object_ref(session);
  self->slots_form = add_form(self, self->slots_scroller, "background color layers grid");
  self->grid_form = add_form(self, self->grid_scroller, "rows");
  g_signal_connect_object(session, "changed", G_CALLBACK(show_arena), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(follow_selection), self,
                          G_CONNECT_SWAPPED);
  rp_spin_button_finish_with(self->columns, session);
  rp_spin_button_finish_with(self->rows, session);
  follow_selection(self);
  return GTK_WIDGET(self);
}

static void
rp_arena_pane_finalize(GObject *object)
{
  RpArenaPane *self = RP_ARENA_PANE(object);

  g_clear_object(&self->session);
  g_free(self->path);
  G_OBJECT_CLASS(rp_arena_pane_parent_class)->finalize(object);
}

static void
rp_arena_pane_class_init(RpArenaPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_arena_pane_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "arena/arena-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpArenaPane, pages);
  gtk_widget_class_bind_template_child(widget_class, RpArenaPane, formations);
  gtk_widget_class_bind_template_child(widget_class, RpArenaPane, slots_scroller);
  gtk_widget_class_bind_template_child(widget_class, RpArenaPane, grid_scroller);
  gtk_widget_class_bind_template_child(widget_class, RpArenaPane, columns);
  gtk_widget_class_bind_template_child(widget_class, RpArenaPane, rows);
  gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
  gtk_widget_class_install_action(widget_class, "arena.use-formation", "u", use_formation);
  gtk_widget_class_install_action(widget_class, "arena.add-grid", NULL, add_grid);
  gtk_widget_class_install_action(widget_class, "arena.remove-grid", NULL, remove_grid);
}

static void
rp_arena_pane_init(RpArenaPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; rp_formations[i].label; i++)
    gtk_box_append(self->formations,
                   g_object_new(GTK_TYPE_BUTTON, "label", _(rp_formations[i].label), "action-name",
                                "arena.use-formation", "action-target", g_variant_new_uint32(i),
                                NULL));
}
