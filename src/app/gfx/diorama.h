/* A list of what is to be drawn in three dimensions. It knows nothing of the game, and borrows all that it
 * shows. Zero is empty; it is cheap enough to fill afresh for every frame. */
#pragma once

#include "geometry/room_model.h"
#include "gfx/model.h"
#include "gfx/texture.h"
#include "meanderley/texture.h"

enum { NO_PORTAL = -1 };

/* An opening through which alone some figures can be seen. */
typedef struct Portal {
    Bounds opening;
    int outer; /* the portal through which this one is seen, which comes earlier in the list; or NO_PORTAL */
} Portal;

typedef struct Figure {
    const Model *model;
    mat4s transform;
    GLuint lightmap; /* 0 if the model has no lightmapped batch */
    GLuint picture;  /* for its batches that have no texture; 0 leaves them plain */
    int portal;
    float brightening; /* 0 draws it as it was lit, and 1 twice as bright */
    float clearness;   /* above 0 it is seen through, and drawn after all that is not */
    bool glints;       /* a star of light marks it */
    bool blurred;      /* it is to be drawn again once it is not */
    bool owned;        /* it is wholly `owner`'s; otherwise each of its edges names an owner */
    Owner owner;
    bool outlinable;
    const Shaft *shafts; /* in its own frame */
    int shaft_count;

    /* Set by diorama_add. */
    Bounds bounds; /* in the world, with its glows */
    uint64_t key;  /* equal for figures that look the same */
} Figure;

typedef struct Diorama {
    LIST_OF(Figure) figures; /* near ones should come first, which saves overdraw */
    LIST_OF(Portal) portals;
    const Texture *textures;   /* by Ref */
    const TextureDef *recipes; /* likewise, or NULL where nothing is to flow */
} Diorama;

/* Empties it, and keeps its memory. */
void diorama_clear(Diorama *diorama);
void diorama_free(Diorama *diorama);
void diorama_copy(Diorama *copy, const Diorama *diorama);

void diorama_add(Diorama *diorama, Figure figure);
int diorama_add_portal(Diorama *diorama, Portal portal);

/* The part of a view's area that shows through a portal, or all of it for NO_PORTAL. */
Area diorama_portal_area(const Diorama *diorama, int portal, const View *view);

/* The part of a view's area in which the two may look different. It does not touch their models, so either
 * may be out of date. */
Area diorama_difference(const Diorama *first, const Diorama *second, const View *view);

bool diorama_flows(const Diorama *diorama, Ref texture);

/* The parts of a view in which fire burns or water runs, as far as `most` allows. Returns how many. */
int diorama_lively_areas(const Diorama *diorama, const View *view, Area *areas, int most);
