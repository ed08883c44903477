/* A small game that plays a Riposte export, with commands that arrive while it runs.
 *
 *   sdl-game FOLDER [TICK PICTURE.png]
 *
 * Standard input stands in for a server. Each line is "ATTACKER TARGET DAMAGE [MOVE]", and the end
 * of the input ends the battle. Given a tick, the game skips to it and saves the picture. */
#include <SDL_image.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "painter.h"

#define LINE_SIZE 512

typedef struct {
  RpProgram *program;
  RpRun *run;
  RpScene scene;
  int32_t next_event;
  SDL_Window *window;
  SDL_Renderer *renderer;
  Painter *painter;
} Game;

static bool
load_program(Game *game, const char *folder)
{
  char path[4096];
  size_t size;
  RpError status;

  SDL_snprintf(path, sizeof path, "%s/program.json", folder);
  void *bytes = SDL_LoadFile(path, &size);
  if (bytes == NULL)
    return false;

  game->program = rp_program_load(bytes, size, &status);
  SDL_free(bytes);
  if (game->program == NULL)
    SDL_SetError("%s: %s", path, rp_error_describe(status));
  return game->program != NULL;
}

/* Starts the export's first battle with the cast that it lists. rp_run_join() would add more. */
static bool
start(Game *game, const char *folder)
{
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || !load_program(game, folder))
    return false;

  game->run = rp_run_new(game->program, NULL);
  if (game->run == NULL) {
    SDL_SetError("The export has no battle");
    return false;
  }
  if (SDL_CreateWindowAndRenderer(rp_program_get_width(game->program),
                                  rp_program_get_height(game->program), 0, &game->window,
                                  &game->renderer) != 0)
    return false;

  SDL_SetWindowTitle(game->window, rp_program_get_name(game->program, RP_THING_BATTLE, 0));
  game->painter = painter_new(game->renderer, game->run, folder);
  return game->painter != NULL;
}

static void
stop(Game *game)
{
  painter_free(game->painter);
  rp_scene_clear(&game->scene);
  rp_run_free(game->run);
  rp_program_free(game->program);
  if (game->renderer != NULL)
    SDL_DestroyRenderer(game->renderer);
  if (game->window != NULL)
    SDL_DestroyWindow(game->window);
  SDL_Quit();
}

/* Turns a line from the server into a command. NULL says that no more will come. */
static void
receive(Game *game, const char *line)
{
  char attacker[64], target[64], amount[32], move[64] = "attack";
  char *end = NULL;

  if (line == NULL) {
    rp_run_close(game->run);
    return;
  }

  int n_words = SDL_sscanf(line, "%63s %63s %31s %63s", attacker, target, amount, move);
  int64_t damage = n_words >= 3 ? SDL_strtoll(amount, &end, 10) : 0;
  if (end == NULL || *end != '\0') {
    SDL_Log("Expected ATTACKER TARGET DAMAGE [MOVE], and not: %s", line);
    return;
  }

  RpResult result = { target, { RP_HIT_HURT, .amount = damage }, .aimed = true };
  RpCommand command = { attacker, move, &result, .n_results = 1 };
  RpError status = rp_run_push(game->run, &command);
  if (status != RP_OK)
    SDL_Log("%s: %s", rp_error_describe(status), line);
}

/* Here a real game would play sounds, and act on notices and deaths. */
static void
handle_events(Game *game, int32_t tick)
{
  const RpEvent *event;

  while ((event = rp_run_get_event(game->run, game->next_event)) != NULL && event->tick <= tick) {
    if (event->kind == RP_EVENT_DAMAGE)
      printf("%" PRId32 " %s has %" PRId64 " left\n", event->tick,
             rp_run_get_actor_name(game->run, event->actor), event->hp);
    game->next_event++;
  }
  (void)fflush(stdout);
}

static void
show(Game *game, int32_t tick)
{
  rp_run_advance(game->run, tick);
  handle_events(game, tick);
  if (rp_run_sample(game->run, tick, &game->scene) == RP_OK)
    painter_paint(game->painter, &game->scene);
  rp_run_forget(game->run, tick);
}

/* Waits for the server on a thread of its own, and hands each line to the main loop. */
static int
read_lines(void *unused)
{
  char line[LINE_SIZE];
  bool open = true;

  (void)unused;
  while (open) {
    open = fgets(line, sizeof line, stdin) != NULL;
    SDL_PushEvent(
        &(SDL_Event){ .user = { SDL_USEREVENT, .data1 = open ? SDL_strdup(line) : NULL } });
  }
  return 0;
}

static bool
play(Game *game)
{
  SDL_Thread *reader = SDL_CreateThread(read_lines, "server", NULL);
  Uint64 began = SDL_GetTicks64();
  SDL_Event event;

  if (reader == NULL)
    return false;
  SDL_DetachThread(reader);

  for (;;) {
    while (SDL_PollEvent(&event)) {
      if (event.type == SDL_QUIT)
        return true;
      if (event.type == SDL_USEREVENT) {
        receive(game, event.user.data1);
        SDL_free(event.user.data1);
      }
    }

    /* The tick comes from the clock, so the battle's pace does not depend on the display. */
    int32_t tick = (int32_t)((SDL_GetTicks64() - began) * RP_TICKS_PER_SECOND / 1000);
    show(game, tick);
    SDL_RenderPresent(game->renderer);
    if (rp_run_get_outcome(game->run) != RP_OUTCOME_PENDING &&
        tick > rp_run_get_duration(game->run)) {
      printf("%s\n", rp_outcome_get_name(rp_run_get_outcome(game->run)));
      return true;
    }
    SDL_Delay(8);
  }
}

static bool
save_picture(Game *game, int32_t tick, const char *path)
{
  char line[LINE_SIZE];

  while (fgets(line, sizeof line, stdin) != NULL)
    receive(game, line);
  receive(game, NULL);
  show(game, tick);

  SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, game->scene.width, game->scene.height,
                                                        24, SDL_PIXELFORMAT_RGB24);
  bool saved = picture != NULL &&
               SDL_RenderReadPixels(game->renderer, NULL, SDL_PIXELFORMAT_RGB24, picture->pixels,
                                    picture->pitch) == 0 &&
               IMG_SavePNG(picture, path) == 0;
  SDL_FreeSurface(picture);
  return saved;
}

int
main(int argc, char **argv)
{
  Game game = { 0 };

  if (argc != 2 && argc != 4) {
    SDL_Log("Usage: sdl-game FOLDER [TICK PICTURE.png]");
    return 2;
  }

  bool done = start(&game, argv[1]) &&
              (argc == 2 ? play(&game) : save_picture(&game, SDL_atoi(argv[2]), argv[3]));
  if (!done)
    SDL_Log("%s", SDL_GetError());
  stop(&game);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
