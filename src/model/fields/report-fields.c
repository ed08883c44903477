/* The fields of a mapping from a server's battle report to a battle. */
#include "model/fields/field-rows.h"

#define SELECTOR(key, label, help) ROW((key), RP_KIND_TEXT, (label), (help), .optional = TRUE)
/* One that few reports need, and one of those that format 1 lacks. */
#define RARE_SELECTOR(key, label, help) \
  ROW((key), RP_KIND_TEXT, (label), (help), .optional = TRUE, .advanced = TRUE)
#define NEW_SELECTOR(key, label, help) \
  ROW((key), RP_KIND_TEXT, (label), (help), .optional = TRUE, .advanced = TRUE, .since = 2)

const RpType rp_report_action_type = {
  "report-action",
  N_("Report Actions"),
  N_("Where a report lists what happened. Each action becomes a command."),
  .one_line = TRUE,
  FIELDS(SELECTOR("list", N_("List"),
                  N_("The keys that lead to the actions, such as rounds/actions; the report itself "
                     "unless set.")),
         SELECTOR("attacker", N_("Attacker"), N_("The id of the unit that acts.")),
         NEW_SELECTOR("side", N_("Attacker’s side"),
                      N_("The code of that unit’s side, where both sides use the same ids.")),
         SELECTOR("skill", N_("Skill"), N_("The id of the skill that it uses.")),
         RARE_SELECTOR("round", N_("Round"),
                       N_("The round’s number. A key of the enclosing object starts with “../”.")),
         RARE_SELECTOR("together", N_("With the one before"),
                       N_("True if the action starts together with the one before."))),
};

const RpType rp_report_result_type = {
  "report-result",
  N_("Report Results"),
  N_("Where a report says what an action did to each unit."),
  .one_line = TRUE,
  FIELDS(
      SELECTOR("list", N_("List"),
               N_("The keys that lead from an action to its results; the action is its own "
                  "result unless set.")),
      SELECTOR("target", N_("Target"), N_("The id of the unit that it happens to, or several.")),
      NEW_SELECTOR("side", N_("Target’s side"),
                   N_("The code of that unit’s side, where both sides use the same ids. Unless "
                      "set, healing is for the attacker’s side and all else for the other.")),
      SELECTOR("amount", N_("Amount"),
               N_("The health lost, unless its kind or its sign makes it healing.")),
      RARE_SELECTOR("heal", N_("Healing"), N_("The health gained, if that has a key of its own.")),
      SELECTOR("hp", N_("Health after"), N_("The health that the unit is left with.")),
      SELECTOR("kind", N_("Kind"), N_("A code that tells damage, healing and misses apart.")),
      SELECTOR("crit", N_("Critical"), N_("True for a critical hit.")),
      SELECTOR("miss", N_("Miss"), N_("True for a miss.")),
      RARE_SELECTOR("status", N_("Statuses gained"), N_("The names of the statuses turned on.")),
      NEW_SELECTOR("stacks", N_("Stacks"), N_("How many stacks each status gained has afterward.")),
      NEW_SELECTOR("turns", N_("Turns left"), N_("How many turns each status gained has left.")),
      RARE_SELECTOR("cure", N_("Statuses lost"), N_("The names of the statuses turned off.")),
      { "negative", RP_KIND_CHOICE, N_("Negative amounts"),
        N_("What an amount below zero means, where no kind says."), .fallback_text = "heal",
        .advanced = TRUE, CHOICES({ "heal", N_("Healing") }, { "hurt", N_("Damage") }) }),
};

const RpType rp_report_unit_type = {
  "report-unit",
  N_("Report Roster"),
  N_("Where a report lists who fights. Each unit becomes an actor."),
  .one_line = TRUE,
  FIELDS(
      SELECTOR("list", N_("List"),
               N_("The keys that lead to the units; the open battle’s cast fights unless set.")),
      RARE_SELECTOR("right_list", N_("Right side’s list"),
                    N_("The keys that lead to the right side’s units, if they are listed apart.")),
      NEW_SELECTOR(
          "details", N_("Details"),
          N_("The keys that lead to a list with more about each unit, under the same id.")),
      NEW_SELECTOR("arrivals", N_("Late arrivals"),
                   N_("The keys that lead to units that are listed among the actions. Each joins "
                      "there, in place of any with its id.")),
      NEW_SELECTOR("final", N_("At the end"),
                   N_("The keys that lead to the units as they end, whose health is compared with "
                      "the battle’s.")),
      SELECTOR("id", N_("Id"), N_("What actions call the unit; its key or position unless set.")),
      SELECTOR("character", N_("Character"), N_("The id of its character.")),
      SELECTOR("side", N_("Side"), N_("The code of its side.")),
      RARE_SELECTOR("slot", N_("Slot"), N_("Its place in the formation.")),
      SELECTOR("hp", N_("Health"), N_("The health that it starts with.")),
      SELECTOR("max_hp", N_("Most health"), N_("The health that it has when unhurt.")),
      RARE_SELECTOR("reserve", N_("In reserve"), N_("True if it waits to be summoned.")),
      { "first_slots", RP_KIND_POINT, N_("First slots"),
        N_("The server’s numbers for the first slot on the left and on the right."),
        .fallback_point = { 1, 1 }, .advanced = TRUE, RANGE(0, 1000000) }),
};

const RpType rp_report_type = {
  "report",
  N_("Report Mapping"),
  N_("How to read one shape of battle report."),
  FIELDS(
      IN_FOLDER,
      { "actions", RP_KIND_RECORD, N_("Actions"), N_("What happened, in order."),
        .type = &rp_report_action_type },
      { "results", RP_KIND_RECORD, N_("Results"), N_("What each action did."),
        .type = &rp_report_result_type },
      { "roster", RP_KIND_RECORD, N_("Roster"), N_("Who fights."), .type = &rp_report_unit_type },
      SELECTOR("winner", N_("Winner"), N_("The code of the side that won.")),
      { "kinds", RP_KIND_CHOICE, N_("Kinds"),
        N_("What each of the server’s kinds of result means."), .shape = RP_SHAPE_MAP,
        CHOICES({ "hurt", N_("Damage") }, { "crit", N_("Critical hit") }, { "heal", N_("Healing") },
                { "signed", N_("Damage or healing, by its sign"), .since = 2 },
                { "miss", N_("Miss") }, { "revive", N_("Revival"), .since = 2 },
                { "enter", N_("Comes on stage"), .since = 2 },
                { "leave", N_("Leaves the stage"), .since = 2 },
                { "skip", N_("Nothing: leave it out") }) },
      { "sides", RP_KIND_CHOICE, N_("Sides"),
        N_("What each code for a side or a winner means. The first unit’s side is the left unless "
           "set."),
        .shape = RP_SHAPE_MAP,
        CHOICES({ "left", N_("Left") }, { "right", N_("Right") }, { "draw", N_("Draw") }) },
      { "winners", RP_KIND_CHOICE, N_("Winners"),
        N_("What each code for the winner means, if it is not that of a side or a unit. With one "
           "side’s code alone, any other means the other side."),
        .shape = RP_SHAPE_MAP, .advanced = TRUE, .since = 2,
        CHOICES({ "left", N_("Left") }, { "right", N_("Right") }, { "draw", N_("Draw") }) },
      { "moves", RP_KIND_REFERENCE, N_("Moves"),
        N_("The move that each of the server’s skill ids means."), .shape = RP_SHAPE_MAP,
        .refers = RP_NAMES_MOVE },
      { "characters", RP_KIND_REFERENCE, N_("Characters"),
        N_("The character that each of the server’s character ids means."), .shape = RP_SHAPE_MAP,
        .refers = RP_NAMES_CHARACTER }),
};
