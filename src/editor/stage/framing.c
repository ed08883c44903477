#include "editor/stage/framing.h"

#include "editor/stage/showcase.h"

#define MAX_SAMPLES 24
#define ROOM 0.15f /* around the art, as a part of its height */

/* Where a picture lies from its pivot, as an actor that faces right shows it. */
static gboolean
measure_picture(const RpSight *sight, int index, graphene_rect_t *box)
{
  RpNode *sprites = rp_node_get(rp_playback_get_root(sight->playback), "sprites");
  RpRect frame;
  RpPicture picture;
  RpNode *sprite;
  float scale;

  if (!rp_program_get_picture(rp_run_get_program(sight->run), index, &picture) || !picture.sprite)
    return FALSE;
  sprite = rp_node_get(sprites, picture.sprite);
  if (!rp_art_library_measure_frame(rp_session_get_art(sight->session),
                                    rp_node_get(rp_node_get(sprite, "clips"), picture.clip),
                                    picture.frame, picture.direction, &frame, NULL))
    return FALSE;
  scale = (float)rp_node_get_int(sprite, "scale") / 100;
  *box = GRAPHENE_RECT_INIT(frame.x, frame.y, frame.width, frame.height);
  graphene_rect_scale(box, g_str_equal(rp_node_get_text(sprite, "faces"), "left") ? -scale : scale,
                      scale, box);
  return TRUE;
}

/* The skin's pictures follow those of the art. */
static int
count_art(const RpProgram *program)
{
  RpPicture picture;
  int count = rp_program_count_pictures(program);

  while (rp_program_get_picture(program, count - 1, &picture) && picture.kind != RP_PICTURE_ART)
    count--;
  return count;
}

gboolean
rp_framing_find_close_up(const RpSight *sight, graphene_rect_t *box)
{
  int n_pictures = count_art(rp_run_get_program(sight->run));
  gboolean has_body = rp_showcase_is_of(sight->player, "/characters");
  gboolean found = FALSE;
  RpActorView actor;

  if (!(has_body || rp_showcase_is_of(sight->player, "/sprites")) ||
      !rp_run_view_actor(sight->run, 0, 0, &actor))
    return FALSE;
  *box = GRAPHENE_RECT_INIT(0, has_body ? -actor.height : 0, 1, has_body ? actor.height : 1);
  for (int i = 0; i < n_pictures; i += 1 + n_pictures / MAX_SAMPLES) {
    graphene_rect_t picture;

    if (measure_picture(sight, i, &picture)) {
      graphene_rect_union(box, &picture, box);
      found = TRUE;
    }
  }
  graphene_rect_offset(box, actor.x, actor.y);
  graphene_rect_inset(box, -ROOM * box->size.height, -ROOM * box->size.height);
  return found;
}
