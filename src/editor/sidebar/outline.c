#include "editor/sidebar/outline.h"

#include "model/editing/folders.h"
#include "model/fields/types.h"

/* These come first, and show even while they are empty. */
static const char *const common_sections[] = {
  "battles", "moves", "machines", "characters", "sprites", "arenas", "statuses", NULL,
};

/* Rows */

RpRowKind
rp_outline_get_kind(const char *row)
{
  guint depth = 0;

  for (const char *c = row; *c != '\0'; c++)
    depth += *c == '/';
  if (row[0] == '/')
    return depth == 1 ? RP_ROW_SECTION : depth == 2 ? RP_ROW_THING : RP_ROW_MATCH;
  if (row[0] == ':')
    return RP_ROW_SOUND;
  if (depth > 0)
    return RP_ROW_FOLDER;
  return row[0] == '\0'                        ? RP_ROW_SETTINGS
         : g_str_equal(row, RP_OUTLINE_SOUNDS) ? RP_ROW_SOUNDS
                                               : RP_ROW_MATCHES;
}

const RpField *
rp_outline_get_section(const char *row)
{
  const char *start = row + (row[0] == '/');
  g_autofree char *key = g_strndup(start, strcspn(start, "/"));
  const RpField *field = rp_type_find_field(&rp_project_type, key);

  return field != NULL && rp_field_is_map(field) ? field : NULL;
}

char *
rp_outline_get_folder(RpNode *root, const char *row)
{
  RpRowKind kind = rp_outline_get_kind(row);

  if (kind == RP_ROW_FOLDER)
    return g_strdup(strchr(row, '/') + 1);
  return rp_folder_of(kind == RP_ROW_THING ? rp_path_lookup(root, row) : NULL);
}

char *
rp_outline_name_folder(const RpField *section, const char *folder)
{
  return *folder != '\0' ? g_strconcat(section->key, "/", folder, NULL)
                         : g_strconcat("/", section->key, NULL);
}

GPtrArray *
rp_outline_list_sections(void)
{
  GPtrArray *sections = g_ptr_array_new();

  for (const char *const *key = common_sections; *key != NULL; key++)
    g_ptr_array_add(sections, (gpointer)rp_type_find_field(&rp_project_type, *key));
  for (const RpField *field = rp_project_type.fields; field->key != NULL; field++) {
    if (rp_field_is_map(field) && field->type != NULL &&
        !g_strv_contains(common_sections, field->key))
      g_ptr_array_add(sections, (gpointer)field);
  }
  return sections;
}

/* Listing */

/* A thing in its folder, or an empty folder. */
typedef struct {
  char *folder;
  const char *name; /* NULL for the latter */
  char *order;      /* by which "hero-4" comes before "Hero-39" */
} Entry;

static void
clear_entry(gpointer entry)
{
  g_free(((Entry *)entry)->folder);
  g_free(((Entry *)entry)->order);
}

static GArray *
entries_new(void)
{
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));

  g_array_set_clear_func(entries, clear_entry);
  return entries;
}

/* Takes @folder. */
static void
add_entry(GArray *entries, char *folder, const char *name)
{
  g_autofree char *folded = g_utf8_casefold(name != NULL ? name : "", -1);
  Entry entry = { folder, name, g_utf8_collate_key_for_filename(folded, -1) };

  g_array_append_val(entries, entry);
}

/* Within any folder, those below it come before its own things. */
static int
compare_entries(gconstpointer a, gconstpointer b)
{
  const char *one = ((const Entry *)a)->folder, *other = ((const Entry *)b)->folder;

  if (g_str_equal(one, other))
    return strcmp(((const Entry *)a)->order, ((const Entry *)b)->order);
  if (*one == '\0' || *other == '\0')
    return (*one == '\0') - (*other == '\0');
  for (; *one == *other && *one != '\0'; one++)
    other++;
  return (*one == '/' ? -1 : (guchar)*one) - (*other == '/' ? -1 : (guchar)*other);
}

static gboolean
is_among(GStrv rows, const char *row)
{
  return rows != NULL && g_strv_contains((const char *const *)rows, row);
}

/* Adds the headings down to @folder that the @previous one does not share. Returns whether they are
 * all unfolded. */
static gboolean
enter_folder(GStrvBuilder *rows, const RpField *section, const char *folder, const char *previous,
             GStrv folded)
{
  g_autofree char *parent = rp_path_get_parent(folder);
  g_autofree char *row = rp_outline_name_folder(section, folder);

  if (*folder != '\0' && !enter_folder(rows, section, parent, previous, folded))
    return FALSE;
  if (*folder != '\0' && !rp_path_is_within(previous, folder))
    g_strv_builder_add(rows, row);
  return !is_among(folded, row);
}

static void
add_section(GStrvBuilder *rows, const RpField *section, GArray *entries, GStrv folded)
{
  g_autofree char *heading = rp_outline_name_folder(section, "");
  gboolean is_open = !is_among(folded, heading);
  const char *previous = "";

  g_strv_builder_add(rows, heading);
  g_array_sort(entries, compare_entries);
  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index(entries, Entry, i);
    g_autofree char *path = rp_path_join(heading, entry->name, NULL);

    if (!g_str_equal(entry->folder, previous))
      is_open = enter_folder(rows, section, entry->folder, previous, folded);
    if (is_open && entry->name != NULL)
      g_strv_builder_add(rows, path);
    previous = entry->folder;
  }
}

static void
add_sounds(GStrvBuilder *rows, const RpOutlineExtras *extras)
{
  if (extras->sounds == NULL || extras->sounds[0] == NULL)
    return;
  g_strv_builder_add(rows, RP_OUTLINE_SOUNDS);
  for (char **path = extras->sounds; *path != NULL && !is_among(extras->folded, RP_OUTLINE_SOUNDS);
       path++) {
    g_autofree char *row = g_strconcat(":", *path, NULL);

    g_strv_builder_add(rows, row);
  }
}

GStrv
rp_outline_list(RpNode *root, const RpOutlineExtras *extras)
{
  g_autoptr(GStrvBuilder) rows = g_strv_builder_new();
  g_autoptr(GPtrArray) sections = rp_outline_list_sections();

  for (guint s = 0; s < sections->len; s++) {
    const RpField *section = sections->pdata[s];
    const RpNode *things = rp_node_get(root, section->key);
    g_auto(GStrv) empty = rp_folders_list_empty(root, section->key);
    g_autoptr(GArray) entries = entries_new();

    for (guint i = 0; i < rp_node_get_length(things); i++)
      add_entry(entries, rp_folder_of(rp_node_get_nth(things, i)), rp_node_get_key(things, i));
    for (char **folder = empty; *folder != NULL; folder++)
      add_entry(entries, g_strdup(*folder), NULL);
    if (entries->len > 0 || g_strv_contains(common_sections, section->key))
      add_section(rows, section, entries, extras->folded);
  }
  add_sounds(rows, extras);
  g_strv_builder_add(rows, RP_OUTLINE_SETTINGS);
  return g_strv_builder_end(rows);
}

/* Searching */

typedef struct {
  RpNode *root;
  char *text; /* casefolded */
  GCancellable *cancellable;
  GStrvBuilder *paths;
  guint n_matches;
  GArray *trail; /* the index of each child on the way down from the root */
} Search;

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
    g_autofree char *parent = path;

    path = rp_path_nth(parent, node, index);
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

    if (search->trail->len == 2 && g_strcmp0(rp_node_get_key(node, i), "folder") == 0)
      continue;
    g_array_append_val(search->trail, i);
    if (is_in_thing && (contains(search, name) || value_matches(search, child)))
      add_match(search);
    search_within(search, child);
    g_array_set_size(search->trail, search->trail->len - 1);
  }
}

static void
search_names(Search *search, const RpField *section)
{
  const RpNode *things = rp_node_get(search->root, section->key);
  g_autoptr(GArray) entries = entries_new();

  for (guint i = 0; i < rp_node_get_length(things); i++) {
    g_autofree char *folder = rp_folder_of(rp_node_get_nth(things, i));

    if (contains(search, rp_node_get_key(things, i)) || contains(search, folder))
      add_entry(entries, g_steal_pointer(&folder), rp_node_get_key(things, i));
  }
  if (entries->len > 0)
    add_section(search->paths, section, entries, NULL);
}

static void
search_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) sections = rp_outline_list_sections();
  Search *search = data;

  search->cancellable = cancellable;
  for (guint s = 0; s < sections->len; s++)
    search_names(search, sections->pdata[s]);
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
