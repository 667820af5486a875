/* Games that begin inside a room, for designers and tests. */
#include "game/floor_plan.h"
#include "game/moves.h"
#include "game/progress.h"

/* Any room with doors all round will do to be seen through a door, or to brick one up. */
static void set_door(Play *play, Direction side, DoorState state)
{
    Game *game = play->game;
    PlacedRoom *here = &game->rooms[game->at];
    here->locked &= ~sides_only(side);
    if (state == DOOR_LOCKED) {
        here->locked |= sides_only(side);
    } else if (state != DOOR_CLOSED) {
        const Ref room = play->estate->start_room;
        Placement beyond = floor_plan_placement(content_room(play->content, room),
                                                torus_beyond(&game->map, here->placement, side), side);
        if (state == DOOR_BRICKED) {
            beyond.doors &= ~sides_only(direction_opposite(side));
        }
        if (torus_fits(&game->map, beyond)) {
            floor_plan_add(game, play->content, room, beyond);
        }
    }
}

/* The way that was asked for, unless the estate has put its target there. */
static void walk_into(Play *play, Ref room, Direction wanted)
{
    Game *game = play->game;
    for (int quarters = 0; quarters < DIRECTION_COUNT; quarters++) {
        const Direction side = direction_turned(wanted, quarters);
        const Placement placement = floor_plan_placement(
            content_room(play->content, room), torus_step(&game->map, play->estate->start, side), side);
        if (torus_fits(&game->map, placement)) {
            floor_plan_open_wall(game, START_PLACE, side);
            /* The room is wanted as its designer left it, with no clue dealt into it. */
            const Casebook casebook = game->casebook;
            moves_build(play, room, placement, side);
            game->casebook = casebook;
            moves_pass_door(play, side);
            return;
        }
    }
}

void game_start_preview(Game *game, const Content *content, const Setup *setup, Preview preview)
{
    Setup alone = *setup;
    alone.kept_count = 0;
    game_start(game, content, &alone);
    Play play = {game, content, game_estate(game, content), NULL};
    if (preview.room == play.estate->target_room) {
        game->at = TARGET_PLACE;
        game->rooms[TARGET_PLACE].entered = true;
        progress_arrive(&play);
    }
    if (preview.room != game_here(game)->room) {
        walk_into(&play, preview.room, preview.heading);
    }
    for (Direction side = NORTH; preview.doors != DOOR_NONE && side < DIRECTION_COUNT; side++) {
        if (game_door(game, game->at, side) != DOOR_NONE &&
            game_neighbour(game, game->at, side) == NO_PLACE) {
            set_door(&play, side, preview.doors);
        }
    }
}

void game_start_in_room(Game *game, const Content *content, const Setup *setup, Ref room)
{
    game_start_preview(game, content, setup, (Preview){.room = room});
}
