#include "core/rig.h"
#include "meanderley/bot.h"
#include "meanderley/realm.h"
#include "meanderley/save.h"
#include "meanderley/talk.h"

#include <stdlib.h>
#include <string.h>

static Rig *open_rig(void)
{
    return RIG(ROOM("hall", "'category':'special','menhir':true," CROSSING),
               ROOM("circle", "'category':'green','menhir':true," CROSSING),
               ROOM("bed", "'category':'bedroom'," CROSSING), ROOM("stall", "'category':'shop'," CROSSING),
               ITEM("salts", "'kind':'tool','ability':'revive','used_up':true,'effects':[{'when':'use','do':'"
                             "give','what':'steps','amount':6}]"),
               {"levels/maze/small.json", "{'id':'small','name':'Small'}"},
               ESTATE("'realm':{'maze':'small','allowances':[3,5,8,13]}"));
}

static void fall_into(Rig *rig, const char *room)
{
    rig->game.purse[ITEM_STEPS] = 1;
    rig_enter(rig, NORTH, room);
}

/* Northwards from the hall: a crossing, the haven, two crossings, and the one in which the player falls. */
static void fall_five_rooms_out(Rig *rig, const char *haven)
{
    rig_enter(rig, NORTH, "cross");
    rig_enter(rig, NORTH, haven);
    rig_enter(rig, NORTH, "cross");
    rig_enter(rig, NORTH, "cross");
    fall_into(rig, "cross");
}

static void step_towards(Game *game, const Content *content, Destination exit)
{
    const Direction way = maze_way_out(&game->soul.maze, game->soul.walk.at, exit);
    assert_int_equal(game_apply(game, content, action_move(maze_step(way)), NULL), REFUSAL_NONE);
}

static void leave_by(Game *game, const Content *content, Destination exit)
{
    while (game_is_in_realm(game)) {
        assert_int_equal(game->purse[ITEM_STEPS], 0);
        step_towards(game, content, exit);
    }
}

TEST(each_exit_leads_where_it_says_with_the_walk_back_and_its_allowance)
{
    static const int rooms_out[DESTINATION_COUNT] = {0, 2, 4, 5};
    static const int steps[DESTINATION_COUNT] = {5 + 3, 3 + 5, 1 + 8, 0 + 13};
    Rig *rig = open_rig();
    for (int trial = 0; trial < 2 * DESTINATION_COUNT; trial++) {
        const Destination exit = trial / 2;
        rig_restart(rig, trial);
        rig_do(rig, ACTION_TOUCH, 0);
        fall_five_rooms_out(rig, trial % 2 ? "bed" : "stall");
        assert_int_equal(game_mode(&rig->game), MODE_REALM);
        const Return promised = game_return_by(&rig->game, rig->content, exit);
        leave_by(&rig->game, rig->content, exit);
        assert_int_equal(game_mode(&rig->game), MODE_EXPLORE);
        assert_int_equal(game_here(&rig->game)->placement.cell.y, (32 - rooms_out[exit]) % 32);
        assert_purse(rig, ITEM_STEPS, steps[exit]);
        assert_purse(rig, ITEM_GEMS, 5);
        assert_int_equal(promised.place, rig->game.at);
        assert_int_equal(promised.steps, steps[exit]);
    }
    rig_close(rig);
}

TEST(with_no_haven_its_gate_leads_to_the_hall)
{
    Rig *rig = open_rig();
    rig_do(rig, ACTION_TOUCH, 0);
    fall_five_rooms_out(rig, "cross");
    leave_by(&rig->game, rig->content, DESTINATION_LAST_HAVEN);
    assert_int_equal(rig->game.at, START_PLACE);
    assert_purse(rig, ITEM_STEPS, 5 + 5);
    rig_close(rig);
}

TEST(an_unbound_death_ends_the_game)
{
    Rig *rig = open_rig();
    fall_into(rig, "cross");
    assert_int_equal(rig->game.outcome, OUTCOME_LOST);
    assert_int_equal(rig->game.soul.ledger.deaths, 1);
    assert_int_equal(rig->game.soul.ledger.visits, 0);
    rig_close(rig);
}

TEST(each_stone_binds_once_and_each_visit_has_a_new_maze)
{
    Rig *rig = open_rig();
    rig_do(rig, ACTION_TOUCH, 0);
    assert_refused(rig, ACTION_TOUCH, 0, REFUSAL_STONE_SPENT);
    rig_enter(rig, NORTH, "cross");
    assert_refused(rig, ACTION_TOUCH, 0, REFUSAL_NOTHING_THERE);
    rig_enter(rig, NORTH, "circle");
    rig_do(rig, ACTION_TOUCH, 0);
    uint64_t seed = 0;
    for (int fall = 0; fall < 2; fall++) {
        fall_into(rig, "cross");
        assert_true(game_is_in_realm(&rig->game));
        assert_int_not_equal(rig->game.soul.walk.seed, seed);
        seed = rig->game.soul.walk.seed;
        leave_by(&rig->game, rig->content, DESTINATION_SAME_ROOM);
    }
    fall_into(rig, "cross");
    assert_int_equal(rig->game.outcome, OUTCOME_LOST);
    rig_close(rig);
}

TEST(salts_revive_on_the_spot_and_spare_the_binding)
{
    Rig *rig = open_rig();
    rig_do(rig, ACTION_TOUCH, 0);
    rig_find(rig, "salts", 1);
    assert_refused(rig, ACTION_USE, rig_item(rig, "salts"), REFUSAL_CANNOT_USE);
    fall_into(rig, "cross");
    assert_non_null(events_find(&rig->events, EVENT_REVIVED));
    assert_int_equal(game_mode(&rig->game), MODE_EXPLORE);
    assert_purse(rig, ITEM_STEPS, 6);
    assert_int_equal(game_held_count(&rig->game, rig_item(rig, "salts")), 0);
    assert_int_equal(rig->game.soul.bindings, 1);
    assert_int_equal(rig->game.soul.ledger.deaths, 0);
    rig_close(rig);
}

TEST(in_the_realm_the_player_can_only_walk_and_talk)
{
    Rig *rig = open_rig();
    rig_do(rig, ACTION_TOUCH, 0);
    fall_into(rig, "circle");
    for (ActionKind kind = 0; kind < ACTION_KIND_COUNT; kind++) {
        if (kind != ACTION_MOVE && kind != ACTION_TALK) {
            assert_refused(rig, kind, 0, REFUSAL_NOT_NOW);
        }
    }
    rig_close(rig);
}

TEST(a_game_saved_in_the_maze_goes_on_from_the_same_cell)
{
    Rig *rig = open_rig();
    rig_do(rig, ACTION_TOUCH, 0);
    fall_five_rooms_out(rig, "bed");
    for (int step = 0; step < 4; step++) {
        step_towards(&rig->game, rig->content, DESTINATION_LAST_HAVEN);
    }
    Save *save = save_new(&rig->game);
    char *json = save_write(save, rig->content);
    Faults faults = {0};
    Save *loaded = save_read(source_from_text("save.json", json), rig->content, &faults);
    assert_non_null(loaded);
    assert_int_equal(maze_walk_schema.field_count, 3);
    assert_int_equal(maze_cell(&loaded->game.soul.maze, loaded->game.soul.walk.at).distance, 4);
    assert_memory_equal(loaded->game.soul.maze.cells, rig->game.soul.maze.cells, sizeof(MazeCell) * 7 * 7);
    leave_by(&loaded->game, rig->content, DESTINATION_LAST_HAVEN);
    leave_by(&rig->game, rig->content, DESTINATION_LAST_HAVEN);
    assert_int_equal(game_hash(&loaded->game, rig->content), game_hash(&rig->game, rig->content));

    save->game.soul.walk.at.x = 7;
    free(json);
    json = save_write(save, rig->content);
    assert_null(save_read(source_from_text("save.json", json), rig->content, &faults));
    assert_fault(&faults, "save.json:", "outside the maze");
    faults_free(&faults);
    free(json);
    save_free(loaded);
    save_free(save);
    rig_close(rig);
}

TEST(the_careful_bot_binds_itself_and_finds_the_furthest_gate)
{
    Rig *rig = open_rig();
    Bot *bot = bot_new(BOT_CAREFUL, rig->content);
    for (int seed = 0; seed < 30; seed++) {
        Action action;
        rig_restart(rig, seed);
        rig->game.purse[ITEM_STEPS] = 3;
        bot_begin(bot, &rig->game);
        while (rig->game.soul.falls == 0 || game_is_in_realm(&rig->game)) {
            assert_true(bot_next(bot, &rig->game, &action));
            assert_int_equal(game_apply(&rig->game, rig->content, action, NULL), REFUSAL_NONE);
        }
        assert_purse(rig, ITEM_STEPS, 13);
    }
    bot_free(bot);
    rig_close(rig);
}

/* The rest are of the shipped company. The player falls in the hall, as the stone is touched. */
static Game *new_game(Ledger ledger)
{
    const Content *content = content_shipped();
    Game *game = memory_new(1, sizeof *game);
    game_start(game, content,
               &(Setup){"realm", content_find(content, KIND_ESTATE, DEFAULT_ESTATE), .ledger = ledger});
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        game->rooms[START_PLACE].slots[slot] = (Slot){NO_REF, 0, SLOT_OPEN};
    }
    game->purse[ITEM_STEPS] = 0;
    return game;
}

static Refusal act(Game *game, ActionKind kind, int index)
{
    return game_apply(game, content_shipped(), action_of(kind, index), NULL);
}

static Refusal talk_to(Game *game, const char *id)
{
    return act(game, ACTION_TALK, content_find(content_shipped(), KIND_DIALOGUE, id));
}

static void take_leave(Game *game)
{
    while (game_mode(game) == MODE_TALK) {
        assert_int_equal(act(game, ACTION_REPLY, MAX(talk_line(game, content_shipped())->reply_count - 1, 0)),
                         REFUSAL_NONE);
    }
}

TEST(the_dark_figure_answers_after_the_pathfinder_and_takes_half)
{
    Game *game = new_game((Ledger){0});
    game->purse[ITEM_GEMS] = 8;
    game->purse[ITEM_XP] = 6;
    act(game, ACTION_TOUCH, 0);
    take_leave(game);
    assert_int_equal(talk_to(game, "dark_figure"), REFUSAL_NO_ANSWER);
    assert_int_equal(talk_to(game, "pathfinder"), REFUSAL_NONE);
    take_leave(game);

    assert_int_equal(talk_to(game, "dark_figure"), REFUSAL_NONE);
    take_leave(game);
    assert_int_equal(game_mode(game), MODE_REALM);
    assert_int_equal(game->purse[ITEM_GEMS], 8);
    game_apply(game, content_shipped(), action_move(maze_step(EAST)), NULL);
    assert_int_equal(talk_to(game, "dark_figure"), REFUSAL_NOBODY_THERE);
    game_apply(game, content_shipped(), action_move(maze_step(WEST)), NULL);

    assert_int_equal(talk_to(game, "dark_figure"), REFUSAL_NONE);
    assert_string_equal(talk_line(game, content_shipped())->replies[1].text, "Take its hand.");
    Arena arena = {0};
    const char *terms =
        talk_words(&arena, game, content_shipped(), talk_line(game, content_shipped())->aside);
    assert_non_null(strstr(terms, "with 6 steps"));
    assert_non_null(strstr(terms, "would give 9 "));
    arena_free(&arena);
    act(game, ACTION_REPLY, 1);
    take_leave(game);
    assert_int_equal(game_mode(game), MODE_EXPLORE);
    assert_int_equal(game->purse[ITEM_GEMS], 4);
    assert_int_equal(game->purse[ITEM_XP], 3);
    assert_int_equal(game->purse[ITEM_STEPS], game_estate(game, content_shipped())->realm.allowances[0]);
    free(game);
}

TEST(the_reaper_explains_then_advises_then_jokes_and_misses_no_milestone)
{
    static const struct {
        Ledger before;
        const char *greeting;
    } cases[] = {{{0}, "first"},
                 {{3, 0}, "first"},
                 {{1, 1, 1}, "second"},
                 {{7, 7, 7}, "regular"},
                 {{9, 6, 8}, "milestone_10"},
                 {{10, 6, 9}, "milestone_10"},
                 {{10, 7, 10}, "regular"},
                 {{999, 600, 998}, "milestone_1000"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = new_game(cases[i].before);
        act(game, ACTION_TOUCH, 0);
        assert_string_equal(game->talk.line_id, cases[i].greeting);
        free(game);
    }
    assert_true(content_dialogue(content_shipped(), content_find(content_shipped(), KIND_DIALOGUE, "reaper"))
                    ->line_count >= 40);
}

TEST(his_advice_follows_how_the_player_fell)
{
    static const struct {
        int walls, walked, gems, coins;
        const char *advice;
    } cases[] = {{1, 0, 0, 0, "advice_walls"},
                 {0, 40, 0, 0, "advice_retraced"},
                 {0, 0, 9, 0, "advice_gems"},
                 {0, 0, 0, 40, "advice_coins"},
                 {0, 0, 0, 0, "advice_plain"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = new_game((Ledger){1, 1, 1});
        game->walls_broken = cases[i].walls;
        game->steps_walked = cases[i].walked;
        game->purse[ITEM_GEMS] = cases[i].gems;
        game->purse[ITEM_COINS] = cases[i].coins;
        act(game, ACTION_TOUCH, 0);
        act(game, ACTION_REPLY, 0);
        act(game, ACTION_REPLY, 0);
        assert_string_equal(game->talk.line_id, cases[i].advice);
        free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_exit_leads_where_it_says_with_the_walk_back_and_its_allowance),
        cmocka_unit_test(with_no_haven_its_gate_leads_to_the_hall),
        cmocka_unit_test(an_unbound_death_ends_the_game),
        cmocka_unit_test(each_stone_binds_once_and_each_visit_has_a_new_maze),
        cmocka_unit_test(salts_revive_on_the_spot_and_spare_the_binding),
        cmocka_unit_test(in_the_realm_the_player_can_only_walk_and_talk),
        cmocka_unit_test(a_game_saved_in_the_maze_goes_on_from_the_same_cell),
        cmocka_unit_test(the_careful_bot_binds_itself_and_finds_the_furthest_gate),
        cmocka_unit_test(the_dark_figure_answers_after_the_pathfinder_and_takes_half),
        cmocka_unit_test(the_reaper_explains_then_advises_then_jokes_and_misses_no_milestone),
        cmocka_unit_test(his_advice_follows_how_the_player_fell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
