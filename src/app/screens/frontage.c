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
    const Rect screen = app->ui.bounds;
    const Rect whole = {0, 0, picture->width, picture->height};
    const Rect seen = rect_fitted(whole, screen.width / screen.height);
    const float lost = nearness * (1 - NEAREST_SHARE);
    const Rect part = {(seen.x + seen.width * lost * door.x) / whole.width,
                       (seen.y + seen.height * lost * door.y) / whole.height,
                       seen.width * (1 - lost) / whole.width, seen.height * (1 - lost) / whole.height};
    canvas_image_part(app->canvas, picture, part, screen, tint);
    return true;
}
