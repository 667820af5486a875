/* Lit, inked triangles, ready to draw. Colours are in display space, as the textures are, and may pass 1:
 *
 *     pixel = tone(colour * texture(uv))                        in a plain batch
 *     pixel = tone(colour * texture(uv) * lightmap(light_uv))   in a lightmapped one
 *
 * Front faces wind anticlockwise and back faces are always culled: a two-sided surface has both windings. */
#pragma once

#include "geometry/bounds.h"
#include "meanderley/fields.h"

typedef struct Vertex {
    vec3s position;
    vec2s uv;       /* repeats; (0, 0) is the texture's top left */
    vec2s light_uv; /* from 0 to 1 */
    vec3s colour;
} Vertex;

/* A run of a mesh's indices. */
typedef struct Batch {
    Ref texture; /* NO_REF is plain white */
    bool lightmapped;
    int first_index, index_count;
} Batch;

/* What a surface belongs to. `index` is a direction, a slot, a Fixture or a place in the model's details. */
typedef enum OwnerKind {
    OWNER_NONE,
    OWNER_FLOOR,
    OWNER_DOOR,
    OWNER_SLOT,
    OWNER_FIXTURE,
    OWNER_DETAIL
} OwnerKind;

typedef struct Owner {
    uint8_t kind, index;
} Owner;

static inline bool owner_equal(Owner first, Owner second)
{
    return first.kind == second.kind && first.index == second.index;
}

/* Inked as a silhouette where just one of its two faces looks at the eye, and, if it is a crease or a free
 * border, more lightly where both do. */
typedef struct InkEdge {
    vec3s from, to;
    int8_t normals[2][3]; /* only their directions matter */
    bool crease;
    Owner owner; /* for outlining what is hovered */
} InkEdge;

/* A billboard that adds light, fading from `colour` in the middle to nothing at `radius`. */
typedef struct Glow {
    vec3s position, colour;
    float radius;
} Glow;

/* An upright sprite of fire that turns to the eye. */
typedef struct Flame {
    vec3s foot;
    float width, height;
} Flame;

/* Zero is an empty mesh. Within a batch, small things come before large ones, which saves overdraw. */
typedef struct Mesh {
    LIST_OF(Vertex) vertices;
    LIST_OF(uint32_t) indices;
    LIST_OF(Batch) batches;
    LIST_OF(InkEdge) edges;
    LIST_OF(Glow) glows;
    LIST_OF(Flame) flames;
    Bounds bounds;
} Mesh;

size_t mesh_bytes(const Mesh *mesh);
void mesh_free(Mesh *mesh);
