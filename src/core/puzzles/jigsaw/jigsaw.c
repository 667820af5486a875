#include "puzzles/jigsaw/jigsaw_parts.h"

#include <assert.h>
#include <string.h>

void jigsaw_set_found(Jigsaw *jigsaw, int found)
{
    assert(found >= 0 && found <= jigsaw->piece_count);
    jigsaw->found = found;
}

int jigsaw_laid_count(const Jigsaw *jigsaw)
{
    int count = 0;
    for (int i = 0; i < jigsaw->piece_count; i++) {
        count += jigsaw->pieces[i].laid;
    }
    return count;
}

static PuzzleStatus jigsaw_status(const void *state, const void *level)
{
    (void)level;
    const Jigsaw *jigsaw = state;
    if (jigsaw_laid_count(jigsaw) < jigsaw->piece_count) {
        return PUZZLE_PLAYING;
    }
    JigsawPath path;
    jigsaw_live_path(jigsaw, &path);
    return path.complete ? PUZZLE_SOLVED : PUZZLE_PLAYING;
}

static Refusal check_room(const Jigsaw *jigsaw, int index, Square at)
{
    JigsawBoard board;
    jigsaw_board(jigsaw, &board);
    return board_check_room(&board, &jigsaw->pieces[index], at, index);
}

static Refusal check_undo(const Jigsaw *jigsaw)
{
    if (jigsaw->history_count == 0) {
        return REFUSAL_NOTHING_TO_UNDO;
    }
    /* Only an edited save can leave no room. */
    const JigsawUndo *last = &jigsaw->history[jigsaw->history_count - 1];
    return last->laid ? check_room(jigsaw, last->piece, last->at) : REFUSAL_NONE;
}

static Refusal jigsaw_check(const void *state, const void *level, PuzzleMove move)
{
    const Jigsaw *jigsaw = state;
    if (jigsaw_status(state, level) != PUZZLE_PLAYING) {
        return REFUSAL_PUZZLE_OVER;
    }
    if (move.verb == VERB_UNDO) {
        return check_undo(jigsaw);
    }
    if ((move.verb != VERB_LAY && move.verb != VERB_LIFT) || move.piece < 0 ||
        move.piece >= jigsaw->piece_count) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    if (move.piece >= jigsaw->found) {
        return REFUSAL_PIECE_NOT_FOUND;
    }
    const JigsawPiece *piece = &jigsaw->pieces[move.piece];
    if (move.verb == VERB_LIFT) {
        return piece->laid ? REFUSAL_NONE : REFUSAL_PIECE_NOT_LAID;
    }
    if (move.x < 0 || move.y < 0 || move.x >= jigsaw->width || move.y >= jigsaw->height) {
        return REFUSAL_OFF_BOARD;
    }
    const Square at = {move.x, move.y};
    return piece->laid && square_equal(piece->at, at) ? REFUSAL_PIECE_UNMOVED
                                                      : check_room(jigsaw, move.piece, at);
}

static void remember_piece(Jigsaw *jigsaw, int index)
{
    if (jigsaw->history_count == JIGSAW_UNDO_DEPTH) {
        jigsaw->history_count--;
        memmove(jigsaw->history, jigsaw->history + 1, jigsaw->history_count * sizeof *jigsaw->history);
    }
    const JigsawPiece *piece = &jigsaw->pieces[index];
    jigsaw->history[jigsaw->history_count++] = (JigsawUndo){index, piece->laid, piece->at};
}

static void jigsaw_apply(void *state, const void *level, PuzzleMove move, Events *events)
{
    Jigsaw *jigsaw = state;
    JigsawUndo next = {move.piece};
    if (move.verb == VERB_UNDO) {
        next = jigsaw->history[--jigsaw->history_count];
    } else {
        remember_piece(jigsaw, move.piece);
    }
    if (move.verb == VERB_LAY) {
        next = (JigsawUndo){move.piece, true, {move.x, move.y}};
    }
    jigsaw->pieces[next.piece].laid = next.laid;
    jigsaw->pieces[next.piece].at = next.at;
    events_push(events, EVENT(next.laid ? EVENT_PIECE_LAID : EVENT_PIECE_LIFTED, .index = next.piece));
    if (jigsaw_status(state, level) == PUZZLE_SOLVED) {
        events_push(events, EVENT(EVENT_PUZZLE_SOLVED));
    }
}

static LevelCard jigsaw_card(const void *definition)
{
    const JigsawLevel *level = definition;
    return (LevelCard){level->name ? level->name : level->id, level->tiling.count};
}

static bool jigsaw_suits(const void *state, const void *level)
{
    const Jigsaw *jigsaw = state;
    const Tiling *board = &((const JigsawLevel *)level)->tiling;
    return jigsaw->piece_count == board->count && jigsaw->width == board->width &&
           jigsaw->height == board->height;
}

const PuzzleRules jigsaw_rules = {
    .level_kind = KIND_JIGSAW,
    .default_level = "standard",
    .level_schema = &jigsaw_level_schema,
    .state_schema = &jigsaw_schema,
    .start = jigsaw_deal,
    .suits = jigsaw_suits,
    .card = jigsaw_card,
    .check = jigsaw_check,
    .apply = jigsaw_apply,
    .status = jigsaw_status,
    .hint = jigsaw_hint,
    .report = jigsaw_report,
    .count_solutions = jigsaw_count_solutions,
};
