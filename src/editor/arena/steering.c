#include "editor/arena/steering.h"

#include <string.h>

#include "editor/arena/terrain.h"

static const guint direction_keys[10][4] = {
  [1] = { GDK_KEY_KP_1, GDK_KEY_KP_End },
  [2] = { GDK_KEY_KP_2, GDK_KEY_KP_Down, GDK_KEY_Down, GDK_KEY_s },
  [3] = { GDK_KEY_KP_3, GDK_KEY_KP_Page_Down },
  [4] = { GDK_KEY_KP_4, GDK_KEY_KP_Left, GDK_KEY_Left, GDK_KEY_a },
  [5] = { GDK_KEY_KP_5, GDK_KEY_KP_Begin },
  [6] = { GDK_KEY_KP_6, GDK_KEY_KP_Right, GDK_KEY_Right, GDK_KEY_d },
  [7] = { GDK_KEY_KP_7, GDK_KEY_KP_Home },
  [8] = { GDK_KEY_KP_8, GDK_KEY_KP_Up, GDK_KEY_Up, GDK_KEY_w },
  [9] = { GDK_KEY_KP_9, GDK_KEY_KP_Page_Up },
};

int
rp_steering_read_direction(guint keyval)
{
  for (int direction = 1; direction <= 9 && keyval != 0; direction++)
    for (guint i = 0; i < G_N_ELEMENTS(direction_keys[0]); i++)
      if (direction_keys[direction][i] == gdk_keyval_to_lower(keyval))
        return direction;
  return 0;
}

static gboolean
is_control(guint keyval)
{
  return keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R;
}

static int
find_key(const RpSteering *steering, guint keycode)
{
  for (guint i = 0; i < steering->n_keys; i++)
    if (steering->keys[i].keycode == keycode)
      return (int)i;
  return -1;
}

/* Of two keys that oppose each other, the later wins. */
static RpDriveOrder
read_held_keys(const RpSteering *steering)
{
  RpPoint way = { 0, 0 };

  for (guint i = 0; i < steering->n_keys; i++) {
    RpPoint offset = rp_keypad_to_offset(steering->keys[i].direction);

    way = (RpPoint){ offset.x ? offset.x : way.x, offset.y ? offset.y : way.y };
  }
  return (RpDriveOrder){ rp_keypad_from_offset(way.x, way.y), !steering->no_slide };
}

static void
add_tap(RpSteering *steering, RpDriveOrder order)
{
  if (steering->n_taps < RP_STEERING_MAX_TAPS)
    steering->taps[steering->n_taps++] = order;
}

static void
keep_fresh_keys(RpSteering *steering)
{
  if (steering->is_fresh)
    add_tap(steering, read_held_keys(steering));
  steering->is_fresh = FALSE;
}

gboolean
rp_steering_press(RpSteering *steering, guint keyval, guint keycode, GdkModifierType modifiers)
{
  int direction = rp_steering_read_direction(keyval);

  steering->no_slide = is_control(keyval) || modifiers & GDK_CONTROL_MASK;
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
    keep_fresh_keys(steering);
    if (!steering->is_examining)
      add_tap(steering, (RpDriveOrder){ 0 });
    steering->is_examining = TRUE;
    return TRUE;
  }
  if (direction && find_key(steering, keycode) < 0 && steering->n_keys < RP_STEERING_MAX_KEYS) {
    steering->keys[steering->n_keys].keycode = keycode;
    steering->keys[steering->n_keys++].direction = direction;
    steering->is_fresh = TRUE;
  }
  return direction != 0;
}

void
rp_steering_release(RpSteering *steering, guint keyval, guint keycode)
{
  int key = find_key(steering, keycode);

  if (key >= 0 || is_control(keyval))
    keep_fresh_keys(steering);
  if (is_control(keyval))
    steering->no_slide = FALSE;
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    steering->is_examining = FALSE;
  if (key >= 0)
    memmove(steering->keys + key, steering->keys + key + 1,
            (--steering->n_keys - key) * sizeof steering->keys[0]);
}

gboolean
rp_steering_take(RpSteering *steering, gboolean repeat, RpDriveOrder *order)
{
  if (steering->n_taps > 0) {
    *order = steering->taps[0];
    memmove(steering->taps, steering->taps + 1, --steering->n_taps * sizeof *order);
    return TRUE;
  }
  if (steering->n_keys == 0 || !(repeat || steering->is_fresh))
    return FALSE;
  *order = read_held_keys(steering);
  steering->is_fresh = FALSE;
  return TRUE;
}
