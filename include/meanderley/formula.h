/* Formulas: lists of sums such as "half = w / 2, -half, rand(0, .1)". Commas or semicolons part the terms,
 * and a term may have a name. docs/scenes.md lists the operators and functions. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/rng.h"

typedef struct Name {
    const char *text; /* NULL for no name */
    uint64_t key;     /* hash_text(text) */
} Name;

typedef struct Term {
    Name name;
    const struct FormulaStep *steps; /* in postfix order */
    int step_count;                  /* 0 for a constant, as most terms are */
    float constant;
} Term;

typedef struct FormulaText {
    Where where;
    const Term *terms;
    int term_count;
} FormulaText;

/* Text, or a bare JSON number, which is one nameless term. It is small, since a part has forty. */
typedef struct Formula {
    const FormulaText *given; /* NULL if it is absent */
} Formula;

extern const Codec formula_codec;

typedef struct Variable {
    Name name;
    float value;
} Variable;

/* A stack of variables. The first `global_count` can always be seen; of the rest, those from `frame` on. Zero
 * is empty; release it with free(scope.variables.items). */
typedef struct Scope {
    LIST_OF(Variable) variables;
    int global_count, frame;
    Rng rng;
} Scope;

Name name_of(const char *text);
void scope_declare(Scope *scope, Name name, float value);

/* The newest that can be seen, or NULL. Valid until the next declaration. */
Variable *scope_find(const Scope *scope, Name name);

int formula_term_count(const Formula *formula);
int formula_nameless_count(const Formula *formula);
Name formula_name(const Formula *formula, int term);

/* Every variable that the term reads must be in `scope`: see formula_check_term. */
float formula_term(const Formula *formula, int term, Scope *scope);

/* Works out the terms in order. Named ones serve those that follow and are then forgotten; nameless ones go
 * to `values`, which has room for formula_nameless_count. Returns how many that is. */
int formula_values(const Formula *formula, Scope *scope, float *values);

/* Reports each variable that the term reads and `scope` lacks. */
void formula_check_term(const Formula *formula, int term, const Scope *scope, Faults *faults);
void scope_report_unknown(const Scope *scope, Name name, Where where, Faults *faults);

/* "#rrggbb" is the number 0xrrggbb, and "@id" a negative number that stands for a material or a texture. */
typedef struct Mention {
    ContentKind kind;
    Ref ref;
} Mention;

static inline float mention_to_number(Mention mention)
{
    return (float)(-1 - mention.ref - (mention.kind == KIND_TEXTURE ? CONTENT_MAX_PER_KIND : 0));
}

/* False if `number` stands for nothing in `content`. */
bool mention_from_number(const Content *content, float number, Mention *mention);
