#include "commands/bench_maze.h"

enum { FRAMES_A_STEP = TICKS_PER_SECOND / 2 }; /* the pace of a held key */

float bench_maze_frame(App *app, void *screen, int index)
{
    (void)screen;
    const int step = index / FRAMES_A_STEP;
    if (index % FRAMES_A_STEP == 0) {
        session_act(app->session, action_move(maze_step(direction_turned(NORTH, step / 2 + 2 * (step % 2)))));
    }
    app_redraw(app);
    return 1;
}
