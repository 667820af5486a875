/* A painting that can grow and shrink: a rectangle cut in two, and each part cut again. Cuts rest on a grid
 * of whole cells and all move together, so the parts fill the canvas exactly at every moment. */
#pragma once

#include "meanderley/fields.h"
#include "meanderley/graph_colouring.h"
#include "meanderley/rng.h"

enum {
    CANVAS_MIN_SIDE = 20,
    CANVAS_MAX_SIDE = 48,
    PANE_LEAST_SIDE = 2, /* in cells, at rest */
    CELL_FINE = 256,     /* a Pane's units in a cell, and the steps of a motion */
    PANES_MAX = 56,
    PANE_TAGS = 64,
    NO_PANE = -1,
};

typedef enum Paint { PAINT_WHITE, PAINT_RED, PAINT_YELLOW, PAINT_BLUE, PAINT_COUNT } Paint;

/* Indexed by Paint, and ending in NULL. */
extern const char *const paint_names[];

typedef enum SliceKind { SLICE_UPRIGHT, SLICE_LEVEL, SLICE_LEAF } SliceKind;
typedef enum Fate { FATE_STAYS, FATE_BORN, FATE_DYING } Fate;

typedef struct Slice {
    uint8_t kind; /* a SliceKind */
    /* A cut: where it was and where it is going, in cells from the left or the top. */
    uint8_t from, to;
    /* A leaf. */
    uint8_t tag; /* its name, for as long as it lives */
    uint8_t paint;
    uint8_t bulk; /* its claim on room */
    uint8_t fate; /* a Fate */
    uint8_t held; /* turns for which it has been right */
    bool paid;    /* it has scored the bonus colour */
} Slice;

typedef struct Slicing {
    int width, height;
    Slice nodes[2 * PANES_MAX - 1]; /* each cut is followed by its first part, and then by its second */
    int count;
    int progress; /* of the motion, from 0 to CELL_FINE */
    uint8_t next_tag;
} Slicing;

/* A rectangle as it is seen. */
typedef struct Pane {
    int16_t x, y, width, height;
    uint8_t paint;
    uint8_t tag;
} Pane;

typedef struct Painting {
    int width, height; /* in cells */
    Pane panes[PANES_MAX];
    int count;
} Painting;

extern const Schema slicing_schema;
extern const Schema painting_schema;

/* The most rectangles that are sure to fit: one that is longer than three cells can always be cut. */
static inline int slicing_capacity(int width, int height)
{
    return width * height / ((2 * PANE_LEAST_SIDE - 1) * (2 * PANE_LEAST_SIDE - 1));
}

/* White, and at rest. */
void slicing_deal(Slicing *slicing, int width, int height, int count, Rng *rng);

/* A change is slicing_rest, any number of births and deaths, and slicing_move; then `progress` rises. */
void slicing_rest(Slicing *slicing);
/* Splits a white leaf off that one, from no width. False if there is no room. */
bool slicing_spawn(Slicing *slicing, int tag, Rng *rng);
/* False if the leaf that would take its place is dying too. */
bool slicing_doom(Slicing *slicing, int tag);
/* `drift` is how far, in percent, the cuts round a change go towards giving each leaf its share. */
void slicing_move(Slicing *slicing, int drift);

/* Its index among the nodes, or NO_PANE. */
int slicing_find(const Slicing *slicing, int tag);
/* Leaves that are not dying. */
int slicing_living(const Slicing *slicing);

/* As it looks at that point of its motion. What has no width is left out. */
Painting slicing_painting(const Slicing *slicing, int progress);

/* Vertices are indices of panes. Neighbours share a length of edge; a corner does not count. */
Graph painting_graph(const Painting *painting);
GraphColouring painting_colouring(const Painting *painting);
/* The panes that have a neighbour of their own colour. */
Vertices painting_wrong(const Painting *painting);

/* An index, or NO_PANE. */
int painting_pane_at(const Painting *painting, int x, int y);
int painting_find(const Painting *painting, int tag);
