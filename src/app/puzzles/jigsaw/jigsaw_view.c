#include "puzzles/jigsaw/jigsaw_view.h"

#include "platform/files.h"
#include "puzzles/jigsaw/jigsaw_table.h"

#include <math.h>
#include <stdlib.h>

enum { MARGIN = 10, BOARD_TO_TRAY = 16 };

static const float least_tray_share = 0.27F;
static const float most_tray_share = 0.4F;
static const double resizing_seconds = 0.25;

static void *table_open(const Content *content, Puzzle puzzle)
{
    const Jigsaw *jigsaw = puzzle.state;
    JigsawTable *table = memory_new(1, sizeof *table);
    table->still.opaque = true;
    table->hand.piece = JIGSAW_NO_PIECE;
    table->cursor = square_beside(jigsaw->inlet, EAST);
    for (int i = 0; i < jigsaw->piece_count; i++) {
        table->looks[i].flight.progress = 1;
    }
    table->walnut = puzzle_view_paint(content, "wood");
    return table;
}

static void free_parts(JigsawTable *table)
{
    for (int i = 0; i < ART_COUNT; i++) {
        texture_free(&table->parts[i]);
    }
}

static void table_close(void *self)
{
    JigsawTable *table = self;
    if (table->painting != NO_JOB) {
        jobs_cancel(table->jobs, table->painting);
        jobs_wait(table->jobs, table->painting);
    }
    free_parts(table);
    texture_free(&table->walnut);
    layer_free(&table->still);
    free(table);
}

typedef struct Painting {
    JigsawTable *table;
    Jigsaw jigsaw;
    const JigsawLevel *level;
    int cell_pixels;
    JigsawArt art;
} Painting;

static void paint_parts(void *data, const Job *job)
{
    (void)job;
    Painting *painting = data;
    jigsaw_art_paint(&painting->art, &painting->jigsaw, painting->level, painting->cell_pixels);
}

static void take_parts(void *data, bool cancelled)
{
    Painting *painting = data;
    JigsawTable *table = painting->table;
    const Image *parts = painting->art.parts;
    if (!cancelled) {
        free_parts(table);
        for (int i = 0; i < ART_COUNT; i++) {
            if (parts[i].pixels) {
                table->parts[i] =
                    texture_new(&parts[i], i == ART_BED || i == ART_PICTURE ? TEXTURE_OPAQUE : 0);
            }
        }
        for (int i = 0; i < painting->jigsaw.piece_count; i++) {
            table->looks[i].hue = jigsaw_tray_hue(&parts[ART_PIECE + i]);
        }
        table->cell_pixels = painting->cell_pixels;
    }
    table->painting = NO_JOB;
    jigsaw_art_free(&painting->art);
    free(painting);
}

static void order_parts(JigsawTable *table, const PuzzleFrame *frame, int cell_pixels)
{
    Painting *painting = memory_new(1, sizeof *painting);
    *painting = (Painting){table, *table->jigsaw, table->level, cell_pixels};
    table->jobs = frame->jobs;
    table->painting = jobs_submit(frame->jobs, (JobSpec){paint_parts, take_parts, painting, JOB_URGENT});
    if (frame->blind) {
        jobs_wait(frame->jobs, table->painting);
    }
}

/* A cell is a whole number of pixels and lies on whole pixels, so that laid pieces are sharp. */
static void lay_out(JigsawTable *table, PuzzleFrame *frame)
{
    const Jigsaw *jigsaw = frame->puzzle.state;
    const float scale = canvas_pixels_per_unit(frame->ui->canvas);
    const Rect area = rect_inset(frame->area, MARGIN, MARGIN);
    const Size rim_cells = {jigsaw->width + 2, jigsaw->height + 2};
    const float fit = MIN((area.width * (1 - least_tray_share) - BOARD_TO_TRAY) / rim_cells.width,
                          area.height / rim_cells.height);
    const int cell_pixels = MAX((int)(fit * scale), 2);
    table->jigsaw = jigsaw;
    table->level = frame->puzzle.level;
    if (table->cell != cell_pixels / scale) {
        table->resized_at = frame->time;
    }
    table->cell = cell_pixels / scale;

    const float rim_width = rim_cells.width * table->cell;
    Rect both = rect_centred(area, rim_width + BOARD_TO_TRAY + area.width * most_tray_share, area.height);
    const Rect cells = rect_centred(rect_cut_left(&both, rim_width), jigsaw->width * table->cell,
                                    jigsaw->height * table->cell);
    table->cells =
        (Rect){roundf(cells.x * scale) / scale, roundf(cells.y * scale) / scale, cells.width, cells.height};
    rect_cut_left(&both, BOARD_TO_TRAY);
    table->tray = rect_inset(both, 2, 4);
    /* While the window is being dragged to a new size, the old parts are stretched. */
    const bool steady = table->cell_pixels == 0 || frame->time > table->resized_at + resizing_seconds;
    if (cell_pixels != table->cell_pixels && steady && table->painting == NO_JOB) {
        order_parts(table, frame, cell_pixels);
    }
    frame->redraw |= cell_pixels != table->cell_pixels && table->painting == NO_JOB;
}

static bool table_interpret(void *self, PuzzleFrame *frame, PuzzleMove *move)
{
    JigsawTable *table = self;
    lay_out(table, frame);
    return table->cell_pixels > 0 && jigsaw_hand_interpret(table, frame, move);
}

static void table_react(void *self, const Event *event)
{
    JigsawTable *table = self;
    if (event->kind == EVENT_PIECE_LAID || event->kind == EVENT_PIECE_LIFTED) {
        jigsaw_hand_release(table);
        jigsaw_launch(table, event->index);
        table->has_spot = false;
    }
}

static const char *advice_key(const JigsawTable *table, const PuzzleFrame *frame)
{
    const bool keys = ui_keyboard_in_use(frame->ui);
    if (table->hand.piece != JIGSAW_NO_PIECE) {
        return table->hand.by_keys ? "jigsaw.advice.holding_keys" : "jigsaw.advice.holding";
    }
    if (frame->hint) {
        return frame->hint->verb == VERB_LIFT                   ? "jigsaw.advice.hint_lift"
               : table->jigsaw->pieces[frame->hint->piece].laid ? "jigsaw.advice.hint_move"
                                                                : "jigsaw.advice.hint_lay";
    }
    if (table->has_spot) {
        return "jigsaw.advice.spot";
    }
    if (keys) {
        return ui_is_focused(frame->ui, JIGSAW_BOARD_ID) ? "jigsaw.advice.board_keys"
                                                         : "jigsaw.advice.tray_keys";
    }
    return jigsaw_laid_count(table->jigsaw) == 0 ? "jigsaw.advice.first" : "jigsaw.advice.pointer";
}

static void table_update(void *self, PuzzleFrame *frame)
{
    JigsawTable *table = self;
    Ui *ui = frame->ui;
    lay_out(table, frame);
    jigsaw_draw_board(table, frame);
    frame->standing = UI_FORMAT(ui, "jigsaw.standing", {"laid", .number = jigsaw_laid_count(table->jigsaw)},
                                {"all", .number = table->jigsaw->piece_count});
    if (table->cell_pixels == 0) {
        /* The tray's order depends on the pieces' colours. */
        return;
    }
    if (puzzle_status(frame->puzzle) == PUZZLE_SOLVED) {
        jigsaw_draw_above(table, frame, JIGSAW_NO_PIECE);
        jigsaw_finale_draw(table, frame);
        return;
    }
    jigsaw_draw_above(table, frame, jigsaw_tray_update(table, frame));
    frame->advice = ui_format_keys(ui, advice_key(table, frame), NULL, 0);
}

const PuzzleView jigsaw_view = {
    .undoes = true,
    .finale_seconds = 4.5F,
    .open = table_open,
    .close = table_close,
    .interpret = table_interpret,
    .react = table_react,
    .update = table_update,
    .check_art = jigsaw_art_check,
};
