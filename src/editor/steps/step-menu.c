#include "editor/steps/step-menu.h"

#include <glib/gi18n.h>

#include "editor/editor.h"
#include "model/fields/types.h"

/* A kind of step, or else a recipe. */
typedef struct {
  GtkWidget *button;
  const char *label, *help;
  const RpType *type;
  const RpRecipe *recipe;
} Entry;

struct _RpStepMenu {
  GtkPopover parent_instance;
  GArray *entries;
  GtkWidget *best; /* what Enter picks; may be NULL */
  GtkBox *recipes;

  GtkEditable *search;
  GtkBox *groups;
  GtkInscription *help;
};

G_DEFINE_FINAL_TYPE(RpStepMenu, rp_step_menu, GTK_TYPE_POPOVER)

static guint chosen_signal;
static guint recipe_chosen_signal;

static const Entry *
get_entry(RpStepMenu *self, guint index)
{
  return &g_array_index(self->entries, Entry, index);
}

static const Entry *
find_entry(RpStepMenu *self, GtkWidget *button)
{
  guint index = 0;

  while (get_entry(self, index)->button != button)
    index++;
  return get_entry(self, index);
}

/* How well @entry answers to @search; 0 is not at all. */
static int
score(const Entry *entry, const char *search)
{
  g_autofree char *label = g_utf8_casefold(_(entry->label), -1);
  g_autofree char *wanted = g_utf8_casefold(search, -1);

  if (!gtk_widget_get_visible(gtk_widget_get_parent(entry->button)))
    return 0;
  if (g_str_equal(label, wanted))
    return 4;
  if (g_str_has_prefix(label, wanted))
    return 3;
  if (g_str_match_string(search, label, TRUE) ||
      (entry->type != NULL && g_str_match_string(search, entry->type->name, TRUE)))
    return 2;
  return g_str_match_string(search, _(entry->help), TRUE);
}

static void
set_best(RpStepMenu *self, GtkWidget *button)
{
  if (self->best != NULL)
    gtk_widget_remove_css_class(self->best, "best");
  self->best = button;
  if (button != NULL)
    gtk_widget_add_css_class(button, "best");
  gtk_inscription_set_text(self->help, button != NULL ? _(find_entry(self, button)->help)
                                                      : _("No step has that name."));
}

static void
on_search_changed(RpStepMenu *self)
{
  GtkWidget *best = NULL;
  int best_score = 0;

  for (guint i = 0; i < self->entries->len; i++) {
    int points = score(get_entry(self, i), gtk_editable_get_text(self->search));

    gtk_widget_set_sensitive(get_entry(self, i)->button, points > 0);
    if (points > best_score) {
      best = get_entry(self, i)->button;
      best_score = points;
    }
  }
  set_best(self, best);
}

static void
choose(RpStepMenu *self, GtkWidget *button)
{
  const Entry *entry = find_entry(self, button);

  gtk_popover_popdown(GTK_POPOVER(self));
  if (entry->type != NULL)
    g_signal_emit(self, chosen_signal, 0, entry->type);
  else
    g_signal_emit(self, recipe_chosen_signal, 0, entry->recipe);
}

static void
on_search_activated(RpStepMenu *self)
{
  if (self->best != NULL)
    choose(self, self->best);
}

static void
on_button_state_changed(RpStepMenu *self, GtkStateFlags before, GtkWidget *button)
{
  GtkStateFlags gained = gtk_widget_get_state_flags(button) & ~before;

  /* A pointer that merely rests on the menu does not overrule a search. */
  if ((gained & GTK_STATE_FLAG_FOCUSED) ||
      ((gained & GTK_STATE_FLAG_PRELIGHT) && *gtk_editable_get_text(self->search) == '\0'))
    set_best(self, button);
}

static GtkBox *
add_group(RpStepMenu *self, const char *title)
{
  GtkWidget *group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append(GTK_BOX(group), g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
  gtk_box_append(self->groups, group);
  return GTK_BOX(group);
}

static void
add_button(RpStepMenu *self, GtkBox *group, Entry entry)
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", _(entry.label), "has-frame", FALSE, NULL);

  gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 0);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose), self);
  g_signal_connect_swapped(button, "state-flags-changed", G_CALLBACK(on_button_state_changed),
                           self);
  entry.button = button;
  g_array_append_val(self->entries, entry);
  gtk_box_append(group, button);
}

GtkWidget *
rp_step_menu_new(void)
{
  return g_object_new(RP_TYPE_STEP_MENU, NULL);
}

void
rp_step_menu_open(RpStepMenu *self, const RpType *current, const char *search)
{
  gtk_widget_set_visible(GTK_WIDGET(self->recipes), current == NULL);
  gtk_popover_popup(GTK_POPOVER(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
  gtk_editable_set_text(self->search, search != NULL ? search : "");
  gtk_editable_set_position(self->search, -1);
  on_search_changed(self);
  for (guint i = 0; search == NULL && current != NULL && i < self->entries->len; i++) {
    if (get_entry(self, i)->type == current)
      set_best(self, get_entry(self, i)->button);
  }
}

static void
rp_step_menu_finalize(GObject *object)
{
  g_array_unref(RP_STEP_MENU(object)->entries);
  G_OBJECT_CLASS(rp_step_menu_parent_class)->finalize(object);
}

static void
rp_step_menu_class_init(RpStepMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_step_menu_finalize;
  chosen_signal = g_signal_new("chosen", RP_TYPE_STEP_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
  recipe_chosen_signal = g_signal_new("recipe-chosen", RP_TYPE_STEP_MENU, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "steps/step-menu.ui");
  gtk_widget_class_bind_template_child(widget_class, RpStepMenu, search);
  gtk_widget_class_bind_template_child(widget_class, RpStepMenu, groups);
  gtk_widget_class_bind_template_child(widget_class, RpStepMenu, help);
  gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void
rp_step_menu_init(RpStepMenu *self)
{
  const char *heading = NULL;
  GtkBox *group = NULL;

  self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const RpType *const *type = rp_step_type.variants; *type != NULL; type++) {
    if (g_strcmp0(heading, (*type)->group) != 0)
      group = add_group(self, _((*type)->group));
    heading = (*type)->group;
    add_button(self, group, (Entry){ NULL, (*type)->label, (*type)->help, *type });
  }
  self->recipes = add_group(self, _("Ready-Made"));
  for (const RpRecipe *recipe = rp_recipes; recipe->label != NULL; recipe++)
    add_button(self, self->recipes, (Entry){ NULL, recipe->label, recipe->help, .recipe = recipe });
}
