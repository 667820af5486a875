/* Words as strokes of a broad pen, since the SVG loader has no text and SDL_ttf keeps to the main thread. */
#pragma once

#include "paint/markup.h"

#include <stdio.h>

/* Writes a <text> element's words as paths, with the letters of `alphabet`, the text of art/alphabet.svg.
 * Returns the first character that has no letter there, having written nothing, or else NULL. */
const char *lettering_write(FILE *out, const Element *text, const char *alphabet);
