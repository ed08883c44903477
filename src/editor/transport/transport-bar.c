#include "editor/transport/transport-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "analysis/narration.h"
#include "editor/editor.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/widget.h"

struct _RpTransportBar {
  GtkBox parent_instance;
  RpPlayer *player;
  GtkButton *play;
  GtkAdjustment *position;
  GtkInscription *time, *frame;
  GtkMenuButton *speed;
  GMenuModel *speeds;
};

G_DEFINE_FINAL_TYPE(RpTransportBar, rp_transport_bar, GTK_TYPE_BOX)

static void
show_tick(RpTransportBar *self)
{
  int tick = rp_player_get_tick(self->player);
  g_autofree char *time = rp_narrate_tick(tick);
  g_autofree char *frame = g_strdup_printf(_("frame %d"), tick);

  gtk_inscription_set_text(self->time, time);
  gtk_inscription_set_text(self->frame, frame);
  gtk_adjustment_set_value(self->position, tick);
}

/* The readings get room for their longest, so that they lay nothing out while playing. */
static void
show_duration(RpTransportBar *self)
{
  int duration = rp_player_get_duration(self->player);
  g_autofree char *time = rp_narrate_tick(duration);
  g_autofree char *frame = g_strdup_printf(_("frame %d"), MAX(duration, 1000));

  gtk_inscription_set_min_chars(self->time, g_utf8_strlen(time, -1));
  gtk_inscription_set_min_chars(self->frame, g_utf8_strlen(frame, -1));
  gtk_adjustment_set_upper(self->position, MAX(duration, 1));
  show_tick(self);
}

static void
show_playing(RpTransportBar *self)
{
  gboolean playing = rp_player_get_playing(self->player);

  gtk_button_set_icon_name(self->play, playing ? "media-playback-pause-symbolic"
                                               : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play),
                              playing ? _("Pause (Space)") : _("Play (Space)"));
  rp_widget_set_accessible_label(self->play, playing ? _("Pause") : _("Play"));
}

static void
show_speed(RpTransportBar *self)
{
  g_autofree char *text = NULL;
  double speed;

  g_object_get(self->player, "speed", &speed, NULL);
  text = g_strdup_printf("%g×", speed);
  gtk_menu_button_set_label(self->speed, text);
}

static gboolean
on_scrub(RpTransportBar *self, GtkScrollType scroll, double tick)
{
  rp_player_set_playing(self->player, FALSE);
  rp_player_seek(self->player, lround(CLAMP(tick, 0, RP_FOREVER)));
  return GDK_EVENT_STOP;
}

static char *
get_sound_icon(RpTransportBar *self, gboolean muted)
{
  return g_strdup(muted ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic");
}

static void
follow(RpTransportBar *self, const char *signal, void (*show)(RpTransportBar *self))
{
  g_signal_connect_object(self->player, signal, G_CALLBACK(show), self, G_CONNECT_SWAPPED);
  show(self);
}

GtkWidget *
rp_transport_bar_new(RpSession *session)
{
  RpTransportBar *self = g_object_new(RP_TYPE_TRANSPORT_BAR, NULL);

  self->player = rp_session_get_player(session);
  follow(self, "notify::playback", show_duration);
  follow(self, "notify::tick", show_tick);
  follow(self, "notify::playing", show_playing);
  follow(self, "notify::speed", show_speed);
  return GTK_WIDGET(self);
}

static void
rp_transport_bar_class_init(RpTransportBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "transport/transport-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpTransportBar, play);
  gtk_widget_class_bind_template_child(widget_class, RpTransportBar, position);
  gtk_widget_class_bind_template_child(widget_class, RpTransportBar, time);
  gtk_widget_class_bind_template_child(widget_class, RpTransportBar, frame);
  gtk_widget_class_bind_template_child(widget_class, RpTransportBar, speed);
  gtk_widget_class_bind_template_child(widget_class, RpTransportBar, speeds);
  gtk_widget_class_bind_template_callback(widget_class, on_scrub);
  gtk_widget_class_bind_template_callback(widget_class, get_sound_icon);
}

static void
rp_transport_bar_init(RpTransportBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_menu_button_offer(self->speed, self->speeds);
}
