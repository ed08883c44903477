#include "editor/sidebar/outline.h"

/* In the order that a designer meets them, which is not that of the file. */
static const char *const sections[] = {
  "battles",  "moves",  "machines", "characters", "sprites",
  "emitters", "arenas", "statuses", "formulas",   "reports",
};

/* These stay out of sight while they are empty. Their first thing is made elsewhere. */
static const char *const shy_sections[] = { "emitters", "formulas", "reports", NULL };

typedef struct {
  RpNode *root;
  char *text; /* casefolded */
  GCancellable *cancellable;
  GStrvBuilder *paths;
  guint n_matches;
  GArray *trail; /* the index of each child on the way down from the root */
} Search;

static void
add_path(GStrvBuilder *paths, const char *section, const char *name)
{
  g_autofree char *path = rp_path_join("", section, name, NULL);

  g_strv_builder_add(paths, path);
}

GStrv
rp_outline_list(RpNode *root, const char *const *folded)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  for (guint s = 0; s < G_N_ELEMENTS(sections); s++) {
    const RpNode *things = rp_node_get(root, sections[s]);

    if (things != NULL || !g_strv_contains(shy_sections, sections[s]))
      add_path(paths, sections[s], NULL);
    for (guint i = 0; !g_strv_contains(folded, sections[s]) && i < rp_node_get_length(things); i++)
      add_path(paths, sections[s], rp_node_get_key(things, i));
  }
  g_strv_builder_add(paths, RP_OUTLINE_SETTINGS);
  return g_strv_builder_end(paths);
}

static gboolean
contains(const Search *search, const char *text)
{
  g_autofree char *folded = text != NULL ? g_utf8_casefold(text, -1) : NULL;

  return folded != NULL && strstr(folded, search->text) != NULL;
}

static gboolean
value_matches(const Search *search, const RpNode *node)
{
  char digits[24];

  if (rp_node_get_kind(node) != RP_NODE_INT)
    return contains(search, rp_node_as_text(node));
  g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, rp_node_as_int(node));
  return g_str_equal(digits, search->text);
}

static void
add_match(Search *search)
{
  g_autofree char *path = g_strdup("");
  const RpNode *node = search->root;

  for (guint i = 0; i < search->trail->len; i++) {
    guint index = g_array_index(search->trail, guint, i);
    const char *key = rp_node_get_key(node, index);
    g_autofree char *parent = path;

    path = key != NULL ? rp_path_join(parent, key, NULL) : rp_path_index(parent, index);
    node = rp_node_get_nth(node, index);
  }
  if (search->n_matches++ == 0)
    g_strv_builder_add(search->paths, RP_OUTLINE_MATCHES);
  g_strv_builder_add(search->paths, path);
}

static void
search_within(Search *search, const RpNode *node)
{
  gboolean is_in_thing = search->trail->len >= 2;

  for (guint i = 0; i < rp_node_get_length(node) && search->n_matches < RP_OUTLINE_MAX_MATCHES &&
                    !g_cancellable_is_cancelled(search->cancellable);
       i++) {
    const RpNode *child = rp_node_get_nth(node, i);
    const char *name = rp_node_get_kind(node) == RP_NODE_MAP ? rp_node_get_key(node, i) : NULL;

    g_array_append_val(search->trail, i);
    if (is_in_thing && (contains(search, name) || value_matches(search, child)))
      add_match(search);
    search_within(search, child);
    g_array_set_size(search->trail, search->trail->len - 1);
  }
}

static void
search_names(Search *search, const char *section)
{
  const RpNode *things = rp_node_get(search->root, section);
  guint n_found = 0;

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    if (!contains(search, rp_node_get_key(things, i)))
      continue;
    if (n_found++ == 0)
      add_path(search->paths, section, NULL);
    add_path(search->paths, section, rp_node_get_key(things, i));
  }
}

static void
search_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;

  search->cancellable = cancellable;
  for (guint s = 0; s < G_N_ELEMENTS(sections); s++)
    search_names(search, sections[s]);
  search_within(search, search->root);
  g_task_return_pointer(task, g_strv_builder_end(search->paths), (GDestroyNotify)g_strfreev);
}

static void
search_free(Search *search)
{
  rp_node_unref(search->root);
  g_strv_builder_unref(search->paths);
  g_array_unref(search->trail);
  g_free(search->text);
  g_free(search);
}

void
rp_outline_search_async(RpNode *root, const char *text, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
  Search *search = g_new(Search, 1);

  *search = (Search){ rp_node_ref(root), g_utf8_casefold(text, -1), .paths = g_strv_builder_new(),
                      .trail = g_array_new(FALSE, FALSE, sizeof(guint)) };
  g_task_set_task_data(task, search, (GDestroyNotify)search_free);
  g_task_run_in_thread(task, search_in_thread);
}

GStrv
rp_outline_search_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
