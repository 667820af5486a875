#include "core/rig.h"
#include "meanderley/bot.h"
#include "meanderley/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Save *read_text(const char *text, const Content *content, Faults *faults)
{
    return save_read(source_from_text("save.json", text), content, faults);
}

static Save *reloaded(const Save *save, const Content *written_with, const Content *read_with)
{
    Faults faults = {0};
    char *text = save_write(save, written_with);
    Save *read = read_text(text, read_with, &faults);
    assert_string_equal(faults.count > 0 ? faults.items[0] : "", "");
    assert_non_null(read);
    free(text);
    return read;
}

static Save *played(const Content *content, const char *estate, int seed, int actions)
{
    Setup setup = {.estate = content_find(content, KIND_ESTATE, estate)};
    snprintf(setup.seed, sizeof setup.seed, "save-%d", seed);
    Save *save = save_start(content, &setup);
    Bot *bot = bot_new(BOT_ORACLE, content);
    bot_begin(bot, &save->game);
    Action action;
    while (save->journal.count < actions && bot_next(bot, &save->game, &action)) {
        assert_int_equal(save_apply(save, content, action, NULL), REFUSAL_NONE);
    }
    bot_free(bot);
    return save;
}

/* It is reloaded every so often, and so in drafts, in shops and over a half-laid jigsaw. */
TEST(a_game_goes_the_same_way_however_often_it_is_reloaded)
{
    const Content *content = content_shipped();
    unsigned modes = 0;
    for (int seed = 0; seed < 3; seed++) {
        Save *whole = played(content, seed == 0 ? "standard" : "lodge", seed, INT32_MAX);
        Save *save = save_new(&whole->origin);
        for (int i = 0; i < whole->journal.count; i++) {
            assert_int_equal(save_apply(save, content, whole->journal.items[i], NULL), REFUSAL_NONE);
            if (i % (seed == 0 ? 61 : 7) == 0) {
                Save *next = reloaded(save, content, content);
                modes |= 1U << game_mode(&next->game);
                save_free(save);
                save = next;
            }
        }
        assert_int_equal(save->game.outcome, OUTCOME_WON);
        assert_true(game_hash(&save->game, content) == game_hash(&whole->game, content));
        assert_true(save_replay(save, content, "save.json", NULL));
        save_free(save);
        save_free(whole);
    }
    assert_true(modes >> MODE_DRAFT & modes >> MODE_PUZZLE & 1);
}

TEST(changed_data_costs_the_journal_and_never_the_game)
{
    Rig *before = rig_open(NULL, 0);
    Rig *after = RIG(ROOM("aaa", "'category':'blue','doors':['south']"),
                     ROOM("cross", "'category':'red','doors':['south']"));
    rig_enter(before, NORTH, "cross");
    Save *save = save_new(&before->game);
    save_apply(save, before->content, action_of(ACTION_DRAFT, EAST), NULL);
    Save *read = reloaded(save, before->content, after->content);
    assert_true(read->journal_restarted);
    assert_int_equal(read->journal.count, 0);
    assert_int_equal(game_here(&read->game)->room, rig_room(after, "cross"));
    assert_int_equal(game_here(&read->game)->placement.doors, ALL_SIDES);
    assert_true(game_hash(&read->game, after->content) == game_hash(&save->game, before->content));
    save_free(read);
    save_free(save);
    rig_close(after);
    rig_close(before);
}

TEST(damage_is_reported_at_its_line)
{
    static const struct {
        const char *sound, *damaged, *cause;
    } cases[] = {
        {"\"format\":\t1", "\"format\": 2", "newer version"},
        {"\"at\":\t2", "\"at\": 9", "does not exist"},
        {"\"room\":\t\"cross\"", "\"room\": \"crass\"", "unknown room"},
        {"\"drafts\":\t1", "\"drafts\": -1", "drafts"},
        {"\"drafts\":\t1", "\"modes\": [\"puzzle\"]", "cannot be open"},
        {"\"drafts\":\t1", "\"hunt\": {\"cached_found\": 3}", "do not add up"},
    };
    Rig *rig = rig_open(NULL, 0);
    Save *save = save_new(&rig->game);
    rig_enter(rig, NORTH, "cross");
    save->game = rig->game;
    char *text = save_write(save, rig->content);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *at = strstr(text, cases[i].sound);
        assert_non_null(at);
        int line = 1;
        for (const char *before = text; before < at; before++) {
            line += *before == '\n';
        }
        char *position = memory_printf("save.json:%d:", line);
        char *damaged =
            memory_printf("%.*s%s%s", (int)(at - text), text, cases[i].damaged, at + strlen(cases[i].sound));
        Faults faults = {0};
        assert_null(read_text(damaged, rig->content, &faults));
        assert_fault(&faults, position, cases[i].cause);
        faults_free(&faults);
        free(damaged);
        free(position);
    }
    Faults faults = {0};
    assert_false(save_replay(save, rig->content, "save.json", &faults));
    assert_fault(&faults, "save.json:", "does not end at the snapshot");
    faults_free(&faults);
    free(text);
    save_free(save);
    rig_close(rig);
}

static void play_a_little(Game *game, const Content *content, Bot *bot)
{
    Action action;
    bot_begin(bot, game);
    for (int i = 0; i < 60 && bot_next(bot, game, &action); i++) {
        assert_int_equal(game_apply(game, content, action, NULL), REFUSAL_NONE);
    }
}

TEST(a_save_with_a_digit_changed_is_refused_or_safe_to_play)
{
    const Content *content = content_shipped();
    Save *save = played(content, "lodge", 1, 70);
    char *text = save_write(save, content);
    char *snapshot = strstr(text, "\"snapshot\"");
    assert_non_null(snapshot);
    Bot *bot = bot_new(BOT_CAREFUL, content);
    int outcomes[2] = {0};
    for (char *digit = strpbrk(snapshot, "0123456789"); digit; digit = strpbrk(digit + 1, "0123456789")) {
        char was = *digit;
        *digit = was == '9' ? '1' : '9';
        Faults faults = {0};
        Save *read = read_text(text, content, &faults);
        assert_int_equal(read == NULL, faults.count > 0);
        if (read) {
            play_a_little(&read->game, content, bot);
        }
        outcomes[read != NULL]++;
        save_free(read);
        faults_free(&faults);
        *digit = was;
    }
    assert_true(outcomes[false] > 0 && outcomes[true] > 0);
    bot_free(bot);
    free(text);
    save_free(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_goes_the_same_way_however_often_it_is_reloaded),
        cmocka_unit_test(changed_data_costs_the_journal_and_never_the_game),
        cmocka_unit_test(damage_is_reported_at_its_line),
        cmocka_unit_test(a_save_with_a_digit_changed_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
