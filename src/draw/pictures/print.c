#include "draw/pictures/print.h"

static gboolean
cut_background(RpPrint *print, RpArtLibrary *art, RpNode *arena, GError **error)
{
  RpPoint size;

  print->still = rp_art_library_get_still(art, rp_node_get_text(arena, "background"), error);
  if (print->still == NULL)
    return FALSE;
  size = rp_still_get_size(print->still);
  print->area = (RpRect){ 0, 0, size.x, size.y };
  return TRUE;
}

gboolean
rp_print_init(RpPrint *print, RpArtLibrary *art, RpNode *root, const RpPicture *picture,
              GError **error)
{
  *print = (RpPrint){ 0 };
  if (picture->sprite == NULL)
    return cut_background(print, art, rp_node_get(rp_node_get(root, "arenas"), picture->clip),
                          error);

  RpNode *sprite = rp_node_get(rp_node_get(root, "sprites"), picture->sprite);
  RpNode *clip = rp_node_get(rp_node_get(sprite, "clips"), picture->clip);
  g_auto(RpArtFrame) frame = { 0 };

  if (!rp_art_library_get_frame(art, clip, picture->frame, picture->direction, &frame, error))
    return FALSE;
  *print = (RpPrint){ rp_still_ref(frame.still), rp_still_get_visible(frame.still), frame.pivot };
  return TRUE;
}

void
rp_print_clear(RpPrint *print)
{
  g_clear_pointer(&print->still, rp_still_unref);
}
