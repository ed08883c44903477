/* A sight: what the canvas shows at this moment, and where in the widget it shows it.
 *
 * A place is in the battle's pixels, before the camera. A point is in the widget's units. */
#pragma once

#include "draw/painter.h"
#include "editor/arena/terrain.h"
#include "editor/session/session.h"
#include "editor/widgets/viewport.h"

G_BEGIN_DECLS

typedef struct {
  GtkWidget *widget;
  RpViewport *viewport;
  RpSession *session;
  RpPlayer *player;
  RpPlayback *playback;
  const RpRun *run;
  RpPainter *painter;
  RpScene scene;
  char *battle_path; /* in the playback's root; NULL on an empty stage */
  char *arena_path;  /* NULL if the battle names none */
  RpTerrain grid;
  gboolean whole_map; /* the scene has been widened from the camera's view to all of the grid */
  graphene_point_t touched; /* where the pointer last was with its button down */
} RpSight;

/* Widget units for each of the battle's pixels. */
double rp_sight_get_scale(const RpSight *sight);
graphene_point_t rp_sight_to_point(const RpSight *sight, double x, double y);
graphene_point_t rp_sight_to_place(const RpSight *sight, graphene_point_t point);
/* Where a cell of the grid is in the widget. */
graphene_rect_t rp_sight_get_cell_box(const RpSight *sight, RpPoint cell);
/* Where the body of @actor is in the widget. */
graphene_rect_t rp_sight_get_body_box(const RpSight *sight, const RpActorView *actor);
/* Whether @point is in the widget, give or take the size of a mark. */
gboolean rp_sight_can_see(const RpSight *sight, graphene_point_t point);

/* Describes the watched actor at the playhead. Returns FALSE if there is none. */
gboolean rp_sight_view_watched(const RpSight *sight, RpActorView *actor);
/* The particles, beam or actor at @point, or else the topmost text, bar or effect, or NULL. */
const RpItem *rp_sight_find_item(const RpSight *sight, graphene_point_t point);

/* Whether the selection is within the arena that is shown. */
gboolean rp_sight_is_arena_open(const RpSight *sight);

/* The row of the selected command if it is one of the battle on show; otherwise -1. */
int rp_sight_get_selected_command(const RpSight *sight);
/* Whether the stage shows a battle of the project on a grid, so that walks can be added to it. */
gboolean rp_sight_can_walk(const RpSight *sight);

/* Takes the items of @kind out of the scene. */
void rp_sight_drop_items(RpSight *sight, RpItemKind kind);

/* Says that the items that are painted from now on come from @playback. */
void rp_sight_paint_from(const RpSight *sight, RpPlayback *playback);
/* Borrows the triangles of the scene, until something is next painted. */
const RpDrawList *rp_sight_draw(const RpSight *sight);
/* Paints the scene on the screen's own pixels. */
void rp_sight_paint(const RpSight *sight, cairo_t *cr);
/* Paints @items over that, as its camera sees them. */
void rp_sight_paint_items(const RpSight *sight, cairo_t *cr, RpItem *items, int n_items);

G_END_DECLS
