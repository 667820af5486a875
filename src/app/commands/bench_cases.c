#include "commands/bench.h"

#include "commands/bench_bots.h"
#include "commands/bench_content.h"
#include "commands/bench_explore.h"
#include "commands/bench_jigsaw.h"
#include "commands/bench_maze.h"
#include "commands/bench_mondrian.h"
#include "commands/bench_mouse.h"
#include "commands/bench_plans.h"
#include "commands/bench_play.h"
#include "commands/bench_tailor.h"
#include "screens/plan/samples.h"

#include <SDL.h>

static const BenchCase cases[] = {
    /* First, since it counts from the program's start. */
    {.name = "start", .measure = bench_start},

    /* In the house. */
    {.name = "turn", .screen = "explore", .frame = bench_turn_frame},
    {.name = "walk", .screen = "explore", .frame = bench_walk_frame},
    {.name = "walk_full", .screen = "explore", .frame = bench_full_walk_frame},
    {.name = "zoom", .screen = "explore", .frame = bench_zoom_frame},
    {.name = "zoom_full", .screen = "explore", .frame = bench_full_zoom_frame},
    {"turn_barest", "explore", .frame = bench_turn_frame, .room = bench_barest_room, .on_request = true},
    {"walk_barest", "explore", .frame = bench_walk_frame, .room = bench_barest_room, .on_request = true},
    {"turn_heaviest", "explore", .frame = bench_turn_frame, .room = bench_heaviest_room, .on_request = true},
    {"walk_heaviest", "explore", .frame = bench_walk_frame, .room = bench_heaviest_room, .on_request = true},

    /* Play. */
    {.name = "new_game", .measure = bench_new_game},
    {.name = "continue", .measure = bench_continue},
    {.name = "save_1000", .measure = bench_save, .of_frames = true},
    {.name = "enter", .measure = bench_enter, .on_request = true},
    {.name = "enter_at_once", .measure = bench_enter_at_once, .on_request = true},
    {.name = "rest", .measure = bench_rest, .on_request = true},
    {.name = "game", .measure = bench_game, .of_frames = true, .on_request = true},
    {.name = "rooms_10", .measure = bench_10_rooms, .of_frames = true, .on_request = true},
    {.name = "rooms_300", .measure = bench_300_rooms, .of_frames = true, .on_request = true},

    /* Plans. */
    {"map", "map", .frame = bench_map_frame},
    {"map_1000", "map", "x1", .arrange = sample_crowded_house, .frame = bench_map_frame},
    {"draft", "draft", .frame = bench_draft_frame},
    {"draft_1000", "draft", .arrange = sample_crowded_house, .frame = bench_draft_frame},

    /* Puzzles. */
    {.name = "jigsaw", .screen = "puzzle", .argument = "jigsaw", .frame = bench_jigsaw_frame},
    {.name = "jigsaw_drag", .screen = "puzzle", .argument = "jigsaw", .frame = bench_jigsaw_drag_frame},
    {.name = "mondrian", .screen = "puzzle", .argument = "mondrian:12", .frame = bench_mondrian_frame},
    {.name = "mouse", .screen = "puzzle", .argument = "mouse:changing_places", .frame = bench_mouse_frame},
    {.name = "mouse_drag",
     .screen = "puzzle",
     .argument = "mouse:grand_tour",
     .frame = bench_mouse_drag_frame},
    {.name = "mouse_orbit",
     .screen = "puzzle",
     .argument = "mouse:grand_tour",
     .frame = bench_mouse_orbit_frame},
    {"tailor", "puzzle", "tailor:11", .frame = bench_tailor_frame},
    {"tailor_sewing", "puzzle", "tailor:11", .frame = bench_tailor_sewing_frame},
    {"tailor_belt", "puzzle", "tailor:11", .frame = bench_tailor_belt_frame},

    {.name = "maze", .screen = "realm", .frame = bench_maze_frame},

    /* Core jobs. */
    {.name = "bake", .job = bench_bake, .runs = 12},
    {.name = "deal", .job = bench_jigsaw_deal, .runs = 100},
    {.name = "deal_1000", .job = bench_jigsaw_deal, .runs = 1000, .on_request = true},
    {.name = "hint", .prepare = bench_jigsaw_astray, .work = bench_jigsaw_hint},
    {.name = "hint_mondrian", .measure = bench_mondrian_hints},
    {.name = "hint_mouse", .measure = bench_mouse_hints},
    {.name = "hint_maze", .measure = bench_maze_hints},
    {.name = "hint_tailor", .measure = bench_tailor_hints},
    {.name = "load", .measure = bench_load},
    {.name = "load_tenfold", .measure = bench_load_tenfold},
    {.name = "colouring", .prepare = bench_colouring_input, .work = bench_colouring, .runs = 500},
    {.name = "pentominoes", .job = bench_pentominoes, .runs = 5},
    {.name = "careful", .job = bench_careful, .runs = 9},
};

const BenchCase *bench_case_at(int index)
{
    return index < COUNT_OF(cases) ? &cases[index] : NULL;
}

void bench_press(const App *app, InputCommand command)
{
    const SDL_Scancode key = (SDL_Scancode)bindings_first(&app->settings.bindings, command);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
}

void bench_point(const App *app, Point at, bool presses)
{
    const float scale = canvas_pixels_per_unit(app->canvas);
    const int x = (int)(at.x * scale);
    const int y = (int)(at.y * scale);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    if (presses) {
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    }
}
