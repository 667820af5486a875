/* The shipped rooms whose cards promise more than a sum, played as their cards read. */
#include "game/floor_plan.h"
#include "game/inventory.h"
#include "game/moves.h"
#include "meanderley/draft_pool.h"
#include "support/testing.h"

#include <stdio.h>

enum { SEEDS = 20 };

static Game game;

static Ref room_named(const char *id)
{
    Ref room = content_find(content_shipped(), KIND_ROOM, id);
    assert_true(room != NO_REF);
    return room;
}

static Play playing(void)
{
    return (Play){&game, content_shipped(), game_estate(&game, content_shipped()), NULL};
}

/* Facing north, so that the room's left door is its west one. */
static void start_in(const char *id, int seed)
{
    Setup setup = {.estate = content_find(content_shipped(), KIND_ESTATE, "standard")};
    snprintf(setup.seed, sizeof setup.seed, "cards-%d", seed);
    game_start_in_room(&game, content_shipped(), &setup, room_named(id));
}

static void act(ActionKind kind, int index)
{
    assert_int_equal(game_apply(&game, content_shipped(), action_of(kind, index), NULL), REFUSAL_NONE);
}

/* As if that room had been chosen at the door, and walked into. */
static void go_on_to(const char *id, Direction door)
{
    Play play = playing();
    Ref room = room_named(id);
    Cell cell = torus_beyond(&game.map, game_here(&game)->placement, door);
    floor_plan_unlock(&game, game.at, door);
    moves_build(&play, room, floor_plan_placement(content_room(play.content, room), cell, door), door);
    act(ACTION_WALK, door);
}

static void open_draft(Direction door)
{
    floor_plan_unlock(&game, game.at, door);
    act(ACTION_DRAFT, door);
}

static const RoomDef *offered(int index)
{
    return content_room(content_shipped(), game.draft.offers[index].room);
}

static bool pool_holds(const char *id)
{
    return draft_pool_holds(&game, content_shipped(), room_named(id));
}

static Ref receive(const char *id)
{
    Play play = playing();
    Ref item = content_find(play.content, KIND_ITEM, id);
    inventory_pick_up(&play, item, 1);
    return item;
}

TEST(the_pool_adds_its_three_rooms_and_no_other)
{
    start_in("the_pool", 0);
    assert_true(pool_holds("locker_room") && pool_holds("sauna") && pool_holds("pump_room"));
    assert_int_equal(game.added_count, 3);
}

TEST(the_drawing_room_adds_common_rooms_and_the_library_rarer_ones)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        start_in("drawing_room", seed);
        go_on_to("library", EAST);
        assert_int_equal(game.added_count, 6);
        for (int i = 0; i < game.added_count; i++) {
            Rarity rarity = content_room(content_shipped(), game.added[i])->rarity;
            assert_true(i < 3 ? rarity == RARITY_COMMON : rarity >= RARITY_UNUSUAL);
        }
    }
}

TEST(the_studio_adds_the_room_that_is_picked)
{
    start_in("drafting_studio", 0);
    assert_int_equal(game_mode(&game), MODE_PLANS);
    const RoomDef *picked = offered(2);
    assert_int_equal(picked->pool, POOL_STUDIO);
    act(ACTION_CHOOSE, 2);
    assert_true(pool_holds(picked->id));
    assert_int_equal(game.added_count, 1);
}

TEST(the_classroom_adds_one_for_itself_and_one_for_the_pool)
{
    start_in("the_pool", 0);
    go_on_to("classroom", EAST);
    assert_int_equal(game.added_count, 3 + 2);
}

TEST(the_outer_path_offers_the_grounds)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        start_in("outer_path", seed);
        open_draft(seed % 2 ? EAST : NORTH);
        assert_int_equal(game.draft.offer_count, OFFERS_MAX);
        for (int i = 0; i < OFFERS_MAX; i++) {
            assert_int_equal(offered(i)->pool, POOL_OUTER);
        }
    }
}

TEST(one_door_of_the_backroom_leads_only_to_another)
{
    start_in("backroom", 0);
    open_draft(EAST);
    assert_int_equal(game.draft.offer_count, 1);
    assert_string_equal(offered(0)->id, "backroom");
    start_in("backroom", 0);
    open_draft(NORTH);
    assert_int_equal(game.draft.offer_count, OFFERS_MAX);
}

TEST(the_landing_has_a_shop_on_the_left_and_a_garden_on_the_right)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        start_in("landing", seed);
        open_draft(seed % 2 ? WEST : EAST);
        assert_int_equal(offered(1)->category, seed % 2 ? CATEGORY_SHOP : CATEGORY_GREEN);
    }
}

TEST(the_laundry_spares_you_one_red_room)
{
    start_in("laundry", 0);
    int steps = game.purse[ITEM_STEPS];
    go_on_to("boiler_room", NORTH);
    assert_int_equal(game.purse[ITEM_STEPS], steps - 1);
    assert_int_equal(game_here(&game)->placement.doors, ALL_SIDES);
    go_on_to("boiler_room", NORTH);
    assert_true(game.purse[ITEM_STEPS] < steps - 2);
}

TEST(the_theatre_opens_two_dead_ends)
{
    start_in("theatre", 0);
    for (int i = 0; i < 3; i++) {
        go_on_to("study", NORTH);
        assert_int_equal(sides_has(game_here(&game)->placement.doors, NORTH), i < 2);
    }
}

TEST(the_sleepwalker_wakes_in_the_nearest_blue_room)
{
    start_in("music_room", 0);
    go_on_to("waiting_room", NORTH);
    Place blue = game.at;
    go_on_to("corridor", NORTH);
    go_on_to("sleepwalkers_room", NORTH);
    assert_int_equal(game.at, blue);
}

TEST(the_ball_of_wool_leads_back_to_the_antichamber)
{
    start_in("antichamber", 0);
    go_on_to("corridor", NORTH);
    go_on_to("corridor", NORTH);
    int steps = game.purse[ITEM_STEPS];
    act(ACTION_USE, receive("ball_of_wool"));
    assert_int_equal(game.at, TARGET_PLACE);
    assert_int_equal(game.purse[ITEM_STEPS], steps);
}

TEST(a_plan_brings_its_room_to_the_next_draft)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        start_in("waiting_room", seed);
        assert_false(pool_holds("grotto"));
        receive("grotto_plan");
        open_draft(NORTH);
        assert_true(offered(0)->pool == POOL_PLAN || offered(1)->pool == POOL_PLAN);
    }
}

TEST(a_plan_already_in_the_pool_is_neither_sold_nor_left_lying)
{
    start_in("attic", 0);
    Ref plan = content_find(content_shipped(), KIND_ITEM, "boathouse_plan");
    assert_false(inventory_has_enough(&game, content_shipped(), plan));
    receive("boathouse_plan");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        assert_int_not_equal(game_here(&game)->slots[slot].item, plan);
    }
    start_in("bookshop", 0);
    const RoomDef *shop = game_room_def(&game, content_shipped(), game.at);
    receive(content_id(content_shipped(), KIND_ITEM, shop->stock[0].what));
    act(ACTION_SHOP, 0);
    assert_int_equal(game_check(&game, content_shipped(), action_of(ACTION_BUY, 0)), REFUSAL_ALREADY_HELD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pool_adds_its_three_rooms_and_no_other),
        cmocka_unit_test(the_drawing_room_adds_common_rooms_and_the_library_rarer_ones),
        cmocka_unit_test(the_studio_adds_the_room_that_is_picked),
        cmocka_unit_test(the_classroom_adds_one_for_itself_and_one_for_the_pool),
        cmocka_unit_test(the_outer_path_offers_the_grounds),
        cmocka_unit_test(one_door_of_the_backroom_leads_only_to_another),
        cmocka_unit_test(the_landing_has_a_shop_on_the_left_and_a_garden_on_the_right),
        cmocka_unit_test(the_laundry_spares_you_one_red_room),
        cmocka_unit_test(the_theatre_opens_two_dead_ends),
        cmocka_unit_test(the_sleepwalker_wakes_in_the_nearest_blue_room),
        cmocka_unit_test(the_ball_of_wool_leads_back_to_the_antichamber),
        cmocka_unit_test(a_plan_brings_its_room_to_the_next_draft),
        cmocka_unit_test(a_plan_already_in_the_pool_is_neither_sold_nor_left_lying),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
