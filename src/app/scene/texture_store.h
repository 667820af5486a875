/* The content's textures, painted on the job queue when first wanted and kept under a byte budget. */
#pragma once

#include "geometry/mesh.h"
#include "gfx/texture.h"
#include "meanderley/content.h"
#include "platform/jobs.h"

typedef struct TextureStore TextureStore;

enum { TEXTURE_MOST_HALVINGS = 2 };

typedef enum Readiness { NOT_READY, READY_BUT_BLURRED, READY } Readiness;

TextureStore *texture_store_new(const Content *content, Jobs *jobs);

/* Cancels its jobs, and waits for them. */
void texture_store_free(TextureStore *store);

/* Whether it can be drawn with yet. It is kept at least until the sweep after next. */
bool texture_store_want(TextureStore *store, Ref texture, JobUrgency urgency);
bool texture_store_want_all(TextureStore *store, const Mesh *mesh, JobUrgency urgency);

/* For something far off, which would look the same with its sides halved so many times. */
Readiness texture_store_want_halved(TextureStore *store, Ref texture, int halvings, JobUrgency urgency);

/* By Ref, and in the same place for as long as the store lives. */
const Texture *texture_store_table(const TextureStore *store);

/* Halves or drops what has longest been larger than was wanted, until the rest fit the budget. */
void texture_store_sweep(TextureStore *store);
void texture_store_empty(TextureStore *store);
