/* Paints ticks of an export's first battle with the painter for SDL.
 *
 *   sdl-frames FOLDER TICK...
 *
 * Each becomes FOLDER/TICK.bmp. */
#include <riposte-sdl.h>
#include <stdlib.h>

static void
require(bool holds)
{
  if (!holds) {
    SDL_Log("%s", SDL_GetError());
    exit(EXIT_FAILURE);
  }
}

int
main(int argc, char **argv)
{
  RpProgram *program = rp_sdl_load_program(argv[1]);
  require(program != NULL);
  RpRun *run = rp_run_new(program, NULL);
  SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(
      0, rp_program_get_width(program), rp_program_get_height(program), 24, SDL_PIXELFORMAT_RGB24);
  SDL_Window *window;
  SDL_Renderer *renderer;
  RpScene scene = { 0 };
  RpSdlPainter *painter;

  require(SDL_CreateWindowAndRenderer(picture->w, picture->h, 0, &window, &renderer) == 0);
  painter = rp_sdl_painter_new(renderer, program, argv[1]);
  require(painter != NULL);
  rp_run_push_stored(run);
  rp_run_close(run);
  rp_run_advance(run, RP_FOREVER);
  for (int i = 2; i < argc; i++) {
    char path[4096];

    SDL_snprintf(path, sizeof path, "%s/%s.bmp", argv[1], argv[i]);
    rp_run_sample(run, SDL_atoi(argv[i]), &scene);
    require(rp_sdl_painter_paint(painter, &scene));
    require(SDL_RenderReadPixels(renderer, NULL, picture->format->format, picture->pixels,
                                 picture->pitch) == 0 &&
            SDL_SaveBMP(picture, path) == 0);
  }
  rp_sdl_painter_free(painter);
  rp_scene_clear(&scene);
  SDL_FreeSurface(picture);
  SDL_Quit();
  rp_run_free(run);
  rp_program_free(program);
  return EXIT_SUCCESS;
}
