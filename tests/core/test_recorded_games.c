/* Games recorded by the optimised build must end at the same hash in this one. tools/record-games records
 * them afresh. */
#include "meanderley/save.h"
#include "support/testing.h"

static void replay(const char *path, Outcome outcome)
{
    Arena arena = {0};
    Faults faults = {0};
    Save *save = save_read(source_from_file(&arena, path), content_shipped(), &faults);
    bool replays = save && !save->journal_restarted && save_replay(save, content_shipped(), path, &faults);
    bool ends_so = replays && save->game.outcome == outcome && save->journal.count > 0;
    if (!replays) {
        print_error("%s\nIf the rules or their data were meant to change, run tools/record-games.\n",
                    faults.count > 0 ? faults.items[0] : path);
    }
    save_free(save);
    faults_free(&faults);
    arena_free(&arena);
    assert_true(ends_so);
}

TEST(the_oracle_wins_the_standard_estate)
{
    replay("tests/cases/games/oracle-1.json", OUTCOME_WON);
}

TEST(careful_wins_the_lodge)
{
    replay("tests/cases/games/careful-1.json", OUTCOME_WON);
}

TEST(random_loses_in_winter)
{
    replay("tests/cases/games/random-1.json", OUTCOME_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oracle_wins_the_standard_estate),
        cmocka_unit_test(careful_wins_the_lodge),
        cmocka_unit_test(random_loses_in_winter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
