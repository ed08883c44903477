#include "editor/commands/command-edits.h"

#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

/* A first blow takes this part of its target's health. */
#define FIRST_BLOW_DIVISOR 10

/* A battle as it stands just before some command. */
typedef struct {
  const RpNode *cast;
  const RpNode *commands;
  guint position;
  const RpRun *run;
  int tick;
} Moment;

static RpActorView
view_actor(const Moment *moment, int actor)
{
  RpActorView view = { .alive = TRUE, .present = TRUE, .max_hp = 100 };

  if (moment->run != NULL)
    rp_run_view_actor(moment->run,
                      rp_run_find_actor(moment->run, rp_node_get_key(moment->cast, actor)),
                      moment->tick, &view);
  return view;
}

static gboolean
can_fight(const Moment *moment, int actor)
{
  RpActorView view = view_actor(moment, actor);

  return view.alive && view.present;
}

static gboolean
are_enemies(const Moment *moment, int a, int b)
{
  return !g_str_equal(rp_node_get_text(rp_node_get_nth(moment->cast, a), "side"),
                      rp_node_get_text(rp_node_get_nth(moment->cast, b), "side"));
}

/* The first actor from @start on, going round, who can fight and, unless @foe is -1, is its enemy.
 * If all such are down, the first of them; -1 if there are none. */
static int
find_fighter(const Moment *moment, int start, int foe)
{
  int n_actors = (int)rp_node_get_length(moment->cast);
  int fallen = -1;

  for (int i = 0; i < n_actors; i++) {
    int actor = (start + i) % n_actors;

    if (foe >= 0 && !are_enemies(moment, actor, foe))
      continue;
    if (can_fight(moment, actor))
      return actor;
    fallen = fallen >= 0 ? fallen : actor;
  }
  return fallen;
}

static int
find_named(const Moment *moment, const RpNode *command, const char *key)
{
  return rp_node_find_key(moment->cast,
                          rp_node_as_text(rp_node_get_value(rp_node_get(command, key), 0)));
}

static RpNode *
find_last_blow(const Moment *moment, int attacker)
{
  const char *name = rp_node_get_key(moment->cast, attacker);

  for (guint i = moment->position; name != NULL && i-- > 0;) {
    RpNode *command = rp_node_get_nth(moment->commands, i);

    if (g_strcmp0(rp_node_get_text(command, "attacker"), name) == 0 &&
        rp_node_get(command, "hurt") != NULL)
      return command;
  }
  return NULL;
}

static RpNode *
name_actor(const Moment *moment, int actor)
{
  return actor >= 0 ? rp_node_new_text(rp_node_get_key(moment->cast, actor)) : NULL;
}

static RpNode *
suggest_amount(const Moment *moment, RpNode *last_blow, int target)
{
  if (target < 0)
    return NULL;
  if (last_blow != NULL)
    return rp_node_ref(rp_node_get(last_blow, "hurt"));
  return rp_node_new_int(MAX(1, view_actor(moment, target).max_hp / FIRST_BLOW_DIVISOR));
}

static RpNode *
suggest_blow(const Moment *moment, const RpNode *previous)
{
  int last_attacker = find_named(moment, previous, "attacker");
  int attacker = find_fighter(moment, last_attacker + 1, -1);
  RpNode *last_blow = find_last_blow(moment, attacker);
  int target = find_fighter(moment, MAX(0, find_named(moment, last_blow, "target")), attacker);
  gboolean starts_round =
      attacker <= last_attacker && moment->position == rp_node_get_length(moment->commands);
  RpNode *round = NULL;

  if (rp_node_get(previous, "round") != NULL)
    round = rp_node_new_int(MIN(rp_node_get_int(previous, "round") + starts_round,
                                (gint64)rp_type_find_field(&rp_command_type, "round")->max));
  return rp_node_build(&rp_command_type, "attacker", name_actor(moment, attacker), "target",
                       name_actor(moment, target), "hurt",
                       suggest_amount(moment, last_blow, target), "cmd",
                       rp_node_ref(rp_node_get(last_blow, "cmd")), "round", round, NULL);
}

RpNode *
rp_command_suggest(const RpNode *battle, guint position, const RpRun *run)
{
  Moment moment = { rp_node_get(battle, "cast"), rp_node_get(battle, "commands"), position, run };
  RpNode *previous = position > 0 ? rp_node_get_nth(moment.commands, position - 1) : NULL;
  RpCommandView view;

  /* A walk goes on as it was going. */
  if (rp_node_get(previous, "path") != NULL || rp_node_get(previous, "cell") != NULL)
    return rp_node_ref(previous);
  if (run != NULL && rp_run_view_command(run, (int)position - 1, &view))
    moment.tick = view.end;
  return suggest_blow(&moment, previous);
}

/* A record of @type with those keys of @command that a result has, or with the others. */
static RpNode *
filter_keys(const RpType *type, const RpNode *command, gboolean of_result)
{
  g_autoptr(GArray) entries = rp_children_new(0);

  for (guint i = 0; i < rp_node_get_length(command); i++) {
    const char *key = rp_node_get_key(command, i);

    if ((rp_type_find_field(&rp_result_type, key) != NULL) == of_result)
      rp_children_add(entries, key, rp_node_ref(rp_node_get_nth(command, i)));
  }
  return rp_children_to_record(entries, type);
}

RpNode *
rp_command_split(RpNode *command)
{
  RpNode *targets = rp_node_get(command, "target");
  g_autoptr(RpNode) shared = filter_keys(&rp_result_type, command, TRUE);
  g_autoptr(RpNode) rest = filter_keys(&rp_command_type, command, FALSE);
  g_autoptr(GArray) results = rp_children_new(0);

  if (rp_node_count_values(targets) == 0 || rp_node_get(command, "results") != NULL)
    return rp_node_ref(command);
  for (guint i = 0; i < rp_node_count_values(targets); i++)
    rp_children_add(results, NULL,
                    rp_node_with(shared, "target", rp_node_ref(rp_node_get_value(targets, i))));
  return rp_node_with(rest, "results", rp_children_to_list(results));
}

RpNode *
rp_command_swap(RpNode *command)
{
  RpNode *target = rp_node_get(command, "target");
  g_autoptr(RpNode) half = NULL;

  if (rp_node_count_values(target) != 1)
    return rp_node_ref(command);
  half = rp_node_with(command, "attacker", rp_node_ref(rp_node_get_value(target, 0)));
  return rp_node_with(half, "target", rp_node_ref(rp_node_get(command, "attacker")));
}

RpNode *
rp_commands_join(RpNode *first, const RpNode *second)
{
  guint n_added = rp_node_get_length(second);
  g_autofree RpNode **added = g_new(RpNode *, n_added);

  for (guint i = 0; i < n_added; i++)
    added[i] = rp_node_ref(rp_node_get_nth(second, i));
  return rp_node_splice(first, rp_node_get_length(first), 0, added, n_added);
}

RpNode *
rp_battle_freeze(RpNode *battle, RpNode *generated)
{
  g_autoptr(RpNode) manual = rp_node_with(battle, "auto", NULL);

  return rp_edit_insert_rows(manual, "/commands", G_MAXUINT, rp_node_ref(generated));
}
