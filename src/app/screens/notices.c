/* Messages from the application itself, shown over any screen one after another. */
#include "screens/app_state.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 720, PADDING = 16, BELOW_HEADINGS = 70, LETTERS_READ_PER_SECOND = 20 };

static const float lingering_seconds = 2;
static const float slide_seconds = 0.25F;

void app_notify(App *app, const char *string)
{
    AppState *state = app->state;
    const int count = state->notices.count;
    if (count == 0 || strcmp(state->notices.items[count - 1].string, string) != 0) {
        LIST_PUSH(state->notices, (Notice){memory_printf("%s", string), -1});
        app_keep_awake(app);
    }
}

static void draw_notice(Ui *ui, const char *string, float shown)
{
    const TextStyle style = {FACE_BOOK, 20, THEME_INK, ALIGN_CENTRE, false};
    const float room = MIN(MAX_WIDTH, ui->bounds.width - 2 * THEME_MARGIN) - 2 * PADDING;
    const Size text = text_measure_wrapped(ui->canvas, string, room, style);
    Rect slip = rect_around(rect_centre(ui->bounds), text.width + 2 * PADDING, text.height + PADDING);
    slip.y = BELOW_HEADINGS + (shown - 1) * THEME_GAP;
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, shown);
    canvas_shadow(ui->canvas, rect_moved(slip, 0, 4), 8, colour_faded(THEME_NIGHT, 0.7F));
    theme_sheet(ui, slip, SURFACE_PAPER);
    canvas_frame(ui->canvas, rect_inset(slip, 3, 3), 0, 1, THEME_WAX);
    text_draw_wrapped(ui->canvas, string, rect_inset(slip, PADDING, PADDING / 2.0F), style);
    canvas_restore(ui->canvas);
}

void notices_update(App *app)
{
    AppState *state = app->state;
    if (state->notices.count == 0) {
        return;
    }
    Notice *notice = &state->notices.items[0];
    notice->shown_at = notice->shown_at < 0 ? state->time : notice->shown_at;
    /* It does not linger once read if another is waiting. */
    const double expires = notice->shown_at + (double)strlen(notice->string) / LETTERS_READ_PER_SECOND +
                           (state->notices.count == 1 ? lingering_seconds : 0);
    const bool wanted = state->time < expires;
    const float shown = ui_tween_from(&app->ui, "app.notice", 0, wanted, slide_seconds);
    draw_notice(&app->ui, notice->string, shown);
    if (wanted) {
        app_wake_after(app, (float)(expires - state->time));
    } else if (shown == 0) {
        free(notice->string);
        memmove(notice, notice + 1, --state->notices.count * sizeof *notice);
        app_keep_awake(app);
    }
}

void notices_free(App *app)
{
    for (int i = 0; i < app->state->notices.count; i++) {
        free(app->state->notices.items[i].string);
    }
    free(app->state->notices.items);
}
