/* The white of the exit fades to dark grey and the credits rise. Their sections are the texts
 * "credits.N.heading" and "credits.N.lines", from 1. With an argument, the view is grey already. */
#include "screens/app.h"
#include "screens/curtain.h"

#include <stdlib.h>

static const float units_per_second = 56;

typedef struct Credits {
    float seconds;
} Credits;

static void *open_credits(App *app, const char *argument)
{
    (void)app;
    Credits *credits = memory_new(1, sizeof *credits);
    credits->seconds = argument ? CURTAIN_FADE_SECONDS : -CURTAIN_PAUSE_SECONDS;
    return credits;
}

/* Returns how far down the last line ends. */
static float draw_roll(Ui *ui, Rect roll)
{
    text_draw(ui->canvas, ui_text(ui, "title.name"), rect_cut_top(&roll, 100),
              (TextStyle){FACE_TITLE, 76, THEME_BRASS_LIGHT, ALIGN_CENTRE});
    canvas_icon(ui->canvas, "flourish", rect_cut_top(&roll, 28), THEME_BRASS);
    for (int section = 1;; section++) {
        const char *lines = text_find(ui->strings, ui_printf(ui, "credits.%d.lines", section));
        if (!lines) {
            return roll.y;
        }
        rect_cut_top(&roll, 52);
        text_draw(ui->canvas, ui_text(ui, ui_printf(ui, "credits.%d.heading", section)),
                  rect_cut_top(&roll, 34), (TextStyle){FACE_LABEL, 19, THEME_BRASS, ALIGN_CENTRE});
        rect_cut_top(&roll, text_draw_wrapped(ui->canvas, lines, roll,
                                              (TextStyle){FACE_BOOK, 26, THEME_PAPER, ALIGN_CENTRE}));
    }
}

static void update_credits(void *self, App *app)
{
    Credits *credits = self;
    Ui *ui = &app->ui;
    credits->seconds += ui->seconds;
    ui->animating = true;
    const float faded = ease_in_out(MIN(MAX(credits->seconds, 0) / CURTAIN_FADE_SECONDS, 1));
    canvas_fill(ui->canvas, ui->bounds, colour_mixed(COLOUR_WHITE, CURTAIN_GREY, faded));

    Rect roll = rect_centred(rect_inset(ui->bounds, THEME_MARGIN, 0), 720, ui->bounds.height);
    roll.y = ui->bounds.height - (credits->seconds - CURTAIN_FADE_SECONDS) * units_per_second;
    roll.height = 1e5F;
    const bool over = draw_roll(ui, roll) < 0;

    Rect edges = ui->bounds;
    const Colour grey = colour_faded(CURTAIN_GREY, faded == 1);
    canvas_gradient(ui->canvas, rect_cut_top(&edges, ui->bounds.height / 6), grey, colour_faded(grey, 0));
    canvas_gradient(ui->canvas, rect_cut_bottom(&edges, ui->bounds.height / 6), colour_faded(grey, 0), grey);

    if (curtain_is_skipped(ui, "credits.skip") || over) {
        app_pop(app);
    }
}

const Screen credits_screen = {
    .name = "credits", .open = open_credits, .close = screen_free, .update = update_credits};
