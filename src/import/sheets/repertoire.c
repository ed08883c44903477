#include "import/sheets/repertoire.h"

#include "model/document/built-in-moves.h"
#include "model/document/name.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/dictionary.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

struct RpRepertoire {
  RpNode *moves;
  GHashTable *names; /* of the moves, by their folded names and ids */
  GHashTable *picks;
};

static void
enter(GHashTable *names, const RpNode *moves, const char *key)
{
  for (guint i = 0; i < rp_node_get_length(moves); i++) {
    const char *name = rp_node_get_key(moves, i);
    const char *word = key != NULL ? rp_node_get_text(rp_node_get_nth(moves, i), key) : name;

    if (word != NULL)
      g_hash_table_insert(names, rp_word_fold(word), (gpointer)name);
  }
}

RpRepertoire *
rp_repertoire_new(RpNode *root, GHashTable *picks)
{
  RpRepertoire self = { rp_node_ref(rp_node_get(root, "moves")),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), picks };

  enter(self.names, rp_built_in_moves_get(), NULL);
  enter(self.names, self.moves, "id");
  enter(self.names, self.moves, NULL);
  return g_memdup2(&self, sizeof self);
}

void
rp_repertoire_free(RpRepertoire *self)
{
  rp_node_unref(self->moves);
  g_hash_table_unref(self->names);
  g_free(self);
}

static RpNode *
find_move(const RpRepertoire *self, const char *name)
{
  RpNode *own = rp_node_get(self->moves, name);

  return own != NULL ? own : rp_node_get(rp_built_in_moves_get(), name);
}

gboolean
rp_repertoire_has(const RpRepertoire *self, const char *move)
{
  return find_move(self, move) != NULL;
}

static void
list_moves(const RpNode *character, GPtrArray *moves)
{
  const RpNode *rules = rp_node_get(character, "rules");

  for (guint i = 0; i < rp_node_get_length(rules); i++)
    g_ptr_array_add(moves,
                    (gpointer)g_intern_string(rp_node_get_text(rp_node_get_nth(rules, i), "move")));
}

char *
rp_repertoire_format(const RpNode *character)
{
  g_autoptr(GPtrArray) moves = g_ptr_array_new();

  list_moves(character, moves);
  g_ptr_array_add(moves, NULL);
  return g_strjoinv(", ", (char **)moves->pdata);
}

static void
add_move(const RpRepertoire *self, const char *text, GPtrArray *moves)
{
  g_autofree char *word = rp_name_from_text(text);
  g_autofree char *folded = rp_word_fold(word);
  const char *name =
      rp_repertoire_has(self, word) ? word : g_hash_table_lookup(self->names, folded);

  if (*word != '\0')
    g_ptr_array_add(moves, (gpointer)g_intern_string(name != NULL ? name : word));
}

/* A name may itself hold a separator. */
void
rp_repertoire_read(const RpRepertoire *self, const char *text, const RpNode *character,
                   GPtrArray *moves)
{
  static const char *const wide_separators[] = { "，", "；", "、" };
  g_autofree char *exported = rp_repertoire_format(character);
  g_autoptr(GString) list = g_string_new(text);
  g_auto(GStrv) words = NULL;

  if (g_str_equal(text, exported)) {
    list_moves(character, moves);
    return;
  }
  for (guint i = 0; i < G_N_ELEMENTS(wide_separators); i++)
    g_string_replace(list, wide_separators[i], ",", 0);
  words = rp_repertoire_has(self, text) ? g_strsplit(text, "\n", 1)
                                        : g_strsplit_set(list->str, RP_VALUE_SEPARATORS "\n", -1);
  for (char **word = words; *word != NULL; word++)
    add_move(self, *word, moves);
}

static RpNode *
new_rule(const RpRepertoire *self, const char *name)
{
  const RpNode *move = find_move(self, name);
  gboolean heals = move != NULL && rp_node_get_bool(move, "heals");

  return rp_node_build(&rp_rule_type, "move", rp_node_new_text(name), "pick",
                       heals ? rp_node_new_text("ally") : NULL, NULL);
}

/* A queue of the rules of @character for each move. */
static GHashTable *
index_rules(const RpNode *character)
{
  GHashTable *index =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_queue_free);
  const RpNode *rules = rp_node_get(character, "rules");

  for (guint i = 0; i < rp_node_get_length(rules); i++) {
    const char *move = rp_node_get_text(rp_node_get_nth(rules, i), "move");

    if (!g_hash_table_contains(index, move))
      g_hash_table_insert(index, (gpointer)move, g_queue_new());
    g_queue_push_tail(g_hash_table_lookup(index, move), rp_node_get_nth(rules, i));
  }
  return index;
}

RpNode *
rp_repertoire_make_rules(const RpRepertoire *self, const RpNode *character, GPtrArray *moves)
{
  g_autoptr(GHashTable) index = index_rules(character);
  g_autoptr(GArray) rules = rp_children_new(moves->len);

  if (moves->len == 0)
    list_moves(character, moves);
  for (guint i = 0; i < moves->len; i++) {
    GQueue *queue = g_hash_table_lookup(index, moves->pdata[i]);
    RpNode *kept = queue != NULL ? g_queue_pop_head(queue) : NULL;
    RpNode *rule = kept != NULL ? rp_node_ref(kept) : new_rule(self, moves->pdata[i]);
    RpNode *pick = g_hash_table_lookup(self->picks, moves->pdata[i]);

    if (pick != NULL && !g_str_equal(rp_node_as_text(pick), rp_node_get_text(rule, "pick")))
      rp_record_put(&rule, "pick", rp_node_ref(pick));
    rp_children_add(rules, NULL, rule);
  }
  return rp_children_to_list(rules);
}
