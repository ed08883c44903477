#include "editor/play/hand.h"

#include <glib/gi18n.h>

#include "analysis/stories/turn-story.h"
#include "model/fields/types.h"

#define HAND_KEY "rp-hand"

struct _RpHand {
  GObject parent_instance;
  RpSession *session; /* which owns the hand */
  RpPlayer *player;
  RpHandState state;
  int option, target;
};

G_DEFINE_FINAL_TYPE(RpHand, rp_hand, G_TYPE_OBJECT)

static const RpRun *
get_run(RpHand *self)
{
  return rp_player_get_run(self->player);
}

/* The path of the battle's automatic turns, or of @key in them. */
static char *
locate_turns(RpHand *self, const char *key)
{
  const char *battle = rp_player_get_battle(self->player);

  return rp_path_join("/battles", battle != NULL ? battle : "", "auto", key, NULL);
}

static RpNode *
get_turns(RpHand *self)
{
  g_autofree char *path = locate_turns(self, NULL);

  return rp_path_lookup(rp_session_get_root(self->session), path);
}

/* ---- What is held ---- */

static gboolean
view_allowed(RpHand *self, int option, RpOptionView *view)
{
  return rp_run_view_option(get_run(self), option, view) && view->verdict == RP_VERDICT_ALLOWED;
}

gboolean
rp_hand_may_aim(RpHand *self, int actor)
{
  const char *name = rp_run_get_actor_name(get_run(self), actor);
  RpOptionView view;

  return name != NULL && view_allowed(self, self->option, &view) &&
         rp_run_may_choose(get_run(self), view.move, name);
}

/* The first target after @actor, going round in @direction; or RP_NONE. */
static int
find_target(RpHand *self, int actor, int direction)
{
  int count = rp_run_count_actors(get_run(self));

  for (int i = 1; i <= count; i++) {
    int other = (actor + count + i * direction) % count;

    if (rp_hand_may_aim(self, other))
      return other;
  }
  return RP_NONE;
}

/* The target stays where it can, so that one blow after another is one key. */
static void
hold(RpHand *self, int option)
{
  self->option = option;
  if (!rp_hand_may_aim(self, self->target))
    self->target = find_target(self, RP_NONE, 1);
}

/* Passing is always allowed, so there is one. */
static int
find_option(RpHand *self, int option, int direction)
{
  RpOptionView view;
  int count = 0;

  while (rp_run_view_option(get_run(self), count, &view))
    count++;
  do
    option = (option + count + direction) % count;
  while (!view_allowed(self, option, &view));
  return option;
}

void
rp_hand_step_option(RpHand *self, int direction)
{
  hold(self, find_option(self, self->option, direction));
  g_signal_emit_by_name(self, "changed");
}

void
rp_hand_step_target(RpHand *self, int direction)
{
  rp_hand_aim(self, find_target(self, self->target, direction));
}

void
rp_hand_aim(RpHand *self, int actor)
{
  if (actor == self->target || !rp_hand_may_aim(self, actor))
    return;
  self->target = actor;
  g_signal_emit_by_name(self, "changed");
}

void
rp_hand_pick(RpHand *self, int option)
{
  RpOptionView view;

  if (self->state != RP_HAND_CHOOSING || !rp_run_view_option(get_run(self), option, &view))
    return;
  if (view.verdict == RP_VERDICT_ALLOWED) {
    hold(self, option);
  } else {
    g_autofree char *sentence = rp_turn_story_tell_refusal(get_run(self), &view);

    rp_session_tell(self->session, sentence);
  }
  g_signal_emit_by_name(self, "changed");
  g_signal_emit_by_name(self, "taken");
  if (option == self->option &&
      (view.hits_all || find_target(self, self->target, 1) == self->target))
    rp_hand_play(self);
}

/* ---- Recording ---- */

static void
play_from(RpHand *self, int tick)
{
  g_object_set(self->player, "looping", FALSE, NULL);
  rp_player_seek(self->player, tick);
  rp_player_set_playing(self->player, TRUE);
}

/* The choices that the run has taken. Any after those no longer fit the battle. */
static RpNode *
dup_choices_taken(RpHand *self)
{
  RpNode *choices = rp_node_get(get_turns(self), "choices");
  RpCommandView command;
  guint count = 0;

  for (int i = 0; rp_run_view_command(get_run(self), i, &command); i++)
    count += command.by_hand;
  return rp_node_splice(choices, count, rp_node_get_length(choices) - count, NULL, 0);
}

void
rp_hand_play(RpHand *self)
{
  const RpRun *run = get_run(self);
  const char *attacker = rp_run_get_actor_name(run, rp_run_get_chooser(run));
  int tick = rp_run_get_ticks(run);
  g_autofree char *path = locate_turns(self, "choices");
  g_autoptr(RpNode) taken = NULL;
  RpOptionView view;
  RpNode *choice;

  if (self->state != RP_HAND_CHOOSING || !view_allowed(self, self->option, &view))
    return;
  taken = dup_choices_taken(self);
  choice = rp_node_build(
      &rp_choice_type, "attacker", rp_node_new_text(attacker), "cmd", rp_node_new_text(view.move),
      "target", view.hits_all ? NULL : rp_node_new_text(rp_run_get_actor_name(run, self->target)),
      NULL);
  rp_session_set(self->session, path,
                 rp_node_splice(taken, rp_node_get_length(taken), 0, &choice, 1), _("Play a Turn"),
                 NULL);
  play_from(self, tick);
}

gboolean
rp_hand_has_choices(RpHand *self)
{
  return rp_node_get_length(rp_node_get(get_turns(self), "choices")) > 0;
}

void
rp_hand_start_over(RpHand *self)
{
  g_autofree char *path = locate_turns(self, "choices");

  if (rp_hand_has_choices(self))
    rp_session_set(self->session, path, NULL, _("Start Over"), NULL);
  play_from(self, 0);
  g_signal_emit_by_name(self, "taken");
}

void
rp_hand_skip(RpHand *self)
{
  rp_player_set_playing(self->player, FALSE);
  rp_player_seek(self->player, RP_FOREVER);
}

void
rp_hand_take(RpHand *self, guint sides)
{
  if (sides != 0 && get_turns(self) == NULL) {
    rp_session_tell(self->session, _("To play a battle, give it automatic turns in its form"));
    return;
  }
  if (sides != 0)
    rp_player_set_scratch(self->player, NULL);
  rp_player_set_control(self->player, sides);
  if (sides == 0)
    return;
  if (rp_hand_has_choices(self))
    rp_hand_skip(self);
  else
    play_from(self, 0);
  g_signal_emit_by_name(self, "taken");
}

/* ---- Following the player ---- */

static RpHandState
find_state(RpHand *self)
{
  const RpRun *run = get_run(self);

  if (rp_player_get_control(self->player) == 0 || rp_player_get_scratch(self->player) != NULL)
    return RP_HAND_AWAY;
  if (!rp_player_is_current(self->player) ||
      rp_player_get_tick(self->player) < rp_run_get_ticks(run))
    return RP_HAND_WATCHING;
  return rp_run_get_chooser(run) != RP_NONE ? RP_HAND_CHOOSING : RP_HAND_DONE;
}

static void
refresh(RpHand *self)
{
  self->state = find_state(self);
  if (self->state == RP_HAND_CHOOSING)
    hold(self, find_option(self, RP_NONE, 1));
  g_signal_emit_by_name(self, "changed");
}

static void
on_tick(RpHand *self)
{
  if (find_state(self) != self->state)
    refresh(self);
}

/* A battle that is frozen, or another one, may have no turns to play. */
static void
on_edited(RpHand *self)
{
  if (get_turns(self) == NULL)
    rp_player_set_control(self->player, 0);
  refresh(self);
}

RpHandState
rp_hand_get_state(RpHand *self)
{
  return self->state;
}

int
rp_hand_get_option(RpHand *self)
{
  return self->option;
}

int
rp_hand_get_target(RpHand *self)
{
  return self->target;
}

RpHand *
rp_hand_get(RpSession *session)
{
  static const char *const signals[] = { "notify::playback", "notify::control", "notify::scratch" };
  RpHand *self = g_object_get_data(G_OBJECT(session), HAND_KEY);

  if (self != NULL)
    return self;
  self = g_object_new(RP_TYPE_HAND, NULL);
  self->session = session;
  self->player = rp_session_get_player(session);
  g_object_set_data_full(G_OBJECT(session), HAND_KEY, self, g_object_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_connect_object(self->player, signals[i], G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::tick", G_CALLBACK(on_tick), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->player, "notify::battle", G_CALLBACK(on_edited), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  return self;
}

static void
rp_hand_class_init(RpHandClass *klass)
{
  g_signal_new("changed", RP_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("taken", RP_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rp_hand_init(RpHand *self)
{
  self->target = RP_NONE;
}
