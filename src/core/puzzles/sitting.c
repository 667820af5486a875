#include "meanderley/sitting.h"

#include <stdio.h>
#include <string.h>

#define STATE(member, puzzle, table)                                                       \
    FIELD_BOUNDED(Sitting, state.member, dealt[puzzle], .key = #member, .schema = (table), \
                  .doc = "The state, if it is of this kind.")

static const Field sitting_fields[] = {
    FIELD(Sitting, kind, .names = puzzle_names, .doc = "Which puzzle."),
    FIELD(Sitting, level_id, .key = "level", .doc = "Which of its levels."),
    FIELD(Sitting, terms, .schema = &puzzle_terms_schema, .doc = "How it is played."),
    FIELD(Sitting, moves, .max = TICKS_MAX, .doc = "Moves made."),
    FIELD(Sitting, ticks, .max = TICKS_MAX, .doc = "Sixtieths of a second for which its clock has run."),
    STATE(jigsaw, PUZZLE_JIGSAW, &jigsaw_schema),
    STATE(mondrian, PUZZLE_MONDRIAN, &mondrian_schema),
    STATE(mouse, PUZZLE_MOUSE, &mouse_game_schema),
    STATE(maze, PUZZLE_MAZE, &maze_walk_schema),
    STATE(tailor, PUZZLE_TAILOR, &tailor_schema),
};
const Schema sitting_schema = SCHEMA(Sitting, sitting_fields, .check = NULL);

void sitting_start(Sitting *sitting, const Content *content, PuzzleKind kind, Ref level, uint64_t seed,
                   PuzzleTerms terms)
{
    const PuzzleRules *rules = puzzle_rules(kind);
    const void *definition = content_definition(content, rules->level_kind, level);
    memset(sitting, 0, sizeof *sitting);
    sitting->kind = kind;
    sitting->level = level;
    sitting->terms = terms;
    sitting->dealt[kind] = 1;
    snprintf(sitting->level_id, sizeof sitting->level_id, "%s",
             content_id(content, rules->level_kind, level));
    rules->start(&sitting->state, definition, seed);
    if (rules->set_terms) {
        rules->set_terms(&sitting->state, definition, terms);
    }
}

Puzzle sitting_puzzle(const Sitting *sitting, const Content *content)
{
    return (Puzzle){sitting->kind,
                    content_definition(content, puzzle_rules(sitting->kind)->level_kind, sitting->level),
                    &sitting->state};
}

void sitting_move(Sitting *sitting, const Content *content, PuzzleMove move, Events *events)
{
    sitting->moves = MIN(sitting->moves + 1, TICKS_MAX);
    puzzle_rules(sitting->kind)->apply(&sitting->state, sitting_puzzle(sitting, content).level, move, events);
}

void sitting_tick(Sitting *sitting, const Content *content, Events *events)
{
    sitting->ticks = MIN(sitting->ticks + 1, TICKS_MAX);
    puzzle_rules(sitting->kind)->tick(&sitting->state, sitting_puzzle(sitting, content).level, events);
}

const char *sitting_restore(Sitting *sitting, const Content *content)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        if (sitting->dealt[kind] > 0 && kind != sitting->kind) {
            return "this holds the state of another kind of puzzle";
        }
    }
    if (!sitting_is_dealt(sitting)) {
        return NULL;
    }
    const PuzzleRules *rules = puzzle_rules(sitting->kind);
    sitting->level = content_find(content, rules->level_kind, sitting->level_id);
    if (sitting->level == NO_REF) {
        return "this puzzle has no such level";
    }
    const Puzzle puzzle = sitting_puzzle(sitting, content);
    return rules->suits && !rules->suits(puzzle.state, puzzle.level) ? "this puzzle does not match its level"
                                                                     : NULL;
}
