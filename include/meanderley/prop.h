/* Materials and props: what rooms are furnished with. docs/scenes.md is the manual. */
#pragma once

#include "meanderley/colour.h"
#include "meanderley/formula.h"

typedef enum SurfaceFlag {
    SURFACE_NO_INK = 1 << 0,
    SURFACE_NO_SHADOW = 1 << 1,
    SURFACE_TWO_SIDED = 1 << 2,
    SURFACE_ALIGNED = 1 << 3,
    SURFACE_UNSEEN = 1 << 4,
    SURFACE_DISTANT = 1 << 5,
} SurfaceFlag;

typedef struct MaterialDef {
    const char *id;
    Where where;
    Ref texture;
    Colour colour;
    float gloss, emit, zoom, angle;
    uint8_t flags;
} MaterialDef;

/* What a part makes. One that makes nothing is a group. */
typedef enum Form {
    FORM_BOX,
    FORM_PANEL,
    FORM_FLAT,
    FORM_WALL,
    FORM_MOULDING,
    FORM_FRAME,
    FORM_EXTRUDE,
    FORM_LATHE,
    FORM_ROD,
    FORM_BALL,
    FORM_TUBE,
    FORM_PATCH,
    FORM_LIGHT,
    FORM_GLOW,
    FORM_FLAME,
    FORM_CUT,
    FORM_ANCHOR,
    FORM_SCREEN,
    FORM_SPOT,
    FORM_NONE
} Form;

/* A part's other formulas. */
typedef enum Trait {
    TRAIT_REPEAT,
    TRAIT_LET,
    TRAIT_WITH,
    TRAIT_USE,
    TRAIT_SET,
    TRAIT_TINT,
    TRAIT_SEED,
    TRAIT_IF,
    TRAIT_AT,
    TRAIT_TURN,
    TRAIT_SCALE,
    TRAIT_COLOUR,
    TRAIT_GLOSS,
    TRAIT_EMIT,
    TRAIT_UV,
    TRAIT_SIZE,
    TRAIT_ROUND,
    TRAIT_SIDES,
    TRAIT_ARC,
    TRAIT_STEPS,
    TRAIT_IS,
    TRAIT_SLIDE,
    TRAIT_SWING,
    TRAIT_COUNT
} Trait;

/* Frames in the room. The first four are the walls, in the order of the directions. */
typedef enum Site {
    SITE_NORTH,
    SITE_EAST,
    SITE_SOUTH,
    SITE_WEST,
    SITE_NEAR_EAST,
    SITE_NEAR_WEST,
    SITE_FAR,
    SITE_MIDDLE,
    SITE_PARENT
} Site;

typedef enum BoxSide {
    BOX_FRONT = 1 << 0,
    BOX_RIGHT = 1 << 1,
    BOX_BACK = 1 << 2,
    BOX_LEFT = 1 << 3,
    BOX_TOP = 1 << 4,
    BOX_BOTTOM = 1 << 5,
} BoxSide;

typedef enum Reflection { REFLECT_NONE, REFLECT_X, REFLECT_Z, REFLECT_XZ } Reflection;
typedef enum Beam { BEAM_ROUND, BEAM_SHADED, BEAM_FORWARD } Beam;
typedef enum Shown { SHOWN_ALWAYS, SHOWN_SHUT, SHOWN_OPEN, SHOWN_LOCKED, SHOWN_BRICKED } Shown;

typedef struct Part {
    Where where;
    const char *note;
    Form form; /* derived: the one of `forms` that is given */
    Formula forms[FORM_NONE];
    Formula traits[TRAIT_COUNT];
    Ref prop, material;
    uint8_t flags, omit, on, mirror, beam, shown;
    struct Part *parts;
    int part_count;
} Part;

typedef struct PropDef {
    const char *id;
    Where where;
    const char *note;
    Formula params, let;
    Ref material, sound;
    uint8_t flags;
    Part *parts;
    int part_count;
} PropDef;

/* The numbers in one point of a form that is a list of points; 0 for any other form. */
int form_point_size(Form form);

static inline const MaterialDef *content_material(const Content *content, Ref material)
{
    return content_definition(content, KIND_MATERIAL, material);
}

static inline const PropDef *content_prop(const Content *content, Ref prop)
{
    return content_definition(content, KIND_PROP, prop);
}
