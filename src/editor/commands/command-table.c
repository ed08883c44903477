#include "editor/commands/command-table.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "editor/commands/command-edits.h"
#include "model/fields/types.h"

/* Past this many results, the last line counts the rest. */
#define MOST_LINES 7

RpPlayback *
rp_command_table_get_playback(RpTable *table)
{
  RpPlayer *player = rp_session_get_player(rp_table_get_session(table));
  RpPlayback *playback = rp_player_get_playback(player);
  const char *battle = rp_playback_get_battle(playback);
  g_autofree char *path =
      battle != NULL ? rp_path_join("/battles", battle, "commands", NULL) : NULL;

  if (rp_table_get_path(table) == NULL)
    return playback;
  if (g_strcmp0(path, rp_table_get_path(table)) != 0)
    return NULL;
  if (rp_player_get_scratch(player) != NULL &&
      rp_path_lookup(rp_playback_get_root(playback), path) != rp_table_get_list(table))
    return NULL;
  return playback;
}

/* Returns the run that played @row, with the command in @view; or NULL. */
static const RpRun *
view_command(const RpRow *row, RpCommandView *view)
{
  RpPlayback *playback = rp_command_table_get_playback(row->table);
  const RpRun *run = playback != NULL ? rp_playback_get_run(playback) : NULL;

  return run != NULL && rp_run_view_command(run, (int)row->index, view) && view->start != RP_FOREVER
             ? run
             : NULL;
}

static gboolean
is_by_hand(const RpRow *row)
{
  RpCommandView view;

  return view_command(row, &view) != NULL && view.by_hand;
}

static guint
count_results(const RpRow *row)
{
  RpNode *results = rp_node_get(row->node, "results");

  return rp_node_count_values(results != NULL ? results : rp_node_get(row->node, "target"));
}

static guint
count_lines(const RpRow *row)
{
  return CLAMP(count_results(row), 1, MOST_LINES);
}

static gboolean
counts_the_rest(const RpRow *row, guint index)
{
  return index == MOST_LINES - 1 && count_results(row) > MOST_LINES;
}

/* The record that holds the numbers of a line: a result, or else the command itself. */
static RpNode *
get_result(const RpRow *row, guint index)
{
  RpNode *results = rp_node_get(row->node, "results");

  if (counts_the_rest(row, index))
    return NULL;
  return results != NULL ? rp_node_get_nth(results, index) : row->node;
}

/* Numbers that several targets share are dimmed after the first. */
static RpStyle
choose_style(const RpRow *row, guint index)
{
  return index > 0 && get_result(row, index) == row->node ? RP_STYLE_DIM : RP_STYLE_PLAIN;
}

static gboolean
begins_round(const RpRow *row)
{
  return row->index == 0 ||
         !rp_node_equal(rp_node_get(row->node, "round"),
                        rp_node_get(rp_table_get_row(row->table, row->index - 1).node, "round"));
}

static void
describe_round(const RpRow *row, guint index, RpLine *line)
{
  if (index == 0 && rp_node_get(row->node, "round") != NULL)
    rp_line_printf(line, begins_round(row) ? RP_STYLE_STRONG : RP_STYLE_DIM, "%" G_GINT64_FORMAT,
                   rp_node_get_int(row->node, "round"));
}

static void
describe_start(const RpRow *row, guint index, RpLine *line)
{
  RpCommandView view;

  if (index == 0 && view_command(row, &view) != NULL) {
    g_autofree char *time = rp_narrate_tick(view.start);

    rp_line_append(line, RP_STYLE_DIM, view.skipped ? _("skipped") : time);
  }
}

static void
describe_attacker(const RpRow *row, guint index, RpLine *line)
{
  const char *name = rp_node_get_text(row->node, "attacker");

  if (index == 0)
    rp_line_append(line, name != NULL ? RP_STYLE_PLAIN : RP_STYLE_DIM,
                   name != NULL ? name : _("nobody"));
}

/* Lists a map of stats to amounts, each taken times @sign. */
static void
append_amounts(RpLine *line, RpNode *amounts, int sign)
{
  for (guint i = 0; i < rp_node_get_length(amounts); i++) {
    gint64 amount = rp_node_as_int(rp_node_get_nth(amounts, i));

    rp_line_printf(line, RP_STYLE_DIM, " %s%" G_GUINT64_FORMAT " %s",
                   (amount < 0) == (sign < 0) ? "+" : "−",
                   amount < 0 ? -(guint64)amount : (guint64)amount, rp_node_get_key(amounts, i));
  }
}

static void
describe_move(const RpRow *row, guint index, RpLine *line)
{
  const char *cmd = rp_node_get_text(row->node, "cmd");
  const char *reacts_to = rp_node_get_text(row->node, "reacts_to");

  if (index > 0)
    return;
  /* The signal of a moment is no move to speak of. */
  if (reacts_to != NULL && g_str_equal(cmd, "signal")) {
    rp_line_append(line, RP_STYLE_DIM, reacts_to);
    return;
  }
  rp_line_append(line, RP_STYLE_PLAIN, cmd);
  append_amounts(line, rp_node_get(row->node, "pays"), -1);
  if (rp_node_get(row->node, "path") != NULL)
    rp_line_printf(line, RP_STYLE_DIM, " %s", rp_node_get_text(row->node, "path"));
  if (reacts_to != NULL)
    rp_line_printf(line, RP_STYLE_DIM, " ← %s", reacts_to);
  if (rp_node_get(row->node, "event") != NULL)
    rp_line_printf(line, RP_STYLE_DIM, " → %s", rp_node_get_text(row->node, "event"));
}

static void
describe_target(const RpRow *row, guint index, RpLine *line)
{
  RpNode *result = get_result(row, index);
  const char *name = rp_node_as_text(
      rp_node_get_value(rp_node_get(result, "target"), result == row->node ? index : 0));
  guint n_more = count_results(row) - index;

  if (counts_the_rest(row, index))
    rp_line_printf(line, RP_STYLE_DIM, ngettext("%u more", "%u more", n_more), n_more);
  else if (name != NULL)
    rp_line_append(line, RP_STYLE_PLAIN, name);
}

static void
append_amount(RpLine *line, RpStyle style, const RpNode *hit, const char *key)
{
  if (rp_node_get(hit, key) != NULL)
    rp_line_printf(
        line, style == RP_STYLE_PLAIN && rp_node_get_bool(hit, "crit") ? RP_STYLE_STRONG : style,
        "%" G_GINT64_FORMAT, rp_node_get_int(hit, key));
}

/* A result's own amount, or else those of its hits: "40+40+50". */
static void
describe_amount(const RpRow *row, guint index, RpLine *line, const char *key)
{
  RpNode *result = get_result(row, index);
  RpNode *hits = rp_node_get(result, "hits");

  if (hits == NULL)
    append_amount(line, choose_style(row, index), result, key);
  for (guint i = 0; i < rp_node_get_length(hits); i++) {
    RpNode *hit = rp_node_get_nth(hits, i);

    if (line->text->len > 0 && rp_node_get(hit, key) != NULL)
      rp_line_append(line, RP_STYLE_DIM, "+");
    append_amount(line, RP_STYLE_PLAIN, hit, key);
  }
}

/* A tick, or for hits how many of them it is true of: "1/3". */
static void
describe_switch(const RpRow *row, guint index, RpLine *line, const char *key)
{
  RpNode *result = get_result(row, index);
  RpNode *hits = rp_node_get(result, "hits");
  guint count = 0;

  for (guint i = 0; i < rp_node_get_length(hits); i++)
    count += rp_node_get_bool(rp_node_get_nth(hits, i), key);
  if (count > 0)
    rp_line_printf(line, RP_STYLE_PLAIN, "%u/%u", count, rp_node_get_length(hits));
  else if (rp_node_get_bool(result, key))
    rp_line_append(line, choose_style(row, index), RP_LINE_TICK);
}

static void
describe_result(const RpRow *row, guint index, RpLine *line)
{
  if (rp_type_find_field(&rp_hit_type, row->key)->kind == RP_KIND_BOOL)
    describe_switch(row, index, line, row->key);
  else
    describe_amount(row, index, line, row->key);
}

static char *
locate_result(const RpRow *row, guint index)
{
  RpNode *result = get_result(row, index);
  gboolean is_in_hits = rp_node_get(result, "hits") != NULL && !g_str_equal(row->key, "target");

  if (result == row->node)
    return index == 0 ? rp_path_join("", row->key, NULL) : NULL;
  if (result == NULL)
    return NULL;
  return g_strdup_printf("/results/%u/%s", index, is_in_hits ? "hits" : row->key);
}

static void
append_statuses(RpLine *line, const char *sign, RpNode *names)
{
  for (guint i = 0; i < rp_node_count_values(names); i++)
    rp_line_printf(line, RP_STYLE_DIM, " %s%s", sign, rp_node_as_text(rp_node_get_value(names, i)));
}

/* "poison ×2 (3)" for its stacks and its turns, or "−poison" as it ends. */
static void
append_counts(RpLine *line, RpNode *counts)
{
  RpNode *stacks = rp_node_get(counts, "stacks");
  RpNode *turns = rp_node_get(counts, "turns");
  RpNode *decider = stacks != NULL ? stacks : turns;

  append_statuses(line, decider != NULL && rp_node_as_int(decider) == 0 ? "−" : "",
                  rp_node_get(counts, "name"));
  if (rp_node_as_int(stacks) > 1)
    rp_line_printf(line, RP_STYLE_DIM, " ×%" G_GINT64_FORMAT, rp_node_as_int(stacks));
  if (rp_node_as_int(turns) > 0)
    rp_line_printf(line, RP_STYLE_DIM, " (%" G_GINT64_FORMAT ")", rp_node_as_int(turns));
}

/* Such as a move's gain, for which the health would leave no room. */
static gboolean
only_changes_stats(const RpNode *result)
{
  return rp_node_get(result, "changes") != NULL && rp_node_get_length(result) == 2;
}

static void
append_health(RpLine *line, gint64 hp, gint64 max_hp)
{
  line->has_meter = TRUE;
  line->meter = max_hp > 0 ? (double)hp / (double)max_hp : 0;
  rp_line_printf(line, RP_STYLE_PLAIN, "%" G_GINT64_FORMAT, hp);
  if (hp == 0)
    rp_line_printf(line, RP_STYLE_STRONG, " %s", _("dead"));
}

static void
describe_health(const RpRow *row, guint index, RpLine *line)
{
  RpCommandView command;
  const RpRun *run = view_command(row, &command);
  RpNode *result = get_result(row, index);
  RpActorView actor;
  int64_t hp = 0;

  if (run == NULL || command.skipped || result == NULL ||
      !rp_run_view_actor(run, rp_run_view_result(run, (int)row->index, (int)index, &hp),
                         command.end, &actor))
    return;
  if (!only_changes_stats(result))
    append_health(line, hp, actor.max_hp);
  append_statuses(line, "+", rp_node_get(result, "status"));
  append_statuses(line, "−", rp_node_get(result, "cure"));
  for (guint i = 0; i < rp_node_get_length(rp_node_get(result, "statuses")); i++)
    append_counts(line, rp_node_get_nth(rp_node_get(result, "statuses"), i));
  append_amounts(line, rp_node_get(result, "changes"), 1);
}

static RpMarks
mark_command(const RpRow *row)
{
  RpCommandView view;
  RpMarks marks = 0;

  if (row->index > 0 && begins_round(row))
    marks |= RP_MARK_DIVIDED;
  if (row->index > 0 && rp_node_get_bool(row->node, "together"))
    marks |= RP_MARK_JOINS_ABOVE;
  if (view_command(row, &view) != NULL && view.skipped)
    marks |= RP_MARK_MUTED;
  return marks;
}

static void
add_command(RpTable *table, guint position)
{
  RpPlayback *playback = rp_command_table_get_playback(table);
  g_autofree char *path = rp_path_get_parent(rp_table_get_path(table));
  RpNode *battle = rp_path_lookup(rp_session_get_root(rp_table_get_session(table)), path);
  RpNode *command =
      rp_command_suggest(battle, position, playback != NULL ? rp_playback_get_run(playback) : NULL);

  rp_table_insert(table, position, rp_node_new_list(&command, 1), _("Add Command"));
}

#define OF_EACH_RESULT .describe = describe_result, .locate = locate_result

static const RpColumn columns[] = {
  { NULL, N_("Start"), 68, .describe = describe_start },
  { "round", NULL, 52, .if_used = TRUE, .describe = describe_round },
  { "attacker", NULL, 84, RP_SIZING_EXPAND, .describe = describe_attacker },
  { "cmd", NULL, 72, RP_SIZING_EXPAND, .describe = describe_move },
  { "target", NULL, 84, RP_SIZING_EXPAND, .describe = describe_target, .locate = locate_result },
  { "hurt", NULL, 84, OF_EACH_RESULT },
  { "heal", NULL, 68, OF_EACH_RESULT },
  /* Translators: short for "critical hit", as the title of a narrow column. */
  { "crit", N_("Crit"), 40, OF_EACH_RESULT },
  { "miss", NULL, 46, OF_EACH_RESULT },
  { NULL, N_("Health left"), 104, RP_SIZING_EXPAND, .describe = describe_health },
};

const RpTableKind rp_command_table_kind = {
  .type = &rp_command_type,
  .columns = columns,
  .n_columns = G_N_ELEMENTS(columns),
  .title = N_("Command table"),
  .add_label = N_("Add Command"),
  .empty_title = N_("No Commands"),
  .empty_hint = N_("Add a command, paste rows from a spreadsheet, or turn on automatic turns. "
                   "Actors with a machine act without any."),
  .add = add_command,
  .count_lines = count_lines,
  .is_by_hand = is_by_hand,
  .mark = mark_command,
};
