/* Level files, the solver, and the levels that ship. */
#include "core/mouse_rig.h"
#include "core/rig.h"
#include "meanderley/save.h"

#include <stdlib.h>

#define ROW "'.....'"
#define MOUSE_AND_CHEESE FACING(mouse, 0, 0, east) THING(cheese, 4, 0)

static void assert_faulty(const char *rows, const char *things, const char *line, const char *cause)
{
    MouseRig rig;
    if (mouse_rig_read(&rig, rows, things)) {
        mouse_rules.prove(&rig.level, &rig.faults);
    }
    assert_fault(&rig.faults, line, cause);
    mouse_rig_close(&rig);
}

TEST(a_faulty_level_is_told_by_line_and_cause)
{
    assert_faulty(ROW, MOUSE_AND_CHEESE "\n{'is':'cube','at':[2,0],'height':1},", "t.json:4:", "floats");
    assert_faulty(ROW, MOUSE_AND_CHEESE THING(cube, 2, 1), "t.json:4:", "no table under it");
    assert_faulty(ROW, FACING(mouse, 0, 0, east), "t.json:1:", "no cheese");
    assert_faulty(ROW, THING(cheese, 0, 0), "t.json:1:", "no mouse");
    assert_faulty(ROW, MOUSE_AND_CHEESE THING(trap, 4, 0), "t.json:4:", "same place");
    assert_faulty(ROW, MOUSE_AND_CHEESE THING(wedge, 2, 0), "t.json:4:", "needs a \"facing\"");
    assert_faulty(ROW, MOUSE_AND_CHEESE FACING(fan, 2, 0, northeast), "t.json:4:", "must face");
    assert_faulty(ROW, MOUSE_AND_CHEESE FIXED_WEDGE(2, 0, east) THING(cube, 2, 0), "t.json:5:", "on a wedge");
    assert_faulty(ROW, MOUSE_AND_CHEESE THING(cube, 2, 0) THING(trap, 2, 0), "t.json:5:", "never moves");
    assert_faulty("'..#..'", MOUSE_AND_CHEESE, "t.json:1:", "draw the table");
    assert_faulty("'.............'", MOUSE_AND_CHEESE, "t.json:1:", "at most 12");
    assert_faulty("'..1..'", MOUSE_AND_CHEESE THING(cube, 3, 0), "t.json:1:", "no solution");
    assert_faulty(ROW, MOUSE_AND_CHEESE, "t.json:1:", "solves itself");
    assert_faulty(ROW, MOUSE_AND_CHEESE THING(cube, 2, 0) THING(cube, 3, 0), "t.json:1:", "makes it 2");
}

TEST(the_solver_says_when_its_budget_runs_out)
{
    const MouseLayout *layout =
        content_mouse_level(content_shipped(), content_find(content_shipped(), KIND_MOUSE, "tower"))->layouts;
    assert_int_equal(mouse_solve(layout, &layout->start, (MouseLimits){MOUSE_MAX_PAR, 100}).verdict,
                     MOUSE_OVER_BUDGET);
}

/* As a person would: by lifts and drops, with no guide. */
static void play_by_hand(MouseRig *rig, const MouseSolution *solution)
{
    for (const MouseErrand *errand = solution->errands; errand < solution->errands + solution->count;
         errand++) {
        if (errand->wait > 0 && !rig->game.table.released) {
            mouse_rig_do(rig, (PuzzleMove){VERB_GO});
        }
        assert_true(errand->hold >= 4);
        assert_true(errand == solution->errands || errand->wait >= 2);
        mouse_rig_walk(rig, errand->wait);
        mouse_rig_do(rig, (PuzzleMove){VERB_LIFT, errand->tile, .value = errand->alone});
        mouse_rig_walk(rig, errand->hold);
        mouse_rig_do(rig,
                     (PuzzleMove){VERB_LAY, .x = errand->to.x, .y = errand->to.y, .value = errand->facing});
        mouse_rig_walk(rig, 1);
    }
    mouse_rig_walk(rig, 100);
}

TEST(the_solver_wins_every_level_at_par_through_the_rules_however_it_is_dealt)
{
    const Content *content = content_shipped();
    for (int ref = 0; ref < content_count(content, KIND_MOUSE); ref++) {
        MouseRig rig = {*content_mouse_level(content, (Ref)ref)};
        assert_false(mouse_solves_itself(rig.level.layouts));
        mouse_rules.start(&rig.game, &rig.level, (uint64_t)ref);
        mouse_rules.set_terms(&rig.game, &rig.level, (PuzzleTerms){.in_house = true});
        assert_int_equal(rig.game.symmetry, ref % MOUSE_SYMMETRIES);
        const MouseSolution solution = mouse_solve_level(mouse_layout(&rig.game, &rig.level));
        assert_int_equal(solution.verdict, MOUSE_SOLVED);
        play_by_hand(&rig, &solution);
        const PuzzleResult result = mouse_rules.result(&rig.game, &rig.level);
        assert_int_equal(result.score, rig.level.par);
        assert_int_equal(result.grade, GRADE_MAX);
    }
}

TEST(a_level_is_mirrored_and_turned_whole)
{
    MouseRig rig;
    mouse_rig_open(&rig, "'...','.  '",
                   FACING(mouse, 0, 0, east) THING(cheese, 0, 1) FACING(wedge, 2, 0, southwest));
    const MouseLayout *turned = &rig.level.layouts[1];
    assert_int_equal(turned->ground.width, 2);
    assert_true(snap_cell_equal(turned->start.set.tiles[0].at, (SnapCell){1, 2}));
    assert_int_equal(turned->start.set.tiles[0].facing, FACING_NORTHWEST);
    assert_int_equal(turned->start.crowd.walkers[0].heading, SOUTH);
    const MouseLayout *mirrored = &rig.level.layouts[DIRECTION_COUNT];
    assert_true(snap_cell_equal(mirrored->fittings[0].at, (SnapCell){2, 1}));
    assert_int_equal(mirrored->start.set.tiles[0].facing, FACING_SOUTHEAST);
    assert_int_equal(mirrored->start.crowd.walkers[0].heading, WEST);
    mouse_rig_close(&rig);
}

TEST(a_level_without_a_par_gets_the_solvers)
{
    MouseRig rig;
    mouse_rig_open(&rig, ROW, MOUSE_AND_CHEESE THING(cube, 2, 0) THING(cube, 3, 0));
    rig.level.par = 0;
    mouse_rules.start(&rig.game, &rig.level, 0);
    assert_int_equal(rig.game.par, 2);
    mouse_rig_close(&rig);
}

TEST(the_set_is_large_and_deep_and_uses_everything)
{
    const Content *content = content_shipped();
    int deep = 0;
    int uses[MOUSE_KIND_COUNT] = {0};
    for (int ref = 0; ref < content_count(content, KIND_MOUSE); ref++) {
        const MouseLevel *level = content_mouse_level(content, (Ref)ref);
        deep += level->par >= 3;
        for (int i = 0; i < level->thing_count; i++) {
            uses[level->things[i].kind]++;
        }
        assert_non_null(level->idea);
    }
    assert_true(content_count(content, KIND_MOUSE) >= 30);
    assert_true(deep >= 10);
    for (int kind = 0; kind < MOUSE_KIND_COUNT; kind++) {
        assert_true(uses[kind] >= 3);
    }
}

TEST(a_game_in_the_house_is_saved_in_mid_step_and_replays)
{
    const ModFile level = {
        "levels/mouse/lane.json",
        "{'id':'lane','name':'Lane','table':['.....','.....'],'things':[" MOUSE_AND_CHEESE FACING(
            meowbot, 0, 1, east) THING(cube, 2, 0) "{'is':'cube','at':[3,0]}]}"};
    Rig *rig = RIG(
        level, ROOM("toys", "'category':'blue'," CROSSING ",'puzzle':{'kind':'mouse','levels':['lane']}"));
    rig_enter(rig, NORTH, "toys");
    Save *save = save_new(&rig->game);
    assert_int_equal(save_apply(save, rig->content, action_of(ACTION_PLAY, 0), NULL), REFUSAL_NONE);
    for (int ticks = 0; game_mode(&save->game) == MODE_PUZZLE; ticks++) {
        assert_true(ticks < 60 * TICKS_PER_SECOND);
        PuzzleMove move;
        if (puzzle_hint(game_puzzle(&save->game, rig->content), &move)) {
            assert_int_equal(save_apply(save, rig->content, action_move(move), NULL), REFUSAL_NONE);
        }
        game_tick(&save->game, rig->content, NULL);
        if (ticks % 71 == 0) {
            Faults faults = {0};
            char *json = save_write(save, rig->content);
            save_free(save);
            save = save_read(source_from_text("save.json", json), rig->content, &faults);
            assert_non_null(save);
            assert_true(save_replay(save, rig->content, "save.json", &faults));
            free(json);
        }
    }
    save_free(save);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_faulty_level_is_told_by_line_and_cause),
        cmocka_unit_test(the_solver_says_when_its_budget_runs_out),
        cmocka_unit_test(the_solver_wins_every_level_at_par_through_the_rules_however_it_is_dealt),
        cmocka_unit_test(a_level_is_mirrored_and_turned_whole),
        cmocka_unit_test(a_level_without_a_par_gets_the_solvers),
        cmocka_unit_test(the_set_is_large_and_deep_and_uses_everything),
        cmocka_unit_test(a_game_in_the_house_is_saved_in_mid_step_and_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
