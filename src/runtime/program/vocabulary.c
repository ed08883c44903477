/* The words for the runtime's enums, in the order of their values. */
#include <string.h>

#include "format.h"

const char *const rp_words[] = {
  "hp",        "max_hp",     "speed",     "stand",      "dead",         "walk",       "run",
  "attack",    "pass",       "start",     "finished",   "hurt",         "healed",     "missed",
  "died",      "revived",    "ally-died", "enemy-died", "touch",        "touched",    "examine",
  "examined",  "encounter",  "dealt",     "killed",     "battle-start", "battle-end", "round-start",
  "round-end", "turn-start", "turn-end",  "won",        "lost",         "signal",     NULL
};
const char *const rp_pick_names[] = { "front", "nearest", "weakest",  "random", "ally",
                                      "self",  "fallen",  "attacker", "victim", "giver",
                                      "row",   "all",     "allies",   NULL };
const char *const rp_lure_names[] = { "none", "bearer", "giver", "ally", "anyone", NULL };
const char *const rp_diagonals_names[] = { "loose", "strict", "none", NULL };
const char *const rp_order_names[] = { "speed", "sides", "gauge", NULL };
const char *const rp_owner_names[] = { "self", "target", "cmd", "battle", "shown", NULL };
const char *const rp_fact_names[] = { "alive", "x",    "y",         "distance", "allies", "enemies",
                                      "state", "name", "character", "trigger",  NULL };
const char *const rp_ask_names[] = { "hurt",    "heal",  "miss", "crit", "kill",
                                     "targets", "round", "cmd",  NULL };
const char *const rp_op_names[] = {
  "number", "text", "stat",     "fact",  "ask",  "key",    "text-key", "battle", "shown",
  "negate", "!",    "abs",      "floor", "ceil", "round",  "ticks",    "+",      "-",
  "*",      "/",    "fraction", "%",     "==",   "!=",     "<",        "<=",     ">",
  ">=",     "&&",   "||",       "min",   "max",  "random", "if",       NULL
};
const char *const rp_progress_names[] = { "round", "wave", "waves", "own_turn", NULL };
const char *const rp_side_names[] = { "left", "right", NULL };
const char *const rp_hit_names[] = { "none", "hurt", "heal", "miss", NULL };
const char *const rp_item_names[] = { "background", "cell",        "shadow", "actor",     "effect",
                                      "status",     "bar",         "damage", "heal",      "miss",
                                      "popup",      "banner",      "result", "particles", "layer",
                                      "aura",       "after_image", "ribbon", "beam",      "veil",
                                      "band",       "portrait",    "title",  "dialogue",  "hud",
                                      "part",       NULL };
const char *const rp_picture_names[] = { "art", "shape", "text", NULL };
const char *const rp_constraint_names[] = { "reach", "follow", NULL };
const char *const rp_keyed_names[] = { "value", "shape", "order", NULL };
const char *const rp_element_names[] = { "picture", "panel", "bar", "text", "list", "group", NULL };
const char *const rp_host_names[] = { "screen",   "side",   "actor",  "command",  "combo",
                                      "damage",   "heal",   "miss",   "popup",    "banner",
                                      "dialogue", "result", "shadow", "stand-in", "band",
                                      "title",    NULL };
const char *const rp_anchor_names[] = { "top-left",     "top",   "top-right",   "left",
                                        "center",       "right", "bottom-left", "bottom",
                                        "bottom-right", NULL };
const char *const rp_heading_names[] = { "right", "left", "down", "up", NULL };
const char *const rp_source_names[] = { "own", "portrait", "picture", "text", "clip", NULL };
const char *const rp_roll_names[] = { "statuses", "allies", "left", "right", "order", NULL };
const char *const rp_shown_names[] = { "amount",      "crit",   "count",  "turns",
                                       "index",       "right",  "acting", "side_hp",
                                       "side_max_hp", "status", "winner", NULL };

int32_t
rp_names_find(const char *const *names, const char *name)
{
  for (int32_t i = 0; name != NULL && names[i] != NULL; i++) {
    if (strcmp(names[i], name) == 0)
      return i;
  }
  return RP_NONE;
}

const char *
rp_error_describe(RpError error)
{
  static const char *const descriptions[] = {
    [RP_OK] = "no error",
    [RP_ERROR_DAMAGED] = "the program is damaged",
    [RP_ERROR_NEWER] = "the program needs a newer libriposte",
    [RP_ERROR_NO_MEMORY] = "out of memory",
    [RP_ERROR_UNKNOWN] = "no such name",
    [RP_ERROR_CLOSED] = "the run is closed",
    [RP_ERROR_TAKEN] = "the name is taken",
    [RP_ERROR_LIMIT] = "too many actors",
    [RP_ERROR_VERSION] = "the game was compiled for another version of libriposte",
    [RP_ERROR_MALFORMED] = "the text is no command or cast entry",
    [RP_ERROR_OLDER] = "the program is from an earlier Riposte: export it again",
    [RP_ERROR_NOT_ALLOWED] = "that choice is not allowed now",
    [RP_ERROR_OTHER_PROGRAM] = "the run was saved with another program",
  };

  return (unsigned)error < sizeof descriptions / sizeof *descriptions ? descriptions[error] : NULL;
}

const char *
rp_status_describe(RpError error)
{
  return rp_error_describe(error);
}

const char *
rp_outcome_get_name(RpOutcome outcome)
{
  static const char *const names[] = { "pending", "left", "right", "draw", "undecided" };

  return (unsigned)outcome <= RP_OUTCOME_UNDECIDED ? names[outcome] : NULL;
}

const char *
rp_event_kind_get_name(RpEventKind kind)
{
  static const char *const names[RP_N_EVENT_KINDS] = {
    "command", "damage",    "heal",      "miss",        "death",     "revive",   "summon",
    "leave",   "status",    "stat",      "target",      "sent",      "state",    "ignored",
    "tried",   "saw",       "timer",     "notify",      "sound",     "step",     "touch",
    "examine", "encounter", "fault",     "music",       "wave",      "goal",     "end",
    "turn",    "rule",      "idle",      "rated",       "countdown", "resisted", "absorbed",
    "skipped", "forced",    "triggered", "untriggered", "reckoned",  "done"
  };

  return (unsigned)kind < RP_N_EVENT_KINDS ? names[kind] : NULL;
}
