/* Walking, doors, shops, the hunt, progress, and how a game ends. */
#include "core/rig.h"

#define DEAD_END ROOM("end", "'category':'blue','doors':['south']")
#define LONG(id, doors) ROOM(id, "'category':'hallway','long':true,'doors':['south'," doors "]")
#define LONG_ROOMS LONG("long", "'north'"), LONG("long_left", "'west'"), LONG("long_right", "'east'")

static void enter_many(Rig *rig, Direction door, const char *room, int count)
{
    for (int i = 0; i < count; i++) {
        rig_enter(rig, door, room);
        rig_search(rig);
    }
}

/* Eight long rooms to the first mark, the last a corner; seven and a square one to the target; eight to the
 * second mark, and back through them. */
TEST(the_quickest_route_takes_24_rooms_and_33_steps_in_every_diagonal)
{
    Rig *rig = RIG(LONG_ROOMS);
    for (int diagonal = 0; diagonal < 4; diagonal++) {
        Direction across = diagonal % 2 ? EAST : WEST;
        Direction down = diagonal / 2 ? SOUTH : NORTH;
        rig_restart(rig, diagonal);
        enter_many(rig, across, "long", 7);
        enter_many(rig, across, direction_turned(across, 1) == down ? "long_right" : "long_left", 1);
        assert_int_equal(rig->game.hunt.cached_found, 8);
        enter_many(rig, down, "long", 7);
        enter_many(rig, down, "straight", 1);
        assert_int_equal(rig->game.rank, RANK_COUNT - 2);
        rig_do(rig, ACTION_WALK, down);
        assert_int_equal(rig->game.at, TARGET_PLACE);
        assert_int_equal(rig->game.rank, RANK_COUNT - 1);
        enter_many(rig, across, "long", 8);
        rig_do(rig, ACTION_TRAVEL, TARGET_PLACE);
        assert_int_equal(rig->game.at, TARGET_PLACE);
        assert_int_equal(rig->game.hunt.cached_found, 16);
        assert_int_equal(rig->game.drafts, 24);
        assert_int_equal(rig->game.steps_walked, 33);
        assert_purse(rig, ITEM_STEPS, 50 - 33);
        assert_int_equal(game_progress(&rig->game, rig->content), 32 + game_pieces(&rig->game));
    }
    rig_close(rig);
}

TEST(each_state_of_a_door_has_its_action_and_its_refusal)
{
    Rig *rig = rig_open(NULL, 0);
    assert_refused(rig, ACTION_WALK, NORTH, REFUSAL_DOOR_CLOSED);
    assert_refused(rig, ACTION_UNLOCK, NORTH, REFUSAL_NOT_LOCKED);
    rig_draft(rig, NORTH, "straight");
    assert_refused(rig, ACTION_DRAFT, NORTH, REFUSAL_DOOR_OPEN);
    rig_enter(rig, EAST, "left");
    assert_refused(rig, ACTION_WALK, EAST, REFUSAL_NO_DOOR);
    assert_refused(rig, ACTION_BREAK, EAST, REFUSAL_NOT_STUCK);
    Place place = rig_enter(rig, NORTH, "cross");
    assert_refused(rig, ACTION_WALK, WEST, REFUSAL_DOOR_BRICKED);
    assert_refused(rig, ACTION_BREAK, WEST, REFUSAL_DOOR_BRICKED);
    rig_find(rig, "hammer", 1);
    rig_do(rig, ACTION_BREAK, WEST);
    assert_door(rig, place, WEST, DOOR_OPEN);
    rig_do(rig, ACTION_WALK, WEST);
    assert_refused(rig, ACTION_BREAK, WEST, REFUSAL_NOT_STUCK);
    rig_find(rig, "charge", 1);
    rig_do(rig, ACTION_BREAK, WEST);
    assert_door(rig, rig->game.at, WEST, DOOR_CLOSED);
    assert_purse(rig, ITEM_STEPS, 47);
    rig_close(rig);
}

TEST(travel_takes_the_shortest_way_if_the_steps_suffice)
{
    Rig *rig = rig_open(NULL, 0);
    rig_enter(rig, NORTH, "cross");
    rig_enter(rig, NORTH, "cross");
    rig_enter(rig, EAST, "cross");
    rig_enter(rig, SOUTH, "cross");
    assert_refused(rig, ACTION_TRAVEL, TARGET_PLACE, REFUSAL_NO_ROUTE);
    rig->game.purse[ITEM_STEPS] = 1;
    assert_refused(rig, ACTION_TRAVEL, START_PLACE, REFUSAL_TOO_FAR);
    rig->game.purse[ITEM_STEPS] = 10;
    rig_do(rig, ACTION_TRAVEL, START_PLACE);
    assert_int_equal(rig->game.at, START_PLACE);
    assert_purse(rig, ITEM_STEPS, 8);
    rig_close(rig);
}

TEST(the_last_step_loses_unless_the_room_offers_more)
{
    Rig *rig = RIG(ESTATE("'steps':1"),
                   ROOM_WITH("larder", "{'when':'draft','do':'place','what':'apple','in':'drawer'}"),
                   ROOM_WITH("bed", "{'when':'first_entry','do':'give','what':'steps'}"),
                   ROOM_WITH("buried", "{'when':'draft','do':'place','what':'apple','in':'dig'}"),
                   ROOM("cheap", "'category':'shop'," CROSSING ",'stock':[{'what':'apple','price':10}]"),
                   ROOM("dear", "'category':'shop'," CROSSING ",'stock':[{'what':'apple','price':11}]"));
    static const struct {
        const char *room;
        Outcome outcome;
    } cases[] = {{"cross", OUTCOME_LOST},  {"buried", OUTCOME_LOST},   {"dear", OUTCOME_LOST},
                 {"bed", OUTCOME_PLAYING}, {"cheap", OUTCOME_PLAYING}, {"larder", OUTCOME_PLAYING}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_restart(rig, i);
        rig_enter(rig, NORTH, cases[i].room);
        assert_int_equal(rig->game.outcome, cases[i].outcome);
    }
    assert_refused(rig, ACTION_WALK, SOUTH, REFUSAL_NO_STEPS);
    rig_search(rig);
    rig_do(rig, ACTION_WALK, SOUTH);
    rig_do(rig, ACTION_WALK, NORTH);
    assert_non_null(events_find(&rig->events, EVENT_GAME_LOST));
    assert_refused(rig, ACTION_DRAFT, NORTH, REFUSAL_GAME_OVER);
    rig_close(rig);
}

TEST(a_house_without_doors_lets_a_wall_be_broken_for_steps)
{
    Rig *rig = RIG(DEAD_END);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        assert_false(game_is_stuck(&rig->game, rig->content));
        rig_draft(rig, side, "end");
    }
    assert_true(game_is_stuck(&rig->game, rig->content));
    rig_do(rig, ACTION_WALK, NORTH);
    rig_do(rig, ACTION_BREAK, NORTH);
    assert_purse(rig, ITEM_STEPS, 50 - 1 - 5);
    assert_false(game_is_stuck(&rig->game, rig->content));
    rig_close(rig);
}

TEST(a_house_is_stuck_for_want_of_keys)
{
    Rig *rig = RIG(ESTATE("'keys':0"),
                   ROOM_WITH("cell", "{'when':'first_entry','do':'shut'},{'when':'draft','do':'lock'}"));
    rig_enter(rig, NORTH, "cell");
    assert_refused(rig, ACTION_UNLOCK, NORTH, REFUSAL_NO_KEY);
    assert_true(game_is_stuck(&rig->game, rig->content));
    assert_int_equal(game_check(&rig->game, rig->content, action_of(ACTION_BREAK, NORTH)), REFUSAL_NONE);
    rig_find(rig, "keys", 1);
    assert_false(game_is_stuck(&rig->game, rig->content));
    rig_close(rig);
}

TEST(a_house_is_stuck_when_a_mark_is_walled_in)
{
    Rig *rig = RIG(ESTATE("'marks':[{'x':1,'y':31}]"));
    rig_enter(rig, NORTH, "straight");
    rig_enter(rig, NORTH, "right");
    rig_enter(rig, EAST, "straight");
    rig_enter(rig, EAST, "right");
    rig_enter(rig, SOUTH, "straight");
    rig_enter(rig, SOUTH, "right");
    assert_false(game_is_stuck(&rig->game, rig->content));
    rig_enter(rig, WEST, "straight");
    assert_true(game_is_stuck(&rig->game, rig->content));
    rig_do(rig, ACTION_BREAK, NORTH);
    assert_false(game_is_stuck(&rig->game, rig->content));
    rig_close(rig);
}

static void enter_staircase(Rig *rig, int count, bool searching)
{
    for (int i = 0; i < count; i++) {
        /* Up a staircase that shifts at each lap, and so never meets itself or a mark. */
        rig_enter(rig, rig->game.drafts % 4 == 0 ? EAST : NORTH, "cross");
        if (searching) {
            rig_search(rig);
        }
    }
}

TEST(an_attentive_player_has_every_piece_and_the_key_at_the_estates_pace)
{
    Rig *rig =
        RIG(ESTATE("'pace':60,'steps':200,'target':{'x':31,'y':16},'marks':[{'x':30,'y':1},{'x':30,'y':2}]"));
    for (int seed = 0; seed < 20; seed++) {
        rig_restart(rig, seed);
        enter_staircase(rig, 50, true);
        assert_in_range(rig->game.hunt.loose_found, 36, 40);
        enter_staircase(rig, 10, true);
        assert_int_equal(rig->game.hunt.loose_found, 48);
        assert_true(rig->game.hunt.key_found);
    }
    rig_close(rig);
}

TEST(missed_pieces_are_flagged_and_come_again)
{
    Rig *rig =
        RIG(ESTATE("'pace':20,'steps':200,'target':{'x':31,'y':16},'marks':[{'x':30,'y':1},{'x':30,'y':2}]"));
    enter_staircase(rig, 20, false);
    int flagged = 0;
    for (int place = 0; place < rig->game.room_count; place++) {
        bool hides = rig_count_in(rig, place, "piece") + rig_count_in(rig, place, "jigsaw_key") > 0;
        assert_int_equal(game_hides_pieces(&rig->game, rig->content, place), hides);
        flagged += hides;
    }
    assert_true(flagged > 5);
    enter_staircase(rig, 25, true);
    assert_int_equal(rig->game.hunt.loose_found, 48);
    assert_true(rig->game.hunt.key_found);
    for (int place = 0; place < rig->game.room_count; place++) {
        assert_false(game_hides_pieces(&rig->game, rig->content, place));
    }
    rig_close(rig);
}

TEST(locks_grow_commoner_with_distance_and_seldom_come_in_a_row)
{
    Rig *rig = RIG(ESTATE("'locked_doors':{'near':0,'far':100},'keys':99"));
    int locks[2] = {0};
    int after_lock[2] = {0};
    for (int seed = 0; seed < 60; seed++) {
        rig_restart(rig, seed);
        bool was_locked = false;
        for (int cell = 1; cell <= 16; cell++) {
            bool locked = game_door(&rig->game, rig_enter(rig, NORTH, "straight"), NORTH) == DOOR_LOCKED;
            rig_try(rig, ACTION_UNLOCK, NORTH);
            locks[cell > 8] += locked;
            after_lock[locked] += was_locked;
            was_locked = locked;
        }
    }
    assert_true(locks[1] > locks[0] * 3 / 2);
    /* The odds never pass a half here, and a lock quarters them. */
    assert_true(after_lock[true] * 7 < after_lock[false]);
    rig_close(rig);
}

TEST(a_shop_sells_each_line_once_by_rank)
{
#define RANK(prices) "{'rarity':[1,1,1,1],'prices':" #prices "}"
    Rig *rig = RIG(ESTATE("'ranks':[" RANK(100) "," RANK(150) "," RANK(1) "," RANK(1) "," RANK(1) "," RANK(
                       1) "," RANK(1) "," RANK(1) "]"),
                   ROOM("shop", "'category':'shop'," CROSSING
                                ",'stock':[{'what':'apple','amount':2,'price':3},{'what':'"
                                "keys','price':4,'rank':2},{'what':'gems','price':8}]"));
    assert_refused(rig, ACTION_SHOP, 0, REFUSAL_NO_SHOP);
    rig_enter(rig, NORTH, "shop");
    rig_do(rig, ACTION_SHOP, 0);
    rig_do(rig, ACTION_BUY, 0);
    assert_purse(rig, ITEM_STEPS, 53);
    assert_refused(rig, ACTION_BUY, 0, REFUSAL_SOLD_OUT);
    assert_refused(rig, ACTION_BUY, 1, REFUSAL_RANK_TOO_LOW);
    assert_refused(rig, ACTION_BUY, 2, REFUSAL_NO_COINS);
    rig->game.rank = 1;
    rig_do(rig, ACTION_BUY, 1);
    assert_purse(rig, ITEM_COINS, 10 - 3 - 6);
    rig_close(rig);
}

TEST(the_jigsaw_and_the_exit_cost_no_steps_and_end_at_99)
{
    Rig *rig = RIG(
        ESTATE("'target':{'x':1,'y':0},'marks':[],'steps':3,'xp':{'jigsaw':4,'exit':10,'walls_whole':20}"));
    rig_do(rig, ACTION_WALK, EAST);
    assert_refused(rig, ACTION_BOARD, 0, REFUSAL_BOARD_LOCKED);
    assert_refused(rig, ACTION_EXIT, 0, REFUSAL_EXIT_SHUT);
    rig_do(rig, ACTION_WALK, WEST);
    rig_find(rig, "piece", 64);
    rig_find(rig, "jigsaw_key", 1);
    rig_do(rig, ACTION_WALK, EAST);
    assert_purse(rig, ITEM_STEPS, 0);
    assert_int_equal(game_progress(&rig->game, rig->content), 97);
    rig_do(rig, ACTION_BOARD, 0);
    PuzzleMove move;
    while (puzzle_hint(game_puzzle(&rig->game, rig->content), &move)) {
        assert_int_equal(game_apply(&rig->game, rig->content, action_move(move), NULL), REFUSAL_NONE);
    }
    assert_int_equal(game_progress(&rig->game, rig->content), 98);
    assert_purse(rig, ITEM_XP, 4);
    rig_do(rig, ACTION_EXIT, 0);
    assert_int_equal(rig->game.outcome, OUTCOME_WON);
    assert_int_equal(game_progress(&rig->game, rig->content), 99);
    assert_purse(rig, ITEM_XP, 34);
    rig_close(rig);
}

TEST(a_kept_room_stands_from_the_start_and_hides_a_marks_cache)
{
    Rig *rig = RIG(ROOM("footing", "'category':'blue','kept':true," CROSSING));
    rig_draft(rig, NORTH, "footing");
    assert_non_null(events_find(&rig->events, EVENT_ROOM_KEPT));
    Setup setup = {.kept = {{rig_room(rig, "footing"), {{16, 0}}}, {rig_room(rig, "cross"), {{3, 3}}}},
                   .kept_count = 2};
    game_start(&rig->game, rig->content, &setup);
    assert_int_equal(rig->game.room_count, 3);
    assert_int_equal(rig_count_in(rig, torus_place_at(&rig->game.map, (Cell){16, 0}), "cache"), 8);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_quickest_route_takes_24_rooms_and_33_steps_in_every_diagonal),
        cmocka_unit_test(each_state_of_a_door_has_its_action_and_its_refusal),
        cmocka_unit_test(travel_takes_the_shortest_way_if_the_steps_suffice),
        cmocka_unit_test(the_last_step_loses_unless_the_room_offers_more),
        cmocka_unit_test(a_house_without_doors_lets_a_wall_be_broken_for_steps),
        cmocka_unit_test(a_house_is_stuck_for_want_of_keys),
        cmocka_unit_test(a_house_is_stuck_when_a_mark_is_walled_in),
        cmocka_unit_test(an_attentive_player_has_every_piece_and_the_key_at_the_estates_pace),
        cmocka_unit_test(missed_pieces_are_flagged_and_come_again),
        cmocka_unit_test(locks_grow_commoner_with_distance_and_seldom_come_in_a_row),
        cmocka_unit_test(a_shop_sells_each_line_once_by_rank),
        cmocka_unit_test(the_jigsaw_and_the_exit_cost_no_steps_and_end_at_99),
        cmocka_unit_test(a_kept_room_stands_from_the_start_and_hides_a_marks_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
