#include "core/rig.h"
#include "meanderley/talk.h"

#define FOE(id, rest)                                                                                        \
    {                                                                                                        \
        "foes/" id ".json",                                                                                  \
            "{'id':'" id "','name':'It','woken':'Up','heard':'Steps','steals':4,'rests':2,'stamina':9," rest \
            "}"                                                                                              \
    }
#define GEM "{'when':'draft','do':'place','what':'gems'}"

static Rig *open_rig(void)
{
    return RIG({"props/bars.json", "{'id':'bars','parts':[]}"}, {"materials/plain.json", "{'id':'plain'}"},
               {"dialogue/boo.json", "{'id':'boo','speakers':[{'id':'it','name':'It'}],'hail':['boo'],'lines'"
                                     ":[{'id':'boo','text':'Boo'}]}"},
               FOE("beast", "'gate':'bars','wakes':{'by':'steps','count':3},'strides':[1,2],'earshot':3,'"
                            "touch':'boo','spoils':[{'do':'give','what':'coins','amount':7}]"),
               FOE("idol", "'wakes':{'by':'finds','item':'gems','count':2},'strides':[0,1,1]"),
               FOE("ghost", "'wakes':{'by':'entries','count':2},'strides':[1]"),
               ROOM("pen", "'category':'red','doors':['south'],'foe':'beast','effects':[" GEM "]"),
               ROOM("shrine", "'category':'red'," CROSSING ",'foe':'idol'"),
               ROOM("tomb", "'category':'red'," CROSSING ",'foe':'ghost'"),
               ROOM("pit", "'category':'black'," CROSSING ",'trap':true"),
               ITEM("horn", "'kind':'tool','ability':'ward','used_up':true"));
}

static void go_north(Rig *rig, int rooms)
{
    for (int i = 0; i < rooms; i++) {
        rig_reload(rig);
        rig_enter(rig, NORTH, "cross");
    }
}

static int rooms_off(const Rig *rig)
{
    Route route;
    assert_true(game_route(&rig->game, rig->game.foes[0].at, &route));
    return route.length;
}

/* The pen is east of the hall, and the player three rooms north of it: four from the beast. */
static Place loose_the_beast(Rig *rig, const char *first_room)
{
    const Place pen = rig_draft(rig, EAST, "pen");
    rig_enter(rig, NORTH, first_room);
    go_north(rig, 2);
    return pen;
}

static void wake_the_idol(Rig *rig)
{
    rig_enter(rig, NORTH, "shrine");
    rig_find(rig, "gems", 1);
    rig_find(rig, "coins", 1);
    rig_reload(rig);
    assert_int_equal(rig->game.foes[0].state, FOE_WAITING);
    rig_find(rig, "gems", 1);
    assert_non_null(events_find(&rig->events, EVENT_FOE_WOKE));
}

TEST(a_cage_is_barred_until_its_beast_breaks_out)
{
    Rig *rig = open_rig();
    const Place pen = rig_draft(rig, EAST, "pen");
    assert_refused(rig, ACTION_WALK, EAST, REFUSAL_DOOR_BARRED);
    rig_enter(rig, NORTH, "cross");
    assert_int_equal(events_find(&rig->events, EVENT_FOE_STIRRED)->amount, 2);
    assert_refused(rig, ACTION_TRAVEL, pen, REFUSAL_NO_ROUTE);
    rig_do(rig, ACTION_WALK, SOUTH);
    rig_reload(rig);
    assert_refused(rig, ACTION_WALK, EAST, REFUSAL_DOOR_BARRED);
    rig_do(rig, ACTION_WALK, NORTH);
    assert_non_null(events_find(&rig->events, EVENT_FOE_WOKE));
    rig_find(rig, "horn", 1);
    rig_do(rig, ACTION_TRAVEL, pen);
    rig_search(rig);
    assert_int_equal(rig->game.at, pen);
    assert_purse(rig, ITEM_GEMS, 5 + 1);
    rig_close(rig);
}

TEST(it_moves_only_with_the_player_is_heard_and_steals_steps)
{
    Rig *rig = open_rig();
    loose_the_beast(rig, "cross");
    rig_draft(rig, WEST, "cross");
    rig_search(rig);
    static const int distances[] = {4, 4, 3, 3, 2, 2, 1, 1};
    for (int i = 0; i < COUNT_OF(distances); i++) {
        const Event *heard = events_find(&rig->events, EVENT_FOE_HEARD);
        assert_int_equal(rooms_off(rig), distances[i]);
        assert_true(distances[i] > 3 ? !heard
                                     : heard && heard->amount == distances[i] && heard->direction == SOUTH);
        go_north(rig, 1);
    }
    assert_purse(rig, ITEM_STEPS, 50 - 3 - 8 - 4);
    rig_reload(rig);
    assert_string_equal(talk_line(&rig->game, rig->content)->text, "Boo");
    rig_close(rig);
}

TEST(after_a_touch_it_rests_and_it_never_takes_the_last_step)
{
    Rig *rig = open_rig();
    wake_the_idol(rig);
    go_north(rig, 1);
    rig_do(rig, ACTION_WALK, SOUTH);
    assert_purse(rig, ITEM_STEPS, 50 - 3 - 4);
    rig_do(rig, ACTION_WALK, NORTH);
    rig_reload(rig);
    rig_do(rig, ACTION_WALK, SOUTH);
    assert_purse(rig, ITEM_STEPS, 50 - 5 - 4);
    rig->game.purse[ITEM_STEPS] = 3;
    rig_do(rig, ACTION_WALK, NORTH);
    assert_non_null(events_find(&rig->events, EVENT_FOE_STRUCK));
    assert_purse(rig, ITEM_STEPS, 1);
    rig_close(rig);
}

TEST(it_is_dodged_by_keeping_ahead_until_it_tires)
{
    Rig *rig = open_rig();
    wake_the_idol(rig);
    go_north(rig, 9);
    assert_int_equal(rooms_off(rig), 3);
    go_north(rig, 1);
    assert_int_equal(rig->game.foes[0].state, FOE_SPENT);
    rig_do(rig, ACTION_TRAVEL, START_PLACE);
    assert_purse(rig, ITEM_STEPS, 50 - 2 * 11);
    rig_close(rig);
}

TEST(a_ward_is_spent_to_stop_it_for_good)
{
    Rig *rig = open_rig();
    wake_the_idol(rig);
    rig_find(rig, "horn", 2);
    go_north(rig, 1);
    rig_do(rig, ACTION_WALK, SOUTH);
    assert_non_null(events_find(&rig->events, EVENT_FOE_WARDED));
    rig_reload(rig);
    rig_do(rig, ACTION_WALK, NORTH);
    rig_do(rig, ACTION_WALK, SOUTH);
    assert_int_equal(game_held_count(&rig->game, rig_item(rig, "horn")), 1);
    assert_purse(rig, ITEM_STEPS, 50 - 5);
    rig_close(rig);
}

TEST(it_is_lured_into_a_trap_even_in_mid_stride)
{
    Rig *rig = open_rig();
    const Place pen = loose_the_beast(rig, "pit");
    go_north(rig, 2);
    assert_non_null(events_find(&rig->events, EVENT_FOE_TRAPPED));
    rig_reload(rig);
    rig_do(rig, ACTION_TRAVEL, pen);
    assert_purse(rig, ITEM_COINS, 10 + 7);
    assert_purse(rig, ITEM_STEPS, 50 - 5 - 6);
    rig_close(rig);
}

TEST(a_journey_stops_where_a_foe_wakes)
{
    Rig *rig = open_rig();
    const Place tomb = rig_enter(rig, NORTH, "tomb");
    go_north(rig, 1);
    assert_int_equal(rig->game.foes[0].state, FOE_WAITING);
    rig_do(rig, ACTION_TRAVEL, START_PLACE);
    assert_int_equal(rig->game.at, tomb);
    assert_int_equal(rig->game.foes[0].state, FOE_HUNTING);
    rig_close(rig);
}

TEST(a_foe_that_could_not_work_is_a_fault)
{
    static const struct {
        ModFile file;
        const char *cause;
    } cases[] = {
        {FOE("bad", "'wakes':{'by':'steps','count':1},'strides':[0]"), "never move"},
        {FOE("bad", "'wakes':{'by':'steps','count':1,'item':'gems'},'strides':[1]"), "only with \"finds\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(rig_content(&cases[i].file, 1, &faults));
        assert_fault(&faults, "bad.json:1:", cases[i].cause);
        faults_free(&faults);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cage_is_barred_until_its_beast_breaks_out),
        cmocka_unit_test(it_moves_only_with_the_player_is_heard_and_steals_steps),
        cmocka_unit_test(after_a_touch_it_rests_and_it_never_takes_the_last_step),
        cmocka_unit_test(it_is_dodged_by_keeping_ahead_until_it_tires),
        cmocka_unit_test(a_ward_is_spent_to_stop_it_for_good),
        cmocka_unit_test(it_is_lured_into_a_trap_even_in_mid_stride),
        cmocka_unit_test(a_journey_stops_where_a_foe_wakes),
        cmocka_unit_test(a_foe_that_could_not_work_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
