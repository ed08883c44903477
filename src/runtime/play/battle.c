/* The life of a run: making it, starting it again and freeing it. */
#include <stdlib.h>

#include "../rules/route.h"
#include "../state/effort.h"
#include "../state/grid.h"
#include "../state/music.h"
#include "../state/queue.h"
#include "../state/reactions.h"
#include "../steps/steps.h"
#include "../tasks/task.h"
#include "cast.h"
#include "reporting.h"
#include "stored.h"
#include "turns.h"

#define DEFAULT_LIMIT (600 * RP_TICKS_PER_SECOND)
/* Any constant keeps the streams of dice apart. */
#define SHOW_DICE_KEY 0x73686f77U

static const RpBattleRecord bare_battle = { RP_NONE,
                                            RP_NONE,
                                            RP_NONE,
                                            .skin = RP_NONE,
                                            .seed = { 1 },
                                            .limit = DEFAULT_LIMIT,
                                            .between_waves = RP_NONE,
                                            .music = RP_NONE };
static const RpArenaRecord bare_arena = { RP_NONE, RP_NONE, .color = 0x2b3140 };

static bool
choose_setting(RpRun *run)
{
  const RpProgram *program = run->program;
  int32_t battle = run->options.battle;
  int32_t arena;

  if (battle < RP_NONE || battle >= rp_program_count(program, RP_THING_BATTLE))
    return false;
  run->battle = battle != RP_NONE ? &program->battles[battle] : &bare_battle;
  arena = run->options.arena != NULL ? rp_program_find(program, RP_THING_ARENA, run->options.arena)
                                     : run->battle->arena;
  run->arena = arena != RP_NONE ? &program->arenas[arena] : &bare_arena;
  return arena != RP_NONE || run->options.arena == NULL;
}

RpRun *
rp_run_new(const RpProgram *program, const RpRunOptions *options)
{
  RpRun *run = calloc(1, sizeof(RpRun));

  if (run == NULL)
    return NULL;
  run->program = program;
  run->n_waves = 1;
  run->budget.left = RP_MAX_RUN_BYTES;
  if (options != NULL)
    run->options = *options;
  if (run->options.detail == RP_DETAIL_SCENES || run->options.detail == RP_DETAIL_REASONS)
    run->history = &run->budget;
  run->performers = rp_performers;
  run->logged_kinds = rp_log_choose_kinds(run->options.detail);
  run->unseen_traits = rp_steps_find_unseen(run);
  if (choose_setting(run) && rp_grid_prepare(run)) {
    rp_run_restart(run,
                   run->options.has_seed ? run->options.seed : rp_wide_unpack(run->battle->seed));
    if (run->options.own_cast || rp_run_join_stored(run) != RP_ERROR_NO_MEMORY)
      return run;
  }
  rp_run_free(run);
  return NULL;
}

static void
start_music(RpRun *run)
{
  const RpBattleRecord *battle = run->battle;
  RpMusicRequest request = { battle->music, battle->music_volume, battle->music_fade, true };

  rp_array_reset(&run->mixes);
  if (battle->music != RP_NONE)
    rp_music_change(run, &request, (RpOrigin){ RP_NONE, RP_NONE, RP_NONE, RP_NONE });
}

void
rp_run_restart(RpRun *run, int64_t seed)
{
  run->seed = seed;
  run->dice.state = (uint64_t)seed;
  run->show_dice.state = (uint64_t)seed ^ (uint64_t)SHOW_DICE_KEY << 24;
  rp_turns_reset(run);
  run->turn_mark = (RpTurnMark){ .wave = 1 };
  rp_array_reset(&run->past_turn_marks);
  run->budget.exhausted = run->closed = run->ending = run->is_declared = false;
  run->outcome = run->declared = RP_OUTCOME_PENDING;
  run->effort = 0;
  rp_run_allow_beat(run);
  run->playhead = run->last_step = run->overlays_end = 0;
  for (int i = 0; i < RP_N_CAMERA_TRACKS; i++)
    rp_track_reset(&run->camera[i], i == RP_CAMERA_ZOOM ? 100 : 0);
  run->own_backdrop = RP_NONE;
  rp_track_reset(&run->backdrop, RP_NONE);
  rp_array_reset(&run->events);
  rp_array_reset(&run->cursor.endings);
  run->cursor = (RpCursor){ run->cursor.endings };
  rp_array_reset(&run->overlays);
  rp_array_reset(&run->fillings);
  rp_array_reset(&run->changes);
  rp_array_reset(&run->marks);
  rp_array_reset(&run->timings);
  rp_clock_reset(&run->clock);
  rp_agenda_reset(&run->agenda);
  rp_queue_reset(&run->queue);
  rp_reactions_reset(&run->reactions);
  rp_reporting_clear(run);
  run->serial = 0;
  run->n_gone_kept = 0;
  rp_pool_reset(&run->scopes);
  rp_pool_reset(&run->tasks);
  start_music(run);
  rp_cast_reset(run);
}

void
rp_run_free(RpRun *run)
{
  if (run == NULL)
    return;
  rp_cast_clear(run);
  rp_pool_clear(&run->scopes, rp_scope_clear);
  rp_pool_clear(&run->tasks, rp_task_clear);
  rp_queue_clear(&run->queue);
  rp_reactions_clear(&run->reactions);
  rp_reporting_clear(run);
  rp_agenda_clear(&run->agenda);
  rp_clock_clear(&run->clock);
  rp_name_table_clear(&run->string_table);
  for (int32_t i = 0; i < run->strings.end; i++)
    free(*RP_AT(&run->strings, char *, i));
  for (int i = 0; i < RP_N_CAMERA_TRACKS; i++)
    free(run->camera[i].past.items);
  free(run->backdrop.past.items);
  free(run->strings.items);
  free(run->events.items);
  free(run->cursor.endings.items);
  free(run->overlays.items);
  free(run->fillings.items);
  free(run->mixes.items);
  free(run->changes.items);
  free(run->marks.items);
  free(run->timings.items);
  free(run->occupants);
  free(run->past_turn_marks.items);
  rp_turns_clear(run);
  free(run->search);
  free(run);
}
