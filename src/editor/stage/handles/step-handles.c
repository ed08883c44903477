#include "editor/stage/handles/step-handles.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/stage/handles/handle.h"
#include "editor/stage/marks.h"
#include "model/fields/types.h"
#include "runtime/scene/blocking.h"

#define N_WAY_PIECES 24
#define STAND_IN_OPACITY 45

/* The selected step, and its performance that is nearest to the playhead. */
typedef struct {
  const RpSight *sight;
  char *path;
  const RpNode *step;
  RpBlocking blocking;
} Subject;

static void
subject_clear(Subject *subject)
{
  g_free(subject->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static const RpField *
find_field(const RpNode *step, RpHandleRole role)
{
  for (const RpField *field = rp_node_get_record_type(step)->fields; field->key; field++)
    if (field->handle == role)
      return field;
  return NULL;
}

static gboolean
has_handles(const RpNode *step)
{
  for (const RpField *field = rp_node_get_record_type(step)->fields; field->key; field++)
    if (field->handle != RP_HANDLE_NONE)
      return TRUE;
  return FALSE;
}

/* The path of the step that @path is within, or NULL. */
static char *
find_step_path(RpNode *root, const char *path)
{
  gboolean is_item;
  const RpField *field = rp_path_get_field(root, path, &is_item);
  g_autofree char *parent = rp_path_get_parent(path);

  if (field && is_item && field->type == &rp_step_type)
    return g_strdup(path);
  return *parent ? find_step_path(root, parent) : NULL;
}

static gboolean
find_subject(const RpSight *sight, Subject *subject)
{
  RpNode *root = rp_session_get_root(sight->session);
  const RpNode *played;

  *subject = (Subject){ sight, find_step_path(root, rp_session_get_selection(sight->session)) };
  if (!subject->path)
    return FALSE;
  subject->step = rp_path_lookup(root, subject->path);
  played = rp_path_lookup(rp_playback_get_root(sight->playback), subject->path);
  return played && rp_node_get_record_type(played) == rp_node_get_record_type(subject->step) &&
         has_handles(played) &&
         rp_run_find_blocking(
             sight->run, rp_build_find_step(rp_playback_get_build(sight->playback), subject->path),
             rp_player_get_watched(sight->player), sight->scene.tick, &subject->blocking);
}

static graphene_point_t
locate(const Subject *subject, RpSpot spot)
{
  return subject->blocking.on_screen
             ? rp_viewport_to_widget(subject->sight->viewport, spot.x, spot.y)
             : rp_sight_to_point(subject->sight, spot.x, spot.y);
}

static double
get_scale(const Subject *subject)
{
  return subject->blocking.on_screen ? rp_viewport_get_zoom(subject->sight->viewport)
                                     : rp_sight_get_scale(subject->sight);
}

/* The value of the number that has @role, or @fallback if the step has none. */
static int
get_number(const Subject *subject, RpHandleRole role, int fallback)
{
  const RpField *field = find_field(subject->step, role);

  return field && field->kind == RP_KIND_INT ? (int)rp_node_get_int(subject->step, field->key)
                                             : fallback;
}

/* The point that lies @part of the way along, from 0 to 1. */
static graphene_point_t
follow_way(const Subject *subject, double part)
{
  graphene_point_t from = locate(subject, subject->blocking.from);
  graphene_point_t to = locate(subject, subject->blocking.to);
  graphene_point_t point;

  graphene_point_interpolate(&from, &to, part, &point);
  point.y -=
      (float)(get_number(subject, RP_HANDLE_ARC, 0) * get_scale(subject) * 4 * part * (1 - part));
  return point;
}

/* What a camera at @zoom shows about @middle. */
static graphene_rect_t
get_frame(const Subject *subject, RpSpot middle, int zoom)
{
  graphene_point_t point = locate(subject, middle);
  double width = subject->sight->scene.width * get_scale(subject) * 100 / zoom;
  double height = subject->sight->scene.height * get_scale(subject) * 100 / zoom;

  return GRAPHENE_RECT_INIT(point.x - width / 2, point.y - height / 2, width, height);
}

/* Snapping to named places */

static void
add_landmark(const Subject *subject, const RpLandmark *landmark, GArray *magnets)
{
  const RpField *place = find_field(subject->step, RP_HANDLE_PLACE);
  const RpField *whose = find_field(subject->step, RP_HANDLE_WHOSE);
  RpEntry values[2] = { { place->key, rp_node_new_text(place->choices[landmark->place].key) } };
  RpMagnet magnet = { locate(subject, landmark->spot) };
  const char *label = _(place->choices[landmark->place].label);
  gboolean has_role = landmark->role != RP_N_ROLES;

  whose = whose ? whose : rp_type_find_field(rp_node_get_record_type(subject->step), "who");
  if (has_role)
    values[1] = (RpEntry){ whose->key, rp_node_new_text(whose->choices[landmark->role].key) };
  magnet.values = rp_node_new_map(values, has_role ? 2 : 1, FALSE);
  magnet.label = has_role
                     ? g_strdup_printf("%s · %s", label, _(whose->choices[landmark->role].label))
                     : g_strdup(label);
  g_array_append_val(magnets, magnet);
}

static void
find_landmarks(const RpHandle *handle, const RpSight *sight, GArray *magnets)
{
  g_auto(Subject) subject = { 0 };

  if (handle->grip == RP_GRIP_PLACE)
    rp_handle_find_axes(handle, sight, magnets);
  if (find_subject(sight, &subject))
    for (int i = 0; i < subject.blocking.n_landmarks; i++)
      add_landmark(&subject, &subject.blocking.landmarks[i], magnets);
}

/* The handles */

static void
add_offset(const Subject *subject, GPtrArray *handles, const char *path, gboolean is_start)
{
  const RpBlocking *blocking = &subject->blocking;
  RpHandle *handle = rp_handles_add(handles, subject->sight, RP_GRIP_PLACE, path,
                                    locate(subject, is_start ? blocking->from : blocking->to));

  rp_handle_set_unit(handle, blocking->forward * get_scale(subject), get_scale(subject));
  handle->find_magnets = is_start ? rp_handle_find_axes : find_landmarks;
}

static void
add_corners(const Subject *subject, GPtrArray *handles, const char *path)
{
  graphene_rect_t frame =
      get_frame(subject, subject->blocking.middle, get_number(subject, RP_HANDLE_ZOOM, 100));

  for (int corner = 0; corner < 4; corner++) {
    int right = corner % 2, bottom = corner / 2;
    RpHandle *handle =
        rp_handles_add(handles, subject->sight, RP_GRIP_ZOOM, path,
                       GRAPHENE_POINT_INIT(frame.origin.x + right * frame.size.width,
                                           frame.origin.y + bottom * frame.size.height));

    graphene_rect_get_center(&frame, &handle->origin);
    handle->cursor = right == bottom ? "nwse-resize" : "nesw-resize";
  }
}

static void
add_handles(const Subject *subject, GPtrArray *handles, const RpField *field)
{
  const RpBlocking *blocking = &subject->blocking;
  const RpSight *sight = subject->sight;
  g_autofree char *path = rp_path_join(subject->path, field->key, NULL);
  gboolean is_angle = field->handle == RP_HANDLE_ANGLE;

  switch (field->handle) {
  case RP_HANDLE_PLACE:
    if (!find_field(subject->step, RP_HANDLE_OFFSET) && blocking->n_landmarks > 0)
      rp_handles_add(handles, sight, RP_GRIP_CHOICE, path, locate(subject, blocking->to))
          ->find_magnets = find_landmarks;
    break;
  case RP_HANDLE_OFFSET:
  case RP_HANDLE_START:
    add_offset(subject, handles, path, field->handle == RP_HANDLE_START);
    break;
  case RP_HANDLE_ARC:
    rp_handle_set_unit(rp_handles_add(handles, sight, RP_GRIP_RISE, path, follow_way(subject, 0.5)),
                       0, -get_scale(subject));
    break;
  case RP_HANDLE_SCALE:
  case RP_HANDLE_ANGLE:
    rp_handles_add_on_ring(handles, sight, is_angle ? RP_GRIP_TURN : RP_GRIP_SIZE, path,
                           locate(subject, blocking->middle), blocking->reach * get_scale(subject),
                           blocking->turn);
    break;
  case RP_HANDLE_ZOOM:
    add_corners(subject, handles, path);
    break;
  default:
    break;
  }
}

/* While it plays, the stage shows what the camera does instead. */
static gboolean
is_out_of_sight(const Subject *subject)
{
  return find_field(subject->step, RP_HANDLE_ZOOM) && rp_player_get_playing(subject->sight->player);
}

static void
list_handles(const RpSight *sight, GPtrArray *handles)
{
  g_auto(Subject) subject = { 0 };
  guint first = handles->len;

  if (!find_subject(sight, &subject) || is_out_of_sight(&subject))
    return;
  for (RpHandleRole role = RP_HANDLE_PLACE; role <= RP_HANDLE_ZOOM; role++)
    if (find_field(subject.step, role))
      add_handles(&subject, handles, find_field(subject.step, role));
  for (guint i = first; i < handles->len; i++)
    ((RpHandle *)handles->pdata[i])->tick = subject.blocking.tick;
}

gboolean
rp_step_handles_show_frame(const RpSight *sight)
{
  g_auto(Subject) subject = { 0 };

  return !rp_player_get_playing(sight->player) && find_subject(sight, &subject) &&
         find_field(subject.step, RP_HANDLE_ZOOM);
}

/* What explains them */

static void
draw_stand_in(const Subject *subject, cairo_t *cr)
{
  const RpScene *scene = &subject->sight->scene;
  RpSpot to = subject->blocking.to;

  for (int i = 0; i < scene->n_items; i++) {
    RpItem item = scene->items[i];

    if (item.kind != RP_ITEM_ACTOR || item.actor != subject->blocking.actor ||
        (item.x == to.x && item.y == to.y))
      continue;
    item.x = to.x;
    item.y = to.y;
    item.opacity = STAND_IN_OPACITY;
    item.text = NULL;
    rp_sight_paint_items(subject->sight, cr, &item, 1);
  }
}

static void
draw_frame(const Subject *subject, cairo_t *cr)
{
  const RpSight *sight = subject->sight;
  graphene_rect_t frame =
      get_frame(subject, subject->blocking.middle, get_number(subject, RP_HANDLE_ZOOM, 100));

  cairo_save(cr);
  cairo_rectangle(cr, frame.origin.x, frame.origin.y, frame.size.width, frame.size.height);
  cairo_rectangle(cr, 0, 0, gtk_widget_get_width(sight->widget),
                  gtk_widget_get_height(sight->widget));
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.4);
  cairo_fill(cr);
  cairo_restore(cr);
  cairo_rectangle(cr, frame.origin.x, frame.origin.y, frame.size.width, frame.size.height);
  rp_mark_stroke(cr, RP_INK_SELECTED);
}

static void
draw(const RpSight *sight, cairo_t *cr)
{
  g_auto(Subject) subject = { 0 };

  if (!find_subject(sight, &subject) || is_out_of_sight(&subject))
    return;
  if (find_field(subject.step, RP_HANDLE_ZOOM))
    draw_frame(&subject, cr);
  if (subject.blocking.travels)
    draw_stand_in(&subject, cr);
  for (int i = 0; i <= N_WAY_PIECES; i++) {
    graphene_point_t point = follow_way(&subject, (double)i / N_WAY_PIECES);

    cairo_line_to(cr, point.x, point.y);
  }
  rp_mark_stroke(cr, RP_INK_SELECTED);
}

const RpHandleSource rp_step_handles = { list_handles, draw };
