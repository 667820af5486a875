/* Mice, meowbots and all that they meet. Walkers are numbered as they are listed. */
#include "core/mouse_rig.h"

#include <stdio.h>
#include <string.h>

#define LANE "'.......','.......','.......'"
#define MOUSE FACING(mouse, 0, 1, east)
#define FAR_CHEESE THING(cheese, 6, 2)

static MouseRig rig;

static void begin(const char *rows, const char *things)
{
    mouse_rig_close(&rig);
    mouse_rig_open(&rig, rows, things);
}

static void give(PuzzleVerb verb)
{
    mouse_rig_do(&rig, (PuzzleMove){verb});
}

static void go(const char *rows, const char *things)
{
    begin(rows, things);
    give(VERB_GO);
}

static void lay(int x, int y)
{
    mouse_rig_do(&rig, (PuzzleMove){VERB_LAY, .x = (int16_t)x, .y = (int16_t)y});
}

/* `route` has column, row and heading after each step, as in "11e 21e 21w". */
static void assert_route(int index, const char *route)
{
    char walked[200] = "";
    const MouseWalker *walker = &rig.game.table.crowd.walkers[index];
    for (size_t at = 0; at < strlen(route); at += 4) {
        mouse_rig_walk(&rig, 1);
        snprintf(walked + at, sizeof walked - at, "%d%d%c ", walker->at.x, walker->at.y,
                 "nesw"[walker->heading]);
    }
    walked[strlen(route)] = '\0';
    assert_string_equal(walked, route);
}

#define assert_heard(kind) assert_non_null(events_find(&rig.events, kind))

static void assert_resets(void)
{
    assert_int_equal(mouse_rig_try(&rig, (PuzzleMove){VERB_LIFT}), REFUSAL_NOT_NOW);
    mouse_rig_walk(&rig, 6);
    assert_heard(EVENT_TABLE_RESET);
    const MouseTable *start = &rig.level.layouts[0].start;
    assert_memory_equal(rig.game.table.crowd.walkers, start->crowd.walkers, sizeof start->crowd.walkers);
    assert_memory_equal(rig.game.table.set.tiles, start->set.tiles, sizeof start->set.tiles);
    assert_int_equal(rig.game.table.moves, 0);
    assert_false(mouse_rules.running(&rig.game, &rig.level));
}

TEST(it_turns_back_at_a_cube_and_at_the_edge)
{
    go(LANE, MOUSE FAR_CHEESE THING(cube, 2, 1));
    assert_route(0, "11e 11w 01w 01e 11e");
    go("'.......','.. ....','.......'", MOUSE FAR_CHEESE);
    assert_route(0, "11e 11w");
}

TEST(it_turns_back_at_every_flat_side_of_a_wedge)
{
    static const char *const blocking[] = {FIXED_WEDGE(2, 1, north), FIXED_WEDGE(2, 1, east),
                                           FIXED_WEDGE(2, 1, south), FIXED_WEDGE(2, 1, northeast),
                                           FIXED_WEDGE(2, 1, southeast)};
    for (int i = 0; i < COUNT_OF(blocking); i++) {
        char things[300];
        snprintf(things, sizeof things, "%s%s", MOUSE FAR_CHEESE, blocking[i]);
        go(LANE, things);
        assert_route(0, "11e 11w");
    }
}

TEST(it_leaves_a_sideways_wedge_at_a_right_angle_and_retraces_it)
{
    go(LANE, MOUSE FAR_CHEESE FACING(wedge, 1, 1, northwest));
    assert_route(0, "11n 10n 10s 11w 01w");
    go(LANE, MOUSE FAR_CHEESE FACING(wedge, 1, 1, southwest) THING(cube, 1, 2));
    assert_route(0, "11s 11w 01w");
}

TEST(it_climbs_walks_on_cubes_and_descends_but_never_drops)
{
    go("'.......','..1....','.......'",
       MOUSE FAR_CHEESE FACING(wedge, 1, 1, west) THING(cube, 3, 1) FACING(wedge, 4, 1, east));
    assert_route(0, "11e 21e 31e 41e 51e");
    go("'.......','..1....','.......'", MOUSE FAR_CHEESE FACING(wedge, 1, 1, west));
    assert_route(0, "11e 21e 21w 11w 01w");
    go("'.......','..2....','.......'", MOUSE FAR_CHEESE FACING(wedge, 1, 1, west));
    assert_route(0, "11e 11w 01w");
    go("'.......','1......','.......'",
       MOUSE FAR_CHEESE FACING(wedge, 1, 1, northeast) FACING(wedge, 1, 1, southwest));
    assert_route(0, "11e 11w");
}

TEST(mice_wait_for_a_move_and_meowbots_for_a_lift)
{
    begin(LANE, MOUSE FACING(meowbot, 0, 0, east) FAR_CHEESE THING(cube, 0, 2));
    assert_route(0, "01e 01e");
    assert_route(1, "00e");
    give(VERB_LIFT);
    assert_route(1, "10e 20e");
    give(VERB_RETURN);
    assert_route(0, "01e 01e");
    assert_route(1, "50e");
    assert_int_equal(rig.game.table.moves, 0);
    give(VERB_LIFT);
    lay(1, 2);
    assert_int_equal(rig.game.table.moves, 1);
    assert_route(0, "01e 11e 21e");
    go(LANE, MOUSE FACING(meowbot, 0, 0, east) FAR_CHEESE);
    assert_route(1, "00e 00e");
}

TEST(a_lift_lets_mice_finish_their_step_and_holds_them_until_all_has_snapped)
{
    go(LANE, MOUSE FAR_CHEESE THING(cube, 0, 2));
    mouse_rules.tick(&rig.game, &rig.level, NULL);
    give(VERB_LIFT);
    assert_route(0, "11e 11e 11e");
    assert_int_equal(rig.game.table.crowd.walkers[0].gait, GAIT_STILL);
    lay(1, 2);
    assert_int_equal(rig.game.table.set.tiles[0].state, SNAP_SNAPPING);
    assert_route(0, "11e 21e");
    assert_int_equal(rig.game.table.set.tiles[0].state, SNAP_RIGID);
    give(VERB_LIFT);
    lay(-1, 0);
    assert_route(0, "21e 31e");
    assert_int_equal(rig.game.table.set.tiles[0].state, SNAP_FREE);
}

TEST(a_fan_pushes_one_cell_without_turning_unless_there_is_no_room)
{
    go(LANE, MOUSE FAR_CHEESE FACING(fan, 1, 0, south));
    assert_route(0, "11e 12e 22e");
    go(LANE, MOUSE FAR_CHEESE FACING(fan, 1, 0, south) THING(cube, 1, 2));
    assert_route(0, "11e 21e");
    go(LANE, MOUSE FAR_CHEESE FACING(fan, 3, 1, west));
    assert_route(0, "11e 21e 11e 21e");
    go("'.......','111....','.1.....'", MOUSE FAR_CHEESE FACING(fan, 1, 0, south));
    assert_route(0, "11e 21e");
    go(LANE, MOUSE FAR_CHEESE FACING(fan, 1, 0, south) FACING(wedge, 1, 2, northwest));
    assert_route(0, "11e 12w 02w");
}

TEST(fans_that_face_each_other_cancel_out)
{
    go(LANE, MOUSE FAR_CHEESE FACING(fan, 1, 0, south) FACING(fan, 1, 2, north));
    assert_route(0, "11e 21e");
    go(LANE ",'.......'", MOUSE FAR_CHEESE FACING(fan, 1, 0, south) FACING(fan, 1, 3, north));
    assert_route(0, "11e 21e");
}

TEST(a_trapped_mouse_resets_the_level_and_mice_wait_again)
{
    begin(LANE, MOUSE FAR_CHEESE THING(trap, 2, 1) THING(cube, 1, 1));
    give(VERB_LIFT);
    lay(0, 0);
    assert_route(0, "01e 11e 21e");
    assert_heard(EVENT_MOUSE_TRAPPED);
    assert_resets();
}

TEST(a_trapped_meowbot_stays_for_good_and_blocks_the_trap)
{
    begin(LANE, MOUSE FACING(meowbot, 3, 1, west) FAR_CHEESE THING(trap, 2, 1) THING(cube, 0, 0));
    give(VERB_LIFT);
    assert_route(1, "21w");
    assert_heard(EVENT_MEOWBOT_TRAPPED);
    assert_route(1, "21w 21w");
    lay(1, 0);
    assert_route(0, "01e 11e 11w");
}

TEST(a_meowbot_catches_a_mouse_in_one_cell_in_passing_and_asleep)
{
    static const char *const levels[] = {MOUSE FAR_CHEESE THING(cube, 0, 0) FACING(meowbot, 3, 1, west),
                                         MOUSE FAR_CHEESE THING(cube, 0, 0) FACING(meowbot, 2, 1, west)};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        begin(LANE, levels[i]);
        give(VERB_LIFT);
        lay(1, 0);
        mouse_rig_walk(&rig, 2);
        assert_heard(EVENT_MOUSE_CAUGHT);
        assert_resets();
    }
    go(LANE, MOUSE FAR_CHEESE FACING(meowbot, 1, 1, north));
    mouse_rig_walk(&rig, 1);
    assert_heard(EVENT_MOUSE_CAUGHT);
}

TEST(dominoes_wobble_from_the_side_and_fall_in_line_from_an_end)
{
    go(LANE, MOUSE FAR_CHEESE FACING(dominoes, 1, 1, north));
    assert_route(0, "01w");
    assert_heard(EVENT_DOMINOES_WOBBLED);
    assert_route(0, "01e 01w");
    go(LANE, MOUSE FAR_CHEESE FACING(dominoes, 1, 1, west) FACING(dominoes, 2, 1, east)
                 FACING(dominoes, 3, 1, south));
    assert_route(0, "01w");
    assert_heard(EVENT_DOMINOES_FELL);
    assert_route(0, "01e 11e 21e 21w");
}

TEST(mice_pass_each_other_and_all_must_reach_cheese)
{
    go(LANE, MOUSE FACING(mouse, 2, 1, west) THING(cheese, 3, 1));
    assert_route(0, "11e 21e 31e");
    assert_heard(EVENT_MOUSE_FED);
    assert_int_equal(mouse_rules.status(&rig.game, &rig.level), PUZZLE_PLAYING);
    assert_route(1, "11e 21e 31e");
    assert_heard(EVENT_PUZZLE_SOLVED);
    assert_int_equal(mouse_rules.status(&rig.game, &rig.level), PUZZLE_SOLVED);
}

TEST(meowbots_turn_back_at_cheese)
{
    begin(LANE, MOUSE FACING(meowbot, 4, 2, east) FAR_CHEESE THING(cube, 0, 0));
    give(VERB_LIFT);
    assert_route(1, "52e 52w 42w");
}

TEST(nothing_is_dropped_on_a_walker_or_lifted_from_under_one)
{
    begin(LANE, THING(cube, 0, 0) THING(cube, 0, 1) MOUSE FAR_CHEESE);
    assert_int_equal(mouse_rig_try(&rig, (PuzzleMove){VERB_LIFT, 1}), REFUSAL_WALKER_THERE);
    give(VERB_LIFT);
    assert_int_equal(mouse_rig_try(&rig, (PuzzleMove){VERB_LAY, .y = 1}), REFUSAL_WALKER_THERE);
}

TEST(a_returning_piece_waits_for_a_meowbot_to_leave_its_place)
{
    begin(LANE, MOUSE FACING(meowbot, 0, 0, east) FAR_CHEESE THING(cube, 1, 0));
    give(VERB_LIFT);
    assert_route(1, "10e");
    give(VERB_RETURN);
    assert_int_equal(rig.game.table.set.tiles[0].state, SNAP_HELD);
    assert_route(1, "20e");
    assert_int_equal(rig.game.table.set.tiles[0].state, SNAP_RIGID);
    assert_int_equal(rig.game.table.moves, 0);
}

TEST(undo_goes_back_to_the_lift_even_after_a_mishap_and_restart_to_the_start)
{
    go(LANE, MOUSE FAR_CHEESE THING(trap, 4, 1) THING(cube, 3, 1));
    assert_int_equal(mouse_rig_try(&rig, (PuzzleMove){VERB_UNDO}), REFUSAL_NOTHING_TO_UNDO);
    assert_route(0, "11e 21e");
    give(VERB_LIFT);
    lay(0, 0);
    mouse_rig_walk(&rig, 10);
    assert_heard(EVENT_TABLE_RESET);
    give(VERB_UNDO);
    assert_route(0, "21e 21e");
    assert_int_equal(rig.game.table.set.tiles[0].at.x, 3);
    give(VERB_RESTART);
    assert_route(0, "01e");
}

TEST(fast_forward_and_untimed_play_change_the_pace)
{
    go(LANE, MOUSE FAR_CHEESE);
    mouse_rig_do(&rig, (PuzzleMove){VERB_HURRY, .value = 1});
    assert_route(0, "41e 61w");
    begin(LANE, MOUSE FAR_CHEESE);
    mouse_rules.set_terms(&rig.game, &rig.level, (PuzzleTerms){.relaxed = true});
    give(VERB_GO);
    assert_route(0, "11e 11e 21e 21e");
}

TEST(the_forecast_is_what_then_happens)
{
    go(LANE, MOUSE FAR_CHEESE FACING(fan, 1, 0, south) FACING(dominoes, 3, 2, east));
    MouseForecast forecast;
    mouse_forecast(&forecast, &rig.level.layouts[0], &rig.game.table);
    for (int step = 1; step < forecast.count; step++) {
        mouse_rig_walk(&rig, 1);
        assert_memory_equal(rig.game.table.crowd.walkers, forecast.crowds[step].walkers, sizeof(MouseWalker));
    }
    assert_int_equal(mouse_rules.status(&rig.game, &rig.level), PUZZLE_SOLVED);
}

TEST(a_damaged_save_does_not_suit_its_level)
{
    begin(LANE, MOUSE FAR_CHEESE THING(cube, 3, 1));
    assert_true(mouse_rules.suits(&rig.game, &rig.level));
    MouseGame damaged[] = {rig.game, rig.game, rig.game, rig.game};
    damaged[0].table.set.tiles[0].at.x = 100;
    damaged[1].table.crowd.walkers[0].at.y = -1;
    damaged[2].chore = CHORE_CARRYING;
    damaged[3].history_count = 1;
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        assert_false(mouse_rules.suits(&damaged[i], &rig.level));
    }
}

/* Untimed, a step takes a second. */
static void assert_column_after(int seconds, int walker, int column)
{
    mouse_rig_walk(&rig, 2 * seconds);
    assert_int_equal(rig.game.table.crowd.walkers[walker].at.x, column);
}

TEST(untimed_meowbots_walk_four_steps_at_a_lift_and_then_wait_to_be_stepped)
{
    begin(LANE, MOUSE FACING(meowbot, 0, 0, east) FAR_CHEESE THING(cube, 3, 2));
    assert_int_equal(mouse_rig_try(&rig, (PuzzleMove){VERB_STEP}), REFUSAL_NOT_RELAXED);
    mouse_rules.set_terms(&rig.game, &rig.level, (PuzzleTerms){.relaxed = true});
    give(VERB_LIFT);
    assert_column_after(30, 1, 4);
    assert_false(mouse_rules.running(&rig.game, &rig.level));
    give(VERB_STEP);
    assert_column_after(30, 1, 5);
    assert_column_after(0, 0, 0);
    lay(2, 2);
    assert_column_after(3, 0, 2);
    give(VERB_UNDO);
    assert_column_after(30, 1, 0);
}

TEST(untimed_time_is_stopped_stepped_and_run_and_stays_stopped_for_a_move)
{
    begin(LANE, MOUSE FAR_CHEESE THING(cube, 3, 2));
    mouse_rules.set_terms(&rig.game, &rig.level, (PuzzleTerms){.relaxed = true});
    give(VERB_STEP);
    assert_column_after(30, 0, 1);
    give(VERB_GO);
    mouse_rig_walk(&rig, 1);
    give(VERB_STEP);
    assert_column_after(30, 0, 2);
    give(VERB_LIFT);
    lay(2, 2);
    assert_column_after(30, 0, 2);
    give(VERB_STEP);
    assert_column_after(30, 0, 3);
    give(VERB_GO);
    assert_column_after(2, 0, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_turns_back_at_a_cube_and_at_the_edge),
        cmocka_unit_test(it_turns_back_at_every_flat_side_of_a_wedge),
        cmocka_unit_test(it_leaves_a_sideways_wedge_at_a_right_angle_and_retraces_it),
        cmocka_unit_test(it_climbs_walks_on_cubes_and_descends_but_never_drops),
        cmocka_unit_test(mice_wait_for_a_move_and_meowbots_for_a_lift),
        cmocka_unit_test(a_lift_lets_mice_finish_their_step_and_holds_them_until_all_has_snapped),
        cmocka_unit_test(a_fan_pushes_one_cell_without_turning_unless_there_is_no_room),
        cmocka_unit_test(fans_that_face_each_other_cancel_out),
        cmocka_unit_test(a_trapped_mouse_resets_the_level_and_mice_wait_again),
        cmocka_unit_test(a_trapped_meowbot_stays_for_good_and_blocks_the_trap),
        cmocka_unit_test(a_meowbot_catches_a_mouse_in_one_cell_in_passing_and_asleep),
        cmocka_unit_test(dominoes_wobble_from_the_side_and_fall_in_line_from_an_end),
        cmocka_unit_test(mice_pass_each_other_and_all_must_reach_cheese),
        cmocka_unit_test(meowbots_turn_back_at_cheese),
        cmocka_unit_test(nothing_is_dropped_on_a_walker_or_lifted_from_under_one),
        cmocka_unit_test(a_returning_piece_waits_for_a_meowbot_to_leave_its_place),
        cmocka_unit_test(undo_goes_back_to_the_lift_even_after_a_mishap_and_restart_to_the_start),
        cmocka_unit_test(fast_forward_and_untimed_play_change_the_pace),
        cmocka_unit_test(the_forecast_is_what_then_happens),
        cmocka_unit_test(a_damaged_save_does_not_suit_its_level),
        cmocka_unit_test(untimed_meowbots_walk_four_steps_at_a_lift_and_then_wait_to_be_stepped),
        cmocka_unit_test(untimed_time_is_stopped_stepped_and_run_and_stays_stopped_for_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
