/* From the title to the end, by pointer and keys alone. A bot only says what to do next. */
#include "app/hands.h"
#include "app/jigsaw_player.h"
#include "meanderley/bot.h"
#include "meanderley/house.h"

#include <string.h>

static const Game *game_of(const App *app)
{
    return session_game(app->session);
}

static App *begin_from_the_title(const char *home, const char *seed)
{
    App *app = driver_open((DriverSpec){.home = home});
    assert_top(app, "title");
    assert_false(driver_sees(app, "title.continue"));
    driver_click(app, "title.new_game");
    driver_click(app, "new_game.estate.standard");
    driver_click(app, "new_game.seed");
    driver_type(app, seed);
    driver_click(app, "new_game.begin");
    assert_top(app, "explore");
    assert_string_equal(game_of(app)->setup.seed, seed);
    assert_int_equal(game_of(app)->purse[ITEM_STEPS], 50);
    return app;
}

static void play_until(App *app, BotKind kind, bool (*reached)(const Game *game))
{
    Bot *bot = bot_new(kind, app->content);
    bot_begin(bot, game_of(app));
    for (Action action; !reached(game_of(app));) {
        assert_true(bot_next(bot, game_of(app), &action));
        hands_do(app, action);
    }
    bot_free(bot);
}

static bool is_at_the_board(const Game *game)
{
    return game_mode(game) == MODE_PUZZLE && game->at == TARGET_PLACE;
}

static bool is_over(const Game *game)
{
    return game->outcome != OUTCOME_PLAYING;
}

static bool is_at_the_fifth_draft(const Game *game)
{
    return game->drafts == 4 && game_mode(game) == MODE_DRAFT;
}

static void assert_picture_is(App *app, int least, int most)
{
    Image picture = app_capture(app);
    const uint8_t *pixel = (const uint8_t *)picture.pixels + 4 * (picture.width * (picture.height / 2) + 8);
    for (int channel = 0; channel < 3; channel++) {
        assert_in_range(pixel[channel], least, most);
    }
    image_free(&picture);
}

static void leave_by_the_exit(App *app)
{
    driver_send_motion(app, driver_find(app, "fixture.exit"));
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    for (int frame = 0; strcmp(app_top(app), "credits") != 0; frame++) {
        assert_in_range(frame, 0, 10 * TICKS_PER_SECOND);
        driver_wait(app, 1.0F / TICKS_PER_SECOND);
    }
}

TEST(a_game_is_won_from_the_title_to_the_credits)
{
    char *home = driver_home_new();
    App *app = begin_from_the_title(home, "whole game");
    play_until(app, BOT_ORACLE, is_at_the_board);
    assert_top(app, "puzzle");
    assert_int_equal(game_pieces(game_of(app)), 64);

    const int xp = game_of(app)->purse[ITEM_XP];
    jigsaw_lay_all(app);
    assert_top(app, "explore");
    assert_int_equal(game_of(app)->purse[ITEM_XP], xp + 4);
    assert_int_equal(game_progress(game_of(app), app->content), 98);

    leave_by_the_exit(app);
    assert_int_equal(game_of(app)->outcome, OUTCOME_WON);
    assert_int_equal(game_progress(game_of(app), app->content), 99);
    assert_picture_is(app, 250, 255);
    driver_wait(app, 5);
    assert_top(app, "credits");
    assert_picture_is(app, 20, 60);

    driver_key(app, SDL_SCANCODE_ESCAPE);
    assert_top(app, "ending");
    driver_click(app, "ending.title");
    assert_top(app, "title");
    driver_close(app);
    driver_home_free(home);
}

TEST(a_game_is_lost_and_begun_again)
{
    char *home = driver_home_new();
    App *app = begin_from_the_title(home, "lost game");
    const uint64_t at_the_start = game_hash(game_of(app), app->content);
    play_until(app, BOT_RANDOM, is_over);
    assert_int_equal(game_of(app)->outcome, OUTCOME_LOST);
    assert_int_equal(game_of(app)->purse[ITEM_STEPS], 0);
    assert_top(app, "ending");

    driver_click(app, "ending.again");
    assert_top(app, "explore");
    assert_int_equal(game_hash(game_of(app), app->content), at_the_start);
    driver_close(app);
    driver_home_free(home);
}

TEST(a_game_closed_at_a_draft_continues_with_the_same_offers)
{
    char *home = driver_home_new();
    App *app = begin_from_the_title(home, "broken off");
    play_until(app, BOT_CAREFUL, is_at_the_fifth_draft);
    const uint64_t left_at = game_hash(game_of(app), app->content);
    driver_close(app);

    app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.continue");
    assert_top(app, "draft");
    assert_int_equal(game_hash(game_of(app), app->content), left_at);
    driver_close(app);
    driver_home_free(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_won_from_the_title_to_the_credits),
        cmocka_unit_test(a_game_is_lost_and_begun_again),
        cmocka_unit_test(a_game_closed_at_a_draft_continues_with_the_same_offers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
