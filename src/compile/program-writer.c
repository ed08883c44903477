#include "compile/program-writer.h"

#include "config.h"
#include "model/json/writer.h"
#include "runtime/program/program.h"

#define WRITER "Riposte " RP_VERSION

RpProgram *
rp_program_load_own(GBytes *bytes)
{
  RpMessage message;
  RpProgram *program = rp_program_open(RP_API_VERSION, g_bytes_get_data(bytes, NULL),
                                       g_bytes_get_size(bytes), NULL, &message);

  if (program == NULL)
    g_error("The runtime refused a program that was just written: %s", message.text);
  return program;
}

/* Returns the end of what it wrote at @next. */
static guint32 *
put_table(guint32 *next, const RpProgram *program, RpTableId table)
{
  int n_words = rp_table_count_words(table);

  *next++ = GUINT32_TO_LE(program->counts[table]);
  for (int i = 0; i < program->counts[table]; i++) {
    const guint32 *record = rp_program_get_record(program, table, i);

    for (int j = 0; j < n_words; j++)
      *next++ = table != RP_TABLE_TEXT ? GUINT32_TO_LE(record[j]) : record[j];
  }
  return next;
}

GBytes *
rp_program_write_binary(const RpProgram *program)
{
  const struct {
    guint32 magic, format;
    char writer[RP_PROGRAM_WRITER_SIZE];
  } header = { GUINT32_TO_LE(RP_PROGRAM_MAGIC), GUINT32_TO_LE(RP_PROGRAM_FORMAT), WRITER };
  gsize n_words = sizeof header / RP_WORD_SIZE;
  guint32 *words;
  guint32 *next;

  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    n_words += 1 + (gsize)program->counts[table] * rp_table_count_words(table);
  words = memcpy(g_new(guint32, n_words), &header, sizeof header);
  next = words + sizeof header / RP_WORD_SIZE;
  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    next = put_table(next, program, table);
  return g_bytes_new_take(words, n_words * RP_WORD_SIZE);
}

typedef struct {
  const RpProgram *program;
  RpJsonWriter *json;
  gboolean is_open[RP_N_TABLES]; /* one of the table's records is being written */
  int *owners[RP_N_TABLES];      /* of each record, for the tables that have been asked about */
} Writer;

static void write_record(Writer *writer, const char *key, RpTableId table, const int *words);

static const char *
get_name(const Writer *writer, RpTableId table, int index)
{
  return rp_program_get_string(writer->program,
                               *(int *)rp_program_get_record(writer->program, table, index));
}

/* Lists, for each record of @table, the one of @owner_table that has it in a list. */
static int *
find_owners(const RpProgram *program, RpTableId table, RpTableId owner_table)
{
  int *owners = g_new0(int, program->counts[table]);
  int at = 0;

  for (const RpMember *member = rp_layouts[owner_table].members;
       member->kind != RP_MEMBER_LIST || member->table != (int)table; member++)
    at += member->n_words;
  for (int owner = 0; owner < program->counts[owner_table]; owner++) {
    const int *words = rp_program_get_record(program, owner_table, owner);
    RpSlice owned = { words[at], words[at + 1] };

    RP_FOR_EACH (i, owned)
      owners[i] = owner;
  }
  return owners;
}

/* Outside its owner, a name needs the owner's before it. */
static void
write_reference(Writer *writer, const char *key, const RpMember *member, int index)
{
  int **owners = &writer->owners[member->table];

  if (member->owner == 0 || writer->is_open[member->owner]) {
    rp_json_write_text(writer->json, key, get_name(writer, member->table, index));
    return;
  }
  if (*owners == NULL)
    *owners = find_owners(writer->program, member->table, member->owner);
  rp_json_begin_array(writer->json, key, RP_JSON_LINE);
  rp_json_write_text(writer->json, NULL, get_name(writer, member->owner, (*owners)[index]));
  rp_json_write_text(writer->json, NULL, get_name(writer, member->table, index));
  rp_json_end(writer->json);
}

static void
write_term(const Writer *writer, const char *key, const RpTermRecord *term)
{
  const char *name = rp_program_get_string(writer->program, term->name);
  int n_operands = rp_op_count_operands(term->op);

  if (term->op == RP_OP_NUMBER) {
    rp_json_write_int(writer->json, key, rp_wide_unpack(term->number));
    return;
  }
  if (term->op == RP_OP_TEXT) {
    rp_json_write_text(writer->json, key, name);
    return;
  }
  rp_json_begin_array(writer->json, key, RP_JSON_LINE);
  rp_json_write_text(writer->json, NULL, rp_op_names[term->op]);
  if (term->op == RP_OP_STAT || term->op == RP_OP_FACT)
    rp_json_write_text(writer->json, NULL, rp_owner_names[term->owner]);
  if (n_operands == 0)
    rp_json_write_text(writer->json, NULL, name);
  for (int i = 0; i < n_operands; i++)
    write_term(writer, NULL, rp_term_get_operand(term, i));
  rp_json_end(writer->json);
}

static void
write_numbers(const Writer *writer, const char *key, const int *words, int count)
{
  if (count == 1) {
    rp_json_write_int(writer->json, key, *words);
    return;
  }
  rp_json_begin_array(writer->json, key, RP_JSON_LINE);
  for (int i = 0; i < count; i++)
    rp_json_write_int(writer->json, NULL, words[i]);
  rp_json_end(writer->json);
}

static void
write_color(const Writer *writer, const char *key, int color)
{
  char text[sizeof "#rrggbb"];

  g_snprintf(text, sizeof text, "#%06x", color);
  rp_json_write_text(writer->json, key, text);
}

static void
write_list(Writer *writer, const char *key, RpTableId table, RpSlice slice)
{
  rp_json_begin_array(writer->json, key, rp_table_is_bare(table) ? RP_JSON_LINE : RP_JSON_BLOCK);
  RP_FOR_EACH (i, slice)
    write_record(writer, NULL, table, rp_program_get_record(writer->program, table, i));
  rp_json_end(writer->json);
}

static void write_value(Writer *writer, const char *key, const RpMember *member, const int *words);

static void
write_map(Writer *writer, const char *key, RpTableId table, RpSlice slice)
{
  const RpMember *last = rp_layouts[table].members;
  int at = 0;

  for (; last[1].key != NULL; last++)
    at += last->n_words;
  rp_json_begin_object(writer->json, key, RP_JSON_LINE);
  RP_FOR_EACH (i, slice)
    write_value(writer, get_name(writer, table, i), last,
                (int *)rp_program_get_record(writer->program, table, i) + at);
  rp_json_end(writer->json);
}

static void
write_value(Writer *writer, const char *key, const RpMember *member, const int *words)
{
  switch (member->kind) {
  case RP_MEMBER_FLAG:
    rp_json_write_bool(writer->json, key, *words);
    break;
  case RP_MEMBER_WIDE:
    rp_json_write_int(writer->json, key, rp_wide_unpack((RpWide){ words[0], words[1] }));
    break;
  case RP_MEMBER_COLOR:
    write_color(writer, key, *words);
    break;
  case RP_MEMBER_CHOICE:
    rp_json_write_text(writer->json, key, member->choices[*words]);
    break;
  case RP_MEMBER_STRING:
    rp_json_write_text(writer->json, key, rp_program_get_string(writer->program, *words));
    break;
  case RP_MEMBER_EXPRESSION:
    write_term(writer, key, &writer->program->terms[*words]);
    break;
  case RP_MEMBER_REFERENCE:
    write_reference(writer, key, member, *words);
    break;
  case RP_MEMBER_LIST:
    write_list(writer, key, member->table, (RpSlice){ words[0], words[1] });
    break;
  case RP_MEMBER_MAP:
    write_map(writer, key, member->table, (RpSlice){ words[0], words[1] });
    break;
  case RP_MEMBER_PART:
    write_record(writer, key, member->table, words);
    break;
  default:
    write_numbers(writer, key, words, member->n_words);
  }
}

static void
write_members(Writer *writer, const RpMember *members, const int *record)
{
  const RpMember *wanted = members;
  const int *words = record;

  for (const RpMember *member = members; member->key != NULL; words += member++->n_words) {
    if (member->kind == RP_MEMBER_GUARD)
      wanted = *words ? member : member + member->n_guarded + 1;
    else if (member->kind == RP_MEMBER_ARGUMENTS)
      write_members(writer, rp_step_kinds[((const RpStepRecord *)record)->kind].arguments,
                    writer->program->arguments + *words);
    else if (member >= wanted && !(member->optional && *words == RP_NONE))
      write_value(writer, member->key, member, words);
  }
}

/* What has a name of its own is a block, and all else is one line. */
static void
write_record(Writer *writer, const char *key, RpTableId table, const int *words)
{
  const RpMember *members = rp_layouts[table].members;

  if (rp_table_is_bare(table)) {
    write_value(writer, key, members, words);
    return;
  }
  writer->is_open[table] = TRUE;
  rp_json_begin_object(writer->json, key, members->identifies ? RP_JSON_BLOCK : RP_JSON_LINE);
  write_members(writer, members, words);
  rp_json_end(writer->json);
  writer->is_open[table] = FALSE;
}

GBytes *
rp_program_write_json(const RpProgram *program)
{
  g_autoptr(RpJsonWriter) json = rp_json_writer_new();
  Writer writer = { program, json };

  rp_json_begin_object(json, NULL, RP_JSON_BLOCK);
  rp_json_write_int(json, RP_PROGRAM_FORMAT_KEY, RP_PROGRAM_FORMAT);
  rp_json_write_text(json, RP_PROGRAM_WRITER_KEY, WRITER);
  for (RpTableId table = 0; table < RP_N_TABLES; table++) {
    const RpLayout *layout = &rp_layouts[table];

    if (layout->standing == RP_STANDING_SINGLE)
      write_record(&writer, layout->key, table, program->tables[table]);
    else if (layout->standing == RP_STANDING_LISTED)
      write_list(&writer, layout->key, table, (RpSlice){ 0, program->counts[table] });
  }
  rp_json_end(json);
  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    g_free(writer.owners[table]);
  return rp_json_writer_finish(json);
}
