#include "meanderley/colour.h"

#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 6 };

bool colour_parse(const char *text, Colour *colour)
{
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != HEX_DIGITS ||
        text[1 + HEX_DIGITS] != '\0') {
        return false;
    }
    *colour = colour_from_hex((uint32_t)strtoul(text + 1, NULL, 16));
    return true;
}

static void colour_from_text(void *value, const char *text, Where where, const Reader *reader)
{
    if (!colour_parse(text, value)) {
        faults_add(reader->faults, where, "\"%s\" is not a colour: write it as \"#rrggbb\"", text);
    }
}

static char *colour_to_text(const void *value)
{
    const Colour *colour = value;
    return memory_printf("#%02x%02x%02x", colour->red, colour->green, colour->blue);
}

const Codec colour_codec = {.from_text = colour_from_text, .to_text = colour_to_text};
