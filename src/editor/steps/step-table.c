#include "editor/steps/step-table.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/steps/called-steps.h"
#include "editor/steps/step-bars.h"
#include "editor/steps/step-menu.h"
#include "editor/steps/step-summary.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

#define DETAILS_COLUMN 2

/* What the step menu was opened for. The menu owns it. */
typedef struct {
  RpTable *table;
  int position; /* of a new step; -1 changes the selected ones */
} Request;

/* A step that travels starts out with somewhere to go, and a move's status with the targets, which
 * their defaults do not give them. */
static RpNode *
new_step(const RpType *type, gboolean is_in_move)
{
  g_autoptr(RpNode) step = rp_edit_new_record(type);

  if (g_str_equal(type->name, "move"))
    return rp_node_with(step, "to", rp_node_new_text("front"));
  if (g_str_equal(type->name, "status") && is_in_move)
    return rp_node_with(step, "who", rp_node_new_text("target"));
  return g_steal_pointer(&step);
}

static void
add_step_of_type(RpTable *table, guint position, const RpType *type)
{
  RpNode *step = new_step(type, g_str_has_prefix(rp_table_get_path(table), "/moves/"));
  const RpField *detail = rp_step_get_detail(type, 0);

  rp_table_insert(table, position, rp_node_new_list(&step, 1), _("Add Step"));
  rp_table_set_cursor(table, detail != NULL ? DETAILS_COLUMN : 0);
  if (detail != NULL && detail->required && detail->kind != RP_KIND_FILE)
    gtk_widget_activate_action(GTK_WIDGET(table), "table.edit", NULL);
}

static void
change_type(RpTable *table, const RpType *type)
{
  RpSession *session = rp_table_get_session(table);
  g_autoptr(GArray) rows = rp_table_dup_selection(table);

  rp_session_commit(session,
                    rp_edit_change_variant(rp_session_get_root(session), rp_table_get_path(table),
                                           (guint *)rows->data, rows->len, type),
                    _("Change Step"), NULL);
  gtk_widget_grab_focus(GTK_WIDGET(table));
}

static void
on_recipe_chosen(Request *request, const RpRecipe *recipe)
{
  rp_table_insert(request->table, request->position, rp_recipe_make_steps(recipe), _("Add Step"));
}

static void
on_chosen(Request *request, const RpType *type)
{
  if (request->position >= 0)
    add_step_of_type(request->table, request->position, type);
  else
    change_type(request->table, type);
}

/* The menu is made when it is first needed. */
static RpStepMenu *
get_menu(RpTable *table)
{
  GtkWidget *menu = gtk_widget_get_last_child(GTK_WIDGET(table));

  if (!RP_IS_STEP_MENU(menu)) {
    Request *request = g_new0(Request, 1);

    request->table = table;
    menu = rp_step_menu_new();
    g_object_set_data_full(G_OBJECT(menu), "request", request, g_free);
    g_signal_connect_swapped(menu, "chosen", G_CALLBACK(on_chosen), request);
    g_signal_connect_swapped(menu, "recipe-chosen", G_CALLBACK(on_recipe_chosen), request);
    gtk_box_append(GTK_BOX(table), menu);
  }
  return RP_STEP_MENU(menu);
}

static void
ask_for_type(RpTable *table, int position, const RpType *current, const char *typed)
{
  RpStepMenu *menu = get_menu(table);
  Request *request = g_object_get_data(G_OBJECT(menu), "request");
  GdkRectangle toolbar = { 0, 0, gtk_widget_get_width(GTK_WIDGET(table)), 1 };

  request->position = position;
  gtk_popover_set_pointing_to(GTK_POPOVER(menu), &toolbar);
  rp_step_menu_open(menu, current, typed);
}

static void
add_step(RpTable *table, guint position)
{
  ask_for_type(table, (int)position, NULL, NULL);
}

static void
edit_type(RpTable *table, const char *typed)
{
  g_autoptr(GArray) rows = rp_table_dup_selection(table);
  RpNode *first = rp_table_get_row(table, g_array_index(rows, guint, 0)).node;

  ask_for_type(table, -1, rp_node_get_record_type(first), typed);
}

static guint
count_lines(const RpRow *row)
{
  g_autoptr(GArray) lines = rp_step_bars_list_lines(rp_step_bars_get(row->table), row->index);

  return lines->len;
}

static RpCalledStep
get_line(const RpRow *row, guint index)
{
  g_autoptr(GArray) lines = rp_step_bars_list_lines(rp_step_bars_get(row->table), row->index);

  return g_array_index(lines, RpCalledStep, index);
}

static void
describe_type(const RpRow *row, guint index, RpLine *line)
{
  RpCalledStep shown = get_line(row, index);

  rp_line_printf(line, index == 0 ? RP_STYLE_STRONG : RP_STYLE_PLAIN, "%*s%s", 3 * (int)shown.depth,
                 "", _(rp_node_get_record_type(shown.step)->label));
}

static void
describe_who(const RpRow *row, guint index, RpLine *line)
{
  RpNode *step = get_line(row, index).step;

  rp_line_append_value(line, rp_type_find_field(rp_node_get_record_type(step), "who"),
                       rp_node_get(step, "who"), RP_STYLE_DIM);
}

/* The lines of called steps edit the step that calls them. */
static void
describe_details(const RpRow *row, guint index, RpLine *line)
{
  rp_step_summarize(get_line(row, index).step, line);
  for (guint i = 0; index > 0 && i < line->values->len; i++)
    g_array_index(line->values, RpLineValue, i).index = 0;
}

static char *
locate_detail(const RpRow *row, guint index)
{
  const RpField *field = rp_step_get_detail(rp_node_get_record_type(row->node), index);

  return field != NULL ? rp_path_join("", field->key, NULL) : NULL;
}

/* Says what the bar shows. */
static void
describe_timing(const RpRow *row, guint index, RpLine *line)
{
  static const char *const keys[] = { "delay", "overlap" };
  RpNode *step = get_line(row, index).step;

  rp_line_append(line, RP_STYLE_SPOKEN, rp_step_overlaps_next(step) ? _("overlaps") : _("waits"));
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
    if (rp_node_get(step, keys[i]) != NULL)
      rp_line_printf(line, RP_STYLE_SPOKEN, ", %s %d %s",
                     _(rp_type_find_field(rp_node_get_record_type(step), keys[i])->label),
                     (int)rp_node_get_int(step, keys[i]), _("ms"));
  }
}

static RpMarks
mark_step(const RpRow *row)
{
  const RpNode *above = rp_table_get_row(row->table, row->index - 1).node;

  return above != NULL && rp_step_overlaps_next(above) &&
                 rp_node_get_int(above, "delay") == rp_node_get_int(row->node, "delay")
             ? RP_MARK_JOINS_ABOVE
             : 0;
}

/* No column follows the details' text, which a drag changes, so the bars stay under the pointer. */
static const RpColumn columns[] = {
  { "do", NULL, 84, RP_SIZING_FIT, .describe = describe_type, .edit = edit_type },
  { "who", N_("Who"), 48, RP_SIZING_FIT, .describe = describe_who },
  [DETAILS_COLUMN] = { NULL, N_("Details"), 90, RP_SIZING_SHARE, .describe = describe_details,
                       .locate = locate_detail },
  { "when", N_("Condition"), 76, RP_SIZING_FIT, .if_used = TRUE, .wraps = TRUE },
  { NULL, N_("Time"), 250, RP_SIZING_SHARE, .describe = describe_timing },
};

static const RpTableKind kind = {
  .type = &rp_step_type,
  .columns = columns,
  .n_columns = G_N_ELEMENTS(columns),
  .title = N_("Step table"),
  .add_label = N_("Add Step"),
  .empty_title = N_("No Steps"),
  .empty_hint = N_("Add a step to play a clip, travel, land a blow or send an event."),
  .add = add_step,
  .count_lines = count_lines,
  .mark = mark_step,
};

RpTable *
rp_step_table_new(RpSession *session)
{
  RpTable *table = rp_table_new(session, &kind);

  rp_step_bars_attach(table);
  return table;
}

static GtkWidget *
create_pane(RpSession *session)
{
  RpTable *table = rp_step_table_new(session);

  rp_table_follow(table, "moves", "steps");
  return GTK_WIDGET(table);
}

static const RpPane panes[] = {
  { "steps", N_("Steps"), RP_AREA_THING, 0, "moves", "steps", create_pane },
  { 0 },
};

const RpFeature rp_steps_feature = { N_("Steps"), panes, rp_step_bars_shortcuts };
