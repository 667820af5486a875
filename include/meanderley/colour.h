/* An sRGB colour, written "#rrggbb" in files: FIELD(Type, tint, .codec = &colour_codec, .doc = "..."). */
#pragma once

#include "meanderley/fields.h"

/* A colour read from a file is opaque, so an alpha of 0 tells that its key was left out. */
typedef struct Colour {
    uint8_t red, green, blue, alpha;
} Colour;

extern const Codec colour_codec;

/* colour_from_hex(0xffd08c) is opaque. */
static inline Colour colour_from_hex(uint32_t hex)
{
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}

/* False, leaving `colour` alone, unless `text` is exactly "#rrggbb". */
bool colour_parse(const char *text, Colour *colour);
