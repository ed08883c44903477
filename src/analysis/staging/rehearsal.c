#include "analysis/staging/rehearsal.h"

#include <glib/gi18n.h>

#include "analysis/surveys/step-index.h"
#include "compile/ids.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

#define FULL_HEALTH 1000
#define AMOUNT 240
#define GRID_CELL 48

const RpChoice rp_rehearsal_outcomes[] = {
  { "hit", N_("Hit") },
  { "miss", N_("Miss") },
  { "critical", N_("Critical") },
  { "kill", N_("Kill") },
  { 0 },
};

/* What the move does to its targets, which decides how they start. */
typedef enum {
  AIM_HARM,
  AIM_SUPPORT,
  AIM_HEAL,
  AIM_REVIVE,
  AIM_SUMMON,
} Aim;

typedef struct {
  const RpRehearsal *rehearsal;
  Aim aim;
  gboolean is_friendly; /* the targets are on the performer's side */
  gboolean heals_itself;
  gboolean lands_results;
  gboolean walks;
  gboolean needs_reserve;
  /* Borrowed from a battle that the performer is in, so that the stage looks familiar. */
  const char *arena;
  const char *ally;
  const char *enemy;
  RpPoint grid_size;
  RpNode *cast;
} Staging;

static void
read_steps(Staging *staging, const GPtrArray *steps)
{
  gboolean deals_blows = rp_steps_include(steps, RP_STEP_LANDS);

  for (guint i = 0; i < steps->len; i++) {
    RpNode *step = steps->pdata[i];

    if (rp_step_is(step, RP_STEP_HEALS) && rp_step_applies_to(step, "target") && !deals_blows)
      staging->aim = AIM_HEAL;
    if (rp_step_is(step, RP_STEP_REVIVES) && rp_step_applies_to(step, "target"))
      staging->aim = AIM_REVIVE;
    if (rp_step_is(step, RP_STEP_SUMMONS) && rp_step_applies_to(step, "target"))
      staging->aim = AIM_SUMMON;
    staging->heals_itself |= rp_step_is(step, RP_STEP_HEALS) && rp_step_applies_to(step, "self");
    staging->needs_reserve |= rp_step_applies_to(step, "reserve");
    staging->walks |= rp_step_is(step, RP_STEP_ON_GRID);
  }
}

static void
read_move(Staging *staging, RpNode *root, const RpMoveUses *uses)
{
  const RpRehearsal *rehearsal = staging->rehearsal;
  const RpMoveUse *use = rp_move_uses_get(uses, rehearsal->move);
  g_autoptr(GPtrArray) steps = rp_moves_gather_steps(root, rehearsal->move);
  RpNode *move = rp_moves_find(root, rehearsal->move);

  if (rehearsal->like != NULL && !(use->flags & (RP_USE_COMMAND | RP_USE_RULE)))
    use = rp_move_uses_get(uses, rehearsal->like);
  /* One that has an amount harms even its own side, as poison does. */
  if (rp_node_as_int(rp_node_get(move, "heals")) || use->flags & RP_USE_HEALING)
    staging->aim = AIM_HEAL;
  else if (use->flags & RP_USE_ON_ALLIES && rp_node_get(move, "amount") == NULL)
    staging->aim = AIM_SUPPORT;
  staging->lands_results = rp_steps_land_results(steps);
  read_steps(staging, steps);
  staging->is_friendly = rehearsal->party == RP_PARTY_FITTING
                             ? staging->aim != AIM_HARM || use->flags & RP_USE_ON_ALLIES
                             : rehearsal->party != RP_PARTY_ENEMIES;
}

static const char *
get_character(RpNode *root, RpNode *actor)
{
  return rp_id_resolve(root, "characters", rp_node_get_text(actor, "character"));
}

static RpNode *
find_actor_playing(RpNode *root, RpNode *cast, const char *character)
{
  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    if (g_strcmp0(get_character(root, rp_node_get_nth(cast, i)), character) == 0)
      return rp_node_get_nth(cast, i);
  }
  return NULL;
}

static void
borrow_company(Staging *staging, RpNode *root, RpNode *cast, RpNode *performer)
{
  for (guint i = rp_node_get_length(cast); i-- > 0;) {
    RpNode *actor = rp_node_get_nth(cast, i);
    const char *character = get_character(root, actor);

    if (!g_str_equal(rp_node_get_text(actor, "side"), rp_node_get_text(performer, "side")))
      staging->enemy = character;
    else if (actor != performer)
      staging->ally = character;
  }
}

static void
borrow_setting(Staging *staging, RpNode *root, const RpMoveUses *uses)
{
  RpNode *battle = rp_move_uses_find_battle(uses, staging->rehearsal->performer);
  RpNode *cast = rp_node_get(battle, "cast");
  RpNode *performer = find_actor_playing(root, cast, staging->rehearsal->performer);

  staging->ally = staging->enemy = staging->rehearsal->performer;
  if (performer == NULL)
    return;
  staging->arena = rp_node_get_text(battle, "arena");
  borrow_company(staging, root, cast, performer);
}

static RpNode *
text_or_null(const char *text)
{
  return text != NULL ? rp_node_new_text(text) : NULL;
}

/* Replaces @node by a copy in which @key is @value. */
static void
put(RpNode **node, const char *key, RpNode *value)
{
  g_autoptr(RpNode) old = *node;

  *node = rp_node_with(old, key, value);
}

static RpNode *
build_health(gint64 health)
{
  const RpEntry stats[] = { { "hp", rp_node_new_int(health) },
                            { "max_hp", rp_node_new_int(FULL_HEALTH) } };

  return rp_node_new_map(stats, G_N_ELEMENTS(stats), FALSE);
}

/* The performer keeps its character's health, unless the move changes that. */
static RpNode *
build_own_health(const Staging *staging)
{
  gboolean is_target = staging->rehearsal->party == RP_PARTY_SELF;

  if (staging->heals_itself || (is_target && staging->aim == AIM_HEAL))
    return build_health(FULL_HEALTH / 3);
  return is_target ? build_health(FULL_HEALTH) : NULL;
}

/* On a grid each side stands in a column, from the middle row outward. */
static RpNode *
build_cell(const Staging *staging, RpSide side)
{
  int n = (int)rp_node_get_length(staging->cast);
  int column = staging->grid_size.x / 2 + (side == RP_SIDE_LEFT ? -3 : 3);

  return rp_node_new_point(column, staging->grid_size.y / 2 + (n % 2 ? n / 2 : -n / 2));
}

static void
add_actor(Staging *staging, const char *name, const char *character, gboolean is_ally,
          RpNode *stats, gboolean in_reserve)
{
  const RpRehearsal *rehearsal = staging->rehearsal;
  RpSide side = is_ally == (rehearsal->side == RP_SIDE_LEFT) ? RP_SIDE_LEFT : RP_SIDE_RIGHT;
  RpNode *actor = rp_node_build(&rp_cast_type, "character", text_or_null(character), "side",
                                rp_node_new_text(side == RP_SIDE_LEFT ? "left" : "right"),
                                "reserve", rp_node_new_bool(in_reserve), "stats", stats, NULL);

  if (staging->walks)
    put(&actor, "cell", build_cell(staging, side));
  put(&staging->cast, g_intern_string(name), actor);
}

/* Casts the targets, and returns the list of their names. */
static RpNode *
add_targets(Staging *staging)
{
  static const gint64 healths[] = {
    [AIM_HARM] = FULL_HEALTH, [AIM_SUPPORT] = FULL_HEALTH, [AIM_HEAL] = FULL_HEALTH / 3,
    [AIM_REVIVE] = 0,         [AIM_SUMMON] = FULL_HEALTH,
  };
  guint n_targets = CLAMP(staging->rehearsal->n_targets, 1, RP_REHEARSAL_MAX_TARGETS);
  const char *character = staging->is_friendly ? staging->ally : staging->enemy;
  RpNode *names[RP_REHEARSAL_MAX_TARGETS];

  if (staging->rehearsal->party == RP_PARTY_SELF)
    return rp_node_new_text(_("Performer"));
  for (guint i = 0; i < n_targets; i++) {
    g_autofree char *name = g_strdup_printf(_("Target %u"), i + 1);

    if (staging->rehearsal->targets[i] != NULL)
      character = staging->rehearsal->targets[i];
    add_actor(staging, name, character, staging->is_friendly, build_health(healths[staging->aim]),
              staging->aim == AIM_SUMMON);
    names[i] = rp_node_new_text(name);
  }
  return rp_node_new_list(names, n_targets);
}

static void
put_result(RpNode **command, Aim aim, RpRehearsalOutcome outcome)
{
  gint64 amount = outcome == RP_REHEARSAL_CRITICAL ? 2 * AMOUNT : AMOUNT;

  if (outcome == RP_REHEARSAL_CRITICAL)
    put(command, "crit", rp_node_new_bool(TRUE));
  if (outcome == RP_REHEARSAL_MISS && (aim == AIM_HARM || aim == AIM_HEAL))
    put(command, "miss", rp_node_new_bool(TRUE));
  else if (aim == AIM_HARM)
    put(command, "hurt", rp_node_new_int(outcome == RP_REHEARSAL_KILL ? FULL_HEALTH : amount));
  else if (aim == AIM_HEAL || aim == AIM_REVIVE)
    put(command, "heal", rp_node_new_int(amount));
}

static RpNode *
build_battle(Staging *staging, const char *arena)
{
  const RpRehearsal *rehearsal = staging->rehearsal;
  RpNode *command = rp_node_build(&rp_command_type, "attacker", rp_node_new_text(_("Performer")),
                                  "cmd", rp_node_new_text(rehearsal->move), NULL);

  staging->cast = rp_node_new_map(NULL, 0, FALSE);
  add_actor(staging, _("Performer"), rehearsal->performer, TRUE, build_own_health(staging), FALSE);
  put(&command, "target", add_targets(staging));
  if (staging->is_friendly)
    add_actor(staging, _("Enemy"), staging->enemy, FALSE, NULL, FALSE);
  if (staging->needs_reserve)
    add_actor(staging, _("Reserve"), staging->ally, TRUE, NULL, TRUE);
  if (staging->walks)
    put(&command, "path", rp_node_new_text(rehearsal->side == RP_SIDE_LEFT ? "6936" : "4714"));
  else if (staging->lands_results)
    put_result(&command, staging->aim, rehearsal->outcome);
  return rp_node_build(&rp_battle_type, "arena", rp_node_new_text(arena), "limit",
                       rp_node_new_int(2), "cast", staging->cast, "commands",
                       rp_node_new_list(&command, 1), NULL);
}

static RpNode *
build_open_grid(RpPoint size)
{
  g_autofree char *row = g_strnfill(size.x, '.');
  g_autofree RpNode **rows = g_new(RpNode *, size.y);

  for (int i = 0; i < size.y; i++)
    rows[i] = rp_node_new_text(row);
  return rp_node_build(&rp_grid_type, "cell", rp_node_new_int(GRID_CELL), "rows",
                       rp_node_new_list(rows, size.y), NULL);
}

/* Adds the arena of @staging to @arenas, unless an earlier rehearsal has, and returns its name. */
static const char *
add_arena(RpNode **arenas, const Staging *staging, RpNode *root)
{
  RpNode *familiar =
      staging->arena != NULL ? rp_node_get(rp_node_get(root, "arenas"), staging->arena) : NULL;
  gboolean is_familiar =
      !staging->walks && familiar != NULL && rp_node_get(familiar, "grid") == NULL;
  g_autofree char *copy = is_familiar ? g_strconcat("rehearsal in ", staging->arena, NULL) : NULL;
  const char *plain = staging->walks ? "rehearsal grid" : "rehearsal floor";
  const char *name = g_intern_string(is_familiar ? copy : plain);

  if (rp_node_get(*arenas, name) != rp_node_get(rp_node_get(root, "arenas"), name))
    return name;
  if (is_familiar)
    put(arenas, name, rp_node_ref(familiar));
  else
    put(arenas, name,
        rp_node_build(&rp_arena_type, "grid",
                      staging->walks ? build_open_grid(staging->grid_size) : NULL, NULL));
  return name;
}

/* Adds the characters of @cast to @characters, without machines to interrupt the move or own moves
 * to replace it. */
static void
add_characters(RpNode **characters, RpNode *root, RpNode *cast)
{
  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    const char *name = rp_node_get_text(rp_node_get_nth(cast, i), "character");
    RpNode *character = name != NULL ? rp_node_get(rp_node_get(root, "characters"), name) : NULL;

    if (character == NULL || rp_node_get(*characters, name) != NULL)
      continue;
    character = rp_node_with(character, "machine", NULL);
    put(&character, "moves", NULL);
    put(&character, "rules", NULL);
    put(characters, g_intern_string(name), character);
  }
}

RpNode *
rp_rehearsal_stage_all(RpNode *root, const RpRehearsal *rehearsals, guint n_rehearsals,
                       const RpMoveUses *uses)
{
  g_autofree RpEntry *battles = g_new(RpEntry, n_rehearsals);
  /* The project's arenas stay, for the steps that show their backdrops. */
  RpNode *own_arenas = rp_node_get(root, "arenas");
  RpNode *arenas = own_arenas != NULL ? rp_node_ref(own_arenas) : rp_node_new_map(NULL, 0, TRUE);
  RpNode *characters = rp_node_new_map(NULL, 0, TRUE);
  RpNode *staged = rp_node_with(root, "machines", NULL);

  for (guint i = 0; i < n_rehearsals; i++) {
    g_autofree char *name = g_strdup_printf("rehearsal %u", i + 1);
    Staging staging = { &rehearsals[i], .grid_size = { 20, 11 } };

    read_move(&staging, root, uses);
    borrow_setting(&staging, root, uses);
    battles[i] = (RpEntry){ g_intern_string(name),
                            build_battle(&staging, add_arena(&arenas, &staging, root)) };
    add_characters(&characters, root, staging.cast);
  }
  put(&staged, "battles", rp_node_new_map(battles, n_rehearsals, FALSE));
  put(&staged, "arenas", arenas);
  put(&staged, "characters", characters);
  return staged;
}

RpNode *
rp_rehearsal_stage(RpNode *root, const RpRehearsal *rehearsal)
{
  g_autoptr(RpMoveUses) uses = rp_move_uses_new(root);

  return rp_rehearsal_stage_all(root, rehearsal, 1, uses);
}
