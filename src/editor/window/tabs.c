#include "editor/window/tabs.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "editor/widgets/widget.h"

typedef struct {
  const RpPane *pane;
  GtkWidget *button;
  GtkWidget *widget;
  guint last_shown; /* a count of switches; the highest is the latest */
} Tab;

struct _RpTabs {
  GtkBox parent_instance;
  GtkBox *thing_buttons;
  GtkBox *run_buttons;
  GtkWidget *fill_button;
  GtkStack *stack;

  RpSession *session;
  Tab *tabs;
  guint n_tabs;
  Tab *current;
  gboolean is_stand_in; /* a tab of the run is in front only because the open thing has none */
  guint n_switches;
};

G_DEFINE_FINAL_TYPE(RpTabs, rp_tabs, GTK_TYPE_BOX)

static gboolean
is_offered(const Tab *tab)
{
  return gtk_widget_get_visible(tab->button);
}

static void
show_tab(RpTabs *self, Tab *tab)
{
  gboolean had_focus = self->current != NULL && self->current != tab &&
                       rp_widget_contains_focus(self->current->widget);

  /* The stack would bring the focus back to where it was on that page, even into a closed menu. */
  if (had_focus)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  self->current = tab;
  self->is_stand_in = FALSE;
  tab->last_shown = ++self->n_switches;
  if (tab->widget == NULL) {
    tab->widget = tab->pane->create(self->session);
    gtk_stack_add_child(self->stack, tab->widget);
  }
  gtk_stack_set_visible_child(self->stack, tab->widget);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab->button), TRUE);
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* How deep into the path with @keys a tab shows a field; 0 if it shows none. */
static guint
measure_fit(const Tab *tab, GStrv keys)
{
  guint fit = 0;

  for (guint depth = 2; depth < g_strv_length(keys); depth += 2) {
    if (rp_pane_shows_key(tab->pane, keys[depth]))
      fit = depth;
  }
  return fit;
}

/* The tab on offer in @area that best shows the selection, or of equals the one last used. */
static Tab *
find_best(RpTabs *self, RpArea area)
{
  g_auto(GStrv) keys = rp_path_split(rp_session_get_selection(self->session));
  Tab *best = NULL;
  gint64 best_score = -1;

  for (Tab *tab = self->tabs; tab < self->tabs + self->n_tabs; tab++) {
    gint64 score = tab->last_shown + ((gint64)measure_fit(tab, keys) << 32);

    if (tab->pane->area == area && is_offered(tab) && score > best_score) {
      best = tab;
      best_score = score;
    }
  }
  return best;
}

void
rp_tabs_reveal(RpTabs *self)
{
  Tab *tab = find_best(self, RP_AREA_THING);

  if (tab != NULL) {
    show_tab(self, tab);
  } else if (self->current == NULL || !is_offered(self->current)) {
    show_tab(self, find_best(self, RP_AREA_RUN));
    self->is_stand_in = TRUE;
  }
}

static void
follow_selection(RpTabs *self)
{
  g_auto(GStrv) keys = rp_path_split(rp_session_get_selection(self->session));
  guint depth = g_strv_length(keys);

  for (Tab *tab = self->tabs; tab < self->tabs + self->n_tabs; tab++)
    gtk_widget_set_visible(tab->button, tab->pane->area == RP_AREA_RUN ||
                                            (depth > (tab->pane->keys != NULL) &&
                                             g_str_equal(tab->pane->section, keys[0])));
  if (self->current == NULL || self->current->pane->area == RP_AREA_THING || self->is_stand_in)
    rp_tabs_reveal(self);
}

GtkWidget *
rp_tabs_show(RpTabs *self, const char *name)
{
  for (Tab *tab = self->tabs; tab < self->tabs + self->n_tabs; tab++) {
    if (is_offered(tab) && g_str_equal(tab->pane->name, name)) {
      show_tab(self, tab);
      return tab->widget;
    }
  }
  return NULL;
}

void
rp_tabs_cycle(RpTabs *self, int direction)
{
  guint index = self->current - self->tabs;

  do
    index = (index + (direction < 0 ? self->n_tabs - 1 : 1)) % self->n_tabs;
  while (!is_offered(&self->tabs[index]));
  show_tab(self, &self->tabs[index]);
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
rp_tabs_set_filling(RpTabs *self, gboolean fills)
{
  g_object_set(self->fill_button, "icon-name",
               fills ? "view-restore-symbolic" : "view-fullscreen-symbolic", "tooltip-text",
               fills ? _("Show All Panes (F11)") : _("Fill the Window (F11)"), NULL);
  rp_widget_set_accessible_label(self->fill_button,
                                 fills ? _("Show All Panes") : _("Fill the Window"));
}

static void
on_button_clicked(RpTabs *self, GtkWidget *button)
{
  for (Tab *tab = self->tabs; tab < self->tabs + self->n_tabs; tab++) {
    if (tab->button == button)
      show_tab(self, tab);
  }
  gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
update_badges(RpTabs *self)
{
  for (Tab *tab = self->tabs; tab < self->tabs + self->n_tabs; tab++) {
    if (tab->pane->count != NULL) {
      guint count = tab->pane->count(self->session);
      /* Translators: the title of a tab, and how many things it lists. */
      g_autofree char *label = g_strdup_printf(_("%s (%u)"), _(tab->pane->title), count);

      gtk_button_set_label(GTK_BUTTON(tab->button), count > 0 ? label : _(tab->pane->title));
    }
  }
}

static void
add_tab(RpTabs *self, const RpPane *pane)
{
  Tab *tab = &self->tabs[self->n_tabs++];

  tab->pane = pane;
  tab->button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(pane->title), "has-frame", FALSE,
                             "focus-on-click", FALSE, "group",
                             tab != self->tabs ? self->tabs->button : NULL, NULL);
  rp_widget_set_accessible_label(tab->button, _(pane->title));
  g_signal_connect_swapped(tab->button, "clicked", G_CALLBACK(on_button_clicked), self);
  gtk_box_append(pane->area == RP_AREA_THING ? self->thing_buttons : self->run_buttons,
                 tab->button);
}

RpTabs *
rp_tabs_new(RpSession *session)
{
  RpTabs *self = g_object_new(RP_TYPE_TABS, NULL);
  g_autoptr(GPtrArray) panes = rp_panes_list(RP_AREA_THING);

  g_ptr_array_extend_and_steal(panes, rp_panes_list(RP_AREA_RUN));
  self->session = g_object_ref(session);
  self->tabs = g_new0(Tab, panes->len);
  for (guint i = 0; i < panes->len; i++)
    add_tab(self, panes->pdata[i]);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(follow_selection), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "problems-changed", G_CALLBACK(update_badges), self,
                          G_CONNECT_SWAPPED);
  follow_selection(self);
  update_badges(self);
  return self;
}

/* Tabbing forward in a pane that has the focus already would move it past its first control. */
static gboolean
rp_tabs_grab_focus(GtkWidget *widget)
{
  Tab *tab = RP_TABS(widget)->current;

  return gtk_widget_grab_focus(tab->widget) || rp_widget_contains_focus(tab->widget) ||
         gtk_widget_child_focus(tab->widget, GTK_DIR_TAB_FORWARD) ||
         gtk_widget_grab_focus(tab->button);
}

static void
rp_tabs_finalize(GObject *object)
{
  RpTabs *self = RP_TABS(object);

  g_free(self->tabs);
  g_object_unref(self->session);
  G_OBJECT_CLASS(rp_tabs_parent_class)->finalize(object);
}

static void
rp_tabs_class_init(RpTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_tabs_finalize;
  widget_class->grab_focus = rp_tabs_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "window/tabs.ui");
  gtk_widget_class_bind_template_child(widget_class, RpTabs, thing_buttons);
  gtk_widget_class_bind_template_child(widget_class, RpTabs, run_buttons);
  gtk_widget_class_bind_template_child(widget_class, RpTabs, fill_button);
  gtk_widget_class_bind_template_child(widget_class, RpTabs, stack);
}

static void
rp_tabs_init(RpTabs *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  rp_tabs_set_filling(self, FALSE);
}
