/* The fields of commands and their results. */
#include "model/fields/field-rows.h"

/* A hit, a result and a whole command state their numbers with the same keys. */
#define HIT_FIELDS                                                                         \
  ROW("hurt", RP_KIND_INT, N_("Damage"), N_("The health lost."), .optional = TRUE),        \
      ROW("heal", RP_KIND_INT, N_("Healing"), N_("The health gained."), .optional = TRUE), \
      ROW("crit", RP_KIND_BOOL, N_("Critical"), N_("It is a critical hit.")),              \
      ROW("miss", RP_KIND_BOOL, N_("Miss"), N_("It misses.")),                             \
      ROW("hp", RP_KIND_INT, N_("Health after"),                                           \
          N_("The health that it leaves. This wins over the amount."), .optional = TRUE,   \
          .advanced = TRUE)

#define CHANGE_FIELDS                                                                      \
  ROW("status", RP_KIND_NAME, N_("Statuses gained"),                                       \
      N_("The statuses of which it gives a stack."), .shape = RP_SHAPE_ONE_OR_LIST,        \
      .optional = TRUE, .advanced = TRUE, .refers = RP_NAMES_STATUS),                      \
      ROW("cure", RP_KIND_NAME, N_("Statuses lost"), N_("The statuses that it ends."),     \
          .shape = RP_SHAPE_ONE_OR_LIST, .optional = TRUE, .advanced = TRUE,               \
          .refers = RP_NAMES_STATUS),                                                      \
      ROW("statuses", RP_KIND_RECORD, N_("Status counts"),                                 \
          N_("The stacks and turns that it leaves of statuses."), LIST_OF(rp_counts_type), \
          .advanced = TRUE, .since = 2),                                                   \
      ROW("changes", RP_KIND_INT, N_("Stat changes"), N_("What it adds to each stat."),    \
          .shape = RP_SHAPE_MAP, .advanced = TRUE, .keys = RP_NAMES_STAT)

const RpType rp_counts_type = {
  "counts",
  N_("Status Count"),
  N_("How much of a status a command leaves. What it does not state goes by the status’s own "
     "rules."),
  .one_line = TRUE,
  .open = TRUE,
  FIELDS({ "name", RP_KIND_NAME, N_("Status"), N_("Which status."), .required = TRUE,
           .refers = RP_NAMES_STATUS, .since = 2 },
         { "stacks", RP_KIND_INT, N_("Stacks"), N_("How many it has afterward. 0 ends it."),
           .optional = TRUE, RANGE(0, 1000000000), .since = 2 },
         { "turns", RP_KIND_INT, N_("Turns left"),
           N_("0 ends it unless it has stacks, and -1 is no limit."), .optional = TRUE,
           RANGE(-1, 1000000000), .since = 2 },
         { "absorb", RP_KIND_INT, N_("Absorption left"), N_("The damage that it can still take."),
           .optional = TRUE, .advanced = TRUE, .since = 2 }),
};

const RpType rp_hit_type = {
  "hit",
  N_("Hit"),
  N_("One blow of a result. Each damage step lands the next."),
  .one_line = TRUE,
  .open = TRUE,
  FIELDS(HIT_FIELDS),
};

const RpType rp_result_type = {
  "result",
  N_("Result"),
  N_("What a command does to one actor."),
  .one_line = TRUE,
  .open = TRUE,
  FIELDS({ "target", RP_KIND_REFERENCE, N_("Target"),
           N_("Whom it happens to. A result on the attacker does not make it a target."),
           .required = TRUE, .refers = RP_NAMES_ACTOR },
         HIT_FIELDS,
         { "hits", RP_KIND_RECORD, N_("Hits"),
           N_("The blows one by one, in place of a total to share."), LIST_OF(rp_hit_type),
           .advanced = TRUE },
         CHANGE_FIELDS),
};

const RpType rp_command_type = {
  "command",
  N_("Command"),
  N_("One action, as a server reports it. Expressions read any other key as cmd.KEY."),
  .one_line = TRUE,
  .open = TRUE,
  FIELDS(
      { "attacker", RP_KIND_REFERENCE, N_("Attacker"),
        N_("Who acts; nobody for an effect such as poison."), .optional = TRUE,
        .refers = RP_NAMES_ACTOR },
      { "target", RP_KIND_REFERENCE, N_("Target"),
        N_("Whom it is aimed at. The amounts apply to each."), .shape = RP_SHAPE_ONE_OR_LIST,
        .optional = TRUE, .refers = RP_NAMES_ACTOR },
      HIT_FIELDS,
      { "cmd", RP_KIND_NAME, N_("Move"),
        N_("The move or skill id to play. “join” brings the attacker on anew, “leave” takes it "
           "away for good, and “end” ends the battle."),
        .fallback_text = "attack", .refers = RP_NAMES_SKILL },
      { "together", RP_KIND_BOOL, N_("With the one before"),
        N_("Start together with the command before, not after it.") },
      { "round", RP_KIND_INT, N_("Round"), N_("The round that it belongs to."), .optional = TRUE,
        .advanced = TRUE, RANGE(0, 1000000000) },
      { "turn_order", RP_KIND_REFERENCE, N_("Turn order"),
        N_("Whose turn begins with it, and then who comes next. It is only shown."),
        .shape = RP_SHAPE_ONE_OR_LIST, .optional = TRUE, .advanced = TRUE, .refers = RP_NAMES_ACTOR,
        .since = 2 },
      { "pays", RP_KIND_INT, N_("Pays"),
        N_("What it takes from each of the attacker’s stats as it starts."), .shape = RP_SHAPE_MAP,
        .advanced = TRUE, .keys = RP_NAMES_STAT, .since = 2 },
      { "as", RP_KIND_RECORD, N_("Joins as"),
        N_("The attacker first joins the battle as this, in place of anyone of its name."),
        .optional = TRUE, .advanced = TRUE, .type = &rp_cast_type, .since = 2 },
      { "event", RP_KIND_NAME, N_("Event"),
        N_("An event to send to the targets as it starts, or to the attacker if there are none."),
        .optional = TRUE, .advanced = TRUE, .refers = RP_NAMES_EVENT },
      { "reacts_to", RP_KIND_NAME, N_("Reacts to"),
        N_("The event that it answers. On “died” it plays though its attacker is dead. The move "
           "“signal” tells the attacker’s machine that a moment of the turns has come."),
        .optional = TRUE, .advanced = TRUE, .refers = RP_NAMES_EVENT, .since = 2 },
      { "path", RP_KIND_TEXT, N_("Path"),
        N_("For walking: a keypad direction for each step, such as 2213. A 5 waits for one step."),
        .optional = TRUE, .advanced = TRUE },
      { "cell", RP_KIND_POINT, N_("Cell"),
        N_("For walking: the column and row to reach by the shortest way."), .optional = TRUE,
        .advanced = TRUE, RANGE(0, 1023) },
      { "slide", RP_KIND_BOOL, N_("Slide"),
        N_("For walking: slip diagonally past what blocks a straight step."), .fallback = TRUE,
        .advanced = TRUE },
      CHANGE_FIELDS,
      { "results", RP_KIND_RECORD, N_("Results"), N_("A separate result for each actor."),
        LIST_OF(rp_result_type) }),
};
