#include "editor/pane.h"

#include "editor/editor.h"

static int
compare_order(gconstpointer a, gconstpointer b)
{
  return (*(const RpPane *const *)a)->order - (*(const RpPane *const *)b)->order;
}

GPtrArray *
rp_panes_list(RpArea area)
{
  GPtrArray *panes = g_ptr_array_new();

  for (const RpFeature *const *feature = rp_features; *feature != NULL; feature++) {
    for (const RpPane *pane = (*feature)->panes; pane != NULL && pane->name != NULL; pane++) {
      if (pane->area == area)
        g_ptr_array_add(panes, (gpointer)pane);
    }
  }
  g_ptr_array_sort(panes, compare_order);
  return panes;
}

gboolean
rp_pane_shows_key(const RpPane *pane, const char *key)
{
  g_auto(GStrv) keys = g_strsplit(pane->keys != NULL ? pane->keys : "", " ", -1);

  return key != NULL && g_strv_contains((const char *const *)keys, key);
}
