/* The tool in hand and the overlays that are on. They are the states of a session's "stage"
 * actions, so any button or key can change them, and the overlays are remembered. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

/* Borrows the session's "stage" actions, making them on first use. */
GActionGroup *rp_stage_options_get(RpSession *session);

/* Whether an overlay is on: "onion-skin", "motion-paths", "pivots", "cells" or "whole-map". */
gboolean rp_stage_shows(RpSession *session, const char *overlay);

/* Whether the tool in hand is @tool, a target of the action "stage.tool". */
gboolean rp_stage_holds(RpSession *session, const char *tool);
/* Goes back to the tool that selects and drags. */
void rp_stage_drop_tool(RpSession *session);

G_END_DECLS
