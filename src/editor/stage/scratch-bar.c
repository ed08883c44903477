#include "editor/stage/scratch-bar.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/stage/name-picker.h"
#include "editor/stage/showcase.h"

struct _RpScratchBar {
  GtkBox parent_instance;
  RpSession *session;
  RpPlayer *player;
  GtkLabel *title;
  GtkWidget *rehearsal;
  AdwBin *performer_slot;
  RpPicker *performer;
  GtkDropDown *side, *targets, *outcome;
  gboolean showing; /* the controls are being set, and not by the user */
};

G_DEFINE_FINAL_TYPE(RpScratchBar, rp_scratch_bar, GTK_TYPE_BOX)

static void
show_rehearsal(RpScratchBar *self, const RpShowcase *showcase)
{
  self->showing = TRUE;
  rp_name_picker_show(self->performer, showcase->performer ? showcase->performer : _("Figure"));
  gtk_drop_down_set_selected(self->side, showcase->side);
  gtk_drop_down_set_selected(self->targets, showcase->n_targets - 1);
  gtk_drop_down_set_selected(self->outcome, showcase->outcome);
  self->showing = FALSE;
}

static void
show_scratch(RpScratchBar *self)
{
  const RpScratch *scratch = rp_player_get_scratch(self->player);
  gboolean rehearsing = rp_showcase_is_of(self->player, "/moves");

  gtk_widget_set_visible(GTK_WIDGET(self), scratch != NULL);
  gtk_widget_set_visible(self->rehearsal, rehearsing);
  gtk_label_set_text(self->title, scratch ? scratch->title : "");
  if (rehearsing)
    show_rehearsal(self, rp_showcase_get(self->player));
}

static void
rehearse_with(RpScratchBar *self, const char *performer)
{
  RpShowcase showcase = *rp_showcase_get(self->player);

  showcase.performer = performer;
  showcase.side = gtk_drop_down_get_selected(self->side);
  showcase.n_targets = gtk_drop_down_get_selected(self->targets) + 1;
  showcase.outcome = gtk_drop_down_get_selected(self->outcome);
  rp_showcase_play(self->player, &showcase);
}

static void
on_setting_changed(RpScratchBar *self)
{
  if (self->player && !self->showing && rp_showcase_get(self->player))
    rehearse_with(self, rp_showcase_get(self->player)->performer);
}

static void
list_performers(RpScratchBar *self, GArray *options)
{
  const char *performer = rp_showcase_get(self->player)->performer;

  rp_name_picker_offer(options, rp_node_get(rp_session_get_root(self->session), "characters"),
                       performer);
  rp_options_add(options, "", _("Figure"), _("Without art"))->is_current = performer == NULL;
}

static void
on_performer_picked(RpScratchBar *self, const char *name)
{
  rehearse_with(self, *name ? name : NULL);
}

void
rp_scratch_bar_set_session(RpScratchBar *self, RpSession *session)
{
  self->session = g_object_ref(session);
  self->player = rp_session_get_player(session);
  g_signal_connect_object(self->player, "notify::scratch", G_CALLBACK(show_scratch), self,
                          G_CONNECT_SWAPPED);
  show_scratch(self);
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
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, performer_slot);
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, side);
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, targets);
  gtk_widget_class_bind_template_child(widget_class, RpScratchBar, outcome);
  gtk_widget_class_bind_template_callback(widget_class, on_setting_changed);
}

static void
rp_scratch_bar_init(RpScratchBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->performer =
      rp_name_picker_add(self->performer_slot, _("Performer"), G_CALLBACK(list_performers),
                         G_CALLBACK(on_performer_picked), self);
  for (guint n = 1; n <= RP_REHEARSAL_MAX_TARGETS; n++)
    gtk_string_list_take(GTK_STRING_LIST(gtk_drop_down_get_model(self->targets)),
                         g_strdup_printf(ngettext("%u target", "%u targets", n), n));
  for (const RpChoice *choice = rp_rehearsal_outcomes; choice->key; choice++)
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->outcome)),
                           _(choice->label));
}
