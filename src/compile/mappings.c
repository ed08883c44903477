#include "compile/mappings.h"

#include "compile/ids.h"
#include "model/document/built-in-moves.h"

/* One table of codes as it is filled. The first meaning of a code counts. */
typedef struct {
  RpCompiler *compiler;
  GHashTable *seen;
  RpSlice slice;
} Codes;

static void
add_code(Codes *codes, const char *code, const char *meaning)
{
  RpCodeRecord record;

  if (code == NULL || meaning == NULL || !g_hash_table_add(codes->seen, (gpointer)code))
    return;
  record.code = rp_compile_string(codes->compiler, code);
  record.meaning = rp_compile_string(codes->compiler, meaning);
  rp_compiler_add(codes->compiler, RP_TABLE_CODE, &record);
  codes->slice.count++;
}

/* Each thing goes by its name, and then by its id. */
static void
add_things(Codes *codes, const RpNode *things)
{
  for (guint i = 0; i < rp_node_get_length(things); i++)
    add_code(codes, rp_node_get_key(things, i), rp_node_get_key(things, i));
  for (guint i = 0; i < rp_node_get_length(things); i++) {
    const RpNode *thing = rp_node_get_nth(things, i);

    if (rp_type_find_field(rp_node_get_record_type(thing), "id") != NULL)
      add_code(codes, rp_node_get_text(thing, "id"), rp_node_get_key(things, i));
  }
}

/* The mapping's table @key, and after it the project's things under the same key. */
static RpSlice
compile_codes(RpCompiler *compiler, RpNode *mapping, const char *key)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  Codes codes = { compiler, seen, rp_compiler_open_slice(compiler, RP_TABLE_CODE) };
  RpNode *table =
      rp_type_find_field(&rp_report_type, key) != NULL ? rp_node_get(mapping, key) : NULL;

  for (guint i = 0; i < rp_node_get_length(table); i++)
    add_code(&codes, rp_node_get_key(table, i), rp_node_as_text(rp_node_get_nth(table, i)));
  if (rp_type_find_field(&rp_project_type, key) != NULL)
    add_things(&codes, rp_node_get(compiler->root, key));
  if (g_str_equal(key, rp_moves.key))
    add_things(&codes, rp_built_in_moves_get());
  return codes.slice;
}

static RpSlice
compile_own_moves(RpCompiler *compiler)
{
  RpNode *characters = rp_node_get(compiler->root, "characters");
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_OWN_MOVES);

  for (guint i = 0; i < rp_node_get_length(characters); i++) {
    RpNode *moves = rp_node_get(rp_node_get_nth(characters, i), "moves");
    RpOwnMovesRecord record = { .cmds = rp_compiler_open_slice(compiler, RP_TABLE_NAME) };

    if (rp_node_get_length(moves) == 0)
      continue;
    record.character = rp_compile_string(compiler, rp_node_get_key(characters, i));
    for (; record.cmds.count < (int)rp_node_get_length(moves); record.cmds.count++)
      rp_compiler_add(
          compiler, RP_TABLE_NAME,
          &(int){ rp_compile_string(compiler, rp_node_get_key(moves, record.cmds.count)) });
    rp_compiler_add(compiler, RP_TABLE_OWN_MOVES, &record);
    slice.count++;
  }
  return slice;
}

/* Fills in the texts of a @record of @table from the same keys of @part. */
static void
compile_selectors(RpCompiler *compiler, RpNode *part, RpTableId table, gpointer record)
{
  int *word = record;

  for (const RpMember *member = rp_layouts[table].members; member->key != NULL;
       word += member++->n_words) {
    if (member->kind == RP_MEMBER_STRING)
      *word = rp_compile_string(compiler, rp_node_get_text(part, member->key));
  }
}

static gboolean
has_own_end(RpNode *root)
{
  const char *move = rp_id_resolve(root, rp_moves.key, "end");

  return !g_str_equal(move, "end") || rp_node_get(rp_node_get(root, rp_moves.key), move) != NULL;
}

int
rp_compile_mapping(RpCompiler *compiler, const char *name, RpNode *mapping)
{
  RpNode *results = rp_node_get(mapping, "results");
  RpNode *roster = rp_node_get(mapping, "roster");
  RpPoint first_slots =
      roster != NULL ? rp_node_get_point(roster, "first_slots") : (RpPoint){ 1, 1 };
  RpMappingRecord record = {
    .name = rp_compile_string(compiler, name),
    .results.negative_hurts = g_strcmp0(rp_node_get_text(results, "negative"), "hurt") == 0,
    .roster.first_slots = { first_slots.x, first_slots.y },
    .declares = !has_own_end(compiler->root),
  };

  compile_selectors(compiler, rp_node_get(mapping, "actions"), RP_TABLE_MAPPED_ACTIONS,
                    &record.actions);
  compile_selectors(compiler, results, RP_TABLE_MAPPED_RESULTS, &record.results);
  compile_selectors(compiler, roster, RP_TABLE_MAPPED_ROSTER, &record.roster);
  record.winner = rp_compile_string(compiler, rp_node_get_text(mapping, "winner"));
  record.kinds = compile_codes(compiler, mapping, "kinds");
  record.sides = compile_codes(compiler, mapping, "sides");
  record.winners = compile_codes(compiler, mapping, "winners");
  record.moves = compile_codes(compiler, mapping, "moves");
  record.own_moves = compile_own_moves(compiler);
  record.characters = compile_codes(compiler, mapping, "characters");
  record.statuses = compile_codes(compiler, mapping, "statuses");
  return rp_compiler_add(compiler, RP_TABLE_MAPPING, &record);
}

void
rp_compile_mappings(RpCompiler *compiler)
{
  RpNode *mappings = rp_node_get(compiler->root, "reports");

  for (guint i = 0; i < rp_node_get_length(mappings); i++)
    rp_compile_mapping(compiler, rp_node_get_key(mappings, i), rp_node_get_nth(mappings, i));
}
