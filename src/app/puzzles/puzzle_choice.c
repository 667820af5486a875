#include "puzzles/puzzle_choice.h"

#include "meanderley/estate.h"
#include "meanderley/rng.h"
#include "platform/report.h"

#include <stdlib.h>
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

bool puzzle_choice_is_named(const char *text)
{
    return kind_named(text) != PUZZLE_KIND_COUNT;
}

bool puzzle_choice_read(PuzzleChoice *choice, const Content *content, const char *text, const char *estate)
{
    const PuzzleKind kind = kind_named(text);
    if (kind == PUZZLE_KIND_COUNT) {
        report("there is no puzzle \"%.*s\"", (int)strcspn(text, ":"), text);
        report_choices(puzzle_names, PUZZLE_KIND_COUNT);
        return false;
    }
    const PuzzleRules *rules = puzzle_rules(kind);
    const char *id = rules->default_level;
    if (estate) {
        const Ref ref = report_find(&content->catalogues[KIND_ESTATE], estate);
        if (ref == NO_REF) {
            return false;
        }
        id = kind == PUZZLE_JIGSAW ? content_id(content, KIND_JIGSAW, content_estate(content, ref)->jigsaw)
                                   : id;
    }
    const char *colon = strchr(text, ':');
    const Ref level = report_find(&content->catalogues[rules->level_kind], colon ? colon + 1 : id);
    if (level == NO_REF) {
        return false;
    }
    *choice = (PuzzleChoice){kind, content_definition(content, rules->level_kind, level), level};
    return true;
}

void *puzzle_choice_deal(PuzzleChoice choice, const char *seed)
{
    const PuzzleRules *rules = puzzle_rules(choice.kind);
    void *state = memory_new(1, rules->state_schema->size);
    rules->start(state, choice.level, hash_text(seed));
    return state;
}

static int compare_levels(const void *first, const void *second)
{
    const ListedLevel *left = first;
    const ListedLevel *right = second;
    return left->card.number != right->card.number ? left->card.number - right->card.number
                                                   : left->level - right->level;
}

LevelList puzzle_levels_listed(const Content *content, PuzzleKind kind)
{
    const PuzzleRules *rules = puzzle_rules(kind);
    LevelList list = {0};
    for (int index = 0; index < content_count(content, rules->level_kind); index++) {
        const Ref level = (Ref)index;
        const LevelCard card = rules->card(content_definition(content, rules->level_kind, level));
        if (card.number > 0) {
            LIST_PUSH(list, (ListedLevel){level, card});
        }
    }
    if (list.count > 0) {
        qsort(list.items, list.count, sizeof *list.items, compare_levels);
    }
    return list;
}

Ref puzzle_level_after(const Content *content, PuzzleKind kind, Ref level)
{
    const LevelList list = puzzle_levels_listed(content, kind);
    Ref next = NO_REF;
    for (int i = 0; i + 1 < list.count; i++) {
        if (list.items[i].level == level && !list.items[i].card.is_tour) {
            next = list.items[i + 1].level;
        }
    }
    free(list.items);
    return next;
}
