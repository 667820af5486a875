/* The result of every operation but those on the draw, which test_draft_pool has. */
#include "core/rig.h"
#include "meanderley/draft_pool.h"

#define ON_DRAFT(members) ROOM_WITH("r", "{'when':'draft'," members "}")
#define ON_ENTRY(members) ROOM_WITH("r", "{'when':'first_entry'," members "}")
#define WAITING(id, pool) ROOM(id, "'category':'blue','doors':['south'],'pool':'" pool "'")
#define FINDS(chance) "{'chance':" #chance ",'finds':[{'what':'apple','weight':1}]}"

static bool in_pool(const Rig *rig, const char *room)
{
    return draft_pool_holds(&rig->game, rig->content, rig_room(rig, room));
}

TEST(operations_on_the_purse)
{
    static const struct {
        ModFile room;
        int gems, coins; /* from 5 and 10 */
    } cases[] = {
        {ON_DRAFT("'do':'give','what':'gems','amount':3"), 8, 10},
        {ON_DRAFT("'do':'take','what':'gems','amount':3"), 2, 10},
        {ON_DRAFT("'do':'take','what':'gems','amount':30"), 0, 10},
        {ON_DRAFT("'do':'set','what':'gems','amount':2"), 2, 10},
        {ON_DRAFT("'do':'top_up','what':'gems','amount':7"), 7, 10},
        {ON_DRAFT("'do':'top_up','what':'gems','amount':4"), 5, 10},
        {ON_DRAFT("'do':'scale','what':'gems','amount':200"), 10, 10},
        {ON_DRAFT("'do':'scale','what':'gems','amount':200,'up_to':3"), 8, 10},
        {ON_DRAFT("'do':'scale','what':'gems','amount':50"), 3, 10},
        {ON_DRAFT("'do':'exchange','what':'gems','amount':2,'price':{'what':'coins','amount':3},'up_to':9"),
         11, 1},
        {ON_DRAFT("'do':'exchange','what':'gems','price':{'what':'coins','amount':3},'up_to':2"), 7, 4},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_open(&cases[i].room, 1);
        rig_draft(rig, NORTH, "r");
        assert_purse(rig, ITEM_GEMS, cases[i].gems);
        assert_purse(rig, ITEM_COINS, cases[i].coins);
        rig_close(rig);
    }
}

TEST(giving_food_tools_and_pieces)
{
    Rig *rig =
        RIG(ROOM_WITH("r", "{'when':'draft','do':'give','what':'apple','amount':2},{'when':'draft','do':'"
                           "give','what':'spade'},{'when':'draft','do':'give','what':'piece','amount':30}"));
    rig_draft(rig, NORTH, "r");
    assert_int_equal(events_find(&rig->events, EVENT_GAINED)->room, rig_room(rig, "r"));
    rig_draft(rig, EAST, "r");
    assert_purse(rig, ITEM_STEPS, 58);
    assert_int_equal(game_held_count(&rig->game, rig_item(rig, "spade")), 1);
    assert_int_equal(game_pieces(&rig->game), 48);
    rig_close(rig);
}

TEST(the_pool_grows_by_name_by_lot_by_choice_and_by_plan)
{
    Rig *rig =
        RIG(WAITING("named", "added"), WAITING("a", "studio"), WAITING("b", "studio"), WAITING("c", "studio"),
            WAITING("d", "studio"), WAITING("e", "studio"), WAITING("found", "plan"),
            ITEM("plan",
                 "'kind':'plan','effects':[{'when':'take','do':'add_to_pool','rooms':{'ids':['found']}}]"),
            ON_DRAFT("'do':'add_to_pool','rooms':{'pools':['added']}"),
            ROOM_WITH("lot", "{'when':'draft','do':'grow_pool','amount':2,'rooms':{'pools':['studio']}}"),
            ROOM_WITH("studio", "{'when':'first_entry','do':'offer_plans','rooms':{'pools':['studio']}}"));
    assert_false(in_pool(rig, "named"));
    rig_draft(rig, EAST, "r");
    assert_true(in_pool(rig, "named"));
    rig_draft(rig, WEST, "lot");
    assert_int_equal(
        in_pool(rig, "a") + in_pool(rig, "b") + in_pool(rig, "c") + in_pool(rig, "d") + in_pool(rig, "e"), 2);
    rig_enter(rig, NORTH, "studio");
    assert_int_equal(game_mode(&rig->game), MODE_PLANS);
    Draft plans = rig->game.draft;
    assert_int_equal(plans.offer_count, 3);
    rig_do(rig, ACTION_CHOOSE, 2);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(draft_pool_holds(&rig->game, rig->content, plans.offers[i].room), i == 2);
    }
    assert_false(in_pool(rig, "found"));
    rig_find(rig, "plan", 1);
    assert_true(in_pool(rig, "found"));
    rig_close(rig);
}

TEST(spreading_serves_the_nearest_rooms_that_pass)
{
    Rig *rig =
        RIG(ON_DRAFT("'do':'spread','what':'keys','amount':3,'up_to':2,'rooms':{'layouts':['cross']}"));
    Place far = rig_enter(rig, NORTH, "cross");
    Place unfit = rig_enter(rig, NORTH, "straight");
    Place near = rig_enter(rig, NORTH, "cross");
    Place self = rig_draft(rig, NORTH, "r");
    assert_int_equal(rig_count_in(rig, near, "keys"), 3);
    assert_int_equal(rig_count_in(rig, far, "keys"), 3);
    assert_int_equal(rig_count_in(rig, unfit, "keys") + rig_count_in(rig, self, "keys") +
                         rig_count_in(rig, START_PLACE, "keys"),
                     0);
    assert_true(game_has_items_left(&rig->game, far));
    rig_close(rig);
}

TEST(sending_carries_to_a_room_already_entered)
{
    Rig *rig = RIG(ON_ENTRY("'do':'send','rooms':{'categories':['bedroom']}"));
    Place known = rig_enter(rig, NORTH, "right");
    rig_enter(rig, EAST, "cross");
    rig_enter(rig, EAST, "cross");
    rig_draft(rig, NORTH, "right");
    rig_enter(rig, EAST, "r");
    assert_int_equal(rig->game.at, known);
    assert_purse(rig, ITEM_STEPS, 46);
    rig_close(rig);
}

TEST(shutting_locks_an_open_passage_from_both_sides)
{
    Rig *rig = RIG(ON_ENTRY("'do':'shut'"), ROOM_WITH("behind", "{'when':'leave','do':'shut'}"));
    Place place = rig_enter(rig, NORTH, "r");
    assert_door(rig, START_PLACE, NORTH, DOOR_LOCKED);
    assert_refused(rig, ACTION_WALK, SOUTH, REFUSAL_DOOR_LOCKED);
    rig_do(rig, ACTION_UNLOCK, SOUTH);
    assert_door(rig, place, SOUTH, DOOR_OPEN);
    place = rig_enter(rig, NORTH, "behind");
    rig_enter(rig, EAST, "cross");
    assert_door(rig, place, EAST, DOOR_LOCKED);
    assert_door(rig, place, SOUTH, DOOR_OPEN);
    rig_close(rig);
}

TEST(placing_fills_the_kind_of_slot_named_and_revealing_opens_it)
{
    Rig *rig = RIG(ROOM_WITH(
        "r", "{'when':'draft','do':'place','what':'gems','amount':4,'in':'chest','locked':true},{'when':'"
             "draft','do':'place','what':'keys','in':'cover'},"
             "{'when':'draft','do':'place','in':'dig','amount':2},{'when':'first_entry','do':'reveal'}"));
    Place place = rig_draft(rig, NORTH, "r");
    const Slot *slots = rig->game.rooms[place].slots;
    assert_int_equal(slots[CHEST_SLOT].state, SLOT_LOCKED);
    assert_int_equal(slots[COVER_SLOT].item, rig_item(rig, "keys"));
    assert_int_equal(slots[FIRST_DIG_SLOT].amount + slots[FIRST_DIG_SLOT + 1].amount, 2);
    rig_do(rig, ACTION_WALK, NORTH);
    rig_do(rig, ACTION_TAKE, CHEST_SLOT);
    rig_do(rig, ACTION_TAKE, FIRST_DIG_SLOT);
    assert_purse(rig, ITEM_GEMS, 9);
    assert_purse(rig, ITEM_KEYS, 5);
    rig_close(rig);
}

TEST(an_alteration_reaches_the_rooms_that_on_names)
{
#define GEM_ON(on) ROOM_WITH("r", "{'when':'other_draft','do':'place','what':'gems','on':'" on "'}")
    static const struct {
        ModFile room;
        int gems[4]; /* in the hall, the goal, the room itself, and one drafted across the hall */
    } cases[] = {{GEM_ON("self"), {0, 0, 1, 0}},
                 {GEM_ON("other"), {0, 0, 0, 1}},
                 {GEM_ON("neighbours"), {1, 0, 0, 0}},
                 {GEM_ON("house"), {1, 1, 1, 1}}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_open(&cases[i].room, 1);
        rig_draft(rig, NORTH, "r");
        rig_draft(rig, SOUTH, "cross");
        for (Place place = 0; place < 4; place++) {
            assert_int_equal(rig_count_in(rig, place, "gems"), cases[i].gems[place]);
        }
        rig_close(rig);
    }
}

TEST(refilling_and_luck_go_by_the_estates_tables)
{
    Rig *rig = RIG(ESTATE("'loose':" FINDS(100)), ON_ENTRY("'do':'refill','on':'neighbours'"),
                   ROOM_WITH("jinx", "{'when':'drafting','do':'luck','amount':0}"),
                   ROOM("bare", "'category':'blue','bare':true," CROSSING));
    Place searched = rig_enter(rig, NORTH, "cross");
    rig_search(rig);
    assert_int_equal(rig_count_in(rig, searched, "apple"), 0);
    rig_enter(rig, NORTH, "r");
    assert_int_equal(rig_count_in(rig, searched, "apple"), 4);
    assert_int_equal(rig_count_in(rig, rig_draft(rig, EAST, "bare"), "apple"), 0);
    rig_enter(rig, NORTH, "jinx");
    assert_int_equal(rig_count_in(rig, rig_draft(rig, NORTH, "cross"), "apple"), 0);
    rig_close(rig);
}

TEST(turning_moves_the_doors_and_spares_special_rooms)
{
    Rig *rig = RIG(ON_DRAFT("'do':'turn','on':'house'"));
    Place corner = rig_draft(rig, NORTH, "right");
    rig_draft(rig, SOUTH, "r");
    assert_int_equal(rig->game.rooms[corner].placement.doors, sides_only(SOUTH) | sides_only(WEST));
    assert_door(rig, corner, WEST, DOOR_CLOSED);
    assert_int_equal(rig->game.rooms[START_PLACE].placement.turn, NORTH);
    rig_close(rig);
}

TEST(added_doors_go_ahead_and_then_left)
{
    Rig *rig = RIG(ROOM(
        "r", "'category':'blue','doors':['south'],'effects':[{'when':'draft','do':'add_doors','amount':2}]"));
    Place place = rig_draft(rig, EAST, "r");
    assert_int_equal(rig->game.rooms[place].placement.doors, ALL_SIDES & ~sides_only(SOUTH));
    rig_close(rig);
}

TEST(unbricking_opens_the_neighbours_wall)
{
    Rig *rig = RIG(ON_ENTRY("'do':'unbrick'"));
    rig_draft(rig, NORTH, "straight");
    rig_enter(rig, EAST, "cross");
    Place place = rig_draft(rig, NORTH, "r");
    assert_door(rig, place, WEST, DOOR_BRICKED);
    rig_do(rig, ACTION_WALK, NORTH);
    assert_door(rig, place, WEST, DOOR_OPEN);
    rig_close(rig);
}

TEST(locking_and_unlocking)
{
    Rig *rig = RIG(ROOM_WITH("r", "{'when':'draft','do':'lock'},{'when':'first_entry','do':'unlock'}"));
    Place place = rig_draft(rig, NORTH, "r");
    assert_int_equal(rig->game.rooms[place].locked, ALL_SIDES & ~sides_only(SOUTH));
    rig_do(rig, ACTION_WALK, NORTH);
    assert_int_equal(rig->game.rooms[place].locked, 0);
    rig_close(rig);
}

TEST(a_room_that_becomes_another_keeps_its_doors_and_takes_its_effects)
{
    Rig *rig =
        RIG(ROOM_WITH("r", "{'when':'leave','do':'become','room':'after'}"),
            ROOM("after", "'category':'red','pool':'none','doors':['south'],'effects':[{'when':'first_entry',"
                          "'do':'give','what':'xp'},{'when':'other_draft','do':'give','what':'xp'}]"));
    Place place = rig_enter(rig, NORTH, "r");
    rig_do(rig, ACTION_WALK, SOUTH);
    assert_int_equal(rig->game.rooms[place].room, rig_room(rig, "after"));
    rig_do(rig, ACTION_WALK, NORTH);
    rig_draft(rig, NORTH, "cross");
    assert_purse(rig, ITEM_XP, 2);
    rig_close(rig);
}

TEST(a_charm_lasts_its_drafts_and_never_counts_twice)
{
    Rig *rig = RIG(ON_DRAFT("'do':'bonus','what':'steps','amount':3,'lasts':2"));
    rig_draft(rig, NORTH, "r");
    rig_draft(rig, EAST, "r");
    rig_draft(rig, SOUTH, "cross");
    rig_find(rig, "apple", 1);
    assert_purse(rig, ITEM_STEPS, 55);
    rig_draft(rig, WEST, "cross");
    assert_non_null(events_find(&rig->events, EVENT_CHARM_ENDED));
    rig_find(rig, "apple", 1);
    assert_purse(rig, ITEM_STEPS, 57);
    rig_close(rig);
}

TEST(lock_odds_scale_the_locks_on_new_doors)
{
    Rig *rig = RIG(ESTATE("'locked_doors':{'near':100,'far':100}"),
                   TOOL_WITH("oil", "{'when':'held','do':'lock_odds','amount':0}"));
    assert_door(rig, rig_draft(rig, NORTH, "straight"), NORTH, DOOR_LOCKED);
    rig_restart(rig, 0);
    rig_find(rig, "oil", 1);
    assert_door(rig, rig_draft(rig, NORTH, "straight"), NORTH, DOOR_CLOSED);
    rig_close(rig);
}

TEST(prices_scale_a_shops_stock)
{
    Rig *rig = RIG(ROOM("shop", "'category':'shop'," CROSSING ",'stock':[{'what':'keys','price':8}]"),
                   ON_DRAFT("'do':'prices','amount':50"));
    rig_draft(rig, EAST, "r");
    rig_enter(rig, NORTH, "shop");
    rig_do(rig, ACTION_SHOP, 0);
    rig_do(rig, ACTION_BUY, 0);
    assert_purse(rig, ITEM_COINS, 6);
    rig_close(rig);
}

TEST(an_allowed_ability_spares_keys_and_tools)
{
    Rig *rig = RIG(ROOM_WITH(
        "r", "{'when':'draft','do':'lock'},{'when':'draft','do':'allow','ability':'pick','lasts':1}"));
    rig_find(rig, "pick", 1);
    rig_enter(rig, NORTH, "r");
    rig_do(rig, ACTION_UNLOCK, NORTH);
    assert_int_equal(game_held_count(&rig->game, rig_item(rig, "pick")), 1);
    rig_draft(rig, NORTH, "cross");
    rig_do(rig, ACTION_UNLOCK, EAST);
    assert_purse(rig, ITEM_KEYS, 5);
    rig_do(rig, ACTION_UNLOCK, WEST);
    assert_purse(rig, ITEM_KEYS, 4);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operations_on_the_purse),
        cmocka_unit_test(giving_food_tools_and_pieces),
        cmocka_unit_test(the_pool_grows_by_name_by_lot_by_choice_and_by_plan),
        cmocka_unit_test(spreading_serves_the_nearest_rooms_that_pass),
        cmocka_unit_test(sending_carries_to_a_room_already_entered),
        cmocka_unit_test(shutting_locks_an_open_passage_from_both_sides),
        cmocka_unit_test(placing_fills_the_kind_of_slot_named_and_revealing_opens_it),
        cmocka_unit_test(an_alteration_reaches_the_rooms_that_on_names),
        cmocka_unit_test(refilling_and_luck_go_by_the_estates_tables),
        cmocka_unit_test(turning_moves_the_doors_and_spares_special_rooms),
        cmocka_unit_test(added_doors_go_ahead_and_then_left),
        cmocka_unit_test(unbricking_opens_the_neighbours_wall),
        cmocka_unit_test(locking_and_unlocking),
        cmocka_unit_test(a_room_that_becomes_another_keeps_its_doors_and_takes_its_effects),
        cmocka_unit_test(a_charm_lasts_its_drafts_and_never_counts_twice),
        cmocka_unit_test(lock_odds_scale_the_locks_on_new_doors),
        cmocka_unit_test(prices_scale_a_shops_stock),
        cmocka_unit_test(an_allowed_ability_spares_keys_and_tools),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
