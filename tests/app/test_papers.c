/* The shop, the bag and the text folder. */
#include "app/plan_fixture.h"

enum { COINS = 20 };

static void show_shop(App *app)
{
    fixture_set_purse(app, ITEM_COINS, COINS);
    fixture_act(app, ACTION_SHOP, 0);
    assert_top(app, "shop");
}

TEST(a_ware_is_sold_once_at_its_price)
{
    App *app = fixture_open((DriverSpec){.room = "fixture_stall"});
    show_shop(app);
    const Game *game = session_game(app->session);
    const int keys = game->purse[ITEM_KEYS];
    Ware wares[STOCK_MAX];
    game_wares(game, app->content, wares);
    driver_click(app, "shop.ware.0");
    driver_click(app, "shop.ware.0");
    assert_int_equal(game->purse[ITEM_KEYS], keys + 2);
    assert_int_equal(game->purse[ITEM_COINS], COINS - wares[0].price);
    driver_click(app, "shop.leave");
    assert_top(app, "explore");
    driver_close(app);
}

TEST(the_keyboard_cannot_buy_what_needs_more_coins_or_rank)
{
    App *app = fixture_open((DriverSpec){.room = "fixture_stall"});
    show_shop(app);
    driver_choose(app, "shop.ware.1");
    driver_choose(app, "shop.ware.2");
    assert_int_equal(session_game(app->session)->purse[ITEM_COINS], COINS);
    driver_choose(app, "shop.ware.0");
    assert_true(session_game(app->session)->purse[ITEM_COINS] < COINS);
    driver_command(app, INPUT_BACK);
    assert_top(app, "explore");
    driver_close(app);
}

static void show_bag(App *app)
{
    fixture_give(app, "fixture_flask", 2);
    fixture_give(app, "fixture_wheel", 1);
    fixture_give(app, "fixture_letter", 1);
    driver_command(app, INPUT_BAG);
    assert_top(app, "bag");
}

TEST(a_tool_is_used_from_the_bag)
{
    App *app = fixture_open((DriverSpec){0});
    show_bag(app);
    const Game *game = session_game(app->session);
    const int steps = game->purse[ITEM_STEPS];
    assert_false(driver_sees(app, "bag.use.fixture_wheel"));
    assert_false(driver_sees(app, "bag.item.fixture_letter"));
    driver_click(app, "bag.use.fixture_flask");
    assert_top(app, "explore");
    driver_command(app, INPUT_BAG);
    driver_choose(app, "bag.use.fixture_flask");
    assert_int_equal(game->purse[ITEM_STEPS], steps + 14);
    driver_command(app, INPUT_BAG);
    assert_false(driver_sees(app, "bag.use.fixture_flask"));
    driver_close(app);
}

static int effects_in_bag(App *app)
{
    driver_command(app, INPUT_BAG);
    int listed = 0;
    while (driver_sees(app, ui_printf(&app->ui, "bag.charm.%d", listed))) {
        listed++;
    }
    driver_command(app, INPUT_BAG);
    return listed;
}

TEST(a_room_is_in_force_until_it_has_paid_for_the_last_time)
{
    App *app = fixture_open((DriverSpec){.room = "fixture_belfry"});
    fixture_act(app, ACTION_WALK, SOUTH);
    const int with_the_belfry = effects_in_bag(app);
    fixture_act(app, ACTION_WALK, NORTH);
    fixture_act(app, ACTION_WALK, SOUTH);
    assert_int_equal(effects_in_bag(app), with_the_belfry - 1);
    driver_close(app);
}

static void show_folder(App *app)
{
    fixture_give(app, "fixture_scroll", 1);
    fixture_give(app, "fixture_letter", 1);
    driver_command(app, INPUT_FOLDER);
    assert_top(app, "folder");
}

/* Only the long note needs a scroll bar, which shows which of the two is open. */
TEST(the_folder_opens_at_the_newest_note_and_turns_to_another)
{
    App *app = fixture_open((DriverSpec){0});
    show_folder(app);
    assert_false(driver_sees(app, "folder.words.fixture_scroll"));
    driver_choose(app, "folder.note.fixture_scroll");
    driver_tab_to(app, "folder.words.fixture_scroll");
    driver_click(app, "folder.note.fixture_letter");
    assert_false(driver_sees(app, "folder.words.fixture_scroll"));
    driver_command(app, INPUT_FOLDER);
    assert_top(app, "explore");
    driver_close(app);
}

TEST(the_papers_are_laid_out_at_every_size)
{
    assert_laid_out((DriverSpec){.room = "fixture_stall"}, show_shop,
                    (const char *[]){"shop.leave", "shop.ware.0", "shop.ware.1", "shop.ware.2", NULL});
    assert_laid_out(
        (DriverSpec){0}, show_bag,
        (const char *[]){"bag.close", "bag.jigsaw", "bag.item.fixture_wheel", "bag.use.fixture_flask", NULL});
    assert_laid_out(
        (DriverSpec){0}, show_folder,
        (const char *[]){"folder.close", "folder.note.fixture_letter", "folder.note.fixture_scroll", NULL});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ware_is_sold_once_at_its_price),
        cmocka_unit_test(the_keyboard_cannot_buy_what_needs_more_coins_or_rank),
        cmocka_unit_test(a_tool_is_used_from_the_bag),
        cmocka_unit_test(a_room_is_in_force_until_it_has_paid_for_the_last_time),
        cmocka_unit_test(the_folder_opens_at_the_newest_note_and_turns_to_another),
        cmocka_unit_test(the_papers_are_laid_out_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
