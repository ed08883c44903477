#include "fuzz/saved-run.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/memory/saving.h"

#define MAX_SIZE 32768
#define N_BATTLES 3
#define N_MOMENTS 48
#define TICKS_APART 11
#define EDIT_SIZE 4
#define N_FRAMES 4

typedef struct {
  uint8_t bytes[MAX_SIZE];
  size_t size;
} Saved;

static const char report[] = "{\"units\": [{\"id\": \"A\", \"team\": 7}],"
                             " \"log\": [{\"by\": \"A\", \"on\": \"B\", \"n\": 1.5}]}";

static const Saved *
get_sound(const RpProgram *program, int battle, int moment)
{
  static Saved all[N_BATTLES][N_MOMENTS];
  Saved *saved = &all[battle][moment];
  RpRun *run;

  if (saved->size > 0)
    return saved;
  run = rp_run_new(program, &(RpRunOptions){ battle });
  rp_run_push_stored(run);
  /* Some runs stay open, and have heard from a server. */
  if (moment % 4 == 3)
    rp_run_push_report(run, NULL, report, sizeof report - 1, NULL);
  else
    rp_run_close(run);
  rp_run_advance(run, moment * TICKS_APART);
  rp_run_forget(run, moment * TICKS_APART);
  saved->size = rp_run_save(run, saved->bytes, MAX_SIZE);
  rp_run_free(run);
  if (saved->size > MAX_SIZE / 2)
    abort();
  return saved;
}

/* A number of one byte becomes a longer one if bytes with the top bit come before it. */
static void
edit(Saved *saved, const uint8_t *how)
{
  size_t at = (how[0] | (size_t)how[1] << 8) % (saved->size - RP_CHECKSUM_SIZE);
  size_t more = how[2] % 16;

  if (more < 4) {
    saved->bytes[at] = how[3];
  } else if (more < 7) {
    saved->bytes[at] += 2 * (how[3] % 5 - 2);
  } else if (saved->size + more <= MAX_SIZE) {
    more -= 6;
    memmove(saved->bytes + at + more, saved->bytes + at, saved->size - at);
    memset(saved->bytes + at, how[3] | 0x80, more);
    saved->size += more;
  }
}

static void
play(RpRun *run)
{
  static const char command[] = "{\"attacker\": \"A\", \"target\": \"B\", \"hurt\": 4}";
  RpDrawList *list = rp_draw_list_new();
  int32_t tick = rp_run_get_playhead(run);
  RpScene scene = { 0 };

  rp_run_push_json(run, command, sizeof command - 1, NULL);
  rp_run_push_report(run, NULL, report, sizeof report - 1, NULL);
  rp_run_choose(run, "pass", NULL);
  for (int frame = 0; frame < N_FRAMES && tick < RP_FOREVER; tick += 1 + 40 * frame++) {
    rp_run_advance(run, tick);
    while (rp_run_next_event(run, tick) != NULL)
      continue;
    rp_run_sample(run, tick, &scene);
    if (frame == 0)
      rp_draw_list_fill(list, rp_run_get_program(run), &scene, NULL);
    rp_run_get_duration(run);
    rp_run_is_idle(run);
    rp_run_forget(run, tick);
  }
  rp_run_save(run, NULL, 0);
  rp_run_restart(run, 1);
  rp_scene_clear(&scene);
  rp_draw_list_free(list);
}

static void
restore_and_play(const RpProgram *program, const uint8_t *bytes, size_t size)
{
  RpError error;
  RpRun *run = rp_run_restore(program, bytes, size, &error, NULL);

  if ((run != NULL) != (error == RP_OK))
    abort();
  if (run != NULL)
    play(run);
  rp_run_free(run);
}

void
rp_fuzz_saved_run(const RpProgram *program, const uint8_t *bytes, size_t size)
{
  Saved saved;
  uint8_t *exact;

  restore_and_play(program, bytes, size);
  if (size < 2)
    return;
  saved = *get_sound(program, bytes[0] % N_BATTLES, bytes[1] % N_MOMENTS);
  for (size_t at = 2; at + EDIT_SIZE <= size; at += EDIT_SIZE)
    edit(&saved, bytes + at);
  exact = malloc(saved.size);
  if (exact == NULL)
    abort();
  memcpy(exact, saved.bytes, saved.size);
  rp_saved_run_seal(exact, saved.size);
  restore_and_play(program, exact, saved.size);
  free(exact);
}
