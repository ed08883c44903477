/* Carrying automatic turns, and the reactions that wait for theirs. */
#include "../play/order.h"
#include "../state/reactions.h"
#include "carry.h"

static void
carry_place(RpArchive *archive, void *item)
{
  RpTurnPlace *place = item;

  RP_CARRY_WIDE(archive, place->rank);
  RP_CARRY_WIDE(archive, place->lot);
  rp_carry_required_actor(archive, &place->actor);
  RP_CARRY(archive, place->gauge, 0, RP_FULL_GAUGE + RP_MAX_GAUGE_SPEED);
}

/* That of a row is the program's, and any other is a signal or a step's move. */
static void
carry_trigger(RpArchive *archive, RpReaction *reaction)
{
  const RpProgram *program = archive->run->program;
  RpTriggerRecord *trigger = &reaction->trigger;
  int32_t row = reaction->origin.row - program->counts[RP_TABLE_ROW];

  if (rp_archive_loads(archive))
    *trigger = row >= 0
                   ? program->triggers[row]
                   : (RpTriggerRecord){ .prefer = RP_NONE, .when = RP_NONE, .chance = RP_NONE };
  if (row >= 0)
    return;
  RP_CARRY(archive, trigger->event, reaction->origin.step == RP_NONE ? 0 : RP_NONE, RP_N_WORDS - 1);
  RP_CARRY(archive, trigger->cmd, 0, program->counts[RP_TABLE_STRING] - 1);
  RP_CARRY(archive, trigger->pick, 0, RP_N_PICKS - 1);
}

static void
carry_reaction(RpArchive *archive, void *item)
{
  RpReaction *reaction = item;

  rp_carry_origin(archive, &reaction->origin);
  carry_trigger(archive, reaction);
  rp_carry_required_actor(archive, &reaction->actor);
  rp_carry_actor(archive, &reaction->attacker);
  rp_carry_actor(archive, &reaction->victim);
  rp_carry_record(archive, &reaction->status, RP_TABLE_STATUS);
  RP_CARRY_WIDE(archive, reaction->dealt);
  RP_CARRY_COUNT(archive, reaction->depth);
}

static void
carry_stat(RpArchive *archive, void *stat)
{
  rp_carry_index(archive, stat, RP_TABLE_STAT);
}

static void
carry_reactions(RpArchive *archive, RpReactions *reactions)
{
  RP_CARRY_WIDE(archive, reactions->words);
  rp_carry_array(archive, &reactions->noted, sizeof(RpReaction), carry_reaction);
  rp_carry_array(archive, &reactions->waiting, sizeof(RpReaction), carry_reaction);
  rp_carry_array(archive, &reactions->chain, sizeof(RpReaction), carry_reaction);
  rp_carry_array(archive, &reactions->suspects, sizeof(RpReaction), carry_reaction);
  rp_carry_actor(archive, &reactions->mover);
  rp_carry_array(archive, &reactions->spared, sizeof(int32_t), carry_stat);
}

static void
carry_choices(RpArchive *archive, RpSlice *choices)
{
  RpSlice stored = archive->run->battle->choices;

  RP_CARRY(archive, choices->first, 0, stored.first + stored.count);
  RP_CARRY(archive, choices->count, 0, stored.first + stored.count - choices->first);
}

void
rp_carry_turns(RpArchive *archive)
{
  RpRun *run = archive->run;
  RpTurns *turns = &run->turns;

  RP_CARRY(archive, turns->phase, 0, RP_PHASE_OVER);
  RP_CARRY(archive, turns->round, 0, run->battle->rounds);
  RP_CARRY(archive, turns->n_rounds_done, 0, turns->round);
  rp_carry_actor(archive, &turns->actor);
  rp_carry_link(archive, &turns->log_entry);
  RP_CARRY_FLAG(archive, turns->waits);
  RP_CARRY_FLAG(archive, turns->owes_order);
  RP_CARRY_FLAG(archive, turns->declares);
  RP_CARRY(archive, turns->outcome, 0, RP_OUTCOME_UNDECIDED);
  carry_choices(archive, &turns->choices);
  RP_CARRY_WIDE(archive, turns->dice.state);
  rp_carry_array(archive, &turns->places, sizeof(RpTurnPlace), carry_place);
  RP_CARRY(archive, turns->n_acted, 0, turns->places.end);
  RP_CARRY(archive, turns->time_left, 0, RP_FULL_GAUGE);
  rp_archive_require(archive, turns->actor != NULL || !(turns->waits || turns->owes_order ||
                                                        turns->phase == RP_PHASE_ACT ||
                                                        turns->phase == RP_PHASE_TURN_END));
  carry_reactions(archive, &run->reactions);
}
