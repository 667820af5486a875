#include "screens/mystery/mystery_pages.h"

#include "meanderley/house.h"
#include "puzzles/locks/lock_art.h"

#include <stdlib.h>

void recipe_draw(App *app, Recipe recipe, Rect rect)
{
    const Riddle riddle = mystery_riddle(session_game(app->session), app->content, recipe.lock);
    clue_draw(&app->ui, &riddle.clues[recipe.clue], content_lock(app->content, recipe.lock)->seal, rect);
}

const char *recipe_name(const App *app, Recipe recipe)
{
    return content_lock(app->content, recipe.lock)->clues[recipe.clue].name;
}

/* As the crow flies, since a house may have several rooms of one name. */
static const char *bearing_words(Ui *ui, Cell offset)
{
    const char *down =
        UI_FORMAT(ui, offset.y < 0 ? "where.north" : "where.south", {"count", .number = abs(offset.y)});
    const char *across =
        UI_FORMAT(ui, offset.x < 0 ? "where.west" : "where.east", {"count", .number = abs(offset.x)});
    return offset.x == 0 ? down : offset.y == 0 ? across : ui_printf(ui, "%s, %s", down, across);
}

const char *whereabouts(App *app, Place place)
{
    const Game *game = session_game(app->session);
    if (place == NO_PLACE) {
        return ui_text(&app->ui, "where.undrafted");
    }
    const Cell offset =
        torus_offset(&game->map, game_here(game)->placement.cell, game->rooms[place].placement.cell);
    Route route = {0};
    const char *key = place == game->at                 ? "where.here"
                      : game_route(game, place, &route) ? "where.away"
                                                        : "where.cut_off";
    return UI_FORMAT(&app->ui, key, {"room", game_room_def(game, app->content, place)->name},
                     {"count", .number = route.length}, {"bearing", bearing_words(&app->ui, offset)});
}

Setting lock_setting_left(const App *app, Ref lock)
{
    const LockState *state = &session_game(app->session)->casebook.locks[lock];
    return state->misses > 0 ? state->tried : riddle_at_rest(content_lock(app->content, lock)->riddle);
}
