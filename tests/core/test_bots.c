/* The bots, and what must hold at every moment of their games on the shipped data. */
#include "bot/bearings.h"
#include "core/rig.h"
#include "meanderley/trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Game game, other;

static void start(int seed, Ref estate)
{
    Setup setup = {.estate = estate};
    snprintf(setup.seed, sizeof setup.seed, "bots-%d", seed);
    game_start(&game, content_shipped(), &setup);
}

static Ref estate_of(int seed)
{
    return (Ref)(seed % content_count(content_shipped(), KIND_ESTATE));
}

static void assert_doors_agree(void)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        DoorState state = game_door(&game, game.at, side);
        Place neighbour = game_neighbour(&game, game.at, side);
        if (state == DOOR_OPEN || (state == DOOR_LOCKED && neighbour != NO_PLACE)) {
            assert_int_equal(game_door(&game, neighbour, direction_opposite(side)), state);
            assert_int_equal(game_neighbour(&game, neighbour, direction_opposite(side)), game.at);
        }
    }
}

TEST(bots_make_only_allowed_moves_until_the_game_is_decided)
{
    const Content *content = content_shipped();
    for (BotKind kind = 0; kind < BOT_KIND_COUNT; kind++) {
        Bot *bot = bot_new(kind, content);
        for (int seed = 0; seed < 24; seed++) {
            start(seed, estate_of(seed));
            bot_begin(bot, &game);
            Action action;
            for (int progress = 0; !game_is_as_good_as_won(&game, content) && bot_next(bot, &game, &action);
                 progress = game_progress(&game, content)) {
                assert_int_equal(game_apply(&game, content, action, NULL), REFUSAL_NONE);
                assert_in_range(game_progress(&game, content), progress, 97);
                for (int purse = 0; purse < PURSE_SIZE; purse++) {
                    assert_in_range(game.purse[purse], 0, AMOUNT_MAX);
                }
                assert_doors_agree();
            }
            assert_true(game_is_as_good_as_won(&game, content) ||
                        (game.outcome == OUTCOME_LOST && kind != BOT_ORACLE));
        }
        bot_free(bot);
    }
}

TEST(any_action_at_all_is_done_or_changes_nothing)
{
    const Content *content = content_shipped();
    Rng rng = {1};
    for (int seed = 0; seed < 4; seed++) {
        start(seed, estate_of(seed));
        for (int i = 0; i < 3000; i++) {
            ActionKind kind = rng_below(&rng, ACTION_KIND_COUNT + 1);
            Action action =
                action_of(kind, i % 8 ? rng_between(&rng, -1, 4) : rng_between(&rng, INT16_MIN, INT16_MAX));
            Refusal refusal = game_check(&game, content, action);
            other = game;
            assert_int_equal(game_apply(&game, content, action, NULL), refusal);
            assert_true(refusal == REFUSAL_NONE || memcmp((char *)&game, (char *)&other, sizeof game) == 0);
        }
    }
}

/* The seed, the pace of the hunt, what lies unseen, and the locks of rooms not yet entered. */
static void forget_secrets(void)
{
    other = game;
    other.seed = 0;
    other.setup.seed[0] = '\0';
    other.hunt.loose_dealt = other.hunt.key_dealt_at = other.door_streak = other.chest_streak = 0;
    Ref cache = game_estate(&game, content_shipped())->sole_items[ITEM_CACHE];
    for (PlacedRoom *room = other.rooms; room < other.rooms + other.room_count; room++) {
        for (Slot *slot = room->slots; slot < room->slots + SLOT_COUNT; slot++) {
            if ((slot->state != SLOT_OPEN || !room->entered) && slot->item != cache) {
                *slot = (Slot){NO_REF, 0, slot->state};
            }
        }
    }
}

TEST(careful_plays_the_same_without_the_games_secrets)
{
    const Content *content = content_shipped();
    Bot *seeing = bot_new(BOT_CAREFUL, content);
    Bot *blind = bot_new(BOT_CAREFUL, content);
    for (int seed = 0; seed < 4; seed++) {
        start(seed, estate_of(seed));
        forget_secrets();
        bot_begin(seeing, &game);
        bot_begin(blind, &other);
        Action action;
        Action same;
        while (!game_is_as_good_as_won(&game, content) && bot_next(seeing, &game, &action)) {
            assert_true(bot_next(blind, &other, &same));
            assert_true(action.kind == same.kind && action.index == same.index);
            game_apply(&game, content, action, NULL);
            forget_secrets();
        }
    }
    bot_free(blind);
    bot_free(seeing);
}

TEST(careful_values_a_room_by_its_effects)
{
    Rig *rig = RIG(ROOM_WITH("feast", "{'when':'first_entry','do':'take','what':'steps','amount':4}"),
                   ROOM_WITH("famine", "{'when':'draft','do':'place','what':'apple','amount':2}"));
    Bot *bot = bot_new(BOT_CAREFUL, rig->content);
    rig_do(rig, ACTION_DRAFT, NORTH);
    const char *const rooms[] = {"feast", "cross", "famine"};
    Draft *draft = &rig->game.draft;
    for (int i = 0; i < OFFERS_MAX; i++) {
        draft->offers[i].room = rig_room(rig, rooms[i]);
        draft->offers[i].placement.doors = ALL_SIDES;
    }
    Action action;
    bot_begin(bot, &rig->game);
    assert_true(bot_next(bot, &rig->game, &action));
    assert_int_equal(action.index, 2);
    bot_free(bot);
    rig_close(rig);
}

TEST(bearings_mended_room_by_room_are_shortest_ways)
{
    const Content *content = content_shipped();
    Bearings *bearings = memory_new(1, sizeof *bearings);
    Bot *bot = bot_new(BOT_CAREFUL, content);
    for (int seed = 0; seed < 8; seed++) {
        start(seed, estate_of(seed));
        bot_begin(bot, &game);
        bearings_begin(bearings, &game, content);
        Action action;
        while (!game_is_as_good_as_won(&game, content) && bot_next(bot, &game, &action)) {
            game_apply(&game, content, action, NULL);
            bearings_update(bearings, &game, content);
        }
        /* With positive costs, only the true distances satisfy Bellman's equation everywhere. */
        const int16_t *distance = bearings->distance[bearings->goal_count - 1];
        for (int cell = 0; cell < bearings->cell_count; cell++) {
            int least = game.map.places[cell] == TARGET_PLACE ? 0 : INT16_MAX;
            for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
                least = MIN(least, distance[bearings->beside[cell][side]] +
                                       (bearings_can_pass(bearings, cell, side) ? 1 : BEARINGS_WALL));
            }
            assert_int_equal(distance[cell], least);
        }
    }
    bot_free(bot);
    free(bearings);
}

TEST(a_median_lies_between_the_middle_games)
{
    static Spread spread;
    assert_true(spread_median(&spread) == 0);
    spread.games[3] = 2;
    spread.games[90] = 1;
    assert_true(spread_median(&spread) == 3);
    spread.games[10] = 1;
    assert_true(spread_median(&spread) == 6.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_make_only_allowed_moves_until_the_game_is_decided),
        cmocka_unit_test(any_action_at_all_is_done_or_changes_nothing),
        cmocka_unit_test(careful_plays_the_same_without_the_games_secrets),
        cmocka_unit_test(careful_values_a_room_by_its_effects),
        cmocka_unit_test(bearings_mended_room_by_room_are_shortest_ways),
        cmocka_unit_test(a_median_lies_between_the_middle_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
