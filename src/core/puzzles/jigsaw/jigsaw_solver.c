#include "meanderley/jigsaw_solver.h"

#include "meanderley/rng.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The board is a word for each line of the sweep, with a bit for each open cell. Every orientation of every
 * kind is an option, and sets of options are bit sets too, in banks of 64. An option's anchor is its first
 * cell, which is the one that must land on the first open cell. */
enum {
    BANK_SIZE = 64,
    MAX_BANKS = SOLVER_MAX_KINDS * SYMMETRY_COUNT / BANK_SIZE,
    PROBE_WIDTH = 8,
    PROBE_PATTERNS = 1 << PROBE_WIDTH,
    MEMO_SIZE = 1 << 19,
};

typedef struct Option {
    int kind;
    Shape shape;
    uint64_t *lines;
    int line_count;
    int anchor; /* its bit in the first line */
} Option;

/* A run of cells near the anchor, and for each pattern of open cells there, the options that it lets in. */
typedef struct Probe {
    int line, offset;
    uint64_t admits[PROBE_PATTERNS];
} Probe;

typedef struct Bank {
    Option options[BANK_SIZE];
    int option_count;
    LIST_OF(Probe) probes;
} Bank;

typedef struct KindInfo {
    int bank;
    uint64_t options;
    int area;
} KindInfo;

struct JigsawSolver {
    Sweep sweep;
    KindInfo kinds[SOLVER_MAX_KINDS];
    int kind_count;
    Bank banks[MAX_BANKS];
    int bank_count;
    int most_lines;
    Arena arena;
};

/* Two independent hashes, so that no search is long enough to meet a collision. */
typedef struct MemoKey {
    uint64_t first, second;
} MemoKey;

typedef struct Memo {
    MemoKey key;
    int64_t solutions;
} Memo;

typedef struct Run {
    const JigsawSolver *solver;
    const Search *search;
    uint64_t open[2 * SHAPE_MAX_SIDE]; /* with room for a piece to hang over the end */
    int left[SOLVER_MAX_KINDS];
    uint64_t available[MAX_BANKS];
    PieceSpot *placements;
    int piece_count;
    Memo *memos;
    SearchResult result;
} Run;

int piece_kind_find(const PieceForms *kind, Shape shape)
{
    for (int i = 0; i < kind->orientation_count; i++) {
        if (shape_compare(kind->orientations[i], shape) == 0) {
            return i;
        }
    }
    return -1;
}

/* Converts between the board's axes and the sweep's, either way. */
static Square swept(Square square, Sweep sweep)
{
    return sweep == SWEEP_COLUMNS ? (Square){square.y, square.x} : square;
}

static void add_cells(uint64_t *lines, Shape shape, Sweep sweep)
{
    for (int i = 0; i < shape.count; i++) {
        const Square cell = swept(shape.cells[i], sweep);
        lines[cell.y] |= (uint64_t)1 << cell.x;
    }
}

/* The cells from `start` onwards, where anything off the line is shut. */
static inline unsigned pattern_at(uint64_t line, int start)
{
    const uint64_t shifted = start < 0 ? line << -start : line >> (start & 63);
    return start < 64 ? shifted % PROBE_PATTERNS : 0;
}

static void add_kind(JigsawSolver *solver, const PieceForms *kind)
{
    if (solver->banks[solver->bank_count - 1].option_count + kind->orientation_count > BANK_SIZE) {
        solver->bank_count++;
    }
    Bank *bank = &solver->banks[solver->bank_count - 1];
    KindInfo *info = &solver->kinds[solver->kind_count];
    *info = (KindInfo){.bank = solver->bank_count - 1, .area = kind->orientations[0].count};
    for (int i = 0; i < kind->orientation_count; i++) {
        Option option = {.kind = solver->kind_count, .shape = kind->orientations[i]};
        option.line_count = (uint8_t)swept(shape_extent(option.shape), solver->sweep).y;
        option.lines = arena_new(&solver->arena, option.line_count, sizeof *option.lines);
        add_cells(option.lines, option.shape, solver->sweep);
        option.anchor = __builtin_ctzll(option.lines[0]);
        solver->most_lines = MAX(solver->most_lines, option.line_count);
        info->options |= (uint64_t)1 << bank->option_count;
        bank->options[bank->option_count++] = option;
    }
    solver->kind_count++;
}

static unsigned option_needs(const Option *option, int line, int offset)
{
    return line < option->line_count ? pattern_at(option->lines[line], option->anchor + offset) : 0;
}

static void add_probe(Bank *bank, int line, int offset)
{
    Probe probe = {.line = line, .offset = offset};
    for (int i = 0; i < bank->option_count; i++) {
        const unsigned needs = option_needs(&bank->options[i], line, offset);
        for (unsigned open = needs; open < PROBE_PATTERNS; open = (open + 1) | needs) {
            probe.admits[open] |= (uint64_t)1 << i;
        }
    }
    LIST_PUSH(bank->probes, probe);
}

static void add_probes(Bank *bank, int line)
{
    int offset = 1 - SHAPE_MAX_SIDE;
    while (offset < SHAPE_MAX_SIDE) {
        unsigned needs = 0;
        for (int i = 0; i < bank->option_count; i++) {
            needs |= option_needs(&bank->options[i], line, offset);
        }
        if (needs) {
            offset += __builtin_ctz(needs);
            add_probe(bank, line, offset);
        }
        offset += PROBE_WIDTH;
    }
}

JigsawSolver *jigsaw_solver_new(const PieceForms *kinds, int kind_count, Sweep sweep)
{
    assert(kind_count <= SOLVER_MAX_KINDS);
    JigsawSolver *solver = memory_new(1, sizeof *solver);
    solver->sweep = sweep;
    solver->bank_count = 1;
    for (int i = 0; i < kind_count; i++) {
        add_kind(solver, &kinds[i]);
    }
    for (int i = 0; i < solver->bank_count; i++) {
        for (int line = 0; line < solver->most_lines; line++) {
            add_probes(&solver->banks[i], line);
        }
    }
    return solver;
}

void jigsaw_solver_free(JigsawSolver *solver)
{
    for (int i = 0; i < solver->bank_count; i++) {
        free(solver->banks[i].probes.items);
    }
    arena_free(&solver->arena);
    free(solver);
}

static inline uint64_t options_that_fit(const Run *run, int bank_index, Square anchor)
{
    const Bank *bank = &run->solver->banks[bank_index];
    uint64_t options = run->available[bank_index];
    for (int i = 0; i < bank->probes.count; i++) {
        const Probe *probe = &bank->probes.items[i];
        options &= probe->admits[pattern_at(run->open[anchor.y + probe->line], anchor.x + probe->offset)];
    }
    return options;
}

static inline void toggle_cells(Run *run, const Option *option, Square at)
{
    for (int i = 0; i < option->line_count; i++) {
        run->open[at.y + i] ^= option->lines[i] << at.x;
    }
}

static MemoKey key_with(MemoKey key, uint64_t value)
{
    return (MemoKey){hash_mix(key.first, value), hash_mix(key.second, ~value)};
}

/* Earlier lines are full, and no piece has yet reached beyond `most_lines` from this one. */
static MemoKey remainder_key(const Run *run, int line)
{
    MemoKey key = key_with((MemoKey){1, 2}, line);
    for (int i = 0; i < run->solver->most_lines; i++) {
        key = key_with(key, run->open[line + i]);
    }
    for (int kind = 0; kind < run->solver->kind_count; kind++) {
        key = key_with(key, run->left[kind]);
    }
    return key;
}

static int64_t cover(Run *run, int line, int depth);

static inline int64_t try_option(Run *run, const Option *option, Square anchor, int depth)
{
    const Search *search = run->search;
    const Square at = {anchor.x - option->anchor, anchor.y};
    const PieceSpot placement = {option->kind, option->shape, swept(at, run->solver->sweep)};
    if (search->lay && !search->lay(search->context, placement)) {
        return 0;
    }
    const KindInfo *kind = &run->solver->kinds[option->kind];
    run->placements[depth] = placement;
    toggle_cells(run, option, at);
    run->available[kind->bank] &= --run->left[option->kind] == 0 ? ~kind->options : UINT64_MAX;

    const int64_t solutions = cover(run, anchor.y, depth + 1);

    run->left[option->kind]++;
    run->available[kind->bank] |= kind->options;
    toggle_cells(run, option, at);
    if (search->lift) {
        search->lift(search->context, placement);
    }
    return solutions;
}

static inline int64_t try_options(Run *run, int line, int depth)
{
    const Square anchor = {__builtin_ctzll(run->open[line]), line};
    int64_t solutions = 0;
    for (int bank = 0; bank < run->solver->bank_count; bank++) {
        uint64_t options = options_that_fit(run, bank, anchor);
        for (; options && run->result.end == SEARCH_COMPLETE; options &= options - 1) {
            const Option *option = &run->solver->banks[bank].options[__builtin_ctzll(options)];
            if (++run->result.tried > run->search->budget) {
                run->result.end = SEARCH_OVER_BUDGET;
            } else if (__builtin_add_overflow(solutions, try_option(run, option, anchor, depth),
                                              &solutions)) {
                run->result.end = SEARCH_TOO_MANY;
            }
        }
    }
    return solutions;
}

static int64_t cover(Run *run, int line, int depth)
{
    const Search *search = run->search;
    if (depth == run->piece_count) {
        if (search->found && !search->found(search->context, run->placements, depth)) {
            run->result.end = SEARCH_STOPPED;
        }
        return 1;
    }
    while (run->open[line] == 0) {
        line++;
    }
    Memo *memo = NULL;
    MemoKey key = {0};
    if (run->memos) {
        key = remainder_key(run, line);
        memo = &run->memos[key.first % MEMO_SIZE];
        if (memo->key.first == key.first && memo->key.second == key.second) {
            return memo->solutions;
        }
    }
    const int64_t solutions = try_options(run, line, depth);
    if (memo) {
        *memo = (Memo){key, solutions};
    }
    return solutions;
}

SearchResult jigsaw_solver_run(const JigsawSolver *solver, const Search *search)
{
    assert(!(search->remember && search->lay));
    Run run = {.solver = solver, .search = search};
    int area = 0;
    for (int i = 0; i < solver->kind_count; i++) {
        const KindInfo *kind = &solver->kinds[i];
        run.left[i] = search->counts[i];
        run.available[kind->bank] |= search->counts[i] > 0 ? kind->options : 0;
        run.piece_count += search->counts[i];
        area += search->counts[i] * kind->area;
    }
    if (area != search->board.count) {
        return run.result;
    }
    add_cells(run.open, search->board, solver->sweep);
    run.placements = memory_new(run.piece_count + 1, sizeof *run.placements);
    run.memos = search->remember ? memory_new(MEMO_SIZE, sizeof *run.memos) : NULL;
    run.result.solutions = cover(&run, 0, 0);
    free(run.memos);
    free(run.placements);
    return run.result;
}
