/* The contract that every puzzle keeps, on every shipped level. */
#include "meanderley/puzzle.h"
#include "meanderley/rng.h"
#include "support/testing.h"

#include <stdlib.h>

enum { MAX_STEPS = 100000, RANDOM_MOVES = 600 };

typedef struct Trial {
    const PuzzleRules *rules;
    const void *level;
    void *state;
} Trial;

static uint64_t hash_of(const Trial *trial)
{
    return fields_hash(trial->rules->state_schema, trial->state, content_catalogues(content_shipped()));
}

/* A new value on the heap, read from what `value` writes. */
static void *through_json(const Schema *schema, const void *value)
{
    Faults faults = {0};
    const Reader reader = {&faults, NULL, content_catalogues(content_shipped())};
    char *json = fields_write(schema, value, reader.catalogues, JSON_ONE_LINE);
    void *copy = memory_new(1, schema->size);
    assert_true(fields_read(schema, copy, source_from_text("state.json", json), &reader));
    assert_int_equal(fields_hash(schema, copy, reader.catalogues),
                     fields_hash(schema, value, reader.catalogues));
    free(json);
    return copy;
}

static void follow_hints(Trial *trial)
{
    const PuzzleRules *rules = trial->rules;
    Events events = {0};
    for (int step = 0; rules->status(trial->state, trial->level) == PUZZLE_PLAYING; step++) {
        assert_true(step < MAX_STEPS);
        events.count = 0;
        PuzzleMove hinted;
        if (!rules->hint(trial->state, trial->level, &hinted)) {
            assert_non_null(rules->tick);
            rules->tick(trial->state, trial->level, &events);
            continue;
        }
        PuzzleMove *move = through_json(&puzzle_move_schema, &hinted);
        assert_int_equal(rules->check(trial->state, trial->level, *move), REFUSAL_NONE);
        rules->apply(trial->state, trial->level, *move, &events);
        free(move);
        void *loaded = through_json(rules->state_schema, trial->state);
        free(trial->state);
        trial->state = loaded;
    }
    assert_int_equal(rules->status(trial->state, trial->level), PUZZLE_SOLVED);
    assert_non_null(events_find(&events, EVENT_PUZZLE_SOLVED));
    assert_false(rules->hint(trial->state, trial->level, &(PuzzleMove){0}));
}

static int16_t random_operand(Rng *rng)
{
    return (int16_t)(rng_percent(rng, 95) ? rng_between(rng, -1, 32)
                                          : rng_between(rng, INT16_MIN, INT16_MAX));
}

static void blunder_then_follow_hints(Trial *trial)
{
    Rng rng = rng_stream(hash_of(trial), 0, 0);
    int made = 0;
    PuzzleMove usual = {0};
    trial->rules->hint(trial->state, trial->level, &usual);
    for (int i = 0; i < RANDOM_MOVES; i++) {
        PuzzleMove move = {rng_percent(&rng, 70) ? (i % 2 ? usual.verb : 0)
                                                 : rng_below(&rng, VERB_COUNT + 1)};
        move.piece = random_operand(&rng);
        move.x = random_operand(&rng);
        move.y = random_operand(&rng);
        move.value = random_operand(&rng);
        if (trial->rules->check(trial->state, trial->level, move) == REFUSAL_NONE) {
            trial->rules->apply(trial->state, trial->level, move, NULL);
            made++;
        }
    }
    assert_true(made > 0);
    follow_hints(trial);
}

static void deal_again(Trial *trial)
{
    const uint64_t first = hash_of(trial);
    trial->rules->start(trial->state, trial->level, 2);
    assert_int_not_equal(hash_of(trial), first);
    trial->rules->start(trial->state, trial->level, 1);
    assert_int_equal(hash_of(trial), first);
}

static void for_every_level(void (*test)(Trial *trial))
{
    const Content *content = content_shipped();
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        const PuzzleRules *rules = puzzle_rules(kind);
        assert_int_not_equal(content_find(content, rules->level_kind, rules->default_level), NO_REF);
        for (int i = 0; i < content_count(content, rules->level_kind); i++) {
            Trial trial = {rules, content_definition(content, rules->level_kind, (Ref)i),
                           memory_new(1, rules->state_schema->size)};
            rules->start(trial.state, trial.level, 1);
            assert_int_equal(rules->status(trial.state, trial.level), PUZZLE_PLAYING);
            test(&trial);
            free(trial.state);
        }
    }
}

TEST(following_hints_solves_it)
{
    for_every_level(follow_hints);
}

TEST(any_move_is_safe_to_try_and_hints_recover)
{
    for_every_level(blunder_then_follow_hints);
}

TEST(the_seed_decides_the_deal)
{
    for_every_level(deal_again);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_hints_solves_it),
        cmocka_unit_test(any_move_is_safe_to_try_and_hints_recover),
        cmocka_unit_test(the_seed_decides_the_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
