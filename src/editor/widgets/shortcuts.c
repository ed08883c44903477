#include "editor/widgets/shortcuts.h"

#include "editor/widgets/typing.h"

static GtkShortcut *
new_shortcut(const char *trigger, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  GtkShortcut *shortcut;

  g_action_parse_detailed_name(detailed_action, &name, &target, NULL);
  shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger), gtk_named_action_new(name));
  gtk_shortcut_set_arguments(shortcut, target);
  return shortcut;
}

static gboolean
uses_space(GtkWidget *focus)
{
  return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_BUTTON(focus) ||
         GTK_IS_CHECK_BUTTON(focus) || GTK_IS_SWITCH(focus) || rp_typing_is_composing(focus) ||
         gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL;
}

/* Every row of a list takes the space bar, which would leave it no way to start playback. */
static gboolean
on_space(GtkWidget *window, GVariant *arguments, gpointer action)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(window));

  return (focus == NULL || !uses_space(focus)) &&
         gtk_widget_activate_action_variant(window, action, NULL);
}

/* Takes @shortcut, which then comes before those of the widget with the focus. */
static void
catch_early(GtkWidget *widget, GtkShortcut *shortcut)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  gtk_widget_add_controller(widget, controller);
}

/* Every GtkPaned would take F6, and every list and scroller the page keys. */
static gboolean
is_taken_by_containers(const char *trigger)
{
  return g_str_has_suffix(trigger, "F6") || g_str_has_prefix(trigger, "<Control>Page_");
}

static void
bind_shortcut(GtkWidget *widget, GtkShortcutController *controller, const RpShortcut *shortcut)
{
  g_auto(GStrv) triggers = g_strsplit(shortcut->trigger, "|", -1);

  /* A menu shows the last trigger that is added for its action, so the first goes in last. */
  for (guint i = g_strv_length(triggers); i-- > 0;) {
    if (g_str_equal(triggers[i], "space"))
      catch_early(widget, gtk_shortcut_new(
                              gtk_keyval_trigger_new(GDK_KEY_space, 0),
                              gtk_callback_action_new(on_space, (gpointer)shortcut->action, NULL)));
    else if (is_taken_by_containers(triggers[i]))
      catch_early(widget, new_shortcut(triggers[i], shortcut->action));
    else
      gtk_shortcut_controller_add_shortcut(controller, new_shortcut(triggers[i], shortcut->action));
  }
}

static void
bind_table(GtkWidget *widget, const RpShortcut *shortcuts, gboolean local)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  gtk_widget_add_controller(widget, controller);
  for (const RpShortcut *shortcut = shortcuts; shortcut->trigger != NULL; shortcut++) {
    if (shortcut->local == local)
      bind_shortcut(widget, GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  }
}

void
rp_shortcuts_bind_global(GtkWindow *window, const RpShortcut *shortcuts)
{
  bind_table(GTK_WIDGET(window), shortcuts, FALSE);
}

void
rp_shortcuts_bind_local(GtkWidget *widget, const RpShortcut *shortcuts)
{
  bind_table(widget, shortcuts, TRUE);
}

void
rp_shortcuts_yield_undo(GtkEntry *entry)
{
  GtkWidget *text = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(entry)));

  gtk_editable_set_enable_undo(GTK_EDITABLE(entry), FALSE);
  gtk_widget_action_set_enabled(text, "text.undo", FALSE);
  gtk_widget_action_set_enabled(text, "text.redo", FALSE);
}
