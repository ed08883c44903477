/* Taking commands and cast entries into a run as JSON text, and saying why one is refused. */
#include <string.h>

#include "../reading/command.h"
#include "../reading/spelling.h"
#include "../state/queue.h"

typedef struct {
  RpRun *run;
  RpJsonTree tree;
  RpReader reader;
  const RpJsonValue *top; /* where the places in messages start */
  RpError error;
  RpMessage *message;
} Intake;

/* Only the first refusal is told. Returns the message to add its reason to, or NULL. */
static RpMessage *
refuse(Intake *intake, RpError error, const RpJsonValue *value)
{
  if (intake->error != RP_OK)
    return NULL;
  intake->error = error;
  if (value != intake->top) {
    rp_slip_add_place(intake->message, intake->top, value);
    rp_message_add(intake->message, ": ");
  }
  return intake->message;
}

static void
note_status(Intake *intake, RpError error)
{
  if (error != RP_OK)
    rp_message_add(refuse(intake, error, intake->top), "%s", rp_error_describe(error));
}

static void
note_slip(const RpSlip *slip, void *intake)
{
  rp_slip_add_reason(refuse(intake, RP_ERROR_MALFORMED, slip->value), slip);
}

/* Returns whether the text is JSON. */
static bool
begin(Intake *intake, const char *json, size_t size, bool many)
{
  int32_t line;
  int32_t column;

  intake->reader = (RpReader){ note_slip, intake };
  rp_message_set(intake->message, "%s", "");
  if (rp_json_tree_read(&intake->tree, json, size, many)) {
    intake->top = intake->tree.root;
    return true;
  }
  rp_json_locate(json, intake->tree.fault_offset, &line, &column);
  rp_message_add(refuse(intake, RP_ERROR_MALFORMED, NULL), "line %d, column %d: %s", (int)line,
                 (int)column, rp_json_fault_describe(intake->tree.fault));
  return false;
}

/* Whether all that has been read so far is sound and whole. */
static bool
is_sound(Intake *intake)
{
  note_status(intake, intake->reader.scratch.exhausted ? RP_ERROR_NO_MEMORY : RP_OK);
  return intake->error == RP_OK;
}

static RpError
finish(Intake *intake)
{
  rp_scratch_clear(&intake->reader.scratch);
  rp_json_tree_clear(&intake->tree);
  return intake->error;
}

/* The array that holds the commands, which is the root if they follow each other. */
static const RpJsonValue *
find_commands(const RpJsonValue *root)
{
  const RpJsonValue *only = root + 1;

  if (root->n_children > 1)
    return root;
  if (only->type == RP_JSON_ARRAY)
    return only;
  RP_JSON_FOR_EACH (member, only) {
    if (member->type == RP_JSON_ARRAY && rp_spelling_matches(member->key, "commands"))
      return member;
  }
  return root;
}

static void
note_unknown(Intake *intake, const RpJsonValue *json, const RpCommand *command)
{
  const RpQueued *skipped = rp_queue_get(intake->run, rp_run_count_commands(intake->run) - 1);
  const char *name = rp_run_get_string(intake->run, skipped->fault_name);
  RpMessage *message = refuse(intake, RP_ERROR_UNKNOWN, json);

  if (name[0] == '\0' && command->attacker == NULL) {
    rp_message_add(message, "\"%s\" needs an \"attacker\"", command->cmd);
    return;
  }
  rp_message_add(message, "there is no %s called \"%s\"",
                 skipped->fault == RP_FAULT_UNKNOWN_MOVE ? "move" : "actor", name);
  if (skipped->attacker == NULL && command->cmd != NULL && strcmp(command->cmd, RP_CMD_JOIN) == 0)
    rp_message_add(message, ", and no \"as\" says what it joins as");
}

static void
note_crowd(Intake *intake, const RpJsonValue *json, const char *name)
{
  rp_message_add(
      refuse(intake, RP_ERROR_LIMIT, json),
      "there is no room for \"%s\": a run holds %d actors, until some leave and it forgets them",
      name, RP_MAX_ACTORS);
}

/* Returns whether later commands can still be pushed. */
static bool
push(Intake *intake, const RpJsonValue *json)
{
  RpCommand command = rp_read_command(&intake->reader, json);
  RpError error =
      intake->reader.scratch.exhausted ? RP_ERROR_NO_MEMORY : rp_run_push(intake->run, &command);

  if (error == RP_ERROR_UNKNOWN)
    note_unknown(intake, json, &command);
  if (error == RP_ERROR_LIMIT)
    note_crowd(intake, json, command.attacker);
  note_status(intake, error);
  return error == RP_OK || error == RP_ERROR_UNKNOWN;
}

/* The built-in move "end" would take whoever stands for a word that it does not know. */
static void
check_winner(Intake *intake, const RpJsonValue *json)
{
  const RpProgram *program = intake->run->program;
  int32_t move = rp_program_find(program, RP_THING_MOVE, "end");

  if (move == RP_NONE || (program->move_reaches[move].kinds >> RP_STEP_KIND(end) & 1) == 0)
    return;
  RP_JSON_FOR_EACH (member, json) {
    if (rp_spelling_matches(member->key, "winner") && member->type != RP_JSON_NULL &&
        rp_names_find(rp_winner_names, member->text) == RP_NONE)
      note_slip(&(RpSlip){ RP_SLIP_NOT_WINNER, member }, intake);
  }
}

static void
check(Intake *intake, const RpJsonValue *json)
{
  const char *cmd = rp_read_command(&intake->reader, json).cmd;

  if (cmd != NULL && strcmp(cmd, "end") == 0)
    check_winner(intake, json);
}

RpError
rp_run_push_json(RpRun *run, const char *json, size_t size, RpMessage *message)
{
  Intake intake = { run, .message = message };
  const RpJsonValue *commands;

  if (!begin(&intake, json, size, true))
    return finish(&intake);
  commands = find_commands(intake.top);
  if (intake.top->n_children == 1)
    intake.top++;
  /* All are read before any is pushed, so that a text is taken whole or not at all. */
  RP_JSON_FOR_EACH (command, commands)
    check(&intake, command);
  if (!is_sound(&intake))
    return finish(&intake);
  RP_JSON_FOR_EACH (command, commands) {
    if (!push(&intake, command))
      break;
  }
  return finish(&intake);
}

RpError
rp_run_join_json(RpRun *run, const char *name, const char *json, size_t size, RpMessage *message)
{
  Intake intake = { run, .message = message };
  RpCastEntry entry;
  RpError error;

  if (!begin(&intake, json, size, false))
    return finish(&intake);
  entry = rp_read_cast_entry(&intake.reader, intake.top);
  entry.name = name;
  error = is_sound(&intake) ? rp_run_join(run, &entry) : RP_OK;
  if (error == RP_ERROR_TAKEN)
    rp_message_add(refuse(&intake, error, intake.top), "there is already an actor called \"%s\"",
                   name);
  if (error == RP_ERROR_LIMIT)
    note_crowd(&intake, intake.top, name);
  note_status(&intake, error);
  return finish(&intake);
}
