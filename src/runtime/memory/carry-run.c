/* Carrying a whole run. */
#include "../state/effort.h"
#include "carry.h"

static void
carry_pace(RpArchive *archive, void *item)
{
  RpClock *clock = &archive->run->clock;
  RpPace *pace = item;

  rp_carry_beat(archive, &pace->key);
  RP_CARRY(archive, pace->other, pace->key, RP_FOREVER);
  RP_CARRY(archive, pace->stopped, 0, RP_MAX_DURATION);
  RP_CARRY(archive, pace->slowed, 0, RP_MAX_DURATION);
  RP_CARRY(archive, pace->speed, 1, 100);
  if (!rp_archive_loads(archive))
    return;
  rp_archive_require(archive, clock->by_beat.end == 1 ||
                                  (pace->key > pace[-1].key && pace->other >= pace[-1].other));
  (void)RP_APPEND(&clock->by_tick, &archive->run->budget, RpPace, pace->other, pace->key,
                  pace->stopped, pace->slowed, pace->speed);
}

static void
carry_time(RpArchive *archive)
{
  RpRun *run = archive->run;

  RP_CARRY(archive, run->clock.now, 0, RP_FOREVER);
  rp_carry_array(archive, &run->clock.by_beat, sizeof(RpPace), carry_pace);
  rp_carry_beat(archive, &run->last_step);
  RP_CARRY(archive, run->playhead, 0, RP_FOREVER);
}

static void
carry_standing(RpArchive *archive)
{
  RpRun *run = archive->run;

  RP_CARRY_WIDE(archive, run->seed);
  RP_CARRY_WIDE(archive, run->dice.state);
  RP_CARRY_WIDE(archive, run->show_dice.state);
  RP_CARRY(archive, run->serial, 0, INT32_MAX);
  RP_CARRY(archive, run->effort, -RP_MAX_EFFORT, 2 * (int64_t)RP_MAX_EFFORT);
  RP_CARRY(archive, run->n_waves, 1, INT32_MAX);
  RP_CARRY_FLAG(archive, run->has_turnover);
  RP_CARRY_FLAG(archive, run->closed);
  RP_CARRY_FLAG(archive, run->ending);
  RP_CARRY_FLAG(archive, run->is_declared);
  RP_CARRY(archive, run->declared, 0, RP_OUTCOME_UNDECIDED);
  RP_CARRY(archive, run->outcome, 0, RP_OUTCOME_UNDECIDED);
  for (int side = 0; side < RP_N_SIDES; side++) {
    RP_CARRY_FLAG(archive, run->fielded[side]);
    RP_CARRY_FLAG(archive, run->controlled[side]);
    RP_CARRY(archive, run->waves.reached[side], 1, INT32_MAX);
    RP_CARRY(archive, run->waves.called[side], RP_NONE, INT32_MAX);
  }
}

static const struct {
  const char *name;
  void (*carry)(RpArchive *archive);
  bool ends_with_battle;
} parts[] = {
  { "clock", carry_time },           { "standing", carry_standing },
  { "actors", rp_carry_cast },       { "commands", rp_carry_queue },
  { "events", rp_carry_log },        { "stage", rp_carry_stage },
  { "turns", rp_carry_turns, true }, { "results", rp_carry_scripts, true },
  { "steps", rp_carry_work, true },  { "reports", rp_carry_reports, true },
};

const char *
rp_carry_run(RpArchive *archive)
{
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    if (!parts[i].ends_with_battle || !rp_run_is_over(archive->run))
      parts[i].carry(archive);
    if (archive->failed)
      return parts[i].name;
  }
  if (rp_archive_loads(archive))
    rp_run_allow_beat(archive->run);
  return NULL;
}
