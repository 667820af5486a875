/* Arithmetic on premultiplied pixels. Shares and gains are in 256ths. */
#pragma once

#include "meanderley/colour.h"

#include <string.h>

enum { PIXEL_WHOLE = 256 };

static inline uint32_t pixel_bits(Colour colour)
{
    uint32_t bits;
    memcpy(&bits, &colour, sizeof bits);
    return bits;
}

/* Works on two channels at a time, since every brush spends most of its time here. */
static inline Colour pixel_mix(Colour from, Colour to, int share)
{
    const uint32_t lanes = 0x00ff00ffU;
    const uint32_t half = 0x00800080U;
    const uint32_t rest = PIXEL_WHOLE - share;
    const uint32_t even = (pixel_bits(from) & lanes) * rest + (pixel_bits(to) & lanes) * share + half;
    const uint32_t odd =
        (pixel_bits(from) >> 8 & lanes) * rest + (pixel_bits(to) >> 8 & lanes) * share + half;
    const uint32_t bits = (even >> 8 & lanes) | (odd & ~lanes);
    Colour mixed;
    memcpy(&mixed, &bits, sizeof mixed);
    return mixed;
}

static inline Colour pixel_over(Colour below, Colour above)
{
    if (above.alpha == UINT8_MAX) {
        return above;
    }
    const int rest = UINT8_MAX - above.alpha;
    return (Colour){above.red + below.red * rest / 255, above.green + below.green * rest / 255,
                    above.blue + below.blue * rest / 255, above.alpha + below.alpha * rest / 255};
}

typedef struct Gain {
    int red, green, blue;
} Gain;

/* What multiplies a pixel by `tint` and by `brightness`. */
static inline Gain pixel_gain(Colour tint, float brightness)
{
    const float scale = brightness * (PIXEL_WHOLE + 0.01F) / UINT8_MAX;
    return (Gain){(int)(tint.red * scale), (int)(tint.green * scale), (int)(tint.blue * scale)};
}

static inline Colour pixel_scale(Colour colour, Gain gain)
{
    return (Colour){MIN((colour.red * gain.red + 128) >> 8, colour.alpha),
                    MIN((colour.green * gain.green + 128) >> 8, colour.alpha),
                    MIN((colour.blue * gain.blue + 128) >> 8, colour.alpha), colour.alpha};
}

/* A fraction as a share, held between none and the whole. */
static inline int pixel_share(float fraction)
{
    const int share = (int)(fraction * PIXEL_WHOLE);
    return CLAMP(share, 0, PIXEL_WHOLE);
}
