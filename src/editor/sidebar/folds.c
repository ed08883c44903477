#include "editor/sidebar/folds.h"

#define STATE_KEY "folded-rows"

GStrv
rp_folds_list(RpSession *session)
{
  const char *state = rp_session_get_state(session, STATE_KEY);

  return g_strsplit(state != NULL ? state : "", "\n", -1);
}

gboolean
rp_folds_contain(RpSession *session, const char *heading)
{
  g_auto(GStrv) folded = rp_folds_list(session);

  return g_strv_contains((const char *const *)folded, heading);
}

void
rp_folds_set(RpSession *session, const char *heading, gboolean is_folded)
{
  g_auto(GStrv) folded = rp_folds_list(session);
  g_autoptr(GString) state = g_string_new(is_folded ? heading : NULL);

  for (char **key = folded; *key != NULL; key++) {
    if (!g_str_equal(*key, heading))
      g_string_append_printf(state, "%s%s", state->len > 0 ? "\n" : "", *key);
  }
  rp_session_set_state(session, STATE_KEY, state->str);
}
