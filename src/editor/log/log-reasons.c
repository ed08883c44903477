/* The side of the log that answers "why?" for the selected entry. */
#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "analysis/stories/stat-story.h"
#include "editor/log/log-private.h"
#include "editor/log/reasons.h"
#include "editor/machines/machine.h"
#include "editor/widgets/widget.h"

typedef void (*LinkFunc)(RpLogPane *self, int index);

typedef struct {
  RpLogPane *pane;
  LinkFunc follow;
  int index;
} Link;

static GtkWidget *
new_label(const char *text, const char *style_class)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (style_class != NULL)
    gtk_widget_add_css_class(label, style_class);
  return label;
}

static void
on_link_clicked(const Link *link)
{
  /* Following it may take the button, and the focus with it, away. */
  Link kept = *link;

  gtk_widget_grab_focus(GTK_WIDGET(kept.pane));
  kept.follow(kept.pane, kept.index);
}

static GtkWidget *
add_link(RpLogPane *self, const char *text, LinkFunc follow, int index)
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", new_label(text, NULL), "has-frame", FALSE, NULL);
  Link *link = g_new(Link, 1);

  *link = (Link){ self, follow, index };
  g_object_set_data_full(G_OBJECT(button), "link", link, g_free);
  rp_widget_set_accessible_label(button, text);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_link_clicked), link);
  gtk_box_append(self->reasons, button);
  return button;
}

static void
add_section(RpLogPane *self, const char *title, const GArray *reasons, LinkFunc follow)
{
  if (reasons->len > 0)
    gtk_box_append(self->reasons, new_label(title, "section"));
  for (guint i = 0; i < reasons->len; i++)
    add_link(self, g_array_index(reasons, RpReason, i).text, follow,
             g_array_index(reasons, RpReason, i).event);
}

static void
open_grid(RpLogPane *self, int index)
{
  const RpEvent *event = rp_run_get_event(rp_playback_get_run(self->playback), index);
  g_autofree char *path =
      rp_path_join("/machines", rp_machine_find_for_actor(self->playback, event->actor), "states",
                   event->from, NULL);

  rp_session_select(self->session, path);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-pane", "s", "event-grid");
}

static void
add_modifiers(RpLogPane *self, const RpEvent *event)
{
  const RpRun *run = rp_playback_get_run(self->playback);
  g_autofree char *story = rp_explain_stat(run, event->actor, event->name, event->tick);
  g_autofree char *text = NULL;

  if (story == NULL)
    return;
  text = g_strdup_printf("%s = %" G_GINT64_FORMAT, story,
                         (gint64)rp_run_get_stat(run, event->actor, event->name, event->tick));
  gtk_box_append(self->reasons, new_label(text, NULL));
}

static void
add_reasons(RpLogPane *self, const RpEvent *event, int index)
{
  g_autofree char *sentence = rp_narrate_event(rp_playback_get_run(self->playback), event);
  g_autoptr(GArray) formulas = rp_reasons_list_formulas(self->playback, index);
  g_autoptr(GArray) rows = rp_reasons_list_rows(self->playback, index);
  g_autoptr(GArray) triggers = rp_reasons_list_triggers(self->playback, index);
  g_autoptr(GArray) rules = rp_reasons_list_rules(self->playback, index);
  g_autoptr(GArray) causes = rp_reasons_list_causes(self->playback, index);

  gtk_box_append(self->reasons, new_label(sentence, "heading"));
  if (event->kind == RP_EVENT_STAT)
    add_modifiers(self, event);
  if (event->kind == RP_EVENT_IGNORED && event->from != NULL)
    gtk_widget_add_css_class(add_link(self, _("Show in the Event Grid"), open_grid, index),
                             "accent");
  else
    gtk_widget_add_css_class(add_link(self, _("Show What Does This"), rp_log_pane_reveal, index),
                             "accent");
  add_section(self, _("Why this number"), formulas, rp_log_pane_reveal);
  add_section(self, _("Rows tried"), rows, rp_log_pane_reveal);
  add_section(self, _("Triggers"), triggers, rp_log_pane_reveal);
  add_section(self, _("Because"), causes, rp_log_pane_go_to);
  add_section(self, _("Why this move"), rules, rp_log_pane_reveal);
}

void
rp_log_pane_explain(RpLogPane *self, int index)
{
  const RpEvent *event = rp_run_get_event(rp_playback_get_run(self->playback), index);

  self->explained = index;
  rp_box_remove_all(self->reasons);
  if (event != NULL)
    add_reasons(self, event, index);
  else
    gtk_box_append(
        self->reasons,
        new_label(_("Select an entry to go there and see why it happens."), "dim-label"));
}
