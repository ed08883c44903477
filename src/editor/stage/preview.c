#include "editor/stage/preview.h"

#include "editor/stage/casting.h"
#include "editor/stage/options.h"
#include "editor/stage/showcase.h"

/* The session owns this. */
typedef struct {
  RpSession *session;
  RpPlayer *player;
  char *dismissed; /* the open subject, if the user would rather watch the battle */
  gboolean showing;
  gboolean was_looping;
} Preview;

static char *
find_subject(Preview *self)
{
  return rp_showcase_find_subject(rp_session_get_selection(self->session));
}

static gboolean
is_showing(Preview *self, const char *subject)
{
  const RpShowcase *showcase = rp_showcase_get(self->player);

  return showcase && g_strcmp0(showcase->subject, subject) == 0;
}

/* A move that has just been renamed goes on as it was. Another keeps the side and outcome. */
static void
open_move(Preview *self, RpShowcase *showcase, const char *subject)
{
  g_autofree char *name = rp_path_get_leaf(subject);
  RpRehearsal before = showcase->rehearsal;

  if (rp_showcase_is_of(self->player, "/moves") &&
      !rp_path_lookup(rp_session_get_root(self->session), showcase->subject) &&
      rp_path_lookup(rp_playback_get_root(rp_player_get_playback(self->player)), subject) == NULL) {
    showcase->rehearsal.move = g_intern_string(name);
    rp_casting_remember(self->session, &showcase->rehearsal);
    return;
  }
  showcase->rehearsal = rp_casting_recall(self->session, name);
  showcase->rehearsal.side = before.side;
  showcase->rehearsal.outcome = before.outcome;
  showcase->rival = (RpRival){ 0 };
}

static void
show(Preview *self, const char *subject)
{
  const RpShowcase *before = rp_showcase_get(self->player);
  RpShowcase showcase = before ? *before : (RpShowcase){ 0 };

  if (rp_path_is_within(subject, "/moves"))
    open_move(self, &showcase, subject);
  showcase.subject = subject;
  showcase.battle = rp_player_get_battle(self->player);
  rp_showcase_play(self->player, &showcase);
  g_object_set(self->player, "loop-start", 0, "loop-end", 0, "looping", TRUE, "tick", 0, "playing",
               !rp_path_is_within(subject, "/arenas"), NULL);
}

/* Whether the selection is a step that the user has come to from what is playing, which they then
 * want to go on watching. */
static gboolean
is_tracing_a_cause(Preview *self, const char *subject)
{
  const RpShowcase *showcase = rp_showcase_get(self->player);

  if (!rp_path_is_within(subject, "/moves") ||
      g_str_equal(subject, rp_session_get_selection(self->session)))
    return FALSE;
  return !showcase || (rp_showcase_is_of(self->player, "/moves") &&
                       rp_path_lookup(rp_session_get_root(self->session), showcase->subject));
}

/* An arena stands still for placing its actors, until one of its layers is opened. */
static gboolean
is_layer_selected(Preview *self, const char *subject)
{
  g_autofree char *layers = rp_path_join(subject, "layers", NULL);

  return rp_path_is_within(rp_session_get_selection(self->session), layers);
}

static void
enable(Preview *self, const char *name, gboolean enabled)
{
  GActionMap *options = G_ACTION_MAP(rp_stage_options_get(self->session));

  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(options, name)), enabled);
}

static void
enable_actions(Preview *self)
{
  g_autofree char *subject = find_subject(self);

  enable(self, "preview", subject && !is_showing(self, subject));
  enable(self, "leave-preview", rp_player_get_scratch(self->player) != NULL);
}

static void
on_selection_changed(Preview *self)
{
  g_autofree char *subject = find_subject(self);
  /* A dropped report or another seed stays, so that its moves can be edited while it plays. */
  gboolean is_free = !rp_player_get_scratch(self->player) || rp_showcase_get(self->player);

  if (g_strcmp0(subject, self->dismissed) != 0)
    g_clear_pointer(&self->dismissed, g_free);
  if (is_free && !subject)
    rp_player_set_scratch(self->player, NULL);
  else if (is_free && !self->dismissed && !is_showing(self, subject) &&
           !is_tracing_a_cause(self, subject))
    show(self, subject);
  if (is_showing(self, subject) && is_layer_selected(self, subject))
    g_object_set(self->player, "playing", TRUE, NULL);
  enable_actions(self);
}

static void
on_scratch_changed(Preview *self)
{
  const RpShowcase *showcase = rp_showcase_get(self->player);
  gboolean was_showing = self->showing;

  self->showing = showcase != NULL;
  if (showcase && !was_showing)
    g_object_get(self->player, "looping", &self->was_looping, NULL);
  else if (!showcase && was_showing)
    g_object_set(self->player, "playing", FALSE, "looping", self->was_looping, NULL);
  rp_session_set_state(self->session, "performer",
                       rp_showcase_is_of(self->player, "/moves") ? showcase->rehearsal.performer
                                                                 : NULL);
  enable_actions(self);
}

static void
activate_preview(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Preview *self = user_data;
  g_autofree char *subject = find_subject(self);

  g_clear_pointer(&self->dismissed, g_free);
  show(self, subject);
}

static void
activate_leave(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Preview *self = user_data;

  g_free(self->dismissed);
  self->dismissed = find_subject(self);
  rp_player_set_scratch(self->player, NULL);
}

static void
preview_free(gpointer data)
{
  Preview *self = data;

  g_free(self->dismissed);
  g_free(self);
}

void
rp_preview_attach(RpSession *session)
{
  static const GActionEntry entries[] = { { "preview", activate_preview },
                                          { "leave-preview", activate_leave } };
  Preview *self = g_new0(Preview, 1);

  self->session = session;
  self->player = rp_session_get_player(session);
  g_object_set_data_full(G_OBJECT(session), "rp-preview", self, preview_free);
  g_action_map_add_action_entries(G_ACTION_MAP(rp_stage_options_get(session)), entries,
                                  G_N_ELEMENTS(entries), self);
  g_signal_connect_swapped(session, "selection-changed", G_CALLBACK(on_selection_changed), self);
  g_signal_connect_swapped(self->player, "notify::scratch", G_CALLBACK(on_scratch_changed), self);
  on_selection_changed(self);
}
