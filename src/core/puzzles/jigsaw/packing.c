#include "meanderley/packing.h"

#include "base/json.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = SHAPE_MAX_SIDE * SHAPE_MAX_SIDE };

static void check_piece(void *value, Where where, const Reader *reader)
{
    PackingPiece *piece = value;
    Shape shape;
    if (shape_read(&shape, piece->rows, piece->row_count, "shape", where, reader)) {
        piece->kind.orientation_count =
            shape_orientations(shape, piece->turns, reader->arena, piece->kind.orientations);
    }
}

static const Field piece_fields[] = {
    FIELD(PackingPiece, where, .doc = "Its place in the file."),
    FIELD_LIST(PackingPiece, rows, row_count, .key = "shape", .required = true, .codec = &shape_row_codec,
               .doc = "Rows of '#' for a cell and '.' for none."),
    FIELD(PackingPiece, count, .min = 1, .max = MAX_CELLS, .preset = 1, .doc = "Copies, all to be used."),
    FIELD(PackingPiece, turns, .names = turns_names, .preset = TURNS_FREE,
          .doc = "Whether it may turn and mirror, only turn, or do neither."),
};
static const Schema piece_schema = SCHEMA(PackingPiece, piece_fields, .check = check_piece);

static void check_packing(void *value, Where where, const Reader *reader)
{
    Packing *packing = value;
    Shape drawn;
    if (shape_read(&drawn, packing->rows, packing->row_count, "board", where, reader)) {
        Square *cells = arena_new(reader->arena, drawn.count, sizeof *cells);
        packing->board = shape_moved(drawn, square_minus((Square){0, 0}, shape_corner(drawn)), cells);
    }
    if (packing->piece_count == 0) {
        faults_add(reader->faults, where, "there are no pieces");
    } else if (packing->piece_count > SOLVER_MAX_KINDS) {
        faults_add(reader->faults, packing->pieces[SOLVER_MAX_KINDS].where,
                   "there are %d different pieces, and the limit is %d", packing->piece_count,
                   SOLVER_MAX_KINDS);
    }
}

static const char *const file_kinds[] = {"packing", NULL};

static const Field packing_fields[] = {
    FIELD(Packing, where, .doc = "Its place in the file."),
    FIELD(Packing, file_kind, .key = "kind", .required = true, .names = file_kinds,
          .doc = "What the file is."),
    FIELD_LIST(Packing, rows, row_count, .key = "board", .required = true, .codec = &shape_row_codec,
               .doc = "Rows of '#' for a cell to cover and '.' for a hole."),
    FIELD_LIST(Packing, pieces, piece_count, .required = true, .schema = &piece_schema,
               .doc = "What covers it."),
};
const Schema packing_schema = SCHEMA(Packing, packing_fields, .check = check_packing);

static int packing_piece_area(const Packing *packing)
{
    int64_t area = 0;
    for (int i = 0; i < packing->piece_count; i++) {
        area += packing->pieces[i].count * packing->pieces[i].kind.orientations[0].count;
    }
    return (int)MIN(area, INT32_MAX);
}

bool packing_check_area(const Packing *packing, Faults *faults)
{
    const int area = packing_piece_area(packing);
    if (area != packing->board.count) {
        faults_add(faults, packing->where, "the board has %d cells, but the pieces have %d",
                   packing->board.count, area);
    }
    return area == packing->board.count;
}

bool packing_recognise(Source source)
{
    JsonDocument document;
    Faults ignored = {0};
    if (!json_parse(&document, source, &ignored)) {
        faults_free(&ignored);
        return false;
    }
    const char *kind = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(document.root, "kind"));
    const bool meant =
        (kind && strcmp(kind, file_kinds[0]) == 0) || cJSON_HasObjectItem(document.root, "board");
    json_free(&document);
    return meant;
}

void packing_audit(Source source, Faults *faults)
{
    const int64_t budget = 20000000;
    Arena arena = {0};
    Packing packing;
    if (fields_read(&packing_schema, &packing, source, &(Reader){faults, &arena}) &&
        packing_check_area(&packing, faults)) {
        PieceSpot *placements = NULL;
        int count = 0;
        const SearchResult result = packing_solve(&packing, budget, &arena, &placements, &count);
        if (result.end == SEARCH_COMPLETE && result.solutions == 0) {
            faults_add(faults, packing.where, "there is no way to cover the board with these pieces");
        }
    }
    arena_free(&arena);
}

typedef struct Problem {
    const Packing *packing;
    JigsawSolver *solver;
    int counts[SOLVER_MAX_KINDS];
    Search search;
} Problem;

/* False, with nothing to release, if the areas alone rule out a solution. */
static bool problem_open(Problem *problem, const Packing *packing, int64_t budget)
{
    if (packing_piece_area(packing) != packing->board.count) {
        return false;
    }
    *problem = (Problem){packing, .search = {packing->board, problem->counts, budget}};
    PieceForms kinds[SOLVER_MAX_KINDS];
    for (int i = 0; i < packing->piece_count; i++) {
        kinds[i] = packing->pieces[i].kind;
        problem->counts[i] = packing->pieces[i].count;
        problem->search.remember |= problem->counts[i] > 1;
    }
    problem->solver = jigsaw_solver_new(kinds, packing->piece_count, sweep_for(shape_extent(packing->board)));
    return true;
}

typedef struct Kept {
    PieceSpot *placements;
    int count;
} Kept;

static bool keep_first(void *context, const PieceSpot *placements, int count)
{
    Kept *kept = context;
    memcpy(kept->placements, placements, count * sizeof *placements);
    kept->count = count;
    return false;
}

SearchResult packing_solve(const Packing *packing, int64_t budget, Arena *arena, PieceSpot **placements,
                           int *placement_count)
{
    Kept kept = {arena_new(arena, packing->board.count, sizeof *kept.placements)};
    SearchResult result = {SEARCH_COMPLETE};
    Problem problem;
    if (problem_open(&problem, packing, budget)) {
        problem.search.found = keep_first;
        problem.search.context = &kept;
        result = jigsaw_solver_run(problem.solver, &problem.search);
        jigsaw_solver_free(problem.solver);
    }
    *placements = kept.placements;
    *placement_count = kept.count;
    return result;
}

/* Whether turning any solution this way gives another. */
static bool is_symmetry(const Packing *packing, int symmetry)
{
    Square cells[MAX_CELLS];
    const Shape board = packing->board;
    bool holds = shape_compare(shape_turned(board, symmetry, shape_extent(board), cells), board) == 0;
    for (int i = 0; holds && i < packing->piece_count; i++) {
        const PieceForms *kind = &packing->pieces[i].kind;
        for (int j = 0; j < kind->orientation_count; j++) {
            const Shape shape = kind->orientations[j];
            holds &= piece_kind_find(kind, shape_turned(shape, symmetry, shape_extent(shape), cells)) >= 0;
        }
    }
    return holds;
}

typedef struct Symmetries {
    int list[SYMMETRY_COUNT];
    int count;
} Symmetries;

/* How many different images the symmetries make of `placed`, or 0 unless it is the first of them. */
static int images_led_by(Shape placed, const Symmetries *symmetries, Square extent)
{
    Square cells[MAX_CELLS];
    int unmoved = 1;
    for (int i = 1; i < symmetries->count; i++) {
        const int order = shape_compare(shape_turned(placed, symmetries->list[i], extent, cells), placed);
        if (order < 0) {
            return 0;
        }
        unmoved += order == 0;
    }
    return symmetries->count / unmoved;
}

/* Adds the solutions that have a piece on the cells of `placed`, `images` times over. */
static void count_round(Problem *problem, Shape placed, int images, SearchResult *total)
{
    const Shape board = problem->packing->board;
    Square rest[MAX_CELLS];
    int rest_count = 0;
    for (int i = 0; i < board.count; i++) {
        if (shape_find(placed, board.cells[i]) < 0) {
            rest[rest_count++] = board.cells[i];
        }
    }
    /* Where the piece hangs off the board, the areas differ and the search finds nothing. */
    Search search = problem->search;
    search.board = (Shape){rest, rest_count};
    search.budget -= total->tried;
    const SearchResult result = jigsaw_solver_run(problem->solver, &search);
    *total =
        (SearchResult){result.end, total->solutions + images * result.solutions, total->tried + result.tried};
}

/* Lays the pivot first, and only in one of each set of places that the symmetries make alike. */
static SearchResult count_by_symmetry(Problem *problem, int pivot, const Symmetries *symmetries)
{
    const PieceForms *kind = &problem->packing->pieces[pivot].kind;
    const Square extent = shape_extent(problem->packing->board);
    SearchResult total = {SEARCH_COMPLETE};
    Square cells[MAX_CELLS];
    problem->counts[pivot] = 0;
    for (int i = 0; i < kind->orientation_count; i++) {
        const Square last = square_minus(extent, shape_extent(kind->orientations[i]));
        for (int y = 0; y <= last.y; y++) {
            for (int x = 0; x <= last.x && total.end == SEARCH_COMPLETE; x++) {
                const Shape placed = shape_moved(kind->orientations[i], (Square){x, y}, cells);
                const int images = images_led_by(placed, symmetries, extent);
                if (images > 0) {
                    count_round(problem, placed, images, &total);
                }
            }
        }
    }
    return total;
}

/* The piece with the fewest orientations has the fewest places to try. */
static int choose_pivot(const Packing *packing)
{
    int pivot = 0;
    for (int i = 1; i < packing->piece_count; i++) {
        if (packing->pieces[i].kind.orientation_count < packing->pieces[pivot].kind.orientation_count) {
            pivot = i;
        }
    }
    return pivot;
}

SearchResult packing_count(const Packing *packing, int64_t budget)
{
    Problem problem;
    if (!problem_open(&problem, packing, budget)) {
        return (SearchResult){SEARCH_COMPLETE};
    }
    Symmetries symmetries = {0};
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (is_symmetry(packing, symmetry)) {
            symmetries.list[symmetries.count++] = symmetry;
        }
    }
    /* With copies, remembering saves more than symmetry would, and there may be no single piece to pivot on.
     */
    const SearchResult result = symmetries.count > 1 && !problem.search.remember
                                    ? count_by_symmetry(&problem, choose_pivot(packing), &symmetries)
                                    : jigsaw_solver_run(problem.solver, &problem.search);
    jigsaw_solver_free(problem.solver);
    return result;
}
