#include "screens/plan/door_survey.h"

#include "meanderley/house.h"

DoorSurvey door_survey(const Game *game)
{
    DoorSurvey survey = {0};
    for (int place = 0; place < game->room_count; place++) {
        Sides doors = torus_onward_doors(&game->map, game->rooms[place].placement);
        Route route;
        if (place == game->at) {
            doors &= ~sides_only(game->draft.direction);
        }
        if (doors != 0 && game_route(game, (Place)place, &route)) {
            survey.nearest = survey.count == 0 ? route.length : MIN(survey.nearest, route.length);
            survey.count += sides_count(doors);
            survey.locked += sides_count(doors & game->rooms[place].locked);
        }
    }
    return survey;
}

static const char *other_doors_words(Ui *ui, DoorSurvey survey)
{
    if (survey.count == 0) {
        return ui_text(ui, "draft.last_door");
    }
    const char *way = UI_FORMAT(ui, survey.nearest > 0 ? "draft.way" : "draft.way.here",
                                {"count", .number = survey.nearest});
    return UI_FORMAT(ui, survey.locked > 0 ? "draft.other_doors.locked" : "draft.other_doors",
                     {"count", .number = survey.count}, {"locked", .number = survey.locked}, {"way", way});
}

const char *door_survey_words(App *app)
{
    const Game *game = session_game(app->session);
    const RoomDef *here = game_room_def(game, app->content, game->at);
    return UI_FORMAT(&app->ui, here->triggers >> TRIGGER_DRAFTING & 1 ? "draft.aside.swayed" : "draft.aside",
                     {"room", here->name}, {"info", here->info}, {"number", .number = game->drafts + 1},
                     {"doors", other_doors_words(&app->ui, door_survey(game))});
}
