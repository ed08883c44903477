/* The log's toolbar: its filters, what to pause on, and sending an event by hand. */
#include <glib/gi18n.h>
#include <string.h>

#include "analysis/machine-survey.h"
#include "analysis/narration.h"
#include "editor/forms/picker-face.h"
#include "editor/log/log-filter.h"
#include "editor/log/log-private.h"
#include "editor/machines/machine.h"
#include "model/edits.h"
#include "model/types.h"

/* A stop is this, or a state's name after the prefix. */
#define IGNORED_STOP "ignored"
#define STATE_STOP "state:"

static RpPlayback *
get_playback(RpLogPane *self)
{
  return rp_player_get_playback(self->player);
}

static const RpRun *
get_run(RpLogPane *self)
{
  return rp_playback_get_run(get_playback(self));
}

/* Filters */

static void
list_actors(RpLogPane *self, GArray *options)
{
  rp_options_add(options, "", _("All Actors"), NULL)->is_current = self->actor == NULL;
  for (int i = 0; i < rp_run_count_actors(get_run(self)); i++) {
    const char *name = rp_run_get_actor_name(get_run(self), i);

    rp_options_add(options, name, NULL, NULL)->is_current = g_strcmp0(name, self->actor) == 0;
  }
}

static void
choose_actor(RpLogPane *self, const char *key)
{
  g_free(self->actor);
  self->actor = *key != '\0' ? g_strdup(key) : NULL;
  rp_picker_show(self->actor_picker, self->actor != NULL ? self->actor : _("All Actors"));
  rp_log_pane_list(self);
}

static void
list_groups(RpLogPane *self, GArray *options)
{
  for (const RpChoice *group = rp_log_groups; group->key != NULL; group++)
    rp_options_add(options, group->key, _(group->label), NULL)->is_current = group == self->group;
}

static void
choose_group(RpLogPane *self, const char *key)
{
  self->group = rp_field_find_choice(&(RpField){ .choices = rp_log_groups }, key);
  rp_picker_show(self->group_picker, _(self->group->label));
  rp_log_pane_list(self);
}

/* The machine of @actor, if the log is about that actor. */
static const char *
find_machine(RpLogPane *self, int actor)
{
  if (self->actor != NULL && !g_str_equal(self->actor, rp_run_get_actor_name(get_run(self), actor)))
    return NULL;
  return rp_machine_find_for_actor(get_playback(self), actor);
}

/* Pausing */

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
  RpNode *machines = rp_node_get(rp_playback_get_root(get_playback(self)), "machines");
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autofree const char **chosen = (const char **)g_hash_table_get_keys_as_array(self->stops, NULL);

  offer_stop(self, options, IGNORED_STOP);
  for (int actor = 0; actor < rp_run_count_actors(get_run(self)); actor++) {
    RpNode *states = rp_node_get(rp_node_get(machines, find_machine(self, actor)), "states");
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
         rp_log_concerns(get_run(self), event, self->actor);
}

static void
pause_at(RpLogPane *self, const RpEvent *event, int index)
{
  g_autofree char *sentence = rp_narrate_event(get_run(self), event);
  g_autofree char *message = g_strdup_printf(_("Paused: %s"), sentence);

  self->stopped_at = event->tick;
  if (self->playback != get_playback(self))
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
  for (int i = rp_run_find_event(get_run(self), first);
       (event = rp_run_get_event(get_run(self), i)) != NULL && event->tick <= to; i++) {
    if (is_stop(self, event)) {
      pause_at(self, event, i);
      return;
    }
  }
}

/* Sending. An option's key is the actor's index, a space and the event. */

static void
offer_events(RpLogPane *self, GArray *options, int actor, const RpMachineSurvey *survey)
{
  g_autofree char *detail =
      g_strdup_printf(_("to %s"), rp_run_get_actor_name(get_run(self), actor));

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
  int n_actors = rp_run_count_actors(get_run(self));

  /* The watched actor comes first. */
  for (int i = 0; i < n_actors; i++) {
    int actor = (MAX(rp_player_get_watched(self->player), 0) + i) % n_actors;
    const char *machine = find_machine(self, actor);

    if (machine == NULL)
      continue;
    if (!g_hash_table_contains(surveys, machine))
      g_hash_table_insert(surveys, (gpointer)machine,
                          rp_machine_survey_new(rp_playback_get_root(get_playback(self)), machine));
    offer_events(self, options, actor, g_hash_table_lookup(surveys, machine));
  }
}

static void
send_event(RpLogPane *self, const char *key)
{
  char *event;
  const char *actor = rp_run_get_actor_name(get_run(self), (int)g_ascii_strtoll(key, &event, 10));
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

typedef struct {
  const char *name;
  const char *face;
  const char *tooltip;
  RpPickerFlags flags;
  void (*fill)(RpLogPane *self, GArray *options);
  void (*choose)(RpLogPane *self, const char *key);
} Tool;

static RpPicker *
add_tool(RpLogPane *self, GtkBox *box, const Tool *tool)
{
  RpPicker *picker = rp_picker_new(tool->name, tool->flags);

  rp_picker_add_toolbar_face(picker, 24);
  rp_picker_show(picker, tool->face);
  gtk_widget_set_tooltip_text(GTK_WIDGET(rp_picker_get_button(picker)), tool->tooltip);
  g_signal_connect_swapped(picker, "fill", G_CALLBACK(tool->fill), self);
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(tool->choose), self);
  g_signal_connect_swapped(picker, "toggled", G_CALLBACK(tool->choose), self);
  gtk_box_append(box, GTK_WIDGET(picker));
  return picker;
}

void
rp_log_pane_add_tools(RpLogPane *self)
{
  const Tool actors = { _("Filter by Actor"), _("All Actors"), NULL,
                        RP_PICKER_ONE,        list_actors,     choose_actor };
  const Tool groups = { _("Filter by Kind"), _(self->group->label), NULL,
                        RP_PICKER_ONE,       list_groups,           choose_group };
  const Tool stops = {
    _("Pause On"),     _("Pause On"), _("Stop Playback When This Happens to the Listed Actors"),
    RP_PICKER_SEVERAL, list_stops,    toggle_stop
  };
  const Tool sending = {
    _("Send Event"), _("Send Event"), _("Send an Event at the Playhead, and Keep It in the Battle"),
    RP_PICKER_ONE,   list_events,     send_event
  };
  RpPicker *sender;

  self->actor_picker = add_tool(self, self->filters, &actors);
  self->group_picker = add_tool(self, self->filters, &groups);
  self->stop_picker = add_tool(self, self->tools, &stops);
  sender = add_tool(self, self->tools, &sending);
  g_signal_connect_object(self->player, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::playback", G_CALLBACK(update_sender), sender,
                          G_CONNECT_SWAPPED);
  update_sender(sender, NULL, self->player);
}
