/* Usage: replay PROGRAM.BIN
 *
 * Plays every battle of an export, and prints its log, the items of its scenes and a hash of each
 * draw list. Two builds of libriposte must print the same. */
#include <inttypes.h>
#include <riposte.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_PROGRAM_BYTES (1 << 20)

static void
print_log(const RpRun *run)
{
  const RpEvent *event;

  for (int32_t i = 0; (event = rp_run_get_event(run, i)) != NULL; i++)
    printf("%" PRId32 " %s %" PRId32 " %" PRId64 " %" PRId64 "\n", event->tick,
           rp_event_kind_get_name(event->kind), event->actor, event->amount, event->hp);
  printf("%s\n", rp_outcome_get_name(rp_run_get_outcome(run)));
}

/* FNV-1a. A vertex has no padding. */
static uint32_t
hash_vertices(const RpDrawList *list)
{
  int32_t count;
  const unsigned char *bytes = (const unsigned char *)rp_draw_list_get_vertices(list, &count);
  uint32_t hash = 2166136261U;

  for (size_t i = 0; i < count * sizeof(RpVertex); i++)
    hash = (hash ^ bytes[i]) * 16777619U;
  return hash;
}

static void
print_scenes(const RpRun *run)
{
  RpScene scene = { 0 };
  RpDrawList *list = rp_draw_list_new();

  for (int32_t tick = 0; tick <= rp_run_get_duration(run); tick++) {
    rp_run_sample(run, tick, &scene);
    for (const RpItem *item = scene.items; item < scene.items + scene.n_items; item++)
      printf("%d %d %d %d,%d %d %d %d %d %" PRId64 "\n", tick, item->kind, item->picture, item->x,
             item->y, item->scale, item->angle, item->opacity, item->tint, item->value);
    rp_draw_list_fill(list, rp_run_get_program(run), &scene, &(RpDrawOptions){ .density = 1.7F });
    printf("%08" PRIx32 "\n", hash_vertices(list));
  }
  rp_draw_list_free(list);
  rp_scene_clear(&scene);
}

int
main(int argc, char **argv)
{
  static char bytes[MAX_PROGRAM_BYTES];
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;

  if (file == NULL)
    return EXIT_FAILURE;
  RpProgram *program = rp_program_load(bytes, fread(bytes, 1, sizeof bytes, file), NULL);
  (void)fclose(file);
  if (program == NULL)
    return EXIT_FAILURE;

  for (int32_t i = 0; i < rp_program_count(program, RP_THING_BATTLE); i++) {
    RpRun *run = rp_run_new(program, &(RpRunOptions){ .battle = i });

    rp_run_push_stored(run);
    rp_run_close(run);
    rp_run_advance(run, RP_FOREVER);
    print_log(run);
    print_scenes(run);
    rp_run_free(run);
  }
  rp_program_free(program);
  return EXIT_SUCCESS;
}
