/* Compiles a formula's text, by recursive descent. */
#include "content/formula_steps.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NESTING = 40, MAX_TERMS = 1024, QUOTED_BYTES = 24 };

static const char word_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

typedef struct Parser {
    const char *at;
    Where where;
    const Reader *reader;
    LIST_OF(FormulaStep) steps;
    int nesting, stack;
    bool failed;
} Parser;

static void parse_choice(Parser *parser);

static void expected(Parser *parser, const char *what)
{
    if (parser->failed) {
        return;
    }
    parser->failed = true;
    if (*parser->at == '\0') {
        faults_add(parser->reader->faults, parser->where, "expected %s at the end of the formula", what);
        return;
    }
    int length = (int)MIN(strlen(parser->at), (size_t)QUOTED_BYTES);
    while ((parser->at[length] & 0xc0) == 0x80) {
        length++;
    }
    faults_add(parser->reader->faults, parser->where, "expected %s before \"%.*s\"", what, length,
               parser->at);
}

static void skip_spaces(Parser *parser)
{
    while (*parser->at == ' ' || *parser->at == '\t' || *parser->at == '\n') {
        parser->at++;
    }
}

static bool take(Parser *parser, const char *token)
{
    skip_spaces(parser);
    if (parser->failed || *parser->at != *token || strncmp(parser->at, token, strlen(token)) != 0) {
        return false;
    }
    parser->at += strlen(token);
    return true;
}

static void require(Parser *parser, const char *token, const char *what)
{
    if (!take(parser, token)) {
        expected(parser, what);
    }
}

static size_t word_length(const char *text)
{
    return isdigit((unsigned char)*text) ? 0 : strspn(text, word_letters);
}

static const char *take_word(Parser *parser, size_t length)
{
    char *word = arena_new(parser->reader->arena, length + 1, 1);
    memcpy(word, parser->at, length);
    parser->at += length;
    return word;
}

static bool is_number(const FormulaStep *step)
{
    return !step->function && !step->variable.text;
}

static void emit(Parser *parser, FormulaStep step)
{
    LIST_PUSH(parser->steps, step);
    parser->stack += 1 - step.argument_count;
    if (parser->stack > FORMULA_MAX_STACK) {
        expected(parser, "a simpler formula");
    }
}

static void emit_call(Parser *parser, const char *name, int count)
{
    if (parser->failed) {
        return;
    }
    LIST_OF(const char *) known = {0};
    const FormulaFunction *function = formula_functions;
    for (; function->name && strcmp(function->name, name) != 0; function++) {
        LIST_PUSH(known, function->name);
    }
    parser->failed = !function->name || count < function->least || count > function->most;
    if (!function->name) {
        faults_add_unknown(parser->reader->faults, parser->where, "function", name, known.items, known.count);
    } else if (parser->failed) {
        faults_add(parser->reader->faults, parser->where, "%s() cannot take %d argument%s", name, count,
                   count == 1 ? "" : "s");
    } else {
        emit(parser, (FormulaStep){.function = function, .argument_count = count});
    }
    free(known.items);
}

/* By hand, since strtod heeds the locale. */
static void parse_number(Parser *parser)
{
    double value = 0;
    double divisor = 1;
    for (; isdigit((unsigned char)*parser->at); parser->at++) {
        value = value * 10 + (*parser->at - '0');
    }
    if (*parser->at == '.') {
        for (parser->at++; isdigit((unsigned char)*parser->at); parser->at++) {
            value = value * 10 + (*parser->at - '0');
            divisor *= 10;
        }
    }
    emit(parser, (FormulaStep){.number = (float)(value / divisor)});
}

static void parse_colour(Parser *parser)
{
    if (strspn(parser->at, "0123456789abcdefABCDEF") != 6) {
        expected(parser, "six hexadecimal digits");
        return;
    }
    emit(parser, (FormulaStep){.number = (float)strtol(take_word(parser, 6), NULL, 16)});
}

static void parse_mention(Parser *parser)
{
    const char *id = take_word(parser, strspn(parser->at, word_letters));
    const Catalogue *kinds = parser->reader->catalogues.kinds;
    Mention mention = {KIND_MATERIAL, catalogue_find(&kinds[KIND_MATERIAL], id)};
    if (mention.ref == NO_REF) {
        mention = (Mention){KIND_TEXTURE, catalogue_find(&kinds[KIND_TEXTURE], id)};
    }
    if (mention.ref == NO_REF) {
        faults_add_unknown(parser->reader->faults, parser->where, "material or texture", id,
                           kinds[KIND_TEXTURE].ids, kinds[KIND_TEXTURE].count);
        parser->failed = true;
    }
    emit(parser, (FormulaStep){.number = mention_to_number(mention)});
}

static void parse_word(Parser *parser)
{
    const char *word = take_word(parser, word_length(parser->at));
    if (!take(parser, "(")) {
        emit(parser, (FormulaStep){.variable = name_of(word)});
        return;
    }
    int count = 0;
    do {
        parse_choice(parser);
        count++;
    } while (take(parser, ","));
    require(parser, ")", "a closing bracket");
    emit_call(parser, word, count);
}

static void parse_atom(Parser *parser)
{
    if (take(parser, "(")) {
        parse_choice(parser);
        require(parser, ")", "a closing bracket");
    } else if (take(parser, "#")) {
        parse_colour(parser);
    } else if (take(parser, "@")) {
        parse_mention(parser);
    } else if (isdigit((unsigned char)parser->at[*parser->at == '.'])) {
        parse_number(parser);
    } else if (word_length(parser->at) > 0) {
        parse_word(parser);
    } else {
        expected(parser, "a number or a name");
    }
}

static void parse_nested(Parser *parser, void (*parse)(Parser *))
{
    if (++parser->nesting > MAX_NESTING) {
        expected(parser, "a simpler formula");
    }
    if (!parser->failed) {
        parse(parser);
    }
    parser->nesting--;
}

static void parse_signed(Parser *parser)
{
    if (take(parser, "-")) {
        parse_nested(parser, parse_signed);
        FormulaStep *last = parser->failed ? NULL : &parser->steps.items[parser->steps.count - 1];
        if (last && is_number(last)) {
            last->number = -last->number;
        } else {
            emit_call(parser, "negate", 1);
        }
    } else if (take(parser, "!")) {
        parse_nested(parser, parse_signed);
        emit_call(parser, "not", 1);
    } else {
        parse_nested(parser, parse_atom);
        if (take(parser, "^")) {
            parse_nested(parser, parse_signed);
            emit_call(parser, "pow", 2);
        }
    }
}

static const FormulaFunction *take_operator(Parser *parser, int least_precedence)
{
    /* Most terms are one number, and there are a hundred thousand. */
    if (*parser->at == ',' || *parser->at == ';' || *parser->at == '\0') {
        return NULL;
    }
    for (const FormulaFunction *function = formula_functions; function->name; function++) {
        if (function->precedence >= least_precedence && take(parser, function->name)) {
            return function;
        }
    }
    return NULL;
}

static void parse_operators(Parser *parser, int least_precedence)
{
    parse_signed(parser);
    for (const FormulaFunction *found; (found = take_operator(parser, least_precedence));) {
        parse_operators(parser, found->precedence + 1);
        emit_call(parser, found->name, 2);
    }
}

static void parse_choice(Parser *parser)
{
    parse_operators(parser, 1);
    if (take(parser, "?")) {
        parse_nested(parser, parse_choice);
        require(parser, ":", "a colon");
        parse_nested(parser, parse_choice);
        emit_call(parser, "if", 3);
    }
}

static Name take_name(Parser *parser)
{
    skip_spaces(parser);
    const size_t length = word_length(parser->at);
    const char *after = parser->at + length + strspn(parser->at + length, " ");
    if (length == 0 || after[0] != '=' || after[1] == '=') {
        return (Name){0};
    }
    const Name name = name_of(take_word(parser, length));
    parser->at = after + 1;
    return name;
}

static Term parse_term(Parser *parser)
{
    const Name name = take_name(parser);
    parser->steps.count = 0;
    parser->stack = 0;
    parse_choice(parser);
    if (parser->steps.count == 1 && is_number(parser->steps.items)) {
        return (Term){name, .constant = parser->steps.items[0].number};
    }
    FormulaStep *steps = arena_new(parser->reader->arena, parser->steps.count, sizeof *steps);
    for (int i = 0; i < parser->steps.count; i++) {
        steps[i] = parser->steps.items[i];
    }
    return (Term){name, steps, parser->steps.count};
}

static Formula formula_of(const Term *terms, int count, Where where, Arena *arena)
{
    FormulaText *text = arena_new(arena, 1, sizeof *text);
    *text = (FormulaText){where, memcpy(arena_new(arena, count, sizeof *terms), terms, count * sizeof *terms),
                          count};
    return (Formula){text};
}

static void formula_from_text(void *value, const char *source, Where where, const Reader *reader)
{
    Parser parser = {.at = source, .where = where, .reader = reader};
    LIST_OF(Term) terms = {0};
    do {
        LIST_PUSH(terms, parse_term(&parser));
    } while (take(&parser, ",") || take(&parser, ";"));
    if (*parser.at != '\0') {
        expected(&parser, "an operator or a comma");
    } else if (terms.count > MAX_TERMS) {
        expected(&parser, "fewer terms");
    }
    *(Formula *)value = formula_of(terms.items, terms.count, where, reader->arena);
    free(terms.items);
    free(parser.steps.items);
}

static void formula_from_number(void *value, double number, Where where, const Reader *reader)
{
    *(Formula *)value = formula_of(&(Term){.constant = (float)number}, 1, where, reader->arena);
}

const Codec formula_codec = {formula_from_text, formula_from_number, NULL};
