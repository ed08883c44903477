/* Paints ticks of an export's first battle with the SDL example's painter.
 *
 *   sdl-frames FOLDER TICK...
 *
 * Each becomes FOLDER/TICK.bmp. */
#include <stdlib.h>

#include "painter.h"

static void
require(bool holds)
{
  if (!holds) {
    SDL_Log("%s", SDL_GetError());
    exit(EXIT_FAILURE);
  }
}

static RpProgram *
load_program(const char *folder)
{
  char path[4096];
  size_t size = 0;

  SDL_snprintf(path, sizeof path, "%s/program.bin", folder);
  void *bytes = SDL_LoadFile(path, &size);
  RpProgram *program = rp_program_load(bytes, size, NULL);

  SDL_free(bytes);
  require(program != NULL);
  return program;
}

int
main(int argc, char **argv)
{
  RpProgram *program = load_program(argv[1]);
  RpRun *run = rp_run_new(program, NULL);
  SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(
      0, rp_program_get_width(program), rp_program_get_height(program), 24, SDL_PIXELFORMAT_RGB24);
  SDL_Window *window;
  SDL_Renderer *renderer;
  RpScene scene = { 0 };
  Painter *painter;

  require(SDL_CreateWindowAndRenderer(picture->w, picture->h, 0, &window, &renderer) == 0);
  painter = painter_new(renderer, run, argv[1]);
  require(painter != NULL);
  rp_run_push_stored(run);
  rp_run_close(run);
  rp_run_advance(run, RP_FOREVER);
  for (int i = 2; i < argc; i++) {
    char path[4096];

    SDL_snprintf(path, sizeof path, "%s/%s.bmp", argv[1], argv[i]);
    rp_run_sample(run, SDL_atoi(argv[i]), &scene);
    painter_paint(painter, &scene);
    require(SDL_RenderReadPixels(renderer, NULL, picture->format->format, picture->pixels,
                                 picture->pitch) == 0 &&
            SDL_SaveBMP(picture, path) == 0);
  }
  painter_free(painter);
  rp_scene_clear(&scene);
  SDL_FreeSurface(picture);
  SDL_Quit();
  rp_run_free(run);
  rp_program_free(program);
  return EXIT_SUCCESS;
}
