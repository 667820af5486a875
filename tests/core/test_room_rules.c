/* Every trigger, limit and count. XP, which nothing else here earns, tallies the firings. */
#include "core/rig.h"

#include <stdio.h>

#define XP(members) "{" members ",'do':'give','what':'xp'}"
#define assert_fired(rig, times) assert_purse(rig, ITEM_XP, times)

static void step_out_and_back(Rig *rig)
{
    Direction heading = rig->game.heading;
    rig_do(rig, ACTION_WALK, direction_opposite(heading));
    rig_do(rig, ACTION_WALK, heading);
}

TEST(a_rooms_own_triggers_fire_at_their_moments)
{
    static const struct {
        ModFile room;
        int after[4]; /* drafting, entering, leaving, entering again */
    } cases[] = {
        {ROOM_WITH("r", XP("'when':'draft'")), {1, 1, 1, 1}},
        {ROOM_WITH("r", XP("'when':'first_entry'")), {0, 1, 1, 1}},
        {ROOM_WITH("r", XP("'when':'entry','times':9")), {0, 1, 1, 2}},
        {ROOM_WITH("r", XP("'when':'leave','times':9")), {0, 0, 1, 1}},
        {ROOM_WITH("r", XP("'when':'step','times':9")), {0, 1, 2, 3}},
        {ROOM_WITH("r", XP("'when':'step','times':2")), {0, 1, 2, 2}},
        {ROOM_WITH("r", XP("'when':'step','times':9,'each':2")), {0, 0, 1, 1}},
        {ROOM_WITH("r", XP("'when':'step','times':9,'within':0")), {0, 1, 1, 2}},
        {ROOM_WITH("r", XP("'when':'step','times':9,'other':{'categories':['special']}")), {0, 0, 1, 1}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_open(&cases[i].room, 1);
        rig_draft(rig, NORTH, "r");
        assert_fired(rig, cases[i].after[0]);
        for (int walk = 1; walk < 4; walk++) {
            rig_do(rig, ACTION_WALK, walk % 2 ? NORTH : SOUTH);
            assert_fired(rig, cases[i].after[walk]);
        }
        rig_close(rig);
    }
}

TEST(a_room_hears_other_rooms_within_its_limits)
{
    static const struct {
        ModFile room;
        int fired;
    } cases[] = {
        {ROOM_WITH("r", XP("'when':'other_draft'")), 5},
        {ROOM_WITH("r", XP("'when':'other_entry'")), 4},
        {ROOM_WITH("r", XP("'when':'other_draft','other':{'layouts':['straight']}")), 2},
        {ROOM_WITH("r", XP("'when':'other_draft','within':2")), 2},
        {ROOM_WITH("r", XP("'when':'other_draft','lasts':3")), 3},
        {ROOM_WITH("r", XP("'when':'other_draft','each':2")), 2},
        {ROOM_WITH("r", XP("'when':'rank'")), 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_open(&cases[i].room, 1);
        rig_enter(rig, NORTH, "r");
        for (int room = 0; room < 4; room++) {
            rig_enter(rig, NORTH, room % 2 ? "cross" : "straight");
        }
        rig_draft(rig, NORTH, "cross");
        step_out_and_back(rig);
        assert_fired(rig, cases[i].fired);
        rig_close(rig);
    }
}

TEST(rooms_and_tools_hear_the_players_deeds)
{
    static const struct {
        const char *trigger;
        int fired;
    } cases[] = {{"'find'", 3}, {"'find','item':'apple'", 1}, {"'unlock'", 2}, {"'dig'", 1},
                 {"'buy'", 2},  {"'buy','item':'keys'", 1},   {"'redraw'", 1}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        char text[200];
        bool is_tool = i % 2;
        snprintf(text, sizeof text, "{'id':'ear','name':'Ear',%s,'effects':[" XP("'when':%s") "]}",
                 is_tool ? "'kind':'tool'" : "'category':'blue','doors':['south']", cases[i / 2].trigger);
        Rig *rig = RIG({is_tool ? "items/ear.json" : "rooms/ear.json", text},
                       ROOM("shop", "'category':'shop'," CROSSING
                                    ",'stock':[{'what':'keys','price':1},{'what':'gems','price':1}],'effects'"
                                    ":[{'when':'draft','do':'lock'},"
                                    "{'when':'draft','do':'place','in':'chest','locked':true},{'when':'draft'"
                                    ",'do':'place','in':'dig','amount':2}]"));
        is_tool ? rig_find(rig, "ear", 1) : (void)rig_draft(rig, EAST, "ear");
        rig->game.purse[ITEM_XP] = 0;
        rig_find(rig, "apple", 3);
        rig_find(rig, "spade", 1);
        rig_find(rig, "dice", 1);
        rig_enter(rig, NORTH, "shop");
        static const Action deeds[] = {{ACTION_OPEN, FIRST_DRAWER_SLOT},
                                       {ACTION_OPEN, CHEST_SLOT},
                                       {ACTION_OPEN, FIRST_DIG_SLOT},
                                       {ACTION_SHOP},
                                       {ACTION_BUY, 0},
                                       {ACTION_BUY, 1},
                                       {ACTION_LEAVE},
                                       {ACTION_UNLOCK, NORTH},
                                       {ACTION_DRAFT, NORTH},
                                       {ACTION_REDRAW}};
        for (int deed = 0; deed < COUNT_OF(deeds); deed++) {
            rig_do(rig, deeds[deed].kind, deeds[deed].index);
        }
        assert_fired(rig, cases[i / 2].fired);
        rig_close(rig);
    }
}

TEST(an_offer_that_is_passed_over_fires_declined)
{
    Rig *rig =
        RIG(ROOM("r", "'category':'blue','gems':1," CROSSING ",'effects':[" XP("'when':'declined'") "]"),
            ROOM_WITH("hall_two", "{'when':'drafting','do':'promise','rooms':{'ids':['r']}}"));
    rig_enter(rig, NORTH, "hall_two");
    rig_do(rig, ACTION_DRAFT, NORTH);
    rig_do(rig, ACTION_CHOOSE, 1);
    assert_fired(rig, 0);
    rig_do(rig, ACTION_DRAFT, EAST);
    rig_do(rig, ACTION_CHOOSE, 0);
    assert_fired(rig, 1);
    rig_close(rig);
}

TEST(an_item_fires_when_taken_and_when_used)
{
    Rig *rig = RIG(ITEM("bell", "'kind':'tool','ability':'use','used_up':true,'effects':[" XP(
                                    "'when':'take'") "," XP("'when':'use','amount':10") "]"));
    rig_find(rig, "bell", 1);
    assert_fired(rig, 1);
    rig_do(rig, ACTION_USE, rig_item(rig, "bell"));
    assert_fired(rig, 11);
    assert_refused(rig, ACTION_USE, rig_item(rig, "bell"), REFUSAL_CANNOT_USE);
    rig_close(rig);
}

TEST(a_held_charm_ends_with_its_tool)
{
    Rig *rig = RIG(TOOL_WITH("purse", "{'when':'held','do':'bonus','what':'coins','amount':2},{'when':'other_"
                                      "draft','do':'take','what':'purse'}"));
    rig_find(rig, "purse", 1);
    rig_find(rig, "coins", 1);
    assert_purse(rig, ITEM_COINS, 13);
    rig_draft(rig, NORTH, "cross");
    rig_find(rig, "coins", 1);
    assert_purse(rig, ITEM_COINS, 14);
    rig_close(rig);
}

TEST(exactly_one_of_a_chain_fires_at_its_odds)
{
    enum { SEEDS = 400 };
    Rig *rig = RIG(
        ROOM_WITH("r", XP("'when':'draft','chance':25") "," XP(
                           "'when':'draft','otherwise':true,'"
                           "chance':50,'amount':2") "," XP("'when':'draft','otherwise':true,'amount':4")));
    int outcomes[8] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        rig_restart(rig, seed);
        rig_draft(rig, NORTH, "r");
        outcomes[rig->game.purse[ITEM_XP]]++;
    }
    assert_int_equal(outcomes[1] + outcomes[2] + outcomes[4], SEEDS);
    assert_in_range(outcomes[1], 100 - 35, 100 + 35);
    assert_in_range(outcomes[2], 150 - 39, 150 + 39);
    rig_close(rig);
}

/* H is the hall; the rooms are numbered as drafted, and r is entered from 5:
 *
 *     4 5        1 and 3 are crossings, 2 has no door to r, and r's east door is closed.
 *     3 r
 *     1 2
 *     H                                                                                      */
static int xp_in_the_sample_house(const char *members)
{
    char text[400];
    snprintf(text, sizeof text,
             "{'id':'r','name':'r','category':'blue'," CROSSING
             ",'effects':[" XP("'when':'first_entry',%s") "]}",
             members);
    Rig *rig = RIG({"rooms/r.json", text});
    rig_find(rig, "dice", 3);
    rig_find(rig, "spade", 1);
    rig_enter(rig, NORTH, "cross");
    rig_draft(rig, EAST, "straight");
    rig_enter(rig, NORTH, "cross");
    rig_enter(rig, NORTH, "right");
    rig_enter(rig, EAST, "right");
    rig_enter(rig, SOUTH, "r");
    int xp = rig->game.purse[ITEM_XP];
    rig_close(rig);
    return xp;
}

TEST(every_count_multiplies_and_bounds)
{
    static const struct {
        const char *count;
        int expected;
    } cases[] = {
        {"'rooms'", 8},
        {"'rooms','every':3", 2},
        {"'rooms','rooms':{'categories':['hallway']}", 3},
        {"'rooms','rooms':{'categories':['hallway'],'layouts':['cross']}", 2},
        {"'rooms','rooms':{'features':['costly']}", 0},
        {"'neighbours'", 3},
        {"'neighbours','rooms':{'ids':['right']}", 1},
        {"'in_line'", 3},
        {"'run','rooms':{'categories':['bedroom']}", 2},
        {"'colours'", 3},
        {"'held','what':'dice'", 3},
        {"'held','what':'coins'", 10},
        {"'tools'", 2},
        {"'rank'", 1},
        {"'drafts'", 6},
        {"'age'", 0},
        {"'walked'", 5},
        {"'distance'", 3},
        {"'to_target'", 29},
        {"'to_mark'", 15},
        {"'open_doors'", 2},
        {"'closed_doors'", 1},
        {"'locked_doors'", 0},
        {"'bricked_doors'", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char members[200];
        int expected = cases[i].expected;
        snprintf(members, sizeof members, "'amount':2,'per':{'count':%s,'at_most':99}", cases[i].count);
        assert_int_equal(xp_in_the_sample_house(members), 2 * expected);
        snprintf(members, sizeof members, "'if':[{'count':%s,'at_least':%d,'at_most':%d}]", cases[i].count,
                 expected, expected);
        assert_int_equal(xp_in_the_sample_house(members), 1);
        snprintf(members, sizeof members, "'if':[{'count':%s,'at_least':%d}]", cases[i].count, expected + 1);
        assert_int_equal(xp_in_the_sample_house(members), 0);
    }
    assert_int_equal(xp_in_the_sample_house("'per':{'count':'rooms','at_most':3}"), 3);
    assert_int_equal(
        xp_in_the_sample_house("'if':[{'count':'rank','at_least':1},{'count':'rooms','at_most':7}]"), 0);
}

TEST(age_and_locked_doors_are_counted_as_they_change)
{
    Rig *rig = RIG(ROOM_WITH(
        "r",
        "{'when':'draft','do':'lock'}," XP("'when':'first_entry','per':{'count':'age','at_most':9}") "," XP(
            "'when':'first_entry','amount':10,'per':{'count':'locked_doors','at_most':4}")));
    rig_draft(rig, NORTH, "r");
    rig_draft(rig, EAST, "cross");
    rig_draft(rig, WEST, "cross");
    rig_do(rig, ACTION_WALK, NORTH);
    assert_fired(rig, 32);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rooms_own_triggers_fire_at_their_moments),
        cmocka_unit_test(a_room_hears_other_rooms_within_its_limits),
        cmocka_unit_test(rooms_and_tools_hear_the_players_deeds),
        cmocka_unit_test(an_offer_that_is_passed_over_fires_declined),
        cmocka_unit_test(an_item_fires_when_taken_and_when_used),
        cmocka_unit_test(a_held_charm_ends_with_its_tool),
        cmocka_unit_test(exactly_one_of_a_chain_fires_at_its_odds),
        cmocka_unit_test(every_count_multiplies_and_bounds),
        cmocka_unit_test(age_and_locked_doors_are_counted_as_they_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
