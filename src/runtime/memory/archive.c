/* A number takes seven bits a byte, the lowest first, with its sign in the very lowest. */
#include "archive.h"

#include <string.h>

#define MORE 0x80
/* Places may overshoot the coordinates that steps aim for. */
#define FARTHEST (2 * RP_MAX_COORDINATE)
/* In place of the index of one of the program's strings: the text itself follows. */
#define SPELLED_OUT (-2)

static void
put_bytes(RpArchive *archive, const void *bytes, size_t size)
{
  if (archive->at < archive->size && size <= archive->size - archive->at)
    memcpy(archive->out + archive->at, bytes, size);
  archive->at += size;
}

static void
put_number(RpArchive *archive, int64_t value)
{
  uint64_t bits = value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;

  do {
    uint8_t byte = bits < MORE ? (uint8_t)bits : (uint8_t)(bits | MORE);

    put_bytes(archive, &byte, 1);
    bits >>= 7;
  } while (bits != 0);
}

static int64_t
take_number(RpArchive *archive)
{
  uint64_t bits = 0;
  uint8_t byte = MORE;

  for (int shift = 0;
       byte >= MORE && rp_archive_require(archive, shift < 64 && archive->at < archive->size);
       shift += 7) {
    byte = archive->in[archive->at++];
    bits |= (uint64_t)(byte % MORE) << shift;
  }
  return (int64_t)(bits % 2 == 1 ? ~(bits >> 1) : bits >> 1);
}

int64_t
rp_carry_value(RpArchive *archive, int64_t value, int64_t low, int64_t high)
{
  if (archive->mode == RP_ARCHIVE_SAVE)
    put_number(archive, value);
  if (!rp_archive_loads(archive))
    return value;
  value = take_number(archive);
  return rp_archive_require(archive, value >= low && value <= high) ? value : low;
}

void
rp_carry_member(RpArchive *archive, void *member, size_t size, int64_t low, int64_t high)
{
  union {
    uint8_t byte;
    uint16_t half;
    int32_t word;
    uint32_t bits;
    int64_t wide;
  } as = { .wide = 0 };
  int64_t value;

  if (archive->mode == RP_ARCHIVE_TRACE)
    return;
  memcpy(&as, member, size);
  value = size == sizeof as.byte   ? as.byte
          : size == sizeof as.half ? as.half
          : size == sizeof as.wide ? as.wide
          : high > INT32_MAX       ? (int64_t)as.bits
                                   : as.word;
  value = rp_carry_value(archive, value, low, high);
  if (size == sizeof as.byte)
    as.byte = (uint8_t)value;
  else if (size == sizeof as.half)
    as.half = (uint16_t)value;
  else if (size == sizeof as.bits)
    as.bits = (uint32_t)value;
  else
    as.wide = value;
  if (rp_archive_loads(archive))
    memcpy(member, &as, size);
}

void
rp_carry_beat(RpArchive *archive, int32_t *beat)
{
  RP_CARRY(archive, *beat, 0, archive->run->clock.now);
}

void
rp_carry_link(RpArchive *archive, int32_t *index)
{
  RP_CARRY(archive, *index, RP_NONE, RP_MAX_INDEX);
}

void
rp_carry_spot(RpArchive *archive, RpSpot *spot)
{
  RP_CARRY(archive, spot->x, -FARTHEST, FARTHEST);
  RP_CARRY(archive, spot->y, -FARTHEST, FARTHEST);
}

void
rp_carry_origin(RpArchive *archive, RpOrigin *origin)
{
  const int32_t *counts = archive->run->program->counts;

  rp_carry_link(archive, &origin->cause);
  rp_carry_link(archive, &origin->command);
  rp_carry_index(archive, &origin->step, RP_TABLE_STEP);
  RP_CARRY(archive, origin->row, RP_NONE, counts[RP_TABLE_ROW] + counts[RP_TABLE_TRIGGER] - 1);
}

/* ---- References ---- */

void
rp_carry_index(RpArchive *archive, int32_t *index, RpTableId table)
{
  RP_CARRY(archive, *index, RP_NONE, archive->run->program->counts[table] - 1);
}

void
rp_carry_record(RpArchive *archive, void *member, RpTableId table)
{
  const RpProgram *program = archive->run->program;
  int32_t index = RP_NONE;
  const char *record;

  memcpy(&record, member, sizeof record);
  if (record != NULL)
    index =
        (int32_t)((size_t)(record - (const char *)program->tables[table]) / rp_layouts[table].size);
  rp_carry_index(archive, &index, table);
  record = index != RP_NONE ? rp_program_get_record(program, table, index) : NULL;
  if (rp_archive_loads(archive))
    memcpy(member, &record, sizeof record);
}

bool
rp_archive_require_step(RpArchive *archive, int64_t step, int32_t kind)
{
  return rp_archive_require(archive,
                            step != RP_NONE && archive->run->program->steps[step].kind == kind);
}

/* The text that is next in the bytes, as a string of the run. */
static int32_t
take_text(RpArchive *archive)
{
  const uint8_t *text = archive->in + archive->at;
  const uint8_t *end = memchr(text, '\0', archive->size - archive->at);
  int32_t string = end != NULL ? rp_run_intern(archive->run, (const char *)text) : RP_NONE;

  if (rp_archive_require(archive, string != RP_NONE))
    archive->at += (size_t)(end - text) + 1;
  return string;
}

/* Carries @text, which is @string if the run has it. Returns the string that it loads as. */
static int32_t
carry_words(RpArchive *archive, int32_t string, const char *text)
{
  int32_t n_known = archive->run->program->counts[RP_TABLE_STRING];
  bool is_known = text == NULL || (string != RP_NONE && string < n_known);
  int32_t index =
      (int32_t)rp_carry_value(archive, is_known ? string : SPELLED_OUT, SPELLED_OUT, n_known - 1);

  if (rp_archive_loads(archive))
    return archive->failed ? RP_NONE : index == SPELLED_OUT ? take_text(archive) : index;
  if (archive->mode == RP_ARCHIVE_SAVE && !is_known)
    put_bytes(archive, text, strlen(text) + 1);
  if (archive->mode == RP_ARCHIVE_TRACE && string >= n_known)
    archive->needed_strings[string - n_known] = true;
  return string;
}

void
rp_carry_string(RpArchive *archive, int32_t *string)
{
  if (rp_archive_loads(archive))
    *string = carry_words(archive, RP_NONE, NULL);
  else
    carry_words(archive, *string, rp_run_get_string(archive->run, *string));
}

void
rp_carry_required_string(RpArchive *archive, int32_t *string)
{
  rp_carry_string(archive, string);
  rp_archive_require(archive, *string != RP_NONE);
}

void
rp_carry_text(RpArchive *archive, const char **text)
{
  const RpRun *run = archive->run;
  int32_t string = rp_name_table_find(&run->program->string_table, *text);

  if (string == RP_NONE)
    string = rp_name_table_find(&run->string_table, *text);
  string = carry_words(archive, string, *text);
  if (rp_archive_loads(archive))
    *text = rp_run_get_string(run, string);
}

void
rp_carry_actor_index(RpArchive *archive, int32_t *index)
{
  const RpActor *actor =
      archive->mode == RP_ARCHIVE_TRACE ? rp_run_get_actor(archive->run, *index) : NULL;

  RP_CARRY(archive, *index, RP_NONE, archive->run->n_joined - 1);
  if (actor != NULL)
    archive->needed_actors[actor->position] = true;
}

void
rp_carry_actor(RpArchive *archive, void *member)
{
  RpActor **actor = member;
  int32_t index = rp_actor_get_index(*actor);

  rp_carry_actor_index(archive, &index);
  if (rp_archive_loads(archive))
    *actor = rp_run_get_actor(archive->run, index);
  rp_archive_require(archive, *actor != NULL || index == RP_NONE);
}

void
rp_carry_required_actor(RpArchive *archive, RpActor **actor)
{
  rp_carry_actor(archive, actor);
  rp_archive_require(archive, *actor != NULL);
}

/* ---- Arrays ---- */

void
rp_carry_slice(RpArchive *archive, RpArray *array, size_t item_size, RpSlice *slice, RpCarry *carry)
{
  bool loads = rp_archive_loads(archive);
  RpSlice items = { loads ? array->end : slice->first, slice->count };

  RP_CARRY(archive, items.count, 0, RP_MAX_INDEX - items.first);
  RP_FOR_EACH (i, items) {
    char *item;

    if (loads &&
        (archive->failed ||
         !rp_archive_require(archive, rp_array_make_room(array, item_size, &archive->run->budget))))
      break;
    item = (char *)array->items + (size_t)(i - array->first) * item_size;
    if (loads) {
      memset(item, 0, item_size);
      array->end++;
    }
    carry(archive, item);
  }
  if (loads)
    *slice = (RpSlice){ items.first, array->end - items.first };
}

void
rp_carry_tail(RpArchive *archive, RpArray *array, size_t item_size, int32_t first, RpCarry *carry)
{
  if (rp_archive_loads(archive))
    rp_array_reset(array);
  rp_carry_slice(archive, array, item_size, &(RpSlice){ first, array->end - first }, carry);
}

void
rp_carry_array_start(RpArchive *archive, RpArray *array)
{
  RP_CARRY_COUNT(archive, array->first);
  if (rp_archive_loads(archive))
    array->end = array->first;
}

void
rp_carry_history(RpArchive *archive, RpArray *array, size_t item_size, RpCarry *carry)
{
  rp_carry_array_start(archive, array);
  rp_carry_slice(archive, array, item_size, &(RpSlice){ array->first, array->end - array->first },
                 carry);
}
