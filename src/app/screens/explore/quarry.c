/* Turning to face a foe that has woken beside the player, or has caught up, and looking it over. */
#include "screens/explore/explore_state.h"
#include "screens/plan/foe_words.h"

#define TURN_SECONDS 0.5F
#define CLEAR_OF_THE_TALK 0.3F /* radians: the sheet of a conversation takes the right of the view */

void quarry_hear(Explore *explore, const Game *game, const Event *event)
{
    const bool met =
        event->kind == EVENT_FOE_STRUCK || event->kind == EVENT_FOE_WARDED || event->kind == EVENT_FOE_WOKE;
    explore->confronted |= met && event->place == game->at;
    explore->lingering |= explore->confronted;
}

void quarry_face(Explore *explore, const Game *game)
{
    Visit *visit = &explore->visit;
    const Lodging *lodging = visit_lodging(visit, game);
    if (!explore->confronted || !lodging || visit->walking) {
        return;
    }
    explore->confronted = false;
    const RoomModel *model = lodging->stored->model;
    vec3s chest = glms_vec3(room_model_stand(model, room_model_spare_stand(model)).col[3]);
    chest.y += 1.2F;
    visit_step_back(visit, TURN_SECONDS);
    const Camera camera = camera_aimed_at(visit->rig.goal, glms_mat4_mulv3(lodging_frame(lodging), chest, 1));
    rig_turn(&visit->rig, camera.yaw - CLEAR_OF_THE_TALK, camera.pitch, TURN_SECONDS);
}

void quarry_describe(const Explore *explore, App *app)
{
    const Visit *visit = &explore->visit;
    if (explore->regards_foe && visit->inspecting && visit->foe.seen && !app->covered) {
        const Foe *foe = &session_game(app->session)->foes[visit->foe.index];
        exhibits_draw_card(&app->ui, content_foe(app->content, foe->kind)->name,
                           foe_words(&app->ui, app->content, foe));
    }
}
