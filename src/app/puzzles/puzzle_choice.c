#include "puzzles/puzzle_choice.h"

#include "meanderley/estate.h"
#include "meanderley/rng.h"
#include "platform/report.h"

#include <stdio.h>
#include <string.h>

static PuzzleKind kind_named(const char *text)
{
    const size_t length = strcspn(text, ":");
    PuzzleKind kind = 0;
    while (puzzle_names[kind] &&
           (strlen(puzzle_names[kind]) != length || memcmp(puzzle_names[kind], text, length) != 0)) {
        kind++;
    }
    return kind;
}

static void print_choices(const char *const *names, int count)
{
    fputs("Choose from:", stderr);
    for (int i = 0; i < count; i++) {
        fprintf(stderr, " %s%s", names[i], i + 1 < count ? "," : "\n");
    }
}

bool puzzle_choice_is_named(const char *text)
{
    return kind_named(text) != PUZZLE_KIND_COUNT;
}

static Ref find_or_report(const Catalogue *catalogue, const char *id)
{
    const Ref ref = catalogue_find(catalogue, id);
    if (ref == NO_REF) {
        report("there is no %s \"%s\"", catalogue->noun, id);
        print_choices(catalogue->ids, catalogue->count);
    }
    return ref;
}

bool puzzle_choice_read(PuzzleChoice *choice, const Content *content, const char *text, const char *estate)
{
    const PuzzleKind kind = kind_named(text);
    if (kind == PUZZLE_KIND_COUNT) {
        report("there is no puzzle \"%.*s\"", (int)strcspn(text, ":"), text);
        print_choices(puzzle_names, PUZZLE_KIND_COUNT);
        return false;
    }
    const PuzzleRules *rules = puzzle_rules(kind);
    const char *id = rules->default_level;
    if (estate) {
        const Ref ref = find_or_report(&content->catalogues[KIND_ESTATE], estate);
        if (ref == NO_REF) {
            return false;
        }
        id = kind == PUZZLE_JIGSAW ? content_id(content, KIND_JIGSAW, content_estate(content, ref)->jigsaw)
                                   : id;
    }
    const char *colon = strchr(text, ':');
    const Ref level = find_or_report(&content->catalogues[rules->level_kind], colon ? colon + 1 : id);
    if (level == NO_REF) {
        return false;
    }
    *choice = (PuzzleChoice){kind, content_definition(content, rules->level_kind, level)};
    return true;
}

void *puzzle_choice_deal(PuzzleChoice choice, const char *seed)
{
    const PuzzleRules *rules = puzzle_rules(choice.kind);
    void *state = memory_new(1, rules->state_schema->size);
    rules->start(state, choice.level, hash_text(seed));
    return state;
}
