/* Why a move is not allowed. Each code's wording is the text "refusal.NAME", which has no blanks. */
#pragma once

// clang-format off
#define REFUSALS(X) \
    X(REFUSAL_NONE, none) \
    X(REFUSAL_NO_SUCH_MOVE, no_such_move) \
    X(REFUSAL_NOT_NOW, not_now) \
    X(REFUSAL_GAME_OVER, game_over) \
    X(REFUSAL_NO_STEPS, no_steps) \
    X(REFUSAL_NO_KEY, no_key) \
    X(REFUSAL_NO_GEMS, no_gems) \
    X(REFUSAL_NO_COINS, no_coins) \
    X(REFUSAL_NO_DOOR, no_door) \
    X(REFUSAL_DOOR_CLOSED, door_closed) \
    X(REFUSAL_DOOR_LOCKED, door_locked) \
    X(REFUSAL_DOOR_BRICKED, door_bricked) \
    X(REFUSAL_DOOR_OPEN, door_open) \
    X(REFUSAL_NOT_LOCKED, not_locked) \
    X(REFUSAL_DOOR_BARRED, door_barred) \
    X(REFUSAL_NO_ROUTE, no_route) \
    X(REFUSAL_TOO_FAR, too_far) \
    X(REFUSAL_ALREADY_HERE, already_here) \
    X(REFUSAL_NOT_STUCK, not_stuck) \
    X(REFUSAL_WALL_TOO_THICK, wall_too_thick) \
    X(REFUSAL_NOTHING_THERE, nothing_there) \
    X(REFUSAL_SLOT_SHUT, slot_shut) \
    X(REFUSAL_SLOT_OPEN, slot_open) \
    X(REFUSAL_NO_SHOVEL, no_shovel) \
    X(REFUSAL_NO_REDRAW, no_redraw) \
    X(REFUSAL_NO_TURNING, no_turning) \
    X(REFUSAL_CANNOT_TURN, cannot_turn) \
    X(REFUSAL_CANNOT_USE, cannot_use) \
    X(REFUSAL_MUST_CHOOSE, must_choose) \
    X(REFUSAL_DONE_ALREADY, done_already) \
    X(REFUSAL_NOT_READY, not_ready) \
    X(REFUSAL_LOCK_ELSEWHERE, lock_elsewhere) \
    X(REFUSAL_JUST_TRIED, just_tried) \
    X(REFUSAL_NO_MORE_HINTS, no_more_hints) \
    X(REFUSAL_NO_XP, no_xp) \
    X(REFUSAL_NO_SHOP, no_shop) \
    X(REFUSAL_SOLD_OUT, sold_out) \
    X(REFUSAL_RANK_TOO_LOW, rank_too_low) \
    X(REFUSAL_ALREADY_HELD, already_held) \
    X(REFUSAL_NO_PUZZLE, no_puzzle) \
    X(REFUSAL_PUZZLE_OVER, puzzle_over) \
    X(REFUSAL_NOTHING_TO_UNDO, nothing_to_undo) \
    X(REFUSAL_UNDO_UNTIMED, undo_untimed) \
    X(REFUSAL_PANE_GONE, pane_gone) \
    X(REFUSAL_SAME_PAINT, same_paint) \
    X(REFUSAL_PIECE_NOT_FOUND, piece_not_found) \
    X(REFUSAL_PIECE_NOT_LAID, piece_not_laid) \
    X(REFUSAL_PIECE_UNMOVED, piece_unmoved) \
    X(REFUSAL_OFF_BOARD, off_board) \
    X(REFUSAL_OVERLAP, overlap) \
    X(REFUSAL_HAND_FULL, hand_full) \
    X(REFUSAL_HAND_EMPTY, hand_empty) \
    X(REFUSAL_PIECE_COVERED, piece_covered) \
    X(REFUSAL_CELL_TAKEN, cell_taken) \
    X(REFUSAL_ON_WEDGE, on_wedge) \
    X(REFUSAL_WEDGES_DIFFER, wedges_differ) \
    X(REFUSAL_TOO_HIGH, too_high) \
    X(REFUSAL_WALKER_THERE, walker_there) \
    X(REFUSAL_MICE_ARE_OFF, mice_are_off) \
    X(REFUSAL_NO_WAY, no_way) \
    X(REFUSAL_STONE_SPENT, stone_spent) \
    X(REFUSAL_NOBODY_THERE, nobody_there) \
    X(REFUSAL_NO_ANSWER, no_answer) \
    X(REFUSAL_CANNOT_SAY, cannot_say) \
    X(REFUSAL_LINE_EMPTY, line_empty) \
    X(REFUSAL_TOO_FEW_MOVES, too_few_moves) \
    X(REFUSAL_CENTRED, centred) \
    X(REFUSAL_NO_DIAGONAL, no_diagonal) \
    X(REFUSAL_NO_RETRACTOR, no_retractor) \
    X(REFUSAL_SCISSORS_FIRST, scissors_first) \
    X(REFUSAL_NEEDLE_FIRST, needle_first) \
    X(REFUSAL_NO_BLOCKS, no_blocks) \
    X(REFUSAL_NO_WALLS, no_walls) \
    X(REFUSAL_NO_TOOL, no_tool) \
    X(REFUSAL_OFF_CLOTH, off_cloth) \
    X(REFUSAL_OFF_FIGURE, off_figure) \
    X(REFUSAL_NO_NEEDLES, no_needles) \
    X(REFUSAL_NEEDLES_BUSY, needles_busy) \
    X(REFUSAL_WALL_TOO_SHORT, wall_too_short) \
    X(REFUSAL_NOT_RELAXED, not_relaxed) \
    X(REFUSAL_UNDO_CONVEYOR, undo_conveyor) \
    X(REFUSAL_NO_BOARD, no_board) \
    X(REFUSAL_BOARD_LOCKED, board_locked) \
    X(REFUSAL_BOARD_DONE, board_done) \
    X(REFUSAL_BAG_NOT_FULL, bag_not_full) \
    X(REFUSAL_EXIT_SHUT, exit_shut)

#define REFUSAL_CODE(code, name) code,
typedef enum Refusal { REFUSALS(REFUSAL_CODE) REFUSAL_COUNT } Refusal;
#undef REFUSAL_CODE
// clang-format on

/* Such as "refusal.no_steps". */
const char *refusal_key(Refusal refusal);
