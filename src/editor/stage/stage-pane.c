#include "editor/stage/stage-pane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/editor.h"
#include "editor/play/hand-bar.h"
#include "editor/stage/canvas.h"
#include "editor/stage/cast-drop.h"
#include "editor/stage/language-button.h"
#include "editor/stage/options.h"
#include "editor/stage/scratch-bar.h"
#include "editor/stage/watch-bar.h"
#include "editor/widgets/menus.h"

struct _RpStagePane {
  GtkBox parent_instance;
  const RpSight *sight;
  RpCanvas *canvas;
  GtkWidget *scratch_bar; /* NULL until there is a scratch */
  RpWatchBar *watch_bar;
  GtkInscription *zoom;
  GtkMenuButton *overlays_button;
  GtkMenuButton *language_button;
  GMenuModel *overlays;
  GtkPopoverMenu *menu;
  GMenuModel *context;
  GtkLabel *advice;
  GtkWidget *walk_tools;
};

G_DEFINE_FINAL_TYPE(RpStagePane, rp_stage_pane, GTK_TYPE_BOX)

static const struct {
  const char *tool;
  const char *advice;
} tools[] = {
  { "path", N_("Click cells to extend the path. Backspace takes a step back, and Escape ends.") },
  { "drive", N_("Recording. Arrows steer, Ctrl stops sliding, Enter examines, and Escape ends.") },
};

static const char *
find_advice(const RpSight *sight)
{
  for (guint i = 0; i < G_N_ELEMENTS(tools); i++)
    if (rp_stage_holds(sight->session, tools[i].tool))
      return _(tools[i].advice);
  if (rp_player_get_scratch(sight->player) || !rp_player_is_current(sight->player))
    return "";
  if (!sight->battle_path)
    return _("Add a battle in the sidebar to see it here.");
  return rp_run_count_actors(sight->run) == 0
             ? _("Drag characters here from the sidebar, or add actors under Cast.")
             : "";
}

static void
on_updated(RpStagePane *self)
{
  const RpSight *sight = rp_canvas_get_sight(self->canvas);
  const char *advice = find_advice(sight);

  if (!self->scratch_bar && rp_player_get_scratch(sight->player)) {
    self->scratch_bar = rp_scratch_bar_new(sight->session);
    gtk_box_prepend(GTK_BOX(self), self->scratch_bar);
  }
  if (!g_str_equal(advice, gtk_label_get_text(self->advice)))
    gtk_label_set_text(self->advice, advice);
  gtk_widget_set_visible(GTK_WIDGET(self->advice), *advice != '\0');
  gtk_widget_set_visible(self->walk_tools, rp_sight_can_walk(sight));
}

static void
show_zoom(RpStagePane *self)
{
  /* Translators: how far the stage is zoomed. */
  g_autofree char *text =
      g_strdup_printf(_("%ld%%"), lround(100 * rp_viewport_get_zoom(self->sight->viewport)));

  gtk_inscription_set_text(self->zoom, text);
}

static void
on_tool_changed(RpStagePane *self)
{
  if (!rp_stage_holds(self->sight->session, "select"))
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void
on_secondary_click(RpStagePane *self, int n_presses, double x, double y)
{
  const RpItem *item = rp_sight_find_item(self->sight, GRAPHENE_POINT_INIT(x, y));

  if (item && item->actor != RP_NONE)
    rp_player_watch(self->sight->player, rp_run_get_actor_name(self->sight->run, item->actor));
  rp_menu_open_at(self->menu, self->context, GTK_WIDGET(self->canvas), x, y);
}

static void
open_menu(GtkWidget *widget, const char *action, GVariant *parameter)
{
  RpStagePane *self = RP_STAGE_PANE(widget);

  rp_menu_open_at(self->menu, self->context, GTK_WIDGET(self->canvas),
                  gtk_widget_get_width(widget) / 3.0, 24);
}

GtkWidget *
rp_stage_pane_new(RpSession *session)
{
  RpStagePane *self = g_object_new(RP_TYPE_STAGE_PANE, NULL);

  self->sight = rp_canvas_get_sight(self->canvas);
  rp_canvas_set_session(self->canvas, session);
  rp_cast_drop_attach(self->sight);
  rp_language_button_attach(self->language_button, session);
  rp_watch_bar_set_session(self->watch_bar, session);
  gtk_box_insert_child_after(GTK_BOX(self), rp_hand_bar_new(session, GTK_WIDGET(self->canvas)),
                             gtk_widget_get_prev_sibling(GTK_WIDGET(self->watch_bar)));
  g_signal_connect_object(self->sight->viewport, "changed", G_CALLBACK(show_zoom), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_stage_options_get(session), "action-state-changed::tool",
                          G_CALLBACK(on_tool_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

/* The window gets the stage's "view" actions, so they work wherever no other viewport has the
 * focus. */
static void
rp_stage_pane_root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(rp_stage_pane_parent_class)->root(widget);
  gtk_widget_insert_action_group(GTK_WIDGET(gtk_widget_get_root(widget)), "view",
                                 rp_viewport_get_actions(RP_STAGE_PANE(widget)->sight->viewport));
}

static void
rp_stage_pane_unroot(GtkWidget *widget)
{
  gtk_widget_insert_action_group(GTK_WIDGET(gtk_widget_get_root(widget)), "view", NULL);
  GTK_WIDGET_CLASS(rp_stage_pane_parent_class)->unroot(widget);
}

static gboolean
rp_stage_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_STAGE_PANE(widget)->canvas));
}

static void
rp_stage_pane_class_init(RpStagePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = rp_stage_pane_grab_focus;
  widget_class->root = rp_stage_pane_root;
  widget_class->unroot = rp_stage_pane_unroot;
  g_type_ensure(RP_TYPE_CANVAS);
  g_type_ensure(RP_TYPE_WATCH_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "stage/stage-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, canvas);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, overlays_button);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, language_button);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, overlays);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, context);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, watch_bar);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, zoom);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, menu);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, advice);
  gtk_widget_class_bind_template_child(widget_class, RpStagePane, walk_tools);
  gtk_widget_class_bind_template_callback(widget_class, on_updated);
  gtk_widget_class_bind_template_callback(widget_class, on_secondary_click);
  gtk_widget_class_install_action(widget_class, "pane.menu", NULL, open_menu);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Menu, 0, "pane.menu", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "pane.menu", NULL);
}

static void
rp_stage_pane_init(RpStagePane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_menu_button_offer(self->overlays_button, self->overlays);
}
