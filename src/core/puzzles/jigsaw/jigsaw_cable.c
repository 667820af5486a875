/* The cable first gets an order of pieces, each a neighbour of the last, and then a way across each piece.
 * Since it enters no piece twice, it cannot cross itself. */
#include "puzzles/jigsaw/jigsaw_parts.h"

#include <string.h>

enum { ROUTE_ATTEMPTS = 12, TOUR_STEPS_PER_PIECE = 60 };

/* What makes one way across a piece look better than another. */
enum { SCORE_NOISE = 6, SCORE_CELL = 3, SCORE_TURN = -2, SCORE_TOUCH = -5, IDEAL_CELLS = 4 };

static const char step_letters[] = "nesw";

typedef struct Router {
    const Tiling *tiling;
    PieceGrid grid;
    int8_t neighbours[JIGSAW_MAX_PIECES][4 * JIGSAW_MAX_PIECE_CELLS];
    int neighbour_counts[JIGSAW_MAX_PIECES];
    int tour[JIGSAW_MAX_PIECES];
    int longest_straight;
    Rng *rng;
    JigsawPath *path;
    bool wired[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH];
} Router;

/* The search for a way from the end of the path, across `piece`, to the first cell of `next`. */
typedef struct Crossing {
    int piece, next;
    int start; /* the length of the path before it */
    Square best[JIGSAW_MAX_PIECE_CELLS];
    int best_count, best_score;
} Crossing;

static int piece_at(const Router *router, Square square)
{
    const bool inside = square_within(square, router->tiling->width, router->tiling->height);
    return inside ? router->grid.at[square.y][square.x] : JIGSAW_NO_PIECE;
}

static void list_neighbours(Router *router, int piece)
{
    const PieceSpot placement = router->tiling->pieces[piece];
    int *count = &router->neighbour_counts[piece];
    for (int i = 0; i < placement.shape.count; i++) {
        for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
            const int other = piece_at(router, square_beside(placement_cell(placement, i), side));
            if (other != JIGSAW_NO_PIECE && other != piece &&
                !memchr(router->neighbours[piece], other, *count)) {
                router->neighbours[piece][(*count)++] = (int8_t)other;
            }
        }
    }
}

static bool touches_east_rim(const Tiling *tiling, int piece)
{
    return tiling->pieces[piece].at.x + shape_extent(tiling->pieces[piece].shape).x == tiling->width;
}

/* Grows a chain of pieces. When its end picks a piece already in it, the tail beyond that piece is reversed,
 * which gives the chain a new end and loses nothing. */
static bool plan_tour(Router *router, int first)
{
    const Tiling *tiling = router->tiling;
    int *tour = router->tour;
    int length = 1;
    tour[0] = first;
    for (int step = 0; step < TOUR_STEPS_PER_PIECE * tiling->count; step++) {
        const int end = tour[length - 1];
        if (length == tiling->count && touches_east_rim(tiling, end)) {
            return true;
        }
        const int next =
            (uint8_t)router->neighbours[end][rng_below(router->rng, router->neighbour_counts[end])];
        int place = 0;
        while (place < length && tour[place] != next) {
            place++;
        }
        if (place == length) {
            tour[length++] = next;
        }
        for (int low = place + 1, high = length - 1; low < high; low++, high--) {
            const int piece = tour[low];
            tour[low] = tour[high];
            tour[high] = piece;
        }
    }
    return false;
}

/* How many cells at the end of the path lie in a line. */
static int straight_run(const JigsawPath *path)
{
    const Square last = path->squares[path->count - 1];
    const bool level = last.y == path->squares[path->count - 2].y;
    int run = 2;
    while (run < path->count && (level ? path->squares[path->count - 1 - run].y == last.y
                                       : path->squares[path->count - 1 - run].x == last.x)) {
        run++;
    }
    return run;
}

static bool is_wired(const Router *router, Square square)
{
    return piece_at(router, square) != JIGSAW_NO_PIECE && router->wired[square.y][square.x];
}

static int wired_beside(const Router *router, Square square)
{
    int count = 0;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        count += is_wired(router, square_beside(square, side));
    }
    return count;
}

static void offer_crossing(Router *router, Crossing *crossing, int score)
{
    const int count = router->path->count - crossing->start;
    score += SCORE_CELL * MIN(count, 2 * IDEAL_CELLS - count) + rng_below(router->rng, SCORE_NOISE);
    if (crossing->best_count == 0 || score > crossing->best_score) {
        memcpy(crossing->best, router->path->squares + crossing->start, count * sizeof *crossing->best);
        crossing->best_count = count;
        crossing->best_score = score;
    }
}

static void explore(Router *router, Crossing *crossing, int score)
{
    JigsawPath *path = router->path;
    const Square here = path->squares[path->count - 1];
    router->wired[here.y][here.x] = true;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        const Square ahead = square_beside(here, side);
        const int piece = piece_at(router, ahead);
        if (is_wired(router, ahead) || (piece == JIGSAW_NO_PIECE && side != EAST)) {
            continue;
        }
        path->squares[path->count++] = ahead;
        const int run = straight_run(path);
        const int gain = (run == 2) * SCORE_TURN + (wired_beside(router, ahead) - 1) * SCORE_TOUCH;
        if (run <= router->longest_straight && piece == crossing->next) {
            offer_crossing(router, crossing, score + gain);
        } else if (run <= router->longest_straight && piece == crossing->piece) {
            explore(router, crossing, score + gain);
        }
        path->count--;
    }
    router->wired[here.y][here.x] = false;
}

static bool follow_tour(Router *router, Square inlet)
{
    JigsawPath *path = router->path;
    const int count = router->tiling->count;
    memset(router->wired, 0, sizeof router->wired);
    path->squares[0] = inlet;
    path->squares[1] = square_beside(inlet, EAST);
    path->count = 2;
    for (int i = 0; i < count; i++) {
        Crossing crossing = {router->tour[i], i + 1 < count ? router->tour[i + 1] : JIGSAW_NO_PIECE,
                             path->count};
        explore(router, &crossing, 0);
        if (crossing.best_count == 0) {
            return false;
        }
        for (int j = 0; j < crossing.best_count; j++) {
            const Square last = path->squares[path->count - 1];
            router->wired[last.y][last.x] = true;
            path->squares[path->count++] = crossing.best[j];
        }
    }
    path->complete = true;
    return true;
}

bool cable_route(const Tiling *tiling, int longest_straight, Rng *rng, JigsawPath *path)
{
    Router router = {tiling, .longest_straight = longest_straight, .rng = rng, .path = path};
    tiling_grid(tiling, &router.grid);
    for (int piece = 0; piece < tiling->count; piece++) {
        list_neighbours(&router, piece);
    }
    for (int attempt = 0; attempt < ROUTE_ATTEMPTS; attempt++) {
        const Square inlet = {-1, rng_below(rng, tiling->height)};
        if (plan_tour(&router, router.grid.at[inlet.y][0]) && follow_tour(&router, inlet)) {
            return true;
        }
    }
    return false;
}

bool cable_route_known(const JigsawLevel *level, JigsawPath *path)
{
    Rng rng = rng_stream(0, 0, 0);
    return cable_route(&level->tiling, level->longest_straight, &rng, path);
}

void cable_store(Jigsaw *jigsaw, const JigsawPath *path)
{
    jigsaw->inlet = path->squares[0];
    for (int i = 1; i < path->count; i++) {
        jigsaw->cable[i - 1] = step_letters[square_towards(path->squares[i - 1], path->squares[i])];
    }
    jigsaw->cable[path->count - 1] = '\0';
}

void jigsaw_dealt_path(const Jigsaw *jigsaw, JigsawPath *path)
{
    path->squares[0] = jigsaw->inlet;
    path->count = 1;
    path->complete = true;
    for (const char *step = jigsaw->cable; *step; step++, path->count++) {
        const Direction direction = (Direction)(strchr(step_letters, *step) - step_letters);
        path->squares[path->count] = square_beside(path->squares[path->count - 1], direction);
    }
}

void cable_cut(Jigsaw *jigsaw)
{
    JigsawPath path;
    jigsaw_dealt_path(jigsaw, &path);
    Sides sides[JIGSAW_MAX_HEIGHT][JIGSAW_MAX_WIDTH] = {0};
    for (int i = 1; i < path.count - 1; i++) {
        const Square cell = path.squares[i];
        sides[cell.y][cell.x] = sides_only(square_towards(cell, path.squares[i - 1])) |
                                sides_only(square_towards(cell, path.squares[i + 1]));
    }
    for (int index = 0; index < jigsaw->piece_count; index++) {
        JigsawPiece *piece = &jigsaw->pieces[index];
        for (int i = 0; i < piece->outline.count; i++) {
            const Square cell = square_plus(piece->outline.cells[i], piece->home);
            piece->sides[i] = sides[cell.y][cell.x];
        }
    }
}
