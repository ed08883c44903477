/* A machine as a diagram: boxes for its states, and curves with labels for its transitions.
 *
 * It is only geometry, in pixels at actual size. The rows that join the same two states share one
 * edge. No label that is placed covers a state or another label. */
#pragma once

#include <graphene.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct {
  const char *name; /* NULL for the box that stands for any state */
  char *label;
  gboolean final;
  graphene_rect_t box;
} RpDiagramState;

typedef struct {
  guint from;
  guint to;
  gboolean is_paired;        /* an edge leads the other way too, or this one is a loop */
  GArray *rows;              /* the indexes of its transitions, as guints */
  graphene_point_t curve[4]; /* a cubic Bézier curve, which ends at the arrow's tip */
  char *label;
  graphene_rect_t label_box;
  gboolean label_fits;    /* if not, it is to be shown only while the edge is singled out */
  graphene_rect_t bounds; /* around the curve and the label */
} RpDiagramEdge;

typedef struct {
  RpNode *machine;
  guint n_states; /* the machine's, in its order; then that for any state, if a row needs it */
  RpDiagramState *states;
  guint n_edges;
  RpDiagramEdge *edges;
  graphene_rect_t bounds;
} RpDiagram;

typedef graphene_size_t (*RpMeasureText)(const char *text, gpointer data);

/* Lays out @machine, which may be NULL. States stay at their "at", and the others are arranged. */
RpDiagram *rp_diagram_new(RpNode *machine, RpMeasureText measure, gpointer data);
void rp_diagram_free(RpDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpDiagram, rp_diagram_free)

/* Shapes the edges around the states' boxes, and places the labels. Call it after moving a box. */
void rp_diagram_route(RpDiagram *diagram);
/* A copy of the diagram's machine in which every state has the place that it is drawn at. */
RpNode *rp_diagram_pin(const RpDiagram *diagram);

/* A new string for what triggers @transition. Only @in_full spells out its condition. */
char *rp_diagram_word_transition(const RpNode *transition, gboolean in_full);

/* The index of the state at @point, or of the edge within @reach of it; or -1. */
int rp_diagram_find_state(const RpDiagram *diagram, graphene_point_t point);
int rp_diagram_find_edge(const RpDiagram *diagram, graphene_point_t point, float reach);
/* The nearest state that lies from @state in about the direction @dx, @dy; or -1. */
int rp_diagram_find_neighbour(const RpDiagram *diagram, guint state, int dx, int dy);

graphene_point_t rp_diagram_get_center(const RpDiagram *diagram, guint state);
/* The point of @edge at @t, from 0 to 1. */
graphene_point_t rp_diagram_follow_edge(const RpDiagramEdge *edge, float t);

G_END_DECLS
