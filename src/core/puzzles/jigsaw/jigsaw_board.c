#include "puzzles/jigsaw/jigsaw_parts.h"

#include <string.h>

void board_clear(const Jigsaw *jigsaw, JigsawBoard *board)
{
    JigsawPath path;
    jigsaw_dealt_path(jigsaw, &path);
    *board = (JigsawBoard){jigsaw->width, jigsaw->height, jigsaw->inlet, path.squares[path.count - 1]};
    memset(board->piece, JIGSAW_NO_PIECE, sizeof board->piece);
}

void board_lay(JigsawBoard *board, const JigsawPiece *piece, int index, Square at)
{
    for (int i = 0; i < piece->outline.count; i++) {
        const Square cell = square_plus(piece->outline.cells[i], at);
        board->piece[cell.y][cell.x] = (int8_t)index;
        board->sides[cell.y][cell.x] = index == JIGSAW_NO_PIECE ? 0 : piece->sides[i];
    }
}

void board_lift(JigsawBoard *board, const JigsawPiece *piece, Square at)
{
    board_lay(board, piece, JIGSAW_NO_PIECE, at);
}

void jigsaw_board(const Jigsaw *jigsaw, JigsawBoard *board)
{
    board_clear(jigsaw, board);
    for (int i = 0; i < jigsaw->piece_count; i++) {
        if (jigsaw->pieces[i].laid) {
            board_lay(board, &jigsaw->pieces[i], i, jigsaw->pieces[i].at);
        }
    }
}

static bool board_holds(const JigsawBoard *board, Square square)
{
    return square_within(square, board->width, board->height);
}

Refusal board_check_room(const JigsawBoard *board, const JigsawPiece *piece, Square at, int ignored)
{
    const Square extent = shape_extent(jigsaw_shape(piece));
    if (!square_within(at, board->width - extent.x + 1, board->height - extent.y + 1)) {
        return REFUSAL_OFF_BOARD;
    }
    for (int i = 0; i < piece->outline.count; i++) {
        const Square cell = square_plus(piece->outline.cells[i], at);
        if (board->piece[cell.y][cell.x] != JIGSAW_NO_PIECE && board->piece[cell.y][cell.x] != ignored) {
            return REFUSAL_OVERLAP;
        }
    }
    return REFUSAL_NONE;
}

static bool side_agrees(const JigsawBoard *board, Square cell, Direction side, bool wired)
{
    const Square beside = square_beside(cell, side);
    if (!board_holds(board, beside)) {
        return wired == (square_equal(beside, board->inlet) || square_equal(beside, board->outlet));
    }
    return board->piece[beside.y][beside.x] == JIGSAW_NO_PIECE ||
           wired == sides_has(board->sides[beside.y][beside.x], direction_opposite(side));
}

bool board_cable_agrees(const JigsawBoard *board, const JigsawPiece *piece, Square at)
{
    for (int i = 0; i < piece->outline.count; i++) {
        const Square cell = square_plus(piece->outline.cells[i], at);
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            if (!side_agrees(board, cell, side, sides_has(piece->sides[i], side))) {
                return false;
            }
        }
    }
    return true;
}

bool jigsaw_fits_over(const JigsawBoard *board, const JigsawPiece *piece, Square square, Square *at)
{
    for (int i = 0; i < piece->outline.count; i++) {
        const Square corner = square_minus(square, piece->outline.cells[i]);
        if (board_check_room(board, piece, corner, JIGSAW_NO_PIECE) == REFUSAL_NONE &&
            board_cable_agrees(board, piece, corner)) {
            *at = corner;
            return true;
        }
    }
    return false;
}

Sides jigsaw_dead_ends(const JigsawBoard *board, Square cell)
{
    Sides dead = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (sides_has(board->sides[cell.y][cell.x], side) && !side_agrees(board, cell, side, true)) {
            dead |= sides_only(side);
        }
    }
    return dead;
}

/* A cell has two wired sides or none, so the current can neither branch nor come round to itself. */
void board_trace(const JigsawBoard *board, JigsawPath *path)
{
    Direction heading = EAST;
    Square cell = square_beside(board->inlet, heading);
    path->squares[0] = board->inlet;
    path->count = 1;
    while (board_holds(board, cell) && sides_has(board->sides[cell.y][cell.x], direction_opposite(heading))) {
        path->squares[path->count++] = cell;
        heading =
            (Direction)__builtin_ctz(board->sides[cell.y][cell.x] ^ sides_only(direction_opposite(heading)));
        cell = square_beside(cell, heading);
    }
    path->complete = square_equal(cell, board->outlet);
    if (path->complete) {
        path->squares[path->count++] = cell;
    }
}

void jigsaw_live_path(const Jigsaw *jigsaw, JigsawPath *path)
{
    JigsawBoard board;
    jigsaw_board(jigsaw, &board);
    board_trace(&board, path);
}
