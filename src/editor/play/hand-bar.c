#include "editor/play/hand-bar.h"

#include <glib/gi18n.h>

#include "analysis/narration.h"
#include "analysis/stories/turn-story.h"
#include "editor/editor.h"
#include "editor/play/hand.h"
#include "editor/widgets/widget.h"

#define N_DIGITS 9
#define MAX_NOTE_CHARS 22

struct _RpHandBar {
  GtkBox parent_instance;
  RpSession *session;
  GtkWidget *stage;
  GtkLabel *title;
  GtkLabel *progress;
  GtkScrolledWindow *scroller;
  GtkBox *options;
  GtkWidget *skip;
  RpPlayback *listed; /* whose options have buttons, or NULL */
};

G_DEFINE_FINAL_TYPE(RpHandBar, rp_hand_bar, GTK_TYPE_BOX)

static GtkWidget *
new_line(const char *text, const char *style)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", MAX_NOTE_CHARS, NULL);

  gtk_widget_add_css_class(label, style);
  return label;
}

/* One that is not allowed can still be pressed, to hear all of why. */
static GtkWidget *
new_option(const RpPlayback *playback, int index, const RpOptionView *option)
{
  gboolean is_allowed = option->verdict == RP_VERDICT_ALLOWED;
  g_autofree char *name = index < N_DIGITS ? g_strdup_printf("%d  %s", index + 1, option->move)
                                           : g_strdup(option->move);
  g_autofree char *note = rp_turn_story_tell_terms(playback, option);
  g_autofree char *refusal =
      is_allowed ? NULL : rp_turn_story_tell_refusal(rp_playback_get_run(playback), option);
  GtkWidget *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", lines, "focus-on-click", FALSE,
                                   "tooltip-text", refusal, NULL);

  gtk_box_append(GTK_BOX(lines), new_line(name, "move"));
  if (note != NULL)
    gtk_box_append(GTK_BOX(lines), new_line(note, "caption"));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "hand.pick");
  rp_widget_set_css_class(button, "refused", !is_allowed);
  rp_widget_set_accessible_label(button, is_allowed ? option->move : refusal);
  return button;
}

static void
list_options(RpHandBar *self, RpPlayback *playback)
{
  RpOptionView option;

  if (playback == self->listed)
    return;
  if (rp_widget_contains_focus(GTK_WIDGET(self->options)))
    gtk_widget_grab_focus(self->stage);
  rp_box_remove_all(self->options);
  g_clear_pointer(&self->listed, rp_playback_unref);
  if (playback == NULL)
    return;
  self->listed = rp_playback_ref(playback);
  for (int i = 0; rp_run_view_option(rp_playback_get_run(playback), i, &option); i++)
    gtk_box_append(self->options, new_option(playback, i, &option));
}

static void
mark_option(RpHandBar *self, int held)
{
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->options));
  graphene_rect_t box;

  for (int i = 0; button != NULL; button = gtk_widget_get_next_sibling(button), i++) {
    rp_widget_set_css_class(button, "suggested-action", i == held);
    if (i == held && gtk_widget_compute_bounds(button, GTK_WIDGET(self->options), &box))
      gtk_adjustment_clamp_page(gtk_scrolled_window_get_hadjustment(self->scroller), box.origin.x,
                                box.origin.x + box.size.width);
  }
}

static char *
word_title(const RpRun *run, RpHandState state)
{
  if (state == RP_HAND_CHOOSING)
    return g_strdup_printf(_("%s’s turn"), rp_run_get_actor_name(run, rp_run_get_chooser(run)));
  return g_strdup(
      rp_narrate_outcome(state == RP_HAND_DONE ? rp_run_get_outcome(run) : RP_OUTCOME_PENDING));
}

static void
show_progress(RpHandBar *self)
{
  RpPlayer *player = rp_session_get_player(self->session);
  g_autofree char *text = NULL;
  RpTurnView turn;

  rp_run_view_turn(rp_player_get_run(player), rp_player_get_tick(player), &turn);
  text = turn.n_waves > 1 ? g_strdup_printf(_("Round %d, wave %d of %d"), MAX(turn.round, 1),
                                            turn.wave, turn.n_waves)
                          : g_strdup_printf(_("Round %d"), MAX(turn.round, 1));
  if (!g_str_equal(text, gtk_label_get_text(self->progress)))
    gtk_label_set_text(self->progress, text);
}

static void
show_hand(RpHandBar *self)
{
  RpHand *hand = rp_hand_get(self->session);
  RpHandState state = rp_hand_get_state(hand);
  RpPlayback *playback = rp_player_get_playback(rp_session_get_player(self->session));
  g_autofree char *title = word_title(rp_playback_get_run(playback), state);

  gtk_widget_set_visible(GTK_WIDGET(self), state != RP_HAND_AWAY);
  gtk_widget_set_visible(self->skip, state == RP_HAND_WATCHING);
  gtk_label_set_text(self->title, title);
  list_options(self, state == RP_HAND_CHOOSING ? playback : NULL);
  mark_option(self, rp_hand_get_option(hand));
  show_progress(self);
  gtk_widget_queue_draw(self->stage);
}

GtkWidget *
rp_hand_bar_new(RpSession *session, GtkWidget *stage)
{
  RpHandBar *self = g_object_new(RP_TYPE_HAND_BAR, NULL);
  RpHand *hand = rp_hand_get(session);

  self->session = g_object_ref(session);
  self->stage = stage;
  g_signal_connect_object(hand, "changed", G_CALLBACK(show_hand), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(hand, "taken", G_CALLBACK(gtk_widget_grab_focus), stage,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_session_get_player(session), "notify::tick", G_CALLBACK(show_progress),
                          self, G_CONNECT_SWAPPED);
  show_hand(self);
  return GTK_WIDGET(self);
}

static void
rp_hand_bar_finalize(GObject *object)
{
  g_clear_pointer(&RP_HAND_BAR(object)->listed, rp_playback_unref);
  g_clear_object(&RP_HAND_BAR(object)->session);
  G_OBJECT_CLASS(rp_hand_bar_parent_class)->finalize(object);
}

static void
rp_hand_bar_class_init(RpHandBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = rp_hand_bar_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, RP_RESOURCE_PATH "play/hand-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, RpHandBar, title);
  gtk_widget_class_bind_template_child(widget_class, RpHandBar, progress);
  gtk_widget_class_bind_template_child(widget_class, RpHandBar, options);
  gtk_widget_class_bind_template_child(widget_class, RpHandBar, scroller);
  gtk_widget_class_bind_template_child(widget_class, RpHandBar, skip);
}

static void
rp_hand_bar_init(RpHandBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
