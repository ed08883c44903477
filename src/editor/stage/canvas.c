#include "editor/stage/canvas.h"

#include "editor/stage/framing.h"
#include "editor/stage/handles/step-handles.h"
#include "editor/stage/layer-stack.h"
#include "editor/stage/options.h"
#include "editor/stage/panels.h"
#include "editor/stage/showcase.h"
#include "runtime/scene/blocking.h"

#define MAX_FIT 8

struct _RpCanvas {
  GtkDrawingArea parent_instance;
  RpSight sight;
  RpLayerStack *layers;
  RpArtLibrary *art; /* the painter's */
  gboolean is_camera_held;
  gboolean is_close_up;
  graphene_rect_t close_up;
};

G_DEFINE_FINAL_TYPE(RpCanvas, rp_canvas, GTK_TYPE_DRAWING_AREA)

static guint updated_signal;

/* What is on the screen is laid out for the stage's size. */
static void
hide_screen(RpScene *scene)
{
  for (int i = 0; i < scene->n_items; i++)
    if (scene->items[i].on_screen)
      scene->items[i].opacity = 0;
}

/* The run gives only the cells in its camera's view, so the layer of cells draws them instead. */
static void
widen_to_map(RpSight *sight)
{
  RpScene *scene = &sight->scene;
  const RpTerrain *grid = &sight->grid;

  scene->width = grid->columns * grid->cell;
  scene->height = grid->rows * grid->cell;
  scene->camera_x = scene->width / 2;
  scene->camera_y = scene->height / 2;
  scene->zoom = 100;
  rp_sight_drop_items(sight, RP_ITEM_CELL);
  hide_screen(scene);
}

static void
sample(RpCanvas *self)
{
  RpSight *sight = &self->sight;
  RpScene before = sight->scene;

  rp_run_sample(sight->run, rp_player_get_tick(sight->player), &sight->scene);
  sight->whole_map = sight->grid.columns > 0 &&
                     (rp_sight_is_arena_open(sight) || rp_stage_shows(sight->session, "whole-map"));
  /* A made-up battle has no winner, and the result would hide what a tool works on. */
  if (sight->whole_map ||
      (rp_showcase_get(sight->player) && !rp_showcase_is_of(sight->player, "/skins")) ||
      !rp_stage_holds(sight->session, "select"))
    rp_sight_drop_items(sight, RP_ITEM_RESULT);
  self->is_camera_held = rp_layer_stack_is_grabbed(self->layers);
  if (sight->whole_map) {
    widen_to_map(sight);
  } else if (self->is_camera_held) {
    /* A camera that follows what is dragged would pull the ground from under the pointer. */
    sight->scene.camera_x = before.camera_x;
    sight->scene.camera_y = before.camera_y;
    sight->scene.zoom = before.zoom;
  } else if (rp_step_handles_show_frame(sight)) {
    rp_run_rest_camera(sight->run, &sight->scene);
  }
}

static void
update(RpCanvas *self)
{
  gboolean was_whole_map = self->sight.whole_map;
  graphene_rect_t bounds;

  sample(self);
  bounds = self->is_close_up ? self->close_up : rp_panels_get_bounds(&self->sight);
  rp_viewport_set_bounds(self->sight.viewport, &bounds);
  if (self->sight.whole_map != was_whole_map)
    rp_viewport_fit(self->sight.viewport);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, updated_signal, 0);
  rp_layer_stack_update(self->layers);
}

static void
find_arena(RpSight *sight)
{
  RpNode *root = rp_playback_get_root(sight->playback);
  const char *battle = rp_playback_get_battle(sight->playback);
  RpNode *record = battle ? rp_node_get(rp_node_get(root, "battles"), battle) : NULL;
  const char *arena = rp_node_as_text(rp_node_get(record, "arena"));

  g_free(sight->battle_path);
  g_free(sight->arena_path);
  sight->battle_path = battle ? rp_path_join("/battles", battle, NULL) : NULL;
  sight->arena_path = arena ? rp_path_join("/arenas", arena, NULL) : NULL;
  sight->grid =
      rp_terrain_read(arena ? rp_node_get(rp_path_lookup(root, sight->arena_path), "grid") : NULL);
}

/* A zoom that suited a battle does not suit a sprite, nor the other way round. */
static void
choose_framing(RpCanvas *self)
{
  gboolean was_close_up = self->is_close_up;

  if (rp_player_is_current(self->sight.player))
    self->is_close_up = rp_framing_find_close_up(&self->sight, &self->close_up);
  if (self->is_close_up != was_close_up)
    rp_viewport_fit(self->sight.viewport);
}

static void
load_playback(RpCanvas *self)
{
  RpSight *sight = &self->sight;
  g_autoptr(RpPlayback) previous = sight->playback;

  if (g_set_object(&self->art, rp_session_get_art(sight->session))) {
    g_clear_pointer(&sight->painter, rp_painter_free);
    sight->painter = rp_painter_new(self->art);
  }
  sight->playback = rp_playback_ref(rp_player_get_playback(sight->player));
  sight->run = rp_playback_get_run(sight->playback);
  rp_sight_paint_from(sight, sight->playback);
  find_arena(sight);
  choose_framing(self);
  update(self);
}

/* Whichever of the player's notifications comes first, layers never see a stale playback. */
static void
follow(RpCanvas *self)
{
  if (self->sight.playback == rp_player_get_playback(self->sight.player))
    update(self);
  else
    load_playback(self);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RpCanvas *self = RP_CANVAS(area);

  if (self->is_camera_held)
    sample(self);
  rp_sight_paint(&self->sight, cr);
  rp_panels_paint(&self->sight, cr);
  rp_layer_stack_draw(self->layers, cr);
}

void
rp_canvas_set_session(RpCanvas *self, RpSession *session)
{
  RpSight *sight = &self->sight;

  sight->session = g_object_ref(session);
  sight->player = rp_session_get_player(session);
  self->layers = rp_layer_stack_new(sight);
  g_signal_connect_object(sight->player, "notify", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "selection-changed", G_CALLBACK(follow), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "art-changed", G_CALLBACK(load_playback), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(rp_stage_options_get(session), "action-state-changed", G_CALLBACK(follow),
                          self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  load_playback(self);
}

const RpSight *
rp_canvas_get_sight(RpCanvas *self)
{
  return &self->sight;
}

static void
rp_canvas_finalize(GObject *object)
{
  RpCanvas *self = RP_CANVAS(object);
  RpSight *sight = &self->sight;

  g_clear_pointer(&self->layers, rp_layer_stack_free);
  g_clear_pointer(&sight->painter, rp_painter_free);
  g_clear_pointer(&sight->playback, rp_playback_unref);
  g_clear_object(&sight->session);
  g_clear_object(&self->art);
  rp_scene_clear(&sight->scene);
  g_free(sight->battle_path);
  g_free(sight->arena_path);
  G_OBJECT_CLASS(rp_canvas_parent_class)->finalize(object);
}

static void
rp_canvas_class_init(RpCanvasClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_canvas_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "canvas");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
  updated_signal = g_signal_new("updated", RP_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
rp_canvas_init(RpCanvas *self)
{
  self->sight.widget = GTK_WIDGET(self);
  self->sight.viewport = rp_viewport_attach(GTK_DRAWING_AREA(self), MAX_FIT);
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
