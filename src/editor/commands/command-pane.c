/* The Commands tab: the table, tied to the playhead, with the tools of automatic turns. */
#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "editor/commands/cast-table.h"
#include "editor/commands/command-edits.h"
#include "editor/commands/command-table.h"
#include "editor/editor.h"
#include "editor/machines/machine.h"

#define MOST_SEED 999999

#define RP_TYPE_COMMAND_PANE (rp_command_pane_get_type())
G_DECLARE_FINAL_TYPE(RpCommandPane, rp_command_pane, RP, COMMAND_PANE, AdwBin)

struct _RpCommandPane {
  AdwBin parent_instance;
  RpSession *session; /* the table keeps these two alive */
  RpPlayer *player;
  RpTable *table;
  int picked_row;  /* or -1 */
  int row_to_seek; /* once the playback has it; or -1 */

  GtkWidget *tools;
  GtkLabel *summary;
  GtkWidget *turn_tools;
  GtkWidget *read_only_label;
  GtkWidget *machine_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE(RpCommandPane, rp_command_pane, ADW_TYPE_BIN)

static char *
get_battle_path(RpCommandPane *self)
{
  const char *path = rp_table_get_path(self->table);

  return path != NULL ? rp_path_get_parent(path) : NULL;
}

static RpNode *
get_battle(RpCommandPane *self)
{
  g_autofree char *path = get_battle_path(self);

  return path != NULL ? rp_path_lookup(rp_session_get_root(self->session), path) : NULL;
}

static void
set_battle(RpCommandPane *self, RpNode *battle, const char *label)
{
  g_autofree char *path = get_battle_path(self);

  rp_session_set(self->session, path, battle, label, NULL);
}

/* Those that start together lie side by side, and end with the last to have started. */
static void
find_playing(RpCommandPane *self, const RpRun *run, GtkBitset *rows)
{
  int tick = rp_player_get_tick(self->player);
  RpCommandView view;

  for (int row = rp_run_find_command(run, tick); rp_run_view_command(run, row, &view); row--) {
    if (!view.skipped && tick < MAX(view.end, view.start + 1))
      gtk_bitset_add(rows, row);
    if (!rp_node_get_bool(rp_table_get_row(self->table, row).node, "together"))
      break;
  }
}

static void
mark_playing(RpCommandPane *self)
{
  RpPlayback *playback = rp_command_table_get_playback(self->table);
  g_autoptr(GtkBitset) rows = gtk_bitset_new_empty();

  if (playback != NULL)
    find_playing(self, rp_playback_get_run(playback), rows);
  rp_table_set_playing(self->table, rows);
}

static void
seek_when_ready(RpCommandPane *self)
{
  RpPlayback *playback = rp_command_table_get_playback(self->table);
  RpCommandView view;

  if (!rp_player_is_current(self->player))
    return;
  if (playback != NULL &&
      rp_run_view_command(rp_playback_get_run(playback), self->row_to_seek, &view))
    rp_player_seek(self->player, view.start);
  self->row_to_seek = -1;
}

static void
on_picked(RpCommandPane *self, guint row)
{
  RpPlayback *playback = rp_command_table_get_playback(self->table);
  gboolean is_under_playhead =
      playback != NULL && rp_run_find_command(rp_playback_get_run(playback),
                                              rp_player_get_tick(self->player)) == (int)row;

  /* Clicking around in the same row leaves the playhead on the frame that is being studied. */
  if (!is_under_playhead || self->picked_row != (int)row || !rp_player_is_current(self->player))
    self->row_to_seek = (int)row;
  self->picked_row = (int)row;
  seek_when_ready(self);
}

static char *
summarize(const RpRun *run)
{
  g_autofree char *time = rp_narrate_tick(rp_run_get_ticks(run));

  return g_strdup_printf("%s · %s", rp_narrate_outcome(rp_run_get_outcome(run)), time);
}

static void
update_tools(RpCommandPane *self)
{
  RpPlayback *playback = rp_command_table_get_playback(self->table);
  gboolean is_automatic = rp_node_get(get_battle(self), "auto") != NULL;
  g_autofree char *summary = playback != NULL ? summarize(rp_playback_get_run(playback)) : NULL;

  gtk_label_set_label(self->summary, summary);
  gtk_widget_set_visible(self->read_only_label, rp_table_get_path(self->table) == NULL);
  gtk_widget_set_visible(self->turn_tools, is_automatic);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "commands.reroll", is_automatic);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "commands.freeze",
                                is_automatic && playback != NULL &&
                                    rp_player_is_current(self->player));
}

/* A battle without commands may well be fought by machines. */
static void
offer_machine(RpCommandPane *self, const RpPlayback *playback)
{
  int n_actors = playback != NULL ? rp_run_count_actors(rp_playback_get_run(playback)) : 0;
  const char *machine = NULL;
  g_autofree char *path = NULL;
  g_autofree char *label = NULL;

  for (int actor = 0; actor < n_actors && machine == NULL; actor++)
    machine = rp_machine_find_for_actor(playback, actor);
  gtk_widget_set_visible(self->machine_button, machine != NULL);
  if (machine == NULL)
    return;
  path = rp_path_join("/machines", machine, NULL);
  label = g_strdup_printf(_("Open the Machine “%s”"), machine);
  g_object_set(self->machine_button, "label", label, "action-target", g_variant_new_string(path),
               "action-name", "win.reveal", NULL);
}

static RpNode *
get_played_commands(RpPlayback *playback)
{
  RpNode *battles = rp_node_get(rp_playback_get_root(playback), "battles");

  return rp_node_get(rp_node_get(battles, rp_playback_get_battle(playback)), "commands");
}

/* The rows that are played but are not in the project: the generated ones, and all of a
 * report's. */
static RpNode *
gather_extra_rows(RpCommandPane *self, RpPlayback *playback)
{
  RpNode *generated = rp_playback_get_generated(playback);

  if (rp_table_get_path(self->table) != NULL)
    return rp_node_ref(generated);
  return rp_commands_join(get_played_commands(playback), generated);
}

static void
show_playback(RpCommandPane *self)
{
  RpPlayback *playback = rp_command_table_get_playback(self->table);
  g_autoptr(RpNode) extra_rows = playback != NULL ? gather_extra_rows(self, playback) : NULL;

  rp_table_set_extra_rows(self->table, extra_rows);
  update_tools(self);
  offer_machine(self, playback);
  seek_when_ready(self);
  mark_playing(self);
}

/* Shows the open battle's list, unless the stage plays other commands in its place. While another
 * sort of thing is open, the pane is out of sight and stays as it is. */
static void
choose_list(RpCommandPane *self)
{
  RpPlayback *playback = rp_player_get_playback(self->player);
  g_autofree char *battle = rp_path_truncate(rp_session_get_selection(self->session), 2);
  g_autofree char *path = rp_path_join(battle, "commands", NULL);
  gboolean is_foreign =
      rp_player_get_scratch(self->player) != NULL &&
      get_played_commands(playback) != rp_path_lookup(rp_session_get_root(self->session), path);

  if (g_str_has_prefix(battle, "/battles/"))
    rp_table_bind(self->table, is_foreign && rp_player_is_current(self->player) ? NULL : path);
}

static void
on_playback(RpCommandPane *self)
{
  choose_list(self);
  show_playback(self);
}

static void
reroll(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpCommandPane *self = RP_COMMAND_PANE(widget);
  gint64 seed = g_random_int_range(2, MOST_SEED);

  seed += seed == rp_node_get_int(get_battle(self), "seed");
  set_battle(self, rp_node_with(get_battle(self), "seed", rp_node_new_int(seed)), _("Reroll"));
}

static void
freeze(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpCommandPane *self = RP_COMMAND_PANE(widget);
  RpPlayback *playback = rp_command_table_get_playback(self->table);
  g_autofree char *path = get_battle_path(self);
  RpNode *played = rp_path_lookup(rp_playback_get_root(playback), path);
  g_autoptr(RpNode) frozen = rp_battle_freeze(played, rp_playback_get_generated(playback));
  gint64 seed = rp_run_get_seed(rp_playback_get_run(playback));

  /* The stage may be showing another seed than the battle's own. */
  set_battle(self,
             seed == rp_node_get_int(frozen, "seed")
                 ? rp_node_ref(frozen)
                 : rp_node_with(frozen, "seed", rp_node_new_int(seed)),
             _("Freeze Automatic Turns"));
  rp_table_set_extra_rows(self->table, NULL);
}

static void
split(GtkWidget *widget, const char *name, GVariant *parameter)
{
  RpCommandPane *self = RP_COMMAND_PANE(widget);

  rp_table_change_selection(self->table, rp_command_split, _("Give Each Target a Result"));
}

static void
swap(GtkWidget *widget, const char *name, GVariant *parameter)
{
  rp_table_change_selection(RP_COMMAND_PANE(widget)->table, rp_command_swap,
                            _("Swap Attacker and Target"));
}

static gboolean
rp_command_pane_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(RP_COMMAND_PANE(widget)->table));
}

static void
rp_command_pane_class_init(RpCommandPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = rp_command_pane_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "commands/command-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, RpCommandPane, tools);
  gtk_widget_class_bind_template_child(widget_class, RpCommandPane, summary);
  gtk_widget_class_bind_template_child(widget_class, RpCommandPane, turn_tools);
  gtk_widget_class_bind_template_child(widget_class, RpCommandPane, read_only_label);
  gtk_widget_class_bind_template_child(widget_class, RpCommandPane, machine_button);
  gtk_widget_class_bind_template_child(widget_class, RpCommandPane, menu);
  gtk_widget_class_install_action(widget_class, "commands.reroll", NULL, reroll);
  gtk_widget_class_install_action(widget_class, "commands.freeze", NULL, freeze);
  gtk_widget_class_install_action(widget_class, "commands.split", NULL, split);
  gtk_widget_class_install_action(widget_class, "commands.swap", NULL, swap);
}

static void
rp_command_pane_init(RpCommandPane *self)
{
  self->picked_row = self->row_to_seek = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *
create_pane(RpSession *session)
{
  RpCommandPane *self = g_object_new(RP_TYPE_COMMAND_PANE, NULL);

  self->session = session;
  self->player = rp_session_get_player(session);
  self->table = rp_table_new(session, &rp_command_table_kind);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->table));
  gtk_box_append(rp_table_get_end_tools(self->table), self->tools);
  gtk_box_append(rp_table_get_empty_page(self->table), self->machine_button);
  rp_table_extend_menu(self->table, self->menu);
  g_signal_connect_object(self->table, "picked", G_CALLBACK(on_picked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->table, "bound", G_CALLBACK(show_playback), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(choose_list), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(update_tools), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::playback", G_CALLBACK(on_playback), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::tick", G_CALLBACK(mark_playing), self,
                          G_CONNECT_SWAPPED);
  on_playback(self);
  return GTK_WIDGET(self);
}

static const RpPane panes[] = {
  { "commands", N_("Commands"), RP_AREA_THING, 0, "battles", "commands", create_pane },
  { "cast", N_("Cast"), RP_AREA_THING, 1, "battles", "cast", rp_cast_table_new },
  { 0 },
};

const RpFeature rp_commands_feature = { N_("Commands"), panes };
