#include "editor/stage/options.h"

#define OPTIONS_KEY "rp-stage-options"

static const char *const overlays[] = { "onion-skin", "motion-paths", "pivots", "cells",
                                        "whole-map" };

static void
remember_overlay(RpSession *session, GParamSpec *pspec, GAction *action)
{
  const char *name = g_action_get_name(action);
  g_autofree char *key = g_strconcat("stage-", name, NULL);

  rp_session_set_state(session, key, rp_stage_shows(session, name) ? "on" : NULL);
}

static void
add_overlay(GActionMap *options, RpSession *session, const char *name)
{
  g_autofree char *key = g_strconcat("stage-", name, NULL);
  gboolean on = rp_session_get_state(session, key) != NULL;
  g_autoptr(GSimpleAction) action =
      g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(on));

  g_signal_connect_object(action, "notify::state", G_CALLBACK(remember_overlay), session,
                          G_CONNECT_SWAPPED);
  g_action_map_add_action(options, G_ACTION(action));
}

GActionGroup *
rp_stage_options_get(RpSession *session)
{
  static const GActionEntry tool = { "tool", .parameter_type = "s", .state = "'select'" };
  GActionMap *options = g_object_get_data(G_OBJECT(session), OPTIONS_KEY);

  if (!options) {
    options = G_ACTION_MAP(g_simple_action_group_new());
    g_object_set_data_full(G_OBJECT(session), OPTIONS_KEY, options, g_object_unref);
    g_action_map_add_action_entries(options, &tool, 1, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(overlays); i++)
      add_overlay(options, session, overlays[i]);
  }
  return G_ACTION_GROUP(options);
}

gboolean
rp_stage_shows(RpSession *session, const char *overlay)
{
  g_autoptr(GVariant) state =
      g_action_group_get_action_state(rp_stage_options_get(session), overlay);

  return g_variant_get_boolean(state);
}

gboolean
rp_stage_holds(RpSession *session, const char *tool)
{
  g_autoptr(GVariant) state =
      g_action_group_get_action_state(rp_stage_options_get(session), "tool");

  return g_str_equal(g_variant_get_string(state, NULL), tool);
}

void
rp_stage_drop_tool(RpSession *session)
{
  g_action_group_change_action_state(rp_stage_options_get(session), "tool",
                                     g_variant_new_string("select"));
}
