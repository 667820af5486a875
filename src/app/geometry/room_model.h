/* A scene built and lit, in the room's own frame: metres, x east, y up, z south, the origin on the floor in
 * the middle of the entrance cell. A long room goes on to the north. Nothing reaches past the room's cells,
 * skies included, so neighbours can be drawn together. Building uses no GL and no shared state, so any thread
 * may do it, or read a finished model. Sizes and the Fixture names are in meanderley/scene.h. */
#pragma once

#include "geometry/mesh.h"
#include "meanderley/room.h"
#include "meanderley/scene.h"

#define SPOT_FROM_DOOR 1.3F

enum { NO_PIECE = -1 };

/* What the game stands at one of a scene's places. Zero is nothing. */
typedef struct Tenant {
    const char *prop; /* its id */
    int amount;
} Tenant;

/* The fixture that it then is. */
static inline Fixture vacancy_fixture(Vacancy vacancy)
{
    return vacancy == VACANCY_FIGURE ? FIXTURE_FIGURE
           : vacancy == VACANCY_WALL ? FIXTURE_WALL_EXHIBIT
                                     : FIXTURE_FLOOR_EXHIBIT;
}

/* The space that it keeps, in its own frame. */
Bounds vacancy_space(Vacancy vacancy);

typedef enum Finish {
    FINISH_FINE,
    FINISH_ROUGH,   /* fewer triangles and rays, for a room that is needed at once */
    FINISH_DISTANT, /* and without the smallest things or their ink; it cannot be traced */
    FINISH_COUNT
} Finish;

typedef struct RoomPlan {
    Ref scene;
    Sides doors; /* in the room's own frame */
    bool is_long;
    uint64_t seed; /* varies the dressing */
    Tenant tenants[VACANCY_COUNT];
    bool sets_puzzle; /* so its scene needs that fixture */
    Finish finish;
    bool unlit;      /* no light or ink: it comes quickly, and can be traced but not drawn */
    bool unfinished; /* an editor has it, so a slot may be unbound */
} RoomPlan;

/* The scene of a room of that category that names none, or NO_REF. */
Ref plain_scene_of(const Content *content, Category category);

/* A room as it is defined, in its own scene or else its category's plain one: NO_REF if there is neither. */
RoomPlan room_plan_of(const Content *content, Ref room);

typedef enum PieceKind {
    PIECE_LEAF,   /* a door's leaf: closed, locked and open doors show it; it swings out of the room */
    PIECE_LOCK,   /* drawn over the leaf of a locked door */
    PIECE_BRICKS, /* drawn in place of the leaf */
    PIECE_PART, /* of a slot or a fixture: a drawer, a cover, a chest's body or lid, a mound, the exit's slab
                 */
} PieceKind;

/* Something that moves or comes and goes. It is lit by the room and casts no shadow on it. The pieces of a
 * chest or dig slot are drawn only when the rules put one there. */
typedef struct Piece {
    PieceKind kind;
    Owner owner;
    Shown shown; /* in which of its owner's states: a mound gives way to a hole, a padlock goes */
    Mesh mesh;   /* where it is when shut; it shares the room's lightmap */
    vec3s pivot, axis, slide;
    float angle; /* radians about `axis` when open */
} Piece;

/* Moves a piece's mesh to `openness`: 0 is shut and 1 open. At -1 a leaf has swung into the room. */
mat4s piece_transform(const Piece *piece, float openness);

/* Where a slot's contents lie. */
typedef struct Anchor {
    vec3s position; /* on a surface, with room for about 0.2 m across */
    float yaw;      /* radians about y */
    int piece;      /* the one that carries it, as a drawer does, or NO_PIECE */
    Bounds bounds;  /* of what is clicked to open the slot, when shut; of the place itself for a loose one */
} Anchor;

/* A fixture or a detail. */
typedef struct Feature {
    bool present;
    Bounds bounds;
    vec3s facing; /* a unit vector from it towards where it is best seen from */
    bool has_face;
    int hook;      /* for a detail with a face: which of those it is, from 1 */
    vec3s face[4]; /* a panel for the game to draw on: bottom left, bottom right, top right, top left */
} Feature;

typedef struct Doorway {
    bool present;
    vec3s threshold; /* on the floor, in the middle of the opening, on the line between the two cells */
    vec3s inward;
    Bounds bounds; /* of the opening */
    int spot;      /* the one just inside */
} Doorway;

typedef struct Spot {
    vec3s eye;
    float yaw; /* radians anticlockwise from north, seen from above: the view is (-sin yaw, 0, -cos yaw) */
} Spot;

/* A band of moonlight, to be drawn as a ribbon that turns to the eye and fades at its ends and sides. */
typedef struct Shaft {
    vec3s from, to, colour;
    float radius;
} Shaft;

/* RGBA bytes, first row at light_uv.y = 0. Sample it linearly, without mipmaps. A texel is half the light,
 * which the vertex colours make up for; green under about 0.235 is the deep shade that is hatched. */
typedef struct Lightmap {
    uint8_t *texels;
    int width, height;
} Lightmap;

typedef struct RoomModel {
    RoomPlan plan;
    Mesh mesh; /* all that never moves */
    Lightmap lightmap;
    LIST_OF(Piece) pieces;
    LIST_OF(Shaft) shafts;
    LIST_OF(Spot) spots;
    LIST_OF(Feature) details;
    int hook_count;
    Feature fixtures[FIXTURE_COUNT];
    Doorway doorways[DIRECTION_COUNT];
    Anchor anchors[SLOT_COUNT];
    mat4s
        vacancies[VACANCY_COUNT]; /* upright and unscaled frames, facing +z; docs/scenes.md has their sizes */
    struct Lighting *lighting;    /* kept for tracing and for lighting items */
} RoomModel;

vec3s anchor_when_open(const RoomModel *model, int slot);

/* How a long build keeps in touch with whoever started it. Either function may be NULL. */
typedef struct BuildHooks {
    bool (*is_cancelled)(void *context); /* asked every few milliseconds */
    void *context;
    /* Told, before the light is baked, the texture of each run of triangles and at last NO_REF. */
    void (*foretell)(void *context, Ref texture);
} BuildHooks;

/* NULL if it was cancelled or, with faults, if the scene cannot be built. */
RoomModel *room_model_build(const Content *content, RoomPlan plan, BuildHooks hooks, Faults *faults);
void room_model_free(RoomModel *model);

/* Frees the lightmap and the vertices of `mesh`, once GL has its own copies. */
void room_model_shed(RoomModel *model);
size_t room_model_bytes(const RoomModel *model);

typedef struct RoomHit {
    float distance; /* INFINITY if nothing is hit */
    Owner owner;    /* a doorway's opening and its frame are OWNER_DOOR */
} RoomHit;

/* The first thing that a ray of unit `direction` meets, pieces aside: test those by their bounds. */
RoomHit room_model_trace(const RoomModel *model, vec3s origin, vec3s direction);
/* Much quicker, where it need look only so far. */
RoomHit room_model_trace_within(const RoomModel *model, vec3s origin, vec3s direction, float reach);

/* An item's prop standing at a slot's anchor, lit as it is when the slot is open, with no lightmap. If the
 * anchor has a piece, move the mesh by that piece's transform. `amount` goes to the prop's parameter of that
 * name, if it has one. It takes a millisecond or two. False, with faults, if the prop cannot be built. */
bool room_model_item(const RoomModel *model, const Content *content, int slot, Ref prop, int amount,
                     Mesh *mesh, Faults *faults);

/* Where a guest can stand, after the slots: at each Vacancy, and in the doorway that the room is entered by.
 */
enum { FIRST_GUEST_STAND = SLOT_COUNT, ENTRANCE_STAND = FIRST_GUEST_STAND + VACANCY_COUNT, STAND_COUNT };

/* As room_model_item, for a prop that the rules bring to one of those stands. */
bool room_model_guest(const RoomModel *model, const Content *content, int stand, Ref prop, int amount,
                      Mesh *mesh, Faults *faults);
mat4s room_model_stand(const RoomModel *model, int stand);

/* The stand that is left for a visitor, once the room's tenants have theirs. */
static inline int room_model_spare_stand(const RoomModel *model)
{
    const Vacancy spare = model->plan.tenants[VACANCY_FIGURE].prop ? VACANCY_FLOOR : VACANCY_FIGURE;
    return model->plan.tenants[spare].prop ? ENTRANCE_STAND : FIRST_GUEST_STAND + (int)spare;
}

/* A prop with its defaults, but for `amount`. */
typedef struct PropPlacing {
    Ref prop;
    int amount;
    mat4s frame;
} PropPlacing;

/* Props in the open, with no shell, lit by their own lights. NULL as for room_model_build. */
RoomModel *room_model_arrange(const Content *content, const PropPlacing *placings, int count,
                              BuildHooks hooks, Faults *faults);

/* A prop that is to move about, lit as an item is by what falls on it from +x, -x, +y, -y, +z and -z. */
bool room_model_toy(const Content *content, PropPlacing placing, const vec3s light[6], Mesh *mesh,
                    Faults *faults);

/* The furniture alone, pieces shut and with no shell, chest or dig spots, in its materials' colours and
 * unlit. It takes a few tens of milliseconds. False, with faults, if the scene cannot be built. */
bool room_model_furniture(const Content *content, RoomPlan plan, Mesh *mesh, Faults *faults);
