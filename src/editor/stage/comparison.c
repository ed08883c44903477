#include "editor/stage/comparison.h"

#include <glib/gi18n.h>

#include "editor/stage/options.h"
#include "editor/stage/showcase.h"

/* The session owns this. */
typedef struct {
  RpSession *session;
  RpPlayer *player;
  RpRival pinned;
} Comparison;

static GSimpleAction *
get_action(Comparison *self, const char *name)
{
  return G_SIMPLE_ACTION(
      g_action_map_lookup_action(G_ACTION_MAP(rp_stage_options_get(self->session)), name));
}

static gboolean
is_set_to(Comparison *self, const char *name, const char *value)
{
  g_autoptr(GVariant) state = g_action_get_state(G_ACTION(get_action(self, name)));

  return g_str_equal(g_variant_get_string(state, NULL), value);
}

static RpRival
find_saved(Comparison *self, const char *move)
{
  RpNode *saved = rp_session_get_saved_root(self->session);
  g_autofree char *message = g_strdup_printf(_("“%s” has not been saved yet"), move);

  if (rp_session_get_file(self->session) && rp_node_get(rp_node_get(saved, "moves"), move))
    return (RpRival){ saved, move, _("Saved") };
  rp_session_tell(self->session, message);
  return (RpRival){ 0 };
}

/* Makes the rehearsal follow the actions. */
static void
apply(Comparison *self)
{
  RpShowcase showcase = *rp_showcase_get(self->player);

  showcase.rival = (RpRival){ 0 };
  if (is_set_to(self, "compare", "pinned"))
    showcase.rival = self->pinned;
  else if (is_set_to(self, "compare", "saved"))
    showcase.rival = find_saved(self, showcase.rehearsal.move);
  showcase.rival.is_beside = is_set_to(self, "compare-as", "beside");
  rp_showcase_play(self->player, &showcase);
}

static void
pin(Comparison *self)
{
  const char *move = rp_showcase_get(self->player)->rehearsal.move;
  g_autofree char *title = g_strdup_printf(_("Pinned “%s”"), move);

  rp_node_unref(self->pinned.root);
  self->pinned =
      (RpRival){ rp_node_ref(rp_session_get_root(self->session)), move, g_intern_string(title) };
}

static void
activate_pin(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pin(self);
  g_action_change_state(G_ACTION(get_action(self, "compare")), g_variant_new_string("pinned"));
}

static void
change_state(GSimpleAction *action, GVariant *state, gpointer user_data)
{
  Comparison *self = user_data;

  g_simple_action_set_state(action, state);
  if (is_set_to(self, "compare", "pinned") && !self->pinned.root)
    pin(self);
  apply(self);
}

static void
on_saved(Comparison *self)
{
  if (is_set_to(self, "compare", "saved"))
    apply(self);
}

static const GActionEntry entries[] = {
  { "pin", activate_pin },
  { "compare", NULL, "s", "'nothing'", change_state },
  { "compare-as", NULL, "s", "'ghost'", change_state },
};

static void
on_scratch_changed(Comparison *self)
{
  gboolean is_rehearsing = rp_showcase_is_of(self->player, "/moves");

  for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
    g_simple_action_set_enabled(get_action(self, entries[i].name), is_rehearsing);
  if (!is_rehearsing || !rp_showcase_get(self->player)->rival.root)
    g_simple_action_set_state(get_action(self, "compare"), g_variant_new_string("nothing"));
}

static void
comparison_free(gpointer data)
{
  Comparison *self = data;

  rp_node_unref(self->pinned.root);
  g_free(self);
}

void
rp_comparison_attach(RpSession *session)
{
  Comparison *self = g_new0(Comparison, 1);

  self->session = session;
  self->player = rp_session_get_player(session);
  g_object_set_data_full(G_OBJECT(session), "rp-comparison", self, comparison_free);
  g_action_map_add_action_entries(G_ACTION_MAP(rp_stage_options_get(session)), entries,
                                  G_N_ELEMENTS(entries), self);
  g_signal_connect_swapped(session, "saved", G_CALLBACK(on_saved), self);
  g_signal_connect_swapped(self->player, "notify::scratch", G_CALLBACK(on_scratch_changed), self);
  on_scratch_changed(self);
}
