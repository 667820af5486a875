#include "content/formula_steps.h"

#define RADIANS_PER_DEGREE 0.017453292519943295

/* Defines a function of the arguments `x`. */
#define ARITHMETIC(name, result)                                   \
    static float apply_##name(const float *x, int count, Rng *rng) \
    {                                                              \
        (void)count;                                               \
        (void)rng;                                                 \
        return (float)(result);                                    \
    }

static float limit(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

static float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static float ease(float share)
{
    return share * share * (3 - 2 * share);
}

static float fold(float (*choose)(float, float), const float *values, int count)
{
    float chosen = values[0];
    for (int i = 1; i < count; i++) {
        chosen = choose(chosen, values[i]);
    }
    return chosen;
}

static float wrap(float value, float period)
{
    return value - period * floorf(value / period);
}

static float nth(float place, const float *values, int count)
{
    return values[(int)limit(wrap(floorf(place), (float)count), 0, (float)count - 1)];
}

static float blend(float from, float to, float share)
{
    float colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const float unit = (float)(1 << shift);
        const float channel = mix(wrap(floorf(from / unit), 256), wrap(floorf(to / unit), 256), share);
        colour += roundf(limit(channel, 0, 255)) * unit;
    }
    return colour;
}

/* Value noise: random heights at whole coordinates, eased between. */
static float noise(const float *point, int dimensions)
{
    float sum = 0;
    for (int corner = 0; corner < 1 << dimensions; corner++) {
        uint64_t hash = 0;
        float weight = 1;
        for (int axis = 0; axis < dimensions; axis++) {
            const int side = corner >> axis & 1;
            const float place = limit(point[axis], -1e6F, 1e6F);
            const float share = ease(place - floorf(place));
            hash = hash_mix(hash, (uint64_t)((int64_t)floorf(place) + side));
            weight *= side ? share : 1 - share;
        }
        sum += weight * rng_real(&(Rng){hash}, -1, 1);
    }
    return sum;
}

ARITHMETIC(or, x[0] != 0 || x[1] != 0)
ARITHMETIC(and, x[0] != 0 && x[1] != 0)
ARITHMETIC(equal, x[0] == x[1])
ARITHMETIC(unequal, x[0] != x[1])
ARITHMETIC(at_most, x[0] <= x[1])
ARITHMETIC(at_least, x[0] >= x[1])
ARITHMETIC(less, x[0] < x[1])
ARITHMETIC(more, x[0] > x[1])
ARITHMETIC(add, x[0] + x[1])
ARITHMETIC(subtract, x[0] - x[1])
ARITHMETIC(multiply, x[0] * x[1])
ARITHMETIC(divide, x[0] / x[1])
ARITHMETIC(remainder, wrap(x[0], x[1]))
ARITHMETIC(power, powf(x[0], x[1]))
ARITHMETIC(negate, -x[0])
ARITHMETIC(not, x[0] == 0)
ARITHMETIC(choose, x[0] != 0 ? x[1] : x[2])
ARITHMETIC(sin, sin(x[0] * RADIANS_PER_DEGREE))
ARITHMETIC(cos, cos(x[0] * RADIANS_PER_DEGREE))
ARITHMETIC(tan, tan(x[0] * RADIANS_PER_DEGREE))
ARITHMETIC(atan, atan2f(x[0], x[1]) / RADIANS_PER_DEGREE)
ARITHMETIC(sqrt, sqrtf(x[0]))
ARITHMETIC(abs, fabsf(x[0]))
ARITHMETIC(sign, (x[0] > 0) - (x[0] < 0))
ARITHMETIC(floor, floorf(x[0]))
ARITHMETIC(ceil, ceilf(x[0]))
ARITHMETIC(round, roundf(x[0]))
ARITHMETIC(min, fold(fminf, x, count))
ARITHMETIC(max, fold(fmaxf, x, count))
ARITHMETIC(clamp, limit(x[0], x[1], x[2]))
ARITHMETIC(mix, mix(x[0], x[1], x[2]))
ARITHMETIC(smooth, ease(limit((x[2] - x[0]) / (x[1] - x[0]), 0, 1)))
ARITHMETIC(nth, nth(x[0], x + 1, count - 1))
ARITHMETIC(blend, blend(x[0], x[1], x[2]))
ARITHMETIC(noise, noise(x, count))
ARITHMETIC(rand, rng_real(rng, x[0], x[1]))
ARITHMETIC(dice, floorf(rng_real(rng, 0, x[0])))
ARITHMETIC(chance, rng_real(rng, 0, 1) < x[0])
ARITHMETIC(pick, x[rng_below(rng, count)])

enum { MANY = 32 };

const FormulaFunction formula_functions[] = {
    {"||", 2, 2, apply_or, 1},       {"&&", 2, 2, apply_and, 2},
    {"==", 2, 2, apply_equal, 3},    {"!=", 2, 2, apply_unequal, 3},
    {"<=", 2, 2, apply_at_most, 3},  {">=", 2, 2, apply_at_least, 3},
    {"<", 2, 2, apply_less, 3},      {">", 2, 2, apply_more, 3},
    {"+", 2, 2, apply_add, 4},       {"-", 2, 2, apply_subtract, 4},
    {"*", 2, 2, apply_multiply, 5},  {"/", 2, 2, apply_divide, 5},
    {"%", 2, 2, apply_remainder, 5}, {"pow", 2, 2, apply_power},
    {"negate", 1, 1, apply_negate},  {"not", 1, 1, apply_not},
    {"if", 3, 3, apply_choose},      {"sin", 1, 1, apply_sin},
    {"cos", 1, 1, apply_cos},        {"tan", 1, 1, apply_tan},
    {"atan", 2, 2, apply_atan},      {"sqrt", 1, 1, apply_sqrt},
    {"abs", 1, 1, apply_abs},        {"sign", 1, 1, apply_sign},
    {"floor", 1, 1, apply_floor},    {"ceil", 1, 1, apply_ceil},
    {"round", 1, 1, apply_round},    {"min", 2, MANY, apply_min},
    {"max", 2, MANY, apply_max},     {"clamp", 3, 3, apply_clamp},
    {"mix", 3, 3, apply_mix},        {"smooth", 3, 3, apply_smooth},
    {"nth", 2, MANY, apply_nth},     {"blend", 3, 3, apply_blend},
    {"noise", 1, 3, apply_noise},    {"rand", 2, 2, apply_rand},
    {"dice", 1, 1, apply_dice},      {"chance", 1, 1, apply_chance},
    {"pick", 1, MANY, apply_pick},   {NULL},
};
