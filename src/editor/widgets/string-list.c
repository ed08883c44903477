#include "editor/widgets/string-list.h"

void
rp_string_list_update(GtkStringList *list, GStrv strings)
{
  guint old_end = g_list_model_get_n_items(G_LIST_MODEL(list));
  guint new_end = g_strv_length(strings);
  guint start = 0;
  g_autofree const char **additions = NULL;

  while (start < old_end && start < new_end &&
         g_str_equal(gtk_string_list_get_string(list, start), strings[start]))
    start++;
  while (old_end > start && new_end > start &&
         g_str_equal(gtk_string_list_get_string(list, old_end - 1), strings[new_end - 1])) {
    old_end--;
    new_end--;
  }
  additions = g_new0(const char *, new_end - start + 1);
  memcpy(additions, strings + start, (new_end - start) * sizeof *additions);
  gtk_string_list_splice(list, start, old_end - start, additions);
}
