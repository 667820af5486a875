/* Rendered strings and icons by key, under a byte budget. */
#pragma once

#include "gfx/texture.h"

typedef struct Picture {
    uint64_t key;
    bool known;      /* set by the owner once it has measured or loaded it */
    int width;       /* a string's, in pixels, known before it has a texture */
    int ascent;      /* from the top of a string's texture to its baseline */
    Texture texture; /* set with picture_cache_fill */

    int last_used;
    struct Picture *next;
} Picture;

enum { PICTURE_BUCKETS = 2048, PICTURE_BUDGET_BYTES = 4 << 20 };

/* Zero is empty. */
typedef struct PictureCache {
    Picture *buckets[PICTURE_BUCKETS];
    size_t bytes;
    int generation;
} PictureCache;

/* The entry, which is blank if it is new. It lasts at least until picture_cache_trim. */
NEVER_NULL Picture *picture_cache_get(PictureCache *cache, uint64_t key);
void picture_cache_fill(PictureCache *cache, Picture *picture, const Image *image);

/* Begins a new generation and, if over budget, drops all that has not been used lately. */
void picture_cache_trim(PictureCache *cache);
void picture_cache_free(PictureCache *cache);
