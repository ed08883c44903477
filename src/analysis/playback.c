#include "analysis/playback.h"

#include "analysis/run-problems.h"
#include "compile/generated-command.h"
#include "model/tree/path.h"

/* How much of a battle is played between looks at the cancellable. */
#define CHUNK_TICKS (60 * RP_TICKS_PER_SECOND)
#define MAX_CHUNKS (RP_FOREVER / CHUNK_TICKS)
/* How far to look for another picture. */
#define MAX_STILL_TICKS (60 * RP_TICKS_PER_SECOND)

struct RpPlayback {
  char *battle;
  char *language;
  RpPlaybackOptions options; /* with those two names */
  RpBuild *build;
  RpRun *run;
  GPtrArray *problems;
  RpNode *generated;
};

static void
keep_turn(const RpCommand *command, void *generated)
{
  g_ptr_array_add(generated, rp_generated_command_to_node(command));
}

static void
play(RpPlayback *playback, int last_tick, GCancellable *cancellable)
{
  const RpPlaybackOptions *options = &playback->options;
  const RpProgram *program = rp_build_get_program(playback->build);
  g_autoptr(GPtrArray) generated = g_ptr_array_new();
  RpRun *run =
      rp_run_new(program, &(RpRunOptions){
                              .battle = rp_program_find(program, RP_THING_BATTLE, playback->battle),
                              .has_seed = options->has_seed,
                              .seed = options->seed,
                              .detail = options->detail,
                              .checks_markers = options->checks_markers,
                              .on_turn = keep_turn,
                              .user_data = generated,
                          });

  if (run == NULL)
    g_error("Out of memory");
  rp_run_push_stored(run);
  rp_run_close(run);
  for (RpSide side = RP_SIDE_LEFT; side <= RP_SIDE_RIGHT; side++)
    rp_run_control(run, side, options->control >> side & 1);
  /* Going to any one tick would let machines play on past the turn that waits. */
  if (options->control != 0)
    rp_run_advance(run, RP_FOREVER);
  for (int chunk = 1;
       rp_run_get_outcome(run) == RP_OUTCOME_PENDING && rp_run_get_chooser(run) == RP_NONE &&
       chunk - 1 <= last_tick / CHUNK_TICKS && !g_cancellable_is_cancelled(cancellable);
       chunk++)
    rp_run_advance(run, chunk < MAX_CHUNKS ? chunk * CHUNK_TICKS : RP_FOREVER);
  playback->run = run;
  playback->generated = rp_node_new_list((RpNode **)generated->pdata, generated->len);
}

static RpPlayback *
compile(RpNode *root, RpPlaybackOptions options)
{
  RpPlayback *playback = g_atomic_rc_box_new0(RpPlayback);
  RpNode *battles = rp_node_get(root, "battles");
  const char *battle = options.battle != NULL ? options.battle : rp_node_get_key(battles, 0);

  options.battle = playback->battle =
      rp_node_get(battles, battle) != NULL ? g_strdup(battle) : NULL;
  options.language = playback->language = g_strdup(options.language);
  playback->options = options;
  playback->options.rigs = (RpRigSource){ 0 };
  playback->build = rp_build_new(root, &(RpBuildOptions){ .battle = battle != NULL ? battle : "",
                                                          .language = options.language,
                                                          .rigs = options.rigs });
  playback->problems = rp_problems_new();
  return playback;
}

RpPlayback *
rp_playback_new(RpNode *root, const RpPlaybackOptions *options, GCancellable *cancellable)
{
  g_autoptr(RpPlayback) playback =
      compile(root, options != NULL ? *options : (RpPlaybackOptions){ 0 });

  play(playback, RP_FOREVER, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  rp_problems_merge(playback->problems, rp_build_get_problems(playback->build));
  rp_run_problems_collect(playback, playback->problems);
  return g_steal_pointer(&playback);
}

RpPlayback *
rp_playback_new_like(const RpPlayback *playback, RpNode *root, int tick)
{
  RpPlayback *like = compile(root, playback->options);

  play(like, tick, NULL);
  return like;
}

RpPlayback *
rp_playback_ref(RpPlayback *playback)
{
  return g_atomic_rc_box_acquire(playback);
}

static void
clear_playback(gpointer data)
{
  RpPlayback *playback = data;

  rp_run_free(playback->run);
  rp_build_free(playback->build);
  rp_node_unref(playback->generated);
  g_ptr_array_unref(playback->problems);
  g_free(playback->language);
  g_free(playback->battle);
}

void
rp_playback_unref(RpPlayback *playback)
{
  g_atomic_rc_box_release_full(playback, clear_playback);
}

RpNode *
rp_playback_get_root(const RpPlayback *playback)
{
  return rp_build_get_root(playback->build);
}

const char *
rp_playback_get_battle(const RpPlayback *playback)
{
  return playback->battle;
}

RpBuild *
rp_playback_get_build(const RpPlayback *playback)
{
  return playback->build;
}

const RpRun *
rp_playback_get_run(const RpPlayback *playback)
{
  return playback->run;
}

const GPtrArray *
rp_playback_get_problems(const RpPlayback *playback)
{
  return playback->problems;
}

RpNode *
rp_playback_get_generated(const RpPlayback *playback)
{
  return playback->generated;
}

static gboolean
is_done_by_status(const RpEvent *event)
{
  return event->kind == RP_EVENT_ABSORBED || event->kind == RP_EVENT_SKIPPED ||
         event->kind == RP_EVENT_FORCED ||
         (event->kind == RP_EVENT_COUNTDOWN && event->step == RP_NONE);
}

/* The turn rule, way to win or choice of @event, or NULL. A command tells of its cause. */
static char *
locate_in_turns(const RpPlayback *playback, const RpEvent *event, const char *battle)
{
  const RpEvent *cause = rp_run_get_event(playback->run, event->cause);
  RpActorView actor = { 0 };
  g_autofree char *list = NULL;

  if (event->kind == RP_EVENT_COMMAND && cause != NULL)
    event = cause;
  rp_run_view_actor(playback->run, event->actor, 0, &actor);
  if (event->kind == RP_EVENT_GOAL)
    list = rp_path_join(battle, "auto", "ends", NULL);
  else if (event->fault == RP_FAULT_STALE_CHOICE || event->verdict == RP_VERDICT_BY_HAND)
    list = rp_path_join(battle, "auto", "choices", NULL);
  else if ((event->kind == RP_EVENT_RULE || event->kind == RP_EVENT_IDLE) &&
           actor.character != NULL)
    list = rp_path_join("/characters", actor.character, "rules", NULL);
  if (list == NULL || (guint)event->rule >=
                          rp_node_get_length(rp_path_lookup(rp_playback_get_root(playback), list)))
    return NULL;
  return rp_path_index(list, event->rule);
}

char *
rp_playback_locate(const RpPlayback *playback, const RpEvent *event)
{
  const char *row = rp_build_get_row_path(playback->build, event->row);
  const char *step = rp_build_get_step_path(playback->build, event->step);
  g_autofree char *battle =
      playback->battle != NULL ? rp_path_join("/battles", playback->battle, NULL) : g_strdup("");
  g_autofree char *commands = rp_path_join(battle, "commands", NULL);
  g_autofree char *in_turns = locate_in_turns(playback, event, battle);

  if (is_done_by_status(event) &&
      rp_node_get(rp_node_get(rp_playback_get_root(playback), "statuses"), event->name) != NULL)
    return rp_path_join("/statuses", event->name, NULL);
  if (event->kind == RP_EVENT_RECKONED &&
      rp_node_get(rp_node_get(rp_playback_get_root(playback), "moves"), event->name) != NULL)
    return rp_path_join("/moves", event->name, event->from, NULL);
  if (row != NULL || step != NULL)
    return g_strdup(row != NULL ? row : step);
  if (in_turns != NULL)
    return g_steal_pointer(&in_turns);
  if ((guint)event->command <
      rp_node_get_length(rp_path_lookup(rp_playback_get_root(playback), commands)))
    return rp_path_index(commands, event->command);
  return g_steal_pointer(&battle);
}

/* A summary of which pictures show at @tick, wherever they are. A figure's changes with its
 * clip. */
static guint
hash_pictures(const RpRun *run, int tick, RpScene *scene)
{
  guint hash = 0;

  rp_run_sample(run, tick, scene);
  for (const RpItem *item = scene->items; item < scene->items + scene->n_items; item++) {
    guint look = item->picture != RP_NONE || item->clip == NULL ? (guint)item->picture
                                                                : g_str_hash(item->clip);

    if (item->kind == RP_ITEM_ACTOR || item->kind == RP_ITEM_EFFECT)
      hash += (look + 2) * (2 * (guint)item->actor + 1) * 2654435761U;
  }
  return hash;
}

/* The first tick from @tick on in @direction whose pictures differ from those of @tick, or the
 * limit. */
static int
find_other_pictures(const RpRun *run, int tick, int direction)
{
  g_auto(RpScene) scene = { 0 };
  int limit = CLAMP(tick + direction * MAX_STILL_TICKS, 0, rp_run_get_duration(run));
  guint pictures = hash_pictures(run, tick, &scene);

  while ((limit - tick) * direction > 0 && hash_pictures(run, tick, &scene) == pictures)
    tick += direction;
  return hash_pictures(run, tick, &scene) == pictures && direction < 0 ? tick - 1 : tick;
}

int
rp_playback_find_picture_change(const RpPlayback *playback, int tick, int direction)
{
  if (direction >= 0)
    return find_other_pictures(playback->run, tick, 1);
  return tick > 0 ? find_other_pictures(playback->run, tick - 1, -1) + 1 : 0;
}
