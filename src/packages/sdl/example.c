/* Plays a battle with SDL2: example [FONT.ttf] */
#include <riposte-sdl.h>
#include <stdlib.h>

static void
require(bool holds, const char *reason)
{
  if (!holds) {
    SDL_Log("%s", reason != NULL ? reason : SDL_GetError());
    exit(EXIT_FAILURE);
  }
}

int
main(int argc, char **argv)
{
  RpProgram *program = rp_sdl_load_program("battles");
  require(program != NULL, NULL);
  RpRun *run = rp_run_new(program, &(RpRunOptions){ .no_auto = true });
  require(run != NULL, "The export has no battle");

  size_t size;
  RpMessage message;
  char *commands = SDL_LoadFile("battles/commands.json", &size); /* or what your server sends */
  require(commands != NULL, NULL);
  require(rp_run_push_json(run, commands, size, &message) == RP_OK, message.text);
  rp_run_close(run);
  SDL_free(commands);

  SDL_Window *window;
  SDL_Renderer *renderer;
  int width = rp_program_get_width(program), height = rp_program_get_height(program);
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  require(SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) == 0, NULL);
  RpSdlPainter *painter = rp_sdl_painter_new(renderer, program, "battles");
  require(painter != NULL && rp_sdl_painter_load(painter, run), NULL);
  require(argc < 2 || rp_sdl_painter_set_font(painter, argv[1]), NULL);

  RpScene scene = { 0 };
  for (Uint64 began = SDL_GetTicks64(); !SDL_QuitRequested();) {
    int32_t tick = (int32_t)((SDL_GetTicks64() - began) * RP_TICKS_PER_SECOND / 1000);

    rp_run_advance(run, tick);
    rp_run_sample(run, tick, &scene);
    require(rp_sdl_painter_paint(painter, &scene), NULL);
    SDL_RenderPresent(renderer);
  }

  rp_scene_clear(&scene);
  rp_sdl_painter_free(painter);
  rp_run_free(run);
  rp_program_free(program);
  SDL_Quit();
  return EXIT_SUCCESS;
}
