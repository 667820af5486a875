/* The jigsaw's parts, painted pixel by pixel for one size of cell. No GL, so any thread may do it. */
#pragma once

#include "meanderley/jigsaw.h"
#include "paint/image.h"

/* The parts of a JigsawArt. */
enum {
    ART_BED,     /* the empty board inside its rim, which is one cell wide */
    ART_PICTURE, /* whole and uncut */
    ART_INLET,
    ART_OUTLET,
    ART_CURRENT,                             /* plus a cell's Sides: the glow to lay over its cable */
    ART_PIECE = ART_CURRENT + ALL_SIDES + 1, /* plus its index */
    ART_COUNT = ART_PIECE + JIGSAW_MAX_PIECES
};

typedef struct JigsawArt {
    Image parts[ART_COUNT];
} JigsawArt;

/* A part with its corner on a cell of the board. */
typedef struct ArtStamp {
    int part;
    Square at;
} ArtStamp;

/* `cell` is in pixels. A picture that cannot be read leaves the pieces plain. */
void jigsaw_art_paint(JigsawArt *art, const Jigsaw *jigsaw, const JigsawLevel *level, int cell);
void jigsaw_art_free(JigsawArt *art);

/* Reports a picture that cannot be read. */
void jigsaw_art_check(const void *level, Faults *faults);

/* The glow on one step of a path. */
ArtStamp jigsaw_art_current(const JigsawPath *path, const JigsawBoard *board, int step);

/* The board as laid, with its rim and its glow: opaque, and as near to `width` pixels as whole cells allow. A
 * jigsaw of all zeros gives the bare board. It takes about a tenth of a second at 1000 pixels. */
Image jigsaw_portrait(const Jigsaw *jigsaw, const JigsawLevel *level, int width);
