#include "editor/stage/watch-bar.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/forms/pickers/picker.h"
#include "editor/stage/name-picker.h"

struct _RpWatchBar {
  GtkBox parent_instance;
  RpSession *session;
  RpPlayer *player;
  GtkBox *pickers;
  RpPicker *battles, *actors;
  GtkWidget *readings, *hint, *state_button, *command_button;
  /* Inscriptions keep their size, so a new reading at each tick lays nothing out. */
  GtkInscription *clip, *state, *health, *command;
};

G_DEFINE_FINAL_TYPE(RpWatchBar, rp_watch_bar, GTK_TYPE_BOX)

static void
show_actor(RpWatchBar *self, const RpActorView *actor)
{
  /* Translators: a clip's name, the frame that shows, and how many frames it has. */
  g_autofree char *clip = g_strdup_printf(_("%s %d/%d"), actor->clip ? actor->clip : "",
                                          actor->frame + 1, MAX(actor->n_frames, 1));
  g_autofree char *health =
      g_strdup_printf("♥ %" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, actor->hp, actor->max_hp);

  gtk_inscription_set_text(self->clip, actor->present ? clip : _("Off stage"));
  gtk_inscription_set_text(self->health, health);
  gtk_inscription_set_text(self->state, actor->state);
  gtk_widget_set_visible(self->state_button, actor->state != NULL);
}

static void
show_readings(RpWatchBar *self)
{
  int tick = rp_player_get_tick(self->player);
  int command = rp_run_find_command(rp_player_get_run(self->player), tick);
  g_autofree char *text = g_strdup_printf(_("Command %d"), command + 1);
  RpActorView actor;
  gboolean watching = rp_run_view_actor(rp_player_get_run(self->player),
                                        rp_player_get_watched(self->player), tick, &actor);

  gtk_inscription_set_text(self->command, text);
  gtk_widget_set_visible(self->command_button,
                         command != RP_NONE && !rp_player_get_scratch(self->player));
  gtk_widget_set_visible(self->readings, watching);
  gtk_widget_set_visible(self->hint, !watching);
  if (watching)
    show_actor(self, &actor);
}

static const char *
get_watched_name(RpWatchBar *self)
{
  return rp_run_get_actor_name(rp_player_get_run(self->player),
                               rp_player_get_watched(self->player));
}

static void
show_all(RpWatchBar *self)
{
  const char *battle = rp_player_get_battle(self->player);
  const char *actor = get_watched_name(self);

  gtk_widget_set_visible(GTK_WIDGET(self->battles), battle && !rp_player_get_scratch(self->player));
  rp_picker_show(self->battles, battle ? battle : "");
  rp_picker_show(self->actors, actor ? actor : _("Watch"));
  show_readings(self);
}

static void
list_battles(RpWatchBar *self, GArray *options)
{
  rp_name_picker_offer(options, rp_node_get(rp_session_get_root(self->session), "battles"),
                       rp_player_get_battle(self->player));
}

static void
list_actors(RpWatchBar *self, GArray *options)
{
  int watched = rp_player_get_watched(self->player);

  rp_options_add(options, "", _("Nobody"), NULL)->is_current = watched == RP_NONE;
  for (int i = 0; i < rp_run_count_actors(rp_player_get_run(self->player)); i++)
    rp_options_add(options, rp_run_get_actor_name(rp_player_get_run(self->player), i), NULL, NULL)
        ->is_current = i == watched;
}

static void
on_battle_picked(RpWatchBar *self, const char *name)
{
  g_autofree char *path = rp_path_join("/battles", name, NULL);

  if (rp_path_is_within(rp_session_get_selection(self->session), "/battles"))
    rp_session_select(self->session, path);
  else
    rp_player_set_battle(self->player, name);
}

static void
on_actor_picked(RpWatchBar *self, const char *name)
{
  rp_player_watch(self->player, *name ? name : NULL);
}

void
rp_watch_bar_set_session(RpWatchBar *self, RpSession *session)
{
  static const char *const changes[] = { "notify::playback", "notify::actor", "notify::battle" };

  self->session = g_object_ref(session);
  self->player = rp_session_get_player(session);
  for (guint i = 0; i < G_N_ELEMENTS(changes); i++)
    g_signal_connect_object(self->player, changes[i], G_CALLBACK(show_all), self,
                            G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::tick", G_CALLBACK(show_readings), self,
                          G_CONNECT_SWAPPED);
  show_all(self);
}

static void
rp_watch_bar_finalize(GObject *object)
{
  g_clear_object(&RP_WATCH_BAR(object)->session);
  G_OBJECT_CLASS(rp_watch_bar_parent_class)->finalize(object);
}

static void
rp_watch_bar_class_init(RpWatchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_watch_bar_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "stage/watch-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, pickers);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, readings);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, hint);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, state_button);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, command_button);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, clip);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, state);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, health);
  gtk_widget_class_bind_template_child(widget_class, RpWatchBar, command);
}

static void
rp_watch_bar_init(RpWatchBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->battles = rp_name_picker_add(self->pickers, _("Battle to Play"), G_CALLBACK(list_battles),
                                     G_CALLBACK(on_battle_picked), self);
  self->actors = rp_name_picker_add(self->pickers, _("Actor to Watch"), G_CALLBACK(list_actors),
                                    G_CALLBACK(on_actor_picked), self);
}
