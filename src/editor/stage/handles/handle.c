#include "editor/stage/handles/handle.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/editing/edits.h"
#include "model/fields/curve.h"

/* In widget units. A ring stays clear of the handle in its middle. */
#define MIN_RADIUS 22

static RpPoint
read_value(const RpHandle *handle, RpNode *written)
{
  g_autoptr(RpNode) value = written ? rp_node_ref(written) : rp_edit_new_value(handle->field);
  RpPoint number = { (int)rp_node_as_int(value) };
  RpCurve curve;

  if (handle->field->kind != RP_KIND_CURVE)
    return handle->field->kind == RP_KIND_POINT ? rp_node_as_point(value) : number;
  curve = rp_curve_from_node(handle->field, value);
  number.x = curve.keys[0].value;
  for (int i = 1; i < curve.n_keys && handle->grip == RP_GRIP_SIZE; i++)
    number.x = MAX(number.x, curve.keys[i].value);
  return number;
}

static RpNode *
change_curve(const RpHandle *handle, const RpNode *before, int value)
{
  RpCurve curve = rp_curve_from_node(handle->field, before);

  for (int i = 0; i < curve.n_keys; i++) {
    double old = curve.keys[i].value;
    double changed = handle->grip == RP_GRIP_SIZE && handle->value.x != 0
                         ? old * value / handle->value.x
                         : old + value - handle->value.x;

    curve.keys[i].value = (int)lround(CLAMP(changed, handle->field->min, handle->field->max));
  }
  return rp_curve_to_node(handle->field, &curve);
}

void
rp_handle_write(const RpHandle *handle, const RpSight *sight, RpNode **root, RpPoint value)
{
  RpNode *node;

  if (handle->field->kind == RP_KIND_CURVE)
    node = change_curve(handle, rp_path_lookup(*root, handle->path), value.x);
  else if (handle->field->kind == RP_KIND_POINT)
    node = rp_node_new_point(value.x, value.y);
  else
    node = rp_node_new_int(value.x);
  rp_record_put_at(root, handle->path, node);
}

void
rp_handle_free(RpHandle *handle)
{
  g_free(handle->path);
  g_free(handle->selects);
  g_free(handle->data);
  g_free(handle);
}

GPtrArray *
rp_handles_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)rp_handle_free);
}

RpHandle *
rp_handles_add(GPtrArray *handles, const RpSight *sight, RpGrip grip, const char *path,
               graphene_point_t point)
{
  static const char *const cursors[] = {
    [RP_GRIP_PLACE] = "move",       [RP_GRIP_CHOICE] = "move",      [RP_GRIP_RISE] = "ns-resize",
    [RP_GRIP_SIZE] = "nesw-resize", [RP_GRIP_ZOOM] = "nesw-resize", [RP_GRIP_TURN] = "grab",
  };
  RpNode *root = rp_session_get_root(sight->session);
  RpHandle *handle = g_new(RpHandle, 1);

  *handle = (RpHandle){ grip,
                        g_strdup(path),
                        rp_path_get_field(root, path, NULL),
                        .point = point,
                        .origin = point,
                        .cursor = cursors[grip],
                        .tick = RP_NONE,
                        .write = rp_handle_write };
  handle->label = _(handle->field->label);
  handle->value = read_value(handle, rp_path_lookup(root, path));
  g_ptr_array_add(handles, handle);
  return handle;
}

RpHandle *
rp_handles_add_on_ring(GPtrArray *handles, const RpSight *sight, RpGrip grip, const char *path,
                       graphene_point_t origin, double radius, int forward)
{
  RpHandle *handle = rp_handles_add(handles, sight, grip, path, origin);
  double angle = grip == RP_GRIP_TURN ? handle->value.x * G_PI / 180 : -G_PI / 4;

  radius = MAX(grip == RP_GRIP_TURN ? radius : radius * handle->value.x / 100, MIN_RADIUS);
  /* A turn's handle never covers that of the size. */
  radius += grip == RP_GRIP_TURN ? MIN_RADIUS : 0;
  handle->point.x += (float)(forward * radius * cos(angle));
  handle->point.y += (float)(radius * sin(angle));
  handle->unit.x = (float)forward;
  if (grip == RP_GRIP_SIZE && forward < 0)
    handle->cursor = "nwse-resize";
  return handle;
}

gboolean
rp_handle_is_box(const RpHandle *handle)
{
  return handle->box.size.width > 0;
}

void
rp_handle_set_unit(RpHandle *handle, double x, double y)
{
  int down = handle->grip == RP_GRIP_RISE ? handle->value.x : handle->value.y;

  handle->unit = GRAPHENE_POINT_INIT(x, y);
  handle->origin =
      GRAPHENE_POINT_INIT(handle->point.x - x * handle->value.x, handle->point.y - y * down);
}

static void
clear_magnet(gpointer data)
{
  RpMagnet *magnet = data;

  rp_node_unref(magnet->values);
  g_free(magnet->label);
}

GArray *
rp_magnets_new(void)
{
  GArray *magnets = g_array_new(FALSE, FALSE, sizeof(RpMagnet));

  g_array_set_clear_func(magnets, clear_magnet);
  return magnets;
}

void
rp_magnets_add_cross(GArray *magnets, graphene_point_t point)
{
  RpMagnet lines[] = { { { point.x, NAN } }, { { NAN, point.y } } };

  g_array_append_vals(magnets, lines, G_N_ELEMENTS(lines));
}

void
rp_handle_find_axes(const RpHandle *handle, const RpSight *sight, GArray *magnets)
{
  rp_magnets_add_cross(magnets, handle->origin);
}
