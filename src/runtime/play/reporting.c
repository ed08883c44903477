#include "reporting.h"

#include <stdlib.h>
#include <string.h>

#include "../reading/slip.h"
#include "../reports/report.h"
#include "../state/actor.h"

/* One call. */
typedef struct {
  RpRun *run;
  const char *json;
  RpMessage *message;
  RpJsonTree tree;
  const RpJsonValue *given; /* in the tree */
  const RpJsonValue *top;   /* that, or a report around it */
  RpScratch scratch;
} Delivery;

void
rp_reporting_clear(RpRun *run)
{
  if (run->reporting != NULL)
    rp_reading_clear(&run->reporting->reading);
  free(run->reporting);
  run->reporting = NULL;
}

RpReading *
rp_reporting_start(RpRun *run, const RpMappingRecord *mapping)
{
  if (run->reporting == NULL && (run->reporting = malloc(sizeof *run->reporting)) != NULL)
    rp_reading_init(&run->reporting->reading, run->program, mapping);
  return run->reporting != NULL ? &run->reporting->reading : NULL;
}

static RpError
refuse(const Delivery *delivery, RpError error)
{
  rp_message_set(delivery->message, "%s", error != RP_OK ? rp_error_describe(error) : "");
  return error;
}

static void
locate(const Delivery *delivery, size_t offset)
{
  int32_t line;
  int32_t column;

  rp_json_locate(delivery->json, offset, &line, &column);
  rp_message_set(delivery->message, "line %d, column %d", (int)line, (int)column);
}

/* Sets the top to a report that has the given action where @mapping looks for actions, so that a
 * roster or a winner that lies among them is found too. */
static bool
surround(Delivery *delivery, const RpMappingRecord *mapping)
{
  const char *list = rp_program_get_string(delivery->run->program, mapping->actions.list);
  char *key = rp_code_join(list != NULL ? list : "", "/", &delivery->scratch);
  int32_t extent = delivery->given->extent;
  RpJsonValue *values = rp_scratch_take(&delivery->scratch, (size_t)extent + RP_JSON_MAX_DEPTH + 1,
                                        sizeof(RpJsonValue));
  int32_t depth = 0;

  if (key == NULL || values == NULL)
    return false;
  values[0] = (RpJsonValue){ .type = RP_JSON_ARRAY, .n_children = 1 };
  for (char *end = key; *end != '\0' && *end != '=' && depth < RP_JSON_MAX_DEPTH; end++) {
    bool is_last = *end == '|';

    if (*end != '/' && !is_last)
      continue;
    *end = '\0';
    if (*key != '\0' && strcmp(key, ".") != 0) {
      values[depth++].type = RP_JSON_OBJECT;
      values[depth] = (RpJsonValue){ key, .type = RP_JSON_ARRAY, .n_children = 1 };
    }
    key = end + 1;
    if (is_last)
      break;
  }
  for (int32_t i = 0; i <= depth; i++)
    values[i].extent = depth + 1 - i + extent;
  memcpy(values + depth + 1, delivery->given, extent * sizeof(RpJsonValue));
  delivery->top = values;
  delivery->given = values + depth + 1;
  return true;
}

static const RpMappingRecord *
find_named(const RpProgram *program, const char *name)
{
  for (int32_t i = 0; i < program->counts[RP_TABLE_MAPPING]; i++) {
    if (strcmp(rp_program_get_string(program, program->reports[i].name), name) == 0)
      return &program->reports[i];
  }
  return NULL;
}

/* A part of a report may have no actions to tell its mapping by. */
static const RpMappingRecord *
find_fitting(Delivery *delivery, bool is_action)
{
  const RpRun *run = delivery->run;
  const RpProgram *program = run->program;

  for (int32_t i = 0; i < program->counts[RP_TABLE_MAPPING]; i++) {
    const RpMappingRecord *mapping = &program->reports[i];
    RpReportMarks marks = { rp_program_get_string(program, mapping->actions.list),
                            rp_program_get_string(program, mapping->actions.attacker),
                            rp_program_get_string(program, mapping->results.list),
                            rp_program_get_string(program, mapping->results.target) };

    if (is_action && run->reporting != NULL)
      break;
    if ((!is_action || surround(delivery, mapping)) && rp_report_has_actions(delivery->top, &marks))
      return mapping;
  }
  if (run->reporting != NULL)
    return run->reporting->reading.mapping;
  return program->counts[RP_TABLE_MAPPING] > 0 ? program->reports : NULL;
}

/* Returns NULL without memory. */
static RpReading *
prepare_reading(RpRun *run, const RpMappingRecord *mapping)
{
  RpReading *reading;

  if (run->reporting != NULL && (run->reporting->reading.mapping != mapping ||
                                 run->reporting->reading.flaw.kind == RP_FLAW_TOO_LARGE))
    rp_reporting_clear(run);
  reading = rp_reporting_start(run, mapping);
  if (reading == NULL)
    return NULL;
  rp_reading_begin(reading);
  for (int32_t i = 0; i < run->actors.end; i++) {
    const RpActor *actor = rp_run_get_actors(run)[i];
    const char *name = rp_run_get_string(run, actor->name);

    if (rp_run_find_latest_actor(run, name) == actor)
      rp_units_know(reading, name, actor->side, rp_run_get_string(run, actor->character_name));
  }
  return reading;
}

static RpError
tell_flaw(const Delivery *delivery, const RpFlaw *flaw)
{
  const RpJsonValue *value = flaw->value > delivery->given ? flaw->value : delivery->given;

  if (flaw->kind == RP_FLAW_TOO_LARGE)
    return refuse(delivery, RP_ERROR_NO_MEMORY);
  locate(delivery, value->offset);
  rp_message_add(delivery->message, "%s", value != delivery->given ? ", at " : "");
  rp_slip_add_place(delivery->message, delivery->given, value);
  rp_message_add(delivery->message, ": ");
  rp_flaw_add_reason(delivery->message, flaw);
  return RP_ERROR_MALFORMED;
}

static RpError
push_mapped(RpRun *run, const RpMapped *mapped)
{
  RpError error = RP_OK;

  for (int32_t i = 0; i < mapped->cast.end && error == RP_OK; i++)
    error = rp_run_join(run, RP_AT(&mapped->cast, RpCastEntry, i));
  for (int32_t i = 0; i < mapped->commands.end && error == RP_OK; i++) {
    RpCommand command = *RP_AT(&mapped->commands, RpCommand, i);

    command.reported = true;
    error = rp_run_push(run, &command);
  }
  return error;
}

static RpError
deliver(Delivery *delivery, const char *name, bool is_action)
{
  RpRun *run = delivery->run;
  const RpMappingRecord *mapping =
      name != NULL ? find_named(run->program, name) : find_fitting(delivery, is_action);
  RpReading *reading;

  if (mapping == NULL) {
    rp_message_set(delivery->message, "the program has no report mapping");
    if (name != NULL)
      rp_message_add(delivery->message, " called \"%s\"", name);
    return RP_ERROR_UNKNOWN;
  }
  reading = prepare_reading(run, mapping);
  if (reading == NULL || (is_action && !surround(delivery, mapping)))
    return refuse(delivery, RP_ERROR_NO_MEMORY);
  if (!rp_reading_take(reading, delivery->top, false))
    return tell_flaw(delivery, &reading->flaw);
  if (!is_action && !reading->mapped.has_news) {
    rp_message_set(delivery->message,
                   "the mapping \"%s\" finds no units, actions or winner in this report",
                   rp_program_get_string(run->program, mapping->name));
    return RP_ERROR_MALFORMED;
  }
  return refuse(delivery, push_mapped(run, &reading->mapped));
}

static RpError
push_text(RpRun *run, const char *mapping, const char *json, size_t size, bool is_action,
          RpMessage *message)
{
  Delivery delivery = { run, json, message };
  RpError error = RP_ERROR_MALFORMED;

  if (run->closed || rp_run_is_over(run))
    return refuse(&delivery, RP_ERROR_CLOSED);
  if (rp_json_tree_read(&delivery.tree, json, size, true)) {
    delivery.top = delivery.given = rp_json_tree_get_report(&delivery.tree);
    error = deliver(&delivery, mapping, is_action);
  } else {
    locate(&delivery, delivery.tree.fault_offset);
    rp_message_add(message, ": %s", rp_json_fault_describe(delivery.tree.fault));
  }
  if (run->reporting != NULL)
    rp_mapped_clear(&run->reporting->reading.mapped);
  rp_scratch_clear(&delivery.scratch);
  rp_json_tree_clear(&delivery.tree);
  return error;
}

RpError
rp_run_push_report(RpRun *run, const char *mapping, const char *json, size_t size,
                   RpMessage *message)
{
  return push_text(run, mapping, json, size, false, message);
}

RpError
rp_run_push_action(RpRun *run, const char *mapping, const char *json, size_t size,
                   RpMessage *message)
{
  return push_text(run, mapping, json, size, true, message);
}
