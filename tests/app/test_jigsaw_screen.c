/* The jigsaw as a player handles it, alone and in the house. */
#include "app/jigsaw_player.h"
#include "meanderley/bot.h"
#include "puzzles/jigsaw/jigsaw_art.h"
#include "screens/puzzle.h"

static App *open_alone(const char *level)
{
    return driver_open((DriverSpec){.screen = "puzzle", .argument = level});
}

static const JigsawPiece *piece_of(const App *app, int piece)
{
    return &jigsaw_shown(app)->pieces[piece];
}

static int laid_count(const App *app)
{
    return jigsaw_laid_count(jigsaw_shown(app));
}

static bool lies_at(const App *app, int piece, Square at)
{
    return piece_of(app, piece)->laid && square_equal(piece_of(app, piece)->at, at);
}

static int tray_count(const App *app)
{
    int count = 0;
    for (int i = 0; i < jigsaw_shown(app)->piece_count; i++) {
        count += driver_sees(app, jigsaw_tray_id(i));
    }
    return count;
}

static int drag_from_tray(App *app, Square to)
{
    const int piece = jigsaw_piece_in_view(app);
    driver_drag(app, driver_find(app, jigsaw_tray_id(piece)), jigsaw_piece_point(app, piece, to));
    return piece;
}

/* A point on the piece's first cell, were it lying `at`. */
static Point grip_point(const App *app, int piece, Square at)
{
    return jigsaw_cell_point(app, square_plus(at, piece_of(app, piece)->outline.cells[0]));
}

static void begin_drag(App *app, Point from, Point to)
{
    driver_move(app, from);
    driver_send_button(app, SDL_BUTTON_LEFT, true);
    driver_move(app, to);
}

static void let_go(App *app)
{
    driver_send_button(app, SDL_BUTTON_LEFT, false);
    driver_settle(app);
}

TEST(a_piece_is_laid_moved_put_away_and_undone)
{
    App *app = open_alone("jigsaw");
    const Square first = {3, 4};
    const Square second = {20, 9};
    const int piece = drag_from_tray(app, first);
    assert_true(lies_at(app, piece, first));
    assert_int_equal(tray_count(app), 63);

    const Point goal = grip_point(app, piece, second);
    driver_drag(app, grip_point(app, piece, first), (Point){goal.x + 9, goal.y - 9});
    assert_true(lies_at(app, piece, second));

    driver_drag(app, goal, driver_find(app, "jigsaw.sort"));
    assert_int_equal(tray_count(app), 64);

    driver_click(app, "puzzle.undo");
    assert_true(lies_at(app, piece, second));
    driver_command(app, INPUT_UNDO);
    assert_true(lies_at(app, piece, first));
    driver_close(app);
}

TEST(one_click_picks_a_piece_up_and_another_puts_it_down)
{
    App *app = open_alone("jigsaw");
    const int piece = jigsaw_piece_in_view(app);
    driver_click(app, jigsaw_tray_id(piece));
    assert_int_equal(laid_count(app), 0);
    driver_click_at(app, jigsaw_piece_point(app, piece, (Square){10, 10}));
    assert_true(lies_at(app, piece, (Square){10, 10}));
    assert_false(driver_sees(app, "jigsaw.show_all"));
    driver_close(app);
}

TEST(a_drop_on_other_pieces_is_refused)
{
    App *app = open_alone("jigsaw");
    for (int i = 0; i < 2 * 63; i++) {
        driver_command(app, INPUT_HINT);
    }
    const int last = jigsaw_piece_in_view(app);
    const Square far = {piece_of(app, last)->home.x < 16 ? 24 : 2, 8};
    begin_drag(app, driver_find(app, jigsaw_tray_id(last)), jigsaw_piece_point(app, last, far));
    assert_int_equal(app->ui.cursor, CURSOR_NO);
    let_go(app);
    assert_false(piece_of(app, last)->laid);
    assert_int_equal(jigsaw_shown(app)->history_count, 63);
    driver_close(app);
}

TEST(losing_the_focus_in_mid_drag_returns_the_piece)
{
    App *app = open_alone("jigsaw");
    const Square at = {5, 5};
    const int piece = drag_from_tray(app, at);
    begin_drag(app, grip_point(app, piece, at), grip_point(app, piece, (Square){15, 8}));
    driver_lose_focus(app);
    let_go(app);
    driver_click_at(app, grip_point(app, piece, (Square){15, 8}));
    assert_true(lies_at(app, piece, at));
    assert_int_equal(jigsaw_shown(app)->history_count, 1);
    driver_close(app);
}

TEST(a_chosen_spot_narrows_the_tray_to_what_fits)
{
    App *app = open_alone("jigsaw");
    const Jigsaw *jigsaw = jigsaw_shown(app);
    const Square spot = square_beside(jigsaw->inlet, EAST);
    driver_click_at(app, jigsaw_cell_point(app, spot));
    assert_in_range(tray_count(app), 1, 32);
    for (int i = 0; i < jigsaw->piece_count; i++) {
        if (shape_find(jigsaw_shape(&jigsaw->pieces[i]), square_minus(spot, jigsaw->pieces[i].home)) >= 0) {
            assert_true(driver_sees(app, jigsaw_tray_id(i)));
        }
    }
    driver_click(app, "jigsaw.show_all");
    assert_int_equal(tray_count(app), 64);
    driver_close(app);
}

TEST(the_tray_sorts_edges_first_and_keeps_its_places)
{
    App *app = open_alone("jigsaw");
    driver_choose(app, "jigsaw.sort");
    const Jigsaw *jigsaw = jigsaw_shown(app);
    for (int i = 0; i < jigsaw->piece_count; i++) {
        const JigsawPiece *piece = &jigsaw->pieces[i];
        if (square_equal(piece->home, (Square){0, 0})) {
            assert_true(driver_find(app, jigsaw_tray_id(i)).y < app->ui.bounds.height / 3);
        }
    }
    Rect before[JIGSAW_MAX_PIECES];
    Rect after;
    Rect visible;
    for (int i = 0; i < jigsaw->piece_count; i++) {
        assert_true(ui_find(&app->ui, jigsaw_tray_id(i), &before[i], &visible));
    }
    jigsaw_lay(app, 2);
    for (int i = 0; i < jigsaw->piece_count; i++) {
        if (ui_find(&app->ui, jigsaw_tray_id(i), &after, &visible)) {
            assert_memory_equal(&after, &before[i], sizeof after);
        }
    }
    driver_close(app);
}

TEST(hints_show_a_move_then_make_it_and_mend_a_mistake)
{
    App *app = open_alone("jigsaw:lodge");
    const int piece = jigsaw_piece_in_view(app);
    drag_from_tray(app, (Square){piece_of(app, piece)->home.x < 5 ? 9 : 0, 2});
    const Square astray = piece_of(app, piece)->at;
    driver_click(app, "puzzle.hint");
    assert_true(lies_at(app, piece, astray));
    driver_click(app, "puzzle.hint");
    for (int i = 0; i < 2 * 16 && puzzle_status(puzzle_on_screen(app)) == PUZZLE_PLAYING; i++) {
        driver_command(app, INPUT_HINT);
    }
    assert_int_equal(puzzle_status(puzzle_on_screen(app)), PUZZLE_SOLVED);
    driver_close(app);
}

static void press_times(App *app, InputCommand command, int times)
{
    for (int i = 0; i < times; i++) {
        driver_command(app, command);
    }
}

TEST(the_keyboard_alone_solves_a_board)
{
    App *app = open_alone("jigsaw:lodge");
    const Jigsaw *jigsaw = jigsaw_shown(app);
    for (int piece = 0; piece < jigsaw->piece_count; piece++) {
        driver_choose(app, jigsaw_tray_id(piece));
        for (int stride = 0; stride < jigsaw->width / 4; stride++) {
            driver_key_with(app, SDL_SCANCODE_LEFT, KMOD_LSHIFT);
            driver_key_with(app, SDL_SCANCODE_UP, KMOD_LSHIFT);
        }
        press_times(app, INPUT_RIGHT, jigsaw->pieces[piece].home.x);
        press_times(app, INPUT_DOWN, jigsaw->pieces[piece].home.y);
        driver_command(app, INPUT_CONFIRM);
        assert_true(lies_at(app, piece, jigsaw->pieces[piece].home));
    }
    assert_top(app, "puzzle_menu");
    driver_choose(app, "puzzle.again");
    assert_int_equal(laid_count(app), 0);
    driver_close(app);
}

TEST(the_keyboard_marks_a_spot_and_lays_what_fits)
{
    App *app = open_alone("jigsaw");
    press_times(app, INPUT_CONFIRM, 3);
    JigsawPath live;
    jigsaw_live_path(jigsaw_shown(app), &live);
    assert_int_equal(laid_count(app), 1);
    assert_true(live.count > 1);

    driver_command(app, INPUT_CONFIRM);
    driver_command(app, INPUT_RIGHT);
    driver_command(app, INPUT_BACK);
    assert_top(app, "puzzle");
    assert_int_equal(jigsaw_shown(app)->history_count, 1);
    driver_close(app);
}

TEST(leaving_a_begun_board_asks_first)
{
    App *app = open_alone("jigsaw");
    const int piece = drag_from_tray(app, (Square){5, 5});
    driver_command(app, INPUT_BACK);
    driver_click(app, "puzzle.stay");
    driver_move(app, grip_point(app, piece, (Square){5, 5}));
    driver_click_at(app, grip_point(app, piece, (Square){5, 5}));
    driver_command(app, INPUT_PUT_AWAY);
    assert_int_equal(laid_count(app), 0);
    driver_click(app, "puzzle.leave");
    driver_click(app, "puzzle.quit");
    assert_true(app_quitting(app));
    driver_close(app);
}

TEST(the_smallest_window_with_the_largest_text_can_be_solved)
{
    App *app =
        driver_open((DriverSpec){.screen = "puzzle", .argument = "jigsaw", .width = 1024, .height = 600});
    app->settings.text_size = TEXT_SIZE_MAX;
    driver_settle(app);
    jigsaw_lay_all(app);
    assert_top(app, "puzzle_menu");
    Image picture = driver_look(app);
    image_free(&picture);
    driver_close(app);
}

/* A saved game, played by a bot up to the board. */
static App *open_in_house(const char *home)
{
    App *app = driver_open((DriverSpec){.home = home});
    Bot *bot = bot_new(BOT_CAREFUL, app->content);
    for (char seed[] = "a"; seed[0] <= 'z'; seed[0]++) {
        session_start(app->session, seed, NO_REF);
        bot_begin(bot, session_game(app->session));
        Action action;
        while (bot_next(bot, session_game(app->session), &action) && action.kind != ACTION_MOVE) {
            assert_int_equal(session_act(app->session, action), REFUSAL_NONE);
        }
        const Game *game = session_game(app->session);
        if (game_mode(game) == MODE_PUZZLE && game_pieces(game) == game->puzzles.jigsaw.piece_count) {
            break;
        }
    }
    bot_free(bot);
    app_switch(app, "explore", NULL);
    driver_settle(app);
    assert_top(app, "puzzle");
    return app;
}

TEST(a_half_laid_board_resumes_from_the_autosave_and_opens_the_exit)
{
    char *home = driver_home_new();
    App *app = open_in_house(home);
    const int steps = session_game(app->session)->purse[ITEM_STEPS];
    jigsaw_lay(app, 32);
    driver_close(app);

    app = driver_open((DriverSpec){.home = home});
    driver_click(app, "title.continue");
    assert_top(app, "puzzle");
    assert_int_equal(laid_count(app), 32);
    driver_command(app, INPUT_UNDO);
    assert_int_equal(tray_count(app), 33);

    driver_command(app, INPUT_BACK);
    assert_top(app, "explore");
    assert_int_equal(session_act(app->session, action_of(ACTION_BOARD, 0)), REFUSAL_NONE);
    driver_settle(app);
    jigsaw_lay_all(app);
    assert_top(app, "explore");
    assert_true(session_game(app->session)->puzzles.jigsaw_solved);
    assert_int_equal(session_game(app->session)->purse[ITEM_STEPS], steps);
    driver_close(app);
    driver_home_free(home);
}

TEST(the_tray_holds_only_the_pieces_found)
{
    App *app = open_alone("jigsaw");
    jigsaw_set_found((Jigsaw *)jigsaw_shown(app), 5);
    driver_settle(app);
    assert_int_equal(tray_count(app), 5);
    jigsaw_lay_all(app);
    press_times(app, INPUT_HINT, 2);
    assert_int_equal(laid_count(app), 5);
    assert_top(app, "puzzle");
    driver_close(app);
}

TEST(the_portrait_shows_a_piece_where_it_lies)
{
    const Content *content = content_shipped();
    const JigsawLevel *level = content_jigsaw(content, content_find(content, KIND_JIGSAW, "lodge"));
    const int cell = 10;
    Jigsaw jigsaw = {0};
    Image bare = jigsaw_portrait(&jigsaw, level, 18 * cell);
    assert_int_equal(bare.height, 12 * cell);
    jigsaw_rules.start(&jigsaw, level, 1);
    const Square at = {4, 2};
    jigsaw_rules.apply(&jigsaw, level, (PuzzleMove){VERB_LAY, 0, at.x, at.y}, NULL);
    Image laid = jigsaw_portrait(&jigsaw, level, 18 * cell);
    for (int i = 0; i < 16 * 10; i++) {
        const Square square = {i % 16, i / 16};
        const int x = (square.x + 1) * cell + cell / 2;
        const int y = (square.y + 1) * cell + cell / 2;
        const bool covered = shape_find(jigsaw_shape(&jigsaw.pieces[0]), square_minus(square, at)) >= 0;
        assert_int_equal(SDL_memcmp(image_at(&bare, x, y), image_at(&laid, x, y), sizeof(Colour)) != 0,
                         covered);
    }
    image_free(&bare);
    image_free(&laid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_is_laid_moved_put_away_and_undone),
        cmocka_unit_test(one_click_picks_a_piece_up_and_another_puts_it_down),
        cmocka_unit_test(a_drop_on_other_pieces_is_refused),
        cmocka_unit_test(losing_the_focus_in_mid_drag_returns_the_piece),
        cmocka_unit_test(a_chosen_spot_narrows_the_tray_to_what_fits),
        cmocka_unit_test(the_tray_sorts_edges_first_and_keeps_its_places),
        cmocka_unit_test(hints_show_a_move_then_make_it_and_mend_a_mistake),
        cmocka_unit_test(the_keyboard_alone_solves_a_board),
        cmocka_unit_test(the_keyboard_marks_a_spot_and_lays_what_fits),
        cmocka_unit_test(leaving_a_begun_board_asks_first),
        cmocka_unit_test(the_smallest_window_with_the_largest_text_can_be_solved),
        cmocka_unit_test(a_half_laid_board_resumes_from_the_autosave_and_opens_the_exit),
        cmocka_unit_test(the_tray_holds_only_the_pieces_found),
        cmocka_unit_test(the_portrait_shows_a_piece_where_it_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
