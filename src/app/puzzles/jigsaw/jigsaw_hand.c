/* Picking pieces up, moving them and putting them down, by pointer and by keyboard. */
#include "puzzles/jigsaw/jigsaw_table.h"

#include <math.h>

enum { LONG_STRIDE = 4 };

/* A piece is drawn to a place with room for it from this many cells away. */
static const float magnet_reach = 0.95F;

static Point pointer_in_cells(const JigsawTable *table, const Ui *ui)
{
    const Point at = ui->input->pointer.at;
    return (Point){(at.x - table->cells.x) / table->cell, (at.y - table->cells.y) / table->cell};
}

bool jigsaw_hand_aim(const JigsawTable *table, const Ui *ui, Square *square)
{
    if (ui_keyboard_in_use(ui)) {
        *square = table->cursor;
        return ui_is_focused(ui, JIGSAW_BOARD_ID);
    }
    if (!rect_contains(table->cells, ui->input->pointer.at)) {
        return false;
    }
    const Point at = pointer_in_cells(table, ui);
    *square = (Square){at.x, at.y};
    return jigsaw_on_board(table->jigsaw, *square);
}

/* The corner nearest to `wanted` that keeps something of this extent on the board. */
static Square kept_on_board(const JigsawTable *table, Point wanted, Square extent)
{
    return (Square){CLAMP(roundf(wanted.x), 0, table->jigsaw->width - extent.x),
                    CLAMP(roundf(wanted.y), 0, table->jigsaw->height - extent.y)};
}

static PuzzleMove move_to_lay(int piece, Square at)
{
    return (PuzzleMove){VERB_LAY, piece, at.x, at.y};
}

static Refusal check_landing(const JigsawTable *table, Puzzle puzzle, Square at)
{
    const Refusal refusal = puzzle_check(puzzle, move_to_lay(table->hand.piece, at));
    return refusal == REFUSAL_PIECE_UNMOVED ? REFUSAL_NONE : refusal;
}

static void find_landing(JigsawTable *table, Puzzle puzzle)
{
    Hand *hand = &table->hand;
    const Square nearest = kept_on_board(table, hand->corner, jigsaw_extent(table, hand->piece));
    hand->landing = nearest;
    hand->refusal = check_landing(table, puzzle, nearest);
    float least = hand->refusal == REFUSAL_NONE ? 0 : magnet_reach;
    for (int i = 0; i < 9; i++) {
        const Square at = square_plus(nearest, (Square){i % 3 - 1, i / 3 - 1});
        const float distance = hypotf(at.x - hand->corner.x, at.y - hand->corner.y);
        if (distance < least && check_landing(table, puzzle, at) == REFUSAL_NONE) {
            least = distance;
            hand->landing = at;
            hand->refusal = REFUSAL_NONE;
        }
    }
}

static void follow_pointer(JigsawTable *table, const PuzzleFrame *frame)
{
    Hand *hand = &table->hand;
    const Point at = pointer_in_cells(table, frame->ui);
    hand->by_keys = false;
    hand->corner = (Point){at.x - hand->grasp.x, at.y - hand->grasp.y};
    hand->over_board =
        rect_contains(rect_inset(table->cells, -table->cell, -table->cell), frame->ui->input->pointer.at);
    find_landing(table, frame->puzzle);
}

static void hold_by_keys(JigsawTable *table, const PuzzleFrame *frame, Point corner)
{
    Hand *hand = &table->hand;
    const Square extent = jigsaw_extent(table, hand->piece);
    const Square at = kept_on_board(table, corner, extent);
    hand->by_keys = true;
    hand->over_board = true;
    hand->corner = (Point){at.x, at.y};
    table->cursor = square_plus(at, (Square){extent.x / 2, extent.y / 2});
    find_landing(table, frame->puzzle);
    ui_focus(frame->ui, JIGSAW_BOARD_ID);
}

/* Where a piece that the keyboard has picked is most likely wanted. */
static Square first_place(const JigsawTable *table, const PuzzleFrame *frame, int index)
{
    const JigsawPiece *piece = &table->jigsaw->pieces[index];
    const Square extent = jigsaw_extent(table, index);
    Square at = square_minus(table->cursor, (Square){extent.x / 2, extent.y / 2});
    if (piece->laid) {
        at = piece->at;
    } else if (frame->hint && frame->hint->piece == index) {
        at = (Square){frame->hint->x, frame->hint->y};
    } else if (table->has_spot) {
        JigsawBoard board;
        jigsaw_board(table->jigsaw, &board);
        jigsaw_fits_over(&board, piece, table->spot, &at);
    }
    return at;
}

void jigsaw_hand_take(JigsawTable *table, const PuzzleFrame *frame, int piece, Rect rect)
{
    Ui *ui = frame->ui;
    Hand *hand = &table->hand;
    const Square extent = jigsaw_extent(table, piece);
    jigsaw_hand_release(table);
    if (ui_keyboard_in_use(ui)) {
        const Square at = first_place(table, frame, piece);
        *hand = (Hand){piece, GRIP_CARRY, .grasp = {extent.x / 2.0F, extent.y / 2.0F}};
        hold_by_keys(table, frame, (Point){at.x, at.y});
    } else {
        const Point at = ui->input->pointer.at;
        const float cell = rect.width / extent.x;
        *hand = (Hand){piece, GRIP_DRAG, .grasp = {(at.x - rect.x) / cell, (at.y - rect.y) / cell}};
        follow_pointer(table, frame);
    }
    jigsaw_launch(table, piece);
    ui->sound = "lift";
}

void jigsaw_hand_release(JigsawTable *table)
{
    if (table->hand.piece != JIGSAW_NO_PIECE) {
        jigsaw_launch(table, table->hand.piece);
        table->just_released = table->hand.piece;
        table->hand.piece = JIGSAW_NO_PIECE;
    }
}

static bool take_step(Input *input, Point *step)
{
    const int stride = input->shift ? LONG_STRIDE : 1;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        if (input_take_arrow(input, way)) {
            *step = (Point){stride * direction_dx(way), stride * direction_dy(way)};
            return true;
        }
    }
    return false;
}

static bool put_away(JigsawTable *table, int piece, PuzzleMove *move)
{
    *move = (PuzzleMove){VERB_LIFT, piece};
    jigsaw_hand_release(table);
    return table->jigsaw->pieces[piece].laid;
}

/* A dragged piece that is refused goes back; a carried one stays in the hand. */
static bool put_down(JigsawTable *table, const PuzzleFrame *frame, PuzzleMove *move)
{
    const Hand hand = table->hand;
    if (!hand.over_board && rect_contains(table->tray, frame->ui->input->pointer.at)) {
        return put_away(table, hand.piece, move);
    }
    if (!hand.over_board || hand.refusal == REFUSAL_NONE || hand.grip == GRIP_DRAG) {
        jigsaw_hand_release(table);
    }
    *move = move_to_lay(hand.piece, hand.landing);
    return hand.over_board && puzzle_check(frame->puzzle, *move) != REFUSAL_PIECE_UNMOVED;
}

static bool interpret_holding(JigsawTable *table, const PuzzleFrame *frame, PuzzleMove *move)
{
    Hand *hand = &table->hand;
    Input *input = frame->ui->input;
    const Pointer *pointer = &input->pointer;
    const bool slipped = hand->grip == GRIP_DRAG && !pointer->down && !pointer->released;
    if (input->interrupted || slipped || input_take(input, INPUT_BACK)) {
        jigsaw_hand_release(table);
        return false;
    }
    Point step;
    if (hand->grip == GRIP_CARRY && take_step(input, &step)) {
        hold_by_keys(table, frame, (Point){hand->landing.x + step.x, hand->landing.y + step.y});
    } else if (!hand->by_keys || !ui_keyboard_in_use(frame->ui)) {
        follow_pointer(table, frame);
    }
    if (input_take(input, INPUT_PUT_AWAY) || input_take(input, INPUT_NEXT)) {
        table->tray_wants_focus = true;
        return put_away(table, hand->piece, move);
    }
    if (hand->grip == GRIP_DRAG && pointer->released && !pointer->dragged) {
        hand->grip = GRIP_CARRY;
        return false;
    }
    const bool clicked = hand->grip == GRIP_DRAG ? pointer->released : pointer->pressed;
    return (clicked || input_take(input, INPUT_CONFIRM)) && put_down(table, frame, move);
}

static void choose_spot(JigsawTable *table, Ui *ui, Square square)
{
    table->has_spot = !table->has_spot || !square_equal(square, table->spot);
    table->spot = square;
    table->cursor = square;
    table->tray_wants_focus = table->has_spot && ui_keyboard_in_use(ui);
    ui->sound = "tick";
}

static bool interpret_empty(JigsawTable *table, const PuzzleFrame *frame, Hotspot spot, PuzzleMove *move)
{
    Ui *ui = frame->ui;
    Point step;
    if (spot.focused && take_step(ui->input, &step)) {
        const Point wanted = {table->cursor.x + step.x, table->cursor.y + step.y};
        table->cursor = kept_on_board(table, wanted, (Square){1, 1});
    }
    if (table->has_spot && input_take(ui->input, INPUT_BACK)) {
        table->has_spot = false;
        ui_focus(ui, JIGSAW_BOARD_ID);
    }
    Square square;
    if (!jigsaw_hand_aim(table, ui, &square)) {
        return false;
    }
    JigsawBoard board;
    jigsaw_board(table->jigsaw, &board);
    const int piece = (int)board.piece[square.y][square.x];
    const bool chosen = spot.pressed || (spot.activated && spot.focused);
    if (chosen && piece == JIGSAW_NO_PIECE) {
        choose_spot(table, ui, square);
    } else if (chosen) {
        jigsaw_hand_take(table, frame, piece,
                         jigsaw_piece_rect(table, piece, table->jigsaw->pieces[piece].at));
    }
    return piece != JIGSAW_NO_PIECE && input_take(ui->input, INPUT_PUT_AWAY) && put_away(table, piece, move);
}

bool jigsaw_hand_interpret(JigsawTable *table, PuzzleFrame *frame, PuzzleMove *move)
{
    Ui *ui = frame->ui;
    const bool holding = table->hand.piece != JIGSAW_NO_PIECE;
    table->just_released = JIGSAW_NO_PIECE;
    /* A held piece has the keys before the board's hotspot can take them. */
    const bool moved = holding && interpret_holding(table, frame, move);
    const Hotspot spot =
        ui_hotspot(ui, JIGSAW_BOARD_ID, table->cells, (HotspotSpec){.keeps_arrows = true, .silent = true});
    ui_focus_default(ui, JIGSAW_BOARD_ID);
    return holding ? moved : interpret_empty(table, frame, spot, move);
}
