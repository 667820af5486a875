/* Two searches. The first colours the most hemmed-in vertex next, and always finds an answer. The second
 * starts from the given colouring and mends one clash at a time, looking for an answer with fewer changes. */
#include "meanderley/graph_colouring.h"

enum { MENDING_BUDGET = 800, NO_VERTEX = -1 };

typedef struct Search {
    const Graph *graph;
    const GraphColouring *given;
    GraphColouring colouring;
    Vertices members[GRAPH_COLOURS];
    GraphColouring best;
    int best_changes;
    int budget;
} Search;

static int lowest(Vertices vertices)
{
    return __builtin_ctzll(vertices);
}

void graph_join(Graph *graph, int first, int second)
{
    graph->neighbours[first] |= vertices_only(second);
    graph->neighbours[second] |= vertices_only(first);
}

Vertices graph_neighbours_in(const Graph *graph, const GraphColouring *colouring, int vertex, int colour)
{
    Vertices found = 0;
    for (Vertices rest = graph->neighbours[vertex]; rest; rest &= rest - 1) {
        found |= colouring->of[lowest(rest)] == colour ? vertices_only(lowest(rest)) : 0;
    }
    return found;
}

Vertices graph_clashes(const Graph *graph, const GraphColouring *colouring)
{
    Vertices clashes = 0;
    for (int vertex = 0; vertex < graph->count; vertex++) {
        clashes |= graph_neighbours_in(graph, colouring, vertex, colouring->of[vertex]);
    }
    return clashes;
}

static void recolour(Search *search, int vertex, int colour)
{
    search->members[search->colouring.of[vertex]] &= ~vertices_only(vertex);
    search->members[colour] |= vertices_only(vertex);
    search->colouring.of[vertex] = (uint8_t)colour;
}

static void start_from(Search *search, const GraphColouring *colouring)
{
    for (int vertex = 0; vertex < search->graph->count; vertex++) {
        recolour(search, vertex, colouring->of[vertex]);
    }
}

/* The colours that no fixed neighbour has: the vertex's own first, then those that the fewest others have. */
static int list_colours(const Search *search, int vertex, Vertices fixed, int colours[GRAPH_COLOURS])
{
    int costs[GRAPH_COLOURS];
    int count = 0;
    for (int colour = 0; colour < GRAPH_COLOURS; colour++) {
        const Vertices alike = search->graph->neighbours[vertex] & search->members[colour];
        if (alike & fixed) {
            continue;
        }
        const int cost = colour == search->given->of[vertex] ? -1 : vertices_count(alike);
        int place = count++;
        for (; place > 0 && costs[place - 1] > cost; place--) {
            costs[place] = costs[place - 1];
            colours[place] = colours[place - 1];
        }
        costs[place] = cost;
        colours[place] = colour;
    }
    return count;
}

static int most_hemmed_in(const Search *search, Vertices open)
{
    int chosen = NO_VERTEX;
    int most = -1;
    for (Vertices rest = open; rest; rest &= rest - 1) {
        const Vertices neighbours = search->graph->neighbours[lowest(rest)];
        int pressure = vertices_count(neighbours & open);
        for (int colour = 0; colour < GRAPH_COLOURS; colour++) {
            pressure += neighbours & search->members[colour] & ~open ? GRAPH_MAX_VERTICES : 0;
        }
        if (pressure > most) {
            most = pressure;
            chosen = lowest(rest);
        }
    }
    return chosen;
}

/* NOLINTNEXTLINE(misc-no-recursion): one level for each vertex. */
static bool fill(Search *search, Vertices open, Vertices fixed)
{
    if (!open) {
        return true;
    }
    const int vertex = most_hemmed_in(search, open);
    int colours[GRAPH_COLOURS];
    const int count = list_colours(search, vertex, fixed, colours);
    for (int i = 0; i < count; i++) {
        recolour(search, vertex, colours[i]);
        if (fill(search, open & ~vertices_only(vertex), fixed | vertices_only(vertex))) {
            return true;
        }
    }
    recolour(search, vertex, search->given->of[vertex]);
    return false;
}

/* A vertex with under four neighbours can always be coloured after them. Setting such vertices aside, again
 * and again, leaves little or nothing to search. */
static bool colour_anyhow(Search *search)
{
    const Graph *graph = search->graph;
    Vertices core = graph->count == GRAPH_MAX_VERTICES ? ~(Vertices)0 : vertices_only(graph->count) - 1;
    int aside[GRAPH_MAX_VERTICES];
    int count = 0;
    for (int before = -1; before != count;) {
        before = count;
        for (Vertices rest = core; rest; rest &= rest - 1) {
            if (vertices_count(graph->neighbours[lowest(rest)] & core) < GRAPH_COLOURS) {
                aside[count++] = lowest(rest);
                core &= ~vertices_only(lowest(rest));
            }
        }
    }
    bool coloured = fill(search, core, 0);
    while (coloured && count > 0) {
        const Vertices next = vertices_only(aside[--count]);
        coloured = fill(search, next, core);
        core |= next;
    }
    return coloured;
}

/* Gives back what colours it can, and keeps the result. */
static void keep_as_best(Search *search)
{
    search->best_changes = 0;
    for (int vertex = 0; vertex < search->graph->count; vertex++) {
        const int own = search->given->of[vertex];
        if (!(search->graph->neighbours[vertex] & search->members[own])) {
            recolour(search, vertex, own);
        }
        search->best_changes += search->colouring.of[vertex] != own;
    }
    search->best = search->colouring;
}

typedef struct Outlook {
    int least_changes;
    int vertex; /* the one to decide next, or NO_VERTEX if nothing clashes */
} Outlook;

/* A vertex that clashes with a fixed one must change, and so must one of each other pair that clashes. */
static Outlook look_ahead(const Search *search, Vertices fixed)
{
    Outlook outlook = {0, NO_VERTEX};
    Vertices counted = fixed;
    int most = 0;
    for (int vertex = 0; vertex < search->graph->count; vertex++) {
        const Vertices alike =
            search->graph->neighbours[vertex] & search->members[search->colouring.of[vertex]];
        if (!alike || vertices_have(fixed, vertex)) {
            continue;
        }
        const int urgency = vertices_count(alike) + (alike & fixed ? GRAPH_MAX_VERTICES : 0);
        if (urgency > most) {
            most = urgency;
            outlook.vertex = vertex;
        }
        if (!vertices_have(counted, vertex) && alike & (fixed | ~counted)) {
            counted |= vertices_only(vertex) | (alike & fixed ? 0 : vertices_only(lowest(alike & ~counted)));
            outlook.least_changes++;
        }
    }
    return outlook;
}

/* Looks for an answer with no more than `limit` changes, and lowers the limit with each that it finds. */
/* NOLINTNEXTLINE(misc-no-recursion): one level for each vertex. */
static void mend(Search *search, Vertices fixed, int changes, int limit)
{
    const Outlook outlook = look_ahead(search, fixed);
    const int least = changes + outlook.least_changes;
    if (--search->budget < 0 || least > limit || least >= search->best_changes) {
        return;
    }
    if (outlook.vertex == NO_VERTEX) {
        search->best = search->colouring;
        search->best_changes = changes;
        return;
    }
    const int own = search->given->of[outlook.vertex];
    int colours[GRAPH_COLOURS];
    const int count = list_colours(search, outlook.vertex, fixed, colours);
    /* Keeping its own colour is tried last, since that makes every vertex that it clashes with change. */
    const int first = count > 0 && colours[0] == own;
    for (int i = 0; i < count && search->budget > 0; i++) {
        const int colour = colours[(first + i) % count];
        recolour(search, outlook.vertex, colour);
        mend(search, fixed | vertices_only(outlook.vertex), changes + (colour != own), limit);
    }
    recolour(search, outlook.vertex, own);
}

bool graph_colour(const Graph *graph, const GraphColouring *given, GraphColouring *right)
{
    Search search = {graph, given};
    start_from(&search, given);
    if (!colour_anyhow(&search)) {
        return false;
    }
    keep_as_best(&search);
    start_from(&search, given);
    /* Rising limits find a small repair before the search can lose itself among large ones. */
    search.budget = MENDING_BUDGET;
    for (int limit = look_ahead(&search, 0).least_changes; limit < search.best_changes && search.budget > 0;
         limit++) {
        mend(&search, 0, 0, limit);
    }
    search.budget = MENDING_BUDGET / 2;
    mend(&search, 0, 0, GRAPH_MAX_VERTICES);
    *right = search.best;
    return true;
}
