/* The editable diagram of the open machine, with its toolbar. */
#pragma once

#include "editor/table/table.h"

G_BEGIN_DECLS

#define RP_TYPE_GRAPH (rp_graph_get_type())
G_DECLARE_FINAL_TYPE(RpGraph, rp_graph, RP, GRAPH, GtkBox)

/* The signal "connected" says that a drag has added a transition, which is now selected. */

/* @table is the transition table beside it, which the graph can hide to make room. */
GtkWidget *rp_graph_new(RpSession *session, RpTable *table);

/* Where the state called @name is drawn, in the graph's own coordinates. Fails if there is none. */
gboolean rp_graph_get_state_bounds(RpGraph *self, const char *name, graphene_rect_t *bounds);

G_END_DECLS
