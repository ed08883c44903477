/* The tab that lists the project's problems, errors first. Activating one goes to its place, and to
 * the moment of the battle that revealed it. */
#include <glib/gi18n.h>

#include "compile/dismissals.h"
#include "editor/editor.h"
#include "editor/problems/problem-row.h"
#include "editor/widgets/list-view.h"
#include "editor/widgets/paced-list.h"

/* Past this, a longer list tells a designer nothing more. */
#define MAX_ROWS 1000
/* Wrapping is slow, and a list longer than this is skimmed anyway. */
#define MAX_WRAPPED_ROWS 40

#define RP_TYPE_PROBLEMS_PANE (rp_problems_pane_get_type())
G_DECLARE_FINAL_TYPE(RpProblemsPane, rp_problems_pane, RP, PROBLEMS_PANE, GtkBox)

struct _RpProblemsPane {
  GtkBox parent_instance;
  GtkWidget *all_clear;
  GtkWidget *scroller;
  GtkListView *list;
  GtkLabel *overflow;
  GtkCheckButton *shows_dismissed;
  RpSession *session;
  RpPacedList *rows;    /* of keys */
  GHashTable *problems; /* from a key to its RpProblem, which is borrowed from the session */
};

G_DEFINE_FINAL_TYPE(RpProblemsPane, rp_problems_pane, GTK_TYPE_BOX)

static const RpShortcut shortcuts[] = {
  { "win.show-pane::problems", "F4", N_("List the problems") },
  { "problems.dismiss", "Delete|KP_Delete", N_("Dismiss the warning, or bring it back"), TRUE },
  { 0 },
};

static gboolean
wraps(RpProblemsPane *self)
{
  return rp_session_get_problems(self->session)->len <= MAX_WRAPPED_ROWS;
}

static const RpProblem *
get_problem(RpProblemsPane *self, guint position)
{
  return g_hash_table_lookup(self->problems, rp_paced_list_get(self->rows, position));
}

/* Dismisses the warning at @position, or brings it back. */
static void
toggle_dismissal(RpProblemsPane *self, guint position)
{
  const RpProblem *problem = get_problem(self, position);

  if (problem == NULL || problem->severity != RP_SEVERITY_WARNING)
    return;
  rp_session_commit(
      self->session,
      rp_dismissals_set(rp_session_get_root(self->session), problem, !problem->is_dismissed),
      problem->is_dismissed ? _("Bring Back Warning") : _("Dismiss Warning"), NULL);
}

/* The selection follows the pointer, so the keys go by the focus. */
static void
on_dismiss_focused(GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *item = gtk_widget_get_focus_child(GTK_WIDGET(RP_PROBLEMS_PANE(widget)->list));

  if (item != NULL)
    gtk_widget_activate_action(gtk_widget_get_first_child(item), "row.dismiss", NULL);
}

static void
on_dismiss_row(GtkWidget *row, GtkListItem *item)
{
  toggle_dismissal(RP_PROBLEMS_PANE(gtk_widget_get_ancestor(row, RP_TYPE_PROBLEMS_PANE)),
                   gtk_list_item_get_position(item));
}

static void
on_setup_row(RpProblemsPane *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new(RP_TYPE_PROBLEM_ROW, NULL);

  g_signal_connect(row, "dismiss", G_CALLBACK(on_dismiss_row), item);
  gtk_list_item_set_child(item, row);
}

static void
on_bind_row(RpProblemsPane *self, GtkListItem *item)
{
  const char *key = gtk_string_object_get_string(gtk_list_item_get_item(item));

  rp_problem_row_show(RP_PROBLEM_ROW(gtk_list_item_get_child(item)),
                      rp_session_get_root(self->session), g_hash_table_lookup(self->problems, key),
                      wraps(self));
}

static void
on_row_activated(RpProblemsPane *self, guint position)
{
  const RpProblem *problem = get_problem(self, position);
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

/* A row stays, and with it the focus and the scroll position, while its key does. */
static char *
make_key(RpProblemsPane *self, const RpProblem *problem)
{
  return g_strdup_printf("%d%d\n%s\n%s\n%d\n%s", wraps(self), problem->is_dismissed, problem->path,
                         problem->battle != NULL ? problem->battle : "", problem->tick,
                         problem->message);
}

static void
gather(RpProblemsPane *self, const GPtrArray *all, RpSeverity severity, GStrvBuilder *keys)
{
  for (guint i = 0; i < all->len && g_hash_table_size(self->problems) < MAX_ROWS; i++) {
    RpProblem *problem = all->pdata[i];
    char *key = problem->severity == severity ? make_key(self, problem) : NULL;

    if (key != NULL && g_hash_table_replace(self->problems, key, problem))
      g_strv_builder_add(keys, key);
  }
}

static void
offer_dismissed(RpProblemsPane *self, guint count)
{
  g_autofree char *label = g_strdup_printf(
      ngettext("Show %u dismissed warning", "Show %u dismissed warnings", count), count);

  gtk_check_button_set_label(self->shows_dismissed, label);
  gtk_widget_set_visible(GTK_WIDGET(self->shows_dismissed), count > 0);
}

static void
refresh(RpProblemsPane *self)
{
  g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
  const GPtrArray *problems = rp_session_get_problems(self->session);
  const GPtrArray *dismissed = rp_session_get_dismissed(self->session);
  guint n_problems = problems->len;
  g_autofree char *overflow = g_strdup_printf(
      _("These are the first %u of %u. The others follow as you fix them."), MAX_ROWS, n_problems);

  g_hash_table_remove_all(self->problems);
  gather(self, problems, RP_SEVERITY_ERROR, keys);
  gather(self, problems, RP_SEVERITY_WARNING, keys);
  if (gtk_check_button_get_active(self->shows_dismissed))
    gather(self, dismissed, RP_SEVERITY_WARNING, keys);
  offer_dismissed(self, dismissed->len);
  rp_paced_list_set(self->rows, g_strv_builder_end(keys));
  gtk_widget_set_visible(self->all_clear, g_hash_table_size(self->problems) == 0);
  gtk_widget_set_visible(self->scroller, g_hash_table_size(self->problems) > 0);
  gtk_label_set_label(self->overflow, overflow);
  gtk_widget_set_visible(GTK_WIDGET(self->overflow), n_problems > MAX_ROWS);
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

  g_hash_table_unref(self->problems);
  g_object_unref(self->session);
  G_OBJECT_CLASS(rp_problems_pane_parent_class)->finalize(object);
}

static void
rp_problems_pane_class_init(RpProblemsPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_problems_pane_finalize;
  widget_class->grab_focus = rp_problems_pane_grab_focus;
  gtk_widget_class_install_action(widget_class, "problems.dismiss", NULL, on_dismiss_focused);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              RP_RESOURCE_PATH "problems/problems.ui");
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, overflow);
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, all_clear);
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, scroller);
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, list);
  gtk_widget_class_bind_template_child(widget_class, RpProblemsPane, shows_dismissed);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
rp_problems_pane_init(RpProblemsPane *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->problems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->rows = rp_paced_list_new();
  rp_shortcuts_bind_local(GTK_WIDGET(self->list), shortcuts);
}

static const RpPane panes[] = {
  { "problems", N_("Problems"), RP_AREA_RUN, .order = 100, .create = create, .count = count },
  { 0 },
};

const RpFeature rp_problems_feature = { N_("Problems"), panes, shortcuts };
