/* A mouse table in a save. */
#include "puzzles/mouse/mouse_parts.h"

static const char *const state_names[] = {"rigid", "free", "held", "snapping", NULL};
static const char *const fate_names[] = {"walking", "fed", "trapped", "caught", NULL};
static const char *const gait_names[] = {"still", "walk", "turn", "blown", NULL};
static const char *const chore_names[] = {"none", "waiting", "carrying", "returning", NULL};

static const Field cell_fields[] = {
    FIELD(SnapCell, x, .doc = "Cells from the west edge."),
    FIELD(SnapCell, y, .doc = "Cells from the north edge."),
};
static const Schema cell_schema = SCHEMA(SnapCell, cell_fields, .check = NULL);

static const Field tile_fields[] = {
    FIELD(SnapTile, wedge, .doc = "Or else a cube."),
    FIELD(SnapTile, state, .names = state_names, .doc = "Whether it is at rest."),
    FIELD(SnapTile, facing, .names = facing_names, .doc = "The way that its slope looks."),
    FIELD(SnapTile, over, .doc = "It was laid on the wedge that it is joined to."),
    FIELD(SnapTile, at, .schema = &cell_schema, .doc = "Its last good place."),
    FIELD(SnapTile, level, .min = SNAP_FLOOR, .max = SNAP_MAX_HEIGHT - 1,
          .doc = "Cubes beneath it; -1 on the floor."),
};
static const Schema tile_schema = SCHEMA(SnapTile, tile_fields, .check = NULL);

static const Field walker_fields[] = {
    FIELD(MouseWalker, meowbot, .doc = "Or else a mouse."),
    FIELD(MouseWalker, fate, .names = fate_names, .doc = "What has become of it."),
    FIELD(MouseWalker, at, .schema = &cell_schema, .doc = "Where it is, or is stepping to."),
    FIELD(MouseWalker, heading, .names = direction_names, .doc = "The way that it will go."),
    FIELD(MouseWalker, gait, .names = gait_names, .doc = "The step under way."),
    FIELD(MouseWalker, from, .schema = &cell_schema, .doc = "Where that began."),
};
static const Schema walker_schema = SCHEMA(MouseWalker, walker_fields, .check = NULL);

static const Field table_fields[] = {
    FIELD_BOUNDED(MouseTable, set.tiles, set.count, .key = "pieces", .schema = &tile_schema,
                  .doc = "Those that move, in the level's order."),
    FIELD_BOUNDED(MouseTable, crowd.walkers, crowd.count, .key = "walkers", .schema = &walker_schema,
                  .doc = "Mice and meowbots, in the level's order."),
    FIELD(MouseTable, crowd.fallen, .key = "fallen", .doc = "A bit for each row of dominoes that is down."),
    FIELD(MouseTable, released, .doc = "The mice are off."),
    FIELD(MouseTable, awake, .doc = "The meowbots are."),
    FIELD(MouseTable, moment, .max = MOUSE_STEP - 1, .doc = "How far the step has gone."),
    FIELD(MouseTable, snapping, .max = MOUSE_SNAP, .doc = "Moments until every piece has snapped."),
    FIELD(MouseTable, doom, .max = MOUSE_DOOM, .doc = "Moments until the level resets."),
    FIELD(MouseTable, moves, .max = TICKS_MAX, .doc = "Good moves made."),
};
static const Schema table_schema = SCHEMA(MouseTable, table_fields, .check = NULL);

static const Field errand_fields[] = {
    FIELD(MouseErrand, tile, .max = SNAP_MAX_TILES - 1, .doc = "The piece."),
    FIELD(MouseErrand, alone, .doc = "Without the wedge that it is joined to."),
    FIELD(MouseErrand, to, .schema = &cell_schema, .doc = "Where it goes."),
    FIELD(MouseErrand, facing, .names = facing_names, .doc = "How it is to lie."),
    FIELD(MouseErrand, wait, .max = MOUSE_MAX_WAIT, .doc = "Steps until it is lifted."),
    FIELD(MouseErrand, hold, .max = MOUSE_MAX_HOLD, .doc = "Steps from then until it is laid."),
};
static const Schema errand_schema = SCHEMA(MouseErrand, errand_fields, .check = NULL);

static const Field game_fields[] = {
    FIELD(MouseGame, dealt_symmetry, .max = MOUSE_SYMMETRIES - 1, .doc = "The seed's turn and mirror."),
    FIELD(MouseGame, symmetry, .max = MOUSE_SYMMETRIES - 1, .doc = "Those in use."),
    FIELD(MouseGame, par, .max = MOUSE_MAX_PAR, .doc = "The solver's number of moves."),
    FIELD(MouseGame, relaxed, .doc = "All goes at half speed, and time can wait."),
    FIELD(MouseGame, stopped, .doc = "The player has stopped time."),
    FIELD(MouseGame, leeway, .max = MOUSE_USUAL_HOLD, .doc = "Steps that may pass before time waits."),
    FIELD(MouseGame, hurried, .doc = "Fast-forward is on."),
    FIELD(MouseGame, table, .schema = &table_schema, .doc = "As it is now."),
    FIELD(MouseGame, chore, .names = chore_names, .doc = "What the table is doing with a piece by itself."),
    FIELD(MouseGame, errand, .schema = &errand_schema, .doc = "The hinted move that it is making."),
    FIELD(MouseGame, before_lift, .schema = &table_schema,
          .doc = "As it was before the held piece was lifted."),
    FIELD_BOUNDED(MouseGame, history, history_count, .schema = &table_schema,
                  .doc = "What undo would restore, oldest first."),
};
const Schema mouse_game_schema = SCHEMA(MouseGame, game_fields, .check = NULL);

static bool table_suits(const MouseTable *table, const MouseLayout *layout)
{
    const MouseTable *start = &layout->start;
    bool suits = table->set.count == start->set.count && table->crowd.count == start->crowd.count &&
                 tile_snap_is_sound(&layout->ground, &table->set);
    for (int i = 0; suits && i < table->set.count; i++) {
        suits = table->set.tiles[i].wedge == start->set.tiles[i].wedge;
    }
    for (int i = 0; suits && i < table->crowd.count; i++) {
        const MouseWalker *walker = &table->crowd.walkers[i];
        suits = walker->meowbot == start->crowd.walkers[i].meowbot &&
                snap_grid_at(&layout->ground, walker->at).height != SNAP_FLOOR &&
                snap_grid_at(&layout->ground, walker->from).height != SNAP_FLOOR;
    }
    return suits;
}

bool mouse_suits(const void *state, const void *level)
{
    const MouseGame *game = state;
    const MouseLayout *layout = mouse_layout(game, level);
    const bool holding = tile_snap_find(&game->table.set, SNAP_HELD) != SNAP_NO_TILE;
    bool suits = table_suits(&game->table, layout) &&
                 (holding ? table_suits(&game->before_lift, layout) : game->chore <= CHORE_WAITING);
    for (int i = 0; i < game->history_count; i++) {
        suits &= table_suits(&game->history[i], layout) &&
                 tile_snap_find(&game->history[i].set, SNAP_HELD) == SNAP_NO_TILE;
    }
    return suits;
}
