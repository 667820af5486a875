/* A painting as it is seen: which rectangles touch, and which are wrong. */
#include "meanderley/slicing.h"

enum { FINE_MAX = CANVAS_MAX_SIDE * CELL_FINE };

const char *const paint_names[] = {"white", "red", "yellow", "blue", NULL};

static bool touch(const Pane *first, const Pane *second)
{
    const int across = MIN(first->x + first->width, second->x + second->width) - MAX(first->x, second->x);
    const int down = MIN(first->y + first->height, second->y + second->height) - MAX(first->y, second->y);
    return (across == 0 && down > 0) || (down == 0 && across > 0);
}

Graph painting_graph(const Painting *painting)
{
    Graph graph = {painting->count};
    for (int first = 0; first < painting->count; first++) {
        for (int second = 0; second < first; second++) {
            if (touch(&painting->panes[first], &painting->panes[second])) {
                graph_join(&graph, first, second);
            }
        }
    }
    return graph;
}

GraphColouring painting_colouring(const Painting *painting)
{
    GraphColouring colouring = {0};
    for (int i = 0; i < painting->count; i++) {
        colouring.of[i] = painting->panes[i].paint;
    }
    return colouring;
}

Vertices painting_wrong(const Painting *painting)
{
    const Graph graph = painting_graph(painting);
    const GraphColouring colouring = painting_colouring(painting);
    return graph_clashes(&graph, &colouring);
}

int painting_pane_at(const Painting *painting, int x, int y)
{
    for (int i = 0; i < painting->count; i++) {
        const Pane *pane = &painting->panes[i];
        if (x >= pane->x && x < pane->x + pane->width && y >= pane->y && y < pane->y + pane->height) {
            return i;
        }
    }
    return NO_PANE;
}

int painting_find(const Painting *painting, int tag)
{
    for (int i = 0; i < painting->count; i++) {
        if (painting->panes[i].tag == tag) {
            return i;
        }
    }
    return NO_PANE;
}

static const Field pane_fields[] = {
    FIELD(Pane, x, .max = FINE_MAX, .doc = "From the left, in 256ths of a cell."),
    FIELD(Pane, y, .max = FINE_MAX, .doc = "From the top."),
    FIELD(Pane, width, .key = "w", .min = 1, .max = FINE_MAX, .required = true, .doc = "Its width."),
    FIELD(Pane, height, .key = "h", .min = 1, .max = FINE_MAX, .required = true, .doc = "Its height."),
    FIELD(Pane, paint, .names = paint_names, .doc = "Its colour."),
};
static const Schema pane_schema = SCHEMA(Pane, pane_fields, .check = NULL);

static const Field painting_fields[] = {
    FIELD(Painting, width, .min = CANVAS_MIN_SIDE, .max = CANVAS_MAX_SIDE, .required = true,
          .doc = "In cells."),
    FIELD(Painting, height, .min = CANVAS_MIN_SIDE, .max = CANVAS_MAX_SIDE, .required = true,
          .doc = "In cells."),
    FIELD_BOUNDED(Painting, panes, count, .schema = &pane_schema, .required = true, .doc = "Its rectangles."),
};
const Schema painting_schema = SCHEMA(Painting, painting_fields, .check = NULL);
