#include "commands/bench_tailor.h"

#include "meanderley/tailor.h"
#include "screens/puzzle_state.h"

#include <math.h>

enum { TICKS_IN = 9 * TICKS_PER_SECOND };

/* The bot plays on until the phase is well under way. */
static void play_into(App *app, PuzzleScreen *screen, TailorPhase phase)
{
    Sitting *sitting = &screen->seat.solo->sitting;
    const Tailor *tailor = sitting->state.tailor;
    sitting_move(sitting, app->content, (PuzzleMove){VERB_DISMISS}, NULL);
    while (tailor->phase < phase || (tailor_is_at_work(tailor) && tailor->work.ticks < TICKS_IN)) {
        PuzzleMove move;
        if (puzzle_hint(sitting_puzzle(sitting, app->content), &move)) {
            sitting_move(sitting, app->content, move, NULL);
        } else {
            sitting_tick(sitting, app->content, NULL);
        }
    }
    screen->view->react(screen->view_state,
                        &(Event){phase == PHASE_CONVEYOR ? EVENT_BELT_SHIFTED : EVENT_LAUNCHED});
}

static float frame_of(App *app, PuzzleScreen *screen, int index, TailorPhase phase)
{
    if (index == 0) {
        play_into(app, screen, phase);
    }
    const Point middle = rect_centre(app->ui.bounds);
    const float turn = (float)index * 0.07F;
    bench_point(app, (Point){middle.x + 200 * cosf(turn), middle.y + 130 * sinf(turn)},
                phase == PHASE_CONVEYOR && index == 0);
    return 1;
}

float bench_tailor_frame(App *app, void *screen, int index)
{
    return frame_of(app, screen, index, PHASE_CUTTING);
}

float bench_tailor_sewing_frame(App *app, void *screen, int index)
{
    return frame_of(app, screen, index, PHASE_EMBROIDERY);
}

float bench_tailor_belt_frame(App *app, void *screen, int index)
{
    return frame_of(app, screen, index, PHASE_CONVEYOR);
}
