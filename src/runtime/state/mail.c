#include "mail.h"

void
rp_machine_start(RpRun *run, RpActor *actor, RpOrigin origin)
{
  int32_t machine = actor->character->machine;

  if (machine != RP_NONE && run->program->machines[machine].initial != RP_NONE)
    rp_machine_schedule(run, 0, RP_WORK_START, actor, run->program->machines[machine].initial,
                        &origin);
}

void
rp_machine_notice_death(RpRun *run, RpActor *actor, RpOrigin origin)
{
  rp_machine_notice(run, actor, RP_WORD_DIED, NULL, origin);
  if ((run->words & (RP_WORD_BIT(RP_WORD_ALLY_DIED) | RP_WORD_BIT(RP_WORD_ENEMY_DIED))) == 0)
    return;
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];

    if (other != actor)
      rp_machine_notice(run, other,
                        other->side == actor->side ? RP_WORD_ALLY_DIED : RP_WORD_ENEMY_DIED, actor,
                        origin);
  }
}
