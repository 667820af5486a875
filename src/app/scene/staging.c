#include "scene/staging.h"

#include "geometry/vectors.h"

#include <stdlib.h>

enum { DEEPEST_SIGHT = 3 }; /* doorways; beyond that an open door shows darkness */

#define DOOR_SECONDS 0.5F
#define SLOT_SECONDS 0.4F
#define EXIT_SECONDS 2.2F
#define EXHIBIT_SECONDS 0.9F
#define FOE_SECONDS 0.9F
#define FOE_APPROACH 1.3F /* metres */
#define ITEM_BRIGHTENING 0.25F

/* The directions on the floor plan, from the eye, in which a room can be seen. */
typedef struct Wedge {
    bool all_round;
    vec3s left, right;
} Wedge;

/* A room as it is reached from the root. */
typedef struct Sighting {
    Lodging lodging;
    int portal;
    Wedge wedge;
    int depth;
    Direction entered_by; /* its door towards the root, whose leaf is the nearer room's; unused at depth 0 */
} Sighting;

typedef LIST_OF(Sighting) Sightings;

/* How the owner of some pieces is to be shown. */
typedef struct Stance {
    bool present, locked, bricked;
    float openness;
} Stance;

typedef struct Stances {
    Stance doors[DIRECTION_COUNT]; /* by the room's own sides */
    Stance slots[SLOT_COUNT];
    Stance fixtures[FIXTURE_COUNT];
} Stances;

Lodging lodging_of(const Game *game, RoomStore *store, Place place, vec3s origin, Nearness nearness)
{
    const PlacedRoom *placed = &game->rooms[place];
    const RoomPlan plan = room_plan_placed(room_store_content(store), game, place);
    return (Lodging){place,  placed->room, placed->placement,
                     origin, plan,         room_store_want(store, placed->room, plan, nearness)};
}

mat4s lodging_frame(const Lodging *lodging)
{
    return room_frame(lodging->placement, lodging->origin);
}

static bool is_left_of(vec3s first, vec3s second)
{
    return first.x * second.z - first.z * second.x > 0;
}

/* Narrows a wedge to a doorway that leads in `direction`. False if nothing is left. */
static bool narrow_to_doorway(Wedge *wedge, vec3s to_threshold, Direction direction)
{
    vec3s half_width = glms_vec3_scale(direction_vector(direction_turned(direction, 1)), DOOR_WIDTH / 2);
    Wedge doorway = {false, glms_vec3_sub(to_threshold, half_width), glms_vec3_add(to_threshold, half_width)};
    if (wedge->all_round) {
        *wedge = doorway;
        return true;
    }
    wedge->left = is_left_of(wedge->left, doorway.left) ? doorway.left : wedge->left;
    wedge->right = is_left_of(doorway.right, wedge->right) ? doorway.right : wedge->right;
    return is_left_of(doorway.left, doorway.right) && is_left_of(wedge->left, wedge->right);
}

/* Works out what an open door shows. False if it is out of sight. */
static bool look_through(Staging *staging, const Sighting *from, Direction side, Sighting *beyond)
{
    const Game *game = staging->game;
    const Lodging *lodging = &from->lodging;
    Direction direction = room_direction_of(lodging->placement, side);
    const Doorway *doorway = &lodging->stored->model->doorways[side];
    vec3s threshold = glms_mat4_mulv3(lodging_frame(lodging), doorway->threshold, 1);
    vec3s to_threshold = glms_vec3_sub(threshold, staging->eye);
    vec3s half_width =
        glms_vec3_scale(glms_vec3_abs(direction_vector(direction_turned(direction, 1))), DOOR_WIDTH / 2);
    bool passed =
        from->depth == 0 && glms_vec3_dot(to_threshold, direction_vector(direction)) < WALL_THICKNESS;

    *beyond = (Sighting){.portal = from->portal,
                         .wedge = from->wedge,
                         .depth = from->depth + 1,
                         .entered_by = direction_opposite(direction)};
    if (!passed) {
        if (from->depth == DEEPEST_SIGHT || !narrow_to_doorway(&beyond->wedge, to_threshold, direction)) {
            return false;
        }
        Bounds opening = {glms_vec3_sub(threshold, half_width), glms_vec3_add(threshold, half_width)};
        opening.high.y = DOOR_HEIGHT;
        beyond->portal = diorama_add_portal(staging->diorama, (Portal){opening, from->portal});
    }
    Place next = game_neighbour(game, lodging->place, direction);
    vec3s offset = room_offset(&game->map, lodging->placement, game->rooms[next].placement);
    beyond->lodging = lodging_of(game, staging->store, next, glms_vec3_add(lodging->origin, offset),
                                 from->depth == 0 ? NEARNESS_NEXT_DOOR : NEARNESS_FAR);
    return true;
}

/* Also queues the room that the door shows, if any. */
static Stance door_stance(Staging *staging, const Sighting *from, Direction side, Sightings *queue)
{
    const Lodging *lodging = &from->lodging;
    Direction direction = room_direction_of(lodging->placement, side);
    if (!lodging->stored->model->doorways[side].present ||
        (from->depth > 0 && direction == from->entered_by)) {
        return (Stance){0};
    }
    DoorState state = game_door(staging->game, lodging->place, direction);
    Sighting beyond;
    bool in_sight = state == DOOR_OPEN && look_through(staging, from, side, &beyond);
    bool waiting = in_sight && !beyond.lodging.stored;
    if (in_sight && !waiting) {
        LIST_PUSH(*queue, beyond);
    }
    Urge urge = state != DOOR_OPEN ? URGE_SHUT : waiting ? URGE_OPEN_LATER : URGE_OPEN;
    Owner owner = {OWNER_DOOR, (uint8_t)direction};
    return (Stance){true, state == DOOR_LOCKED, state == DOOR_BRICKED || state == DOOR_NONE,
                    poses_openness(staging->poses, lodging->place, owner, urge, DOOR_SECONDS)};
}

static Stances stances_of(Staging *staging, const Sighting *sighting, Sightings *queue)
{
    Stances stances = {0};
    Place place = sighting->lodging.place;
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        stances.doors[side] = door_stance(staging, sighting, side, queue);
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        SlotState state = staging->game->rooms[place].slots[slot].state;
        float openness = poses_openness(staging->poses, place, (Owner){OWNER_SLOT, (uint8_t)slot},
                                        state == SLOT_OPEN ? URGE_OPEN : URGE_SHUT, SLOT_SECONDS);
        stances.slots[slot] = (Stance){state != SLOT_ABSENT, state == SLOT_LOCKED, false, openness};
    }
    if (sighting->lodging.stored->model->fixtures[FIXTURE_EXIT].present) {
        Urge urge = staging->exit_held ? URGE_OPEN_LATER : URGE_OPEN;
        stances.fixtures[FIXTURE_EXIT].openness =
            poses_openness(staging->poses, place, (Owner){OWNER_FIXTURE, FIXTURE_EXIT},
                           staging->game->puzzles.jigsaw_solved ? urge : URGE_SHUT, EXIT_SECONDS);
    }
    for (Fixture fixture = 0; fixture < FIXTURE_COUNT; fixture++) {
        stances.fixtures[fixture].present = true;
    }
    stances.fixtures[FIXTURE_FIGURE].openness = staging->game->rooms[place].touched;
    stances.fixtures[FIXTURE_BOARD].locked = !staging->game->hunt.key_found;
    return stances;
}

static Stance stance_for(const Stances *stances, Owner owner)
{
    switch (owner.kind) {
    case OWNER_DOOR:
        return stances->doors[owner.index];
    case OWNER_SLOT:
        return stances->slots[owner.index];
    case OWNER_FIXTURE:
        return stances->fixtures[owner.index];
    default:
        return (Stance){.present = true};
    }
}

static bool piece_is_shown(const Piece *piece, Stance stance)
{
    if (!stance.present || (piece->kind == PIECE_BRICKS) != stance.bricked) {
        return false;
    }
    if (piece->kind == PIECE_LOCK || piece->shown == SHOWN_LOCKED) {
        return stance.locked;
    }
    return piece->shown == SHOWN_ALWAYS || (piece->shown == SHOWN_OPEN) == (stance.openness >= 0.5F);
}

/* `setting` gives the transform, the portal and whether it can be outlined. */
static void add_room(Diorama *diorama, const StoredRoom *room, const Stances *stances, Figure setting)
{
    const RoomModel *model = room->model;
    setting.lightmap = room->lightmap.name;
    setting.blurred = room->blurred;
    for (int index = 0; index < model->pieces.count; index++) {
        const Piece *piece = &model->pieces.items[index];
        Stance stance = stance_for(stances, piece->owner);
        if (piece_is_shown(piece, stance)) {
            Figure figure = setting;
            figure.model = &room->pieces[index];
            figure.transform = glms_mat4_mul(setting.transform, piece_transform(piece, stance.openness));
            figure.owned = true;
            figure.owner = piece->owner;
            diorama_add(diorama, figure);
        }
    }
    setting.model = &room->body;
    setting.shafts = model->shafts.items;
    setting.shaft_count = model->shafts.count;
    diorama_add(diorama, setting);
}

/* What was hidden floats up as its place opens, to be seen from across the room. */
static mat4s item_transform(const StoredRoom *room, int slot, float openness)
{
    const Anchor *anchor = &room->model->anchors[slot];
    mat4s transform = anchor->piece != NO_PIECE
                          ? piece_transform(&room->model->pieces.items[anchor->piece], openness)
                          : glms_mat4_identity();
    transform.m31 += room->rises[slot] * openness * openness;
    return transform;
}

static void add_items(Staging *staging, const Sighting *sighting, const Stances *stances, Figure setting)
{
    const Lodging *lodging = &sighting->lodging;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        Slot contents = staging->game->rooms[lodging->place].slots[slot];
        float openness = stances->slots[slot].openness;
        if (!slot_shows_item(contents) || openness < (slot_kind(slot) == SLOT_DIG ? 0.5F : 0.05F)) {
            continue;
        }
        Figure figure = setting;
        figure.model = room_store_want_item(staging->store, lodging->stored, slot, contents);
        if (!figure.model) {
            continue;
        }
        mat4s transform = item_transform(lodging->stored, slot, openness);
        figure.transform = glms_mat4_mul(setting.transform, transform);
        figure.brightening = ITEM_BRIGHTENING;
        figure.glints = openness == 1 && lodging->place == staging->game->at;
        figure.owned = true;
        figure.owner = item_owner(slot);
        diorama_add(staging->diorama, figure);
        if (lodging->place == staging->game->at) {
            staging->items[slot] = bounds_moved(figure.model->mesh->bounds, transform);
        }
    }
}

/* A foe that hunts never takes its eyes off the player. */
static mat4s watching(mat4s room_frame, mat4s stand, vec3s eye)
{
    const vec3s seen = glms_mat4_mulv3(glms_mat4_inv(glms_mat4_mul(room_frame, stand)), eye, 1);
    return glms_rotate_at(room_frame, glms_vec3(stand.col[3]), atan2f(seen.x, seen.z), (vec3s){{0, 1, 0}});
}

/* Of two in one room only the livelier is seen. */
static const Foe *foe_seen_in(const Game *game, Place place)
{
    const Foe *seen = NULL;
    for (const Foe *foe = game->foes; foe < game->foes + game->foe_count; foe++) {
        seen = foe->at == place && foe->state != FOE_TRAPPED && (!seen || foe->state == FOE_HUNTING) ? foe
                                                                                                     : seen;
    }
    return seen;
}

/* From a point of a room towards its door to `other`, in the room's frame; zero if it has none. */
static vec3s way_to_door(const Game *game, const Lodging *lodging, vec3s point, Place other)
{
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        if (game_door(game, lodging->place, direction) == DOOR_OPEN &&
            game_neighbour(game, lodging->place, direction) == other) {
            const Direction side = room_side_facing(lodging->placement, direction);
            const vec3s threshold = lodging->stored->model->doorways[side].threshold;
            return glms_vec3_normalize(xyz(threshold.x - point.x, 0, threshold.z - point.z));
        }
    }
    return glms_vec3_zero();
}

/* It takes shape as it comes from its door, and melts away as it makes for the next. */
static void add_foe(Staging *staging, const Lodging *lodging, int index, Figure figure)
{
    const Game *game = staging->game;
    const Foe *foe = &game->foes[index];
    const bool here = foe == foe_seen_in(game, lodging->place);
    const bool meets = here && lodging->place == game->at;
    const Urge urge = !here ? URGE_SHUT : meets && staging->walking ? URGE_OPEN_LATER : URGE_OPEN;
    const float presence =
        poses_openness(staging->poses, lodging->place, foe_owner(index), urge, FOE_SECONDS);
    if (!here && presence == 0) {
        return;
    }
    const RoomModel *model = lodging->stored->model;
    const int stand = room_model_spare_stand(model);
    const mat4s frame = room_model_stand(model, stand);
    const bool hunts = foe->state == FOE_HUNTING;
    const Ref prop = content_foe(room_store_content(staging->store), foe->kind)->figure;
    figure.model = room_store_want_prop(staging->store, lodging->stored, stand, prop, hunts);
    if (!figure.model) {
        return;
    }
    const vec3s way =
        way_to_door(game, lodging, frame_origin(frame), here ? staging->spoors[index].from : foe->at);
    figure.transform = glms_translate(figure.transform, glms_vec3_scale(way, FOE_APPROACH * (1 - presence)));
    figure.transform = hunts ? watching(figure.transform, frame, staging->eye) : figure.transform;
    figure.clearness = 1 - presence;
    figure.owned = true;
    figure.owner = foe_owner(index);
    if (presence > 0) {
        diorama_add(staging->diorama, figure);
    }
    if (meets) {
        const mat4s turn = glms_mat4_mul(glms_mat4_inv(lodging_frame(lodging)), figure.transform);
        staging->foe = (FoeShown){true, index, lodging->place, bounds_moved(figure.model->mesh->bounds, turn),
                                  presence < 1};
    }
}

static void add_foes(Staging *staging, const Lodging *lodging, Figure figure)
{
    const Game *game = staging->game;
    for (int index = 0; index < game->foe_count; index++) {
        add_foe(staging, lodging, index, figure);
    }
    const Content *content = room_store_content(staging->store);
    const Ref inmate = content_room(content, lodging->room)->foe;
    if (inmate != NO_REF) {
        figure.model =
            room_store_want_prop(staging->store, lodging->stored, ENTRANCE_STAND,
                                 content_foe(content, inmate)->gate, !game_is_barred(game, lodging->place));
        figure.outlinable = false;
        if (figure.model) {
            diorama_add(staging->diorama, figure);
        }
    }
}

static void add_paintings(Staging *staging, const StoredRoom *room, Figure figure)
{
    for (int hook = 0; hook < HUNG_MAX && room->hooks[hook].mesh && staging->paintings[hook]; hook++) {
        figure.model = &room->hooks[hook];
        figure.picture = staging->paintings[hook];
        diorama_add(staging->diorama, figure);
    }
}

static void add_board(Staging *staging, const StoredRoom *room, Figure figure)
{
    staging->board_in_sight |= room->board.mesh != NULL;
    if (room->board.mesh && staging->board_picture) {
        figure.model = &room->board;
        figure.picture = staging->board_picture;
        diorama_add(staging->diorama, figure);
    }
}

/* A lock's face goes as its door opens, and a station's is dark until it can be worked. */
static void add_exhibit(Staging *staging, const Sighting *sighting, Nook nook, Stances *stances,
                        Figure figure)
{
    const Lodging *lodging = &sighting->lodging;
    const Game *game = staging->game;
    const Content *content = room_store_content(staging->store);
    const Exhibit exhibit = mystery_exhibit(game, lodging->place, nook, content);
    const Fixture fixture = vacancy_fixture(nook_vacancy(nook));
    const bool is_step = exhibit.kind == EXHIBIT_STEP;
    const bool open = is_step ? task_step_is_done(game, exhibit.owner, exhibit.part)
                              : exhibit.kind == EXHIBIT_LOCK && game->casebook.locks[exhibit.owner].open;
    const float openness =
        poses_openness(staging->poses, lodging->place, (Owner){OWNER_FIXTURE, (uint8_t)fixture},
                       open ? URGE_OPEN : URGE_SHUT, EXHIBIT_SECONDS);
    stances->fixtures[fixture].openness = openness;
    const bool shown = is_step ? open || task_step_is_ready(game, content, exhibit.owner, exhibit.part)
                               : exhibit.kind != EXHIBIT_NONE && openness == 0;
    figure.model = &lodging->stored->exhibits[nook];
    /* A face cannot be read from two doors away. */
    if (shown && figure.model->mesh && staging->limner.picture && sighting->depth <= 1) {
        const vec3s *face = lodging->stored->model->fixtures[fixture].face;
        figure.picture = staging->limner.picture(staging->limner.context, exhibit,
                                                 glms_vec3_distance(face[0], face[1]) /
                                                     glms_vec3_distance(face[1], face[2]));
        diorama_add(staging->diorama, figure);
    }
}

void staging_add_house(Staging *staging, const Lodging *root)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        staging->items[slot] = bounds_empty();
    }
    Sightings queue = {0};
    LIST_PUSH(queue, (Sighting){.lodging = *root, .portal = NO_PORTAL, .wedge.all_round = true});
    for (int index = 0; index < queue.count; index++) {
        Sighting sighting = queue.items[index];
        Stances stances = stances_of(staging, &sighting, &queue);
        Figure setting = {.transform = lodging_frame(&sighting.lodging),
                          .portal = sighting.portal,
                          .outlinable = index == 0};
        add_items(staging, &sighting, &stances, setting);
        add_foes(staging, &sighting.lodging, setting);
        add_board(staging, sighting.lodging.stored, setting);
        add_paintings(staging, sighting.lodging.stored, setting);
        for (Nook nook = 0; nook < NOOK_COUNT; nook++) {
            add_exhibit(staging, &sighting, nook, &stances, setting);
        }
        add_room(staging->diorama, sighting.lodging.stored, &stances, setting);
    }
    free(queue.items);
}
