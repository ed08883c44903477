/* Choosing on the stage: marks on whose turn it is and whom it may aim at, and the keys for it. */
#include "editor/play/hand.h"
#include "editor/stage/layer.h"
#include "editor/stage/marks.h"

#define LABEL_GAP 14

/* The hand, if it is in @state; otherwise NULL. */
static RpHand *
find_hand(const RpSight *sight, RpHandState state)
{
  RpHand *hand = rp_hand_get(sight->session);

  return rp_hand_get_state(hand) == state && sight->run == rp_player_get_run(sight->player) ? hand
                                                                                            : NULL;
}

static void
name_target(const RpSight *sight, cairo_t *cr, const RpActorView *target)
{
  graphene_rect_t box = rp_sight_get_body_box(sight, target);
  graphene_point_t foot = { box.origin.x + box.size.width / 2,
                            box.origin.y + box.size.height + LABEL_GAP };

  rp_mark_label(cr, sight->widget, foot, target->name, RP_INK_NOTABLE);
}

static void
draw(gpointer state, const RpSight *sight, cairo_t *cr)
{
  RpHand *hand = find_hand(sight, RP_HAND_CHOOSING);
  RpOptionView option;
  RpActorView actor;

  if (hand == NULL || !rp_run_view_option(sight->run, rp_hand_get_option(hand), &option))
    return;
  for (int i = 0; rp_run_view_actor(sight->run, i, sight->scene.tick, &actor); i++) {
    graphene_rect_t box = rp_sight_get_body_box(sight, &actor);
    gboolean is_aimed_at = i == rp_hand_get_target(hand);

    if (i == rp_run_get_chooser(sight->run) && !is_aimed_at)
      rp_mark_corners(cr, box, RP_INK_SELECTED);
    if (!rp_hand_may_aim(hand, i))
      continue;
    if (is_aimed_at || option.hits_all) {
      rp_mark_corners(cr, box, RP_INK_NOTABLE);
    } else {
      cairo_rectangle(cr, box.origin.x, box.origin.y, box.size.width, box.size.height);
      rp_mark_guide(cr, RP_INK_PLAIN);
    }
  }
  if (!option.hits_all &&
      rp_run_view_actor(sight->run, rp_hand_get_target(hand), sight->scene.tick, &actor))
    name_target(sight, cr, &actor);
}

/* Pointing at a target aims at it. */
static const char *
hover(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  RpHand *hand = find_hand(sight, RP_HAND_CHOOSING);
  const RpItem *item = hand != NULL ? rp_sight_find_item(sight, pointer->point) : NULL;

  if (item == NULL || !rp_hand_may_aim(hand, item->actor))
    return NULL;
  rp_hand_aim(hand, item->actor);
  return "crosshair";
}

static void
press(gpointer state, const RpSight *sight, const RpPointer *pointer)
{
  rp_hand_play(rp_hand_get(sight->session));
}

static gboolean
is_enter(const RpKey *key)
{
  return key->keyval == GDK_KEY_Return || key->keyval == GDK_KEY_KP_Enter;
}

static gboolean
choose_by_key(RpHand *hand, const RpKey *key)
{
  int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key->keyval));

  if (digit > 0)
    rp_hand_pick(hand, digit - 1);
  else if (key->arrow.x != 0)
    rp_hand_step_option(hand, key->arrow.x);
  else if (key->arrow.y != 0)
    rp_hand_step_target(hand, key->arrow.y);
  else if (is_enter(key))
    rp_hand_play(hand);
  else
    return FALSE;
  return TRUE;
}

static gboolean
key_down(gpointer state, const RpSight *sight, const RpKey *key)
{
  RpHand *hand = rp_hand_get(sight->session);

  if (rp_hand_get_state(hand) == RP_HAND_AWAY || key->modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key->keyval == GDK_KEY_Escape)
    rp_hand_take(hand, 0);
  else if (is_enter(key) && rp_hand_get_state(hand) == RP_HAND_WATCHING)
    rp_hand_skip(hand);
  else
    return rp_hand_get_state(hand) == RP_HAND_CHOOSING && choose_by_key(hand, key);
  return TRUE;
}

const RpCanvasLayer rp_target_layer = {
  .draw = draw,
  .hover = hover,
  .press = press,
  .key_down = key_down,
};
