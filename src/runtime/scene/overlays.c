/* The items of numbers, popups and banners. */
#include "hud.h"

#define LINE_HEIGHT 30
#define MAX_LINES 6

/* One of those, as the skin shows it. */
typedef struct {
  RpSubject subject;
  const RpElementRecord *root; /* NULL if it does not show */
  RpFrame frame;
} Text;

static RpFrame
get_frame(const RpSampler *sampler, const RpOverlay *overlay)
{
  RpSpot head;
  int32_t width;

  if (!overlay->follows)
    return rp_frame_of_stage(sampler->scene);
  head = rp_actor_locate(overlay->actor, overlay->from, sampler->beat);
  width = rp_actor_get_body(sampler->run, overlay->actor, sampler->beat).width;
  return (RpFrame){ { head.x - width / 2, head.y }, { width, -overlay->from.y } };
}

/* The root is chosen by how things stood at the start, so that it never changes in flight. No
 * number floats over nobody. */
static Text
describe(const RpSampler *sampler, const RpOverlay *overlay)
{
  Text text = { rp_subject_of_overlay(sampler, overlay), NULL, get_frame(sampler, overlay) };

  text.subject.context.beat = overlay->start;
  text.root =
      rp_subject_choose(&text.subject, sampler, RP_HOST_DAMAGE + overlay->kind - RP_ITEM_DAMAGE);
  text.subject.context.beat = sampler->beat;
  if (text.root != NULL && rp_overlay_is_number(overlay)) {
    text.subject.life = text.root->ticks > 0 ? text.root->ticks : RP_USUAL_MOTION_TICKS;
    if (text.subject.age >= text.subject.life ||
        !rp_actor_get_held(overlay->actor, RP_CHANNEL_PRESENT, sampler->beat))
      text.root = NULL;
  }
  return text;
}

/* How far a text has to rise to keep a line clear of each later one that is anchored as it is. */
static int32_t
make_way(const RpSampler *sampler, const RpOverlay *overlay, const Text *text)
{
  int32_t own = rp_root_locate(text->root, &text->subject, text->frame).y;
  int32_t rise = 0;

  for (int32_t line = 1; line < MAX_LINES && overlay->next_text != RP_NONE; line++) {
    Text later;

    overlay = rp_overlay_get(sampler->run, overlay->next_text);
    if (overlay->start > sampler->beat)
      break;
    later = describe(sampler, overlay);
    if (later.root != NULL && later.root->anchor == text->root->anchor)
      rise = (int32_t)rp_max(rise, own + line * LINE_HEIGHT -
                                       rp_root_locate(later.root, &later.subject, later.frame).y);
  }
  return rise;
}

static void
add_text(RpSampler *sampler, int32_t index)
{
  const RpOverlay *overlay = rp_overlay_get(sampler->run, index);
  Text text = describe(sampler, overlay);
  int32_t first = sampler->scene->n_items;
  RpFrame raised = text.frame;
  RpItem *item;

  if (text.root == NULL || !rp_sampler_reserve(sampler, 1))
    return;
  item = rp_sampler_append(sampler, overlay->kind, overlay->actor, 0, 0);
  rp_item_identify(item, index);
  item->facing = overlay->leftward ? 4 : 6;
  item->step = overlay->step;
  item->color = overlay->color;
  item->crit = overlay->crit;
  item->value = overlay->value;
  item->text = rp_sampler_write_overlay(sampler, overlay);
  item->opacity = rp_fade_out(text.subject.life - text.subject.age);
  raised.corner.y -= make_way(sampler, overlay, &text);
  rp_sampler_hang(sampler, &text.subject, text.root, raised);
  if (!text.frame.on_screen)
    rp_sampler_keep_in_view(sampler, first, text.frame);
}

void
rp_sampler_add_texts(RpSampler *sampler, bool banners)
{
  RP_FOR_EACH (i, sampler->overlays) {
    const RpOverlay *overlay = rp_overlay_get(sampler->run, i);

    if (rp_item_kind_is_text(overlay->kind) && (overlay->kind == RP_ITEM_BANNER) == banners &&
        rp_overlay_shows(overlay, sampler->beat))
      add_text(sampler, i);
  }
}
