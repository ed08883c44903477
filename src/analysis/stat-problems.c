#include "analysis/stat-problems.h"

#include <glib/gi18n.h>

#include "model/expression.h"
#include "model/references.h"
#include "model/walk.h"

typedef struct {
  RpNode *root;
  GHashTable *known;
  gboolean knows_battles;
  GPtrArray *problems;
} Search;

static void
learn_stats(Search *search, RpNode *root)
{
  static const RpNames sets[] = { RP_NAMES_STAT, RP_NAMES_STATUS };

  for (guint i = 0; i < G_N_ELEMENTS(sets); i++) {
    g_auto(GStrv) names = rp_references_list_names(root, sets[i], "");

    for (char **name = names; *name != NULL; name++)
      g_hash_table_add(search->known, g_strdup(*name));
  }
}

/* Battles hold all the commands, so they are read only for a name that is found nowhere else. */
static gboolean
is_known(Search *search, const char *name)
{
  if (!g_hash_table_contains(search->known, name) && !search->knows_battles) {
    learn_stats(search, search->root);
    search->knows_battles = TRUE;
  }
  return g_hash_table_contains(search->known, name);
}

static gboolean
is_stat(const RpTerm *term)
{
  const RpField facts = { .choices = rp_expression_actor_names };

  return term->kind == RP_TERM_NAME && !g_str_equal(term->scope, "cmd") &&
         rp_field_find_choice(&facts, term->text) == NULL;
}

static gboolean
holds_expression(const RpField *field, gpointer user_data)
{
  return field->kind == RP_KIND_EXPRESSION;
}

static char *
check_expression(const RpWalkPlace *place, const char *source, gpointer user_data)
{
  Search *search = user_data;
  g_autoptr(GArray) terms = rp_expression_parse(source, NULL, NULL);

  for (guint i = 0; terms != NULL && i < terms->len; i++) {
    const RpTerm *term = &g_array_index(terms, RpTerm, i);

    if (is_stat(term) && !is_known(search, term->text)) {
      g_autofree char *path = rp_walk_place_get_path(place);

      rp_problems_add(search->problems, RP_SEVERITY_WARNING, "unknown-stat", path,
                      _("Nothing gives an actor the stat “%s”, so it is always 0"), term->text);
      break;
    }
  }
  return NULL;
}

void
rp_stat_problems_find(RpNode *root, GPtrArray *problems)
{
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(RpNode) library = rp_node_with(root, "battles", NULL);
  Search search = { root, known, .problems = problems };

  learn_stats(&search, library);
  rp_node_unref(rp_walk(library, &(RpWalker){ holds_expression, check_expression, NULL, &search }));
}
