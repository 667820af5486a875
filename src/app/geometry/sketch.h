/* A room or a prop as unlit triangles, with all that lighting and checking it will need. */
#pragma once

#include "geometry/light.h"
#include "geometry/room_model.h"

enum { NO_CHART = -1, MAX_DETAILS = 32 };

/* A material as it stands after rebinding. */
typedef struct Coat {
    Ref texture;
    bool repeats;
    vec2s tile;    /* metres in one repeat */
    vec3s average; /* of the texture */
    vec3s colour;
    float gloss, emit, angle;
    unsigned flags; /* SurfaceFlag */
} Coat;

/* Where, of what and for whom shapes are made. */
typedef struct Pen {
    mat4s frame;
    Coat surface;
    bool has_window; /* `window` is stretched over the shape, even if the texture repeats */
    vec4s window;    /* left, top, width, height */
    Owner owner;
    int piece;
    const Part *placement; /* the scene's own part that this comes from; NULL for the shell */
    Purpose dresses;       /* the empty place that this stands in, if any */
} Pen;

typedef struct SketchVertex {
    vec3s position;
    Sample sample;
    vec3s colour;
    vec3s albedo; /* the share of light that it passes on */
    vec2s uv;
    vec2s along; /* from 0 to 1 over its shape, or over its chart */
    int chart, piece;
    bool emits;
} SketchVertex;

typedef struct Triangle {
    int corners[3];
    vec3s normal;
    int chart, piece;
    Ref texture;
    uint8_t flags; /* SurfaceFlag */
    Owner owner;
    const Part *placement;
    Purpose dresses;
} Triangle;

/* A flat face that is large enough for a patch of the lightmap. */
typedef struct Chart {
    vec3s corners[4];
    vec3s normal;
    float gloss;
    int piece;
} Chart;

/* An opening in a wall. One of no height only keeps the wainscot away. */
typedef struct Cut {
    vec3s foot, inward;
    float width, height, margin;
    bool is_door;
} Cut;

/* Whether it faces the same way as a wall's frame, and is near enough to pierce it. */
bool cut_is_in(const Cut *cut, mat4s wall);

/* One copy of one of the scene's own parts, as it was built. Those inside it follow it in the list. */
typedef struct Sighting {
    const Part *part;
    mat4s outer, frame; /* that in which its "at" is measured, and its own */
    int first_triangle, end_triangle;
    Purpose purpose;
    bool pierces; /* it cuts the wall behind it */
} Sighting;

typedef struct Sketch {
    RoomModel model; /* all but its triangles and its light */
    Bounds interior; /* empty for a prop on its own */
    LIST_OF(SketchVertex) vertices;
    LIST_OF(Triangle) triangles;
    LIST_OF(Chart) charts;
    LIST_OF(Light) lights;
    LIST_OF(Cut) cuts;
    LIST_OF(Sighting) sightings; /* only if the plan is `unfinished` */
    vec3s ambient;
    const Part *bindings[PURPOSE_COUNT]; /* the part that serves each purpose, or NULL */
    const Part *details[MAX_DETAILS];
    Rng rng; /* shifts the grain from face to face */
} Sketch;

void sketch_free(Sketch *sketch);

/* Frees what a model holds, but not the model. */
void room_model_release(RoomModel *model);

/* The mesh that takes a piece's ink, glows and flames. */
Mesh *sketch_mesh(Sketch *sketch, int piece);

/* Where highlights and two-sided surfaces near `position` are taken to be seen from. */
vec3s sketch_viewpoint(const Sketch *sketch, vec3s position);

Bounds sketch_triangle_bounds(const Sketch *sketch, const Triangle *triangle);

vec3s pen_point(const Pen *pen, vec3s local);

/* In the room's frame. `metres` is its place on the surface, for a texture that repeats. */
SketchVertex pen_vertex(const Pen *pen, vec3s position, vec3s normal, vec2s along, vec2s metres);

/* Corners run anticlockwise in the pen's frame. One with no area is dropped. */
void sketch_triangle(Sketch *sketch, const Pen *pen, int first, int second, int third);

/* A flat face under way. Its vertices lie anywhere within its corners. */
typedef struct Facet {
    Sketch *sketch;
    const Pen *pen;
    vec3s corners[4];
    vec3s normal;
    vec3s across, up; /* the texture's axes */
    vec2s shift;
    int chart;
} Facet;

/* False if the face has no area or lies hidden against the floor or a wall. */
bool face_begin(Facet *face, Sketch *sketch, const Pen *pen, const vec3s corners[4]);
int face_vertex(const Facet *face, float across, float up);
void face_rectangle(const Facet *face, vec2s low, vec2s high);
void sketch_quad(Sketch *sketch, const Pen *pen, const vec3s corners[4]);

/* A curved sheet, row by row, that faces along the cross product of a row and a column. */
typedef struct Sheet {
    int columns, rows;
    vec3s *points, *normals;
    bool rows_by_length; /* v follows distance and not the row's number */
} Sheet;

Sheet sheet_new(int columns, int rows);

/* Releases the sheet. */
void sketch_sheet(Sketch *sketch, const Pen *pen, Sheet sheet);

/* Finds the edges worth inking among the triangles from `first_triangle` on, which are one shape. */
void sketch_ink(Sketch *sketch, const Pen *pen, int first_triangle);
