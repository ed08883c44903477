#include "cli/art-options.h"

#include <string.h>

#include "art/importing/layouts.h"
#include "cli/console.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

/* A map from each field that was given to its value, or to null if that was empty. */
static RpNode *given;

gboolean
rp_cli_note_art_option(const char *option, const char *text, gpointer data, GError **error)
{
  const RpField *field = rp_type_find_field(&rp_source_type, option + strlen("--"));
  g_autofree char *plain = g_strdup(text);
  g_autoptr(GError) fault = NULL;
  RpNode *value = NULL;

  if (field->kind == RP_KIND_POINT)
    g_strdelimit(plain, "x", ',');
  if (!rp_value_parse(field, plain, &value, &fault))
    return rp_cli_fail_usage(error, "%s: %s", option, fault->message);
  if (given == NULL)
    given = rp_node_new_map(NULL, 0, FALSE);
  rp_record_put(&given, field->key, value != NULL ? value : rp_node_new_null());
  return TRUE;
}

void
rp_cli_apply_art_options(RpNode **settings)
{
  /* A grid that was guessed does not mix with a layout or a cell size that was chosen. */
  if (rp_node_get(given, "layout") != NULL || rp_node_get(given, "cell") != NULL)
    rp_layout_put_grid(settings, NULL);
  for (guint i = 0; i < rp_node_get_length(given); i++) {
    g_autoptr(RpNode) before = *settings;
    RpNode *value = rp_node_get_nth(given, i);

    *settings = rp_node_with(before, rp_node_get_key(given, i),
                             rp_node_get_kind(value) != RP_NODE_NULL ? rp_node_ref(value) : NULL);
  }
}

gboolean
rp_cli_has_art_option(const char *key)
{
  return key != NULL ? rp_node_get(given, key) != NULL : given != NULL;
}

gboolean
rp_cli_check_source(const RpSource *source)
{
  for (guint i = 0; i < source->faults->len; i++)
    g_printerr("%s\n", ((GError *)source->faults->pdata[i])->message);
  return source->faults->len == 0;
}

void
rp_cli_warn(GStrv lines)
{
  for (char **line = lines; line != NULL && *line != NULL; line++)
    g_printerr("%s\n", *line);
}
