#include "commands/bench_mondrian.h"

#include "meanderley/mondrian.h"

#include <SDL.h>

enum { FRAMES_PER_PRESS = 15 };

static void press(const App *app, InputCommand command)
{
    const SDL_Scancode key = (SDL_Scancode)bindings_first(&app->settings.bindings, command);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
}

float bench_mondrian_frame(App *app, void *screen, int index)
{
    (void)screen;
    if (index == 0) {
        press(app, INPUT_CONFIRM);
    } else if (index % FRAMES_PER_PRESS == 0) {
        press(app, INPUT_HINT);
    }
    return 1;
}

void *bench_colouring_input(const Content *content, int index)
{
    (void)content;
    Rng rng = {index};
    Slicing canvas;
    slicing_deal(&canvas, 28, 24, MONDRIAN_MOST_RECTANGLES, &rng);
    Painting *painting = memory_new(1, sizeof *painting);
    *painting = slicing_painting(&canvas, CELL_FINE);
    for (int i = 0; i < index % painting->count; i++) {
        painting->panes[i].paint = (uint8_t)rng_below(&rng, PAINT_COUNT);
    }
    return painting;
}

void bench_colouring(void *painting)
{
    const Graph graph = painting_graph(painting);
    const GraphColouring given = painting_colouring(painting);
    GraphColouring right;
    graph_colour(&graph, &given, &right);
}
