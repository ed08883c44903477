/* Paints Riposte's scenes with SDL's renderer. The runtime draws, and this fills its triangles. */
#pragma once

#include <SDL.h>
#include <riposte.h>

typedef struct Painter Painter;

/* Loads the pages from @folder that the run's arena and cast need. On failure it returns NULL and
 * sets SDL's error. */
Painter *painter_new(SDL_Renderer *renderer, const RpRun *run, const char *folder);
/* Accepts NULL. */
void painter_free(Painter *painter);

void painter_paint(Painter *painter, const RpScene *scene);
