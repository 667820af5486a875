/* The tailor's rules: the cut, the embroidery, every score, and the shipped levels. */
#include "core/tailor_rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void bot_until(Order *order, TailorPhase phase)
{
    for (int step = 0; order->tailor.phase != phase; step++) {
        assert_true(step < 200000);
        PuzzleMove move;
        if (tailor_rules.hint(&order->tailor, &order->level, &move)) {
            order_play(order, move);
        } else {
            order_run(order, 1);
        }
    }
}

/* One garment with one figure, at 6 cm a second: a millimetre a tick. */
static void set_up(Order *order, const char *garment, const char *figure, PuzzleTerms terms,
                   TailorPhase phase)
{
    order_deal(order, 3, 1);
    order->level.garments[0] = order_shipped(KIND_GARMENT, garment);
    order->level.figures[0] = order_shipped(KIND_FIGURE, figure);
    order->level.garment_count = order->level.figure_count = 1;
    order->level.speed = order->level.needle_speed = 60;
    tailor_rules.set_terms(&order->tailor, &order->level, terms);
    bot_until(order, phase);
}

static const PuzzleTerms house = {.in_house = true, .best_grade = 1};

static int points(const Order *order, TallyLine line)
{
    return ticket_line_points(&order->tailor.ticket, &order->level, line);
}

TEST(the_worked_garment_makes_1865_before_multicloth)
{
    Order order;
    order_deal(&order, 3, 1);
    Ticket *ticket = &order.tailor.ticket;
    belt_score(&(Belt){.patterns = 2, .closed = {true, true}, .moves = 57, .centred = true}, ticket);
    assert_int_equal(points(&order, TALLY_PATTERNS), 250);
    assert_int_equal(points(&order, TALLY_MULTICLOTH), 100);
    ticket->counts[TALLY_MULTICLOTH] = 0;
    assert_int_equal(ticket_points(ticket, &order.level), 250 + 350);
    ticket->counts[TALLY_CURVES] = ticket->counts[TALLY_WALLS] = 1;
    ticket->counts[TALLY_STRAIGHTS] = 5;
    ticket->counts[TALLY_BLOCKS] = 6;
    assert_int_equal(ticket_points(ticket, &order.level), 600 + 310);
    ticket->counts[TALLY_GOUGES] = 1;
    ticket->counts[TALLY_BLOCKS] = 5;
    assert_int_equal(ticket_points(ticket, &order.level), 600 + 265);
    ticket->counts[TALLY_FIGURE] = 100;
    assert_int_equal(ticket_points(ticket, &order.level), 1865);
    assert_int_equal(tailor_embroidery_grade(ticket_embroidery(ticket)), 3);
}

TEST(move_bonuses_stack_and_need_a_pattern)
{
    static const int cases[][2] = {{25, 700}, {26, 350}, {50, 350}, {51, 100}, {75, 100}, {76, 0}};
    const TailorLevel level = {.size = {3, 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ticket ticket = {0};
        belt_score(&(Belt){.patterns = 2, .closed = {true}, .moves = cases[i][0]}, &ticket);
        assert_int_equal(ticket_points(&ticket, &level), 125 + 500 + cases[i][1]);
    }
    Ticket ticket = {0};
    belt_score(&(Belt){.patterns = 2}, &ticket);
    assert_int_equal(ticket_points(&ticket, &level), 0);
    ticket.counts[TALLY_PATTERNS] = 1;
    assert_int_equal(ticket_points(&ticket, &(TailorLevel){.size = {6, 6}}), 500);
}

TEST(grades_turn_at_their_thresholds)
{
    static const int cases[][3] = {
        {0, 0, 1}, {15000, 500, 1}, {15001, 501, 2}, {30000, 750, 2}, {30001, 751, 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(tailor_order_grade(cases[i][0]), cases[i][2]);
        assert_int_equal(tailor_embroidery_grade(cases[i][1]), cases[i][2]);
    }
}

TEST(trimmings_have_their_values_and_odds_by_grade)
{
    static const int worth[] = {1000, 500, 250, 125, 63, 32};
    static const int odds[] = {50, 75, 100, 150, 200, 300};
    static const int from_grade[] = {3, 3, 2, 2, 0, 0};
    for (int grade = 0; grade <= GRADE_MAX; grade++) {
        int seen[TALLY_LINE_COUNT + 1] = {0};
        for (int roll = 0; roll < 1000; roll++) {
            seen[tailor_trimming(roll, grade)]++;
        }
        for (int i = 0; i < COUNT_OF(odds); i++) {
            Ticket one = {0};
            one.counts[TALLY_MEDAL + i] = 1;
            assert_int_equal(ticket_points(&one, &(TailorLevel){0}), worth[i]);
            assert_int_equal(seen[TALLY_MEDAL + i], grade >= from_grade[i] ? odds[i] : 0);
        }
        assert_true(grade < GRADE_MAX || seen[TALLY_LINE_COUNT] == 125);
    }
}

TEST(the_levels_keep_to_their_table_and_every_deal_can_be_finished)
{
    static const int table[][4] = {{2, 2, 10, 1}, {2, 3, 10, 2},  {3, 3, 10, 3}, {3, 4, 10, 4},
                                   {4, 4, 10, 5}, {4, 5, 11, 6},  {5, 5, 12, 7}, {5, 6, 13, 8},
                                   {6, 6, 14, 9}, {6, 7, 15, 10}, {7, 7, 16, 11}};
    for (int i = 0; i < 30 * COUNT_OF(table); i++) {
        Order order;
        order_deal(&order, 1 + i % COUNT_OF(table), i);
        const int row[] = {order.level.size[0], order.level.size[1], order.level.blocks, order.level.walls};
        assert_memory_equal(row, table[i % COUNT_OF(table)], sizeof row);
        bot_until(&order, PHASE_CUTTING);
        assert_int_equal(order.tailor.round, 0);
        assert_int_equal(points(&order, TALLY_ALL_COMPLETE), 250);
    }
}

TEST(a_clean_cut_pays_for_each_line_and_leaves_the_outline)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_EMBROIDERY);
    assert_int_equal(points(&order, TALLY_STRAIGHTS), 5 * 50);
    assert_int_equal(points(&order, TALLY_CURVES), 100);
    assert_int_equal(points(&order, TALLY_BLOCKS), 4 * -5);
    assert_int_equal(points(&order, TALLY_WALLS), -10);
    assert_true(order.tailor.severed);
    for (int i = 0; i < order.tailor.cut.count; i++) {
        assert_true(chalk_is_near(&order.level.garments[0]->outline, order.tailor.cut.dots[i], 2 * FINE_MM));
    }
    /* Two of its four curves run on without straightening, and count as one. */
    set_up(&order, "tricorne", "zed", house, PHASE_EMBROIDERY);
    assert_int_equal(points(&order, TALLY_CURVES), 3 * 100);
}

TEST(a_gouge_costs_once_and_is_gone_from_the_piece)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_CUTTING);
    assert_int_equal(order_check(&order, (PuzzleMove){VERB_LAY, 0, 50, 50}), REFUSAL_SCISSORS_FIRST);
    order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 200, 40, 0});
    order_play(&order, (PuzzleMove){VERB_LAY, 0, 240, 40, 30});
    order_play(&order, (PuzzleMove){VERB_LAY, 0, 260, 75, 0});
    order_run(&order, 100);
    assert_int_equal(points(&order, TALLY_GOUGES), -50);
    bot_until(&order, PHASE_EMBROIDERY);
    assert_int_equal(points(&order, TALLY_GOUGES), -50);
    bool notched = false;
    for (int i = 0; i < order.tailor.cut.count; i++) {
        notched |= dot_near(order.tailor.cut.dots[i], dot_mm(260, 75), 2 * FINE_MM);
    }
    assert_true(order.tailor.severed && notched);
}

TEST(tools_are_counted_on_the_cloth_and_charged_at_each_placing)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_CUTTING);
    order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 200, 40, 0});
    for (int i = 0; i < order.level.blocks; i++) {
        order_play(&order, (PuzzleMove){VERB_LAY, 0, 20, 20 + 20 * i});
    }
    const PuzzleMove another = {VERB_LAY, 0, 500, 20};
    assert_int_equal(order_check(&order, another), REFUSAL_NO_BLOCKS);
    order_play(&order, (PuzzleMove){VERB_LIFT, 3});
    order_play(&order, another);
    assert_int_equal(points(&order, TALLY_BLOCKS), 11 * -5);
}

/* The zed's top runs from 180,100 to 380,100. */
TEST(a_needle_that_leaves_the_figure_pays_for_the_nudge_and_each_centimetre)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_EMBROIDERY);
    order_play(&order, (PuzzleMove){VERB_LAY, 0, 20, 20});
    order_play(&order, (PuzzleMove){VERB_LAY, 0, 20, 60});
    assert_int_equal(order_check(&order, (PuzzleMove){VERB_LAY, 0, 20, 90}), REFUSAL_NEEDLE_FIRST);
    order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 180, 100, 0});
    order_run(&order, 204);
    assert_int_equal(points(&order, TALLY_STRAYS), 0);
    order_run(&order, 5);
    assert_int_equal(points(&order, TALLY_STRAYS), -50);
    order_run(&order, 10);
    assert_int_equal(points(&order, TALLY_STRAYS), -100);
    order_run(&order, EMBROIDERY_TICKS - 220);
    assert_int_equal(order.tailor.phase, PHASE_EMBROIDERY);
    order_run(&order, 1);
    assert_int_equal(order.tailor.phase, PHASE_TALLY);
    assert_int_equal(points(&order, TALLY_STRAYS), -200);
    assert_int_equal(points(&order, TALLY_SEWING_BLOCKS), -10);
    assert_in_range(points(&order, TALLY_FIGURE), 290, 310);
    assert_int_equal(tailor_rules.result(&order.tailor, &order.level).grade, 1);
}

TEST(a_trimming_is_caught_by_a_needle_and_costs_over_the_figure)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_EMBROIDERY);
    order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 180, 100, 0});
    for (int i = 0; i < 2; i++) {
        order.tailor.work.trim = TALLY_POCKET;
        order.tailor.work.trim_at = dot_mm(300, i ? 90 : 30);
        order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 300, i ? 80 : 20, 90});
        order_run(&order, 1);
        assert_int_equal(points(&order, TALLY_POCKET), 250 * (i + 1));
        assert_int_equal(points(&order, TALLY_STRAYS), -50 * i);
        assert_int_equal(order.tailor.trimming_count, i + 1);
        assert_int_equal(order.tailor.trimmings[i].line, TALLY_POCKET);
        assert_true(dot_near(order.tailor.trimmings[i].at, dot_mm(300, i ? 90 : 30), 0));
    }
}

TEST(relaxed_time_waits_before_a_corner_and_while_a_wall_is_pegged)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_CUTTING);
    order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 200, 40, 0});
    assert_int_equal(order_check(&order, (PuzzleMove){VERB_HOLD, .value = 1}), REFUSAL_NOT_RELAXED);
    order.tailor.terms.relaxed = true;
    order_run(&order, 1000);
    assert_false(tailor_rules.running(&order.tailor, &order.level));
    assert_in_range(order.tailor.work.runners[0].at.x, 340 * FINE_MM, 355 * FINE_MM);
    order_play(&order, (PuzzleMove){VERB_LAY, 0, 360, 40, 45});
    assert_true(tailor_rules.running(&order.tailor, &order.level));
    order_play(&order, (PuzzleMove){VERB_PEG, 0, 470, 330});
    assert_false(tailor_rules.running(&order.tailor, &order.level));
}

TEST(fast_forward_trebles_the_pace_until_a_wall_is_pegged_or_the_phase_ends)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_CUTTING);
    order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 200, 40, 0});
    order_play(&order, (PuzzleMove){VERB_HURRY, .value = 1});
    order_run(&order, 20);
    assert_true(dot_near(order.tailor.work.runners[0].at, dot_mm(260, 40), FINE_MM));
    order_play(&order, (PuzzleMove){VERB_PEG, 0, 470, 330});
    order_run(&order, 20);
    assert_true(dot_near(order.tailor.work.runners[0].at, dot_mm(280, 40), FINE_MM));
    order_play(&order, (PuzzleMove){VERB_FINISH});
    assert_false(order.tailor.hurried);
}

TEST(untimed_fast_forward_stops_at_the_same_corner_and_stays_on)
{
    Order orders[2];
    for (int16_t hurried = 0; hurried < 2; hurried++) {
        Order *order = &orders[hurried];
        set_up(order, "skirt", "zed", (PuzzleTerms){.relaxed = true, .best_grade = 1}, PHASE_CUTTING);
        order_play(order, (PuzzleMove){VERB_HURRY, .value = hurried});
        order_play(order, (PuzzleMove){VERB_LAUNCH, 0, 200, 40, 0});
        order_run(order, hurried ? 60 : 180);
        assert_true(order->tailor.work.held);
    }
    assert_true(dot_near(orders[0].tailor.work.runners[0].at, orders[1].tailor.work.runners[0].at, 0));
    order_play(&orders[1], (PuzzleMove){VERB_FINISH});
    assert_true(orders[1].tailor.hurried);
}

TEST(a_reel_knocks_the_scissors_aside)
{
    Order order;
    set_up(&order, "skirt", "zed", house, PHASE_CUTTING);
    order_play(&order, (PuzzleMove){VERB_LAUNCH, 0, 200, 40, 0});
    Work *work = &order.tailor.work;
    work->reels[work->reel_count++] =
        runner_start(RUNNER_REEL, dot_mm(260, 35), heading_of_angle(180), &work->tools, NULL);
    order_run(&order, 60);
    assert_int_equal(angle_of_heading(work->runners[0].heading), 30);
}

TEST(every_garment_and_figure_can_be_done_perfectly_in_a_lesson)
{
    const Content *content = content_shipped();
    const int garments = content_count(content, KIND_GARMENT);
    const int figures = content_count(content, KIND_FIGURE);
    assert_true(garments >= 20 && figures >= 20);
    for (int i = 0; i < MAX(garments, figures); i++) {
        const char *garment = content_id(content, KIND_GARMENT, (Ref)(i % garments));
        const char *figure = content_id(content, KIND_FIGURE, (Ref)(i % figures));
        Order order;
        set_up(&order, garment, figure, (PuzzleTerms){.in_house = true}, PHASE_DELIVERED);
        const Chalk *outline = &order.level.garments[0]->outline;
        int straights = 0;
        for (int k = 0; k < outline->count; k++) {
            straights += !outline->seams[k].curved;
        }
        if (!order.tailor.severed || points(&order, TALLY_GOUGES) != 0 ||
            points(&order, TALLY_STRAIGHTS) != 50 * straights ||
            ticket_embroidery(&order.tailor.ticket) != 1000) {
            fail_msg("%s: %d for straights, %d for gouges; %s: %d", garment, points(&order, TALLY_STRAIGHTS),
                     points(&order, TALLY_GOUGES), figure, ticket_embroidery(&order.tailor.ticket));
        }
    }
}

TEST(the_bot_is_skilled_at_every_level)
{
    for (int number = 1; number <= 11; number++) {
        Order order;
        order_deal(&order, number, 7);
        bot_until(&order, PHASE_DELIVERED);
        assert_int_equal(order.tailor.made, 10);
        assert_true(tailor_rules.result(&order.tailor, &order.level).grade >= 2);
    }
}

TEST(a_save_in_any_phase_plays_on_to_the_same_end)
{
    for (TailorPhase phase = PHASE_CONVEYOR; phase <= PHASE_TALLY; phase++) {
        Order order;
        order_deal(&order, 11, 2);
        tailor_rules.set_terms(&order.tailor, &order.level, house);
        bot_until(&order, phase);
        for (int i = 0; i < 3; i++) {
            PuzzleMove move;
            if (phase != PHASE_TALLY && tailor_rules.hint(&order.tailor, &order.level, &move)) {
                order_play(&order, move);
            }
            order_run(&order, 37);
        }
        Order loaded = {order.level};
        Faults faults = {0};
        const Reader reader = {&faults};
        char *json = fields_write(&tailor_schema, &order.tailor, reader.catalogues, JSON_ONE_LINE);
        assert_true(
            fields_read(&tailor_schema, &loaded.tailor, source_from_text("save.json", json), &reader));
        free(json);
        assert_true(tailor_rules.suits(&loaded.tailor, &loaded.level));
        bot_until(&order, PHASE_DELIVERED);
        bot_until(&loaded, PHASE_DELIVERED);
        assert_int_equal(fields_hash(&tailor_schema, &loaded.tailor, reader.catalogues),
                         fields_hash(&tailor_schema, &order.tailor, reader.catalogues));
    }
}

TEST(bad_drawings_are_told_by_file_line_and_cause)
{
    static const char *const cases[][3] = {
        {"M 5,5 L 40,5 C 9,9", "bad.json:2:", "the commands are M, L, Q and Z"},
        {"M 5,5 L 40.25,5", "bad.json:2:", "one decimal place"},
        {"L 5,5", "bad.json:2:", "begins with M"},
        {"M 5,5 L 40,5 L 40,30", "bad.json:1:", "one closed stroke"},
        {"M 5,5 L 40,30 L 40,5 L 5,30 Z", "bad.json:1:", "crosses itself"},
        {"M 25,5 L 59,5 L 40,30 Z", "bad.json:1:", "line 1 of the path must lie between"},
        {"M 5,5 L 9,5 L 9,9 Z", "bad.json:1:", "panel does not fit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *json = memory_printf(
            "{\"id\": \"bad\", \"name\": \"Bad\", \"panel\": [20, 15, 8],\n\"outline\": \"%s\",\n"
            "\"cloth\": \"#203040\", \"accent\": \"#304050\"}",
            cases[i][0]);
        Faults faults = {0};
        Arena arena = {0};
        assert_false(fields_read(&garment_schema, &(Garment){0}, source_from_text("bad.json", json),
                                 &(Reader){&faults, &arena}));
        assert_fault(&faults, cases[i][1], cases[i][2]);
        faults_free(&faults);
        arena_free(&arena);
        free(json);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_garment_makes_1865_before_multicloth),
        cmocka_unit_test(move_bonuses_stack_and_need_a_pattern),
        cmocka_unit_test(grades_turn_at_their_thresholds),
        cmocka_unit_test(trimmings_have_their_values_and_odds_by_grade),
        cmocka_unit_test(the_levels_keep_to_their_table_and_every_deal_can_be_finished),
        cmocka_unit_test(a_clean_cut_pays_for_each_line_and_leaves_the_outline),
        cmocka_unit_test(a_gouge_costs_once_and_is_gone_from_the_piece),
        cmocka_unit_test(tools_are_counted_on_the_cloth_and_charged_at_each_placing),
        cmocka_unit_test(a_needle_that_leaves_the_figure_pays_for_the_nudge_and_each_centimetre),
        cmocka_unit_test(a_trimming_is_caught_by_a_needle_and_costs_over_the_figure),
        cmocka_unit_test(relaxed_time_waits_before_a_corner_and_while_a_wall_is_pegged),
        cmocka_unit_test(fast_forward_trebles_the_pace_until_a_wall_is_pegged_or_the_phase_ends),
        cmocka_unit_test(untimed_fast_forward_stops_at_the_same_corner_and_stays_on),
        cmocka_unit_test(a_reel_knocks_the_scissors_aside),
        cmocka_unit_test(every_garment_and_figure_can_be_done_perfectly_in_a_lesson),
        cmocka_unit_test(the_bot_is_skilled_at_every_level),
        cmocka_unit_test(a_save_in_any_phase_plays_on_to_the_same_end),
        cmocka_unit_test(bad_drawings_are_told_by_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
