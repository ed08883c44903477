/* Compiling steps. A field's kind and key say which member of the record it goes into, so a new
 * step needs nothing here. */
#include "compile/compiler.h"

#define MEMBER(name) G_STRUCT_OFFSET(RpStepRecord, name)

/* The keys that have a member of their own. */
static const struct {
  const char *key;
  glong offset;
  const char *const *choices;
} keyed_members[] = {
  { "who", MEMBER(who), rp_role_names },
  { "of", MEMBER(of), rp_role_names },
  { "to", MEMBER(place), rp_place_names },
  { "at", MEMBER(place), rp_place_names },
  { "ease", MEMBER(ease), rp_ease_names },
  { "toward", MEMBER(mode), rp_toward_names },
  { "layer", MEMBER(mode), rp_layer_names },
  { "pick", MEMBER(mode), rp_pick_names },
  { "when", MEMBER(when) },
  { "ms", MEMBER(ms) },
  { "wait", MEMBER(wait) },
  { "range", MEMBER(range) },
  { "event", MEMBER(event) },
  { "move", MEMBER(move) },
  { "sprite", MEMBER(clip) },
  { "stat", MEMBER(stat) },
  { "status", MEMBER(stat) },
};

/* Where any other key goes. */
static const glong kind_members[] = {
  [RP_KIND_BOOL] = MEMBER(flag),         [RP_KIND_INT] = MEMBER(value),
  [RP_KIND_TEXT] = MEMBER(name),         [RP_KIND_NAME] = MEMBER(name),
  [RP_KIND_FILE] = MEMBER(name),         [RP_KIND_COLOR] = MEMBER(color),
  [RP_KIND_EXPRESSION] = MEMBER(amount), [RP_KIND_POINT] = MEMBER(has_point),
};

static int
compile_name(RpCompiler *compiler, const RpField *field, RpNode *step, const char *path)
{
  const char *name = rp_node_get_text(step, field->key);

  if (name == NULL)
    return RP_NONE;
  switch (field->refers) {
  case RP_NAMES_MOVE:
    return rp_compile_reference(compiler, &rp_moves, step, path, field->key);
  case RP_NAMES_SPRITE:
    return rp_compile_art(compiler, step, path);
  case RP_NAMES_STAT:
    return rp_compile_stat(compiler, name);
  case RP_NAMES_STATUS:
    return rp_compile_status(compiler, name);
  default:
    return rp_compile_string(compiler, name);
  }
}

static int
compile_value(RpCompiler *compiler, const RpField *field, RpNode *step, const char *path)
{
  switch (field->kind) {
  case RP_KIND_BOOL:
  case RP_KIND_INT:
    return (int)rp_node_get_int(step, field->key);
  case RP_KIND_COLOR:
    return rp_compile_color(rp_node_get_text(step, field->key));
  case RP_KIND_POINT:
    return rp_node_get(step, field->key) != NULL;
  case RP_KIND_EXPRESSION:
    return rp_compile_expression(compiler, step, path, field->key);
  default:
    return compile_name(compiler, field, step, path);
  }
}

static void
compile_field(RpCompiler *compiler, const RpField *field, RpNode *step, const char *path,
              RpStepRecord *record)
{
  const char *const *choices = NULL;
  glong offset = kind_members[field->kind];

  for (guint i = 0; i < G_N_ELEMENTS(keyed_members); i++) {
    if (g_str_equal(keyed_members[i].key, field->key)) {
      offset = keyed_members[i].offset;
      choices = keyed_members[i].choices;
    }
  }
  G_STRUCT_MEMBER(gint32, record, offset) =
      choices != NULL ? rp_names_find(choices, rp_node_get_text(step, field->key))
                      : compile_value(compiler, field, step, path);
  if (field->kind == RP_KIND_POINT) {
    record->x = rp_node_get_point(step, field->key).x;
    record->y = rp_node_get_point(step, field->key).y;
  }
}

static RpStepRecord
compile_step(RpCompiler *compiler, RpNode *step, const char *path)
{
  const RpType *type = rp_node_get_record_type(step);
  RpStepRecord record = { .kind = rp_step_kind_find(type->name),
                          .when = RP_NONE,
                          .ms = RP_NONE,
                          .amount = RP_NONE,
                          .name = RP_NONE,
                          .event = RP_NONE,
                          .move = RP_NONE,
                          .stat = RP_NONE,
                          .clip = RP_NONE };

  rp_compiler_require(compiler, step, path);
  if (rp_type_find_field(type, "path") != NULL)
    rp_compiler_check_walk(compiler, step, path);
  /* The first field is the kind. */
  for (const RpField *field = type->fields + 1; field->key != NULL; field++)
    compile_field(compiler, field, step, path, &record);
  return record;
}

const RpMoveRecord *
rp_compiler_get_callee(const RpCompiler *compiler, const RpStepRecord *step)
{
  return step->move != RP_NONE && step->kind == rp_step_kind_find("call")
             ? RP_RECORD(compiler, RP_TABLE_MOVE, RpMoveRecord, step->move)
             : NULL;
}

gboolean
rp_compiler_step_hits(const RpCompiler *compiler, const RpStepRecord *step)
{
  const RpMoveRecord *callee = rp_compiler_get_callee(compiler, step);

  return callee != NULL ? callee->hits : step->kind == rp_step_kind_find("damage");
}

RpSlice
rp_compile_steps(RpCompiler *compiler, RpNode *record, const char *path, const char *key)
{
  RpNode *steps = rp_node_get(record, key);
  g_autofree char *list_path = path != NULL ? rp_path_join(path, key, NULL) : NULL;
  g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(RpStepRecord));
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

  /* The moves that these steps call add their own meanwhile, so the list joins the table at the
   * end. */
  for (guint i = 0; i < rp_node_get_length(steps); i++) {
    RpStepRecord step;

    g_ptr_array_add(paths, list_path != NULL ? rp_path_index(list_path, i) : NULL);
    step = compile_step(compiler, rp_node_get_nth(steps, i), paths->pdata[i]);
    g_array_append_val(records, step);
  }
  for (guint i = records->len; i > 1; i--) {
    RpStepRecord *step = &g_array_index(records, RpStepRecord, i - 1);

    step[-1].hits_ahead = step->hits_ahead || rp_compiler_step_hits(compiler, step);
  }
  g_ptr_array_extend_and_steal(compiler->step_paths, paths);
  return rp_compiler_add_all(compiler, RP_TABLE_STEP, records);
}
