#include "screens/frontage.h"

#include "screens/app_state.h"

#define NEAREST_SHARE 0.62F /* of the picture, that is still in view at the door */

static const Point door = {0.68F, 0.66F};

bool frontage_want(App *app)
{
    const PrintOrder order = {content_find(app->content, KIND_TEXTURE, "title"), app->ui.bounds.width,
                              TEXTURE_OPAQUE, JOB_NORMAL};
    return print_want(&app->state->frontage, app, order) != NULL;
}

bool frontage_draw(App *app, float nearness, Colour tint)
{
    const Texture *picture = &app->state->frontage.picture;
    if (!picture->name) {
        return false;
    }
    print_cover(app->canvas, picture, app->ui.bounds, (Framing){nearness * (1 - NEAREST_SHARE), door}, tint);
    return true;
}
