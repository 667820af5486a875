/* The notebook, the map's pins and the almanac, by their controls. */
#include "app/plan_fixture.h"
#include "meanderley/bot.h"
#include "platform/clock.h"
#include "screens/map.h"
#include "screens/plan/samples.h"

#include <stdlib.h>
#include <string.h>

static const Annex *annex_of(App *app)
{
    return session_annex(app->session);
}

static void begin_note(App *app)
{
    driver_command(app, INPUT_FOLDER);
    driver_choose(app, "folder.jottings");
    driver_choose(app, "folder.new");
}

static App *open_saved_game(const char *home)
{
    App *app = driver_open((DriverSpec){.home = home});
    driver_click(app, session_has_autosave(app->session) ? "title.continue" : "title.new_game");
    if (driver_sees(app, "new_game.begin")) {
        driver_click(app, "new_game.begin");
    }
    assert_top(app, "explore");
    return app;
}

TEST(a_note_takes_lines_accents_and_cyrillic_and_is_saved_outside_the_game)
{
    char *home = driver_home_new();
    App *app = open_saved_game(home);
    const uint64_t hash = game_hash(session_game(app->session), app->content);
    begin_note(app);
    driver_type(app, "Café");
    driver_key(app, SDL_SCANCODE_RETURN);
    driver_type(app, "Ключи");
    driver_key(app, SDL_SCANCODE_BACKSPACE);
    driver_key(app, SDL_SCANCODE_T);
    driver_key(app, SDL_SCANCODE_HOME);
    driver_type(app, "2 ");
    driver_key(app, SDL_SCANCODE_UP);
    driver_key(app, SDL_SCANCODE_END);
    driver_type(app, "!");
    assert_top(app, "folder");
    driver_close(app);

    app = open_saved_game(home);
    assert_int_equal(annex_of(app)->jotting_count, 1);
    assert_string_equal(annex_of(app)->jottings[0].text, "Café!\n2 Ключ");
    assert_true(game_hash(session_game(app->session), app->content) == hash);
    driver_close(app);
    driver_home_free(home);
}

TEST(a_pasted_note_keeps_its_lines_and_a_full_page_takes_no_more)
{
    App *app = fixture_open((DriverSpec){0});
    begin_note(app);
    SDL_SetClipboardText("one\r\n\ttwo");
    driver_key_with(app, SDL_SCANCODE_V, KMOD_LCTRL);
    const char *text = annex_of(app)->jottings[0].text;
    assert_string_equal(text, "one\n two");
    char filler[JOTTING_BYTES] = {0};
    memset(filler, 'm', JOTTING_BYTES - strlen(text) - 1);
    SDL_SetClipboardText(filler);
    driver_key_with(app, SDL_SCANCODE_V, KMOD_LCTRL);
    driver_type(app, "ж");
    assert_int_equal(strlen(text), JOTTING_BYTES - 1);
    driver_type(app, "x");
    assert_int_equal(strlen(text), JOTTING_BYTES);
    driver_click(app, "folder.tear");
    assert_int_equal(annex_of(app)->jotting_count, 1);
    driver_click(app, "folder.tear");
    assert_int_equal(annex_of(app)->jotting_count, 0);
    driver_close(app);
}

static void search(App *app, const char *query)
{
    driver_click(app, "folder.texts");
    driver_click(app, "folder.search");
    driver_type(app, query);
}

TEST(the_search_looks_through_every_section_whatever_the_case_and_accents)
{
    App *app = fixture_open((DriverSpec){0});
    sample_casebook(app);
    fixture_give(app, "fixture_letter", 1);
    annex_pin(session_annex(app->session), START_PLACE, "Éclair here");
    begin_note(app);
    driver_type(app, "Ёлка, eclair");
    search(app, "ECLAIR");
    assert_true(driver_sees(app, "folder.jotting.0") && driver_sees(app, "folder.pin.0"));
    assert_false(driver_sees(app, "folder.note.fixture_letter"));
    search(app, "éclair ЕЛКА");
    assert_true(driver_sees(app, "folder.jotting.0"));
    assert_false(driver_sees(app, "folder.pin.0"));
    search(app, content_item(app->content, fixture_item(app, "fixture_letter"))->name);
    assert_true(driver_sees(app, "folder.note.fixture_letter"));
    search(app, content_lock(app->content, content_find(app->content, KIND_LOCK, "longcase"))->name);
    driver_click(app, "folder.clue.longcase.0");
    driver_click(app, "folder.lock.longcase");
    driver_click(app, "folder.tasks");
    driver_click(app, "tasks.lock.longcase");
    assert_top(app, "lock");
    driver_close(app);
}

TEST(a_room_is_pinned_by_mouse_alone_and_walked_to_from_the_notebook)
{
    App *app = fixture_open((DriverSpec){.room = "library"});
    const Game *game = session_game(app->session);
    const Place here = game->at;
    const Place there = game_neighbour(game, here, SOUTH);
    driver_command(app, INPUT_MAP);
    driver_click(app, "map.pin");
    const Plan plan = map_plan(app);
    driver_click_at(app, plan_symbol(&plan, there).centre);
    driver_click(app, "pin.ready.1");
    assert_int_equal(game->at, here);
    assert_int_equal(annex_of(app)->pins[0].place, there);
    assert_string_equal(annex_of(app)->pins[0].label, "Come back");
    driver_click(app, "map.close");
    driver_click(app, "hud.folder");
    driver_click(app, "folder.pins");
    driver_click(app, "folder.walk");
    assert_top(app, "explore");
    assert_int_equal(game->at, there);
    driver_close(app);
}

TEST(a_pin_is_labelled_by_keyboard_saved_and_pulled_out)
{
    char *home = driver_home_new();
    App *app = open_saved_game(home);
    driver_command(app, INPUT_MAP);
    /* A real key sends its letter too, which must not reach the label. */

    driver_type(app, "k");

    driver_type(app, "Сейф");
    driver_key(app, SDL_SCANCODE_RETURN);
    assert_top(app, "map");
    driver_close(app);
    app = open_saved_game(home);
    assert_string_equal(annex_of(app)->pins[0].label, "Сейф");
    driver_command(app, INPUT_MAP);
    driver_choose(app, "map.pin");
    driver_command(app, INPUT_CONFIRM);
    driver_choose(app, "pin.remove");
    assert_int_equal(annex_of(app)->pin_count, 0);
    driver_close(app);
    driver_home_free(home);
}

TEST(the_seed_of_the_day_is_the_date_on_the_usual_estate)
{
    App *app = driver_open((DriverSpec){0});
    const int before = clock_date();
    driver_click(app, "title.new_game");
    driver_choose(app, "new_game.daily");
    driver_click(app, "new_game.begin");
    const Setup *setup = &session_game(app->session)->setup;
    char *end = NULL;
    const long year = strtol(setup->seed + strlen(DAILY_SEED_PREFIX), &end, 10);
    const long month = strtol(end + 1, &end, 10);
    assert_in_range(year * 10000 + month * 100 + strtol(end + 1, NULL, 10), before, clock_date());
    assert_int_equal(setup->estate, session_usual_estate(app->content));
    driver_close(app);
}

/* A saved game on the lodge, played until the jigsaw's board is open with a full bag. */
static void play_to_the_board(App *app)
{
    session_start(app->session, "board", content_find(app->content, KIND_ESTATE, "lodge"));
    const Game *game = session_game(app->session);
    Bot *bot = bot_new(BOT_ORACLE, app->content);
    bot_begin(bot, game);
    for (Action action; session_check(app->session, action_of(ACTION_LAY_OUT, 0)) != REFUSAL_NONE;) {
        assert_true(bot_next(bot, game, &action));
        session_act(app->session, action);
    }
    bot_free(bot);
    for (Event event; session_next_event(app->session, &event);) {
    }
    app_switch(app, "explore", NULL);
    driver_settle(app);
    assert_top(app, "puzzle");
}

TEST(a_full_bag_is_laid_without_its_xp_only_after_one_solved_jigsaw)
{
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home});
    play_to_the_board(app);
    const int xp = session_game(app->session)->purse[ITEM_XP];
    assert_false(driver_sees(app, "puzzle.lay_out"));
    while (!session_game(app->session)->puzzles.jigsaw_solved) {
        driver_command(app, INPUT_HINT);
    }
    assert_int_equal(session_game(app->session)->purse[ITEM_XP], xp + 4);

    play_to_the_board(app);
    const Game *game = session_game(app->session);
    driver_click(app, "puzzle.lay_out");
    assert_false(game->puzzles.jigsaw_solved);
    driver_click(app, "puzzle.lay_out");
    assert_top(app, "explore");
    assert_int_equal(puzzle_status(game_jigsaw(game, app->content)), PUZZLE_SOLVED);
    assert_int_equal(game->purse[ITEM_XP], xp);
    assert_int_equal(session_check(app->session, action_of(ACTION_EXIT, 0)), REFUSAL_NONE);
    assert_int_equal(career_statistic(&session_profile(app->session)->career, STAT_JIGSAWS), 1);
    driver_close(app);
    driver_home_free(home);
}

TEST(the_almanac_shows_what_earlier_games_found_and_nothing_else)
{
    char *home = driver_home_new();
    App *app = driver_open((DriverSpec){.home = home});
    play_to_the_board(app);
    const Roll *notes = &session_profile(app->session)->career.rolls[ROLL_NOTES];
    assert_true(notes->count > 0);
    char *note = memory_printf("folder.note.%s", notes->entries[0].id);
    driver_close(app);
    app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.almanac");
    driver_click(app, "almanac.room.antichamber");
    driver_choose(app, "almanac.room.en_trance_hall");
    driver_click(app, "almanac.notes");
    driver_choose(app, note);
    driver_choose(app, "almanac.trophies");
    driver_tab_to(app, "almanac.cabinet");
    driver_choose(app, "almanac.statistics");
    driver_command(app, INPUT_BACK);
    assert_top(app, "title");
    driver_close(app);
    app = driver_open((DriverSpec){.screen = "almanac"});
    assert_false(driver_sees(app, "almanac.room.en_trance_hall"));
    driver_close(app);
    free(note);
    driver_home_free(home);
}

static void show_pin(App *app)
{
    annex_pin(session_annex(app->session), session_game(app->session)->at, "Here");
    driver_command(app, INPUT_MAP);
    driver_command(app, INPUT_PIN);
}

TEST(a_click_beside_a_sheet_puts_it_down_and_a_click_on_it_or_a_drag_off_it_does_not)
{
    App *app = open_saved_game(NULL);
    const Point beside = {10, 360};
    const InputCommand openers[] = {INPUT_FOLDER, INPUT_BAG, INPUT_TASKS, INPUT_HELP};
    for (int i = 0; i < COUNT_OF(openers); i++) {
        driver_command(app, openers[i]);
        const char *sheet = app_top(app);
        assert_string_not_equal(sheet, "explore");
        driver_click_at(app, (Point){640, 360});
        driver_drag(app, (Point){640, 360}, beside);
        assert_top(app, sheet);
        driver_click_at(app, beside);
        assert_top(app, "explore");
    }
    driver_close(app);
}

TEST(the_notebook_is_laid_out_at_every_size)
{
    assert_laid_out((DriverSpec){0}, begin_note,
                    (const char *[]){"folder.texts", "folder.pins", "folder.search", "folder.close",
                                     "folder.new", "folder.jotting.0", "folder.writing", "folder.tear",
                                     NULL});
    assert_laid_out((DriverSpec){0}, show_pin,
                    (const char *[]){"pin.label", "pin.ready.1", "pin.ready.4", "pin.stick", "pin.remove",
                                     "pin.cancel", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_takes_lines_accents_and_cyrillic_and_is_saved_outside_the_game),
        cmocka_unit_test(a_pasted_note_keeps_its_lines_and_a_full_page_takes_no_more),
        cmocka_unit_test(the_search_looks_through_every_section_whatever_the_case_and_accents),
        cmocka_unit_test(a_room_is_pinned_by_mouse_alone_and_walked_to_from_the_notebook),
        cmocka_unit_test(a_pin_is_labelled_by_keyboard_saved_and_pulled_out),
        cmocka_unit_test(the_seed_of_the_day_is_the_date_on_the_usual_estate),
        cmocka_unit_test(a_full_bag_is_laid_without_its_xp_only_after_one_solved_jigsaw),
        cmocka_unit_test(the_almanac_shows_what_earlier_games_found_and_nothing_else),
        cmocka_unit_test(a_click_beside_a_sheet_puts_it_down_and_a_click_on_it_or_a_drag_off_it_does_not),
        cmocka_unit_test(the_notebook_is_laid_out_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
