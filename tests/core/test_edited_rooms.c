/* A save outlives changes to the rooms and items that it names. */
#include "meanderley/bot.h"
#include "meanderley/house.h"
#include "meanderley/save.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define ROOM(id, more)                                                                                       \
    {                                                                                                        \
        "rooms/" id ".json",                                                                                 \
            "{\"id\": \"" id "\", \"name\": \"Room\", \"category\": \"blue\", \"rarity\": \"common\", " more \
            "}"                                                                                              \
    }
#define HEIR(id, base)                                                         \
    {                                                                          \
        "rooms/" id ".json", "{\"id\": \"" id "\", \"extends\": \"" base "\"}" \
    }

static const char *const ids[] = {"attic", "stall", "easel", "avenue"};

static const ModFile before[] = {
    ROOM("attic", "\"doors\": [\"south\", \"east\", \"north\"], \"effects\": [{\"when\": \"first_entry\", "
                  "\"do\": \"give\", \"what\": \"trinket\", \"amount\": 1}]"),
    HEIR("stall", "locksmith"),
    HEIR("easel", "sewing_room"),
    HEIR("avenue", "long_gallery"),
    {"items/trinket.json", "{\"id\": \"trinket\", \"extends\": \"loupe\"}"},
};

static const ModFile after[] = {
    HEIR("attic", "long_gallery"),
    ROOM("stall", "\"doors\": [\"south\"]"),
    ROOM("easel", "\"doors\": [\"south\", \"west\"]"),
    HEIR("avenue", "locksmith"),
};

/* In the room, with whatever it offers open, a trinket on its floor, and a draft if it offers nothing. */
static char *save_in(const Content *content, const char *id)
{
    Game *game = memory_new(1, sizeof *game);
    const Ref room = content_find(content, KIND_ROOM, id);
    game_start_in_room(game, content, &(Setup){"edited", content_find(content, KIND_ESTATE, "standard")},
                       room);
    game->rooms[game->at].slots[0] =
        (Slot){.item = content_find(content, KIND_ITEM, "trinket"), .amount = 1, .state = SLOT_OPEN};
    game_apply(game, content, action_of(ACTION_SHOP, 0), NULL);
    game_apply(game, content, action_of(ACTION_PLAY, 0), NULL);
    for (Direction side = NORTH; side <= WEST; side++) {
        game_apply(game, content, action_of(ACTION_DRAFT, side), NULL);
    }
    assert_int_not_equal(game_mode(game), MODE_EXPLORE);
    game->draft.offers[0].room = game_mode(game) == MODE_DRAFT ? room : game->draft.offers[0].room;
    Save *save = save_new(game);
    char *text = save_write(save, content);
    save_free(save);
    free(game);
    return text;
}

static Save *must_read(const char *text, const Content *content)
{
    Faults faults = {0};
    Save *save = save_read(source_from_text("save.json", text), content, &faults);
    if (!save) {
        fail_msg("%s", faults.items[0]);
    }
    return save;
}

static void play_on(const char *text, const Content *content, const Content *old)
{
    Save *was = must_read(text, old);
    Save *save = must_read(text, content);
    assert_true(save->journal_restarted);
    assert_int_equal(save->game.at, was->game.at);
    assert_int_equal(save->game.room_count, was->game.room_count);
    assert_int_equal(game_here(&save->game)->placement.doors, game_here(&was->game)->placement.doors);
    assert_memory_equal(save->game.purse, was->game.purse, sizeof was->game.purse);
    assert_int_equal(game_mode(&save->game), game_mode(&was->game) == MODE_DRAFT ? MODE_DRAFT : MODE_EXPLORE);

    Bot *bot = bot_new(BOT_CAREFUL, content);
    bot_begin(bot, &save->game);
    for (Action action; save->game.drafts < was->game.drafts + 5;) {
        assert_true(bot_next(bot, &save->game, &action));
        assert_int_equal(save_apply(save, content, action, NULL), REFUSAL_NONE);
    }
    char *later = save_write(save, content);
    Save *again = must_read(later, content);
    assert_true(save_replay(again, content, "save.json", &(Faults){0}));
    save_free(again);
    free(later);
    bot_free(bot);
    save_free(save);
    save_free(was);
}

TEST(the_game_goes_on_in_a_room_that_is_edited_or_gone)
{
    Content *old = content_with_mod(before, COUNT_OF(before));
    Content *edited = content_with_mod(after, COUNT_OF(after));
    for (int i = 0; i < COUNT_OF(ids); i++) {
        char *text = save_in(old, ids[i]);
        play_on(text, edited, old);
        play_on(text, content_shipped(), old);
        free(text);
    }
    content_free(edited);
    content_free(old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_game_goes_on_in_a_room_that_is_edited_or_gone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
