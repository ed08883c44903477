/* Carrying what the running commands have settled, and have yet to show. */
#include "../rules/change.h"
#include "../tasks/script.h"
#include "carry.h"

static void
carry_news(RpArchive *archive, RpChange *change)
{
  RP_CARRY_WIDE(archive, change->most);
  RP_CARRY(archive, change->news.kind, 0, RP_N_EVENT_KINDS - 1);
  rp_carry_string(archive, &change->news.name);
  RP_CARRY(archive, change->news.turns, INT32_MIN, INT32_MAX);
  RP_CARRY_WIDE(archive, change->news.amount);
}

static void
carry_change(RpArchive *archive, RpChange *change)
{
  RP_CARRY(archive, change->kind, 0, RP_CHANGE_EXIT);
  rp_carry_required_actor(archive, &change->actor);
  rp_carry_origin(archive, &change->origin);
  RP_CARRY(archive, change->gain, change->kind == RP_CHANGE_REVIVAL ? 0 : INT64_MIN, INT64_MAX);
  RP_CARRY_WIDE(archive, change->rise);
  RP_CARRY(archive, change->stat, 0, archive->run->program->counts[RP_TABLE_STAT] - 1);
  rp_carry_link(archive, &change->landing);
  if (change->kind == RP_CHANGE_HIT) {
    rp_carry_hit(archive, &change->hit);
    rp_archive_require(archive, change->hit.kind != RP_HIT_NONE);
  } else if (change->kind == RP_CHANGE_STATUS || change->kind == RP_CHANGE_COUNT) {
    carry_news(archive, change);
  } else if (change->kind == RP_CHANGE_ENTRANCE && !archive->failed) {
    rp_archive_require(archive, change->actor->joined_at != RP_FOREVER);
  }
}

static void
carry_entry(RpArchive *archive, void *item)
{
  RpChangeEntry *entry = item;

  carry_change(archive, &entry->change);
  rp_carry_actor(archive, &entry->source);
  rp_carry_string(archive, &entry->name);
  RP_CARRY_FLAG(archive, entry->by_own_move);
  RP_CARRY(archive, entry->stage, 0, RP_CHANGE_SHOWN);
  RP_CARRY_COUNT(archive, entry->era);
  rp_carry_link(archive, &entry->next);
  rp_archive_require(archive, entry->next == RP_NONE || entry->next >= archive->run->changes.end);
}

static void
carry_mark(RpArchive *archive, void *item)
{
  const RpRun *run = archive->run;
  RpScriptMark *mark = item;

  rp_carry_actor(archive, &mark->actor);
  RP_CARRY(archive, mark->end, run->marks.end, RP_MAX_INDEX);
  rp_carry_changes(archive, &mark->changes);
}

void
rp_carry_changes(RpArchive *archive, RpSlice *changes)
{
  const RpArray *all = &archive->run->changes;

  RP_CARRY(archive, changes->first, all->first, all->end);
  RP_CARRY(archive, changes->count, 0, all->end - changes->first);
}

void
rp_carry_scripts(RpArchive *archive)
{
  RpRun *run = archive->run;

  rp_carry_history(archive, &run->changes, sizeof(RpChangeEntry), carry_entry);
  rp_carry_history(archive, &run->marks, sizeof(RpScriptMark), carry_mark);
  for (int32_t i = run->marks.first; i < run->marks.end; i++)
    rp_archive_require(archive, RP_AT(&run->marks, RpScriptMark, i)->end <= run->marks.end);
}
