#include "puzzles/mondrian/mondrian_studio.h"

#include <stdlib.h>

enum { SAMPLE_RECTANGLES = 15 };

static const float reveal_seconds = 1.1F;
static const float motion_seconds = 0.6F;

static void dry_all(Studio *studio)
{
    for (int tag = 0; tag < PANE_TAGS; tag++) {
        studio->wet[tag].spread = 1;
    }
}

static void *studio_open(const Content *content, Puzzle puzzle)
{
    (void)content;
    Studio *studio = memory_new(1, sizeof *studio);
    *studio = (Studio){puzzle.state, puzzle.level,       .sample_stage = -1,  .motion = 1,        .dash = 1,
                       .loss = 1,    .brush = PAINT_RED, .takes_focus = true, .wall.opaque = true};
    studio->seen = mondrian_seen(studio->game);
    studio->cursor = (Point){studio->seen.width * CELL_FINE / 2.0F, studio->seen.height * CELL_FINE / 2.0F};
    dry_all(studio);
    return studio;
}

static void studio_close(void *self)
{
    Studio *studio = self;
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        texture_free(&studio->swatches[paint]);
    }
    layer_free(&studio->wall);
    free(studio);
}

static void take_in(Studio *studio, const PuzzleFrame *frame)
{
    studio->game = frame->puzzle.state;
    studio->stage = mondrian_stage(studio->game, studio->level);
    studio_lay_out(studio, frame);
}

static bool interpret(void *self, PuzzleFrame *frame, PuzzleMove *move)
{
    take_in(self, frame);
    return studio_interpret(self, frame, move);
}

static void studio_react(void *self, const Event *event)
{
    Studio *studio = self;
    switch (event->kind) {
    case EVENT_PANE_PAINTED:
        studio->wet[event->place] = (WetPaint){studio->wet[event->place].over, (uint8_t)event->index};
        break;
    case EVENT_COLOUR_SCORED:
        studio->sparks[studio->next_spark] = (Spark){event->amount, event->place};
        studio->next_spark = (studio->next_spark + 1) % SPARKS_MAX;
        break;
    case EVENT_PANES_BORN:
    case EVENT_PANES_DYING:
        studio->motion = 0;
        break;
    case EVENT_COUNTER_LOST:
        studio->loss = 0;
        break;
    case EVENT_CANVAS_DASHED_OFF:
        studio->dash = 0;
        dry_all(studio);
        break;
    case EVENT_EASEL_CHANGED:
        studio->reveal = 0;
        studio->takes_focus = true;
        break;
    default:
        break;
    }
}

/* At a title a finished painting hangs there, and colours itself in. */
static void hang_sample(Studio *studio)
{
    const MondrianLevel *stage = studio->stage;
    if (studio->sample_stage != studio->game->stage) {
        studio->sample_stage = studio->game->stage;
        studio->sample = mondrian_sample(hash_text(stage->id), stage->width, stage->height,
                                         MAX(stage->rectangles, SAMPLE_RECTANGLES));
    }
    studio->seen = studio->sample;
    for (int i = (int)(studio->reveal * studio->seen.count); i < studio->seen.count; i++) {
        studio->seen.panes[i].paint = PAINT_WHITE;
    }
}

/* Against the clock the rules move the cuts. Otherwise they jump, and the view follows at its own pace. */
static void look(Studio *studio, const PuzzleFrame *frame)
{
    const Slicing *canvas = &studio->game->canvas;
    const float goal = (float)canvas->progress / CELL_FINE;
    if (studio->game->phase == MONDRIAN_TITLE) {
        hang_sample(studio);
    } else if (puzzle_is_running(frame->puzzle) || studio->motion >= goal) {
        studio->motion = goal;
        studio->seen = mondrian_seen(studio->game);
    } else {
        const float motion = ui_advance(frame->ui, &studio->motion, motion_seconds);
        const float eased = studio->game->untimed ? ease_in_out(motion) : motion;
        studio->seen = slicing_painting(canvas, (int)(MIN(eased, goal) * CELL_FINE));
    }
    studio->cursor.x = CLAMP(studio->cursor.x, 0, studio->seen.width * CELL_FINE - 1);
    studio->cursor.y = CLAMP(studio->cursor.y, 0, studio->seen.height * CELL_FINE - 1);
}

static const char *advice_key(const Studio *studio, const PuzzleFrame *frame)
{
    const Mondrian *game = studio->game;
    if (!mondrian_at_work(game)) {
        return game->phase < MONDRIAN_WON ? "mondrian.advice.go" : NULL;
    }
    if (frame->hint) {
        return "mondrian.advice.hint";
    }
    if (slicing_living(&game->canvas) >= MONDRIAN_CROWDED) {
        return "mondrian.advice.crowded";
    }
    if (game->phase == MONDRIAN_PAINTING && game->counters <= MONDRIAN_MERCY_COUNTERS) {
        return game->counters == 0 ? "mondrian.advice.last" : "mondrian.advice.mercy";
    }
    return studio->by_keys ? "mondrian.advice.keys" : "mondrian.advice.pointer";
}

static void studio_update(void *self, PuzzleFrame *frame)
{
    Studio *studio = self;
    Ui *ui = frame->ui;
    take_in(studio, frame);
    ui_advance(ui, &studio->reveal, reveal_seconds);
    look(studio, frame);
    studio_mix_paints(studio, frame->settings->patterns);
    studio_draw_wall(studio, ui);
    studio_draw_instruments(studio, ui);
    studio_draw_canvas(studio, frame);
    if (mondrian_at_work(studio->game)) {
        studio_run_palette(studio, frame);
        studio_draw_cursor(studio, frame);
    } else {
        studio_run_card(studio, frame);
    }
    frame->standing = UI_FORMAT(ui, "mondrian.standing", {"level", studio->stage->name},
                                {"done", .number = studio->game->painting + 1},
                                {"all", .number = studio->stage->painting_count});
    const char *advice = advice_key(studio, frame);
    frame->advice = advice ? ui_format_keys(ui, advice, NULL, 0) : NULL;
}

static void draw_poster(Ui *ui, const Content *content, Rect rect)
{
    (void)content;
    const Painting painting = mondrian_sample(hash_text("poster"), 24, 20, 12);
    mondrian_draw_flat(ui->canvas, &painting, rect);
}

const PuzzleView mondrian_view = {
    .undoes = true,
    .relaxes = true,
    .has_patterns = true,
    .finale_seconds = 3,
    .open = studio_open,
    .close = studio_close,
    .interpret = interpret,
    .react = studio_react,
    .update = studio_update,
    .draw_poster = draw_poster,
};
