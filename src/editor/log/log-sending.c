/* Sending an event by hand. An option's key is the actor's index, a space and the event. */
#include <glib/gi18n.h>

#include "analysis/surveys/machine-survey.h"
#include "editor/log/log-private.h"
#include "editor/machines/machine.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

static void
offer_events(RpLogPane *self, GArray *options, int actor, const RpMachineSurvey *survey)
{
  g_autofree char *detail =
      g_strdup_printf(_("to %s"), rp_run_get_actor_name(rp_log_pane_get_played_run(self), actor));

  for (guint i = 0; i < rp_machine_survey_count_events(survey); i++) {
    const char *event = rp_machine_survey_get_event(survey, i)->name;
    g_autofree char *key = g_strdup_printf("%d %s", actor, event);

    rp_options_add(options, key, event, detail);
  }
}

static void
list_events(RpLogPane *self, GArray *options)
{
  g_autoptr(GHashTable) surveys =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)rp_machine_survey_free);
  int n_actors = rp_run_count_actors(rp_log_pane_get_played_run(self));

  /* The watched actor comes first. */
  for (int i = 0; i < n_actors; i++) {
    int actor = (MAX(rp_player_get_watched(self->player), 0) + i) % n_actors;
    const char *machine = rp_log_pane_find_machine(self, actor);

    if (machine == NULL)
      continue;
    if (!g_hash_table_contains(surveys, machine))
      g_hash_table_insert(surveys, (gpointer)machine,
                          rp_machine_survey_new(
                              rp_playback_get_root(rp_player_get_playback(self->player)), machine));
    offer_events(self, options, actor, g_hash_table_lookup(surveys, machine));
  }
}

static void
send_event(RpLogPane *self, const char *key)
{
  char *event;
  const char *actor = rp_run_get_actor_name(rp_log_pane_get_played_run(self),
                                            (int)g_ascii_strtoll(key, &event, 10));
  g_autofree char *path =
      rp_path_join("/battles", rp_player_get_battle(self->player), "events", NULL);
  gint64 last_tick = (gint64)rp_type_find_field(&rp_sending_type, "tick")->max;
  RpNode *sending;

  if (actor == NULL)
    return;
  sending = rp_node_build(
      &rp_sending_type, "tick", rp_node_new_int(MIN(rp_player_get_tick(self->player), last_tick)),
      "actor", rp_node_new_text(actor), "event", rp_node_new_text(event + 1), NULL);
  rp_session_commit(self->session,
                    rp_edit_insert_rows(rp_session_get_root(self->session), path, G_MAXUINT,
                                        rp_node_new_list(&sending, 1)),
                    _("Send Event"), NULL);
}

/* A sending is kept in the battle, so it needs that to be on the stage, with a machine in it. */
static void
update_sender(RpPicker *picker, GParamSpec *property, RpPlayer *player)
{
  const RpPlayback *playback = rp_player_get_playback(player);
  int actor = rp_run_count_actors(rp_playback_get_run(playback)) - 1;

  while (actor >= 0 && rp_machine_find_for_actor(playback, actor) == NULL)
    actor--;
  gtk_widget_set_sensitive(GTK_WIDGET(picker), actor >= 0 && rp_player_get_scratch(player) == NULL);
}

void
rp_log_pane_add_sending(RpLogPane *self)
{
  static const RpLogTool tool = {
    N_("Send Event"), N_("Send Event"),
    list_events,      send_event,
    RP_PICKER_ONE,    N_("Send an Event at the Playhead, and Keep It in the Battle"),
  };
  RpPicker *sender = rp_log_pane_add_tool(self, self->tools, &tool);

  g_signal_connect_object(self->player, "notify::playback", G_CALLBACK(update_sender), sender,
                          G_CONNECT_SWAPPED);
  update_sender(sender, NULL, self->player);
}
