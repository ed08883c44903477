/* The tab that lists the project's problems, errors first. Activating one goes to its place, and to
 * the moment of the battle that revealed it. */
#include <adwaita.h>
#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "editor/editor.h"
#include "editor/forms/place.h"
#include "editor/forms/problem-label.h"
#include "editor/widgets/string-list.h"
#include "editor/widgets/widget.h"

/* Past this, a longer list tells a designer nothing more. */
#define MAX_ROWS 1000

#define RP_TYPE_PROBLEMS_PANE (rp_problems_pane_get_type())
G_DECLARE_FINAL_TYPE(RpProblemsPane, rp_problems_pane, RP, PROBLEMS_PANE, AdwBin)

struct _RpProblemsPane {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *all_clear;
  GtkWidget *scroller;
  GtkListView *list;
  RpSession *session;
  GPtrArray *problems; /* borrowed from the session, one for each row */
  GtkStringList *rows; /* what each row says, to tell which have changed */
};

G_DEFINE_FINAL_TYPE(RpProblemsPane, rp_problems_pane, ADW_TYPE_BIN)

static char *
describe_place(RpProblemsPane *self, const RpProblem *problem)
{
  g_autofree char *place = rp_place_describe(rp_session_get_root(self->session), problem->path);
  g_autofree char *time = problem->battle != NULL ? rp_narrate_tick(problem->tick) : NULL;

  if (time == NULL)
    return g_steal_pointer(&place);
  /* Translators: the place of a problem, a time, and the name of a battle. */
  return g_strdup_printf(_("%s, at %s of “%s”"), place, time, problem->battle);
}

static void
show_problem(RpProblemsPane *self, GtkBuilder *row, const RpProblem *problem)
{
  g_autofree char *place = describe_place(self, problem);

  rp_severity_show(GTK_IMAGE(gtk_builder_get_object(row, "icon")), problem->severity);
  g_object_set(gtk_builder_get_object(row, "message"), "label", problem->message, NULL);
  g_object_set(gtk_builder_get_object(row, "place"), "label", place, NULL);
  g_object_set(gtk_builder_get_object(row, "relink"), "visible",
               g_str_equal(problem->code, "missing-file"), NULL);
}

static void
on_setup_row(RpProblemsPane *self, GtkListItem *item)
{
  GtkBuilder *row = gtk_builder_new_from_resource(RP_RESOURCE_PATH "problems/problem-row.ui");

  g_object_set_data_full(G_OBJECT(item), "row", row, g_object_unref);
  gtk_list_item_set_child(item, GTK_WIDGET(gtk_builder_get_object(row, "row")));
}

static void
on_bind_row(RpProblemsPane *self, GtkListItem *item)
{
  show_problem(self, g_object_get_data(G_OBJECT(item), "row"),
               self->problems->pdata[gtk_list_item_get_position(item)]);
}

static void
on_row_activated(RpProblemsPane *self, guint position)
{
  const RpProblem *problem = self->problems->pdata[position];
  RpPlayer *player = rp_session_get_player(self->session);

  gtk_widget_activate_action(GTK_WIDGET(self), "win.reveal", "s", problem->path);
  if (problem->battle == NULL ||
      rp_node_get(rp_node_get(rp_session_get_root(self->session), "battles"), problem->battle) ==
          NULL)
    return;
  rp_player_set_battle(player, problem->battle);
  rp_player_set_playing(player, FALSE);
  rp_player_seek(player, problem->tick);
  if (problem->actor != NULL)
    rp_player_watch(player, problem->actor);
}

static void
gather(RpProblemsPane *self, RpSeverity severity)
{
  const GPtrArray *all = rp_session_get_problems(self->session);

  for (guint i = 0; i < all->len && self->problems->len < MAX_ROWS; i++) {
    if (((RpProblem *)all->pdata[i])->severity == severity)
      g_ptr_array_add(self->problems, all->pdata[i]);
  }
}

/* Rows that still say the same are kept, and with them the focus and the scroll position. */
static void
refresh(RpProblemsPane *self)
{
  g_autoptr(GPtrArray) texts = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  g_ptr_array_set_size(self->problems, 0);
  gather(self, RP_SEVERITY_ERROR);
  gather(self, RP_SEVERITY_WARNING);
  for (guint i = 0; i < self->problems->len; i++) {
    const RpProblem *problem = self->problems->pdata[i];

    g_ptr_array_add(texts,
                    g_strdup_printf("%s %d %s", problem->path, problem->tick, problem->message));
  }
  rp_string_list_update(self->rows, (GStrv)texts->pdata);
  gtk_stack_set_visible_child(self->stack, texts->len > 0 ? self->scroller : self->all_clear);
}

static GtkWidget *
create(RpSession *session)
{
  RpProblemsPane *self = g_object_new(RP_TYPE_PROBLEMS_PANE, NULL);
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));

  self->session = g_object_ref(session);
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup_row), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind_row), self);
  g_object_set(self->list, "factory", factory, "model", selection, NULL);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}

static guint
count(RpSession *session)
{
  return rp_session_get_problems(session)->len;
}

static gboolean
rp_problems_pane_grab_focus(GtkWidget *widget)
{
  return rp_list_focus_selected(GTK_WIDGET(RP_PROBLEMS_PANE(widget)->list));
}

static void
rp_problems_pane_finalize(GObject *object)
{
  RpProblemsPane *self = RP_PROBLEMS_PANE(object);

  g_ptr_array_unref(self->problems);
  g_object_unref(self->session);
  G_OBJECT_CLASS(rp_problems_pane_parent_class)->finalize(object);
}

static void
rp_problems_pane_class_init(RpProblemsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_problems_pane_finalize;
  widget_class->grab_focus = rp_problems_pane_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "problems/problems.ui");
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, stack);
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, all_clear);
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, scroller);
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, list);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
rp_problems_pane_init(RpProblemsPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->problems = g_ptr_array_new();
  self->rows = gtk_string_list_new(NULL);
}

static const RpPane panes[] = {
  { "problems", N_("Problems"), RP_AREA_RUN, .order = 100, .create = create, .count = count },
  { 0 },
};

static const RpShortcut shortcuts[] = {
  { "win.show-pane::problems", "F4", N_("List the problems") },
  { 0 },
};

const RpFeature rp_problems_feature = { N_("Problems"), panes, shortcuts };
