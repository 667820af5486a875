/* A film of painted cut-outs: data/cutscenes/. docs/cutscenes.md is the manual. */
#pragma once

#include "meanderley/formula.h"

/* The picture, in the units that cut-outs are placed in. */
enum { FILM_WIDTH = 1280, FILM_HEIGHT = 720 };

/* Its formulas read `t`, the seconds since its shot began, and `i`, the number of the copy. */
typedef struct Cutout {
    Where where;
    Ref texture; /* or NO_REF for a glow */
    Formula at, size, pivot, turn, fade, colour;
    int copies;
} Cutout;

typedef struct Subtitle {
    float from; /* it stays until the next */
    const char *text;
    Ref sound;
} Subtitle;

typedef struct Shot {
    Where where;
    float seconds;
    Formula camera;
    Cutout *cutouts;
    int cutout_count;
    Subtitle *subtitles;
    int subtitle_count;
} Shot;

typedef struct CutsceneDef {
    const char *id;
    Where where;
    Shot *shots;
    int shot_count;
} CutsceneDef;

extern const Schema cutscene_schema;

static inline const CutsceneDef *content_cutscene(const Content *content, Ref ref)
{
    return content_definition(content, KIND_CUTSCENE, ref);
}
