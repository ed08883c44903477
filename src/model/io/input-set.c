#include "model/io/input-set.h"

#include <glib/gi18n.h>

#include "model/io/input.h"

RpInputSet *
rp_input_set_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static char *
identify(const char *path)
{
  g_autoptr(GFile) file = path != NULL ? g_file_new_for_path(path) : NULL;
  g_autoptr(GFileInfo) info =
      file != NULL ? g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL) : NULL;

  return info != NULL ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

void
rp_input_set_add(RpInputSet *set, const char *path)
{
  char *id = identify(path);

  if (id != NULL)
    g_hash_table_insert(set, id, g_filename_display_name(path));
}

gboolean
rp_input_set_check(RpInputSet *set, const char *output, GError **error)
{
  g_autofree char *id = set != NULL ? identify(output) : NULL;
  const char *name = id != NULL ? g_hash_table_lookup(set, id) : NULL;

  if (name == NULL)
    return TRUE;
  g_set_error(error, RP_INPUT_ERROR, RP_INPUT_ERROR_PROTECTED,
              _("This would replace “%s”, which is one of the inputs. Choose another place."),
              name);
  return FALSE;
}
