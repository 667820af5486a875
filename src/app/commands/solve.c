#include "commands/commands.h"
#include "meanderley/packing.h"
#include "platform/files.h"
#include "platform/report.h"
#include "puzzles/puzzle_choice.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PACKING_BUDGET = 500000000, MAX_STEPS = 1000000, NOT_COUNTED = -1 };

static const char default_seed[] = "meanderley";

typedef struct Answer {
    bool solved;
    bool gave_up;
    int64_t count;
    int moves, par;
    PuzzleResult result;
    const char *grade; /* its name, or NULL where the puzzle names none */
    char *picture;     /* on the heap, or NULL */
} Answer;

static void print_json(const Answer *answer)
{
    printf("{\"solved\":%s", answer->solved ? "true" : "false");
    if (answer->count != NOT_COUNTED) {
        printf(",\"count\":%" PRId64, answer->count);
    }
    if (answer->moves > 0) {
        printf(",\"moves\":%d", answer->moves);
    }
    if (answer->par > 0) {
        printf(",\"par\":%d", answer->par);
    }
    if (answer->grade) {
        printf(",\"score\":%d,\"grade\":\"%s\"", answer->result.score, answer->grade);
    }
    puts(answer->gave_up ? ",\"gave_up\":true}" : "}");
}

static void print_words(const Answer *answer)
{
    if (answer->gave_up) {
        return;
    }
    if (answer->count != NOT_COUNTED) {
        printf("%" PRId64 " solution%s.\n", answer->count, answer->count == 1 ? "" : "s");
    } else if (!answer->solved) {
        puts("No solution.");
    } else if (answer->grade) {
        printf("%sSolved in %d moves, for %d points: %s.\n", answer->picture, answer->moves,
               answer->result.score, answer->grade);
    } else if (answer->moves > 0) {
        printf("%sSolved in %d move%s.\n", answer->picture, answer->moves, answer->moves == 1 ? "" : "s");
    } else {
        printf("%sSolved.\n", answer->picture);
    }
}

static ExitCode conclude(Answer answer, const Options *options)
{
    if (options->json) {
        print_json(&answer);
    } else {
        print_words(&answer);
    }
    free(answer.picture);
    return answer.solved && !answer.gave_up ? EXIT_DONE : EXIT_BAD_INPUT;
}

static Answer solve_packing(const Packing *packing, bool counting, Arena *arena, Faults *faults)
{
    PieceSpot *placements = NULL;
    int count = 0;
    const SearchResult result = counting ? packing_count(packing, PACKING_BUDGET)
                                         : packing_solve(packing, PACKING_BUDGET, arena, &placements, &count);
    const bool gave_up = result.end == SEARCH_OVER_BUDGET || result.end == SEARCH_TOO_MANY;
    if (result.end == SEARCH_OVER_BUDGET) {
        faults_add(faults, packing->where, "the search gave up at its limit of %d placements",
                   PACKING_BUDGET);
    } else if (result.end == SEARCH_TOO_MANY) {
        faults_add(faults, packing->where, "there are more than %" PRId64 " solutions, which is the limit",
                   INT64_MAX);
    } else {
        packing_check_area(packing, faults);
    }
    return (Answer){
        .solved = result.solutions != 0 || result.end == SEARCH_TOO_MANY,
        .gave_up = gave_up,
        .count = counting && !gave_up ? result.solutions : NOT_COUNTED,
        .picture = placements_draw(placements, count, shape_extent(packing->board)),
    };
}

/* Plays the puzzle by its own hints and through its own rules. */
static Answer play_out(PuzzleChoice choice, void *state)
{
    const PuzzleRules *rules = puzzle_rules(choice.kind);
    Answer answer = {.count = NOT_COUNTED, .picture = rules->report(state, choice.level, REPORT_FOR_PEOPLE)};
    for (int step = 0; step < MAX_STEPS && rules->status(state, choice.level) == PUZZLE_PLAYING; step++) {
        PuzzleMove move;
        if (rules->hint(state, choice.level, &move) &&
            rules->check(state, choice.level, move) == REFUSAL_NONE) {
            rules->apply(state, choice.level, move, NULL);
            answer.moves++;
        } else if (rules->tick) {
            rules->tick(state, choice.level, NULL);
        } else {
            break;
        }
    }
    answer.solved = rules->status(state, choice.level) == PUZZLE_SOLVED;
    if (answer.solved && rules->grade_names) {
        answer.result = rules->result(state, choice.level);
        answer.grade = rules->grade_names[answer.result.grade - 1];
    }
    return answer;
}

static ExitCode solve_puzzle(PuzzleChoice choice, const Options *options)
{
    const PuzzleRules *rules = puzzle_rules(choice.kind);
    if (options->counting && !rules->count_solutions) {
        report("the solutions of a %s level cannot be counted", puzzle_names[choice.kind]);
        return EXIT_BAD_USAGE;
    }
    Faults faults = {0};
    const Proof proof = rules->prove ? rules->prove(choice.level, &faults) : (Proof){.solved = true};
    report_faults(&faults);
    if (!proof.solved) {
        return conclude((Answer){.gave_up = proof.gave_up, .count = NOT_COUNTED}, options);
    }
    void *state = puzzle_choice_deal(choice, options->seed ? options->seed : default_seed);
    const int64_t count = options->counting ? rules->count_solutions(state, choice.level) : NOT_COUNTED;
    Answer answer = play_out(choice, state);
    free(state);
    answer.count = count;
    answer.par = proof.par;
    answer.gave_up = options->counting && count == NOT_COUNTED;
    if (answer.gave_up) {
        report("this board is too large for its solutions to be counted");
    }
    return conclude(answer, options);
}

/* A file in a folder of levels is such a level. Any other is a packing. */
static ExitCode solve_file(const Options *options, const Content *content, Source source,
                           const Reader *reader)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        const PuzzleRules *rules = puzzle_rules(kind);
        if (strstr(source.name, content_folder(rules->level_kind))) {
            void *level = arena_new(reader->arena, 1, rules->level_schema->size);
            const bool sound = fields_read(rules->level_schema, level, source, reader);
            if (sound && rules->link) {
                rules->link(content, level, reader->faults);
            }
            return reader->faults->count == 0 ? solve_puzzle((PuzzleChoice){kind, level}, options)
                                              : EXIT_BAD_INPUT;
        }
    }
    Packing packing;
    if (!fields_read(&packing_schema, &packing, source, reader)) {
        return EXIT_BAD_INPUT;
    }
    return conclude(solve_packing(&packing, options->counting, reader->arena, reader->faults), options);
}

static ExitCode run_solve(const Options *options, const Content *content)
{
    const char *name = options->arguments[0];
    if (puzzle_choice_is_named(name) || (strchr(name, ':') && !files_exist(name))) {
        PuzzleChoice choice;
        return puzzle_choice_read(&choice, content, name, NULL) ? solve_puzzle(choice, options)
                                                                : EXIT_BAD_INPUT;
    }
    Faults faults = {0};
    Arena arena = {0};
    const Reader reader = {&faults, &arena, content_catalogues(content)};
    Source source;
    const ExitCode code = files_read(name, &arena, &source, &faults)
                              ? solve_file(options, content, source, &reader)
                              : EXIT_BAD_INPUT;
    report_faults(&faults);
    arena_free(&arena);
    return code;
}

const Command solve_command = {
    .name = "solve",
    .usage = "FILE|KIND[:LEVEL] [--count] [--seed S] [--json]",
    .summary = "Solve a level or a packing file, or count its solutions.",
    .options = WITH(COUNTING) | WITH(SEED) | WITH(JSON),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run_solve,
};
