/* Pausing playback when an actor enters a chosen state, or ignores an event. */
#include <glib/gi18n.h>
#include <string.h>

#include "analysis/narration.h"
#include "editor/forms/pickers/picker.h"
#include "editor/log/log-filter.h"
#include "editor/log/log-private.h"

/* A stop is this, or a state's name after the prefix. */
#define IGNORED_STOP "ignored"
#define STATE_STOP "state:"

static void
offer_stop(RpLogPane *self, GArray *options, const char *key)
{
  g_autofree char *label = g_str_has_prefix(key, STATE_STOP)
                               ? g_strdup_printf(_("Entering %s"), key + strlen(STATE_STOP))
                               : g_strdup(_("An ignored event"));

  if (rp_options_find(options, key) == NULL)
    rp_options_add(options, key, label, NULL)->is_current = g_hash_table_contains(self->stops, key);
}

static void
list_stops(RpLogPane *self, GArray *options)
{
  RpNode *machines =
      rp_node_get(rp_playback_get_root(rp_player_get_playback(self->player)), "machines");
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autofree const char **chosen = (const char **)g_hash_table_get_keys_as_array(self->stops, NULL);

  offer_stop(self, options, IGNORED_STOP);
  for (int actor = 0; actor < rp_run_count_actors(rp_log_pane_get_played_run(self)); actor++) {
    RpNode *states =
        rp_node_get(rp_node_get(machines, rp_log_pane_find_machine(self, actor)), "states");
    guint n_states = g_hash_table_add(seen, states) ? rp_node_get_length(states) : 0;

    for (guint i = 0; i < n_states; i++) {
      g_autofree char *key = g_strconcat(STATE_STOP, rp_node_get_key(states, i), NULL);

      offer_stop(self, options, key);
    }
  }
  for (const char **key = chosen; *key != NULL; key++)
    offer_stop(self, options, *key);
}

static void
toggle_stop(RpLogPane *self, const char *key)
{
  g_autofree char *face = NULL;

  if (!g_hash_table_remove(self->stops, key))
    g_hash_table_add(self->stops, g_strdup(key));
  face = g_strdup_printf(_("Pause On (%u)"), g_hash_table_size(self->stops));
  rp_picker_show(self->stop_picker, g_hash_table_size(self->stops) > 0 ? face : _("Pause On"));
}

static gboolean
is_stop(RpLogPane *self, const RpEvent *event)
{
  g_autofree char *key = NULL;

  if (event->kind != RP_EVENT_STATE && event->kind != RP_EVENT_IGNORED)
    return FALSE;
  key = event->kind == RP_EVENT_STATE ? g_strconcat(STATE_STOP, event->to, NULL)
                                      : g_strdup(IGNORED_STOP);
  return g_hash_table_contains(self->stops, key) &&
         rp_log_concerns(rp_log_pane_get_played_run(self), event, self->actor);
}

static void
pause_at(RpLogPane *self, const RpEvent *event, int index)
{
  g_autofree char *sentence = rp_narrate_event(rp_log_pane_get_played_run(self), event);
  g_autofree char *message = g_strdup_printf(_("Paused: %s"), sentence);

  self->stopped_at = event->tick;
  if (self->playback != rp_player_get_playback(self->player))
    rp_log_pane_list(self);
  rp_log_pane_go_to(self, index);
  rp_session_tell(self->session, message);
}

static void
on_played(RpLogPane *self, int from, int to)
{
  /* Playback that resumes at the very start plays that tick again. */
  int first = from + 1 == self->stopped_at && from < 0 ? from + 2 : from + 1;
  const RpEvent *event;

  self->stopped_at = -1;
  for (int i = rp_run_find_event(rp_log_pane_get_played_run(self), first);
       (event = rp_run_get_event(rp_log_pane_get_played_run(self), i)) != NULL && event->tick <= to;
       i++) {
    if (is_stop(self, event)) {
      pause_at(self, event, i);
      return;
    }
  }
}

void
rp_log_pane_add_stops(RpLogPane *self)
{
  static const RpLogTool tool = {
    N_("Pause On"), N_("Pause On"),    list_stops,
    toggle_stop,    RP_PICKER_SEVERAL, N_("Stop Playback When This Happens to the Listed Actors"),
  };

  self->stop_picker = rp_log_pane_add_tool(self, self->tools, &tool);
  g_signal_connect_object(self->player, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
}
