/* A checker that is shown only what a player is, the clues and the labels over the dials, and that goes by
 * the locks' inscriptions. It shares no code with the dealers. */
#include "meanderley/direction.h"
#include "meanderley/mystery.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 1000 };

typedef struct Evidence {
    const Clue *clues;
    int count;
    const uint8_t *labels;
} Evidence;

typedef bool Checker(Evidence seen, const int *wheels);

static const Clue *clue_of_kind(Evidence seen, ClueKind kind)
{
    int index = 0;
    while (seen.clues[index].kind != kind) {
        assert_true(++index < seen.count);
    }
    return &seen.clues[index];
}

static bool check_echo(Evidence seen, const int *wheels)
{
    bool fits = true;
    for (const Clue *plate = seen.clues; fits && plate < seen.clues + seen.count; plate++) {
        fits = memchr(plate->plate, wheels[plate->number], PLATE_EMBLEMS) &&
               memchr(plate->plate, wheels[(plate->number + 2) % 3], PLATE_EMBLEMS);
    }
    return fits;
}

static bool check_tally(Evidence seen, const int *wheels)
{
    int left = 0;
    for (int wheel = 0; wheel < CODE_WHEELS && left == 0; wheel++) {
        left = wheels[wheel];
        for (int painting = 0; painting < seen.count; painting++) {
            left -= seen.clues[painting].painting[seen.labels[wheel] - FIRST_SUBJECT];
        }
    }
    return left == 0;
}

static bool check_clocks(Evidence seen, const int *wheels)
{
    const Clue *report = clue_of_kind(seen, CLUE_ERRORS);
    const int minutes = 60 * wheels[0] + 5 * wheels[1];
    unsigned found = 0;
    for (const Clue *clock = seen.clues; clock < seen.clues + seen.count; clock++) {
        const int ahead = clock->kind == CLUE_CLOCK ? (5 * clock->time - minutes + 720) % 720 : 0;
        found |= ahead == 5 * report->errors.fast ? 1 : 720 - ahead == 5 * report->errors.slow ? 2 : 0;
    }
    return found == 3;
}

static bool check_order(Evidence seen, const int *wheels)
{
    int matched = 0;
    for (const Clue *print = seen.clues; print < seen.clues + seen.count; print++) {
        for (int left = 0; left < FIGURINE_COUNT; left++) {
            for (int right = left + 1; right < FIGURINE_COUNT && wheels[left] == print->photograph.left;
                 right++) {
                matched += wheels[right] == print->photograph.right &&
                           (print->photograph.between < 0 || right - left - 1 == print->photograph.between);
            }
        }
    }
    return matched == seen.count;
}

static bool check_balance(Evidence seen, const int *wheels)
{
    int ounces[EMBLEM_COUNT] = {0};
    for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
        ounces[seen.labels[wheel]] = wheels[wheel];
    }
    int tilt = 0;
    for (const Clue *chart = seen.clues; tilt == 0 && chart < seen.clues + seen.count; chart++) {
        tilt = chart->pans[0].weight - chart->pans[1].weight;
        for (int i = 0; i < CODE_WHEELS; i++) {
            tilt += i < chart->pans[0].count ? ounces[chart->pans[0].emblems[i]] : 0;
            tilt -= i < chart->pans[1].count ? ounces[chart->pans[1].emblems[i]] : 0;
        }
    }
    return tilt == 0;
}

static bool check_trials(Evidence seen, const int *wheels)
{
    const unsigned used = 1U << wheels[0] | 1U << wheels[1] | 1U << wheels[2];
    bool fits = __builtin_popcount(used) == CODE_WHEELS;
    for (int row = 0; fits && row < seen.count * FACTS_PER_CLUE; row++) {
        const Attempt attempt = seen.clues[row / FACTS_PER_CLUE].attempts[row % FACTS_PER_CLUE];
        int discs = 0;
        int marks = 0;
        for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
            discs += attempt.emblems[wheel] == wheels[wheel];
            marks += (used >> attempt.emblems[wheel] & 1) != 0;
        }
        fits = discs == attempt.placed && marks == attempt.placed + attempt.misplaced;
    }
    return fits;
}

static bool check_quorum(Evidence seen, const int *wheels)
{
    unsigned up = 0;
    for (int lever = 0; lever < LEVER_COUNT; lever++) {
        up |= (unsigned)wheels[lever] << lever;
    }
    bool fits = true;
    for (int index = 0; fits && index < seen.count * FACTS_PER_CLUE; index++) {
        const Gauge gauge = seen.clues[index / FACTS_PER_CLUE].gauges[index % FACTS_PER_CLUE];
        fits = __builtin_popcount(gauge.levers & up) == gauge.raised;
    }
    return fits;
}

static bool check_grille(Evidence seen, const int *wheels)
{
    /* For each corner: its cell, and the steps along the edge that runs clockwise from it, and inwards. */
    static const int frames[4][3] = {{0, 1, 4}, {3, 4, -1}, {15, -1, -4}, {12, -4, 1}};
    const Clue *table = clue_of_kind(seen, CLUE_TABLE);
    const int *frame = frames[table->table.corner];
    bool fits = true;
    for (int wheel = 0; fits && wheel < CODE_WHEELS; wheel++) {
        const int hole = clue_of_kind(seen, CLUE_GRILLE)->holes[wheel];
        fits = table->table.digits[frame[0] + hole % 4 * frame[1] + hole / 4 * frame[2]] == wheels[wheel];
    }
    return fits;
}

static bool check_voyage(Evidence seen, const int *wheels)
{
    const uint8_t *isles = clue_of_kind(seen, CLUE_CHART)->chart;
    const uint8_t *home = memchr(isles, clue_of_kind(seen, CLUE_FIGURINE)->figurine, EMBLEM_COUNT);
    assert_non_null(home);
    int east = 12 + (int)(home - isles) % 4;
    int south = 12 + (int)(home - isles) / 4;
    bool fits = true;
    for (int leg = 0; fits && leg < CODE_WHEELS; leg++) {
        for (int move = 0; move < LEG_MOVES; move++) {
            const Direction arrow = clue_of_kind(seen, CLUE_LOG)->legs[leg][move];
            east += (arrow == EAST) - (arrow == WEST);
            south += (arrow == SOUTH) - (arrow == NORTH);
        }
        fits = isles[south % 3 * 4 + east % 4] == wheels[leg];
    }
    return fits;
}

/* There are too many tunes to try, so it tries every order of the scraps. */
static int count_tunes(Evidence seen, Setting *found)
{
    static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    int count = 0;
    for (int index = 0; index < COUNT_OF(orders); index++) {
        Setting tune = 0;
        bool joins = true;
        for (int scrap = 0; scrap < 3; scrap++) {
            const uint8_t *notes = seen.clues[orders[index][scrap]].notes;
            joins &= scrap == 0 || notes[0] == setting_wheel(tune, 2 * scrap);
            for (int note = 0; note < SCRAP_NOTES; note++) {
                tune = setting_with(tune, 2 * scrap + note, notes[note]);
            }
        }
        count += joins;
        *found = joins ? tune : *found;
    }
    return count;
}

static int count_answers(RiddleKind kind, Evidence seen, Setting *found)
{
    static Checker *const checkers[RIDDLE_KIND_COUNT] = {
        [RIDDLE_ECHO] = check_echo,     [RIDDLE_TALLY] = check_tally,     [RIDDLE_CLOCKS] = check_clocks,
        [RIDDLE_ORDER] = check_order,   [RIDDLE_BALANCE] = check_balance, [RIDDLE_TRIALS] = check_trials,
        [RIDDLE_QUORUM] = check_quorum, [RIDDLE_GRILLE] = check_grille,   [RIDDLE_VOYAGE] = check_voyage};
    if (kind == RIDDLE_SPLICE) {
        return count_tunes(seen, found);
    }
    const RiddleShape shape = riddle_shape(kind);
    int count = 0;
    for (int number = 0, rest = 0; rest == 0; number++) {
        int wheels[WHEELS_MAX];
        Setting setting = 0;
        rest = number;
        for (int wheel = 0; wheel < shape.wheels; wheel++, rest /= shape.range) {
            wheels[wheel] = rest % shape.range;
            setting = setting_with(setting, wheel, wheels[wheel]);
        }
        if (rest == 0 && riddle_allows(kind, setting) && checkers[kind](seen, wheels)) {
            *found = setting;
            count++;
        }
    }
    return count;
}

/* The game is asked nothing but whether what the checker found opens the lock. */
static Setting open_by_the_clues(Game *game, const Content *content, Ref ref)
{
    const LockDef *lock = content_lock(content, ref);
    const Riddle riddle = mystery_riddle(game, content, ref);
    Setting found = 0;
    if (count_answers(lock->riddle, (Evidence){riddle.clues, lock->clue_count, riddle.labels}, &found) != 1) {
        fail_msg("%s has not exactly one answer on the seed %s", lock->id, game->setup.seed);
    }
    game->casebook.locks[ref].places[LOCK_ITSELF] = game->at;
    if (!mystery_has_key(game, content, ref)) {
        game->held[game->held_count++] = (Held){lock->needs.item, 1};
    }
    assert_int_equal(game_apply(game, content, action_try(ref, found), NULL), REFUSAL_NONE);
    assert_true(game->casebook.locks[ref].open);
    assert_int_not_equal(found, riddle_at_rest(lock->riddle));
    return found;
}

TEST(every_lock_has_one_answer_which_opens_it_and_changes_with_the_seed)
{
    const Content *content = content_shipped();
    Game *game = memory_new(1, sizeof *game);
    Setting before[LOCKS_MAX] = {0};
    int repeats[LOCKS_MAX] = {0};
    unsigned kinds = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Setup setup = {.estate = content_find(content, KIND_ESTATE, DEFAULT_ESTATE)};
        snprintf(setup.seed, sizeof setup.seed, "%d", seed);
        game_start(game, content, &setup);
        for (int lock = 0; lock < content_count(content, KIND_LOCK); lock++) {
            const Setting answer = open_by_the_clues(game, content, (Ref)lock);
            repeats[lock] += answer == before[lock];
            before[lock] = answer;
            kinds |= 1U << content_lock(content, lock)->riddle;
            /* The levers have the fewest answers, fifty. */
            assert_in_range(repeats[lock], 0, SEEDS / 20);
        }
    }
    assert_int_equal(__builtin_popcount(kinds), RIDDLE_KIND_COUNT);
    free(game);
}

TEST(a_mechanism_allows_only_what_it_can_show)
{
    assert_true(riddle_allows(RIDDLE_TALLY, 0x909));
    assert_false(riddle_allows(RIDDLE_TALLY, 0x90a));
    assert_false(riddle_allows(RIDDLE_TALLY, 0x1909));
    assert_true(riddle_allows(RIDDLE_ORDER, 0x01234));
    assert_false(riddle_allows(RIDDLE_ORDER, 0x01233));
    assert_false(riddle_allows(RIDDLE_QUORUM, 0x000002));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lock_has_one_answer_which_opens_it_and_changes_with_the_seed),
        cmocka_unit_test(a_mechanism_allows_only_what_it_can_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
