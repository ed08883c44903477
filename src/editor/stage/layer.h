/* A layer: one overlay or tool of the canvas. Each is a file in the folder layers/.
 *
 * Layers are drawn in order, and input is offered to them from the topmost down. */
#pragma once

#include "editor/stage/sight.h"

G_BEGIN_DECLS

typedef struct {
  graphene_point_t point;
  graphene_point_t place;
  graphene_point_t moved; /* since the press, in the battle's pixels */
  GdkModifierType modifiers;
  int n_presses; /* 2 for a double click */
} RpPointer;

typedef struct {
  guint keyval;
  guint keycode;
  GdkModifierType modifiers;
  RpPoint arrow; /* the way that an arrow key points; otherwise 0, 0 */
} RpKey;

/* Any function may be NULL. Each gets @size bytes of the layer's own, which start as zeros. */
typedef struct {
  gsize size;
  /* Frees what the state holds. */
  void (*clear)(gpointer state);
  /* The playhead, the playback, the selection or an option has changed. */
  void (*update)(gpointer state, const RpSight *sight);
  /* Draws in the widget's units. */
  void (*draw)(gpointer state, const RpSight *sight, cairo_t *cr);
  /* The name of a cursor if the layer would take a press there; otherwise NULL. */
  const char *(*hover)(gpointer state, const RpSight *sight, const RpPointer *pointer);
  /* Comes only where hover gives a cursor. The layer then has the pointer until the release, and
   * the edits that it merges meanwhile are one undo step, which Escape takes back. */
  void (*press)(gpointer state, const RpSight *sight, const RpPointer *pointer);
  void (*drag)(gpointer state, const RpSight *sight, const RpPointer *pointer);
  void (*release)(gpointer state, const RpSight *sight, const RpPointer *pointer);
  /* Returns whether the layer took the key. */
  gboolean (*key_down)(gpointer state, const RpSight *sight, const RpKey *key);
  /* @key is NULL when the focus leaves, which lets go of all keys. */
  void (*key_up)(gpointer state, const RpSight *sight, const RpKey *key);
} RpCanvasLayer;

/* How far an arrow key nudges a thing, in pixels: ten times as far with Shift. */
static inline RpPoint
rp_key_get_nudge(const RpKey *key)
{
  int distance = key->modifiers & GDK_SHIFT_MASK ? 10 : 1;

  return (RpPoint){ key->arrow.x * distance, key->arrow.y * distance };
}

static inline gboolean
rp_key_is_arrow(const RpKey *key)
{
  return (key->arrow.x || key->arrow.y) && !(key->modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK));
}

extern const RpCanvasLayer rp_cells_layer;
extern const RpCanvasLayer rp_onion_skin_layer;
extern const RpCanvasLayer rp_motion_layer;
extern const RpCanvasLayer rp_trail_layer;
extern const RpCanvasLayer rp_actor_layer;
extern const RpCanvasLayer rp_pivot_layer;
extern const RpCanvasLayer rp_handle_layer;
extern const RpCanvasLayer rp_brush_layer;
extern const RpCanvasLayer rp_path_layer;
extern const RpCanvasLayer rp_drive_layer;
extern const RpCanvasLayer rp_target_layer;

G_END_DECLS
