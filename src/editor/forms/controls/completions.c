#include "editor/forms/controls/completions.h"

#include <glib/gi18n.h>

#include "art/skeleton/survey.h"
#include "editor/forms/controls/expression-hints.h"
#include "editor/previews/sounds.h"
#include "model/document/languages.h"
#include "model/editing/offers.h"
#include "model/fields/types.h"

typedef struct {
  RpNode *root;
  RpArtLibrary *art;
  const RpField *field;
  char *path;
  char *word;
  char *performer; /* who rehearses moves, or NULL */
  GFile *folder;   /* to look for sounds in, or NULL */
} Query;

static Query *
query_new(RpSlot *slot, const char *word)
{
  RpSession *session = rp_slot_get_session(slot);
  Query *query = g_new(Query, 1);

  *query = (Query){ rp_node_ref(rp_session_get_root(session)),
                    g_object_ref(rp_session_get_art(session)),
                    rp_slot_get_field(slot),
                    g_strdup(rp_slot_get_path(slot)),
                    g_strdup(word),
                    g_strdup(rp_session_get_state(session, "performer")) };
  return query;
}

static void
query_free(Query *query)
{
  rp_node_unref(query->root);
  g_object_unref(query->art);
  g_free(query->path);
  g_free(query->word);
  g_free(query->performer);
  g_clear_object(&query->folder);
  g_free(query);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, query_free)

static RpNode *
get_named(const RpNode *root, const char *section, const char *name)
{
  return name != NULL ? rp_node_get(rp_node_get(root, section), name) : NULL;
}

static void
add_keys(GArray *options, const RpNode *map, const char *detail)
{
  for (guint i = 0; i < rp_node_get_length(map); i++) {
    if (rp_options_find(options, rp_node_get_key(map, i)) == NULL)
      rp_options_add(options, rp_node_get_key(map, i), NULL, detail);
  }
}

/* In a move, the clips, markers and points of whoever rehearses it come first. */
static GArray *
list_performer_names(const Query *query)
{
  const RpNode *character = get_named(query->root, "characters", query->performer);
  const RpNode *sprite = get_named(query->root, "sprites", rp_node_get_text(character, "sprite"));
  const RpNode *clips = rp_node_get(sprite, "clips");
  const char *within_clip = query->field->refers == RP_NAMES_MARKER  ? "markers"
                            : query->field->refers == RP_NAMES_POINT ? "points"
                                                                     : NULL;
  GArray *options = rp_options_new();

  /* An optional clip is that of a sprite which the step names itself. */
  if ((query->field->optional && query->field->refers == RP_NAMES_CLIP) ||
      !rp_path_is_within(query->path, "/moves"))
    return options;
  if (query->field->refers == RP_NAMES_CLIP) {
    add_keys(options, rp_node_get(sprite, "aliases"), query->performer);
    add_keys(options, clips, query->performer);
  }
  for (guint i = 0; within_clip != NULL && i < rp_node_get_length(clips); i++)
    add_keys(options, rp_node_get(rp_node_get_nth(clips, i), within_clip), query->performer);
  return options;
}

static void
add_bones_of(GArray *options, GHashTable *seen, RpArtLibrary *art, const RpNode *sprite,
             const char *owner)
{
  g_auto(GStrv) bones =
      rp_skeleton_list_names(art, rp_sprite_find_skeletal_clip(sprite), RP_SKELETON_BONES);
  g_autofree char *detail = g_strdup_printf(_("bone of %s"), owner);

  for (char **bone = bones; *bone != NULL; bone++) {
    if (!g_hash_table_contains(seen, *bone))
      g_hash_table_add(seen, rp_options_add(options, *bone, NULL, detail)->key);
  }
}

/* Each bone is a point. Those of whoever rehearses come first. */
static void
add_bones(GArray *options, const Query *query)
{
  const RpNode *sprites = rp_node_get(query->root, "sprites");
  const char *worn =
      rp_node_get_text(get_named(query->root, "characters", query->performer), "sprite");
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < options->len; i++)
    g_hash_table_add(seen, g_array_index(options, RpOption, i).key);
  if (worn != NULL)
    add_bones_of(options, seen, query->art, rp_node_get(sprites, worn), worn);
  for (guint i = 0; i < rp_node_get_length(sprites); i++)
    add_bones_of(options, seen, query->art, rp_node_get_nth(sprites, i),
                 rp_node_get_key(sprites, i));
}

static GArray *
list_names(const Query *query)
{
  const RpField events = { .choices = rp_engine_events };
  g_auto(GStrv) names = query->field->refers == RP_NAMES_SOUND
                            ? rp_sounds_list(query->root, query->folder)
                            : rp_offers_list_values(query->root, query->path);
  g_autoptr(GArray) preferred = list_performer_names(query);
  GArray *options = rp_options_filter(preferred, "");

  for (char **name = names; *name != NULL; name++) {
    const RpChoice *event =
        query->field->refers == RP_NAMES_EVENT ? rp_field_find_choice(&events, *name) : NULL;

    if (rp_options_find(preferred, *name) == NULL)
      rp_options_add(options, *name, NULL, event != NULL ? _(event->label) : NULL);
  }
  if (query->field->refers == RP_NAMES_POINT)
    add_bones(options, query);
  for (const RpChoice *language = rp_common_languages;
       query->field->refers == RP_NAMES_LANGUAGE && language->key != NULL; language++) {
    if (rp_options_find(options, language->key) == NULL)
      rp_options_add(options, language->key, NULL, language->label);
  }
  return options;
}

static GArray *
answer(const Query *query)
{
  g_autoptr(GArray) options =
      query->field->kind == RP_KIND_EXPRESSION || rp_field_holds_values(query->field)
          ? rp_expression_list_completions(query->root, query->path, query->word)
          : list_names(query);

  return rp_options_filter(options, query->word);
}

GArray *
rp_completions_list(RpSlot *slot, const char *word)
{
  g_autoptr(Query) query = query_new(slot, word);

  return answer(query);
}

static void
answer_in_task(GTask *task, gpointer source, gpointer query, GCancellable *cancellable)
{
  g_task_return_pointer(task, answer(query), (GDestroyNotify)g_array_unref);
}

void
rp_completions_list_async(RpSlot *slot, const char *word, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
  RpSession *session = rp_slot_get_session(slot);
  Query *query = query_new(slot, word);

  g_task_set_task_data(task, query, (GDestroyNotify)query_free);
  if (query->field->refers == RP_NAMES_SOUND &&
      g_set_object(&query->folder, rp_session_get_saved_folder(session)))
    g_task_run_in_thread(task, answer_in_task);
  else
    rp_session_run_pass(session, task, answer_in_task);
}

GArray *
rp_completions_list_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
