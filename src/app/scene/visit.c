#include "scene/visit.h"

#include "scene/close_up.h"

#include <string.h>

#define FADE_SECONDS 0.25F
#define HURRY 3.0F /* how much faster a walk goes when the player is already further on */

Visit visit_new(RoomStore *store)
{
    Visit visit = {.store = store, .field = CAMERA_FIELD, .here.place = NO_PLACE};
    rig_place(&visit.rig, (Camera){.field = CAMERA_FIELD});
    return visit;
}

void visit_free(Visit *visit)
{
    poses_free(&visit->poses);
    diorama_free(&visit->diorama);
}

static Camera spot_camera(const Visit *visit, const Lodging *lodging, int index)
{
    const Spot *spot = &lodging->stored->model->spots.items[index];
    return (Camera){glms_mat4_mulv3(lodging_frame(lodging), spot->eye, 1),
                    spot->yaw + direction_yaw(lodging->placement.turn), RESTING_PITCH, visit->field};
}

static const Doorway *doorway_facing(const Lodging *lodging, Direction direction)
{
    return &lodging->stored->model->doorways[room_side_facing(lodging->placement, direction)];
}

static float glide_seconds(float metres)
{
    return 0.35F + 0.05F * metres;
}

static Glide bowed(const Visit *visit, Glide glide)
{
    if (!visit->here.stored) {
        return glide;
    }
    const bool foe_is_here = visit->foe.seen && visit->foe.place == visit->here.place;
    const Obstacles obstacles = {visit->here.stored->model, lodging_frame(&visit->here),
                                 foe_is_here ? visit->foe.bounds : bounds_empty()};
    return glide_bowed(&glide, &obstacles);
}

void visit_fly(Visit *visit, Camera camera, float seconds)
{
    const Glide glide = bowed(visit, glide_straight(visit->rig.camera.eye, camera.eye));
    seconds = seconds > 0 ? seconds : glide_seconds(glide_length(&glide));
    rig_turn(&visit->rig, camera.yaw, camera.pitch, seconds);
    rig_zoom(&visit->rig, camera.field, seconds);
    rig_travel(&visit->rig, &glide, camera.eye, seconds);
}

static void start_walk(Visit *visit, Lodging next, Direction direction)
{
    Camera arrival = spot_camera(visit, &next, doorway_facing(&next, direction_opposite(direction))->spot);
    vec3s gate =
        glms_mat4_mulv3(lodging_frame(&visit->here), doorway_facing(&visit->here, direction)->threshold, 1);
    gate.y = arrival.eye.y;
    const Glide glide = bowed(visit, glide_to_door(visit->rig.camera.eye, gate, direction_vector(direction)));
    const float seconds = glide_seconds(glide_length(&glide) + glms_vec3_distance(gate, arrival.eye));
    rig_travel(&visit->rig, &glide, arrival.eye, seconds);
    rig_turn(&visit->rig, angle_nearest(arrival.yaw, visit->rig.camera.yaw), arrival.pitch, seconds * 0.8F);
    rig_zoom(&visit->rig, arrival.field, seconds * 0.5F);
    visit->next = next;
    visit->walking = true;
    visit->inspecting = false;
}

/* Comes out of the dark, taking the last steps from the door to its spot. */
static void appear(Visit *visit, Lodging lodging, Direction heading)
{
    bool first = visit->here.place == NO_PLACE;
    lodging.origin = glms_vec3_zero();
    const Doorway *doorway = doorway_facing(&lodging, direction_opposite(heading));
    Camera arrival = spot_camera(visit, &lodging, doorway->present ? doorway->spot : 0);
    rig_place(&visit->rig, arrival);
    visit->here = lodging;
    if (!first && doorway->present) {
        visit->rig.camera.eye = glms_vec3_muladds(direction_vector(heading), -0.9F, arrival.eye);
        visit_fly(visit, arrival, 0.4F);
    }
    visit->inspecting = false;
    visit->light = 0;
}

static bool leads_to(const Visit *visit, const Game *game, const Lodging *next, Direction direction)
{
    return game_neighbour(game, visit->here.place, direction) == next->place &&
           game_door(game, visit->here.place, direction) == DOOR_OPEN &&
           doorway_facing(&visit->here, direction)->present &&
           doorway_facing(next, direction_opposite(direction))->present;
}

/* The room may have gained a door, turned or become another. */
static void redress(Visit *visit, Lodging lodging)
{
    bool refurnished = lodging.room != visit->here.room ||
                       lodging.placement.turn != visit->here.placement.turn ||
                       lodging.placement.doors != visit->here.placement.doors;
    visit->here = lodging;
    visit->here.origin = glms_vec3_zero();
    if (refurnished) {
        Camera camera = visit->inspecting ? visit->stood : visit->rig.goal;
        camera.eye = visit_spot(visit, visit_nearest_spot(visit, camera.eye)).eye;
        visit_stand(visit, camera);
    }
}

static void follow(Visit *visit, const Game *game)
{
    bool shown = visit->here.stored != NULL;
    vec3s origin =
        shown ? room_offset(&game->map, visit->here.placement, game_here(game)->placement) : glms_vec3_zero();
    Lodging wanted = lodging_of(game, visit->store, game->at, origin, NEARNESS_HERE);
    if (!wanted.stored || visit->walking) {
        return;
    }
    if (wanted.place == visit->here.place) {
        redress(visit, wanted);
    } else if (shown && leads_to(visit, game, &wanted, game->heading)) {
        start_walk(visit, wanted, game->heading);
    } else {
        appear(visit, wanted, game->heading);
    }
}

/* The store keeps only what is asked for in every update. */
static void renew(Visit *visit, Lodging *lodging)
{
    lodging->stored = room_store_want(visit->store, lodging->room, lodging->plan, NEARNESS_HERE);
}

static void advance(Visit *visit, const Game *game, float seconds)
{
    bool hurried = visit->walking && visit->next.place != game->at;
    rig_advance(&visit->rig, hurried ? seconds * HURRY : seconds);
    if (visit->walking && !rig_is_travelling(&visit->rig)) {
        rig_rebase(&visit->rig, visit->next.origin);
        visit->here = visit->next;
        visit->here.origin = glms_vec3_zero();
        visit->walking = false;
    }
    visit->behind = !visit->here.stored || (!visit->walking && visit->here.place != game->at);
}

static void follow_foes(Visit *visit, const Game *game)
{
    for (int index = 0; index < game->foe_count; index++) {
        Spoor *spoor = &visit->spoors[index];
        const Place at = game->foes[index].at;
        if (!spoor->begun || spoor->at != at) {
            *spoor = (Spoor){true, spoor->begun ? spoor->at : at, at};
        }
    }
}

static void set_stage(Visit *visit, const Game *game, Elapsed elapsed)
{
    room_store_begin_diorama(visit->store, &visit->diorama);
    poses_begin_round(&visit->poses, visit->walking ? elapsed.things * HURRY : elapsed.things);
    if (visit->here.stored) {
        Staging staging = {game,
                           visit->store,
                           &visit->poses,
                           &visit->diorama,
                           visit->rig.camera.eye,
                           visit->exit_held,
                           visit->board_picture,
                           visit->paintings};
        staging.limner = visit->limner;
        staging.spoors = visit->spoors;
        staging.walking = visit->walking;
        staging_add_house(&staging, &visit->here);
        visit->board_in_sight = staging.board_in_sight;
        visit->foe = staging.foe;
        memcpy(visit->items, staging.items, sizeof visit->items);
        visit->light = fminf(1, visit->light + elapsed.camera / FADE_SECONDS);
    }
}

static void prepare_offers(Visit *visit, const Game *game)
{
    for (int index = 0; game_mode(game) == MODE_DRAFT && index < game->draft.offer_count; index++) {
        const Offer *offer = &game->draft.offers[index];
        room_store_want(visit->store, offer->room,
                        room_plan_offered(room_store_content(visit->store), game, offer), NEARNESS_ON_OFFER);
    }
}

void visit_update(Visit *visit, const Game *game, Elapsed elapsed)
{
    if (visit->here.stored) {
        renew(visit, &visit->here);
    }
    if (visit->walking) {
        renew(visit, &visit->next);
        visit->walking = visit->here.stored && visit->next.stored;
    }
    advance(visit, game, elapsed.camera);
    follow(visit, game);
    advance(visit, game, isinf(elapsed.camera) ? elapsed.camera : 0);
    follow_foes(visit, game);
    set_stage(visit, game, elapsed);
    visit->awaits_neighbour = false;
    /* The player's own room has the workers to itself until it is in sight. */
    for (Direction direction = NORTH; direction < DIRECTION_COUNT && !visit->behind; direction++) {
        if (game_door(game, game->at, direction) == DOOR_OPEN) {
            const Place next = game_neighbour(game, game->at, direction);
            visit->awaits_neighbour |=
                !lodging_of(game, visit->store, next, glms_vec3_zero(), NEARNESS_NEXT_DOOR).stored;
        }
    }
    prepare_offers(visit, game);
    room_store_sweep(visit->store);
}

void visit_leave(Visit *visit)
{
    visit->here = (Lodging){.place = NO_PLACE};
    visit->walking = visit->inspecting = false;
    diorama_clear(&visit->diorama);
    room_store_empty(visit->store);
}

bool visit_is_moving(const Visit *visit)
{
    return visit->here.stored && (!rig_is_at_rest(&visit->rig) || visit->poses.moving || visit->light < 1);
}

const Lodging *visit_lodging(const Visit *visit, const Game *game)
{
    if (!visit->walking) {
        return visit->here.stored && visit->here.place == game->at ? &visit->here : NULL;
    }
    Direction direction = game->heading;
    if (visit->next.place != game->at) {
        return NULL;
    }
    vec3s threshold =
        glms_mat4_mulv3(lodging_frame(&visit->next),
                        doorway_facing(&visit->next, direction_opposite(direction))->threshold, 1);
    float inside =
        glms_vec3_dot(glms_vec3_sub(visit->rig.camera.eye, threshold), direction_vector(direction));
    return inside > 2 * WALL_THICKNESS ? &visit->next : NULL;
}

int visit_spot_count(const Visit *visit)
{
    return visit->here.stored->model->spots.count;
}

Camera visit_spot(const Visit *visit, int spot)
{
    return spot_camera(visit, &visit->here, spot);
}

int visit_nearest_spot(const Visit *visit, vec3s point)
{
    int nearest = 0;
    for (int spot = 1; spot < visit_spot_count(visit); spot++) {
        if (glms_vec3_distance2(visit_spot(visit, spot).eye, point) <
            glms_vec3_distance2(visit_spot(visit, nearest).eye, point)) {
            nearest = spot;
        }
    }
    return nearest;
}

void visit_stand(Visit *visit, Camera camera)
{
    camera.yaw = angle_nearest(camera.yaw, visit->rig.camera.yaw);
    visit_fly(visit, camera, 0);
    visit->inspecting = false;
}

void visit_face(Visit *visit, float yaw, Vantage vantage)
{
    /* Not the mesh's bounds, which take in any sky. */
    const float half = ROOM_WIDTH / 2;
    const vec3s far_cell = room_door_cell(visit->here.placement.is_long, NORTH);
    const Bounds floor = {{{-half, 0, far_cell.z - half}}, {{half, 0, half}}};
    Bounds room = bounds_moved(floor, lodging_frame(&visit->here));
    vec3s middle = bounds_centre(room);
    middle.y = EYE_HEIGHT;
    vec3s behind =
        glms_vec3_muladd((vec3s){{sinf(yaw), 0, cosf(yaw)}}, glms_vec3_sub(room.high, middle), middle);
    vec3s eye = vantage == VANTAGE_MIDDLE ? middle : visit_spot(visit, visit_nearest_spot(visit, behind)).eye;
    if (vantage == VANTAGE_ACROSS) {
        const Placement placement = visit->here.placement;
        const Direction side = room_side_facing(placement, direction_opposite(direction_nearest(yaw)));
        eye = glms_vec3_muladds(direction_vector(side), ROOM_WIDTH / 2 - SPOT_FROM_DOOR,
                                room_door_cell(placement.is_long, side));
        eye.y = EYE_HEIGHT;
        eye = glms_mat4_mulv3(lodging_frame(&visit->here), eye, 1);
    }
    rig_place(&visit->rig, (Camera){eye, yaw, RESTING_PITCH, visit->field});
    visit->inspecting = false;
}

void visit_set_field(Visit *visit, float field)
{
    if (field != visit->field) {
        visit->field = visit->stood.field = field;
        if (!visit->inspecting) {
            visit->rig.camera.field = visit->rig.goal.field = field;
        }
    }
}

Camera visit_close_up(const Visit *visit, const Feature *feature, float aspect)
{
    Camera camera = close_up_of(visit->here.stored->model, feature, aspect);
    camera.eye = glms_mat4_mulv3(lodging_frame(&visit->here), camera.eye, 1);
    camera.yaw = angle_nearest(camera.yaw + direction_yaw(visit->here.placement.turn), visit->rig.camera.yaw);
    return camera;
}

void visit_inspect(Visit *visit, Camera camera, float seconds)
{
    if (!visit->inspecting) {
        visit->stood = visit->rig.goal;
        visit->stood.field = visit->field;
    }
    visit->inspecting = true;
    visit_fly(visit, camera, seconds);
}

bool visit_is_close(const Visit *visit)
{
    return visit->inspecting || visit->rig.goal.field != visit->field;
}

bool visit_step_back(Visit *visit, float seconds)
{
    if (visit->inspecting) {
        visit->inspecting = false;
        visit->stood.yaw = angle_nearest(visit->stood.yaw, visit->rig.camera.yaw);
        visit_fly(visit, visit->stood, seconds);
        return true;
    }
    if (visit->rig.goal.field != visit->field) {
        rig_zoom(&visit->rig, visit->field, seconds);
        return true;
    }
    return false;
}
