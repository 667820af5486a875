/* Four-colouring a small graph while changing as little as may be of a colouring that is already there. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GRAPH_MAX_VERTICES = 64, GRAPH_COLOURS = 4 };

/* A bit for each vertex. */
typedef uint64_t Vertices;

/* Zero has no vertices. */
typedef struct Graph {
    int count;
    Vertices neighbours[GRAPH_MAX_VERTICES];
} Graph;

typedef struct GraphColouring {
    uint8_t of[GRAPH_MAX_VERTICES]; /* each below GRAPH_COLOURS */
} GraphColouring;

static inline Vertices vertices_only(int vertex)
{
    return (Vertices)1 << vertex;
}

static inline bool vertices_have(Vertices vertices, int vertex)
{
    return vertices >> vertex & 1;
}

static inline int vertices_count(Vertices vertices)
{
    return __builtin_popcountll(vertices);
}

/* Two different vertices. */
void graph_join(Graph *graph, int first, int second);

/* The neighbours of `vertex` that have `colour`. */
Vertices graph_neighbours_in(const Graph *graph, const GraphColouring *colouring, int vertex, int colour);

/* Those with a neighbour of their own colour. */
Vertices graph_clashes(const Graph *graph, const GraphColouring *colouring);

/* A right colouring near to `given`: the nearest when a few changes will do, and otherwise the nearest that a
 * search of fixed length finds. It depends only on its arguments. False if four colours are too few. */
bool graph_colour(const Graph *graph, const GraphColouring *given, GraphColouring *right);
