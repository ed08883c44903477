/* The fields of battles and their cast. */
#include "model/fields/field-rows.h"

const RpType rp_cast_type = {
  "actor",
  N_("Actor"),
  N_("One fighter in a battle."),
  .one_line = TRUE,
  FIELDS(
      { "character", RP_KIND_REFERENCE, N_("Character"), N_("What kind of fighter it is."),
        .optional = TRUE, .refers = RP_NAMES_CHARACTER },
      { "side", RP_KIND_CHOICE, N_("Side"), N_("The left side faces right."),
        .fallback_text = "left", CHOICES({ "left", N_("Left") }, { "right", N_("Right") }) },
      { "at", RP_KIND_POINT, N_("Position"),
        N_("Where its feet are, from the stage’s top left; in its slot unless set."),
        .optional = TRUE, IN_PIXELS },
      { "slot", RP_KIND_INT, N_("Slot"),
        N_("Its place in the arena’s formation, from 1; the first free one unless set."),
        .optional = TRUE, .fallback = 1, RANGE(1, 10000) },
      { "reserve", RP_KIND_BOOL, N_("In reserve"),
        N_("It stays off the stage until a step summons it.") },
      { "cell", RP_KIND_POINT, N_("Cell"), N_("Its column and row on a grid, from 0."),
        .optional = TRUE, .advanced = TRUE, RANGE(0, 1023) },
      { "facing", RP_KIND_INT, N_("Facing"),
        N_("A keypad direction: 2 down, 4 left, 6 right, 8 up, and the diagonals between; "
           "toward the other side unless set."),
        .optional = TRUE, .advanced = TRUE, .fallback = 2, RANGE(1, 9) },
      { "through", RP_KIND_BOOL, N_("Walks through"),
        N_("Blocked cells and other actors do not stop it."), .advanced = TRUE },
      { "fixed_facing", RP_KIND_BOOL, N_("Fixed facing"), N_("It never turns."), .advanced = TRUE },
      { "vehicle", RP_KIND_BOOL, N_("In a vehicle"),
        N_("Its steps do not lower the encounter counter."), .advanced = TRUE },
      { "encounter", RP_KIND_INT, N_("Encounter counter"),
        N_("Each step lowers it by 1, or 2 in a bush, and at 0 an encounter fires. With 0 there "
           "are none."),
        .advanced = TRUE, RANGE(0, 1000000000) },
      { "trigger", RP_KIND_NAME, N_("Trigger"),
        N_("Walking into this actor fires a touch with this name."), .optional = TRUE,
        .advanced = TRUE, .refers = RP_NAMES_TRIGGER },
      { "stats", RP_KIND_INT, N_("Stats"), N_("Values in place of its character’s."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_STAT }),
};

const RpType rp_sending_type = {
  "sending",
  N_("Event Sent by Hand"),
  N_("An event that reaches an actor’s machine at a fixed tick."),
  .one_line = TRUE,
  FIELDS({ "tick", RP_KIND_INT, N_("Tick"), N_("When it is sent, at 60 ticks a second."),
           RANGE(0, 100000000) },
         { "actor", RP_KIND_REFERENCE, N_("Actor"), N_("Who receives it."), .required = TRUE,
           .refers = RP_NAMES_ACTOR },
         { "event", RP_KIND_NAME, N_("Event"), N_("What is sent."), .required = TRUE,
           .refers = RP_NAMES_EVENT }),
};

const RpType rp_turns_type = {
  "turns",
  N_("Automatic Turns"),
  N_("Commands that the characters’ turn rules generate once the listed ones have played."),
  .one_line = TRUE,
  FIELDS(
      { "order", RP_KIND_CHOICE, N_("Order"), N_("Who acts first in a round."),
        .fallback_text = "speed",
        CHOICES({ "speed", N_("By the stat “speed”") }, { "sides", N_("Left side, then right") }) },
      { "rounds", RP_KIND_INT, N_("Round limit"),
        N_("The battle is undecided after this many rounds."), .fallback = 50, RANGE(1, 10000) }),
};

const RpType rp_battle_type = {
  "battle",
  N_("Battle"),
  N_("A cast on two sides, and the commands that they play."),
  FIELDS(
      { "arena", RP_KIND_REFERENCE, N_("Arena"), N_("Where it happens."), .optional = TRUE,
        .refers = RP_NAMES_ARENA },
      { "seed", RP_KIND_INT, N_("Seed"), N_("The same seed rolls the same dice."), .fallback = 1 },
      { "limit", RP_KIND_INT, N_("Time limit"),
        N_("How long machines may go on after the last command."), .fallback = 600,
        .advanced = TRUE, RANGE(1, 86400), .unit = N_("s") },
      { "follow", RP_KIND_REFERENCE, N_("Camera follows"),
        N_("The actor to keep in view on a grid larger than the stage."), .optional = TRUE,
        .advanced = TRUE, .refers = RP_NAMES_ACTOR },
      { "reported", RP_KIND_BOOL, N_("From a server"),
        N_("The commands are a server’s report, so their numbers land even from or on the dead."),
        .advanced = TRUE, .since = 2 },
      { "auto", RP_KIND_RECORD, N_("Automatic turns"),
        N_("Let the battle generate its own commands."), .optional = TRUE, .type = &rp_turns_type },
      { "cast", RP_KIND_RECORD, N_("Cast"), N_("Who fights."),
        MAP_OF(rp_cast_type, RP_NAMES_ACTOR) },
      { "commands", RP_KIND_RECORD, N_("Commands"), N_("What happens, in order."),
        LIST_OF(rp_command_type) },
      { "events", RP_KIND_RECORD, N_("Events sent by hand"),
        N_("Events that reach machines at fixed ticks."), LIST_OF(rp_sending_type),
        .advanced = TRUE }),
};
