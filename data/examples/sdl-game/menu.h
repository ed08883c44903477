/* The bar under the stage, in which the player picks a move and then its target. */
#pragma once

#include <riposte-sdl.h>

#define MENU_HEIGHT 96

/* All zeros is the start of a turn. The moves and targets themselves are asked of the run. */
typedef struct {
  bool is_open;
  int32_t option; /* the move that has the focus */
  bool is_aiming; /* That move is picked, and its target is next. */
  int32_t target; /* the actor that has the focus, while aiming */
} Menu;

typedef struct {
  const char *move;
  const char *target; /* NULL for a move without one */
} Choice;

/* Once someone is to choose, gives the focus to the first move that is allowed. */
void menu_update(Menu *menu, const RpRun *run);
/* Takes a key or the mouse while someone is to choose. Returns whether that completes @choice. */
bool menu_handle(Menu *menu, const RpRun *run, const RpScene *scene, const SDL_Event *event,
                 Choice *choice);
/* Shows the moves and marks the targets; or while nobody is to choose, shows @news. */
void menu_draw(const Menu *menu, const RpRun *run, const RpScene *scene, SDL_Renderer *renderer,
               RpSdlPainter *painter, const char *news);
