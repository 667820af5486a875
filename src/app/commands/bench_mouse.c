#include "commands/bench_mouse.h"

#include "meanderley/mouse.h"
#include "puzzles/mouse/mouse_view.h"
#include "screens/puzzle.h"

#include <math.h>

float bench_mouse_frame(App *app, void *screen, int index)
{
    (void)screen;
    if (index == 0) {
        bench_press(app, INPUT_GO);
    }
    return 1;
}

float bench_mouse_drag_frame(App *app, void *screen, int index)
{
    (void)screen;
    const SnapCell cell = ((const MouseGame *)puzzle_on_screen(app).state)->table.set.tiles[0].at;
    const Point piece = mouse_view_point(puzzle_view_on_screen(app), cell.x, cell.y, 1);
    const float turn = (float)index * 0.08F;
    bench_point(app, (Point){piece.x + 160 * (1 - cosf(turn)), piece.y + 150 * fabsf(sinf(turn))},
                index == 0);
    return 1;
}

float bench_mouse_orbit_frame(App *app, void *screen, int index)
{
    (void)screen;
    bench_point(app, (Point){40 + 5 * (float)(index % 200), app->ui.bounds.height / 2}, index == 0);
    return app->window.software ? 0.5F : 1;
}
