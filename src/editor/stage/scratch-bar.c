#include "editor/stage/scratch-bar.h"

#include "editor/editor.h"
#include "editor/stage/rehearsal-pickers.h"
#include "editor/stage/showcase.h"
#include "editor/widgets/menus.h"

struct _RpScratchBar {
  GtkBox parent_instance;
  RpSession *session;
  RpPlayer *player;
  GtkLabel *title;
  GtkBox *rehearsal;
  GtkMenuButton *compare_button;
  GMenuModel *comparisons;
};

G_DEFINE_FINAL_TYPE(RpScratchBar, rp_scratch_bar, GTK_TYPE_BOX)

static void
show_scratch(RpScratchBar *self)
{
  const RpScratch *scratch = rp_player_get_scratch(self->player);
  gboolean rehearsing = rp_showcase_is_of(self->player, "/moves");

  gtk_widget_set_visible(GTK_WIDGET(self), scratch != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->rehearsal), rehearsing);
  gtk_label_set_text(self->title, scratch ? scratch->title : "");
}

GtkWidget *
rp_scratch_bar_new(RpSession *session)
{
  RpScratchBar *self = g_object_new(RP_TYPE_SCRATCH_BAR, NULL);

  self->session = g_object_ref(session);
  self->player = rp_session_get_player(session);
  gtk_box_prepend(self->rehearsal, rp_rehearsal_pickers_new(session));
  g_signal_connect_object(self->player, "notify::scratch", G_CALLBACK(show_scratch), self,
                          G_CONNECT_SWAPPED);
  show_scratch(self);
  return GTK_WIDGET(self);
}

static void
rp_scratch_bar_finalize(GObject *object)
{
  g_clear_object(&RP_SCRATCH_BAR(object)->session);
  G_OBJECT_CLASS(rp_scratch_bar_parent_class)->finalize(object);
}

static void
rp_scratch_bar_class_init(RpScratchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_scratch_bar_finalize;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "stage/scratch-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, title);
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, rehearsal);
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, compare_button);
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, comparisons);
}

static void
rp_scratch_bar_init(RpScratchBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_menu_button_offer(self->compare_button, self->comparisons);
}
