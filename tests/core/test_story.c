/* The shipped story: its notes and its household. */
#include "core/rig.h"
#include "game/story.h"
#include "meanderley/bot.h"
#include "meanderley/talk.h"

#include <stdlib.h>
#include <string.h>

static Rig *open_shipped(void)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig->content = content_with_mod(NULL, 0);
    return rig;
}

static void start(Rig *rig, const char *seed)
{
    Setup setup = {.estate = content_find(rig->content, KIND_ESTATE, DEFAULT_ESTATE)};
    memcpy(setup.seed, seed, strlen(seed));
    game_start(&rig->game, rig->content, &setup);
}

/* Returns how many of the story's notes it read. */
static int play_carefully(Rig *rig, const char *seed)
{
    start(rig, seed);
    Bot *bot = bot_new(BOT_CAREFUL, rig->content);
    bot_begin(bot, &rig->game);
    for (Action action;
         !game_is_as_good_as_won(&rig->game, rig->content) && bot_next(bot, &rig->game, &action);) {
        game_apply(&rig->game, rig->content, action, NULL);
    }
    bot_free(bot);
    int read = 0;
    for (int i = 0; i < rig->game.held_count; i++) {
        read += story_owns(rig->content, rig->game.held[i].item);
    }
    return read;
}

TEST(a_game_tells_most_of_the_story_and_is_otherwise_the_same_without_it)
{
    Rig *told = open_shipped();
    Rig *untold = open_shipped();
    ((EstateDef *)untold->content
         ->definitions[KIND_ESTATE])[content_find(untold->content, KIND_ESTATE, DEFAULT_ESTATE)]
        .story = 0;
    int notes = 0;
    for (int item = 0; item < content_count(told->content, KIND_ITEM); item++) {
        notes += story_owns(told->content, item);
    }
    assert_in_range(notes, 40, CONTENT_MAX_PER_KIND);
    enum { GAMES = 20 };
    int read = 0;
    for (int game = 0; game < GAMES; game++) {
        const char seed[] = {(char)('a' + game), '\0'};
        read += play_carefully(told, seed);
        assert_int_equal(play_carefully(untold, seed), 0);
        assert_memory_equal(told->game.purse, untold->game.purse, sizeof told->game.purse);
        assert_int_equal(told->game.room_count, untold->game.room_count);
        for (int place = 0; place < told->game.room_count; place++) {
            assert_int_equal(told->game.rooms[place].room, untold->game.rooms[place].room);
        }
    }
    print_message("%d of %d notes read in a game\n", read / GAMES, notes);
    assert_in_range(read / GAMES, notes / 2, notes);
    rig_close(told);
    rig_close(untold);
}

TEST(no_note_comes_twice_or_before_its_rank)
{
    Rig *rig = open_shipped();
    start(rig, "pacing");
    int seen[CONTENT_MAX_PER_KIND] = {0};
    int count = 0;
    for (int i = 0; i < 30; i++) {
        rig->game.rooms[rig->game.at].locked = 0;
        const PlacedRoom *room = &rig->game.rooms[rig_enter(rig, NORTH, "corridor")];
        for (const Slot *slot = room->slots; slot < room->slots + SLOT_COUNT; slot++) {
            if (story_owns(rig->content, slot->item)) {
                assert_int_equal(seen[slot->item]++, 0);
                assert_in_range(content_item(rig->content, slot->item)->strewn_from, 1, rig->game.rank + 1);
                count++;
            }
        }
    }
    assert_in_range(count, 5, 25);
    rig_close(rig);
}

typedef struct Favour {
    const char *room, *asking; /* how the reply begins */
    int rank;                  /* from which it is granted */
    const char *item;
    int below, from; /* how many it brings at the rank below, and at that rank */
} Favour;

/* Talks, gives that reply if it can, and takes leave. Returns how many of the item that brought. */
static int ask(Rig *rig, const Favour *favour, const char **greeting)
{
    const Game *game = &rig->game;
    const ItemDef *item = content_item(rig->content, rig_item(rig, favour->item));
    const int before = item->kind < PURSE_SIZE ? game->purse[item->kind]
                                               : game_held_count(game, rig_item(rig, favour->item));
    rig_do(rig, ACTION_TALK, game_room_def(game, rig->content, game->at)->host);
    *greeting = talk_line(game, rig->content)->id;
    for (bool asked = false; game_mode(game) == MODE_TALK;) {
        rig_reload(rig);
        const Line *line = talk_line(game, rig->content);
        int reply = MAX(line->reply_count - 1, 0);
        for (int i = 0; i < line->reply_count && !asked; i++) {
            const bool wanted = strncmp(line->replies[i].text, favour->asking, strlen(favour->asking)) == 0;
            reply = wanted && game_check(game, rig->content, action_of(ACTION_REPLY, i)) == REFUSAL_NONE
                        ? i
                        : reply;
        }
        asked |= line->reply_count > 0;
        rig_do(rig, ACTION_REPLY, reply);
    }
    return (item->kind < PURSE_SIZE ? game->purse[item->kind]
                                    : game_held_count(game, rig_item(rig, favour->item))) -
           before;
}

static void visit(Rig *rig, const char *room, int rank)
{
    start(rig, "household");
    rig->game.rooms[START_PLACE].locked = 0;
    rig_enter(rig, NORTH, room);
    rig->game.rank = rank - 1;
    rig->game.purse[ITEM_COINS] = 3;
    rig->game.purse[ITEM_GEMS] = 0;
}

TEST(each_of_the_household_talks_and_offers_by_rank)
{
    static const Favour favours[] = {
        {"butlers_pantry", "I could use a key", 4, "keys", 0, 1},
        {"butlers_pantry", "Would you announce", 3, "calling_card", 0, 1},
        {"butlers_pantry", "Have you a key to", 7, "skeleton_key", 0, 1},
        {"billiard_room", "I need a weapon", 4, "rattle", 0, 1},
        {"conservatory", "Lend me", 5, "shovel", 0, 1},
        {"conservatory", "Have you a cutting", 4, "rowan_sprig", 0, 1},
        {"lamp_room", "Will you light", 5, "lantern", 0, 1},
        {"drawing_room", "I have brought", 4, "gems", 2, 4},
    };
    Rig *rig = open_shipped();
    for (const Favour *favour = favours; favour < favours + COUNT_OF(favours); favour++) {
        const char *greetings[4];
        for (int short_by = 0; short_by < 2; short_by++) {
            visit(rig, favour->room, favour->rank - short_by);
            rig_find(rig, "souvenir", 1);
            assert_int_equal(ask(rig, favour, &greetings[0]), short_by ? favour->below : favour->from);
        }
        for (int tier = 1; tier < COUNT_OF(greetings); tier++) {
            rig->game.rank = (tier - 1) * 3;
            ask(rig, favour, &greetings[tier]);
            assert_string_not_equal(greetings[tier], greetings[tier - 1]);
        }
    }
    rig_close(rig);
}

TEST(the_cook_feeds_once_at_each_of_three_ranks)
{
    static const Favour meal = {"breakfast_room", "Is there anything to eat", .item = "steps"};
    Rig *rig = open_shipped();
    visit(rig, meal.room, 1);
    for (int rank = 1; rank <= RANK_COUNT; rank++) {
        const char *greeting;
        rig->game.rank = rank - 1;
        assert_int_equal(ask(rig, &meal, &greeting) > 0, rank == 1 || rank == 3 || rank == 6);
        assert_int_equal(ask(rig, &meal, &greeting), 0);
    }
    rig_close(rig);
}

TEST(the_souvenir_turns_up_and_is_traded_once_for_a_letter)
{
    static const Favour trade = {"drawing_room", "I have brought", .item = "note_eightday"};
    Rig *rig = open_shipped();
    const char *greeting;
    visit(rig, trade.room, 1);
    assert_int_equal(ask(rig, &trade, &greeting), 0);
    for (int draft = 2; draft <= 9; draft++) {
        rig->game.rooms[rig->game.at].locked = 0;
        rig_enter(rig, draft == 2 ? EAST : rig->game.heading, "corridor");
    }
    rig_search(rig);
    rig_do(rig, ACTION_TRAVEL, TARGET_PLACE + 1);
    assert_int_equal(ask(rig, &trade, &greeting), 1);
    assert_int_equal(game_held_count(&rig->game, rig_item(rig, "souvenir")), 0);
    rig_close(rig);
}

TEST(a_faulty_cutscene_is_told_by_position_and_cause)
{
    static const ModFile film = {"cutscenes/bad.json",
                                 "{'id':'bad','shots':[{'seconds':3,'cutouts':[{'at':'1','fade':'time'}]}]}"};
    Faults faults = {0};
    assert_null(rig_content(&film, 1, &faults));
    assert_fault(&faults, "bad.json:1:", "takes 2 numbers");
    assert_fault(&faults, "bad.json:1:", "time");
    faults_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_tells_most_of_the_story_and_is_otherwise_the_same_without_it),
        cmocka_unit_test(no_note_comes_twice_or_before_its_rank),
        cmocka_unit_test(each_of_the_household_talks_and_offers_by_rank),
        cmocka_unit_test(the_cook_feeds_once_at_each_of_three_ranks),
        cmocka_unit_test(the_souvenir_turns_up_and_is_traded_once_for_a_letter),
        cmocka_unit_test(a_faulty_cutscene_is_told_by_position_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
