/* Paints Riposte's scenes with SDL's renderer. SDL has no fonts, so of the texts only numbers
 * show. */
#pragma once

#include <SDL.h>
#include <riposte.h>

typedef struct Painter Painter;

/* Loads the pages from @folder that the run's arena and cast need. On failure it returns NULL and
 * sets SDL's error. */
Painter *painter_new(SDL_Renderer *renderer, const RpRun *run, const char *folder);
/* Accepts NULL. */
void painter_free(Painter *painter);

void painter_paint(const Painter *painter, const RpScene *scene);
