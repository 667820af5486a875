/* Walks parts and props, working out their formulas, and draws them into a sketch. */
#pragma once

#include "geometry/sketch.h"

/* A material rebound by "use". */
typedef struct Rebinding {
    Ref role;
    Coat surface;
} Rebinding;

typedef struct Builder {
    const Content *content;
    Sketch *sketch;
    Faults *faults;
    bool failed; /* only the first fault is reported, since the rest would follow from it */
    Scope scope;
    LIST_OF(Rebinding) rebindings;
    int part_count, depth;
} Builder;

/* What a part hands down to those inside it. */
typedef struct Lineage {
    Pen pen;
    Ref material;   /* that the pen's surface came from, or NO_REF */
    unsigned flags; /* SurfaceFlag, added to every material's own */
    uint64_t seed;
} Lineage;

/* `sketch` is zero but for its plan and interior. */
Builder builder_start(const Content *content, Sketch *sketch, float height, Faults *faults);
void builder_free(Builder *builder);
Lineage lineage_start(uint64_t seed);

void builder_fail(Builder *builder, Where where, const char *cause);

/* Fills `values` with a formula's nameless terms and returns their number, which is 0 if it is absent. Any
 * that is not a sensible number is a fault, and becomes 1. */
int builder_values(Builder *builder, const Formula *formula, float *values);
float builder_number(Builder *builder, const Part *part, Trait trait, float otherwise);

/* False, with a fault, unless `number` is a colour. */
bool builder_colour(Builder *builder, float number, Where where, vec3s *colour);

void builder_declare(Builder *builder, const Formula *let);
void builder_rebind(Builder *builder, const Formula *use);
Coat builder_surface(const Builder *builder, Ref material);

/* `index` tells the part from its siblings, for its random numbers. */
void builder_part(Builder *builder, const Part *part, int index, const Lineage *parent);

/* Builds a prop with its defaults, but for `amount`. */
void builder_item(Builder *builder, Ref prop, int amount, const Lineage *parent);

/* Makes a part's form, in forms.c. */
void builder_form(Builder *builder, const Part *part, const Pen *pen);

/* Applies "is", "slide", "swing" and "shown" to the pen, in owners.c. Returns what the part serves as. */
Purpose builder_own(Builder *builder, const Part *part, Pen *pen);

/* The frame that "on" names. */
mat4s site_frame(Site site, bool is_long);

/* The turn that one or three angles in degrees stand for. */
mat4s turn_from_angles(const float *angles, int count);
