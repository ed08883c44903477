#include "analysis/surveys/move-uses.h"

#include "analysis/surveys/command-kinds.h"
#include "analysis/surveys/step-index.h"
#include "compile/ids.h"

typedef struct {
  RpMoveUse use;
  GHashTable *known; /* the same names as the performers */
} Entry;

struct RpMoveUses {
  RpNode *root;
  RpNode *characters;
  GHashTable *entries; /* by move name */
  GHashTable *skills;  /* from each cmd met so far to its move's name */
  GHashTable *homes;   /* from a character's name to the first battle that casts it */

  Entry *unused;
};

static Entry *
entry_new(void)
{
  Entry *entry = g_new0(Entry, 1);

  entry->use.performers = g_ptr_array_new();
  entry->known = g_hash_table_new(g_str_hash, g_str_equal);
  return entry;
}

static void
entry_free(gpointer data)
{
  Entry *entry = data;

  g_ptr_array_unref(entry->use.performers);
  g_hash_table_unref(entry->known);
  g_free(entry);
}

/* Borrows the use of @move, or returns NULL if that is NULL. */
static RpMoveUse *
note_use(RpMoveUses *uses, const char *move, const char *performer, RpUseFlags flags)
{
  Entry *entry;

  if (move == NULL)
    return NULL;
  entry = g_hash_table_lookup(uses->entries, move);
  if (entry == NULL) {
    entry = entry_new();
    g_hash_table_insert(uses->entries, (gpointer)move, entry);
  }
  entry->use.flags |= flags;
  if (performer != NULL && rp_node_get(uses->characters, performer) != NULL &&
      g_hash_table_add(entry->known, (gpointer)performer))
    g_ptr_array_add(entry->use.performers, (gpointer)performer);
  return &entry->use;
}

static const char *
resolve_skill(RpMoveUses *uses, const char *cmd)
{
  const char *move = g_hash_table_lookup(uses->skills, cmd);

  if (move == NULL) {
    move = rp_id_resolve(uses->root, "moves", cmd);
    g_hash_table_insert(uses->skills, (gpointer)cmd, (gpointer)move);
  }
  return move;
}

/* Notes the move that @performer, which may be NULL, plays for @cmd. */
static RpMoveUse *
note_skill(RpMoveUses *uses, const char *cmd, const char *performer, RpUseFlags flags)
{
  RpNode *character = performer != NULL ? rp_node_get(uses->characters, performer) : NULL;
  const char *own = rp_node_as_text(rp_node_get(rp_node_get(character, "moves"), cmd));

  return note_use(uses, own != NULL ? own : resolve_skill(uses, cmd), performer, flags);
}

static void
note_battle(RpMoveUses *uses, RpNode *battle)
{
  static const char *const scenes[] = { "opening", "between_waves", "ending" };
  RpNode *turns = rp_node_get(battle, "auto");
  g_autoptr(GHashTable) characters = g_hash_table_new(g_str_hash, g_str_equal);
  RpNode *cast = rp_node_get(battle, "cast");
  RpNode *commands = rp_battle_get_command_kinds(battle);

  for (guint i = 0; i < rp_node_get_length(cast); i++) {
    const char *id = rp_node_get_text(rp_node_get_nth(cast, i), "character");
    gpointer character = (gpointer)rp_id_resolve(uses->root, "characters", id);

    g_hash_table_insert(characters, (gpointer)rp_node_get_key(cast, i), character);
    if (character != NULL && !g_hash_table_contains(uses->homes, character))
      g_hash_table_insert(uses->homes, character, battle);
  }
  for (guint i = 0; i < rp_node_get_length(commands); i++) {
    RpNode *command = rp_node_get_nth(commands, i);
    const char *attacker = rp_node_get_text(command, "attacker");
    RpMoveUse *use = note_skill(uses, rp_node_get_text(command, "cmd"),
                                attacker != NULL ? g_hash_table_lookup(characters, attacker) : NULL,
                                RP_USE_COMMAND | (rp_command_heals(command) ? RP_USE_HEALING : 0));

    if (use != NULL && use->command == NULL) {
      use->command = command;
      use->cast = cast;
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS(scenes) && turns != NULL; i++)
    note_use(uses, rp_node_get_text(turns, scenes[i]), NULL, RP_USE_COMMAND);
}

static RpUseFlags
describe_pick(const char *pick)
{
  static const char *const friendly[] = { "ally", "allies", "self", "fallen", NULL };
  static const char *const wide[] = { "row", "all", "allies", NULL };

  return (g_strv_contains(friendly, pick) ? RP_USE_ON_ALLIES : 0) |
         (g_strv_contains(wide, pick) ? RP_USE_ON_SEVERAL : 0) |
         (g_str_equal(pick, "self") ? RP_USE_ON_SELF : 0);
}

/* @row is a turn rule, a trigger or a queue step. */
static void
note_row(RpMoveUses *uses, RpNode *row, const char *performer)
{
  note_skill(uses, rp_node_get_text(row, "move"), performer,
             RP_USE_RULE | describe_pick(rp_node_get_text(row, "pick")));
}

static void
note_rows(RpMoveUses *uses, RpNode *rows, const char *performer)
{
  for (guint i = 0; i < rp_node_get_length(rows); i++)
    note_row(uses, rp_node_get_nth(rows, i), performer);
}

static void
note_character(RpMoveUses *uses, const char *name, RpNode *character)
{
  RpNode *moves = rp_node_get(character, "moves");

  for (guint i = 0; i < rp_node_get_length(moves); i++)
    note_use(uses, rp_node_as_text(rp_node_get_nth(moves, i)), name, RP_USE_OWN_MOVE);
  note_rows(uses, rp_node_get(character, "rules"), name);
  note_rows(uses, rp_node_get(character, "on"), name);
}

/* A queued move is a command of its own, and any other is a part of what plays it. */
static void
note_step(RpMoveUses *uses, RpNode *step, const char *move, const char *performer)
{
  if (rp_type_find_field(rp_node_get_record_type(step), "pick") != NULL)
    note_row(uses, step, performer);
  else
    note_use(uses, move, performer, RP_USE_PART);
}

static void
note_part(RpMoveUses *uses, const RpStepPlace *place)
{
  const char *move = rp_node_as_text(rp_node_get(place->step, "move"));
  RpMoveUse *use = note_use(uses, move, NULL, 0);

  if (move == NULL)
    return;
  if (use->caller == NULL && place->state == NULL)
    use->caller = place->owner;
  note_step(uses, place->step, move, NULL);
  if (place->state == NULL || !rp_step_applies_to(place->step, "self"))
    return;
  for (guint i = 0; i < rp_node_get_length(uses->characters); i++) {
    const char *machine = rp_node_get_text(rp_node_get_nth(uses->characters, i), "machine");

    if (g_strcmp0(machine, place->owner) == 0)
      note_step(uses, place->step, move, rp_node_get_key(uses->characters, i));
  }
}

RpMoveUses *
rp_move_uses_sample(RpNode *root, gsize n_commands)
{
  RpMoveUses *uses = g_new0(RpMoveUses, 1);
  g_autoptr(GArray) places = rp_steps_list(root);
  RpNode *battles = rp_node_get(root, "battles");
  RpNode *statuses = rp_node_get(root, "statuses");

  uses->root = root;
  uses->characters = rp_node_get(root, "characters");
  uses->entries = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, entry_free);
  uses->skills = g_hash_table_new(g_str_hash, g_str_equal);
  uses->homes = g_hash_table_new(g_str_hash, g_str_equal);
  uses->unused = entry_new();
  for (guint i = 0; i < rp_node_get_length(battles) && n_commands > 0; i++) {
    RpNode *battle = rp_node_get_nth(battles, i);

    note_battle(uses, battle);
    n_commands -= MIN(n_commands, rp_node_get_length(rp_node_get(battle, "commands")));
  }
  for (guint i = 0; i < rp_node_get_length(uses->characters); i++)
    note_character(uses, rp_node_get_key(uses->characters, i),
                   rp_node_get_nth(uses->characters, i));
  for (guint i = 0; i < rp_node_get_length(statuses); i++)
    note_rows(uses, rp_node_get(rp_node_get_nth(statuses, i), "on"), NULL);
  for (guint i = 0; i < places->len; i++)
    note_part(uses, &g_array_index(places, RpStepPlace, i));
  return uses;
}

RpMoveUses *
rp_move_uses_new(RpNode *root)
{
  return rp_move_uses_sample(root, G_MAXSIZE);
}

void
rp_move_uses_free(RpMoveUses *uses)
{
  g_hash_table_unref(uses->entries);
  g_hash_table_unref(uses->skills);
  g_hash_table_unref(uses->homes);
  entry_free(uses->unused);
  g_free(uses);
}

const RpMoveUse *
rp_move_uses_get(const RpMoveUses *uses, const char *move)
{
  const Entry *entry = g_hash_table_lookup(uses->entries, move);

  return &(entry != NULL ? entry : uses->unused)->use;
}

RpNode *
rp_move_uses_find_battle(const RpMoveUses *uses, const char *character)
{
  return character != NULL ? g_hash_table_lookup(uses->homes, character) : NULL;
}
