/* Reading program.bin. */
#include <stdlib.h>
#include <string.h>

#include "../base/message.h"
#include "forms.h"

/* The first format has no word for what wrote it. */
#define FIRST_FORMAT_WITH_WRITER 2

typedef struct {
  const unsigned char *at;
  size_t n_words; /* that are left */
} Words;

static uint32_t
take_word(Words *words)
{
  const unsigned char *b = words->at;

  words->at += RP_WORD_SIZE;
  words->n_words--;
  return b[0] | b[1] << 8 | b[2] << 16 | (uint32_t)b[3] << 24;
}

/* Text has no byte order. */
static void
take_text(Words *words, char *text, size_t n_words)
{
  memcpy(text, words->at, n_words * RP_WORD_SIZE);
  words->at += n_words * RP_WORD_SIZE;
  words->n_words -= n_words;
}

static RpError
fail(RpMessage *message, const char *reason)
{
  rp_message_set(message, RP_DAMAGED "%s", reason);
  return RP_ERROR_DAMAGED;
}

static RpError
take_header(Words *words, RpMessage *message)
{
  char writer[RP_PROGRAM_WRITER_SIZE + 1] = "";
  uint32_t format;

  if (words->n_words < 2 + RP_PROGRAM_WRITER_SIZE / RP_WORD_SIZE)
    return fail(message, "it is cut short");
  take_word(words);
  format = take_word(words);
  take_text(words, writer, RP_PROGRAM_WRITER_SIZE / RP_WORD_SIZE);
  return rp_program_check_format(format, format >= FIRST_FORMAT_WITH_WRITER ? writer : NULL,
                                 message);
}

static RpError
take_table(Words *words, RpProgram *program, RpTableId table, RpMessage *message)
{
  int32_t n_words = rp_table_count_words(table);
  uint32_t count = words->n_words > 0 ? take_word(words) : UINT32_MAX;

  if (count > words->n_words / n_words)
    return fail(message, "it is cut short");
  program->tables[table] = calloc(count + 1, rp_layouts[table].size);
  if (program->tables[table] == NULL)
    return RP_ERROR_NO_MEMORY;
  program->counts[table] = (int32_t)count;
  if (table == RP_TABLE_TEXT) {
    take_text(words, program->tables[table], count);
    return RP_OK;
  }
  for (int32_t i = 0; i < program->counts[table]; i++) {
    uint32_t *record = rp_program_get_record(program, table, i);

    for (int32_t j = 0; j < n_words; j++)
      record[j] = take_word(words);
  }
  return RP_OK;
}

bool
rp_program_is_binary(const void *bytes, size_t size)
{
  return size >= RP_WORD_SIZE && take_word(&(Words){ bytes, 1 }) == RP_PROGRAM_MAGIC;
}

RpError
rp_program_read_binary(RpProgram *program, const void *bytes, size_t size, RpMessage *message)
{
  Words words = { bytes, size / RP_WORD_SIZE };
  RpError error = take_header(&words, message);

  for (RpTableId table = 0; table < RP_N_TABLES && error == RP_OK; table++)
    error = take_table(&words, program, table, message);
  if (error == RP_OK && words.at != (const unsigned char *)bytes + size)
    return fail(message, "there are bytes after its end");
  return error;
}
