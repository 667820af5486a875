/* What the first-person view sets out agrees with the game, and all of it can be drawn. */
#include "app/driver.h"

#include "gfx/renderer.h"
#include "meanderley/bot.h"
#include "screens/explore/explore.h"

#include <stdlib.h>

enum { MOST_GAMES = 400, ACTIONS_A_GAME = 600, DOOR_STATES = DOOR_BRICKED + 1 };

typedef struct Seen {
    bool doors[DOOR_STATES][DIRECTION_COUNT]; /* by the room's turn */
    bool long_rooms[DIRECTION_COUNT];
    bool wraps[DIRECTION_COUNT];
} Seen;

static bool has_seen_all(const Seen *seen)
{
    bool all = true;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        all &= seen->long_rooms[way] && seen->wraps[way];
        for (int state = 0; state < DOOR_STATES; state++) {
            all &= seen->doors[state][way];
        }
    }
    return all;
}

/* Where the map puts a cell, in metres from the entrance cell of the player's room. */
static vec3s cell_middle(const Game *game, Cell cell)
{
    const Cell offset = torus_offset(&game->map, game_here(game)->placement.cell, cell);
    return (vec3s){{(float)offset.x * ROOM_PITCH, 0, (float)offset.y * ROOM_PITCH}};
}

static float floor_distance(vec3s first, vec3s second)
{
    return hypotf(first.x - second.x, first.z - second.z);
}

/* The figure of the player's room that is a piece of that kind, hung at that doorway. */
static const Figure *piece_at(const Visit *visit, PieceKind kind, vec3s doorway)
{
    const StoredRoom *room = visit->here.stored;
    for (int index = 0; index < visit->diorama.figures.count; index++) {
        const Figure *figure = &visit->diorama.figures.items[index];
        for (int piece = 0; piece < room->model->pieces.count; piece++) {
            if (figure->outlinable && figure->model == &room->pieces[piece] &&
                room->model->pieces.items[piece].kind == kind &&
                floor_distance(bounds_centre(figure->bounds), doorway) < DOOR_WIDTH) {
                return figure;
            }
        }
    }
    return NULL;
}

static void assert_neighbour_stands(const Visit *visit, const Game *game, Place place)
{
    const Placement placement = game->rooms[place].placement;
    const StoredRoom *room =
        room_store_want(visit->store, game->rooms[place].room,
                        room_plan_placed(room_store_content(visit->store), game, place), NEARNESS_NEXT_DOOR);
    assert_non_null(room);
    const vec3s entrance = cell_middle(game, placement.cell);
    const vec3s onward = cell_middle(game, torus_step(&game->map, placement.cell, placement.turn));
    bool found = false;
    for (int index = 0; index < visit->diorama.figures.count; index++) {
        const Figure *figure = &visit->diorama.figures.items[index];
        const vec3s own_north = glms_mat4_mulv3(figure->transform, (vec3s){{0, 0, -ROOM_PITCH}}, 1);
        found |= figure->model == &room->body &&
                 floor_distance(glms_vec3(figure->transform.col[3]), entrance) < 0.01F &&
                 floor_distance(own_north, onward) < 0.01F;
    }
    assert_true(found);
}

static void assert_door_agrees(App *app, Direction direction, Seen *seen)
{
    const Game *game = session_game(app->session);
    const Visit *visit = explore_visit(app);
    const Placement placement = game_here(game)->placement;
    const DoorState state = game_door(game, game->at, direction);
    const Cell cell = torus_door_cell(&game->map, placement, direction);
    const Cell beyond = torus_beyond(&game->map, placement, direction);
    const vec3s doorway = glms_vec3_center(cell_middle(game, cell), cell_middle(game, beyond));

    const Figure *leaf = piece_at(visit, PIECE_LEAF, doorway);
    assert_int_equal(leaf != NULL, state != DOOR_NONE && state != DOOR_BRICKED);
    assert_int_equal(piece_at(visit, PIECE_LOCK, doorway) != NULL, state == DOOR_LOCKED);
    assert_int_equal(piece_at(visit, PIECE_BRICKS, doorway) != NULL, state == DOOR_BRICKED);
    if (leaf) {
        const vec3s size = glms_vec3_sub(leaf->bounds.high, leaf->bounds.low);
        const float along_the_way = direction_dx(direction) != 0 ? size.x : size.z;
        assert_int_equal(along_the_way > DOOR_WIDTH / 2, state == DOOR_OPEN);
    }
    const Thing *thing =
        things_find(explore_things(app), ui_printf(&app->ui, "door.%s", direction_names[direction]));
    assert_int_equal(thing && thing->kind == THING_DOOR, state != DOOR_NONE);
    if (thing) {
        assert_true(floor_distance(bounds_centre(thing->bounds), doorway) < 0.8F);
    }
    if (state == DOOR_OPEN) {
        assert_neighbour_stands(visit, game, game_neighbour(game, game->at, direction));
        seen->wraps[direction] |= abs(cell.x - beyond.x) + abs(cell.y - beyond.y) > 1;
    }
    seen->doors[state][placement.turn] = true;
    seen->long_rooms[placement.turn] |= placement.is_long;
}

static bool shows_something_new(const Game *game, const Seen *seen)
{
    const Placement placement = game_here(game)->placement;
    bool news = placement.is_long && !seen->long_rooms[placement.turn];
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const DoorState state = game_door(game, game->at, direction);
        const Cell cell = torus_door_cell(&game->map, placement, direction);
        const Cell beyond = torus_beyond(&game->map, placement, direction);
        const bool wraps = abs(cell.x - beyond.x) + abs(cell.y - beyond.y) > 1;
        news |=
            !seen->doors[state][placement.turn] || (wraps && state == DOOR_OPEN && !seen->wraps[direction]);
    }
    return news && game_mode(game) == MODE_EXPLORE && game->outcome == OUTCOME_PLAYING;
}

TEST(doors_agree_with_the_map_in_every_state_and_turn)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    Bot *bot = bot_new(BOT_RANDOM, app->content);
    Seen seen = {0};
    for (int round = 0; round < MOST_GAMES && !has_seen_all(&seen); round++) {
        app_close_screens(app);
        session_visit(app->session, ui_printf(&app->ui, "doors-%d", round), NO_REF);
        app_switch(app, "explore", NULL);
        bot_begin(bot, session_game(app->session));
        Action action;
        for (int turn = 0; turn < ACTIONS_A_GAME && bot_next(bot, session_game(app->session), &action);
             turn++) {
            assert_int_equal(session_act(app->session, action), REFUSAL_NONE);
            if (shows_something_new(session_game(app->session), &seen)) {
                for (Event event; session_next_event(app->session, &event);) {
                }
                driver_settle(app);
                for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
                    assert_door_agrees(app, direction, &seen);
                }
            }
        }
    }
    assert_true(has_seen_all(&seen));
    bot_free(bot);
    driver_close(app);
}

/* The share of the pixels at which no surface was drawn. */
static float share_of_holes(Renderer *renderer, const Diorama *diorama, Camera camera, const Target *target)
{
    const int count = target->colour.width * target->colour.height;
    const View view = view_of_camera(camera, target->colour.width, target->colour.height);
    float *depths = memory_new(count, sizeof *depths);
    target_bind(target);
    renderer_draw(renderer, diorama, &view);
    glReadPixels(0, 0, view.width, view.height, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    int holes = 0;
    for (int pixel = 0; pixel < count; pixel++) {
        holes += depths[pixel] == 1;
    }
    free(depths);
    return (float)holes / (float)count;
}

static void assert_in_reach(const Visit *visit, const Things *things, const char *room)
{
    for (int index = 0; index < things->list.count; index++) {
        bool reached = false;
        for (int spot = 0; spot < visit_spot_count(visit) && !reached; spot++) {
            vec3s aim;
            reached = things_aim(things, &things->list.items[index], visit_spot(visit, spot).eye, &aim);
        }
        if (!reached) {
            fail_msg("%s cannot be clicked from anywhere in %s", things->list.items[index].id, room);
        }
    }
}

/* Unlit, since baking them all would take a minute; test_explore.c draws a lit one. */
TEST(every_room_encloses_the_eye_and_shows_all_that_can_be_clicked)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    Renderer *renderer = renderer_new();
    Target target = target_new(96, 96, TARGET_WITH_DEPTH, 0);
    for (int room = 0; room < content_count(app->content, KIND_ROOM); room++) {
        const char *id = content_id(app->content, KIND_ROOM, (Ref)room);
        app_close_screens(app);
        session_visit_room(app->session, "test", NO_REF, (Ref)room);
        while (game_mode(session_game(app->session)) == MODE_PLANS) {
            assert_int_equal(session_act(app->session, action_of(ACTION_CHOOSE, 0)), REFUSAL_NONE);
        }
        app_switch(app, "explore", NULL);
        driver_settle(app);
        const Visit *visit = explore_visit(app);
        assert_non_null(visit->here.stored);
        assert_in_reach(visit, explore_things(app), id);
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            const Camera camera = {visit->rig.camera.eye, direction_yaw(direction), 0, GLM_PI_2f};
            if (share_of_holes(renderer, &visit->diorama, camera, &target) > 0.005F) {
                fail_msg("%s has a hole to the %s", id, direction_names[direction]);
            }
        }
        assert_true(window_check_gl());
    }
    target_free(&target);
    renderer_free(renderer);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_agree_with_the_map_in_every_state_and_turn),
        cmocka_unit_test(every_room_encloses_the_eye_and_shows_all_that_can_be_clicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
