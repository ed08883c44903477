#include "analysis/narration.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/tree/field.h"

/* Translators: in this file, keep the words in braces as they are. They stand for names and
 * numbers, and may come in any order. */
static const char *const fault_sentences[RP_N_FAULTS] = {
  [RP_FAULT_UNKNOWN_ACTOR] = N_("The command is skipped: no actor is called “{name}”"),
  [RP_FAULT_UNKNOWN_MOVE] = N_("No move is called “{name}”, so a plain attack stands in"),
  [RP_FAULT_DEAD_ATTACKER] = N_("The command is skipped: its attacker is dead or off the stage"),
  [RP_FAULT_DEAD_TARGETS] = N_("The command is skipped: every target is dead"),
  [RP_FAULT_NO_IMPACT] = N_("The move “{name}” has no damage step to land the command’s result"),
  [RP_FAULT_WRONG_HEALTH] =
      N_("{actor} is said to have {hp} health, but the amounts give {amount}"),
  [RP_FAULT_OVERFLOW] = N_("A number is too large for 64 bits, and is cut to fit"),
  [RP_FAULT_DIVISION] = N_("A division by zero gives 0"),
  [RP_FAULT_MISSING_CLIP] = N_("{actor} has no clip called “{name}”"),
  [RP_FAULT_MISSING_MARKER] =
      N_("{actor} waits for the end of the clip “{from}”, which has no marker called “{name}”"),
  [RP_FAULT_MISSING_POINT] =
      N_("{actor} shows the clip “{from}”, which has no point called “{name}”"),
  [RP_FAULT_NO_WAY] = N_("{actor} finds no way to walk"),
  [RP_FAULT_ENDLESS_LOOP] = N_("The battle stops: “{name}” is in a loop that takes no time"),
  [RP_FAULT_TOO_LARGE] = N_("The battle stops: it has grown too large to play"),
  [RP_FAULT_ENDLESS_CHASE] =
      N_("The battle stops: in “{name}”, {actor} never catches up, so the command would never end"),
  [RP_FAULT_ENDLESS_TRIGGERS] =
      N_("The battle stops: “{name}” is in a chain of triggers that never ends"),
  [RP_FAULT_NO_ROOM] = N_("The grid has no free cell for {actor}"),
  [RP_FAULT_STALE_CHOICE] =
      N_("{actor} can no longer play “{name}” as was chosen, so the turn rules play on from here"),
};

/* Why a trigger does not fire. */
static const char *const hindrance_sentences[RP_N_HINDRANCES] = {
  [RP_HINDRANCE_CONDITION] =
      N_("{actor} does not answer “{from}” with “{name}”: the condition fails"),
  [RP_HINDRANCE_CHANCE] =
      N_("{actor} does not answer “{from}” with “{name}”: the dice are against it"),
  [RP_HINDRANCE_DEAD] = N_("{actor} cannot play “{name}”: it is dead or off the stage"),
  [RP_HINDRANCE_NO_TARGET] = N_("{actor} cannot play “{name}”: there is nobody to aim it at"),
  [RP_HINDRANCE_NO_MOVE] = N_("{actor} cannot play “{name}”: it has no such move"),
  [RP_HINDRANCE_ENDED] = N_("{actor} does not answer “{from}” with “{name}”: “{to}” has ended"),
  [RP_HINDRANCE_REACTION] =
      N_("{actor} does not answer “{from}” with “{name}”: another trigger did the damage"),
  [RP_HINDRANCE_ITSELF] =
      N_("{actor} does not answer “{from}” with “{name}”: the trigger led to this damage itself"),
  [RP_HINDRANCE_NO_TURNS] =
      N_("{actor} does not queue “{name}”: no automatic turns are being played"),
};

/* A signal that only says that a moment has come. */
static const RpChoice moment_sentences[] = {
  { "battle-start", N_("The battle starts for {actor}") },
  { "battle-end", N_("The battle ends for {actor}") },
  { "round-start", N_("A round starts for {actor}") },
  { "round-end", N_("A round ends for {actor}") },
  { "turn-start", N_("{actor}’s turn starts") },
  { "turn-end", N_("{actor}’s turn ends") },
  { "won", N_("{actor} has won") },
  { "lost", N_("{actor} has lost") },
  { 0 },
};

/* The usual sentence for each kind of event. */
static const char *const sentences[RP_N_EVENT_KINDS] = {
  [RP_EVENT_COMMAND] = N_("{actor} uses “{name}”"),
  [RP_EVENT_DAMAGE] = N_("{actor} loses {amount} health and has {hp} left"),
  [RP_EVENT_HEAL] = N_("{actor} gains {amount} health and has {hp}"),
  [RP_EVENT_MISS] = N_("The blow misses {actor}"),
  [RP_EVENT_DEATH] = N_("{actor} dies"),
  [RP_EVENT_REVIVE] = N_("{actor} is revived with {hp} health"),
  [RP_EVENT_SUMMON] = N_("{actor} joins the fight"),
  [RP_EVENT_LEAVE] = N_("{actor} leaves the fight"),
  [RP_EVENT_STATUS] = N_("{actor} gains the status “{name}”"),
  [RP_EVENT_COUNTDOWN] = N_("{actor}’s “{name}” is down to ×{amount}"),
  [RP_EVENT_RESISTED] = N_("{actor} resists “{name}”"),
  [RP_EVENT_ABSORBED] = N_("{actor}’s “{name}” absorbs {amount} damage"),
  [RP_EVENT_SKIPPED] = N_("{actor} loses its turn to “{name}”"),
  [RP_EVENT_FORCED] = N_("“{name}” makes {actor} aim at {source}"),
  [RP_EVENT_TRIGGERED] = N_("{actor}’s trigger for “{from}” fires, with “{name}”"),
  [RP_EVENT_STAT] = N_("{actor}’s {name} becomes {amount}"),
  [RP_EVENT_TARGET] = N_("{actor} targets {source}"),
  [RP_EVENT_SENT] = N_("{actor} receives “{name}”"),
  [RP_EVENT_STATE] = N_("{actor} goes from {from} to {to} on “{name}”"),
  [RP_EVENT_IGNORED] = N_("{actor} ignores “{name}”: no condition held in {from}"),
  [RP_EVENT_TRIED] = N_("A row’s condition holds for {actor}"),
  [RP_EVENT_SAW] = N_("{from}.{name} is {amount}"),
  [RP_EVENT_TIMER] = N_("{actor}’s timer “{name}” fires"),
  [RP_EVENT_NOTIFY] = N_("{actor} tells the game “{name}”"),
  [RP_EVENT_SOUND] = N_("The sound “{name}” plays"),
  [RP_EVENT_MUSIC] = N_("The music “{name}” plays"),
  [RP_EVENT_FOOTSTEP] = N_("{actor} steps in direction {direction}"),
  [RP_EVENT_TOUCH] = N_("{actor} touches “{name}”"),
  [RP_EVENT_EXAMINE] = N_("{actor} examines “{name}”"),
  [RP_EVENT_ENCOUNTER] = N_("{actor} runs into an encounter"),
  [RP_EVENT_WAVE] = N_("Wave {amount} comes on"),
  [RP_EVENT_GOAL] = N_("The battle is decided: {name} has fallen"),
  [RP_EVENT_END] = N_("The end of the battle is declared"),
  [RP_EVENT_TURN] = N_("It is {actor}’s turn in round {amount}"),
  [RP_EVENT_IDLE] = N_("{actor} does nothing, as none of its turn rules applies"),
  [RP_EVENT_RECKONED] = N_("A formula comes to {amount} for {source}"),
  [RP_EVENT_RATED] = N_("{source} rates {amount}"),
};

static const char *const verdict_sentences[] = {
  [RP_VERDICT_ALLOWED] = N_("“{name}” at {source} applies, with priority {hp} and weight {amount}"),
  [RP_VERDICT_UNKNOWN] = N_("“{name}” is in none of the turn rules"),
  [RP_VERDICT_NO_TARGET] = N_("“{name}” has nobody to aim at"),
  [RP_VERDICT_UNPAID] = N_("“{name}” needs {amount} {from}, and {actor} has {hp}"),
  [RP_VERDICT_COOLING] = N_("“{name}” is cooling down; turns left: {amount}"),
  [RP_VERDICT_BARRED] = N_("“{name}” is barred by the status “{from}”"),
  [RP_VERDICT_UNMET] = N_("“{name}” at {source} does not apply"),
  [RP_VERDICT_WEIGHTLESS] = N_("“{name}” has a weight of 0, so only a player uses it"),
  [RP_VERDICT_OUTRANKED] = N_("“{name}” is not tried, as a rule of a higher priority applies"),
  [RP_VERDICT_CHOSEN] = N_("{actor} chooses “{name}” at {source}, by a chance of {amount} in {hp}"),
  [RP_VERDICT_BY_HAND] = N_("The player has {actor} use “{name}” at {source}"),
};

/* What sets an event apart from others of its kind. */
enum {
  NO_ACTOR = 1 << 0,
  NO_NAME = 1 << 1,
  NO_FROM = 1 << 2,
  NO_AMOUNT = 1 << 3,
  NO_DIRECTION = 1 << 4,
  HAS_TO = 1 << 5,
  CRITICAL = 1 << 6,
  OTHER_SOURCE = 1 << 7,
  SEVERAL = 1 << 8,
  HAS_TURNS = 1 << 9,
  HAS_FROM = 1 << 10,
};

/* Sentences that replace the usual one for an event with all of the traits. The first one wins. */
static const struct {
  RpEventKind kind;
  guint traits;
  const char *sentence;
} special_sentences[] = {
  { RP_EVENT_COMMAND, NO_ACTOR, N_("“{name}” takes effect") },
  { RP_EVENT_COMMAND, HAS_FROM, N_("{actor} answers “{from}” with “{name}”") },
  { RP_EVENT_DAMAGE, CRITICAL,
    N_("{actor} loses {amount} health to a critical hit and has {hp} left") },
  { RP_EVENT_MISS, OTHER_SOURCE, N_("{source} misses {actor}") },
  { RP_EVENT_STATUS, NO_AMOUNT, N_("{actor} loses the status “{name}”") },
  { RP_EVENT_STATUS, SEVERAL | HAS_TURNS,
    N_("{actor} has “{name}” ×{amount} (turns left: {turns})") },
  { RP_EVENT_STATUS, SEVERAL, N_("{actor} has “{name}” ×{amount}") },
  { RP_EVENT_STATUS, HAS_TURNS, N_("{actor} gains the status “{name}” (turns left: {turns})") },
  { RP_EVENT_COUNTDOWN, SEVERAL | HAS_TURNS,
    N_("{actor}’s “{name}” ×{amount} wears down (turns left: {turns})") },
  { RP_EVENT_COUNTDOWN, HAS_TURNS, N_("{actor}’s “{name}” wears down (turns left: {turns})") },
  { RP_EVENT_TRIGGERED, NO_FROM, N_("{actor} queues “{name}”") },
  { RP_EVENT_TRIGGERED, HAS_TO,
    N_("The trigger of {actor}’s “{to}” for “{from}” fires, with “{name}”") },
  { RP_EVENT_SENT, OTHER_SOURCE, N_("{actor} receives “{name}” from {source}") },
  { RP_EVENT_STATE, NO_FROM, N_("{actor} starts in {to}") },
  { RP_EVENT_STATE, NO_NAME, N_("{actor} goes from {from} to {to} after a delay") },
  { RP_EVENT_IGNORED, NO_FROM, N_("{actor} ignores “{name}”: it has no running machine") },
  { RP_EVENT_IGNORED, NO_AMOUNT, N_("{actor} ignores “{name}”: {from} has no row for it") },
  { RP_EVENT_TRIED, NO_AMOUNT, N_("A row’s condition fails for {actor}") },
  { RP_EVENT_SAW, NO_FROM, N_("The dice give {amount}") },
  { RP_EVENT_SAW, HAS_TO, N_("{from}.{name} is “{to}”") },
  { RP_EVENT_MUSIC, NO_NAME, N_("The music stops") },
  { RP_EVENT_FOOTSTEP, NO_DIRECTION, N_("{actor} is blocked in direction {amount}") },
  { RP_EVENT_TOUCH, NO_NAME | OTHER_SOURCE, N_("{actor} touches {source}") },
  { RP_EVENT_TOUCH, NO_NAME, N_("{actor} touches a trigger") },
  { RP_EVENT_EXAMINE, NO_NAME | OTHER_SOURCE, N_("{actor} examines {source}") },
  { RP_EVENT_EXAMINE, NO_NAME, N_("{actor} examines the cell ahead") },
  { RP_EVENT_GOAL, NO_NAME | NO_AMOUNT, N_("The battle is decided: a condition for it holds") },
  { RP_EVENT_GOAL, NO_NAME, N_("The battle is decided: round {amount} is over") },
};

static guint
find_traits(const RpEvent *event)
{
  gboolean other_source = event->source != RP_NONE && event->source != event->actor;

  return (event->actor == RP_NONE ? NO_ACTOR : 0) | (event->name == NULL ? NO_NAME : 0) |
         (event->from == NULL ? NO_FROM : HAS_FROM) | (event->amount == 0 ? NO_AMOUNT : 0) |
         (event->direction == 0 ? NO_DIRECTION : 0) | (event->to != NULL ? HAS_TO : 0) |
         (event->crit ? CRITICAL : 0) | (other_source ? OTHER_SOURCE : 0) |
         (event->amount > 1 ? SEVERAL : 0) | (event->turns > 0 ? HAS_TURNS : 0);
}

static const RpChoice *
find_moment(const RpEvent *event)
{
  if (event->kind != RP_EVENT_COMMAND || event->from == NULL || !g_str_equal(event->name, "signal"))
    return NULL;
  return rp_field_find_choice(&(RpField){ .choices = moment_sentences }, event->from);
}

static const char *
choose_sentence(const RpEvent *event)
{
  guint traits = find_traits(event);
  const RpChoice *moment = find_moment(event);

  if (moment != NULL)
    return moment->label;
  if (event->kind == RP_EVENT_UNTRIGGERED)
    return hindrance_sentences[event->amount];
  if (event->kind == RP_EVENT_FAULT)
    return fault_sentences[event->fault];
  if (event->verdict == RP_VERDICT_CHOSEN && event->amount == event->hp)
    return N_("{actor} chooses “{name}” at {source}");
  if (event->kind == RP_EVENT_RULE)
    return verdict_sentences[event->verdict];
  for (gsize i = 0; i < G_N_ELEMENTS(special_sentences); i++) {
    if (special_sentences[i].kind == event->kind && (special_sentences[i].traits & ~traits) == 0)
      return special_sentences[i].sentence;
  }
  return sentences[event->kind];
}

static void
append_value(GString *text, const RpValue *value)
{
  if (value->text != NULL)
    g_string_append(text, value->text);
  else
    g_string_append_printf(text, "%" G_GINT64_FORMAT, (gint64)value->number);
}

/* Replaces each placeholder of @sentence in one pass, so that braces in a name stay as they are. */
static char *
fill_in(const char *sentence, const RpValue *values, gsize n_values)
{
  GString *text = g_string_new(NULL);
  const char *brace;

  while ((brace = strchr(sentence, '{')) != NULL) {
    const RpValue *value = values;

    while (value < values + n_values && !g_str_has_prefix(brace, value->name))
      value++;
    g_string_append_len(text, sentence, brace - sentence);
    append_value(text, value < values + n_values ? value : &(RpValue){ .text = "{" });
    sentence = brace + (value < values + n_values ? strlen(value->name) : 1);
  }
  return g_string_free(g_string_append(text, sentence), FALSE);
}

static const char *
name_actor(const RpRun *run, int actor)
{
  const char *name = rp_run_get_actor_name(run, actor);

  return name != NULL ? name : _("nobody");
}

static const char *
or_empty(const char *text)
{
  return text != NULL ? text : "";
}

char *
rp_narrate_event(const RpRun *run, const RpEvent *event)
{
  const RpValue values[] = {
    { "{actor}", name_actor(run, event->actor) },
    { "{source}", name_actor(run, event->source) },
    { "{name}", or_empty(event->name) },
    { "{from}", or_empty(event->from) },
    { "{to}", or_empty(event->to) },
    { "{amount}", NULL, event->amount },
    { "{turns}", NULL, event->turns },
    { "{hp}", NULL, event->hp },
    { "{direction}", NULL, event->direction },
  };

  return fill_in(_(choose_sentence(event)), values, G_N_ELEMENTS(values));
}

gboolean
rp_event_is_bookkeeping(const RpEvent *event)
{
  return event->kind == RP_EVENT_TRIGGERED || event->kind == RP_EVENT_UNTRIGGERED ||
         (event->kind == RP_EVENT_COUNTDOWN && event->step == RP_NONE) ||
         find_moment(event) != NULL;
}

char *
rp_narrate_tick(int tick)
{
  int seconds = tick / RP_TICKS_PER_SECOND;
  int hundredths =
      (tick % RP_TICKS_PER_SECOND * 100 + RP_TICKS_PER_SECOND / 2) / RP_TICKS_PER_SECOND;

  return g_strdup_printf("%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
}

const char *
rp_narrate_outcome(RpOutcome outcome)
{
  static const char *const outcomes[] = {
    [RP_OUTCOME_PENDING] = N_("The battle goes on"),
    [RP_OUTCOME_LEFT] = N_("The left side wins"),
    [RP_OUTCOME_RIGHT] = N_("The right side wins"),
    [RP_OUTCOME_DRAW] = N_("The battle is a draw"),
    [RP_OUTCOME_UNDECIDED] = N_("The battle is undecided"),
  };

  return _(outcomes[outcome]);
}
