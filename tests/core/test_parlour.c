/* A room's puzzle in the house: its clock, its journal and its pay. */
#include "meanderley/save.h"
#include "support/testing.h"

#include <stdlib.h>

static Save *save_in(const char *room)
{
    const Content *content = content_shipped();
    const Setup setup = {"parlour", content_find(content, KIND_ESTATE, DEFAULT_ESTATE)};
    Game *game = memory_new(1, sizeof *game);
    game_start_in_room(game, content, &setup, content_find(content, KIND_ROOM, room));
    Save *save = save_new(game);
    free(game);
    return save;
}

static void act(Save *save, Action action)
{
    assert_int_equal(save_apply(save, content_shipped(), action, NULL), REFUSAL_NONE);
}

static void play_on(Save *save, int moves)
{
    for (int i = 0; i < moves && game_mode(&save->game) == MODE_PUZZLE; i++) {
        PuzzleMove move;
        if (puzzle_hint(game_puzzle(&save->game, content_shipped()), &move)) {
            act(save, action_move(move));
        }
        for (int tick = 0; tick < 70; tick++) {
            game_tick(&save->game, content_shipped(), NULL);
        }
    }
}

TEST(ticks_are_not_journalled_and_a_saved_game_replays)
{
    const Content *content = content_shipped();
    Save *save = save_in("gallery");
    assert_false(game_tick(&save->game, content, NULL));
    act(save, action_of(ACTION_PLAY, 0));
    play_on(save, 3);
    assert_int_equal(save->journal.count, 4);
    assert_int_equal(save->journal.items[3].tick, 140);
    play_on(save, 9);
    char *json = save_write(save, content);
    Faults faults = {0};
    Save *loaded = save_read(source_from_text("save.json", json), content, &faults);
    assert_non_null(loaded);
    assert_int_equal(game_hash(&loaded->game, content), game_hash(&save->game, content));
    assert_true(save_replay(loaded, content, "save.json", &faults));
    free(json);
    save_free(loaded);
    save_free(save);
}

TEST(leaving_and_retrying_are_free_and_the_grade_sets_the_pay)
{
    Save *save = save_in("gallery");
    const Game *game = &save->game;
    act(save, action_of(ACTION_PLAY, 0));
    play_on(save, 2);
    act(save, action_of(ACTION_LEAVE, 0));
    assert_false(game_tick(&save->game, content_shipped(), NULL));
    act(save, action_of(ACTION_PLAY, 0));
    assert_int_equal(game->puzzles.sitting.moves, 2);
    act(save, action_of(ACTION_RETRY, 0));
    assert_int_equal(game->puzzles.sitting.moves, 0);
    assert_memory_equal(game->purse, save->origin.purse, sizeof game->purse);
    play_on(save, 1000);
    const int grade = puzzle_result(game_puzzle(game, content_shipped())).grade;
    assert_in_range(grade, 1, GRADE_MAX);
    assert_int_equal(game->purse[ITEM_XP], save->origin.purse[ITEM_XP] + grade);
    save_free(save);
}

TEST(rank_chooses_the_level_and_other_rooms_have_none)
{
    Save *save = save_in("gallery");
    save->game.rank = RANK_COUNT - 1;
    act(save, action_of(ACTION_PLAY, 0));
    assert_string_equal(save->game.puzzles.sitting.level_id, "commission");
    save_free(save);
    save = save_in("library");
    assert_int_equal(game_check(&save->game, content_shipped(), action_of(ACTION_PLAY, 0)),
                     REFUSAL_NO_PUZZLE);
    save_free(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_are_not_journalled_and_a_saved_game_replays),
        cmocka_unit_test(leaving_and_retrying_are_free_and_the_grade_sets_the_pay),
        cmocka_unit_test(rank_chooses_the_level_and_other_rooms_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
