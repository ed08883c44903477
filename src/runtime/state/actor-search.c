/* Finding actors by index and by name. */
#include "actor.h"

int32_t
rp_run_search_actors(const RpRun *run, int32_t index)
{
  int32_t low = 0;

  for (int32_t high = run->actors.end; low < high;) {
    int32_t middle = (low + high) / 2;

    if (rp_run_get_actors(run)[middle]->index < index)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

RpActor *
rp_run_find_actor_at(const RpRun *run, const char *name, int32_t beat)
{
  RpActor *actor = rp_run_find_latest_actor(run, name);
  RpActor *before;

  while (actor != NULL && actor->joined_at > beat &&
         (before = rp_run_get_actor(run, actor->predecessor)) != NULL)
    actor = before;
  return actor;
}

int32_t
rp_run_count_actors(const RpRun *run)
{
  return run->n_joined;
}

int32_t
rp_run_next_actor(const RpRun *run, int32_t actor)
{
  int32_t position = rp_run_search_actors(run, (int32_t)rp_min(actor, run->n_joined) + 1);

  return position < run->actors.end ? rp_run_get_actors(run)[position]->index : RP_NONE;
}

int32_t
rp_run_find_actor(const RpRun *run, const char *name)
{
  return rp_actor_get_index(rp_run_find_actor_at(run, name, run->clock.now));
}

const char *
rp_run_get_actor_name(const RpRun *run, int32_t actor)
{
  const RpActor *found = rp_run_get_actor(run, actor);

  return found != NULL ? rp_run_get_string(run, found->name) : NULL;
}
