/* Looking, walking and searching with the mouse and the keyboard. */
#include "app/driver.h"

#include "meanderley/bot.h"
#include "screens/app_state.h"
#include "screens/explore/explore.h"

#include <stdlib.h>

static const Game *game_of(const App *app)
{
    return session_game(app->session);
}

static Camera camera_of(const App *app)
{
    return explore_visit(app)->rig.camera;
}

static void assert_faces(const App *app, float yaw)
{
    assert_float_equal(angle_nearest(camera_of(app).yaw, yaw), yaw, 1e-3);
}

/* Tabbing to a thing brings it into view, and from there the mouse takes over. */
static void click_thing(App *app, const char *id)
{
    driver_tab_to(app, id);
    driver_click_at(app, driver_find(app, id));
}

static void draft_first_offer(App *app)
{
    assert_top(app, "draft");
    assert_int_equal(session_act(app->session, action_of(ACTION_CHOOSE, 0)), REFUSAL_NONE);
    driver_settle(app);
    assert_top(app, "explore");
}

TEST(keys_turn_by_steps_or_steadily)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .argument = "north"});
    driver_command(app, INPUT_TURN_RIGHT);
    driver_command(app, INPUT_TURN_RIGHT);
    assert_faces(app, direction_yaw(EAST));
    driver_command(app, INPUT_TURN_ROUND);
    assert_faces(app, direction_yaw(WEST));

    const float before = camera_of(app).yaw;
    driver_hold(app, INPUT_TURN_LEFT, 1);
    const float usual = camera_of(app).yaw - before;
    assert_true(usual > GLM_PI_2f);
    app->settings.look_speed = 200;
    driver_hold(app, INPUT_TURN_LEFT, 1);
    assert_true(camera_of(app).yaw - before - usual > 1.7F * usual);

    driver_hold(app, INPUT_LOOK_UP, 2);
    assert_true(camera_of(app).pitch > 1 && camera_of(app).pitch < GLM_PI_2f);
    driver_close(app);
}

TEST(dragging_pulls_the_room_along_and_clicks_nothing)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .argument = "north"});
    const Point door = driver_find(app, "door.north");
    driver_drag(app, door, (Point){door.x + 200, door.y});
    assert_true(driver_find(app, "door.north").x > door.x + 150);
    assert_top(app, "explore");
    app->settings.invert_look = true;
    driver_drag(app, door, (Point){door.x + 200, door.y});
    assert_faces(app, 0);
    driver_close(app);
}

TEST(a_door_is_drafted_and_walked_through_by_mouse_and_back_by_keys)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    click_thing(app, "door.west");
    draft_first_offer(app);
    driver_move(app, driver_find(app, "door.west"));
    assert_int_equal(app->ui.cursor, CURSOR_HAND);
    driver_click_at(app, driver_find(app, "door.west"));
    assert_int_equal(game_of(app)->at, game_neighbour(game_of(app), START_PLACE, WEST));
    assert_int_equal(explore_visit(app)->here.place, game_of(app)->at);
    assert_int_equal(direction_nearest(camera_of(app).yaw), WEST);

    driver_command(app, INPUT_TURN_ROUND);
    driver_command(app, INPUT_FORWARD);
    assert_int_equal(explore_visit(app)->here.place, START_PLACE);
    assert_int_equal(game_of(app)->steps_walked, 2);
    driver_close(app);
}

static void start_walking_north(App *app)
{
    driver_command(app, INPUT_FORWARD);
    draft_first_offer(app);
    driver_send_key(app, SDL_SCANCODE_W, true);
    driver_send_key(app, SDL_SCANCODE_W, false);
    assert_int_not_equal(game_of(app)->at, START_PLACE);
}

TEST(tab_during_a_walk_is_kept_for_the_first_thing_in_the_next_room)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .argument = "north"});
    start_walking_north(app);
    driver_tap(app, SDL_SCANCODE_TAB);
    assert_true(explore_visit(app)->walking);
    assert_false(ui_is_focused(&app->ui, "hud.pause"));
    driver_settle(app);
    assert_true(ui_is_focused(&app->ui, explore_things(app)->list.items[0].id));
    driver_choose(app, "hud.pause");
    assert_top(app, "pause");
    driver_close(app);
}

TEST(tab_starts_afresh_in_a_room_entered_by_keys)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    driver_choose(app, "door.north");
    draft_first_offer(app);
    driver_choose(app, "door.north");
    driver_choose(app, "door.south");
    assert_int_equal(game_of(app)->at, START_PLACE);
    assert_false(ui_is_focused(&app->ui, "door.south"));
    driver_command(app, INPUT_NEXT);
    assert_true(ui_is_focused(&app->ui, explore_things(app)->list.items[0].id));
    driver_close(app);
}

TEST(the_view_says_when_a_room_hides_pieces_and_when_all_are_found)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    assert_false(driver_sees(app, "hud.hides_pieces"));
    const EstateDef *estate = game_estate(game_of(app), app->content);
    Game *game = driver_copy_game(app);
    game->rooms[START_PLACE].slots[0].item = content_find(app->content, KIND_ITEM, "piece");
    game->rooms[START_PLACE].slots[0].amount = 1;
    driver_resume(app, game);
    assert_true(driver_sees(app, "hud.hides_pieces"));
    assert_false(driver_sees(app, "hud.whole_jigsaw"));

    game = driver_copy_game(app);
    game->rooms[START_PLACE].slots[0].amount = 0;
    game->hunt.cached_found = estate->mark_count * estate->cache_pieces;
    game->hunt.loose_found = game->hunt.loose_dealt = estate->piece_count - game->hunt.cached_found;
    game->hunt.key_found = true;
    driver_resume(app, game);
    assert_false(driver_sees(app, "hud.hides_pieces"));
    assert_true(driver_sees(app, "hud.whole_jigsaw"));
    driver_command(app, INPUT_TASKS);
    assert_true(driver_sees(app, "tasks.way_out"));
    driver_close(app);
}

TEST(a_prompt_keeps_off_a_close_up)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    driver_tab_to(app, "detail.0");
    assert_true(driver_sees(app, "prompt.dismiss"));
    driver_command(app, INPUT_CONFIRM);
    assert_false(driver_sees(app, "prompt.dismiss"));
    driver_command(app, INPUT_BACK);
    assert_true(driver_sees(app, "prompt.dismiss"));
    driver_close(app);
}

TEST(the_artefact_says_what_it_is_for_when_it_is_taken)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    const Ref artefact = content_find(app->content, KIND_ITEM, "artefact");
    Game *game = driver_copy_game(app);
    game->rooms[START_PLACE].slots[0].item = artefact;
    game->rooms[START_PLACE].slots[0].amount = 1;
    driver_resume(app, game);
    assert_int_equal(session_act(app->session, action_of(ACTION_TAKE, 0)), REFUSAL_NONE);
    driver_wait(app, 0.5F);
    assert_int_not_equal(app->state->notices.count, 0);
    assert_string_equal(app->state->notices.items[0].string, content_item(app->content, artefact)->info);
    driver_close(app);
}

TEST(a_notice_goes_with_its_screen_unless_it_is_the_application_s_own)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .argument = "north"});
    app_notify(app, "There is no door there.");
    notices_announce(app, "The game could not be saved.");
    driver_wait(app, 0.5F);
    assert_int_equal(app->state->notices.count, 2);
    driver_tap(app, SDL_SCANCODE_M);
    assert_top(app, "map");
    assert_int_equal(app->state->notices.count, 1);
    assert_string_equal(app->state->notices.items[0].string, "The game could not be saved.");
    driver_close(app);
}

TEST(a_walk_glides_unless_motion_is_reduced)
{
    for (int reduced = 0; reduced <= 1; reduced++) {
        App *app = driver_open((DriverSpec){.screen = "explore", .argument = "north"});
        app->settings.reduced_motion = reduced;
        start_walking_north(app);
        assert_int_equal(explore_visit(app)->walking, !reduced);
        driver_wait(app, 1);
        assert_int_equal(explore_visit(app)->here.place, game_of(app)->at);
        driver_close(app);
    }
}

static const ModFile mod[] = {
    {"rooms/hoard.json",
     "{\"id\": \"hoard\", \"name\": \"Hoard\", \"info\": \"Full\", \"category\": \"green\","
     " \"doors\": [\"south\"], \"bare\": true, \"effects\": ["
     "{\"when\": \"draft\", \"do\": \"place\", \"what\": \"shovel\", \"in\": \"loose\"},"
     "{\"when\": \"draft\", \"do\": \"place\", \"what\": \"coins\", \"amount\": 1, \"in\": \"drawer\"},"
     "{\"when\": \"draft\", \"do\": \"place\", \"what\": \"coins\", \"amount\": 2, \"in\": \"cover\"},"
     "{\"when\": \"draft\", \"do\": \"place\", \"what\": \"coins\", \"amount\": 4, \"in\": \"chest\","
     " \"locked\": true},"
     "{\"when\": \"draft\", \"do\": \"place\", \"what\": \"coins\", \"amount\": 8, \"in\": \"dig\"}]}"},
    {"rooms/gaol.json",
     "{\"id\": \"gaol\", \"name\": \"Gaol\", \"info\": \"Shuts you in\", \"category\": \"red\","
     " \"doors\": [\"south\"], \"bare\": true, \"effects\": ["
     "{\"when\": \"first_entry\", \"do\": \"shut\"},"
     "{\"when\": \"first_entry\", \"do\": \"set\", \"what\": \"keys\", \"amount\": 0}]}"},
};

static void search_room(void (*use)(App *app, const char *id))
{
    Content *content = content_with_mod(mod, COUNT_OF(mod));
    App *app = driver_open((DriverSpec){.content = content, .room = "hoard"});
    const Game *game = game_of(app);
    const Slot *slots = game_here(game)->slots;
    const int keys = game->purse[ITEM_KEYS];
    const int coins = game->purse[ITEM_COINS];
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        char *id = memory_printf("slot.%d", slot);
        if (slots[slot].state == SLOT_SHUT || slots[slot].state == SLOT_LOCKED) {
            use(app, id);
            assert_int_equal(slots[slot].state, SLOT_OPEN);
        }
        if (slots[slot].amount > 0) {
            use(app, id);
        }
        assert_false(driver_sees(app, id));
        free(id);
    }
    assert_int_equal(game->purse[ITEM_KEYS], keys - 1);
    assert_int_equal(game->purse[ITEM_COINS], coins + 1 + 2 + 4 + 8);
    driver_close(app);
    content_free(content);
}

TEST(a_room_is_searched_by_mouse)
{
    search_room(click_thing);
}

TEST(a_room_is_searched_by_keyboard)
{
    search_room(driver_choose);
}

TEST(a_wall_is_broken_only_on_confirming_its_price)
{
    Content *content = content_with_mod(mod, COUNT_OF(mod));
    App *app = driver_open((DriverSpec){.content = content, .room = "gaol"});
    const Game *game = game_of(app);
    const int steps = game->purse[ITEM_STEPS];
    assert_int_equal(things_find(explore_things(app), "door.north")->kind, THING_WALL);
    driver_command(app, INPUT_FORWARD);
    assert_int_equal(game->walls_broken, 0);
    driver_command(app, INPUT_CONFIRM);
    assert_int_equal(game->purse[ITEM_STEPS], steps - game_estate(game, content)->break_steps);
    assert_int_equal(things_find(explore_things(app), "door.north")->kind, THING_DOOR);
    assert_false(driver_sees(app, "door.east"));
    driver_close(app);
    content_free(content);
}

/* And by a way on which no room turns the player aside. */
static bool is_far_from_the_start(const Game *game, const Content *content)
{
    Game *trial = memory_new(1, sizeof *trial);
    *trial = *game;
    game_apply(trial, content, action_of(ACTION_TRAVEL, START_PLACE), NULL);
    const bool far = trial->at == START_PLACE && trial->steps_walked >= game->steps_walked + 3;
    free(trial);
    return far;
}

TEST(a_journey_from_the_map_arrives_within_a_second)
{
    App *app = driver_open((DriverSpec){.screen = "explore", .seed = "journey"});
    assert_true(session_play_until(app->session, is_far_from_the_start));
    driver_settle(app);
    assert_int_equal(session_act(app->session, action_of(ACTION_TRAVEL, START_PLACE)), REFUSAL_NONE);
    assert_int_equal(game_of(app)->at, START_PLACE);
    /* The clock is virtual, so what workers do in real time must not count against it. */
    for (int frame = 0; frame < TICKS_PER_SECOND; frame++) {
        app_step(app, 1.0F / TICKS_PER_SECOND);
        jobs_wait_all(app->jobs);
    }
    assert_int_equal(explore_visit(app)->here.place, START_PLACE);
    assert_false(visit_is_moving(explore_visit(app)));
    assert_int_equal(direction_nearest(camera_of(app).yaw), game_of(app)->heading);
    driver_close(app);
}

static bool is_far_off_with_a_way_north(const Game *game, const Content *content)
{
    return is_far_from_the_start(game, content) && game_door(game, game->at, NORTH) == DOOR_OPEN;
}

TEST(no_step_is_spent_before_a_far_room_comes_into_sight)
{
    App *app = driver_open((DriverSpec){.screen = "explore",
                                        .argument = "north",
                                        .seed = "journey",
                                        .draws = true,
                                        .width = 320,
                                        .height = 180});
    assert_true(session_play_until(app->session, is_far_off_with_a_way_north));
    const uint64_t revision = session_revision(app->session);
    driver_send_key(app, SDL_SCANCODE_W, true);
    assert_true(explore_visit(app)->behind);
    assert_int_equal(session_revision(app->session), revision);
    driver_close(app);
}

TEST(a_notice_that_is_repeated_stays_its_whole_time_again)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    for (int second = 0; second < 10; second++) {
        app_notify(app, "Nothing in there.");
        driver_wait(app, 1);
        assert_int_equal(app->state->notices.count, 1);
    }
    driver_wait(app, 10);
    assert_int_equal(app->state->notices.count, 0);
    driver_close(app);
}

static bool is_at_the_board(const Game *game, const Content *content)
{
    return game_mode(game) == MODE_PUZZLE && game_has_whole_jigsaw(game, content);
}

static void solve_the_jigsaw(App *app)
{
    for (int attempt = 0; !session_play_until(app->session, is_at_the_board); attempt++) {
        assert_true(attempt < 50);
        session_visit(app->session, ui_printf(&app->ui, "exit-%d", attempt), NO_REF);
    }
    app_switch(app, "explore", NULL);
    driver_settle(app);
    Bot *bot = bot_new(BOT_CAREFUL, app->content);
    bot_begin(bot, game_of(app));
    for (Action action; !game_of(app)->puzzles.jigsaw_solved;) {
        assert_true(bot_next(bot, game_of(app), &action));
        assert_int_equal(session_act(app->session, action), REFUSAL_NONE);
    }
    bot_free(bot);
}

TEST(the_solved_board_turns_the_view_to_the_exit_which_leads_out_slowly)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    solve_the_jigsaw(app);
    driver_settle(app);
    assert_top(app, "explore");
    const vec3s way_out = bounds_centre(things_find(explore_things(app), "fixture.exit")->bounds);
    assert_float_equal(camera_aimed_at(camera_of(app), way_out).yaw, camera_of(app).yaw, 0.05);

    driver_click(app, "fixture.exit");
    driver_move(app, driver_find(app, "threshold.leave"));
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    assert_int_equal(game_of(app)->outcome, OUTCOME_WON);
    driver_wait(app, 4);
    assert_top(app, "explore");
    driver_wait(app, 1);
    assert_top(app, "credits");
    driver_close(app);
}

TEST(a_close_up_ends_where_it_began_before_escape_pauses)
{
    App *app = driver_open((DriverSpec){.room = "library"});
    driver_tab_to(app, "detail.0");
    const Camera stood = camera_of(app);
    const vec3s detail = bounds_centre(things_find(explore_things(app), "detail.0")->bounds);
    driver_command(app, INPUT_CONFIRM);
    assert_true(explore_visit(app)->inspecting);
    assert_faces(app, camera_aimed_at(camera_of(app), detail).yaw);
    driver_command(app, INPUT_BACK);
    assert_top(app, "explore");
    assert_true(glms_vec3_eqv(camera_of(app).eye, stood.eye));
    driver_command(app, INPUT_BACK);
    assert_top(app, "pause");
    driver_close(app);
}

TEST(the_wheel_zooms_from_the_chosen_field_of_view)
{
    App *app = driver_open((DriverSpec){.screen = "explore"});
    app->settings.field_of_view = 70;
    driver_move(app, (Point){640, 360});
    assert_float_equal(camera_of(app).field, glm_rad(70), 1e-5);
    driver_wheel(app, 2);
    assert_true(camera_of(app).field < glm_rad(45));
    driver_wheel(app, -5);
    assert_float_equal(camera_of(app).field, glm_rad(70), 1e-5);
    driver_close(app);
}

TEST(a_locked_board_and_a_shut_exit_refuse)
{
    App *app = driver_open((DriverSpec){.room = "antichamber"});
    const uint64_t revision = session_revision(app->session);
    click_thing(app, "fixture.board");
    assert_int_equal(app->ui.cursor, CURSOR_NO);
    click_thing(app, "fixture.exit");
    assert_int_equal(app->ui.cursor, CURSOR_NO);
    assert_int_equal(session_revision(app->session), revision);
    driver_close(app);
}

TEST(the_counter_opens_the_shop_and_leaving_steps_back)
{
    App *app = driver_open((DriverSpec){.room = "locksmith"});
    click_thing(app, "fixture.counter");
    assert_top(app, "shop");
    driver_command(app, INPUT_BACK);
    assert_top(app, "explore");
    assert_false(explore_visit(app)->inspecting);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_turn_by_steps_or_steadily),
        cmocka_unit_test(dragging_pulls_the_room_along_and_clicks_nothing),
        cmocka_unit_test(a_door_is_drafted_and_walked_through_by_mouse_and_back_by_keys),
        cmocka_unit_test(tab_during_a_walk_is_kept_for_the_first_thing_in_the_next_room),
        cmocka_unit_test(tab_starts_afresh_in_a_room_entered_by_keys),
        cmocka_unit_test(the_view_says_when_a_room_hides_pieces_and_when_all_are_found),
        cmocka_unit_test(a_prompt_keeps_off_a_close_up),
        cmocka_unit_test(the_artefact_says_what_it_is_for_when_it_is_taken),
        cmocka_unit_test(no_step_is_spent_before_a_far_room_comes_into_sight),
        cmocka_unit_test(a_notice_that_is_repeated_stays_its_whole_time_again),
        cmocka_unit_test(a_notice_goes_with_its_screen_unless_it_is_the_application_s_own),
        cmocka_unit_test(a_walk_glides_unless_motion_is_reduced),
        cmocka_unit_test(a_room_is_searched_by_mouse),
        cmocka_unit_test(a_room_is_searched_by_keyboard),
        cmocka_unit_test(a_wall_is_broken_only_on_confirming_its_price),
        cmocka_unit_test(a_journey_from_the_map_arrives_within_a_second),
        cmocka_unit_test(the_solved_board_turns_the_view_to_the_exit_which_leads_out_slowly),
        cmocka_unit_test(a_close_up_ends_where_it_began_before_escape_pauses),
        cmocka_unit_test(the_wheel_zooms_from_the_chosen_field_of_view),
        cmocka_unit_test(a_locked_board_and_a_shut_exit_refuse),
        cmocka_unit_test(the_counter_opens_the_shop_and_leaving_steps_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
