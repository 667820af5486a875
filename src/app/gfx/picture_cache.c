#include "gfx/picture_cache.h"

#include <limits.h>
#include <stdlib.h>

enum { RECENT_GENERATIONS = 8 };

static size_t texture_bytes(const Texture *texture)
{
    return (size_t)texture->width * texture->height * sizeof(Colour);
}

Picture *picture_cache_get(PictureCache *cache, uint64_t key)
{
    Picture **link = &cache->buckets[key % PICTURE_BUCKETS];
    while (*link && (*link)->key != key) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = memory_new(1, sizeof(Picture));
        (*link)->key = key;
        cache->bytes += sizeof(Picture);
    }
    (*link)->last_used = cache->generation;
    return *link;
}

void picture_cache_fill(PictureCache *cache, Picture *picture, const Image *image)
{
    picture->texture = texture_new(image, 0);
    cache->bytes += texture_bytes(&picture->texture);
}

static void drop_older_than(PictureCache *cache, int generation)
{
    for (int i = 0; i < PICTURE_BUCKETS; i++) {
        Picture **link = &cache->buckets[i];
        while (*link) {
            Picture *picture = *link;
            if (picture->last_used >= generation) {
                link = &picture->next;
                continue;
            }
            *link = picture->next;
            cache->bytes -= sizeof(Picture) + texture_bytes(&picture->texture);
            texture_free(&picture->texture);
            free(picture);
        }
    }
}

void picture_cache_trim(PictureCache *cache)
{
    cache->generation++;
    if (cache->bytes > PICTURE_BUDGET_BYTES) {
        drop_older_than(cache, cache->generation - RECENT_GENERATIONS);
    }
}

void picture_cache_free(PictureCache *cache)
{
    drop_older_than(cache, INT_MAX);
}
