/* The mouse table's moves and its clock. */
#include "puzzles/mouse/mouse_parts.h"

#include <string.h>

enum { USUAL_PACE = 2, RELAXED_PACE = 1, HURRIED_PACE = 7, NEAR_PAR = 2 };

/* A guide's `value` holds these from its lowest bit up. */
enum { ALONE_SHIFT = 3, HOLD_SHIFT = 4, WAIT_SHIFT = 8, GUIDE_LIMIT = (MOUSE_MAX_WAIT + 1) << WAIT_SHIFT };

PuzzleMove mouse_guide(MouseErrand errand)
{
    const int value =
        errand.facing | errand.alone << ALONE_SHIFT | errand.hold << HOLD_SHIFT | errand.wait << WAIT_SHIFT;
    return (PuzzleMove){VERB_GUIDE, errand.tile, errand.to.x, errand.to.y, (int16_t)value};
}

static SnapCell cell_of(PuzzleMove move)
{
    return (SnapCell){(int8_t)CLAMP(move.x, INT8_MIN, INT8_MAX), (int8_t)CLAMP(move.y, INT8_MIN, INT8_MAX)};
}

MouseErrand mouse_errand_of(PuzzleMove guide)
{
    return (MouseErrand){.tile = (uint8_t)guide.piece,
                         .alone = guide.value >> ALONE_SHIFT & 1,
                         .to = cell_of(guide),
                         .facing = guide.value & (FACING_COUNT - 1),
                         .wait = (uint8_t)(guide.value >> WAIT_SHIFT),
                         .hold = guide.value >> HOLD_SHIFT & MOUSE_MAX_HOLD};
}

static void start(void *state, const void *definition, uint64_t seed)
{
    const MouseLevel *level = definition;
    MouseGame *game = state;
    *game = (MouseGame){.dealt_symmetry = seed % MOUSE_SYMMETRIES,
                        .par = (uint8_t)level->par,
                        .table = level->layouts[0].start};
    if (level->par == 0) {
        const MouseSolution solution = mouse_solve_level(&level->layouts[0]);
        game->par = solution.verdict == MOUSE_SOLVED ? (uint8_t)solution.count : 0;
    }
}

static void set_terms(void *state, const void *level, PuzzleTerms terms)
{
    MouseGame *game = state;
    game->relaxed = terms.relaxed;
    game->symmetry = terms.in_house ? game->dealt_symmetry : 0;
    game->table = mouse_layout(game, level)->start;
}

static PuzzleStatus status(const void *state, const void *level)
{
    (void)level;
    const MouseCrowd *crowd = &((const MouseGame *)state)->table.crowd;
    return mouse_count_fed(crowd) == mouse_count_mice(crowd) ? PUZZLE_SOLVED : PUZZLE_PLAYING;
}

static bool is_holding(const MouseTable *table)
{
    return tile_snap_find(&table->set, SNAP_HELD) != SNAP_NO_TILE;
}

static bool mice_may_walk(const MouseTable *table)
{
    return table->released && !is_holding(table) && table->snapping == 0;
}

static bool has_walkers_about(const MouseTable *table)
{
    return table->awake || mice_may_walk(table);
}

bool mouse_time_waits(const MouseGame *game)
{
    return game->relaxed && game->leeway == 0 && game->chore == CHORE_NONE &&
           (game->stopped || is_holding(&game->table));
}

Refusal mouse_check_lift(const MouseTable *table, int tile)
{
    const Refusal refusal = table->doom > 0 ? REFUSAL_NOT_NOW : tile_snap_check_lift(&table->set, tile);
    return refusal == REFUSAL_NONE && mouse_crowd_is_in(&table->crowd, table->set.tiles[tile].at)
               ? REFUSAL_WALKER_THERE
               : refusal;
}

Refusal mouse_check_drop(const MouseLayout *layout, const MouseTable *table, SnapCell cell, int facing)
{
    const Refusal refusal =
        table->doom > 0 ? REFUSAL_NOT_NOW : tile_snap_check_drop(&layout->ground, &table->set, cell, facing);
    return refusal == REFUSAL_NONE && mouse_crowd_is_in(&table->crowd, cell) ? REFUSAL_WALKER_THERE : refusal;
}

static Refusal check_guide(const MouseTable *table, PuzzleMove move)
{
    if (move.piece < 0 || move.piece >= table->set.count || move.value < 0 || move.value >= GUIDE_LIMIT) {
        return REFUSAL_NO_SUCH_MOVE;
    }
    return is_holding(table) ? REFUSAL_HAND_FULL : table->doom > 0 ? REFUSAL_NOT_NOW : REFUSAL_NONE;
}

static Refusal check(const void *state, const void *level, PuzzleMove move)
{
    const MouseGame *game = state;
    const MouseTable *table = &game->table;
    if (status(state, level) != PUZZLE_PLAYING) {
        return REFUSAL_PUZZLE_OVER;
    }
    switch (move.verb) {
    case VERB_LIFT:
        return mouse_check_lift(table, move.piece);
    case VERB_LAY:
        return mouse_check_drop(mouse_layout(game, level), table, cell_of(move), move.value);
    case VERB_RETURN:
        return is_holding(table) ? REFUSAL_NONE : REFUSAL_HAND_EMPTY;
    case VERB_GUIDE:
        return check_guide(table, move);
    case VERB_GO:
        return table->released && !game->stopped ? REFUSAL_MICE_ARE_OFF : REFUSAL_NONE;
    case VERB_STEP:
        return game->relaxed ? REFUSAL_NONE : REFUSAL_NOT_RELAXED;
    case VERB_UNDO:
        return game->history_count > 0 ? REFUSAL_NONE : REFUSAL_NOTHING_TO_UNDO;
    case VERB_HURRY:
    case VERB_RESTART:
        return REFUSAL_NONE;
    default:
        return REFUSAL_NO_SUCH_MOVE;
    }
}

static void lift(MouseGame *game, int tile, bool alone, Events *events)
{
    MouseTable *table = &game->table;
    game->before_lift = *table;
    tile_snap_lift(&table->set, tile, alone);
    events_push(events, EVENT(EVENT_PIECE_LIFTED, .index = tile));
    if (!table->awake && table->crowd.count > mouse_count_mice(&table->crowd)) {
        table->awake = true;
        events_push(events, EVENT(EVENT_MEOWBOTS_WOKE));
    }
}

static void release_mice(MouseTable *table, Events *events)
{
    if (!table->released) {
        table->released = true;
        events_push(events, EVENT(EVENT_MICE_RELEASED));
    }
}

static void remember(MouseGame *game, const MouseTable *table)
{
    if (game->history_count == MOUSE_MAX_UNDOS) {
        memmove(game->history, game->history + 1, --game->history_count * sizeof *table);
    }
    game->history[game->history_count++] = *table;
}

static void let_go(MouseGame *game)
{
    game->chore = CHORE_NONE;
    game->leeway = 0;
    game->before_lift = (MouseTable){0};
    game->table.snapping = MOUSE_SNAP;
}

static void lay(MouseGame *game, const MouseLayout *layout, SnapCell cell, int facing, Events *events)
{
    MouseTable *table = &game->table;
    const int tile = tile_snap_find(&table->set, SNAP_HELD);
    const bool counts = tile_snap_drop(&layout->ground, &table->set, cell, facing);
    const bool on_floor = table->set.tiles[tile].state == SNAP_FREE;
    events_push(events, EVENT(on_floor ? EVENT_BLOCK_FELL : EVENT_BLOCK_SNAPPED, .index = tile));
    if (counts) {
        remember(game, &game->before_lift);
        table->moves = MIN(table->moves + 1, TICKS_MAX);
        release_mice(table, events);
    }
    let_go(game);
}

/* It hangs in the air for as long as a meowbot is in its place. */
static void try_return(MouseGame *game)
{
    MouseTable *table = &game->table;
    game->chore = CHORE_RETURNING;
    if (!mouse_crowd_is_in(&table->crowd, table->set.tiles[tile_snap_find(&table->set, SNAP_HELD)].at)) {
        tile_snap_return(&table->set);
        let_go(game);
    }
}

static void reset_to(MouseGame *game, const MouseTable *table, Events *events)
{
    let_go(game);
    game->table = *table;
    game->table.released = false;
    game->hurried = false;
    game->stopped = game->relaxed && table->awake;
    events_push(events, EVENT(EVENT_TABLE_RESET));
}

/* A hand that is full keeps time waiting by itself, and the mice with it. */
static void step_time(MouseGame *game, Events *events)
{
    game->leeway = mouse_time_waits(game) || !has_walkers_about(&game->table);
    if (!is_holding(&game->table)) {
        game->stopped = true;
        if (game->leeway > 0) {
            release_mice(&game->table, events);
        }
    }
    events_push(events, EVENT(EVENT_PACE_CHANGED));
}

static void apply(void *state, const void *level, PuzzleMove move, Events *events)
{
    MouseGame *game = state;
    const MouseLayout *layout = mouse_layout(game, level);
    switch (move.verb) {
    case VERB_LIFT:
        game->chore = CHORE_NONE;
        lift(game, move.piece, move.value == 1, events);
        game->leeway = game->relaxed && game->table.awake ? MOUSE_USUAL_HOLD : 0;
        break;
    case VERB_LAY:
        lay(game, layout, cell_of(move), move.value, events);
        break;
    case VERB_RETURN:
        events_push(events, EVENT(EVENT_BLOCK_RETURNED));
        try_return(game);
        break;
    case VERB_GUIDE:
        game->chore = CHORE_WAITING;
        game->stopped = false;
        game->errand = mouse_errand_of(move);
        game->table.released |= game->errand.wait > 0;
        events_push(events, EVENT(EVENT_TABLE_GUIDED));
        break;
    case VERB_GO:
        game->stopped = false;
        release_mice(&game->table, events);
        events_push(events, EVENT(EVENT_PACE_CHANGED));
        break;
    case VERB_STEP:
        step_time(game, events);
        break;
    case VERB_HURRY:
        game->hurried = move.value != 0;
        events_push(events, EVENT(EVENT_PACE_CHANGED));
        break;
    case VERB_UNDO:
        reset_to(game, &game->history[--game->history_count], events);
        break;
    default:
        reset_to(game, &layout->start, events);
    }
}

/* Between steps. An errand that can no longer be run is given up. */
static void run_errand(MouseGame *game, const MouseLayout *layout, Events *events)
{
    MouseErrand *errand = &game->errand;
    if (game->chore == CHORE_WAITING && errand->wait > 0) {
        errand->wait--;
    } else if (game->chore == CHORE_WAITING) {
        game->chore =
            mouse_check_lift(&game->table, errand->tile) == REFUSAL_NONE ? CHORE_CARRYING : CHORE_NONE;
        if (game->chore == CHORE_CARRYING) {
            lift(game, errand->tile, errand->alone, events);
        }
    } else if (game->chore == CHORE_CARRYING && errand->hold > 1) {
        errand->hold--;
    } else if (game->chore == CHORE_CARRYING) {
        if (mouse_check_drop(layout, &game->table, errand->to, errand->facing) == REFUSAL_NONE) {
            lay(game, layout, errand->to, errand->facing, events);
        } else {
            try_return(game);
        }
    }
}

static void begin_step(MouseGame *game, const MouseLayout *layout, Events *events)
{
    MouseTable *table = &game->table;
    game->leeway -= game->leeway > 0;
    if (table->snapping == 0 || game->chore == CHORE_CARRYING) {
        run_errand(game, layout, events);
    }
    SnapGrid grid;
    tile_snap_survey(&grid, &layout->ground, &table->set);
    mouse_set_off(&(MouseWalk){layout, &grid, mice_may_walk(table), table->awake, events}, &table->crowd);
    if (mice_may_walk(table) && !game->hurried) {
        events_push(events, EVENT(EVENT_MICE_STEPPED));
    }
}

static void pass_moment(MouseGame *game, const MouseLayout *layout, Events *events)
{
    MouseTable *table = &game->table;
    if (table->doom > 0) {
        if (--table->doom == 0) {
            reset_to(game, &layout->start, events);
        }
        return;
    }
    if (table->moment == 0) {
        begin_step(game, layout, events);
    }
    if (table->snapping > 0 && --table->snapping == 0) {
        tile_snap_settle(&table->set);
    }
    if (game->chore == CHORE_RETURNING) {
        try_return(game);
    }
    table->moment = (table->moment + 1) % MOUSE_STEP;
    const MouseOutcome outcome = table->moment == 0
                                     ? mouse_arrive(&(MouseWalk){layout, .events = events}, &table->crowd)
                                     : OUTCOME_GOES_ON;
    if (outcome == OUTCOME_MISHAP) {
        table->doom = MOUSE_DOOM;
    } else if (outcome == OUTCOME_WON) {
        events_push(events, EVENT(EVENT_PUZZLE_SOLVED));
    }
}

static bool is_between_steps(const MouseTable *table)
{
    return table->moment == 0 && table->snapping == 0 && table->doom == 0;
}

static bool running(const void *state, const void *level)
{
    const MouseGame *game = state;
    const MouseTable *table = &game->table;
    return status(state, level) == PUZZLE_PLAYING &&
           (!is_between_steps(table) || (has_walkers_about(table) && !mouse_time_waits(game)) ||
            game->chore != CHORE_NONE);
}

/* Fast-forward gives way while the player holds a piece, and for a mishap. */
static void tick(void *state, const void *level, Events *events)
{
    MouseGame *game = state;
    const bool hurries =
        game->hurried && game->table.doom == 0 && (game->chore != CHORE_NONE || !is_holding(&game->table));
    const int pace = hurries ? HURRIED_PACE : game->relaxed ? RELAXED_PACE : USUAL_PACE;
    for (int i = 0; i < pace && running(state, level); i++) {
        pass_moment(game, mouse_layout(game, level), events);
    }
}

bool mouse_finish_step(MouseGame *game, const MouseLevel *level)
{
    while (!is_between_steps(&game->table) && game->table.doom == 0 && running(game, level)) {
        pass_moment(game, mouse_layout(game, level), NULL);
    }
    return game->table.doom == 0 && status(game, level) == PUZZLE_PLAYING;
}

static PuzzleResult result(const void *state, const void *level)
{
    const MouseGame *game = state;
    const int over = game->table.moves - game->par;
    const int grade = over <= 0 ? GRADE_MAX : over <= NEAR_PAR ? 2 : 1;
    return (PuzzleResult){game->table.moves, status(state, level) == PUZZLE_SOLVED ? grade : 0};
}

static LevelCard card(const void *definition)
{
    const MouseLevel *level = definition;
    return (LevelCard){level->name, level->number};
}

const PuzzleRules mouse_rules = {
    .level_kind = KIND_MOUSE,
    .default_level = "in_the_way",
    .level_schema = &mouse_level_schema,
    .state_schema = &mouse_game_schema,
    .start = start,
    .set_terms = set_terms,
    .suits = mouse_suits,
    .check = check,
    .apply = apply,
    .tick = tick,
    .running = running,
    .status = status,
    .result = result,
    .fewer_is_better = true,
    .card = card,
    .hint = mouse_hint,
    .report = mouse_report,
    .prove = mouse_prove,
};
