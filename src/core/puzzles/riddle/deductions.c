/* Riddles whose clues are true remarks on the answer, drawn by lot and kept only if no other answer fits
 * them. */
#include "puzzles/riddle/dealers.h"

typedef bool Fits(const Riddle *riddle, Setting setting);

static bool has_one_answer(const Riddle *riddle, RiddleKind kind, Fits *fits)
{
    const RiddleShape shape = riddle_shape(kind);
    Setting setting = 0;
    for (int wheel = 0; wheel < shape.wheels;) {
        if (setting != riddle->answer && fits(riddle, setting) && riddle_allows(kind, setting)) {
            return false;
        }
        for (wheel = 0; wheel < shape.wheels && setting_wheel(setting, wheel) == shape.range - 1; wheel++) {
            setting = setting_with(setting, wheel, 0);
        }
        setting += 1U << (4 * wheel);
    }
    return true;
}

enum { CLOCK_COUNT = 3 };

static bool time_fits(const Riddle *riddle, Setting setting)
{
    const int time = setting_wheel(setting, 0) * DIAL_MARKS + setting_wheel(setting, 1);
    const Clue *card = &riddle->clues[CLOCK_COUNT];
    bool fast = false;
    bool slow = false;
    for (const Clue *clock = riddle->clues; clock < card; clock++) {
        fast |= clock->time == (time + card->errors.fast) % DIAL_TIMES;
        slow |= (clock->time + card->errors.slow) % DIAL_TIMES == time;
    }
    return fast && slow;
}

/* The broken clock stands near the others, so that it cannot be told at a glance. */
bool deal_clocks(Riddle *riddle, Rng *rng)
{
    const int time = rng_below(rng, DIAL_TIMES);
    const int fast = rng_between(rng, 2, 9);
    const int slow = rng_between(rng, 2, 9);
    const int errors[CLOCK_COUNT] = {fast, -slow, rng_between(rng, -18, 18)};
    for (int clock = 0; clock < CLOCK_COUNT; clock++) {
        riddle->clues[clock] =
            (Clue){CLUE_CLOCK, .time = (uint8_t)((time + errors[clock] + DIAL_TIMES) % DIAL_TIMES)};
    }
    rng_shuffle(rng, riddle->clues, CLOCK_COUNT, sizeof(Clue));
    riddle->clues[CLOCK_COUNT] = (Clue){CLUE_ERRORS, .errors = {(uint8_t)fast, (uint8_t)slow}};
    riddle->answer = setting_with(setting_with(0, 0, time / DIAL_MARKS), 1, time % DIAL_MARKS);
    return errors[2] != 0 && errors[2] != fast && errors[2] != -slow &&
           has_one_answer(riddle, RIDDLE_CLOCKS, time_fits);
}

static bool order_fits(const Riddle *riddle, Setting setting)
{
    int places[FIGURINE_COUNT] = {0};
    for (int place = 0; place < FIGURINE_COUNT; place++) {
        places[setting_wheel(setting, place)] = place;
    }
    bool fits = true;
    for (const Clue *clue = riddle->clues; fits && clue->kind == CLUE_PHOTOGRAPH; clue++) {
        const int between = places[clue->photograph.right] - places[clue->photograph.left] - 1;
        fits = between >= 0 && (clue->photograph.between == SOME_GAP || clue->photograph.between == between);
    }
    return fits;
}

bool deal_order(Riddle *riddle, Rng *rng)
{
    uint8_t shelf[FIGURINE_COUNT];
    rng_permutation(rng, shelf, FIGURINE_COUNT);
    riddle->answer = setting_of(shelf, FIGURINE_COUNT);
    unsigned shown = 0;
    for (int clue = 0; clue < riddle_shape(RIDDLE_ORDER).clue_count; clue++) {
        const int between = rng_below(rng, 3);
        const int left = rng_below(rng, FIGURINE_COUNT - 1 - between);
        const int right = left + between + 1;
        const bool torn = clue == 0;
        shown |= 1U << left | 1U << right;
        riddle->clues[clue] = (Clue){
            CLUE_PHOTOGRAPH, .photograph = {shelf[left], shelf[right], (int16_t)(torn ? SOME_GAP : between)}};
    }
    return __builtin_popcount(shown) >= FIGURINE_COUNT - 1 &&
           has_one_answer(riddle, RIDDLE_ORDER, order_fits);
}

static int pan_weight(const Riddle *riddle, Pan pan, Setting setting)
{
    int weight = pan.weight;
    for (int i = 0; i < pan.count; i++) {
        for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
            weight += pan.emblems[i] == riddle->labels[wheel] ? setting_wheel(setting, wheel) : 0;
        }
    }
    return weight;
}

static bool weights_fit(const Riddle *riddle, Setting setting)
{
    bool fits = true;
    for (const Clue *clue = riddle->clues; fits && clue->kind == CLUE_BALANCE; clue++) {
        fits = pan_weight(riddle, clue->pans[0], setting) == pan_weight(riddle, clue->pans[1], setting);
    }
    return fits;
}

/* Each weighing has two of the three things. The first two have the same pair, which gives a way in. */
bool deal_balance(Riddle *riddle, Rng *rng)
{
    uint8_t emblems[EMBLEM_COUNT];
    uint8_t weights[9];
    uint8_t wheels[CODE_WHEELS];
    rng_permutation(rng, emblems, EMBLEM_COUNT);
    rng_permutation(rng, weights, COUNT_OF(weights));
    rng_permutation(rng, wheels, CODE_WHEELS);
    for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
        riddle->labels[wheel] = emblems[wheel];
        riddle->answer = setting_with(riddle->answer, wheel, weights[wheel] + 1);
    }
    for (int weighing = 0; weighing < CODE_WHEELS; weighing++) {
        Clue *clue = &riddle->clues[weighing];
        clue->kind = CLUE_BALANCE;
        for (int count = rng_between(rng, 1, 2); count > 0; count--) {
            clue->pans[0].emblems[clue->pans[0].count++] = emblems[wheels[weighing]];
        }
        Pan *pan = &clue->pans[rng_below(rng, 2)];
        pan->emblems[pan->count++] = emblems[wheels[weighing == 1 ? 0 : 1]];
        const int excess = pan_weight(riddle, clue->pans[0], riddle->answer) -
                           pan_weight(riddle, clue->pans[1], riddle->answer);
        clue->pans[excess > 0].weight = (uint8_t)(excess > 0 ? excess : -excess);
    }
    rng_shuffle(rng, riddle->clues, CODE_WHEELS, sizeof(Clue));
    return has_one_answer(riddle, RIDDLE_BALANCE, weights_fit);
}

static Attempt marked(Attempt attempt, Setting code)
{
    attempt.placed = attempt.misplaced = 0;
    for (int tried = 0; tried < CODE_WHEELS; tried++) {
        for (int wheel = 0; wheel < CODE_WHEELS; wheel++) {
            const bool same = attempt.emblems[tried] == setting_wheel(code, wheel);
            attempt.placed += same && tried == wheel;
            attempt.misplaced += same && tried != wheel;
        }
    }
    return attempt;
}

static bool code_fits(const Riddle *riddle, Setting code)
{
    bool fits = setting_wheel(code, 0) != setting_wheel(code, 1) &&
                setting_wheel(code, 1) != setting_wheel(code, 2) &&
                setting_wheel(code, 0) != setting_wheel(code, 2);
    for (const Clue *clue = riddle->clues; fits && clue->kind == CLUE_SLATE; clue++) {
        for (const Attempt *attempt = clue->attempts; attempt < clue->attempts + FACTS_PER_CLUE; attempt++) {
            const Attempt result = marked(*attempt, code);
            fits &= result.placed == attempt->placed && result.misplaced == attempt->misplaced;
        }
    }
    return fits;
}

bool deal_trials(Riddle *riddle, Rng *rng)
{
    const RiddleShape shape = riddle_shape(RIDDLE_TRIALS);
    uint8_t emblems[EMBLEM_COUNT];
    rng_permutation(rng, emblems, shape.range);
    riddle->answer = setting_of(emblems, CODE_WHEELS);
    bool all_far_off = true;
    for (int fact = 0; fact < shape.clue_count * FACTS_PER_CLUE; fact++) {
        rng_permutation(rng, emblems, shape.range);
        const Attempt attempt = marked((Attempt){{emblems[0], emblems[1], emblems[2]}}, riddle->answer);
        riddle->clues[fact / FACTS_PER_CLUE].kind = CLUE_SLATE;
        riddle->clues[fact / FACTS_PER_CLUE].attempts[fact % FACTS_PER_CLUE] = attempt;
        all_far_off &= attempt.placed < 2 && attempt.placed + attempt.misplaced < CODE_WHEELS;
    }
    return all_far_off && has_one_answer(riddle, RIDDLE_TRIALS, code_fits);
}

static int raised_among(unsigned levers, Setting setting)
{
    int raised = 0;
    for (int lever = 0; lever < LEVER_COUNT; lever++) {
        raised += levers >> lever & 1 ? setting_wheel(setting, lever) : 0;
    }
    return raised;
}

static bool levers_fit(const Riddle *riddle, Setting setting)
{
    bool fits = true;
    for (const Clue *clue = riddle->clues; fits && clue->kind == CLUE_WIRING; clue++) {
        for (const Gauge *gauge = clue->gauges; gauge < clue->gauges + FACTS_PER_CLUE; gauge++) {
            fits &= raised_among(gauge->levers, setting) == gauge->raised;
        }
    }
    return fits;
}

/* Exactly one gauge reads all or none, which is the thread to pull. */
bool deal_quorum(Riddle *riddle, Rng *rng)
{
    uint8_t levers[LEVER_COUNT];
    rng_permutation(rng, levers, LEVER_COUNT);
    for (int raised = rng_between(rng, 2, 4); raised > 0; raised--) {
        riddle->answer = setting_with(riddle->answer, levers[raised], 1);
    }
    int giveaways = 0;
    uint64_t groups = 0;
    const int facts = riddle_shape(RIDDLE_QUORUM).clue_count * FACTS_PER_CLUE;
    for (int fact = 0; fact < facts; fact++) {
        rng_permutation(rng, levers, LEVER_COUNT);
        const unsigned group = 1U << levers[0] | 1U << levers[1] | 1U << levers[rng_between(rng, 1, 2)];
        const int raised = raised_among(group, riddle->answer);
        riddle->clues[fact / FACTS_PER_CLUE].kind = CLUE_WIRING;
        riddle->clues[fact / FACTS_PER_CLUE].gauges[fact % FACTS_PER_CLUE] =
            (Gauge){(uint8_t)group, (uint8_t)raised};
        giveaways += raised == 0 || raised == __builtin_popcount(group);
        groups |= (uint64_t)1 << group;
    }
    return giveaways == 1 && __builtin_popcountll(groups) == facts &&
           has_one_answer(riddle, RIDDLE_QUORUM, levers_fit);
}
