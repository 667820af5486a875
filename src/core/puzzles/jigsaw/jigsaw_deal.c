/* No search finds a large tiling from an empty board in reasonable time, so a deal starts from the level's
 * own and reshuffles it: lift a few pieces round two spots, and put them back some other way. Two holes let
 * pieces travel across the board. */
#include "puzzles/jigsaw/jigsaw_parts.h"

#include <string.h>

enum {
    HOLE_COUNT = 2,
    HOLE_PIECES = 9,
    ROUNDS_PER_PIECE = 10,
    ROUND_BUDGET = 4000,
    MAX_ROUNDS = 5000,
    /* The holes are searched as one board, the second under the first, so that each is filled in turn. */
    HOLE_SPACING = JIGSAW_MAX_HEIGHT,
};
_Static_assert(HOLE_COUNT *HOLE_SPACING <= SHAPE_MAX_SIDE, "the holes must fit the solver's board");

typedef struct Dealer {
    Rng rng;
    PieceForms kinds[SOLVER_MAX_KINDS];
    int kind_count;
    JigsawSolver *solver;
    Tiling tiling; /* its pieces' kinds are the dealer's, and not families */

    PieceSpot refill[HOLE_COUNT * HOLE_PIECES];
    int refills_seen;
} Dealer;

static void list_kinds(Dealer *dealer, const JigsawLevel *level)
{
    for (int i = 0; i < level->family_count; i++) {
        const PieceForms *family = &level->families[i].kind;
        if (!level->keep_orientations) {
            dealer->kinds[dealer->kind_count++] = *family;
            continue;
        }
        for (int j = 0; j < family->orientation_count; j++) {
            dealer->kinds[dealer->kind_count++] = (PieceForms){{family->orientations[j]}, 1};
        }
    }
}

static PieceSpot placement_turned(const Dealer *dealer, PieceSpot placement, int symmetry)
{
    Square cells[JIGSAW_MAX_PIECE_CELLS];
    const Square extent = {dealer->tiling.width, dealer->tiling.height};
    const Shape image =
        shape_turned(shape_moved(placement.shape, placement.at, cells), symmetry, extent, cells);
    const Square at = shape_corner(image);
    const Shape shape = shape_moved(image, square_minus((Square){0, 0}, at), cells);
    const PieceForms *kind = dealer->kinds;
    while (piece_kind_find(kind, shape) < 0) {
        kind++;
    }
    return (PieceSpot){(int)(kind - dealer->kinds), kind->orientations[piece_kind_find(kind, shape)], at};
}

/* Takes an image of the level's tiling. False if that changes which pieces there are. */
static bool take_tiling(Dealer *dealer, const JigsawLevel *level, int symmetry)
{
    int before[SOLVER_MAX_KINDS] = {0};
    int after[SOLVER_MAX_KINDS] = {0};
    dealer->tiling = level->tiling;
    for (int i = 0; i < dealer->tiling.count; i++) {
        PieceSpot *piece = &dealer->tiling.pieces[i];
        before[placement_turned(dealer, *piece, 0).kind]++;
        *piece = placement_turned(dealer, *piece, symmetry);
        after[piece->kind]++;
    }
    return memcmp(before, after, sizeof before) == 0;
}

/* Moves the `count` pieces nearest to a random spot to the end of the tiling. */
static void gather_hole(Dealer *dealer, int count)
{
    Tiling *tiling = &dealer->tiling;
    const int x = rng_below(&dealer->rng, 2 * tiling->width);
    const int y = rng_below(&dealer->rng, 2 * tiling->height);
    int distances[JIGSAW_MAX_PIECES] = {0};
    for (int i = 0; i < tiling->count; i++) {
        const Square extent = shape_extent(tiling->pieces[i].shape);
        const int across = 2 * tiling->pieces[i].at.x + extent.x - x;
        const int down = 2 * tiling->pieces[i].at.y + extent.y - y;
        distances[i] = across * across + down * down;
    }
    for (int last = tiling->count - 1; last >= tiling->count - count; last--) {
        int nearest = last;
        for (int i = 0; i < last; i++) {
            nearest = distances[i] < distances[nearest] ? i : nearest;
        }
        const PieceSpot piece = tiling->pieces[nearest];
        tiling->pieces[nearest] = tiling->pieces[last];
        distances[nearest] = distances[last];
        tiling->pieces[last] = piece;
    }
}

/* Keeps each refill with an equal chance, without knowing how many are to come. */
static bool consider_refill(void *context, const PieceSpot *placements, int count)
{
    Dealer *dealer = context;
    if (rng_below(&dealer->rng, ++dealer->refills_seen) == 0) {
        memcpy(dealer->refill, placements, count * sizeof *placements);
    }
    return true;
}

static void reshuffle(Dealer *dealer)
{
    Tiling *tiling = &dealer->tiling;
    const int total = tiling->count;
    const int hole_pieces = MIN(HOLE_PIECES, total / 3);
    Square cells[HOLE_COUNT * HOLE_PIECES * JIGSAW_MAX_PIECE_CELLS];
    int counts[SOLVER_MAX_KINDS] = {0};
    Search search = {{cells, 0}, counts, ROUND_BUDGET, .found = consider_refill, .context = dealer};
    for (int hole = 0; hole < HOLE_COUNT; hole++) {
        gather_hole(dealer, hole_pieces);
        for (int i = 0; i < hole_pieces; i++) {
            const PieceSpot piece = tiling->pieces[--tiling->count];
            const Square at = {piece.at.x, piece.at.y + hole * HOLE_SPACING};
            search.board.count += shape_moved(piece.shape, at, cells + search.board.count).count;
            counts[piece.kind]++;
        }
    }
    dealer->refills_seen = 0;
    jigsaw_solver_run(dealer->solver, &search);
    for (int i = 0; dealer->refills_seen > 0 && tiling->count + i < total; i++) {
        PieceSpot *piece = &tiling->pieces[tiling->count + i];
        *piece = dealer->refill[i];
        piece->at.y %= HOLE_SPACING;
    }
    tiling->count = total;
}

static void deal_tiling(Dealer *dealer, const JigsawLevel *level, JigsawPath *cable)
{
    /* The even symmetries keep the board's width and height. */
    if (!take_tiling(dealer, level, 2 * rng_below(&dealer->rng, SYMMETRY_COUNT / 2))) {
        take_tiling(dealer, level, 0);
    }
    const Tiling *tiling = &dealer->tiling;
    for (int round = 1; round <= MAX_ROUNDS; round++) {
        reshuffle(dealer);
        if (round >= ROUNDS_PER_PIECE * tiling->count && !tiling_has_seam(tiling) &&
            !tiling_has_symmetry(tiling) &&
            cable_route(tiling, level->longest_straight, &dealer->rng, cable)) {
            return;
        }
    }
    dealer->tiling = level->tiling;
    cable_route_known(level, cable);
}

void jigsaw_deal(void *state, const void *definition, uint64_t seed)
{
    const JigsawLevel *level = definition;
    Dealer dealer = {.rng = rng_stream(seed, 0, 0)};
    list_kinds(&dealer, level);
    dealer.solver = jigsaw_solver_new(dealer.kinds, dealer.kind_count, SWEEP_ROWS);
    JigsawPath cable;
    deal_tiling(&dealer, level, &cable);
    jigsaw_solver_free(dealer.solver);

    Tiling *tiling = &dealer.tiling;
    rng_shuffle(&dealer.rng, tiling->pieces, tiling->count, sizeof tiling->pieces[0]);
    Jigsaw *jigsaw = state;
    *jigsaw = (Jigsaw){tiling->width, tiling->height, .piece_count = tiling->count, .found = tiling->count};
    for (int i = 0; i < tiling->count; i++) {
        JigsawPiece *piece = &jigsaw->pieces[i];
        piece->outline.count =
            shape_moved(tiling->pieces[i].shape, (Square){0, 0}, piece->outline.cells).count;
        piece->home = tiling->pieces[i].at;
    }
    cable_store(jigsaw, &cable);
    cable_cut(jigsaw);
}
