#include "editor/stage/scratch-bar.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/pickers/picker.h"
#include "editor/stage/name-picker.h"
#include "editor/stage/showcase.h"

typedef enum {
  SETTING_PERFORMER,
  SETTING_SIDE,
  SETTING_TARGETS,
  SETTING_OUTCOME,
  N_SETTINGS,
} Setting;

static const char *const titles[N_SETTINGS] = { N_("Performer"), N_("Performer’s Side"),
                                                N_("Number of Targets"), N_("Outcome") };

struct _RpScratchBar {
  GtkBox parent_instance;
  RpSession *session;
  RpPlayer *player;
  GtkLabel *title;
  GtkBox *rehearsal;
  RpPicker *pickers[N_SETTINGS];
};

G_DEFINE_FINAL_TYPE(RpScratchBar, rp_scratch_bar, GTK_TYPE_BOX)

static void
offer_number(GArray *options, guint number, const char *label, guint current)
{
  g_autofree char *key = g_strdup_printf("%u", number);

  rp_options_add(options, key, label, NULL)->is_current = number == current;
}

static void
offer_targets(GArray *options, guint current)
{
  for (guint n = 1; n <= RP_REHEARSAL_MAX_TARGETS; n++) {
    g_autofree char *label = g_strdup_printf(ngettext("%u target", "%u targets", n), n);

    offer_number(options, n, label, current);
  }
}

static Setting
find_setting(RpScratchBar *self, RpPicker *picker)
{
  Setting setting = 0;

  while (setting < N_SETTINGS - 1 && self->pickers[setting] != picker)
    setting++;
  return setting;
}

static void
offer(RpScratchBar *self, GArray *options, RpPicker *picker)
{
  const RpShowcase *showcase = rp_showcase_get(self->player);

  switch (find_setting(self, picker)) {
  case SETTING_PERFORMER:
    rp_name_picker_offer(options, rp_node_get(rp_session_get_root(self->session), "characters"),
                         showcase->performer);
    rp_options_add(options, "", _("Figure"), _("Without art"))->is_current = !showcase->performer;
    break;
  case SETTING_SIDE:
    offer_number(options, RP_SIDE_LEFT, _("Left"), showcase->side);
    offer_number(options, RP_SIDE_RIGHT, _("Right"), showcase->side);
    break;
  case SETTING_TARGETS:
    offer_targets(options, showcase->n_targets);
    break;
  default:
    for (guint i = 0; rp_rehearsal_outcomes[i].key; i++)
      offer_number(options, i, _(rp_rehearsal_outcomes[i].label), showcase->outcome);
  }
}

static void
on_picked(RpScratchBar *self, const char *key, RpPicker *picker)
{
  RpShowcase showcase = *rp_showcase_get(self->player);
  guint number = (guint)g_ascii_strtoull(key, NULL, 10);

  switch (find_setting(self, picker)) {
  case SETTING_PERFORMER:
    showcase.performer = *key ? key : NULL;
    break;
  case SETTING_SIDE:
    showcase.side = number;
    break;
  case SETTING_TARGETS:
    showcase.n_targets = number;
    break;
  default:
    showcase.outcome = number;
  }
  rp_showcase_play(self->player, &showcase);
}

static void
show_setting(RpScratchBar *self, RpPicker *picker)
{
  g_autoptr(GArray) options = rp_options_new();

  offer(self, options, picker);
  for (guint i = 0; i < options->len; i++)
    if (g_array_index(options, RpOption, i).is_current)
      rp_picker_show(picker, g_array_index(options, RpOption, i).label);
}

static void
show_scratch(RpScratchBar *self)
{
  const RpScratch *scratch = rp_player_get_scratch(self->player);
  gboolean rehearsing = rp_showcase_is_of(self->player, "/moves");

  gtk_widget_set_visible(GTK_WIDGET(self), scratch != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->rehearsal), rehearsing);
  gtk_label_set_text(self->title, scratch ? scratch->title : "");
  for (Setting setting = 0; rehearsing && setting < N_SETTINGS; setting++)
    show_setting(self, self->pickers[setting]);
}

GtkWidget *
rp_scratch_bar_new(RpSession *session)
{
  RpScratchBar *self = g_object_new(RP_TYPE_SCRATCH_BAR, NULL);

  self->session = g_object_ref(session);
  self->player = rp_session_get_player(session);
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
}

static void
rp_scratch_bar_init(RpScratchBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (Setting setting = 0; setting < N_SETTINGS; setting++)
    self->pickers[setting] = rp_name_picker_add(self->rehearsal, _(titles[setting]),
                                                G_CALLBACK(offer), G_CALLBACK(on_picked), self);
}
