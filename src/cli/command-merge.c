/* riposte-cli merge: a git merge driver for projects. */
#include <string.h>

#include "cli/console.h"
#include "model/io/input.h"
#include "model/io/output.h"
#include "model/merging/marks.h"
#include "model/merging/versions.h"

enum {
  BASE,
  OURS,
  THEIRS
};

static char *shown_name;

/* A version that is too large to read cannot go between marks, so @cause does. Git has the version,
 * and the marks keep the file from being taken for merged. */
static void
append_marks(GFile *file, const GError *cause)
{
  g_autoptr(GBytes) nothing = g_bytes_new_static("", 0);
  g_autoptr(GBytes) message = g_bytes_new(cause->message, strlen(cause->message));
  g_autoptr(GBytes) marks = rp_marks_enclose(nothing, message);
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileOutputStream) stream = g_file_append_to(file, G_FILE_CREATE_NONE, NULL, &error);

  if (stream == NULL || !g_output_stream_printf(G_OUTPUT_STREAM(stream), NULL, NULL, &error, "\n%s",
                                                (const char *)g_bytes_get_data(marks, NULL)))
    g_printerr("%s\n", error->message);
}

static GPtrArray *
load_versions(const RpCliCall *call, GError **error)
{
  g_autoptr(GPtrArray) versions = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

  for (int i = BASE; i <= THEIRS; i++) {
    g_autoptr(GFile) file = g_file_new_for_path(call->operands[i]);
    GBytes *text = rp_input_load(file, NULL, NULL, error);

    if (text == NULL)
      return NULL;
    g_ptr_array_add(versions, text);
  }
  return g_steal_pointer(&versions);
}

static gboolean
merge(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) our_file = g_file_new_for_path(call->operands[OURS]);
  g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *name =
      g_filename_display_name(shown_name != NULL ? shown_name : call->operands[OURS]);
  g_autoptr(GError) fault = NULL;
  g_autoptr(GPtrArray) versions = load_versions(call, &fault);
  g_autoptr(GBytes) merged = NULL;

  if (versions == NULL) {
    if (g_error_matches(fault, RP_INPUT_ERROR, RP_INPUT_ERROR_LIMIT))
      append_marks(our_file, fault);
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
  }
  merged = rp_merge_versions(versions->pdata[BASE], versions->pdata[OURS], versions->pdata[THEIRS],
                             conflicts);
  for (guint i = 0; i < conflicts->len; i++)
    g_printerr("%s: %s\n", name, (char *)conflicts->pdata[i]);
  return rp_output_save(our_file, merged, NULL, error) && conflicts->len == 0;
}

const RpCliCommand rp_merge_command = {
  "merge",
  N_("BASE OURS THEIRS"),
  N_("Merge two versions of a project into OURS, as a git merge driver"),
  .n_operands = 3,
  .options =
      (const GOptionEntry[]){
          { "name", 0, 0, G_OPTION_ARG_FILENAME, &shown_name,
            N_("What to call the project in messages"), N_("FILE") },
          { NULL },
      },
  .run = merge,
};
