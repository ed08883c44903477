/* What the files of the graph share. */
#pragma once

#include "editor/machines/diagram.h"
#include "editor/machines/graph.h"
#include "editor/widgets/viewport.h"

G_BEGIN_DECLS

/* The radius of the handle that transitions are dragged from, in the widget's pixels. */
#define RP_GRAPH_HANDLE_RADIUS 8

typedef enum {
  RP_GRAPH_IDLE,
  RP_GRAPH_PANNING,
  RP_GRAPH_MOVING,
  RP_GRAPH_CONNECTING,
} RpGraphDrag;

/* States and edges are indexes into the diagram, or -1. */
struct _RpGraph {
  GtkBox parent_instance;
  RpSession *session;
  RpTable *table;
  RpViewport *viewport;
  char *path;          /* of the machine that the view was last fitted to */
  RpDiagram *diagram;  /* never NULL; it follows the document only while the graph is on show */
  GHashTable *layouts; /* from a text to its PangoLayout */

  int live_state;
  int live_edge;
  int hovered_state;
  int hovered_edge;

  RpGraphDrag drag;
  int dragged_state;
  gboolean has_moved;
  graphene_point_t pointer; /* in the widget */

  /* From the template */
  GtkDrawingArea *area;
  GtkLabel *activity;
  GtkWidget *wide_button;
  GtkWidget *empty_hint;
  GtkPopoverMenu *context_menu;
};

/* graph.c */

/* The selected transitions. The caller owns the set. */
GtkBitset *rp_graph_dup_selected_rows(RpGraph *self);
/* Commits the states' places as they are drawn. */
void rp_graph_save_places(RpGraph *self, const char *merge_key);

/* graph-painter.c */

graphene_size_t rp_graph_measure_text(const char *text, gpointer self);
void rp_graph_paint(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);
/* The middle of a state's handle, in the widget. */
graphene_point_t rp_graph_locate_handle(RpGraph *self, int state);

/* graph-input.c */

/* Makes the pointer and the keyboard work on the drawing area. */
void rp_graph_add_input(RpGraph *self);

G_END_DECLS
