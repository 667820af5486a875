/* The tailor's conveyor. */
#include "core/tailor_rig.h"
#include "meanderley/rng.h"

#include <stdlib.h>
#include <string.h>

/* A belt of four by four with one pattern of two by two: digits are pieces, and `solid` is a cell or -1. */
static void lay_belt(Order *order, const char *cells, int solid)
{
    order_deal(order, 1, 1);
    Belt *belt = &order->tailor.belt;
    *belt = (Belt){4, 4, 2, 2, 1, .cell_count = 16};
    for (int i = 0; i < 16; i++) {
        belt->cells[i] = cells[i + i / 4] == '.' ? BELT_EMPTY : cells[i + i / 4] - '0';
        belt->solid[i / 4] |= (i == solid) << i % 4;
    }
}

static void assert_belt(const Order *order, const char *expected)
{
    char cells[] = "---- ---- ---- ----";
    for (int i = 0; i < 16; i++) {
        cells[i + i / 4] = ".1234"[order->tailor.belt.cells[i]];
    }
    assert_string_equal(cells, expected);
}

TEST(lines_wrap_and_slide_past_solid_pieces)
{
    Order order;
    lay_belt(&order, "21.3 .... .... 4...", 1);
    order_play(&order, (PuzzleMove){VERB_SHIFT, 0, .x = 1});
    assert_belt(&order, "312. .... .... 4...");
    order_play(&order, (PuzzleMove){VERB_SHIFT, 0, .y = -1});
    assert_belt(&order, ".12. .... 4... 3...");
    assert_int_equal(order.tailor.belt.moves, 2);
    assert_int_equal(order_check(&order, (PuzzleMove){VERB_SHIFT, 1, .y = 1}), REFUSAL_LINE_EMPTY);
}

TEST(center_costs_two_and_keeps_neighbours_together)
{
    Order order;
    lay_belt(&order, ".... ..43 ..2. .1..", -1);
    order_play(&order, (PuzzleMove){VERB_CENTRE});
    assert_belt(&order, "43.. 21.. .... ....");
    assert_int_equal(order.tailor.belt.moves, 2);
    assert_true(order.tailor.belt.centred);
}

TEST(a_closed_pattern_queues_and_earns_the_retractor)
{
    Order order;
    lay_belt(&order, "12.. 3... ..4. ....", -1);
    const PuzzleMove retract = {VERB_RETRACT, 0, 1, 0};
    assert_int_equal(order_check(&order, retract), REFUSAL_NO_RETRACTOR);
    order_play(&order, (PuzzleMove){VERB_SHIFT, 2, .y = -1});
    order.tailor.retractors = 1;
    order_play(&order, retract);
    assert_int_equal(order.tailor.phase, PHASE_CUTTING);
    assert_int_equal(order.tailor.queue_count, 1);
    assert_int_equal(order.tailor.retractors, 1);
    assert_int_equal(order.tailor.belt.moves, 1);
}

TEST(shape_or_the_last_move_ends_the_round)
{
    Order order;
    order_deal(&order, 3, 1);
    order_play(&order, (PuzzleMove){VERB_FINISH});
    assert_int_equal(order.tailor.round, 1);
    lay_belt(&order, "21.3 .... .... 4...", -1);
    for (int i = 0; i < BELT_MOVES; i++) {
        assert_int_equal(order.tailor.round, 0);
        order_play(&order, (PuzzleMove){VERB_SHIFT, 0, .x = 1});
    }
    assert_int_equal(order.tailor.round, 1);
    assert_int_equal(tailor_rules.result(&order.tailor, &order.level).score, 0);
}

static const PuzzleMove undo = {VERB_UNDO};

TEST(undo_gives_back_moves_the_centring_bonus_and_the_retractor)
{
    Order order;
    lay_belt(&order, ".... .1.. ..2. .4.3", -1);
    order.tailor.retractors = 1;
    assert_int_equal(order_check(&order, undo), REFUSAL_NOTHING_TO_UNDO);
    order_play(&order, (PuzzleMove){VERB_SHIFT, 3, .x = -1});
    order_play(&order, (PuzzleMove){VERB_RETRACT, .x = 1, .y = 1});
    order_play(&order, (PuzzleMove){VERB_CENTRE});
    order_play(&order, undo);
    assert_belt(&order, ".... .12. .... 4.3.");
    assert_false(order.tailor.belt.centred);
    order_play(&order, undo);
    assert_int_equal(order.tailor.retractors, 1);
    assert_int_equal(order.tailor.belt.moves, 1);
    order_play(&order, undo);
    assert_belt(&order, ".... .1.. ..2. .4.3");
    assert_int_equal(order.tailor.belt.moves, 0);
    assert_int_equal(order_check(&order, undo), REFUSAL_NOTHING_TO_UNDO);
}

static void follow_hint(Order *order)
{
    PuzzleMove move;
    assert_true(tailor_rules.hint(&order->tailor, &order->level, &move));
    order_play(order, move);
}

TEST(undo_reaches_the_last_closed_pattern_and_no_further)
{
    Order order;
    order_deal(&order, 1, 1);
    while (order.tailor.queue_count == 0) {
        follow_hint(&order);
    }
    assert_int_equal(order_check(&order, undo), REFUSAL_NOTHING_TO_UNDO);
    while (order.tailor.phase == PHASE_CONVEYOR) {
        follow_hint(&order);
    }
    assert_int_equal(order_check(&order, undo), REFUSAL_UNDO_CONVEYOR);
}

static bool reload(Order *order, Faults *faults)
{
    char *text = fields_write(&tailor_schema, &order->tailor, (Catalogues){0}, JSON_ONE_LINE);
    const bool read =
        fields_read(&tailor_schema, &order->tailor, source_from_text("order.json", text), &(Reader){faults});
    free(text);
    return read;
}

TEST(undo_outlasts_a_save_unless_that_is_damaged)
{
    Order order;
    order_deal(&order, 5, 1);
    const Belt dealt = order.tailor.belt;
    follow_hint(&order);
    follow_hint(&order);
    Faults faults = {0};
    assert_true(reload(&order, &faults));
    Order damaged = order;
    order_play(&order, undo);
    order_play(&order, undo);
    assert_memory_equal(order.tailor.belt.cells, dealt.cells, sizeof dealt.cells);
    assert_int_equal(order.tailor.belt.way_count, dealt.way_count);
    damaged.tailor.log.moves[0].piece = BELT_MAX_COLUMNS;
    assert_false(reload(&damaged, &faults));
    assert_fault(&faults, "order.json:1:", "do not lead to this belt");
    faults_free(&faults);
}

static int hints_to_end_round(Order *order)
{
    int hints = 0;
    for (; order->tailor.phase == PHASE_CONVEYOR; hints++) {
        follow_hint(order);
    }
    assert_int_equal(order->tailor.queue_count, order->tailor.belt.patterns);
    return hints;
}

TEST(hints_go_the_short_way_round_the_belt)
{
    Order order;
    order_deal(&order, 5, 1);
    Order direct = order;
    const int dealt = hints_to_end_round(&direct);
    PuzzleMove shift = {VERB_SHIFT, .x = 1};
    while (order_check(&order, shift) != REFUSAL_NONE) {
        shift.piece++;
    }
    const int movable = order.tailor.belt.columns - __builtin_popcount(order.tailor.belt.solid[shift.piece]);
    for (int i = 0; i < movable - 1; i++) {
        order_play(&order, shift);
    }
    assert_in_range(hints_to_end_round(&order), 1, dealt + 1);
}

TEST(a_hint_finishes_what_the_player_has_nearly_done)
{
    /* The way back leads elsewhere, and far. */
    static const int8_t way_back[] = {1, 11, 2, 12, 1, 13};
    Order order;
    lay_belt(&order, "12.. .3.. ..4. ....", -1);
    order.tailor.belt.way_count = COUNT_OF(way_back);
    memcpy(order.tailor.belt.way_back, way_back, sizeof way_back);
    assert_int_equal(hints_to_end_round(&order), 2);
}

TEST(hints_close_every_pattern_after_any_wandering_and_never_take_longer_than_the_way_back)
{
    for (int seed = 0; seed < 44; seed++) {
        Order order;
        order_deal(&order, 1 + seed % 11, seed);
        Rng rng = {seed};
        while (order.tailor.phase == PHASE_CONVEYOR && order.tailor.belt.moves < seed % 20) {
            const int way = rng_percent(&rng, 50) ? 1 : -1;
            const bool row = rng_percent(&rng, 50);
            const PuzzleMove shift = {VERB_SHIFT, rng_below(&rng, 4), row ? way : 0, row ? 0 : way};
            if (order_check(&order, shift) == REFUSAL_NONE) {
                order_play(&order, shift);
            }
        }
        const int way_back = order.tailor.belt.way_count;
        assert_in_range(hints_to_end_round(&order), 0, way_back);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_wrap_and_slide_past_solid_pieces),
        cmocka_unit_test(center_costs_two_and_keeps_neighbours_together),
        cmocka_unit_test(a_closed_pattern_queues_and_earns_the_retractor),
        cmocka_unit_test(shape_or_the_last_move_ends_the_round),
        cmocka_unit_test(undo_gives_back_moves_the_centring_bonus_and_the_retractor),
        cmocka_unit_test(undo_reaches_the_last_closed_pattern_and_no_further),
        cmocka_unit_test(undo_outlasts_a_save_unless_that_is_damaged),
        cmocka_unit_test(hints_go_the_short_way_round_the_belt),
        cmocka_unit_test(a_hint_finishes_what_the_player_has_nearly_done),
        cmocka_unit_test(
            hints_close_every_pattern_after_any_wandering_and_never_take_longer_than_the_way_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
