/* A small game: the player fights the left side of a battle that has automatic turns.
 *
 *   sdl-game FOLDER [FONT.ttf]
 *
 * FOLDER is an export, such as that of Siege. What happens is also told on standard output. */
#include <stdio.h>
#include <stdlib.h>

#include "menu.h"

#define DEFAULT_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"

/* A run as it was just before a choice. */
typedef struct Checkpoint {
  struct Checkpoint *earlier;
  size_t size;
  unsigned char bytes[];
} Checkpoint;

typedef struct {
  RpProgram *program;
  RpRun *run;
  RpScene scene;
  Uint64 began; /* the time, in milliseconds, at which the run was at @first_tick */
  int32_t first_tick;
  Checkpoint *checkpoint;
  Menu menu;
  char news[256];
  bool has_told_outcome;
  SDL_Window *window;
  SDL_Renderer *renderer;
  RpSdlPainter *painter;
} Game;

static void tell(Game *game, const char *format, ...) SDL_PRINTF_VARARG_FUNC(2);

static void
tell(Game *game, const char *format, ...)
{
  va_list values;

  va_start(values, format);
  SDL_vsnprintf(game->news, sizeof game->news, format, values);
  va_end(values);
  (void)puts(game->news);
  (void)fflush(stdout);
}

/* ---- The battle ---- */

/* Takes @run, and plays on from where it is. */
static void
resume(Game *game, RpRun *run)
{
  rp_run_free(game->run);
  game->run = run;
  game->began = SDL_GetTicks64();
  game->first_tick = SDL_max(rp_run_get_playhead(run), 0);
  game->menu = (Menu){ 0 };
  game->has_told_outcome = false;
  game->news[0] = '\0';
  rp_scene_clear(&game->scene);
}

static void
drop_checkpoint(Game *game)
{
  Checkpoint *latest = game->checkpoint;

  game->checkpoint = latest->earlier;
  free(latest);
}

/* The first battle has the designer's seed, and each later one the next. */
static bool
start_battle(Game *game)
{
  RpRunOptions options = { .has_seed = game->run != NULL };
  RpRun *run;

  if (options.has_seed)
    options.seed = rp_run_get_seed(game->run) % INT64_MAX + 1;
  run = rp_run_new(game->program, &options);
  if (run == NULL) {
    SDL_SetError("The export has no battle");
    return false;
  }
  /* All commands come from the turns, so there is no server to wait for. */
  rp_run_control(run, RP_SIDE_LEFT, true);
  rp_run_close(run);
  while (game->checkpoint != NULL)
    drop_checkpoint(game);

  bool is_loaded = rp_sdl_painter_load(game->painter, run);
  resume(game, run);
  return is_loaded;
}

static void
choose(Game *game, Choice choice)
{
  size_t size = rp_run_save(game->run, NULL, 0);
  Checkpoint *checkpoint = malloc(sizeof(Checkpoint) + size);
  const char *chooser = rp_run_get_actor_name(game->run, rp_run_get_chooser(game->run));

  if (checkpoint != NULL) {
    checkpoint->earlier = game->checkpoint;
    checkpoint->size = rp_run_save(game->run, checkpoint->bytes, size);
    game->checkpoint = checkpoint;
  }
  if (rp_run_choose(game->run, choice.move, choice.target) == RP_OK)
    tell(game, "%s plays %s", chooser, choice.move);
  game->menu = (Menu){ 0 };
}

static void
take_back(Game *game)
{
  const Checkpoint *latest = game->checkpoint;
  RpMessage message = { "There is no turn to take back" };
  RpRun *run =
      latest ? rp_run_restore(game->program, latest->bytes, latest->size, NULL, &message) : NULL;

  if (run != NULL) {
    resume(game, run);
    drop_checkpoint(game);
  }
  tell(game, "%s", run != NULL ? "That turn is taken back" : message.text);
}

/* Here a real game would also play the sound events. */
static void
read_events(Game *game, int32_t tick)
{
  RpOutcome outcome = rp_run_get_outcome(game->run);
  const RpEvent *event;

  while ((event = rp_run_next_event(game->run, tick)) != NULL) {
    const char *actor = rp_run_get_actor_name(game->run, event->actor);

    if (event->kind == RP_EVENT_DAMAGE)
      tell(game, "%s takes %" SDL_PRIs64, actor, event->amount);
    else if (event->kind == RP_EVENT_HEAL)
      tell(game, "%s regains %" SDL_PRIs64, actor, event->amount);
    else if (event->kind == RP_EVENT_DEATH)
      tell(game, "%s falls", actor);
  }
  if (outcome != RP_OUTCOME_PENDING && !game->has_told_outcome) {
    tell(game, outcome == RP_OUTCOME_LEFT    ? "You win!"
               : outcome == RP_OUTCOME_RIGHT ? "You lose."
                                             : "Nobody wins.");
    game->has_told_outcome = true;
  }
}

/* ---- The window ---- */

static bool
show_frame(Game *game)
{
  /* The tick comes from the clock, so the battle's pace does not depend on the display. */
  Uint64 elapsed = (SDL_GetTicks64() - game->began) * RP_TICKS_PER_SECOND / 1000;
  int32_t tick = game->first_tick + (int32_t)elapsed;

  rp_run_advance(game->run, tick);
  read_events(game, tick);
  rp_run_forget(game->run, tick);
  rp_run_sample(game->run, tick, &game->scene);
  menu_update(&game->menu, game->run);

  SDL_SetRenderDrawColor(game->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(game->renderer);
  if (!rp_sdl_painter_paint(game->painter, &game->scene))
    return false;
  menu_draw(&game->menu, game->run, &game->scene, game->renderer, game->painter, game->news);
  SDL_RenderPresent(game->renderer);
  return true;
}

static bool
handle(Game *game, const SDL_Event *event)
{
  bool is_press = event->type == SDL_KEYDOWN && !event->key.repeat;
  Choice choice;

  if (is_press && event->key.keysym.sym == SDLK_n)
    return start_battle(game);
  if (is_press && event->key.keysym.sym == SDLK_BACKSPACE)
    take_back(game);
  else if (rp_run_get_chooser(game->run) != RP_NONE &&
           menu_handle(&game->menu, game->run, &game->scene, event, &choice))
    choose(game, choice);
  return true;
}

static bool
play(Game *game)
{
  SDL_Event event;

  while (show_frame(game)) {
    while (SDL_PollEvent(&event)) {
      if (event.type == SDL_QUIT)
        return true;
      if (!handle(game, &event))
        return false;
    }
    SDL_Delay(4); /* for a display that does not hold the game to its own pace */
  }
  return false;
}

static bool
open_game(Game *game, const char *folder, const char *font)
{
  game->program = rp_sdl_load_program(folder);
  if (game->program == NULL)
    return false;

  int width = rp_program_get_width(game->program);
  int height = rp_program_get_height(game->program) + MENU_HEIGHT;

  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_CreateWindowAndRenderer(width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI,
                                  &game->window, &game->renderer) != 0)
    return false;
  SDL_SetWindowTitle(game->window, rp_program_get_name(game->program, RP_THING_BATTLE, 0));
  SDL_RenderSetLogicalSize(game->renderer, width, height);
  game->painter = rp_sdl_painter_new(game->renderer, game->program, folder);
  return game->painter != NULL && rp_sdl_painter_set_font(game->painter, font);
}

static void
close_game(Game *game)
{
  while (game->checkpoint != NULL)
    drop_checkpoint(game);
  rp_sdl_painter_free(game->painter);
  rp_scene_clear(&game->scene);
  rp_run_free(game->run);
  rp_program_free(game->program);
  if (game->renderer != NULL)
    SDL_DestroyRenderer(game->renderer);
  if (game->window != NULL)
    SDL_DestroyWindow(game->window);
  SDL_Quit();
}

int
main(int argc, char **argv)
{
  Game game = { 0 };

  if (argc != 2 && argc != 3) {
    SDL_Log("Usage: sdl-game FOLDER [FONT.ttf]");
    return 2;
  }

  bool played = open_game(&game, argv[1], argc == 3 ? argv[2] : DEFAULT_FONT) &&
                start_battle(&game) && play(&game);
  if (!played)
    SDL_Log("%s", SDL_GetError());
  close_game(&game);
  return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
