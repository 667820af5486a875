#include "content/formula_steps.h"

#include <assert.h>
#include <stdlib.h>

Name name_of(const char *text)
{
    return (Name){text, hash_text(text)};
}

void scope_declare(Scope *scope, Name name, float value)
{
    LIST_PUSH(scope->variables, (Variable){name, value});
}

static bool scope_shows(const Scope *scope, int place)
{
    return place >= scope->frame || place < scope->global_count;
}

Variable *scope_find(const Scope *scope, Name name)
{
    for (int i = scope->variables.count - 1; i >= 0; i--) {
        if (scope->variables.items[i].name.key == name.key && scope_shows(scope, i)) {
            return &scope->variables.items[i];
        }
    }
    return NULL;
}

void scope_report_unknown(const Scope *scope, Name name, Where where, Faults *faults)
{
    LIST_OF(const char *) known = {0};
    for (int i = scope->variables.count - 1; i >= 0; i--) {
        if (scope_shows(scope, i)) {
            LIST_PUSH(known, scope->variables.items[i].name.text);
        }
    }
    faults_add_unknown(faults, where, "variable", name.text, known.items, known.count);
    free(known.items);
}

int formula_term_count(const Formula *formula)
{
    return formula->given ? formula->given->term_count : 0;
}

Name formula_name(const Formula *formula, int term)
{
    return formula->given->terms[term].name;
}

int formula_nameless_count(const Formula *formula)
{
    int count = 0;
    for (int term = 0; term < formula_term_count(formula); term++) {
        count += formula_name(formula, term).text == NULL;
    }
    return count;
}

float formula_term(const Formula *formula, int term, Scope *scope)
{
    const Term *sum = &formula->given->terms[term];
    float stack[FORMULA_MAX_STACK];
    float value = sum->constant;
    int top = 0;
    for (int index = 0; index < sum->step_count; index++) {
        const FormulaStep *step = &sum->steps[index];
        top -= step->argument_count;
        if (step->function) {
            value = step->function->apply(&stack[top], step->argument_count, &scope->rng);
        } else if (step->variable.text) {
            const Variable *variable = scope_find(scope, step->variable);
            assert(variable);
            value = variable->value;
        } else {
            value = step->number;
        }
        stack[top++] = value;
    }
    return value;
}

int formula_values(const Formula *formula, Scope *scope, float *values)
{
    const int outer_count = scope->variables.count;
    int count = 0;
    for (int term = 0; term < formula_term_count(formula); term++) {
        const Name name = formula_name(formula, term);
        const float value = formula_term(formula, term, scope);
        if (name.text) {
            scope_declare(scope, name, value);
        } else {
            values[count++] = value;
        }
    }
    scope->variables.count = outer_count;
    return count;
}

void formula_check_term(const Formula *formula, int term, const Scope *scope, Faults *faults)
{
    const Term *sum = &formula->given->terms[term];
    for (int index = 0; index < sum->step_count; index++) {
        const FormulaStep *step = &sum->steps[index];
        if (step->variable.text && !scope_find(scope, step->variable)) {
            scope_report_unknown(scope, step->variable, formula->given->where, faults);
        }
    }
}

bool mention_from_number(const Content *content, float number, Mention *mention)
{
    if (!(number <= -1 && number >= -2 * CONTENT_MAX_PER_KIND) || number != floorf(number)) {
        return false;
    }
    const int code = -1 - (int)number;
    mention->kind = code < CONTENT_MAX_PER_KIND ? KIND_MATERIAL : KIND_TEXTURE;
    mention->ref = (Ref)(code % CONTENT_MAX_PER_KIND);
    return mention->ref < content_count(content, mention->kind);
}
