/* The one walker that mice and meowbots share. */
#include "puzzles/mouse/mouse_parts.h"

static void tell(const MouseWalk *walk, EventKind kind, int index, Direction direction)
{
    if (walk->events) {
        events_push(walk->events, EVENT(kind, .index = index, .direction = direction));
    }
}

static SnapColumn look_at(const MouseWalk *walk, SnapCell cell)
{
    const SnapColumn column = snap_grid_at(walk->grid, cell);
    if (walk->touched && column.height != SNAP_FLOOR) {
        walk->touched->rows[cell.y] |= (uint16_t)(1U << cell.x);
    }
    return column;
}

/* The height at which a walker crosses one side of a column, or SNAP_FLOOR where that side is a flat face. */
static int side_height(SnapColumn column, Direction side)
{
    if (column.cap != CAP_WEDGE) {
        return column.height;
    }
    const int turns = ((int)side - column.facing) & 3;
    if (facing_is_ramp(column.facing)) {
        return turns % 2 ? SNAP_FLOOR : column.height + turns / 2;
    }
    return turns < 2 ? column.height : SNAP_FLOOR;
}

int mouse_entry_height(SnapColumn column, Direction going)
{
    return side_height(column, direction_opposite(going));
}

/* The way on for a walker that has `side` at its back. */
static Direction way_on(SnapColumn column, Direction side)
{
    if (column.cap != CAP_WEDGE || facing_is_ramp(column.facing)) {
        return direction_opposite(side);
    }
    return direction_turned(side, (int)side == (column.facing & 3) ? 1 : -1);
}

bool mouse_crowd_is_in(const MouseCrowd *crowd, SnapCell cell)
{
    for (int i = 0; i < crowd->count; i++) {
        if (snap_cell_equal(crowd->walkers[i].at, cell)) {
            return true;
        }
    }
    return false;
}

static int fitting_in(const MouseLayout *layout, SnapCell cell)
{
    return snap_grid_at(&layout->ground, cell).cap == CAP_TAKEN ? layout->fitting_at[cell.y][cell.x] : -1;
}

/* One step in the making. Walkers see the crowd as it was, so that their order makes no difference. */
typedef struct Stride {
    const MouseWalk *walk;
    MouseCrowd *crowd;
    uint32_t fallen_before;
} Stride;

static bool holds_a_meowbot(const MouseCrowd *crowd, SnapCell trap)
{
    for (const MouseWalker *walker = crowd->walkers; walker < crowd->walkers + crowd->count; walker++) {
        if (walker->fate == FATE_TRAPPED && snap_cell_equal(walker->at, trap)) {
            return true;
        }
    }
    return false;
}

/* Dominoes that fall bring down those in line beyond them. */
static void strike_dominoes(const Stride *stride, int fitting, Direction going)
{
    const MouseLayout *layout = stride->walk->layout;
    SnapCell cell = layout->fittings[fitting].at;
    const int8_t height = snap_grid_at(&layout->ground, cell).height;
    if ((layout->fittings[fitting].facing ^ going) & 1) {
        tell(stride->walk, EVENT_DOMINOES_WOBBLED, fitting, going);
    }
    while (fitting >= 0 && layout->fittings[fitting].kind == MOUSE_DOMINOES &&
           !((layout->fittings[fitting].facing ^ going) & 1) && !(stride->fallen_before >> fitting & 1) &&
           snap_grid_at(&layout->ground, cell).height == height) {
        stride->crowd->fallen |= 1U << fitting;
        tell(stride->walk, EVENT_DOMINOES_FELL, fitting, going);
        cell = snap_cell_beside(cell, going);
        fitting = fitting_in(layout, cell);
    }
}

static bool gets_past(const Stride *stride, const MouseWalker *walker, int fitting, Direction going)
{
    const MouseFitting *met = &stride->walk->layout->fittings[fitting];
    switch (met->kind) {
    case MOUSE_CHEESE:
        return !walker->meowbot;
    case MOUSE_TRAP:
        return !holds_a_meowbot(stride->crowd, met->at);
    case MOUSE_DOMINOES:
        if (stride->fallen_before >> fitting & 1) {
            return true;
        }
        strike_dominoes(stride, fitting, going);
        return false;
    default:
        return false;
    }
}

static bool try_step(const Stride *stride, MouseWalker *walker, SnapColumn here, Direction going)
{
    const SnapCell next = snap_cell_beside(walker->at, going);
    const SnapColumn there = look_at(stride->walk, next);
    const int height = side_height(here, going);
    if (height == SNAP_FLOOR || height != mouse_entry_height(there, going) ||
        (there.cap == CAP_TAKEN &&
         !gets_past(stride, walker, fitting_in(stride->walk->layout, next), going))) {
        return false;
    }
    walker->at = next;
    if (there.cap == CAP_WEDGE) {
        walker->heading = (uint8_t)way_on(there, direction_opposite(going));
    }
    return true;
}

/* Draughts that meet, in one cell or head on, cancel out. A wedge is a shelter. */
static bool find_draught(const MouseLayout *layout, SnapCell cell, SnapColumn here, Direction *blowing)
{
    const Sides draughts = layout->draughts[cell.y][cell.x][here.height];
    if (draughts == 0 || sides_count(draughts) > 1 || here.cap == CAP_WEDGE) {
        return false;
    }
    *blowing = (Direction)__builtin_ctz(draughts);
    const SnapCell next = snap_cell_beside(cell, *blowing);
    return snap_grid_at(&layout->ground, next).height != SNAP_FLOOR &&
           !sides_has(layout->draughts[next.y][next.x][here.height], direction_opposite(*blowing));
}

static MouseGait choose_step(const Stride *stride, MouseWalker *walker)
{
    const SnapColumn here = look_at(stride->walk, walker->at);
    Direction blowing;
    if (find_draught(stride->walk->layout, walker->at, here, &blowing) &&
        try_step(stride, walker, here, blowing)) {
        return GAIT_BLOWN;
    }
    if (try_step(stride, walker, here, walker->heading)) {
        return GAIT_WALK;
    }
    walker->heading = (uint8_t)way_on(here, walker->heading);
    return GAIT_TURN;
}

void mouse_set_off(const MouseWalk *walk, MouseCrowd *crowd)
{
    const Stride stride = {walk, crowd, crowd->fallen};
    for (int i = 0; i < crowd->count; i++) {
        MouseWalker *walker = &crowd->walkers[i];
        if (walker->fate == FATE_WALKING && (walker->meowbot ? walk->meowbots : walk->mice)) {
            walker->gait = (uint8_t)choose_step(&stride, walker);
            if (walker->gait != GAIT_WALK) {
                tell(walk, walker->gait == GAIT_TURN ? EVENT_WALKER_TURNED : EVENT_WALKER_BLOWN, i,
                     walker->heading);
            }
        }
    }
}

/* In one cell, or in passing. */
static bool is_caught(const MouseCrowd *crowd, const MouseWalker *mouse)
{
    for (const MouseWalker *other = crowd->walkers; other < crowd->walkers + crowd->count; other++) {
        if (other->meowbot && other->fate == FATE_WALKING &&
            (snap_cell_equal(other->at, mouse->at) ||
             (snap_cell_equal(other->at, mouse->from) && snap_cell_equal(other->from, mouse->at)))) {
            return true;
        }
    }
    return false;
}

static MouseFate find_fate(const MouseLayout *layout, const MouseCrowd *crowd, const MouseWalker *walker)
{
    const int fitting = fitting_in(layout, walker->at);
    const MouseKind met = fitting < 0 ? MOUSE_KIND_COUNT : layout->fittings[fitting].kind;
    return met == MOUSE_TRAP                              ? FATE_TRAPPED
           : met == MOUSE_CHEESE                          ? FATE_FED
           : !walker->meowbot && is_caught(crowd, walker) ? FATE_CAUGHT
                                                          : FATE_WALKING;
}

MouseOutcome mouse_arrive(const MouseWalk *walk, MouseCrowd *crowd)
{
    static const EventKind news[] = {[FATE_FED] = EVENT_MOUSE_FED,
                                     [FATE_TRAPPED] = EVENT_MOUSE_TRAPPED,
                                     [FATE_CAUGHT] = EVENT_MOUSE_CAUGHT};
    bool hungry = false;
    bool mishap = false;
    for (int i = 0; i < crowd->count; i++) {
        MouseWalker *walker = &crowd->walkers[i];
        if (walker->fate == FATE_WALKING) {
            walker->fate = (uint8_t)find_fate(walk->layout, crowd, walker);
            if (walker->fate != FATE_WALKING) {
                tell(walk, walker->meowbot ? EVENT_MEOWBOT_TRAPPED : news[walker->fate], i, walker->heading);
            }
        }
        hungry |= !walker->meowbot && walker->fate != FATE_FED;
        mishap |= !walker->meowbot && walker->fate > FATE_FED;
    }
    for (int i = 0; i < crowd->count; i++) {
        crowd->walkers[i].gait = GAIT_STILL;
        crowd->walkers[i].from = crowd->walkers[i].at;
    }
    return mishap ? OUTCOME_MISHAP : hungry ? OUTCOME_GOES_ON : OUTCOME_WON;
}

int mouse_count_mice(const MouseCrowd *crowd)
{
    int count = 0;
    for (int i = 0; i < crowd->count; i++) {
        count += !crowd->walkers[i].meowbot;
    }
    return count;
}

int mouse_count_fed(const MouseCrowd *crowd)
{
    int count = 0;
    for (int i = 0; i < crowd->count; i++) {
        count += !crowd->walkers[i].meowbot && crowd->walkers[i].fate == FATE_FED;
    }
    return count;
}

void mouse_forecast(MouseForecast *forecast, const MouseLayout *layout, const MouseTable *table)
{
    SnapGrid grid;
    tile_snap_survey(&grid, &layout->ground, &table->set);
    const MouseWalk walk = {layout, &grid, .mice = true, .meowbots = table->awake};
    MouseCrowd crowd = table->crowd;
    MouseOutcome outcome = mouse_arrive(&walk, &crowd);
    forecast->crowds[0] = crowd;
    for (forecast->count = 1; outcome == OUTCOME_GOES_ON && forecast->count < MOUSE_FORECAST_STEPS;) {
        outcome = mouse_step(&walk, &crowd);
        forecast->crowds[forecast->count++] = crowd;
    }
}
