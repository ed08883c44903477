#include "editor/stage/handles/pull.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/editing/edits.h"

#define SNAP_REACH 6 /* in widget units */

/* The values that a number snaps to are multiples of the first; Shift gives those of the second. */
static const struct {
  int round, step;
} roundings[] = {
  [RP_GRIP_RISE] = { 100, 10 },
  [RP_GRIP_SIZE] = { 50, 10 },
  [RP_GRIP_ZOOM] = { 50, 10 },
  [RP_GRIP_TURN] = { 45, 15 },
};

RpPull *
rp_pull_new(const RpSight *sight, RpHandle *handle)
{
  RpNode *root = rp_session_get_root(sight->session);
  RpPull *pull = g_new(RpPull, 1);

  *pull =
      (RpPull){ sight,         handle,       rp_magnets_new(), rp_node_ref(root), rp_node_ref(root),
                handle->point, handle->value };
  if (handle->find_magnets)
    handle->find_magnets(handle, sight, pull->magnets);
  return pull;
}

void
rp_pull_free(RpPull *pull)
{
  rp_handle_free(pull->handle);
  g_array_unref(pull->magnets);
  rp_node_unref(pull->before);
  rp_node_unref(pull->after);
  g_free(pull);
}

static int
confine(const RpField *field, double value)
{
  return (int)lround(field->min < field->max ? CLAMP(value, field->min, field->max) : value);
}

/* Places */

/* The nearest magnet within @reach that holds just the given axes, or NULL. */
static const RpMagnet *
find_magnet(const RpPull *pull, gboolean holds_x, gboolean holds_y, double reach)
{
  const RpMagnet *nearest = NULL;

  for (guint i = 0; i < pull->magnets->len; i++) {
    const RpMagnet *magnet = &g_array_index(pull->magnets, RpMagnet, i);
    gboolean is_like =
        (isnan(magnet->point.x) == 0) == holds_x && (isnan(magnet->point.y) == 0) == holds_y;
    double distance = hypot(holds_x ? magnet->point.x - pull->point.x : 0,
                            holds_y ? magnet->point.y - pull->point.y : 0);

    if (is_like && distance < reach) {
      nearest = magnet;
      reach = distance;
    }
  }
  return nearest;
}

static void
snap(RpPull *pull, double reach)
{
  pull->spot = find_magnet(pull, TRUE, TRUE, 1.5 * reach);
  pull->upright = pull->spot ? NULL : find_magnet(pull, TRUE, FALSE, reach);
  pull->level = pull->spot ? NULL : find_magnet(pull, FALSE, TRUE, reach);
  if (pull->spot)
    pull->point = pull->spot->point;
  if (pull->upright)
    pull->point.x = pull->upright->point.x;
  if (pull->level)
    pull->point.y = pull->level->point.y;
}

static void
drag_place(RpPull *pull, graphene_point_t by, GdkModifierType modifiers)
{
  const RpHandle *handle = pull->handle;
  gboolean keeps_x = modifiers & GDK_SHIFT_MASK && fabsf(by.x) < fabsf(by.y);
  gboolean keeps_y = modifiers & GDK_SHIFT_MASK && !keeps_x;

  pull->point = GRAPHENE_POINT_INIT(handle->point.x + (keeps_x ? 0 : by.x),
                                    handle->point.y + (keeps_y ? 0 : by.y));
  snap(pull, modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK) ? 0 : SNAP_REACH);
  pull->value.x =
      confine(handle->field, handle->value.x + (pull->point.x - handle->point.x) / handle->unit.x);
  pull->value.y =
      confine(handle->field, handle->value.y + (pull->point.y - handle->point.y) / handle->unit.y);
  if (pull->spot && pull->spot->values)
    pull->value = (RpPoint){ 0, 0 };
}

/* Goes to the nearest magnet that lies toward @way. */
static void
nudge_choice(RpPull *pull, RpPoint way)
{
  for (guint i = pull->magnets->len; i-- > 0;) {
    graphene_point_t point = g_array_index(pull->magnets, RpMagnet, i).point;

    if ((point.x - pull->point.x) * (float)way.x + (point.y - pull->point.y) * (float)way.y < 1)
      g_array_remove_index(pull->magnets, i);
  }
  snap(pull, INFINITY);
}

/* Numbers */

static double
get_bearing(const RpHandle *handle, graphene_point_t point)
{
  return atan2(point.y - handle->origin.y, point.x - handle->origin.x) * 180 / G_PI;
}

static double
get_radius(const RpHandle *handle, graphene_point_t point)
{
  return MAX(graphene_point_distance(&handle->origin, &point, NULL, NULL), 1);
}

/* The number that the handle's point stands for, and in @grain, how much one widget unit adds. */
static double
measure(const RpPull *pull, double *grain)
{
  const RpHandle *handle = pull->handle;
  double radius = get_radius(handle, pull->point);
  double growth = radius / get_radius(handle, handle->point);
  double value;

  if (handle->grip == RP_GRIP_RISE) {
    *grain = 1 / fabsf(handle->unit.y);
    return handle->value.x + (pull->point.y - handle->point.y) / handle->unit.y;
  }
  if (handle->grip == RP_GRIP_TURN) {
    *grain = 180 / G_PI / radius;
    return handle->value.x + pull->turned * handle->unit.x;
  }
  /* A size of nothing can still be pulled open. */
  value = MAX(handle->value.x, 10) * (handle->grip == RP_GRIP_SIZE ? growth : 1 / growth);
  *grain = value / radius;
  return value;
}

static void
drag_number(RpPull *pull, graphene_point_t by, GdkModifierType modifiers)
{
  const RpHandle *handle = pull->handle;
  double bearing = get_bearing(handle, pull->point);
  int unit =
      modifiers & GDK_SHIFT_MASK ? roundings[handle->grip].step : roundings[handle->grip].round;
  double value, grain, rounded;

  pull->point = GRAPHENE_POINT_INIT(handle->point.x + by.x, handle->point.y + by.y);
  pull->turned += remainder(get_bearing(handle, pull->point) - bearing, 360);
  value = measure(pull, &grain);
  rounded = unit * round(value / unit);
  if (modifiers & GDK_SHIFT_MASK ||
      (!(modifiers & GDK_CONTROL_MASK) &&
       fabs(rounded - value) < MIN(grain * SNAP_REACH / 2, unit / 8.0)))
    value = rounded;
  pull->value.x = confine(handle->field, value);
}

void
rp_pull_drag(RpPull *pull, graphene_point_t by, GdkModifierType modifiers)
{
  const RpHandle *handle = pull->handle;

  if (handle->grip == RP_GRIP_PLACE) {
    drag_place(pull, by, modifiers);
  } else if (handle->grip == RP_GRIP_CHOICE) {
    pull->point = GRAPHENE_POINT_INIT(handle->point.x + by.x, handle->point.y + by.y);
    snap(pull, INFINITY);
  } else {
    drag_number(pull, by, modifiers);
  }
}

void
rp_pull_nudge(RpPull *pull, RpPoint by)
{
  const RpHandle *handle = pull->handle;

  if (handle->grip == RP_GRIP_PLACE)
    pull->value =
        (RpPoint){ confine(handle->field, handle->value.x + copysign(1, handle->unit.x) * by.x),
                   confine(handle->field, handle->value.y + copysign(1, handle->unit.y) * by.y) };
  else if (handle->grip == RP_GRIP_CHOICE)
    nudge_choice(pull, by);
  else
    pull->value.x = confine(handle->field, handle->value.x + by.x - by.y);
}

/* Editing */

static RpNode *
edit(const RpPull *pull)
{
  const RpHandle *handle = pull->handle;
  const RpNode *values = pull->spot ? pull->spot->values : NULL;
  g_autofree char *record = rp_path_get_parent(handle->path);
  RpNode *root = rp_node_ref(pull->before);

  for (guint i = 0; i < rp_node_get_length(values); i++) {
    g_autofree char *path = rp_path_join(record, rp_node_get_key(values, i), NULL);

    rp_record_put_at(&root, path, rp_node_ref(rp_node_get_nth(values, i)));
  }
  if (pull->value.x != handle->value.x || pull->value.y != handle->value.y)
    handle->write(handle, pull->sight, &root, pull->value);
  return root;
}

void
rp_pull_commit(RpPull *pull)
{
  RpSession *session = pull->sight->session;
  g_autofree char *label = g_strdup_printf(_("Change “%s”"), pull->handle->label);

  /* The file may have been reloaded meanwhile. */
  if (rp_session_get_root(session) != pull->after)
    return;
  rp_session_commit(session, edit(pull), label, pull->handle->path);
  rp_node_unref(pull->after);
  pull->after = rp_node_ref(rp_session_get_root(session));
}

char *
rp_handle_describe(const RpHandle *handle, RpPoint value)
{
  if (handle->grip == RP_GRIP_CHOICE || rp_handle_is_box(handle))
    return g_strdup(handle->label);
  if (handle->grip == RP_GRIP_PLACE)
    return g_strdup_printf("%s  %d, %d", handle->label, value.x, value.y);
  return g_strdup_printf("%s  %d %s", handle->label, value.x,
                         handle->field->unit ? _(handle->field->unit) : "");
}

char *
rp_pull_describe(const RpPull *pull)
{
  if (pull->spot && pull->spot->label)
    return g_strdup(pull->spot->label);
  return rp_handle_describe(pull->handle, pull->value);
}
