#include "commands/puzzle_choice.h"

#include "meanderley/rng.h"
#include "platform/report.h"

#include <stdio.h>
#include <string.h>

static PuzzleKind kind_named(const char *text)
{
    const size_t length = strcspn(text, ":");
    PuzzleKind kind = 0;
    while (puzzle_names[kind] && (strlen(puzzle_names[kind]) != length || memcmp(puzzle_names[kind], text, length) != 0)) {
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

bool puzzle_choice_read(PuzzleChoice *choice, const Content *content, const char *text)
{
    const PuzzleKind kind = kind_named(text);
    if (kind == PUZZLE_KIND_COUNT) {
        report("there is no puzzle \"%.*s\"", (int)strcspn(text, ":"), text);
        print_choices(puzzle_names, PUZZLE_KIND_COUNT);
        return false;
    }
    const PuzzleRules *rules = puzzle_rules(kind);
    const char *colon = strchr(text, ':');
    const char *id = colon ? colon + 1 : rules->default_level;
    const Catalogue *levels = &content->catalogues[rules->level_kind];
    const Ref level = catalogue_find(levels, id);
    if (level == NO_REF) {
        report("there is no %s level \"%s\"", puzzle_names[kind], id);
        print_choices(levels->ids, levels->count);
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
