#include "puzzles/jigsaw/jigsaw_parts.h"

#include <string.h>

/* The cable prunes so hard that, with this few pieces left, every way of finishing can be tried at once. */
enum { ENDGAME_PIECES = 24, SEARCH_BUDGET = 300000000 };

/* A search for the ways to win from a position without moving what is laid. */
typedef struct Finisher {
    const Jigsaw *jigsaw;
    JigsawBoard board;
    Square *goals; /* by piece; if given, it takes the first win and the search stops */
    int64_t wins;
} Finisher;

static bool finisher_lay(void *context, PieceSpot placement)
{
    Finisher *finisher = context;
    const JigsawPiece *piece = &finisher->jigsaw->pieces[placement.kind];
    if (!board_cable_agrees(&finisher->board, piece, placement.at)) {
        return false;
    }
    board_lay(&finisher->board, piece, placement.kind, placement.at);
    return true;
}

static void finisher_lift(void *context, PieceSpot placement)
{
    Finisher *finisher = context;
    board_lift(&finisher->board, &finisher->jigsaw->pieces[placement.kind], placement.at);
}

static bool finisher_found(void *context, const PieceSpot *placements, int count)
{
    Finisher *finisher = context;
    JigsawPath path;
    board_trace(&finisher->board, &path);
    if (!path.complete) {
        return true;
    }
    finisher->wins++;
    for (int i = 0; finisher->goals && i < count; i++) {
        finisher->goals[placements[i].kind] = placements[i].at;
    }
    return !finisher->goals;
}

static SearchEnd finisher_run(Finisher *finisher)
{
    const Jigsaw *jigsaw = finisher->jigsaw;
    jigsaw_board(jigsaw, &finisher->board);
    PieceForms kinds[JIGSAW_MAX_PIECES];
    int counts[JIGSAW_MAX_PIECES];
    for (int i = 0; i < jigsaw->piece_count; i++) {
        kinds[i] = (PieceForms){{jigsaw_shape(&jigsaw->pieces[i])}, 1};
        counts[i] = !jigsaw->pieces[i].laid;
    }
    Square cells[JIGSAW_MAX_CELLS];
    Shape gaps = {cells, 0};
    for (int y = 0; y < jigsaw->height; y++) {
        for (int x = 0; x < jigsaw->width; x++) {
            if (finisher->board.piece[y][x] == JIGSAW_NO_PIECE) {
                cells[gaps.count++] = (Square){x, y};
            }
        }
    }
    const Search search = {gaps,         counts,        SEARCH_BUDGET,  false,
                           finisher_lay, finisher_lift, finisher_found, finisher};
    JigsawSolver *solver =
        jigsaw_solver_new(kinds, jigsaw->piece_count, sweep_for((Square){jigsaw->width, jigsaw->height}));
    const SearchEnd end = jigsaw_solver_run(solver, &search).end;
    jigsaw_solver_free(solver);
    return end;
}

int64_t jigsaw_count_solutions(const void *state, const void *level)
{
    (void)level;
    Finisher finisher = {state};
    return finisher_run(&finisher) == SEARCH_COMPLETE ? finisher.wins : -1;
}

static bool are_twins(const JigsawPiece *a, const JigsawPiece *b)
{
    return shape_compare(jigsaw_shape(a), jigsaw_shape(b)) == 0 &&
           memcmp(a->sides, b->sides, a->outline.count * sizeof *a->sides) == 0;
}

/* The dealt solution, except that pieces alike in shape and cable may stand in for each other. */
static void aim_for_homes(const Jigsaw *jigsaw, Square *goals)
{
    for (int i = 0; i < jigsaw->piece_count; i++) {
        goals[i] = jigsaw->pieces[i].home;
    }
    for (int i = 0; i < jigsaw->piece_count; i++) {
        const JigsawPiece *piece = &jigsaw->pieces[i];
        for (int other = 0; piece->laid && other < jigsaw->piece_count; other++) {
            if (square_equal(piece->at, goals[other]) && are_twins(piece, &jigsaw->pieces[other])) {
                goals[other] = goals[i];
                goals[i] = piece->at;
            }
        }
    }
}

static int first_astray(const Jigsaw *jigsaw, const Square *goals)
{
    for (int i = 0; i < jigsaw->piece_count; i++) {
        if (jigsaw->pieces[i].laid && !square_equal(jigsaw->pieces[i].at, goals[i])) {
            return i;
        }
    }
    return JIGSAW_NO_PIECE;
}

/* Aims for a win that keeps every laid piece where it is, if the board is nearly full and there is one. */
static bool aim_for_other_win(const Jigsaw *jigsaw, Square *goals)
{
    if (jigsaw->piece_count - jigsaw_laid_count(jigsaw) > ENDGAME_PIECES) {
        return false;
    }
    Finisher finisher = {jigsaw, .goals = goals};
    finisher_run(&finisher);
    return finisher.wins > 0;
}

/* Of the pieces in the tray, the one that comes first along the cable. */
static int next_to_lay(const Jigsaw *jigsaw, const Square *goals)
{
    JigsawPath path;
    jigsaw_dealt_path(jigsaw, &path);
    int next = JIGSAW_NO_PIECE;
    int next_step = path.count + 1;
    for (int i = 0; i < jigsaw->found; i++) {
        const JigsawPiece *piece = &jigsaw->pieces[i];
        if (piece->laid) {
            continue;
        }
        int step = 0;
        while (step < path.count &&
               shape_find(jigsaw_shape(piece), square_minus(path.squares[step], goals[i])) < 0) {
            step++;
        }
        if (step < next_step) {
            next = i;
            next_step = step;
        }
    }
    return next;
}

bool jigsaw_hint(const void *state, const void *level, PuzzleMove *move)
{
    const Jigsaw *jigsaw = state;
    if (jigsaw_rules.status(state, level) != PUZZLE_PLAYING) {
        return false;
    }
    Square goals[JIGSAW_MAX_PIECES] = {0};
    aim_for_homes(jigsaw, goals);
    int piece = first_astray(jigsaw, goals);
    if (piece == JIGSAW_NO_PIECE || aim_for_other_win(jigsaw, goals)) {
        piece = next_to_lay(jigsaw, goals);
    }
    if (piece == JIGSAW_NO_PIECE) {
        return false;
    }
    *move = (PuzzleMove){VERB_LAY, piece, goals[piece].x, goals[piece].y};
    if (jigsaw_rules.check(state, level, *move) != REFUSAL_NONE) {
        *move = (PuzzleMove){VERB_LIFT, piece};
    }
    return true;
}
