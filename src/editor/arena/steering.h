/* Steering: turns keys that are tapped, held and combined into one order for each step. */
#pragma once

#include <gtk/gtk.h>

#include "model/tree/node.h"

G_BEGIN_DECLS

#define RP_STEERING_MAX_KEYS 8
#define RP_STEERING_MAX_TAPS 16

typedef struct {
  int direction; /* on the keypad, where 5 waits; 0 examines */
  gboolean slide;
} RpDriveOrder;

/* It starts as zeros. */
typedef struct {
  guint n_keys;
  struct {
    guint keycode;
    int direction;
  } keys[RP_STEERING_MAX_KEYS];
  gboolean no_slide;
  gboolean is_examining; /* Enter is down */
  gboolean is_fresh;     /* the keys now held have not given an order yet */
  guint n_taps;
  RpDriveOrder taps[RP_STEERING_MAX_TAPS];
} RpSteering;

/* The direction of an arrow, a key of the keypad, or W, A, S or D; otherwise 0. */
int rp_steering_read_direction(guint keyval);

/* Returns whether the key is one that steers. A key that repeats counts once. */
gboolean rp_steering_press(RpSteering *steering, guint keyval, guint keycode,
                           GdkModifierType modifiers);
void rp_steering_release(RpSteering *steering, guint keyval, guint keycode);
/* Takes the next order, if there is one. Keys that have given one give another only if @repeat. */
gboolean rp_steering_take(RpSteering *steering, gboolean repeat, RpDriveOrder *order);

G_END_DECLS
