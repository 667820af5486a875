/* From the title to the end, by pointer and keys alone. A bot only says what to do next. */
#include "app/hands.h"
#include "app/jigsaw_player.h"
#include "meanderley/bot.h"
#include "meanderley/cutscene.h"
#include "meanderley/house.h"

#include <stdlib.h>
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

/* Clicks, and returns as that screen comes up. */
static void click_through_to(App *app, const char *id, const char *screen)
{
    driver_send_motion(app, driver_find(app, id));
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    for (int frame = 0; strcmp(app_top(app), screen) != 0; frame++) {
        assert_in_range(frame, 0, 10 * TICKS_PER_SECOND);
        driver_wait(app, 1.0F / TICKS_PER_SECOND);
    }
}

static void assert_pause_in_the_white(App *app)
{
    assert_picture_is(app, 250, 255);
    driver_wait(app, 1.8F);
    assert_picture_is(app, 250, 255);
}

static void resume_at_the_exit(App *app, int xp)
{
    driver_click(app, "ending.resume");
    assert_top(app, "explore");
    assert_int_equal(game_progress(game_of(app), app->content), 98);
    assert_int_equal(game_of(app)->purse[ITEM_XP], xp);
    hands_turn_to(app, "fixture.exit");
}

/* The oracle plays on, unwatched, to the moment at which it would leave with the Artefact. */
static App *open_at_the_exit_with_the_artefact(void)
{
    App *app = driver_open((DriverSpec){.seed = "secret", .screen = "explore"});
    Game *game = driver_copy_game(app);
    Bot *bot = bot_new(BOT_ORACLE, app->content);
    bot_seek_artefact(bot);
    bot_begin(bot, game);
    for (Action action; bot_next(bot, game, &action) && action.kind != ACTION_EXIT;) {
        game_apply(game, app->content, action, NULL);
    }
    bot_free(bot);
    driver_resume(app, game);
    hands_turn_to(app, "fixture.exit");
    return app;
}

static bool hears_the_dawn(const App *app)
{
    return soundscape_has(&app->soundscape, content_find(app->content, KIND_SOUND, "dawn_chorus"));
}

TEST(the_open_exit_shows_the_morning)
{
    App *app = open_at_the_exit_with_the_artefact();
    const Point exit = driver_find(app, "fixture.exit");
    Image picture = driver_look(app);
    const uint8_t *green =
        (const uint8_t *)picture.pixels + 4 * (picture.width * (int)exit.y + (int)exit.x) + 1;
    assert_in_range(*green, 140, 255);
    image_free(&picture);
    assert_true(hears_the_dawn(app));
    driver_close(app);
}

TEST(the_artefact_brings_the_flashback_which_can_be_watched_or_skipped)
{
    App *app = open_at_the_exit_with_the_artefact();
    const int xp = game_of(app)->purse[ITEM_XP];
    click_through_to(app, "fixture.exit", "flashback");
    assert_int_equal(game_progress(game_of(app), app->content), 100);
    assert_pause_in_the_white(app);
    const CutsceneDef *film =
        content_cutscene(app->content, content_find(app->content, KIND_CUTSCENE, "flashback"));
    for (int shot = 0; shot < film->shot_count; shot++) {
        assert_top(app, "flashback");
        driver_wait(app, film->shots[shot].seconds);
    }
    driver_wait(app, 1);
    assert_top(app, "credits");
    assert_picture_is(app, 20, 60);
    driver_key(app, SDL_SCANCODE_ESCAPE);

    resume_at_the_exit(app, xp);
    click_through_to(app, "fixture.exit", "flashback");
    driver_tap(app, SDL_SCANCODE_RETURN);
    driver_wait(app, 0.5F);
    assert_top(app, "flashback");
    assert_true(ui_is_focused(&app->ui, "flashback.skip"));
    click_through_to(app, "flashback.skip", "credits");
    click_through_to(app, "credits.skip", "ending");
    app_switch(app, "explore", NULL);
    driver_wait(app, 1);
    assert_top(app, "ending");
    driver_close(app);
}

/* How many prompts a new game shows before there are none left to put away. */
static int count_first_prompts(App *app)
{
    session_start(app->session, "again", NO_REF);
    app_switch(app, "explore", NULL);
    driver_settle(app);
    int count = 0;
    for (; driver_sees(app, "prompt.dismiss"); count++) {
        driver_click(app, "prompt.dismiss");
    }
    return count;
}

TEST(after_a_win_only_the_menhir_is_pointed_out)
{
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home});
    assert_true(count_first_prompts(app) > 1);
    session_start(app->session, "secret", NO_REF);
    Bot *bot = bot_new(BOT_ORACLE, app->content);
    bot_begin(bot, game_of(app));
    for (Action action; bot_next(bot, game_of(app), &action);) {
        assert_int_equal(session_act(app->session, action), REFUSAL_NONE);
    }
    bot_free(bot);
    assert_int_equal(game_of(app)->outcome, OUTCOME_WON);
    assert_int_equal(count_first_prompts(app), 1);
    driver_close(app);
    driver_home_free(home);
}

TEST(a_game_is_won_from_the_title_to_the_credits)
{
    char *home = driver_home_new();
    App *app = begin_from_the_title(home, "whole game");
    play_until(app, BOT_ORACLE, is_at_the_board);
    assert_false(hears_the_dawn(app));
    assert_top(app, "puzzle");
    assert_int_equal(game_pieces(game_of(app)), 64);

    const int xp = game_of(app)->purse[ITEM_XP];
    jigsaw_lay_all(app);
    assert_true(hears_the_dawn(app));
    assert_top(app, "explore");
    assert_int_equal(game_of(app)->purse[ITEM_XP], xp + 4);
    assert_int_equal(game_progress(game_of(app), app->content), 98);

    driver_click(app, "fixture.exit");
    assert_top(app, "threshold");
    click_through_to(app, "threshold.leave", "credits");
    assert_int_equal(game_of(app)->outcome, OUTCOME_WON);
    assert_int_equal(game_progress(game_of(app), app->content), 99);
    assert_pause_in_the_white(app);
    driver_wait(app, 3);
    assert_top(app, "credits");
    assert_picture_is(app, 20, 60);

    driver_key(app, SDL_SCANCODE_ESCAPE);
    assert_top(app, "ending");
    resume_at_the_exit(app, xp + 4);
    driver_close(app);

    /* The exit has asked already, and the credits are not for a game that is only being opened again. */
    app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.continue");
    hands_turn_to(app, "fixture.exit");
    click_through_to(app, "fixture.exit", "credits");
    driver_key(app, SDL_SCANCODE_ESCAPE);
    driver_click(app, "ending.title");
    click_through_to(app, "title.continue", "ending");
    driver_wait(app, 1);
    assert_top(app, "ending");
    driver_close(app);
    driver_home_free(home);
}

TEST(the_house_front_stays_in_view_until_the_first_room_is_ready)
{
    App *app = driver_open((DriverSpec){.draws = true, .width = 640, .height = 360});
    driver_click(app, "title.new_game");
    click_through_to(app, "new_game.begin", "explore");
    Image picture = app_capture(app);
    int lit = 0;
    for (int pixel = 0; pixel < picture.width * picture.height; pixel++) {
        lit += picture.pixels[pixel].blue > 2 * THEME_NIGHT.blue;
    }
    assert_true(lit > picture.width * picture.height / 3);
    assert_false(driver_sees(app, "hud.pause"));
    image_free(&picture);
    driver_settle(app);
    assert_true(driver_sees(app, "hud.pause"));
    driver_close(app);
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
        cmocka_unit_test(the_open_exit_shows_the_morning),
        cmocka_unit_test(after_a_win_only_the_menhir_is_pointed_out),
        cmocka_unit_test(the_artefact_brings_the_flashback_which_can_be_watched_or_skipped),
        cmocka_unit_test(the_house_front_stays_in_view_until_the_first_room_is_ready),
        cmocka_unit_test(a_game_is_lost_and_begun_again),
        cmocka_unit_test(a_game_closed_at_a_draft_continues_with_the_same_offers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
