/* The shapes of a diagram's edges, and the places of their labels. */
#include <math.h>

#include "editor/machines/diagram.h"
#include "editor/machines/obstacles.h"

#define PAIR_BEND 16
#define DETOUR_BEND 44
#define LONGEST_DETOUR 800 /* a longer edge is bound to cross something */
#define SAMPLE_SPACING 20
#define ARROW_ROOM 6
#define LOOP_REACH 38
#define LOOP_SPREAD 24

static graphene_point_t
mix(graphene_point_t a, graphene_point_t b, float t)
{
  return GRAPHENE_POINT_INIT(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t);
}

static graphene_point_t
shift(graphene_point_t point, graphene_point_t direction, float distance)
{
  return GRAPHENE_POINT_INIT(point.x + direction.x * distance, point.y + direction.y * distance);
}

/* The direction to the left of the way from @a to @b, of length 1. */
static graphene_point_t
find_left(graphene_point_t a, graphene_point_t b)
{
  float length = hypotf(b.x - a.x, b.y - a.y);

  return length > 0 ? GRAPHENE_POINT_INIT((b.y - a.y) / length, (a.x - b.x) / length)
                    : GRAPHENE_POINT_INIT(0, -1);
}

graphene_point_t
rp_diagram_follow_edge(const RpDiagramEdge *edge, float t)
{
  const graphene_point_t *p = edge->curve;
  graphene_point_t middle = mix(p[1], p[2], t);

  return mix(mix(mix(p[0], p[1], t), middle, t), mix(middle, mix(p[2], p[3], t), t), t);
}

static void
find_edge_bounds(RpDiagramEdge *edge)
{
  graphene_point_t least = edge->label_box.origin;
  graphene_point_t most = { least.x + edge->label_box.size.width,
                            least.y + edge->label_box.size.height };

  /* A Bézier curve stays among its four points. */
  for (const graphene_point_t *point = edge->curve; point < edge->curve + 4; point++) {
    least = GRAPHENE_POINT_INIT(MIN(least.x, point->x - ARROW_ROOM),
                                MIN(least.y, point->y - ARROW_ROOM));
    most =
        GRAPHENE_POINT_INIT(MAX(most.x, point->x + ARROW_ROOM), MAX(most.y, point->y + ARROW_ROOM));
  }
  edge->bounds = (graphene_rect_t){ least, { most.x - least.x, most.y - least.y } };
}

/* Where the way from the middle of @state to @goal leaves its box. */
static graphene_point_t
find_exit(const RpDiagram *diagram, guint state, graphene_point_t goal)
{
  graphene_point_t center = rp_diagram_get_center(diagram, state);
  const graphene_size_t *size = &diagram->states[state].box.size;
  float across = (size->width / 2 + 1) / MAX(fabsf(goal.x - center.x), 0.01F);
  float down = (size->height / 2 + 1) / MAX(fabsf(goal.y - center.y), 0.01F);

  return mix(center, goal, MIN(1, MIN(across, down)));
}

static void
bend_edge(const RpDiagram *diagram, RpDiagramEdge *edge, float bend)
{
  graphene_point_t from = rp_diagram_get_center(diagram, edge->from);
  graphene_point_t to = rp_diagram_get_center(diagram, edge->to);
  graphene_point_t pull = shift(mix(from, to, 0.5F), find_left(from, to), bend * 1.5F);

  edge->curve[0] = find_exit(diagram, edge->from, pull);
  edge->curve[3] = find_exit(diagram, edge->to, pull);
  edge->curve[1] = mix(edge->curve[0], pull, 2 / 3.0F);
  edge->curve[2] = mix(edge->curve[3], pull, 2 / 3.0F);
}

static gboolean
misses_states(const RpDiagram *diagram, const RpDiagramEdge *edge, RpObstacles *obstacles)
{
  float length = graphene_point_distance(&edge->curve[0], &edge->curve[3], NULL, NULL);
  int n_samples = MAX((int)(length / SAMPLE_SPACING), 2);

  if (length > LONGEST_DETOUR)
    return TRUE;
  for (int i = 1; i < n_samples; i++) {
    graphene_point_t point = rp_diagram_follow_edge(edge, (float)i / n_samples);

    if (!rp_obstacles_clear_of(obstacles, GRAPHENE_RECT_INIT(point.x, point.y, 0, 0)))
      return FALSE;
  }
  return TRUE;
}

/* Opposite edges each keep to their own left, and so apart. */
static void
shape_edge(const RpDiagram *diagram, RpDiagramEdge *edge, RpObstacles *obstacles)
{
  static const float lone_bends[] = { 0, DETOUR_BEND, -DETOUR_BEND, 2 * DETOUR_BEND,
                                      -2 * DETOUR_BEND };
  static const float paired_bends[] = { PAIR_BEND, DETOUR_BEND, 2 * DETOUR_BEND };
  const float *bends = edge->is_paired ? paired_bends : lone_bends;

  for (gsize i = 0; i < (edge->is_paired ? G_N_ELEMENTS(paired_bends) : G_N_ELEMENTS(lone_bends));
       i++) {
    bend_edge(diagram, edge, bends[i]);
    if (misses_states(diagram, edge, obstacles))
      return;
  }
  bend_edge(diagram, edge, bends[0]);
}

/* The sides of a box that a loop may take, in order of preference. */
static const graphene_point_t sides[] = { { 0, -1 }, { 0, 1 }, { 1, 0 }, { -1, 0 } };

typedef struct {
  float traffic[G_N_ELEMENTS(sides)]; /* how much of the state's other edges leaves by each side */
} Crowding;

static void
note_traffic(Crowding *crowding, graphene_point_t from, graphene_point_t toward)
{
  graphene_point_t left = find_left(from, toward);

  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
    crowding->traffic[i] += MAX(0, left.x * sides[i].y - left.y * sides[i].x - 0.3F);
}

static void
shape_loop(const RpDiagram *diagram, RpDiagramEdge *edge, const Crowding *crowding)
{
  graphene_point_t center = rp_diagram_get_center(diagram, edge->from);
  graphene_point_t out, along, foot;
  gsize side = 0;

  for (gsize i = 1; i < G_N_ELEMENTS(sides); i++)
    side = crowding->traffic[i] < crowding->traffic[side] ? i : side;
  out = sides[side];
  along = GRAPHENE_POINT_INIT(-out.y, out.x);
  foot = find_exit(diagram, edge->from, shift(center, out, RP_MAX_PIXELS));
  edge->curve[0] = shift(foot, along, -LOOP_SPREAD / 3.0F);
  edge->curve[1] = shift(shift(foot, out, LOOP_REACH), along, -LOOP_SPREAD);
  edge->curve[2] = shift(shift(foot, out, LOOP_REACH), along, LOOP_SPREAD);
  edge->curve[3] = shift(foot, along, LOOP_SPREAD / 3.0F);
}

/* Puts the label on its edge at @t, or beside it to the left or right if @side is 1 or -1. */
static void
put_label(RpDiagramEdge *edge, float t, int side)
{
  graphene_rect_t *box = &edge->label_box;
  graphene_point_t left =
      find_left(rp_diagram_follow_edge(edge, t - 0.02F), rp_diagram_follow_edge(edge, t + 0.02F));
  float reach = (fabsf(left.x) * box->size.width + fabsf(left.y) * box->size.height) / 2 + 2;
  graphene_point_t center = shift(rp_diagram_follow_edge(edge, t), left, reach * side);

  box->origin = GRAPHENE_POINT_INIT(roundf(center.x - box->size.width / 2),
                                    roundf(center.y - box->size.height / 2));
}

/* On the line is clearest, unless that would hide a loop or the opposite edge. */
static void
place_label(RpDiagramEdge *edge, RpObstacles *obstacles)
{
  static const float stops[] = { 0.5F, 0.38F, 0.62F, 0.26F, 0.74F };
  static const int lone_sides[] = { 0, 1, -1 }, paired_sides[] = { 1, 0, -1 };
  const int *label_sides = edge->is_paired ? paired_sides : lone_sides;

  edge->label_fits = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(lone_sides) * G_N_ELEMENTS(stops) && !edge->label_fits; i++) {
    put_label(edge, stops[i % G_N_ELEMENTS(stops)], label_sides[i / G_N_ELEMENTS(stops)]);
    edge->label_fits = rp_obstacles_clear_of(obstacles, edge->label_box);
  }
  if (edge->label_fits)
    rp_obstacles_add(obstacles, &edge->label_box);
  else
    put_label(edge, stops[0], label_sides[0]);
}

static void
find_bounds(RpDiagram *diagram)
{
  diagram->bounds = diagram->n_states > 0 ? diagram->states[0].box : GRAPHENE_RECT_INIT(0, 0, 1, 1);
  for (guint i = 0; i < diagram->n_states; i++)
    graphene_rect_union(&diagram->bounds, &diagram->states[i].box, &diagram->bounds);
  for (guint i = 0; i < diagram->n_edges; i++)
    graphene_rect_union(&diagram->bounds, &diagram->edges[i].bounds, &diagram->bounds);
}

void
rp_diagram_route(RpDiagram *diagram)
{
  g_autoptr(RpObstacles) obstacles = rp_obstacles_new(diagram->n_states + diagram->n_edges);
  g_autofree Crowding *crowding = g_new0(Crowding, diagram->n_states);

  for (guint i = 0; i < diagram->n_states; i++)
    rp_obstacles_add(obstacles, &diagram->states[i].box);
  for (guint i = 0; i < diagram->n_edges; i++) {
    RpDiagramEdge *edge = &diagram->edges[i];

    if (edge->from == edge->to)
      continue;
    shape_edge(diagram, edge, obstacles);
    note_traffic(&crowding[edge->from], edge->curve[0], edge->curve[1]);
    note_traffic(&crowding[edge->to], edge->curve[3], edge->curve[2]);
  }
  for (guint i = 0; i < diagram->n_edges; i++) {
    RpDiagramEdge *edge = &diagram->edges[i];

    if (edge->from == edge->to)
      shape_loop(diagram, edge, &crowding[edge->from]);
    place_label(edge, obstacles);
    find_edge_bounds(edge);
  }
  find_bounds(diagram);
}
