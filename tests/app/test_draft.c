#include "app/plan_fixture.h"
#include "screens/plan/door_survey.h"
#include "screens/plan/offer_card.h"

#include <stdlib.h>

static const Game *game_of(const App *app)
{
    return session_game(app->session);
}

/* North of the start, with no gems: a free dead end, a free bend to the east, and a long room for two gems.
 */
static void show_draft(App *app)
{
    fixture_act(app, ACTION_DRAFT, NORTH);
    Game *game = driver_copy_game(app);
    const Cell site = {0, 31};
    const Sides back = sides_only(SOUTH);
    game->purse[ITEM_GEMS] = 0;
    game->draft.offers[0] = (Offer){fixture_room(app, "fixture_cell"), {site, NORTH, false, back}};
    game->draft.offers[1] =
        (Offer){fixture_room(app, "fixture_bend"), {site, NORTH, false, back | sides_only(EAST)}};
    game->draft.offers[2] =
        (Offer){fixture_room(app, "fixture_gallery"), {site, NORTH, true, back | sides_only(NORTH)}, 2};
    driver_resume(app, game);
    assert_top(app, "draft");
}

static App *open_draft(void)
{
    App *app = fixture_open((DriverSpec){0});
    show_draft(app);
    return app;
}

static void assert_drafted(const App *app, const char *room)
{
    assert_top(app, "explore");
    const Place place = game_neighbour(game_of(app), START_PLACE, NORTH);
    assert_int_not_equal(place, NO_PLACE);
    assert_int_equal(game_of(app)->rooms[place].room, fixture_room(app, room));
}

TEST(a_click_on_a_card_builds_its_room)
{
    App *app = open_draft();
    driver_click(app, "draft.offer.1");
    assert_drafted(app, "fixture_bend");
    driver_close(app);
}

TEST(the_keyboard_buys_a_room_only_when_the_gems_are_there)
{
    App *app = open_draft();
    driver_command(app, INPUT_RIGHT);
    driver_command(app, INPUT_RIGHT);
    driver_command(app, INPUT_CONFIRM);
    assert_top(app, "draft");
    assert_string_equal(offer_card(app, 2).objection, "You need 2 more gems");
    fixture_set_purse(app, ITEM_GEMS, 3);
    driver_choose(app, "draft.offer.2");
    assert_drafted(app, "fixture_gallery");
    assert_int_equal(game_of(app)->purse[ITEM_GEMS], 1);
    driver_close(app);
}

TEST(a_click_while_the_cards_are_in_the_air_chooses_nothing)
{
    App *app = open_draft();
    fixture_give(app, "fixture_die", 1);
    driver_move(app, driver_find(app, "draft.offer.0"));
    assert_int_equal(session_act(app->session, action_of(ACTION_REDRAW, 0)), REFUSAL_NONE);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    driver_settle(app);
    assert_top(app, "draft");
    driver_close(app);
}

TEST(redrawing_is_offered_while_there_are_dice)
{
    App *app = open_draft();
    assert_false(driver_sees(app, "draft.redraw"));
    fixture_give(app, "fixture_die", 2);
    driver_click(app, "draft.redraw");
    assert_int_equal(game_held_count(game_of(app), fixture_item(app, "fixture_die")), 1);
    driver_choose(app, "draft.redraw");
    assert_int_equal(game_of(app)->draft.redraws, 2);
    assert_false(driver_sees(app, "draft.redraw"));
    driver_close(app);
}

TEST(a_turned_offer_is_built_as_it_is_shown)
{
    App *app = open_draft();
    assert_false(driver_sees(app, "draft.turn.1"));
    fixture_give(app, "fixture_wheel", 1);
    assert_false(driver_sees(app, "draft.turn.0"));
    driver_tab_to(app, "draft.offer.1");
    driver_command(app, INPUT_RIGHT);
    assert_true(ui_is_focused(&app->ui, "draft.offer.2"));
    driver_click(app, "draft.turn.1");
    assert_top(app, "draft");
    assert_int_equal(offer_card(app, 1).symbol.doors[WEST], DOOR_CLOSED);
    driver_click(app, "draft.offer.1");
    const Place place = game_neighbour(game_of(app), START_PLACE, NORTH);
    assert_int_equal(game_of(app)->rooms[place].placement.doors, sides_only(SOUTH) | sides_only(WEST));
    driver_close(app);
}

TEST(the_distance_to_a_goal_goes_by_the_best_onward_door)
{
    App *app = open_draft();
    const TorusMap *map = &game_of(app)->map;
    const Offer *offers = game_of(app)->draft.offers;
    Direction door = SOUTH;
    assert_int_equal(offer_distance(map, offers[0].placement, (Cell){16, 0}, &door), NO_WAY);
    assert_int_equal(offer_distance(map, offers[1].placement, (Cell){16, 0}, &door), 17);
    assert_int_equal(door, EAST);
    assert_int_equal(offer_distance(map, offers[2].placement, (Cell){0, 16}, &door), 14);
    assert_int_equal(door, NORTH);
    assert_int_equal(offer_distance(map, offers[2].placement, (Cell){0, 30}, &door), 0);
    driver_close(app);
}

/* From (0, 31) the mark at (0, 16) is 15 cells north, and that at (16, 0) is 17 off. */
TEST(only_the_nearest_mark_puts_its_disc_beside_a_door)
{
    App *app = open_draft();
    assert_int_equal(offer_card(app, 0).nearer[SIGN_TARGET], 0);
    assert_int_equal(offer_card(app, 1).nearer[SIGN_TARGET], sides_only(EAST));
    assert_int_equal(offer_card(app, 1).nearer[SIGN_MARK], 0);
    assert_int_equal(offer_card(app, 2).nearer[SIGN_MARK], sides_only(NORTH));
    driver_close(app);
}

TEST(the_other_doors_are_those_that_can_be_walked_to)
{
    App *app = open_draft();
    driver_click(app, "draft.offer.1");
    fixture_act(app, ACTION_WALK, NORTH);
    Game *game = driver_copy_game(app);
    game->rooms[START_PLACE].locked = sides_only(WEST);
    game->draft.direction = EAST;
    const DoorSurvey survey = door_survey(game);
    assert_int_equal(survey.count, 3);
    assert_int_equal(survey.locked, 1);
    assert_int_equal(survey.nearest, 1);
    free(game);
    driver_close(app);
}

TEST(a_card_works_out_its_amounts_for_this_door_but_keeps_a_wager_secret)
{
    App *app = open_draft();
    Game *game = driver_copy_game(app);
    game->draft.offers[1] = game->draft.offers[0];
    game->draft.offers[0].room = fixture_room(app, "fixture_toll");
    game->draft.offers[1].room = fixture_room(app, "fixture_wager");
    driver_resume(app, game);
    const Tokens toll = tokens_of_offer(game_of(app), app->content, 0);
    assert_int_equal(toll.count, 2);
    assert_int_equal(toll.items[0].sign * toll.items[0].amount, 4);
    assert_true(toll.items[1].nil);
    const Tokens wager = tokens_of_offer(game_of(app), app->content, 1);
    assert_int_equal(wager.items[0].amount, 0);
    assert_false(wager.items[0].nil);
    driver_close(app);
}

TEST(the_map_the_bag_and_the_odds_leave_the_draft_open)
{
    static const char *const ways[][2] = {{"draft.map", "map"}, {"draft.bag", "bag"}, {"draft.odds", "pool"}};
    App *app = open_draft();
    const uint64_t revision = session_revision(app->session);
    for (int index = 0; index < COUNT_OF(ways); index++) {
        driver_click(app, ways[index][0]);
        assert_top(app, ways[index][1]);
        driver_command(app, INPUT_BACK);
        assert_top(app, "draft");
    }
    assert_int_equal(session_revision(app->session), revision);
    driver_close(app);
}

TEST(the_pool_is_searched_without_case_or_accents_and_lists_absent_rooms)
{
    App *app = open_draft();
    driver_click(app, "draft.odds");
    driver_click(app, "pool.search");
    driver_type(app, "FIXTURE_");
    assert_true(driver_sees(app, "pool.room.fixture_bend"));
    assert_true(driver_sees(app, "pool.room.fixture_annex"));
    driver_click(app, "pool.close");
    driver_click(app, "draft.odds");
    driver_click(app, "pool.search");
    driver_type(app, "creme brulee");
    assert_true(driver_sees(app, "pool.room.fixture_cell"));
    assert_false(driver_sees(app, "pool.room.fixture_bend"));
    driver_close(app);
}

TEST(a_plan_picked_in_a_studio_joins_the_pool)
{
    App *app = fixture_open((DriverSpec){0});
    Game *game = driver_copy_game(app);
    game_start_in_room(game, app->content, &game_of(app)->setup, fixture_room(app, "fixture_studio"));
    driver_resume(app, game);
    assert_top(app, "draft");
    assert_false(game_of(app)->is_added[fixture_room(app, "fixture_annex")]);
    driver_click(app, "draft.offer.0");
    assert_top(app, "explore");
    assert_true(game_of(app)->is_added[fixture_room(app, "fixture_annex")]);
    driver_close(app);
}

static void show_draft_with_tools(App *app)
{
    show_draft(app);
    fixture_give(app, "fixture_die", 1);
}

static void show_pool(App *app)
{
    show_draft(app);
    driver_click(app, "draft.odds");
}

TEST(the_draft_and_the_pool_are_laid_out_at_every_size)
{
    assert_laid_out((DriverSpec){0}, show_draft_with_tools,
                    (const char *[]){"draft.offer.0", "draft.offer.1", "draft.offer.2", "draft.map",
                                     "draft.bag", "draft.odds", "draft.redraw", NULL});
    assert_laid_out((DriverSpec){0}, show_pool,
                    (const char *[]){"pool.close", "pool.category", "pool.search", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_a_card_builds_its_room),
        cmocka_unit_test(the_keyboard_buys_a_room_only_when_the_gems_are_there),
        cmocka_unit_test(a_click_while_the_cards_are_in_the_air_chooses_nothing),
        cmocka_unit_test(redrawing_is_offered_while_there_are_dice),
        cmocka_unit_test(a_turned_offer_is_built_as_it_is_shown),
        cmocka_unit_test(the_distance_to_a_goal_goes_by_the_best_onward_door),
        cmocka_unit_test(only_the_nearest_mark_puts_its_disc_beside_a_door),
        cmocka_unit_test(the_other_doors_are_those_that_can_be_walked_to),
        cmocka_unit_test(a_card_works_out_its_amounts_for_this_door_but_keeps_a_wager_secret),
        cmocka_unit_test(the_map_the_bag_and_the_odds_leave_the_draft_open),
        cmocka_unit_test(the_pool_is_searched_without_case_or_accents_and_lists_absent_rooms),
        cmocka_unit_test(a_plan_picked_in_a_studio_joins_the_pool),
        cmocka_unit_test(the_draft_and_the_pool_are_laid_out_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
