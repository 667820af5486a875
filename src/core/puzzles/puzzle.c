#include "meanderley/puzzle.h"

#include "meanderley/jigsaw.h"
#include "meanderley/maze.h"
#include "meanderley/mondrian.h"
#include "meanderley/mouse.h"
#include "meanderley/tailor.h"

const char *const puzzle_names[] = {
    [PUZZLE_JIGSAW] = "jigsaw", [PUZZLE_MONDRIAN] = "mondrian", [PUZZLE_MOUSE] = "mouse",
    [PUZZLE_MAZE] = "maze",     [PUZZLE_TAILOR] = "tailor",     [PUZZLE_KIND_COUNT] = NULL,
};

const char *const puzzle_verb_names[] = {
    [VERB_LAY] = "lay",         [VERB_LIFT] = "lift",   [VERB_UNDO] = "undo",     [VERB_RETURN] = "return",
    [VERB_GUIDE] = "guide",     [VERB_GO] = "go",       [VERB_HURRY] = "hurry",   [VERB_RESTART] = "restart",
    [VERB_STEP] = "step",       [VERB_SHIFT] = "shift", [VERB_CENTRE] = "centre", [VERB_RETRACT] = "retract",
    [VERB_LAUNCH] = "launch",   [VERB_PEG] = "peg",     [VERB_HOLD] = "hold",     [VERB_FINISH] = "finish",
    [VERB_DISMISS] = "dismiss", [VERB_COUNT] = NULL,
};

static const Field move_fields[] = {
    FIELD(PuzzleMove, verb, .required = true, .names = puzzle_verb_names, .doc = "What is done."),
    FIELD(PuzzleMove, piece, .doc = "What it is done to."),
    FIELD(PuzzleMove, x, .doc = "Where, eastwards."),
    FIELD(PuzzleMove, y, .doc = "Where, southwards."),
    FIELD(PuzzleMove, value, .doc = "How: a colour, an orientation, an angle or a direction."),
};
const Schema puzzle_move_schema = SCHEMA(PuzzleMove, move_fields, .check = NULL);

static const Field terms_fields[] = {
    FIELD(PuzzleTerms, in_house, .doc = "A room sets it."),
    FIELD(PuzzleTerms, relaxed, .doc = "Time waits for the player."),
    FIELD(PuzzleTerms, best_grade, .max = GRADE_MAX, .doc = "The player's best at this kind of puzzle."),
};
const Schema puzzle_terms_schema = SCHEMA(PuzzleTerms, terms_fields, .check = NULL);

const PuzzleRules *puzzle_rules(PuzzleKind kind)
{
    static const PuzzleRules *const rules[PUZZLE_KIND_COUNT] = {
        [PUZZLE_JIGSAW] = &jigsaw_rules, [PUZZLE_MONDRIAN] = &mondrian_rules, [PUZZLE_MOUSE] = &mouse_rules,
        [PUZZLE_MAZE] = &maze_rules,     [PUZZLE_TAILOR] = &tailor_rules,
    };
    return rules[kind];
}
