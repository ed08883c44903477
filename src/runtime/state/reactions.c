#include "reactions.h"

#include <stdlib.h>

void
rp_reactions_append(RpRun *run, RpArray *list, const RpReaction *reaction)
{
  if (rp_array_make_room(list, sizeof *reaction, &run->budget))
    *RP_AT(list, RpReaction, list->end++) = *reaction;
}

static void
note(RpRun *run, RpReaction reaction)
{
  run->effort++;
  reaction.depth = run->reactions.chain.end;
  rp_reactions_append(run, &run->reactions.noted, &reaction);
}

static void
note_rows(RpRun *run, RpSlice rows, RpWord event, RpReaction *reaction)
{
  RP_FOR_EACH (i, rows) {
    if (run->program->triggers[i].event == (int32_t)event) {
      reaction->trigger = run->program->triggers[i];
      reaction->origin.row = run->program->counts[RP_TABLE_ROW] + i;
      note(run, *reaction);
    }
  }
}

bool
rp_reactions_note(RpRun *run, RpWord event, RpActor *actor, RpActor *attacker, RpActor *victim,
                  RpOrigin origin)
{
  RpReaction reaction = {
    .origin = { origin.cause, origin.command, RP_NONE }, actor, attacker, victim
  };
  int32_t n_before = run->reactions.noted.end;

  if (!rp_reactions_listen_for(run, event))
    return false;
  note_rows(run, actor->character->on, event, &reaction);
  for (int32_t i = 0; i < run->program->counts[RP_TABLE_STATUS]; i++) {
    reaction.status = &run->program->statuses[i];
    if (rp_actor_get_settled_stat(actor, reaction.status->stat) != 0)
      note_rows(run, reaction.status->on, event, &reaction);
  }
  return run->reactions.noted.end > n_before;
}

void
rp_reactions_note_damage(RpRun *run, RpActor *actor, RpActor *source, int64_t amount,
                         RpOrigin origin)
{
  if (source == actor)
    source = NULL;
  if (source != NULL &&
      (source->dealt > 0 || rp_reactions_note(run, RP_WORD_DEALT, source, source, actor, origin)))
    source->dealt = rp_add(source->dealt, amount, NULL);
  if (actor->taken > 0 || rp_reactions_note(run, RP_WORD_HURT, actor, source, actor, origin))
    actor->taken = rp_add(actor->taken, amount, NULL);
}

void
rp_reactions_note_death(RpRun *run, RpActor *actor, RpActor *source, RpOrigin origin)
{
  if (source == actor)
    source = NULL;
  rp_reactions_note(run, RP_WORD_DIED, actor, source, actor, origin);
  if (source != NULL)
    rp_reactions_note(run, RP_WORD_KILLED, source, source, actor, origin);
  if (!rp_reactions_listen_for(run, RP_WORD_ALLY_DIED) &&
      !rp_reactions_listen_for(run, RP_WORD_ENEMY_DIED))
    return;
  for (int32_t i = 0; i < run->actors.end; i++) {
    RpActor *other = rp_run_get_actors(run)[i];
    bool is_ally = other->side == actor->side;

    if (rp_actor_is_fighting(other, RP_SETTLED))
      rp_reactions_note(run, is_ally ? RP_WORD_ALLY_DIED : RP_WORD_ENEMY_DIED, other, source, actor,
                        origin);
  }
}

void
rp_reactions_note_move(RpRun *run, RpActor *actor, int32_t event, int32_t cmd, RpPick pick,
                       RpOrigin origin)
{
  note(run, (RpReaction){ { event, cmd, pick, RP_NONE, RP_NONE, RP_NONE }, origin, actor });
}

static int32_t *
find_spared(const RpRun *run, int32_t stat)
{
  for (int32_t i = 0; i < run->reactions.spared.end; i++) {
    if (*RP_AT(&run->reactions.spared, int32_t, i) == stat)
      return RP_AT(&run->reactions.spared, int32_t, i);
  }
  return NULL;
}

void
rp_reactions_note_giver(RpRun *run, const RpActor *actor, int32_t stat, const RpActor *giver)
{
  RpArray *spared = &run->reactions.spared;
  int32_t *entry;

  if (actor != run->reactions.mover)
    return;
  entry = find_spared(run, stat);
  if (giver == actor && entry == NULL)
    (void)RP_APPEND(spared, &run->budget, int32_t, stat);
  else if (giver != actor && entry != NULL)
    *entry = *RP_AT(spared, int32_t, --spared->end);
}

bool
rp_reactions_spare(const RpRun *run, int32_t stat)
{
  return find_spared(run, stat) != NULL;
}

static void
forget_noted(RpArray *noted)
{
  for (; noted->end > 0; noted->end--) {
    RpActor *actor = RP_AT(noted, RpReaction, noted->end - 1)->actor;

    actor->taken = actor->dealt = 0;
  }
}

bool
rp_reactions_take(RpRun *run, RpReaction *reaction)
{
  RpReactions *reactions = &run->reactions;
  RpArray *waiting = &reactions->waiting;

  for (int32_t i = reactions->noted.end - 1; i >= 0; i--) {
    RpReaction *next = RP_AT(&reactions->noted, RpReaction, i);

    if (next->trigger.event == RP_WORD_HURT || next->trigger.event == RP_WORD_DEALT)
      next->dealt = next->trigger.event == RP_WORD_HURT ? next->actor->taken : next->actor->dealt;
    rp_reactions_append(run, waiting, next);
  }
  forget_noted(&reactions->noted);
  if (waiting->end == 0) {
    reactions->chain.end = 0;
    return false;
  }
  *reaction = *RP_AT(waiting, RpReaction, --waiting->end);
  reactions->chain.end = (int32_t)rp_min(reactions->chain.end, reaction->depth);
  return true;
}

int32_t
rp_reactions_find_oldest_command(const RpReactions *reactions)
{
  const RpArray *const lists[] = { &reactions->waiting, &reactions->noted };
  int32_t oldest = INT32_MAX;

  for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
    for (int32_t j = 0; j < lists[i]->end; j++) {
      int32_t command = RP_AT(lists[i], RpReaction, j)->origin.command;

      if (command != RP_NONE && command < oldest)
        oldest = command;
    }
  }
  return oldest;
}

void
rp_reactions_reset(RpReactions *reactions)
{
  forget_noted(&reactions->noted);
  reactions->waiting.end = reactions->chain.end = reactions->spared.end = 0;
  reactions->words = 0;
  reactions->mover = NULL;
}

void
rp_reactions_clear(RpReactions *reactions)
{
  free(reactions->noted.items);
  free(reactions->waiting.items);
  free(reactions->chain.items);
  free(reactions->suspects.items);
  free(reactions->spared.items);
  free(reactions->counts.items);
}
