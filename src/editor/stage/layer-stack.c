#include "editor/stage/layer-stack.h"

#include <math.h>

#include "editor/stage/options.h"

#define DRAG_THRESHOLD 4 /* in widget units */
#define PAN_STEP 40

static const RpCanvasLayer *const layers[] = {
  &rp_cells_layer, &rp_onion_skin_layer, &rp_motion_layer, &rp_trail_layer,
  &rp_actor_layer, &rp_pivot_layer,      &rp_handle_layer, &rp_brush_layer,
  &rp_path_layer,  &rp_drive_layer,      &rp_target_layer,
};

#define N_LAYERS ((int)G_N_ELEMENTS(layers))

struct RpLayerStack {
  RpSight *sight;
  gpointer states[N_LAYERS];
  int grab;          /* the layer that has the pointer, or RP_NONE while a drag pans */
  gboolean dragging; /* the pointer has left the place of the press */
  GtkGesture *drag;
  RpPointer press;
  RpPointer latest;
};

static RpPointer
read_pointer(RpLayerStack *stack, gpointer controller, double x, double y)
{
  RpPointer pointer = {
    .point = GRAPHENE_POINT_INIT(x, y),
    .place = rp_sight_to_place(stack->sight, GRAPHENE_POINT_INIT(x, y)),
    .modifiers = gtk_event_controller_get_current_event_state(controller),
  };

  pointer.moved.x = pointer.place.x - stack->press.place.x;
  pointer.moved.y = pointer.place.y - stack->press.place.y;
  return pointer;
}

/* Finds the topmost layer that would take a press, and shows its cursor. */
static int
hover(RpLayerStack *stack, const RpPointer *pointer)
{
  const char *cursor = NULL;
  int i = N_LAYERS;

  while (!cursor && i-- > 0)
    if (layers[i]->hover)
      cursor = layers[i]->hover(stack->states[i], stack->sight, pointer);
  gtk_widget_set_cursor_from_name(stack->sight->widget, cursor);
  return cursor ? i : RP_NONE;
}

static void
on_motion(GtkEventController *motion, double x, double y, RpLayerStack *stack)
{
  RpPointer pointer = read_pointer(stack, motion, x, y);

  if (stack->grab == RP_NONE && !stack->dragging)
    hover(stack, &pointer);
}

static void
on_press(GtkGesture *click, int n_presses, double x, double y, RpLayerStack *stack)
{
  gtk_widget_grab_focus(stack->sight->widget);
  stack->press = read_pointer(stack, click, x, y);
  stack->press.moved = GRAPHENE_POINT_INIT(0, 0);
  stack->press.n_presses = n_presses;
  stack->latest = stack->press;
  stack->grab = hover(stack, &stack->press);
  if (stack->grab == RP_NONE)
    return;
  rp_session_seal(stack->sight->session);
  layers[stack->grab]->press(stack->states[stack->grab], stack->sight, &stack->press);
  stack->sight->touched = stack->press.point;
  gtk_widget_queue_draw(stack->sight->widget);
}

static void
on_drag_update(GtkGesture *drag, double dx, double dy, RpLayerStack *stack)
{
  graphene_point_t before = stack->latest.point;

  stack->dragging |= hypot(dx, dy) >= DRAG_THRESHOLD;
  if (!stack->dragging)
    return;
  stack->latest = read_pointer(stack, drag, stack->press.point.x + dx, stack->press.point.y + dy);
  stack->sight->touched = stack->latest.point;
  if (stack->grab == RP_NONE)
    rp_viewport_pan(stack->sight->viewport, stack->latest.point.x - before.x,
                    stack->latest.point.y - before.y);
  else if (layers[stack->grab]->drag)
    layers[stack->grab]->drag(stack->states[stack->grab], stack->sight, &stack->latest);
  gtk_widget_queue_draw(stack->sight->widget);
}

static void
let_go_of_pointer(RpLayerStack *stack, gboolean takes_back)
{
  int grab = stack->grab;

  stack->grab = RP_NONE;
  stack->dragging = FALSE;
  if (grab == RP_NONE)
    return;
  if (layers[grab]->release)
    layers[grab]->release(stack->states[grab], stack->sight, &stack->latest);
  if (takes_back)
    rp_session_take_back(stack->sight->session);
  rp_session_seal(stack->sight->session);
  gtk_widget_queue_draw(stack->sight->widget);
}

static void
on_drag_end(GtkGesture *drag, double dx, double dy, RpLayerStack *stack)
{
  let_go_of_pointer(stack, FALSE);
}

static RpKey
read_key(guint keyval, guint keycode, GdkModifierType modifiers)
{
  return (RpKey){ keyval, keycode, modifiers,
                  .arrow = { (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                             (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) } };
}

/* The keys that work whichever layer is active. */
static gboolean
take_common_key(const RpSight *sight, const RpKey *key)
{
  if (key->keyval == GDK_KEY_Escape && !rp_stage_holds(sight->session, "select"))
    rp_stage_drop_tool(sight->session);
  else if ((key->arrow.x || key->arrow.y) && key->modifiers & GDK_ALT_MASK)
    rp_viewport_pan(sight->viewport, -key->arrow.x * PAN_STEP, -key->arrow.y * PAN_STEP);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key_pressed(GtkEventController *keys, guint keyval, guint keycode, GdkModifierType modifiers,
               RpLayerStack *stack)
{
  RpKey key = read_key(keyval, keycode, modifiers);
  /* Keys wait while the button is down, so that nothing changes under a drag. */
  gboolean taken = gtk_gesture_is_active(stack->drag) || take_common_key(stack->sight, &key);

  if (keyval == GDK_KEY_Escape && stack->grab != RP_NONE) {
    let_go_of_pointer(stack, TRUE);
    gtk_event_controller_reset(GTK_EVENT_CONTROLLER(stack->drag));
  }
  for (int i = N_LAYERS - 1; i >= 0 && !taken; i--)
    taken = layers[i]->key_down && layers[i]->key_down(stack->states[i], stack->sight, &key);
  if (taken)
    gtk_widget_queue_draw(stack->sight->widget);
  return taken;
}

static void
let_go(RpLayerStack *stack, const RpKey *key)
{
  for (int i = 0; i < N_LAYERS; i++)
    if (layers[i]->key_up)
      layers[i]->key_up(stack->states[i], stack->sight, key);
}

static void
on_key_released(GtkEventController *keys, guint keyval, guint keycode, GdkModifierType modifiers,
                RpLayerStack *stack)
{
  RpKey key = read_key(keyval, keycode, modifiers);

  let_go(stack, &key);
}

static void
on_focus_leave(GtkEventController *focus, RpLayerStack *stack)
{
  let_go(stack, NULL);
}

static void
add_controllers(RpLayerStack *stack, GtkWidget *widget)
{
  GtkGesture *click = gtk_gesture_click_new();
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();

  stack->drag = drag;
  g_signal_connect(click, "pressed", G_CALLBACK(on_press), stack);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), stack);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), stack);
  g_signal_connect(motion, "motion", G_CALLBACK(on_motion), stack);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(gtk_widget_queue_draw), widget);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), stack);
  g_signal_connect(keys, "key-released", G_CALLBACK(on_key_released), stack);
  g_signal_connect(focus, "leave", G_CALLBACK(on_focus_leave), stack);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_add_controller(widget, focus);
}

RpLayerStack *
rp_layer_stack_new(RpSight *sight)
{
  RpLayerStack *stack = g_new0(RpLayerStack, 1);

  stack->sight = sight;
  stack->grab = RP_NONE;
  for (int i = 0; i < N_LAYERS; i++)
    stack->states[i] = g_malloc0(layers[i]->size);
  add_controllers(stack, sight->widget);
  return stack;
}

void
rp_layer_stack_free(RpLayerStack *stack)
{
  for (int i = 0; i < N_LAYERS; i++) {
    if (layers[i]->clear)
      layers[i]->clear(stack->states[i]);
    g_free(stack->states[i]);
  }
  g_free(stack);
}

void
rp_layer_stack_update(RpLayerStack *stack)
{
  for (int i = 0; i < N_LAYERS; i++)
    if (layers[i]->update)
      layers[i]->update(stack->states[i], stack->sight);
}

void
rp_layer_stack_draw(RpLayerStack *stack, cairo_t *cr)
{
  for (int i = 0; i < N_LAYERS; i++) {
    cairo_save(cr);
    if (layers[i]->draw)
      layers[i]->draw(stack->states[i], stack->sight, cr);
    cairo_restore(cr);
  }
}

gboolean
rp_layer_stack_is_grabbed(const RpLayerStack *stack)
{
  return stack->grab != RP_NONE;
}
