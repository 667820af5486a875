/* A texture, data/textures/ID.json: a size, a palette and a stack of layers. The app paints it. */
#pragma once

#include "meanderley/colour.h"
#include "meanderley/content.h"

enum { TEXTURE_MAX_SIDE = 2048 };

/* A colour as a layer gives it: "#rrggbb", or "$name" from the palette. */
typedef struct Pigment {
    Colour colour;
    const char *name; /* NULL unless it is from the palette */
    Where where;
} Pigment;

typedef struct Swatch {
    const char *name;
    Colour colour;
} Swatch;

typedef enum Grain {
    GRAIN_MOTTLE,
    GRAIN_WOOD,
    GRAIN_MARBLE,
    GRAIN_WEAVE,
    GRAIN_SPECKLE,
    GRAIN_RIPPLE,
    GRAIN_EDGE
} Grain;

typedef struct GrainLayer {
    Where where;
    Grain of;
    Pigment colour;
    int cells[2];
    float strength;
} GrainLayer;

typedef enum Bond {
    BOND_GRID,
    BOND_DIAMOND,
    BOND_BRICK,
    BOND_PLANK,
    BOND_ASHLAR,
    BOND_HERRINGBONE,
    BOND_CHEVRON,
    BOND_BASKET,
    BOND_RUBBLE
} Bond;

typedef enum Colouring { COLOURING_RANDOM, COLOURING_ALTERNATE, COLOURING_MOSAIC } Colouring;

typedef struct BlocksLayer {
    Where where;
    Bond bond;
    int cells[2];
    int staves;
    Colouring colouring;
    Pigment joint;
    float gap, bevel, round, rough;
} BlocksLayer;

typedef enum Mirror { MIRROR_NONE, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_BOTH } Mirror;

typedef struct Scatter {
    int count;
    float over[2];
    float turn, shrink;
} Scatter;

typedef struct ArtLayer {
    Where where;
    const char *file;
    float at[2];
    float scale, turn;
    Mirror mirror;
    int ring;
    int grid[2];
    bool drop;
    Scatter scatter;
    float opacity, blur, rough;
} ArtLayer;

typedef struct DabsLayer {
    Where where;
    int count;
    float size[2];
    float turn, spread, strength;
} DabsLayer;

typedef enum LayerKind { LAYER_WASH, LAYER_GRAIN, LAYER_BLOCKS, LAYER_ART, LAYER_DABS, LAYER_OIL } LayerKind;

/* Only the member that `kind` names is in use. A wash is `colours` alone. */
typedef struct TextureLayer {
    LayerKind kind;
    GrainLayer grain;
    BlocksLayer blocks;
    ArtLayer art;
    DabsLayer dabs;
    float oil;
    Pigment *colours;
    int colour_count;
    float vary;
} TextureLayer;

/* Once loaded, a texture that is `like` another holds all that it inherits. */
typedef struct TextureDef {
    const char *id;
    Where where;
    Ref like;
    Ref sound, footsteps;
    int size[2];     /* in pixels */
    float metres[2]; /* the size at which it looks right, of one repeat if it tiles */
    float flow[2];   /* repeats a second by which it drifts, as water does */
    bool tiles;      /* repeat it if so, and otherwise clamp it */
    int columns;     /* of an atlas, whose cells stand side by side; otherwise 1 */
    Swatch *palette;
    int swatch_count;
    TextureLayer *layers;
    int layer_count;
} TextureDef;

static inline const TextureDef *content_texture(const Content *content, Ref texture)
{
    return content_definition(content, KIND_TEXTURE, texture);
}

/* False, leaving `colour` alone, if the palette has no such name. */
bool texture_swatch(const TextureDef *texture, const char *name, Colour *colour);

Colour texture_pigment(const TextureDef *texture, const Pigment *pigment);
