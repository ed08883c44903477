#include "editor/sidebar/folds.h"

#define STATE_KEY "folded-sections"

GStrv
rp_folds_list(RpSession *session)
{
  const char *state = rp_session_get_state(session, STATE_KEY);

  return g_strsplit(state != NULL ? state : "", " ", -1);
}

gboolean
rp_folds_contain(RpSession *session, const char *section)
{
  g_auto(GStrv) folded = rp_folds_list(session);

  return g_strv_contains((const char *const *)folded, section);
}

void
rp_folds_set(RpSession *session, const char *section, gboolean is_folded)
{
  g_auto(GStrv) folded = rp_folds_list(session);
  g_autoptr(GString) state = g_string_new(is_folded ? section : NULL);

  for (char **key = folded; *key != NULL; key++) {
    if (!g_str_equal(*key, section))
      g_string_append_printf(state, "%s%s", state->len > 0 ? " " : "", *key);
  }
  rp_session_set_state(session, STATE_KEY, state->str);
}
