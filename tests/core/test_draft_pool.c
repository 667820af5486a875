#include "core/rig.h"
#include "meanderley/draft_pool.h"

#include <math.h>

#define DEAD_END(id, rest) ROOM(id, "'category':'blue','doors':['south']" rest)
#define COSTLY(id, gems) ROOM(id, "'category':'shop'," CROSSING ",'gems':" #gems)
#define NO_PLAIN_WAY_ON \
    DEAD_END("cross", ""), DEAD_END("straight", ""), DEAD_END("left", ""), DEAD_END("right", "")
#define CHARM(effect) ROOM_WITH("charm", "{'when':'drafting'," effect "}")

enum { SEEDS = 200, MOST_ROOMS = 32 };

static RoomOdds odds_of(const Rig *rig, Direction door, const char *room)
{
    RoomOdds odds[MOST_ROOMS];
    draft_pool_odds(&rig->game, rig->content, door, odds);
    return odds[rig_room(rig, room)];
}

static int offer_of(const Rig *rig, const char *room)
{
    int index = rig->game.draft.offer_count - 1;
    while (index >= 0 && rig->game.draft.offers[index].room != rig_room(rig, room)) {
        index--;
    }
    return index;
}

TEST(three_different_rooms_fit_and_the_first_is_free)
{
    Rig *rig =
        RIG(COSTLY("dear", 2), COSTLY("dearer", 9), ROOM("long", "'category':'blue','long':true," CROSSING));
    for (int seed = 0; seed < SEEDS; seed++) {
        rig_restart(rig, seed);
        Direction door = seed % DIRECTION_COUNT;
        rig_do(rig, ACTION_DRAFT, door);
        const Draft *draft = &rig->game.draft;
        assert_int_equal(draft->offer_count, 3);
        assert_int_equal(draft->offers[0].gems, 0);
        for (int i = 0; i < 3; i++) {
            Offer offer = draft->offers[i];
            assert_int_not_equal(offer.room, draft->offers[(i + 1) % 3].room);
            assert_int_equal(offer.gems, content_room(rig->content, offer.room)->gems);
            assert_true(room_is_draftable(content_room(rig->content, offer.room)));
            assert_true(torus_fits(&rig->game.map, offer.placement));
            assert_int_equal(placement_door(&rig->game.map, offer.placement, direction_opposite(door)),
                             DOOR_OPEN);
        }
    }
    rig_close(rig);
}

TEST(no_second_long_room_may_flank_a_mark)
{
    Rig *rig = RIG(ESTATE("'marks':[{'x':1,'y':31},{'x':16,'y':0}]"),
                   ROOM("long", "'category':'blue','long':true," CROSSING));
    assert_int_equal(odds_of(rig, EAST, "long").absence, ABSENCE_NONE);
    rig_draft(rig, NORTH, "long");
    assert_int_equal(odds_of(rig, EAST, "long").absence, ABSENCE_NO_SPACE);
    assert_int_equal(odds_of(rig, WEST, "long").absence, ABSENCE_NONE);
    rig_close(rig);
}

TEST(an_affordable_offer_leads_on_where_one_fits)
{
    Rig *rig = RIG(NO_PLAIN_WAY_ON, COSTLY("affordable", 5), COSTLY("too_dear", 6));
    for (int seed = 0; seed < SEEDS; seed++) {
        rig_restart(rig, seed);
        rig_do(rig, ACTION_DRAFT, NORTH);
        assert_true(offer_of(rig, "affordable") > 0);
        if (offer_of(rig, "too_dear") >= 0) {
            assert_refused(rig, ACTION_CHOOSE, offer_of(rig, "too_dear"), REFUSAL_NO_GEMS);
        }
        assert_refused(rig, ACTION_WALK, NORTH, REFUSAL_MUST_CHOOSE);
        rig_do(rig, ACTION_CHOOSE, offer_of(rig, "affordable"));
        assert_purse(rig, ITEM_GEMS, 0);
        assert_door(rig, START_PLACE, NORTH, DOOR_OPEN);
    }
    rig_close(rig);
}

TEST(the_odds_shown_are_those_of_the_draw)
{
    enum { DRAWS = 20000 };
    Rig *rig = RIG(DEAD_END("a", ""), DEAD_END("b", ",'rarity':'standard'"),
                   DEAD_END("c", ",'rarity':'rare','gems':1"), COSTLY("d", 2), COSTLY("e", 7),
                   ROOM_WITH("charm", "{'when':'drafting','do':'promise','rooms':{'ids':['c','e','b']}},{'"
                                      "when':'drafting','do':'favour','amount':500,'rooms':{'ids':['a']}}"));
    rig_enter(rig, NORTH, "charm");
    RoomOdds odds[MOST_ROOMS];
    draft_pool_odds(&rig->game, rig->content, EAST, odds);
    int offered[MOST_ROOMS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        Draft draft = {.direction = EAST};
        rig->game.seed = i;
        draft_pool_draw(&rig->game, rig->content, &draft);
        for (int offer = 0; offer < draft.offer_count; offer++) {
            offered[draft.offers[offer].room]++;
        }
    }
    double total = 0;
    for (int room = 0; room < content_count(rig->content, KIND_ROOM); room++) {
        /* Four standard errors of an even chance. */
        assert_true(fabs(odds[room].chance - (double)offered[room] / DRAWS) < 2 / sqrt(DRAWS));
        total += odds[room].chance;
    }
    assert_true(fabs(total - 3) < 1e-9);
    rig_close(rig);
}

TEST(each_absence_has_its_reason)
{
    Rig *rig = RIG(DEAD_END("added", ",'pool':'added'"), DEAD_END("plan", ",'pool':'plan'"),
                   DEAD_END("outer", ",'pool':'outer'"), DEAD_END("senior", ",'rank':2"),
                   DEAD_END("rare", ",'rarity':'rare'"), DEAD_END("long", ",'long':true"),
                   CHARM("'do':'favour','amount':0,'rooms':{'ids':['left']}"));
    assert_int_equal(odds_of(rig, NORTH, "hall").absence, ABSENCE_NEVER);
    assert_int_equal(odds_of(rig, NORTH, "added").absence, ABSENCE_NOT_ADDED);
    assert_int_equal(odds_of(rig, NORTH, "plan").absence, ABSENCE_NO_PLAN);
    assert_int_equal(odds_of(rig, NORTH, "outer").absence, ABSENCE_OUTER);
    assert_int_equal(odds_of(rig, NORTH, "senior").absence, ABSENCE_RANK);
    assert_int_equal(odds_of(rig, NORTH, "rare").absence, ABSENCE_NONE);
    rig_draft(rig, WEST, "rare");
    assert_int_equal(odds_of(rig, NORTH, "rare").absence, ABSENCE_USED_UP);
    rig_enter(rig, EAST, "cross");
    rig_enter(rig, NORTH, "cross");
    rig_enter(rig, NORTH, "cross");
    rig_enter(rig, WEST, "charm");
    assert_int_equal(odds_of(rig, SOUTH, "long").absence, ABSENCE_NO_SPACE);
    assert_int_equal(odds_of(rig, NORTH, "long").absence, ABSENCE_NONE);
    assert_int_equal(odds_of(rig, NORTH, "left").absence, ABSENCE_BARRED);
    assert_true(odds_of(rig, NORTH, "left").chance == 0);
    rig_close(rig);
}

TEST(favour_raises_odds_at_its_own_doors_and_copies_lower_them)
{
    Rig *rig = RIG(CHARM("'doors':['west'],'do':'favour','amount':300,'rooms':{'categories':['green']}"));
    rig_enter(rig, EAST, "charm");
    /* Entered going east, its own west is north. */
    assert_true(odds_of(rig, NORTH, "left").chance > odds_of(rig, NORTH, "right").chance + 0.1);
    assert_true(fabs(odds_of(rig, SOUTH, "left").chance - odds_of(rig, SOUTH, "right").chance) < 1e-9);
    assert_true(odds_of(rig, SOUTH, "charm").chance < odds_of(rig, SOUTH, "cross").chance);
    rig_close(rig);
}

TEST(a_door_can_offer_only_one_room)
{
    Rig *rig = RIG(CHARM("'doors':['east'],'do':'only','rooms':{'ids':['charm']}"));
    rig_enter(rig, NORTH, "charm");
    assert_int_equal(odds_of(rig, EAST, "cross").absence, ABSENCE_OTHERS_ONLY);
    assert_int_equal(odds_of(rig, WEST, "cross").absence, ABSENCE_NONE);
    rig_do(rig, ACTION_DRAFT, EAST);
    assert_int_equal(rig->game.draft.offer_count, 1);
    assert_int_equal(offer_of(rig, "charm"), 0);
    rig_close(rig);
}

TEST(outer_rooms_come_from_their_doors_until_they_are_used_up)
{
    Rig *rig = RIG(CHARM("'do':'only','rooms':{'pools':['outer']}"),
                   DEAD_END("outer", ",'pool':'outer','copies':1,'gems':3"));
    rig_enter(rig, NORTH, "charm");
    rig_do(rig, ACTION_DRAFT, EAST);
    assert_int_equal(offer_of(rig, "outer"), 0);
    rig_do(rig, ACTION_CHOOSE, 0);
    assert_purse(rig, ITEM_GEMS, 5);
    rig_do(rig, ACTION_DRAFT, WEST);
    assert_int_equal(rig->game.draft.offer_count, 3);
    rig_close(rig);
}

TEST(a_promise_fills_the_second_offer_and_a_discount_lowers_its_price)
{
    Rig *rig =
        RIG(COSTLY("dear", 3), ROOM_WITH("charm", "{'when':'drafting','do':'promise','rooms':{'ids':['dear']}"
                                                  "},{'when':'drafting','do':'discount','amount':2}"));
    for (int seed = 0; seed < SEEDS / 10; seed++) {
        rig_restart(rig, seed);
        rig_enter(rig, NORTH, "charm");
        rig_do(rig, ACTION_DRAFT, NORTH);
        assert_int_equal(offer_of(rig, "dear"), 1);
        assert_int_equal(rig->game.draft.offers[1].gems, 1);
    }
    rig_close(rig);
}

TEST(rank_changes_rarity_and_price)
{
#define LOW "{'rarity':[100,50,20,0]},"
    Rig *rig = RIG(ESTATE("'ranks':[" LOW LOW LOW LOW LOW LOW LOW "{'rarity':[100,50,20,10],'gems':2}]"),
                   COSTLY("dear", 1), DEAD_END("rare", ",'rarity':'rare'"));
    assert_int_equal(odds_of(rig, NORTH, "dear").gems, 1);
    assert_true(odds_of(rig, NORTH, "rare").chance == 0);
    rig->game.rank = RANK_COUNT - 1;
    assert_int_equal(odds_of(rig, NORTH, "dear").gems, 3);
    assert_int_equal(odds_of(rig, NORTH, "cross").gems, 0);
    assert_true(odds_of(rig, NORTH, "rare").chance > 0);
    rig_close(rig);
}

TEST(promised_rooms_are_offered_free_in_time)
{
#define PARLOUR(id) DEAD_END(id, ",'rarity':'rare','offered_by':25")
    Rig *rig = RIG(PARLOUR("a"), PARLOUR("b"), PARLOUR("c"), CHARM("'do':'only','rooms':{'ids':['charm']}"));
    assert_int_equal(odds_of(rig, NORTH, "charm").absence, ABSENCE_NOT_YET);
    for (int seed = 0; seed < SEEDS / 4; seed++) {
        rig_restart(rig, seed);
        unsigned offered = 0;
        for (int i = 0; i < 25; i++) {
            Draft draft = {.direction = i % 2 ? NORTH : EAST};
            draft_pool_draw(&rig->game, rig->content, &draft);
            for (const Offer *offer = draft.offers; offer < draft.offers + draft.offer_count; offer++) {
                offered |= offer->gems == 0 ? 1U << offer->room : 0;
            }
            rig_enter(rig, draft.direction, "cross");
        }
        unsigned parlours = 1U << rig_room(rig, "a") | 1U << rig_room(rig, "b") | 1U << rig_room(rig, "c");
        assert_int_equal(offered & parlours, parlours);
    }
    rig_close(rig);
}

TEST(dice_redraw_and_a_compass_turns_for_one_use_a_draft)
{
    Rig *rig = RIG(CHARM("'do':'promise','rooms':{'ids':['tee']}"),
                   ROOM("tee", "'category':'blue','gems':1,'doors':['south','east','west']"));
    rig_enter(rig, NORTH, "charm");
    rig_find(rig, "dice", 1);
    rig_find(rig, "compass", 1);
    rig_do(rig, ACTION_DRAFT, NORTH);
    rig_do(rig, ACTION_REDRAW, 0);
    assert_refused(rig, ACTION_REDRAW, 0, REFUSAL_NO_REDRAW);
    unsigned walls = 0;
    for (int turns = 0; turns < 3; turns++) {
        rig_do(rig, ACTION_TURN, 1);
        walls |= ALL_SIDES & ~rig->game.draft.offers[1].placement.doors;
    }
    assert_int_equal(walls, ALL_SIDES & ~sides_only(SOUTH));
    rig_do(rig, ACTION_CHOOSE, 1);
    rig_do(rig, ACTION_DRAFT, EAST);
    assert_refused(rig, ACTION_TURN, 1, REFUSAL_NO_TURNING);
    rig_close(rig);
}

TEST(a_redraw_passes_over_the_rooms_just_offered)
{
    Rig *rig = RIG(DEAD_END("a", ""), DEAD_END("b", ""), DEAD_END("c", ""));
    for (int seed = 0; seed < SEEDS / 10; seed++) {
        rig_restart(rig, seed);
        rig_find(rig, "dice", 1);
        rig_do(rig, ACTION_DRAFT, NORTH);
        Draft before = rig->game.draft;
        rig_do(rig, ACTION_REDRAW, 0);
        for (int i = 0; i < OFFERS_MAX; i++) {
            const char *id = content_id(rig->content, KIND_ROOM, before.offers[i].room);
            assert_int_equal(offer_of(rig, id), -1);
            assert_int_equal(odds_of(rig, NORTH, id).absence, ABSENCE_SPURNED);
        }
    }
    rig_close(rig);
}

TEST(a_room_allows_one_free_redraw_at_its_doors)
{
    Rig *rig = RIG(CHARM("'do':'allow','ability':'redraw'"));
    rig_enter(rig, NORTH, "charm");
    rig_find(rig, "dice", 1);
    rig_do(rig, ACTION_DRAFT, NORTH);
    rig_do(rig, ACTION_REDRAW, 0);
    assert_int_equal(game_held_count(&rig->game, rig_item(rig, "dice")), 1);
    rig_do(rig, ACTION_REDRAW, 0);
    assert_refused(rig, ACTION_REDRAW, 0, REFUSAL_NO_REDRAW);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_different_rooms_fit_and_the_first_is_free),
        cmocka_unit_test(no_second_long_room_may_flank_a_mark),
        cmocka_unit_test(an_affordable_offer_leads_on_where_one_fits),
        cmocka_unit_test(the_odds_shown_are_those_of_the_draw),
        cmocka_unit_test(each_absence_has_its_reason),
        cmocka_unit_test(favour_raises_odds_at_its_own_doors_and_copies_lower_them),
        cmocka_unit_test(a_door_can_offer_only_one_room),
        cmocka_unit_test(outer_rooms_come_from_their_doors_until_they_are_used_up),
        cmocka_unit_test(a_promise_fills_the_second_offer_and_a_discount_lowers_its_price),
        cmocka_unit_test(rank_changes_rarity_and_price),
        cmocka_unit_test(promised_rooms_are_offered_free_in_time),
        cmocka_unit_test(dice_redraw_and_a_compass_turns_for_one_use_a_draft),
        cmocka_unit_test(a_redraw_passes_over_the_rooms_just_offered),
        cmocka_unit_test(a_room_allows_one_free_redraw_at_its_doors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
