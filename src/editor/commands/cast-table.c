#include "editor/commands/cast-table.h"

#include <glib/gi18n.h>

#include "compile/ids.h"
#include "editor/table/table.h"
#include "model/editing/casting.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define CHARACTER_COLUMN 1

/* A new actor joins the smaller side, and is asked for its character. */
static void
add_actor(RpTable *table, guint position)
{
  RpNode *root = rp_session_get_root(rp_table_get_session(table));
  RpNode *actor = rp_edit_new_record(&rp_cast_type);

  rp_record_put(&actor, "side",
                rp_node_new_text(rp_casting_find_smaller_side(rp_table_get_list(table))));
  rp_table_insert(table, position, rp_node_new_list(&actor, 1), _("Add Actor"));
  rp_table_set_cursor(table, CHARACTER_COLUMN);
  if (rp_node_get(root, "characters") != NULL)
    gtk_widget_activate_action(GTK_WIDGET(table), "table.edit", NULL);
}

/* An actor has its character's health unless it has its own. */
static void
describe_health(const RpRow *row, guint index, RpLine *line)
{
  RpNode *root = rp_session_get_root(rp_table_get_session(row->table));
  const char *name = rp_id_resolve(root, "characters", rp_node_get_text(row->node, "character"));
  const RpNode *character = rp_node_get(rp_node_get(root, "characters"), name);
  const RpNode *own = rp_node_get(rp_node_get(row->node, "stats"), "hp");
  const RpNode *health = own != NULL ? own : rp_node_get(rp_node_get(character, "stats"), "hp");

  if (health != NULL)
    rp_line_printf(line, own != NULL ? RP_STYLE_PLAIN : RP_STYLE_DIM, "%" G_GINT64_FORMAT,
                   rp_node_as_int(health));
}

/* The other stats are a summary, in which each can be edited. */
static const char *
get_other_stat(const RpRow *row, guint index)
{
  const RpNode *stats = rp_node_get(row->node, "stats");
  guint health = rp_node_find_key(stats, "hp");

  return rp_node_get_key(stats, index + (index >= health));
}

static void
describe_stats(const RpRow *row, guint index, RpLine *line)
{
  const char *stat;

  for (guint i = 0; (stat = get_other_stat(row, i)) != NULL; i++) {
    rp_line_append(line, RP_STYLE_DIM, i > 0 ? RP_LINE_SEPARATOR : "");
    rp_line_begin_value(line, i);
    rp_line_printf(line, RP_STYLE_DIM, "%s ", stat);
    rp_line_printf(line, RP_STYLE_PLAIN, "%" G_GINT64_FORMAT,
                   rp_node_as_int(rp_node_get(rp_node_get(row->node, "stats"), stat)));
  }
}

static char *
locate_stat(const RpRow *row, guint index)
{
  const char *stat = get_other_stat(row, index);

  return stat != NULL ? rp_path_join("/stats", stat, NULL) : NULL;
}

static const RpColumn columns[] = {
  { NULL, N_("Name"), 100, RP_SIZING_FIT, .names = TRUE },
  [CHARACTER_COLUMN] = { "character", NULL, 100, RP_SIZING_FIT },
  { "side", NULL, 56, RP_SIZING_FIT },
  { "slot", NULL, 44 },
  { "at", NULL, 90, RP_SIZING_FIT },
  { "cell", NULL, 56, RP_SIZING_FIT, .if_used = TRUE },
  { "reserve", NULL, 44 },
  { "wave", NULL, 44, .if_used = TRUE },
  { "stats", N_("Health"), 56, RP_SIZING_FIT, .entry = "hp", .describe = describe_health },
  { NULL, N_("Own stats"), 80, RP_SIZING_EXPAND, .describe = describe_stats,
    .locate = locate_stat },
};

static const RpTableKind kind = {
  .type = &rp_cast_type,
  .columns = columns,
  .n_columns = G_N_ELEMENTS(columns),
  .title = N_("Cast table"),
  .add_label = N_("Add Actor"),
  .empty_title = N_("No Actors"),
  .empty_hint = N_("Add one here, or drag a character from the sidebar onto the stage."),
  .add = add_actor,
};

GtkWidget *
rp_cast_table_new(RpSession *session)
{
  RpTable *table = rp_table_new(session, &kind);

  rp_table_follow(table, "battles", "cast");
  return GTK_WIDGET(table);
}
