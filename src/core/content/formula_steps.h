/* What a formula is compiled to. */
#pragma once

#include "meanderley/formula.h"

#include <math.h>

enum { FORMULA_MAX_STACK = 64 };

typedef float (*Arithmetic)(const float *arguments, int count, Rng *rng);

typedef struct FormulaFunction {
    const char *name;
    int least, most; /* arguments */
    Arithmetic apply;
    int precedence; /* above 0 for an operator that stands between its two arguments */
} FormulaFunction;

/* Ends with a nameless one. Of two operators that begin alike, the longer comes first. */
extern const FormulaFunction formula_functions[];

/* Calls `function` if there is one; otherwise pushes `variable` if there is one; otherwise pushes `number`.
 */
typedef struct FormulaStep {
    const FormulaFunction *function;
    Name variable;
    float number;
    int argument_count;
} FormulaStep;
