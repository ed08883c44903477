#include "editor/stage/handles/element-boxes.h"

#include "runtime/drawing/draw-list.h"
#include "runtime/program/program.h"

static graphene_rect_t
to_widget(const RpSight *sight, RpBox box)
{
  graphene_point_t corner = rp_viewport_to_widget(sight->viewport, box.x, box.y);
  double zoom = rp_viewport_get_zoom(sight->viewport);

  return GRAPHENE_RECT_INIT(corner.x, corner.y, box.width * zoom, box.height * zoom);
}

static gboolean
hangs_on_body(const RpElementRecord *element)
{
  while (element->depth > 0)
    element--;
  return element->host == RP_HOST_ACTOR ||
         (element->host >= RP_HOST_DAMAGE && element->host <= RP_HOST_POPUP);
}

static RpElementBox
describe(const RpSight *sight, const RpPlacement *placement, const char *path)
{
  const RpElementRecord *record = &rp_run_get_program(sight->run)->elements[placement->element];
  RpElementBox shown = { path, record, placement->mirrored, to_widget(sight, placement->box) };
  RpActorView actor;
  gboolean is_on_body = hangs_on_body(record) &&
                        rp_run_view_actor(sight->run, placement->actor, sight->scene.tick, &actor);

  shown.cell = shown.box.size;
  shown.scale = is_on_body ? rp_sight_get_scale(sight) : rp_viewport_get_zoom(sight->viewport);
  if (placement->frame.width > 0 || record->depth > 0)
    shown.frame = to_widget(sight, placement->frame);
  else if (is_on_body)
    shown.frame = rp_sight_get_body_box(sight, &actor);
  else
    shown.frame = to_widget(sight, (RpBox){ 0, 0, sight->scene.width, sight->scene.height });
  return shown;
}

static void
take_in(graphene_rect_t *whole, const graphene_rect_t *part)
{
  if (graphene_rect_get_area(whole) == 0)
    *whole = *part;
  else if (graphene_rect_get_area(part) > 0)
    graphene_rect_union(whole, part, whole);
}

static gboolean
continues_list(const RpElementBox *list, const RpElementBox *entry)
{
  return entry->record->kind == RP_ELEMENT_LIST && list->record == entry->record &&
         list->is_mirrored == entry->is_mirrored &&
         graphene_rect_equal(&list->frame, &entry->frame);
}

/* @lineage has the index of the latest box at each depth, down to that of the one before. */
static void
add(GArray *boxes, GArray *lineage, const RpElementBox *shown)
{
  guint depth = MIN((guint)shown->record->depth, lineage->len);
  guint index = depth < lineage->len ? g_array_index(lineage, guint, depth) : boxes->len;

  if (index < boxes->len && continues_list(&g_array_index(boxes, RpElementBox, index), shown)) {
    take_in(&g_array_index(boxes, RpElementBox, index).box, &shown->box);
  } else {
    index = boxes->len;
    g_array_append_val(boxes, *shown);
  }
  g_array_set_size(lineage, depth);
  g_array_append_val(lineage, index);
  for (guint i = 0; i < lineage->len; i++)
    take_in(&g_array_index(boxes, RpElementBox, g_array_index(lineage, guint, i)).extent,
            &shown->box);
}

GArray *
rp_element_boxes_list(const RpSight *sight)
{
  g_autofree char *skin = rp_session_dup_open_path(sight->session, "skins");
  const RpDrawList *list = skin ? rp_sight_draw(sight) : NULL;
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(RpElementBox));
  g_autoptr(GArray) lineage = g_array_new(FALSE, FALSE, sizeof(guint));

  for (int i = 0; list && i < list->placements.end; i++) {
    const RpPlacement *placement = RP_AT(&list->placements, RpPlacement, i);
    const char *path =
        rp_build_get_element_path(rp_playback_get_build(sight->playback), placement->element);
    RpElementBox shown;

    if (!path || !rp_path_is_within(path, skin))
      continue;
    shown = describe(sight, placement, path);
    add(boxes, lineage, &shown);
  }
  return boxes;
}
