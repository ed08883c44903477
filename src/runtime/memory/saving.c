#include "saving.h"

#include <string.h>

#include "../base/message.h"
#include "carry.h"

#define MARK "RPRUN"
#define MARK_SIZE (sizeof MARK - 1)
/* Rises with each release that changes what is carried. */
#define FORMAT 1

/* FNV-1a, for bytes and for words. */
#define HASH_START UINT64_C(14695981039346656037)
#define HASH_PRIME UINT64_C(1099511628211)

static void
compute_checksum(const uint8_t *bytes, size_t size, uint8_t checksum[RP_CHECKSUM_SIZE])
{
  uint64_t hash = HASH_START;

  for (size_t i = 0; i < size - RP_CHECKSUM_SIZE; i++)
    hash = (hash ^ bytes[i]) * HASH_PRIME;
  for (int i = 0; i < RP_CHECKSUM_SIZE; i++)
    checksum[i] = (uint8_t)(hash >> 8 * i);
}

void
rp_saved_run_seal(uint8_t *bytes, size_t size)
{
  compute_checksum(bytes, size, bytes + size - RP_CHECKSUM_SIZE);
}

/* Of all that a program says, since a saved run refers to its records by number. */
static int64_t
take_fingerprint(const RpProgram *program)
{
  uint64_t hash = HASH_START;

  for (int32_t i = 0; i < program->counts[RP_TABLE_STRING]; i++)
    hash = (hash ^ rp_name_hash(rp_program_get_string(program, i))) * HASH_PRIME;
  for (RpTableId table = RP_TABLE_STRING + 1; table < RP_N_TABLES; table++) {
    int32_t n_words = rp_table_count_words(table);

    for (int32_t i = 0; i < program->counts[table]; i++) {
      const uint32_t *words = rp_program_get_record(program, table, i);

      for (int32_t j = 0; j < n_words; j++)
        hash = (hash ^ words[j]) * HASH_PRIME;
    }
    hash = rp_scramble(hash + program->counts[table]);
  }
  return (int64_t)hash;
}

/* The arena goes by index, and is RP_NONE for the battle's own. */
static void
carry_options(RpArchive *archive, const RpProgram *program, RpRunOptions *options, int32_t *arena)
{
  RP_CARRY(archive, options->battle, RP_NONE, program->counts[RP_TABLE_BATTLE] - 1);
  RP_CARRY(archive, *arena, RP_NONE, program->counts[RP_TABLE_ARENA] - 1);
  RP_CARRY(archive, options->detail, 0, RP_DETAIL_OUTCOME);
  RP_CARRY_FLAG(archive, options->no_auto);
  RP_CARRY_FLAG(archive, options->checks_markers);
}

size_t
rp_run_save(const RpRun *run, void *bytes, size_t capacity)
{
  RpArchive archive = { RP_ARCHIVE_SAVE, (RpRun *)run, bytes, .at = MARK_SIZE, .size = capacity };
  RpRunOptions options = run->options;
  int32_t arena = options.arena != NULL ? (int32_t)(run->arena - run->program->arenas) : RP_NONE;
  size_t size;

  rp_carry_value(&archive, FORMAT, 0, 0);
  rp_carry_value(&archive, take_fingerprint(run->program), 0, 0);
  carry_options(&archive, run->program, &options, &arena);
  rp_carry_run(&archive);
  size = archive.at + RP_CHECKSUM_SIZE;
  if (size <= capacity) {
    memcpy(bytes, MARK, MARK_SIZE);
    rp_saved_run_seal(bytes, size);
  }
  return size;
}

/* ---- Restoring ---- */

static RpError
refuse(RpMessage *message, RpError error, const char *reason)
{
  rp_message_set(message, "%s", reason);
  return error;
}

static RpError
check_seal(const uint8_t *bytes, size_t size, RpMessage *message)
{
  uint8_t checksum[RP_CHECKSUM_SIZE];

  if (size < MARK_SIZE + RP_CHECKSUM_SIZE || memcmp(bytes, MARK, MARK_SIZE) != 0)
    return refuse(message, RP_ERROR_DAMAGED, "these bytes are not a saved run");
  compute_checksum(bytes, size, checksum);
  if (memcmp(checksum, bytes + size - RP_CHECKSUM_SIZE, RP_CHECKSUM_SIZE) != 0)
    return refuse(message, RP_ERROR_DAMAGED,
                  "the saved run is damaged or cut short: its checksum is wrong");
  return RP_OK;
}

static RpError
check_origin(RpArchive *archive, const RpProgram *program, RpMessage *message)
{
  int64_t format = rp_carry_value(archive, 0, INT64_MIN, INT64_MAX);

  if (format > FORMAT)
    return refuse(message, RP_ERROR_NEWER, "the run was saved by a newer libriposte");
  if (format < FORMAT)
    return refuse(message, RP_ERROR_OLDER, "the run was saved by an earlier libriposte");
  if (rp_carry_value(archive, 0, INT64_MIN, INT64_MAX) != take_fingerprint(program))
    return refuse(message, RP_ERROR_OTHER_PROGRAM,
                  "the run was saved with another program: an export from before an edit, or the "
                  "other of program.json and program.bin");
  return RP_OK;
}

/* Leaves the run in @archive, even if it is incomplete. */
static RpError
load(RpArchive *archive, const RpProgram *program, RpMessage *message)
{
  RpRunOptions options = { .own_cast = true };
  int32_t arena = RP_NONE;
  const char *part = "options";

  carry_options(archive, program, &options, &arena);
  options.arena = rp_program_get_name(program, RP_THING_ARENA, arena);
  archive->run = rp_run_new(program, &options);
  if (archive->run != NULL && !archive->failed)
    part = rp_carry_run(archive);
  if (archive->run == NULL || archive->run->budget.exhausted)
    return refuse(message, RP_ERROR_NO_MEMORY, rp_error_describe(RP_ERROR_NO_MEMORY));
  if (part == NULL && archive->at == archive->size)
    return refuse(message, RP_OK, rp_error_describe(RP_OK));
  rp_message_set(message,
                 "the saved run is damaged: there is a wrong value in its %s, before byte %lld",
                 part != NULL ? part : "length", (long long)archive->at);
  return RP_ERROR_DAMAGED;
}

RpRun *
rp_run_restore(const RpProgram *program, const void *bytes, size_t size, RpError *error,
               RpMessage *message)
{
  RpArchive archive = { RP_ARCHIVE_LOAD, .in = bytes, .at = MARK_SIZE,
                        .size = size - RP_CHECKSUM_SIZE };
  RpError result = check_seal(bytes, size, message);

  if (result == RP_OK)
    result = check_origin(&archive, program, message);
  if (result == RP_OK)
    result = load(&archive, program, message);
  if (error != NULL)
    *error = result;
  if (result == RP_OK)
    return archive.run;
  rp_run_free(archive.run);
  return NULL;
}
