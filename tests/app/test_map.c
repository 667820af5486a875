#include "app/plan_fixture.h"
#include "meanderley/mystery.h"
#include "screens/map.h"
#include "screens/plan/place_card.h"
#include "screens/plan/samples.h"

#include <math.h>
#include <string.h>

enum { GALLERY = 2, BEND, STEPS = 9 };

/* West of the start, and so across the estate's edge: a long room on cells 31 and 30, then a bend on 29. */
static void build_west_wing(App *app)
{
    Game *game = driver_copy_game(app);
    const Sides through = sides_only(EAST) | sides_only(WEST);
    game->rooms[START_PLACE].locked = 0;
    game->purse[ITEM_STEPS] = STEPS;
    sample_put_room(game, fixture_room(app, "fixture_gallery"), (Placement){{31, 0}, WEST, true, through});
    sample_put_room(game, fixture_room(app, "fixture_bend"),
                    (Placement){{29, 0}, WEST, false, sides_only(EAST) | sides_only(NORTH)});
    driver_resume(app, game);
}

static void show_map(App *app)
{
    build_west_wing(app);
    driver_command(app, INPUT_MAP);
    assert_top(app, "map");
}

static App *open_map(void)
{
    App *app = fixture_open((DriverSpec){0});
    show_map(app);
    return app;
}

static Point cells_west(const App *app, float cells)
{
    const Plan plan = map_plan(app);
    return point_towards(rect_centre(plan.area), WEST, cells * plan.cell);
}

TEST(each_zoom_has_its_size_and_keeps_the_player_in_the_middle)
{
    App *app = open_map();
    assert_int_equal(map_plan(app).cell, 96);
    driver_click(app, "map.x2");
    assert_int_equal(map_plan(app).cell, 48);
    driver_command(app, INPUT_ZOOM_OUT);
    const Plan whole = map_plan(app);
    assert_in_range(whole.cell, 20, 24);
    assert_true(32 * whole.cell <= whole.area.height);
    assert_int_equal(plan_place_at(&whole, rect_centre(whole.area)), START_PLACE);
    assert_int_equal(plan_place_at(&whole, plan_point(&whole, (Cell){16, 16})), TARGET_PLACE);
    driver_move(app, rect_centre(whole.area));
    driver_wheel(app, 1);
    assert_int_equal(map_plan(app).cell, 48);
    driver_command(app, INPUT_MAP);
    assert_top(app, "explore");
    driver_close(app);
}

TEST(a_click_walks_across_the_edge_for_a_step_a_room)
{
    App *app = open_map();
    driver_click_at(app, cells_west(app, 3));
    assert_top(app, "explore");
    assert_int_equal(session_game(app->session)->at, BEND);
    assert_int_equal(session_game(app->session)->purse[ITEM_STEPS], STEPS - 2);

    driver_command(app, INPUT_MAP);
    const Plan plan = map_plan(app);
    assert_int_equal(plan_place_at(&plan, cells_west(app, 0)), BEND);
    assert_int_equal(plan_place_at(&plan, cells_west(app, -1)), GALLERY);
    assert_int_equal(plan_place_at(&plan, cells_west(app, -2)), GALLERY);
    assert_int_equal(plan_place_at(&plan, cells_west(app, -3)), START_PLACE);
    driver_close(app);
}

TEST(the_arrows_and_enter_walk_there_too)
{
    App *app = open_map();
    driver_command(app, INPUT_LEFT);
    driver_command(app, INPUT_LEFT);
    driver_command(app, INPUT_RIGHT);
    driver_command(app, INPUT_CONFIRM);
    assert_int_equal(session_game(app->session)->at, GALLERY);
    assert_int_equal(session_game(app->session)->purse[ITEM_STEPS], STEPS - 1);
    driver_close(app);
}

TEST(bare_ground_and_rooms_out_of_reach_cost_nothing)
{
    App *app = fixture_open((DriverSpec){0});
    build_west_wing(app);
    fixture_set_purse(app, ITEM_STEPS, 1);
    driver_command(app, INPUT_MAP);
    const uint64_t revision = session_revision(app->session);
    driver_click_at(app, cells_west(app, -1));
    driver_click_at(app, cells_west(app, 3));
    driver_click(app, "map.x1");
    const Plan whole = map_plan(app);
    driver_click_at(app, plan_point(&whole, (Cell){16, 16}));
    assert_top(app, "map");
    assert_int_equal(session_revision(app->session), revision);
    driver_close(app);
}

static bool is_wall(const Image *picture, int x, int y)
{
    const Colour pixel = *image_at(picture, x, y);
    return pixel.red > 250 && pixel.green < 5 && pixel.blue > 216 && pixel.blue < 226;
}

/* The walls are inked along both faces and the door along both jambs, a pixel each. */
TEST(a_bedroom_has_six_pixel_walls_of_its_colour_and_sixteen_pixel_doors)
{
    App *app = open_map();
    Image picture = driver_look(app);
    const Point middle = cells_west(app, 3);
    const int left = (int)lroundf(middle.x) - 48;
    const int top = (int)lroundf(middle.y) - 48;
    int thickness = 0;
    for (int x = left - 10; x < left + 20; x++) {
        thickness += is_wall(&picture, x, top + 70);
    }
    int gap = 0;
    for (int x = left + 20; x < left + 76; x++) {
        gap += !is_wall(&picture, x, top + 3);
    }
    assert_int_equal(thickness, 6 - 2);
    assert_int_equal(gap, 16 + 2);
    image_free(&picture);
    driver_close(app);
}

TEST(a_house_of_a_thousand_rooms_draws_at_every_zoom)
{
    App *app = fixture_open((DriverSpec){0});
    sample_crowded_house(app);
    assert_true(session_game(app->session)->room_count >= 1000);
    app_switch(app, "map", NULL);
    driver_settle(app);
    for (int zoom = 0; zoom < 3; zoom++) {
        Image picture = driver_look(app);
        const Plan plan = map_plan(app);
        /* Blueprint has little red in it, and every floor has much. */
        int floor = 0;
        for (int pixel = 0; pixel < picture.width * picture.height; pixel++) {
            floor += pixel % picture.width < plan.area.width && picture.pixels[pixel].red > 128;
        }
        assert_true(floor > plan_field(&plan).width * plan_field(&plan).height / 3);
        image_free(&picture);
        driver_command(app, INPUT_ZOOM_OUT);
    }
    driver_close(app);
}

TEST(the_map_is_laid_out_at_every_size)
{
    assert_laid_out((DriverSpec){0}, show_map,
                    (const char *[]){"map.sheet", "map.x4", "map.x2", "map.x1", "map.close", NULL});
}

static bool card_names(App *app, Place place, const char *words)
{
    const RoomCard card = place_card(app, place);
    bool named = false;
    for (int index = 0; index < card.remark_count; index++) {
        named |= strstr(card.remarks[index].words, words) != NULL;
    }
    return named;
}

TEST(a_lock_is_on_the_map_from_its_finding_to_its_opening)
{
    App *app = open_map();
    for (int stage = 0; stage < 3; stage++) {
        Game *game = driver_copy_game(app);
        game->casebook.locks[0].places[LOCK_ITSELF] = GALLERY;
        game->rooms[GALLERY].entered = stage > 0;
        game->casebook.locks[0].open = stage > 1;
        assert_int_equal(shut_lock_in(game, app->content, GALLERY), stage == 1 ? 0 : NO_REF);
        driver_resume(app, game);
        assert_int_equal(card_names(app, GALLERY, content_lock(app->content, 0)->name), stage == 1);
    }
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_is_on_the_map_from_its_finding_to_its_opening),
        cmocka_unit_test(each_zoom_has_its_size_and_keeps_the_player_in_the_middle),
        cmocka_unit_test(a_click_walks_across_the_edge_for_a_step_a_room),
        cmocka_unit_test(the_arrows_and_enter_walk_there_too),
        cmocka_unit_test(bare_ground_and_rooms_out_of_reach_cost_nothing),
        cmocka_unit_test(a_bedroom_has_six_pixel_walls_of_its_colour_and_sixteen_pixel_doors),
        cmocka_unit_test(a_house_of_a_thousand_rooms_draws_at_every_zoom),
        cmocka_unit_test(the_map_is_laid_out_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
