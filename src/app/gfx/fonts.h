/* SDL_ttf: the faces at the sizes lately used, and single lines measured and rendered in them. */
#pragma once

#include "gfx/text.h"

typedef struct Fonts Fonts;

/* A face at an em of whole pixels. */
typedef struct Font {
    Face face;
    int pixels;
} Font;

/* Like a shader, a font that cannot be opened prints why and ends the process. */
Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);

int fonts_width(Fonts *fonts, Font font, const char *string);

/* White lettering; no pixels if there is nothing to see. `ascent` receives the baseline's depth. */
Image fonts_render(Fonts *fonts, Font font, const char *string, int *ascent);
