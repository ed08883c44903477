/* What the timeline adds to a window: a tab that holds it with its scrollbars and buttons. */
#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/timeline/chart-actions.h"
#include "editor/timeline/timeline.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/shortcuts.h"

static const RpShortcut shortcuts[] = {
  { "timeline.zoom(1)", "plus|equal", N_("Zoom in"), .local = TRUE },
  { "timeline.zoom(-1)", "minus", N_("Zoom out"), .local = TRUE },
  { "timeline.fit", "0", N_("Fit the whole battle"), .local = TRUE },
  { "timeline.move-cursor(-1)", "Up", N_("Go to the line above"), .local = TRUE },
  { "timeline.move-cursor(1)", "Down", N_("Go to the line below"), .local = TRUE },
  { "timeline.fold", "f", N_("Fold or unfold the actor"), .local = TRUE },
  { "timeline.reveal", "Return", N_("Select the line’s step at the playhead"), .local = TRUE },
  { 0 },
};

static GtkAdjustment *
take_scrollbar(GtkBuilder *builder, const char *id)
{
  return rp_scrollbar_fade_when_idle(GTK_SCROLLBAR(gtk_builder_get_object(builder, id)));
}

#define RP_TYPE_TIMELINE_PANE (rp_timeline_pane_get_type())
G_DECLARE_FINAL_TYPE(RpTimelinePane, rp_timeline_pane, RP, TIMELINE_PANE, AdwBin)

struct _RpTimelinePane {
  AdwBin parent_instance;
  RpTimeline *timeline;
};

G_DEFINE_FINAL_TYPE(RpTimelinePane, rp_timeline_pane, ADW_TYPE_BIN)

/* The keys that come with the focus are meant for the chart, and not for the buttons above it. */
static gboolean
rp_timeline_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_TIMELINE_PANE(widget)->timeline));
}

static void
rp_timeline_pane_class_init(RpTimelinePaneClass *klass)
{
  GTK_WIDGET_CLASS(klass)->grab_focus = rp_timeline_pane_grab_focus;
}

static void
rp_timeline_pane_init(RpTimelinePane *self)
{
}

static GtkWidget *
create_pane(RpSession *session)
{
  g_autoptr(GtkBuilder) builder = NULL;
  g_autoptr(GSimpleActionGroup) actions = NULL;
  GtkWidget *pane = g_object_new(RP_TYPE_TIMELINE_PANE, NULL);
  RpTimeline *timeline;

  g_type_ensure(RP_TYPE_TIMELINE);
  builder = gtk_builder_new_from_resource(RP_RESOURCE_PATH "timeline/timeline-pane.ui");
  timeline = RP_TIMELINE(gtk_builder_get_object(builder, "timeline"));
  rp_timeline_set_up(timeline, session, take_scrollbar(builder, "time_bar"),
                     take_scrollbar(builder, "scroll_bar"));
  rp_menu_button_offer(GTK_MENU_BUTTON(gtk_builder_get_object(builder, "more_button")),
                       G_MENU_MODEL(gtk_builder_get_object(builder, "more")));
  actions = rp_chart_actions_new(rp_timeline_get_chart(timeline));
  RP_TIMELINE_PANE(pane)->timeline = timeline;
  adw_bin_set_child(ADW_BIN(pane), GTK_WIDGET(gtk_builder_get_object(builder, "content")));
  gtk_widget_insert_action_group(pane, "timeline", G_ACTION_GROUP(actions));
  rp_shortcuts_bind_local(GTK_WIDGET(timeline), shortcuts);
  return pane;
}

const RpFeature rp_timeline_feature = {
  N_("Timeline"),
  .panes =
      (const RpPane[]){
          { "timeline", N_("Timeline"), RP_AREA_RUN, .create = create_pane },
          { 0 },
      },
  .shortcuts = shortcuts,
};
