#include "commands/bench_plans.h"

#include "screens/map.h"

#include <math.h>

enum { FRAMES_PER_CARD = 8 };

float bench_map_frame(App *app, void *screen, int index)
{
    (void)screen;
    const Plan plan = map_plan(app);
    const Point centre = rect_centre(plan.area);
    const float angle = index * 0.1F;
    app->input.pointer.at = (Point){centre.x + cosf(angle) * 110, centre.y + sinf(angle) * 110};
    return 1;
}

float bench_draft_frame(App *app, void *screen, int index)
{
    (void)screen;
    Rect whole;
    Rect visible;
    if (ui_find(&app->ui, ui_printf(&app->ui, "draft.offer.%d", index / FRAMES_PER_CARD % OFFERS_MAX), &whole,
                &visible)) {
        app->input.pointer.at = rect_centre(whole);
    }
    return 1;
}
