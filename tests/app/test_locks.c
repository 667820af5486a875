/* Clues, locks and tasks, by pointer and keys. */
#include "app/hands.h"
#include "meanderley/bot.h"
#include "meanderley/mystery.h"

#include <stdlib.h>

static const Game *game_of(const App *app)
{
    return session_game(app->session);
}

static Ref lock_named(const char *id)
{
    return content_find(content_shipped(), KIND_LOCK, id);
}

/* The entrance hall, with one part of a lock in it, and with the lock's key and some XP in hand. */
static App *open_before(Ref ref, int part, DriverSpec spec)
{
    spec.screen = "explore";
    spec.seed = "locks";
    App *app = driver_open(spec);
    const LockDef *lock = content_lock(app->content, ref);
    Game *game = driver_copy_game(app);
    game->casebook.locks[ref].places[part] = game->at;
    game->purse[ITEM_XP] = 5;
    if (lock->needs.item != NO_REF) {
        game->held[game->held_count++] = (Held){lock->needs.item, 1};
    }
    driver_resume(app, game);
    return app;
}

static App *open_lock(Ref lock, DriverSpec spec)
{
    App *app = open_before(lock, LOCK_ITSELF, spec);
    driver_click_at(app,
                    hands_turn_to(app, content_lock(app->content, lock)->on == NOOK_WALL ? "fixture.wall"
                                                                                         : "fixture.floor"));
    assert_top(app, "lock");
    return app;
}

static Setting answer_to(const App *app, Ref lock)
{
    return mystery_riddle(game_of(app), app->content, lock).answer;
}

static void close_opened(App *app, Ref lock)
{
    assert_true(game_of(app)->casebook.locks[lock].open);
    driver_close(app);
}

TEST(every_lock_is_opened_with_the_pointer)
{
    for (int lock = 0; lock < content_count(content_shipped(), KIND_LOCK); lock++) {
        App *app = open_lock((Ref)lock, (DriverSpec){.width = 1024, .height = 600});
        hands_set_lock(app, (Ref)lock, answer_to(app, (Ref)lock));
        driver_click(app, "lock.try");
        driver_click(app, "lock.take");
        assert_string_not_equal(app_top(app), "lock");
        close_opened(app, (Ref)lock);
    }
}

TEST(a_code_is_typed)
{
    const Ref safe = lock_named("collectors_safe");
    App *app = open_lock(safe, (DriverSpec){0});
    for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
        driver_key(app, SDL_SCANCODE_1 + (setting_wheel(answer_to(app, safe), wheel) + 9) % 10);
    }
    driver_command(app, INPUT_CONFIRM);
    close_opened(app, safe);
}

TEST(dials_are_turned_with_the_arrows_after_a_miss)
{
    const Ref casket = lock_named("china_casket");
    App *app = open_lock(casket, (DriverSpec){0});
    driver_choose(app, "lock.wheel.0");
    assert_int_equal(game_of(app)->casebook.locks[casket].misses, 1);
    for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
        for (int turn = 0; turn < setting_wheel(answer_to(app, casket), wheel); turn++) {
            driver_command(app, INPUT_UP);
        }
        driver_command(app, INPUT_RIGHT);
    }
    driver_command(app, INPUT_CONFIRM);
    close_opened(app, casket);
}

TEST(a_tune_is_rung_by_keys_and_a_wrong_note_taken_back)
{
    const Ref carillon = lock_named("carillon");
    App *app = open_lock(carillon, (DriverSpec){0});
    driver_choose(app, "lock.wheel.4");
    driver_command(app, INPUT_UNDO);
    for (int note = 0; note < WHEELS_MAX; note++) {
        char *bell = memory_printf("lock.wheel.%d", setting_wheel(answer_to(app, carillon), note));
        driver_choose(app, bell);
        free(bell);
    }
    driver_choose(app, "lock.try");
    close_opened(app, carillon);
}

TEST(hints_are_bought_from_the_task_list)
{
    const Ref safe = lock_named("collectors_safe");
    App *app = open_before(safe, LOCK_ITSELF, (DriverSpec){0});
    driver_command(app, INPUT_TASKS);
    driver_click(app, "tasks.lock.collectors_safe");
    driver_command(app, INPUT_HINT);
    for (int hint = 0; hint < 4; hint++) {
        driver_click(app, "lock.hint");
    }
    assert_int_equal(game_of(app)->casebook.locks[safe].hints, 4);
    assert_int_equal(game_of(app)->purse[ITEM_XP], 0);
    assert_false(driver_sees(app, "lock.hint"));
    driver_close(app);
}

/* The middle of a close-up of the first plate is its blue numeral on white china, and no bare paper. */
TEST(a_clue_is_drawn_in_its_room_and_filed_by_a_close_look)
{
    const Ref casket = lock_named("china_casket");
    App *app = open_before(casket, 0, (DriverSpec){.draws = true, .width = 1024, .height = 600});
    assert_null(mystery_studied(game_of(app), casket, 0));
    driver_click(app, "exhibit.pointer.wall");
    assert_false(driver_sees(app, "exhibit.pointer.wall"));
    driver_click_at(app, driver_find(app, "fixture.wall"));
    assert_int_equal(mystery_studied(game_of(app), casket, 0)->place, START_PLACE);
    Image picture = driver_look(app);
    const Colour middle = picture.pixels[picture.width * (picture.height / 2) + picture.width / 2];
    assert_true(middle.blue > middle.red + 30);
    image_free(&picture);
    driver_close(app);
}

TEST(zooming_in_on_a_clue_files_it_too)
{
    const Ref casket = lock_named("china_casket");
    App *app = open_before(casket, 1, (DriverSpec){0});
    driver_click(app, "exhibit.pointer.wall");
    driver_move(app, driver_find(app, "fixture.wall"));
    assert_null(mystery_studied(game_of(app), casket, 1));
    driver_wheel(app, 6);
    assert_non_null(mystery_studied(game_of(app), casket, 1));
    driver_close(app);
}

TEST(the_lodge_is_played_to_the_artefact_with_the_controls)
{
    App *app = driver_open((DriverSpec){0});
    session_visit(app->session, "locks", content_find(app->content, KIND_ESTATE, "lodge"));
    app_switch(app, "explore", NULL);
    driver_settle(app);
    Bot *bot = bot_new(BOT_ORACLE, app->content);
    bot_seek_artefact(bot);
    bot_begin(bot, game_of(app));
    for (Action action; !game_holds_artefact(game_of(app), app->content);) {
        assert_true(bot_next(bot, game_of(app), &action));
        hands_do(app, action);
    }
    assert_true(task_is_done(game_of(app), app->content, content_find(app->content, KIND_TASK, "secret")));
    bot_free(bot);
    driver_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lock_is_opened_with_the_pointer),
        cmocka_unit_test(a_code_is_typed),
        cmocka_unit_test(dials_are_turned_with_the_arrows_after_a_miss),
        cmocka_unit_test(a_tune_is_rung_by_keys_and_a_wrong_note_taken_back),
        cmocka_unit_test(hints_are_bought_from_the_task_list),
        cmocka_unit_test(a_clue_is_drawn_in_its_room_and_filed_by_a_close_look),
        cmocka_unit_test(zooming_in_on_a_clue_files_it_too),
        cmocka_unit_test(the_lodge_is_played_to_the_artefact_with_the_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
