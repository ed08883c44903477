/* Compiling steps. Each argument comes from the field of the same key, so a new step or argument
 * needs nothing here. */
#include "compile/compiler.h"
#include "model/fields/curve.h"
#include "runtime/program/survey.h"

/* Calls within calls multiply, and a run would take long to find that out. */
#define MAX_STEPS 1000000

static int
compile_name(RpCompiler *compiler, const RpField *field, RpNode *step, const char *path)
{
  const char *name = rp_node_get_text(step, field->key);

  if (name == NULL)
    return RP_NONE;
  if (field->shown)
    return rp_compile_phrase(compiler, name, path, field->key);
  switch (field->refers) {
  case RP_NAMES_MOVE:
    return rp_compile_reference(compiler, &rp_moves, step, path, field->key);
  case RP_NAMES_SKILL:
    return rp_compile_cmd(compiler, name, path, field->key);
  case RP_NAMES_EMITTER:
    return rp_compile_reference(compiler, &rp_emitters, step, path, field->key);
  case RP_NAMES_SPRITE:
    return rp_compile_reference(compiler, &rp_sprites, step, path, field->key);
  case RP_NAMES_ARENA:
    return rp_compile_reference(compiler, &rp_arenas, step, path, field->key);
  case RP_NAMES_STAT:
    return rp_compile_stat(compiler, name);
  case RP_NAMES_STATUS:
    return rp_compile_status(compiler, name);
  default:
    return rp_compile_string(compiler, name);
  }
}

static int
compile_word(RpCompiler *compiler, const RpMember *member, RpNode *step, const char *path)
{
  const RpField *field = rp_type_find_field(rp_node_get_record_type(step), member->key);

  if (member->optional && rp_node_get(step, field->key) == NULL &&
      (member->kind == RP_MEMBER_NUMBER || member->kind == RP_MEMBER_COLOR))
    return RP_NONE;
  switch (member->kind) {
  case RP_MEMBER_FLAG:
  case RP_MEMBER_NUMBER:
    return (int)rp_node_get_int(step, field->key);
  case RP_MEMBER_COLOR:
    return rp_compile_color(rp_node_get_text(step, field->key));
  case RP_MEMBER_CHOICE:
    return rp_names_find(member->choices, rp_node_get_text(step, field->key));
  case RP_MEMBER_EXPRESSION:
    return rp_compile_expression(compiler, step, path, field->key);
  default:
    return member->table == RP_TABLE_CLIP ? rp_compile_art(compiler, step, path)
                                          : compile_name(compiler, field, step, path);
  }
}

RpSlice
rp_compile_curve(RpCompiler *compiler, RpNode *record, const char *key)
{
  RpCurve curve = rp_curve_from_node(rp_type_find_field(rp_node_get_record_type(record), key),
                                     rp_node_get(record, key));
  RpSlice keys = rp_compiler_open_slice(compiler, RP_TABLE_CURVE_KEY);

  for (; keys.count < curve.n_keys; keys.count++)
    rp_compiler_add(compiler, RP_TABLE_CURVE_KEY, &curve.keys[keys.count]);
  return keys;
}

static RpSlice
compile_arguments(RpCompiler *compiler, const RpStepKind *kind, RpNode *step, const char *path)
{
  RpSlice slice = rp_compiler_reserve(compiler, RP_TABLE_ARGUMENT, kind->n_words);
  int at = slice.first;

  for (const RpMember *member = kind->arguments; member->key != NULL; at += member++->n_words) {
    int words[] = { RP_NONE, 0 };

    if (member->n_words == 1) {
      words[0] = compile_word(compiler, member, step, path);
    } else if (member->table == RP_TABLE_CURVE_KEY) {
      RpSlice keys = rp_compile_curve(compiler, step, member->key);

      memcpy(words, &keys, sizeof keys);
    } else if (!member->optional || rp_node_get(step, member->key) != NULL) {
      words[0] = rp_node_get_point(step, member->key).x;
      words[1] = rp_node_get_point(step, member->key).y;
    }
    memcpy(RP_RECORD(compiler, RP_TABLE_ARGUMENT, int, at), words, member->n_words * sizeof(int));
  }
  return slice;
}

static RpStepRecord
compile_step(RpCompiler *compiler, RpNode *step, const char *path)
{
  const RpType *type = rp_node_get_record_type(step);
  RpStepRecord record = { .kind = rp_names_find(rp_step_names, type->name),
                          .who = rp_names_find(rp_role_names, rp_node_get_text(step, "who")),
                          .ticks = RP_NONE,
                          .wait = rp_node_get_bool(step, "wait"),
                          .delay = rp_ticks_from_ms(rp_node_get_int(step, "delay")),
                          .overlap = rp_ticks_from_ms(rp_node_get_int(step, "overlap")) };

  rp_compiler_require(compiler, step, path);
  if (rp_type_find_field(type, "path") != NULL)
    rp_compiler_check_walk(compiler, step, path);
  record.arguments = compile_arguments(compiler, &rp_step_kinds[record.kind], step, path);
  if (rp_type_find_field(type, "ms") != NULL)
    record.ticks = rp_compile_expression(compiler, step, path, "ms");
  record.when = rp_compile_expression(compiler, step, path, "when");
  return record;
}

/* Returns @steps, or none of them if they come to too many. */
static RpSlice
limit_steps(RpCompiler *compiler, RpSlice steps, const char *path)
{
  RpProgram so_far = rp_compiler_view(compiler);

  if (rp_steps_count(&so_far, steps) <= MAX_STEPS)
    return steps;
  rp_compiler_fail(compiler, "too-large", path, NULL,
                   _("With the moves that they call, these are more than %d steps"), MAX_STEPS);
  return (RpSlice){ steps.first, 0 };
}

RpSlice
rp_compile_steps(RpCompiler *compiler, RpNode *record, const char *path, const char *key)
{
  RpNode *steps = rp_node_get(record, key);
  g_autofree char *list_path = path != NULL ? rp_path_join(path, key, NULL) : NULL;
  RpSlice slice = rp_compiler_reserve(compiler, RP_TABLE_STEP, (int)rp_node_get_length(steps));

  g_ptr_array_set_size(compiler->step_paths, slice.first + slice.count);
  RP_FOR_EACH (i, slice) {
    char *step_path = list_path != NULL ? rp_path_index(list_path, i - slice.first) : NULL;
    RpStepRecord step = compile_step(compiler, rp_node_get_nth(steps, i - slice.first), step_path);

    compiler->step_paths->pdata[i] = step_path;
    *RP_RECORD(compiler, RP_TABLE_STEP, RpStepRecord, i) = step;
  }
  return limit_steps(compiler, slice, list_path);
}
