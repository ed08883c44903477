#include "compile/compiler.h"

#include <string.h>

#include "compile/ids.h"
#include "model/document/built-ins.h"
#include "model/editing/offers.h"

static GHashTable *
new_index(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void
rp_compiler_init(RpCompiler *compiler, RpNode *root, const RpBuildOptions *options)
{
  *compiler = (RpCompiler){
    .root = root,
    .options = options != NULL ? *options : (RpBuildOptions){ 0 },
    .strings = new_index(),
    .compiled = new_index(),
    .stats = new_index(),
    .statuses = new_index(),
    .skills = new_index(),
    .pages = new_index(),
    .expressions = new_index(),
    .phrases = new_index(),
    .faulty_phrases = new_index(),
    .phrase_paths = g_ptr_array_new_with_free_func(g_free),
    .showings = g_array_new(FALSE, FALSE, sizeof(RpShowing)),
    .step_paths = g_ptr_array_new_with_free_func(g_free),
    .element_paths = g_ptr_array_new_with_free_func(g_free),
    .row_paths = g_ptr_array_new_with_free_func(g_free),
    .trigger_paths = g_ptr_array_new_with_free_func(g_free),
    .problems = rp_problems_new(),
    .rigs = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
    .wording = rp_wording_new(),
  };
  for (int table = 0; table < RP_N_TABLES; table++)
    compiler->tables[table] = g_array_sized_new(FALSE, TRUE, rp_layouts[table].size, 1);
  for (int word = 0; word < RP_N_WORDS; word++)
    rp_compile_string(compiler, rp_words[word]);
  for (int stat = 0; stat < RP_N_FIXED_STATS; stat++)
    rp_compile_stat(compiler, rp_words[stat]);
}

void
rp_compiler_clear(RpCompiler *compiler)
{
  for (int table = 0; table < RP_N_TABLES; table++)
    g_array_unref(compiler->tables[table]);
  g_hash_table_unref(compiler->strings);
  g_hash_table_unref(compiler->compiled);
  g_hash_table_unref(compiler->stats);
  g_hash_table_unref(compiler->statuses);
  g_hash_table_unref(compiler->skills);
  g_hash_table_unref(compiler->pages);
  g_hash_table_unref(compiler->expressions);
  g_hash_table_unref(compiler->phrases);
  g_hash_table_unref(compiler->faulty_phrases);
  g_ptr_array_unref(compiler->phrase_paths);
  g_array_unref(compiler->showings);
  g_ptr_array_unref(compiler->step_paths);
  g_ptr_array_unref(compiler->row_paths);
  g_ptr_array_unref(compiler->element_paths);
  g_clear_pointer(&compiler->trigger_paths, g_ptr_array_unref);
  g_ptr_array_unref(compiler->problems);
  g_ptr_array_unref(compiler->rigs);
  rp_wording_free(compiler->wording);
}

RpProgram
rp_compiler_view(const RpCompiler *compiler)
{
  RpProgram program = { 0 };

  for (int table = 0; table < RP_N_TABLES; table++) {
    program.tables[table] = compiler->tables[table]->data;
    program.counts[table] = (int)compiler->tables[table]->len;
  }
  return program;
}

int
rp_compiler_add(RpCompiler *compiler, RpTableId table, gconstpointer record)
{
  return (int)g_array_append_vals(compiler->tables[table], record, 1)->len - 1;
}

RpSlice
rp_compiler_open_slice(const RpCompiler *compiler, RpTableId table)
{
  return (RpSlice){ (int)compiler->tables[table]->len, 0 };
}

RpSlice
rp_compiler_reserve(RpCompiler *compiler, RpTableId table, int count)
{
  RpSlice slice = { (int)compiler->tables[table]->len, count };

  g_array_set_size(compiler->tables[table], slice.first + count);
  return slice;
}

RpSlice
rp_compiler_add_all(RpCompiler *compiler, RpTableId table, const GArray *records)
{
  RpSlice slice = { (int)compiler->tables[table]->len, (int)records->len };

  g_array_append_vals(compiler->tables[table], records->data, records->len);
  return slice;
}

int
rp_index_find(GHashTable *index, const char *key)
{
  gpointer value;

  return key != NULL && g_hash_table_lookup_extended(index, key, NULL, &value)
             ? GPOINTER_TO_INT(value)
             : RP_NONE;
}

int
rp_index_add(GHashTable *index, const char *key, int value)
{
  g_hash_table_insert(index, g_strdup(key), GINT_TO_POINTER(value));
  return value;
}

int
rp_compile_string(RpCompiler *compiler, const char *text)
{
  GArray *words = compiler->tables[RP_TABLE_TEXT];
  gint32 offset = (gint32)(words->len * sizeof(guint32));
  int index = rp_index_find(compiler->strings, text);

  if (index != RP_NONE || text == NULL)
    return index;
  g_array_set_size(words, words->len + strlen(text) / sizeof(guint32) + 1);
  memcpy(words->data + offset, text, strlen(text) + 1);
  return rp_index_add(compiler->strings, text, rp_compiler_add(compiler, RP_TABLE_STRING, &offset));
}

const char *
rp_compiler_get_string(const RpCompiler *compiler, int string)
{
  return string != RP_NONE ? compiler->tables[RP_TABLE_TEXT]->data +
                                 *RP_RECORD(compiler, RP_TABLE_STRING, gint32, string)
                           : NULL;
}

int
rp_compile_stat(RpCompiler *compiler, const char *name)
{
  int index = rp_index_find(compiler->stats, name);

  if (index != RP_NONE)
    return index;
  return rp_index_add(
      compiler->stats, name,
      rp_compiler_add(compiler, RP_TABLE_STAT, &(gint32){ rp_compile_string(compiler, name) }));
}

RpSlice
rp_compile_stats(RpCompiler *compiler, RpNode *map)
{
  RpSlice slice = rp_compiler_open_slice(compiler, RP_TABLE_VALUE);

  for (; slice.count < (int)rp_node_get_length(map); slice.count++) {
    const char *name = rp_node_get_key(map, slice.count);

    rp_compile_stat(compiler, name);
    rp_compiler_add(
        compiler, RP_TABLE_VALUE,
        &(RpValueRecord){ rp_compile_string(compiler, name), RP_NONE,
                          rp_wide_pack(rp_node_as_int(rp_node_get_nth(map, slice.count))) });
  }
  return slice;
}

int
rp_compile_color(const char *text)
{
  return text != NULL && text[0] == '#' ? (int)(g_ascii_strtoull(text + 1, NULL, 16) & 0xffffff)
                                        : 0;
}

int
rp_compile_named(RpCompiler *compiler, const RpSection *section, const char *name)
{
  g_autofree char *path = rp_path_join("", section->key, name, NULL);
  RpNode *own = rp_node_get(rp_node_get(compiler->root, section->key), name);
  RpNode *node = own != NULL ? own : rp_node_get(rp_built_ins_get(section->names), name);
  int index = rp_index_find(compiler->compiled, path);

  if (node == NULL || index != RP_NONE)
    return index;
  if (compiler->depth == RP_MAX_CHAIN) {
    rp_compiler_fail(compiler, "too-large", path, NULL,
                     _("Moves lead to each other more than %d deep"), RP_MAX_CHAIN);
    return RP_NONE;
  }
  /* The index is known before the record is filled in, so that a move may refer to itself. */
  index = rp_index_add(compiler->compiled, path, (int)compiler->tables[section->table]->len);
  g_array_set_size(compiler->tables[section->table], index + 1);
  compiler->depth++;
  section->compile(compiler, index, name, node, own != NULL ? path : NULL);
  compiler->depth--;
  return index;
}

int
rp_compile_reference(RpCompiler *compiler, const RpSection *section, RpNode *node, const char *path,
                     const char *key)
{
  const char *name = rp_node_get_text(node, key);
  int index = name != NULL ? rp_compile_named(compiler, section, name) : RP_NONE;

  if (name != NULL && index == RP_NONE)
    rp_compiler_fail_reference(compiler, section->names, name, path, key);
  return index;
}

int
rp_compile_id(RpCompiler *compiler, const RpSection *section, const char *id)
{
  const char *name = rp_id_resolve(compiler->root, section->key, id);
  int index = rp_compile_named(compiler, section, name);
  g_autofree char *key =
      g_strcmp0(name, id) != 0 ? g_strconcat("id of ", section->key, "/", id, NULL) : NULL;

  if (key != NULL && index != RP_NONE && rp_index_find(compiler->compiled, key) == RP_NONE)
    rp_index_add(
        compiler->compiled, key,
        rp_compiler_add(compiler, RP_TABLE_ALIAS,
                        &(RpAliasRecord){ .id = rp_compile_string(compiler, id),
                                          .move = section == &rp_moves ? index : RP_NONE,
                                          .character = section == &rp_moves ? RP_NONE : index }));
  return index;
}

void
rp_compiler_fail(RpCompiler *compiler, const char *code, const char *path, const char *key,
                 const char *format, ...)
{
  g_autofree char *place = rp_path_join(path != NULL ? path : "", key, NULL);
  g_autofree char *message = NULL;
  va_list arguments;

  va_start(arguments, format);
  message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  rp_problems_add(compiler->problems, RP_SEVERITY_ERROR, code, place, "%s", message);
}

static char *
describe_missing(RpNames names, const char *name)
{
  switch (names) {
  case RP_NAMES_MOVE:
    return g_strdup_printf(_("There is no move called “%s”"), name);
  case RP_NAMES_MACHINE:
    return g_strdup_printf(_("There is no machine called “%s”"), name);
  case RP_NAMES_CHARACTER:
    return g_strdup_printf(_("There is no character called “%s”"), name);
  case RP_NAMES_SPRITE:
    return g_strdup_printf(_("There is no sprite called “%s”"), name);
  case RP_NAMES_EMITTER:
    return g_strdup_printf(_("There is no emitter called “%s”"), name);
  case RP_NAMES_FORMULA:
    return g_strdup_printf(_("There is no formula called “%s”"), name);
  case RP_NAMES_FONT:
    return g_strdup_printf(_("There is no font called “%s”"), name);
  case RP_NAMES_SKIN:
    return g_strdup_printf(_("There is no skin called “%s”"), name);
  case RP_NAMES_ARENA:
    return g_strdup_printf(_("There is no arena called “%s”"), name);
  case RP_NAMES_STATE:
    return g_strdup_printf(_("The machine has no state called “%s”"), name);
  case RP_NAMES_CLIP:
    return g_strdup_printf(_("The sprite has no clip called “%s”"), name);
  default:
    return g_strdup_printf(_("The cast has no actor called “%s”"), name);
  }
}

char *
rp_describe_missing(RpNode *root, RpNames names, const char *name, const char *path)
{
  g_autofree char *fault = describe_missing(names, name);

  return rp_word_suggest(fault, rp_offers_find_alike(root, names, path, name, RP_LIKENESS_HINT));
}

void
rp_compiler_fail_reference(RpCompiler *compiler, RpNames names, const char *name, const char *path,
                           const char *key)
{
  g_autofree char *place = rp_path_join(path != NULL ? path : "", key, NULL);
  g_autofree char *message = rp_describe_missing(compiler->root, names, name, place);

  rp_compiler_fail(compiler, "unknown-reference", path, key, "%s", message);
}

void
rp_compiler_require(RpCompiler *compiler, RpNode *record, const char *path)
{
  for (const RpField *field = rp_node_get_record_type(record)->fields; field->key != NULL;
       field++) {
    if (field->required && rp_node_get(record, field->key) == NULL)
      rp_compiler_fail(compiler, "missing-value", path, field->key, _("“%s” needs a value"),
                       _(field->label));
  }
}
