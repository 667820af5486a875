#include "support/testing.h"

#include "meanderley/bot.h"
#include "meanderley/sound.h"
#include "meanderley/soundscape.h"

#include <stdlib.h>

#define HUM "\"voices\": [{\"timbre\": \"sine\", \"pitch\": 440, \"decay\": 100}]"

static const char *sound_of(const Content *content, Event event)
{
    const Ref sound = sound_for_event(content, &event);
    return sound == NO_REF ? "" : content_id(content, KIND_SOUND, sound);
}

static Event about_item(const Content *content, EventKind kind, const char *item)
{
    return event_about(EVENT(kind), NO_REF, content_find(content, KIND_ITEM, item));
}

TEST(the_closest_cue_wins)
{
    const ModFile mod = {"sounds/zz.json",
                         "{\"id\": \"zz\", \"cues\": [{\"event\": \"taken\", \"item\": \"apple\"}], " HUM
                         "}"};
    Content *content = content_with_mod(&mod, 1);
    assert_string_equal(sound_of(content, about_item(content, EVENT_TAKEN, "apple")), "zz");
    assert_string_equal(sound_of(content, about_item(content, EVENT_TAKEN, "bread")), "bite");
    assert_string_equal(sound_of(content, about_item(content, EVENT_TAKEN, "keys")), "take");
    assert_string_equal(sound_of(content, EVENT(EVENT_SLOT_OPENED, .index = CHEST_SLOT)), "chest");
    assert_string_equal(sound_of(content, EVENT(EVENT_SLOT_OPENED, .index = COVER_SLOT)), "cover");
    assert_string_equal(sound_of(content, EVENT(EVENT_MODE_CHANGED, .index = MODE_SHOP)), "shop_bell");
    assert_string_equal(sound_of(content, EVENT(EVENT_MODE_CHANGED, .index = MODE_EXPLORE)), "");
    assert_int_equal(content->rules_hash, content_shipped()->rules_hash);
    content_free(content);
}

TEST(bad_sounds_are_reported)
{
    const ModFile mod[] = {
        {"sounds/a.json", "{\"id\": \"a\", \"voices\": []}"},
        {"sounds/b.json",
         "{\"id\": \"b\", \"cues\": [\n{\"event\": \"entered\", \"slot\": \"chest\"}], " HUM "}"},
        {"sounds/c.json", "{\"id\": \"c\", \"voices\": [{\"timbre\": \"wood\", \"pitch\": 90, \"decay\": "
                          "5000, \"at\": 5000}]}"},
        {"sounds/d.json", "{\"id\": \"d\", \"bus\": \"ambience\", " HUM "}"},
        {"sounds/e.json", "{\"id\": \"e\", \"files\": [\"e.wav\"], " HUM "}"},
    };
    Faults faults = {0};
    assert_null(content_try_mod(mod, COUNT_OF(mod), &faults));
    assert_fault(&faults, "a.json:1:", "voices");
    assert_fault(&faults, "b.json:2:", "\"slot\" goes only with");
    assert_fault(&faults, "c.json:1:", "lasts up to 8000");
    assert_fault(&faults, "d.json:1:", "\"loop\" or \"recurs\"");
    assert_fault(&faults, "e.json:1:", "not both");
    faults_free(&faults);
}

/* Leaving a counter or a board only puts a sheet down, which the interface answers. */
TEST(every_action_of_a_game_has_a_sound)
{
    const Content *content = content_shipped();
    Game *game = memory_new(1, sizeof *game);
    for (BotKind kind = BOT_RANDOM; kind <= BOT_CAREFUL; kind++) {
        Bot *bot = bot_new(kind, content);
        game_start(game, content, &(Setup){"listening", content_find(content, KIND_ESTATE, DEFAULT_ESTATE)});
        bot_begin(bot, game);
        Action action;
        for (int move = 0; move < 2000 && bot_next(bot, game, &action); move++) {
            Events events = {0};
            assert_int_equal(game_apply(game, content, action, &events), REFUSAL_NONE);
            bool sounded = action.kind == ACTION_LEAVE;
            for (int i = 0; i < events.count; i++) {
                sounded = sounded || sound_for_event(content, &events.items[i]) != NO_REF;
            }
            if (!sounded) {
                fail_msg("\"%s\" is silent", action_names[action.kind]);
            }
        }
        bot_free(bot);
    }
    free(game);
}

TEST(every_sound_that_answers_the_player_varies)
{
    const Content *content = content_shipped();
    for (int ref = 0; ref < content_count(content, KIND_SOUND); ref++) {
        const SoundDef *sound = content_sound(content, (Ref)ref);
        if (sound->loop == 0 && sound->take_count < 2) {
            fail_msg("\"%s\" is always the same: give it \"vary\"", sound->id);
        }
    }
}

static bool hears(const Content *content, Soundscape soundscape, const char *id)
{
    return soundscape_has(&soundscape, content_find(content, KIND_SOUND, id));
}

TEST(a_room_sounds_of_what_is_in_it)
{
    const ModFile mod = {
        "scenes/snug.json",
        "{\"id\": \"snug\", \"use\": \"sky = @sky_storm, floor = @gravel, floor = #808080\", \"parts\": ["
        "{\"if\": \"!north\", \"prop\": \"fireplace\"}, {\"parts\": [{\"prop\": \"longcase_clock\"}]}]}"};
    Content *content = content_with_mod(&mod, 1);
    const Ref scene = content_find(content, KIND_SCENE, "snug");
    const Soundscape shut = soundscape_of(content, scene, sides_only(SOUTH), false);
    assert_true(hears(content, shut, "fire") && hears(content, shut, "clock") &&
                hears(content, shut, "rain"));
    assert_false(hears(content, shut, "fountain"));
    assert_int_equal(shut.footsteps, content_find(content, KIND_SOUND, "footsteps_gravel"));
    assert_false(hears(content, soundscape_of(content, scene, ALL_SIDES, false), "fire"));
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_closest_cue_wins),
        cmocka_unit_test(every_sound_that_answers_the_player_varies),
        cmocka_unit_test(a_room_sounds_of_what_is_in_it),
        cmocka_unit_test(bad_sounds_are_reported),
        cmocka_unit_test(every_action_of_a_game_has_a_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
