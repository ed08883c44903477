#include "easel.h"

void
rp_easel_clear(Easel *easel)
{
  rp_playback_unref(easel->playback);
  rp_scene_clear(&easel->scene);
  rp_draw_list_free(easel->list);
  g_hash_table_unref(easel->names);
  g_string_free(easel->labels, TRUE);
}

Easel
rp_easel_new(RpPlayback *playback)
{
  return (Easel){ playback, .list = rp_draw_list_new(), .names = g_hash_table_new(NULL, NULL),
                  .labels = g_string_new(NULL) };
}

const RpProgram *
rp_easel_get_program(const Easel *easel)
{
  return rp_run_get_program(rp_playback_get_run(easel->playback));
}

/* A letter is three quarters as wide as its font's size. */
static RpPoint
measure_label(const RpLabel *label)
{
  int length = (int)g_utf8_strlen(label->text, -1) * label->size * 3 / 4;
  int lines = MIN(1 + length / label->width, label->lines);

  return (RpPoint){ MIN(length, label->width) + 2 * label->outline, lines * label->size * 6 / 5 };
}

static RpRegion
center(int page, RpPoint size, int density)
{
  return (RpRegion){ page,   size.x + 2, size.y + 2,  1,           1,
                     size.x, size.y,     -size.x / 2, -size.y / 2, density };
}

/* A frame is 40 by 60 and stands on its pivot, a background 400 by 400, and a shape 20 by 20. */
static bool
find_picture(int32_t index, int32_t density, RpRegion *region, void *user_data)
{
  Easel *easel = user_data;
  RpPicture picture;
  RpPoint size = { 20, 20 };
  int page;

  g_assert_true(rp_program_get_picture(rp_easel_get_program(easel), index, &picture));
  page = (int)((g_str_hash(picture.clip) + picture.frame) % 1000003) + LABEL_PAGE + 1;
  g_hash_table_insert(easel->names, GINT_TO_POINTER(page), (gpointer)picture.clip);
  if (picture.kind == RP_PICTURE_TEXT)
    size = measure_label(&picture.label);
  if (picture.kind != RP_PICTURE_ART)
    *region = center(page, (RpPoint){ size.x * density / 100, size.y * density / 100 }, density);
  else if (picture.sprite != NULL)
    *region = (RpRegion){ page, 42, 62, 1, 1, 40, 60, -10, -60, 0, -10, -70, 40, 80 };
  else
    *region = (RpRegion){ page, 400, 400, 0, 0, 400, 400 };
  return picture.kind != RP_PICTURE_ART || !easel->lacks_art;
}

static bool
find_label(const RpLabel *label, RpRegion *region, void *user_data)
{
  g_string_append_printf(((Easel *)user_data)->labels, "%s at %d;", label->text, label->size);
  *region = center(LABEL_PAGE, measure_label(label), region->density);
  return true;
}

void
rp_easel_fill(Easel *easel, float density)
{
  g_assert_cmpint(rp_draw_list_fill(easel->list, rp_easel_get_program(easel), &easel->scene,
                                    &(RpDrawOptions){ density, find_picture, find_label, easel }),
                  ==, RP_OK);
}

void
rp_easel_draw(Easel *easel, int tick)
{
  rp_run_sample(rp_playback_get_run(easel->playback), tick, &easel->scene);
  rp_easel_fill(easel, 1);
}

RpItem *
rp_easel_find_item(const Easel *easel, RpItemKind kind, int actor)
{
  for (RpItem *item = easel->scene.items; item < easel->scene.items + easel->scene.n_items;
       item++) {
    if (item->kind == kind && item->actor == actor)
      return item;
  }
  g_assert_not_reached();
}
