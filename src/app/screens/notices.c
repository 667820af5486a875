/* Messages from the application itself, shown over any screen one after another. */
#include "screens/app_state.h"

#include "platform/report.h"
#include "screens/almanac/medal.h"
#include "screens/explore/explore.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 720, PADDING = 16, BELOW_HEADINGS = 70, LETTERS_READ_PER_SECOND = 20 };

static const float lingering_seconds = 2;
static const float slide_seconds = 0.25F;

static void post(App *app, const char *string, bool lasting)
{
    AppState *state = app->state;
    const int count = state->notices.count;
    if (count == 0 || strcmp(state->notices.items[count - 1].string, string) != 0) {
        LIST_PUSH(state->notices, (Notice){memory_printf("%s", string), NULL, -1, state->time, lasting});
    } else {
        /* Said again, it starts again; or a second empty drawer would get no answer as the first's faded. */
        state->notices.items[count - 1].shown_at = -1;
    }
    app_keep_awake(app);
}

void app_notify(App *app, const char *string)
{
    post(app, string, false);
}

void app_refuse(App *app, const char *string)
{
    app_notify(app, string);
    app_sound(app, "refusal");
}

bool app_act(App *app, Action action, const char *excuse)
{
    const Refusal refusal = session_act(app->session, action);
    if (refusal != REFUSAL_NONE) {
        app_refuse(app, excuse ? excuse : ui_text(&app->ui, refusal_key(refusal)));
    }
    return refusal == REFUSAL_NONE;
}

void notices_announce(App *app, const char *string)
{
    post(app, string, true);
}

static void remove_notice(AppState *state, int index)
{
    Notice *notice = &state->notices.items[index];
    free(notice->string);
    free(notice->trophy);
    memmove(notice, notice + 1, (--state->notices.count - index) * sizeof *notice);
}

/* What was posted in the frame of the change is meant for the new screen. */
void notices_leave_screen(App *app)
{
    AppState *state = app->state;
    for (int index = state->notices.count - 1; index >= 0; index--) {
        if (!state->notices.items[index].lasting && state->notices.items[index].posted_at < state->time) {
            remove_notice(state, index);
        }
    }
}

void notices_hear_saves(App *app)
{
    char *failure = session_take_failure(app->session);
    if (failure) {
        report("the game was not saved: %s", failure);
        notices_announce(app, UI_FORMAT(&app->ui, "app.unsaved", {"cause", failure}));
    }
    free(failure);
    char *kept = session_take_kept(app->session);
    if (kept) {
        notices_announce(app, ui_text(&app->ui, "app.kept"));
    }
    free(kept);
    char *recovered = session_take_recovered(app->session);
    if (recovered) {
        report("the save was damaged, so its backup was used: %s", recovered);
        notices_announce(app, UI_FORMAT(&app->ui, "app.recovered", {"cause", recovered}));
    }
    free(recovered);
    const StandIns stand_ins = session_take_stand_ins(app->session);
    if (stand_ins.count > 0) {
        notices_announce(app, UI_FORMAT(&app->ui, "app.rooms_gone", {"count", .number = stand_ins.count},
                                        {"gone", stand_ins.first_gone},
                                        {"room", content_room(app->content, stand_ins.first)->name}));
    }
}

void notices_hear_profile(App *app)
{
    const ProfileNews news = session_take_profile_news(app->session);
    if (news.key) {
        report("%s", news.cause);
        notices_announce(app, UI_FORMAT(&app->ui, news.key, {"cause", news.cause}));
    }
    free(news.cause);
    for (Ref ref; (ref = session_take_trophy(app->session)) != NO_REF;) {
        const TrophyDef *trophy = content_trophy(app->content, ref);
        LIST_PUSH(app->state->notices, (Notice){memory_printf("%s", trophy->info),
                                                memory_printf("%s", trophy->id), -1, .lasting = true});
    }
}

static void draw_trophy(Ui *ui, const TrophyDef *trophy, float shown)
{
    Rect plaque = rect_centred(ui->bounds, PLAQUE_WIDTH, PLAQUE_HEIGHT);
    plaque.y = BELOW_HEADINGS + (shown - 1) * THEME_MARGIN;
    ui_tooltip_keep_off(ui, plaque);
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, shown);
    canvas_shadow(ui->canvas, plaque, 14, colour_faded(THEME_BRASS_LIGHT, 0.5F));
    plaque_draw(ui, trophy, (Plaque){.won = true, .foot = ui_text(ui, "trophy.won")}, plaque);
    canvas_restore(ui->canvas);
}

static void draw_notice(Ui *ui, const char *string, float shown)
{
    const TextStyle style = {FACE_BOOK, 20, THEME_INK, ALIGN_CENTRE, false};
    const float room = MIN(MAX_WIDTH, ui->bounds.width - 2 * THEME_MARGIN) - 2 * PADDING;
    const Size text = text_measure_wrapped(ui->canvas, string, room, style);
    Rect slip = rect_around(rect_centre(ui->bounds), text.width + 2 * PADDING, text.height + PADDING);
    slip.y = BELOW_HEADINGS + (shown - 1) * THEME_GAP;
    ui_tooltip_keep_off(ui, slip);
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
    const Ref trophy = notice->trophy ? content_find(app->content, KIND_TROPHY, notice->trophy) : NO_REF;
    if (trophy != NO_REF && notice->shown_at < 0) {
        /* It would hang across the way out, or the flashback. */
        if (explore_is_in_finale(app) && !app_screen(app, "credits")) {
            return;
        }
        app_sound(app, "trophy");
    }
    notice->shown_at = notice->shown_at < 0 ? state->time : notice->shown_at;
    /* It does not linger once read if another is waiting. */
    const double expires = notice->shown_at + (double)strlen(notice->string) / LETTERS_READ_PER_SECOND +
                           (state->notices.count == 1 || trophy != NO_REF ? lingering_seconds : 0);
    const bool wanted = state->time < expires;
    const float shown = ui_tween_from(&app->ui, "app.notice", 0, wanted, slide_seconds);
    if (trophy != NO_REF) {
        draw_trophy(&app->ui, content_trophy(app->content, trophy), shown);
    } else {
        draw_notice(&app->ui, notice->string, shown);
    }
    if (wanted) {
        app_wake_after(app, (float)(expires - state->time));
    } else if (shown == 0) {
        remove_notice(state, 0);
        app_keep_awake(app);
    }
}

void notices_free(App *app)
{
    while (app->state->notices.count > 0) {
        remove_notice(app->state, 0);
    }
    free(app->state->notices.items);
}
