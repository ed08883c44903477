/* Paints Riposte's scenes with SDL2's renderer. The runtime draws, and this fills its triangles.
 *
 * Compile riposte-sdl.c into the game; pkg-config's "riposte-sdl" has its path in the variable
 * "source". A call that fails returns NULL or false, and sets SDL's error. */
#pragma once

#include <SDL.h>
#include <riposte.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct RpSdlPainter RpSdlPainter;

/* Loads the program.bin of the export in @folder. */
RpProgram *rp_sdl_load_program(const char *folder);

/* Makes a painter for the scenes of @program, whose pages are in @folder. Free it before @renderer
 * and @program. */
RpSdlPainter *rp_sdl_painter_new(SDL_Renderer *renderer, const RpProgram *program,
                                 const char *folder);
/* Accepts NULL. */
void rp_sdl_painter_free(RpSdlPainter *painter);
/* Loads the pages that @run can need. Any other is loaded as it first shows. */
bool rp_sdl_painter_load(RpSdlPainter *painter, const RpRun *run);
/* Opens a TrueType font for the words that first appear in the game, such as a player's name.
 * Without one, those that the project's font cannot spell are left out. */
bool rp_sdl_painter_set_font(RpSdlPainter *painter, const char *path);

/* Paints the stage at the origin of the renderer's viewport, at its scale and within its clip. */
bool rp_sdl_painter_paint(RpSdlPainter *painter, const RpScene *scene);
/* The same without the stage's color, to fight over the game's own scenery. */
bool rp_sdl_painter_paint_over(RpSdlPainter *painter, const RpScene *scene);
/* Writes a line of the game's own in that font, centered in @box and squeezed to its width. @size
 * is that of the font. */
bool rp_sdl_painter_write(RpSdlPainter *painter, const char *text, int size, SDL_Rect box,
                          SDL_Color color);

#ifdef __cplusplus
}
#endif
