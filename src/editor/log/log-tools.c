/* The pickers of the log's toolbar, and the two of them that filter it. */
#include <glib/gi18n.h>

#include "editor/forms/pickers/picker.h"
#include "editor/log/log-filter.h"
#include "editor/log/log-private.h"
#include "editor/machines/machine.h"

#define MOST_FACE_CHARACTERS 24

const RpRun *
rp_log_pane_get_played_run(RpLogPane *self)
{
  return rp_playback_get_run(rp_player_get_playback(self->player));
}

const char *
rp_log_pane_find_machine(RpLogPane *self, int actor)
{
  if (self->actor != NULL &&
      !g_str_equal(self->actor, rp_run_get_actor_name(rp_log_pane_get_played_run(self), actor)))
    return NULL;
  return rp_machine_find_for_actor(rp_player_get_playback(self->player), actor);
}

static void
list_actors(RpLogPane *self, GArray *options)
{
  rp_options_add(options, "", _("All Actors"), NULL)->is_current = self->actor == NULL;
  for (int i = 0; i < rp_run_count_actors(rp_log_pane_get_played_run(self)); i++) {
    const char *name = rp_run_get_actor_name(rp_log_pane_get_played_run(self), i);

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

RpPicker *
rp_log_pane_add_tool(RpLogPane *self, GtkBox *box, const RpLogTool *tool)
{
  RpPicker *picker = rp_picker_new(_(tool->name), tool->flags);

  rp_picker_add_toolbar_face(picker, MOST_FACE_CHARACTERS);
  rp_picker_show(picker, _(tool->face));
  if (tool->tooltip != NULL)
    gtk_widget_set_tooltip_text(GTK_WIDGET(rp_picker_get_button(picker)), _(tool->tooltip));
  g_signal_connect_swapped(picker, "fill", G_CALLBACK(tool->fill), self);
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(tool->choose), self);
  g_signal_connect_swapped(picker, "toggled", G_CALLBACK(tool->choose), self);
  gtk_box_append(box, GTK_WIDGET(picker));
  return picker;
}

void
rp_log_pane_add_filters(RpLogPane *self)
{
  static const RpLogTool actors = {
    N_("Filter by Actor"), N_("All Actors"), list_actors, choose_actor, RP_PICKER_ONE,
  };
  static const RpLogTool groups = {
    N_("Filter by Kind"), N_("All Kinds"), list_groups, choose_group, RP_PICKER_ONE,
  };

  self->actor_picker = rp_log_pane_add_tool(self, self->filters, &actors);
  self->group_picker = rp_log_pane_add_tool(self, self->filters, &groups);
}
