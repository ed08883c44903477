/* Preloaded into a program that uses SDL, it stands in for the clock and the player.
 *
 * Each line of standard input is one of these, and its end closes the window:
 *
 *   key NAME            presses a key
 *   click X Y           presses the left button
 *   frame TICK [FILE]   sets the clock, lets one frame be shown, and saves it as a BMP file */
#include <SDL.h>
#include <stdio.h>

#define LINE_SIZE 4096

static Uint64 now;
static char file[LINE_SIZE];

Uint64
SDL_GetTicks64(void)
{
  return now;
}

int
SDL_PollEvent(SDL_Event *event)
{
  char line[LINE_SIZE];
  char *rest;

  *event = (SDL_Event){ SDL_QUIT };
  if (fgets(line, sizeof line, stdin) == NULL)
    return 1;
  line[SDL_strlen(line) - 1] = '\0';
  if (SDL_strncmp(line, "key ", 4) == 0) {
    event->key = (SDL_KeyboardEvent){ SDL_KEYDOWN, .keysym.sym = SDL_GetKeyFromName(line + 4) };
    return 1;
  }
  if (SDL_strncmp(line, "click ", 6) == 0) {
    event->button = (SDL_MouseButtonEvent){ SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT };
    event->button.x = (int)SDL_strtol(line + 6, &rest, 10);
    event->button.y = (int)SDL_strtol(rest, NULL, 10);
    return 1;
  }
  now = SDL_strtoull(line + SDL_strlen("frame "), &rest, 10) * 1000 / 60 + 1;
  SDL_strlcpy(file, rest + (*rest == ' '), sizeof file);
  return 0;
}

/* SDL_QuitRequested() comes to this. */
int
SDL_PeepEvents(SDL_Event *events, int numevents, SDL_eventaction action, Uint32 minType,
               Uint32 maxType)
{
  SDL_Event event;

  return SDL_PollEvent(&event);
}

void
SDL_RenderPresent(SDL_Renderer *renderer)
{
  SDL_Surface *picture;
  int width, height;

  if (*file == '\0')
    return;
  SDL_GetRendererOutputSize(renderer, &width, &height);
  picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
  SDL_RenderReadPixels(renderer, NULL, picture->format->format, picture->pixels, picture->pitch);
  SDL_SaveBMP(picture, file);
  SDL_FreeSurface(picture);
  *file = '\0';
}
