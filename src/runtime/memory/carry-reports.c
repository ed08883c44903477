/* Carrying what a run has learned from a server's reports: the mapping that fits them, the codes of
 * the sides, and the fractions of health. */
#include "../play/reporting.h"
#include "../reports/report.h"
#include "carry.h"

#define MAX_MILLIONTHS 999999

static void
carry_sides(RpArchive *archive, RpReading *reading)
{
  int64_t count = rp_carry_value(archive, reading->sides.exact.n_names, 0, RP_MAX_INDEX);
  uint32_t cursor = 0;

  for (int64_t i = 0; i < count && !archive->failed; i++) {
    int32_t side = 0;
    const char *code = rp_archive_loads(archive)
                           ? NULL
                           : rp_name_table_next(&reading->sides.exact, &cursor, &side);

    rp_carry_text(archive, &code);
    RP_CARRY(archive, side, 0, RP_DRAW);
    if (rp_archive_require(archive, code != NULL) && rp_archive_loads(archive))
      rp_codebook_add(&reading->sides, code, side, &archive->run->budget);
  }
}

static void
carry_decimal(RpArchive *archive, RpDecimal *number)
{
  RP_CARRY_WIDE(archive, number->whole);
  RP_CARRY(archive, number->millionths, 0, MAX_MILLIONTHS);
}

/* The next report takes all else about a unit from its actor. */
static void
carry_units(RpArchive *archive, RpReading *reading)
{
  const RpArray *units = &rp_reading_get_sound_units(reading)->all;
  int64_t count = rp_carry_value(archive, units->end, 0, RP_MAX_INDEX);

  for (int32_t i = 0; i < count && !archive->failed; i++) {
    RpUnit unit = rp_archive_loads(archive) ? (RpUnit){ 0 } : *RP_AT(units, RpUnit, i);
    RpUnit *known;

    rp_carry_text(archive, &unit.name);
    RP_CARRY_FLAG(archive, unit.health.has_hp);
    RP_CARRY_FLAG(archive, unit.health.has_most);
    carry_decimal(archive, &unit.health.hp);
    carry_decimal(archive, &unit.health.most);
    if (!rp_archive_require(archive, unit.name != NULL) || !rp_archive_loads(archive))
      continue;
    known = rp_units_know(reading, unit.name, unit.side, NULL);
    if (known != NULL)
      known->health = unit.health;
    archive->run->budget.exhausted |= known == NULL;
  }
}

void
rp_carry_reports(RpArchive *archive)
{
  RpRun *run = archive->run;
  RpReading *reading = run->reporting != NULL ? &run->reporting->reading : NULL;
  const RpMappingRecord *mapping = reading != NULL ? reading->mapping : NULL;

  /* A reading has its own copies of all names. */
  if (archive->mode == RP_ARCHIVE_TRACE)
    return;
  rp_carry_record(archive, &mapping, RP_TABLE_MAPPING);
  if (mapping != NULL && rp_archive_has_loaded(archive)) {
    reading = rp_reporting_start(run, mapping);
    run->budget.exhausted |= reading == NULL;
  }
  if (reading == NULL)
    return;
  if (rp_archive_loads(archive))
    reading->is_sound = true;
  carry_sides(archive, reading);
  carry_units(archive, reading);
}
