/* Draws the handles of whatever is selected, and gives them the pointer and the keys. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/handles/pull.h"
#include "editor/stage/layer.h"
#include "editor/stage/marks.h"

/* In widget units */
#define REACH 12
#define KNOB 5
#define CAPTION_GAP 24
#define BOX_SLACK 3

static const RpHandleSource *const sources[] = {
  &rp_slot_handles, &rp_decor_handles, &rp_pivot_handles, &rp_step_handles, &rp_element_handles,
};

/* Handles are listed anew for each use, so these count them from 1, and 0 is none. */
typedef struct {
  guint hovered, picked;
  char *selection; /* in which that was picked */
  RpPull *pull;
  graphene_point_t press;
  gboolean has_moved;
} State;

static GPtrArray *
list_handles(const RpSight *sight)
{
  GPtrArray *handles = rp_handles_new();

  for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
    sources[i]->list(sight, handles);
  return handles;
}

/* The handle that has the keys. */
static guint
find_current(const State *state, const GPtrArray *handles)
{
  if (state->picked > 0 && state->picked <= handles->len)
    return state->picked;
  for (guint i = 0; i < handles->len; i++)
    if (((RpHandle *)handles->pdata[i])->is_selected)
      return i + 1;
  return 0;
}

static void
update(gpointer data, const RpSight *sight)
{
  State *state = data;
  const char *selection = rp_session_get_selection(sight->session);

  if (g_strcmp0(state->selection, selection) == 0)
    return;
  g_free(state->selection);
  state->selection = g_strdup(selection);
  state->picked = state->hovered = 0;
}

static void
clear(gpointer data)
{
  State *state = data;

  g_free(state->selection);
  g_clear_pointer(&state->pull, rp_pull_free);
}

/* Drawing */

static void
draw_tether(cairo_t *cr, const RpHandle *handle)
{
  if (handle->grip == RP_GRIP_SIZE) {
    cairo_arc(cr, handle->origin.x, handle->origin.y,
              graphene_point_distance(&handle->origin, &handle->point, NULL, NULL), 0, 2 * G_PI);
  } else if (handle->grip != RP_GRIP_ZOOM) {
    cairo_move_to(cr, handle->origin.x, handle->origin.y);
    cairo_line_to(cr, handle->point.x, handle->point.y);
  }
  rp_mark_guide(cr, RP_INK_PLAIN);
}

static void
draw_knob(const RpSight *sight, cairo_t *cr, const RpHandle *handle, graphene_point_t point,
          RpInk ink)
{
  char number[16];

  if (handle->number > 0) {
    g_snprintf(number, sizeof number, "%u", handle->number);
    rp_mark_label(cr, sight->widget, point, number, ink);
    cairo_arc(cr, point.x, point.y, REACH, 0, 2 * G_PI);
    rp_mark_stroke(cr, ink);
  } else if (g_str_has_suffix(handle->cursor, "-resize")) {
    rp_mark_square(cr, point, KNOB, handle->grip == RP_GRIP_RISE, ink);
  } else if (handle->grip == RP_GRIP_TURN) {
    rp_mark_dot(cr, point, KNOB + 1, ink);
  } else {
    cairo_arc(cr, point.x, point.y, 2 * KNOB - 1, 0, 2 * G_PI);
    rp_mark_stroke(cr, ink);
    rp_mark_dot(cr, point, 2.5, ink);
  }
}

static void
draw_caption(const RpSight *sight, cairo_t *cr, const RpHandle *handle, graphene_point_t point,
             char *text)
{
  float gap = CAPTION_GAP + handle->box.size.height / 2;
  gboolean has_room = point.y + gap + CAPTION_GAP < (float)gtk_widget_get_height(sight->widget);

  point.y += has_room ? gap : -gap;
  rp_mark_label(cr, sight->widget, point, text, RP_INK_PLAIN);
  g_free(text);
}

static void
draw_pull(const RpSight *sight, cairo_t *cr, const RpPull *pull)
{
  for (guint i = 0; i < pull->magnets->len; i++) {
    const RpMagnet *magnet = &g_array_index(pull->magnets, RpMagnet, i);

    if (magnet->values)
      rp_mark_dot(cr, magnet->point, 3, magnet == pull->spot ? RP_INK_NOTABLE : RP_INK_PLAIN);
  }
  if (pull->upright) {
    cairo_move_to(cr, roundf(pull->point.x + pull->upright->shift) + 0.5, 0);
    cairo_rel_line_to(cr, 0, gtk_widget_get_height(sight->widget));
  }
  if (pull->level) {
    cairo_move_to(cr, 0, roundf(pull->point.y + pull->level->shift) + 0.5);
    cairo_rel_line_to(cr, gtk_widget_get_width(sight->widget), 0);
  }
  rp_mark_guide(cr, RP_INK_NOTABLE);
  if (pull->handle->edits_on_drop)
    draw_knob(sight, cr, pull->handle, pull->point, RP_INK_NOTABLE);
  draw_caption(sight, cr, pull->handle, pull->point, rp_pull_describe(pull));
}

static void
draw_handle(const RpSight *sight, cairo_t *cr, const RpHandle *handle, gboolean is_lit)
{
  RpInk ink = handle->selects && handle->is_selected ? RP_INK_SELECTED : RP_INK_PLAIN;

  if (!rp_handle_is_box(handle)) {
    draw_knob(sight, cr, handle, handle->point, is_lit ? RP_INK_NOTABLE : ink);
  } else if (is_lit || handle->is_selected) {
    cairo_rectangle(cr, roundf(handle->box.origin.x) + 0.5, roundf(handle->box.origin.y) + 0.5,
                    roundf(handle->box.size.width), roundf(handle->box.size.height));
    rp_mark_guide(cr, ink);
  }
}

static void
draw(gpointer data, const RpSight *sight, cairo_t *cr)
{
  const State *state = data;
  g_autoptr(GPtrArray) handles = list_handles(sight);
  guint picked = gtk_widget_has_focus(sight->widget) ? state->picked : 0;
  gboolean has_pointer = gtk_widget_get_state_flags(sight->widget) & GTK_STATE_FLAG_PRELIGHT;
  guint lit = has_pointer && state->hovered > 0 ? state->hovered : picked;

  for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
    if (sources[i]->draw)
      sources[i]->draw(sight, cr);
  for (guint i = 0; i < handles->len; i++)
    if (!((RpHandle *)handles->pdata[i])->selects)
      draw_tether(cr, handles->pdata[i]);
  for (guint i = 0; i < handles->len; i++) {
    const RpHandle *handle = handles->pdata[i];

    if (rp_handle_is_box(handle) || rp_sight_can_see(sight, handle->point))
      draw_handle(sight, cr, handle, i + 1 == lit);
  }
  if (state->pull) {
    draw_pull(sight, cr, state->pull);
  } else if (lit > 0 && lit <= handles->len) {
    const RpHandle *handle = handles->pdata[lit - 1];

    draw_caption(sight, cr, handle, handle->point, rp_handle_describe(handle, handle->value));
  }
}

/* The pointer */

/* Lower is better: the selected box or a knob, and then the smallest box. */
static double
rank(const RpHandle *handle, graphene_point_t point)
{
  double distance = graphene_point_distance(&handle->point, &point, NULL, NULL);
  graphene_rect_t box = handle->box;

  if (!rp_handle_is_box(handle))
    return distance <= REACH ? distance : INFINITY;
  if (!graphene_rect_contains_point(graphene_rect_inset(&box, -BOX_SLACK, -BOX_SLACK), &point))
    return INFINITY;
  return handle->is_selected ? KNOB + 1 : REACH + graphene_rect_get_area(&box);
}

/* Of two that are alike, the later is drawn on top. */
static guint
find_handle(const GPtrArray *handles, graphene_point_t point)
{
  double best = INFINITY;
  guint found = 0;

  for (guint i = handles->len; i > 0; i--) {
    if (rank(handles->pdata[i - 1], point) < best) {
      best = rank(handles->pdata[i - 1], point);
      found = i;
    }
  }
  return found;
}

static const char *
hover(gpointer data, const RpSight *sight, const RpPointer *pointer)
{
  State *state = data;
  g_autoptr(GPtrArray) handles = list_handles(sight);
  guint found = find_handle(handles, pointer->point);

  if (found != state->hovered)
    gtk_widget_queue_draw(sight->widget);
  state->hovered = found;
  return found > 0 ? ((RpHandle *)handles->pdata[found - 1])->cursor : NULL;
}

/* Stops the playhead where what the handle changes can be seen. */
static RpPull *
take_hold(const RpSight *sight, GPtrArray *handles, guint number)
{
  RpPull *pull = rp_pull_new(sight, g_ptr_array_steal_index(handles, number - 1));

  rp_player_set_playing(sight->player, FALSE);
  if (pull->handle->tick != RP_NONE)
    rp_player_seek(sight->player, pull->handle->tick);
  return pull;
}

static void
press(gpointer data, const RpSight *sight, const RpPointer *pointer)
{
  State *state = data;
  g_autoptr(GPtrArray) handles = list_handles(sight);

  g_clear_pointer(&state->pull, rp_pull_free);
  state->press = pointer->point;
  state->has_moved = FALSE;
  state->picked = rp_handle_is_box(handles->pdata[state->hovered - 1]) ? 0 : state->hovered;
  state->pull = take_hold(sight, handles, state->hovered);
  if (state->pull->handle->selects)
    rp_session_select(sight->session, state->pull->handle->selects);
}

static void
drag(gpointer data, const RpSight *sight, const RpPointer *pointer)
{
  State *state = data;

  state->has_moved = TRUE;
  rp_pull_drag(
      state->pull,
      GRAPHENE_POINT_INIT(pointer->point.x - state->press.x, pointer->point.y - state->press.y),
      pointer->modifiers);
  if (!state->pull->handle->edits_on_drop)
    rp_pull_commit(state->pull);
}

/* A click on the selected box goes on to what it holds or hides there. */
static void
select_within(const RpSight *sight, const RpHandle *outer, graphene_point_t point)
{
  g_autoptr(GPtrArray) handles = list_handles(sight);
  guint found;

  for (guint i = handles->len; i-- > 0;) {
    const RpHandle *handle = handles->pdata[i];

    if (!rp_handle_is_box(handle) || handle->is_selected ||
        !(rp_path_is_within(handle->selects, outer->selects) ||
          graphene_rect_get_area(&handle->box) < graphene_rect_get_area(&outer->box)))
      g_ptr_array_remove_index(handles, i);
  }
  found = find_handle(handles, point);
  if (found > 0)
    rp_session_select(sight->session, ((RpHandle *)handles->pdata[found - 1])->selects);
}

static void
release(gpointer data, const RpSight *sight, const RpPointer *pointer)
{
  State *state = data;
  g_autoptr(RpPull) pull = g_steal_pointer(&state->pull);

  state->hovered = 0;
  if (state->has_moved)
    rp_pull_commit(pull);
  else if (rp_handle_is_box(pull->handle) && pull->handle->is_selected)
    select_within(sight, pull->handle, pointer->point);
}

/* The keys */

static void
announce(const RpSight *sight, char *text)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(sight->widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text, -1);
  g_free(text);
}

/* Past the last of the selection's handles, the focus moves on as usual. */
static gboolean
pick_next(State *state, const RpSight *sight, const GPtrArray *handles, int direction)
{
  const RpHandle *handle = NULL;
  int index = (int)find_current(state, handles) - 1;

  while (!handle && (index += direction) >= 0 && index < (int)handles->len) {
    handle = handles->pdata[index];
    handle = handle->selects && !handle->is_selected ? NULL : handle;
  }
  state->hovered = 0;
  state->picked = handle ? index + 1 : 0;
  if (handle)
    announce(sight, rp_handle_describe(handle, handle->value));
  return handle != NULL;
}

static void
nudge(const RpSight *sight, GPtrArray *handles, guint number, RpPoint by)
{
  g_autoptr(RpPull) pull = take_hold(sight, handles, number);

  rp_pull_nudge(pull, by);
  rp_pull_commit(pull);
  announce(sight, rp_pull_describe(pull));
}

/* A field goes back to its default, and an item of a list goes away. */
static void
unset(const RpSight *sight, const RpHandle *handle)
{
  g_autofree char *label = g_strdup_printf(_("Change “%s”"), handle->label);

  rp_session_set(sight->session, handle->path, NULL, label, NULL);
}

static gboolean
key_down(gpointer data, const RpSight *sight, const RpKey *key)
{
  State *state = data;
  g_autoptr(GPtrArray) handles = list_handles(sight);
  guint current = find_current(state, handles);
  const RpHandle *handle = current > 0 ? handles->pdata[current - 1] : NULL;

  if (key->keyval == GDK_KEY_Tab || key->keyval == GDK_KEY_ISO_Left_Tab)
    return pick_next(state, sight, handles, key->keyval == GDK_KEY_Tab ? 1 : -1);
  if (handle && rp_key_is_arrow(key))
    nudge(sight, handles, current, rp_key_get_nudge(key));
  else if (handle && key->keyval == GDK_KEY_Delete && !rp_handle_is_box(handle))
    unset(sight, handle);
  else if (state->picked > 0 && key->keyval == GDK_KEY_Escape)
    state->picked = 0;
  else
    return FALSE;
  return TRUE;
}

const RpCanvasLayer rp_handle_layer = {
  .size = sizeof(State),
  .clear = clear,
  .update = update,
  .draw = draw,
  .hover = hover,
  .press = press,
  .drag = drag,
  .release = release,
  .key_down = key_down,
};
