/* Sounds in words, over any screen. A sound's caption is the text "caption.ID", if there is one. */
#include "screens/app_state.h"

#include <math.h>
#include <string.h>

enum { PADDING = 12, GAP = 4, MAX_WIDTH = 640 };

static const double shown_seconds = 3.5;
static const float share_of_height = 0.85F;

static const char *key_of(App *app, Ref sound)
{
    return ui_printf(&app->ui, "caption.%s", content_id(app->content, KIND_SOUND, sound));
}

static void drop(App *app, int index)
{
    Caption *caption = &app->captions[index];
    memmove(caption, caption + 1, (--app->caption_count - index) * sizeof *caption);
}

void captions_add(App *app, Ref sound, float side)
{
    if (!app->settings.captions || !text_find(&app->content->text, key_of(app, sound))) {
        return;
    }
    for (int i = app->caption_count - 1; i >= 0; i--) {
        if (app->captions[i].sound == sound || (i == 0 && app->caption_count == CAPTIONS_MAX)) {
            drop(app, i);
        }
    }
    app->captions[app->caption_count++] =
        (Caption){sound, app->bearing + side, app_time(app) + shown_seconds};
    app_keep_awake(app);
}

/* The side follows the player's head, so that it is never out of date. */
static const char *words_of(App *app, const Caption *caption)
{
    static const char *const sides[] = {"captions.ahead", "captions.right", "captions.behind",
                                        "captions.left"};
    const int quarters = (int)lroundf((caption->bearing - app->bearing) / ((float)M_PI / 2));
    return UI_FORMAT(&app->ui, key_of(app, caption->sound),
                     {"side", ui_text(&app->ui, sides[direction_turned(NORTH, quarters)])});
}

void captions_update(App *app)
{
    Ui *ui = &app->ui;
    while (app->caption_count > 0 && app->captions[0].ends <= app_time(app)) {
        drop(app, 0);
    }
    const TextStyle style = {FACE_BOOK, 20, COLOUR_WHITE, ALIGN_CENTRE, false};
    const float room = MIN(MAX_WIDTH, ui->bounds.width - 2 * THEME_MARGIN);
    float foot = ui->bounds.height * share_of_height;
    for (int i = app->caption_count - 1; i >= 0; i--) {
        const char *words = words_of(app, &app->captions[i]);
        const Size text = text_measure_wrapped(ui->canvas, words, room, style);
        foot -= text.height + 3 * GAP;
        const Rect strip = {(ui->bounds.width - text.width) / 2 - PADDING, foot, text.width + 2 * PADDING,
                            text.height + 2 * GAP};
        canvas_fill(ui->canvas, strip, colour_faded(THEME_NIGHT, 0.82F));
        text_draw_wrapped(ui->canvas, words, rect_centred(strip, room, text.height), style);
        app_wake_after(app, (float)(app->captions[i].ends - app_time(app)));
    }
}
