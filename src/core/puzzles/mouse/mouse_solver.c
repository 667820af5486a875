/* Breadth first, by moves. Waiting is free, so a position stands for all that its walkers go on to, and each
 * of those is marked as seen: a later position that runs into one has nothing more to offer. */
#include "puzzles/mouse/mouse_parts.h"

#include "meanderley/rng.h"

#include <stdlib.h>

enum {
    LONGEST_HOLD = 12, /* steps; a longer hold than usual only lets meowbots go by */
    SHORTEST_WAIT = 2,
    LOOK_AHEAD = 24,
    IDLE_STEPS = 200,
    FIRST_SLOTS = 1 << 12,
};

/* A position is rebuilt from its errands when it is needed, which keeps millions of them small. */
typedef struct Node {
    int parent;
    MouseErrand errand;
    uint8_t span; /* the steps from its first possible lift that no earlier position has seen */
} Node;

typedef struct Position {
    MouseTable table;
    SnapGrid grid;
} Position;

typedef struct Search {
    const MouseLayout *layout;
    const MouseTable *root;
    LIST_OF(Node) nodes;
    uint64_t *seen; /* open addressing; 0 is empty */
    size_t slots, seen_count;
    int steps_walked;
    bool won; /* by the last node */
} Search;

static bool insert(uint64_t *table, size_t slots, uint64_t key)
{
    size_t slot = key >> 1 & (slots - 1);
    while (table[slot] != 0 && table[slot] != key) {
        slot = (slot + 1) & (slots - 1);
    }
    const bool is_new = table[slot] == 0;
    table[slot] = key;
    return is_new;
}

static bool see_first_time(Search *search, uint64_t key)
{
    if (search->seen_count * 3 > search->slots * 2) {
        uint64_t *larger = memory_new(search->slots * 2, sizeof *larger);
        for (size_t i = 0; i < search->slots; i++) {
            if (search->seen[i] != 0) {
                insert(larger, search->slots * 2, search->seen[i]);
            }
        }
        free(search->seen);
        search->seen = larger;
        search->slots *= 2;
    }
    const bool is_new = insert(search->seen, search->slots, key | 1);
    search->seen_count += is_new;
    return is_new;
}

/* A sum, so that like pieces may change places; and the floor is all one place. */
static uint64_t hash_set(const SnapSet *set)
{
    uint64_t sum = 0;
    for (const SnapTile *tile = set->tiles; tile < set->tiles + set->count; tile++) {
        const int place = ((tile->at.y * SNAP_MAX_SIDE + tile->at.x) * SNAP_MAX_HEIGHT + tile->level + 1);
        sum += hash_mix(tile->wedge, tile->level == SNAP_FLOOR ? 0 : place * FACING_COUNT + tile->facing);
    }
    return sum;
}

static uint64_t hash_crowd(uint64_t hash, const MouseCrowd *crowd)
{
    uint64_t packed = 0;
    for (const MouseWalker *walker = crowd->walkers; walker < crowd->walkers + crowd->count; walker++) {
        const int place = (walker->at.y * SNAP_MAX_SIDE + walker->at.x) * DIRECTION_COUNT + walker->heading;
        packed = packed << 10 | (walker->fate == FATE_FED ? 1023 : place);
    }
    return hash_mix(hash + crowd->fallen, packed);
}

static MouseOutcome walk_on(Search *search, Position *position, bool mice, int steps, MouseCells *touched)
{
    const MouseWalk walk = {search->layout, &position->grid, mice, position->table.awake, NULL, touched};
    MouseOutcome outcome = OUTCOME_GOES_ON;
    for (; steps > 0 && outcome == OUTCOME_GOES_ON; steps--) {
        outcome = mouse_step(&walk, &position->table.crowd);
        search->steps_walked++;
    }
    return outcome;
}

static void survey_cell(const Search *search, Position *position, SnapCell cell)
{
    if (snap_grid_at(&position->grid, cell).height != SNAP_FLOOR) {
        position->grid.columns[cell.y][cell.x] =
            tile_snap_column(&search->layout->ground, &position->table.set, cell);
    }
}

static void lift(const Search *search, Position *position, MouseErrand errand)
{
    MouseTable *table = &position->table;
    tile_snap_lift(&table->set, errand.tile, errand.alone);
    table->awake = table->crowd.count > mouse_count_mice(&table->crowd);
    survey_cell(search, position, table->set.tiles[errand.tile].at);
}

/* Lays the piece, and goes on to the first moment at which another could be lifted. */
static MouseOutcome lay(Search *search, Position *position, MouseErrand errand)
{
    if (!tile_snap_drop(&search->layout->ground, &position->table.set, errand.to, errand.facing)) {
        return OUTCOME_MISHAP;
    }
    survey_cell(search, position, errand.to);
    const MouseOutcome outcome = walk_on(search, position, false, position->table.awake, NULL);
    return outcome == OUTCOME_GOES_ON ? walk_on(search, position, true, SHORTEST_WAIT, NULL) : outcome;
}

static int list_errands(const Search *search, int node, MouseErrand *errands)
{
    if (node == 0) {
        return 0;
    }
    const int count = list_errands(search, search->nodes.items[node].parent, errands);
    errands[count] = search->nodes.items[node].errand;
    return count + 1;
}

static void rebuild(Search *search, int node, Position *position)
{
    MouseErrand errands[MOUSE_MAX_PAR];
    const int count = list_errands(search, node, errands);
    position->table = *search->root;
    tile_snap_survey(&position->grid, &search->layout->ground, &position->table.set);
    for (int i = 0; i < count; i++) {
        walk_on(search, position, true, errands[i].wait, NULL);
        lift(search, position, errands[i]);
        walk_on(search, position, false, errands[i].hold, NULL);
        lay(search, position, errands[i]);
    }
}

/* Keeps the node if it wins or leads anywhere new. */
static void follow(Search *search, Position *position, Node node, MouseOutcome outcome)
{
    const uint64_t pieces = hash_set(&position->table.set) + position->table.awake;
    int span = 0;
    while (outcome == OUTCOME_GOES_ON && span < IDLE_STEPS &&
           see_first_time(search, hash_crowd(pieces, &position->table.crowd))) {
        span++;
        outcome = walk_on(search, position, true, 1, NULL);
    }
    node.span = (uint8_t)MIN(span, MOUSE_MAX_WAIT - SHORTEST_WAIT);
    search->won = outcome == OUTCOME_WON;
    if (span > 0 || search->won) {
        LIST_PUSH(search->nodes, node);
    }
}

static void try_cell(Search *search, const Position *holding, Node node)
{
    const SnapSet *set = &holding->table.set;
    const bool turns = tile_snap_is_lone_wedge(set, node.errand.tile) &&
                       snap_grid_at(&holding->grid, node.errand.to).height != SNAP_FLOOR;
    for (int facing = 0; facing < (turns ? FACING_COUNT : 1) && !search->won; facing++) {
        node.errand.facing = turns ? (uint8_t)facing : set->tiles[node.errand.tile].facing;
        if (mouse_check_drop(search->layout, &holding->table, node.errand.to, node.errand.facing) ==
            REFUSAL_NONE) {
            Position position = *holding;
            follow(search, &position, node, lay(search, &position, node.errand));
        }
    }
}

/* `fresh` is NULL, or else the only cells in which a drop now differs from the same drop a step sooner. */
static void try_drops(Search *search, const Position *holding, Node node, const MouseCells *fresh)
{
    const SnapGrid *ground = &search->layout->ground;
    const SnapSet *set = &holding->table.set;
    const SnapCell home = set->tiles[node.errand.tile].at;
    MouseCells ahead = {0};
    Position future = *holding;
    walk_on(search, &future, true, LOOK_AHEAD, &ahead);
    for (int8_t y = 0; y < ground->height; y++) {
        for (int8_t x = 0; ahead.rows[y] >> x; x++) {
            node.errand.to = (SnapCell){x, y};
            if (mouse_cells_have(&ahead, node.errand.to) &&
                (!fresh || mouse_cells_have(fresh, node.errand.to))) {
                try_cell(search, holding, node);
            }
        }
    }
    if (!fresh) {
        node.errand.to = tile_snap_floor_beside(ground, set, home);
        try_cell(search, holding, node);
    }
}

static bool has_live_meowbot(const MouseCrowd *crowd)
{
    bool found = false;
    for (int i = 0; i < crowd->count; i++) {
        found |= crowd->walkers[i].meowbot && crowd->walkers[i].fate == FATE_WALKING;
    }
    return found;
}

static void try_tile(Search *search, const Position *position, Node node, const MouseCells *fresh)
{
    Position holding = *position;
    const bool timed = has_live_meowbot(&position->table.crowd);
    if (timed || (fresh && mouse_cells_have(fresh, position->table.set.tiles[node.errand.tile].at))) {
        fresh = NULL;
    }
    lift(search, &holding, node.errand);
    MouseOutcome outcome = walk_on(search, &holding, false, timed ? MOUSE_USUAL_HOLD : 0, NULL);
    for (int hold = MOUSE_USUAL_HOLD;
         outcome == OUTCOME_GOES_ON && hold <= (timed ? LONGEST_HOLD : MOUSE_USUAL_HOLD); hold += 2) {
        node.errand.hold = (uint8_t)hold;
        try_drops(search, &holding, node, fresh);
        outcome = walk_on(search, &holding, false, timed ? 2 : 0, NULL);
    }
}

static void expand(Search *search, int parent)
{
    Position position;
    rebuild(search, parent, &position);
    const SnapSet *set = &position.table.set;
    const int span = search->nodes.items[parent].span;
    MouseCells fresh = {0};
    for (int wait = 0; wait < span && !search->won; wait++) {
        for (int tile = 0; tile < set->count; tile++) {
            Node node = {parent, {.tile = (uint8_t)tile, .alone = true, .wait = (uint8_t)wait}};
            if (mouse_check_lift(&position.table, tile) != REFUSAL_NONE) {
                continue;
            }
            try_tile(search, &position, node, wait > 0 ? &fresh : NULL);
            node.errand.alone = false;
            if (tile_snap_partner(set, tile) > tile) {
                try_tile(search, &position, node, wait > 0 ? &fresh : NULL);
            }
        }
        fresh = (MouseCells){0};
        walk_on(search, &position, true, 1, &fresh);
    }
}

MouseSolution mouse_solve(const MouseLayout *layout, const MouseTable *table, MouseLimits limits)
{
    Search search = {layout, table, .seen = memory_new(FIRST_SLOTS, sizeof(uint64_t)), .slots = FIRST_SLOTS};
    MouseSolution solution = {MOUSE_UNSOLVABLE};
    Position position;
    rebuild(&search, 0, &position);
    follow(&search, &position, (Node){0}, OUTCOME_GOES_ON);
    for (int node = 0; node < search.nodes.count && !search.won; node++) {
        solution.count = list_errands(&search, node, solution.errands) + 1;
        if (solution.count > MIN(limits.moves, MOUSE_MAX_PAR) || search.steps_walked > limits.budget ||
            (limits.cancelled && limits.cancelled(limits.context))) {
            solution.verdict = MOUSE_OVER_BUDGET;
            break;
        }
        expand(&search, node);
    }
    if (search.won) {
        solution.verdict = MOUSE_SOLVED;
        solution.count = list_errands(&search, search.nodes.count - 1, solution.errands);
        for (int i = 1; i < solution.count; i++) {
            solution.errands[i].wait += SHORTEST_WAIT;
        }
    }
    solution.steps_walked = search.steps_walked;
    free(search.nodes.items);
    free(search.seen);
    return solution;
}

MouseSolution mouse_solve_level(const MouseLayout *layout)
{
    return mouse_solve(layout, &layout->start, (MouseLimits){MOUSE_MAX_PAR, MOUSE_SOLVER_BUDGET});
}

bool mouse_solves_itself(const MouseLayout *layout)
{
    Search search = {layout, &layout->start};
    Position waiting;
    rebuild(&search, 0, &waiting);
    for (int delay = 0; delay <= MOUSE_MAX_WAIT; delay++) {
        Position position = waiting;
        if (walk_on(&search, &position, true, IDLE_STEPS, NULL) == OUTCOME_WON) {
            return true;
        }
        if (walk_on(&search, &waiting, false, 1, NULL) != OUTCOME_GOES_ON) {
            break;
        }
        waiting.table.awake = true;
    }
    return false;
}
