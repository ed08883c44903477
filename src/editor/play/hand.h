/* The hand: playing a battle's turns in place of its turn rules.
 *
 * Each choice is an edit, which adds it to the battle's automatic turns. The battle is then
 * replayed up to the next turn that needs one. */
#pragma once

#include "editor/session/session.h"

G_BEGIN_DECLS

#define RP_TYPE_HAND (rp_hand_get_type())
G_DECLARE_FINAL_TYPE(RpHand, rp_hand, RP, HAND, GObject)

/* The signal "changed" says that something below gives another answer, and "taken" that the keys
 * should go to the stage. */

typedef enum {
  RP_HAND_AWAY,     /* the rules play both sides, or the stage shows something else */
  RP_HAND_WATCHING, /* the playhead has yet to reach the next choice, or the end */
  RP_HAND_CHOOSING,
  RP_HAND_DONE, /* the battle is over */
} RpHandState;

/* Borrows the one hand of @session. */
RpHand *rp_hand_get(RpSession *session);

/* Takes the @sides, a bit for each RpSide, from the last choice on. 0 gives them back. */
void rp_hand_take(RpHand *self, guint sides);
/* Removes all choices, and plays from the start. */
void rp_hand_start_over(RpHand *self);
gboolean rp_hand_has_choices(RpHand *self);
/* Takes the playhead to the next choice. */
void rp_hand_skip(RpHand *self);

RpHandState rp_hand_get_state(RpHand *self);
/* While choosing: the option that is held, and the actor that it is aimed at. */
int rp_hand_get_option(RpHand *self);
int rp_hand_get_target(RpHand *self);
/* Whether the option that is held may be aimed at @actor. */
gboolean rp_hand_may_aim(RpHand *self, int actor);

/* Holds @option, and plays it if there is only one way to aim it. One that is not allowed says
 * why. */
void rp_hand_pick(RpHand *self, int option);
/* Goes on to the next option or target that is allowed, or back if @direction is -1. */
void rp_hand_step_option(RpHand *self, int direction);
void rp_hand_step_target(RpHand *self, int direction);
void rp_hand_aim(RpHand *self, int actor);
/* Records what is held, and plays on. */
void rp_hand_play(RpHand *self);

G_END_DECLS
