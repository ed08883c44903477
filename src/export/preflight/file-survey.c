/* The memo has a result for each sound, and for each thing with other files, such as a sprite. */
#include "export/preflight/file-survey.h"

#include "compile/problem.h"
#include "model/document/files.h"
#include "model/tree/path.h"

typedef struct {
  RpNode *root;
  RpArtLibrary *art;
  RpMemo *memo;
  GCancellable *cancellable;
  GPtrArray *problems;
  RpInputSet *inputs; /* NULL if they are not wanted */
  GHashTable *done;   /* a set of keys */
} Survey;

static void
add_problem(const char *path, const GError *error, gpointer problems)
{
  gboolean missing = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  if (error->domain == RP_ART_WARNING)
    rp_problems_add(problems, RP_SEVERITY_WARNING,
                    error->code == RP_ART_WARNING_UNREAD ? "unread-art" : "outdated-sprite", path,
                    "%s", error->message);
  else
    rp_problems_add(problems, RP_SEVERITY_ERROR, missing ? "missing-file" : "unusable-file", path,
                    "%s", error->message);
}

/* A project that has only the thing which the place at @path is in. */
static RpNode *
single_out(RpNode *root, const char *path)
{
  g_autofree char *section_path = rp_path_get_parent(path);
  g_autofree char *section = rp_path_get_leaf(section_path);
  g_autofree char *name = rp_path_get_leaf(path);
  RpEntry thing = { g_intern_string(name), rp_node_ref(rp_path_lookup(root, path)) };

  return rp_node_build(rp_node_get_record_type(root), g_intern_string(section),
                       rp_node_new_map(&thing, 1, TRUE), NULL);
}

static void
add_input(gpointer path, gpointer inputs)
{
  rp_input_set_add(inputs, path);
}

static void
adopt_input(gpointer id, gpointer name, gpointer inputs)
{
  g_hash_table_insert(inputs, g_strdup(id), g_strdup(name));
}

static void
check_thing(const Survey *survey, const char *path, GPtrArray *found)
{
  g_autoptr(RpNode) alone = single_out(survey->root, path);
  /* This also has the memo hear of the pages of an atlas that art was imported from. */
  g_autoptr(RpInputSet) inputs = rp_art_library_list_inputs(survey->art, alone);

  rp_art_library_check(survey->art, alone, add_problem, found, NULL);
  if (survey->inputs != NULL)
    g_hash_table_foreach(inputs, adopt_input, survey->inputs);
}

/* Checks the thing at @path, or else the @sound that is named there. */
static void
check_part(const Survey *survey, const char *key, const char *path, const char *sound)
{
  g_autoptr(GPtrArray) found = rp_problems_new();
  g_autoptr(GError) error = NULL;

  rp_memo_listen(survey->memo);
  if (sound == NULL)
    check_thing(survey, path, found);
  else if (!rp_art_library_check_sound(survey->art, sound, &error))
    add_problem(path, error, found);
  /* An error may have a cause outside the file's contents, such as its permissions. */
  rp_memo_keep(survey->memo, key,
               rp_problems_find_error(found) == NULL ? rp_problems_pack(found) : NULL);
  g_ptr_array_extend_and_steal(survey->problems, g_steal_pointer(&found));
}

static void
survey_part(const Survey *survey, const char *key, const char *path, const char *sound)
{
  GVariant *known = rp_memo_recall(survey->memo, key);

  if (known == NULL) {
    check_part(survey, key, path, sound);
    return;
  }
  rp_problems_unpack(survey->problems, known);
  if (survey->inputs != NULL)
    rp_memo_visit_files(survey->memo, key, add_input, survey->inputs);
}

static char *
survey_file(const char *file, const RpField *field, const char *path, gpointer user_data)
{
  const Survey *survey = user_data;
  gboolean is_sound = field->refers == RP_NAMES_SOUND;
  g_autofree char *thing = rp_path_truncate(path, 2);
  char *key = is_sound ? g_strconcat("sound\n", file, NULL) : g_strconcat("files\n", thing, NULL);

  if (survey->inputs != NULL) {
    g_autoptr(GFile) named =
        g_file_resolve_relative_path(rp_art_library_get_folder(survey->art), file);

    rp_input_set_add(survey->inputs, g_file_peek_path(named));
  }
  /* A sound that is faulty is reported at each place that names it. */
  if ((g_hash_table_add(survey->done, key) || is_sound) &&
      !g_cancellable_is_cancelled(survey->cancellable))
    survey_part(survey, key, is_sound ? path : thing, is_sound ? file : NULL);
  return NULL;
}

static void
go_through(Survey survey)
{
  g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  survey.done = done;
  rp_node_unref(rp_files_rewrite(survey.root, survey_file, &survey));
}

void
rp_file_survey_find_problems(RpNode *root, RpArtLibrary *art, RpMemo *memo, GPtrArray *problems,
                             GCancellable *cancellable)
{
  if (memo != NULL)
    go_through((Survey){ root, art, memo, cancellable, problems });
  else
    rp_art_library_check(art, root, add_problem, problems, cancellable);
}

RpInputSet *
rp_file_survey_list_inputs(RpNode *root, RpArtLibrary *art, RpMemo *memo)
{
  g_autoptr(GPtrArray) problems = rp_problems_new();
  RpInputSet *inputs = memo != NULL ? rp_input_set_new() : rp_art_library_list_inputs(art, root);

  if (memo != NULL)
    go_through((Survey){ root, art, memo, NULL, problems, inputs });
  return inputs;
}
