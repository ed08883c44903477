/* The pages and sounds that a run can need, by its setting, its cast and its commands so far. */
#include "../program/needs.h"
#include "../state/queue.h"

static void
add_actor(RpNeeds *needs, const RpRun *run, const RpActor *actor)
{
  const RpProgram *program = run->program;

  rp_needs_add(needs, RP_TABLE_CHARACTER,
               rp_program_get_meaning(program, actor->character_name)->things[RP_THING_CHARACTER]);
  rp_needs_add_text(needs, rp_run_get_string(run, actor->name));
  rp_needs_add_text(needs, rp_run_get_string(run, actor->character_name));
  for (int32_t i = 0; i < program->counts[RP_TABLE_STATUS]; i++) {
    int32_t stat = program->statuses[i].stat;

    if (actor->initial[RP_CHANNEL_STATS + stat] != 0 || rp_actor_get_settled_stat(actor, stat) != 0)
      rp_needs_add(needs, RP_TABLE_STATUS, i);
  }
}

static void
add_queue(RpNeeds *needs, const RpRun *run)
{
  const RpQueue *queue = &run->queue;

  for (int32_t i = queue->commands.first; i < queue->commands.end; i++) {
    rp_needs_add(needs, RP_TABLE_MOVE, rp_queue_get(run, i)->move);
    rp_needs_add_text(needs, rp_run_get_string(run, rp_queue_get(run, i)->cmd));
  }
  for (int32_t i = queue->values.first; i < queue->values.end; i++) {
    const RpNamedValue *value = RP_AT(&queue->values, RpNamedValue, i);

    rp_needs_add_text(needs, rp_run_get_string(run, value->name));
    rp_needs_add_text(needs, rp_run_get_string(run, value->text));
  }
  for (int32_t i = queue->counts.first; i < queue->counts.end; i++)
    rp_needs_add_text(needs, RP_AT(&queue->counts, RpStatusCounts, i)->name);
}

/* A game may load its pages before it pushes these. */
static void
add_stored_commands(RpNeeds *needs, const RpRun *run)
{
  const RpProgram *program = run->program;

  RP_FOR_EACH (i, run->battle->commands) {
    const RpCommandRecord *command = &program->commands[i];
    const RpActor *attacker = rp_run_get_actor(
        run, rp_run_find_actor(run, rp_program_get_string(program, command->attacker)));

    rp_needs_add(needs, RP_TABLE_COMMAND, i);
    rp_needs_add_cmd(needs, attacker != NULL ? attacker->character : NULL, command->cmd);
  }
}

static void
gather(RpNeeds *needs, const RpRun *run)
{
  const RpProgram *program = run->program;
  const RpMeaning *arena = rp_program_get_meaning(program, run->arena->name);

  rp_needs_init(needs, program);
  rp_needs_add(needs, RP_TABLE_BATTLE, run->options.battle);
  rp_needs_add(needs, RP_TABLE_ARENA, arena->things[RP_THING_ARENA]);
  rp_needs_add(needs, RP_TABLE_SKIN, (int32_t)(rp_run_get_skin(run) - program->skins));
  for (int32_t i = 0; i < run->actors.end; i++)
    add_actor(needs, run, rp_run_get_actors(run)[i]);
  add_queue(needs, run);
  if (!run->options.own_cast)
    add_stored_commands(needs, run);
}

RpError
rp_run_find_needs(const RpRun *run, bool *pages, bool *sounds)
{
  RpNeeds needs;
  bool is_whole;

  gather(&needs, run);
  is_whole = rp_needs_flag_files(&needs, pages, sounds);
  rp_needs_clear(&needs);
  return is_whole ? RP_OK : RP_ERROR_NO_MEMORY;
}

/* Without memory, anything may be needed. */
static bool
needs_record(const RpRun *run, RpTableId table, int32_t index)
{
  RpNeeds needs;
  bool is_needed;

  gather(&needs, run);
  is_needed = needs.budget.exhausted || rp_needs_has(&needs, table, index);
  rp_needs_clear(&needs);
  return is_needed;
}

bool
rp_run_needs_picture(const RpRun *run, int32_t picture)
{
  return needs_record(run, RP_TABLE_PICTURE, picture);
}

bool
rp_run_needs_page(const RpRun *run, int32_t page)
{
  return needs_record(run, RP_TABLE_PAGE, page);
}
