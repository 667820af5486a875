/* The contraption and all that lies on it. What is at rest is kept as one picture of the whole screen. */
#include "puzzles/jigsaw/jigsaw_table.h"

#include "meanderley/rng.h"

enum { WALNUT_SIDE = 420, TRAY_RADIUS = 7 };

/* Cells a second, and the share of the way left that is added to that. */
static const float current_speed = 30;
static const float current_haste = 5;

static const Colour alarm_red = {255, 74, 58, 255};

static void draw_cabinet(const JigsawTable *table, Ui *ui)
{
    Canvas *canvas = ui->canvas;
    const Rect all = ui->bounds;
    const Rect rim = rect_inset(table->cells, -table->cell, -table->cell);
    const Rect tray = table->tray;
    canvas_image_part(canvas, &table->walnut, (Rect){0, 0, all.width / WALNUT_SIDE, all.height / WALNUT_SIDE},
                      all, THEME_RGB(0x7a4a2c));
    canvas_gradient(canvas, all, colour_faded(THEME_RGB(0xffc070), 0.1F), colour_faded(THEME_NIGHT, 0.45F));
    canvas_shadow(canvas, rect_moved(rect_inset(rim, -2, -2), 2, 4), 7, colour_faded(THEME_NIGHT, 0.85F));
    canvas_shadow(canvas, rect_moved(rect_inset(tray, -4, -4), 2, 4), 6, colour_faded(THEME_NIGHT, 0.7F));
    theme_brass(ui, rect_inset(tray, -4, -4), TRAY_RADIUS + 3, 0);
    canvas_rounded_gradient(canvas, tray, TRAY_RADIUS, THEME_RGB(0x5a3438), THEME_RGB(0x40242c));
    canvas_frame(canvas, tray, TRAY_RADIUS, 2, colour_faded(THEME_NIGHT, 0.8F));
    canvas_image(canvas, &table->parts[ART_BED], rim, COLOUR_WHITE);
}

/* A socket, with an arrow on the rim above and below it for the way that the current goes. */
static void draw_socket(const JigsawTable *table, Canvas *canvas, int part, Square square)
{
    const Rect rect = jigsaw_cell_rect(table, square);
    const float reach = table->cell * 0.24F;
    for (int side = -1; side <= 1; side += 2) {
        const Point at = rect_centre(rect_moved(rect, 0, side * table->cell));
        const Point head[] = {
            {at.x + reach, at.y}, {at.x - reach, at.y + reach * 1.2F}, {at.x - reach, at.y - reach * 1.2F}};
        canvas_polygon(canvas, head, COUNT_OF(head), part == ART_INLET ? JIGSAW_SPARK : THEME_PAPER);
        canvas_outline(canvas, head, COUNT_OF(head), reach / 4, THEME_NIGHT);
    }
    canvas_image(canvas, &table->parts[part], rect, COLOUR_WHITE);
}

static void draw_cross(Canvas *canvas, Point at, float reach)
{
    canvas_cross(canvas, at, reach, reach * 0.9F, alarm_red);
    canvas_cross(canvas, at, reach, reach * 0.45F, COLOUR_WHITE);
}

static void mark_dead_ends(const JigsawTable *table, Canvas *canvas, const JigsawBoard *board)
{
    const float half = table->cell / 2;
    for (int i = 0; i < board->width * board->height; i++) {
        const Square square = {i % board->width, i / board->width};
        const Sides dead = jigsaw_dead_ends(board, square);
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (sides_has(dead, side)) {
                const Point at = rect_centre(rect_moved(
                    jigsaw_cell_rect(table, square), direction_dx(side) * half, direction_dy(side) * half));
                canvas_circle(canvas, at, 0.72F * half, THEME_NIGHT);
                draw_cross(canvas, at, 0.36F * half);
            }
        }
    }
}

/* The board without what is aloft. */
typedef struct Resting {
    Jigsaw jigsaw;
    JigsawBoard board;
    JigsawPath live;
    uint64_t key;
} Resting;

static void find_resting(JigsawTable *table, Ui *ui, Resting *resting)
{
    resting->jigsaw = *table->jigsaw;
    resting->key = hash_mix((uint64_t)table->cell_pixels, (uint64_t)(table->cell * 1000));
    for (int i = 0; i < resting->jigsaw.piece_count; i++) {
        JigsawPiece *piece = &resting->jigsaw.pieces[i];
        if (piece->laid && i != table->hand.piece) {
            table->looks[i].seen =
                jigsaw_flight_advance(&table->looks[i].flight, ui, jigsaw_piece_rect(table, i, piece->at));
            table->looks[i].slot = (Rect){0};
        }
        piece->laid = piece->laid && !jigsaw_is_aloft(table, i);
        resting->key =
            hash_mix(resting->key, piece->laid ? piece->at.y * JIGSAW_MAX_WIDTH + piece->at.x + 1 : 0);
    }
    jigsaw_board(&resting->jigsaw, &resting->board);
    jigsaw_live_path(&resting->jigsaw, &resting->live);
}

static void draw_current(const JigsawTable *table, Canvas *canvas, const Resting *resting, int from, int to)
{
    for (int step = from; step < to; step++) {
        const ArtStamp stamp = jigsaw_art_current(&resting->live, &resting->board, step);
        canvas_image(canvas, &table->parts[stamp.part], jigsaw_cell_rect(table, stamp.at), COLOUR_WHITE);
    }
}

static void run_current(JigsawTable *table, Ui *ui, int length)
{
    const float run = ui->seconds * (current_speed + current_haste * (length - table->lit));
    table->lit = ui->instant || table->lit >= length ? length : MIN(table->lit + run, length);
    table->settled = table->lit < length ? MIN(table->settled, (int)table->lit) : length;
    ui->animating = ui->animating || table->lit < length;
}

static void draw_still(const JigsawTable *table, Ui *ui, const Resting *resting)
{
    Canvas *canvas = ui->canvas;
    const Jigsaw *jigsaw = &resting->jigsaw;
    draw_cabinet(table, ui);
    draw_socket(table, canvas, ART_INLET, resting->board.inlet);
    draw_socket(table, canvas, ART_OUTLET, resting->board.outlet);
    /* Every shadow goes under every piece. */
    for (int pass = 0; pass < 2; pass++) {
        const float fall = pass == 0 ? table->cell / 9 : 0;
        for (int i = 0; i < jigsaw->piece_count; i++) {
            if (jigsaw->pieces[i].laid) {
                canvas_image(canvas, &table->parts[ART_PIECE + i],
                             rect_moved(jigsaw_piece_rect(table, i, jigsaw->pieces[i].at), fall * 0.6F, fall),
                             pass == 0 ? (Colour){0, 0, 0, 150} : COLOUR_WHITE);
            }
        }
    }
    draw_current(table, canvas, resting, 0, table->settled);
    mark_dead_ends(table, canvas, &resting->board);
}

void jigsaw_draw_board(JigsawTable *table, const PuzzleFrame *frame)
{
    Ui *ui = frame->ui;
    Resting resting;
    find_resting(table, ui, &resting);
    run_current(table, ui, resting.live.count);
    const uint64_t key = hash_mix(hash_mix(resting.key, table->settled), (uint64_t)ui->bounds.width);
    if (canvas_layer_begin(ui->canvas, &table->still, ui->bounds, key)) {
        draw_still(table, ui, &resting);
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &table->still, ui->bounds, COLOUR_WHITE);
    draw_current(table, ui->canvas, &resting, table->settled, (int)table->lit);
    const Square tip = resting.live.squares[MAX((int)table->lit - 1, 0)];
    canvas_glow(ui->canvas, rect_centre(jigsaw_cell_rect(table, tip)), table->cell * 1.3F,
                colour_faded(JIGSAW_SPARK, 0.4F));
}

static void draw_spot(const JigsawTable *table, Canvas *canvas)
{
    const Point at = rect_centre(jigsaw_cell_rect(table, table->spot));
    canvas_glow(canvas, at, table->cell * 1.2F, colour_faded(THEME_BRASS_LIGHT, 0.35F));
    canvas_ring(canvas, at, table->cell * 0.34F, table->cell / 12, THEME_BRASS_LIGHT);
    canvas_circle(canvas, at, table->cell * 0.13F, THEME_BRASS_LIGHT);
}

static void draw_aim(const JigsawTable *table, Ui *ui)
{
    Square square;
    if (!jigsaw_hand_aim(table, ui, &square)) {
        return;
    }
    JigsawBoard board;
    jigsaw_board(table->jigsaw, &board);
    const int piece = (int)board.piece[square.y][square.x];
    const Rect cell = jigsaw_cell_rect(table, square);
    if (piece == JIGSAW_NO_PIECE) {
        canvas_frame(ui->canvas, cell, 2, 1, colour_faded(THEME_BRASS_LIGHT, 0.7F));
    } else if (!jigsaw_is_aloft(table, piece)) {
        jigsaw_outline_piece(table, ui->canvas, piece, table->looks[piece].seen, THEME_PAPER);
    }
    if (ui_keyboard_in_use(ui)) {
        theme_focus_marks(ui, cell);
    } else if (piece != JIGSAW_NO_PIECE) {
        ui->cursor = CURSOR_MOVE;
    }
}

static void draw_hint(const JigsawTable *table, Ui *ui, PuzzleMove hint)
{
    Canvas *canvas = ui->canvas;
    const JigsawPiece *piece = &table->jigsaw->pieces[hint.piece];
    if (piece->laid) {
        const Square middle = square_plus(piece->at, piece->outline.cells[piece->outline.count / 2]);
        jigsaw_outline_piece(table, canvas, hint.piece, jigsaw_piece_rect(table, hint.piece, piece->at),
                             alarm_red);
        draw_cross(canvas, rect_centre(jigsaw_cell_rect(table, middle)), table->cell * 0.4F);
    }
    if (hint.verb != VERB_LAY) {
        return;
    }
    const Rect goal = jigsaw_piece_rect(table, hint.piece, (Square){hint.x, hint.y});
    const float shown = ui_tween_from(ui, "jigsaw.hint", 0, 1, 0.5F);
    canvas_glow(canvas, rect_centre(goal), table->cell * (9 - 5 * shown),
                colour_faded(THEME_BRASS_LIGHT, 0.35F));
    canvas_image(canvas, &table->parts[ART_PIECE + hint.piece], goal,
                 colour_faded(COLOUR_WHITE, 0.55F * shown));
    jigsaw_outline_piece(table, canvas, hint.piece, goal, THEME_BRASS_LIGHT);
}

static void draw_hand(JigsawTable *table, Ui *ui)
{
    const Hand *hand = &table->hand;
    PieceLook *look = &table->looks[hand->piece];
    const Rect ghost = jigsaw_piece_rect(table, hand->piece, hand->landing);
    const bool refused = hand->over_board && hand->refusal != REFUSAL_NONE;
    const float lift = table->cell / 5;
    if (hand->over_board) {
        canvas_image(ui->canvas, &table->parts[ART_PIECE + hand->piece], ghost,
                     colour_faded(refused ? alarm_red : COLOUR_WHITE, 0.6F));
        jigsaw_outline_piece(table, ui->canvas, hand->piece, ghost, refused ? alarm_red : JIGSAW_SPARK);
    }
    const Rect held = jigsaw_rect(table, hand->corner, jigsaw_extent(table, hand->piece));
    look->seen = jigsaw_flight_advance(&look->flight, ui, rect_moved(held, -lift * 0.6F, -lift));
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, refused ? 0.6F : 1);
    jigsaw_draw_piece(table, ui->canvas, hand->piece, look->seen, lift);
    canvas_restore(ui->canvas);
    if (refused) {
        jigsaw_outline_piece(table, ui->canvas, hand->piece, ghost, alarm_red);
        draw_cross(ui->canvas, rect_centre(ghost), table->cell * 0.5F);
    }
    if (!hand->by_keys) {
        ui->cursor = refused ? CURSOR_NO : CURSOR_MOVE;
    }
}

/* At its size on the board, to be compared with the picture there. */
static void draw_enlarged(const JigsawTable *table, Ui *ui, int piece)
{
    const Rect small = table->looks[piece].seen;
    const float full = MAX(jigsaw_extent(table, piece).x * table->cell / small.width, 1.08F);
    const float factor = ui_tween_from(ui, ui_printf(ui, "jigsaw.enlarged.%d", piece), 1, full, 0.12F);
    Rect rect = rect_around(rect_centre(small), small.width * factor, small.height * factor);
    rect.x = MIN(rect.x, ui->bounds.width - rect.width - 4);
    jigsaw_draw_piece(table, ui->canvas, piece, rect, table->cell / 4);
    jigsaw_outline_piece(table, ui->canvas, piece, rect, THEME_PAPER);
    if (ui_keyboard_in_use(ui)) {
        theme_focus_marks(ui, rect);
    }
}

void jigsaw_draw_above(JigsawTable *table, const PuzzleFrame *frame, int enlarged)
{
    Ui *ui = frame->ui;
    const int held = table->hand.piece;
    if (table->has_spot) {
        draw_spot(table, ui->canvas);
    }
    if (held == JIGSAW_NO_PIECE && frame->finale == 0) {
        draw_aim(table, ui);
    }
    if (frame->hint) {
        draw_hint(table, ui, *frame->hint);
    }
    for (int i = 0; i < table->jigsaw->piece_count; i++) {
        if (i != held && jigsaw_is_aloft(table, i)) {
            jigsaw_draw_piece(table, ui->canvas, i, table->looks[i].seen, 0);
        }
    }
    if (held != JIGSAW_NO_PIECE) {
        draw_hand(table, ui);
    } else if (enlarged != JIGSAW_NO_PIECE && !jigsaw_is_aloft(table, enlarged)) {
        draw_enlarged(table, ui, enlarged);
    }
}
