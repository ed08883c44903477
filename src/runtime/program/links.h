/* Finding what a name means to one sprite or character, by a search of records sorted at load. */
#pragma once

#include "format.h"

typedef struct RpLinks RpLinks;

/* Sets the program's links, which are one block to free. Returns false without memory. */
bool rp_program_index_links(RpProgram *program);

/* The clip that the string @name means for @sprite, or RP_NONE. */
int32_t rp_sprite_find_clip(const RpProgram *program, int32_t sprite, int32_t name);

/* The move of its own that the string @cmd means for @character, or RP_NONE. */
int32_t rp_character_find_move(const RpProgram *program, const RpCharacterRecord *character,
                               int32_t cmd);
