/* Drawings, icons and recordings: a mod's own come before the game's. */
#pragma once

#include "meanderley/memory.h"

/* From now on this folder is looked in first. Call it for each mod before any thread may ask for an asset. */
void assets_add_mod(const char *folder);

/* The heap path of something such as "art/rose.svg". NULL, with the cause in SDL_GetError(), if no folder
 * holds it: a name or a link that leads out of a folder finds nothing. */
PRINTF_LIKE(1) char *assets_find(const char *format, ...);
