/* The fields of state machines. */
#include "model/fields/field-rows.h"

const RpChoice rp_engine_events[] = {
  { "start", N_("The actor enters the battle") },
  { "finished", N_("The state’s steps have ended") },
  { "hurt", N_("The actor loses health") },
  { "healed", N_("The actor gains health") },
  { "missed", N_("A blow misses the actor") },
  { "died", N_("The actor dies") },
  { "revived", N_("The actor is revived") },
  { "ally-died", N_("Another actor of its side dies") },
  { "enemy-died", N_("An actor of the other side dies") },
  { "touch", N_("The actor walks into a trigger") },
  { "touched", N_("The actor is a trigger, and is walked into") },
  { "examine", N_("The actor examines something") },
  { "examined", N_("The actor is examined") },
  { "encounter", N_("The actor’s encounter counter runs out") },
  { "dealt", N_("The actor takes health from another"), .since = 2 },
  { "killed", N_("The actor kills another"), .since = 2 },
  { "battle-start", N_("Automatic turns begin"), .since = 2 },
  { "battle-end", N_("Automatic turns are over"), .since = 2 },
  { "round-start", N_("A round starts"), .since = 2 },
  { "round-end", N_("A round ends"), .since = 2 },
  { "turn-start", N_("The actor’s turn starts"), .since = 2 },
  { "turn-end", N_("The actor’s turn ends"), .since = 2 },
  { "won", N_("The actor’s side has won by automatic turns"), .since = 2 },
  { "lost", N_("The actor’s side has lost by automatic turns"), .since = 2 },
  { 0 },
};

const RpType rp_state_type = {
  "state",
  N_("State"),
  N_("One thing that an actor can be doing."),
  FIELDS({ "final", RP_KIND_BOOL, N_("Final"),
           N_("Entering it stops the actor’s timers, and transitions from any state no longer "
              "apply.") },
         { "at", RP_KIND_POINT, N_("Place in the graph"),
           N_("Where the diagram draws it; arranged automatically unless set."), .optional = TRUE,
           .advanced = TRUE, IN_PIXELS },
         { "enter", RP_KIND_RECORD, N_("Enter steps"),
           N_("What the actor does in this state. Leaving cancels what is unfinished."),
           LIST_OF(rp_step_type) },
         { "exit", RP_KIND_RECORD, N_("Exit steps"),
           N_("What happens on leaving. These steps take no time."), LIST_OF(rp_step_type) }),
};

const RpType rp_transition_type = {
  "transition",
  N_("Transition"),
  N_("A way from one state to another. The first row that matches wins."),
  .one_line = TRUE,
  FIELDS({ "event", RP_KIND_NAME, N_("Event"), N_("The event that this row takes."),
           .optional = TRUE, .refers = RP_NAMES_EVENT },
         { "from", RP_KIND_REFERENCE, N_("From"),
           N_("The states that it leaves; any that is not final unless set."),
           .shape = RP_SHAPE_ONE_OR_LIST, .optional = TRUE, .refers = RP_NAMES_STATE },
         { "to", RP_KIND_REFERENCE, N_("To"), N_("The state that it enters."), .required = TRUE,
           .refers = RP_NAMES_STATE },
         { "when", RP_KIND_EXPRESSION, N_("Condition"),
           N_("The row matches only if this is not 0."), .optional = TRUE },
         { "after", RP_KIND_EXPRESSION, N_("After"),
           N_("Take the row this long after entering the state, without any event."),
           .optional = TRUE, IN_MILLISECONDS }),
};

const RpType rp_machine_type = {
  "machine",
  N_("Machine"),
  N_("States and the transitions between them: how an actor behaves by itself."),
  FIELDS(
      IN_FOLDER,
      { "initial", RP_KIND_REFERENCE, N_("Initial state"),
        N_("Where an actor starts; the first state unless set."), .optional = TRUE,
        .refers = RP_NAMES_STATE },
      { "variables", RP_KIND_INT, N_("Variables"),
        N_("Stats that every actor with this machine starts with, unless its character sets them."),
        .shape = RP_SHAPE_MAP, .keys = RP_NAMES_STAT },
      { "no_turn_events", RP_KIND_BOOL, N_("No events of turns"),
        N_("The engine does not send it “dealt”, “killed”, “won” and the other events of turns, so "
           "those names are the project’s own."),
        .advanced = TRUE, .since = 2 },
      { "states", RP_KIND_RECORD, N_("States"), N_("What an actor can be doing."),
        MAP_OF(rp_state_type, RP_NAMES_STATE) },
      { "transitions", RP_KIND_RECORD, N_("Transitions"),
        N_("Which event leads from where to where."), LIST_OF(rp_transition_type) }),
};
